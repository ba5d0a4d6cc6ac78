//! One frame of a tree, in an egui `Ui`.

mod turn;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::{Galley, Id, Style, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Output, Tree, View};

use crate::access::Access;
use crate::fonts::{Fonts, canary};
use crate::handover::Handover;
use crate::hosted::{FocusTrap, Guests, Hosting};
use crate::input::{Fed, Translator, feed_wheel};
use crate::layers::{PopupLayers, block_pointer};
use crate::mapping::Mapping;
use crate::render::Renderer;
use crate::shared::Shared;
use crate::wake::ScreenWaker;
use crate::{Scaling, Sizing, theme_of};

/// What ties a screen to the context that it was last shown in.
struct Link {
    waker: Arc<ScreenWaker>,
    fonts: Fonts,
    canary: Arc<Galley>,
    style: Arc<Style>,
    pass: u64,
    /// The height that it last took, which is the best guess for the next frame.
    height: Option<f32>,
}

/// A retained UI that is shown with one call per frame. It dereferences to its [`Tree`].
///
/// It can share a window with other screens and with plain egui. One screen at a time has the pad, and takes
/// the keyboard whenever no egui widget has it. It asks for a frame only when something changes.
#[doc(alias = "Canvas")]
pub struct Screen {
    tree: Host,
    id: Id,
    scaling: Scaling,
    sizing: Sizing,
    link: Option<Link>,
    translator: Translator,
    handover: Handover,
    renderer: Renderer,
    popups: PopupLayers,
    access: Access,
    guests: Guests,
    had_pad: bool,
}

impl Screen {
    /// Builds the tree. It needs no egui context until it is shown.
    pub fn new(content: impl Into<View>) -> Self {
        static SCREENS: AtomicU64 = AtomicU64::new(0);
        let mut tree = Host::new(content);
        tree.set_tab_leaves(true);
        let id = Id::unique(("egui_reticle", SCREENS.fetch_add(1, Ordering::Relaxed)));
        let (sizing, link, translator, renderer, popups, access, guests, had_pad) = Default::default();
        let (scaling, handover) = (Scaling::Fixed(1.0), Handover::new(id));
        Self {
            tree,
            id,
            scaling,
            sizing,
            link,
            translator,
            handover,
            renderer,
            popups,
            access,
            guests,
            had_pad,
        }
    }

    /// Sets how large the screen's points are.
    #[must_use]
    pub fn scaling(mut self, scaling: Scaling) -> Self {
        self.set_scaling(scaling);
        self
    }

    /// Changes how large the screen's points are.
    pub fn set_scaling(&mut self, scaling: Scaling) {
        self.scaling = scaling;
    }

    /// Sets how much of its `Ui` the screen takes.
    #[must_use]
    pub fn sizing(self, sizing: Sizing) -> Self {
        Self { sizing, ..self }
    }

    /// With `false`, it takes the keyboard and the pad only after Tab, a move into it or
    /// [`request_focus`](Self::request_focus). That suits a HUD over a game that needs the keys.
    #[must_use]
    pub fn autofocus(mut self, autofocus: bool) -> Self {
        self.handover.is_manual = !autofocus;
        self
    }

    /// Takes the keyboard and the pad when it is next shown.
    pub fn request_focus(&mut self) {
        self.handover.is_requested = true;
    }

    /// Handles this frame's input, draws the screen, and returns the actions that came out of it.
    pub fn show(&mut self, ui: &mut Ui) -> Output {
        self.show_with(ui, |_, _| ())
    }

    /// Like [`show`](Self::show), calling `islands` with the id and the `Ui` of each
    /// [`island`](crate::widgets::island) in view.
    ///
    /// ```
    /// # use egui_reticle::prelude::*;
    /// let mut screen = Screen::new(column((island("notes"), button("Done"))));
    /// let mut notes = String::new();
    /// # egui::__run_test_ui(|ui| {
    /// screen.show_with(ui, |_id, ui| {
    ///     ui.text_edit_multiline(&mut notes);
    /// });
    /// # });
    /// ```
    pub fn show_with(&mut self, ui: &mut Ui, mut islands: impl FnMut(&str, &mut Ui)) -> Output {
        let (plugin, viewport) = (ui.plugin_or_default::<Shared>(), ui.viewport_id());
        let available = Mapping::new(ui, self.scaling, self.sizing);
        let (fonts, was_away) = self.link(ui, &available, &plugin.lock());
        let guess = self.begin_frame(ui, available);

        // The plugin is unlocked while handlers and islands run, since they may show screens of their own.
        let mut turn = self.begin_turn(ui, was_away, &mut plugin.lock());
        let fed = self.feed(ui, &guess, &mut turn);
        self.tree.end_frame();
        turn.exit.follow(ui, &mut self.tree);
        self.handover.register(ui, guess.rect, &mut self.tree, &turn.exit, fed.released_inside);
        let forwarded = self.forwarded(ui);
        self.guests.text_box.poll(&mut self.tree);
        let mapping = self.fit(ui, available);
        self.tree.compose();

        let atlas_height = self.renderer.update(&mut self.tree, &fonts, &mapping);
        let trap = self.paint(ui, &mapping, &fed, &mut islands);
        if fed.wheel_waits {
            feed_wheel(ui, &mut self.tree, &mapping);
        }
        ui.advance_cursor_after_rect(mapping.place);
        let accessible = self.access.publish(ui, self.id, &self.tree, mapping.to_screen().inverse());

        // A screen that has only just appeared must not pull the host's scroll area towards itself.
        let revealed = self.tree.revealed().filter(|_| !was_away).map(|rect| mapping.to_layer() * rect);
        if let Some(rect) = revealed.filter(|rect| !ui.clip_rect().contains_rect(*rect)) {
            ui.scroll_to_rect(rect, None);
        }
        let (output, next_frame) = self.tree.finish();
        self.handover.end(ui, &turn.exit);

        let mut shared = plugin.lock();
        let window = shared.window(viewport);
        // The focus goes back now, as the screen may not be shown again. After a click it waits for the next pass,
        // since egui would take it away again in this one.
        if !fed.had_pointer_button {
            self.handover.give_back(ui, &self.tree, window);
        }
        if turn.exit.is_under_way() || turn.asked_for_focus {
            window.turns.rest();
        }
        window.drawn_with_atlas.get_or_insert(atlas_height);
        window.accessible.extend(accessible);
        window.trap = trap.or(window.trap);
        let has_more = window.pads.put_back(turn.pad_input, turn.pad_rests) || !forwarded.is_empty();
        window.turns.inject(forwarded);
        drop(shared);
        if let Some(seconds) = if has_more { Some(0.0) } else { next_frame } {
            // A delay of zero would bring two frames.
            ui.request_repaint_after_secs((seconds as f32).max(1e-6));
        }
        output
    }

    /// Follows the context, its fonts and its style. Also returns whether passes went by without this screen.
    fn link(&mut self, ui: &Ui, mapping: &Mapping, shared: &Shared) -> (Fonts, bool) {
        shared.wanted.satisfy(self.id);
        let (viewport, pass, canary) = (ui.viewport_id(), ui.cumulative_pass_nr(), canary(ui));
        let old =
            self.link.take().filter(|link| link.fonts.ctx == *ui.ctx() && link.waker.viewport == viewport);
        let fonts = Fonts { ctx: ui.ctx().clone(), scale: mapping.scale };
        let waker = old.as_ref().map(|link| link.waker.clone()).unwrap_or_else(|| {
            let waker = Arc::new(ScreenWaker {
                ctx: ui.ctx().clone(),
                wanted: shared.wanted.clone(),
                screen: self.id,
                viewport,
            });
            shared.pads.wake_on_input(&waker);
            self.tree.set_waker(waker.clone().into());
            self.popups = PopupLayers::default();
            waker
        });
        if old
            .as_ref()
            .is_none_or(|link| !Arc::ptr_eq(&link.canary, &canary) || link.fonts.scale != fonts.scale)
        {
            self.tree.set_text_measure(fonts.clone());
            self.renderer = Renderer::default();
        }
        if old.as_ref().is_none_or(|link| !Arc::ptr_eq(&link.style, ui.style())) {
            self.tree.set_default_theme(theme_of(ui.style()));
        }
        // A window that opens again counts its passes from the start.
        let (was_away, height) =
            old.map_or((true, None), |link| (!(link.pass..=link.pass + 1).contains(&pass), link.height));
        self.link =
            Some(Link { waker, fonts: fonts.clone(), canary, style: ui.style().clone(), pass, height });
        (fonts, was_away)
    }

    /// Starts the frame at the height that the content last needed, so that a still screen is not laid out twice.
    fn begin_frame(&mut self, ui: &Ui, available: Mapping) -> Mapping {
        let mut guess = available;
        if let Some(height) = self.link.as_ref().and_then(|link| link.height) {
            guess = guess.with_height(height);
        }
        self.tree.begin_frame(ui.input(|input| input.time), guess.viewport());
        self.fit(ui, available)
    }

    fn fit(&mut self, ui: &Ui, available: Mapping) -> Mapping {
        let sizing = if ui.is_sizing_pass() { Sizing::Content } else { self.sizing };
        let mapping = available.fitted(sizing, self.tree.content_hint()[1]);
        if let Some(link) = &mut self.link {
            link.height = Some(mapping.rect.height()).filter(|height| *height != available.rect.height());
        }
        self.tree.set_viewport(mapping.viewport());
        self.tree.settle();
        mapping
    }

    fn paint(
        &mut self,
        ui: &mut Ui,
        mapping: &Mapping,
        fed: &Fed,
        islands: &mut dyn FnMut(&str, &mut Ui),
    ) -> Option<FocusTrap> {
        // A `Ui` of its own keeps the ids of the egui widgets after the screen from shifting as islands come and go.
        let ui = &mut ui.new_child(egui::UiBuilder::new());
        // An invisible `Ui` is also disabled, which one in a pass that will be discarded is not.
        let is_hidden = !ui.is_enabled() && !ui.is_visible();
        let layers = self.tree.scene().layers.len().min(if is_hidden { 1 } else { usize::MAX });
        self.popups.keep(ui, layers.saturating_sub(1));
        self.guests.hovers_island = false;
        let Self { id: screen, tree, handover, guests, .. } = self;
        let mut host = Hosting {
            screen: *screen,
            mapping,
            fed,
            tree,
            handover,
            guests,
            islands,
            done: Vec::new(),
            trap: None,
        };
        for index in 0..layers {
            let layer = &host.tree.scene().layers[index];
            let mut popup = index.checked_sub(1).map(|popup| self.popups.open(ui, popup, layer, mapping));
            let ui = popup.as_mut().unwrap_or(ui);
            block_pointer(ui, self.id, index, layer, mapping, host.tree.is_dragging());
            self.renderer.paint(index, ui, |ui, slot| host.run(ui, slot));
        }
        host.finish(ui);
        // What was typed reaches the app in this frame, before it describes the screen again.
        if !host.done.is_empty() {
            host.tree.settle();
        }
        host.trap
    }
}

impl std::ops::Deref for Screen {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl std::ops::DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }
}

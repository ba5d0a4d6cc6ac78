//! One frame of a tree, in an egui `Ui`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::{Galley, Id, Style, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Input, NodeId, Output, Stick, Tree, View};

use crate::access::Access;
use crate::focus_trap::FocusTrap;
use crate::fonts::{Fonts, canary};
use crate::handover::{Handover, Permissions};
use crate::hosted::{Islands, Slot};
use crate::input::{Fed, Gate, Translator, as_egui_keys, feed_wheel};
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
    editing: Option<NodeId>,
    /// Where that node's editor last ran.
    editor_slot: Option<Slot>,
    /// The pointer was over an island in the last pass.
    hovers_island: bool,
}

impl Screen {
    /// Builds the tree. It needs no egui context until it is shown.
    pub fn new(content: impl Into<View>) -> Self {
        static SCREENS: AtomicU64 = AtomicU64::new(0);
        let mut tree = Host::new(content);
        tree.set_tab_leaves(true);
        let id = Id::unique(("egui_reticle", SCREENS.fetch_add(1, Ordering::Relaxed)));
        let (sizing, link, translator, handover, renderer, popups, access) = Default::default();
        Self {
            tree,
            id,
            scaling: Scaling::Fixed(1.0),
            sizing,
            link,
            translator,
            handover,
            renderer,
            popups,
            access,
            editing: None,
            editor_slot: None,
            hovers_island: false,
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
        let plugin = ui.plugin_or_default::<Shared>();
        let available = Mapping::new(ui, self.scaling, self.sizing);
        let (fonts, was_away) = self.link(ui, &available, &plugin.lock());
        let guess = self.begin_frame(ui, available);

        if was_away {
            self.handover.forget();
        }
        let permissions = self.handover.begin(ui, self.id, &mut self.tree, &mut plugin.lock());
        // The plugin is unlocked while handlers and islands run, since they may show screens of their own.
        let pad_input = self.take_pad_input(permissions, was_away, &mut plugin.lock());
        let fed = self.feed(ui, &guess, permissions, was_away, pad_input);
        self.handover.register(ui, self.id, guess.rect, &mut self.tree);
        self.tree.end_frame();
        let mapping = self.fit(ui, available);
        self.tree.compose();

        let atlas_height = self.renderer.update(&self.tree, &fonts, &mapping);
        let trap = self.paint(ui, &mapping, &fed, &mut islands);
        // What was typed reaches the app in this frame, before it describes the screen again.
        if self.editing.is_some() {
            self.tree.settle();
        }
        if fed.wheel_waits {
            feed_wheel(ui, &mut self.tree, &mapping);
        }
        ui.advance_cursor_after_rect(mapping.rect);
        let accessible = self.access.publish(ui, self.id, &self.tree, mapping.to_screen().inverse());

        let (forwarded, revealed) = (self.tree.forwarded().to_vec(), self.tree.revealed());
        let (output, next_frame) = self.tree.finish();
        self.handover.end(ui, self.id, &self.tree, &output);
        // A screen that has only just appeared must not pull the host's scroll area towards itself.
        let revealed = revealed.filter(|_| !was_away).map(|rect| mapping.to_layer() * rect);
        if let Some(rect) = revealed.filter(|rect| !ui.clip_rect().contains_rect(*rect)) {
            ui.scroll_to_rect(rect, None);
        }
        let egui_has_focus = !forwarded.is_empty() && ui.memory(|memory| memory.focused().is_some());
        let mut shared = plugin.lock();
        // The focus goes back now, as the screen may not be shown again. After a click it waits for the next pass,
        // since egui would take it away again in this one.
        if !fed.had_pointer_button {
            self.handover.give_back(ui, self.id, &self.tree, &mut shared);
        }
        shared.drawn_with_atlas.get_or_insert(atlas_height);
        shared.accessible.extend(accessible);
        shared.trap = trap.or(shared.trap);
        shared.injected.extend(forwarded.iter().flat_map(|command| as_egui_keys(*command, egui_has_focus)));
        drop(shared);
        if let Some(seconds) = if forwarded.is_empty() { next_frame } else { Some(0.0) } {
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
        let (was_away, height) = old.map_or((true, None), |link| (link.pass + 1 < pass, link.height));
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

    fn take_pad_input(&self, permissions: Permissions, was_away: bool, shared: &mut Shared) -> Vec<Input> {
        let mut input = Vec::new();
        if was_away || permissions.pad_changed_hands {
            input.extend(shared.pads.connected().into_iter().chain(shared.sticks.held()));
        }
        if permissions.has_pad && !std::mem::replace(&mut shared.pad_input_taken, true) {
            input.extend(shared.pad_input.iter().cloned());
        }
        input
    }

    fn feed(
        &mut self,
        ui: &Ui,
        mapping: &Mapping,
        permissions: Permissions,
        was_away: bool,
        pad_input: Vec<Input>,
    ) -> Fed {
        if was_away || (permissions.pad_changed_hands && !permissions.has_pad) {
            self.translator.interrupt(&mut self.tree);
        }
        // The press that made the app show this screen, or open a popup on it, has been used.
        let has_just_opened = (was_away || permissions.popup_took_focus) && ui.cumulative_pass_nr() > 0;
        let gate = Gate {
            running_editor: self.editor_slot.as_ref().map(|slot| slot.node),
            ui,
            mapping,
            popup_layers: &self.popups.ids,
            pointer: permissions.is_reachable,
            hovers_island: self.hovers_island,
            keys: permissions.has_keys && !has_just_opened,
        };
        let fed = self.translator.feed(&mut self.tree, &gate);
        let was_assisted = permissions.is_reachable && self.access.obey(ui, &mut self.tree);
        let was_pressed = fed.pressed_inside
            && (self.tree.has_controls()
                || (self.tree.has_screen_wide_nodes() && self.tree.pending_output().took_pointer))
            && (!self.handover.is_manual || self.tree.editing().is_some());
        if (was_pressed || was_assisted) && !permissions.has_keys {
            self.handover.is_requested = true;
            ui.request_repaint();
        }
        let is_meant_for_another = fed.focus_changed || has_just_opened;
        for input in pad_input {
            match input {
                Input::PadDown(..) if is_meant_for_another => {}
                Input::Stick(pad, Stick::Left, position) if is_meant_for_another => {
                    _ = self.tree.input(Input::StickHeld(pad, position));
                }
                input => _ = self.tree.input(input),
            }
        }
        fed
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
        let (tree, handover, was_editing) = (&mut self.tree, &mut self.handover, self.editing);
        let mut host = Islands {
            screen: self.id,
            scale: mapping.scale,
            tree,
            handover,
            islands,
            was_editing,
            by_pointer: fed.had_pointer_button,
            editor_slot: None,
            trap: None,
            hovers_island: false,
        };
        for index in 0..host.tree.scene().layers.len() {
            let layer = &host.tree.scene().layers[index];
            let mut popup =
                index.checked_sub(1).map(|popup| self.popups.open(ui, self.id, popup, layer, mapping));
            let ui = popup.as_mut().unwrap_or(ui);
            block_pointer(ui, self.id, index, layer, mapping, host.tree.is_dragging());
            self.renderer.paint(index, ui, |ui, slot| host.run(ui, slot));
        }
        host.finish(ui, self.editor_slot.take());
        let Islands { editor_slot, trap, hovers_island, .. } = host;
        (self.editor_slot, self.hovers_island) = (editor_slot, hovers_island);
        self.editing = self.tree.editing().map(|(node, _)| node);
        trap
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

//! What the screens of one native window share.

use egui::{Context, FullOutput, Id, IdMap, RawInput, Ui, ViewportId};

use crate::access::Published;
use crate::handover::{Active, editor_id, has_neighbours};
use crate::hosted::FocusTrap;
use crate::input::{Keyboard, Listener, Turns, mend_cancelled_touch};
use crate::layers::LayerPool;
use crate::pads::PadQueue;

/// Whether the window is minimised or wholly covered.
pub(crate) fn is_hidden(input: &RawInput) -> bool {
    input.viewports.get(&input.viewport_id).is_some_and(|viewport| viewport.visible() == Some(false))
}

#[derive(Default)]
pub(crate) struct Window {
    pub id: ViewportId,
    pub is_focused: bool,
    pub active: Option<Active>,
    pub pads: PadQueue,
    pub turns: Turns,
    pub layers: LayerPool,
    /// The screens of the last pass, and whether each has been shown in this one.
    pub screens: IdMap<bool>,
    /// The least height that the font atlas had when a screen drew in this pass.
    pub drawn_with_atlas: Option<usize>,
    pub accessible: Vec<Published>,
    pub trap: Option<FocusTrap>,
    keyboard: Keyboard,
    /// The widget that had egui's focus when the last pass ended, and whether that takes text.
    focused: Option<Id>,
    takes_text: bool,
    is_repeated_pass: bool,
}

impl Window {
    pub fn new(id: ViewportId, pads: PadQueue) -> Self {
        Self { id, pads, ..Self::default() }
    }

    /// Before egui sees a pass's input.
    pub fn take_in(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.is_repeated_pass {
            input.focused = self.is_focused;
            return;
        }
        // A hidden window gets no passes, but egui is still told of its state.
        let was_away = ctx.viewport_for(self.id, |last| {
            is_hidden(&last.input.raw) || (self.is_focused && !last.input.raw.focused)
        });
        self.keyboard.mend(input);
        mend_cancelled_touch(&mut input.events);
        let (active, focused) = (self.active, self.focused);
        let screen = active.filter(|active| active.has_claim).map(|active| active.screen);
        let listener = match focused {
            _ if self.takes_text => Listener::Text,
            Some(widget) if !self.screens.contains_key(&widget) => Listener::Widget,
            _ => Listener::Screen,
        };
        let can_change_hands = || match screen {
            Some(screen) => has_neighbours(ctx, self.id, screen),
            None => listener != Listener::Screen && !self.screens.is_empty(),
        };
        self.turns.pace(input, listener, can_change_hands);
        self.pads.begin_frame(was_away || is_hidden(input), self.turns.is_holding());
        self.is_focused = input.focused;
    }

    pub fn begin_pass(&mut self, ui: &Ui) {
        if let Some(trap) = self.trap.take() {
            trap.restore_focus(ui);
        }
        if self.turns.is_holding() {
            ui.request_repaint();
        }
    }

    /// After the app's code, while egui's memory is still this window's.
    pub fn end_pass(&mut self, ui: &Ui) {
        for (gone, _) in self.screens.extract_if(|_, is_shown| !std::mem::take(is_shown)) {
            ui.memory_mut(|memory| [gone, editor_id(gone)].map(|id| memory.ignore_focus(id)));
            // The screen that took its place needs a frame in which to take over.
            if self.active.take_if(|active| active.screen == gone).is_some() {
                ui.request_repaint();
            }
        }
        let before = std::mem::replace(&mut self.focused, ui.memory(|memory| memory.focused()));
        let is_settled = self.active.is_some_and(|Active { screen, .. }| {
            [screen, editor_id(screen)].map(Some).contains(&self.focused)
        });
        self.turns.end_pass(is_settled, self.focused.is_none(), self.focused != before);
    }

    /// Adds to what egui made of the pass.
    pub fn complete(&mut self, ctx: &Context, output: &mut FullOutput) {
        let platform = &mut output.platform_output;
        self.is_repeated_pass = platform.requested_discard()
            && platform.num_completed_passes < ctx.options(|options| options.max_passes.get());
        self.takes_text = platform.ime.is_some();
        for published in self.accessible.drain(..) {
            published.add_to(platform.accesskit_update.as_mut());
        }
        if let Some(height) = self.drawn_with_atlas.take() {
            crate::render::follow_atlas_growth(ctx, height, &mut output.shapes);
        }
    }
}

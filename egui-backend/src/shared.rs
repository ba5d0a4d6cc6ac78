//! What the screens of one egui context share, kept as an egui plugin. Most of it is kept for each window.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, FullOutput, Plugin, RawInput, Ui, ViewportId};

use crate::pads::PadInbox;
use crate::wake::Wanted;
use crate::window::Window;

#[derive(Default)]
pub(crate) struct Shared {
    pub wanted: Wanted,
    pub pads: Arc<PadInbox>,
    /// The one that gained the focus last comes first.
    windows: Vec<Window>,
    /// The viewports whose passes are under way. An immediate one runs inside its parent's.
    running: Vec<ViewportId>,
}

impl Shared {
    /// The window whose pass is under way.
    pub fn window(&mut self, viewport: ViewportId) -> &mut Window {
        // The plugin may have been added after the pass began.
        if !self.running.contains(&viewport) {
            self.running.push(viewport);
        }
        let index = self.index_of(viewport);
        &mut self.windows[index]
    }

    pub fn find(&self, viewport: ViewportId) -> Option<&Window> {
        self.windows.iter().find(|window| window.id == viewport)
    }

    /// Of the windows with an active screen, the one that had the focus last gets the pad.
    pub fn has_pad(&self, viewport: ViewportId) -> bool {
        let candidates = self.windows.iter().filter(|window| window.active.is_some());
        candidates.min_by_key(|window| !window.is_focused).is_some_and(|window| window.id == viewport)
    }

    fn index_of(&mut self, viewport: ViewportId) -> usize {
        self.windows.iter().position(|window| window.id == viewport).unwrap_or_else(|| {
            self.windows.push(Window::new(viewport, self.pads.new_queue()));
            self.windows.len() - 1
        })
    }
}

impl Plugin for Shared {
    fn debug_name(&self) -> &'static str {
        "egui_reticle"
    }

    fn setup(&mut self, _: &Context) {
        crate::pads::subscribe(&self.pads);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.wanted.begin_pass();
        let index = self.index_of(input.viewport_id);
        if input.focused && !self.windows[index].is_focused {
            self.windows[..=index].rotate_right(1);
        }
        self.pads.deal(self.windows.iter_mut().map(|window| &mut window.pads));
        self.window(input.viewport_id).take_in(ctx, input);
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        self.window(ui.viewport_id()).begin_pass(ui);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        // egui forgets a galley that a pass did not use, which would look like a change of fonts.
        crate::fonts::canary(ui);
        self.window(ui.viewport_id()).end_pass(ui);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(ended) = self.running.pop() {
            let index = self.index_of(ended);
            self.windows[index].complete(ctx, output);
        }
        if !self.running.is_empty() {
            return;
        }
        self.windows.retain(|window| output.viewport_output.contains_key(&window.id));
        for viewport in self.wanted.end_pass() {
            // A request for a window that has closed would make egui list it again.
            if let Some(open) = output.viewport_output.get_mut(&viewport) {
                ctx.request_repaint_of(viewport);
                open.repaint_delay = Duration::ZERO;
            }
        }
    }
}

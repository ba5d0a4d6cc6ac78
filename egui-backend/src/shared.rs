//! What the screens of one egui context share, kept as an egui plugin.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, FullOutput, Id, Plugin, RawInput, Ui, ViewportId};
use egui_reticle_core::Input;

use crate::access::Published;
use crate::focus_trap::FocusTrap;
use crate::pads::{PadInbox, Sticks};
use crate::wake::Wanted;

/// The screen that has the pad, and takes the keyboard when no egui widget has it.
#[derive(Clone, Copy)]
pub(crate) struct Active {
    pub screen: Id,
    pub viewport: ViewportId,
    pub shown_this_pass: bool,
    pub is_reachable: bool,
    /// Without one, it makes way for any screen that has controls.
    pub has_claim: bool,
}

#[derive(Default)]
pub(crate) struct Shared {
    pub wanted: Wanted,
    pub active: Option<Active>,
    pub pads: Arc<PadInbox>,
    /// This frame's pad input. With no screen to take it, it is dropped rather than replayed later.
    pub pad_input: Vec<Input>,
    pub pad_input_taken: bool,
    pub sticks: Sticks,
    /// Pad commands for egui's own widgets, as keys for the next pass.
    pub injected: Vec<egui::Event>,
    /// The least height that the font atlas had when a screen drew in this pass.
    pub drawn_with_atlas: Option<usize>,
    pub accessible: Vec<Published>,
    pub trap: Option<FocusTrap>,
    is_repeated_pass: bool,
    viewport: ViewportId,
}

impl Plugin for Shared {
    fn debug_name(&self) -> &'static str {
        "egui_reticle"
    }

    fn setup(&mut self, _: &Context) {
        crate::pads::subscribe(&self.pads);
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.wanted.begin_pass();
        self.viewport = input.viewport_id;
        if !self.is_repeated_pass && self.active.is_none_or(|active| active.viewport == input.viewport_id) {
            self.sticks.follow(&self.pad_input);
            (self.pad_input, self.pad_input_taken) = (self.pads.take(), false);
            input.events.append(&mut self.injected);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        // egui forgets a galley that a pass did not use, which would look like a change of fonts.
        crate::fonts::canary(ui);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.is_repeated_pass = output.platform_output.requested_discard()
            && output.platform_output.num_completed_passes < ctx.options(|options| options.max_passes.get());
        if let Some(height) = self.drawn_with_atlas.take() {
            crate::render::follow_atlas_growth(ctx, height, &mut output.shapes);
        }
        if let Some(trap) = self.trap.take() {
            trap.restore_focus(ctx);
        }
        for published in self.accessible.drain(..) {
            published.add_to(output.platform_output.accesskit_update.as_mut());
        }
        let mut wanting = self.wanted.end_pass();
        if let Some(active) = self.active.as_mut().filter(|active| active.viewport == self.viewport)
            && !std::mem::take(&mut active.shown_this_pass)
        {
            // The screen that took its place needs a frame in which to take over.
            ctx.memory_mut(|memory| memory.surrender_focus(active.screen));
            wanting.push(active.viewport);
            self.active = None;
        }
        for viewport in wanting {
            ctx.request_repaint_of(viewport);
            output
                .viewport_output
                .entry(viewport)
                .and_modify(|viewport| viewport.repaint_delay = Duration::ZERO);
        }
    }
}

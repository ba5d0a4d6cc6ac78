//! Hands one input to `input/`, settling wherever its next step must meet what the last one did.

use egui_reticle_reactive::Source;

use crate::{Event, EventKind, Input, Nav, Tree};

impl Tree {
    /// Returns whether the screen used it.
    pub(crate) fn input(&mut self, input: Input) -> bool {
        self.world.commands.was_unhandled = false;
        let input = self.world.devices.admit(input, &self.world.settings);
        if let Some(Input::PointerDown(id, _, position) | Input::PointerUp(id, _, position)) = input {
            // A button event can come with no move before it, and must meet whatever that move opens or closes.
            let is_down = matches!(input, Some(Input::PointerDown(..)));
            self.move_pointer(id, position, is_down);
            self.settle();
            // A press outside a text field commits it first, since that may enable the very button pressed.
            if is_down && self.points_outside_editor(id) {
                self.end_editing();
                self.settle();
            }
        }
        let used = input.is_some_and(|input| self.route(input));
        let is_move = self.world.selection.has_requests();
        self.world.devices.note_time(self.world.now);
        self.settle();
        used && !(is_move && self.world.commands.was_unhandled)
    }

    /// Cancels the edit under way, drops text that fields have refused, and closes every popup that Cancel can
    /// close, as a kiosk should before it resets.
    pub fn dismiss(&mut self) {
        for _ in 0..=self.world.layers.len() {
            if self.editing().is_some() || self.has_popup() {
                self.input(Input::Command(Nav::Cancel, Source::Code));
            }
        }
        for editor in self.listening_for(EventKind::EditEnded) {
            self.world.notify(editor, Event::EditEnded);
        }
        self.waker.wake_by_ref();
    }
}

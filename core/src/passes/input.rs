//! Hands one input to `input/`, settling wherever its next step must meet what the last one did.

use egui_reticle_reactive::Source;

use crate::{Event, EventKind, Input, Nav, Tree};

impl Tree {
    /// Returns whether the screen used it.
    pub(crate) fn input(&mut self, input: Input) -> bool {
        self.world.commands.was_unhandled = false;
        let input = self.world.devices.admit(input, &self.world.settings);
        if !self.world.seating.is_on() {
            return self.take_in(input);
        }
        self.as_seat(None, |tree| {
            // Between frames, the app may have changed the seats.
            tree.settle();
            match input.map(|input| tree.seat_input(input)).transpose() {
                Ok(input) => {
                    tree.world.seating.sender = tree.world.seating.actor;
                    let is_used = tree.take_in(input);
                    tree.world.seating.sender = None;
                    is_used
                }
                Err(is_used) => {
                    tree.take_in(None);
                    is_used
                }
            }
        })
    }

    fn take_in(&mut self, input: Option<Input>) -> bool {
        if let Some(Input::PointerDown(id, _, position) | Input::PointerUp(id, _, position)) = input {
            // A button event can come with no move before it, and must meet whatever that move opens or closes.
            let is_down = matches!(input, Some(Input::PointerDown(..)));
            self.move_pointer(id, position, is_down);
            self.settle();
            // A press outside a text field commits it first, since that may enable the very button pressed.
            let is_own = self.world.grabs.editor_seat() == Some(self.world.selection.seat());
            if is_down && is_own && self.points_outside_editor(id) {
                self.end_editing();
                self.settle();
            }
        }
        let used = input.is_some_and(|input| self.route(input));
        let is_move = self.world.selection.has_requests();
        if self.world.devices.note_time(self.world.now) && self.world.seating.is_on() {
            self.world.publish_profiles_after(Some(self.world.devices.last_used.get()));
        }
        self.settle();
        self.world.hand_mut().presses.finish_press();
        used && !(is_move && self.world.commands.was_unhandled)
    }

    /// Cancels the edit under way, drops text that fields have refused, and closes every popup that Cancel can
    /// close, as a kiosk should before it resets.
    pub fn dismiss(&mut self) {
        let taken = self.world.seating.taken;
        for seat in taken.iter().map(Some).chain(taken.is_empty().then_some(None)) {
            let cancel = seat.map_or(Input::Command(Nav::Cancel, Source::Code), |seat| {
                Input::CommandFor(seat, Nav::Cancel, Source::Code)
            });
            for _ in 0..=self.world.layers.len() {
                if self.world.grabs.editor_seat().is_some_and(|it| Some(it) == seat)
                    || self.as_seat(seat, |tree| tree.has_popup())
                {
                    self.input(cancel.clone());
                }
            }
        }
        for editor in self.listening_for(EventKind::EditEnded) {
            self.world.notify(editor, Event::EditEnded);
        }
        self.waker.wake_by_ref();
    }
}

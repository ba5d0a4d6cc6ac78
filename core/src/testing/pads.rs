//! What a player does with a pad over time, and which player that is.

use emath::Vec2;

use super::Driver;
use crate::{Controller, Input, KeyOrButton, Nav, PadButton, PadId, Seat, Stick};

/// Seats, held buttons and sticks.
impl Driver {
    /// Plays as this seat from now on. Commands, pad gestures and [`select`](Self::select) are the seat's, and
    /// questions about the selection are about its own. Keys and the mouse stay with the seat that has them.
    ///
    /// A seat that is free is taken, with a pad of its own. Panics if seats are off.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// let mut ui = Driver::new(row((button("Knight"), button("Rogue"))));
    /// ui.use_seats(&Seats::new(2));
    ///
    /// ui.play_as(Seat::ALL[1]).press(Nav::Right);
    /// assert_eq!(ui.selected_name(), Some("Rogue"));
    /// assert_eq!(ui.play_as(Seat::FIRST).selected_name(), Some("Knight"));
    /// ```
    #[track_caller]
    pub fn play_as(&mut self, seat: Seat) -> &mut Self {
        let Some(seats) = self.seats() else { panic!("seats are off; call `use_seats` before `play_as`") };
        if seats.player(seat).get().is_none() {
            let mut pads = (seat.index()..).map(|id| Controller::Pad(PadId(id)));
            pads.find(|pad| seats.seat_of(*pad).is_none()).inspect(|pad| seats.assign(seat, *pad));
        }
        self.seat = Some(seat);
        self.step();
        self
    }

    /// The pad that gestures use: the seat's, or else pad 0. Panics if the seat has none.
    #[track_caller]
    pub fn pad_id(&self) -> PadId {
        let Some((seat, seats)) = self.seat.zip(self.seats()) else { return PadId(0) };
        let Some(pad) = seats.player(seat).get().and_then(|player| player.pad) else {
            panic!("seat {} has no pad", seat.number())
        };
        pad
    }

    /// Presses the pad button of a command, or its key if it has none, and keeps that down.
    #[track_caller]
    pub fn hold(&mut self, command: Nav) {
        match self.input_for(command) {
            KeyOrButton::Button(button) => self.pad_down(button),
            KeyOrButton::Key(key) => self.tap([Input::KeyDown { key, shift: false }]),
        }
    }

    /// Releases what [`hold`](Self::hold) pressed.
    #[track_caller]
    pub fn let_go(&mut self, command: Nav) {
        match self.input_for(command) {
            KeyOrButton::Button(button) => self.pad_up(button),
            KeyOrButton::Key(key) => self.send([Input::KeyUp(key)]),
        }
    }

    /// Presses a pad's button and keeps it down.
    #[track_caller]
    pub fn pad_down(&mut self, button: PadButton) {
        self.tap([Input::PadDown(self.pad_id(), button)]);
    }

    /// Releases a pad's button.
    #[track_caller]
    pub fn pad_up(&mut self, button: PadButton) {
        self.send([Input::PadUp(self.pad_id(), button)]);
    }

    /// Pushes a stick to a position, from -1 to 1 on each axis with y pointing down, and leaves it there.
    #[track_caller]
    pub fn tilt(&mut self, stick: Stick, position: impl Into<Vec2>) {
        self.send([Input::Stick(self.pad_id(), stick, position.into())]);
    }

    /// Unplugs the pad.
    #[track_caller]
    pub fn unplug(&mut self) {
        self.send([Input::PadDisconnected(self.pad_id())]);
    }

    /// Plugs the pad in, as one of this family.
    #[track_caller]
    pub fn plug_in(&mut self, family: crate::PadFamily) {
        self.send([Input::PadConnected(self.pad_id(), family)]);
    }

    #[track_caller]
    fn input_for(&self, command: Nav) -> KeyOrButton {
        let (bindings, seat) = (self.bindings_of(self.seat.unwrap_or_default()).get(), self.seat);
        let has_pad = seat.and_then(|it| self.world.seating.player(it)).is_none_or(|it| it.pad.is_some());
        let Some(input) =
            bindings.inputs_on(command, has_pad).chain(bindings.inputs_on(command, false)).next()
        else {
            panic!("nothing is bound to {command:?}")
        };
        input
    }
}

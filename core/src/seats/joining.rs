//! Whose an input is, and the press that takes a seat.

use crate::output::Action;
use crate::{Controller, Input, KeyOrButton, Nav, PadButton, SeatEvent, Seats, Stick, Tree};

impl Tree {
    /// Makes it the turn of the seat that sent an input, and returns what is left of the input. Seats are on.
    ///
    /// A device with no seat can take one. Otherwise it is heard only while nobody is seated, so that an empty
    /// lobby can be left.
    pub(crate) fn seat_input(&mut self, input: Input) -> Result<Input, bool> {
        let (controller, pressed) = match input {
            Input::KeyDown { key, .. } => (Controller::Keyboard, Some(key.into())),
            Input::KeyUp(_) | Input::Text(_) => (Controller::Keyboard, None),
            Input::PadDown(pad, button) => {
                // Pads work without being announced.
                self.change_seats(|seats| seats.set_unplugged(pad, false));
                (Controller::Pad(pad), Some(button.into()))
            }
            Input::PadUp(pad, _) | Input::Stick(pad, ..) | Input::StickHeld(pad, _) => {
                (Controller::Pad(pad), None)
            }
            Input::CommandFor(seat, ..) => {
                self.world.act_for(Some(seat));
                return Ok(input);
            }
            _ => {
                // A click says what it is aimed at, so it is not spent on taking the seat.
                let is_aimed = matches!(input, Input::PointerDown(..) | Input::Assist(..));
                let joins = is_aimed && self.world.seating.taken.is_empty();
                self.change_seats(|seats| {
                    if joins { seats.join(Controller::Keyboard) } else { seats.follow(&input) }
                });
                self.world.act_for(self.world.seating.pointer_user());
                return Ok(input);
            }
        };
        let (world, grabs) = (&self.world, &self.world.grabs);
        let seat = match (controller, world.seating.seat_of(controller)) {
            (Controller::Keyboard, own) => grabs.editor_seat().or(own).or_else(|| world.seat_awaiting_keys()),
            (_, own) => own,
        };
        self.world.act_for(seat);
        if seat.is_none()
            && pressed.is_some_and(|pressed| self.asks_for_seat(pressed))
            && self.change_seats(|seats| seats.join(controller))
        {
            return Err(true);
        }
        match input {
            _ if seat.is_some() || self.world.seating.taken.is_empty() => Ok(input),
            // It must be let go before it moves anything, should its pad join.
            Input::Stick(pad, Stick::Left, position) | Input::StickHeld(pad, position) => {
                self.world.turn_stick(pad, position);
                Err(false)
            }
            Input::KeyUp(_) | Input::PadUp(..) => Ok(input),
            _ => Err(false),
        }
    }

    fn asks_for_seat(&self, pressed: KeyOrButton) -> bool {
        let command = self.world.devices.bindings().with(|bindings| bindings.command_for(pressed));
        self.world.settings.navigation && (command == Some(Nav::Submit) || pressed == PadButton::Start.into())
    }

    /// Returns whether anything changed.
    fn change_seats(&mut self, change: impl FnOnce(&Seats) -> Option<SeatEvent>) -> bool {
        let Some(event) = self.world.seating.seats().and_then(change) else { return false };
        self.world.output.actions.push(Action::new(event).by(Some(event.seat())));
        self.world.output.took_navigation |= !matches!(event, SeatEvent::Unplugged(_));
        self.as_seat(event.seat(), Self::settle);
        true
    }
}

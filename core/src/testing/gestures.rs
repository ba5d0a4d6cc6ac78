//! What a player does, as the inputs that devices would send.

use egui_reticle_reactive::Source;
use emath::{Pos2, Vec2};

use super::Driver;
use crate::{Input, Key, Nav, PadButton, PointerButton, PointerId};

/// Gestures.
impl Driver {
    /// Gives one command or several, as from a pad, whatever the bindings are.
    #[track_caller]
    pub fn press(&mut self, commands: impl IntoIterator<Item = Nav>) {
        for command in commands {
            let for_seat = self.seat.map(|seat| Input::CommandFor(seat, command, Source::Gamepad));
            self.send([for_seat.unwrap_or(Input::Command(command, Source::Gamepad))]);
        }
    }

    /// Taps a key.
    #[track_caller]
    pub fn key(&mut self, key: Key) {
        self.tap([Input::KeyDown { key, shift: false }, Input::KeyUp(key)]);
    }

    /// Taps a pad's button.
    #[track_caller]
    pub fn pad(&mut self, button: PadButton) {
        self.tap([Input::PadDown(self.pad_id(), button), Input::PadUp(self.pad_id(), button)]);
    }

    /// Types into the field being edited, or into an open list.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        self.send(text.chars().map(|letter| Input::Text(letter.to_string().into())));
    }

    /// Moves the mouse over the node with this name, scrolling it into view first if need be.
    #[track_caller]
    pub fn hover(&mut self, name: &str) {
        let position = self.reach(name);
        self.move_mouse(position);
    }

    /// Clicks the node with this name with the left button. Whatever covers it gets the click instead.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let position = self.reach(name);
        self.click_at(position);
    }

    /// Clicks at a position with the left button. It is a deliberate click, and never the stray half of a double click.
    #[track_caller]
    pub fn click_at(&mut self, position: impl Into<Pos2>) {
        self.move_mouse(position);
        self.world.pointers.clicks.forget();
        self.mouse_down();
        self.mouse_up();
    }

    /// Taps the node with this name with a finger.
    #[track_caller]
    pub fn touch(&mut self, name: &str) {
        let (finger, position) = (PointerId::Touch(0), self.reach(name));
        self.world.pointers.clicks.forget();
        self.send([Input::PointerDown(finger, PointerButton::Left, position)]);
        self.send([Input::PointerUp(finger, PointerButton::Left, position)]);
    }

    /// Drags the node with one name onto the node with another.
    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        self.hover(from);
        self.world.pointers.clicks.forget();
        self.mouse_down();
        self.hover(to);
        self.mouse_up();
    }

    /// Moves the mouse to a position.
    #[track_caller]
    pub fn move_mouse(&mut self, position: impl Into<Pos2>) {
        self.mouse = position.into();
        self.send([Input::PointerMoved(PointerId::Mouse, self.mouse)]);
    }

    /// Presses the left button where the mouse is.
    #[track_caller]
    pub fn mouse_down(&mut self) {
        self.send([Input::PointerDown(PointerId::Mouse, PointerButton::Left, self.mouse)]);
    }

    /// Releases the left button where the mouse is.
    #[track_caller]
    pub fn mouse_up(&mut self) {
        self.send([Input::PointerUp(PointerId::Mouse, PointerButton::Left, self.mouse)]);
    }

    /// Turns the wheel where the mouse is. A negative y moves the content up, showing what is further down.
    #[track_caller]
    pub fn wheel(&mut self, delta: impl Into<Vec2>) {
        self.send([Input::Wheel(delta.into())]);
    }

    /// Leaves just enough time that the same command from another device is not taken for the same press.
    #[track_caller]
    pub(super) fn tap(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.set_time(self.time + self.settings().duplicate_seconds.max(0.0) * 1.01);
        self.send(inputs);
    }

    #[track_caller]
    fn reach(&mut self, name: &str) -> Pos2 {
        self.step();
        if self.get(name).visible_rect().is_none() {
            let glide = self.get(name).theme().glide_seconds;
            self.scroll_to(name);
            self.step();
            self.advance(f64::from(glide) * 1.01);
        }
        // It may be on its way in.
        let limit = self.time + 60.0;
        while self.get(name).visible_rect().is_none() && self.is_in_motion() && self.time < limit {
            self.advance(1.0 / 30.0);
        }
        let Some(visible) = self.get(name).visible_rect() else {
            panic!("{name:?} is off the screen, or has no size")
        };
        // Its look may have moved it too.
        let (id, nodes) = (self.get(name).id(), &self.world.nodes);
        visible.center()
            + (self.world.posed(id, nodes.area(id).rect().center()) - nodes.drawn_area(id).rect().center())
    }
}

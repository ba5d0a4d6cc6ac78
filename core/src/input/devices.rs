//! Turns keys and pad buttons into commands.

use std::collections::{BTreeMap, HashMap};

use egui_reticle_reactive::{Source, State, Subscription};

use super::Given;
use super::hand::Hands;
use super::repeat::{Origin, source_of};
use crate::tree::World;
use crate::{
    Bindings, Device, Direction, Editing, Event, EventKind, Input, Key, KeyOrButton, Nav, PadButton,
    PadFamily, PadId, SeatSet, Settings, Stick, Text, Tree,
};

/// The text of the [`Event::Typed`] that Backspace gives while no editor has the keys.
pub const BACKSPACE: &str = "\u{8}";

#[derive(Clone, Copy, Default, PartialEq)]
enum Window {
    #[default]
    Unknown,
    /// With no window manager, as on a kiosk, the focus never comes, and the pointer must still work.
    NeverFocused,
    Focused,
    Unfocused,
}

#[derive(Default)]
pub(super) struct Pad {
    /// Known once it is announced.
    family: Option<PadFamily>,
    pub pushed: Option<Direction>,
}

#[derive(Default)]
pub(crate) struct Devices {
    /// The screen's own bindings, which widgets follow. While the app supplies some, these are a copy.
    pub own_bindings: State<Bindings>,
    pub supplied_bindings: Option<(State<Bindings>, Subscription)>,
    pub last_used: State<Device>,
    /// Whose labels a pad's buttons are shown with, whichever device is in use.
    pub pad_family: State<PadFamily>,
    /// The family of the pad used last, which prompts keep even if its battery runs out.
    used_family: Option<PadFamily>,
    /// What the screen has called each command.
    pub command_labels: HashMap<Nav, State<Text>>,
    pub used_pad: Option<PadId>,
    pub hands: Hands,
    pub(super) pads: BTreeMap<PadId, Pad>,
    window: Window,
    was_used: bool,
    /// A device was used in the input being handled.
    is_in_use: bool,
    pub used_at: f64,
}

impl Devices {
    pub fn bindings(&self) -> &State<Bindings> {
        self.supplied_bindings.as_ref().map_or(&self.own_bindings, |(supplied, _)| supplied)
    }

    pub fn family_of(&self, pad: PadId) -> Option<PadFamily> {
        self.pads.get(&pad)?.family
    }

    /// What the screen hears of an input. Releases always get through, so that nothing stays held.
    pub fn admit(&self, input: Input, settings: &Settings) -> Option<Input> {
        use Input::{PointerDown, PointerMoved, PointerUp, Wheel};
        let [pointer, keyboard, gamepad] = self.working(settings);
        let is_heard = match input {
            Input::Stick(pad, Stick::Left, position) if !gamepad => {
                return Some(Input::StickHeld(pad, position));
            }
            PointerMoved(..) | PointerDown(..) | PointerUp(..) | Wheel(_) => pointer,
            Input::KeyDown { .. } | Input::Text(_) => keyboard,
            Input::PadDown(..) | Input::Stick(..) => gamepad,
            // A module has a switch of its own, but waits for the focus as the built-in devices do.
            Input::Command(_, Source::Gamepad) | Input::CommandFor(.., Source::Gamepad) => {
                !self.pads_wait(settings)
            }
            Input::Command(_, Source::Keyboard | Source::Pointer)
            | Input::CommandFor(.., Source::Keyboard | Source::Pointer) => self.window != Window::Unfocused,
            _ => true,
        };
        is_heard.then_some(input)
    }

    /// Whether the pointer, the keyboard and gamepads are heard.
    pub(super) fn working(&self, settings: &Settings) -> [bool; 3] {
        let lost = self.window == Window::Unfocused;
        [settings.pointer && !lost, settings.keyboard && !lost, settings.gamepad && !self.pads_wait(settings)]
    }

    fn pads_wait(&self, settings: &Settings) -> bool {
        settings.gamepad_needs_focus && matches!(self.window, Window::Unfocused | Window::NeverFocused)
    }

    pub fn set_window_focus(&mut self, focused: bool) {
        self.window = match self.window {
            _ if focused => Window::Focused,
            Window::Unknown | Window::NeverFocused => Window::NeverFocused,
            Window::Focused | Window::Unfocused => Window::Unfocused,
        };
    }

    pub fn connect(&mut self, pad: PadId, family: PadFamily, settings: &Settings) {
        self.pads.entry(pad).or_default().family = Some(family);
        self.follow_pads(settings);
    }

    pub fn disconnect(&mut self, pad: PadId, settings: &Settings) {
        self.let_go(|origin| origin == Some(pad));
        self.pads.remove(&pad);
        self.used_pad.take_if(|used| *used == pad);
        self.follow_pads(settings);
    }

    /// Works out what prompts show from the pads that are there, the one used last and the settings.
    pub fn follow_pads(&mut self, settings: &Settings) {
        let connected = self.pads.values().rev().find_map(|pad| pad.family);
        let family = settings.pad_family.or(self.used_family).or(connected).unwrap_or_default();
        self.pad_family.set(family);
        self.last_used.set(match self.last_used.get() {
            // On a handheld, prompts should show the pad before it is touched.
            _ if !self.was_used => connected.map_or_else(Device::default, |_| Device::Gamepad(family)),
            Device::Gamepad(_) => Device::Gamepad(family),
            other => other,
        });
    }

    pub fn note_use(&mut self, device: Device) {
        (self.was_used, self.is_in_use) = (true, true);
        if self.last_used.get() != device {
            self.last_used.set(device);
        }
    }

    /// Ends the handling of one input. Returns whether that was a use of a device.
    pub fn note_time(&mut self, now: f64) -> bool {
        if self.is_in_use {
            self.used_at = now;
        }
        std::mem::take(&mut self.is_in_use)
    }

    /// A command says no more about its device than this.
    pub fn note_source(&mut self, source: Source) {
        match source {
            Source::Keyboard => self.note_use(Device::Keyboard),
            Source::Gamepad => self.note_use(Device::Gamepad(self.pad_family.get())),
            _ => {}
        }
    }

    pub fn let_go(&mut self, of: impl Fn(Origin) -> bool) {
        self.hands.iter_mut().for_each(|hand| hand.let_go(&of));
    }

    /// Lets go of everything, and forgets where the sticks were.
    pub fn reset(&mut self) {
        self.let_go(|_| true);
        self.pads.values_mut().for_each(|pad| pad.pushed = None);
    }

    pub fn deadline(&self, taken: SeatSet) -> Option<f64> {
        taken.iter().filter_map(|seat| self.hands[seat.index()].deadline()).reduce(f64::min)
    }

    pub(super) fn note_pad_use(&mut self, pad: PadId, settings: &Settings) {
        self.used_pad = Some(pad);
        let family = Some(self.pads.entry(pad).or_default().family.unwrap_or_default());
        if std::mem::replace(&mut self.used_family, family) != family {
            self.follow_pads(settings);
        }
        self.note_source(Source::Gamepad);
    }
}

impl World {
    /// What a key or button does for the acting seat.
    fn command_for(&self, input: impl Into<KeyOrButton>) -> Option<Nav> {
        self.bindings_of(self.selection.seat()).with(|bindings| bindings.command_for(input))
    }

    /// `input` is `None` for the left stick.
    pub(super) fn release(&mut self, origin: Origin, input: Option<KeyOrButton>) {
        // The keyboard may have gone to another seat's editor since the press.
        for hand in self.devices.hands.iter_mut() {
            hand.holds.release(origin, input, self.now, &self.settings);
            hand.presses.release(|finger| finger == (origin, input), false);
        }
    }
}

impl Tree {
    pub(crate) fn release_switched_off(&mut self) {
        let [pointer, keyboard, gamepad] = self.world.devices.working(&self.world.settings);
        self.world.devices.let_go(|origin| if origin.is_some() { !gamepad } else { !keyboard });
        self.as_seat(self.world.seating.pointer_user(), |tree| tree.cancel_pointers(|_| !pointer));
    }

    pub(super) fn key_down(&mut self, key: Key, shift: bool) -> bool {
        self.world.devices.note_use(Device::Keyboard);
        let editing = self.world.grabs.editing_by(self.world.selection.seat());
        let command = match editing {
            None if self.world.grabs.is_typing_in(self.world.scopes.top(), &self.world.nodes) => match key {
                Key::Left => Some(Nav::Left),
                Key::Right => Some(Nav::Right),
                _ => Editing::Text.command_for(key),
            },
            None => self.world.command_for(key).filter(|command| !self.only_types(key, *command)),
            Some((_, editing)) => editing.command_for(key),
        };
        let command =
            command.map(|command| if shift && command == Nav::Next { Nav::Previous } else { command });
        match command {
            _ if self.capture(None, key.into()) => true,
            Some(command) => self.press(None, Some(key.into()), command),
            None => key == Key::Backspace && editing.is_none() && self.type_text(BACKSPACE.into()),
        }
    }

    /// In a popup that takes text, as a dropdown's list does, a letter is no shortcut.
    fn only_types(&self, key: Key, command: Nav) -> bool {
        let world = &self.world;
        let takes_text = || {
            let mut around = world.nodes.lineage_in_layer(world.command_target()).map(|id| &world.nodes[id]);
            world.scopes.top() != world.root
                && around.any(|node| !node.is_control() && node.listens.has(EventKind::Typed))
        };
        let is_shortcut = command.turns_tab() || matches!(command, Nav::App(_));
        (key == Key::Space && world.grabs.space_bar_types(world.now))
            || (is_shortcut && key.is_letter_or_digit() && takes_text())
    }

    pub(super) fn pad_down(&mut self, pad: PadId, button: PadButton) -> bool {
        self.world.devices.note_pad_use(pad, &self.world.settings);
        let command = self.world.command_for(button);
        self.capture(Some(pad), button.into())
            || command.is_some_and(|command| self.press(Some(pad), Some(button.into()), command))
    }

    pub(super) fn type_text(&mut self, text: Text) -> bool {
        self.world.source = Source::Keyboard;
        self.editing().is_none_or(|(_, editing)| editing == Editing::Text)
            && !self.world.is_shut_out()
            && self.offer(&Event::Typed(text))
    }

    /// Repeats held directions and scrolls with the right stick, each at most once a frame.
    pub(crate) fn repeat_held(&mut self) {
        self.for_each_seat(|tree| {
            let World { devices, selection, registry, settings, now, .. } = &mut tree.world;
            let hand = &mut devices.hands[selection.seat().index()];
            // The press found nothing to select, so controls that have come since are not what it was aimed at.
            if selection.selected().is_none() && hand.pressed_among != registry.revision() {
                hand.stop_repeating();
            }
            for (origin, command, held) in hand.holds.due(*now, settings) {
                tree.world.source = source_of(origin);
                tree.world.queue_repeat(command, held);
            }
            tree.scroll_by_held_stick();
        });
    }

    pub(super) fn press(&mut self, origin: Origin, input: Option<KeyOrButton>, command: Nav) -> bool {
        let World { devices, selection, registry, settings, now, .. } = &mut self.world;
        let hand = &mut devices.hands[selection.seat().index()];
        hand.pressed_among = registry.revision();
        if !hand.holds.press(origin, input, command, *now, settings) {
            return true;
        }
        hand.presses.press((origin, input), command);
        self.deliver_ends();
        self.command(command, source_of(origin), Given::Press((origin, input)))
    }

    /// The second report of a press is not captured, and that of a captured press gives no command.
    fn capture(&mut self, origin: Origin, input: KeyOrButton) -> bool {
        let (seat, now) = (self.world.selection.seat(), self.now());
        let Some(id) = self.world.grabs.capturing(seat) else { return false };
        let (command, World { devices, settings, .. }) = (self.world.command_for(input), &mut self.world);
        let holds = &mut devices.hands[seat.index()].holds;
        if command.is_some_and(|command| holds.is_duplicate(origin, command, now, settings)) {
            return true;
        }
        self.world.set_grab(seat, id, None);
        self.world.source = source_of(origin);
        let used = self.deliver(id, &Event::Captured(input));
        if let Some(command) = self.world.command_for(input).filter(|_| used) {
            self.world.hand_mut().holds.expect_duplicate(origin, command, now);
        }
        used
    }
}

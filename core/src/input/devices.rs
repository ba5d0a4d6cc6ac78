//! Turns keys, pad buttons and sticks into commands.

use std::collections::{BTreeMap, HashMap};

use egui_reticle_reactive::{Source, State, Subscription};
use emath::Vec2;

use super::edge_scroll::LONGEST_SCROLL_SECONDS;
use super::repeat::{Holds, Origin};
use crate::tree::World;
use crate::{
    Axis, Bindings, Device, Direction, Editing, Event, EventKind, Input, Key, KeyOrButton, Nav, NodeId,
    PadButton, PadFamily, PadId, Settings, Stick, Text, Tree,
};

/// The text of the [`Event::Typed`] that Backspace gives while no editor has the keys.
pub const BACKSPACE: &str = "\u{8}";

/// How far the right stick must be pushed to scroll.
const SCROLL_DEAD_ZONE: f32 = 0.2;
/// From this share of its full speed on, scrolling speeds up in a long view.
const FULL_PUSH: f32 = 0.8;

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
struct Pad {
    /// Known once it is announced.
    family: Option<PadFamily>,
    pushed: Option<Direction>,
    scrolling: Vec2,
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
    pub(super) holds: Holds,
    /// The control that used the last direction for itself, as a slider does.
    pub adjusted: Option<NodeId>,
    /// The revision of the controls at the last press.
    pressed_among: u64,
    pads: BTreeMap<PadId, Pad>,
    window: Window,
    was_used: bool,
    /// A device was used in the input being handled.
    is_in_use: bool,
    pub used_at: f64,
    scrolled_at: f64,
    /// Since when the right stick has been all the way over.
    pushed_far_at: Option<f64>,
}

impl Devices {
    pub fn bindings(&self) -> &State<Bindings> {
        self.supplied_bindings.as_ref().map_or(&self.own_bindings, |(supplied, _)| supplied)
    }

    fn command_for(&self, input: impl Into<KeyOrButton>) -> Option<Nav> {
        self.bindings().with(|bindings| bindings.command_for(input))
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
            Input::Command(_, Source::Gamepad) => !self.pads_wait(settings),
            Input::Command(_, Source::Keyboard | Source::Pointer) => self.window != Window::Unfocused,
            _ => true,
        };
        is_heard.then_some(input)
    }

    /// Whether the pointer, the keyboard and gamepads are heard.
    fn working(&self, settings: &Settings) -> [bool; 3] {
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

    /// Ends the handling of one input.
    pub fn note_time(&mut self, now: f64) {
        if std::mem::take(&mut self.is_in_use) {
            self.used_at = now;
        }
    }

    /// A command says no more about its device than this.
    pub fn note_source(&mut self, source: Source) {
        match source {
            Source::Keyboard => self.note_use(Device::Keyboard),
            Source::Gamepad => self.note_use(Device::Gamepad(self.pad_family.get())),
            _ => {}
        }
    }

    /// A stick that is still pushed does nothing more until it is let go or turned.
    pub fn let_go(&mut self, of: impl Fn(Origin) -> bool) {
        self.holds.let_go(&of);
        self.pads.iter_mut().filter(|(id, _)| of(Some(**id))).for_each(|(_, pad)| pad.scrolling = Vec2::ZERO);
    }

    /// Lets go of everything, and forgets where the sticks were.
    pub fn reset(&mut self) {
        self.let_go(|_| true);
        self.pads.values_mut().for_each(|pad| pad.pushed = None);
    }

    /// What is held was meant for the dialog, page or tab that had the selection when it was pressed.
    pub fn leave_context(&mut self) {
        self.holds.let_go(|_| true);
    }

    #[inline]
    pub fn holds_submit(&self) -> bool {
        self.holds.has_submit()
    }

    pub fn deadline(&self) -> Option<f64> {
        if self.scroll_push() == Vec2::ZERO { self.holds.deadline() } else { Some(self.scrolled_at) }
    }

    fn scroll_push(&self) -> Vec2 {
        self.pads.values().fold(Vec2::ZERO, |sum, pad| sum + pad.scrolling)
    }

    fn note_pad_use(&mut self, pad: PadId, settings: &Settings) {
        let family = Some(self.pads.entry(pad).or_default().family.unwrap_or_default());
        if std::mem::replace(&mut self.used_family, family) != family {
            self.follow_pads(settings);
        }
        self.note_source(Source::Gamepad);
    }
}

/// Which way a stick points. `held` is where it pointed before, and it takes a clear push to leave that.
fn stick_direction(position: Vec2, held: Option<Direction>, settings: &Settings) -> Option<Direction> {
    /// By how much another direction must lead to take over, so that a diagonal does not flutter.
    const LEAD: f32 = 0.15;
    let position = within_reach(position);
    let axis = if position.x.abs() > position.y.abs() { Axis::Horizontal } else { Axis::Vertical };
    let strongest = Direction::along(axis, position[axis.index()] > 0.0);
    let pushed =
        (position != Vec2::ZERO && position.length() >= settings.stick_dead_zone).then_some(strongest);
    let kept = held.filter(|held| {
        let along = position.dot(held.unit());
        position.length() >= settings.stick_release_zone
            && along > 0.0
            && along + LEAD >= position.dot(strongest.unit())
    });
    kept.or(pushed)
}

fn within_reach(position: Vec2) -> Vec2 {
    if position.is_finite() { position.clamp(-Vec2::ONE, Vec2::ONE) } else { Vec2::ZERO }
}

impl World {
    /// Follows the left stick, ends its hold if it has turned or come back, and returns its new direction.
    pub(super) fn turn_stick(&mut self, id: PadId, position: Vec2) -> Option<Direction> {
        let pad = self.devices.pads.entry(id).or_default();
        let pushed = stick_direction(position, pad.pushed, &self.settings);
        if std::mem::replace(&mut pad.pushed, pushed) == pushed {
            return None;
        }
        self.release(Some(id), None);
        pushed
    }

    /// `input` is `None` for the left stick.
    pub(super) fn release(&mut self, origin: Origin, input: Option<KeyOrButton>) {
        self.devices.holds.release(origin, input, self.now, &self.settings);
    }
}

impl Tree {
    pub(crate) fn release_switched_off(&mut self) {
        let [pointer, keyboard, gamepad] = self.world.devices.working(&self.world.settings);
        self.world.devices.let_go(|origin| if origin.is_some() { !gamepad } else { !keyboard });
        self.cancel_pointers(|_| !pointer);
    }

    pub(super) fn key_down(&mut self, key: Key, shift: bool) -> bool {
        self.world.devices.note_use(Device::Keyboard);
        let command = match self.editing() {
            None if self.world.grabs.is_typing_in(self.world.scopes.top(), &self.world.nodes) => match key {
                Key::Left => Some(Nav::Left),
                Key::Right => Some(Nav::Right),
                _ => Editing::Text.command_for(key),
            },
            None => self.world.devices.command_for(key).filter(|command| !self.only_types(key, *command)),
            Some((_, editing)) => editing.command_for(key),
        };
        let command =
            command.map(|command| if shift && command == Nav::Next { Nav::Previous } else { command });
        match command {
            _ if self.capture(None, key.into()) => true,
            Some(command) => self.press(None, Some(key.into()), command),
            None => key == Key::Backspace && self.editing().is_none() && self.type_text(BACKSPACE.into()),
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
        let command = self.world.devices.command_for(button);
        self.capture(Some(pad), button.into())
            || command.is_some_and(|command| self.press(Some(pad), Some(button.into()), command))
    }

    pub(super) fn stick_moved(&mut self, id: PadId, stick: Stick, position: Vec2) -> bool {
        let (position, devices) = (within_reach(position), &mut self.world.devices);
        if stick == Stick::Right {
            let before = devices.scroll_push();
            if before == Vec2::ZERO {
                devices.scrolled_at = self.world.now;
            }
            let strength = emath::remap_clamp(position.length(), SCROLL_DEAD_ZONE..=1.0, 0.0..=1.0);
            devices.pads.entry(id).or_default().scrolling = position.normalized() * strength * strength;
            let push = devices.scroll_push();
            let since = devices.pushed_far_at.filter(|_| push.dot(before) > 0.0).unwrap_or(self.world.now);
            devices.pushed_far_at = (push.length() >= FULL_PUSH).then_some(since);
            if strength > 0.0 {
                devices.note_pad_use(id, &self.world.settings);
            }
            return strength > 0.0;
        }
        let pushed = self.world.turn_stick(id, position);
        pushed.filter(|_| self.world.grabs.capturing().is_none()).is_some_and(|direction| {
            self.world.devices.note_pad_use(id, &self.world.settings);
            self.press(Some(id), None, direction.into())
        })
    }

    pub(super) fn type_text(&mut self, text: Text) -> bool {
        self.world.source = Source::Keyboard;
        self.editing().is_none_or(|(_, editing)| editing == Editing::Text) && self.offer(&Event::Typed(text))
    }

    /// Repeats held directions and scrolls with the right stick, each at most once a frame.
    pub(crate) fn repeat_held(&mut self) {
        let world = &mut self.world;
        // The press found nothing to select, so controls that have come since are not what it was aimed at.
        if world.selection.selected().is_none() && world.devices.pressed_among != world.registry.revision() {
            world.leave_page();
        }
        for (origin, command, held) in world.devices.holds.due(world.now, &world.settings) {
            world.source = source_of(origin);
            world.queue_repeat(command, held);
        }
        let seconds = (world.now - std::mem::replace(&mut world.devices.scrolled_at, world.now))
            .min(LONGEST_SCROLL_SECONDS);
        let delta = -world.devices.scroll_push() * world.settings.stick_scroll_speed * seconds as f32;
        if delta.is_finite() && delta != Vec2::ZERO {
            let held = world.devices.pushed_far_at.map_or(0.0, |since| world.now - since);
            self.scroll_selection(delta, held);
        }
    }

    fn press(&mut self, origin: Origin, input: Option<KeyOrButton>, command: Nav) -> bool {
        let world = &mut self.world;
        world.devices.pressed_among = world.registry.revision();
        let is_new = world.devices.holds.press(origin, input, command, world.now, &world.settings);
        !is_new || self.command(command, source_of(origin), 0.0)
    }

    /// The second report of a press is not captured, and that of a captured press gives no command.
    fn capture(&mut self, origin: Origin, input: KeyOrButton) -> bool {
        let Some(id) = self.world.grabs.capturing() else { return false };
        let (now, World { devices, settings, .. }) = (self.now(), &mut self.world);
        let command = devices.command_for(input);
        if command.is_some_and(|command| devices.holds.is_duplicate(origin, command, now, settings)) {
            return true;
        }
        self.world.set_grab(id, None);
        self.world.source = source_of(origin);
        let used = self.deliver(id, &Event::Captured(input));
        if let Some(command) = self.world.devices.command_for(input).filter(|_| used) {
            self.world.devices.holds.expect_duplicate(origin, command, now);
        }
        used
    }
}

fn source_of(origin: Origin) -> Source {
    if origin.is_some() { Source::Gamepad } else { Source::Keyboard }
}

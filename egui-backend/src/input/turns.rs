//! Gives a press that may move egui's focus a frame of its own.
//!
//! egui moves its focus once in a frame, and shows all of the frame's keys to every widget. So in a slow frame, keys
//! would reach whoever had the focus before, or both. This applies only where a screen shares a window with other
//! widgets that take the focus. A screen on its own takes all its input at once.

use egui::{Event, Key, RawInput, TouchPhase};

use super::keyboard::is_text_of;
use super::keys::{is_typed, known_key};

/// More events than this are no hand's, and pass in one frame.
const MOST_HELD: usize = 1024;

/// What kind of widget has the keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Listener {
    Screen,
    Text,
    Widget,
}

impl Listener {
    fn may_let_go_on(self, key: Key) -> bool {
        match key {
            Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown => true,
            Key::Space | Key::ArrowLeft | Key::ArrowRight => self != Self::Text,
            // Any key may be bound to a move.
            _ => self == Self::Screen,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It may move the focus.
    Turn,
    Typing,
    Press,
    Release,
}

impl Kind {
    fn of(event: &Event, listener: Listener) -> Option<Self> {
        Some(match event {
            Event::Key { pressed: false, .. } => return None,
            Event::Key { key, .. } if known_key(*key).is_some_and(|key| key.is_modifier()) => return None,
            Event::Key { key, repeat: false, .. } if listener.may_let_go_on(*key) => Self::Turn,
            Event::AccessKitActionRequest(_) => Self::Turn,
            Event::PointerButton { pressed: true, .. } | Event::Touch { phase: TouchPhase::Start, .. } => {
                Self::Press
            }
            Event::PointerButton { .. } | Event::Touch { phase: TouchPhase::End, .. } => Self::Release,
            _ if is_typed(event) => Self::Typing,
            _ => return None,
        })
    }

    fn may_follow(self, earlier: Self) -> bool {
        (self == earlier && self != Self::Turn) || (earlier, self) == (Self::Press, Self::Release)
    }
}

#[derive(Default)]
pub(crate) struct Turns {
    held: Vec<Event>,
    /// The last of this frame's events that has a kind.
    last: Option<Kind>,
    /// The focus is on its way, and needs the next frame to arrive.
    must_rest: bool,
}

impl Turns {
    /// Leaves in `input` what may share a frame, and keeps the rest for the next.
    pub fn pace(
        &mut self,
        input: &mut RawInput,
        listener: Listener,
        can_change_hands: impl FnOnce() -> bool,
    ) {
        input.events.splice(..0, self.held.drain(..));
        let events = &input.events;
        let mut last = std::mem::take(&mut self.must_rest).then_some(Kind::Turn);
        self.last = None;
        let cut = (0..events.len()).find(|&index| {
            let goes_with_key = index > 0 && is_text_of(&events[index - 1], &events[index]);
            let Some(kind) = Kind::of(&events[index], listener).filter(|_| !goes_with_key) else {
                return false;
            };
            let waits = last.replace(kind).is_some_and(|earlier| !kind.may_follow(earlier));
            self.last = if waits { self.last } else { Some(kind) };
            waits
        });
        if let Some(cut) = cut.filter(|cut| events.len() - cut <= MOST_HELD && can_change_hands()) {
            self.held = input.events.split_off(cut);
            let change = |event: &Event| if let Event::WindowFocused(to) = event { Some(!to) } else { None };
            input.focused = self.held.iter().find_map(change).unwrap_or(input.focused);
        }
    }

    /// Adds events to the next frame's.
    pub fn inject(&mut self, events: impl IntoIterator<Item = Event>) {
        self.held.extend(events);
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Keeps presses out of the next frame.
    pub fn rest(&mut self) {
        self.must_rest = true;
    }

    /// `is_settled` says that the focus is with a screen, which would have asked for a rest before passing it on.
    pub fn end_pass(&mut self, is_settled: bool, is_dropped: bool, has_moved: bool) {
        self.must_rest |= match self.last {
            Some(Kind::Turn) => !is_settled,
            // The click missed the focused widget, and a screen has yet to pick the focus up.
            Some(Kind::Release) => is_dropped,
            // Shift-Tab lands a frame late, and the widget can only hold on to keys from the frame after.
            None => has_moved && !is_settled,
            _ => false,
        };
    }
}

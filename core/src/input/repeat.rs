//! What is held, when it repeats, and which presses are one press reported twice.

use egui_reticle_reactive::Source;
use smallvec::SmallVec;

use crate::{KeyOrButton, Nav, PadId, Settings};

/// A pad, or `None` for the keyboard.
pub(crate) type Origin = Option<PadId>;

pub(super) fn source_of(origin: Origin) -> Source {
    if origin.is_some() { Source::Gamepad } else { Source::Keyboard }
}

struct Hold {
    origin: Origin,
    input: Option<KeyOrButton>,
    command: Nav,
    /// It repeats in the first frame after this time.
    due: f64,
    /// When it was pressed, or became the newest again.
    since: f64,
}

#[derive(Default)]
pub(crate) struct Holds {
    /// Oldest first. Only a device's newest hold repeats, and no device affects another's.
    held: Vec<Hold>,
    /// The keys and buttons that hold Submit. They neither repeat nor stop a direction from doing so.
    submits: Vec<(Origin, Option<KeyOrButton>)>,
    /// Presses that another device may yet report too, as a driver that turns a pad into keys does.
    recent: Vec<(Origin, Nav, f64)>,
}

impl Holds {
    /// Returns whether this is a new press.
    pub fn press(
        &mut self,
        origin: Origin,
        input: Option<KeyOrButton>,
        command: Nav,
        now: f64,
        settings: &Settings,
    ) -> bool {
        self.forget(origin, input);
        if self.is_duplicate(origin, command, now, settings) {
            return false;
        }
        self.expect_duplicate(origin, command, now);
        if command.repeats() {
            self.held.push(Hold {
                origin,
                input,
                command,
                due: now + settings.repeat_delay.max(0.0),
                since: now,
            });
        } else if command == Nav::Submit {
            self.submits.push((origin, input));
        }
        true
    }

    /// Whether another device has just reported this press. Each press has one duplicate at most.
    pub fn is_duplicate(&mut self, origin: Origin, command: Nav, now: f64, settings: &Settings) -> bool {
        self.recent.retain(|(.., at)| now - at < settings.duplicate_seconds);
        let first = self.recent.iter().position(|recent| recent.0 != origin && recent.1 == command);
        first.map(|first| self.recent.remove(first)).is_some()
    }

    pub fn expect_duplicate(&mut self, origin: Origin, command: Nav, now: f64) {
        /// More presses than this within the window are a replay, not a hand.
        const REMEMBERED: usize = 16;
        self.recent.drain(..self.recent.len().saturating_sub(REMEMBERED));
        self.recent.push((origin, command, now));
    }

    pub fn release(&mut self, origin: Origin, input: Option<KeyOrButton>, now: f64, settings: &Settings) {
        let was_newest = self.newest(origin).is_some_and(|hold| hold.input == input);
        self.forget(origin, input);
        if let Some(older) = self.newest(origin).filter(|_| was_newest) {
            (older.due, older.since) = (now + settings.repeat_delay.max(0.0), now);
        }
    }

    pub fn let_go(&mut self, of: impl Fn(Origin) -> bool) {
        self.held.retain(|hold| !of(hold.origin));
        self.submits.retain(|(origin, _)| !of(*origin));
    }

    pub fn let_go_except(&mut self, command: Option<Nav>) {
        self.held.retain(|hold| Some(hold.command) == command);
        self.submits.clear();
    }

    #[inline]
    pub fn has_submit(&self) -> bool {
        !self.submits.is_empty()
    }

    /// Each comes with the seconds for which it has been held. The next repeat is timed from this frame, so a hitch never causes a burst.
    pub fn due(&mut self, now: f64, settings: &Settings) -> SmallVec<[(Origin, Nav, f64); 2]> {
        let due: SmallVec<[_; 2]> = self.repeating().filter(|index| now > self.held[*index].due).collect();
        due.iter().for_each(|index| self.held[*index].due = now + settings.repeat_interval.max(0.0));
        due.iter().map(|index| &self.held[*index]).map(|it| (it.origin, it.command, now - it.since)).collect()
    }

    pub fn has(&self, command: Nav) -> bool {
        self.held.iter().any(|hold| hold.command == command)
    }

    pub fn deadline(&self) -> Option<f64> {
        self.repeating().map(|index| self.held[index].due).reduce(f64::min)
    }

    fn forget(&mut self, origin: Origin, input: Option<KeyOrButton>) {
        self.held.retain(|hold| (hold.origin, hold.input) != (origin, input));
        self.submits.retain(|submit| *submit != (origin, input));
    }

    fn repeating(&self) -> impl Iterator<Item = usize> {
        (0..self.held.len()).filter(|index| {
            self.held[index + 1..].iter().all(|newer| newer.origin != self.held[*index].origin)
        })
    }

    fn newest(&mut self, origin: Origin) -> Option<&mut Hold> {
        self.held.iter_mut().rfind(|hold| hold.origin == origin)
    }
}

//! Which player caused a write.

use crate::Cause;

/// A player's place on a shared screen. There are eight.
///
/// A write remembers the seat that made it, and so do the writes that listeners make in answer:
///
/// ```
/// # use egui_reticle_reactive::{Seat, State};
/// let (ready, second) = (State::new(false), Seat::ALL[1]);
/// let mut changes = ready.changes();
///
/// second.act(|| ready.set(true));
/// assert_eq!(changes.drain_by_seat()[0].0, Some(second));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "player")]
pub struct Seat(u8);

impl Seat {
    /// The first seat. While seats are off, every device belongs to it.
    pub const FIRST: Self = Self(0);
    /// All of them, in order.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Its place in [`ALL`](Self::ALL), from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// What the player calls it, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The seat that caused the running handler or listener. It is `None` if code did, or if seats are off.
    #[inline]
    pub fn acting() -> Option<Self> {
        Cause::current().seat()
    }

    /// Runs `work` on this seat's behalf: its changes name the seat, and a popup that it opens is the seat's.
    pub fn act<R>(self, work: impl FnOnce() -> R) -> R {
        Cause::current().by(Some(self)).resume(work)
    }
}

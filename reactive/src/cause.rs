//! Tracks what led to a write, which tells a feedback loop from a busy thread.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::Seat;

/// How long a chain of changes, each made in answer to the one before, may grow.
pub const FEEDBACK_LIMIT: u32 = 256;

/// A thread's number. Unlike `std::thread::current`, it costs no reference count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thread(u32);

impl Thread {
    const NONE: Self = Self(0);

    #[inline]
    pub fn current() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        thread_local!(static CURRENT: Thread = Thread(NEXT.fetch_add(1, Ordering::Relaxed)));
        CURRENT.with(|thread| *thread)
    }
}

thread_local!(static CURRENT: Cell<Cause> = Cell::new(Cause { depth: 0, seat: None, thread: Thread::current() }));

/// The chain of changes that led to the running code.
///
/// A listener that defers its work takes the current cause along, so that a loop through that work is
/// still caught.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    /// How many listeners the chain has passed through.
    pub(crate) depth: u16,
    pub(crate) seat: Option<Seat>,
    /// The thread that began the chain.
    pub(crate) thread: Thread,
}

impl Cause {
    /// The cause of whatever is running now.
    #[inline]
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// The seat that began the chain, if one did.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        self.seat
    }

    /// The same chain, on behalf of this seat or of none.
    #[must_use]
    pub fn by(self, seat: Option<Seat>) -> Self {
        Self { seat, ..self }
    }

    #[inline]
    pub(crate) fn depth(self) -> u32 {
        self.depth.into()
    }

    /// Runs `work` as part of this chain.
    #[inline]
    pub fn resume<R>(self, work: impl FnOnce() -> R) -> R {
        struct Restore(Cause);
        impl Drop for Restore {
            #[inline]
            fn drop(&mut self) {
                CURRENT.replace(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    /// The cause of an answer to this change.
    #[inline]
    pub(crate) fn deeper(self) -> Self {
        Self { depth: self.depth.saturating_add(1), ..self }
    }

    /// The same chain, which every thread now treats as another thread's work.
    pub(crate) fn in_background(self) -> Self {
        Self { thread: Thread::NONE, ..self }
    }
}

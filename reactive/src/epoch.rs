//! Tells a state that a builder has just made from one that the app keeps.

use std::sync::atomic::{AtomicU64, Ordering};

static CLOCK: AtomicU64 = AtomicU64::new(0);

/// A moment between the making of two states. See [`Derived::was_made_after`](crate::Derived::was_made_after).
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Epoch(u64);

impl Epoch {
    /// Later than every one before it.
    pub fn now() -> Self {
        Self(CLOCK.fetch_add(1, Ordering::Relaxed))
    }
}

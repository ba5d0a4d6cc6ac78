//! Tracks how many listeners deep a write is, which tells a feedback loop from a busy thread.

use std::cell::Cell;

/// How long a chain of changes, each made in answer to the one before, may grow.
pub const FEEDBACK_LIMIT: u32 = 256;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static WRITES: Cell<u64> = const { Cell::new(0) };
}

/// The chain of changes that led to the running code.
///
/// A listener that defers its work takes the current cause along, so that a loop through that work is
/// still caught.
#[derive(Clone, Copy, Debug)]
pub struct Cause(pub(crate) u32);

impl Cause {
    /// The cause of whatever is running now.
    #[inline]
    pub fn current() -> Self {
        Self(DEPTH.get())
    }

    /// Runs `work` as part of this chain.
    #[inline]
    pub fn resume<R>(self, work: impl FnOnce() -> R) -> R {
        struct Restore(u32);
        impl Drop for Restore {
            fn drop(&mut self) {
                DEPTH.set(self.0);
            }
        }
        let _restore = Restore(DEPTH.replace(self.0));
        work()
    }

    /// How many writes this thread has made. A loop that waits for quiet compares two readings,
    /// so that another thread's writes cannot hold it up.
    #[inline]
    pub fn writes_on_this_thread() -> u64 {
        WRITES.get()
    }

    #[inline]
    pub(crate) fn of_new_write() -> Self {
        WRITES.set(WRITES.get() + 1);
        Self::current()
    }
}

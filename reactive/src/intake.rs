//! Lets a loop that runs until all is quiet end, however fast other threads write.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::Cause;
use crate::cause::Thread;

/// Whose work one round of such a loop takes in.
///
/// Work is local if the thread that runs the loop began its chain of changes. Other work waits for the next
/// run of the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intake {
    /// All work. What it leads to is local.
    All,
    /// Local work. Changes are heard in order, so other threads' changes in the same queue come along.
    Local,
    /// Local work, but no queue that also holds another thread's changes.
    OnlyLocal,
}

impl Intake {
    /// The intake for a round, counted from 0. It narrows as the loop goes on.
    #[inline]
    pub fn of_round(round: usize) -> Self {
        match round {
            0..4 => Self::All,
            4..64 => Self::Local,
            _ => Self::OnlyLocal,
        }
    }
}

/// Whose work a queue holds. It is written under the queue's lock, and read without.
pub(crate) struct Backlog {
    reader: Thread,
    kinds: AtomicU8,
}

/// For a queue that the current thread reads.
impl Default for Backlog {
    fn default() -> Self {
        Self { reader: Thread::current(), kinds: AtomicU8::new(0) }
    }
}

impl Backlog {
    const LOCAL: u8 = 1;
    const REMOTE: u8 = 2;

    #[inline]
    pub fn is_local(&self, cause: Cause) -> bool {
        cause.thread == self.reader
    }

    /// The cause under which a round with this intake runs queued work.
    #[inline]
    pub fn admit(&self, cause: Cause, intake: Intake) -> Cause {
        if intake == Intake::All { Cause { thread: self.reader, ..cause } } else { cause }
    }

    #[inline]
    pub fn add(&self, cause: Cause) {
        let kind = if self.is_local(cause) { Self::LOCAL } else { Self::REMOTE };
        self.kinds.store(self.kinds.load(Ordering::Relaxed) | kind, Ordering::Release);
    }

    /// Notes that nothing is left, or only other threads' work.
    #[inline]
    pub fn reset(&self, has_remote: bool) {
        self.kinds.store(if has_remote { Self::REMOTE } else { 0 }, Ordering::Release);
    }

    #[inline]
    pub fn has_work(&self, intake: Intake) -> bool {
        let kinds = self.kinds.load(Ordering::Acquire);
        match intake {
            Intake::All => kinds != 0,
            Intake::Local => kinds & Self::LOCAL != 0,
            Intake::OnlyLocal => kinds == Self::LOCAL,
        }
    }
}

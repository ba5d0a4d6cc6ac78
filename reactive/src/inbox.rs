//! A subscriber's ordered, bounded queue of writes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::task::Waker;

use crate::root::{Payload, Shared, Write};
use crate::{Source, lock};

/// How many unread changes a subscriber holds. Later ones are folded into one per state, whose source is
/// [`Source::Overflow`].
pub const QUEUE_LIMIT: usize = 1 << 20;

#[derive(Default)]
struct Queue {
    writes: VecDeque<Write>,
    /// For each tag, the index of the write that later ones are folded into.
    folded: BTreeMap<u64, usize>,
    missed: u64,
    waker: Option<Waker>,
}

impl Queue {
    #[cold]
    fn fold(&mut self, write: Write) {
        let Some(&index) = self.folded.get(&write.tag) else {
            self.folded.insert(write.tag, self.writes.len());
            return self.writes.push_back(write);
        };
        let folded = &mut self.writes[index];
        (folded.notify, folded.stamp) = (Some(Source::Overflow), write.stamp);
        if let (Payload::Values { new: latest, .. }, Payload::Values { new, .. }) =
            (&mut folded.payload, write.payload)
        {
            *latest = new;
        }
        self.missed += 1;
    }
}

pub(crate) struct Inbox {
    queue: Mutex<Queue>,
    has_writes: AtomicBool,
    limit: usize,
}

impl Inbox {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { queue: Mutex::default(), has_writes: AtomicBool::new(false), limit })
    }

    /// Queues a write of two values, as `edit` if there is one and room for it. Returns the waker for the caller
    /// to wake once it holds no lock.
    #[inline]
    pub fn post(&self, mut write: Write, edit: Option<&Shared>) -> Option<Waker> {
        let queue = &mut *lock(&self.queue);
        if queue.writes.len() < self.limit {
            edit.inspect(|edit| write.payload = Payload::Edit(Shared::clone(edit)));
            queue.writes.push_back(write);
        } else {
            queue.fold(write);
        }
        self.has_writes.store(true, Ordering::Release);
        queue.waker.take()
    }

    #[inline]
    pub fn has_writes(&self) -> bool {
        self.has_writes.load(Ordering::Acquire)
    }

    /// Swaps the queued writes into the empty `batch`, and returns how many were folded away.
    /// The next write wakes `waker`.
    #[inline]
    pub fn take(&self, batch: &mut VecDeque<Write>, waker: Option<&Waker>) -> u64 {
        let mut waker = waker.cloned();
        let queue = &mut *lock(&self.queue);
        std::mem::swap(&mut queue.writes, batch);
        if !queue.folded.is_empty() {
            queue.folded.clear();
        }
        self.has_writes.store(false, Ordering::Release);
        if waker.is_some() {
            std::mem::swap(&mut queue.waker, &mut waker);
        }
        std::mem::take(&mut queue.missed)
    }

    pub fn set_waker(&self, waker: Waker) {
        let replaced = lock(&self.queue).waker.replace(waker);
        drop(replaced);
    }

    pub fn take_waker(&self) -> Option<Waker> {
        lock(&self.queue).waker.take()
    }
}

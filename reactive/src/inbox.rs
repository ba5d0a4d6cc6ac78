//! A subscriber's ordered, bounded queue of writes.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::task::Waker;

use crate::root::{Afterwards, Payload, Write};
use crate::{Source, lock};

/// How many unread changes a subscriber holds. Later ones are folded into one per state, whose source is
/// [`Source::Overflow`].
pub const QUEUE_LIMIT: usize = 1 << 20;

/// Boxed so that handing it over swaps one word. Swapping a `Vec` whose length was just written stalls the processor.
pub(crate) type Batch = Box<Vec<Write>>;

#[derive(Default)]
struct Queue {
    writes: Batch,
    /// For each tag, the index of the write that later ones are folded into.
    folded: BTreeMap<u64, usize>,
    missed: u64,
    waker: Option<Waker>,
}

impl Queue {
    /// Returns the values that are no longer needed.
    #[cold]
    fn fold(&mut self, mut write: Write) -> Option<Payload> {
        let Some(&index) = self.folded.get(&write.tag) else {
            self.folded.insert(write.tag, self.writes.len());
            self.writes.push(write);
            return None;
        };
        let folded = &mut self.writes[index];
        (folded.notify, folded.stamp) = (Some(Source::Overflow), write.stamp);
        if let (Payload::Values { new: latest, .. }, Payload::Values { new, .. }) =
            (&mut folded.payload, &mut write.payload)
        {
            std::mem::swap(latest, new);
        }
        self.missed += 1;
        Some(write.payload)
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

    /// Queues what `write` makes, which is told whether there is room or it will be folded.
    #[inline(always)]
    pub fn post(&self, write: impl FnOnce(bool) -> Write, afterwards: &mut Afterwards) {
        let queue = &mut *lock(&self.queue);
        if queue.writes.len() < self.limit {
            // With the room known to be there, the write is built in its place and not copied into it.
            while queue.writes.len() == queue.writes.capacity() {
                queue.writes.reserve(1);
            }
            queue.writes.push(write(true));
        } else {
            afterwards.displace(queue.fold(write(false)));
        }
        self.has_writes.store(true, Ordering::Release);
        afterwards.wake(queue.waker.take());
    }

    #[inline]
    pub fn has_writes(&self) -> bool {
        self.has_writes.load(Ordering::Acquire)
    }

    /// Swaps the queued writes into the empty `batch`, and returns how many were folded away.
    /// The next write wakes `waker`.
    #[inline]
    pub fn take(&self, batch: &mut Batch, waker: Option<&Waker>) -> u64 {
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

//! A reader's ordered, bounded queue of changes.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::task::Waker;

use smallvec::SmallVec;

use crate::intake::Backlog;
use crate::root::{Afterwards, Values};
use crate::{Cause, Change, Source, lock};

/// How many unread changes a subscriber holds. Later ones are folded into one per state, whose source is
/// [`Source::Overflow`].
pub const QUEUE_LIMIT: usize = 1 << 20;

/// What a subscriber will hear: a `Change<T>`, a `Change<Shared>` between two versions of a root (for a list,
/// a reset), [`Edits`] or a [`Panic`].
pub(crate) trait Payload: Any + Send {
    /// Takes in a later payload of the same subscriber. The queue is locked, so it must drop nothing.
    fn fold(&mut self, _later: &mut dyn Any) {}
}

impl<T: Send + 'static> Payload for Change<T> {
    fn fold(&mut self, later: &mut dyn Any) {
        if let Some(later) = later.downcast_mut::<Self>() {
            std::mem::swap(&mut self.new, &mut later.new);
            self.source = Source::Overflow;
        }
    }
}

/// The edits that one transaction made to a list.
pub(crate) struct Edits(pub Values);

impl Payload for Edits {}

/// The message of a panic in the code that computes a value.
pub(crate) struct Panic(pub String);

impl Payload for Panic {}

/// It stays in one box from the writer to the reader, which is much quicker than moving it.
pub(crate) struct Entry<P: ?Sized = dyn Payload> {
    /// Tells apart the subscribers that share an inbox.
    pub tag: u64,
    pub stamp: u64,
    pub cause: Cause,
    /// Whether it is heard after the other changes of its write.
    pub comes_last: bool,
    /// With this many entries in the inbox, it is folded.
    pub limit: usize,
    /// Until it is sent: what to fold in place of list edits, which cannot be folded.
    pub as_reset: Option<Box<Entry>>,
    /// Until it is sent: where to.
    inbox: Option<Arc<Inbox>>,
    pub payload: P,
}

impl Entry {
    #[inline]
    pub fn get<P: Payload>(&self) -> Option<&P> {
        (&self.payload as &dyn Any).downcast_ref()
    }
}

/// Where a subscriber's changes are queued.
pub(crate) struct Address {
    pub inbox: Arc<Inbox>,
    pub tag: u64,
    pub limit: usize,
}

impl Address {
    #[inline(always)]
    pub fn entry<P: Payload>(&self, payload: P) -> Box<Entry> {
        let (tag, limit, inbox, cause) = (self.tag, self.limit, Some(self.inbox.clone()), Cause::current());
        let entry = Box::<Entry<P>>::new_uninit();
        Box::write(
            entry,
            Entry { tag, stamp: 0, cause, comes_last: false, limit, as_reset: None, inbox, payload },
        ) as Box<Entry<P>>
    }
}

/// The entries that are queued if a write commits.
#[derive(Default)]
pub(crate) struct Outbox(SmallVec<[Option<Box<Entry>>; 2]>);

impl Outbox {
    #[inline(always)]
    pub fn push(&mut self, entry: Box<Entry>) {
        self.0.push(Some(entry));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Puts in order the entries of one step, which begin at `first`.
    #[inline]
    pub fn order_from(&mut self, first: usize) {
        if self.0.len() > first + 1 {
            self.0[first..].sort_by_key(|entry| entry.as_ref().map(|entry| entry.comes_last));
        }
    }

    #[inline(always)]
    pub fn send(&mut self, stamp: u64, afterwards: &mut Afterwards) {
        for mut entry in self.0.iter_mut().filter_map(Option::take) {
            let Some(inbox) = entry.inbox.take() else { continue };
            let queue = &mut *lock(&inbox.queue);
            if let Some(waker) = queue.waker.as_ref().filter(|_| queue.entries.is_empty()) {
                afterwards.wakers.push(waker.clone());
            }
            inbox.backlog.add(entry.cause);
            if queue.entries.len() < entry.limit {
                if let Some(reset) = entry.as_reset.take() {
                    afterwards.unneeded.push(reset);
                }
                entry.stamp = stamp;
                queue.entries.push(entry);
            } else {
                queue.fold(entry, stamp, afterwards);
            }
        }
    }
}

/// Boxed so that handing it over swaps one word. Swapping a `Vec` whose length was just written stalls the processor.
pub(crate) type Batch = Box<Vec<Box<Entry>>>;

#[derive(Default)]
struct Queue {
    entries: Batch,
    /// For each tag, the index of the entry that later ones are folded into.
    folded: BTreeMap<u64, usize>,
    missed: u64,
    waker: Option<Waker>,
}

impl Queue {
    #[cold]
    fn fold(&mut self, mut entry: Box<Entry>, stamp: u64, afterwards: &mut Afterwards) {
        if let Some(reset) = entry.as_reset.take() {
            afterwards.unneeded.push(std::mem::replace(&mut entry, reset));
        }
        (entry.stamp, entry.inbox) = (stamp, None);
        if entry.get::<Panic>().is_some() {
            self.missed += 1;
            return;
        }
        let Some(&index) = self.folded.get(&entry.tag) else {
            self.folded.insert(entry.tag, self.entries.len());
            return self.entries.push(entry);
        };
        // Edits that were queued after an earlier reset are part of the new one. An inbox that is shared
        // stays full once it folds, so it has none.
        if self.entries.get(index + 1).is_some_and(|next| next.tag == entry.tag) {
            self.missed += (self.entries.len() - index - 1) as u64;
            afterwards.unneeded.extend(self.entries.drain(index + 1..));
        }
        self.entries[index].payload.fold(&mut entry.payload);
        self.entries[index].stamp = stamp;
        self.missed += 1;
        afterwards.unneeded.push(entry);
    }
}

pub(crate) struct Inbox {
    queue: Mutex<Queue>,
    pub backlog: Backlog,
}

impl Inbox {
    pub fn new() -> Arc<Self> {
        Arc::new(Self { queue: Mutex::default(), backlog: Backlog::new() })
    }

    /// Swaps the queued entries into the empty `batch`, and returns how many were folded away.
    #[inline]
    pub fn take(&self, batch: &mut Batch) -> u64 {
        let queue = &mut *lock(&self.queue);
        std::mem::swap(&mut queue.entries, batch);
        if !queue.folded.is_empty() {
            queue.folded.clear();
        }
        self.backlog.reset(false);
        std::mem::take(&mut queue.missed)
    }

    /// Has `waker` woken whenever the inbox stops being empty.
    pub fn set_waker(&self, waker: Waker) {
        let replaced = lock(&self.queue).waker.replace(waker);
        drop(replaced);
    }
}

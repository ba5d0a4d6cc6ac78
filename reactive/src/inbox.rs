//! A reader's ordered, bounded queue of changes.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::task::Waker;

use crate::intake::Backlog;
use crate::root::{Afterwards, Values};
use crate::{Cause, Change, Source, lock};

/// How many unread changes a subscriber holds. Later ones are folded into one per state, whose source is
/// [`Source::Overflow`].
pub const QUEUE_LIMIT: usize = 1 << 20;

/// What a subscriber will hear: a `Change<T>`, a `Change<Shared>` between two versions of a root (for a list,
/// a reset), [`Edits`] or a [`Panic`].
pub(crate) trait Payload: Any + Send + Sync {
    /// Takes in a later payload of the same subscriber. The queue is locked, so it must drop nothing.
    fn fold(&mut self, _later: &mut dyn Any) {}
}

impl<T: Send + Sync + 'static> Payload for Change<T> {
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
        let (tag, limit, cause) = (self.tag, self.limit, Cause::current());
        let place = Box::new_uninit();
        let entry: Box<Entry<P>> = Box::write(
            place,
            Entry { tag, stamp: 0, cause, comes_last: false, limit, as_reset: None, payload },
        );
        entry
    }
}

/// The entries that are queued if a write commits, each with a pointer to its inbox.
pub(crate) struct Outbox<I> {
    /// Most writes make one entry, which then needs no allocation.
    first: Option<(I, Box<Entry>)>,
    rest: Vec<(I, Box<Entry>)>,
    /// Entries that wait for the others of their step.
    held: Vec<(I, Box<Entry>)>,
}

impl<I: AsRef<Inbox>> Outbox<I> {
    #[inline]
    pub fn new() -> Self {
        Self { first: None, rest: Vec::new(), held: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, inbox: I, entry: Box<Entry>) {
        if entry.comes_last {
            self.held.push((inbox, entry));
        } else if self.first.is_none() && self.rest.is_empty() {
            self.first = Some((inbox, entry));
        } else {
            self.rest.push((inbox, entry));
        }
    }

    #[inline(always)]
    pub fn end_step(&mut self) {
        if !self.held.is_empty() {
            self.rest.append(&mut self.held);
        }
    }

    #[inline(always)]
    pub fn send(&mut self, stamp: u64, afterwards: &mut Afterwards) {
        if let Some((inbox, entry)) = self.first.take() {
            inbox.as_ref().post(entry, stamp, afterwards);
        }
        if !self.rest.is_empty() {
            for (inbox, entry) in self.rest.drain(..) {
                inbox.as_ref().post(entry, stamp, afterwards);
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
        entry.stamp = stamp;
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

    #[inline(always)]
    fn post(&self, mut entry: Box<Entry>, stamp: u64, afterwards: &mut Afterwards) {
        let queue = &mut *lock(&self.queue);
        if let Some(waker) = queue.waker.as_ref().filter(|_| queue.entries.is_empty()) {
            afterwards.wakers.push(waker.clone());
        }
        self.backlog.add(entry.cause);
        if queue.entries.len() >= entry.limit {
            return queue.fold(entry, stamp, afterwards);
        }
        if let Some(reset) = entry.as_reset.take() {
            afterwards.unneeded.push(reset);
        }
        entry.stamp = stamp;
        queue.entries.push(entry);
    }

    /// Swaps the queued entries into the empty `batch`, and returns how many were folded away.
    #[inline(always)]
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

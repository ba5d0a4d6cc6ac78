//! A reader's ordered, bounded queue of changes.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Waker;

use parking_lot::Mutex;

use crate::Cause;
use crate::intake::Backlog;
use crate::root::Afterwards;

/// How many unread changes a subscriber holds. Later ones are folded into one per state, whose source is
/// [`Source::Overflow`](crate::Source::Overflow).
pub const QUEUE_LIMIT: usize = 1 << 20;

/// After a burst, the room for more entries than this is given back.
pub(crate) const KEPT_ENTRIES: usize = 256;

/// What a subscriber will hear of one write. The methods run under locks, so they must run no code of the user's.
pub(crate) trait Payload: Any + Send + Sync {
    /// Whether it is heard after the other changes of its write.
    fn comes_last(&self) -> bool {
        false
    }

    /// Asked once, if it finds its address's limit of entries `queued`: whether it is to be folded.
    fn overflows(&mut self, _queued: usize) -> bool {
        true
    }

    /// Takes in a later payload of the same subscriber.
    fn fold(&mut self, later: &mut dyn Any);
}

/// The message of a panic in the code that computes a value.
pub(crate) struct Panic(pub String);

impl Payload for Panic {
    fn fold(&mut self, _: &mut dyn Any) {}
}

/// What readers hear: a `Change` or a `ListChange`.
pub(crate) trait Event: Sized + 'static {
    type Payload: Payload;

    fn unpack(payload: Self::Payload, hear: impl FnMut(Self));

    #[inline]
    fn open(payload: Box<dyn Payload>, hear: impl FnMut(Self)) -> Result<(), Panic> {
        match (payload as Box<dyn Any>).downcast() {
            Ok(payload) => Self::unpack(*payload, hear),
            Err(other) => {
                return Err(*other.downcast().expect("a subscriber sends its own events, or a panic"));
            }
        }
        Ok(())
    }
}

pub(crate) struct Entry {
    /// Tells apart the subscribers that share an inbox.
    pub tag: u64,
    pub stamp: u64,
    pub cause: Cause,
    pub payload: Box<dyn Payload>,
}

/// Where a subscriber's changes are queued.
pub(crate) struct Address {
    pub inbox: Arc<Inbox>,
    pub tag: u64,
    pub limit: usize,
}

impl Address {
    #[inline]
    pub fn post(&self, mut payload: Box<dyn Payload>, stamp: u64, afterwards: &mut Afterwards) {
        let (cause, queue) = (Cause::current(), &mut *self.inbox.queue.lock());
        if let Some(waker) = queue.waker.as_ref().filter(|_| queue.entries.is_empty()) {
            afterwards.wake(waker.clone());
        }
        self.inbox.backlog.add(cause);
        if queue.entries.len() >= self.limit && payload.overflows(queue.entries.len()) {
            queue.fold(Entry { tag: self.tag, stamp, cause, payload }, afterwards);
        } else {
            queue.entries.push(Entry { tag: self.tag, stamp, cause, payload });
        }
    }
}

#[derive(Default)]
struct Queue {
    entries: Vec<Entry>,
    /// For each tag, the index of the entry that later ones are folded into.
    folded: BTreeMap<u64, usize>,
    missed: u64,
    waker: Option<Waker>,
}

impl Queue {
    #[cold]
    fn fold(&mut self, mut entry: Entry, afterwards: &mut Afterwards) {
        if (&*entry.payload as &dyn Any).is::<Panic>() {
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
            self.entries.drain(index + 1..).for_each(|edits| afterwards.discard(edits.payload));
        }
        self.entries[index].payload.fold(&mut *entry.payload);
        self.entries[index].stamp = entry.stamp;
        self.entries[index].cause = self.entries[index].cause.by(None);
        self.missed += 1;
        afterwards.discard(entry.payload);
    }
}

#[derive(Default)]
pub(crate) struct Inbox {
    queue: Mutex<Queue>,
    pub backlog: Backlog,
}

impl Inbox {
    /// Swaps the queued entries into the empty `batch`, and returns how many were folded away.
    #[inline]
    pub fn take(&self, batch: &mut Vec<Entry>) -> u64 {
        let queue = &mut *self.queue.lock();
        std::mem::swap(&mut queue.entries, batch);
        if !queue.folded.is_empty() {
            queue.folded.clear();
        }
        self.backlog.reset(false);
        std::mem::take(&mut queue.missed)
    }

    /// Has `waker` woken whenever the inbox stops being empty.
    pub fn set_waker(&self, waker: Waker) {
        let replaced = self.queue.lock().waker.replace(waker);
        drop(replaced);
    }
}

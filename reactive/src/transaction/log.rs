//! What the open transaction of this thread has read and written.
//!
//! No code of the user's, not even a destructor, may run while the log is borrowed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use super::Writer;
use crate::root::{Root, Shared, Values};
use crate::subscriber::{Notify, Subscribers};

thread_local! {
    static PHASE: Cell<Phase> = const { Cell::new(Phase::Closed) };
    // It is empty between transactions. With no destructor, other thread-locals can use states in theirs.
    static LOG: RefCell<ManuallyDrop<Log>> = const { RefCell::new(ManuallyDrop::new(Log::EMPTY)) };
}

/// What a write that needs no log can ask without borrowing it.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Closed,
    Open,
    /// Open, with something in the log.
    Logged,
}

/// A root that the transaction uses.
pub(super) struct Read {
    pub root: Arc<Root>,
    /// The committed version that it found.
    pub base: Shared,
    /// The index of its last write to this root.
    pub latest: Option<usize>,
    /// Who has been told of its writes.
    pub told: Option<Subscribers>,
}

impl Read {
    /// Whether no other thread has written the root since.
    pub fn is_current(&self) -> bool {
        Arc::ptr_eq(&self.root.lock().value, &self.base)
    }
}

pub(super) struct Write {
    /// Also keeps the root's streams from ending before the commit.
    pub writer: Arc<dyn Writer>,
    pub version: Shared,
    edits: Option<Shared>,
    pub notify: Notify,
    /// The index of the root among the reads.
    pub read: usize,
    /// The index of the write to the same root before this one.
    pub previous: Option<usize>,
}

pub(super) struct Log {
    pub reads: Vec<Read>,
    /// The reads past the first few, by their root's address.
    index: BTreeMap<usize, usize>,
    pub writes: Vec<Write>,
}

impl Log {
    const EMPTY: Self = Self { reads: Vec::new(), index: BTreeMap::new(), writes: Vec::new() };
    const UNINDEXED: usize = 8;

    pub fn find(&self, root: &Root) -> Option<usize> {
        let mut first_few = self.reads.iter().take(Self::UNINDEXED);
        first_few
            .position(|read| std::ptr::eq(&*read.root, root))
            .or_else(|| self.index.get(&root.address()).copied())
    }

    /// The index of `root` among the reads. If it is new, `committed` becomes its base.
    pub fn include(&mut self, root: &Arc<Root>, committed: &Shared) -> usize {
        self.find(root).unwrap_or_else(|| {
            PHASE.set(Phase::Logged);
            let index = self.reads.len();
            if index >= Self::UNINDEXED {
                self.index.insert(root.address(), index);
            }
            self.reads.push(Read { root: root.clone(), base: committed.clone(), latest: None, told: None });
            index
        })
    }

    /// Includes `root`, and returns whether `base` is the committed version that the transaction found.
    pub fn begins_at(&mut self, root: &Arc<Root>, base: &Shared) -> bool {
        let read = self.include(root, base);
        Arc::ptr_eq(&self.reads[read].base, base)
    }

    /// The writes to one root, with their indices, from the last to the first.
    pub fn writes_to(&self, read: usize) -> impl Iterator<Item = (usize, &Write)> {
        std::iter::successors(self.reads[read].latest, |index| self.writes[*index].previous)
            .map(|index| (index, &self.writes[index]))
    }

    pub fn latest(&self, read: usize) -> &Shared {
        self.value_at(read, usize::MAX)
    }

    /// A root's value after the first `count` writes.
    pub fn value_at(&self, read: usize, count: usize) -> &Shared {
        let write = self.writes_to(read).find(|(index, _)| *index < count);
        write.map_or(&self.reads[read].base, |(_, write)| &write.version)
    }

    /// The list edits that the writes from `first` up to `end` made to one root, in order.
    pub fn edits(&self, read: usize, first: usize, end: usize) -> Values {
        let writes = self.writes_to(read).skip_while(|(index, _)| *index >= end);
        let writes = writes.take_while(|(index, _)| *index >= first);
        let mut edits: Values = writes.filter_map(|(_, write)| write.edits.clone()).collect();
        edits.reverse();
        edits
    }

    pub fn push(
        &mut self,
        read: usize,
        writer: Arc<dyn Writer>,
        version: Shared,
        edits: Option<Shared>,
        notify: Notify,
    ) {
        let previous = self.reads[read].latest.replace(self.writes.len());
        self.writes.push(Write { writer, version, edits, notify, read, previous });
    }
}

#[inline]
pub(super) fn with<R>(work: impl FnOnce(&mut Log) -> R) -> R {
    LOG.with(|log| work(&mut log.borrow_mut()))
}

#[inline(never)]
fn take() -> Log {
    with(|log| std::mem::replace(log, Log::EMPTY))
}

#[inline]
pub(crate) fn is_open() -> bool {
    PHASE.get() != Phase::Closed
}

#[inline]
pub(super) fn is_empty() -> bool {
    PHASE.get() != Phase::Logged
}

/// The values of `roots` as the open transaction sees them. It commits only if they are still current then.
pub(crate) fn read(roots: &[Arc<Root>]) -> Values {
    if let [only] = roots {
        return Values::from_buf([read_one(only)]);
    }
    if with(|log| roots.iter().any(|root| log.find(root).is_none())) {
        let (committed, ()) = Root::snapshot(roots, |_| ());
        with(|log| roots.iter().zip(&committed).for_each(|(root, value)| _ = log.include(root, value)));
    }
    roots.iter().map(read_one).collect()
}

pub(crate) fn read_one(root: &Arc<Root>) -> Shared {
    with(|log| Some(log.latest(log.find(root)?).clone())).unwrap_or_else(|| {
        root.refresh();
        let committed = root.value();
        with(|log| log.include(root, &committed));
        committed
    })
}

/// An open transaction. Dropping it discards its writes.
pub(super) struct Open(());

impl Open {
    #[inline]
    pub fn new() -> Self {
        PHASE.replace(Phase::Open);
        Self(())
    }

    pub fn close(self) -> Log {
        take()
    }
}

impl Drop for Open {
    #[inline]
    fn drop(&mut self) {
        if PHASE.replace(Phase::Closed) == Phase::Logged {
            drop(take());
        }
    }
}

/// A point in the open transaction. Dropping it discards the writes made since.
pub(crate) struct Savepoint(usize);

impl Savepoint {
    pub fn new() -> Self {
        Self(with(|log| log.writes.len()))
    }

    pub(super) fn at(writes: usize) -> Self {
        Self(writes)
    }

    pub(super) fn position(&self) -> usize {
        self.0
    }

    /// The edits made to a list since.
    pub fn edits(&self, root: &Root) -> Values {
        with(|log| log.find(root).map(|read| log.edits(read, self.0, usize::MAX)).unwrap_or_default())
    }

    pub fn keep_writes(self) {
        std::mem::forget(self);
    }
}

impl Drop for Savepoint {
    fn drop(&mut self) {
        let discarded = with(|log| {
            let discarded = log.writes.split_off(self.0);
            for write in discarded.iter().rev() {
                log.reads[write.read].latest = write.previous;
            }
            discarded
        });
        drop(discarded);
    }
}

/// Runs `work` as if no transaction were open.
pub(crate) fn suspended<R>(work: impl FnOnce() -> R) -> R {
    struct Resume(Phase, Log);
    impl Drop for Resume {
        fn drop(&mut self) {
            PHASE.set(self.0);
            with(|log| std::mem::swap(log, &mut self.1));
        }
    }
    let _resume = Resume(PHASE.replace(Phase::Closed), take());
    work()
}

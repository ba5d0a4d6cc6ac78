//! States and lists that stand for a futures-signals `Mutable` or `MutableVec`, their original.
//!
//! The original wakes us under its own lock, where no code of the user's may run. So a write to it only marks
//! the mirror stale and wakes its readers, and the next read pulls the change in. A write to the mirror is
//! pushed in its commit, under the original's lock, and fails like any other if the mirror is stale. Nothing
//! that was pulled is pushed, and so there is no echo.

mod list;
mod value;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};
use std::task::{Wake, Waker};

use parking_lot::Mutex;

use crate::root::{Root, Shared, Values, typed};
use crate::{Cause, State, Value, transaction};

/// The mirrors by their original's address, so that a transaction sees its own writes through any handle.
static MIRRORS: Mutex<BTreeMap<usize, Weak<Root>>> = Mutex::new(BTreeMap::new());

thread_local! {
    /// The address of the root that this thread is pulling into.
    static PULLING: Cell<Option<usize>> = const { Cell::new(None) };
}

trait Original: Send + Sync {
    /// Tells it from every other original at this moment. It takes the original's lock.
    fn address(&self) -> usize;

    /// Called under the original's lock when it is written. Returns whether the mirror is stale now.
    fn on_write(&self, waker: &Waker) -> bool;

    /// A number that grows with the writes that the mirror must pull.
    fn revision(&self) -> u64;

    /// Writes `root`, which is at revision `pulled`, in the open transaction, and returns its new revision.
    fn pull(&self, root: &Arc<Root>, pulled: u64, waker: &Waker) -> u64;

    /// Locks the original, and stores the write in it if `commit` succeeds.
    fn push(&self, push: &Push<'_>, commit: &mut dyn FnMut() -> bool) -> bool;
}

pub(crate) struct Mirror {
    original: Box<dyn Original>,
    address: usize,
    /// The revision that the root is at. As a state, it changes in the same transaction.
    pulled: State<u64>,
    /// What led to the original's last write.
    cause: Mutex<Cause>,
    waker: Waker,
}

impl Mirror {
    /// The root that mirrors the original at `address`, made with `create` if there is none.
    fn root_of<T: Value>(address: usize, create: impl FnOnce() -> (T, Box<dyn Original>)) -> Arc<Root> {
        let known = MIRRORS.lock().get(&address).and_then(Weak::upgrade);
        if let Some(root) = known.filter(|root| Self::of(root).original.address() == address) {
            return root;
        }
        let (value, original) = create();
        let root = Arc::new_cyclic(|root| {
            let (cause, waker) = (Mutex::new(Cause::current()), Arc::new(OnWrite(root.clone())).into());
            Root::new(value, Some(Box::new(Self { original, address, pulled: State::new(0), cause, waker })))
        });
        MIRRORS.lock().insert(address, Arc::downgrade(&root));
        root
    }

    fn of(root: &Root) -> &Self {
        root.mirror.as_ref().expect("the root is a mirror")
    }

    fn is_stale(&self) -> bool {
        *typed::<u64>(&self.pulled.roots()[0].value()) != self.original.revision()
    }

    pub fn pull(&self, root: &Arc<Root>) {
        struct Done;
        impl Drop for Done {
            fn drop(&mut self) {
                PULLING.set(None);
            }
        }
        // A pull can read other mirrors, for a value derived from both. Those are pulled in their own turn.
        if PULLING.get().is_some() || !self.is_stale() {
            return;
        }
        PULLING.set(Some(root.address()));
        let (_done, cause) = (Done, *self.cause.lock());
        let pull = || {
            // Read before the original, so that a push in between makes this run again.
            drop(transaction::read_one(root));
            self.pulled.set(self.original.pull(root, self.pulled.get(), &self.waker));
        };
        cause.resume(|| transaction::suspended(|| transaction(pull)));
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        let mut mirrors = MIRRORS.lock();
        if mirrors.get(&self.address).is_some_and(|root| root.strong_count() == 0) {
            mirrors.remove(&self.address);
        }
    }
}

struct OnWrite(Weak<Root>);

impl Wake for OnWrite {
    fn wake(self: Arc<Self>) {
        let Some(root) = self.0.upgrade() else { return };
        let mirror = Mirror::of(&root);
        *mirror.cause.lock() = Cause::current();
        if mirror.original.on_write(&mirror.waker) {
            root.wake_watchers();
        }
    }
}

/// A transaction's write to a mirror.
pub(crate) struct Push<'a> {
    pub root: &'a Root,
    pub base: &'a Shared,
    pub value: &'a Shared,
    pub edits: Values,
}

/// Whether a write to `root` must also go to an original.
pub(crate) fn needs_push(root: &Root) -> bool {
    root.mirror.is_some() && PULLING.get() != Some(root.address())
}

/// Why these pushes can never succeed, if that is so.
pub(crate) fn obstacle(pushes: &[Push<'_>]) -> Option<&'static str> {
    let mut addresses = BTreeSet::new();
    if pushes.len() > 1
        && !pushes.iter().all(|push| addresses.insert(Mirror::of(push.root).original.address()))
    {
        return Some("it writes one `MutableVec` or `Mutable` through two mirrors; make one and clone it");
    }
    (PULLING.get().is_some() && pushes.iter().any(|push| Mirror::of(push.root).is_stale()))
        .then_some("a value derived from one `Mutable` writes another")
}

/// Runs `commit` with every original locked and up to date, and stores the writes in them if it succeeds.
pub(crate) fn push_all(pushes: &[Push<'_>], commit: &mut dyn FnMut() -> bool) -> bool {
    let Some((push, rest)) = pushes.split_first() else { return commit() };
    let mirror = Mirror::of(push.root);
    mirror.original.push(push, &mut || !mirror.is_stale() && push_all(rest, commit))
}

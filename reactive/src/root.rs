//! The one cell under a state and all its lenses and derived values.
//!
//! Its value is an immutable version. The lock is held only to swap versions and to queue what was worked
//! out beforehand, so no code of the user's runs under it.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::task::Waker;

use slotmap::{DefaultKey, DenseSlotMap};
use smallvec::SmallVec;

use crate::cause::Thread;
use crate::inbox::{Entry, Inbox, Outbox};
use crate::mirror::Mirror;
use crate::subscriber::{Subscriber, Subscribers};
use crate::{Cause, Epoch, State, lock};

/// One version of a root's value, or one edit of a list.
pub(crate) type Shared = Arc<dyn Any + Send + Sync>;
pub(crate) type Values = SmallVec<[Shared; 1]>;
/// In address order and without repeats, so that two threads that lock several cannot deadlock.
pub(crate) type Roots = SmallVec<[Arc<Root>; 1]>;

#[inline]
pub(crate) fn typed<T: Any>(value: &Shared) -> &T {
    value.downcast_ref().expect("a root keeps the type it was created with")
}

/// Stamps writes across all roots, so that a listener can skip those made before it came. Listeners advance
/// it, since they are rarer than writes.
static CLOCK: AtomicU64 = AtomicU64::new(1);

/// An instant that every later write's stamp exceeds, and no earlier one's does.
pub(crate) fn now() -> u64 {
    CLOCK.fetch_add(1, Ordering::SeqCst)
}

/// A waker that waits for the next write.
struct Watcher {
    waker: Waker,
    thread: Thread,
    was_woken: bool,
}

struct Inner {
    value: Shared,
    subscribers: Subscribers,
    watchers: DenseSlotMap<DefaultKey, Option<Watcher>>,
    open_gestures: u32,
    last_gesture: u32,
    /// The thread that other writers wait for, because they kept getting in before it.
    reserved_for: Option<Thread>,
    closed: bool,
}

impl Inner {
    /// A watcher that another thread woke stays, so that a write by its own thread still wakes it as local work.
    #[inline]
    fn wake_watchers(&mut self, afterwards: &mut Afterwards) {
        for slot in self.watchers.values_as_mut_slice() {
            if let Some(watcher) = slot.take_if(|watcher| watcher.thread == Cause::current().thread) {
                afterwards.wakers.push(watcher.waker);
            } else if let Some(watcher) = slot.as_mut().filter(|watcher| !watcher.was_woken) {
                watcher.was_woken = true;
                afterwards.wakers.push(watcher.waker.clone());
            }
        }
    }
}

/// What may run the user's code, and so waits until the locks are released.
#[derive(Default)]
pub(crate) struct Afterwards {
    pub wakers: SmallVec<[Waker; 2]>,
    pub unneeded: Vec<Box<Entry>>,
}

impl Afterwards {
    #[inline]
    pub fn wake(&mut self) {
        if !self.wakers.is_empty() {
            self.wakers.drain(..).for_each(Waker::wake);
        }
    }
}

/// One root's share in a commit.
pub(crate) struct Part<'a> {
    pub root: &'a Root,
    /// The version that the writer saw.
    pub base: &'a Shared,
    /// The version to store, which the commit exchanges for the old one, and who was told of it.
    pub write: Option<(&'a mut Shared, &'a Subscribers)>,
}

pub(crate) struct Root {
    inner: Mutex<Inner>,
    /// The `Mutable` or `MutableVec` that the value stands for.
    pub mirror: Option<Box<Mirror>>,
    pub made: Epoch,
    /// How many commits have written it. It is stored under the lock, and read without.
    pub writes: AtomicU64,
    /// The count of [`State::restores`], once that is used.
    pub restores: OnceLock<State<u32>>,
}

impl Root {
    pub fn new(value: Shared, mirror: Option<Box<Mirror>>) -> Self {
        let (subscribers, watchers, open_gestures, last_gesture, reserved_for, closed) = Default::default();
        let inner = Inner { value, subscribers, watchers, open_gestures, last_gesture, reserved_for, closed };
        Self {
            inner: Mutex::new(inner),
            mirror,
            made: Epoch::now(),
            restores: OnceLock::new(),
            writes: AtomicU64::new(0),
        }
    }

    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Takes in what was written to the `Mutable` or `MutableVec` behind it, if there is one.
    #[inline]
    pub fn refresh(self: &Arc<Self>) {
        if let Some(mirror) = &self.mirror {
            mirror.pull(self);
        }
    }

    pub fn value(&self) -> Shared {
        lock(&self.inner).value.clone()
    }

    pub fn subscribers(&self) -> Subscribers {
        lock(&self.inner).subscribers.clone()
    }

    #[inline]
    pub fn value_and_subscribers(&self) -> (Shared, Subscribers) {
        let inner = lock(&self.inner);
        (inner.value.clone(), inner.subscribers.clone())
    }

    /// The committed values of `roots` at one instant, and what `also` returns at that instant.
    pub fn snapshot<R>(roots: &[Arc<Self>], also: impl FnOnce() -> R) -> (Values, R) {
        let guards = Self::lock_all(roots);
        (guards.iter().map(|inner| inner.value.clone()).collect(), also())
    }

    fn lock_all(roots: &[Arc<Self>]) -> SmallVec<[MutexGuard<'_, Inner>; 4]> {
        roots.iter().for_each(Self::refresh);
        roots.iter().map(|root| lock(&root.inner)).collect()
    }

    /// Stores every part and queues `outbox` at one instant, unless another thread got in first. `parts` is in
    /// address order.
    #[inline(always)]
    pub fn commit(
        parts: &mut [Part<'_>],
        outbox: &mut Outbox<impl AsRef<Inbox>>,
        afterwards: &mut Afterwards,
    ) -> bool {
        if let [Part { root, .. }] = *parts {
            return Self::commit_locked(parts, &mut [lock(&root.inner)], outbox, afterwards);
        }
        let mut guards = Vec::from_iter(parts.iter().map(|part| part.root).map(|root| lock(&root.inner)));
        Self::commit_locked(parts, &mut guards, outbox, afterwards)
    }

    #[inline(always)]
    fn commit_locked(
        parts: &mut [Part<'_>],
        guards: &mut [MutexGuard<'_, Inner>],
        outbox: &mut Outbox<impl AsRef<Inbox>>,
        afterwards: &mut Afterwards,
    ) -> bool {
        for (part, inner) in parts.iter().zip(&*guards) {
            let is_blocked = part.write.as_ref().is_some_and(|(_, told)| {
                inner.subscribers.has_grown_since(told)
                    || inner.reserved_for.is_some_and(|thread| thread != Thread::current())
            });
            if is_blocked || !Arc::ptr_eq(part.base, &inner.value) {
                return false;
            }
        }
        for (part, inner) in parts.iter_mut().zip(guards) {
            if let Some((value, _)) = &mut part.write {
                std::mem::swap(&mut inner.value, value);
                part.root.writes.store(part.root.writes.load(Ordering::Relaxed) + 1, Ordering::Release);
                inner.wake_watchers(afterwards);
            }
        }
        outbox.send(CLOCK.load(Ordering::SeqCst), afterwards);
        true
    }

    /// Wakes the watchers, as a write would.
    pub fn wake_watchers(&self) {
        let mut afterwards = Afterwards::default();
        lock(&self.inner).wake_watchers(&mut afterwards);
        afterwards.wake();
    }

    /// Whether nothing can write it any more.
    pub fn is_closed(&self) -> bool {
        lock(&self.inner).closed
    }

    pub fn with_reservation<R>(&self, edit: impl FnOnce(&mut Option<Thread>) -> R) -> R {
        edit(&mut lock(&self.inner).reserved_for)
    }

    /// The open gesture's number. Gestures that overlap share one.
    pub fn gesture(&self) -> Option<u32> {
        let inner = lock(&self.inner);
        (inner.open_gestures > 0).then_some(inner.last_gesture)
    }

    pub fn open_gesture(&self) {
        let mut inner = lock(&self.inner);
        if inner.open_gestures == 0 {
            inner.last_gesture = inner.last_gesture.wrapping_add(1);
        }
        inner.open_gestures += 1;
    }

    pub fn close_gesture(&self) {
        lock(&self.inner).open_gestures -= 1;
    }
}

/// The right to write a root. When it goes, signals and streams end.
pub(crate) struct Owner(pub Arc<Root>);

impl Drop for Owner {
    fn drop(&mut self) {
        // A mirror can still be written from outside.
        if self.0.mirror.is_none() {
            lock(&self.0.inner).closed = true;
            self.0.wake_watchers();
        }
    }
}

/// Keeps a subscriber on its roots.
pub(crate) struct Attachment {
    roots: Roots,
    since: u64,
}

impl Attachment {
    /// Also returns the values that the subscriber's first change starts from.
    pub fn new(subscriber: impl Subscriber) -> (Self, Values) {
        let subscriber: Arc<dyn Subscriber> = Arc::new(subscriber);
        let mut guards = Root::lock_all(subscriber.roots());
        let since = now();
        for inner in &mut guards {
            inner.subscribers.add(since, subscriber.clone());
        }
        let values = guards.iter().map(|inner| inner.value.clone()).collect();
        (Self { roots: subscriber.roots().into(), since }, values)
    }

    pub fn roots(&self) -> &[Arc<Root>] {
        &self.roots
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        for root in &self.roots {
            let removed = lock(&root.inner).subscribers.remove(self.since);
            drop(removed);
        }
    }
}

/// A place for one waker on each of some roots.
pub(crate) struct Watch(SmallVec<[(Arc<Root>, DefaultKey); 1]>);

impl Watch {
    pub fn new(roots: &[Arc<Root>]) -> Self {
        Self(roots.iter().map(|root| (root.clone(), lock(&root.inner).watchers.insert(None))).collect())
    }

    /// Has the next write to any of the roots wake `waker`. Arm before reading, so that no write is missed.
    pub fn arm(&self, waker: &Waker) {
        for (root, key) in &self.0 {
            let watcher = Watcher { waker: waker.clone(), thread: Thread::current(), was_woken: false };
            let replaced = lock(&root.inner).watchers[*key].replace(watcher);
            drop(replaced);
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        for (root, key) in &self.0 {
            let removed = lock(&root.inner).watchers.remove(*key);
            drop(removed);
        }
    }
}

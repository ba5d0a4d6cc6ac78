//! The one cell under a state and all its lenses and derived values.
//!
//! Its value is an immutable version. The lock is held only to swap versions and to queue what was worked
//! out beforehand, so no code of the user's runs under it.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::Waker;

use parking_lot::{Mutex, MutexGuard};
use slotmap::{DefaultKey, DenseSlotMap};
use smallvec::SmallVec;

use crate::cause::Thread;
use crate::inbox::Payload;
use crate::mirror::Mirror;
use crate::subscriber::Subscribers;
use crate::{Cause, Epoch, State, Value};

/// One version of a root's value, or the edits that lead to one of a list's.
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

/// The stamp of a write whose roots are locked now.
#[inline]
pub(crate) fn stamp() -> u64 {
    CLOCK.load(Ordering::SeqCst)
}

/// A waker that waits for the next write.
struct Watcher {
    waker: Waker,
    thread: Thread,
    was_woken: bool,
}

/// What a root's lock guards.
pub(crate) struct Inner {
    pub value: Shared,
    /// The version before, whose room the next write can use.
    pub spare: Option<Shared>,
    pub subscribers: Subscribers,
    watchers: DenseSlotMap<DefaultKey, Option<Watcher>>,
    open_gestures: u32,
    last_gesture: u32,
    /// The thread that other writers wait for, because they kept getting in before it.
    pub reserved_for: Option<Thread>,
    /// Whether nothing can write it any more.
    is_closed: bool,
}

impl Inner {
    /// Whether this thread may store a write that the subscribers `told` have prepared for.
    #[inline]
    pub fn admits(&self, told: &Subscribers) -> bool {
        !self.subscribers.has_grown_since(told)
            && self.reserved_for.is_none_or(|thread| thread == Thread::current())
    }

    /// A watcher that another thread woke stays, so that a write by its own thread still wakes it as local work.
    #[inline]
    fn wake_watchers(&mut self, afterwards: &mut Afterwards) {
        for slot in self.watchers.values_as_mut_slice() {
            if let Some(watcher) = slot.take_if(|watcher| watcher.thread == Cause::current().thread) {
                afterwards.wake(watcher.waker);
            } else if let Some(watcher) = slot.as_mut().filter(|watcher| !watcher.was_woken) {
                watcher.was_woken = true;
                afterwards.wake(watcher.waker.clone());
            }
        }
    }
}

/// What may run the user's code, and so waits until the locks are released.
#[derive(Default)]
pub(crate) struct Afterwards {
    /// Most writes leave no more than one waker, which then needs no list.
    waker: Option<Waker>,
    more: Option<Box<More>>,
}

type More = (Vec<Waker>, Vec<Box<dyn Payload>>);

impl Afterwards {
    #[inline]
    pub fn wake(&mut self, waker: Waker) {
        match self.waker {
            None => self.waker = Some(waker),
            Some(_) => self.more.get_or_insert_default().0.push(waker),
        }
    }

    pub fn discard(&mut self, payload: Box<dyn Payload>) {
        self.more.get_or_insert_default().1.push(payload);
    }

    #[inline(always)]
    pub fn run(self) {
        if let Some(waker) = self.waker {
            waker.wake();
        }
        if let Some(more) = self.more {
            more.0.into_iter().for_each(Waker::wake);
        }
    }
}

pub(crate) struct Root {
    inner: Mutex<Inner>,
    /// Whether a version must be dropped once it is replaced, and so cannot stay as the spare.
    needs_drop: bool,
    /// The `Mutable` or `MutableVec` that the value stands for.
    pub mirror: Option<Box<Mirror>>,
    pub made: Epoch,
    /// How many commits have written it. It is stored under the lock, and read without.
    pub writes: AtomicU64,
    /// The count of [`State::restores`], once that is used.
    pub restores: OnceLock<State<u32>>,
}

impl Root {
    pub fn new<T: Value>(value: T, mirror: Option<Box<Mirror>>) -> Self {
        let inner = Inner {
            value: Arc::new(value),
            spare: None,
            subscribers: Subscribers::default(),
            watchers: DenseSlotMap::new(),
            open_gestures: 0,
            last_gesture: 0,
            reserved_for: None,
            is_closed: false,
        };
        Self {
            inner: Mutex::new(inner),
            needs_drop: std::mem::needs_drop::<T>(),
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

    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock()
    }

    #[inline]
    pub fn value(&self) -> Shared {
        self.lock().value.clone()
    }

    /// The committed values of `roots` at one instant, and what `also` makes of their contents at that instant.
    pub fn snapshot<R>(
        roots: &[Arc<Self>],
        also: impl FnOnce(&mut [MutexGuard<'_, Inner>]) -> R,
    ) -> (Values, R) {
        roots.iter().for_each(Self::refresh);
        let mut locked = SmallVec::<[_; 4]>::from_iter(roots.iter().map(|root| root.lock()));
        (locked.iter().map(|inner| inner.value.clone()).collect(), also(&mut locked))
    }

    /// Replaces the version in `inner`. The writer must still hold the old one, so that it is not dropped here.
    #[inline(always)]
    pub fn store(&self, inner: &mut Inner, new: Shared, afterwards: &mut Afterwards) {
        let old = std::mem::replace(&mut inner.value, new);
        // A state that nobody observes stays as small as it began.
        if !self.needs_drop && (!inner.subscribers.is_empty() || !inner.watchers.is_empty()) {
            inner.spare = Some(old);
        }
        self.writes.store(self.writes.load(Ordering::Relaxed) + 1, Ordering::Release);
        if !inner.watchers.is_empty() {
            inner.wake_watchers(afterwards);
        }
    }

    /// Wakes the watchers, as a write would.
    pub fn wake_watchers(&self) {
        let mut afterwards = Afterwards::default();
        self.lock().wake_watchers(&mut afterwards);
        afterwards.run();
    }

    /// The open gesture's number. Gestures that overlap share one.
    pub fn gesture(&self) -> Option<u32> {
        let inner = self.lock();
        (inner.open_gestures > 0).then_some(inner.last_gesture)
    }

    pub fn open_gesture(&self) {
        let mut inner = self.lock();
        if inner.open_gestures == 0 {
            inner.last_gesture = inner.last_gesture.wrapping_add(1);
        }
        inner.open_gestures += 1;
    }

    pub fn close_gesture(&self) {
        self.lock().open_gestures -= 1;
    }
}

/// The right to write a root. When it goes, signals and streams end.
pub(crate) struct Owner(pub Arc<Root>);

impl Drop for Owner {
    fn drop(&mut self) {
        // A mirror can still be written from outside.
        if self.0.mirror.is_none() {
            self.0.lock().is_closed = true;
            self.0.wake_watchers();
        }
    }
}

/// A place for one waker on each of some roots.
pub(crate) struct Watch(SmallVec<[(Arc<Root>, DefaultKey); 1]>);

impl Watch {
    pub fn new(roots: &[Arc<Root>]) -> Self {
        Self(roots.iter().map(|root| (root.clone(), root.lock().watchers.insert(None))).collect())
    }

    /// Has the next write to any of the roots wake `waker`. Arm before reading, so that no write is missed.
    pub fn arm(&self, waker: &Waker) {
        for (root, key) in &self.0 {
            let watcher = Watcher { waker: waker.clone(), thread: Thread::current(), was_woken: false };
            let replaced = root.lock().watchers[*key].replace(watcher);
            drop(replaced);
        }
    }

    /// Whether nothing can write any of the roots any more.
    pub fn has_ended(&self) -> bool {
        self.0.iter().all(|(root, _)| root.lock().is_closed)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        for (root, key) in &self.0 {
            let removed = root.lock().watchers.remove(*key);
            drop(removed);
        }
    }
}

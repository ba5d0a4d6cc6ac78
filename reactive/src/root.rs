//! The one cell under a state and all its lenses and derived values.
//!
//! The lock only swaps a pointer and queues it for subscribers. They compare and project later,
//! outside the lock, which is why nothing here can deadlock.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::task::Waker;

use slotmap::{DefaultKey, DenseSlotMap};
use smallvec::SmallVec;

use crate::inbox::Inbox;
use crate::shared::Shared;
use crate::{Cause, Epoch, Source, lock};

pub(crate) type Values = SmallVec<[Shared; 1]>;

/// Stamps writes across all roots, so that a subscriber can skip those made before it came. Subscribers advance
/// it, since they are rarer than writes.
static CLOCK: AtomicU64 = AtomicU64::new(0);

/// An instant that every later write's stamp exceeds, and no earlier one's does.
pub(crate) fn now() -> u64 {
    CLOCK.fetch_add(1, Ordering::SeqCst)
}

/// How a write is announced. `None` updates signals but sends no change.
pub(crate) type Notify = Option<Source>;

pub(crate) enum Payload {
    Values {
        old: Shared,
        new: Shared,
    },
    /// A list's edit alone: queueing both vectors would keep a copy of each touched chunk alive.
    Edit(Shared),
}

pub(crate) struct Write {
    /// Tells the subscriber which of its roots this came from.
    pub tag: u64,
    pub payload: Payload,
    pub notify: Notify,
    pub stamp: u64,
    pub cause: Cause,
    /// Writes that share a non-zero gesture are one undo step.
    pub gesture: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Wants {
    Values,
    Edits,
}

enum Observer {
    Inbox { inbox: Arc<Inbox>, tag: u64, wants: Wants },
    Signal(Option<Waker>),
}

struct Inner {
    value: Shared,
    observers: DenseSlotMap<DefaultKey, Observer>,
    open_gestures: u32,
    last_gesture: u32,
    closed: bool,
}

/// What may run the user's code, and so waits until the lock is released.
#[derive(Default)]
pub(crate) struct Afterwards {
    wakers: SmallVec<[Waker; 2]>,
    displaced: Vec<Payload>,
}

impl Afterwards {
    #[inline]
    pub fn wake(&mut self, waker: Option<Waker>) {
        if let Some(waker) = waker {
            self.wakers.push(waker);
        }
    }

    #[cold]
    pub fn displace(&mut self, values: Option<Payload>) {
        self.displaced.extend(values);
    }

    #[inline]
    fn run(&mut self) {
        if !self.wakers.is_empty() {
            self.wakers.drain(..).for_each(Waker::wake);
        }
    }
}

pub(crate) struct Root(Mutex<Inner>, pub Epoch);

impl Root {
    pub fn value(&self) -> Shared {
        lock(&self.0).value.clone()
    }

    /// The values of several roots at one instant, and that instant. `roots` is in address order,
    /// so two readers cannot deadlock.
    pub fn snapshot(roots: &[Arc<Self>]) -> (Values, u64) {
        let guards: SmallVec<[_; 4]> = roots.iter().map(|root| lock(&root.0)).collect();
        (guards.iter().map(|inner| inner.value.clone()).collect(), now())
    }

    pub fn is_closed(&self) -> bool {
        lock(&self.0).closed
    }

    /// Stores `new` if `accepts` the present value, which it does under the lock.
    #[inline]
    pub fn commit(
        &self,
        accepts: impl FnOnce(&Shared) -> bool,
        new: Shared,
        edit: Option<&Shared>,
        notify: Notify,
    ) -> bool {
        let mut inner = lock(&self.0);
        if !accepts(&inner.value) {
            drop(inner);
            return false;
        }
        let old = std::mem::replace(&mut inner.value, new.clone());
        let (stamp, cause) = (CLOCK.load(Ordering::SeqCst), Cause::of_new_write());
        let gesture = if inner.open_gestures > 0 { inner.last_gesture } else { 0 };
        let write = |tag, payload| Write { tag, payload, notify, stamp, cause, gesture };
        let (mut afterwards, mut observers) = (Afterwards::default(), inner.observers.values_as_mut_slice());
        // Counting references is much of what a write costs, so the last subscriber is given ours.
        let heir = match observers {
            [.., Observer::Inbox { wants: Wants::Values, .. }] => observers.split_off_last_mut(),
            _ => None,
        };
        for observer in observers {
            match observer {
                Observer::Signal(waker) => afterwards.wake(waker.take()),
                Observer::Inbox { inbox, tag, wants } => {
                    let payload = |has_room| match edit.filter(|_| has_room && *wants == Wants::Edits) {
                        Some(edit) => Payload::Edit(edit.clone()),
                        None => Payload::Values { old: old.clone(), new: new.clone() },
                    };
                    inbox.post(|has_room| write(*tag, payload(has_room)), &mut afterwards);
                }
            }
        }
        if let Some(Observer::Inbox { inbox, tag, .. }) = heir {
            inbox.post(|_| write(*tag, Payload::Values { old, new }), &mut afterwards);
        }
        drop(inner);
        afterwards.run();
        true
    }

    pub fn open_gesture(&self) {
        let mut inner = lock(&self.0);
        if inner.open_gestures == 0 {
            inner.last_gesture = inner.last_gesture.checked_add(1).unwrap_or(1);
        }
        inner.open_gestures += 1;
    }

    pub fn close_gesture(&self) {
        lock(&self.0).open_gestures -= 1;
    }

    pub fn attach_inbox(self: &Arc<Self>, inbox: &Arc<Inbox>, tag: u64, wants: Wants) -> Attachment {
        self.attach(Observer::Inbox { inbox: inbox.clone(), tag, wants })
    }

    pub fn attach_signal(self: &Arc<Self>) -> Attachment {
        self.attach(Observer::Signal(None))
    }

    fn attach(self: &Arc<Self>, observer: Observer) -> Attachment {
        Attachment { key: lock(&self.0).observers.insert(observer), root: self.clone() }
    }
}

/// The right to write a root. When it goes, signals and streams end.
pub(crate) struct Owner(pub Arc<Root>);

impl Owner {
    pub fn new(value: Shared) -> Self {
        let observers = DenseSlotMap::new();
        let inner = Inner { value, observers, open_gestures: 0, last_gesture: 0, closed: false };
        Self(Arc::new(Root(Mutex::new(inner), Epoch::now())))
    }

    /// Replaces the value with what `edit` makes of it, starting again if another thread got in between.
    pub fn modify(
        &self,
        notify: Notify,
        mut edit: impl FnMut(&Shared) -> Option<(Shared, Option<Shared>)>,
    ) -> bool {
        /// An `edit` that itself changes this root would get in its own way for ever.
        const SELF_INTERRUPTIONS: u32 = 8;
        let mut interruptions = 0;
        loop {
            let writes = Cause::writes_on_this_thread();
            let old = self.0.value();
            let Some((new, list_edit)) = edit(&old) else { return false };
            if self.0.commit(|present| present.is(&old), new.clone(), list_edit.as_ref(), notify) {
                return true;
            }
            interruptions += u32::from(Cause::writes_on_this_thread() != writes);
            if interruptions == SELF_INTERRUPTIONS {
                return self.0.commit(|_| true, new, None, notify);
            }
        }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        let mut inner = lock(&self.0.0);
        inner.closed = true;
        // It wakes subscribers as a write does, so a loop that waits for quiet must count it.
        Cause::of_new_write();
        let mut afterwards = Afterwards::default();
        for observer in inner.observers.values_mut() {
            afterwards.wake(match observer {
                Observer::Inbox { inbox, .. } => inbox.take_waker(),
                Observer::Signal(waker) => waker.take(),
            });
        }
        drop(inner);
        afterwards.run();
    }
}

/// A subscriber's place on a root, given up on drop.
pub(crate) struct Attachment {
    root: Arc<Root>,
    key: DefaultKey,
}

impl Attachment {
    /// Has the next write wake a signal.
    pub fn arm(&self, waker: &Waker) {
        let armed = Observer::Signal(Some(waker.clone()));
        let replaced = std::mem::replace(&mut lock(&self.root.0).observers[self.key], armed);
        drop(replaced);
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        let removed = lock(&self.root.0).observers.remove(self.key);
        drop(removed);
    }
}

//! Callbacks that run on their owner's thread, in the order of the writes, whichever thread wrote.

mod channel;
mod drive;
mod faults;
mod roster;
mod routes;
mod shorthands;

use std::any::Any;
use std::cell::{Cell, RefCell};

use std::rc::{Rc, Weak};
use std::task::Waker;

use self::channel::Verdict;
use self::drive::Tasks;
use self::routes::Routes;
use crate::inbox::{Batch, Inbox};
use crate::root::{Root, Write, now};
use crate::{Cause, Change, Derived, Error, FEEDBACK_LIMIT, List, ListChange, QUEUE_LIMIT, Value};

/// A set of callbacks with one ordered log of changes. Clones share the set.
///
/// Callbacks need not be `Send`, because they run only in [`flush`](Self::flush). A screen flushes its own
/// set every frame.
///
/// ```
/// # use egui_reticle_reactive::{Listeners, State};
/// let (muted, volume) = (State::new(false), State::new(7));
/// let listeners = Listeners::new();
/// let silenced = volume.clone();
/// let guard = listeners.on_turned_on(&muted, move || silenced.set(0));
///
/// muted.set(true);
/// listeners.flush();
/// assert_eq!(volume.get(), 0);
/// ```
#[derive(Clone)]
pub struct Listeners(Rc<Set>);

struct Set {
    routes: Routes,
    tasks: Tasks,
    kept: RefCell<Vec<Rc<dyn Any>>>,
    waker: RefCell<Option<Waker>>,
    /// Taken while a flush runs, which makes a nested flush do nothing.
    batch: Cell<Option<Batch>>,
    /// How many changes began the chain being delivered, which may span flushes.
    first_changes: Cell<usize>,
}

/// Ends a listener when dropped.
#[must_use = "the listener ends when this is dropped: store it, or call `keep()`"]
pub struct Subscription {
    listener: Rc<dyn Any>,
    set: Weak<Set>,
}

impl Subscription {
    /// Keeps the listener for as long as its [`Listeners`].
    pub fn keep(self) {
        if let Some(set) = self.set.upgrade() {
            set.kept.borrow_mut().push(self.listener);
        }
    }
}

impl Listeners {
    /// An empty set.
    pub fn new() -> Self {
        Self(Rc::new(Set {
            routes: Routes::new(Inbox::new(QUEUE_LIMIT)),
            tasks: Tasks::default(),
            kept: RefCell::default(),
            waker: RefCell::default(),
            batch: Cell::new(Some(Batch::default())),
            first_changes: Cell::new(0),
        }))
    }

    /// Calls `callback` with each change made from now on.
    #[doc(alias = "onValueChanged")]
    pub fn on_change<T: Value>(
        &self,
        value: &Derived<T>,
        callback: impl FnMut(&Change<T>) + 'static,
    ) -> Subscription {
        self.guard(self.0.routes.value_channel(value).listen(now(), callback))
    }

    /// Calls `callback` with the current value at once, and then with each new one.
    pub fn on_value<T: Value>(
        &self,
        value: &Derived<T>,
        mut callback: impl FnMut(&T) + 'static,
    ) -> Subscription {
        let channel = self.0.routes.value_channel(value);
        let (values, since) = Root::snapshot(value.roots());
        callback(&value.read(value.at(&values)));
        self.guard(channel.listen(since, move |change| callback(&change.new)))
    }

    /// Calls `callback` with each edit made to `list` from now on.
    pub fn on_edit<T: Value>(
        &self,
        list: &List<T>,
        callback: impl FnMut(&ListChange<T>) + 'static,
    ) -> Subscription {
        self.guard(self.0.routes.list_channel(list).listen(now(), callback))
    }

    /// Whether a flush would have anything to do.
    #[inline]
    pub fn has_pending(&self) -> bool {
        self.0.routes.inbox.has_writes() || !self.0.tasks.ready.is_empty()
    }

    /// Has `waker` woken, on the writer's thread, when there is something to flush.
    pub fn set_waker(&self, waker: Waker) {
        self.0.routes.inbox.set_waker(waker.clone());
        self.0.tasks.ready.set_waker(waker.clone());
        if self.has_pending() {
            waker.wake_by_ref();
        }
        self.0.waker.replace(Some(waker));
    }

    /// Runs the callbacks for every change so far, and for those that they make in turn.
    /// Returns what went wrong, which is also logged.
    pub fn flush(&self) -> Vec<Error> {
        let set = &*self.0;
        let mut errors = Vec::new();
        let Some(mut batch) = set.batch.take() else { return errors };

        // A cap on rounds, so that a thread that keeps writing cannot keep us here.
        for _ in 0..=FEEDBACK_LIMIT + 1 {
            set.tasks.poll_woken(&mut errors);
            let writes = Cause::writes_on_this_thread();
            let missed = set.routes.inbox.take(&mut batch, set.waker.borrow().as_ref());
            if missed > 0 {
                errors.push(Error::Overflow { missed });
            }
            let deepest = if set.is_multiplying(&batch) { 1 } else { FEEDBACK_LIMIT };
            for write in batch.iter() {
                if let Some(feed) = set.routes.feed_of(write) {
                    let Cause(depth) = write.cause;
                    let verdict = if depth > deepest { Verdict::StopLoop } else { Verdict::Deliver };
                    Cause(depth + 1).resume(|| feed.deliver(write, verdict, &mut errors));
                }
            }
            batch.clear();
            if Cause::writes_on_this_thread() == writes && set.tasks.ready.is_empty() {
                break;
            }
        }
        set.batch.set(Some(batch));
        errors.iter().for_each(|error| log::error!("{error}"));
        errors
    }

    fn guard(&self, listener: Rc<dyn Any>) -> Subscription {
        Subscription { listener, set: Rc::downgrade(&self.0) }
    }
}

impl Default for Listeners {
    fn default() -> Self {
        Self::new()
    }
}

impl Set {
    /// Whether answers to answers far outnumber the changes that set them off. A loop that multiplies would
    /// fill memory long before it got deep.
    #[inline]
    fn is_multiplying(&self, batch: &[Write]) -> bool {
        let deep = batch.iter().filter(|write| write.cause.0 > 1).count();
        let before = if deep == 0 { 0 } else { self.first_changes.get() };
        if !batch.is_empty() {
            self.first_changes.set(before.max(batch.len() - deep));
        }
        deep > (self.first_changes.get() * 64).max(1 << 16)
    }
}

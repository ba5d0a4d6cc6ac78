//! Callbacks that run on their owner's thread, in the order of the writes, whichever thread wrote.

mod channel;
mod drive;
mod faults;
mod shorthands;
mod subscription;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;

use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use self::channel::{Callbacks, Channel};
use self::drive::Task;
use self::faults::report_loop;
use self::subscription::Place;
pub use self::subscription::Subscription;
use crate::inbox::{Address, Entry, Event, Inbox, KEPT_ENTRIES};
use crate::list::Keep;
use crate::root::{Root, Values, Watch, now};
use crate::subscriber::Attachment;
use crate::{
    Change, Derived, Error, FEEDBACK_LIMIT, Intake, List, ListChange, QUEUE_LIMIT, ReadyQueue, Value,
    transaction,
};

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
#[derive(Clone, Default)]
pub struct Listeners(Rc<Set>);

#[derive(Default)]
struct Set {
    inbox: Arc<Inbox>,
    /// An entry's tag is its channel's key. A slot is `None` only while its channel is being made.
    channels: RefCell<SlotMap<DefaultKey, Option<Rc<Channel>>>>,
    channel_of_address: RefCell<HashMap<usize, DefaultKey>>,
    tasks: RefCell<SlotMap<DefaultKey, Rc<Task>>>,
    woken_tasks: ReadyQueue<DefaultKey>,
    /// Listeners that were handed over, and end once they have heard what is queued.
    retired: RefCell<Vec<Subscription>>,
    /// Borrowed while listeners run, which makes a flush inside one do nothing.
    batch: RefCell<Vec<Entry>>,
    /// How many changes began the chain being delivered, which may span flushes.
    first_changes: Cell<usize>,
}

impl Listeners {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `callback` with each change made from now on.
    #[doc(alias = "onValueChanged")]
    pub fn on_change<T: Value>(
        &self,
        value: &Derived<T>,
        callback: impl FnMut(&Change<T>) + 'static,
    ) -> Subscription {
        self.listen(self.value_channel(value), now(), |_| callback)
    }

    /// Calls `callback` with the current value at once, and then with each new one.
    pub fn on_value<T: Value>(&self, value: &Derived<T>, callback: impl FnMut(&T) + 'static) -> Subscription {
        let (channel, callback) = (self.value_channel(value), Rc::new(RefCell::new(callback)));
        let ((values, since), later) = (Root::snapshot(value.roots(), |_| now()), callback.clone());
        let subscription =
            self.listen(channel, since, |_| move |change: &Change<T>| later.borrow_mut()(&change.new));
        let _no_flush = self.0.batch.try_borrow_mut();
        callback.borrow_mut()(&value.read_from(&values));
        subscription
    }

    /// Calls `callback` with each edit made to `list` from now on.
    pub fn on_edit<T: Value>(
        &self,
        list: &List<T>,
        callback: impl FnMut(&ListChange<T>) + 'static,
    ) -> Subscription {
        let channel =
            self.channel::<_, ListChange<T>>(list.items(), |address| list.subscribe(address, Keep::Every));
        self.listen(channel, now(), |_| callback)
    }

    /// Whether a flush would have anything to do.
    #[inline]
    pub fn has_pending(&self) -> bool {
        self.has_pending_for(Intake::All)
    }

    /// Whether a round with this intake should flush.
    #[inline]
    pub fn has_pending_for(&self, intake: Intake) -> bool {
        self.0.inbox.backlog.has_work(intake) || self.0.woken_tasks.has_keys(intake)
    }

    /// Has `waker` woken, on the writer's thread, when there is something to flush.
    pub fn set_waker(&self, waker: Waker) {
        self.0.inbox.set_waker(waker.clone());
        self.0.woken_tasks.set_waker(waker.clone());
        if self.has_pending() {
            waker.wake();
        }
    }

    /// Runs the callbacks for every change so far, and for those that they make in turn. What other threads
    /// write meanwhile may wait for the next flush. Returns what went wrong, which is also logged.
    ///
    /// Inside one of its callbacks, an `update` or a transaction, it does nothing.
    pub fn flush(&self) -> Vec<Error> {
        self.flush_for(Intake::All)
    }

    /// Like [`flush`](Self::flush), as one round of a loop that runs until all is quiet.
    pub fn flush_for(&self, mut intake: Intake) -> Vec<Error> {
        let mut errors = Vec::new();
        let Ok(mut batch) = self.0.batch.try_borrow_mut() else { return errors };
        if transaction::is_open() {
            return errors;
        }
        for _ in 0..FEEDBACK_LIMIT + 2 {
            self.0.run_round(intake, &mut batch, &mut errors);
            if intake == Intake::All {
                intake = Intake::Local;
            }
            if !self.has_pending_for(intake) {
                break;
            }
        }
        drop(batch);
        errors.iter().for_each(|error| log::error!("{error}"));
        errors
    }

    fn value_channel<T: Value>(&self, value: &Derived<T>) -> DefaultKey {
        self.channel::<T, Change<T>>(value, |address| value.subscribe(address))
    }

    /// The channel of `value`, which is made if it has none.
    fn channel<T: Value, E: Event>(
        &self,
        value: &Derived<T>,
        subscribe: impl FnOnce(Address) -> (Attachment, Values),
    ) -> DefaultKey {
        let (set, address, named) = (&*self.0, value.address(), value.clone());
        // What was written to a mirror's original so far is no news to the listener that comes now.
        value.roots().iter().for_each(Root::refresh);
        if let Some(&key) = set.channel_of_address.borrow().get(&address) {
            return key;
        }
        let key = set.channels.borrow_mut().insert(None);
        let (attachment, _) =
            subscribe(Address { inbox: set.inbox.clone(), tag: key.data().as_ffi(), limit: QUEUE_LIMIT });
        let (name, callbacks) = (Box::new(move || named.name()), Box::new(Callbacks::<E>::new()));
        let channel = Channel { address, name, attachment, _pulling: self.pull_mirrors(value), callbacks };
        set.channels.borrow_mut()[key] = Some(Rc::new(channel));
        set.channel_of_address.borrow_mut().insert(address, key);
        key
    }

    /// A mirror takes in its original's writes only when it is read, so a task reads it when it is stale.
    fn pull_mirrors<T: Value>(&self, value: &Derived<T>) -> Option<Subscription> {
        let mirrors = Vec::from_iter(value.roots().iter().filter(|root| root.mirror.is_some()).cloned());
        if mirrors.is_empty() {
            return None;
        }
        let (named, watch) = (value.clone(), Watch::new(&mirrors));
        let pull = move |waker: &Waker, _| {
            watch.arm(waker);
            mirrors.iter().for_each(Root::refresh);
            false
        };
        Some(self.spawn(Box::new(move || named.name()), Box::new(pull)))
    }

    /// Adds the callback that `callback` makes, to hear the changes stamped after `since`.
    fn listen<E: Event, F: FnMut(&E) + 'static>(
        &self,
        key: DefaultKey,
        since: u64,
        callback: impl FnOnce(Place) -> F,
    ) -> Subscription {
        let channel = self.0.channel(key).expect("it was just looked up");
        let callbacks = (&*channel.callbacks as &dyn Any).downcast_ref::<Callbacks<E>>();
        let place = Place::Listener { channel: key, since };
        callbacks.expect("a value has one kind of event").add(since, callback(place));
        Subscription { set: Rc::downgrade(&self.0), place }
    }
}

impl Set {
    /// Polls the tasks that were woken, then delivers what is queued.
    #[inline]
    fn run_round(&self, intake: Intake, batch: &mut Vec<Entry>, errors: &mut Vec<Error>) {
        if self.woken_tasks.has_keys(intake) {
            self.poll_tasks(intake, errors);
        }
        let retired = self.retired.borrow().len();
        // A panic in a destructor may have left some of the last round's.
        if batch.is_empty() {
            let missed = self.inbox.take(batch);
            if missed > 0 {
                errors.push(Error::Overflow { missed });
            }
            batch.reverse();
        }
        let deepest = if self.is_multiplying(batch) { 1 } else { FEEDBACK_LIMIT };
        while let Some(entry) = batch.pop() {
            let cause = self.inbox.backlog.admit(entry.cause, intake);
            self.with_channel(KeyData::from_ffi(entry.tag).into(), |Channel { name, callbacks, .. }| {
                if cause.depth() > deepest {
                    report_loop(name, errors);
                    return false;
                }
                cause.deeper().resume(|| callbacks.deliver(entry.payload, entry.stamp, name, errors))
            });
        }
        batch.shrink_to(KEPT_ENTRIES);
        if retired > 0 {
            let ended = Vec::from_iter(self.retired.borrow_mut().drain(..retired));
            drop(ended);
        }
    }

    #[inline]
    fn channel(&self, key: DefaultKey) -> Option<Rc<Channel>> {
        self.channels.borrow().get(key)?.clone()
    }

    /// Runs `work` on a channel if it still exists, and ends the channel if `work` says that it has no listener left.
    #[inline]
    fn with_channel(&self, key: DefaultKey, work: impl FnOnce(&Channel) -> bool) {
        let Some(channel) = self.channel(key) else { return };
        if work(&channel) && self.channels.borrow_mut().remove(key).is_some() {
            self.channel_of_address.borrow_mut().remove(&channel.address);
        }
    }

    /// Whether answers to answers far outnumber the changes that set them off. A loop that multiplies would
    /// fill memory long before it got deep.
    #[inline]
    fn is_multiplying(&self, batch: &[Entry]) -> bool {
        const FACTOR: usize = 64;
        const LEAST: usize = 1 << 16;
        if batch.len().max(self.first_changes.get()) * FACTOR <= LEAST {
            return false;
        }
        let deep = batch.iter().filter(|entry| entry.cause.depth() > 1).count();
        let before = if deep == 0 { 0 } else { self.first_changes.get() };
        if !batch.is_empty() {
            self.first_changes.set(before.max(batch.len() - deep));
        }
        deep > (self.first_changes.get() * FACTOR).max(LEAST)
    }
}

//! Callbacks that run on their owner's thread, in the order of the writes, whichever thread wrote.

mod channel;
mod drive;
mod faults;
mod roster;
mod shorthands;
mod subscription;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;

use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use self::channel::{AnyChannel, Channel, Event, Source};
use self::drive::Task;
use self::roster::Roster;
use self::subscription::Place;
pub use self::subscription::Subscription;
use crate::inbox::{Address, Batch, Entry, Inbox};
use crate::list::{Keep, ListSubscriber};
use crate::root::{Attachment, Root, Watch, now};
use crate::subscriber::{Subscriber, ValueSubscriber};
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
#[derive(Clone)]
pub struct Listeners(Rc<Set>);

struct Set {
    inbox: Arc<Inbox>,
    /// An entry's tag is its channel's key. A slot is `None` only while its channel is being made.
    channels: RefCell<SlotMap<DefaultKey, Option<Rc<dyn AnyChannel>>>>,
    channel_of_address: RefCell<HashMap<usize, DefaultKey>>,
    tasks: RefCell<SlotMap<DefaultKey, Rc<Task>>>,
    woken_tasks: ReadyQueue<DefaultKey>,
    /// Listeners that were handed over, and end once they have heard what is queued.
    retired: RefCell<Vec<Subscription>>,
    /// Taken while a flush runs, which makes a nested flush do nothing.
    batch: Cell<Option<Batch>>,
    /// How many changes began the chain being delivered, which may span flushes.
    first_changes: Cell<usize>,
}

impl Listeners {
    /// An empty set.
    pub fn new() -> Self {
        let (channels, channel_of_address, tasks, woken_tasks, retired, first_changes) = Default::default();
        let (inbox, batch) = (Inbox::new(), Cell::new(Some(Batch::default())));
        Self(Rc::new(Set {
            inbox,
            channels,
            channel_of_address,
            tasks,
            woken_tasks,
            retired,
            batch,
            first_changes,
        }))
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
    pub fn on_value<T: Value>(
        &self,
        value: &Derived<T>,
        mut callback: impl FnMut(&T) + 'static,
    ) -> Subscription {
        let channel = self.value_channel(value);
        let (values, since) = Root::snapshot(value.roots(), now);
        // Listening first keeps the channel alive, whatever the first call does.
        let _reserved = self.listen(channel.clone(), since, |_| |_: &Change<T>| ());
        callback(&value.read_from(&values));
        self.listen(channel, since, |_| move |change: &Change<T>| callback(&change.new))
    }

    /// Calls `callback` with each edit made to `list` from now on.
    pub fn on_edit<T: Value>(
        &self,
        list: &List<T>,
        callback: impl FnMut(&ListChange<T>) + 'static,
    ) -> Subscription {
        let subscriber = |address| ListSubscriber { items: list.items().clone(), address, keep: Keep::Every };
        self.listen(self.channel(list.items(), subscriber), now(), |_| callback)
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
    /// Inside another flush, an `update` or a transaction, it does nothing.
    pub fn flush(&self) -> Vec<Error> {
        self.flush_for(Intake::All)
    }

    /// Like [`flush`](Self::flush), as one round of a loop that runs until all is quiet.
    pub fn flush_for(&self, mut intake: Intake) -> Vec<Error> {
        /// Room for more entries than this is given back.
        const KEPT_CAPACITY: usize = 1024;
        let (set, mut errors) = (&*self.0, Vec::new());
        if transaction::is_open() {
            return errors;
        }
        let Some(mut batch) = set.batch.take() else { return errors };

        for _ in 0..=FEEDBACK_LIMIT + 1 {
            if set.woken_tasks.has_keys(intake) {
                set.poll_tasks(intake, &mut errors);
            }
            let retired = set.retired.borrow().len();
            let missed = set.inbox.take(&mut batch);
            if missed > 0 {
                errors.push(Error::Overflow { missed });
            }
            let deepest = if set.is_multiplying(&batch) { 1 } else { FEEDBACK_LIMIT };
            for entry in batch.iter() {
                let (cause, key) =
                    (set.inbox.backlog.admit(entry.cause, intake), KeyData::from_ffi(entry.tag));
                set.with_channel(key.into(), |channel| {
                    cause.deeper().resume(|| channel.deliver(entry, cause.depth > deepest, &mut errors))
                });
            }
            if retired > 0 {
                let ended = Vec::from_iter(set.retired.borrow_mut().drain(..retired));
                drop(ended);
            }
            batch.clear();
            batch.shrink_to(KEPT_CAPACITY);
            if intake == Intake::All {
                intake = Intake::Local;
            }
            if !self.has_pending_for(intake) {
                break;
            }
        }
        set.batch.set(Some(batch));
        errors.iter().for_each(|error| log::error!("{error}"));
        errors
    }

    fn value_channel<T: Value>(&self, value: &Derived<T>) -> (DefaultKey, Rc<Channel<Change<T>>>) {
        self.channel(value, |address| ValueSubscriber { value: value.clone(), address })
    }

    /// The channel of `value`, which is made if it has none.
    fn channel<T: Value, E: Event, S: Subscriber>(
        &self,
        value: &Derived<T>,
        subscriber: impl FnOnce(Address) -> S,
    ) -> (DefaultKey, Rc<Channel<E>>) {
        let (set, address) = (&*self.0, value.address());
        // What was written to a mirror's original so far is no news to the listener that comes now.
        value.roots().iter().for_each(Root::refresh);
        if let Some(&key) = set.channel_of_address.borrow().get(&address)
            && let Some(Ok(channel)) = set.channel(key).map(|channel| (channel as Rc<dyn Any>).downcast())
        {
            return (key, channel);
        }
        let key = set.channels.borrow_mut().insert(None);
        let subscriber =
            subscriber(Address { inbox: set.inbox.clone(), tag: key.data().as_ffi(), limit: QUEUE_LIMIT });
        let named = value.clone();
        let source = Source {
            address,
            name: Box::new(move || named.name()),
            attachment: Attachment::new(subscriber).0,
            _pulling: self.pull_mirrors(value),
        };
        let channel = Rc::new(Channel { listeners: Roster::new(), source });
        set.channels.borrow_mut()[key] = Some(channel.clone());
        set.channel_of_address.borrow_mut().insert(address, key);
        (key, channel)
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
        (key, channel): (DefaultKey, Rc<Channel<E>>),
        since: u64,
        callback: impl FnOnce(Place) -> F,
    ) -> Subscription {
        let place = |ticket| Place::Listener { channel: key, ticket, since };
        self.guard(place(channel.listeners.add(since, |ticket| callback(place(ticket)))))
    }

    fn guard(&self, place: Place) -> Subscription {
        Subscription { set: Rc::downgrade(&self.0), place }
    }
}

impl Default for Listeners {
    fn default() -> Self {
        Self::new()
    }
}

impl Set {
    fn is_flushing(&self) -> bool {
        let batch = self.batch.take();
        let is_flushing = batch.is_none();
        self.batch.set(batch);
        is_flushing
    }

    #[inline]
    fn channel(&self, key: DefaultKey) -> Option<Rc<dyn AnyChannel>> {
        self.channels.borrow().get(key)?.clone()
    }

    /// Runs `work` on a channel if it still exists, and ends the channel if `work` says that it has no listener left.
    #[inline(always)]
    fn with_channel(&self, key: DefaultKey, work: impl FnOnce(&dyn AnyChannel) -> bool) {
        let Some(channel) = self.channel(key) else { return };
        if work(&*channel) && self.channels.borrow_mut().remove(key).is_some() {
            self.channel_of_address.borrow_mut().remove(&channel.source().address);
        }
    }

    /// Whether answers to answers far outnumber the changes that set them off. A loop that multiplies would
    /// fill memory long before it got deep.
    #[inline]
    fn is_multiplying(&self, batch: &[Box<Entry>]) -> bool {
        let deep = batch.iter().filter(|entry| entry.cause.depth > 1).count();
        let before = if deep == 0 { 0 } else { self.first_changes.get() };
        if !batch.is_empty() {
            self.first_changes.set(before.max(batch.len() - deep));
        }
        deep > (self.first_changes.get() * 64).max(1 << 16)
    }
}

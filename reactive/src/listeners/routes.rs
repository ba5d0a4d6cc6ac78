//! The path from a write to its callbacks: a feed per root, a channel per value, then the listeners.
//!
//! A change is computed once per channel however many listen. Each level owns the one before it, so
//! dropping a root's last listener detaches from the root.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use super::roster::Roster;
use crate::derived::Tracker;
use crate::inbox::Inbox;
use crate::root::{Attachment, Root, Wants, Write};
use crate::{Change, Derived, Error, List, ListChange, Value};

#[derive(Default)]
struct Index {
    feeds: SlotMap<DefaultKey, Weak<Feed>>,
    feed_of_root: HashMap<(usize, Wants), DefaultKey>,
    channel_of_value: HashMap<usize, Weak<dyn Any>>,
}

pub(super) struct Routes {
    pub inbox: Arc<Inbox>,
    index: Rc<RefCell<Index>>,
}

impl Routes {
    pub fn new(inbox: Arc<Inbox>) -> Self {
        Self { inbox, index: Rc::default() }
    }

    #[inline]
    pub fn feed_of(&self, write: &Write) -> Option<Rc<Feed>> {
        self.index.borrow().feeds.get(KeyData::from_ffi(write.tag).into())?.upgrade()
    }

    pub fn value_channel<T: Value>(&self, value: &Derived<T>) -> Rc<Channel<Change<T>>> {
        self.channel(value, Wants::Values, || {
            let mut tracker = Tracker::new(value);
            Box::new(move |root, write| {
                let change = tracker.step(root, write)?;
                let comes_last = tracker.derived.comes_last(&change.new);
                Some((change, comes_last))
            })
        })
    }

    pub fn list_channel<T: Value>(&self, list: &List<T>) -> Rc<Channel<ListChange<T>>> {
        self.channel(list.items(), Wants::Edits, || Box::new(|_, write| Some((ListChange::of(write), false))))
    }

    fn channel<T: Value, E: 'static>(
        &self,
        value: &Derived<T>,
        wants: Wants,
        translator: impl FnOnce() -> Translate<E>,
    ) -> Rc<Channel<E>> {
        let address = value.address();
        let known = self.index.borrow().channel_of_value.get(&address).and_then(Weak::upgrade);
        if let Some(channel) = known.and_then(|channel| channel.downcast().ok()) {
            return channel;
        }
        let feeds = value.roots().iter().map(|root| self.feed(root, wants)).collect();
        let named = value.clone();
        let channel = Rc::new(Channel {
            feeds,
            translate: RefCell::new(translator()),
            listeners: Roster::new(),
            name: Box::new(move || named.name()),
            address,
            index: self.index.clone(),
        });
        for feed in &channel.feeds {
            feed.channels.join(Rc::<Channel<E>>::downgrade(&channel));
        }
        self.index.borrow_mut().channel_of_value.insert(address, Rc::<Channel<E>>::downgrade(&channel));
        channel
    }

    fn feed(&self, root: &Arc<Root>, wants: Wants) -> Rc<Feed> {
        let index = &mut *self.index.borrow_mut();
        let source = (Arc::as_ptr(root).addr(), wants);
        if let Some(feed) = index.feed_of_root.get(&source).and_then(|key| index.feeds[*key].upgrade()) {
            return feed;
        }
        let key = index.feeds.insert(Weak::new());
        let attachment = root.attach_inbox(&self.inbox, key.data().as_ffi(), wants);
        let feed = Rc::new(Feed {
            source,
            channels: Roster::new(),
            index: self.index.clone(),
            _attachment: attachment,
        });
        index.feeds[key] = Rc::downgrade(&feed);
        index.feed_of_root.insert(source, key);
        feed
    }
}

/// What to do with the changes that a write turns out to make.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Deliver,
    StopLoop,
}

type Deferred = Vec<Box<dyn FnOnce(&mut Vec<Error>)>>;

pub(super) struct Feed {
    source: (usize, Wants),
    channels: Roster<dyn Receive>,
    index: Rc<RefCell<Index>>,
    _attachment: Attachment,
}

impl Feed {
    #[inline]
    pub fn deliver(&self, write: &Write, verdict: Verdict, errors: &mut Vec<Error>) {
        let mut deferred = Deferred::new();
        self.channels.walk(|channel| channel.receive(self.source.0, write, verdict, &mut deferred, errors));
        if !deferred.is_empty() {
            deferred.into_iter().for_each(|announce| announce(errors));
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        let index = &mut *self.index.borrow_mut();
        if let Some(key) = index.feed_of_root.remove(&self.source) {
            index.feeds.remove(key);
        }
    }
}

trait Receive {
    fn receive(
        self: Rc<Self>,
        root: usize,
        write: &Write,
        verdict: Verdict,
        later: &mut Deferred,
        errors: &mut Vec<Error>,
    );
}

/// From a root's index and its write to an event, and whether that goes after the write's other events.
type Translate<E> = Box<dyn FnMut(usize, &Write) -> Option<(E, bool)>>;

pub(super) struct Channel<E> {
    /// In the order of the value's roots.
    feeds: Vec<Rc<Feed>>,
    translate: RefCell<Translate<E>>,
    listeners: Roster<AnyListener<E>>,
    name: Box<dyn Fn() -> String>,
    address: usize,
    index: Rc<RefCell<Index>>,
}

type AnyListener<E> = Listener<E, dyn FnMut(&E)>;

struct Listener<E, F: ?Sized> {
    since: u64,
    _channel: Rc<Channel<E>>,
    callback: RefCell<F>,
}

impl<E: 'static> Channel<E> {
    /// `callback` hears the writes stamped after `since`, for as long as the result lives.
    pub fn listen(self: Rc<Self>, since: u64, callback: impl FnMut(&E) + 'static) -> Rc<dyn Any> {
        let listener = Rc::new(Listener { since, _channel: self.clone(), callback: RefCell::new(callback) });
        let weak = Rc::downgrade(&listener);
        self.listeners.join(weak);
        listener
    }

    fn announce(&self, event: &E, stamp: u64, errors: &mut Vec<Error>) {
        self.listeners.walk(|listener| {
            if stamp > listener.since {
                self.guarded(errors, || listener.callback.borrow_mut()(event));
            }
        });
    }

    #[inline]
    fn guarded<R>(&self, errors: &mut Vec<Error>, user_code: impl FnOnce() -> R) -> Option<R> {
        catch_unwind(AssertUnwindSafe(user_code)).map_err(|panic| errors.push(self.panicked(&*panic))).ok()
    }

    #[cold]
    fn panicked(&self, panic: &dyn Any) -> Error {
        let message =
            panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        Error::ListenerPanicked { state: (self.name)(), message: message.unwrap_or("no message").to_owned() }
    }
}

impl<E: 'static> Receive for Channel<E> {
    fn receive(
        self: Rc<Self>,
        root: usize,
        write: &Write,
        verdict: Verdict,
        later: &mut Deferred,
        errors: &mut Vec<Error>,
    ) {
        let root =
            if self.feeds.len() == 1 { 0 } else { self.feeds.partition_point(|feed| feed.source.0 < root) };
        let Some(Some((event, comes_last))) =
            self.guarded(errors, || self.translate.borrow_mut()(root, write))
        else {
            return;
        };
        let stamp = write.stamp;
        if verdict == Verdict::StopLoop {
            if !errors.iter().any(|error| matches!(error, Error::FeedbackLoop { .. })) {
                errors.push(Error::FeedbackLoop { state: (self.name)() });
            }
        } else if comes_last {
            later.push(Box::new(move |errors| self.announce(&event, stamp, errors)));
        } else {
            self.announce(&event, stamp, errors);
        }
    }
}

impl<E> Drop for Channel<E> {
    fn drop(&mut self) {
        self.index.borrow_mut().channel_of_value.remove(&self.address);
    }
}

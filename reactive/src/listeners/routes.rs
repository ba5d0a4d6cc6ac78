//! The path from a write to its callbacks: a feed per root, a channel per value, then the listeners.
//!
//! Each level owns the one before it, so dropping a root's last listener detaches from the root.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;

use std::rc::{Rc, Weak};
use std::sync::Arc;

use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use super::channel::{Channel, Deferred, ListEdits, Receive, Translate, Verdict};
use super::roster::{Roster, Ticket};
use crate::derived::Tracker;
use crate::inbox::Inbox;
use crate::root::{Attachment, Root, Wants, Write};
use crate::{Derived, Error, List, Value};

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

    pub fn value_channel<T: Value>(&self, value: &Derived<T>) -> Rc<Channel<Tracker<T>>> {
        self.channel(value, Wants::Values, || Tracker::new(value))
    }

    pub fn list_channel<T: Value>(&self, list: &List<T>) -> Rc<Channel<ListEdits<T>>> {
        self.channel(list.items(), Wants::Edits, ListEdits::default)
    }

    fn channel<T: Value, R: Translate>(
        &self,
        value: &Derived<T>,
        wants: Wants,
        translator: impl FnOnce() -> R,
    ) -> Rc<Channel<R>> {
        let address = value.address();
        let known = self.index.borrow().channel_of_value.get(&address).and_then(Weak::upgrade);
        if let Some(channel) = known.and_then(|channel| channel.downcast().ok()) {
            return channel;
        }
        let feeds: Vec<_> = value.roots().iter().map(|root| self.feed(root, wants)).collect();
        let (named, translator) = (value.clone(), translator());
        let channel = Rc::new_cyclic(|channel: &Weak<Channel<R>>| {
            let join = |(root, feed): (usize, Rc<Feed>)| (feed.channels.join((channel.clone(), root)), feed);
            let feeds = feeds.into_iter().enumerate().map(join).collect();
            Channel::new(
                translator,
                move || named.name(),
                Route { feeds, address, index: self.index.clone() },
            )
        });
        self.index.borrow_mut().channel_of_value.insert(address, Rc::<Channel<R>>::downgrade(&channel));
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

pub(super) struct Feed {
    source: (usize, Wants),
    /// Each with the index that this root has among its own.
    channels: Roster<(Weak<dyn Receive>, usize)>,
    index: Rc<RefCell<Index>>,
    _attachment: Attachment,
}

impl Feed {
    #[inline]
    pub fn deliver(&self, write: &Write, verdict: Verdict, errors: &mut Vec<Error>) {
        let mut deferred = Deferred::new();
        self.channels.walk(|(channel, root)| {
            if let Some(channel) = channel.upgrade() {
                channel.receive(*root, write, verdict, &mut deferred, errors);
            }
        });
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

/// A channel's place on its feeds and in the index, given up on drop.
pub(super) struct Route {
    feeds: Vec<(Ticket, Rc<Feed>)>,
    address: usize,
    index: Rc<RefCell<Index>>,
}

impl Drop for Route {
    fn drop(&mut self) {
        self.feeds.iter().for_each(|(ticket, feed)| feed.channels.leave(*ticket));
        self.index.borrow_mut().channel_of_value.remove(&self.address);
    }
}

//! The listeners of one value. A change is computed once, however many there are.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use super::faults::{Name, guarded, report_loop};
use super::roster::{Roster, Ticket};
use super::routes::Route;
use crate::derived::Tracker;
use crate::root::Write;
use crate::{Change, Error, ListChange, Value};

/// What to do with the changes that a write turns out to make.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Deliver,
    StopLoop,
}

/// Announcements that wait for the other events of their write.
pub(super) type Deferred = Vec<Box<dyn FnOnce(&mut Vec<Error>)>>;

/// Turns writes into what listeners hear.
pub(super) trait Translate: 'static {
    type Event;

    /// `root` is the index of the root that was written.
    fn translate(&mut self, root: usize, write: &Write) -> Option<Self::Event>;

    fn comes_last(&self, _: &Self::Event) -> bool {
        false
    }
}

impl<T: Value> Translate for Tracker<T> {
    type Event = Change<T>;

    #[inline(always)]
    fn translate(&mut self, root: usize, write: &Write) -> Option<Change<T>> {
        self.step(root, write)
    }

    fn comes_last(&self, change: &Change<T>) -> bool {
        self.derived.comes_last(&change.new)
    }
}

pub(super) struct ListEdits<T>(PhantomData<T>);

impl<T> Default for ListEdits<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<T: Value> Translate for ListEdits<T> {
    type Event = ListChange<T>;

    fn translate(&mut self, _: usize, write: &Write) -> Option<ListChange<T>> {
        Some(ListChange::of(write))
    }
}

pub(super) trait Receive {
    fn receive(
        self: Rc<Self>,
        root: usize,
        write: &Write,
        verdict: Verdict,
        later: &mut Deferred,
        errors: &mut Vec<Error>,
    );
}

struct Listener<E> {
    since: u64,
    callback: Box<dyn FnMut(&E)>,
}

pub(super) struct Channel<R: Translate> {
    translator: RefCell<R>,
    listeners: Roster<Listener<R::Event>>,
    /// When the last listener came. Every listener hears a later write.
    newest: Cell<u64>,
    name: Name,
    _route: Route,
}

/// Keeps a listener on its channel.
struct Membership<R: Translate>(Rc<Channel<R>>, Ticket);

impl<R: Translate> Drop for Membership<R> {
    fn drop(&mut self) {
        self.0.listeners.leave(self.1);
    }
}

impl<R: Translate> Channel<R> {
    pub fn new(translator: R, name: impl Fn() -> String + 'static, route: Route) -> Self {
        Self {
            translator: translator.into(),
            listeners: Roster::new(),
            newest: Cell::new(0),
            name: Box::new(name),
            _route: route,
        }
    }

    /// `callback` hears the writes stamped after `since`, for as long as the result lives.
    pub fn listen(self: Rc<Self>, since: u64, callback: impl FnMut(&R::Event) + 'static) -> Rc<dyn Any> {
        self.newest.set(since.max(self.newest.get()));
        let ticket = self.listeners.join(Listener { since, callback: Box::new(callback) });
        Rc::new(Membership(self, ticket))
    }

    #[inline(always)]
    fn announce(&self, event: &R::Event, stamp: u64, errors: &mut Vec<Error>) {
        let mut tell =
            |listener: &mut Listener<R::Event>| guarded(&self.name, errors, || (listener.callback)(event));
        if stamp > self.newest.get() {
            self.listeners.walk(tell);
        } else {
            self.listeners.walk(|listener| {
                if stamp > listener.since {
                    tell(listener)
                }
            });
        }
    }
}

impl<R: Translate> Receive for Channel<R> {
    fn receive(
        self: Rc<Self>,
        root: usize,
        write: &Write,
        verdict: Verdict,
        later: &mut Deferred,
        errors: &mut Vec<Error>,
    ) {
        let (mut event, stamp) = (None, write.stamp);
        guarded(&self.name, errors, || event = self.translator.borrow_mut().translate(root, write));
        match event {
            None => {}
            Some(_) if verdict == Verdict::StopLoop => report_loop(&self.name, errors),
            Some(event) if self.translator.borrow().comes_last(&event) => {
                later.push(Box::new(move |errors| self.announce(&event, stamp, errors)));
            }
            Some(ref event) => self.announce(event, stamp, errors),
        }
    }
}

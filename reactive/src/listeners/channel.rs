//! The listeners of one value. A change is computed and queued once, however many there are.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::Subscription;
use super::faults::{Name, guarded, report_loop};
use super::roster::{Roster, Ticket};
use crate::inbox::{Entry, Panic};
use crate::root::Attachment;
use crate::subscriber::change_in;
use crate::{Change, Error, ListChange, Value};

/// What listeners hear.
pub(super) trait Event: Sized + 'static {
    fn for_each_in(entry: &Entry, visit: impl FnMut(&Self));
}

impl<T: Value> Event for Change<T> {
    #[inline(always)]
    fn for_each_in(entry: &Entry, mut visit: impl FnMut(&Self)) {
        if let Some(change) = change_in(entry, &mut None) {
            visit(change);
        }
    }
}

impl<T: Value> Event for ListChange<T> {
    fn for_each_in(entry: &Entry, mut visit: impl FnMut(&Self)) {
        Self::all_in(entry).for_each(|edit| visit(&edit));
    }
}

struct Listener<E> {
    /// It hears the changes stamped after this.
    since: u64,
    callback: Box<dyn FnMut(&E)>,
}

pub(super) struct Channel<E> {
    listeners: Roster<Listener<E>>,
    /// When the last listener came. Every listener hears a later change.
    newest: Cell<u64>,
    /// For each listener that is being handed over, the stamp after which it hears nothing.
    ends: RefCell<BTreeMap<Ticket, u64>>,
    source: Source,
}

/// Where a channel's changes come from.
pub(super) struct Source {
    /// The address of the value.
    pub address: usize,
    pub name: Name,
    pub attachment: Attachment,
    /// The task that pulls in writes to a mirrored `Mutable` or `MutableVec`.
    pub _pulling: Option<Subscription>,
}

/// A channel of any type of event.
pub(super) trait AnyChannel: Any {
    fn source(&self) -> &Source;

    fn deliver(&self, entry: &Entry, is_loop: bool, errors: &mut Vec<Error>);

    /// Has a listener hear no change stamped after `end`.
    fn end_at(&self, ticket: Ticket, end: u64);

    fn remove(&self, ticket: Ticket);

    fn has_listeners(&self) -> bool;
}

impl<E: Event> Channel<E> {
    pub fn new(source: Source) -> Self {
        Self { listeners: Roster::new(), newest: Cell::new(0), ends: RefCell::default(), source }
    }

    /// The ticket of the next listener to be added.
    pub fn next_ticket(&self) -> Ticket {
        self.listeners.next_ticket()
    }

    pub fn add(&self, since: u64, callback: impl FnMut(&E) + 'static) {
        self.newest.set(since.max(self.newest.get()));
        self.listeners.join(Listener { since, callback: Box::new(callback) });
    }

    #[inline(always)]
    fn announce(&self, event: &E, stamp: u64, errors: &mut Vec<Error>) {
        let mut tell =
            |listener: &mut Listener<E>| guarded(&self.source.name, errors, |_| (listener.callback)(event));
        if stamp > self.newest.get() && self.ends.borrow().is_empty() {
            self.listeners.walk(|_, listener| tell(listener));
        } else {
            self.listeners.walk(|ticket, listener| {
                if stamp > listener.since && self.ends.borrow().get(&ticket).is_none_or(|end| stamp <= *end) {
                    tell(listener)
                }
            });
        }
    }
}

impl<E: Event> AnyChannel for Channel<E> {
    fn source(&self) -> &Source {
        &self.source
    }

    fn deliver(&self, entry: &Entry, is_loop: bool, errors: &mut Vec<Error>) {
        let name = &self.source.name;
        if is_loop {
            return report_loop(name, errors);
        }
        // Cloning and comparing values runs the user's code too.
        let mut is_event = false;
        guarded(name, errors, |errors| {
            E::for_each_in(entry, |event| {
                is_event = true;
                self.announce(event, entry.stamp, errors);
            });
        });
        if !is_event && let Some(Panic(message)) = entry.get() {
            errors.push(Error::ListenerPanicked { state: name(), message: message.clone() });
        }
    }

    fn end_at(&self, ticket: Ticket, end: u64) {
        self.ends.borrow_mut().insert(ticket, end);
    }

    fn remove(&self, ticket: Ticket) {
        self.ends.borrow_mut().remove(&ticket);
        self.listeners.leave(ticket);
    }

    fn has_listeners(&self) -> bool {
        !self.listeners.is_empty()
    }
}

//! The listeners of one value. A change is computed and queued once, however many there are.

use std::any::Any;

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

pub(super) struct Channel<E> {
    pub listeners: Roster<E>,
    pub source: Source,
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

    /// Returns whether no listener is left.
    fn deliver(&self, entry: &Entry, is_loop: bool, errors: &mut Vec<Error>) -> bool;

    /// Has a listener hear no change stamped after `end`.
    fn end_at(&self, ticket: Ticket, end: u64);

    /// Returns whether no listener is left.
    fn remove(&self, ticket: Ticket) -> bool;
}

impl<E: Event> AnyChannel for Channel<E> {
    fn source(&self) -> &Source {
        &self.source
    }

    fn deliver(&self, entry: &Entry, is_loop: bool, errors: &mut Vec<Error>) -> bool {
        let name = &self.source.name;
        if is_loop {
            report_loop(name, errors);
            return false;
        }
        // Cloning and comparing values runs the user's code too.
        let mut is_event = false;
        guarded(name, errors, |errors| {
            E::for_each_in(entry, |event| {
                is_event = true;
                self.listeners.call(event, entry.stamp, name, errors);
            });
        });
        if !is_event && let Some(Panic(message)) = entry.get() {
            errors.push(Error::ListenerPanicked { state: name(), message: message.clone() });
        }
        self.listeners.is_empty()
    }

    fn end_at(&self, ticket: Ticket, end: u64) {
        self.listeners.end_at(ticket, end);
    }

    fn remove(&self, ticket: Ticket) -> bool {
        self.listeners.remove(ticket);
        self.listeners.is_empty()
    }
}

//! The listeners of one value. A change is computed and queued once, however many there are.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use super::Subscription;
use super::faults::{Name, guarded};
use crate::Error;
use crate::inbox::{Event, Panic, Payload};
use crate::roster::Roster;
use crate::subscriber::Attachment;

pub(super) struct Channel {
    /// The address of the value.
    pub address: usize,
    pub name: Name,
    pub attachment: Attachment,
    /// The task that pulls in writes to a mirrored `Mutable` or `MutableVec`.
    pub _pulling: Option<Subscription>,
    pub callbacks: Box<dyn AnyCallbacks>,
}

/// For each listener that is about to go, the stamp after which it hears nothing.
type Ends = RefCell<BTreeMap<u64, u64>>;

/// Listeners that came one after another with the same type of callback, as the rows of a list do. Calling
/// them takes one dynamic call in all.
trait Group<E>: Any {
    fn call(&mut self, event: &E, stamp: u64, ends: &Ends, name: &Name, errors: &mut Vec<Error>);

    /// Returns the callback, and whether it was the last.
    fn remove(&mut self, since: u64) -> Option<(Box<dyn Any>, bool)>;
}

impl<E, F: FnMut(&E) + 'static> Group<E> for Roster<F> {
    fn call(&mut self, event: &E, stamp: u64, ends: &Ends, name: &Name, errors: &mut Vec<Error>) {
        for (since, callback) in self.iter_mut() {
            if stamp > since && (ends.borrow().is_empty() || !has_ended(ends, since, stamp)) {
                guarded(name, errors, |_| callback(event));
            }
        }
    }

    fn remove(&mut self, since: u64) -> Option<(Box<dyn Any>, bool)> {
        Some((Box::new(self.remove(since)?), self.is_empty()))
    }
}

#[cold]
fn has_ended(ends: &Ends, since: u64, stamp: u64) -> bool {
    ends.borrow().get(&since).is_some_and(|end| stamp > *end)
}

type Edit<E> = Box<dyn FnOnce(&Callbacks<E>)>;

/// A listener is known by the instant at which it came, and hears the changes that are stamped after that.
pub(super) struct Callbacks<E> {
    /// Borrowed while they are called.
    groups: RefCell<Roster<Box<dyn Group<E>>>>,
    /// Additions and removals that wait for the call to end.
    waiting: RefCell<VecDeque<Edit<E>>>,
    ends: Ends,
}

impl<E: Event> Callbacks<E> {
    pub fn new() -> Self {
        Self { groups: RefCell::default(), waiting: RefCell::default(), ends: Ends::default() }
    }

    pub fn add<F: FnMut(&E) + 'static>(&self, since: u64, callback: F) {
        self.between_calls(move |callbacks| {
            let mut groups = callbacks.groups.borrow_mut();
            let last = groups.newest_by(since).map(|(_, last)| &mut **last as &mut dyn Any);
            if let Some(group) = last.and_then(|last| last.downcast_mut::<Roster<F>>()) {
                return group.add(since, callback);
            }
            let mut group = Roster::new();
            group.add(since, callback);
            groups.add(since, Box::new(group));
        });
    }

    fn is_calling(&self) -> bool {
        self.groups.try_borrow().is_err() || !self.waiting.borrow().is_empty()
    }

    fn between_calls(&self, edit: impl FnOnce(&Self) + 'static) {
        if self.is_calling() { self.waiting.borrow_mut().push_back(Box::new(edit)) } else { edit(self) }
    }

    fn call(&self, event: &E, stamp: u64, name: &Name, errors: &mut Vec<Error>) {
        for (_, group) in self.groups.borrow_mut().iter_mut() {
            group.call(event, stamp, &self.ends, name, errors);
        }
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(edit) = next() {
            guarded(name, errors, |_| edit(self));
        }
    }
}

/// The callbacks for any type of event.
pub(super) trait AnyCallbacks: Any {
    /// Errors say `name`. Returns whether no listener is left.
    fn deliver(&self, payload: Box<dyn Payload>, stamp: u64, name: &Name, errors: &mut Vec<Error>) -> bool;

    /// Has a listener hear no change stamped after `end`.
    fn end_at(&self, since: u64, end: u64);

    /// Returns whether no listener is left.
    fn remove(&self, since: u64) -> bool;
}

impl<E: Event> AnyCallbacks for Callbacks<E> {
    fn deliver(&self, payload: Box<dyn Payload>, stamp: u64, name: &Name, errors: &mut Vec<Error>) -> bool {
        // Cloning, comparing and dropping values runs the user's code too.
        guarded(name, errors, |errors| {
            if let Err(Panic(message)) = E::open(payload, |event| self.call(&event, stamp, name, errors)) {
                errors.push(Error::ListenerPanicked { state: name(), message });
            }
        });
        self.groups.borrow().is_empty()
    }

    fn end_at(&self, since: u64, end: u64) {
        self.ends.borrow_mut().entry(since).and_modify(|earlier| *earlier = end.min(*earlier)).or_insert(end);
    }

    fn remove(&self, since: u64) -> bool {
        if self.is_calling() {
            self.end_at(since, 0);
        }
        self.between_calls(move |callbacks| {
            callbacks.ends.borrow_mut().remove(&since);
            let mut groups = callbacks.groups.borrow_mut();
            let Some((first, group)) = groups.newest_by(since) else { return };
            let Some((callback, was_last)) = group.remove(since) else { return };
            if was_last {
                groups.remove(first);
            }
            // In this order, since dropping a callback may end other listeners.
            drop((groups, callback));
        });
        !self.is_calling() && self.groups.borrow().is_empty()
    }
}

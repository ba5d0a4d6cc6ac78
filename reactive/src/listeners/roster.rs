//! A channel's callbacks, in the order they came. They may come and go while they are being called.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use smallvec::{SmallVec, smallvec};

use super::faults::{Name, guarded};
use crate::Error;

/// A listener's number. Later listeners have higher ones.
pub(super) type Ticket = u64;

struct Listener<F> {
    ticket: Ticket,
    /// It hears the changes stamped after this.
    since: u64,
    /// A listener that ends leaves a gap, so that ending takes no time in a long group.
    callback: Option<F>,
}

/// Listeners that came one after another with the same type of callback, as the rows of a list do. Calling
/// them takes one dynamic call in all.
struct Group<F> {
    listeners: SmallVec<[Listener<F>; 1]>,
    len: usize,
}

/// One event on its way to the listeners.
struct Call<'a, E> {
    event: &'a E,
    stamp: u64,
    name: &'a Name,
    roster: &'a Roster<E>,
}

trait AnyGroup<E>: Any {
    fn call(&mut self, call: &Call<'_, E>, errors: &mut Vec<Error>);

    /// Returns the callback, for the caller to drop when nothing is borrowed.
    fn remove(&mut self, ticket: Ticket) -> Option<Box<dyn Any>>;

    fn is_empty(&self) -> bool;
}

impl<E, F: FnMut(&E) + 'static> AnyGroup<E> for Group<F> {
    fn call(&mut self, &Call { event, stamp, name, roster }: &Call<'_, E>, errors: &mut Vec<Error>) {
        for Listener { ticket, since, callback } in &mut self.listeners {
            if let Some(callback) = callback
                && stamp > *since
                && !(roster.has_ends.get() && roster.has_ended(*ticket, stamp))
            {
                guarded(name, errors, |_| callback(event));
            }
        }
    }

    fn remove(&mut self, ticket: Ticket) -> Option<Box<dyn Any>> {
        let index = self.listeners.binary_search_by_key(&ticket, |listener| listener.ticket).ok()?;
        let callback = self.listeners[index].callback.take()?;
        self.len -= 1;
        if self.len < self.listeners.len() / 2 {
            self.listeners.retain(|listener| listener.callback.is_some());
        }
        Some(Box::new(callback))
    }

    fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// By the first ticket of each.
type Groups<E> = BTreeMap<Ticket, Box<dyn AnyGroup<E>>>;

pub(super) struct Roster<E> {
    /// Borrowed while its listeners are called.
    groups: RefCell<Groups<E>>,
    /// Who was added and who was removed meanwhile.
    pending: RefCell<(Groups<E>, Vec<Ticket>)>,
    has_pending: Cell<bool>,
    /// For each listener that is about to go, the stamp after which it hears nothing.
    ends: RefCell<BTreeMap<Ticket, u64>>,
    has_ends: Cell<bool>,
    next: Cell<Ticket>,
}

impl<E> Roster<E> {
    #[cold]
    fn has_ended(&self, ticket: Ticket, stamp: u64) -> bool {
        self.ends.borrow().get(&ticket).is_some_and(|end| stamp > *end)
    }
}

impl<E: 'static> Roster<E> {
    pub fn new() -> Self {
        let (groups, pending, has_pending, ends, has_ends, next) = Default::default();
        Self { groups, pending, has_pending, ends, has_ends, next }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.try_borrow().is_ok_and(|groups| groups.is_empty())
    }

    /// Adds the callback that `callback` makes from its ticket, to hear the changes stamped after `since`.
    pub fn add<F: FnMut(&E) + 'static>(&self, since: u64, callback: impl FnOnce(Ticket) -> F) -> Ticket {
        let ticket = self.next.replace(self.next.get() + 1);
        let listener = Listener { ticket, since, callback: Some(callback(ticket)) };
        let (mut groups, mut pending) = (self.groups.try_borrow_mut(), self.pending.borrow_mut());
        self.has_pending.set(self.has_pending.get() || groups.is_err());
        let groups = groups.as_deref_mut().unwrap_or(&mut pending.0);
        let last = groups.values_mut().next_back();
        if let Some(group) = last.and_then(|last| (&mut **last as &mut dyn Any).downcast_mut::<Group<F>>()) {
            group.listeners.push(listener);
            group.len += 1;
        } else {
            groups.insert(ticket, Box::new(Group { listeners: smallvec![listener], len: 1 }));
        }
        ticket
    }

    /// Has a listener hear no change stamped after `end`.
    pub fn end_at(&self, ticket: Ticket, end: u64) {
        self.ends.borrow_mut().insert(ticket, end);
        self.has_ends.set(true);
    }

    /// Does nothing if the listener is gone already.
    pub fn remove(&self, ticket: Ticket) {
        let Ok(mut groups) = self.groups.try_borrow_mut() else {
            self.end_at(ticket, 0);
            self.pending.borrow_mut().1.push(ticket);
            return self.has_pending.set(true);
        };
        self.ends.borrow_mut().remove(&ticket);
        self.has_ends.set(!self.ends.borrow().is_empty());
        let Some((&first, group)) = groups.range_mut(..=ticket).next_back() else { return };
        let callback = group.remove(ticket);
        if group.is_empty() {
            groups.remove(&first);
        }
        // Dropping a callback may remove others.
        drop(groups);
        drop(callback);
    }

    /// Calls those who were here when the call began and still are. Errors say `name`.
    #[inline(always)]
    pub fn call(&self, event: &E, stamp: u64, name: &Name, errors: &mut Vec<Error>) {
        let call = Call { event, stamp, name, roster: self };
        for group in self.groups.borrow_mut().values_mut() {
            group.call(&call, errors);
        }
        if self.has_pending.get() {
            self.apply_pending();
        }
    }

    #[cold]
    fn apply_pending(&self) {
        self.has_pending.set(false);
        let (added, removed) = self.pending.take();
        self.groups.borrow_mut().extend(added);
        for ticket in removed {
            self.remove(ticket);
        }
    }
}

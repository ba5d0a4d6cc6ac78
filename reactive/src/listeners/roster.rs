//! An ordered set whose members may join and leave while it is being walked.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

/// A member's number. Later members have higher ones.
pub(super) type Ticket = u64;

/// A member that leaves leaves a gap, so that leaving takes no time in a long roster.
type Members<T> = Vec<(Ticket, Option<T>)>;

pub(super) struct Roster<T> {
    /// Borrowed for the whole of a walk.
    members: RefCell<Members<T>>,
    /// Who joined and who left during the walk.
    pending: RefCell<(Members<T>, BTreeSet<Ticket>)>,
    has_pending: Cell<bool>,
    len: Cell<usize>,
    next: Cell<Ticket>,
}

impl<T> Roster<T> {
    pub fn new() -> Self {
        let (members, pending, has_pending, len, next) = Default::default();
        Self { members, pending, has_pending, len, next }
    }

    pub fn is_empty(&self) -> bool {
        self.len.get() == 0
    }

    pub fn next_ticket(&self) -> Ticket {
        self.next.get()
    }

    pub fn join(&self, member: T) {
        let entry = (self.next.replace(self.next.get() + 1), Some(member));
        self.len.update(|len| len + 1);
        if let Ok(mut members) = self.members.try_borrow_mut() {
            members.push(entry);
        } else {
            self.pending.borrow_mut().0.push(entry);
            self.has_pending.set(true);
        }
    }

    /// Does nothing if the member has left already. During a walk, it counts as gone only when the walk ends.
    pub fn leave(&self, ticket: Ticket) {
        let Ok(mut members) = self.members.try_borrow_mut() else {
            self.pending.borrow_mut().1.insert(ticket);
            return self.has_pending.set(true);
        };
        let place = members.binary_search_by_key(&ticket, |(ticket, _)| *ticket);
        let member = place.ok().and_then(|place| members[place].1.take());
        self.len.update(|len| len - usize::from(member.is_some()));
        if self.len.get() < members.len() / 2 {
            members.retain(|(_, member)| member.is_some());
        }
        // Dropping a member may make others leave.
        drop(members);
        drop(member);
    }

    /// Visits those who were members when the walk began and still are.
    #[inline(always)]
    pub fn walk(&self, mut visit: impl FnMut(Ticket, &mut T)) {
        for (ticket, member) in self.members.borrow_mut().iter_mut() {
            if let Some(member) = member
                && !(self.has_pending.get() && self.has_left(*ticket))
            {
                visit(*ticket, member);
            }
        }
        if self.has_pending.get() {
            self.apply_pending();
        }
    }

    #[cold]
    fn has_left(&self, ticket: Ticket) -> bool {
        self.pending.borrow().1.contains(&ticket)
    }

    #[cold]
    fn apply_pending(&self) {
        self.has_pending.set(false);
        let (joined, left) = self.pending.take();
        self.members.borrow_mut().extend(joined);
        for ticket in left {
            self.leave(ticket);
        }
    }
}

//! An ordered set whose members may join and leave while it is being walked.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

/// A member's number. Later members have higher ones.
pub(super) type Ticket = u64;

/// Who came and went during a walk.
struct Turnover<T> {
    joined: Vec<(Ticket, Option<T>)>,
    left: BTreeSet<Ticket>,
}

pub(super) struct Roster<T> {
    /// A member that leaves leaves a gap, so that leaving takes no time in a long roster.
    members: RefCell<Vec<(Ticket, Option<T>)>>,
    gaps: Cell<usize>,
    next: Cell<Ticket>,
    turnover: RefCell<Turnover<T>>,
    has_turnover: Cell<bool>,
}

impl<T> Roster<T> {
    pub fn new() -> Self {
        let (members, gaps, next, has_turnover) = Default::default();
        let turnover = RefCell::new(Turnover { joined: Vec::new(), left: BTreeSet::new() });
        Self { members, gaps, next, turnover, has_turnover }
    }

    pub fn join(&self, member: T) -> Ticket {
        let ticket = self.next.replace(self.next.get() + 1);
        match self.members.try_borrow_mut() {
            Ok(mut members) => members.push((ticket, Some(member))),
            Err(_) => self.note(|turnover| turnover.joined.push((ticket, Some(member)))),
        }
        ticket
    }

    pub fn leave(&self, ticket: Ticket) {
        let Ok(mut members) = self.members.try_borrow_mut() else {
            return self.note(|turnover| _ = turnover.left.insert(ticket));
        };
        let place = members.binary_search_by_key(&ticket, |(ticket, _)| *ticket);
        let leaver = place.ok().and_then(|place| members[place].1.take());
        self.gaps.set(self.gaps.get() + 1);
        if self.gaps.get() > members.len() / 2 {
            members.retain(|(_, member)| member.is_some());
            self.gaps.set(0);
        }
        // Dropping a member may make others leave.
        drop(members);
        drop(leaver);
    }

    /// Visits those who were members when the walk began and still are.
    #[inline(always)]
    pub fn walk(&self, mut visit: impl FnMut(&mut T)) {
        for (ticket, member) in self.members.borrow_mut().iter_mut() {
            if let Some(member) = member
                && !(self.has_turnover.get() && self.has_left(*ticket))
            {
                visit(member);
            }
        }
        if self.has_turnover.get() {
            self.take_in_turnover();
        }
    }

    fn note(&self, edit: impl FnOnce(&mut Turnover<T>)) {
        edit(&mut self.turnover.borrow_mut());
        self.has_turnover.set(true);
    }

    #[cold]
    fn has_left(&self, ticket: Ticket) -> bool {
        self.turnover.borrow().left.contains(&ticket)
    }

    #[cold]
    fn take_in_turnover(&self) {
        self.has_turnover.set(false);
        self.members.borrow_mut().append(&mut self.turnover.borrow_mut().joined);
        let left = std::mem::take(&mut self.turnover.borrow_mut().left);
        left.into_iter().for_each(|ticket| self.leave(ticket));
    }
}

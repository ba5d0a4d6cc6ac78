//! An ordered set of weak members that may join and leave while it is being walked.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

pub(super) struct Roster<T: ?Sized> {
    members: RefCell<Vec<Weak<T>>>,
    walking: Cell<bool>,
}

impl<T: ?Sized> Roster<T> {
    pub fn new() -> Self {
        Self { members: RefCell::default(), walking: Cell::new(false) }
    }

    pub fn join(&self, member: Weak<T>) {
        let mut members = self.members.borrow_mut();
        // Sweeping only when full keeps joining cheap, and bounds the roster of a state that never changes.
        if members.len() == members.capacity() && !self.walking.get() {
            members.retain(|member| member.strong_count() > 0);
            let room = members.len();
            members.reserve(room);
        }
        members.push(member);
    }

    /// Visits those who were members when the walk began and still are.
    #[inline]
    pub fn walk(&self, mut visit: impl FnMut(Rc<T>)) {
        self.walking.set(true);
        let count = self.members.borrow().len();
        let mut some_left = false;
        for index in 0..count {
            let member = self.members.borrow()[index].upgrade();
            match member {
                Some(member) => visit(member),
                None => some_left = true,
            }
        }
        self.walking.set(false);
        if some_left {
            self.members.borrow_mut().retain(|member| member.strong_count() > 0);
        }
    }
}

//! What a virtual collection shows.

use std::cell::OnceCell;

use crate::Prop;
use crate::reactive::im::Vector;
use crate::reactive::{Derived, List, ListChange, State, Value};

/// The items at one moment.
pub enum Snapshot<T: Clone> {
    List(Vector<T>),
    Count(usize, fn(usize) -> T),
}

impl<T: Value> Snapshot<T> {
    pub(super) fn len(&self) -> usize {
        /// With more, positions would be too large to tell neighbours apart.
        const MOST: u64 = 1 << 40;
        match self {
            Self::List(items) => items.len(),
            Self::Count(count, _) => (*count as u64).min(MOST) as usize,
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<T> {
        match self {
            Self::List(items) => items.get(index).cloned(),
            Self::Count(_, item) => (index < self.len()).then(|| item(index)),
        }
    }

    /// The first match, trying `hint` before the rest.
    pub(super) fn find(&self, hint: usize, matches: impl Fn(&T) -> bool) -> Option<usize> {
        match self {
            _ if self.get(hint).is_some_and(|item| matches(&item)) => Some(hint),
            Self::List(items) => items.iter().position(matches),
            Self::Count(..) => None,
        }
    }
}

pub(super) type Update<T> = (Vec<ListChange<T>>, Snapshot<T>);

/// What a virtual collection can show: a `&List`, or a count (a `usize` or a state of one), whose items are
/// the numbers below it.
pub trait Items {
    /// What each cell is built from.
    type Item: Value;

    #[doc(hidden)]
    fn updates(self) -> Prop<Update<Self::Item>>;
}

impl<T: Value> Items for &List<T> {
    type Item = T;

    fn updates(self) -> Prop<Update<T>> {
        Prop::from_list(self).map(|(edits, items)| (edits, Snapshot::List(items)))
    }
}

macro_rules! counts {
    ($($count:ty),+) => {$(
        impl Items for $count {
            type Item = usize;

            fn updates(self) -> Prop<Update<usize>> {
                Prop::<usize>::from(self).map(|count| (Vec::new(), Snapshot::Count(count, |index| index)))
            }
        }
    )+};
}

counts!(usize, &State<usize>, &Derived<usize>, Derived<usize>);

/// Where an item is in its collection. A cell is not built again when that changes.
pub struct ItemIndex {
    index: usize,
    live: OnceCell<State<usize>>,
}

impl ItemIndex {
    pub(super) fn new(index: usize) -> Self {
        Self { index, live: OnceCell::new() }
    }

    /// The index now, while the cell is being built.
    pub fn get(&self) -> usize {
        self.index
    }

    /// The index from now on, for a handler or a binding.
    pub fn live(&self) -> Derived<usize> {
        self.live.get_or_init(|| State::new(self.index)).read_only()
    }

    pub(super) fn set(&mut self, index: usize) {
        self.index = index;
        self.live.get().inspect(|live| live.set(index));
    }
}

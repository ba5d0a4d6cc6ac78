//! One edit of a list.

use im::Vector;

use super::item_at;
use crate::root::{Shared, typed};
use crate::{Error, Value, same};

/// One edit of a [`List`](crate::List), with whatever it replaced.
#[derive(Clone, Debug, PartialEq)]
pub enum ListChange<T: Clone> {
    /// One item came in.
    Insert {
        /// Where it is now.
        index: usize,
        /// The item.
        item: T,
    },
    /// Several items were added at the end.
    Extend {
        /// Where the first of them is.
        index: usize,
        /// The items.
        items: Vector<T>,
    },
    /// One item went.
    Remove {
        /// Where it was.
        index: usize,
        /// The item.
        old: T,
    },
    /// One item was replaced.
    Set {
        /// Where it is.
        index: usize,
        /// The item before.
        old: T,
        /// The item after.
        new: T,
    },
    /// One item changed places.
    Move {
        /// Where it was.
        from: usize,
        /// Where it is now.
        to: usize,
    },
    /// All the items were replaced, or the subscriber fell too far behind.
    Reset {
        /// The items before.
        old: Vector<T>,
        /// The items after.
        new: Vector<T>,
    },
}

impl<T: Value> ListChange<T> {
    /// Makes this edit to a copy of the list as it was before. An edit that does not fit changes nothing.
    pub fn apply(&self, copy: &mut Vector<T>) {
        let len = copy.len();
        match self {
            Self::Insert { index, item } if *index <= len => copy.insert(*index, item.clone()),
            Self::Extend { items, .. } => copy.append(items.clone()),
            Self::Remove { index, .. } if *index < len => _ = copy.remove(*index),
            Self::Set { index, new, .. } if *index < len => _ = copy.set(*index, new.clone()),
            Self::Move { from, to } if *from.max(to) < len => {
                let item = copy.remove(*from);
                copy.insert(*to, item);
            }
            Self::Reset { new, .. } => *copy = new.clone(),
            _ => {}
        }
    }

    /// Where the item that was at `position` is after this edit: `None` if it was removed, or after a reset.
    pub fn new_position(&self, position: usize) -> Option<usize> {
        match *self {
            Self::Insert { index, .. } => Some(position + usize::from(position >= index)),
            Self::Remove { index, .. } => {
                (position != index).then(|| position - usize::from(position > index))
            }
            Self::Move { from, to } if position == from => Some(to),
            Self::Move { from, to } => {
                let lifted = position - usize::from(position > from);
                Some(lifted + usize::from(lifted >= to))
            }
            Self::Extend { .. } | Self::Set { .. } => Some(position),
            Self::Reset { .. } => None,
        }
    }

    /// The replacement of an item, unless it is the same.
    pub(super) fn set(items: &Vector<T>, index: usize, new: &T) -> Result<Option<Self>, Error> {
        let old = item_at(items, index)?;
        Ok((!same(old, new)).then(|| Self::Set { index, old: old.clone(), new: new.clone() }))
    }

    /// A move, unless it goes nowhere.
    pub(super) fn move_item(items: &Vector<T>, from: usize, to: usize) -> Result<Option<Self>, Error> {
        item_at(items, from).and(item_at(items, to))?;
        Ok((from != to).then_some(Self::Move { from, to }))
    }

    /// A reset, unless the items are the same.
    pub(super) fn reset(old: &Vector<T>, new: Vector<T>) -> Option<Self> {
        let unchanged =
            old.len() == new.len() && (old.ptr_eq(&new) || old.iter().zip(&new).all(|(a, b)| same(a, b)));
        (!unchanged).then(|| Self::Reset { old: old.clone(), new })
    }
}

/// The edits that some writes to a list made, in order.
pub(crate) fn edits_in<T: Value>(writes: &[Shared]) -> impl Iterator<Item = &ListChange<T>> {
    writes.iter().flat_map(typed::<Vec<ListChange<T>>>)
}

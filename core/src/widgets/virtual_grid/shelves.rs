//! Keeps what the player did in cells that have left the view, such as how far a shelf was scrolled.

use std::collections::VecDeque;

use super::{Placing, VirtualGrid};
use crate::reactive::Value;
use crate::widgets::items::Snapshot;
use crate::{Memento, NodeId, prelude::*};

/// For how many items a virtual collection keeps scroll places and remembered controls while they are not built.
/// Past that, the one that left the view longest ago starts afresh.
pub const SHELF_LIMIT: usize = 1024;

struct Shelf<T> {
    /// `None` since a reset that moved it. It is then known by its item alone.
    index: Option<usize>,
    item: T,
    memento: Memento,
}

/// The oldest comes first.
pub(super) struct Shelves<T>(VecDeque<Shelf<T>>);

impl<T> Default for Shelves<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Shelves<T> {
    /// Removes a cell.
    pub fn put_away(&mut self, cx: &mut Cx<'_>, node: NodeId, index: Option<usize>, item: T) {
        if let Some(memento) = cx.put_away(node) {
            if self.0.len() == SHELF_LIMIT {
                self.0.pop_front();
            }
            self.0.push_back(Shelf { index, item, memento });
        }
    }
}

impl<T: Value, P: Placing<T>> VirtualGrid<T, P> {
    /// Gives a new cell what its item's last one had.
    pub(super) fn bring_back_shelf(&mut self, cx: &mut Cx<'_>, node: NodeId, index: usize, item: &T) {
        let shelves = &self.shelves.0;
        let by_item =
            || shelves.iter().rposition(|it| it.index.is_none() && self.is_same_item(&it.item, item));
        let found = shelves.iter().rposition(|shelf| shelf.index == Some(index)).or_else(by_item);
        if let Some(shelf) = found.and_then(|at| self.shelves.0.remove(at)) {
            cx.bring_back(node, shelf.memento);
        }
    }

    /// Takes the shelves through edits. With none, the items may all be new.
    pub(super) fn carry_shelves(&mut self, edits: &[ListChange<T>], old_items: &Snapshot<T>) {
        let mut shelves = std::mem::take(&mut self.shelves.0);
        shelves.retain_mut(|shelf| {
            let Some(before) = shelf.index else { return true };
            let differs =
                |index| self.items.peek(index).is_none_or(|it| !self.is_same_item(&shelf.item, &it));
            shelf.index = match edits {
                [] if differs(before) => self.changed_in_place(old_items, before),
                [] => return true,
                _ => self.follow(before, &shelf.item, edits).ok(),
            };
            if let Some(changed) = shelf.index.filter(|it| differs(*it)).and_then(|it| self.items.get(it)) {
                shelf.item = changed;
            }
            shelf.index.is_some() || edits.is_empty()
        });
        self.shelves.0 = shelves;
    }
}

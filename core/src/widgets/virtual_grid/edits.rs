//! Carries the built cells through edits to the list. The view follows them, as it does any nodes.

use super::cells::Cell;
use super::{Placing, VirtualGrid};
use crate::prelude::*;
use crate::reactive::{Value, same};
use crate::widgets::items::Snapshot;

/// After a reset, cells are looked for in the whole list until one is found or this many are not.
const FAR_MISSES: usize = 2;
/// Then they are looked for nearby, until this many are not found.
const NEAR_MISSES: usize = 32;

/// After more edits than this in one frame, what is remembered of unbuilt items is not taken through each.
const FOLLOWED_EDITS: usize = 256;

impl<T: Value, P: Placing<T>> VirtualGrid<T, P> {
    pub(super) fn update(&mut self, cx: &mut Cx<'_>, edits: &[ListChange<T>], items: Snapshot<T>) {
        let (old_items, is_outdated) =
            (std::mem::replace(&mut self.items, items), std::mem::take(&mut self.is_outdated));
        let is_reset = edits.is_empty() || edits.iter().any(|edit| matches!(edit, ListChange::Reset { .. }));
        for edit in edits {
            if let ListChange::Move { to, .. } = edit {
                cx.make_room_at(self.cells.node(*to).unwrap_or_default());
            }
        }
        let (held, in_view) = (cx.held_children(), self.in_view(cx));
        let followed = if is_reset || edits.len() > FOLLOWED_EDITS { &[] } else { edits };
        self.placing.follow_edits(followed);
        self.carry_shelves(followed, &old_items);
        self.make_room_at_start(cx);
        let mut cells = self.cells.take_all();
        // Two cells can claim one index, and a held one should get it.
        cells.sort_by_key(|cell| !held.contains(&cell.node));
        let (nearby, mut shift, mut misses, mut removed_held) = (cells.len(), None, 0, Vec::new());
        for mut cell in cells {
            let (before, is_held) = (cell.index.get(), held.contains(&cell.node));
            let place = if is_reset {
                let is_far = is_held || (shift.is_none() && misses < FAR_MISSES);
                let reach = if is_far { usize::MAX } else { nearby * usize::from(misses < NEAR_MISSES) };
                let hint = before.wrapping_add(shift.unwrap_or(0));
                let found = self.items.find(hint, reach, |item| self.is_same_item(&cell.item, item));
                misses += usize::from(found.is_none() && !is_held);
                if let Some(after) = found.filter(|_| in_view.contains(&before)) {
                    shift = Some(after.wrapping_sub(before));
                }
                found.or(self.changed_in_place(&old_items, before)).ok_or(before)
            } else {
                self.follow(before, &cell.item, edits)
            };
            let free = place.ok().filter(|index| self.cells.node(*index).is_none());
            match free.and_then(|index| Some((index, self.items.get(index)?))) {
                Some((index, item)) => {
                    cell.index.set(index);
                    if is_outdated || !same(&item, &cell.item) {
                        cell.node = cx.patch(cell.node, self.view_of(&item, &cell.index));
                    }
                    self.cells.keep(Cell { item, ..cell });
                }
                None if is_held => removed_held.push((cell.node, place.unwrap_or_else(|index| index))),
                // It may only have moved further than was looked.
                None if is_reset => self.shelves.put_away(cx, cell.node, None, cell.item),
                None => cx.remove(cell.node),
            }
        }
        for (node, index) in removed_held {
            let index = index.wrapping_add(shift.unwrap_or(0)).min(self.items.len().saturating_sub(1));
            self.build_cells(cx, index..index + 1);
            cx.remove_for(node, self.cells.node(index));
        }
        self.cells.put_in_order(cx);
    }

    /// With no keys, an item between unchanged neighbours is taken to have changed its value.
    pub(super) fn changed_in_place(&self, old: &Snapshot<T>, index: usize) -> Option<usize> {
        let is_unchanged = |index: usize| same(&old.get(index), &self.items.get(index));
        let has_same_shape = self.same_key.is_none() && old.len() == self.items.len();
        (has_same_shape && is_unchanged(index.wrapping_sub(1)) && is_unchanged(index + 1)).then_some(index)
    }

    /// Where the item that was at `index` is after `edits`. If it is gone, the error is where its successor is.
    pub(super) fn follow(&self, index: usize, item: &T, edits: &[ListChange<T>]) -> Result<usize, usize> {
        let is_it = |other: &T| self.is_same_item(item, other);
        // Besides its own place, that of a copy that has come in, as when it is removed and inserted elsewhere.
        let (mut own, mut copy) = (Ok(index), None);
        for edit in edits {
            own = match (own, edit) {
                (Ok(index), _) => edit.new_position(index).ok_or(index),
                (Err(index), &ListChange::Move { from, to }) if from == index => {
                    Err(index + usize::from(to < from))
                }
                (Err(index), _) => Err(edit.new_position(index).unwrap_or(index)),
            };
            let arrival = match edit {
                ListChange::Insert { index, item } | ListChange::Set { index, new: item, .. } => {
                    is_it(item).then_some(*index)
                }
                ListChange::Extend { index, items } if own.is_err() => {
                    items.iter().position(is_it).map(|at| index + at)
                }
                _ => None,
            };
            copy = arrival.or(copy.and_then(|index| edit.new_position(index)));
        }
        let holds_it = |index: &usize| {
            self.same_key.is_none() || self.items.peek(*index).is_some_and(|item| is_it(&item))
        };
        own.ok().filter(holds_it).or(copy.filter(holds_it)).ok_or(own.unwrap_or_else(|index| index))
    }
}

//! Carries the built cells, the selection and the view through edits to the list.

use super::VirtualGrid;
use crate::Cx;
use crate::reactive::{ListChange, Value, same};
use crate::widgets::items::Snapshot;

/// Where an item is after `edits`. If it was removed, the error is where its successor is. A reset keeps the index.
fn follow<T: Value>(index: usize, edits: &[ListChange<T>]) -> Result<usize, usize> {
    let mut place = Ok(index);
    for edit in edits {
        place = match (place, edit) {
            (Ok(index), ListChange::Reset { .. }) => Ok(index),
            (Ok(index), _) => edit.new_position(index).ok_or(index),
            (Err(index), _) => Err(neighbourhood(index, edit)),
        };
    }
    place
}

/// Where the place at `index` is after `edit`, whatever became of the item in it.
fn neighbourhood<T: Value>(index: usize, edit: &ListChange<T>) -> usize {
    match *edit {
        ListChange::Move { from, to } if from == index => index + usize::from(to < from),
        _ => edit.new_position(index).unwrap_or(index),
    }
}

impl<T: Value> VirtualGrid<T> {
    pub(super) fn update(&mut self, cx: &mut Cx<'_>, edits: &[ListChange<T>], items: Snapshot<T>) {
        if items.len() != self.items.len() {
            cx.relayout();
        }
        let (anchor, old_items) = (self.anchor(), std::mem::replace(&mut self.items, items));
        if !self.scroller.is_laid_out() {
            return;
        }
        let was_reset = edits.iter().any(|edit| matches!(edit, ListChange::Reset { .. }));
        let (held, in_view) = (cx.held_children(), self.in_view(cx.size(), 0.0));
        let mut anchor = anchor.map(|before| {
            let found = || {
                self.items.find(before, |item| {
                    old_items.get(before).is_some_and(|old| (self.is_same_item)(&old, item))
                })
            };
            (
                before,
                if was_reset { found().unwrap_or(before) } else { edits.iter().fold(before, neighbourhood) },
            )
        });

        let mut orphans = Vec::new();
        let mut cells: Vec<_> = std::mem::take(&mut self.cells).into_iter().collect();
        // After a reset two cells can claim one index, and the held one should get it.
        cells.sort_by_key(|(_, cell)| !held.contains(&cell.node));
        for (before, mut cell) in cells {
            let is_held = held.contains(&cell.node);
            let mut place = follow(before, edits);
            if was_reset {
                let (hint, is_same) =
                    (place.unwrap_or_else(|index| index), |item: &T| (self.is_same_item)(&cell.item, item));
                // Only a held cell is worth a search of the whole list.
                let found = if is_held {
                    self.items.find(hint, is_same)
                } else {
                    self.items.get(hint).filter(is_same).map(|_| hint)
                };
                place = found.ok_or(hint);
                anchor = found
                    .filter(|_| anchor.is_some() && is_held && in_view.contains(&before))
                    .map(|after| (before, after))
                    .or(anchor);
            }
            let kept = place.ok().filter(|index| !self.cells.contains_key(index));
            match kept.and_then(|index| Some((index, self.items.get(index)?))) {
                Some((index, item)) if same(&item, &cell.item) => {
                    cell.index.set(index);
                    self.index_of.insert(cell.node, index);
                    self.cells.insert(index, cell);
                }
                Some((index, _)) => {
                    self.index_of.remove(&cell.node);
                    self.build_cell(cx, index, Some(cell.node));
                }
                None if is_held => orphans.push((cell.node, place.unwrap_or_else(|index| index))),
                None => self.drop_node(cx, cell.node),
            }
        }
        for (node, index) in orphans {
            let index = index.min(self.items.len().saturating_sub(1));
            self.build_cell(cx, index, None);
            match self.cells.get(&index) {
                Some(heir) => {
                    self.index_of.remove(&node);
                    cx.remove_in_favour_of(node, heir.node);
                }
                None => self.drop_node(cx, node),
            }
        }
        self.put_in_order(cx);
        self.reshape(cx, anchor);
    }
}

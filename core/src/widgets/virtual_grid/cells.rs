//! Keeps the built cells in step with the view.

use std::ops::Range;

use super::{CELL_LIMIT, ItemIndex, VirtualGrid};
use crate::reactive::Value;
use crate::{Error, NodeId, PAINT_MARGIN, prelude::*};

pub(super) struct Cell<T> {
    pub node: NodeId,
    pub item: T,
    pub index: ItemIndex,
}

impl<T: Value> VirtualGrid<T> {
    /// The items in view, or nearly.
    pub(super) fn in_view(&self, cx: &Cx<'_>) -> Range<usize> {
        let (i, margin) = (self.scroll_axis().index(), f64::from(PAINT_MARGIN / 2.0));
        let start = cx.scroll_offset()[i];
        self.shape.cells_within(start - margin..start + f64::from(cx.size()[i]) + margin)
    }

    /// Builds what has come into view, and drops what has left it.
    pub(super) fn follow_view(&mut self, cx: &mut Cx<'_>) {
        let mut wanted = self.in_view(cx);
        if wanted.len() > CELL_LIMIT {
            cx.report(Error::TooManyCells { visible: wanted.len(), limit: CELL_LIMIT });
            wanted.end = wanted.start + CELL_LIMIT;
        }
        let outside = self.cells.range(..wanted.start).chain(self.cells.range(wanted.end..));
        let outside: smallvec::SmallVec<[_; 8]> = outside.map(|(index, cell)| (*index, cell.node)).collect();
        let is_complete = self.cells.len() - outside.len() == wanted.len();
        let held = if outside.is_empty() { Default::default() } else { cx.held_children() };
        for (index, node) in outside.into_iter().filter(|(_, node)| !held.contains(node)) {
            self.cells.remove(&index);
            self.index_of.remove(&node);
            cx.remove(node);
        }
        if !is_complete {
            self.build_cells(cx, wanted);
        }
    }

    /// Builds those of these cells that are missing.
    pub(super) fn build_cells(&mut self, cx: &mut Cx<'_>, wanted: Range<usize>) {
        let mut built = self.cells.range(wanted.clone()).map(|(index, _)| *index).peekable();
        for at in Vec::from_iter(wanted.filter(|index| built.next_if_eq(index).is_none())) {
            let Some(item) = self.items.get(at) else { break };
            let index = ItemIndex::new(at);
            let node = cx.add(self.view_of(&item, &index));
            self.keep(Cell { node, item, index });
        }
        self.put_in_order(cx);
    }

    pub(super) fn view_of(&self, item: &T, index: &ItemIndex) -> View {
        let area = self.shape.area(index.get());
        (self.build)(item, index).try_area(area).unwrap_or_else(|placed| stack(placed).area(area).into())
    }

    pub(super) fn keep(&mut self, cell: Cell<T>) {
        self.index_of.insert(cell.node, cell.index.get());
        self.cells.insert(cell.index.get(), cell);
    }

    pub(super) fn put_in_order(&self, cx: &mut Cx<'_>) {
        cx.reorder(self.cells.values().map(|cell| cell.node).collect());
    }
}

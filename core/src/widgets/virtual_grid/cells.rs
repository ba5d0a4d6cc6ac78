//! Keeps the built cells in step with the view.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{CELL_LIMIT, ItemIndex, Placing, VirtualGrid};
use crate::reactive::Value;
use crate::{Error, NodeId, PAINT_MARGIN, prelude::*};

pub(super) struct Cell<T> {
    pub node: NodeId,
    pub item: T,
    pub index: ItemIndex,
}

/// The cells that are built.
pub struct Cells<T> {
    by_index: BTreeMap<usize, Cell<T>>,
    index_of: HashMap<NodeId, usize>,
    /// How many times in a row the view was found short of cells.
    shortfalls: u32,
}

impl<T> Default for Cells<T> {
    fn default() -> Self {
        Self { by_index: BTreeMap::new(), index_of: HashMap::new(), shortfalls: 0 }
    }
}

impl<T> Cells<T> {
    pub(super) fn node(&self, index: usize) -> Option<NodeId> {
        self.by_index.get(&index).map(|cell| cell.node)
    }

    pub(super) fn index_of(&self, node: NodeId) -> Option<usize> {
        self.index_of.get(&node).copied()
    }

    /// In the order of the items.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (usize, NodeId)> {
        self.by_index.iter().map(|(index, cell)| (*index, cell.node))
    }

    pub(super) fn keep(&mut self, cell: Cell<T>) {
        self.index_of.insert(cell.node, cell.index.get());
        self.by_index.insert(cell.index.get(), cell);
    }

    pub(super) fn take_all(&mut self) -> Vec<Cell<T>> {
        self.index_of.clear();
        std::mem::take(&mut self.by_index).into_values().collect()
    }

    fn take(&mut self, index: usize) -> Option<Cell<T>> {
        self.by_index.remove(&index).inspect(|cell| _ = self.index_of.remove(&cell.node))
    }

    pub(super) fn put_in_order(&self, cx: &mut Cx<'_>) {
        cx.reorder(self.nodes().map(|(_, node)| node).collect());
    }

    fn outside(&self, range: &Range<usize>) -> impl Iterator<Item = (usize, NodeId)> {
        let cells = self.by_index.range(..range.start).chain(self.by_index.range(range.end..));
        cells.map(|(index, cell)| (*index, cell.node))
    }
}

impl<T: Value, P: Placing<T>> VirtualGrid<T, P> {
    /// The items in view, or within `margin` of it.
    pub(super) fn around_view(&self, cx: &Cx<'_>, margin: f32) -> Range<usize> {
        let (i, margin) = (self.placing.scroll_axis().index(), f64::from(margin));
        let start = cx.scroll_offset()[i];
        self.placing.items_within(start - margin..start + f64::from(cx.size()[i]) + margin)
    }

    /// The items in view, or nearly.
    pub(super) fn in_view(&self, cx: &Cx<'_>) -> Range<usize> {
        self.around_view(cx, PAINT_MARGIN / 2.0)
    }

    /// Builds what has come into view, and drops what has left it.
    pub(super) fn follow_view(&mut self, cx: &mut Cx<'_>) {
        let mut wanted = self.in_view(cx);
        if wanted.len() > CELL_LIMIT {
            cx.report(Error::TooManyCells { visible: wanted.len(), limit: CELL_LIMIT });
            wanted.end = wanted.start + CELL_LIMIT;
        }
        let needed = self.placing.follow_view(cx, &self.items, &self.cells);
        let outside: smallvec::SmallVec<[_; 8]> = self.cells.outside(&wanted).collect();
        let is_complete = self.cells.by_index.len() - outside.len() == wanted.len();
        let may_drop = !cx.is_being_searched();
        let held = if outside.is_empty() { Default::default() } else { cx.held_children() };
        for (index, node) in outside.into_iter().filter(|_| may_drop) {
            if !(held.contains(&node) || needed.contains(&Some(index)))
                && let Some(cell) = self.cells.take(index)
            {
                self.shelves.put_away(cx, cell.node, Some(index), cell.item);
            }
        }
        for index in needed.into_iter().flatten() {
            if self.cells.node(index).is_none() {
                self.build_cells(cx, index..index + 1);
            }
        }
        if is_complete {
            self.cells.shortfalls = 0;
            if P::ESTIMATES
                && let Some(first) = self.around_view(cx, 0.0).next()
            {
                cx.note_landmark(first, self.placing.area(first).min);
            }
            return self.tell_of_ends(cx);
        }
        // Items that keep turning out shorter than their estimate are built in ever longer runs.
        let extra = if P::ESTIMATES { (1_usize << self.cells.shortfalls.min(12)) / 8 } else { 0 };
        self.cells.shortfalls += 1;
        self.build_cells(cx, wanted.start.saturating_sub(extra)..wanted.end + extra);
        if !P::ESTIMATES {
            self.tell_of_ends(cx);
        }
    }

    /// Builds those of these cells that are missing.
    pub(super) fn build_cells(&mut self, cx: &mut Cx<'_>, wanted: Range<usize>) {
        let mut built = self.cells.by_index.range(wanted.clone()).map(|(index, _)| *index).peekable();
        for at in Vec::from_iter(wanted.filter(|index| built.next_if_eq(index).is_none())) {
            let Some(item) = self.items.get(at) else { break };
            let index = ItemIndex::new(at);
            let node = cx.add(self.view_of(&item, &index));
            self.bring_back_shelf(cx, node, at, &item);
            self.placing.note_cell(cx, node, at);
            self.cells.keep(Cell { node, item, index });
        }
        self.cells.put_in_order(cx);
    }

    pub(super) fn view_of(&self, item: &T, index: &ItemIndex) -> View {
        self.placing.cell((self.build)(item, index), index.get())
    }
}

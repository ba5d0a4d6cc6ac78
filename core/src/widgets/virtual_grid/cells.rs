//! Keeps the built cells in step with the view.

use std::ops::Range;

use super::{CELL_LIMIT, ItemIndex, VirtualGrid};
use crate::reactive::Value;
use crate::widgets::stack;
use crate::{Area, Axis, Cx, Error, NodeId, PROBE_LIMIT, View};

pub(super) struct Cell<T> {
    pub node: NodeId,
    pub item: T,
    pub index: ItemIndex,
    pub area: Area,
}

impl<T: Value> VirtualGrid<T> {
    /// The items in view, or nearly.
    pub(super) fn in_view(&self, view: emath::Vec2, margin: f32) -> Range<usize> {
        let i = self.scroll_axis().index();
        let start = self.scroller.offset()[i];
        self.shape.cells_within(start - f64::from(margin)..start + f64::from(view[i] + margin))
    }

    /// Works out the shape again. `anchor` is an item's index in the old shape and in the new; the view
    /// moves with it.
    pub(super) fn reshape(&mut self, cx: &mut Cx<'_>, anchor: Option<(usize, usize)>) {
        let (axis, count) = (self.scroll_axis(), self.items.len());
        self.scroller.axes = Axis::BOTH.map(|other| other == axis);
        let (layout, i) = (self.layout(cx.theme()), axis.index());
        let mut size = [cx.size().x, cx.size().y].map(f64::from);
        let (mut content, mut shift) = ([0.0; 2], [0.0; 2]);
        content[i] = layout.span(axis, layout.shape(count, size).lines());
        // Half a point keeps rounding from leaving the last line outside the block.
        size[i] = size[i].max(content[i] + 0.5 * f64::from(content[i] > size[i]));

        let old = std::mem::replace(&mut self.shape, layout.shape(count, size));
        if let Some((before, after)) = anchor {
            shift[i] = self.shape.area(after).min[i] - old.area(before).min[i];
        }
        let [first, last] = [0, count.saturating_sub(1)].map(|index| self.shape.area(index).min);
        self.scroller.fit(cx, content, shift, [0, 1].map(|i| first[i] > last[i]));
        self.anchor = anchor.map(|(_, after)| (after, self.scroller.offset()));
        for (index, cell) in &mut self.cells {
            let area = self.shape.area(*index);
            if std::mem::replace(&mut cell.area, area) != area {
                cx.set_area(cell.node, area);
            }
        }
        self.sync(cx);
    }

    /// The item to hold still: the same one until the view scrolls, since in a grid the first of a row keeps
    /// changing. At the very start there is none, so that a new first item is seen.
    pub(super) fn anchor(&self) -> Option<usize> {
        let offset = self.scroller.offset();
        let kept = self.anchor.filter(|(_, chosen_at)| *chosen_at == offset).map(|(index, _)| index);
        let first = || Some(self.in_view(emath::Vec2::ZERO, 0.0).start);
        kept.or_else(first).filter(|index| offset != [0.0; 2] && *index < self.shape.count())
    }

    /// Builds what has come into view, and drops what has left it.
    pub(super) fn sync(&mut self, cx: &mut Cx<'_>) {
        if !self.scroller.is_laid_out() {
            return;
        }
        self.probed = None;
        let last = self.items.len().checked_sub(1);
        let request = last
            .and_then(|last| self.request.take().map(|request| (request.index.min(last), request.select)));
        if let Some((index, _)) = request {
            cx.stop_following_selection();
            self.scroller.reveal(cx, self.shape.area(index));
        }
        let mut wanted = self.in_view(cx.size(), crate::PAINT_MARGIN / 2.0);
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
            self.drop_node(cx, node);
        }
        let count = self.cells.len();
        if !is_complete {
            let mut built = self.cells.range(wanted.clone()).map(|(index, _)| *index).peekable();
            let missing: Vec<_> = wanted.filter(|index| built.next_if_eq(index).is_none()).collect();
            missing.into_iter().for_each(|index| self.build_cell(cx, index, None));
        }
        if let Some((index, true)) = request {
            self.build_cell(cx, index, None);
            self.cells.get(&index).inspect(|cell| cx.select(cell.node));
        }
        if self.cells.len() > count {
            self.put_in_order(cx);
        }
    }

    /// Builds a cell for navigation. It goes at the next sync, unless the selection has landed in it.
    pub(super) fn probe(&mut self, cx: &mut Cx<'_>, index: usize) {
        // A search that keeps asking gets ever longer runs, or passing many items would take quadratic time.
        let (last, run) = self.probed.unwrap_or((index, 0));
        let run = if last.abs_diff(index) <= run { (2 * run).clamp(1, PROBE_LIMIT / 4) } else { 1 };
        let onward =
            if index < last { (index + 1).saturating_sub(run)..index + 1 } else { index..index + run };
        onward.for_each(|index| self.build_cell(cx, index, None));
        self.probed = Some((index, run));
        self.put_in_order(cx);
        cx.wake_in(0.0);
    }

    pub(super) fn put_in_order(&self, cx: &mut Cx<'_>) {
        cx.reorder(self.cells.values().map(|cell| cell.node).collect());
    }

    pub(super) fn drop_node(&mut self, cx: &mut Cx<'_>, node: NodeId) {
        self.index_of.remove(&node);
        cx.remove(node);
    }

    pub(super) fn build_cell(&mut self, cx: &mut Cx<'_>, at: usize, replacing: Option<NodeId>) {
        let Some(item) = (!self.cells.contains_key(&at)).then(|| self.items.get(at)).flatten() else {
            return;
        };
        let (index, area) = (ItemIndex::new(at), self.shape.area(at));
        let view = (self.build)(&item, &index)
            .try_area(area)
            .unwrap_or_else(|placed| View::from(stack(placed).area(area)));
        let node = match replacing {
            Some(old) => cx.replace(old, view),
            None => cx.add(view),
        };
        self.index_of.insert(node, at);
        self.cells.insert(at, Cell { node, item, index, area });
    }
}

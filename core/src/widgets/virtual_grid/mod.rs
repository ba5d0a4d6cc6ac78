//! Collections that build only what is in view.
//!
//! Nodes are never recycled. A cell that holds the selection, a press or a popup stays built while it is
//! out of view, and navigation asks for the ones that it is heading for.
//!
//! One widget builds the cells and carries them through edits. Its [`Placing`] says where they go.

mod cells;
mod column;
mod edits;
mod ends;
mod equal;
mod index;
mod reading;
mod sections;
mod shelves;

use std::any::Any;
use std::ops::Range;

use self::cells::Cells;
pub use self::column::{OwnHeights, virtual_column};
use self::ends::End;
pub use self::equal::{EqualCells, virtual_grid, virtual_list};
pub use self::index::ItemIndex;
pub use self::shelves::SHELF_LIMIT;
use self::shelves::Shelves;
use super::Scrolls;
use super::items::{Items, Snapshot};
use crate::layout::GridShape;
use crate::reactive::{Value, same};
use crate::{Area, Arrangement, Collection, NodeId, prelude::*};

/// The most cells that a virtual collection builds for its view. Past that it reports
/// [`Error::TooManyCells`](crate::Error::TooManyCells).
pub const CELL_LIMIT: usize = 16_384;

/// A collection asks for room for this many lines, however many there are.
const PREFERRED_LINES: usize = 8;

type Build<T> = Box<dyn Fn(&T, &ItemIndex) -> View>;
type Identity<T> = Box<dyn Fn(&T, &T) -> bool>;
type Skip<T> = Box<dyn Fn(&T) -> bool>;

/// Where the cells of a virtual collection go: [`EqualCells`] or [`OwnHeights`].
pub trait Placing<T: Clone>: Sized + 'static {
    /// Whether the places of items that are not built are estimates.
    const ESTIMATES: bool;

    fn scroll_axis(&self) -> Axis;
    fn shape(&self) -> &GridShape;
    fn area(&self, index: usize) -> Area;
    fn items_within(&self, range: Range<f64>) -> Range<usize>;
    /// Makes the app's view of an item a cell.
    fn cell(&self, view: View, index: usize) -> View;
    fn patch(&mut self, old: Self);
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis, count: usize, cells: &Cells<T>) -> SizeHint;
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis, count: usize, cells: &Cells<T>);

    /// How much of the top of the view a header can hide while this item is there.
    fn cover(&self, _items: &Snapshot<T>, _index: usize) -> f64 {
        0.0
    }

    /// The items have been edited. With no edits, they may all be new.
    fn follow_edits(&mut self, _edits: &[ListChange<T>]) {}

    /// A cell has been added.
    fn note_cell(&mut self, _cx: &mut Cx<'_>, _node: NodeId, _index: usize) {}

    /// The view has scrolled. Returns the items that must be built wherever they lie.
    fn follow_view(
        &mut self,
        _cx: &mut Cx<'_>,
        _items: &Snapshot<T>,
        _cells: &Cells<T>,
    ) -> [Option<usize>; 2] {
        [None; 2]
    }
}

/// The widget of [`virtual_grid`], [`virtual_list`] and [`virtual_column`].
pub struct VirtualGrid<T: Clone, P = EqualCells> {
    placing: P,
    items: Snapshot<T>,
    build: Build<T>,
    same_key: Option<Identity<T>>,
    skip: Option<Skip<T>>,
    cells: Cells<T>,
    shelves: Shelves<T>,
    /// The start and the end.
    ends: [End<T>; 2],
    /// The cells were made by the builder of an older view.
    is_outdated: bool,
}

fn collection<I: Items, V: Into<View>, P: Placing<I::Item>>(
    placing: P,
    items: I,
    build: impl Fn(&I::Item, &ItemIndex) -> V + 'static,
) -> Element<VirtualGrid<I::Item, P>> {
    let (same_key, skip, cells, shelves, ends, is_outdated) = Default::default();
    let (updates, items) = (items.updates(), Snapshot::List(Default::default()));
    let build = Box::new(move |item: &_, index: &_| build(item, index).into());
    let grid = VirtualGrid { placing, items, build, same_key, skip, cells, shelves, ends, is_outdated };
    Element::new(grid).scrollable().watch(updates, |grid, cx, (edits, items)| grid.update(cx, &edits, items))
}

impl<T: Value, P: Placing<T>> Element<VirtualGrid<T, P>> {
    /// Recognises an item by this key, through any edits of one frame. Without one, an item is known by its value,
    /// or by its place if only it changes.
    pub fn keyed_by<K: PartialEq>(self, key: impl Fn(&T) -> K + 'static) -> Self {
        self.configure(|grid| grid.same_key = Some(Box::new(move |a, b| key(a) == key(b))))
    }

    /// Tells navigation which items hold no usable control, so that it can pass any number of them.
    /// Otherwise it builds up to [`PROBE_LIMIT`](crate::PROBE_LIMIT) to find out.
    pub fn skip(self, skip: impl Fn(&T) -> bool + 'static) -> Self {
        self.configure(|grid| grid.skip = Some(Box::new(skip)))
    }
}

impl<T: Value, P: Placing<T>> VirtualGrid<T, P> {
    fn is_same_item(&self, a: &T, b: &T) -> bool {
        self.same_key.as_ref().map_or_else(|| same(a, b), |same_key| same_key(a, b))
    }
}

impl<T: Value, P: Placing<T>> Scrolls for VirtualGrid<T, P> {}

impl<T: Value, P: Placing<T>> Widget for VirtualGrid<T, P> {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Scrolled, EventKind::Build]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        (self.items, self.cells, self.shelves) = (old.items, old.cells, old.shelves);
        self.placing.patch(old.placing);
        self.ends.iter_mut().zip(old.ends).for_each(|(end, old)| end.patch(old));
        self.is_outdated = true;
        cx.keep_children();
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            Event::Build(items) => self.build_cells(cx, items.clone()),
            _ => self.follow_view(cx),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        self.placing.measure(cx, axis, self.items.len(), &self.cells)
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        self.placing.arrange(cx, axis, self.items.len(), &self.cells);
    }

    fn describe(&self) -> Description {
        Role::List.into()
    }

    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Virtual(self)
    }
}

impl<T: Value, P: Placing<T>> Collection for VirtualGrid<T, P> {
    fn shape(&self) -> &GridShape {
        self.placing.shape()
    }

    fn count(&self) -> usize {
        self.items.len()
    }

    fn area(&self, index: usize) -> Area {
        self.placing.area(index)
    }

    fn items_within(&self, range: Range<f64>) -> Range<usize> {
        self.placing.items_within(range)
    }

    fn cover(&self, index: usize) -> f64 {
        self.placing.cover(&self.items, index)
    }

    fn estimates(&self) -> bool {
        P::ESTIMATES
    }

    fn child(&self, index: usize) -> Option<NodeId> {
        self.cells.node(index)
    }

    fn index_of(&self, child: NodeId) -> Option<usize> {
        self.cells.index_of(child)
    }

    fn skips(&self, index: usize) -> bool {
        self.skip.as_ref().is_some_and(|skip| self.items.peek(index).is_none_or(|item| skip(&item)))
    }

    fn item(&self, index: usize) -> Option<Box<dyn Any>> {
        Some(Box::new(self.items.get(index)?))
    }

    fn find(&self, item: &dyn Any, last_seen_at: usize) -> Option<usize> {
        /// Most edits move an item by no more than this, and looking there first spares a long list.
        const NEARBY: usize = 256;
        let item = item.downcast_ref()?;
        let within = |reach| self.items.find(last_seen_at, reach, |other| self.is_same_item(item, other));
        within(NEARBY).or_else(|| within(usize::MAX))
    }
}

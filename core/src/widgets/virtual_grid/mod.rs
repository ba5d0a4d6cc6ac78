//! Collections that build only what is in view.
//!
//! Nodes are never recycled. A cell that holds the selection, a press or a popup stays built while it is
//! out of view, and navigation asks for the ones that it is heading for.

mod cells;
mod edits;
mod index;

use std::collections::{BTreeMap, HashMap};

use self::cells::Cell;
pub use self::index::ItemIndex;
use super::grid::GridSettings;
use super::items::{Items, Snapshot};
use super::{HasCells, Scrolls};
use crate::layout::{GridLayout, GridShape};
use crate::reactive::Value;
use crate::{Arrangement, Collection, NodeId, prelude::*};

/// The most cells that a virtual collection builds for its view. Past that it reports
/// [`Error::TooManyCells`](crate::Error::TooManyCells).
pub const CELL_LIMIT: usize = 16_384;

type Build<T> = Box<dyn Fn(&T, &ItemIndex) -> View>;
type Identity<T> = Box<dyn Fn(&T, &T) -> bool>;
type Skip<T> = Box<dyn Fn(&T) -> bool>;

/// The widget of [`virtual_grid`] and [`virtual_list`].
pub struct VirtualGrid<T: Clone> {
    settings: GridSettings,
    shape: GridShape,
    items: Snapshot<T>,
    build: Build<T>,
    same_key: Option<Identity<T>>,
    skip: Option<Skip<T>>,
    cells: BTreeMap<usize, Cell<T>>,
    index_of: HashMap<NodeId, usize>,
    /// The cells were made by the builder of an older view.
    is_outdated: bool,
}

/// A scrolling grid of any number of items, of which only those in view are built.
///
/// It scrolls across its start axis: down by default, and sideways with [`rows`](Element::rows). Edits to the
/// list above the view do not shift it.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let items = List::from_iter((0..100_000).map(|n| format!("Item {n}")));
/// let inventory = virtual_grid(&items, |name, _| button(name)).cell([140.0, 80.0]);
/// ```
pub fn virtual_grid<I: Items, V: Into<View>>(
    items: I,
    build: impl Fn(&I::Item, &ItemIndex) -> V + 'static,
) -> Element<VirtualGrid<I::Item>> {
    let (settings, shape, same_key, skip, cells, index_of, is_outdated) = Default::default();
    let (updates, items) = (items.updates(), Snapshot::List(Default::default()));
    let build = Box::new(move |item: &_, index: &_| build(item, index).into());
    let grid = VirtualGrid { settings, shape, items, build, same_key, skip, cells, index_of, is_outdated };
    Element::new(grid).scrollable().watch(updates, |grid, cx, (edits, items)| grid.update(cx, &edits, items))
}

/// A [`virtual_grid`] of one column, with rows as wide as the view and as tall as the theme's controls.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let scores = virtual_list(1_000_000, |rank, _| button(format!("Rank {}", rank + 1))).row_height(40.0);
/// ```
pub fn virtual_list<I: Items, V: Into<View>>(
    items: I,
    build: impl Fn(&I::Item, &ItemIndex) -> V + 'static,
) -> Element<VirtualGrid<I::Item>> {
    virtual_grid(items, build).columns(1).stretch(true).configure(|list| list.settings.themed_height = true)
}

impl<T: Value> Element<VirtualGrid<T>> {
    /// Sets the height of each cell, leaving its width.
    pub fn row_height(self, height: impl Into<crate::Prop<f32>>) -> Self {
        self.bind(height, |list, height| {
            (list.settings.layout.cell.y, list.settings.themed_height) = (height, false)
        })
    }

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

impl<T: Value> VirtualGrid<T> {
    fn scroll_axis(&self) -> Axis {
        match self.settings.layout.tracks {
            Tracks::Fit => self.settings.layout.start_axis.other(),
            Tracks::Columns(_) => Axis::Vertical,
            Tracks::Rows(_) => Axis::Horizontal,
        }
    }

    /// Cells lie at least a point apart, so that a view holds finitely many.
    fn layout(&self, cx: &LayoutCx<'_>) -> GridLayout {
        let layout = self.settings.layout(cx.theme());
        let cell = layout.cell.max(Vec2::splat(1.0));
        let (spacing, padding) =
            (layout.spacing.max(Vec2::splat(1.0) - cell), cx.with_gutter(layout.padding, self.scroll_axis()));
        GridLayout { cell, spacing, padding, start_axis: self.scroll_axis().other(), ..layout }
    }
}

impl<T: Value> HasCells for VirtualGrid<T> {
    fn grid_mut(&mut self) -> &mut GridSettings {
        &mut self.settings
    }
}

impl<T: Value> Scrolls for VirtualGrid<T> {}

impl<T: Value> Widget for VirtualGrid<T> {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Scrolled, EventKind::Build]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        (self.shape, self.items, self.cells, self.index_of) = (old.shape, old.items, old.cells, old.index_of);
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
        /// It asks for room for this many lines, however many there are.
        const PREFERRED_LINES: usize = 8;
        let layout = self.layout(cx);
        let all = layout.measure(axis, self.items.len(), cx.size().x);
        let some = |lines| all.preferred.min(layout.span(axis, lines) as f32);
        if axis != self.scroll_axis() && layout.tracks != Tracks::Fit {
            all
        } else {
            SizeHint::new(some(1).min(all.min), some(PREFERRED_LINES)).flexible(1.0)
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, arranged: Axis) {
        if arranged == Axis::Horizontal {
            return;
        }
        let (layout, axis, count) = (self.layout(cx), self.scroll_axis(), self.items.len());
        let (i, mut size) = (axis.index(), [cx.size().x, cx.size().y].map(f64::from));
        let content = layout.span(axis, layout.shape(count, size).lines());
        cx.set_content_length(axis, content);
        cx.set_content_length(axis.other(), 0.0);
        // Half a point keeps rounding from leaving the last line outside the block.
        size[i] = size[i].max(content + 0.5 * f64::from(content > size[i]));
        self.shape = layout.shape(count, size);
        self.cells.iter().for_each(|(index, cell)| cx.place_at(cell.node, self.shape.area(*index)));
    }

    fn describe(&self) -> Description {
        Role::List.into()
    }

    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Virtual(self)
    }
}

impl<T: Value> Collection for VirtualGrid<T> {
    fn shape(&self) -> &GridShape {
        &self.shape
    }

    fn child(&self, index: usize) -> Option<NodeId> {
        self.cells.get(&index).map(|cell| cell.node)
    }

    fn index_of(&self, child: NodeId) -> Option<usize> {
        self.index_of.get(&child).copied()
    }

    fn skips(&self, index: usize) -> bool {
        self.skip.as_ref().is_some_and(|skip| self.items.get(index).is_none_or(|item| skip(&item)))
    }
}

//! Collections that build only what is in view.
//!
//! Nodes are never recycled. A cell that holds the selection, a press or a popup stays built while it is
//! out of view, and navigation asks for the ones that it is heading for.

mod cells;
mod edits;
mod index;

use std::collections::{BTreeMap, HashMap};

use emath::Vec2;

use self::cells::Cell;
pub use self::index::ItemIndex;
use super::items::{Items, Snapshot};
use super::scroll::ItemRequest;
use super::{GridSettings, HasCells, Scroller, Scrolls};
use crate::layout::{GridLayout, GridShape};
use crate::reactive::{Value, same};
use crate::{
    Arrangement, Axis, Collection, Cx, Description, Element, Event, EventKind, LayoutCx, NodeId, Role,
    SizeHint, Theme, Tracks, View, Widget,
};

/// The most cells that a virtual collection builds for its view. Past that it reports
/// [`Error::TooManyCells`](crate::Error::TooManyCells).
pub const CELL_LIMIT: usize = 16_384;

type Build<T> = Box<dyn Fn(&T, &ItemIndex) -> View>;
type Identity<T> = Box<dyn Fn(&T, &T) -> bool>;
type Skip<T> = Box<dyn Fn(&T) -> bool>;

/// The widget of [`virtual_grid`] and [`virtual_list`].
pub struct VirtualGrid<T: Clone> {
    scroller: Scroller,
    settings: GridSettings,
    shape: GridShape,
    items: Snapshot<T>,
    build: Build<T>,
    is_same_item: Identity<T>,
    skip: Option<Skip<T>>,
    cells: BTreeMap<usize, Cell<T>>,
    index_of: HashMap<NodeId, usize>,
    /// The item that the view holds still through edits, and the offset at which it was chosen.
    anchor: Option<(usize, [f64; 2])>,
    request: Option<ItemRequest>,
    /// The item that navigation last asked for, and how many were built from there.
    probed: Option<(usize, usize)>,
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
    let grid = VirtualGrid {
        scroller: Scroller::default(),
        settings: GridSettings::default(),
        shape: GridShape::default(),
        items: Snapshot::List(Default::default()),
        build: Box::new(move |item, index| build(item, index).into()),
        is_same_item: Box::new(same),
        skip: None,
        cells: BTreeMap::new(),
        index_of: HashMap::new(),
        anchor: None,
        request: None,
        probed: None,
    };
    Element::new(grid)
        .scrollable()
        .screen_wide()
        .watch(items.updates(), |grid, cx, (edits, items)| grid.update(cx, &edits, items))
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

    /// Recognises an item across a reset by this key. Without one, it must be equal.
    pub fn keyed_by<K: PartialEq>(self, key: impl Fn(&T) -> K + 'static) -> Self {
        self.configure(|grid| grid.is_same_item = Box::new(move |a, b| key(a) == key(b)))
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
    fn layout(&self, theme: &Theme) -> GridLayout {
        let layout = self.settings.layout(theme);
        let cell = layout.cell.max(Vec2::splat(1.0));
        let (spacing, padding) =
            (layout.spacing.max(Vec2::splat(1.0) - cell), self.scroller.with_gutter(layout.padding));
        GridLayout { cell, spacing, padding, start_axis: self.scroll_axis().other(), ..layout }
    }
}

impl<T: Value> HasCells for VirtualGrid<T> {
    fn grid_mut(&mut self) -> &mut GridSettings {
        &mut self.settings
    }
}

impl<T: Value> Scrolls for VirtualGrid<T> {
    fn scroller(&mut self) -> &mut Scroller {
        &mut self.scroller
    }

    fn scrolled(&mut self, cx: &mut Cx<'_>) {
        self.sync(cx);
    }
}

impl<T: Value> Widget for VirtualGrid<T> {
    fn listens(&self) -> &'static [EventKind] {
        Scroller::EVENTS
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        // The axis can follow a state, so both bars are there and only the needed one shows.
        self.scroller.axes = [true; 2];
        self.scroller.mount::<Self>(cx);
        cx.watch(&self.scroller.position.request, |grid: &mut Self, cx, request: Option<ItemRequest>| {
            if request.is_some() {
                grid.request = request;
                grid.scroller.position.request.set(None);
                // It is served after layout, by when this frame's edits to the items have arrived.
                cx.relayout();
            }
        });
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            Event::Arranged => self.reshape(cx, self.anchor().map(|anchor| (anchor, anchor))),
            Event::Build(index) => self.probe(cx, *index),
            _ => {
                self.scroller.event(cx, event);
                self.sync(cx);
            }
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        /// It asks for room for this many lines, however many there are.
        const PREFERRED_LINES: usize = 8;
        self.scroller.axes = Axis::BOTH.map(|axis| axis == self.scroll_axis());
        let layout = self.layout(cx.theme());
        let all = layout.measure(axis, self.items.len(), cx.size().x);
        let some = |lines| all.preferred.min(layout.span(axis, lines) as f32);
        if axis != self.scroll_axis() && layout.tracks != Tracks::Fit {
            all
        } else {
            SizeHint::new(some(1), some(PREFERRED_LINES)).flexible(1.0)
        }
    }

    fn describe(&self) -> Description {
        Description { role: Some(Role::List), ..Description::default() }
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

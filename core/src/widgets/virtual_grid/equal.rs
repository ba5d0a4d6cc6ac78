//! Virtual collections whose cells are all one size.

use std::ops::Range;

use super::{Cells, ItemIndex, PREFERRED_LINES, Placing, VirtualGrid, collection};
use crate::layout::{GridLayout, GridShape};
use crate::reactive::Value;
use crate::widgets::grid::GridSettings;
use crate::widgets::{HasCells, Items};
use crate::{Area, prelude::*};

/// How [`virtual_grid`] and [`virtual_list`] place their cells.
#[derive(Default)]
pub struct EqualCells {
    settings: GridSettings,
    shape: GridShape,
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
    collection(EqualCells::default(), items, build)
}

/// A [`virtual_grid`] of one column, with rows as wide as the view and as tall as the theme's controls. For rows
/// that each have their own height, use [`virtual_column`](super::virtual_column).
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let scores = virtual_list(1_000_000, |rank, _| button(format!("Rank {}", rank + 1))).row_height(40.0);
/// ```
pub fn virtual_list<I: Items, V: Into<View>>(
    items: I,
    build: impl Fn(&I::Item, &ItemIndex) -> V + 'static,
) -> Element<VirtualGrid<I::Item>> {
    virtual_grid(items, build)
        .columns(1)
        .stretch(true)
        .configure(|list| list.placing.settings.themed_height = true)
}

impl<T: Value> Element<VirtualGrid<T>> {
    /// Sets the height of each cell, leaving its width.
    pub fn row_height(self, height: impl Into<crate::Prop<f32>>) -> Self {
        self.bind(height, |list, height| {
            (list.placing.settings.layout.cell.y, list.placing.settings.themed_height) = (height, false)
        })
    }
}

impl EqualCells {
    fn axis(&self) -> Axis {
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
            (layout.spacing.max(Vec2::splat(1.0) - cell), cx.with_gutter(layout.padding, self.axis()));
        GridLayout { cell, spacing, padding, start_axis: self.axis().other(), ..layout }
    }
}

impl<T: Value> HasCells for VirtualGrid<T> {
    fn grid_mut(&mut self) -> &mut GridSettings {
        &mut self.placing.settings
    }
}

impl<T: Value> Placing<T> for EqualCells {
    const ESTIMATES: bool = false;

    fn scroll_axis(&self) -> Axis {
        self.axis()
    }

    fn shape(&self) -> &GridShape {
        &self.shape
    }

    fn area(&self, index: usize) -> Area {
        self.shape.area(index)
    }

    fn items_within(&self, range: Range<f64>) -> Range<usize> {
        self.shape.cells_within(range)
    }

    fn cell(&self, view: View, index: usize) -> View {
        let area = self.shape.area(index);
        view.try_area(area).unwrap_or_else(|placed| stack(placed).area(area).into())
    }

    fn patch(&mut self, old: Self) {
        self.shape = old.shape;
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis, count: usize, _: &Cells<T>) -> SizeHint {
        let layout = self.layout(cx);
        let all = layout.measure(axis, count, cx.size().x);
        let some = |lines| all.preferred.min(layout.span(axis, lines) as f32);
        if axis != self.axis() && layout.tracks != Tracks::Fit {
            all
        } else {
            SizeHint::new(some(1).min(all.min), some(PREFERRED_LINES)).flexible(1.0)
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, arranged: Axis, count: usize, cells: &Cells<T>) {
        if arranged == Axis::Horizontal {
            return;
        }
        let (layout, axis) = (self.layout(cx), self.axis());
        let (i, mut size) = (axis.index(), [cx.size().x, cx.size().y].map(f64::from));
        let content = layout.span(axis, layout.shape(count, size).lines());
        cx.set_content_length(axis, content);
        cx.set_content_length(axis.other(), 0.0);
        // Half a point keeps rounding from leaving the last line outside the block.
        size[i] = size[i].max(content + 0.5 * f64::from(content > size[i]));
        self.shape = layout.shape(count, size);
        cells.nodes().for_each(|(index, node)| cx.place_at(node, self.shape.area(index)));
    }
}

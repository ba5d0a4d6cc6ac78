//! A grid of real nodes, and the settings that it shares with the virtual one.

use crate::layout::{GridLayout, GridShape};
use crate::{Arrangement, Children, prelude::*};

/// A grid's layout, of which some comes from the theme unless it is set.
#[derive(Default)]
pub struct GridSettings {
    pub(super) layout: GridLayout,
    pub(super) spacing: Option<Vec2>,
    /// Cells are as tall as the theme's controls.
    pub(super) themed_height: bool,
}

impl GridSettings {
    pub(super) fn layout(&self, theme: &Theme) -> GridLayout {
        let cell = vec2(
            self.layout.cell.x,
            if self.themed_height { super::fitting::line_height(theme) } else { self.layout.cell.y },
        );
        GridLayout { cell, spacing: self.spacing.unwrap_or(Vec2::splat(theme.gap)), ..self.layout }
    }
}

/// A widget that lays out equal cells.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not have this setter",
    note = "rows, columns, stacks, grids and scroll views have `padding`; wrap anything else in `stack(..)`"
)]
pub trait HasCells: Widget {
    #[doc(hidden)]
    fn grid_mut(&mut self) -> &mut GridSettings;
}

impl<W: HasCells> Element<W> {
    /// Sets the size of a cell. The default is 100 by 100.
    #[doc(alias = "cellSize")]
    pub fn cell(self, size: impl Into<Prop<Vec2>>) -> Self {
        self.bind(size, |grid, size| {
            (grid.grid_mut().layout.cell, grid.grid_mut().themed_height) = (size, false)
        })
    }

    /// Sets the width of a cell, and makes it as tall as a control, which follows the theme and the text scale.
    pub fn cell_width(self, width: impl Into<Prop<f32>>) -> Self {
        self.bind(width, |grid, width| {
            (grid.grid_mut().layout.cell.x, grid.grid_mut().themed_height) = (width, true)
        })
    }

    /// Sets the space between cells, in place of the theme's. It may be negative.
    pub fn spacing(self, spacing: impl Into<Prop<Vec2>>) -> Self {
        self.bind(spacing, |grid, spacing| grid.grid_mut().spacing = Some(spacing))
    }

    /// Keeps space free around the cells.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |grid, padding| grid.grid_mut().layout.padding = padding)
    }

    /// Sets the corner of the first cell.
    pub fn start_corner(self, corner: impl Into<Prop<Corner>>) -> Self {
        self.bind(corner, |grid, corner| grid.grid_mut().layout.start_corner = corner)
    }

    /// Sets the axis that fills first.
    pub fn start_axis(self, axis: impl Into<Prop<Axis>>) -> Self {
        self.bind(axis, |grid, axis| grid.grid_mut().layout.start_axis = axis)
    }

    /// Sets where the block of cells goes in a larger container.
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |grid, align| grid.grid_mut().layout.align = align)
    }

    /// Sets how many columns or rows there are. By default, as many as fit.
    #[doc(alias = "constraint")]
    pub fn tracks(self, tracks: impl Into<Prop<Tracks>>) -> Self {
        self.bind(tracks, |grid, tracks| grid.grid_mut().layout.tracks = tracks)
    }

    /// Fixes the number of columns. 0 counts as 1.
    pub fn columns(self, columns: impl Into<Prop<usize>>) -> Self {
        self.tracks(columns.into().map(Tracks::Columns))
    }

    /// Fixes the number of rows. 0 counts as 1. Filled row by row, a grid has as many columns as that takes, and may
    /// then use fewer rows.
    pub fn rows(self, rows: impl Into<Prop<usize>>) -> Self {
        self.tracks(rows.into().map(Tracks::Rows))
    }

    /// Lets cells grow or shrink along the start axis, so that each line fills the container. They shrink until
    /// the cells of a line have 100 points together.
    pub fn stretch(self, stretch: impl Into<Prop<bool>>) -> Self {
        self.bind(stretch, |grid, stretch| grid.grid_mut().layout.stretch = stretch)
    }
}

/// The widget of [`grid`].
#[derive(Default)]
pub struct Grid {
    settings: GridSettings,
    shape: GridShape,
}

/// Children in equal cells. For more than a few thousand, use [`virtual_grid`](super::virtual_grid).
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let levels = grid((1..=12).map(|level| button(format!("Level {level}")))).cell([120.0, 64.0]).columns(4);
/// ```
#[doc(alias = "GridLayoutGroup")]
pub fn grid<M>(children: impl Children<M>) -> Element<Grid> {
    Element::new(Grid::default()).children(children)
}

impl HasCells for Grid {
    fn grid_mut(&mut self) -> &mut GridSettings {
        &mut self.settings
    }
}

impl Widget for Grid {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        self.settings.layout(cx.theme()).measure(axis, cx.child_count(), cx.size().x)
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (layout, size) = (self.settings.layout(cx.theme()), [cx.size().x, cx.size().y].map(f64::from));
        let shape = layout.shape(cx.child_count(), size);
        let cell = shape.cell_size();
        match axis {
            // Which column a cell is in can depend on the height, so only widths are final here.
            Axis::Horizontal => cx.set_widths(cell.x),
            Axis::Vertical => {
                cx.place_all(cell.y, shape.corners());
                self.shape = shape;
            }
        }
    }

    fn measures_children(&self) -> bool {
        false
    }

    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Grid(&self.shape)
    }
}

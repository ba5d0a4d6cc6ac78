//! Grids of equal cells, as in uGUI's `GridLayoutGroup`.
//!
//! One [`GridShape`] serves the grid, the virtual grid and navigation, so they cannot disagree.

use std::ops::Range;

use emath::{Align2, Vec2, vec2};

use super::SizeHint;
use crate::geometry::{length, signed};
use crate::{Area, Axis, Padding};

/// Stretched cells shrink until those of one line are this many points long together.
const SHORTEST_LINE: f64 = 100.0;

/// The corner that holds a grid's first cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corner {
    /// Top left.
    #[default]
    UpperLeft,
    /// Top right.
    UpperRight,
    /// Bottom left.
    LowerLeft,
    /// Bottom right.
    LowerRight,
}

/// How many columns or rows a grid has. A count of 0 is taken as 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "Constraint")]
pub enum Tracks {
    /// As many as fit.
    #[default]
    Fit,
    /// This many columns.
    Columns(usize),
    /// This many rows.
    Rows(usize),
}

/// The arithmetic of a grid. Children's own sizes are ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridLayout {
    /// The size of a cell.
    pub cell: Vec2,
    /// Space between cells. It may be negative.
    pub spacing: Vec2,
    /// Space inside the edges.
    pub padding: Padding,
    /// Where the first cell is.
    pub start_corner: Corner,
    /// The axis that fills first.
    pub start_axis: Axis,
    /// Where the block of cells goes in a larger container.
    pub align: Align2,
    /// How many columns or rows there are.
    pub tracks: Tracks,
    /// Whether cells grow or shrink along the start axis, so that each line fills the container.
    pub stretch: bool,
}

impl Default for GridLayout {
    fn default() -> Self {
        Self {
            cell: Vec2::splat(100.0),
            spacing: Vec2::ZERO,
            padding: Padding::default(),
            start_corner: Corner::UpperLeft,
            start_axis: Axis::Horizontal,
            align: Align2::LEFT_TOP,
            tracks: Tracks::Fit,
            stretch: false,
        }
    }
}

impl GridLayout {
    /// The container's hint for `count` cells. The height of a grid that fits its columns follows from `width`.
    pub fn measure(&self, axis: Axis, count: usize, width: f32) -> SizeHint {
        let (least, preferred) = match (axis, self.fixed(count)) {
            (_, Some(tracks)) => (tracks[axis.index()], tracks[axis.index()]),
            (Axis::Horizontal, None) => (1, (count as f64).sqrt().ceil() as usize),
            (Axis::Vertical, None) => [count.div_ceil(self.fitting(axis.other(), width.into())); 2].into(),
        };
        let stretches = self.stretch && axis == self.start_axis;
        let cells = f64::from(self.cell_size()[axis.index()]) * least as f64;
        let give = if stretches { (cells - SHORTEST_LINE).max(0.0) } else { 0.0 };
        SizeHint::new((self.span(axis, least) - give) as f32, self.span(axis, preferred) as f32)
            .flexible(f32::from(stretches))
    }

    /// Where `count` cells go in a container of this size.
    pub fn shape(&self, count: usize, size: [f64; 2]) -> GridShape {
        let fitting = || Axis::BOTH.map(|axis| self.fitting(axis, size[axis.index()]));
        let room = self.fixed(count).unwrap_or_else(fitting);
        let (main, cross) = (self.start_axis.index(), self.start_axis.other().index());
        let per_line = room[main].max(1);
        let mut block = [0; 2];
        block[main] = per_line.min(count).max(1);
        block[cross] = room[cross].min(count.div_ceil(per_line)).max(1);

        let mut cell = self.cell_size();
        if self.stretch {
            let gaps = f64::from(signed(self.spacing[main])) * (per_line - 1) as f64;
            let room = size[main] - f64::from(self.padding.total(self.start_axis)) - gaps;
            cell[main] = length((room / per_line as f64) as f32);
        }
        let sized = Self { cell, ..*self };
        let origin = Axis::BOTH.map(|axis| {
            let spare = size[axis.index()] - sized.span(axis, block[axis.index()]);
            f64::from(self.padding.start(axis)) + spare * f64::from(self.align[axis.index()].to_factor())
        });
        let mirrored = [self.start_corner as usize % 2 == 1, self.start_corner as usize >= 2];
        let pitch = Axis::BOTH.map(|axis| sized.pitch(axis));
        GridShape { count, per_line, main, block, mirrored, origin, pitch, cell }
    }

    /// The length of `cells` cells along `axis`, with padding.
    pub fn span(&self, axis: Axis, cells: usize) -> f64 {
        let gaps = f64::from(signed(self.spacing[axis.index()])) * (cells as f64 - 1.0);
        f64::from(self.padding.total(axis)) + f64::from(self.cell_size()[axis.index()]) * cells as f64 + gaps
    }

    fn cell_size(&self) -> Vec2 {
        vec2(length(self.cell.x), length(self.cell.y))
    }

    fn pitch(&self, axis: Axis) -> f64 {
        f64::from(self.cell_size()[axis.index()]) + f64::from(signed(self.spacing[axis.index()]))
    }

    fn fixed(&self, count: usize) -> Option<[usize; 2]> {
        match self.tracks {
            Tracks::Fit => None,
            Tracks::Columns(columns) => Some([columns.max(1), count.div_ceil(columns.max(1))]),
            Tracks::Rows(rows) => Some([count.div_ceil(rows.max(1)), rows.max(1)]),
        }
    }

    fn fitting(&self, axis: Axis, size: f64) -> usize {
        /// Lets a container that is exactly wide enough count as such, despite rounding.
        const SLACK: f64 = 0.001;
        let room = size - f64::from(self.padding.total(axis)) + f64::from(signed(self.spacing[axis.index()]));
        let pitch = self.pitch(axis);
        if pitch > 0.0 { (((room + SLACK) / pitch) as usize).max(1) } else { usize::MAX }
    }
}

/// A grid's cells in a container of known size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridShape {
    count: usize,
    per_line: usize,
    /// The index of the start axis.
    main: usize,
    /// The columns and rows that alignment and mirroring see. Further lines overflow them.
    block: [usize; 2],
    mirrored: [bool; 2],
    origin: [f64; 2],
    pitch: [f64; 2],
    cell: Vec2,
}

impl Default for GridShape {
    fn default() -> Self {
        GridLayout::default().shape(0, [0.0; 2])
    }
}

impl GridShape {
    /// How many cells there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many lines they fill.
    pub fn lines(&self) -> usize {
        self.count.div_ceil(self.per_line)
    }

    /// The size of each cell.
    pub fn cell_size(&self) -> Vec2 {
        self.cell
    }

    /// The area of a cell, relative to the container.
    #[inline]
    pub fn area(&self, index: usize) -> Area {
        Area::new(self.corner(self.slot(index)), self.cell)
    }

    /// The top left corner of each cell, in order.
    pub fn corners(&self) -> impl Iterator<Item = [f64; 2]> {
        // Counting is several times quicker than dividing for each cell.
        let (mut line, mut place) = (0, 0);
        (0..self.count).map(move |_| {
            let corner = self.corner(self.slot_at(line, place));
            (line, place) = if place + 1 == self.per_line { (line + 1, 0) } else { (line, place + 1) };
            corner
        })
    }

    #[inline]
    fn corner(&self, slot: [i64; 2]) -> [f64; 2] {
        [0, 1].map(|i| self.origin[i] + self.pitch[i] * slot[i] as f64)
    }

    /// The cells of the lines that meet `range`, which runs across the lines.
    pub fn cells_within(&self, range: Range<f64>) -> Range<usize> {
        let cross = 1 - self.main;
        if self.pitch[cross] <= 0.0 {
            return 0..self.count;
        }
        let line = |position: f64| {
            self.mirror(cross, ((position - self.origin[cross]) / self.pitch[cross]).floor() as i64)
        };
        let overlap = (f64::from(self.cell[cross]) - self.pitch[cross]).max(0.0);
        let (a, b) = (line(range.start - overlap), line(range.end));
        let first_of = |line: i64| {
            usize::try_from(line.max(0)).map_or(usize::MAX, |line| line.saturating_mul(self.per_line))
        };
        first_of(a.min(b)).min(self.count)..first_of(a.max(b).saturating_add(1)).min(self.count)
    }

    /// The column and row of a cell, counted from the top left of the block.
    #[inline]
    pub(crate) fn slot(&self, index: usize) -> [i64; 2] {
        self.slot_at(index / self.per_line, index % self.per_line)
    }

    #[inline]
    fn slot_at(&self, line: usize, place: usize) -> [i64; 2] {
        let [column, row] = if self.main == 0 { [place, line] } else { [line, place] };
        [self.mirror(0, column as i64), self.mirror(1, row as i64)]
    }

    pub(crate) fn index_at(&self, slot: [i64; 2]) -> Option<usize> {
        let [place, line] = [self.main, 1 - self.main].map(|i| usize::try_from(self.mirror(i, slot[i])).ok());
        let index =
            line?.checked_mul(self.per_line)?.checked_add(place.filter(|place| *place < self.per_line)?)?;
        (index < self.count).then_some(index)
    }

    /// The first and last column or row that is in use.
    pub(crate) fn slots(&self, axis: Axis) -> [i64; 2] {
        let i = axis.index();
        let used = if i == self.main { self.block[i] } else { self.lines() };
        let (a, b) = (self.mirror(i, 0), self.mirror(i, used as i64 - 1));
        [a.min(b), a.max(b)]
    }

    #[inline]
    fn mirror(&self, axis: usize, track: i64) -> i64 {
        if self.mirrored[axis] { (self.block[axis] as i64 - 1).saturating_sub(track) } else { track }
    }
}

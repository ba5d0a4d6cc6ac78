//! Axes, directions and boxes. The origin is top left and y points down.

use emath::{Pos2, Rect, Vec2, pos2};

/// The longest length that layout accepts, in points. Longer ones, and infinity, count as this.
pub const MAX_LENGTH: f32 = 1e9;

/// A length that layout can use: NaN and negative ones are 0.
pub(crate) fn length(value: f32) -> f32 {
    signed(value).max(0.0)
}

/// An offset that layout can use: NaN is 0.
pub(crate) fn signed(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-MAX_LENGTH, MAX_LENGTH) }
}

/// One of the screen's two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

impl Axis {
    /// Both, in the order that layout takes them.
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// 0 or 1, to index a `Vec2` or a pair.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The axis at right angles to this one.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// Where a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
    /// Towards smaller y.
    Up,
    /// Towards larger y.
    Down,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The direction along `axis` towards larger coordinates if `forward`, else towards smaller ones.
    pub const fn along(axis: Axis, forward: bool) -> Self {
        Self::ALL[axis.index() * 2 + forward as usize]
    }

    /// The axis that it runs along.
    #[inline]
    pub const fn axis(self) -> Axis {
        Axis::BOTH[self as usize / 2]
    }

    /// Whether coordinates grow this way: true for right and down.
    #[inline]
    pub const fn is_forward(self) -> bool {
        self as usize % 2 == 1
    }

    /// 1 for right and down, else -1.
    pub const fn sign(self) -> f32 {
        if self.is_forward() { 1.0 } else { -1.0 }
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::along(self.axis(), !self.is_forward())
    }

    /// One point this way.
    pub fn unit(self) -> Vec2 {
        let mut unit = Vec2::ZERO;
        unit[self.axis().index()] = self.sign();
        unit
    }
}

/// Space kept free inside a node's edges. A number converts to all sides, a pair to `(x, y)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "RectOffset")]
pub struct Padding {
    /// At the left edge.
    pub left: f32,
    /// At the right edge.
    pub right: f32,
    /// At the top edge.
    pub top: f32,
    /// At the bottom edge.
    pub bottom: f32,
}

impl Padding {
    /// The left or top side. NaN counts as 0.
    pub fn start(self, axis: Axis) -> f32 {
        signed([self.left, self.top][axis.index()])
    }

    /// Both sides of an axis together.
    pub fn total(self, axis: Axis) -> f32 {
        self.start(axis) + signed([self.right, self.bottom][axis.index()])
    }
}

impl From<f32> for Padding {
    fn from(all: f32) -> Self {
        (all, all).into()
    }
}

impl From<(f32, f32)> for Padding {
    fn from((x, y): (f32, f32)) -> Self {
        Self { left: x, right: x, top: y, bottom: y }
    }
}

/// A rectangle in `f64`. A million rows are taller than `f32` can count in single points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// The top left corner.
    pub min: [f64; 2],
    /// The bottom right corner.
    pub max: [f64; 2],
}

impl Area {
    pub(crate) const NOTHING: Self = Self { min: [f64::INFINITY; 2], max: [f64::NEG_INFINITY; 2] };
    pub(crate) const EVERYTHING: Self = Self { min: [f64::NEG_INFINITY; 2], max: [f64::INFINITY; 2] };

    /// The area of this size whose top left corner is `min`.
    #[inline]
    pub fn new(min: [f64; 2], size: Vec2) -> Self {
        Self { min, max: [min[0] + f64::from(size.x), min[1] + f64::from(size.y)] }
    }

    /// Its length along `axis`.
    #[inline]
    pub fn span(&self, axis: Axis) -> f64 {
        self.max[axis.index()] - self.min[axis.index()]
    }

    /// The nearest `f32` rectangle.
    #[inline]
    pub fn rect(&self) -> Rect {
        Rect { min: to_pos(self.min), max: to_pos(self.max) }
    }

    #[inline]
    pub(crate) fn center(&self) -> [f64; 2] {
        [0, 1].map(|i| (self.min[i] + self.max[i]) / 2.0)
    }

    #[inline]
    pub(crate) fn moved(&self, by: [f64; 2]) -> Self {
        Self { min: add(self.min, by), max: add(self.max, by) }
    }

    #[inline]
    pub(crate) fn grown(&self, by: f64) -> Self {
        Self { min: self.min.map(|min| min - by), max: self.max.map(|max| max + by) }
    }

    #[inline]
    pub(crate) fn union(&self, other: &Self) -> Self {
        Self { min: lesser(self.min, other.min), max: greater(self.max, other.max) }
    }

    #[inline]
    pub(crate) fn intersection(&self, other: &Self) -> Self {
        Self { min: greater(self.min, other.min), max: lesser(self.max, other.max) }
    }

    /// Whether they overlap or touch.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        (0..2).all(|i| self.min[i] <= other.max[i] && other.min[i] <= self.max[i])
    }

    #[inline]
    pub(crate) fn has_surface(&self) -> bool {
        (0..2).all(|i| self.min[i] < self.max[i])
    }

    /// The right and bottom edges are outside, so touching neighbours never share a point.
    #[inline]
    pub(crate) fn contains(&self, point: [f64; 2]) -> bool {
        (0..2).all(|i| self.min[i] <= point[i] && point[i] < self.max[i])
    }

    /// Slid by the least that brings it inside `bounds`, and cut where it is too large.
    pub(crate) fn pushed_into(&self, bounds: &Self) -> Self {
        let push = [0, 1].map(|i| (bounds.max[i] - self.max[i]).min(0.0).max(bounds.min[i] - self.min[i]));
        self.moved(push).intersection(bounds)
    }
}

impl From<Rect> for Area {
    /// NaN corners count as 0, and a reversed rectangle as empty.
    fn from(rect: Rect) -> Self {
        let min = pos2(signed(rect.min.x), signed(rect.min.y));
        Self::new(from_pos(min), Vec2::new(length(rect.max.x - min.x), length(rect.max.y - min.y)))
    }
}

// A plain comparison compiles to one instruction, where `f64::min` must also look for NaN.
#[inline]
fn lesser(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|i| if a[i] < b[i] { a[i] } else { b[i] })
}

#[inline]
fn greater(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|i| if a[i] > b[i] { a[i] } else { b[i] })
}

#[inline]
pub(crate) fn add(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

#[inline]
pub(crate) fn sub(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] - b[0], a[1] - b[1]]
}

#[inline]
pub(crate) fn to_pos(point: [f64; 2]) -> Pos2 {
    pos2(point[0] as f32, point[1] as f32)
}

#[inline]
pub(crate) fn from_pos(pos: Pos2) -> [f64; 2] {
    [pos.x.into(), pos.y.into()]
}

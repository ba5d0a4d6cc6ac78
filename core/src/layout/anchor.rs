//! Placing a node against its parent's edges, outside the parent's own layout.

use emath::{Align2, Vec2, vec2};

use super::SizeHint;
use crate::geometry::{length, signed};
use crate::{Axis, Padding};

/// Where an [`anchored`](crate::Element::anchor) node sits. Fractions run from 0 to 1 across the parent.
///
/// Along an axis where `min` and `max` differ, the node stretches between them. Otherwise it has its
/// preferred size, and its `pivot` lies on that point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "RectTransform")]
pub struct Anchor {
    /// The top left anchor, as fractions of the parent.
    pub min: Vec2,
    /// The bottom right anchor.
    pub max: Vec2,
    /// The point of the node that sits on the anchor, as fractions of the node.
    pub pivot: Vec2,
    /// A shift in points.
    pub offset: Vec2,
    /// The anchors refer to the parent shrunk by this.
    pub margin: Padding,
}

impl Anchor {
    /// In a corner of the parent, at the middle of an edge, or in the centre.
    pub fn at(align: Align2) -> Self {
        let point = vec2(align.x().to_factor(), align.y().to_factor());
        Self::between(point, point).pivot(point)
    }

    /// Over the whole parent.
    pub fn fill() -> Self {
        Self::between(Vec2::ZERO, Vec2::splat(1.0))
    }

    /// Between two points of the parent.
    pub fn between(min: impl Into<Vec2>, max: impl Into<Vec2>) -> Self {
        let (offset, margin) = Default::default();
        Self { min: min.into(), max: max.into(), pivot: Vec2::splat(0.5), offset, margin }
    }

    /// Sets the pivot.
    #[must_use]
    pub fn pivot(self, pivot: impl Into<Vec2>) -> Self {
        Self { pivot: pivot.into(), ..self }
    }

    /// Sets the offset.
    #[must_use]
    pub fn offset(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// Sets the margin.
    #[must_use]
    pub fn margin(self, margin: impl Into<Padding>) -> Self {
        Self { margin: margin.into(), ..self }
    }

    /// The node's start and length along `axis`.
    pub fn place(&self, axis: Axis, parent: f32, hint: SizeHint) -> (f64, f32) {
        let [min, max, pivot, offset] =
            [self.min, self.max, self.pivot, self.offset].map(|v| signed(v[axis.index()]));
        let room = parent - self.margin.total(axis);
        let stretch = length((max - min) * room);
        let size = if max > min { stretch.clamp(hint.min, hint.max) } else { hint.preferred };
        (signed(self.margin.start(axis) + min * room + (stretch - size) * pivot + offset).into(), size)
    }
}

//! Right-to-left layout.
//!
//! Widgets work from left to right. A mirrored node's children and shapes are flipped as they are stored, so all that
//! reads places, such as hit testing and most of navigation, sees them where the player does.

use emath::{Align, Align2, Pos2, Rect, pos2};

use crate::tree::{Node, Nodes};
use crate::{Area, Axis, Cx, Direction, LayoutCx, NodeId, NodeRef, PaintCx, Shape};

impl Area {
    /// Its mirror image in a box of this width.
    #[inline]
    pub(crate) fn flipped(&self, width: f64) -> Self {
        Self { min: [width - self.max[0], self.min[1]], max: [width - self.min[0], self.max[1]] }
    }
}

impl Node {
    #[inline]
    pub fn is_mirrored(&self) -> bool {
        self.inherited.theme.mirrored
    }

    /// Turns a direction on the screen into the one that the node's widget knows it as, or back.
    #[inline]
    pub fn facing(&self, direction: Direction) -> Direction {
        if direction.axis() == Axis::Horizontal && self.is_mirrored() {
            direction.opposite()
        } else {
            direction
        }
    }
}

impl Nodes {
    /// The width across which a node's children are flipped, if they are.
    #[inline]
    pub fn mirror_width(&self, id: NodeId) -> Option<f64> {
        self[id].is_mirrored().then(|| self.geometry[id].size.x.into())
    }

    /// Turns an area of a node's content into the one that its widget knows it as, or back.
    pub fn flip(&self, id: NodeId, area: Area) -> Area {
        self.mirror_width(id).map_or(area, |width| area.flipped(width))
    }

    /// The point on the screen that is at these fractions of a node's size from where it starts.
    pub fn point_in(&self, id: NodeId, mut fractions: [f64; 2]) -> Area {
        fractions[0] = if self[id].is_mirrored() { 1.0 - fractions[0] } else { fractions[0] };
        let area = self.area(id);
        let point = [0, 1].map(|i| emath::lerp(area.min[i]..=area.max[i], fractions[i]));
        Area { min: point, max: point }
    }
}

impl NodeRef<'_> {
    /// Whether it is laid out and painted from right to left.
    pub fn is_mirrored(&self) -> bool {
        self.data().is_mirrored()
    }
}

/// Right-to-left. See [`mirrored`](crate::Element::mirrored).
impl Cx<'_> {
    /// Whether the node is mirrored.
    pub fn is_mirrored(&self) -> bool {
        self.world.nodes[self.node].is_mirrored()
    }

    /// A direction on the screen in the node's own terms: if it is mirrored, left and right are swapped.
    pub fn local_direction(&self, direction: Direction) -> Direction {
        self.world.nodes[self.node].facing(direction)
    }

    pub(crate) fn flip(&self, position: Pos2) -> Pos2 {
        if self.is_mirrored() { pos2(self.size().x - position.x, position.y) } else { position }
    }
}

/// Right-to-left. See [`mirrored`](crate::Element::mirrored).
impl LayoutCx<'_> {
    /// Whether the places that the widget gives are flipped.
    pub fn is_mirrored(&self) -> bool {
        self.mirror_width.is_some()
    }
}

/// Right-to-left. See [`mirrored`](crate::Element::mirrored).
impl PaintCx<'_> {
    /// Whether what the widget draws is flipped. Text and pictures are moved, but stay readable.
    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// Draws something in `rect` that mirroring moves as a whole but does not flip, such as a check mark.
    #[inline]
    pub fn upright<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let (first, was_mirrored) = (self.shapes.len(), std::mem::take(&mut self.is_mirrored));
        let result = draw(self);
        self.is_mirrored = was_mirrored;
        self.flip_shapes(first, rect);
        result
    }

    /// Runs a node's painting.
    #[inline]
    pub(crate) fn in_own_direction(&mut self, draw: impl FnOnce(&mut Self)) {
        self.is_mirrored = self.world.nodes[self.node].is_mirrored();
        draw(self);
        self.flip_shapes(0, self.rect());
    }

    /// The alignment that puts text on the screen where mirroring would take `align`.
    pub(crate) fn on_screen(&self, align: Align2) -> Align2 {
        if self.is_mirrored { flipped_align(align) } else { align }
    }

    #[inline]
    fn flip_shapes(&mut self, first: usize, within: Rect) {
        if self.is_mirrored {
            self.shapes[first..].iter_mut().for_each(|shape| flip(shape, within.left() + within.right()));
        }
    }
}

fn flipped_align(align: Align2) -> Align2 {
    let x = [Align::Max, Align::Center, Align::Min][align.x() as usize];
    Align2([x, align.y()])
}

/// Takes each x to `sum - x`. Doing it twice only moves the shape.
fn flip(shape: &mut Shape, sum: f32) {
    let flip_rect = |rect: &mut Rect| (rect.min.x, rect.max.x) = (sum - rect.max.x, sum - rect.min.x);
    match shape {
        Shape::Fill { rect, .. }
        | Shape::Outline { rect, .. }
        | Shape::Shadow { rect, .. }
        | Shape::Word { rect, .. }
        | Shape::Host { rect, .. } => flip_rect(rect),
        Shape::Gradient { rect, colors, .. } => {
            flip_rect(rect);
            *colors = [colors[1], colors[0], colors[3], colors[2]];
        }
        Shape::Line { points, .. } | Shape::Polygon { points, .. } => {
            points.iter_mut().for_each(|point| point.x = sum - point.x);
            // A polygon stays clockwise.
            points.reverse();
        }
        Shape::Text { rect, style, .. } | Shape::Silhouette { rect, style, .. } => {
            flip_rect(rect);
            style.align = flipped_align(style.align);
        }
        Shape::Image { rect, uv, .. } => {
            flip_rect(rect);
            std::mem::swap(&mut uv.min.x, &mut uv.max.x);
        }
    }
}

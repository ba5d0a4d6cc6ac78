//! The context of painting.

mod brushes;
mod flat;
mod images;
mod parts;

use std::cell::Cell;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use crate::geometry::length;
use crate::style::Mix;
use crate::tree::{Node, World};
use crate::{Blend, Hosted, Image, Look, NodeId, PerLook, Shape, Theme, Transition, Tween};

/// How far outside its box a node may paint and be sure to show, in points.
pub const PAINT_MARGIN: f32 = 24.0;

/// What a widget can do while it paints. Coordinates start at the node's top left corner.
///
/// The shapes are kept until the node changes. Reading something that is still animating brings another
/// frame. Invisible shapes, and those with coordinates that are not finite, are dropped.
pub struct PaintCx<'a> {
    pub(crate) world: &'a World,
    pub(crate) node: NodeId,
    pub(crate) size: Vec2,
    pub(crate) shapes: &'a mut Vec<Shape>,
    pub(crate) animating: Cell<bool>,
    pub(crate) is_mirrored: bool,
}

/// What to draw with.
impl<'a> PaintCx<'a> {
    /// The node's box, snapped to pixels.
    pub fn rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// The node's theme.
    pub fn theme(&self) -> &'a Theme {
        &self.world.nodes[self.node].inherited.theme
    }

    /// The node's [`text_scale`](crate::Element::text_scale), which the theme's sizes include already.
    pub fn text_scale(&self) -> f32 {
        self.world.nodes[self.node].inherited.theme.scale
    }

    /// Whether the node is a control or part of one.
    pub fn is_in_control(&self) -> bool {
        self.control().is_some()
    }

    /// The look of the control that the node is, or is part of.
    pub fn look(&self) -> Look {
        self.control().map_or(Look::Normal, |control| control.fade.look)
    }

    /// The value for the control's look, part way through any fade. Under a [`Transition`] that does not use
    /// the theme, this is the normal one.
    pub fn blend<T: Blend>(&self, values: &PerLook<T>) -> T {
        self.mix().blend(values)
    }

    #[inline]
    fn mix(&self) -> Mix {
        use Transition::{Animate, Themed};
        match self.control() {
            Some(control) if matches!(control.spec.transition(), Themed | Animate(_)) => {
                let mix = control.fade.mix(self.world.now);
                self.animating.set(self.animating.get() || matches!(mix, Mix::Fading(_)));
                mix
            }
            None if !self.world.nodes[self.node].inherited.enabled => Mix::Still(Look::Disabled),
            _ => Mix::Still(Look::Normal),
        }
    }

    /// The colour for text and marks on the control's face.
    pub fn ink(&self) -> Color32 {
        self.blend(&self.theme().ink)
    }

    /// The value of `tween` now.
    pub fn tween(&self, tween: &Tween) -> f32 {
        let (value, moving) = tween.at(self.world.motion_time());
        self.animating.set(self.animating.get() || moving);
        value
    }

    /// The image that a [`Transition::Swap`] shows on this node now, if any.
    pub fn swapped_image(&self) -> Option<&'a Image> {
        let control = self.control()?;
        let Transition::Swap(images) = control.spec.transition() else { return None };
        self.are_loaded(Look::ALL.into_iter().filter_map(|look| images[look].as_ref()));
        images[control.fade.look].as_ref().filter(|_| self.world.is_transition_target(self.node))
    }

    fn control(&self) -> Option<&'a Node> {
        Some(&self.world.nodes[self.world.nodes[self.node].inherited.control?])
    }
}

/// Drawing.
impl PaintCx<'_> {
    /// Fills a rectangle with rounded corners.
    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color32) {
        self.push(color, Shape::Fill { rect, radius: length(radius), color });
    }

    /// Draws the soft shadow of a rectangle with rounded corners.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color32) {
        self.push(color, Shape::Shadow { rect, radius: length(radius), blur: length(blur), color });
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: Pos2, radius: f32, color: Color32) {
        self.fill(Rect::from_center_size(center, Vec2::splat(2.0 * radius)), radius, color);
    }

    /// Draws a border just inside a rectangle with rounded corners.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.push(color, Shape::Outline { rect, radius: length(radius), width: length(width), color });
    }

    /// Fills a rectangle, with colours for its top left, top right, bottom left and bottom right.
    pub fn gradient(&mut self, rect: Rect, colors: [Color32; 4]) {
        self.push(Color32::WHITE, Shape::Gradient { rect, radius: 0.0, colors });
    }

    /// Draws an open line.
    pub fn line(&mut self, points: impl Into<Vec<Pos2>>, width: f32, color: Color32) {
        self.push(color, Shape::Line { points: finite(points.into()), width: length(width), color });
    }

    /// Fills a convex polygon, given clockwise.
    pub fn polygon(&mut self, points: impl Into<Vec<Pos2>>, color: Color32) {
        self.push(color, Shape::Polygon { points: finite(points.into()), color });
    }

    /// Leaves a box for the host to run its own UI in.
    pub fn host(&mut self, rect: Rect, content: Hosted) {
        // Content with no height yet must still be run, or it could never get one.
        let rect = rect.with_max_y(rect.bottom().max(rect.top() + 1.0));
        self.push(Color32::WHITE, Shape::Host { rect, content: Box::new(content) });
    }

    pub(super) fn push(&mut self, color: Color32, shape: Shape) {
        let bounds = shape.bounds();
        if color != Color32::TRANSPARENT && bounds.is_finite() && bounds.is_positive() {
            self.shapes.push(shape);
        }
    }
}

fn finite(mut points: Vec<Pos2>) -> Vec<Pos2> {
    points.retain(|point| point.is_finite());
    points
}

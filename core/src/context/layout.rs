//! The context of measuring and arranging.

use emath::{Align, Rect, Vec2};

use crate::geometry::{length, sub};
use crate::layout::fit_across;
use crate::tree::{Placement, World};
use crate::widgets::Bars;
use crate::{Area, Axis, NodeId, Padding, SizeHint, Theme};

/// What a widget can do while it measures itself and arranges its children.
///
/// Children are numbered from 0, leaving out those that are hidden, anchored or freely placed.
pub struct LayoutCx<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) node: NodeId,
    pub(crate) children: &'a [NodeId],
    pub(crate) mirror_width: Option<f64>,
    pub(crate) moved_a_child: bool,
}

impl LayoutCx<'_> {
    /// The node's theme.
    pub fn theme(&self) -> &Theme {
        &self.world.nodes[self.node].inherited.theme
    }

    /// The node's [`text_scale`](crate::Element::text_scale), which the theme's sizes include already.
    pub fn text_scale(&self) -> f32 {
        self.world.nodes[self.node].inherited.theme.scale
    }

    /// The node's size. Its width is known from horizontal arranging on, its height only in vertical arranging.
    pub fn size(&self) -> Vec2 {
        self.world.nodes.geometry[self.node].size
    }

    /// For a [`layer`](crate::Element::layer), where its parent is, in the layer's coordinates.
    pub fn owner_rect(&self) -> Rect {
        let layer = self.world.layers.iter().find(|layer| layer.root == self.node);
        let origin = Area::from(self.world.viewport.window).min;
        layer.map_or(Rect::ZERO, |layer| {
            self.world.nodes.flip(self.node, layer.owner_area.moved(sub([0.0; 2], origin))).rect()
        })
    }

    /// How many children there are.
    pub fn child_count(&self) -> usize {
        self.children.len()
    }

    /// The number of a child, unless it is hidden, anchored or freely placed.
    pub fn child_number(&self, child: NodeId) -> Option<usize> {
        let number = self.world.nodes.get(child)?.flow_index as usize;
        (self.children.get(number) == Some(&child)).then_some(number)
    }

    /// The child that is the selected control, or holds it.
    pub fn selected_child(&self) -> Option<NodeId> {
        let nodes = &self.world.nodes;
        nodes.lineage(self.world.selection.selected()?).find(|id| nodes[*id].parent == Some(self.node))
    }

    /// How many physical pixels make a point.
    pub fn pixels_per_point(&self) -> f32 {
        self.world.viewport.pixels_per_point
    }

    /// What each child asks for along `axis`.
    pub fn hints(&self, axis: Axis) -> impl DoubleEndedIterator<Item = SizeHint> {
        self.children.iter().map(move |child| self.world.nodes.geometry[*child].effective_hint(axis))
    }

    /// What one child asks for along `axis`. A child that is not there asks for nothing.
    pub fn hint(&self, child: usize, axis: Axis) -> SizeHint {
        let geometry = &self.world.nodes.geometry;
        self.children.get(child).map_or(SizeHint::ZERO, |child| geometry[*child].effective_hint(axis))
    }

    /// A hint that is enough for any one child.
    pub fn largest_child(&self, axis: Axis) -> SizeHint {
        self.hints(axis).fold(SizeHint::ZERO, SizeHint::or_larger)
    }

    /// Gives a child its start and length along `axis`, which should be the axis being arranged.
    #[inline]
    pub fn place(&mut self, child: usize, axis: Axis, start: f64, len: f32) {
        if let Some(child) = self.children.get(child) {
            let (mut start, len) = (if start.is_finite() { start } else { 0.0 }, length(len));
            if let (Some(width), Axis::Horizontal) = (self.mirror_width, axis) {
                start = width - start - f64::from(len);
            }
            self.moved_a_child |= self.world.set_span(*child, axis, start, len);
        }
    }

    /// In horizontal arranging, has the height measured again. A new width does that by itself; this is for a
    /// height that also depends on the children's widths.
    pub fn measure_height_again(&mut self) {
        self.world.remeasure_height(self.node);
    }

    /// Moves a child that was made with [`rect`](crate::Element::rect) or [`area`](crate::Element::area).
    pub fn place_at(&mut self, child: NodeId, area: Area) {
        if let Some(Placement::At(current)) =
            self.world.nodes.data.get_mut(child).map(|node| &mut node.spec.placement)
            && std::mem::replace(current, area) != area
        {
            Axis::BOTH.into_iter().for_each(|axis| self.world.place(child, axis));
        }
    }

    /// Says how long the content of a [`scrollable`](crate::Element::scrollable) node is. It scrolls along each axis
    /// on which that is longer than the node.
    pub fn set_content_length(&mut self, axis: Axis, length: f64) {
        self.world.view_mut(self.node).set_content(axis, length);
    }

    /// How far the node's content is scrolled, with what [`shift_view`](Self::shift_view) has added.
    pub fn scroll_offset(&self) -> [f64; 2] {
        self.world.nodes[self.node].view().map_or([0.0; 2], |view| view.shifted_offset())
    }

    /// Says how far this layout moves what a scrollable node shows, so that its offset can move along. Otherwise the
    /// view works that out from its visible children.
    pub fn shift_view(&mut self, by: [f64; 2]) {
        self.world.view_mut(self.node).shift_by(by);
    }

    /// `padding`, widened on the side where a scrollbar along `axis` would lie.
    pub fn with_gutter(&self, mut padding: Padding, axis: Axis) -> Padding {
        const GUTTER: f32 = 10.0;
        if self.world.nodes[self.node].spec.scroll().is_some_and(|scroll| scroll.bars != Bars::Hidden) {
            let side = if axis == Axis::Vertical { &mut padding.right } else { &mut padding.bottom };
            *side = side.max(GUTTER);
        }
        padding
    }

    /// The height that the egui code in this node's [`Hosted::Island`](crate::Hosted::Island) needs, once it has run.
    pub fn hosted_height(&self) -> Option<f32> {
        self.world.hosted.get(self.node)?.needed
    }

    /// Gives every child this width, leaving it where it is.
    pub fn set_widths(&mut self, width: f32) {
        let width = length(width);
        for child in self.children {
            let geometry = &self.world.nodes.geometry[*child];
            if geometry.size.x != width {
                self.moved_a_child |= self.world.set_span(*child, Axis::Horizontal, geometry.start[0], width);
            }
        }
    }

    /// In vertical arranging, gives every child this height and the next top left corner.
    pub fn place_all(&mut self, height: f32, corners: impl Iterator<Item = [f64; 2]>) {
        let height = length(height);
        for (child, corner) in self.children.iter().zip(corners) {
            let mut corner = corner.map(|start| if start.is_finite() { start } else { 0.0 });
            let geometry = &mut self.world.nodes.geometry[*child];
            if let Some(width) = self.mirror_width {
                corner[0] = width - corner[0] - f64::from(geometry.size.x);
            }
            self.moved_a_child |= std::mem::replace(&mut geometry.start, corner) != corner;
            if geometry.size.y != height {
                self.moved_a_child |= self.world.set_span(*child, Axis::Vertical, corner[1], height);
            }
        }
    }

    /// Gives every child all the room inside `padding`. One that cannot grow so far is aligned in it.
    pub fn stack_children(&mut self, axis: Axis, padding: Padding, align: Align) {
        for child in 0..self.child_count() {
            let hint = self.hint(child, axis).flexible(1.0);
            let (start, len) = fit_across(axis, self.size()[axis.index()], padding, align, hint);
            self.place(child, axis, start, len);
        }
    }
}

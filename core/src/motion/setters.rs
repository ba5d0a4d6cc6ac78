//! Giving an element motion, and what widgets say about the children that they change.

use emath::Vec2;

use super::pose::usable_scale;
use super::{Motion, Motions, Timing};
use crate::geometry::signed;
use crate::tree::Effect;
use crate::{Cx, Element, NodeId, Prop, Widget};

/// Motion. None of it takes layout or changes where a move goes, and the pointer hits what is drawn. Where the
/// screen is mirrored, so are offsets, rotations and pivots.
impl<W: Widget> Element<W> {
    /// Draws it and its descendants this far from where layout puts them. NaN counts as 0.
    #[doc(alias = "translate")]
    pub fn offset(self, offset: impl Into<Prop<Vec2>>) -> Self {
        self.spec_prop(offset.into(), Effect::Pose, |spec, offset: Vec2| {
            spec.moves_mut().own.offset = [offset.x, offset.y].map(|along| signed(along).into());
        })
    }

    /// Draws it and its descendants larger or smaller, from 0 to [`MAX_SCALE`](crate::MAX_SCALE). While it is larger
    /// and is or holds the selected or hovered control, it is drawn over its neighbours.
    #[doc(alias = "localScale")]
    pub fn scale(self, scale: impl Into<Prop<f32>>) -> Self {
        self.spec_prop(scale.into(), Effect::Pose, |spec, scale| {
            spec.moves_mut().own.scale = usable_scale(scale)
        })
    }

    /// Turns it and its descendants clockwise, in radians. NaN counts as 0.
    pub fn rotation(self, radians: impl Into<Prop<f32>>) -> Self {
        self.spec_prop(radians.into(), Effect::Pose, |spec, turn| {
            spec.moves_mut().own.rotation = signed(turn)
        })
    }

    /// Sets the point that it scales and turns about, as fractions of its size. The default is the centre, 0.5.
    pub fn pivot(self, pivot: impl Into<Prop<Vec2>>) -> Self {
        self.spec_prop(pivot.into(), Effect::Pose, |spec, pivot: Vec2| {
            spec.moves_mut().own.pivot = Vec2::new(signed(pivot.x), signed(pivot.y));
        })
    }

    /// Sets how it comes each time that it is built or shown, alone or with an ancestor. It takes input from the start.
    pub fn enter(self, motion: Motion) -> Self {
        self.spec(|spec| spec.moves_mut().enter = Some(motion))
    }

    /// Sets how it goes when it is removed or hidden and its parent is not. It is gone at once for layout, input,
    /// names and screen readers; only its last picture leaves.
    pub fn leave(self, motion: Motion) -> Self {
        self.spec(|spec| spec.moves_mut().leave = Some(motion))
    }

    /// Has it [`enter`](Self::enter) from where it will [`leave`](Self::leave) to.
    pub fn enter_and_leave(self, motion: Motion) -> Self {
        self.enter(motion).leave(motion)
    }

    /// Has it travel to each new place that layout gives it. A new size is taken at once.
    pub fn glide(self, timing: impl Into<Timing>) -> Self {
        self.spec(|spec| spec.moves_mut().glide = Some(timing.into()))
    }

    /// Sets how the pages, tabs, popups and dialogs in it come and go, in place of what the theme says.
    pub fn motions(self, motions: impl Into<Prop<Motions>>) -> Self {
        self.restyle_with(motions, |theme, motions| theme.motions = *motions)
    }

    /// Makes it a page, for [`Cx::turn`].
    pub(crate) fn page(self) -> Self {
        self.spec(|spec| spec.moves_mut().is_page = true)
    }
}

/// Motion.
impl Cx<'_> {
    /// Says how a page enters or leaves, which is being added, removed, shown or hidden.
    pub(crate) fn turn(&mut self, page: NodeId, motion: Motion) {
        self.world.motion.changes.turns.insert(page, motion);
        self.world.motion.changes.is_pending = true;
    }

    /// Says that a child which is being added shows the same thing as one that was removed earlier. If that is still
    /// [leaving](Element::leave), the new one enters from there.
    pub fn turn_back(&mut self, removed: NodeId, child: NodeId) {
        if self.is_leaving(removed) {
            self.world.motion.changes.returns.push((child, removed));
            self.world.motion.changes.is_pending = true;
        }
    }

    /// Has a child that was removed, or is being removed, vanish without [leaving](Element::leave) any further.
    pub fn finish_leaving(&mut self, removed: NodeId) {
        if self.may_leave() {
            self.world.motion.changes.finished.push(removed);
            self.world.motion.changes.is_pending = true;
        }
    }

    /// Whether a child that was removed is still drawn as it [leaves](Element::leave).
    pub fn is_leaving(&self, removed: NodeId) -> bool {
        self.world.motion.ghosts.all().iter().any(|ghost| ghost.origin == removed)
    }

    /// Whether anything on the screen is leaving, or would if it were removed.
    pub(crate) fn may_leave(&self) -> bool {
        !self.world.motion.drawn.is_empty() || !self.world.motion.ghosts.is_empty()
    }

    /// Whether a child might go on being drawn if it were removed.
    pub(crate) fn would_leave(&self, child: NodeId) -> bool {
        let nodes = &self.world.nodes;
        let Some(node) = nodes.get(child).filter(|_| self.may_leave()) else { return false };
        let is_bare = node.spec.is_fragment() || node.spec.is_layer();
        node.spec.moves().is_some_and(super::Moves::is_watched)
            || (is_bare && node.parts().iter().any(|part| self.would_leave(*part)))
    }
}

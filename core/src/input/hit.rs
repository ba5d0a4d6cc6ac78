//! Finds the node under a point.

use emath::{Pos2, Vec2};

use super::pointer::{Pointers, Tracked};
use crate::geometry::{add, from_pos, sub};
use crate::motion::Pose;
use crate::tree::World;
use crate::{Area, NodeId, PointerButton};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Hit {
    /// The pointer goes through to whatever is behind the screen.
    #[default]
    Nothing,
    /// A node is there, but outside the scope that holds the focus.
    Barred,
    Node(NodeId),
}

impl Hit {
    pub fn node(self) -> Option<NodeId> {
        if let Self::Node(id) = self { Some(id) } else { None }
    }
}

impl Pointers {
    /// The node under each pointer.
    pub fn hits(&self) -> impl Iterator<Item = NodeId> {
        self.tracked.iter().filter_map(|tracked| tracked.hit.node())
    }
}

impl World {
    pub(super) fn hit(&mut self, position: Pos2) -> Hit {
        self.refresh_extents();
        self.refresh_raised();
        let mut candidates = std::mem::take(&mut self.pointers.scratch);
        let mut layers = self.layers.iter().rev();
        let found = layers.find_map(|layer| {
            self.hit_in(layer.root, from_pos(position), &mut candidates)
                .filter(|id| !self.is_anothers_blocker(*id))
        });
        self.pointers.scratch = candidates;
        let slipped =
            self.slipped_from(position).filter(|id| !self.nodes.contains(*id, found.unwrap_or_default()));
        slipped.or(found).map_or(Hit::Nothing, |id| {
            if self.is_in_reach(&self.nodes[id]) { Hit::Node(id) } else { Hit::Barred }
        })
    }

    /// The control that a pointer over this node would select.
    pub(super) fn selectable_at(&self, hit: Option<NodeId>) -> Option<NodeId> {
        self.nodes[hit?].inherited.control.filter(|id| self.nodes[*id].is_navigable() && self.can_select(*id))
    }

    /// The node that a pointer pressed here and that has since slid away or shrunk. It stays hit, or its click would
    /// be lost.
    fn slipped_from(&mut self, position: Pos2) -> Option<NodeId> {
        self.motion.slipped.retain(|id| self.pointers.presses(*id));
        let is_still = |it: &&Tracked| {
            let origin = it.event(PointerButton::Left, Vec2::ZERO).press_position;
            it.position == position && origin.distance(position) < self.settings.drag_threshold
        };
        let pressed =
            self.pointers.tracked.iter().filter(is_still).filter_map(|it| it.presses[0].as_ref()?.pressed);
        let mut usable =
            pressed.filter(|id| self.nodes.get(*id).is_some_and(|it| it.is_active() && !it.is_removed));
        usable.find(|id| self.motion.slipped.contains(id) || self.has_shrunk_from(*id, position))
    }

    /// Whether a control covers this position in another look, and not in the one that it has.
    fn has_shrunk_from(&self, id: NodeId, position: Pos2) -> bool {
        let node = &self.nodes[id];
        node.spec.animation().and(self.nodes.parent_in_layer(id)).is_some_and(|parent| {
            let (point, area) = (from_pos(self.unposed(parent, position)), self.nodes.area(id));
            let covers = |pose: Pose| area.contains(pose.undo(point, &area));
            !covers(node.drawn_pose(self.now)) && node.look_poses().any(covers)
        })
    }

    /// `point` is in the content of the node's parent.
    fn hit_in(&self, id: NodeId, point: [f64; 2], candidates: &mut Vec<NodeId>) -> Option<NodeId> {
        let (node, geometry) = (&self.nodes[id], &self.nodes.geometry[id]);
        if !node.inherited.live {
            return None;
        }
        if !geometry.is_posed {
            return self.hit_unposed(id, point, candidates);
        }
        let (pose, area) = (node.drawn_pose(self.now), geometry.area());
        if pose.scale <= 0.0 || (pose.is_confined && !area.contains(point)) {
            return None;
        }
        // A look that takes a control from under the pointer would end itself, and then start again.
        let is_kept = || {
            self.pointers.hovers(id) && node.blocks_pointer() && area.contains(node.pose().undo(point, &area))
        };
        self.hit_unposed(id, pose.undo(point, &area), candidates).or_else(|| is_kept().then_some(id))
    }

    fn hit_unposed(&self, id: NodeId, point: [f64; 2], candidates: &mut Vec<NodeId>) -> Option<NodeId> {
        let (node, geometry) = (&self.nodes[id], &self.nodes.geometry[id]);
        let inside = geometry.area().contains(point);
        if node.spec.clips && !inside {
            return None;
        }
        let (first, point) = (candidates.len(), add(sub(point, geometry.start), node.scroll()));
        // Whatever lies on a raised child decides how far it is raised.
        let raised = self.motion.raised.among(id).map(|child| self.nodes.geometry[child].area());
        let around = raised.fold(Area { min: point, max: point }, |all, area| all.union(&area));
        self.nodes.children_meeting(id, &around, candidates);
        self.motion.raised.reorder(&self.nodes, id, &mut candidates[first..]);
        let is_cut_off = |child| {
            point[1] >= node.scroll()[1]
                && self.nodes.cut_off_at(id, child).is_some_and(|edge| point[1] < edge)
        };
        let child = (first..candidates.len()).rev().find_map(|i| {
            let child = candidates[i];
            (!is_cut_off(child)).then(|| self.hit_in(child, point, candidates))?
        });
        candidates.truncate(first);
        child.or((inside && node.blocks_pointer()).then_some(id))
    }
}

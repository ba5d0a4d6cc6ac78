//! Between the places that layout gives and those at which nodes are drawn.

use emath::{Pos2, Vec2};
use smallvec::SmallVec;

use crate::geometry::{from_pos, sub, to_pos};
use crate::tree::{Nodes, World};
use crate::{Area, NodeId};

impl Nodes {
    /// The node and its ancestors in its layer that can have a pose, innermost first.
    fn posed_around(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.lineage_in_layer(id).filter(|id| self.geometry[*id].is_posed)
    }

    /// The upright box around where the node is drawn, but for the scale and offset of looks.
    pub fn drawn_area(&self, id: NodeId) -> Area {
        self.posed_around(id).fold(self.area(id), |area, id| self[id].pose().around(&area, &self.area(id)))
    }

    /// The part of that which is not cut off.
    pub fn visible_drawn_area(&self, id: NodeId) -> Area {
        let (mut area, mut child) = (self.area(id), None);
        for id in self.lineage_in_layer(id) {
            if let Some(clip) = child.replace(id).and_then(|child| self.clip_on(id, child)) {
                area = area.intersection(&clip);
            }
            if self.geometry[id].is_posed && (0..2).all(|i| area.min[i] <= area.max[i]) {
                let (pose, own) = (self[id].pose(), self.area(id));
                area = pose.around(&area, &own);
                area = if pose.is_confined { area.intersection(&own) } else { area };
            }
        }
        area
    }

    /// All that a node with this extent may cover in its parent, in any look. Navigation goes by layout, so that counts too.
    pub fn posed_extent(&self, id: NodeId, extent: Area) -> Area {
        let (node, area) = (&self[id], self.geometry[id].area());
        node.look_poses()
            .chain([node.pose()])
            .fold(extent, |all, pose| all.union(&pose.around(&extent, &area)))
    }
}

impl World {
    /// Where a position on the screen would be if neither the node nor its ancestors had a pose.
    pub fn unposed(&self, id: NodeId, position: Pos2) -> Pos2 {
        let (nodes, around) = (&self.nodes, SmallVec::<[_; 4]>::from_iter(self.nodes.posed_around(id)));
        let undo = |point, id: NodeId| nodes[id].drawn_pose(self.now).undo(point, &nodes.area(id));
        to_pos(around.into_iter().rfold(from_pos(position), undo))
    }

    /// The same for a pointer's move that ended at `to`.
    pub fn unposed_move(&self, id: NodeId, to: Pos2, moved: Vec2) -> Vec2 {
        let is_warped = self.nodes.posed_around(id).any(|id| self.nodes[id].drawn_pose(self.now).warps());
        if is_warped { self.unposed(id, to) - self.unposed(id, to - moved) } else { moved }
    }

    /// The opposite of [`unposed`](Self::unposed).
    pub fn posed(&self, id: NodeId, position: Pos2) -> Pos2 {
        let apply =
            |point, id: NodeId| self.nodes[id].drawn_pose(self.now).apply(point, &self.nodes.area(id));
        to_pos(self.nodes.posed_around(id).fold(from_pos(position), apply))
    }

    /// The part of a node's content that will be in view once everything has entered.
    pub(super) fn view_in(&self, id: NodeId) -> Area {
        let (nodes, path) = (&self.nodes, SmallVec::<[_; 16]>::from_iter(self.nodes.lineage_in_layer(id)));
        path.into_iter().rfold(self.viewport.window.into(), |view: Area, id| {
            let (node, area) = (&nodes[id], nodes.geometry[id].area());
            if !view.has_surface() {
                return Area::NOTHING;
            }
            let view = view.mapped(|corner| node.own_pose().undo(corner, &area));
            let view = if node.spec.clips { view.intersection(&area) } else { view };
            view.moved(sub(node.scroll(), area.min))
        })
    }
}

/// A view, and as much again on each side. What is further away does not move, since nobody would see it.
pub(super) fn surroundings(view: &Area) -> Area {
    let size = sub(view.max, view.min);
    if view.has_surface() { view.moved(size).union(&view.moved(sub([0.0; 2], size))) } else { Area::NOTHING }
}

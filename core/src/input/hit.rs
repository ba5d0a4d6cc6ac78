//! Finds the node under a point.

use emath::Pos2;

use crate::geometry::{add, from_pos, sub};
use crate::tree::World;
use crate::{Area, NodeId};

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

impl World {
    pub(super) fn hit(&mut self, position: Pos2) -> Hit {
        self.refresh_extents();
        let mut candidates = std::mem::take(&mut self.pointers.scratch);
        let mut layers = self.layers.iter().rev();
        let found = layers.find_map(|layer| self.hit_in(layer.root, from_pos(position), &mut candidates));
        self.pointers.scratch = candidates;
        found.map_or(Hit::Nothing, |id| {
            if self.nodes[id].inherited.scope == self.scopes.top() { Hit::Node(id) } else { Hit::Barred }
        })
    }

    /// The control that a pointer over this node would select.
    pub(super) fn selectable_at(&self, hit: Option<NodeId>) -> Option<NodeId> {
        self.nodes[hit?].inherited.control.filter(|id| self.nodes[*id].is_navigable() && self.can_select(*id))
    }

    /// `point` is in the content of the node's parent.
    fn hit_in(&self, id: NodeId, point: [f64; 2], candidates: &mut Vec<NodeId>) -> Option<NodeId> {
        let (node, geometry) = (&self.nodes[id], &self.nodes.geometry[id]);
        let inside = geometry.area().contains(point);
        if !node.inherited.live || (node.spec.clips && !inside) {
            return None;
        }
        let (first, point) = (candidates.len(), add(sub(point, geometry.start), node.scroll()));
        self.nodes.children_meeting(id, &Area { min: point, max: point }, candidates);
        let child =
            (first..candidates.len()).rev().find_map(|i| self.hit_in(candidates[i], point, candidates));
        candidates.truncate(first);
        child.or((inside && node.blocks_pointer()).then_some(id))
    }
}

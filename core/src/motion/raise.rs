//! Draws a control that has grown over its neighbours.
//!
//! It goes over the later siblings that layout keeps apart from it, and so does each container around it. What the
//! app has put on top of it, in a stack or by an anchor, stays on top.

use smallvec::SmallVec;

use crate::NodeId;
use crate::tree::{Nodes, World};

/// How many controls that are no longer selected or hovered stay raised while they are still large.
const MOST_RAISED: usize = 16;

#[derive(Default)]
pub(crate) struct Raised {
    /// The uppermost is the last.
    grown: SmallVec<[NodeId; 4]>,
    /// Each of those and each container around it, after its parent.
    paths: Vec<(NodeId, NodeId)>,
}

impl Raised {
    /// The children of `parent` that are raised or hold something that is.
    #[inline]
    pub fn among(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        self.paths.iter().filter(move |(above, _)| *above == parent).map(|(_, child)| *child)
    }

    /// Reorders some children of `parent`, which are in paint order.
    #[inline]
    pub fn reorder(&self, nodes: &Nodes, parent: NodeId, children: &mut [NodeId]) {
        for raised in self.among(parent) {
            let Some(at) = children.iter().position(|child| *child == raised) else { continue };
            let area = nodes.geometry[raised].area().grown(-0.5);
            let covers = |id: NodeId| {
                nodes[id].inherited.shown && nodes.geometry[id].area().intersection(&area).has_surface()
            };
            let passed = children[at + 1..].iter().take_while(|id| !covers(**id)).count();
            children[at..=at + passed].rotate_left(1);
        }
    }
}

impl World {
    #[inline]
    pub fn refresh_raised(&mut self) {
        if !self.motion.may_grow {
            return;
        }
        let (mut grown, nodes) = (self.motion.raised.grown.clone(), &self.nodes);
        let is_grown = |id: &NodeId| {
            nodes.geometry.get(*id).is_some_and(|it| it.is_posed)
                && nodes[*id].with_look(nodes[*id].own_pose(), self.now).scale > 1.0
        };
        grown.retain(|id| is_grown(id));
        let hovered = self.pointers.hits().filter_map(|id| nodes.get(id)?.inherited.control);
        for id in hovered
            .chain(self.selection.all_selected())
            .filter_map(|id| nodes.lineage_in_layer(id).find(is_grown))
        {
            grown.retain(|other| *other != id);
            grown.push(id);
        }
        grown.drain(..grown.len().saturating_sub(MOST_RAISED));

        let paths = &mut self.motion.raised.paths;
        paths.clear();
        for id in &grown {
            // Nothing sticks out of a node that clips.
            let inside = nodes.lineage_in_layer(*id).take_while(|it| it == id || !nodes[*it].spec.clips);
            paths.extend(inside.filter_map(|child| Some((nodes.parent_in_layer(child)?, child))));
        }
        self.pictures.scene_changed |= grown != self.motion.raised.grown;
        self.motion.raised.grown = grown;
    }
}

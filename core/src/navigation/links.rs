//! Links: a control's own, and those of the containers that a move leaves.

use super::search::{Search, Target};
use crate::{Axis, Direction, NavMode, NodeId};

impl Search<'_> {
    /// Where a link sends a move that would otherwise go to `unlinked`. The innermost usable link wins.
    pub fn link_out(&self, from: NodeId, direction: Direction, unlinked: Option<Target>) -> Option<Target> {
        let applies = |owner: &NodeId| match unlinked {
            _ if *owner == from => self.nodes[from].spec.mode != NavMode::None,
            Some(to) => !self.owners(to.node()).any(|other| other == *owner),
            None => self.may_leave(from, direction),
        };
        let linking = self.owners(from).filter(|owner| self.nodes[*owner].link(direction).is_some());
        linking.filter(applies).find_map(|owner| self.linked(owner, direction))
    }

    /// Where the node's link leads, if it has one that way that can be followed.
    pub fn linked(&self, node: NodeId, direction: Direction) -> Option<Target> {
        let target = self.tree.link_target(node, direction)?;
        (self.nodes[target].inherited.scope == self.scope).then(|| self.entry_of(target))?
    }

    /// The node and what it is in, up to the scope, fragments included.
    pub fn owners(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| self.nodes[*id].owner.filter(|_| *id != self.scope))
    }

    /// Whether the control's mode lets it be left that way. A link that cannot be followed does too.
    pub(super) fn may_leave(&self, from: NodeId, direction: Direction) -> bool {
        let spec = &self.nodes[from].spec;
        match spec.mode {
            NavMode::Automatic => true,
            NavMode::None => false,
            NavMode::Horizontal if direction.axis() == Axis::Horizontal => true,
            NavMode::Vertical if direction.axis() == Axis::Vertical => true,
            _ => self.nodes[from].link(direction).is_some(),
        }
    }
}

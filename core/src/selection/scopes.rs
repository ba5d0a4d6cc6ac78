//! Focus scopes keep the selection and the pointer inside them while they are shown.

use crate::NodeId;
use crate::tree::World;

#[derive(Default)]
pub(crate) struct Scopes {
    /// Each scope, and while it is shown, a number that counts up as scopes appear.
    all: Vec<(NodeId, Option<u64>)>,
    openings: u64,
    top: NodeId,
}

impl Scopes {
    pub fn new(root: NodeId) -> Self {
        Self { all: Vec::new(), openings: 0, top: root }
    }

    /// The scope that has the selection.
    #[inline]
    pub fn top(&self) -> NodeId {
        self.top
    }

    /// The top scope, then those that it covers.
    pub fn open(&self) -> impl Iterator<Item = NodeId> {
        self.all.iter().rev().filter_map(|(scope, opened)| opened.map(|_| *scope))
    }

    pub fn add(&mut self, scope: NodeId) {
        self.all.push((scope, None));
    }
}

impl World {
    #[inline]
    pub fn can_select(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.is_usable() && node.inherited.scope == self.scopes.top)
    }

    /// Whether the selection may stay on a control. One that was just activated keeps it while it is disabled, so
    /// that a second press does not land on a neighbour.
    pub(super) fn keeps_selection(&self, id: NodeId) -> bool {
        let Some(node) = self.nodes.get(id) else { return false };
        let is_there = node.is_control() && node.inherited.live && node.inherited.scope == self.scopes.top;
        is_there && (node.inherited.enabled || self.selection.cursor().activated.contains(&id))
    }

    /// Forgets what was activated, but for `selected` and the openers of dialogs. A control's own list is no dialog:
    /// the player has moved on into it.
    pub(super) fn forget_activation(&mut self, selected: Option<NodeId>) {
        let (nodes, top) = (&self.nodes, self.scopes.top);
        let is_opener = |id: NodeId| {
            nodes.get(id).is_some_and(|it| it.inherited.scope != top) && !nodes.contains(id, top)
        };
        self.selection.cursor_mut().activated.retain(|id| selected == Some(*id) || is_opener(*id));
    }

    /// The selected control, or if the selection was cleared, the one that had it.
    pub fn last_selected(&self) -> Option<NodeId> {
        let last =
            || self.selection.bookmark(self.scopes.top)?.control().filter(|last| self.can_select(*last));
        self.selection.selected().or_else(last)
    }

    /// Where commands start: at the selection, or if that was cleared, around where it was. So a click on empty
    /// space does not take Cancel past the page's own handler.
    pub fn command_target(&self) -> NodeId {
        let around_last = || self.nodes[self.last_selected().filter(|last| *last != self.scopes.top)?].parent;
        self.selection.selected().or_else(around_last).unwrap_or(self.scopes.top)
    }

    /// The top scope is in the highest layer, and within a layer the one that appeared last.
    pub fn find_top_scope(&mut self) {
        let (scopes, nodes) = (&mut self.scopes, &self.nodes);
        scopes.all.retain(|(scope, _)| nodes.get(*scope).is_some());
        for (scope, opened) in &mut scopes.all {
            scopes.openings += 1;
            *opened = nodes[*scope].inherited.live.then_some(opened.unwrap_or(scopes.openings));
        }
        let layer_of =
            |id: NodeId| self.layers.iter().position(|layer| layer.root == nodes[id].inherited.layer);
        scopes.all.sort_by_key(|(id, opened)| opened.map(|opened| (layer_of(*id), opened)));
        let top = scopes.open().next().unwrap_or(self.root);
        if std::mem::replace(&mut scopes.top, top) != top {
            self.grabs.release_space_bar();
            self.devices.leave_context();
            self.selection.cursors.iter_mut().for_each(|cursor| cursor.is_lost = true);
            self.registry.revise();
        }
    }
}

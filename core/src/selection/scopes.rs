//! Focus scopes keep the selection and the pointer inside them while they are shown.

use crate::seats::PerSeat;
use crate::tree::World;
use crate::{NodeId, Seat};

#[derive(Default)]
pub(crate) struct Scopes {
    /// Each scope, and while it is shown, a number that counts up as scopes appear.
    all: Vec<(NodeId, Option<u64>)>,
    openings: u64,
    tops: PerSeat<NodeId>,
    /// The acting seat's.
    top: NodeId,
}

impl Scopes {
    pub fn new(root: NodeId) -> Self {
        Self { all: Vec::new(), openings: 0, tops: Seat::ALL.map(|_| root), top: root }
    }

    /// The scope that has the selection.
    #[inline]
    pub fn top(&self) -> NodeId {
        self.top
    }

    pub fn top_of(&self, seat: Seat) -> NodeId {
        self.tops[seat.index()]
    }

    pub fn look_as(&mut self, seat: Seat) {
        self.top = self.top_of(seat);
    }

    /// The scopes that are shown, whichever seats they hold, from the top down.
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
        self.nodes.get(id).is_some_and(|node| node.is_usable() && self.is_in_reach(node))
    }

    /// Whether the selection may stay on a control. One that was just activated keeps it while it is disabled, so
    /// that a second press does not land on a neighbour.
    pub(super) fn keeps_selection(&self, id: NodeId) -> bool {
        let Some(node) = self.nodes.get(id) else { return false };
        let is_there = node.is_control() && node.inherited.live && self.is_in_reach(node);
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

    /// Whether the selection is in `node`, was there until it was cleared, or waits for a page in there to load.
    pub fn holds_selection(&self, node: NodeId) -> bool {
        let places = [self.last_selected(), self.selection.awaited()];
        places.into_iter().flatten().any(|place| self.nodes.contains(node, place))
    }

    /// Where commands start: at the selection, or if that was cleared, around where it was. So a click on empty
    /// space does not take Cancel past the page's own handler.
    pub fn command_target(&self) -> NodeId {
        let around_last = || self.nodes[self.last_selected().filter(|last| *last != self.scopes.top)?].parent;
        self.selection.selected().or_else(around_last).unwrap_or(self.scopes.top)
    }

    /// Of the scopes that admit a seat, its top one is in the highest layer, and within a layer appeared last.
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
        for seat in self.selection.seats() {
            let top = self.scopes.open().find(|scope| self.nodes[*scope].admits(seat)).unwrap_or(self.root);
            if std::mem::replace(&mut self.scopes.tops[seat.index()], top) != top {
                let outer = self.act_for(Some(seat));
                self.grabs.release_space_bar(seat);
                self.leave_context();
                self.note_displacement();
                self.selection.seek_control(seat);
                self.registry.revise();
                self.act_for(outer);
            }
        }
        self.scopes.look_as(self.selection.seat());
    }
}

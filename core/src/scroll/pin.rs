//! A child that is held at the top of a view, as a section's header is.
//!
//! The other children are cut off above its bottom edge, so it needs no background and no place in the paint order.

use super::{ROUNDING, Reveal};
use crate::tree::{Node, Nodes, World};
use crate::{Area, NodeId};

#[derive(Clone, Copy)]
pub(super) struct Pin {
    node: NodeId,
    /// The top edge that layout gave it.
    home: f64,
}

impl Node {
    #[inline]
    pub fn pinned(&self) -> Option<NodeId> {
        Some(self.view()?.pin?.node)
    }
}

impl Nodes {
    /// How much of the top of a view is taken by a child that is pinned away from its own place. A move that looks at
    /// what the view shows must find neither that child nor what it hides.
    #[inline]
    pub fn lifted_cover(&self, view: &Node) -> f64 {
        let lifted =
            |pin: Pin| self.geometry.get(pin.node).filter(|pinned| pinned.start[1] > pin.home + ROUNDING);
        let pinned = view.view().and_then(|view| view.pin).and_then(lifted);
        pinned.map_or(0.0, |pinned| (pinned.area().max[1] - view.scroll()[1] + ROUNDING).max(0.0))
    }

    /// Where on the screen a view shows the content that scrolls.
    pub fn window(&self, view: NodeId) -> Area {
        let mut window = self.area(view);
        window.min[1] += self.lifted_cover(&self[view]);
        window
    }

    /// If a view's pinned child cuts this one off, above what edge in the view's content.
    #[inline]
    pub fn cut_off_at(&self, view: NodeId, child: NodeId) -> Option<f64> {
        let pinned = self[view].pinned().filter(|pinned| *pinned != child && self[child].spec.in_flow())?;
        Some(self.geometry.get(pinned)?.area().max[1])
    }
}

impl World {
    pub fn pin(&mut self, view: NodeId, wanted: Option<(NodeId, f64)>) {
        let is_child = |id| self.nodes.get(id).is_some_and(|node| node.parent == Some(view));
        let wanted = wanted.filter(|(node, top)| is_child(*node) && top.is_finite());
        let place_of = |node| Some((node, self.nodes.geometry.get(node)?.start[1]));
        if self.nodes[view].pinned().map(place_of) == wanted.map(Some) {
            return;
        }
        if let Some(Pin { node, home }) = self.view_mut(view).pin.take() {
            self.set_top(node, home);
        }
        if let Some((node, top)) = wanted {
            self.view_mut(view).pin = Some(Pin { node, home: self.nodes.geometry[node].start[1] });
            self.set_top(node, top);
        }
        self.disturb();
    }

    fn set_top(&mut self, id: NodeId, top: f64) {
        if let Some(geometry) = self.nodes.geometry.get_mut(id) {
            geometry.start[1] = top;
            self.nodes.mark_moved(id);
        }
    }

    /// How much of the top of a view is hidden from this node, or from any but the pinned one.
    pub(super) fn cover_over(&self, view: NodeId, node: Option<NodeId>) -> f64 {
        let hides = |pinned: &NodeId| node.is_none_or(|node| !self.nodes.contains(*pinned, node));
        let pinned = self.nodes[view].pinned().filter(hides).and_then(|it| self.nodes.geometry.get(it));
        pinned.map_or(0.0, |pinned| pinned.size.y.into())
    }

    /// Where a view must look for `area` of a node, which may be in the child that it carries along.
    pub(super) fn unpinned(&self, view: NodeId, node: NodeId, area: Area, how: Reveal) -> Area {
        let Some(scroll) = self.nodes[view].view() else { return area };
        let Some(pin) = scroll.pin.filter(|pin| self.nodes.contains(pin.node, node)) else { return area };
        // A move to the header goes to where its section begins. Otherwise it is in view wherever it is held.
        let top = self.nodes.geometry[pin.node].start[1];
        let is_sought = matches!(how, Reveal::Follow | Reveal::Once);
        area.moved([0.0, if is_sought { pin.home } else { scroll.goal()[1].min(top).max(pin.home) } - top])
    }
}

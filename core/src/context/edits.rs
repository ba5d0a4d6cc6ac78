//! The edits to the tree that a handler can queue.

use crate::focus::Request;
use crate::geometry::sub;
use crate::passes::{Edit, Heir};
use crate::tree::{Effect, Placement};
use crate::{Area, Cx, Error, NodeId, View};

/// Editing the tree. An id that is no longer in it is ignored.
impl Cx<'_> {
    /// Adds a child after the others.
    pub fn add(&mut self, child: impl Into<View>) -> NodeId {
        let id = self.world.nodes.ids.insert(());
        if self.world.nodes.ids.len() > crate::NODE_LIMIT {
            self.world.nodes.ids.remove(id);
            self.report(Error::TooManyNodes);
        } else {
            self.world.edits.push(Edit::Add { owner: self.node, id, view: child.into() });
        }
        id
    }

    /// Removes a node with its descendants, which cancels their bindings.
    pub fn remove(&mut self, node: NodeId) {
        self.world.edits.push(Edit::Remove(node, None));
    }

    /// Removes `old` and adds `new`, which is the same thing built again. A selection or a click under way in `old`
    /// goes to the control in the same place in `new`.
    pub fn replace(&mut self, old: NodeId, new: impl Into<View>) -> NodeId {
        let node = self.add(new);
        self.bequeath(old, Heir { node, is_rebuild: true });
        node
    }

    /// Removes `old`. A selection in it goes to the control in the same place in `neighbour`.
    pub fn remove_in_favour_of(&mut self, old: NodeId, neighbour: NodeId) {
        self.bequeath(old, Heir { node: neighbour, is_rebuild: false });
    }

    fn bequeath(&mut self, old: NodeId, heir: Heir) {
        let nodes = &self.world.nodes;
        let held = self.world.focus.selections().find(|held| nodes.contains(old, *held));
        if let Some(held) = held {
            let place = nodes.area(held).moved(sub([0.0; 2], nodes.area(old).min));
            self.world.focus.requests.push(Request::Near(heir.node, place));
        }
        self.world.edits.push(Edit::Remove(old, Some(heir)));
    }

    /// Puts these children first, in this order. The others follow in theirs.
    pub fn reorder(&mut self, children: Vec<NodeId>) {
        self.world.edits.push(Edit::Reorder { owner: self.node, first: children });
    }

    /// Measures this node and arranges its children again. Only a
    /// [`scrollable`](crate::Element::scrollable) one need ask.
    pub fn relayout(&mut self) {
        self.world.relayout(self.node);
    }

    /// Shows or hides a node.
    pub fn set_visible(&mut self, node: NodeId, visible: bool) {
        self.world.edits.push(Edit::Spec(
            node,
            Effect::Visibility,
            Box::new(move |spec| spec.visible = visible),
        ));
    }

    /// Moves a node that was made with [`rect`](crate::Element::rect) or [`area`](crate::Element::area).
    pub fn set_area(&mut self, node: NodeId, area: Area) {
        let store = move |spec: &mut crate::tree::Spec| {
            if let Placement::At(current) = &mut spec.placement {
                *current = area;
            }
        };
        self.world.edits.push(Edit::Spec(node, Effect::Place, Box::new(store)));
    }

    /// Takes this node and its descendants out of play while they are still drawn, as for fading out.
    pub fn set_inert(&mut self, inert: bool) {
        self.world.edit_spec(self.node, Effect::Inherit, |spec| spec.inert = inert);
    }

    /// Lets the pointer through this node and its descendants, or not.
    pub fn set_pointer_through(&mut self, through: bool) {
        self.world.edit_spec(self.node, Effect::Inherit, |spec| spec.pointer_through = through);
    }

    /// Fades this node and its descendants to `alpha`, even if it has only just appeared.
    pub fn fade_to(&mut self, alpha: f32, seconds: f32) {
        let now = self.world.now;
        self.world.edit_spec(self.node, Effect::Paint, |spec| {
            spec.rare().alpha.head_for(crate::style::fraction(alpha), now, seconds)
        });
    }

    /// Scrolls the children of a [`scrollable`](crate::Element::scrollable) node by `offset`, which takes no
    /// layout. `goal` is where the offset is heading.
    pub fn set_scroll(&mut self, offset: [f64; 2], goal: [f64; 2]) {
        let [offset, goal] =
            [offset, goal].map(|pair| pair.map(|value| if value.is_finite() { value } else { 0.0 }));
        let family = self.world.nodes[self.node].family();
        family.scroll_goal = goal;
        if std::mem::replace(&mut family.scroll, offset) == offset {
            return;
        }
        // Anchored children stay put by moving with the offset.
        for index in 0..family.loose.len() {
            let child = self.world.nodes[self.node].family().loose[index];
            crate::Axis::BOTH.into_iter().for_each(|axis| self.world.place(child, axis));
        }
        self.world.disturb();
    }
}

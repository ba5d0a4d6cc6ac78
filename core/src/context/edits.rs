//! The edits to the tree that a handler can queue.

use smallvec::SmallVec;

use crate::passes::{Edit, Recall};
use crate::tree::Effect;
use crate::{Cx, Memento, NodeId, View};

/// Editing the tree. An id that is no longer in it is ignored.
impl Cx<'_> {
    /// Adds a child after the others.
    pub fn add(&mut self, child: impl Into<View>) -> NodeId {
        let Some(id) = self.world.new_id() else { return NodeId::default() };
        self.world.edits.push(Edit::Add { owner: self.node, id, view: child.into() });
        id
    }

    /// Lays a new view of the same thing over a child, which keeps its id and whatever the player is doing with it.
    /// A view of another widget is added after the others, as the child's successor. Returns the node that shows it.
    pub fn patch(&mut self, child: NodeId, view: impl Into<View>) -> NodeId {
        let view: View = view.into();
        let fits = |node: &crate::tree::Node| node.kind == view.kind() && node.spec.id == view.parts.spec.id;
        if self.world.nodes.get(child).is_some_and(fits) {
            self.world.edits.push(Edit::Patch(child, view));
            return child;
        }
        let successor = self.add(view);
        self.remove_for(child, Some(successor));
        successor
    }

    /// In [`Widget::patch`](crate::Widget::patch), takes over the children that the old widget added.
    pub fn keep_children(&mut self) {
        self.keeps_children = true;
    }

    /// Removes a node with its descendants, which cancels their bindings.
    pub fn remove(&mut self, node: NodeId) {
        self.remove_for(node, None);
    }

    /// Like [`remove`](Self::remove). A selection in it goes to the same place in `successor`, a sibling.
    pub fn remove_for(&mut self, node: NodeId, successor: Option<NodeId>) {
        self.world.edits.push(Edit::Remove { node, successor });
    }

    /// Like [`remove`](Self::remove), for a node that may be built again. If the player has scrolled a view in it or
    /// left a remembered control there, that comes back for [`bring_back`](Self::bring_back).
    pub fn put_away(&mut self, node: NodeId) -> Option<Memento> {
        let memento = self.world.has_place(node).then(Memento::default);
        self.world.edits.extend(memento.clone().map(|memento| Edit::Note(node, memento)));
        self.remove(node);
        memento
    }

    /// Gives a child that is being added the scroll places and remembered controls of one that was put away.
    pub fn bring_back(&mut self, child: NodeId, memento: Memento) {
        self.world.edits.push(Edit::Recall(Recall { node: child, memento, bookmarked_by: None }));
    }

    /// Puts these children first, in this order. The others follow in theirs.
    pub fn reorder(&mut self, children: Vec<NodeId>) {
        self.world.edits.push(Edit::Reorder { owner: self.node, first: children });
    }

    /// Says that something is being moved to where `node` is. If that is in view, the scroll view around it keeps
    /// its offset, so that the thing lands there.
    pub fn make_room_at(&mut self, node: NodeId) {
        self.world.keep_offset_around(node);
    }

    /// Keeps what this scroll view shows where it is through the next layout, even if it is at its very start.
    pub fn hold_content_still(&mut self) {
        self.world.hold_content_still(self.node);
    }

    /// In answer to `Scrolled`, says which item of a collection that [estimates](crate::Collection::estimates) is first
    /// in view, and where its top left corner is. A view that takes over the `ScrollPosition` starts from that item.
    pub fn note_landmark(&mut self, index: usize, corner: [f64; 2]) {
        self.world.note_landmark(self.node, index, corner);
    }

    /// In answer to `Scrolled`, moves one child of this scroll view to this top edge, until the next layout. The
    /// others are cut off above its bottom edge, and the selection is kept clear of it. `None` puts it back.
    pub fn pin(&mut self, child_and_top: Option<(NodeId, f64)>) {
        self.world.pin(self.node, child_and_top);
    }

    /// The children that must not be removed just for being out of view: those that hold a selection or would
    /// get it back, a press or a popup, and their successors.
    pub fn held_children(&self) -> SmallVec<[NodeId; 4]> {
        let world = &*self.world;
        let layers = world.layers.iter().map(|layer| layer.root).chain(world.scopes.open());
        let held = world
            .bookmarked_in(self.node)
            .chain(world.pointers.held())
            .chain(world.in_transit())
            .chain(layers);
        let child = |id| world.nodes.lineage(id).find(|id| world.nodes[*id].parent == Some(self.node));
        let mut held: SmallVec<_> = held.filter_map(child).collect();
        for edit in &world.edits {
            if let Edit::Remove { node, successor } = edit
                && held.contains(node)
            {
                held.extend(*successor);
            }
        }
        held
    }

    /// Whether navigation still needs the items that it asked for with [`Event::Build`](crate::Event::Build).
    /// `Scrolled` comes when it no longer does.
    pub fn is_being_searched(&self) -> bool {
        self.world.scrolling.is_searched(self.node)
    }

    /// Has this node laid out again, which `Scrolled`, `Build` and `Arranged` do not by themselves.
    pub fn lay_out_again(&mut self) {
        self.world.relayout(self.node);
    }

    /// Shows or hides a node.
    pub fn set_visible(&mut self, node: NodeId, visible: bool) {
        self.world.edits.push(Edit::Show(node, visible));
    }

    /// Takes this node and its descendants out of play while they are still drawn.
    pub fn set_inert(&mut self, inert: bool) {
        self.world.edit_spec(self.node, Effect::Inherit, |spec| spec.inert = inert);
    }

    /// Lets the pointer through this node and its descendants, or not.
    pub fn set_pointer_through(&mut self, through: bool) {
        self.world.edit_spec(self.node, Effect::Inherit, |spec| spec.pointer_through = through);
    }
}

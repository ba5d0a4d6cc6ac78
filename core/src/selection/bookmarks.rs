//! Where the selection last was in each container. A closing popup, a page that comes back, a remembering
//! container and a removed control all resolve one of these.

use std::collections::HashMap;

use crate::geometry::sub;
use crate::tree::{Nodes, World};
use crate::{Area, NodeId, Seat};

/// For a node that is being removed, the one that takes its place.
pub(crate) type Successors = HashMap<NodeId, NodeId>;

pub(crate) enum Bookmark {
    Control(NodeId),
    /// The control was removed. This node is where it, or its row, was, and the area is relative to the node.
    Beside(NodeId, Box<Area>),
    /// It was the last thing in this node.
    Inside(NodeId, Box<Area>),
}

impl Bookmark {
    pub fn node(&self) -> NodeId {
        let (Self::Control(node) | Self::Beside(node, _) | Self::Inside(node, _)) = self;
        *node
    }

    pub fn control(&self) -> Option<NodeId> {
        if let Self::Control(control) = self { Some(*control) } else { None }
    }

    /// Where it is on the screen.
    pub fn area(&self, nodes: &Nodes) -> Area {
        match self {
            Self::Control(control) => nodes.area(*control),
            Self::Beside(node, place) | Self::Inside(node, place) => {
                nodes.flip(*node, **place).moved(nodes.area(*node).min)
            }
        }
    }
}

/// A bookmark whose node is being removed.
pub(crate) struct Gap {
    seat: Seat,
    container: NodeId,
    /// The outermost removed node around the bookmark, and the bookmark's place on the screen.
    removed: NodeId,
    area: Area,
    successor: Option<NodeId>,
    /// The last sibling before it that stays.
    after: Option<NodeId>,
}

impl World {
    /// Bookmarks a control in each container around it, up to `outermost`.
    pub fn bookmark(&mut self, control: NodeId, outermost: NodeId) {
        let bookmarks = &mut self.selection.cursor_mut().bookmarks;
        let inner = self.nodes.lineage(control).take_while(|id| *id != outermost).skip(1);
        for container in inner.chain([outermost]) {
            match bookmarks.get_mut(container) {
                Some(Bookmark::Control(last)) => *last = control,
                _ => _ = bookmarks.insert(container, Bookmark::Control(control)),
            }
        }
    }

    /// The same for every seat, also one that is yet to be taken.
    pub fn bookmark_for_all(&mut self, control: NodeId, outermost: NodeId) {
        for seat in self.selection.seats() {
            let outer = self.act_for(Some(seat));
            self.bookmark(control, outermost);
            self.act_for(outer);
        }
    }

    /// Gives a container that was built again the bookmark that it had.
    pub fn restore_bookmark(&mut self, seat: Seat, container: NodeId, node: NodeId) {
        self.selection.cursors[seat.index()].bookmarks.insert(container, Bookmark::Control(node));
    }

    /// The controls and rows that some seat would come back to in this container.
    pub fn bookmarked_in(&self, container: NodeId) -> impl Iterator<Item = NodeId> {
        self.seating.taken.iter().filter_map(move |seat| self.bookmark_of(seat, container))
    }

    pub fn bookmark_of(&self, seat: Seat, container: NodeId) -> Option<NodeId> {
        Some(self.selection.cursors[seat.index()].bookmarks.get(container)?.node())
    }

    /// Call it while `parents` still list their removed children, and [`close_gaps`](Self::close_gaps) after.
    pub fn find_gaps(&self, parents: &[NodeId], successors: &Successors) -> Vec<Gap> {
        let nodes = &self.nodes;
        let gap = |(seat, container): (Seat, NodeId)| {
            let bookmark = self.selection.cursors[seat.index()].bookmarks.get(container)?;
            let removed = nodes.lineage(bookmark.node()).take_while(|id| nodes[*id].is_removed).last()?;
            let parent = nodes[removed].parent?;
            let stays = |id: NodeId| {
                let id = successors.get(&id).copied().unwrap_or(id);
                let node = nodes.get(id).filter(|node| !node.is_removed && !node.spec.is_fragment())?;
                (node.parent == Some(parent)).then_some(id)
            };
            let before = nodes[parent].children().iter().take_while(|child| **child != removed);
            let (area, after) = (bookmark.area(nodes), before.copied().filter_map(stays).last());
            Some(Gap { seat, container, removed, area, successor: stays(removed), after })
        };
        let mut containers = Vec::from_iter(parents.iter().flat_map(|parent| nodes.lineage(*parent)));
        containers.sort_unstable();
        containers.dedup();
        let pairs = self.selection.seats().flat_map(|seat| containers.iter().map(move |id| (seat, *id)));
        pairs.filter_map(gap).collect()
    }

    pub fn close_gaps(&mut self, gaps: Vec<Gap>) {
        for Gap { seat, container, removed, area, successor, after } in gaps {
            let (nodes, parent) = (&self.nodes, self.nodes[removed].parent.unwrap_or(container));
            let (siblings, index) =
                (nodes[parent].children(), after.map_or(0, |after| nodes[after].index + 1));
            let relative_to = |id| Box::new(nodes.flip(id, area.moved(sub([0.0; 2], nodes.area(id).min))));
            let bookmark = match successor.or(siblings.get(index as usize).or(siblings.last()).copied()) {
                Some(next) => Bookmark::Beside(next, relative_to(removed)),
                None => Bookmark::Inside(parent, relative_to(parent)),
            };
            self.selection.cursors[seat.index()].bookmarks.insert(container, bookmark);
        }
    }
}

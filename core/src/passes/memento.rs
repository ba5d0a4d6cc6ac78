//! Notes where the player was in a subtree that is being removed, and puts that into the one that is built in its place.
//!
//! No node outlives that, so a note holds descriptions of nodes, and for a virtual collection, copies of a few items.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::Edit;
use crate::geometry::sub;
use crate::scroll::Target;
use crate::tree::{Kind, World};
use crate::{Collection, Event, NodeId, Seat, SeatSet, Text, Tree};

/// A collection's place is noted by this many items, in case some are removed or moved.
const LANDMARKS: usize = 3;

/// The scroll places and remembered controls of a node that was [put away](crate::Cx::put_away).
#[derive(Clone, Default)]
pub struct Memento(Rc<RefCell<Box<[Note]>>>);

/// A memento that waits for its node to be mounted.
pub(crate) struct Recall {
    pub node: NodeId,
    pub memento: Memento,
    /// The seat for which the node is the remembered cell of the collection that it is in.
    pub bookmarked_by: Option<Seat>,
}

/// About one container.
struct Note {
    node: Address,
    /// Each seat's remembered control, or the collection that has it.
    bookmarks: Box<[(Seat, Address)]>,
    offset: Option<[f64; 2]>,
    /// Items in view, each with its distance from the start of the view.
    landmarks: Box<[(Mark, [f64; 2])]>,
    remembered: Box<[(Seat, Mark, Memento)]>,
}

/// Finds a node again, as a patch would: among those of its kind and id, by its name and then by its order.
struct Address {
    kind: Kind,
    id: Option<Text>,
    name: Option<Text>,
    order: usize,
}

/// Finds an item again.
struct Mark {
    index: usize,
    item: Option<Box<dyn Any>>,
}

impl Mark {
    fn new(collection: &dyn Collection, index: usize) -> Self {
        Self { index, item: collection.item(index) }
    }

    fn find(&self, collection: &dyn Collection) -> Option<usize> {
        collection.find(self.item.as_deref()?, self.index)
    }
}

impl World {
    /// Whether anything in a node is worth a memento.
    pub fn has_place(&self, id: NodeId) -> bool {
        let Some(node) = self.nodes.get(id).filter(|node| node.family.is_some()) else { return false };
        node.view().is_some_and(|view| view.goal() != [0.0; 2])
            || (node.spec.remembers && self.bookmarked_in(id).next().is_some())
            || node.children().iter().any(|child| self.has_place(*child))
    }
}

impl Tree {
    pub(super) fn note(&self, root: NodeId, memento: &Memento) {
        self.note_for(self.world.seating.taken, root, memento);
    }

    fn note_for(&self, seats: SeatSet, root: NodeId, memento: &Memento) {
        let (own, world) = (self.own_nodes(root), &self.world);
        let note = |&id: &NodeId| {
            let bookmarks =
                || seats.iter().filter_map(move |seat| Some((seat, world.bookmark_of(seat, id)?)));
            let (offset, collection) = (world.place_to_keep(id), self.collection(id));
            let address = |(seat, node)| {
                let within =
                    world.nodes.lineage(node).find(|id| own.contains(id)).filter(|within| *within != id)?;
                Some((seat, self.address(&own, within)))
            };
            (offset.is_some() || bookmarks().next().is_some()).then(|| Note {
                node: self.address(&own, id),
                bookmarks: bookmarks().filter_map(address).collect(),
                offset,
                landmarks: collection
                    .zip(offset)
                    .map(|(it, at)| self.landmarks(id, it, at))
                    .unwrap_or_default(),
                remembered: bookmarks()
                    .filter_map(|(seat, node)| self.remembered(collection?, seat, node))
                    .collect(),
            })
        };
        memento.0.replace(own.iter().filter_map(note).collect());
    }

    fn landmarks(&self, id: NodeId, items: &dyn Collection, offset: [f64; 2]) -> Box<[(Mark, [f64; 2])]> {
        let nodes = &self.world.nodes;
        let cells = nodes[id].children().iter().filter(|child| nodes[id].pinned() != Some(**child));
        let placed = |child: &NodeId| {
            Some((items.index_of(*child)?, sub(nodes.flip(id, nodes.geometry[*child].area()).min, offset)))
        };
        let mut cells = Vec::from_iter(cells.filter_map(placed));
        // Of a view that has scrolled, the cells that start in it come first.
        let remoteness = |[x, y]: [f64; 2]| if x.min(y) < 0.0 { 1e6 - x.min(y) } else { x + y };
        cells.sort_by(|a, b| remoteness(a.1).total_cmp(&remoteness(b.1)));
        cells
            .into_iter()
            .take(LANDMARKS)
            .map(|(index, distance)| (Mark::new(items, index), distance))
            .collect()
    }

    fn remembered(
        &self,
        items: &dyn Collection,
        seat: Seat,
        bookmark: NodeId,
    ) -> Option<(Seat, Mark, Memento)> {
        let (cell, index) =
            self.world.nodes.lineage(bookmark).find_map(|id| Some((id, items.index_of(id)?)))?;
        let memento = Memento::default();
        self.note_for(seat.into(), cell, &memento);
        Some((seat, Mark::new(items, index), memento))
    }

    pub(super) fn recall(&mut self, Recall { node: root, memento, bookmarked_by }: Recall) {
        let own = self.own_nodes(root);
        for note in memento.0.take() {
            let Some(id) = self.find_address(&own, &note.node) else { continue };
            for (seat, address) in &note.bookmarks {
                if let Some(bookmark) =
                    self.find_address(&own, address).filter(|it| self.world.nodes.contains(id, *it))
                {
                    self.world.restore_bookmark(*seat, id, bookmark);
                }
            }
            match (self.collection(id), note.offset) {
                (Some(_), _) => self.recall_items(id, note),
                (None, Some(offset)) => self.world.restore_place(id, offset, Target::Offset(offset)),
                (None, None) => {}
            }
        }
        if let Some((collection, seat)) =
            self.world.nodes.get(root).and_then(|it| it.parent).zip(bookmarked_by)
        {
            // The containers around the collection have remembered just that, until now.
            let world = &mut self.world;
            let bookmark = |id| world.bookmark_of(seat, id);
            let control = bookmark(root).unwrap_or(root);
            let waits = |id: &NodeId| *id == collection || bookmark(*id) == Some(collection);
            for container in Vec::from_iter(world.nodes.lineage(collection).filter(waits)) {
                world.restore_bookmark(seat, container, control);
            }
        }
    }

    fn recall_items(&mut self, id: NodeId, note: Note) {
        let Some(items) = self.collection(id) else { return };
        let found = note.landmarks.iter().filter_map(|(mark, at)| Some((mark.index, mark.find(items)?, *at)));
        let unmoved = note.landmarks.first().map(|(mark, distance)| (mark.index, mark.index, *distance));
        let landmark = found.min_by_key(|(before, now, _)| before.abs_diff(*now)).or(unmoved);
        // An item that is gone gives way to the one that is now in its place.
        let shift = landmark.map_or(0, |(before, now, _)| now.wrapping_sub(before) as isize);
        let remembered = Vec::from_iter(note.remembered.into_iter().map(|(seat, mark, memento)| {
            let successor = mark.index.saturating_add_signed(shift).min(items.count().saturating_sub(1));
            (seat, mark.find(items).unwrap_or(successor), memento)
        }));
        if let Some(((_, index, distance), offset)) = landmark.zip(note.offset) {
            self.world.restore_place(id, offset, Target::Landmark { index, distance });
        }
        for (seat, index, memento) in remembered {
            self.deliver(id, &Event::Build(index..index + 1));
            if let Some(node) = self.collection(id).and_then(|items| items.child(index)) {
                self.world.edits.push(Edit::Recall(Recall { node, memento, bookmarked_by: Some(seat) }));
            }
        }
    }

    /// A subtree in order, without popups and without the cells of collections.
    fn own_nodes(&self, root: NodeId) -> Vec<NodeId> {
        let (nodes, mut own) = (&self.world.nodes, Vec::new());
        let mut stack = Vec::from_iter(nodes.get(root).map(|_| root));
        while let Some(id) = stack.pop() {
            let is_cell = |child| self.collection(id).is_some_and(|items| items.index_of(child).is_some());
            let children = nodes[id].children().iter().rev();
            stack.extend(children.filter(|child| !(nodes[**child].spec.is_layer() || is_cell(**child))));
            own.push(id);
        }
        own
    }

    fn alike<'a>(
        &'a self,
        own: &'a [NodeId],
        kind: Kind,
        id: &'a Option<Text>,
    ) -> impl Iterator<Item = NodeId> {
        let nodes = &self.world.nodes;
        own.iter().copied().filter(move |node| nodes[*node].kind == kind && nodes[*node].spec.id == *id)
    }

    fn address(&self, own: &[NodeId], node: NodeId) -> Address {
        let (kind, id) = (self.world.nodes[node].kind, self.world.nodes[node].spec.id.clone());
        let order = self.alike(own, kind, &id).take_while(|other| *other != node).count();
        Address { kind, id, name: self.name_of(node), order }
    }

    fn find_address(&self, own: &[NodeId], address: &Address) -> Option<NodeId> {
        let rank = |(order, node): &(usize, NodeId)| {
            (self.name_of(*node) != address.name, order.abs_diff(address.order))
        };
        self.alike(own, address.kind, &address.id).enumerate().min_by_key(rank).map(|(_, node)| node)
    }
}

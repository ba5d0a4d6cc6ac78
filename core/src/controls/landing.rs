//! After a drop, the selection goes to wherever the app puts the item.
//!
//! The app may move its node, build another, or show it in a slot that was there all along, and may do so some frames
//! later. So the item is known by its name, and looked for whenever the tree has changed.

use super::Act;
use crate::selection::Request;
use crate::tree::World;
use crate::{NodeId, Seat, Text, Tree};

/// How long the app has to move the item.
const PATIENCE_SECONDS: f64 = 2.0;

pub(super) struct Landing {
    pub seat: Seat,
    item: NodeId,
    /// The item's parent, and its place in there.
    place: (Option<NodeId>, [f64; 2]),
    name: Option<Text>,
    /// The draggables that had that name already.
    namesakes: Vec<NodeId>,
    target: Option<NodeId>,
    selected: Option<NodeId>,
    until: f64,
}

impl World {
    /// The nodes that must stay built though they are out of view.
    pub fn in_transit(&self) -> impl Iterator<Item = NodeId> {
        let landing = self.controls.landings.iter().map(|landing| landing.item);
        self.controls.carries.iter().map(|carry| carry.node).chain(landing)
    }

    /// The player has moved on, and whatever they were doing with the selection is over.
    #[inline]
    pub(super) fn note_act(&mut self, act: Act) {
        self.controls.tooltips.stir();
        if act != Act::Hover && !self.controls.landings.is_empty() {
            let seat = self.selection.seat();
            self.controls.landings.retain(|landing| landing.seat != seat);
        }
    }

    fn place_of(&self, id: NodeId) -> Option<(Option<NodeId>, [f64; 2])> {
        Some((self.nodes.get(id)?.parent, self.nodes.geometry[id].start))
    }
}

impl Tree {
    /// Call it before the drop.
    pub(super) fn expect_landing(&self, item: NodeId, target: Option<NodeId>) -> Landing {
        let (world, name) = (&self.world, self.item_name(item));
        Landing {
            seat: world.selection.seat(),
            item,
            place: world.place_of(item).unwrap_or_default(),
            namesakes: self.draggables_named(name.as_ref()).collect(),
            name,
            target,
            selected: world.selection.selected(),
            until: world.now + PATIENCE_SECONDS,
        }
    }

    pub(super) fn follow_landing(&mut self) {
        let (seat, world) = (self.world.selection.seat(), &mut self.world);
        let Some(landing) = world.controls.landings.extract_if(.., |it| it.seat == seat).last() else {
            return;
        };
        let was_sent_elsewhere = |id| world.can_select(id) && world.selection.selected() != Some(id);
        if world.now <= landing.until && !landing.selected.is_some_and(was_sent_elsewhere) {
            match self.landed(&landing) {
                Some(item) => self.world.request(Request::Node(item)),
                None => self.world.controls.landings.push(landing),
            }
        }
    }

    fn landed(&self, landing: &Landing) -> Option<NodeId> {
        let Landing { item, place, name, namesakes, target, .. } = landing;
        let (world, nodes) = (&self.world, &self.world.nodes);
        let is_still_it = world.is_within_reach(*item) && self.item_name(*item) == *name;
        if is_still_it {
            return (world.place_of(*item) != Some(*place)).then_some(*item);
        }
        // Among several, one at the drop comes first, as when a potion joins a stack.
        let is_at_drop = |id: &NodeId| target.is_some_and(|target| nodes.contains(*id, target));
        let found =
            self.draggables_named(name.as_ref()).filter(|id| is_at_drop(id) || !namesakes.contains(id));
        found.min_by_key(|id| !is_at_drop(id))
    }

    fn draggables_named(&self, name: Option<&Text>) -> impl Iterator<Item = NodeId> {
        let world = &self.world;
        world.nodes.data.keys().filter(move |id| {
            name.is_some()
                && world.drag_spec(*id).is_some()
                && world.is_within_reach(*id)
                && self.item_name(*id).as_ref() == name
        })
    }

    /// A row that is no control goes by the first name in it.
    fn item_name(&self, id: NodeId) -> Option<Text> {
        let nodes = &self.world.nodes;
        nodes.subtree(id).find_map(|part| self.own_name(part)).or_else(|| nodes[id].spec.id.clone())
    }
}

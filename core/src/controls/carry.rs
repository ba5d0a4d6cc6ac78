//! Dragging with a pad or keys: the item follows the selection until it is dropped or put back.

use egui_reticle_reactive::Source;

use super::drag::Load;
use crate::selection::Request;
use crate::tree::World;
use crate::{Area, Cue, Nav, NodeId, Pointer, Seat, Text, Tree};

/// How far a carried item is lifted off the selection, as a share of the shorter side of its picture.
const LIFT: f64 = 0.4;

pub(super) struct Carry {
    pub seat: Seat,
    pub node: NodeId,
    /// Where its picture is drawn.
    pub corner: [f64; 2],
    load: Load,
    /// What the node said. A slot that comes to show another item no longer holds this one.
    meaning: Option<String>,
    /// The command that picked it up, and from what kind of device.
    picked_with: (Nav, Source),
    /// The selection and the top scope at the time.
    from: NodeId,
    scope: NodeId,
}

impl World {
    fn carry(&self) -> Option<&Carry> {
        self.controls.carries.iter().find(|carry| carry.seat == self.selection.seat())
    }

    /// Such a node looks pressed, as one that a pointer drags does.
    #[inline]
    pub fn is_in_hand(&self, id: NodeId) -> bool {
        self.controls.carries.iter().any(|carry| carry.node == id)
    }

    /// Takes the item out of the seat's hand.
    pub fn end_carry(&mut self) {
        let seat = self.selection.seat();
        for carry in self.controls.carries.extract_if(.., |carry| carry.seat == seat) {
            self.looks.note([carry.node]);
            self.pictures.scene_changed = true;
        }
    }

    /// What a screen reader is told about the seat's carry, and on which node. The outer `Some` says that it has one.
    pub(super) fn carry_hint(&self) -> Option<Option<(NodeId, Text)>> {
        let carry = self.carry()?;
        let is_spoken = carry.picked_with.1 == Source::Assistive;
        Some(is_spoken.then(|| (carry.node, self.word("reticle-picked-up", "Picked up"))))
    }

    /// Above the selection and a little to its side, so that what it would land on still shows.
    fn carried_corner(&self, node: NodeId) -> [f64; 2] {
        let size = self.nodes.geometry[node].size;
        let over = self.nodes.area(self.selection.selected().unwrap_or(node)).min;
        let lift = f64::from(size.min_elem()) * LIFT;
        let aside = if self.nodes[node].is_mirrored() { -lift } else { lift };
        Area::new([over[0] + aside, over[1] - lift], size).pushed_into(&self.viewport.window.into()).min
    }
}

impl Tree {
    /// The default meaning of a command that nothing has used. Returns whether it was a draggable's.
    pub(crate) fn pick_up(&mut self, command: Nav) -> bool {
        let world = &mut self.world;
        let Some(from) = world.selection.selected().filter(|id| world.can_select(*id)) else { return false };
        let answers = |id: &NodeId| {
            world.drag_spec(*id).is_some_and(|drag| drag.command.unwrap_or(Nav::Submit) == command)
        };
        let Some(node) = world.nodes.lineage_in_layer(from).find(answers) else { return false };
        match world.carry().is_none().then(|| world.lift(node)).flatten() {
            Some(load) => {
                let (seat, scope, corner) =
                    (world.selection.seat(), world.scopes.top(), world.carried_corner(node));
                let (picked_with, meaning) = ((command, world.source), self.meaning_of(node));
                let world = &mut self.world;
                world.controls.carries.push(Carry {
                    seat,
                    node,
                    corner,
                    load,
                    meaning,
                    picked_with,
                    from,
                    scope,
                });
                world.looks.note([node]);
                world.pictures.scene_changed = true;
            }
            None => world.cue(Cue::Refused),
        }
        true
    }

    /// Drops what the seat carries, or puts it back. Returns whether the command was for that.
    pub(super) fn steer_carry(&mut self, command: Nav) -> bool {
        let Some(carry) = self.world.carry() else {
            return command == Nav::Cancel && self.put_dragged_back();
        };
        let (node, from, target) = (carry.node, carry.from, self.world.selection.selected());
        if command == Nav::Cancel {
            self.world.end_carry();
            self.world.request(Request::Node(from));
        } else if let Some(target) = target.filter(|_| [Nav::Submit, carry.picked_with.0].contains(&command))
        {
            let [press_position, position] =
                [node, target].map(|id| self.world.nodes.area(id).rect().center());
            let pointer = Pointer { position, press_position, dragged: Some(node), ..Pointer::default() };
            if self.offer_drop(Some(target), pointer, Some(carry.load.payload.clone())) {
                self.world.end_carry();
            }
        } else {
            return false;
        }
        true
    }

    /// A carry ends, as a drag does, when its node can no longer be pressed.
    pub(super) fn end_broken_carry(&mut self) {
        let world = &self.world;
        let Some(&Carry { node, scope, ref meaning, .. }) = world.carry() else { return };
        let is_there = world.is_within_reach(node)
            && world.drag_spec(node).is_some()
            && world.nodes[node].is_active()
            && *meaning == self.meaning_of(node);
        let world = &mut self.world;
        if !is_there || scope != world.scopes.top() {
            return world.end_carry();
        }
        let corner = world.carried_corner(node);
        for carry in world.controls.carries.iter_mut().filter(|carry| carry.node == node) {
            carry.load.report();
            world.pictures.scene_changed |= std::mem::replace(&mut carry.corner, corner) != corner;
        }
    }

    /// The node that is in this seat's hand, by a pad or by keys.
    pub fn carried_by(&self, seat: Seat) -> Option<NodeId> {
        self.world.controls.carries.iter().find(|carry| carry.seat == seat).map(|carry| carry.node)
    }
}

//! Works out each control's look from the pointers and the selection, when one of those has changed.

use crate::tree::{Node, World};
use crate::{Event, Look, NodeId, Seat, Transition, Tree};

#[derive(Default)]
pub(crate) struct Looks {
    pending: Vec<NodeId>,
    /// Submitted controls, and until when they look pressed.
    flashes: Vec<(NodeId, f64)>,
    /// The controls on which a seat still holds Submit.
    held: Vec<(Seat, NodeId)>,
}

impl Looks {
    pub fn note(&mut self, nodes: impl IntoIterator<Item = NodeId>) {
        self.pending.extend(nodes);
    }

    pub fn flash(&mut self, id: NodeId, until: f64) {
        self.flashes.retain(|(flashing, _)| *flashing != id);
        self.flashes.push((id, until));
        self.pending.push(id);
    }

    pub fn hold(&mut self, seat: Seat, id: NodeId) {
        self.pending.extend(self.held.extract_if(.., |(holder, _)| *holder == seat).map(|(_, id)| id));
        self.held.push((seat, id));
    }

    pub fn deadline(&self) -> Option<f64> {
        self.flashes.iter().map(|(_, until)| *until).reduce(f64::min)
    }

    fn is_submitted(&self, id: NodeId) -> bool {
        self.held.iter().any(|(_, held)| *held == id)
            || self.flashes.iter().any(|(flashing, _)| *flashing == id)
    }
}

impl World {
    #[inline]
    pub fn has_stale_looks(&self) -> bool {
        !self.looks.pending.is_empty()
            || self.looks.flashes.iter().any(|(_, until)| *until <= self.now)
            || self.looks.held.iter().any(|(seat, _)| !self.devices.hands[seat.index()].holds_submit())
    }

    pub fn look_of(&self, id: NodeId) -> Look {
        let node = &self.nodes[id];
        if !node.is_control() || !node.inherited.shown {
            Look::Normal
        } else if !node.inherited.enabled {
            Look::Disabled
        } else if self.pointers.presses(id) || self.looks.is_submitted(id) || self.is_in_hand(id) {
            Look::Pressed
        } else if self.selection.is_selected(id) {
            Look::Selected
        } else if self.pointers.hovers(id) {
            Look::Highlighted
        } else {
            Look::Normal
        }
    }
}

impl Tree {
    pub(super) fn refresh_looks(&mut self) {
        let World { looks, nodes, now, devices, selection, scopes, .. } = &mut self.world;
        let is_let_go = |&mut (seat, id): &mut (Seat, NodeId)| {
            let is_usable = |node: &Node| node.is_usable() && node.inherited.scope == scopes.top_of(seat);
            !devices.hands[seat.index()].holds_submit()
                || selection.selected_by(seat) != Some(id)
                || !nodes.get(id).is_some_and(is_usable)
        };
        looks.pending.extend(looks.held.extract_if(.., is_let_go).map(|(_, id)| id));
        let is_over =
            |(id, until): &mut (NodeId, f64)| *until <= *now || !nodes.get(*id).is_some_and(Node::is_usable);
        looks.pending.extend(looks.flashes.extract_if(.., is_over).map(|(id, _)| id));
        while let Some(id) = self.world.looks.pending.pop() {
            let world = &mut self.world;
            let Some(node) = world.nodes.get(id) else { continue };
            let (look, transition) = (world.look_of(id), node.spec.transition());
            if look == node.fade.look {
                continue;
            }
            let fades =
                transition.fades() && node.is_control() && world.animates(id) && world.settings.motion;
            let seconds = if fades { transition.seconds(node.inherited.theme.fade_seconds) } else { 0.0 };
            let trigger =
                if let Transition::Animate(it) = transition { Some(it.triggers[look]) } else { None };
            world.nodes[id].fade.head_for(look, world.now, seconds);
            world.repaint_control(id);
            self.deliver(id, &Event::LookChanged(look));
            if let Some(trigger) = trigger {
                self.deliver(id, &Event::Trigger(trigger));
            }
        }
    }
}

//! Which seats may use a node.

use egui_reticle_reactive::{Cause, State, Value};

use crate::tree::{Effect, Inherited, Node, Spec, World};
use crate::widgets::Popup;
use crate::{Element, NodeId, Prop, Seat, SeatSet, Widget};

/// Whom the app has given a node to.
#[derive(Clone, Copy)]
pub(crate) enum Claim {
    /// Those of these seats that may use its parent.
    Among(SeatSet),
    Everyone,
}

impl From<Seat> for Prop<SeatSet> {
    fn from(seat: Seat) -> Self {
        SeatSet::from(seat).into()
    }
}

impl<const N: usize> From<[Seat; N]> for Prop<SeatSet> {
    fn from(seats: [Seat; N]) -> Self {
        SeatSet::from(seats).into()
    }
}

/// Seats.
impl<W: Widget> Element<W> {
    /// Gives the node and all in it to these seats. The others cannot select, press or scroll anything there.
    /// With one seat, its prompts show that seat's device and bindings.
    ///
    /// On a screen's outermost node, it shuts the others out of the screen. On a popup, it says whom that traps.
    pub fn seats(self, seats: impl Into<Prop<SeatSet>>) -> Self {
        self.spec_prop(seats.into(), Effect::Inherit, |spec, seats| {
            spec.rare().claim = Some(Claim::Among(seats))
        })
    }
}

impl Element<Popup> {
    /// Makes it trap every seat, whoever opens it and wherever it is.
    pub fn for_everyone(self) -> Self {
        self.spec(|spec| spec.rare().claim = Some(Claim::Everyone))
    }

    /// Puts back a subject that a seat outside the open popup has replaced, so that nobody confirms another's choice.
    pub(crate) fn guard_subject<T: Value>(self, subject: &State<Option<T>>) -> Self {
        let state = subject.clone();
        self.listen(subject, move |cx, change| {
            let (nodes, seat) = (&cx.world.nodes, cx.caused_by());
            let is_outside = |sheet: &NodeId| seat.is_some_and(|seat| !nodes[*sheet].admits(seat));
            let is_own = nodes[cx.node].inherited.seats.contains(cx.seat());
            if change.old.is_some()
                && change.new.is_some()
                && is_own
                && nodes[cx.node].parts().iter().any(is_outside)
            {
                Cause::current().by(None).resume(|| state.set(change.old));
            }
        })
    }
}

impl Spec {
    #[inline]
    pub(super) fn claim(&self) -> Option<Claim> {
        self.rare.as_ref()?.claim
    }

    #[inline]
    fn is_popup(&self) -> bool {
        self.is_scope && self.is_layer()
    }
}

impl Node {
    #[inline]
    pub fn admits(&self, seat: Seat) -> bool {
        self.inherited.seats.contains(seat)
    }
}

impl World {
    /// Whether the node is in the acting seat's top scope, and that seat may use it.
    #[inline]
    pub fn is_in_reach(&self, node: &Node) -> bool {
        node.inherited.scope == self.scopes.top() && node.admits(self.selection.seat())
    }

    #[inline]
    pub fn seats_inherited_by(&self, id: NodeId, above: Option<&Inherited>, spec: &Spec) -> SeatSet {
        let around = above.map_or(SeatSet::ALL, |above| above.seats);
        let opener = || self.seating.openers.get(id).filter(|opener| around.contains(**opener));
        match spec.claim() {
            Some(Claim::Everyone) => SeatSet::ALL,
            Some(Claim::Among(seats)) => around & seats,
            None if spec.is_popup() => opener().map_or(around, |opener| (*opener).into()),
            None => around,
        }
    }

    /// Whether the whole screen belongs to other seats than the acting one.
    pub fn is_shut_out(&self) -> bool {
        let content = self.nodes[self.root].parts().first();
        self.scopes.top() == self.root
            && content.is_some_and(|id| !self.nodes[*id].admits(self.selection.seat()))
    }

    /// Whether another seat is in the middle of using this control: editing it, binding with it, or in its popup.
    #[inline]
    pub fn is_busy(&self, control: NodeId) -> bool {
        let (seat, nodes) = (self.selection.seat(), &self.nodes);
        let is_anothers = |scope: NodeId| {
            !nodes[scope].admits(seat) && nodes[scope].inherited.layer != nodes[control].inherited.layer
        };
        self.seating.is_on()
            && nodes[control].is_control()
            && (self.grabs.user_of(control).is_some_and(|user| user != seat)
                || self.scopes.open().any(|scope| nodes.contains(control, scope) && is_anothers(scope)))
    }

    /// Whether a node only keeps the pointer from what is behind a popup, which does not trap the acting seat.
    pub fn is_anothers_blocker(&self, id: NodeId) -> bool {
        let (nodes, layer) = (&self.nodes, self.nodes[id].inherited.layer);
        let is_content = |id: NodeId| nodes[id].parent == Some(layer) && nodes[id].spec.in_flow();
        !nodes[layer].admits(self.selection.seat()) && !nodes.lineage_in_layer(id).any(is_content)
    }

    /// A node is being mounted or patched. From here on it is the turn of whoever asked for that.
    #[inline]
    pub fn seat_node(&mut self, id: NodeId) {
        // A tooltip or a toast is nobody's to use, but shows the prompts of the seat that it hangs from.
        let mut is_own = self.nodes[id].spec.claim().is_some() && !self.nodes[id].spec.is_overlay();
        if self.seating.is_on() {
            if let Some(author) = self.seating.authors.remove(id) {
                self.act_for(author);
            }
            is_own |= self.nodes[id].spec.is_popup() && id != self.root;
            self.note_opener(id);
        }
        if is_own {
            self.add_viewpoint(id);
        }
    }

    fn note_opener(&mut self, id: NodeId) {
        let node = &self.nodes[id];
        let opens = node.spec.is_popup() && node.parts().is_empty();
        let Some(owner) = node.owner.filter(|_| opens).map(|owner| &self.nodes[owner].spec) else { return };
        let is_given = owner.is_fragment() && owner.claim().is_some();
        match self.seating.actor.filter(|_| !is_given) {
            Some(opener) => self.seating.openers.insert(id, opener),
            None => self.seating.openers.remove(id),
        };
        self.inherit(id);
    }

    /// Drops what is kept for nodes that are gone. The tree has no edits waiting.
    pub fn forget_removed_claims(&mut self) {
        if self.seating.is_on() {
            self.seating.authors.clear();
            self.seating.rooms.retain(|id, _| self.nodes.get(id).is_some());
            self.seating.openers.retain(|id, _| self.nodes.get(id).is_some());
        }
        self.follow_viewpoints();
    }
}

//! What apps and widgets can ask about seats.

use egui_reticle_reactive::{Derived, State};

use crate::{Bindings, Cx, Device, NodeId, NodeRef, PadId, Seat, SeatSet, Seats, Tree};

/// Seats.
impl Tree {
    /// Gives each of these players a selection of their own, from the next frame on.
    ///
    /// What is said of "the selection", as by [`selected`](Self::selected), is then about the seat that has the
    /// mouse. [`select`](Self::select) and [`deselect`](Self::deselect) move every seat.
    pub fn use_seats(&mut self, seats: &Seats) {
        self.world.link_seats(seats);
        self.waker.wake_by_ref();
    }

    /// The seats, if they are on.
    pub fn seats(&self) -> Option<&Seats> {
        self.world.seating.seats()
    }

    /// The control that a seat has selected.
    pub fn selected_by(&self, seat: Seat) -> Option<NodeRef<'_>> {
        self.node(self.world.selection.selected_by(seat)?)
    }

    /// A seat's [`selection`](Self::selection). While seats are off, only the first has one.
    pub fn selection_of(&self, seat: Seat) -> Option<&State<Option<NodeId>>> {
        self.world.selection.state_of(seat)
    }

    /// The node that a seat is kept inside: the topmost popup or focus scope that traps it, else the root.
    pub fn top_scope_of(&self, seat: Seat) -> NodeRef<'_> {
        self.node(self.world.scopes.top_of(seat)).unwrap_or_else(|| self.root())
    }

    /// Like [`select`](Self::select), for one seat. It does nothing if the seat is free or may not use the control.
    pub fn select_for(&mut self, seat: Seat, name: &str) {
        self.world.selection.request_for(seat.into(), crate::selection::Request::Named(name.into()));
        self.waker.wake_by_ref();
    }

    /// The device that a seat used last. For a free seat it is the screen's.
    pub fn device_of(&self, seat: Seat) -> Derived<Device> {
        self.world.viewpoint_for(Some(seat)).device
    }

    /// A seat's pad, unless that is unplugged. While seats are off, the first seat has the pad that was used last.
    pub fn pad_of(&self, seat: Seat) -> Option<PadId> {
        self.world.pad_of(seat)
    }

    /// What a seat's keys and pad buttons do: the screen's [`bindings`](Self::bindings), unless it has its own.
    pub fn bindings_of(&self, seat: Seat) -> &State<Bindings> {
        self.world.bindings_of(seat)
    }

    /// Gives one seat bindings of its own, from a state of the app's.
    pub fn use_bindings_for(&mut self, seat: Seat, bindings: &State<Bindings>) {
        self.world.supply_bindings(seat, bindings);
    }
}

/// Seats.
impl Cx<'_> {
    /// The seat that caused the event. If code did, it is a seat that may use this node, the mouse's if that may.
    /// While seats are off, it is the first.
    pub fn seat(&self) -> Seat {
        let (viewer, seating) = (self.world.selection.seat(), &self.world.seating);
        let users = self.world.nodes[self.node].inherited.seats & seating.taken;
        seating.actor.or(users.first().filter(|_| !users.contains(viewer))).unwrap_or(viewer)
    }

    /// The seat that caused the event, or `None` if code did or seats are off.
    pub fn caused_by(&self) -> Option<Seat> {
        self.world.seating.actor
    }

    /// The seats that have this node selected.
    pub fn selected_by(&self) -> SeatSet {
        self.world.selection.seats_on(self.node)
    }

    /// Whether another seat is holding a direction on this control, so that a [`MoveEnded`](crate::Event::MoveEnded)
    /// is still to come.
    pub fn is_moved_by_others(&self) -> bool {
        let mut hands = Seat::ALL.into_iter().zip(self.world.devices.hands.iter());
        hands.any(|(seat, hand)| seat != self.seat() && hand.moves(self.node))
    }

    /// The device that a seat used last.
    pub fn device_of(&self, seat: Seat) -> Device {
        self.world.device_of(seat)
    }
}

/// Seats.
impl NodeRef<'_> {
    /// The seats that may use it.
    pub fn seats(&self) -> SeatSet {
        self.data().inherited.seats
    }

    /// Whether it is a control that this seat can select now.
    pub fn is_usable_by(&self, seat: Seat) -> bool {
        let node = self.data();
        node.is_usable() && node.admits(seat) && node.inherited.scope == self.tree.world.scopes.top_of(seat)
    }

    /// The seats that have it selected.
    pub fn selected_by(&self) -> SeatSet {
        self.tree.world.selection.seats_on(self.id())
    }
}

//! Each seat's device and bindings, and whose a node's prompts show.

use egui_reticle_reactive::{Derived, State, Subscription, combine};
use slotmap::SparseSecondaryMap;

use super::PerSeat;
use crate::tree::World;
use crate::{Bindings, Device, NodeId, PadFamily, PadId, Seat};

/// A seat's last device, and whose labels its pad carries.
type Gear = (Device, PadFamily);

#[derive(Default)]
pub(crate) struct Profiles {
    /// `None` for a seat that is free.
    gear: State<PerSeat<Option<Gear>>>,
    /// The app's bindings for single seats, and the copies that widgets follow.
    supplied: PerSeat<Option<(State<Bindings>, Subscription)>>,
    copies: State<PerSeat<Option<Bindings>>>,
    viewpoints: SparseSecondaryMap<NodeId, Viewpoint>,
}

/// What the prompts under a node follow: its seat's device and bindings while it has one seat, else the screen's.
pub(super) struct Viewpoint {
    seat: State<Option<Seat>>,
    pub device: Derived<Device>,
    pad_family: Derived<PadFamily>,
    bindings: Derived<Bindings>,
}

impl World {
    /// The bindings that a seat plays with.
    pub fn bindings_of(&self, seat: Seat) -> &State<Bindings> {
        let supplied = self.seating.profiles.supplied[seat.index()].as_ref();
        supplied.map_or_else(|| self.devices.bindings(), |(bindings, _)| bindings)
    }

    pub(super) fn supply_bindings(&mut self, seat: Seat, bindings: &State<Bindings>) {
        let (profiles, index) = (&mut self.seating.profiles, seat.index());
        let copy = profiles.copies.lens(move |all| all[index].clone(), move |all, own| all[index] = own);
        let copying = self.listeners.drive(&copy, bindings.map(|bindings| Some(bindings.clone())).signal());
        profiles.supplied[index] = Some((bindings.clone(), copying));
    }

    pub fn device_of(&self, seat: Seat) -> Device {
        let gear = self.seating.profiles.gear.with(|gear| gear[seat.index()]);
        gear.map_or_else(|| self.devices.last_used.get(), |(device, _)| device)
    }

    /// The seat's pad while that is plugged in. With seats off, it is the pad that was used last.
    pub fn pad_of(&self, seat: Seat) -> Option<PadId> {
        if !self.seating.is_on() {
            return self.devices.used_pad.filter(|_| seat == Seat::FIRST);
        }
        self.seating.player(seat).filter(|player| !player.is_unplugged)?.pad
    }

    /// Works out each seat's gear again. `used` is a device that the acting seat has just used.
    pub fn publish_profiles_after(&self, used: Option<Device>) {
        if !self.seating.is_on() {
            return;
        }
        let known = self.seating.profiles.gear.get();
        self.seating.profiles.gear.set(Seat::ALL.map(|seat| {
            let (player, known) = (self.seating.player(seat)?, known[seat.index()]);
            // An unplugged pad keeps its labels.
            let own = player.pad.and_then(|pad| self.devices.family_of(pad).or(Some(known?.1)));
            let family = self.settings.pad_family.or(own).unwrap_or_else(|| match player.pad {
                Some(_) => PadFamily::default(),
                None => self.devices.pad_family.get(),
            });
            let last = used.filter(|_| self.seating.actor == Some(seat)).or(known.map(|(device, _)| device));
            // A seat that only borrows the mouse goes on seeing its pad's prompts.
            let is_on_pad = match (player.pad.is_some(), player.has_keyboard) {
                (has_pad, has_keyboard) if has_pad != has_keyboard => has_pad,
                _ => last.is_none_or(|last| matches!(last, Device::Gamepad(_))),
            };
            let other = last.filter(|last| !matches!(last, Device::Gamepad(_))).unwrap_or_default();
            Some((if is_on_pad { Device::Gamepad(family) } else { other }, family))
        }));
    }

    pub fn publish_profiles(&self) {
        self.publish_profiles_after(None);
    }

    pub fn device_at(&self, id: NodeId) -> &Derived<Device> {
        self.viewpoint(id).map_or(&self.devices.last_used, |viewpoint| &viewpoint.device)
    }

    pub fn pad_family_at(&self, id: NodeId) -> &Derived<PadFamily> {
        self.viewpoint(id).map_or(&self.devices.pad_family, |viewpoint| &viewpoint.pad_family)
    }

    pub fn bindings_at(&self, id: NodeId) -> &Derived<Bindings> {
        self.viewpoint(id).map_or(&self.devices.own_bindings, |viewpoint| &viewpoint.bindings)
    }

    /// That of the nearest node around this one which may belong to a single seat.
    fn viewpoint(&self, id: NodeId) -> Option<&Viewpoint> {
        let viewpoints = Some(&self.seating.profiles.viewpoints).filter(|all| !all.is_empty())?;
        self.nodes.owners(id).find_map(|id| viewpoints.get(id))
    }

    pub(super) fn viewpoint_for(&self, seat: Option<Seat>) -> Viewpoint {
        let (seat, profiles, devices) = (State::new(seat), &self.seating.profiles, &self.devices);
        let sources = (&seat, &profiles.gear, &devices.last_used, &devices.pad_family);
        let gear = combine(sources, |(seat, gear, device, family)| {
            seat.and_then(|seat| gear[seat.index()]).unwrap_or((device, family))
        });
        let bindings =
            combine((&seat, &profiles.copies, &devices.own_bindings), |(seat, mut own, shared)| {
                seat.and_then(|seat| own[seat.index()].take()).unwrap_or(shared)
            });
        Viewpoint { seat, device: gear.map(|gear| gear.0), pad_family: gear.map(|gear| gear.1), bindings }
    }

    pub(super) fn add_viewpoint(&mut self, id: NodeId) {
        if !self.seating.profiles.viewpoints.contains_key(id) {
            let viewpoint = self.viewpoint_for(self.nodes[id].inherited.seats.only());
            self.seating.profiles.viewpoints.insert(id, viewpoint);
        }
    }

    /// Drops those of nodes that are gone, and points the others at their nodes' seats.
    pub(super) fn follow_viewpoints(&mut self) {
        self.seating.profiles.viewpoints.retain(|id, viewpoint| {
            self.nodes.get(id).map(|node| viewpoint.seat.set(node.inherited.seats.only())).is_some()
        });
    }
}

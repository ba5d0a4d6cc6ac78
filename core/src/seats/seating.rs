//! A screen's view of the seats, and whose turn it is.

use std::task::Waker;

use egui_reticle_reactive::{Cause, StateSignal};
use slotmap::SparseSecondaryMap;

use super::profiles::Profiles;
use super::rooms::Room;
use super::roster::Roster;
use crate::passes::Edit;
use crate::tree::World;
use crate::{Controller, Event, NodeId, Player, Seat, SeatSet, SeatStyle, Seats, Tree};

/// The app's seats, and what the screen has taken in of them.
struct Link {
    seats: Seats,
    signal: StateSignal<Roster>,
    writes: Option<u64>,
    roster: Roster,
}

pub(crate) struct Seating {
    link: Option<Box<Link>>,
    /// The seats that have a selection. With seats off, that is the first.
    pub taken: SeatSet,
    /// The seat of the mouse, touch and assistive technology: the keyboard's, or else the first that is taken.
    pub pointer: Seat,
    /// The seat that caused what is being handled. `None` stands for code, and for anybody while seats are off.
    pub actor: Option<Seat>,
    /// The seat whose input is being handled, whoever's turn it is.
    pub sender: Option<Seat>,
    /// Who asked for each node that is waiting to be mounted or patched.
    pub(super) authors: SparseSecondaryMap<NodeId, Option<Seat>>,
    /// The popups that one seat has opened.
    pub(super) openers: SparseSecondaryMap<NodeId, Seat>,
    /// The popups that do not have the whole window.
    pub(super) rooms: SparseSecondaryMap<NodeId, Room>,
    pub(super) profiles: Profiles,
}

impl Default for Seating {
    fn default() -> Self {
        let (link, pointer, actor, sender, authors, openers, rooms, profiles) = Default::default();
        Self { link, taken: Seat::FIRST.into(), pointer, actor, sender, authors, openers, rooms, profiles }
    }
}

impl Seating {
    #[inline]
    pub fn is_on(&self) -> bool {
        self.link.is_some()
    }

    pub fn seats(&self) -> Option<&Seats> {
        self.link.as_ref().map(|link| &link.seats)
    }

    /// Whether the seats have changed since the screen last took them in.
    #[inline]
    pub fn has_news(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.writes != Some(link.seats.roster.writes()))
    }

    pub fn wake_on_write(&mut self, waker: &Waker) {
        self.link.iter_mut().for_each(|link| _ = link.signal.poll_latest(waker));
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.link.as_ref()?.roster.players[seat.index()].as_ref()
    }

    pub fn style(&self, seat: Seat) -> Option<&SeatStyle> {
        Some(&self.link.as_ref()?.roster.styles[seat.index()])
    }

    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.link.as_ref()?.roster.seat_of(controller)
    }

    /// The pointer's seat, unless nobody sits there.
    pub fn pointer_user(&self) -> Option<Seat> {
        self.taken.contains(self.pointer).then_some(self.pointer)
    }
}

impl World {
    /// Makes it a seat's turn, and returns whose it was. Code sees the screen as the pointer's seat does.
    #[inline]
    pub fn act_for(&mut self, seat: Option<Seat>) -> Option<Seat> {
        if !self.seating.is_on() {
            return None;
        }
        let viewer = seat.unwrap_or(self.seating.pointer);
        self.selection.look_as(viewer);
        self.scopes.look_as(viewer);
        std::mem::replace(&mut self.seating.actor, seat)
    }

    /// Runs the app's code so that its writes, and the nodes that it adds, are the acting seat's.
    #[inline]
    pub fn on_behalf<R>(&mut self, run: impl FnOnce(&mut Self) -> R) -> R {
        if !self.seating.is_on() {
            return run(self);
        }
        let (actor, earlier) = (self.seating.actor, self.edits.len());
        let result = Cause::current().by(actor).resume(|| run(self));
        for edit in self.edits.iter().skip(earlier) {
            if let Edit::Add { id, .. } | Edit::Patch(id, _) = edit {
                self.seating.authors.insert(*id, actor);
            }
        }
        result
    }

    pub(super) fn link_seats(&mut self, seats: &Seats) {
        let roster = self.seating.link.take().map(|link| link.roster).unwrap_or_default();
        let (seats, signal) = (seats.clone(), seats.roster.signal());
        self.seating.link = Some(Box::new(Link { seats, signal, writes: None, roster }));
        self.add_cursors();
        self.devices.hands.resize_with(Seat::ALL.len(), Default::default);
    }
}

impl Tree {
    #[inline]
    pub(crate) fn as_seat<R>(
        &mut self,
        seat: impl Into<Option<Seat>>,
        run: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let outer = self.world.act_for(seat.into());
        let result = run(self);
        self.world.act_for(outer);
        result
    }

    #[inline]
    pub(crate) fn for_each_seat(&mut self, mut run: impl FnMut(&mut Self)) {
        self.world.seating.taken.iter().for_each(|seat| self.as_seat(seat, &mut run));
    }

    /// Takes in who has come, gone or changed hands.
    pub(crate) fn follow_seats(&mut self) {
        let Some(link) = &mut self.world.seating.link else { return };
        link.writes = Some(link.seats.roster.writes());
        let roster = link.seats.roster.get();
        let devices = |roster: &Roster, seat: Seat| {
            roster.players[seat.index()].map(|player| (player.pad, player.has_keyboard))
        };
        let changed: SeatSet = Seat::ALL
            .into_iter()
            .filter(|seat| devices(&roster, *seat) != devices(&link.roster, *seat))
            .collect();
        let is_new = |seat: &Seat| {
            link.roster.players[seat.index()].is_none()
                || roster.arrivals[seat.index()] != link.roster.arrivals[seat.index()]
        };
        let (taken, known) = (roster.taken(), link.roster.taken());
        let arrived: SeatSet = taken.iter().filter(is_new).collect();
        let gone = self.world.seating.taken & (!taken | (arrived & known));
        let pointer = roster.seat_of(Controller::Keyboard).or(taken.first()).unwrap_or_default();
        if pointer != self.world.seating.pointer {
            self.as_seat(None, |tree| tree.cancel_pointers(|_| true));
        }
        for seat in (changed | gone).iter() {
            self.world.devices.hands[seat.index()].let_go(|_| true);
        }
        gone.iter().for_each(|seat| self.as_seat(seat, Self::vacate));

        let world = &mut self.world;
        (world.seating.taken, world.seating.pointer) = (taken, pointer);
        if let Some(link) = &mut world.seating.link {
            link.roster = roster;
        }
        arrived.iter().for_each(|seat| world.selection.seek_control(seat));
        world.act_for(world.seating.actor);
        world.publish_profiles();
        world.registry.revise();
        world.disturb();
    }

    /// The acting seat is leaving. A popup of its own that will not close is left to the others.
    fn vacate(&mut self) {
        let seat = self.world.selection.seat();
        // The next player may be there already, and must not finish a hold or a carry.
        self.world.empty_hands();
        self.end_grabs_of_selection();
        for scope in Vec::from_iter(self.world.scopes.open()) {
            if self.world.seating.openers.get(scope) == Some(&seat) {
                self.deliver(scope, &Event::Cancel);
                self.world.seating.openers.remove(scope);
                self.world.inherit(scope);
            }
        }
        self.clear_cursor();
        self.update_controls();
    }
}

//! The one place where the selection changes.

use std::task::{Poll, ready};

use egui_reticle_reactive::Source;

use super::Selection;
use crate::navigation::Query;
use crate::scroll::Reveal::{self, Follow};
use crate::{Area, Error, Event, Nav, NodeId, SeatSet, Text, Tree};

/// What input or code wants of a cursor. Requests are served in order, once the tree is laid out.
pub(crate) enum Request {
    /// A navigation command that no handler used.
    Move(Nav),
    /// The host's focus arrives by this command.
    Enter(Nav),
    /// This control, or the entry of this container.
    Node(NodeId),
    Named(Text),
    /// A virtual collection, and the index of an item.
    Item(NodeId, usize),
    /// Like `Node`, for a page that has come up.
    Page(NodeId),
    /// The control under a pointer, or with `None`, nothing.
    InPlace(Option<NodeId>),
    /// Scroll to a node, or to this part of it, and leave the selection alone.
    Show(NodeId, Option<Area>),
    ShowNamed(Text),
}

pub(super) struct Queued {
    request: Request,
    /// The seats that it has yet to be served for. Until it is first in the queue, those that asked for it.
    seats: SeatSet,
    is_addressed: bool,
}

impl Selection {
    /// For exactly these seats, as far as they are taken.
    pub fn request_for(&mut self, seats: SeatSet, request: Request) {
        self.enqueue(Queued { request, seats, is_addressed: true });
    }

    /// Moves and pages go before the other requests, so that what the app asks for has the last word.
    fn enqueue(&mut self, new: Queued) {
        let goes_first = |it: &Queued| matches!(it.request, Request::Move(_) | Request::Page(_));
        if self.requests.is_empty() {
            return self.requests.push_back(new);
        }
        let place = self.requests.partition_point(|other| !goes_first(&new) || goes_first(other));
        self.requests.insert(place, new);
    }
}

impl crate::tree::World {
    /// For the acting seat. What code asks for is for every seat.
    pub fn request(&mut self, request: Request) {
        let seats = self.seating.actor.map_or(SeatSet::ALL, SeatSet::from);
        self.selection.enqueue(Queued { request, seats, is_addressed: !self.seating.is_on() });
    }
}

impl Tree {
    /// Serves the requests and brings back lost selections. It is pending while a virtual item is being built.
    pub(crate) fn update_selection(&mut self) -> Poll<()> {
        let outer = self.world.seating.actor;
        let served = self.serve_all();
        self.world.act_for(outer);
        served
    }

    fn serve_all(&mut self) -> Poll<()> {
        for seat in self.world.selection.seats() {
            let selection = &mut self.world.selection;
            let cursor = &mut selection.cursors[seat.index()];
            if std::mem::replace(&mut cursor.writes, cursor.state.writes()) == cursor.writes {
                continue;
            }
            let wanted = cursor.state.get();
            if std::mem::replace(&mut cursor.published, wanted) != wanted {
                selection.request_for(seat.into(), wanted.map_or(Request::InPlace(None), Request::Node));
            }
        }
        // What selection handlers ask for waits for the next round, by when their edits have been made.
        let mut requests = std::mem::take(&mut self.world.selection.requests);
        while requests.front_mut().is_some_and(|queued| self.serve_seats(queued).is_ready()) {
            requests.pop_front();
        }
        let is_pending = !requests.is_empty();
        while let Some(later) = self.world.selection.requests.pop_front() {
            requests.push_back(later);
        }
        self.world.selection.requests = requests;
        if is_pending {
            return Poll::Pending;
        }
        for seat in self.world.selection.seats() {
            self.world.act_for(Some(seat));
            if self.world.seating.taken.contains(seat) {
                ready!(self.recover());
            }
            let (source, cursor) = (self.world.source, self.world.selection.cursor_mut());
            if std::mem::replace(&mut cursor.published, cursor.selected) != cursor.selected {
                self.world.on_behalf(|world| {
                    let cursor = world.selection.cursor_mut();
                    cursor.state.set_from(cursor.selected, source);
                    // If the app has written too, the next round reads the state.
                    cursor.writes += u64::from(cursor.state.writes() == cursor.writes + 1);
                });
            }
        }
        self.world.probe.finish(&mut self.world.scrolling);
        Poll::Ready(())
    }

    fn serve_seats(&mut self, queued: &mut Queued) -> Poll<()> {
        if matches!(queued.request, Request::Show(..) | Request::ShowNamed(_)) {
            self.world.act_for(queued.seats.only());
            return self.serve(&queued.request);
        }
        if !std::mem::replace(&mut queued.is_addressed, true) {
            self.world.act_for(queued.seats.only());
            queued.seats = self.addressees(queued.seats, &queued.request);
        }
        for seat in (queued.seats & self.world.seating.taken).iter() {
            self.world.act_for(Some(seat));
            ready!(self.serve(&queued.request));
            queued.seats.remove(seat);
        }
        Poll::Ready(())
    }

    /// A seat that asks for what it may not use asks for those who may. A page also takes in the seats that were
    /// on the one before.
    fn addressees(&self, askers: SeatSet, request: &Request) -> SeatSet {
        let target = match *request {
            Request::Node(id) | Request::Item(id, _) | Request::Page(id) => Some(id),
            Request::Named(ref name) => askers.only().and_then(|_| self.id_named(name)),
            _ => None,
        };
        let Some(node) = target.and_then(|id| self.world.nodes.get(id)) else { return askers };
        let (users, pages) =
            (node.inherited.seats, node.parent.filter(|_| matches!(request, Request::Page(_))));
        let displaced =
            users.iter().filter(|seat| pages.is_some_and(|it| self.world.is_seated_in(*seat, it)));
        if (askers & users).is_empty() { users } else { (askers & users) | displaced.collect() }
    }

    /// Only a request that has to search is ever pending, so input can have one for a control served at once.
    pub(crate) fn serve(&mut self, request: &Request) -> Poll<()> {
        match *request {
            Request::Move(command) => ready!(self.serve_move(command)),
            Request::Enter(via) => {
                ready!(self.select_in(self.world.scopes.top(), Follow, |search| search.arrival(via)));
            }
            Request::Node(id) => _ = ready!(self.select_in(id, Follow, |search| search.entry_of(id))),
            Request::Item(view, index) => _ = ready!(self.select_in(view, Follow, |it| it.item(view, index))),
            Request::Page(id) if self.world.nodes.get(id).is_some() => {
                // A page that comes back is scrolled as it was left, but for the views that it shares with others.
                let is_back = self.world.selection.bookmark(id).is_some();
                let reveal = if is_back { Reveal::IfFollowing } else { Follow };
                self.world.follow_around(id);
                let is_entered = ready!(self.select_in(id, reveal, |search| search.entry_of(id)));
                self.world.selection.cursor_mut().awaited = (!is_entered).then_some(id);
            }
            // With several players, each must be able to see where they are.
            Request::InPlace(None) if self.world.seating.is_on() && self.world.source == Source::Pointer => {}
            Request::InPlace(control) => {
                self.world.selection.end_trail(self.world.scopes.top());
                if control.is_none() {
                    self.world.leave_context();
                }
                self.select_control(control, Reveal::InPlace);
            }
            Request::Show(id, part) if self.world.nodes.get(id).is_some() => {
                // The selection that a popup opens with must not scroll it away again.
                ready!(self.recover());
                let is_selection = part.is_none() && self.world.selection.selected() == Some(id);
                self.world.reveal(id, part, if is_selection { Follow } else { Reveal::Once });
            }
            Request::Named(ref name) | Request::ShowNamed(ref name) => match (self.id_named(name), request) {
                (Some(id), Request::Named(_)) => return self.serve(&Request::Node(id)),
                (Some(id), _) => return self.serve(&Request::Show(id, None)),
                (None, _) => self.world.report(Error::NoSuchNode { name: name.to_string() }),
            },
            Request::Page(_) | Request::Show(..) => {}
        }
        Poll::Ready(())
    }

    /// Selects what `ask` finds in a node. Under a popup, that becomes the control that the selection returns to.
    /// Returns whether there was one.
    fn select_in(&mut self, id: NodeId, reveal: Reveal, ask: impl Query) -> Poll<bool> {
        let Some(node) = self.world.nodes.get(id) else { return Poll::Ready(false) };
        let scope = node.inherited.scope;
        let Some(control) = ready!(self.find_control(scope, ask)) else { return Poll::Ready(false) };
        self.world.selection.end_trail(scope);
        if self.world.can_select(control) {
            self.select_control(Some(control), reveal);
        } else {
            self.world.bookmark(control, scope);
            self.world.reveal(control, None, reveal);
        }
        Poll::Ready(true)
    }

    /// Selects for any other reason than a move. A held direction goes neither to a control that has only just
    /// appeared, nor on from one whose value it was changing.
    pub(super) fn select_control(&mut self, new: Option<NodeId>, reveal: Reveal) {
        let (old, world) = (self.world.selection.selected(), &mut self.world);
        let was_adjusted = old.is_some() && world.hand().adjusted == old;
        if new != old && (was_adjusted || new.is_some_and(|new| world.has_just_appeared(new))) {
            world.leave_page();
        }
        self.move_to(new, reveal);
    }

    pub(super) fn move_to(&mut self, new: Option<NodeId>, reveal: Reveal) {
        let new = new.filter(|_| self.world.seating.taken.contains(self.world.selection.seat()));
        let cursor = self.world.selection.cursor_mut();
        (cursor.is_lost, cursor.awaited) = (false, None);
        let (old, world) = (std::mem::replace(&mut cursor.selected, new), &mut self.world);
        if let Some(new) = new {
            world.bookmark(new, world.nodes[new].inherited.scope);
            world.reveal(new, None, reveal);
        }
        if old == new {
            return;
        }
        world.note_displacement();
        world.forget_activation(new);
        world.hand_mut().presses.cancel_for(|hearer| Some(hearer) == old);
        world.looks.note(old.into_iter().chain(new));
        world.pictures.scene_changed = true;
        // A view that this seat has left may now have another to follow.
        world.needs_repair |= world.seating.is_on();
        self.end_grabs_of_selection();
        self.deliver(old.unwrap_or_default(), &Event::Deselect);
        self.deliver(new.unwrap_or_default(), &Event::Select);
    }
}

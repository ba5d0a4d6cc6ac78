//! The selection: a cursor for each seat, and the one queue of requests through which it changes.
//!
//! Input and widgets ask with a [`Request`]. Only this module writes a cursor.

mod bookmarks;
mod moves;
mod recovery;
mod requests;
mod ring;
mod scopes;
mod trail;

use std::collections::VecDeque;
use std::task::Waker;

use egui_reticle_reactive::{State, StateSignal};
use slotmap::SecondaryMap;

pub(crate) use self::bookmarks::{Bookmark, Successors};
use self::requests::Queued;
pub(crate) use self::requests::Request;
use self::ring::Ring;
pub(crate) use self::scopes::Scopes;
pub use self::trail::TRAIL_LIMIT;
use self::trail::Trail;
use crate::tree::World;
use crate::{NodeId, Seat, SeatSet};

/// One seat's selection.
struct Cursor {
    selected: Option<NodeId>,
    /// The app's view of `selected`, and the value that was last written to it or read from it here.
    state: State<Option<NodeId>>,
    published: Option<NodeId>,
    /// How many writes to `state` that accounts for.
    writes: u64,
    /// Brings a frame when the app sets `state`.
    signal: StateSignal<Option<NodeId>>,
    /// The selection was taken away, not cleared, so it comes back as soon as it can.
    is_lost: bool,
    /// The controls that the player has activated, with no move in their scope since.
    activated: Vec<NodeId>,
    /// The revision of the controls at the last attempt to bring it back.
    tried_at: u64,
    /// A page that came up with no controls. It gets the selection once it has one, unless that has been moved.
    awaited: Option<NodeId>,
    /// For each container that has held the selection, where it was last.
    bookmarks: SecondaryMap<NodeId, Bookmark>,
    trails: Vec<Trail>,
    ring: Ring,
}

pub(crate) struct Selection {
    /// One while seats are off, and otherwise one for each, taken or not.
    cursors: Vec<Cursor>,
    /// The seat whose input or request is being handled. The methods here are about its cursor.
    seat: Seat,
    requests: VecDeque<Queued>,
}

impl Default for Cursor {
    fn default() -> Self {
        let state = State::new(None).named("selection");
        let (selected, published, writes, is_lost, activated, tried_at, awaited, bookmarks, trails, ring) =
            Default::default();
        let signal = state.signal();
        Self {
            selected,
            state,
            published,
            writes,
            signal,
            is_lost,
            activated,
            tried_at,
            awaited,
            bookmarks,
            trails,
            ring,
        }
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self { cursors: vec![Cursor::default()], seat: Seat::FIRST, requests: VecDeque::new() }
    }
}

impl Selection {
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn look_as(&mut self, seat: Seat) {
        self.seat = seat;
    }

    #[inline]
    pub fn selected(&self) -> Option<NodeId> {
        self.cursor().selected
    }

    pub fn selected_by(&self, seat: Seat) -> Option<NodeId> {
        self.cursors.get(seat.index())?.selected
    }

    /// Each seat's selected control.
    pub fn all_selected(&self) -> impl Iterator<Item = NodeId> {
        self.cursors.iter().filter_map(|cursor| cursor.selected)
    }

    /// Whether any seat has this control selected.
    #[inline]
    pub fn is_selected(&self, id: NodeId) -> bool {
        self.cursors.iter().any(|cursor| cursor.selected == Some(id))
    }

    pub fn seats_on(&self, id: NodeId) -> SeatSet {
        self.seats().filter(|seat| self.selected_by(*seat) == Some(id)).collect()
    }

    pub fn state(&self) -> &State<Option<NodeId>> {
        &self.cursor().state
    }

    pub fn state_of(&self, seat: Seat) -> Option<&State<Option<NodeId>>> {
        Some(&self.cursors.get(seat.index())?.state)
    }

    /// Has a seat select something as soon as it can.
    pub fn seek_control(&mut self, seat: Seat) {
        self.cursors[seat.index()].is_lost = true;
    }

    pub fn awaited(&self) -> Option<NodeId> {
        self.cursor().awaited
    }

    pub fn bookmark(&self, container: NodeId) -> Option<&Bookmark> {
        self.cursor().bookmarks.get(container)
    }

    #[inline]
    pub fn has_work(&self) -> bool {
        let is_unpublished =
            |cursor: &Cursor| cursor.selected != cursor.published || cursor.state.writes() != cursor.writes;
        self.has_requests() || self.cursors.iter().any(is_unpublished)
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub fn wake_on_write(&mut self, waker: &Waker) {
        self.cursors.iter_mut().for_each(|cursor| _ = cursor.signal.poll_latest(waker));
    }

    pub fn note_activation(&mut self, control: NodeId) {
        let cursor = self.cursor_mut();
        if cursor.selected == Some(control) && !cursor.activated.contains(&control) {
            cursor.activated.push(control);
        }
    }

    pub fn drop_requests(&mut self) {
        self.requests.clear();
    }

    #[inline]
    fn cursor(&self) -> &Cursor {
        &self.cursors[self.seat.index()]
    }

    fn cursor_mut(&mut self) -> &mut Cursor {
        &mut self.cursors[self.seat.index()]
    }

    /// Those that have a cursor.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.cursors.len())
    }
}

impl World {
    /// Makes the other seats' cursors. They start with what remembering containers have been told, such as the current tab.
    pub fn add_cursors(&mut self) {
        while self.selection.cursors.len() < Seat::ALL.len() {
            let remembered = self.selection.cursors[0].bookmarks.iter().filter_map(|(id, bookmark)| {
                self.nodes.get(id).filter(|node| node.spec.remembers)?;
                Some((id, Bookmark::Control(bookmark.control()?)))
            });
            self.selection.cursors.push(Cursor { bookmarks: remembered.collect(), ..Cursor::default() });
        }
    }
}

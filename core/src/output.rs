//! What a frame gives back to the app.

use std::any::{Any, type_name};
use std::cell::Cell;

use crate::{BindingConflict, Direction, Error, Nav, Seat, SeatEvent};

/// An emitted value. One of the app's that is dropped before anybody has looked at it is logged.
pub(crate) struct Action {
    value: Box<dyn Any>,
    untaken: Untaken,
    seat: Option<Seat>,
}

/// The type of an action, until somebody has looked at it.
struct Untaken(Cell<Option<&'static str>>);

impl Drop for Untaken {
    fn drop(&mut self) {
        if let Some(kind) = self.0.get() {
            log::warn!("nobody took an action of type `{kind}`; `drain` it from what `show` returns");
        }
    }
}

impl Action {
    pub fn new<A: 'static>(action: A) -> Self {
        let value: Box<dyn Any> = Box::new(action);
        let is_ours = value.is::<EdgeHit>()
            || value.is::<Unhandled>()
            || value.is::<BindingConflict>()
            || value.is::<SeatEvent>();
        Self { value, untaken: Untaken(Cell::new((!is_ours).then(type_name::<A>))), seat: None }
    }

    pub fn by(self, seat: Option<Seat>) -> Self {
        Self { seat, ..self }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The value, if it is an `A`. That counts as taking it.
    pub fn get<A: 'static>(&self) -> Option<&A> {
        self.value.downcast_ref().inspect(|_| self.untaken.0.set(None))
    }
}

/// The actions that no node handled, and what the host needs to know about the frame.
#[derive(Default)]
pub struct Output {
    pub(crate) actions: Vec<Action>,
    /// What went wrong, if anything.
    pub errors: Vec<Error>,
    /// The pointer is over a node or holds one, or pressed one this frame. A scene behind should ignore it.
    #[doc(alias = "IsPointerOverGameObject")]
    pub took_pointer: bool,
    /// A key or a pad did something on the screen this frame.
    pub took_navigation: bool,
    /// What a host reads with [`Host::forwarded`](crate::host::Host::forwarded) and `revealed`.
    pub(crate) forwarded: Vec<Nav>,
    pub(crate) revealed: Option<emath::Rect>,
}

impl Output {
    /// Takes out the actions of one type, in the order they happened. Those of other types stay.
    ///
    /// Besides the app's own, the screen emits [`EdgeHit`] and [`Unhandled`].
    pub fn drain<A: 'static>(&mut self) -> std::vec::IntoIter<A> {
        Vec::from_iter(self.take().map(|(_, action)| action)).into_iter()
    }

    /// Like [`drain`](Self::drain), with the seat that caused each. That is `None` if code did, or if seats are off.
    pub fn drain_by_seat<A: 'static>(&mut self) -> std::vec::IntoIter<(Option<Seat>, A)> {
        Vec::from_iter(self.take()).into_iter()
    }

    fn take<A: 'static>(&mut self) -> impl Iterator<Item = (Option<Seat>, A)> {
        let matching = self.actions.extract_if(.., |action| action.get::<A>().is_some());
        matching.filter_map(|action| Some((action.seat, *action.value.downcast().ok()?)))
    }

    /// Looks at the actions of one type, leaving them in place.
    pub fn peek<A: 'static>(&self) -> impl Iterator<Item = &A> {
        self.actions.iter().filter_map(Action::get)
    }
}

/// An action emitted when a move finds nothing that way, for instance to play a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeHit(pub Direction);

/// An action emitted for a command that nothing on the screen used, such as Cancel on the top page or
/// one of the app's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unhandled(pub Nav);

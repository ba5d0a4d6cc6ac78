//! What a frame gives back to the app.

use std::any::Any;

use crate::{Direction, Error, Nav};

/// The actions that no node handled, and what the host needs to know about the frame.
#[derive(Default)]
pub struct Output {
    pub(crate) actions: Vec<Box<dyn Any>>,
    /// What went wrong, if anything.
    pub errors: Vec<Error>,
    /// The pointer is over a node or holds one, or pressed one this frame. A scene behind should ignore it.
    #[doc(alias = "IsPointerOverGameObject")]
    pub took_pointer: bool,
    /// A key or a pad did something on the screen this frame.
    pub took_navigation: bool,
    /// Pad input meant for the host's own widgets, which the egui back end turns into keys.
    pub forwarded: Vec<Nav>,
    /// Where a node that was scrolled into view will be, for a host that scrolls the whole screen.
    pub revealed: Option<emath::Rect>,
}

impl Output {
    /// Takes out the actions of one type, in the order they happened. Those of other types stay.
    ///
    /// Besides the app's own, the screen emits [`EdgeHit`] and [`Unhandled`].
    pub fn drain<A: 'static>(&mut self) -> std::vec::IntoIter<A> {
        let matching = self.actions.extract_if(.., |action| action.is::<A>());
        matching
            .filter_map(|action| action.downcast().ok().map(|action| *action))
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// Looks at the actions of one type, leaving them in place.
    pub fn peek<A: 'static>(&self) -> impl Iterator<Item = &A> {
        self.actions.iter().filter_map(|action| action.downcast_ref())
    }
}

/// An action emitted when a move finds nothing that way, for instance to play a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeHit(pub Direction);

/// An action emitted for a command that nothing on the screen used, such as Cancel on the top page or
/// one of the app's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unhandled(pub Nav);

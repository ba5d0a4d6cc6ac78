//! A screen's time, for the eased properties on it.
//!
//! A property is polled with nothing but a waker, and may be wrapped in any number of others. So while a screen
//! runs its bindings it lends its clock to the thread, and an eased property picks it up there.

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::panic::Location;
use std::rc::Rc;
use std::task::Waker;

use super::timing::Track;
use crate::NodeId;

/// The movement of one eased property, once it has had a value. A patch hands it on to the new property.
pub(super) type SharedTrack = Rc<Cell<Option<Track<4>>>>;

/// What tells a node's eased properties apart: the type, and where `eased` was called.
pub(super) type Origin = (TypeId, &'static Location<'static>);

type Tracks = Vec<(Origin, SharedTrack)>;

thread_local! {
    static LENT: RefCell<Option<Rc<Clock>>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub(crate) struct Clock {
    now: Cell<f64>,
    is_off: Cell<bool>,
    /// The properties that have further to go.
    waiting: RefCell<Vec<Waker>>,
    /// The node whose bindings are starting.
    starting: Cell<Option<NodeId>>,
    /// Its tracks from before a patch.
    handed_on: RefCell<Tracks>,
    tracks: RefCell<BTreeMap<NodeId, Tracks>>,
}

/// While this lives, the clock is the thread's. A handler may run another screen, so the one before comes back.
pub(crate) struct Loan(Option<Rc<Clock>>);

impl Drop for Loan {
    fn drop(&mut self) {
        LENT.set(self.0.take());
    }
}

impl Clock {
    pub fn lend(self: &Rc<Self>) -> Loan {
        Loan(LENT.replace(Some(self.clone())))
    }

    pub(super) fn lent() -> Option<Rc<Self>> {
        LENT.with_borrow(Clone::clone)
    }

    /// The time, unless motion is off.
    pub(super) fn now(&self) -> Option<f64> {
        (!self.is_off.get()).then(|| self.now.get())
    }

    /// Returns whether that is news, in which case the waiting properties are woken.
    #[inline]
    pub(super) fn set(&self, now: f64, is_on: bool) -> bool {
        let is_news = (self.now.replace(now), self.is_off.replace(!is_on)) != (now, !is_on);
        if is_news && self.is_awaited() {
            self.waiting.take().into_iter().for_each(Waker::wake);
        }
        is_news
    }

    pub(super) fn wake_later(&self, waker: &Waker) {
        self.waiting.borrow_mut().push(waker.clone());
    }

    #[inline]
    pub fn is_awaited(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    /// The properties that are first polled from now until [`end_start`](Self::end_start) are this node's.
    #[inline]
    pub fn begin_start(&self, node: NodeId) {
        self.starting.set(Some(node));
        if let Some(tracks) = self.tracks.borrow_mut().remove(&node) {
            self.handed_on.replace(tracks);
        }
    }

    #[inline]
    pub fn end_start(&self) {
        self.starting.set(None);
        self.handed_on.borrow_mut().clear();
    }

    #[inline]
    pub fn forget(&self, node: NodeId) {
        self.tracks.borrow_mut().remove(&node);
    }

    /// A track for the starting node's next property of this origin: after a patch, the one that it had.
    pub(super) fn adopt(&self, kind: Origin) -> Option<SharedTrack> {
        let (node, mut old) = (self.starting.get()?, self.handed_on.borrow_mut());
        let track =
            old.iter().position(|(other, _)| *other == kind).map(|at| old.remove(at).1).unwrap_or_default();
        self.tracks.borrow_mut().entry(node).or_default().push((kind, track.clone()));
        Some(track)
    }
}

//! A list that mirrors a `MutableVec`.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use futures_signals::signal_vec::{MutableSignalVec, MutableVec, MutableVecLockMut, SignalVec, VecDiff};
use im::Vector;
use parking_lot::Mutex;

use super::{Mirror, Original, Push};
use crate::list::{SPARE_EDITS, diffs_of, edits_in};
use crate::root::{Root, typed};
use crate::{List, Value};

/// A list that reads and edits a futures-signals `MutableVec`, as `State::from` does for a `Mutable`.
///
/// ```
/// # use egui_reticle_reactive::{List, futures_signals::signal_vec::MutableVec};
/// let saves = MutableVec::new_with_values(vec!["autosave"]);
/// let list = List::from(&saves);
///
/// list.push("chapter 1");
/// saves.lock_mut().remove(0);
/// assert_eq!((list.get(0), saves.lock_ref().len()), (Some("chapter 1"), 1));
/// ```
impl<T: Value> From<&MutableVec<T>> for List<T> {
    #[track_caller]
    fn from(vec: &MutableVec<T>) -> Self {
        Self::over(Mirror::root_of(address_of(vec), || {
            let signal = vec.signal_vec_cloned();
            let feed = Feed { signal, first: 1, diffs: Vec::new(), len: 0, is_pushing: false };
            let original = OfMutableVec { vec: vec.clone(), feed: Mutex::new(feed) };
            (Vector::<T>::new(), Box::new(original))
        }))
    }
}

/// A `MutableVec` shows no address but that of its buffer. That moves as it grows, and it then gets a second mirror.
fn address_of<T>(vec: &MutableVec<T>) -> usize {
    if vec.lock_ref().capacity() == 0 {
        vec.lock_mut().reserve(1);
    }
    vec.lock_ref().as_ptr().addr()
}

struct OfMutableVec<T> {
    vec: MutableVec<T>,
    /// Locked after `vec`, if both are.
    feed: Mutex<Feed<T>>,
}

/// The diffs that are not pulled yet. They are taken from the signal as they come, because its own queue has
/// no limit.
struct Feed<T> {
    signal: MutableSignalVec<T>,
    /// The revision that `diffs` start from. A mirror that is further behind copies all the items.
    first: u64,
    diffs: Vec<VecDiff<T>>,
    /// How many items there were at the last pull.
    len: usize,
    /// Whether the diffs that come are the mirror's own.
    is_pushing: bool,
}

impl<T> Feed<T> {
    fn revision(&self) -> u64 {
        self.first + self.diffs.len() as u64
    }

    fn receive(&mut self, waker: &Waker) {
        let mut cx = Context::from_waker(waker);
        while let Poll::Ready(Some(diff)) = Pin::new(&mut self.signal).poll_vec_change(&mut cx) {
            if self.is_pushing {
                continue;
            }
            if matches!(diff, VecDiff::Replace { .. }) || self.diffs.len() > self.len + SPARE_EDITS {
                (self.first, self.diffs) = (self.revision() + 1, Vec::new());
            } else {
                self.diffs.push(diff);
            }
        }
    }
}

impl<T: Value> Original for OfMutableVec<T> {
    fn address(&self) -> usize {
        address_of(&self.vec)
    }

    fn on_write(&self, waker: &Waker) -> bool {
        let mut feed = self.feed.lock();
        feed.receive(waker);
        !feed.is_pushing
    }

    fn revision(&self) -> u64 {
        self.feed.lock().revision()
    }

    fn pull(&self, root: &Arc<Root>, pulled: u64, waker: &Waker) -> u64 {
        let (items, mut feed) = (self.vec.lock_ref(), self.feed.lock());
        feed.receive(waker);
        feed.len = items.len();
        let diffs = match pulled.checked_sub(feed.first) {
            // The rest stay until the next pull, since this one may have to run again.
            Some(known) => {
                (feed.first, feed.diffs) = (pulled, feed.diffs.split_off(known as usize));
                feed.diffs.clone()
            }
            None => vec![VecDiff::Replace { values: items.to_vec() }],
        };
        let revision = feed.revision();
        drop((feed, items));
        List::over(root.clone()).apply_diffs(&diffs);
        revision
    }

    fn push(&self, push: &Push<'_>, commit: &mut dyn FnMut() -> bool) -> bool {
        let (mut items, mut diffs) = (typed::<Vector<T>>(push.base).clone(), Vec::new());
        for edit in edits_in(&push.edits) {
            diffs_of(edit, &mut items, |diff| diffs.push(diff));
        }
        let mut locked = self.vec.lock_mut();
        let is_stored = commit();
        if is_stored {
            self.feed.lock().is_pushing = true;
            for diff in diffs {
                MutableVecLockMut::apply_vec_diff(&mut locked, diff);
            }
            self.feed.lock().is_pushing = false;
        }
        is_stored
    }
}

//! A list's edits as a `Stream` and as a `SignalVec`.

use std::any::Any;
use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, Waker, ready};

use futures_core::Stream;
use futures_signals::signal_vec::{SignalVec, VecDiff};
use im::Vector;

use super::{List, ListChange, diffs_of, edits_in};
use crate::Value;
use crate::inbox::{Address, Event, Payload};
use crate::reader::Reader;
use crate::root::{Shared, Values, typed};
use crate::subscriber::Attachment;

/// By how many the unread edits may outnumber the items, for a reader that needs only the latest items. Past
/// that, a reset is less work.
pub(crate) const SPARE_EDITS: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    /// Every edit, up to the limit.
    Every,
    /// Enough to reach the latest items.
    Latest,
}

impl<T: Value> List<T> {
    /// Queues the edits at `address`.
    pub(crate) fn subscribe(&self, address: Address, keep: Keep) -> (Attachment, Values) {
        // Each payload has a limit of its own, and is always asked.
        let (most, address) = (address.limit, Address { limit: 0, ..address });
        Attachment::new(self.items.roots(), Some(address), move |step| {
            let (old, new) = (step.before[0].clone(), step.after[0].clone());
            let edits = || edits_in::<T>(step.edits);
            let limit = match keep {
                Keep::Every => most,
                Keep::Latest if edits().any(|edit| matches!(edit, ListChange::Reset { .. })) => 0,
                Keep::Latest => (most + typed::<Vector<T>>(&new).len()) / edits().count().max(1),
            };
            Some(Box::new(Edits { writes: step.edits.into(), reset: Some([old, new]), limit }))
        })
    }
}

/// What one transaction did to a list, in two forms. It is queued in one of them.
pub(crate) struct Edits {
    writes: Values,
    /// The items before and after. Only this form can be folded, but it keeps a copy of each touched chunk alive.
    reset: Option<[Shared; 2]>,
    limit: usize,
}

impl Payload for Edits {
    /// The writer still holds both forms, so no item is dropped here.
    fn overflows(&mut self, queued: usize) -> bool {
        let overflows = queued >= self.limit;
        if overflows {
            self.writes.clear();
        } else {
            self.reset = None;
        }
        overflows
    }

    fn fold(&mut self, later: &mut dyn Any) {
        if let (Some([_, new]), Some(Self { reset: Some([_, newer]), .. })) =
            (&mut self.reset, later.downcast_mut())
        {
            std::mem::swap(new, newer);
        }
    }
}

impl<T: Value> Event for ListChange<T> {
    type Payload = Edits;

    fn unpack(Edits { writes, reset, .. }: Edits, mut hear: impl FnMut(Self)) {
        match reset {
            Some([old, new]) => hear(Self::Reset { old: items_of(&old), new: items_of(&new) }),
            None => edits_in(&writes).cloned().for_each(hear),
        }
    }
}

fn items_of<T: Value>(version: &Shared) -> Vector<T> {
    typed::<Vector<T>>(version).clone()
}

/// Every edit of a list, in order. Poll it as a `Stream`, or [`drain`](Self::drain) it.
#[must_use = "edits pile up unless they are read"]
pub struct ListChanges<T: Clone>(Reader<ListChange<T>>);

impl<T: Value> ListChanges<T> {
    pub(super) fn new(list: &List<T>, limit: usize, keep: Keep) -> (Vector<T>, Self) {
        let (reader, values) = Reader::new(limit, |address| list.subscribe(address, keep));
        (items_of(&values[0]), Self(reader))
    }

    /// The edits not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<ListChange<T>> {
        self.0.drain(None).0
    }

    /// The edits not yet read, and the items as those edits leave them. The next edit wakes `waker`.
    pub fn catch_up(&mut self, waker: &Waker) -> (Vec<ListChange<T>>, Vector<T>) {
        let (edits, values) = self.0.drain(Some(waker));
        (edits, items_of(&values[0]))
    }

    /// How many of the edits read so far arrived folded into a reset, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.0.missed
    }
}

impl<T: Value> Stream for ListChanges<T> {
    type Item = ListChange<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<ListChange<T>>> {
        self.get_mut().0.poll(cx.waker())
    }
}

/// A list as a futures-signals `SignalVec`. See [`List::signal_vec`].
#[must_use = "a signal does nothing unless polled"]
pub struct ListSignal<T: Clone> {
    /// The items after the edits read so far.
    items: Vector<T>,
    has_started: bool,
    unsent: VecDeque<VecDiff<T>>,
    changes: ListChanges<T>,
}

impl<T: Value> ListSignal<T> {
    pub(super) fn new(list: &List<T>) -> Self {
        let (items, changes) = list.follow_latest();
        Self { items, has_started: false, unsent: VecDeque::new(), changes }
    }
}

impl<T: Clone> Unpin for ListSignal<T> {}

impl<T: Value> SignalVec for ListSignal<T> {
    type Item = T;

    fn poll_vec_change(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<VecDiff<T>>> {
        let Self { items, has_started, unsent, changes } = self.get_mut();
        if !std::mem::replace(has_started, true) {
            return Poll::Ready(Some(VecDiff::Replace { values: items.iter().cloned().collect() }));
        }
        if unsent.is_empty()
            && let Some(edit) = ready!(Pin::new(changes).poll_next(cx))
        {
            diffs_of(&edit, items, |diff| unsent.push_back(diff));
        }
        Poll::Ready(unsent.pop_front())
    }
}

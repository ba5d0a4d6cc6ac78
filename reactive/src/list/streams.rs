//! A list's edits as a `Stream` and as a `SignalVec`.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use futures_core::Stream;
use futures_signals::signal_vec::{SignalVec, VecDiff};
use im::Vector;

use super::{List, ListChange, diffs_of};
use crate::changes::Reader;
use crate::inbox::{Address, Edits, Entry, Inbox};
use crate::root::{Root, typed};
use crate::subscriber::{Step, Subscriber};
use crate::{Change, Derived, Value};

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

/// Queues a list's edits, and no version of its items, which would keep a copy of each touched chunk alive.
pub(crate) struct ListSubscriber<T> {
    pub items: Derived<Vector<T>>,
    pub address: Address,
    pub keep: Keep,
}

impl<T: Value> Subscriber for ListSubscriber<T> {
    fn roots(&self) -> &[Arc<Root>] {
        self.items.roots()
    }

    fn inbox(&self) -> Option<&Arc<Inbox>> {
        Some(&self.address.inbox)
    }

    fn prepare(&self, step: &Step<'_>) -> Option<Box<Entry>> {
        let mut entry = self.address.entry(Edits(step.edits.into()));
        let (old, new) = (step.before[0].clone(), step.after[0].clone());
        if self.keep == Keep::Latest {
            let is_reset = step.edits.iter().any(|edit| matches!(typed(edit), ListChange::<T>::Reset { .. }));
            let room = entry.limit + typed::<Vector<T>>(&new).len();
            entry.limit = if is_reset { 0 } else { room / step.edits.len().max(1) };
        }
        entry.as_reset = Some(self.address.entry(Change { old, new, source: Default::default() }));
        Some(entry)
    }
}

/// Every edit of a list, in order. Poll it as a `Stream`, or [`drain`](Self::drain) it.
#[must_use = "edits pile up unless they are read"]
pub struct ListChanges<T: Clone> {
    reader: Reader,
    /// The rest of the transaction that is being polled.
    unread: VecDeque<ListChange<T>>,
}

impl<T: Value> ListChanges<T> {
    pub(super) fn new(list: &List<T>, limit: usize, keep: Keep) -> (Vector<T>, Self) {
        let items = list.items().clone();
        let (reader, values) = Reader::new(limit, |address| ListSubscriber { items, address, keep });
        (typed::<Vector<T>>(&values[0]).clone(), Self { reader, unread: VecDeque::new() })
    }

    /// The edits not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<ListChange<T>> {
        self.read(None).0
    }

    /// The edits not yet read, and the items as those edits leave them. The next edit wakes `waker`.
    pub fn catch_up(&mut self, waker: &Waker) -> (Vec<ListChange<T>>, Vector<T>) {
        self.read(Some(waker))
    }

    /// How many of the edits read so far arrived folded into a reset, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.reader.missed
    }

    fn read(&mut self, waker: Option<&Waker>) -> (Vec<ListChange<T>>, Vector<T>) {
        let (queued, values) = self.reader.drain(waker);
        let edits =
            self.unread.drain(..).chain(queued.iter().flat_map(|entry| ListChange::all_in(entry))).collect();
        (edits, typed::<Vector<T>>(&values[0]).clone())
    }
}

impl<T: Clone> Unpin for ListChanges<T> {}

impl<T: Value> Stream for ListChanges<T> {
    type Item = ListChange<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<ListChange<T>>> {
        let Self { reader, unread } = self.get_mut();
        if unread.is_empty()
            && let Some(entry) = ready!(reader.poll(cx.waker()))
        {
            unread.extend(ListChange::all_in(&entry));
        }
        Poll::Ready(unread.pop_front())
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

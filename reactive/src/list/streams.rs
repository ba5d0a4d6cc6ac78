//! A list's edits as a `Stream` and as a `SignalVec`.

use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use futures_core::Stream;
use futures_signals::signal_vec::{SignalVec, VecDiff};
use im::Vector;

use super::{List, ListChange};
use crate::Value;
use crate::changes::Reader;
use crate::root::{Root, Wants};

/// Every edit of a list, in order. Poll it as a `Stream`, or [`drain`](Self::drain) it.
#[must_use = "edits pile up unless they are read"]
pub struct ListChanges<T> {
    reader: Reader,
    since: u64,
    items: PhantomData<fn() -> T>,
}

impl<T: Value> ListChanges<T> {
    pub(super) fn new(root: &Arc<Root>, limit: usize) -> (Vector<T>, Self) {
        let roots = std::slice::from_ref(root);
        let reader = Reader::new(roots, Wants::Edits, limit);
        let (values, since) = Root::snapshot(roots);
        (values[0].get::<Vector<T>>().into_owned(), Self { reader, since, items: PhantomData })
    }

    /// The edits not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<ListChange<T>> {
        self.reader.drain(None).iter().filter(|write| write.stamp > self.since).map(ListChange::of).collect()
    }

    /// The edits not yet read, and the items as those edits leave them. The next edit wakes `waker`.
    pub fn catch_up(&mut self, waker: &Waker) -> (Vec<ListChange<T>>, Vector<T>) {
        let (values, instant) = Root::snapshot(&self.reader.roots);
        let (mut items, mut edits) = (values[0].get::<Vector<T>>().into_owned(), Vec::new());
        for write in self.reader.drain(Some(waker)).iter().filter(|write| write.stamp > self.since) {
            let edit = ListChange::of(write);
            // Another thread got this one in after the snapshot.
            if write.stamp > instant {
                edit.apply(&mut items);
            }
            edits.push(edit);
        }
        (edits, items)
    }

    /// How many of the edits read so far arrived folded into a reset, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.reader.missed
    }
}

impl<T: Value> Stream for ListChanges<T> {
    type Item = ListChange<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<ListChange<T>>> {
        let Self { reader, since, .. } = self.get_mut();
        reader.poll(cx.waker(), |write| (write.stamp > *since).then(|| ListChange::of(write)))
    }
}

/// A list as a futures-signals `SignalVec`. See [`List::signal_vec`].
#[must_use = "a signal does nothing unless polled"]
pub struct ListSignal<T: Clone> {
    initial: Option<Vector<T>>,
    /// The rest of an `Extend`, which `VecDiff` can only express as pushes.
    pushes: Vector<T>,
    changes: ListChanges<T>,
}

impl<T: Value> ListSignal<T> {
    pub(super) fn new(list: &List<T>) -> Self {
        let (items, changes) = list.follow();
        Self { initial: Some(items), pushes: Vector::new(), changes }
    }
}

impl<T: Clone> Unpin for ListSignal<T> {}

impl<T: Value> SignalVec for ListSignal<T> {
    type Item = T;

    fn poll_vec_change(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<VecDiff<T>>> {
        let replace = |items: Vector<T>| VecDiff::Replace { values: items.into_iter().collect() };
        if let Some(items) = self.initial.take() {
            return Poll::Ready(Some(replace(items)));
        }
        if let Some(value) = self.pushes.pop_front() {
            return Poll::Ready(Some(VecDiff::Push { value }));
        }
        let Some(change) = std::task::ready!(Pin::new(&mut self.changes).poll_next(cx)) else {
            return Poll::Ready(None);
        };
        Poll::Ready(Some(match change {
            ListChange::Insert { index, item } => VecDiff::InsertAt { index, value: item },
            ListChange::Remove { index, .. } => VecDiff::RemoveAt { index },
            ListChange::Set { index, new, .. } => VecDiff::UpdateAt { index, value: new },
            ListChange::Move { from, to } => VecDiff::Move { old_index: from, new_index: to },
            ListChange::Reset { new, .. } => replace(new),
            ListChange::Extend { items, .. } => {
                self.pushes = items;
                return self.poll_vec_change(cx);
            }
        }))
    }
}

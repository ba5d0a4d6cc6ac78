//! Translates between a list's edits and futures-signals' `VecDiff`s.

use std::pin::Pin;
use std::task::Waker;

use futures_signals::signal_vec::{SignalVec, VecDiff};
use im::Vector;

use super::{ListChange, item_at};
use crate::wake::pump;
use crate::{Error, Value, same};

/// Makes the edit to `items`, and passes the diffs that do the same to `send`.
pub(crate) fn diffs_of<T: Value>(
    edit: &ListChange<T>,
    items: &mut Vector<T>,
    mut send: impl FnMut(VecDiff<T>),
) {
    edit.apply(items);
    match edit.clone() {
        ListChange::Insert { index, item } => send(VecDiff::InsertAt { index, value: item }),
        ListChange::Extend { items, .. } => items.into_iter().for_each(|value| send(VecDiff::Push { value })),
        ListChange::Remove { index, .. } => send(VecDiff::RemoveAt { index }),
        ListChange::Set { index, new, .. } => send(VecDiff::UpdateAt { index, value: new }),
        // Not `Move`, which `filter` and `filter_map` mistranslate in futures-signals 0.3.34.
        ListChange::Move { from, to } => {
            send(VecDiff::RemoveAt { index: from });
            send(VecDiff::InsertAt { index: to, value: items[to].clone() });
        }
        ListChange::Reset { new, .. } => send(VecDiff::Replace { values: new.into_iter().collect() }),
    }
}

/// Applies `diffs` to `items`, and returns them as edits. One that does not fit is logged and skipped.
pub(super) fn apply<T: Value>(diffs: &[VecDiff<T>], items: &mut Vector<T>) -> Vec<ListChange<T>> {
    let mut edits = Vec::new();
    for diff in diffs {
        let Ok(Some(edit)) = edit_of(diff, items).inspect_err(|error| log::error!("{error}")) else {
            continue;
        };
        edit.apply(items);
        match (edits.last(), edit) {
            // As a move, the item keeps its row and the selection.
            (Some(ListChange::Remove { index: from, old }), ListChange::Insert { index: to, item })
                if same(old, &item) =>
            {
                let from = *from;
                edits.pop();
                edits.extend((from != to).then_some(ListChange::Move { from, to }));
            }
            (_, edit) => edits.push(edit),
        }
    }
    edits
}

fn edit_of<T: Value>(diff: &VecDiff<T>, items: &Vector<T>) -> Result<Option<ListChange<T>>, Error> {
    let len = items.len();
    let remove = |index| item_at(items, index).map(|old| ListChange::Remove { index, old: old.clone() });
    Ok(match *diff {
        VecDiff::Replace { ref values } => ListChange::reset(items, values.iter().cloned().collect()),
        VecDiff::Clear {} => ListChange::reset(items, Vector::new()),
        VecDiff::InsertAt { index, .. } if index > len => return Err(Error::OutOfRange { index, len }),
        VecDiff::InsertAt { index, ref value } => Some(ListChange::Insert { index, item: value.clone() }),
        VecDiff::Push { ref value } => Some(ListChange::Insert { index: len, item: value.clone() }),
        VecDiff::UpdateAt { index, ref value } => ListChange::set(items, index, value)?,
        VecDiff::RemoveAt { index } => Some(remove(index)?),
        VecDiff::Pop {} => Some(remove(len.saturating_sub(1))?),
        VecDiff::Move { old_index, new_index } => ListChange::move_item(items, old_index, new_index)?,
    })
}

/// Polls a `SignalVec` with no executor.
pub(crate) struct Diffs<T> {
    signal: Option<Pin<Box<dyn SignalVec<Item = T>>>>,
    /// Kept here so that a panic in the signal loses none that came before it.
    ready: Vec<VecDiff<T>>,
}

impl<T> Diffs<T> {
    pub fn new(signal: impl SignalVec<Item = T> + 'static) -> Self {
        Self { signal: Some(Box::pin(signal)), ready: Vec::new() }
    }

    /// The diffs that are ready. After `budget` of them, it wakes `waker` for another turn.
    pub fn poll(&mut self, waker: &Waker, budget: usize) -> Vec<VecDiff<T>> {
        let mut add = |diff| {
            if matches!(diff, VecDiff::Replace { .. } | VecDiff::Clear {}) {
                self.ready.clear();
            }
            self.ready.push(diff);
        };
        if let Some(signal) = &mut self.signal
            && pump(waker, budget, |cx| signal.as_mut().poll_vec_change(cx).map(|diff| diff.map(&mut add)))
        {
            self.signal = None;
        }
        std::mem::take(&mut self.ready)
    }
}

/// Follows any futures-signals `SignalVec` by polling.
pub struct LatestItems<T> {
    diffs: Diffs<T>,
    items: Vector<T>,
}

impl<T: Value> LatestItems<T> {
    /// Starts following `signal`, from no items.
    pub fn new(signal: impl SignalVec<Item = T> + 'static) -> Self {
        Self { diffs: Diffs::new(signal), items: Vector::new() }
    }

    /// The edits since the last call, and the items as those edits leave them. The next edit wakes `waker`.
    pub fn catch_up(&mut self, waker: &Waker) -> (Vec<ListChange<T>>, Vector<T>) {
        /// A few milliseconds' worth, so that a source that never runs dry cannot hold up a frame.
        const BUDGET: usize = 1 << 14;
        (apply(&self.diffs.poll(waker, BUDGET), &mut self.items), self.items.clone())
    }
}

//! The futures-signals view of a state.
//!
//! It implements `Signal` itself rather than wrap a `Mutable`, which wakes under its write lock, can lose a
//! wake-up from another thread, and keeps dropped signals until the next write.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use futures_signals::signal::Signal;

use crate::root::{Values, Watch};
use crate::{Derived, Value, same};

/// The latest value of a state. See [`Derived::signal`].
#[must_use = "a signal does nothing unless polled"]
pub struct StateSignal<T> {
    derived: Derived<T>,
    watch: Watch,
    last: Option<(Values, T)>,
}

impl<T: Value> StateSignal<T> {
    pub(crate) fn new(derived: Derived<T>) -> Self {
        Self { watch: Watch::new(derived.roots()), derived, last: None }
    }

    /// The value, if it differs from the one last returned. Either way the next write wakes `waker`.
    pub fn poll_latest(&mut self, waker: &Waker) -> Option<T> {
        self.watch.arm(waker);
        let values = self.derived.committed_values();
        if self
            .last
            .as_ref()
            .is_some_and(|(seen, _)| seen.iter().zip(&values).all(|(a, b)| Arc::ptr_eq(a, b)))
        {
            return None;
        }
        let value = self.derived.read_from(&values).into_owned();
        let is_new = self.last.as_ref().is_none_or(|(_, last)| !same(last, &value));
        let result = is_new.then(|| value.clone());
        self.last = Some((values, value));
        result
    }
}

impl<T> Unpin for StateSignal<T> {}

impl<T: Value> Signal for StateSignal<T> {
    type Item = T;

    fn poll_change(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<T>> {
        match self.poll_latest(cx.waker()) {
            // The last write may have landed between the poll and the check.
            None if self.watch.has_ended() => Poll::Ready(self.poll_latest(cx.waker())),
            None => Poll::Pending,
            value => Poll::Ready(value),
        }
    }
}

//! A value's changes: how they are queued, and the lossless stream of them.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::task::{Context, Poll};

use futures_core::Stream;

use crate::error::panic_message;
use crate::inbox::{Address, Event, Panic, Payload};
use crate::reader::Reader;
use crate::root::Values;
use crate::subscriber::{Attachment, Letter, Step};
use crate::{Change, Derived, Seat, Source, Value, same};

impl<T: Value> Derived<T> {
    /// Queues each change at `address`.
    pub(crate) fn subscribe(&self, address: Address) -> (Attachment, Values) {
        let value = self.clone();
        Attachment::new(self.roots(), Some(address), move |step| {
            // The fault is the subscriber's, so the writer must not suffer it.
            catch_unwind(AssertUnwindSafe(|| value.letter_for(step)))
                .unwrap_or_else(|panic| Some(Box::new(Panic(panic_message(&*panic)))))
        })
    }

    #[inline]
    fn letter_for(&self, step: &Step<'_>) -> Option<Letter> {
        let source = step.notify?;
        let (old, new) = (self.read_from(step.before), self.read_from(step.after));
        if same(&*old, &new) {
            return None;
        }
        // Made in its box, since moving it there would cost as much again.
        let (place, comes_last) = (Box::new_uninit(), self.comes_last(&new));
        let change = Change { old: old.into_owned(), new: new.into_owned(), source };
        let letter: Box<Queued<T>> = Box::write(place, Queued { change, comes_last });
        Some(letter)
    }
}

pub(crate) struct Queued<T> {
    change: Change<T>,
    comes_last: bool,
}

impl<T: Value> Payload for Queued<T> {
    fn comes_last(&self) -> bool {
        self.comes_last
    }

    fn fold(&mut self, later: &mut dyn Any) {
        if let Some(later) = later.downcast_mut::<Self>() {
            std::mem::swap(&mut self.change.new, &mut later.change.new);
            self.change.source = Source::Overflow;
        }
    }
}

impl<T: Value> Event for Change<T> {
    type Payload = Queued<T>;

    /// Folded changes that end where they began are none.
    #[inline]
    fn unpack(Queued { change, .. }: Queued<T>, mut hear: impl FnMut(Self)) {
        if change.source != Source::Overflow || !same(&change.old, &change.new) {
            hear(change);
        }
    }
}

/// Every change of a value, in order. Poll it as a `Stream` on any executor, or [`drain`](Self::drain) it.
/// The stream ends when nothing can write the state any more.
#[must_use = "changes pile up unless they are read"]
pub struct Changes<T>(Reader<Change<T>>);

impl<T: Value> Changes<T> {
    pub(crate) fn new(value: &Derived<T>, limit: usize) -> Self {
        Self(Reader::new(limit, |address| value.subscribe(address)).0)
    }

    /// The changes not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<Change<T>> {
        self.0.drain(None).0
    }

    /// Like [`drain`](Self::drain), with the seat that caused each change, if one did.
    pub fn drain_by_seat(&mut self) -> Vec<(Option<Seat>, Change<T>)> {
        self.0.drain_by_seat()
    }

    /// How many of the changes read so far arrived folded into another, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.0.missed
    }
}

impl<T: Value> Stream for Changes<T> {
    type Item = Change<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Change<T>>> {
        self.get_mut().0.poll(cx.waker())
    }
}

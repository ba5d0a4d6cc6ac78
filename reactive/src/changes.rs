//! The lossless stream of a value's changes.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use futures_core::Stream;

use crate::inbox::{Address, Batch, Entry, Inbox, Panic};
use crate::root::{Attachment, Root, Values, Watch};
use crate::subscriber::{Subscriber, ValueSubscriber, owned_change_in};
use crate::{Change, Derived, Value};

/// The reading end of a subscriber that has an inbox to itself.
pub(crate) struct Reader {
    attachment: Attachment,
    watch: Watch,
    inbox: Arc<Inbox>,
    batch: VecDeque<Box<Entry>>,
    pub missed: u64,
}

impl Reader {
    /// Also returns the values that the first change starts from.
    pub fn new<S: Subscriber>(limit: usize, subscriber: impl FnOnce(Address) -> S) -> (Self, Values) {
        let inbox = Inbox::new();
        let (attachment, values) =
            Attachment::new(subscriber(Address { inbox: inbox.clone(), tag: 0, limit }));
        let watch = Watch::new(attachment.roots());
        (Self { attachment, watch, inbox, batch: VecDeque::new(), missed: 0 }, values)
    }

    /// What is queued, and the values that it leads to. Later changes wait, so a busy thread cannot keep the
    /// caller here.
    pub fn drain(&mut self, waker: Option<&Waker>) -> (VecDeque<Box<Entry>>, Values) {
        let values = self.fetch(waker);
        (std::mem::take(&mut self.batch), values)
    }

    fn fetch(&mut self, waker: Option<&Waker>) -> Values {
        if let Some(waker) = waker {
            self.watch.arm(waker);
        }
        let mut queued = Batch::default();
        let (values, missed) = Root::snapshot(self.attachment.roots(), || self.inbox.take(&mut queued));
        self.missed += missed;
        for Panic(message) in queued.iter().filter_map(|entry| entry.get()) {
            log::error!("a change is missing from a stream, because computing it panicked: {message}");
            self.missed += 1;
        }
        if self.batch.is_empty() {
            self.batch = (*queued).into()
        } else {
            self.batch.extend(*queued)
        }
        values
    }

    pub fn poll(&mut self, waker: &Waker) -> Poll<Option<Box<Entry>>> {
        if self.batch.is_empty() {
            // In this order, neither a last write nor the end can slip through.
            self.watch.arm(waker);
            let has_ended = self.attachment.roots().iter().all(|root| root.is_closed());
            self.fetch(None);
            if self.batch.is_empty() && !has_ended {
                return Poll::Pending;
            }
        }
        Poll::Ready(self.batch.pop_front())
    }
}

/// Every change of a value, in order. Poll it as a `Stream` on any executor, or [`drain`](Self::drain) it.
/// The stream ends when nothing can write the state any more.
#[must_use = "changes pile up unless they are read"]
pub struct Changes<T> {
    reader: Reader,
    value: PhantomData<fn() -> T>,
}

impl<T: Value> Changes<T> {
    pub(crate) fn new(value: &Derived<T>, limit: usize) -> Self {
        let (reader, _) = Reader::new(limit, |address| ValueSubscriber { value: value.clone(), address });
        Self { reader, value: PhantomData }
    }

    /// The changes not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<Change<T>> {
        self.reader.drain(None).0.into_iter().filter_map(|entry| owned_change_in(&entry)).collect()
    }

    /// How many of the changes read so far arrived folded into another, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.reader.missed
    }
}

impl<T: Value> Stream for Changes<T> {
    type Item = Change<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Change<T>>> {
        let reader = &mut self.get_mut().reader;
        while let Some(entry) = ready!(reader.poll(cx.waker())) {
            if let Some(change) = owned_change_in(&entry) {
                return Poll::Ready(Some(change));
            }
        }
        Poll::Ready(None)
    }
}

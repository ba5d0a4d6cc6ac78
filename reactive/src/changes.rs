//! The lossless stream of a value's changes.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use futures_core::Stream;

use crate::derived::{Roots, Tracker};
use crate::inbox::{Batch, Inbox};
use crate::root::{Attachment, Root, Wants, Write};
use crate::{Change, Derived, Value};

/// The reading end of one subscriber's inbox.
pub(crate) struct Reader {
    pub roots: Roots,
    _attachments: Vec<Attachment>,
    inbox: Arc<Inbox>,
    batch: VecDeque<Write>,
    pub missed: u64,
}

impl Reader {
    /// Each write is tagged with its root's index in `roots`.
    pub fn new(roots: &[Arc<Root>], wants: Wants, limit: usize) -> Self {
        let inbox = Inbox::new(limit);
        let attachments =
            roots.iter().zip(0..).map(|(root, tag)| root.attach_inbox(&inbox, tag, wants)).collect();
        Self { roots: roots.into(), _attachments: attachments, inbox, batch: VecDeque::new(), missed: 0 }
    }

    /// The writes made so far. Later ones wait, so a busy thread cannot keep the caller here.
    pub fn drain(&mut self, waker: Option<&Waker>) -> VecDeque<Write> {
        self.fetch(waker);
        std::mem::take(&mut self.batch)
    }

    fn fetch(&mut self, waker: Option<&Waker>) {
        let mut queued = Batch::default();
        self.missed += self.inbox.take(&mut queued, waker);
        if self.batch.is_empty() { self.batch = (*queued).into() } else { self.batch.extend(*queued) }
    }

    pub fn poll<R>(
        &mut self,
        waker: &Waker,
        mut convert: impl FnMut(&Write) -> Option<R>,
    ) -> Poll<Option<R>> {
        loop {
            while let Some(write) = self.batch.pop_front() {
                if let Some(item) = convert(&write) {
                    return Poll::Ready(Some(item));
                }
            }
            self.fetch(Some(waker));
            if self.batch.is_empty() {
                let ended = self.roots.iter().all(|root| root.is_closed()) && !self.inbox.has_writes();
                return if ended { Poll::Ready(None) } else { Poll::Pending };
            }
        }
    }
}

/// Every change of a value, in order. Poll it as a `Stream` on any executor, or [`drain`](Self::drain) it.
/// The stream ends when nothing can write the state any more.
#[must_use = "changes pile up unless they are read"]
pub struct Changes<T> {
    reader: Reader,
    tracker: Tracker<T>,
}

impl<T: Value> Changes<T> {
    pub(crate) fn new(derived: &Derived<T>, limit: usize) -> Self {
        Self { reader: Reader::new(derived.roots(), Wants::Values, limit), tracker: Tracker::new(derived) }
    }

    /// The changes not yet read, without waiting.
    pub fn drain(&mut self) -> Vec<Change<T>> {
        self.drain_with_gestures(None).map(|(change, _)| change).collect()
    }

    /// How many of the changes read so far arrived folded into another, because this fell behind.
    pub fn missed(&self) -> u64 {
        self.reader.missed
    }

    pub(crate) fn drain_with_gestures(
        &mut self,
        waker: Option<&Waker>,
    ) -> impl Iterator<Item = (Change<T>, u32)> {
        let writes = self.reader.drain(waker).into_iter();
        writes.filter_map(|write| Some((self.tracker.step(write.tag as usize, &write)?, write.gesture)))
    }
}

impl<T> Unpin for Changes<T> {}

impl<T: Value> Stream for Changes<T> {
    type Item = Change<T>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Change<T>>> {
        let Self { reader, tracker } = self.get_mut();
        reader.poll(cx.waker(), |write| tracker.step(write.tag as usize, write))
    }
}

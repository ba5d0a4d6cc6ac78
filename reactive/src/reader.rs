//! The reading end of a subscriber that has an inbox to itself.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Poll, Waker};

use crate::Seat;
use crate::inbox::{Address, Entry, Event, Inbox, KEPT_ENTRIES, Panic};
use crate::root::{Root, Values, Watch};
use crate::subscriber::Attachment;

pub(crate) struct Reader<E> {
    attachment: Attachment,
    watch: Watch,
    inbox: Arc<Inbox>,
    batch: Vec<Entry>,
    unread: VecDeque<E>,
    /// Who caused each of those.
    seats: VecDeque<Option<Seat>>,
    pub missed: u64,
}

impl<E> Unpin for Reader<E> {}

impl<E: Event> Reader<E> {
    /// Also returns the values that the first event starts from.
    pub fn new(limit: usize, subscribe: impl FnOnce(Address) -> (Attachment, Values)) -> (Self, Values) {
        let inbox = Arc::<Inbox>::default();
        let (attachment, values) = subscribe(Address { inbox: inbox.clone(), tag: 0, limit });
        let watch = Watch::new(attachment.roots());
        let (batch, unread, seats) = Default::default();
        (Self { attachment, watch, inbox, batch, unread, seats, missed: 0 }, values)
    }

    /// What is queued, and the values that it leads to. Later events wait, so a busy thread cannot keep the
    /// caller here. The next one wakes `waker`.
    pub fn drain(&mut self, waker: Option<&Waker>) -> (Vec<E>, Values) {
        if let Some(waker) = waker {
            self.watch.arm(waker);
        }
        let values = self.fetch();
        self.seats.clear();
        self.seats.shrink_to(KEPT_ENTRIES);
        (std::mem::take(&mut self.unread).into(), values)
    }

    pub fn drain_by_seat(&mut self) -> Vec<(Option<Seat>, E)> {
        self.fetch();
        std::mem::take(&mut self.seats).into_iter().zip(std::mem::take(&mut self.unread)).collect()
    }

    pub fn poll(&mut self, waker: &Waker) -> Poll<Option<E>> {
        if self.unread.is_empty() {
            self.unread.shrink_to(KEPT_ENTRIES);
            self.seats.shrink_to(KEPT_ENTRIES);
            // In this order, neither a last write nor the end can slip through.
            self.watch.arm(waker);
            let has_ended = self.watch.has_ended();
            self.fetch();
            if self.unread.is_empty() && !has_ended {
                return Poll::Pending;
            }
        }
        self.seats.pop_front();
        Poll::Ready(self.unread.pop_front())
    }

    fn fetch(&mut self) -> Values {
        let (values, missed) = Root::snapshot(self.attachment.roots(), |_| self.inbox.take(&mut self.batch));
        self.missed += missed;
        self.unread.reserve(self.batch.len());
        for entry in self.batch.drain(..) {
            if let Err(Panic(message)) = E::open(entry.payload, |event| self.unread.push_back(event)) {
                log::error!("a change is missing from a stream, because computing it panicked: {message}");
                self.missed += 1;
            }
            self.seats.resize(self.unread.len(), entry.cause.seat());
        }
        self.batch.shrink_to(KEPT_ENTRIES);
        values
    }
}

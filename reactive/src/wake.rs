//! Polling signals without an executor: only what was woken is polled.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use futures_signals::signal::Signal;
use parking_lot::Mutex;

use crate::intake::Backlog;
use crate::{Cause, Intake};

struct Queue<K> {
    woken: Mutex<Woken<K>>,
    backlog: Backlog,
}

struct Woken<K> {
    keys: Vec<(K, Cause)>,
    waker: Option<Waker>,
}

/// Hands out one waker per key and collects the keys that were woken, from any thread.
///
/// The thread that creates it is the one whose work counts as local.
pub struct ReadyQueue<K>(Arc<Queue<K>>);

impl<K: Copy + Send + Sync + 'static> ReadyQueue<K> {
    /// A waker that queues `key`.
    pub fn waker(&self, key: K) -> Waker {
        Arc::new(KeyWaker { key, queue: self.0.clone() }).into()
    }

    /// Has `waker` woken whenever the queue stops being empty.
    pub fn set_waker(&self, waker: Waker) {
        let replaced = self.0.woken.lock().waker.replace(waker);
        drop(replaced);
    }

    /// Whether no key is waiting.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.has_keys(Intake::All)
    }

    /// Whether a key is waiting that this intake takes.
    #[inline]
    pub fn has_keys(&self, intake: Intake) -> bool {
        // Keys need no order, so local ones never wait for the others.
        self.0.backlog.has_work(if intake == Intake::All { Intake::All } else { Intake::Local })
    }

    /// Moves the keys that this intake takes to the end of `keys`, in the order they were woken.
    pub fn take(&self, intake: Intake, keys: &mut Vec<K>) {
        self.take_with_causes(intake, |key, _| keys.push(key));
    }

    /// Like [`take`](Self::take), with what woke each key. `take` runs under the queue's lock.
    pub fn take_with_causes(&self, intake: Intake, mut take: impl FnMut(K, Cause)) {
        let (keys, backlog) = (&mut self.0.woken.lock().keys, &self.0.backlog);
        keys.retain(|(key, cause)| {
            let cause = backlog.admit(*cause, intake);
            if backlog.is_local(cause) {
                take(*key, cause);
            }
            !backlog.is_local(cause)
        });
        backlog.reset(!keys.is_empty());
    }
}

impl<K> Default for ReadyQueue<K> {
    fn default() -> Self {
        let woken = Mutex::new(Woken { keys: Vec::new(), waker: None });
        Self(Arc::new(Queue { woken, backlog: Backlog::default() }))
    }
}

struct KeyWaker<K> {
    key: K,
    queue: Arc<Queue<K>>,
}

impl<K: Copy + Send + Sync + 'static> Wake for KeyWaker<K> {
    fn wake(self: Arc<Self>) {
        let (cause, mut woken) = (Cause::current(), self.queue.woken.lock());
        let owner = if woken.keys.is_empty() { woken.waker.clone() } else { None };
        woken.keys.push((self.key, cause));
        self.queue.backlog.add(cause);
        drop(woken);
        if let Some(owner) = owner {
            owner.wake();
        }
    }
}

/// Polls until nothing is ready or `budget` is spent, and returns whether the source has ended.
pub(crate) fn pump(
    waker: &Waker,
    budget: usize,
    mut poll: impl FnMut(&mut Context<'_>) -> Poll<Option<()>>,
) -> bool {
    let mut cx = Context::from_waker(waker);
    let mut was_pending = false;
    // A source that asks for another turn at once must not hold up the frame, any more than a thread may.
    Cause::current().in_background().resume(|| {
        for _ in 0..budget {
            match poll(&mut cx) {
                Poll::Ready(None) => return true,
                Poll::Ready(Some(())) => was_pending = false,
                Poll::Pending if was_pending => return false,
                // A `Mutable` misses a write made while it stores the waker, so ask once more.
                Poll::Pending => was_pending = true,
            }
        }
        waker.wake_by_ref();
        false
    })
}

/// Follows any futures-signals `Signal` by polling.
pub struct Latest<T>(Option<Pin<Box<dyn Signal<Item = T>>>>);

impl<T> Latest<T> {
    /// Starts following `signal`.
    pub fn new(signal: impl Signal<Item = T> + 'static) -> Self {
        Self(Some(Box::pin(signal)))
    }

    /// The newest value since the last call, if any. The next one wakes `waker`.
    pub fn poll_latest(&mut self, waker: &Waker) -> Option<T> {
        /// A signal that is always ready gets its next turn later.
        const BUDGET: usize = 64;
        let (signal, mut latest) = (self.0.as_mut()?, None);
        let poll = |cx: &mut Context<'_>| {
            signal.as_mut().poll_change(cx).map(|item| item.map(|new| latest = Some(new)))
        };
        if pump(waker, BUDGET, poll) {
            self.0 = None;
        }
        latest
    }
}

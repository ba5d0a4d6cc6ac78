//! Polling signals without an executor: only what was woken is polled.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

use futures_signals::signal::Signal;

use crate::lock;

struct Queue<K> {
    keys: Mutex<(Vec<K>, Option<Waker>)>,
    has_keys: AtomicBool,
}

/// Hands out one waker per key and collects the keys that were woken, from any thread.
pub struct ReadyQueue<K>(Arc<Queue<K>>);

impl<K: Copy + Send + Sync + 'static> ReadyQueue<K> {
    /// A waker that queues `key`.
    pub fn waker(&self, key: K) -> Waker {
        Arc::new(KeyWaker { key, queue: self.0.clone() }).into()
    }

    /// Has `waker` woken whenever the queue stops being empty.
    pub fn set_waker(&self, waker: Waker) {
        let replaced = lock(&self.0.keys).1.replace(waker);
        drop(replaced);
    }

    /// Whether no key is waiting.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.0.has_keys.load(Ordering::Acquire)
    }

    /// Moves the waiting keys to the end of `keys`, in the order they were woken.
    pub fn take(&self, keys: &mut Vec<K>) {
        let mut queued = lock(&self.0.keys);
        keys.append(&mut queued.0);
        self.0.has_keys.store(false, Ordering::Release);
    }
}

impl<K> Default for ReadyQueue<K> {
    fn default() -> Self {
        Self(Arc::new(Queue { keys: Mutex::new((Vec::new(), None)), has_keys: AtomicBool::new(false) }))
    }
}

struct KeyWaker<K> {
    key: K,
    queue: Arc<Queue<K>>,
}

impl<K: Copy + Send + Sync + 'static> Wake for KeyWaker<K> {
    fn wake(self: Arc<Self>) {
        let mut queued = lock(&self.queue.keys);
        queued.0.push(self.key);
        self.queue.has_keys.store(true, Ordering::Release);
        let owner = if queued.0.len() == 1 { queued.1.clone() } else { None };
        drop(queued);
        owner.into_iter().for_each(Waker::wake);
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

//! A state that mirrors a `Mutable`.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Waker;

use futures_signals::signal::{Mutable, Signal};
use parking_lot::Mutex;

use super::{Mirror, Original, Push};
use crate::root::{Root, typed};
use crate::wake::pump;
use crate::{State, Value};

/// A state that reads and writes a futures-signals `Mutable`, so that a control can be bound to one.
///
/// It needs no executor. A write to the state is in the `Mutable` when it returns, and wakes the `Mutable`'s
/// signals once. A write to the `Mutable` is heard as a change from [`Source::Code`](crate::Source::Code); like
/// any signal of a `Mutable`, the state may skip to the last of several. Using the state takes the `Mutable`'s
/// lock, so do not use it while you hold that lock.
///
/// ```
/// # use egui_reticle_reactive::{State, futures_signals::signal::Mutable};
/// let volume = Mutable::new(5);
/// let state = State::from(&volume);
///
/// state.set(6);
/// assert_eq!(volume.get(), 6);
/// volume.set(7);
/// assert_eq!(state.get(), 7);
/// ```
impl<T: Value> From<&Mutable<T>> for State<T> {
    #[track_caller]
    fn from(mutable: &Mutable<T>) -> Self {
        Self::over(Mirror::root_of(address_of(mutable), || {
            let signal: WriteSignal = Box::pin(mutable.signal_ref(|_| ()));
            let original = OfMutable {
                mutable: mutable.clone(),
                signal: Mutex::new(signal),
                revision: AtomicU64::new(1),
            };
            (mutable.get_cloned(), Box::new(original))
        }))
    }
}

/// The value lies inside the allocation that a `Mutable`'s clones share.
fn address_of<T>(mutable: &Mutable<T>) -> usize {
    std::ptr::from_ref::<T>(&mutable.lock_ref()).addr()
}

type WriteSignal = Pin<Box<dyn Signal<Item = ()> + Send>>;

struct OfMutable<T> {
    mutable: Mutable<T>,
    /// Wakes once after each poll. Until the next pull polls it, the mirror is stale anyway.
    signal: Mutex<WriteSignal>,
    revision: AtomicU64,
}

impl<T: Value> Original for OfMutable<T> {
    fn address(&self) -> usize {
        address_of(&self.mutable)
    }

    fn on_write(&self, _: &Waker) -> bool {
        self.revision.fetch_add(1, Ordering::SeqCst);
        true
    }

    fn revision(&self) -> u64 {
        self.revision.load(Ordering::SeqCst)
    }

    fn pull(&self, root: &Arc<Root>, _: u64, waker: &Waker) -> u64 {
        /// If another thread writes all the time, the mirror stays stale.
        const BUDGET: usize = 8;
        let revision = self.revision();
        pump(waker, BUDGET, |cx| self.signal.lock().as_mut().poll_change(cx));
        State::over(root.clone()).set(self.mutable.get_cloned());
        revision
    }

    fn push(&self, push: &Push<'_>, commit: &mut dyn FnMut() -> bool) -> bool {
        // Cloned before the lock is taken, and the old value is dropped after it is released.
        let mut value = typed::<T>(push.value).clone();
        let mut locked = self.mutable.lock_mut();
        let is_stored = commit();
        if is_stored {
            std::mem::swap(&mut *locked, &mut value);
        }
        is_stored
    }
}

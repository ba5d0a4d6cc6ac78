//! Every write is an optimistic transaction.
//!
//! The user's code runs with no lock held, and what it reads and writes goes into a [`log`]. The [`commit`]
//! then locks the roots, checks that none has changed, and stores the writes. If one has, the code runs again.

mod commit;
mod contention;
mod log;
mod merge;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use self::contention::Contention;
use self::log::Open;
pub(crate) use self::log::{Savepoint, is_open, read, suspended};
use crate::inbox::Outbox;
use crate::root::{Root, Shared, Values};
use crate::subscriber::Notify;

/// Runs `work` so that all its writes, to any states and lists, take effect at one instant or not at all.
///
/// `work` sees its own writes, and nobody else does until it returns. Each subscriber then hears one change,
/// and a [`History`](crate::History) records one step. If `work` panics, nothing is written. The closure of
/// every `update` is a transaction too, and one inside another is part of it.
///
/// If another thread writes something that `work` used, the run is discarded and `work` runs again. A run that
/// is discarded may have seen values from before and after that write, so keep other effects out of `work`.
///
/// ```
/// # use egui_reticle_reactive::{List, State, transaction};
/// let (gold, bag) = (State::new(30), List::new());
/// let buy = |item, price| {
///     transaction(|| {
///         let can_pay = gold.get() >= price;
///         if can_pay {
///             gold.update(|gold| *gold -= price);
///             bag.push(item);
///         }
///         can_pay
///     })
/// };
///
/// assert!(buy("sword", 20) && !buy("shield", 20));
/// assert_eq!((gold.get(), bag.len()), (10, 1));
/// ```
pub fn transaction<R>(mut work: impl FnMut() -> R) -> R {
    if is_open() {
        let savepoint = Savepoint::new();
        let result = work();
        savepoint.keep_writes();
        return result;
    }
    let mut contention = Contention::default();
    loop {
        let open = Open::new();
        let outcome = match catch_unwind(AssertUnwindSafe(&mut work)) {
            Ok(result) => commit::logged(open).map(|()| result),
            Err(panic) => match open.close() {
                log if log.is_current() => resume_unwind(panic),
                // It may have tripped over values that never held together.
                log => Err(log),
            },
        };
        match outcome {
            Ok(result) => return result,
            Err(log) => contention.before_retry(&log),
        }
    }
}

/// A state, a lens or a list, as something that writes a root.
pub(crate) trait Writer: Send + Sync + 'static {
    fn root(&self) -> &Arc<Root>;

    /// Repeats on `onto` a write of its own that led from `before` to `after`. `None` if its part of `onto` is
    /// not as it was in `before`.
    fn repeat(&self, before: &Shared, after: &Shared, onto: &Shared) -> Option<Shared>;
}

/// A root's next value. For a list, it comes with the edits that lead to it.
pub(crate) struct Version {
    pub value: Shared,
    pub edits: Values,
}

impl From<Shared> for Version {
    #[inline]
    fn from(value: Shared) -> Self {
        Self { value, edits: Values::new() }
    }
}

/// Stores the version that `make` makes of the current one, if it makes any. `make` may use any state.
#[inline]
pub(crate) fn write<W: Writer>(
    writer: &Arc<W>,
    notify: Notify,
    mut make: impl FnMut(&Shared) -> Option<Version>,
) {
    if is_open() || !try_write(writer, notify, &mut make) {
        write_in_log(writer.clone(), notify, &mut make);
    }
}

fn write_in_log(writer: Arc<dyn Writer>, notify: Notify, make: &mut dyn FnMut(&Shared) -> Option<Version>) {
    transaction(|| {
        let (base, start) = (read(std::slice::from_ref(writer.root())), Savepoint::new());
        if let Some(version) = make(&base[0]) {
            merge::record(writer.clone(), notify, &base[0], &start, version, make);
        }
        start.keep_writes();
    });
}

/// The first attempt at a write outside any transaction. Most involve one root, and never need the log.
#[inline(always)]
fn try_write<W: Writer>(
    writer: &Arc<W>,
    notify: Notify,
    make: &mut impl FnMut(&Shared) -> Option<Version>,
) -> bool {
    let root = writer.root();
    root.refresh();
    let (base, subscribers) = root.value_and_subscribers();
    let mut open = Open::new();
    let mut version = make(&base);
    if log::is_empty() {
        let Some(version) = &mut version else { return true };
        let mut outbox = Outbox::new();
        if commit::prepare_alone(root, &subscribers, &base, version, notify, &mut outbox) {
            drop(open);
            if commit::alone(root, &subscribers, &base, &mut version.value, &mut outbox) {
                return true;
            }
            // If only the subscribers have changed, the version is still good.
            open = Open::new();
        }
    }
    finish_in_log(open, writer.clone(), notify, &base, version, make)
}

/// Logs a write that was begun outside the log, and commits it. Returns `false` if it must run again.
#[inline(never)]
fn finish_in_log(
    open: Open,
    writer: Arc<dyn Writer>,
    notify: Notify,
    base: &Shared,
    version: Option<Version>,
    make: &mut dyn FnMut(&Shared) -> Option<Version>,
) -> bool {
    let has_same_base = log::with(|log| {
        let read = log.include(writer.root(), base);
        Arc::ptr_eq(&log.reads[read].base, base)
    });
    if let Some(version) = version.filter(|_| has_same_base) {
        let start = Savepoint::at(0);
        merge::record(writer, notify, base, &start, version, make);
        start.keep_writes();
    }
    has_same_base && commit::logged(open).is_ok()
}

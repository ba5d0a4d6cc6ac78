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
use self::log::{Log, Open};
pub(crate) use self::log::{Savepoint, is_open, read, read_one, suspended};
use crate::root::{Root, Shared};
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
        match conclude(open, catch_unwind(AssertUnwindSafe(&mut work))) {
            Ok(result) => return result,
            Err(log) => contention.before_retry(&log),
        }
    }
}

/// Commits a run, or passes its panic on. If it must run again, the error is its log.
fn conclude<R>(open: Open, outcome: std::thread::Result<R>) -> Result<R, Log> {
    match outcome {
        Ok(result) => commit::logged(open).map(|()| result),
        Err(panic) => match open.close() {
            log if log.reads.iter().all(log::Read::is_current) => resume_unwind(panic),
            // It may have tripped over values that never held together.
            log => Err(log),
        },
    }
}

/// A state, a lens or a list, as something that writes a root.
pub(crate) trait Writer: Send + Sync + 'static {
    fn root(&self) -> &Arc<Root>;

    /// Repeats on `onto` a write of its own that led from `before` to `after`. `None` if its part of `onto` is
    /// not as it was in `before`.
    fn repeat(&self, before: &Shared, after: &Shared, onto: &Shared) -> Option<Shared>;
}

/// What goes with the making of a root's next version.
#[derive(Default)]
pub(crate) struct Draft {
    /// An earlier version, whose room may be used if nobody reads it any more.
    pub spare: Option<Shared>,
    /// For a list, the edits that lead to the next version.
    pub edits: Option<Shared>,
}

/// Makes a root's next version, if there is to be one, from the current one. It may use any state.
type Make<'a> = dyn FnMut(&Shared, &mut Draft) -> Option<Shared> + 'a;

/// Stores the version that `make` makes.
#[inline]
pub(crate) fn write<W: Writer>(
    writer: &Arc<W>,
    notify: Notify,
    mut make: impl FnMut(&Shared, &mut Draft) -> Option<Shared>,
) {
    // Only the log needs a handle of its own.
    let owned = || writer.clone() as Arc<dyn Writer>;
    if !try_write(writer.root(), &owned, notify, &mut make) {
        write_in_log(writer.root(), &owned, notify, &mut make);
    }
}

fn write_in_log(root: &Arc<Root>, writer: &dyn Fn() -> Arc<dyn Writer>, notify: Notify, make: &mut Make<'_>) {
    transaction(|| {
        let (base, start, mut draft) = (read_one(root), Savepoint::new(), Draft::default());
        if let Some(version) = make(&base, &mut draft) {
            merge::record(writer(), notify, &base, &start, version, draft, make);
        }
        start.keep_writes();
    });
}

/// The first run of a write outside any transaction. Most involve one root, and never need the log. Returns
/// `false` if a transaction is open, or the write must run again.
fn try_write(
    root: &Arc<Root>,
    writer: &dyn Fn() -> Arc<dyn Writer>,
    notify: Notify,
    make: &mut Make<'_>,
) -> bool {
    if is_open() {
        return false;
    }
    root.refresh();
    let mut inner = root.lock();
    let (base, subscribers) = (inner.value.clone(), inner.subscribers.clone());
    let mut draft = Draft { spare: inner.spare.take(), edits: None };
    drop(inner);

    let (open, mut version) = (Open::new(), None);
    let outcome = catch_unwind(AssertUnwindSafe(|| version = make(&base, &mut draft)));
    if outcome.is_ok() && log::is_empty() {
        let Some(new) = version else { return true };
        match commit::alone(root, &subscribers, &base, new, draft.edits.as_slice(), notify) {
            Ok(afterwards) => {
                drop(open);
                afterwards.run();
                return true;
            }
            Err(new) => version = Some(new),
        }
    }
    let record = |()| {
        let start = Savepoint::at(0);
        if let Some(version) = version {
            merge::record(writer(), notify, &base, &start, version, draft, make);
        }
        start.keep_writes();
    };
    log::with(|log| log.begins_at(root, &base)) && conclude(open, outcome.map(record)).is_ok()
}

//! Combines an update with the writes that its own closure made to the same root.

use std::sync::Arc;

use super::log::{self, Savepoint};
use super::{Draft, Make, Writer};
use crate::root::Shared;
use crate::subscriber::Notify;

/// Logs `version`, which `make` made of `base`. The writes since `start` are those that `make` made meanwhile.
pub(super) fn record(
    writer: Arc<dyn Writer>,
    notify: Notify,
    base: &Shared,
    start: &Savepoint,
    version: Shared,
    mut draft: Draft,
    make: &mut Make<'_>,
) {
    let (read, current) = log::with(|log| {
        let read = log.include(writer.root(), base);
        (read, log.latest(read).clone())
    });
    let version = if Arc::ptr_eq(&current, base) {
        Some(version)
    } else {
        // This runs the user's closures again, and their writes are in the log already.
        let _discard_writes = Savepoint::new();
        writer
            .repeat(base, &version, &current)
            .or_else(|| repeat_inner_writes(read, start, version))
            // Both changed the same part, so the update goes on top of the inner writes.
            .or_else(|| make(&current, &mut draft))
    };
    if let Some(version) = version {
        log::with(|log| log.push(read, writer, version, draft.edits, notify));
    }
}

/// Repeats the root's writes since `start` on `onto`, unless one of them touches a part that differs there.
fn repeat_inner_writes(read: usize, start: &Savepoint, onto: Shared) -> Option<Shared> {
    let (mut before, writes) = log::with(|log| {
        let writes = log.writes_to(read).take_while(|(index, _)| *index >= start.position());
        let writes = Vec::from_iter(writes.map(|(_, write)| (write.writer.clone(), write.version.clone())));
        (log.value_at(read, start.position()).clone(), writes)
    });
    writes.into_iter().rev().try_fold(onto, |onto, (writer, after)| {
        let repeated = writer.repeat(&before, &after, &onto);
        before = after;
        repeated
    })
}

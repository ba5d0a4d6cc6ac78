//! Has the subscribers prepare what they will hear, then stores a transaction's writes.

use std::collections::BTreeSet;
use std::ops::Range;
use std::slice::from_ref;
use std::sync::Arc;

use super::Version;
use super::log::{self, Log, Open, Savepoint};
use crate::inbox::{Inbox, Outbox};
use crate::mirror;
use crate::root::{Afterwards, Part, Root, Shared, Values};
use crate::subscriber::{Notify, Step, Subscribers};
use crate::{FEEDBACK_LIMIT, Source};

/// Fills the outbox for a write to one root. Returns `false` if that turns out to need the log.
#[inline(always)]
pub(super) fn prepare_alone<'a>(
    root: &Root,
    subscribers: &'a Subscribers,
    base: &Shared,
    version: &Version,
    notify: Notify,
    outbox: &mut Outbox<&'a Arc<Inbox>>,
) -> bool {
    let step =
        Step { before: from_ref(base), after: from_ref(&version.value), notify, edits: &version.edits };
    if root.mirror.is_some() || subscribers.use_other_roots() {
        return false;
    }
    for (_, member) in subscribers.iter() {
        if let Some((inbox, entry)) = member.prepare(&step) {
            outbox.push(inbox, entry);
        }
    }
    if !log::is_empty() {
        drop(Savepoint::at(0));
        return false;
    }
    outbox.end_step();
    true
}

/// Commits a write to one root, unless another thread got in first.
#[inline(always)]
pub(super) fn alone(
    root: &Root,
    told: &Subscribers,
    base: &Shared,
    new: &mut Shared,
    outbox: &mut Outbox<&Arc<Inbox>>,
) -> bool {
    let mut afterwards = Afterwards::default();
    let is_stored =
        Root::commit(&mut [Part { root, base, write: Some((new, told)) }], outbox, &mut afterwards);
    afterwards.wake();
    is_stored
}

/// Commits what the log holds. If another thread got in first, the error is the log.
pub(super) fn logged(open: Open) -> Result<(), Log> {
    let mut outbox = Outbox::new();
    let is_prepared = prepare(&mut outbox);
    let log = open.close();
    if is_prepared && store(&log, &mut outbox) { Ok(()) } else { Err(log) }
}

/// Fills the outbox for all logged writes. Returns `false` if it finds that the commit would fail.
///
/// Subscribers may write too, as a history does. Those writes are further steps of the same transaction.
fn prepare(outbox: &mut Outbox<Arc<Inbox>>) -> bool {
    let (mut first, mut answers) = (0, 0);
    let given = log::with(|log| log.writes.len());
    while let Some(step) = log::with(|log| next_step(log, first)) {
        answers += u32::from(first >= given);
        if answers > FEEDBACK_LIMIT {
            ::log::error!("a derived value keeps writing its own sources; stopped the feedback loop");
            drop(Savepoint::at(first));
            break;
        }
        first = step.end;
        if !prepare_step(step, outbox) {
            return false;
        }
    }
    true
}

/// The writes from `first` on that are heard as one change. Silent writes are steps of their own.
fn next_step(log: &Log, first: usize) -> Option<Range<usize>> {
    let mut steps = log.writes[first..].chunk_by(|a, b| a.notify.is_some() == b.notify.is_some());
    steps.next().map(|writes| first..first + writes.len())
}

/// What to announce for several writes, given from the last to the first: the player outranks code.
fn notify_of(writes: impl Iterator<Item = Notify>) -> Notify {
    writes.reduce(|later, earlier| if later == Some(Source::Code) { earlier } else { later })?
}

fn prepare_step(writes: Range<usize>, outbox: &mut Outbox<Arc<Inbox>>) -> bool {
    let mut prepared = BTreeSet::new();
    let overall =
        log::with(|log| notify_of(log.writes[writes.clone()].iter().rev().map(|write| write.notify)));
    for index in writes.clone() {
        let Some(written) = log::with(|log| Written::first_at(log, index, &writes)) else { continue };
        let Written { subscribers, before, after, notify, edits } = &written;
        for (id, member) in subscribers.iter() {
            let roots = member.subscriber.roots();
            let heard = if roots.len() == 1 {
                member.prepare(&Step {
                    before: from_ref(before),
                    after: from_ref(after),
                    notify: *notify,
                    edits,
                })
            } else if prepared.insert(id) {
                let Some([before, after]) = around(roots, &writes) else { return false };
                member.prepare(&Step { before: &before, after: &after, notify: overall, edits: &[] })
            } else {
                None
            };
            if let Some((inbox, entry)) = heard {
                outbox.push(inbox.clone(), entry);
            }
        }
    }
    outbox.end_step();
    true
}

/// What one step did to one root.
struct Written {
    subscribers: Subscribers,
    before: Shared,
    after: Shared,
    notify: Notify,
    edits: Values,
}

impl Written {
    /// `None` unless the write at `index` is the step's first to its root.
    fn first_at(log: &mut Log, index: usize, step: &Range<usize>) -> Option<Self> {
        let (read, previous) = (log.writes[index].read, log.writes[index].previous);
        if previous.is_some_and(|previous| step.contains(&previous)) {
            return None;
        }
        let log::Read { root, told, .. } = &mut log.reads[read];
        let subscribers = told.get_or_insert_with(|| root.subscribers()).clone();
        let own_writes = log.writes_to(read).filter(|(index, _)| step.contains(index));
        Some(Self {
            subscribers,
            before: log.value_at(read, step.start).clone(),
            after: log.value_at(read, step.end).clone(),
            notify: notify_of(own_writes.map(|(_, write)| write.notify)),
            edits: log.edits(read, step.start, step.end),
        })
    }
}

/// The values of `roots` before and after a step, or `None` if they are not all of one instant.
fn around(roots: &[Arc<Root>], step: &Range<usize>) -> Option<[Values; 2]> {
    drop(log::read(roots));
    let committed = Vec::from_iter(roots.iter().map(|root| root.value()));
    log::with(|log| {
        let (mut before, mut after) = (Values::new(), Values::new());
        for (root, committed) in roots.iter().zip(&committed) {
            let read = log.find(root).filter(|read| Arc::ptr_eq(&log.reads[*read].base, committed))?;
            before.push(log.value_at(read, step.start).clone());
            after.push(log.value_at(read, step.end).clone());
        }
        Some([before, after])
    })
}

/// Returns `false` if the transaction must run again.
fn store(log: &Log, outbox: &mut Outbox<Arc<Inbox>>) -> bool {
    let latest = |read: &log::Read| read.latest.map(|index| log.writes[index].version.value.clone());
    let mut new_values = Vec::from_iter(log.reads.iter().map(latest));
    let mut pushes = Vec::new();
    for (index, (read, new)) in log.reads.iter().zip(&new_values).enumerate() {
        if let Some(new) = new.as_ref().filter(|_| mirror::needs_push(&read.root)) {
            let version = Version { value: new.clone(), edits: log.edits(index, 0, usize::MAX) };
            pushes.push(mirror::Push { root: &read.root, base: &read.base, version });
        }
    }
    if let Some(obstacle) = mirror::obstacle(&pushes) {
        ::log::error!("a transaction was discarded, because {obstacle}");
        return true;
    }
    let mut parts = Vec::from_iter(log.reads.iter().zip(&mut new_values).map(|(read, new)| Part {
        root: &read.root,
        base: &read.base,
        write: new.as_mut().zip(read.told.as_ref()),
    }));
    parts.sort_unstable_by_key(|part| part.root.address());
    pushes.sort_unstable_by_key(|push| push.root.address());

    let mut afterwards = Afterwards::default();
    let is_stored = mirror::push_all(&pushes, &mut || Root::commit(&mut parts, outbox, &mut afterwards));
    afterwards.wake();
    is_stored
}

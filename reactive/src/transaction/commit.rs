//! Has the subscribers prepare what they will hear, then stores a transaction's writes.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};
use std::slice::from_ref;
use std::sync::Arc;

use smallvec::SmallVec;

use super::log::{self, Log, Open, Savepoint};
use crate::mirror;
use crate::root::{Afterwards, Root, Shared, Values};
use crate::subscriber::{Letter, Notify, Step, Subscriber, Subscribers};
use crate::{FEEDBACK_LIMIT, Source};

type Outbox = Vec<(Arc<Subscriber>, Letter)>;

/// Commits a write to one root, made while the log stayed empty. The version comes back if the write needs the log
/// after all, or another thread got in first.
#[inline(always)]
pub(super) fn alone(
    root: &Root,
    subscribers: &Subscribers,
    base: &Shared,
    version: Shared,
    edits: &[Shared],
    notify: Notify,
) -> Result<Afterwards, Shared> {
    if root.mirror.is_some() || subscribers.use_other_roots() {
        return Err(version);
    }
    let step = Step { before: from_ref(base), after: from_ref(&version), notify, edits };
    // Most writes make one letter, which then needs no list.
    let (mut first, mut several) = (None, None);
    for (_, subscriber) in subscribers.iter() {
        match (subscriber.prepare)(&step) {
            None => {}
            Some(letter) if first.is_none() => first = Some((&**subscriber, letter)),
            Some(letter) => several.get_or_insert_with(Vec::new).push((&**subscriber, letter)),
        }
    }
    if !log::is_empty() {
        drop(Savepoint::at(0));
        return Err(version);
    }
    if let Some(letters) = &mut several {
        letters.splice(..0, first.take());
        letters.sort_by_key(|(_, letter)| letter.comes_last());
    }

    let (mut afterwards, mut inner) = (Afterwards::default(), root.lock());
    if !Arc::ptr_eq(base, &inner.value) || !inner.admits(subscribers) {
        return Err(version);
    }
    root.store(&mut inner, version, &mut afterwards);
    if let Some((subscriber, letter)) = first {
        subscriber.send(letter, &mut afterwards);
    }
    if let Some(letters) = several {
        send_all(letters, &mut afterwards);
    }
    Ok(afterwards)
}

#[inline(never)]
fn send_all(letters: Vec<(impl Deref<Target = Subscriber>, Letter)>, afterwards: &mut Afterwards) {
    letters.into_iter().for_each(|(subscriber, letter)| subscriber.send(letter, afterwards));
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
fn prepare(outbox: &mut Outbox) -> bool {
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

fn prepare_step(writes: Range<usize>, outbox: &mut Outbox) -> bool {
    let (mut prepared, earlier_letters) = (BTreeSet::new(), outbox.len());
    let overall =
        log::with(|log| notify_of(log.writes[writes.clone()].iter().rev().map(|write| write.notify)));
    for index in writes.clone() {
        let Some(written) = log::with(|log| Written::first_at(log, index, &writes)) else { continue };
        let Written { subscribers, before, after, notify, edits } = &written;
        let step = Step { before: from_ref(before), after: from_ref(after), notify: *notify, edits };
        for (id, subscriber) in subscribers.iter() {
            let letter = if subscriber.roots.len() == 1 {
                (subscriber.prepare)(&step)
            } else if prepared.insert(id) {
                let Some([before, after]) = around(&subscriber.roots, &writes) else { return false };
                (subscriber.prepare)(&Step { before: &before, after: &after, notify: overall, edits: &[] })
            } else {
                None
            };
            outbox.extend(letter.map(|letter| (subscriber.clone(), letter)));
        }
    }
    outbox[earlier_letters..].sort_by_key(|(_, letter)| letter.comes_last());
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
    /// `None` unless the write at `index` is the step's first to a root that has subscribers.
    fn first_at(log: &mut Log, index: usize, step: &Range<usize>) -> Option<Self> {
        let (read, previous) = (log.writes[index].read, log.writes[index].previous);
        if previous.is_some_and(|previous| step.contains(&previous)) {
            return None;
        }
        let log::Read { root, told, .. } = &mut log.reads[read];
        let subscribers = told.get_or_insert_with(|| root.lock().subscribers.clone());
        let subscribers = (!subscribers.is_empty()).then(|| subscribers.clone())?;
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
    log::with(|log| {
        let (mut before, mut after) = (Values::new(), Values::new());
        for root in roots {
            let read = log.find(root).filter(|read| log.reads[*read].is_current())?;
            before.push(log.value_at(read, step.start).clone());
            after.push(log.value_at(read, step.end).clone());
        }
        Some([before, after])
    })
}

/// Returns `false` if the transaction must run again.
fn store(log: &Log, outbox: &mut Outbox) -> bool {
    let mut reads = SmallVec::<[_; 4]>::from_iter(log.reads.iter().enumerate());
    reads.sort_unstable_by_key(|(_, read)| read.root.address());
    let new_value = |read: &log::Read| read.latest.map(|index| &log.writes[index].version);

    let mut pushes = Vec::new();
    for &(index, read @ log::Read { root, base, .. }) in &reads {
        if let Some(value) = new_value(read).filter(|_| mirror::needs_push(root)) {
            pushes.push(mirror::Push { root, base, value, edits: log.edits(index, 0, usize::MAX) });
        }
    }
    if let Some(obstacle) = mirror::obstacle(&pushes) {
        ::log::error!("a transaction was discarded, because {obstacle}");
        return true;
    }

    let mut afterwards = Afterwards::default();
    let is_stored = mirror::push_all(&pushes, &mut || {
        let mut locked = SmallVec::<[_; 4]>::new();
        for &(_, read) in &reads {
            let inner = read.root.lock();
            if !Arc::ptr_eq(&read.base, &inner.value) || read.told.iter().any(|told| !inner.admits(told)) {
                return false;
            }
            locked.push((read, inner));
        }
        for (read, inner) in &mut locked {
            if let Some(value) = new_value(read) {
                read.root.store(inner, value.clone(), &mut afterwards);
            }
        }
        send_all(std::mem::take(outbox), &mut afterwards);
        true
    });
    afterwards.run();
    is_stored
}

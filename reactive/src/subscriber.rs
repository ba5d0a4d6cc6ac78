//! Works out what a subscriber will hear of a write, on the writer's thread and before the commit.
//!
//! A write that leaves a subscriber's value as it was therefore queues nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::error::panic_message;
use crate::inbox::{Address, Entry, Inbox, Panic};
use crate::root::{Root, Shared, typed};
use crate::value::is_cheap_to_copy;
use crate::{Change, Derived, Source, Value, same};

/// How a write is announced. `None` updates signals but sends no change.
pub(crate) type Notify = Option<Source>;

/// A write, or the writes of a transaction, as one subscriber sees it.
pub(crate) struct Step<'a> {
    /// The values of the subscriber's roots.
    pub before: &'a [Shared],
    pub after: &'a [Shared],
    pub notify: Notify,
    /// For a list, the edits that lead from one to the other.
    pub edits: &'a [Shared],
}

pub(crate) trait Subscriber: Send + Sync + 'static {
    fn roots(&self) -> &[Arc<Root>];

    /// Whether it reads or writes a root other than the one that was written.
    fn uses_other_roots(&self) -> bool {
        self.roots().len() > 1
    }

    /// Where its entries go, if it makes any.
    fn inbox(&self) -> Option<&Arc<Inbox>>;

    fn prepare(&self, step: &Step<'_>) -> Option<Box<Entry>>;
}

/// A root's subscribers, in the order they came. A clone is a snapshot, which a write works on.
#[derive(Clone, Default)]
pub(crate) struct Subscribers(Option<Arc<Members>>);

#[derive(Clone, Default)]
struct Members {
    /// Each with the instant at which it came. One that goes leaves a gap, except at the end, so that going
    /// takes no time.
    slots: Vec<(u64, Option<Member>)>,
    len: usize,
    using_other_roots: usize,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub subscriber: Arc<dyn Subscriber>,
    inbox: Option<Arc<Inbox>>,
}

impl Member {
    /// What the subscriber will hear of a step, and where that goes.
    #[inline(always)]
    pub fn prepare(&self, step: &Step<'_>) -> Option<(&Arc<Inbox>, Box<Entry>)> {
        let entry = self.subscriber.prepare(step)?;
        Some((self.inbox.as_ref()?, entry))
    }
}

impl Subscribers {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (u64, &Member)> {
        let slots = self.0.as_ref().map_or(&[][..], |members| &members.slots);
        slots.iter().filter_map(|(since, member)| Some((*since, member.as_ref()?)))
    }

    #[inline]
    pub fn use_other_roots(&self) -> bool {
        self.0.as_ref().is_some_and(|members| members.using_other_roots > 0)
    }

    /// Whether one of these came after `snapshot` was taken.
    #[inline]
    pub fn has_grown_since(&self, snapshot: &Self) -> bool {
        let newest = |of: &Self| of.0.as_ref()?.slots.last().map(|(since, _)| *since);
        self.0.as_ref().map(Arc::as_ptr) != snapshot.0.as_ref().map(Arc::as_ptr)
            && newest(self) > newest(snapshot)
    }

    pub fn add(&mut self, since: u64, subscriber: Arc<dyn Subscriber>) {
        let members = Arc::make_mut(self.0.get_or_insert_default());
        members.using_other_roots += usize::from(subscriber.uses_other_roots());
        members.slots.push((since, Some(Member { inbox: subscriber.inbox().cloned(), subscriber })));
        members.len += 1;
    }

    pub fn remove(&mut self, since: u64) -> Option<Member> {
        let members = Arc::make_mut(self.0.as_mut()?);
        let slot = members.slots.binary_search_by_key(&since, |(since, _)| *since).ok()?;
        let removed = members.slots[slot].1.take()?;
        members.using_other_roots -= usize::from(removed.subscriber.uses_other_roots());
        members.len -= 1;
        if members.len <= members.slots.len() / 2 {
            members.slots.retain(|(_, member)| member.is_some());
        }
        while members.slots.pop_if(|(_, member)| member.is_none()).is_some() {}
        Some(removed)
    }
}

/// Queues each change of a state or a derived value.
pub(crate) struct ValueSubscriber<T> {
    pub value: Derived<T>,
    pub address: Address,
}

impl<T: Value> Subscriber for ValueSubscriber<T> {
    fn roots(&self) -> &[Arc<Root>] {
        self.value.roots()
    }

    fn inbox(&self) -> Option<&Arc<Inbox>> {
        Some(&self.address.inbox)
    }

    fn prepare(&self, step: &Step<'_>) -> Option<Box<Entry>> {
        let source = step.notify?;
        let prepare = || {
            let (old, new) = (self.value.read_from(step.before), self.value.read_from(step.after));
            if same(&*old, &new) {
                return None;
            }
            // A whole value that is large or owns memory is not copied for each subscriber.
            if !is_cheap_to_copy::<T>() && self.value.is_root() {
                let (old, new) = (step.before[0].clone(), step.after[0].clone());
                return Some(self.address.entry(Change { old, new, source }));
            }
            let comes_last = self.value.comes_last(&new);
            let mut entry =
                self.address.entry(Change { old: old.into_owned(), new: new.into_owned(), source });
            entry.comes_last = comes_last;
            Some(entry)
        };
        // The fault is the subscriber's, so the writer must not suffer it.
        catch_unwind(AssertUnwindSafe(prepare))
            .unwrap_or_else(|panic| Some(self.address.entry(Panic(panic_message(&*panic)))))
    }
}

/// The change that a [`ValueSubscriber`] queued. Folded changes that end where they began are none.
#[inline(always)]
pub(crate) fn change_in<'a, T: Value>(
    entry: &'a Entry,
    copy: &'a mut Option<Change<T>>,
) -> Option<&'a Change<T>> {
    let change = match entry.get::<Change<T>>() {
        Some(change) => change,
        None => {
            let Change { old, new, source } = entry.get::<Change<Shared>>()?;
            copy.insert(Change {
                old: typed::<T>(old).clone(),
                new: typed::<T>(new).clone(),
                source: *source,
            })
        }
    };
    (change.source != Source::Overflow || !same(&change.old, &change.new)).then_some(change)
}

/// Like [`change_in`], for a reader that keeps the change.
pub(crate) fn owned_change_in<T: Value>(entry: &Entry) -> Option<Change<T>> {
    let mut copy = None;
    change_in(entry, &mut copy)?;
    copy.or_else(|| entry.get().cloned())
}

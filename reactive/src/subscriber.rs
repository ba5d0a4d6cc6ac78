//! Works out what a subscriber will hear of a write, on the writer's thread and before the commit.
//!
//! A write that leaves a subscriber's value as it was therefore queues nothing.

use std::sync::Arc;

use crate::Source;
use crate::inbox::{Address, Payload};
use crate::root::{Afterwards, Root, Roots, Shared, Values, now, stamp};
use crate::roster::Roster;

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

/// What is queued for a subscriber if the write commits.
pub(crate) type Letter = Box<dyn Payload>;

type Prepare = Box<dyn Fn(&Step<'_>) -> Option<Letter> + Send + Sync>;

pub(crate) struct Subscriber {
    pub roots: Roots,
    /// `None` for one that answers a write with writes of its own, and not with a letter.
    address: Option<Address>,
    pub prepare: Prepare,
}

impl Subscriber {
    fn uses_other_roots(&self) -> bool {
        self.roots.len() > 1 || self.address.is_none()
    }

    /// The roots of the write must be locked.
    #[inline(never)]
    pub fn send(&self, letter: Letter, afterwards: &mut Afterwards) {
        let address = self.address.as_ref().expect("a subscriber that makes letters has an address");
        address.post(letter, stamp(), afterwards);
    }
}

/// A root's subscribers. A clone is a snapshot, which a write works on.
#[derive(Clone, Default)]
pub(crate) struct Subscribers(Option<Arc<Members>>);

#[derive(Clone, Default)]
struct Members {
    roster: Roster<Arc<Subscriber>>,
    using_other_roots: usize,
}

impl Subscribers {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (u64, &Arc<Subscriber>)> {
        static NOBODY: Roster<Arc<Subscriber>> = Roster::new();
        self.0.as_ref().map_or(&NOBODY, |members| &members.roster).iter()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().is_none_or(|members| members.roster.is_empty())
    }

    /// Whether one of these came after `snapshot` was taken.
    #[inline(always)]
    pub fn has_grown_since(&self, snapshot: &Self) -> bool {
        let newest = |of: &Self| of.0.as_ref()?.roster.newest();
        self.0.as_ref().map(Arc::as_ptr) != snapshot.0.as_ref().map(Arc::as_ptr)
            && newest(self) > newest(snapshot)
    }

    /// Whether one of them reads or writes a root other than this.
    #[inline]
    pub fn use_other_roots(&self) -> bool {
        self.0.as_ref().is_some_and(|members| members.using_other_roots > 0)
    }

    fn edit(&mut self) -> &mut Members {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

/// Keeps a subscriber on its roots.
pub(crate) struct Attachment {
    /// Held here too, so that it is not dropped under a root's lock.
    subscriber: Arc<Subscriber>,
    since: u64,
}

impl Attachment {
    /// Also returns the values that the subscriber's first change starts from.
    pub fn new(
        roots: &[Arc<Root>],
        address: Option<Address>,
        prepare: impl Fn(&Step<'_>) -> Option<Letter> + Send + Sync + 'static,
    ) -> (Self, Values) {
        let subscriber = Arc::new(Subscriber { roots: roots.into(), address, prepare: Box::new(prepare) });
        let (values, since) = Root::snapshot(roots, |locked| {
            let since = now();
            for members in locked.iter_mut().map(|inner| inner.subscribers.edit()) {
                members.roster.add(since, subscriber.clone());
                members.using_other_roots += usize::from(subscriber.uses_other_roots());
            }
            since
        });
        (Self { subscriber, since }, values)
    }

    pub fn roots(&self) -> &[Arc<Root>] {
        &self.subscriber.roots
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        for root in self.roots() {
            let mut inner = root.lock();
            let members = inner.subscribers.edit();
            members.roster.remove(self.since);
            members.using_other_roots -= usize::from(self.subscriber.uses_other_roots());
        }
    }
}

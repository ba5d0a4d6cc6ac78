//! Read-only values: pure functions of one instant of their roots, so never half-updated.

use std::borrow::Cow;
use std::panic::Location;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use crate::root::{Payload, Root, Values, Write};
use crate::shared::Shared;
use crate::{Change, Changes, QUEUE_LIMIT, StateSignal, Value, same};

pub(crate) type Roots = SmallVec<[Arc<Root>; 1]>;

/// The values of some roots at one instant.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(crate) roots: &'a [Arc<Root>],
    pub(crate) values: &'a [Shared],
}

impl<'a> Moment<'a> {
    #[inline]
    pub(crate) fn value_of(self, root: &Arc<Root>) -> &'a Shared {
        match self.values {
            [only] => only,
            values => &values[self.roots.partition_point(|other| Arc::as_ptr(other) < Arc::as_ptr(root))],
        }
    }
}

type Compute<T> = Box<dyn Fn(Moment<'_>) -> T + Send + Sync>;

struct Inner<T> {
    /// In address order, without repeats.
    roots: Roots,
    /// `None` when this is the root's own value.
    compute: Option<Compute<T>>,
    /// Changes for which this holds are delivered after the others of the same write.
    comes_last: Option<fn(&T) -> bool>,
    name: OnceLock<String>,
    created: &'static Location<'static>,
}

/// A value that can be read and listened to, but not set.
///
/// [`map`](Self::map) and [`combine`](crate::combine) make one, and every [`State`](crate::State)
/// dereferences to one. It is computed when read, from one instant of all its sources.
pub struct Derived<T>(Arc<Inner<T>>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Value> Derived<T> {
    /// A copy of the current value.
    pub fn get(&self) -> T {
        self.read(self.at(&self.values())).into_owned()
    }

    /// Looks at the current value without copying it. `look` may read and write any state.
    pub fn with<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.read(self.at(&self.values())))
    }

    /// A value that follows this one through `f`, which should depend on its argument alone.
    /// Use [`combine`](crate::combine) to depend on more.
    #[track_caller]
    pub fn map<U: Value>(&self, f: impl Fn(&T) -> U + Send + Sync + 'static) -> Derived<U> {
        self.project(f, None)
    }

    /// The current value, then the latest one after each change. Bursts are merged: for every change,
    /// use [`changes`](Self::changes). It ends when nothing can write the state any more.
    pub fn signal(&self) -> StateSignal<T> {
        StateSignal::new(self.clone())
    }

    /// Every change from now on, in order, up to [`QUEUE_LIMIT`] unread ones.
    pub fn changes(&self) -> Changes<T> {
        self.changes_bounded(QUEUE_LIMIT)
    }

    /// Like [`changes`](Self::changes), holding `limit` unread changes.
    pub fn changes_bounded(&self, limit: usize) -> Changes<T> {
        Changes::new(self, limit)
    }

    /// Whether the states that it reads were all made after `epoch`.
    #[doc(hidden)]
    pub fn was_made_after(&self, epoch: crate::Epoch) -> bool {
        self.0.roots.iter().all(|root| root.1 > epoch)
    }

    /// What errors call this value: the name it was given, or where it was created.
    pub fn name(&self) -> String {
        match self.0.name.get() {
            Some(name) => format!("`{name}`"),
            None => format!("the `{}` created at {}", std::any::type_name::<T>(), self.0.created),
        }
    }

    #[track_caller]
    pub(crate) fn new(roots: Roots, compute: Option<Compute<T>>, comes_last: Option<fn(&T) -> bool>) -> Self {
        Self(Arc::new(Inner {
            roots,
            compute,
            comes_last,
            name: OnceLock::new(),
            created: Location::caller(),
        }))
    }

    #[track_caller]
    pub(crate) fn project<U: Value>(
        &self,
        f: impl Fn(&T) -> U + Send + Sync + 'static,
        comes_last: Option<fn(&U) -> bool>,
    ) -> Derived<U> {
        let source = self.clone();
        Derived::new(self.0.roots.clone(), Some(Box::new(move |moment| f(&source.read(moment)))), comes_last)
    }

    pub(crate) fn set_name(&self, name: String) {
        self.0.name.get_or_init(|| name);
    }

    pub(crate) fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub(crate) fn roots(&self) -> &[Arc<Root>] {
        &self.0.roots
    }

    pub(crate) fn comes_last(&self, new: &T) -> bool {
        self.0.comes_last.is_some_and(|test| test(new))
    }

    pub(crate) fn values(&self) -> Values {
        match self.roots() {
            [only] => Values::from_buf([only.value()]),
            roots => Root::snapshot(roots).0,
        }
    }

    pub(crate) fn at<'a>(&'a self, values: &'a [Shared]) -> Moment<'a> {
        Moment { roots: self.roots(), values }
    }

    #[inline]
    pub(crate) fn read<'a>(&self, moment: Moment<'a>) -> Cow<'a, T> {
        match &self.0.compute {
            Some(compute) => Cow::Owned(compute(moment)),
            None => moment.value_of(&self.0.roots[0]).get(),
        }
    }
}

impl<T: Value> std::fmt::Debug for Derived<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.with(|value| value.fmt(f))
    }
}

/// Turns the writes of a value's roots into changes of the value.
pub(crate) struct Tracker<T> {
    pub derived: Derived<T>,
    /// With several roots, their values as of the last write seen. A lone root's come with each write.
    values: Values,
    since: u64,
}

impl<T: Value> Tracker<T> {
    /// Call this after attaching to the roots, so that no write falls between the two.
    pub fn new(derived: &Derived<T>) -> Self {
        let (mut values, since) = Root::snapshot(derived.roots());
        if values.len() == 1 {
            values.clear();
        }
        Self { derived: derived.clone(), values, since }
    }

    #[inline(always)]
    pub fn step(&mut self, root: usize, write: &Write) -> Option<Change<T>> {
        let Payload::Values { old, new } = &write.payload else { return None };
        if write.stamp <= self.since {
            return None;
        }
        let (old, new) = match self.derived.0.compute {
            None => (old.get::<T>().into_owned(), new.get::<T>().into_owned()),
            Some(_) => self.computed(root, old, new),
        };
        let source = write.notify?;
        // A folded change is reported even if it ends where it began: the subscriber must hear of the loss.
        (source == crate::Source::Overflow || !same(&old, &new)).then_some(Change { old, new, source })
    }

    fn computed(&mut self, root: usize, old: &Shared, new: &Shared) -> (T, T) {
        let derived = &self.derived;
        let read = |values: &[Shared]| derived.read(derived.at(values)).into_owned();
        if self.values.is_empty() {
            return (read(std::slice::from_ref(old)), read(std::slice::from_ref(new)));
        }
        let before = self.values.clone();
        self.values[root] = new.clone();
        (read(&before), read(&self.values))
    }
}

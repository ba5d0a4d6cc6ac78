//! Read-only values: pure functions of one instant of their roots, so never half-updated.

use std::borrow::Cow;
use std::panic::Location;
use std::sync::{Arc, OnceLock};

use crate::root::{Root, Roots, Shared, Values, typed};
use crate::{Changes, QUEUE_LIMIT, StateSignal, Value, transaction};

/// Takes the values of the roots, in their order.
type Compute<T> = Box<dyn Fn(&[Shared]) -> T + Send + Sync>;

struct Inner<T> {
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
        self.read_from(&self.values()).into_owned()
    }

    /// Looks at the current value without copying it. `look` may read and write any state.
    pub fn with<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.read_from(&self.values()))
    }

    /// A value that follows this one through `f`, which should depend on its argument alone.
    /// Use [`combine`](crate::combine) to depend on more. `f` runs on the thread that reads the value or, while
    /// someone listens to its changes, on the thread that writes its source.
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

    /// Whether the states that it reads were all made after `epoch`. A mirror stands for something older.
    #[doc(hidden)]
    pub fn was_made_after(&self, epoch: crate::Epoch) -> bool {
        self.0.roots.iter().all(|root| root.made > epoch && root.mirror.is_none())
    }

    /// Whether it plainly stands for something else than `other`: another state, or another part of the same one.
    /// Two mirrors may have one original.
    #[doc(hidden)]
    pub fn is_other_than(&self, other: &Self) -> bool {
        let identity =
            |of: &Self| Vec::from_iter(of.0.roots.iter().map(|it| it.mirror.is_none().then(|| it.address())));
        identity(self) != identity(other) || self.name() != other.name()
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
        let compute: Compute<U> = match self.clone() {
            source if source.0.compute.is_some() => Box::new(move |values| f(&source.read_from(values))),
            _ => Box::new(move |values| f(typed(&values[0]))),
        };
        Derived::new(self.0.roots.clone(), Some(compute), comes_last)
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

    #[inline]
    fn values(&self) -> Values {
        if transaction::is_open() { transaction::read(self.roots()) } else { self.committed_values() }
    }

    /// The values of its roots, without the writes of an open transaction.
    #[inline]
    pub(crate) fn committed_values(&self) -> Values {
        match self.roots() {
            [only] => {
                only.refresh();
                Values::from_buf([only.value()])
            }
            roots => Root::snapshot(roots, |_| ()).0,
        }
    }

    /// Its value when its roots have these.
    #[inline]
    pub(crate) fn read_from<'a>(&self, values: &'a [Shared]) -> Cow<'a, T> {
        match &self.0.compute {
            Some(compute) => Cow::Owned(compute(values)),
            None => Cow::Borrowed(typed(&values[0])),
        }
    }
}

impl<T: Value> std::fmt::Debug for Derived<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.with(|value| value.fmt(f))
    }
}

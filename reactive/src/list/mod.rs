//! A reactive list over a persistent vector.

mod change;
mod streams;

use std::ops::RangeInclusive;
use std::sync::Arc;

use im::Vector;

pub use self::change::ListChange;
pub use self::streams::{ListChanges, ListSignal};
use crate::root::{Owner, Root};
use crate::shared::Shared;
use crate::{Derived, Error, QUEUE_LIMIT, Source, Value, same};

/// A list that publishes each edit. Clones share the items, and any thread may edit them.
///
/// A snapshot takes constant time, and an edit of one item logarithmic time.
///
/// ```
/// # use egui_reticle_reactive::{List, ListChange};
/// let saves = List::from_iter(["autosave", "chapter 1"]);
/// let (before, mut changes) = (saves.snapshot(), saves.changes());
///
/// saves.remove(0)?;
///
/// assert_eq!(changes.drain(), [ListChange::Remove { index: 0, old: "autosave" }]);
/// assert_eq!(before.len(), 2);
/// assert!(saves.remove(7).is_err());
/// # Ok::<(), egui_reticle_reactive::Error>(())
/// ```
#[derive(Clone)]
pub struct List<T> {
    owner: Arc<Owner>,
    items: Derived<Vector<T>>,
}

impl<T: Value> List<T> {
    /// An empty list.
    #[track_caller]
    pub fn new() -> Self {
        Vector::new().into()
    }

    /// Names the list in error messages. The first name sticks.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        self.items.set_name(name.into());
        self
    }

    /// The items as they are now. Later edits do not show in it.
    pub fn snapshot(&self) -> Vector<T> {
        self.items.get()
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.items.with(Vector::len)
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A copy of the item at `index`.
    pub fn get(&self, index: usize) -> Option<T> {
        self.items.with(|items| items.get(index).cloned())
    }

    /// The index of the first item for which `matches` holds.
    pub fn position(&self, matches: impl Fn(&T) -> bool) -> Option<usize> {
        self.items.with(|items| items.iter().position(matches))
    }

    /// A value that follows the items, such as their count.
    #[track_caller]
    pub fn map<U: Value>(&self, f: impl Fn(&Vector<T>) -> U + Send + Sync + 'static) -> Derived<U> {
        self.items.map(f)
    }

    /// Adds an item at the end.
    pub fn push(&self, item: T) {
        self.edit_freely(|items| Some(ListChange::Insert { index: items.len(), item: item.clone() }));
    }

    /// Adds items at the end, as one change. This is far quicker than pushing each.
    pub fn extend(&self, items: impl IntoIterator<Item = T>) {
        let items = Vector::from_iter(items);
        self.edit_freely(|old| {
            (!items.is_empty()).then(|| ListChange::Extend { index: old.len(), items: items.clone() })
        });
    }

    /// Replaces all the items, as one change.
    pub fn reset(&self, items: impl IntoIterator<Item = T>) {
        self.replace(Vector::from_iter(items));
    }

    /// Like [`reset`](Self::reset), taking over a vector or an earlier snapshot without copying it.
    pub fn replace(&self, new: Vector<T>) {
        self.edit_freely(|old| {
            let unchanged =
                old.len() == new.len() && (old.ptr_eq(&new) || old.iter().zip(&new).all(|(a, b)| same(a, b)));
            (!unchanged).then(|| ListChange::Reset { old: old.clone(), new: new.clone() })
        });
    }

    /// Removes all the items.
    pub fn clear(&self) {
        self.reset([]);
    }

    /// Inserts an item, which then has this `index`.
    pub fn insert(&self, index: usize, item: T) -> Result<(), Error> {
        self.edit(|items| match index <= items.len() {
            true => Ok(((), Some(ListChange::Insert { index, item: item.clone() }))),
            false => Err(Error::OutOfRange { index, len: items.len() }),
        })
    }

    /// Removes an item and returns it.
    pub fn remove(&self, index: usize) -> Result<T, Error> {
        self.edit(|items| {
            let old = item_at(items, index)?;
            Ok((old.clone(), Some(ListChange::Remove { index, old: old.clone() })))
        })
    }

    /// Replaces an item. Setting an equal one does nothing.
    pub fn set(&self, index: usize, new: T) -> Result<(), Error> {
        self.update(index, |item| item.clone_from(&new))
    }

    /// Edits an item as one atomic step. If another thread edits the list meanwhile, `edit` runs again.
    pub fn update(&self, index: usize, edit: impl Fn(&mut T)) -> Result<(), Error> {
        self.edit(|items| {
            let old = item_at(items, index)?;
            let mut new = old.clone();
            edit(&mut new);
            Ok(((), (!same(old, &new)).then(|| ListChange::Set { index, old: old.clone(), new })))
        })
    }

    /// Keeps only the items for which `keep` holds, as one reset.
    pub fn retain(&self, keep: impl Fn(&T) -> bool) {
        self.edit_freely(|old| {
            let new = Vector::from_iter(old.iter().filter(|item| keep(item)).cloned());
            (new.len() < old.len()).then(|| ListChange::Reset { old: old.clone(), new })
        });
    }

    /// Moves the item at `from`, so that it ends up at `to`.
    pub fn move_item(&self, from: usize, to: usize) -> Result<(), Error> {
        self.edit(|items| {
            item_at(items, from).and(item_at(items, to))?;
            Ok(((), (from != to).then_some(ListChange::Move { from, to })))
        })
    }

    /// Every edit from now on, in order. Past [`QUEUE_LIMIT`] unread edits, the rest arrive as one reset.
    pub fn changes(&self) -> ListChanges<T> {
        self.changes_bounded(QUEUE_LIMIT)
    }

    /// Like [`changes`](Self::changes), holding `limit` unread edits.
    pub fn changes_bounded(&self, limit: usize) -> ListChanges<T> {
        self.subscribe(limit).1
    }

    /// The items, and every edit made after that snapshot, with none missed or repeated between the two.
    pub fn follow(&self) -> (Vector<T>, ListChanges<T>) {
        self.subscribe(QUEUE_LIMIT)
    }

    /// The list as a futures-signals `SignalVec`.
    pub fn signal_vec(&self) -> ListSignal<T> {
        ListSignal::new(self)
    }

    fn subscribe(&self, limit: usize) -> (Vector<T>, ListChanges<T>) {
        ListChanges::new(self.root(), limit)
    }

    pub(crate) fn root(&self) -> &Arc<Root> {
        &self.owner.0
    }

    pub(crate) fn items(&self) -> &Derived<Vector<T>> {
        &self.items
    }

    fn edit_freely(&self, plan: impl Fn(&Vector<T>) -> Option<ListChange<T>>) {
        self.owner.modify(Some(Source::Code), |items| {
            let mut items = items.get::<Vector<T>>().into_owned();
            let change = plan(&items)?;
            change.apply(&mut items);
            Some((Shared::new(items), Some(Shared::new(change))))
        });
    }

    fn edit<R>(
        &self,
        plan: impl Fn(&Vector<T>) -> Result<(R, Option<ListChange<T>>), Error>,
    ) -> Result<R, Error> {
        let outcome = std::cell::Cell::new(None);
        self.edit_freely(|items| {
            let (result, change) =
                plan(items).map_or_else(|error| (Err(error), None), |(value, change)| (Ok(value), change));
            outcome.set(Some(result));
            change
        });
        outcome.into_inner().expect("the plan runs at least once")
    }
}

fn item_at<T: Value>(items: &Vector<T>, index: usize) -> Result<&T, Error> {
    items.get(index).ok_or(Error::OutOfRange { index, len: items.len() })
}

impl<T: Value> From<Vector<T>> for List<T> {
    #[track_caller]
    fn from(items: Vector<T>) -> Self {
        let owner = Owner::new(Shared::new(items));
        Self { items: Derived::new([owner.0.clone()].into(), None, None), owner: Arc::new(owner) }
    }
}

impl<T: Value> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Value, const N: usize> From<[T; N]> for List<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Value> From<RangeInclusive<T>> for List<T>
where
    RangeInclusive<T>: Iterator<Item = T>,
{
    fn from(items: RangeInclusive<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Value> From<&Self> for List<T> {
    fn from(list: &Self) -> Self {
        list.clone()
    }
}

impl<T: Value> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Vector::from_iter(items).into()
    }
}

impl<T: Value> Default for List<T> {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Value> std::fmt::Debug for List<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.items.fmt(f)
    }
}

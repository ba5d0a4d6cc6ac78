//! A reactive list over a persistent vector.

mod change;
mod diffs;
mod streams;

use std::ops::RangeInclusive;
use std::sync::Arc;

use futures_signals::signal_vec::VecDiff;
use im::Vector;

pub use self::change::ListChange;
pub(crate) use self::change::edits_in;
pub use self::diffs::LatestItems;
pub(crate) use self::diffs::{Diffs, diffs_of};
pub(crate) use self::streams::{Keep, SPARE_EDITS};
pub use self::streams::{ListChanges, ListSignal};
use crate::root::{Owner, Root, Shared, typed};
use crate::transaction::{Savepoint, Writer};
use crate::{Derived, Error, QUEUE_LIMIT, Source, Value, same, transaction};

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
        self.edit_freely(|old| ListChange::reset(old, new.clone()));
    }

    /// Removes all the items.
    pub fn clear(&self) {
        self.reset([]);
    }

    /// Inserts an item, which then has this `index`.
    pub fn insert(&self, index: usize, item: T) -> Result<(), Error> {
        self.edit(|items| match index <= items.len() {
            true => Ok(Some(ListChange::Insert { index, item: item.clone() })),
            false => Err(Error::OutOfRange { index, len: items.len() }),
        })
    }

    /// Removes an item and returns it.
    pub fn remove(&self, index: usize) -> Result<T, Error> {
        let mut removed = Err(Error::OutOfRange { index, len: 0 });
        self.edit_freely(|items| {
            removed = item_at(items, index).cloned();
            Some(ListChange::Remove { index, old: removed.clone().ok()? })
        });
        removed
    }

    /// Replaces an item. Setting an equal one does nothing.
    pub fn set(&self, index: usize, new: T) -> Result<(), Error> {
        self.edit(|items| ListChange::set(items, index, &new))
    }

    /// Edits an item as one atomic step. If another thread edits the list meanwhile, `edit` runs again.
    ///
    /// `edit` is a [`transaction`](crate::transaction()), as in [`State::update`](crate::State::update). If it
    /// edits this list too, the result goes to wherever the item is by then.
    pub fn update(&self, index: usize, edit: impl Fn(&mut T)) -> Result<(), Error> {
        transaction(|| {
            let items = self.snapshot();
            let old = item_at(&items, index)?;
            let mut new = old.clone();
            let inner_edits = self.edits_made_by(|| edit(&mut new));
            let Some(index) = follow(index, &inner_edits).filter(|_| !same(old, &new)) else { return Ok(()) };
            if !inner_edits.is_empty()
                && let Some(current) = self.get(index).filter(|current| !same(current, old))
            {
                let _discard_writes = Savepoint::new();
                new = current;
                edit(&mut new);
            }
            self.set(index, new)
        })
    }

    /// Keeps only the items for which `keep` holds, as one reset. Items that `keep` itself adds stay.
    pub fn retain(&self, keep: impl Fn(&T) -> bool) {
        transaction(|| {
            let (items, mut unwanted) = (self.snapshot(), Vec::new());
            let inner_edits = self.edits_made_by(|| {
                unwanted
                    .extend(items.iter().enumerate().filter(|(_, item)| !keep(item)).map(|(index, _)| index));
            });
            let mut is_kept = vec![true; self.len()];
            for index in unwanted.into_iter().filter_map(|index| follow(index, &inner_edits)) {
                is_kept[index] = false;
            }
            if is_kept.contains(&false) {
                let items = self.snapshot();
                self.reset(
                    items.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(item, _)| item.clone()),
                );
            }
        });
    }

    /// Moves the item at `from`, so that it ends up at `to`.
    pub fn move_item(&self, from: usize, to: usize) -> Result<(), Error> {
        self.edit(|items| ListChange::move_item(items, from, to))
    }

    /// Every edit from now on, in order. Past [`QUEUE_LIMIT`] unread edits, the rest arrive as one reset.
    pub fn changes(&self) -> ListChanges<T> {
        self.changes_bounded(QUEUE_LIMIT)
    }

    /// Like [`changes`](Self::changes), holding `limit` unread edits.
    pub fn changes_bounded(&self, limit: usize) -> ListChanges<T> {
        ListChanges::new(self, limit, Keep::Every).1
    }

    /// The items, and every edit made after that snapshot, with none missed or repeated between the two.
    pub fn follow(&self) -> (Vector<T>, ListChanges<T>) {
        ListChanges::new(self, QUEUE_LIMIT, Keep::Every)
    }

    /// Like [`follow`](Self::follow), for a reader that needs only to end up with the same items. Unread resets
    /// are merged, as are edits that far outnumber the items, so it holds little however long it is not read.
    pub fn follow_latest(&self) -> (Vector<T>, ListChanges<T>) {
        ListChanges::new(self, SPARE_EDITS, Keep::Latest)
    }

    /// The list as a futures-signals `SignalVec`. It merges edits as [`follow_latest`](Self::follow_latest) does.
    ///
    /// A move is sent as a removal and an insertion, because `SignalVecExt::filter` mistranslates `Move`.
    pub fn signal_vec(&self) -> ListSignal<T> {
        ListSignal::new(self)
    }

    /// The list of a root, which must hold a `Vector<T>`.
    #[track_caller]
    pub(crate) fn over(root: Arc<Root>) -> Self {
        Self { items: Derived::new([root.clone()].into(), None, None), owner: Arc::new(Owner(root)) }
    }

    pub(crate) fn items(&self) -> &Derived<Vector<T>> {
        &self.items
    }

    /// Makes the edits that a `SignalVec` sent, at one instant.
    pub(crate) fn apply_diffs(&self, diffs: &[VecDiff<T>]) {
        self.write(|items| diffs::apply(diffs, items));
    }

    /// The edits that `work` makes to this list. A transaction must be open.
    fn edits_made_by(&self, work: impl FnOnce()) -> Vec<ListChange<T>> {
        let start = Savepoint::new();
        work();
        let edits = start.edits(self.owner.root());
        start.keep_writes();
        edits_in(&edits).cloned().collect()
    }

    /// `edit` changes a copy of the items, and returns what it did.
    fn write(&self, mut edit: impl FnMut(&mut Vector<T>) -> Vec<ListChange<T>>) {
        transaction::write(&self.owner, Some(Source::Code), |items, draft| {
            let mut items = typed::<Vector<T>>(items).clone();
            let edits = edit(&mut items);
            if edits.is_empty() {
                return None;
            }
            draft.edits = Some(Arc::new(edits));
            Some(Arc::new(items))
        });
    }

    fn edit_freely(&self, mut plan: impl FnMut(&Vector<T>) -> Option<ListChange<T>>) {
        self.write(|items| {
            plan(items).inspect(|edit| edit.apply(items)).map_or(Vec::new(), |edit| vec![edit])
        });
    }

    fn edit(
        &self,
        mut plan: impl FnMut(&Vector<T>) -> Result<Option<ListChange<T>>, Error>,
    ) -> Result<(), Error> {
        let mut outcome = Ok(());
        self.edit_freely(|items| {
            outcome = Ok(());
            plan(items).map_err(|error| outcome = Err(error)).ok()?
        });
        outcome
    }
}

impl Writer for Owner {
    fn root(&self) -> &Arc<Root> {
        &self.0
    }

    fn repeat(&self, _: &Shared, _: &Shared, _: &Shared) -> Option<Shared> {
        None
    }
}

/// Where the item at `index` is after `edits`, unless it was removed. Across a reset it is found by its value.
fn follow<T: Value>(index: usize, edits: &[ListChange<T>]) -> Option<usize> {
    edits.iter().try_fold(index, |index, edit| match edit {
        ListChange::Reset { old, new } => {
            let is_equal = |item: &T| same(item, &old[index]);
            let equals_before = old.iter().take(index).filter(|item| is_equal(item)).count();
            new.iter()
                .enumerate()
                .filter(|(_, item)| is_equal(item))
                .nth(equals_before)
                .map(|(index, _)| index)
        }
        _ => edit.new_position(index),
    })
}

fn item_at<T: Value>(items: &Vector<T>, index: usize) -> Result<&T, Error> {
    items.get(index).ok_or(Error::OutOfRange { index, len: items.len() })
}

impl<T: Value> From<Vector<T>> for List<T> {
    #[track_caller]
    fn from(items: Vector<T>) -> Self {
        Self::over(Arc::new(Root::new(items, None)))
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

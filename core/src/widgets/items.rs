//! What `each` and the virtual collections show.

use std::borrow::Cow;

use crate::SignalProp;
use crate::prelude::*;
use crate::reactive::futures_signals::signal_vec::{MutableVec, SignalVec};
use crate::reactive::im::Vector;
use crate::reactive::{LatestItems, Value};

/// The items at one moment.
pub enum Snapshot<T: Clone> {
    List(Vector<T>),
    Count(usize, fn(usize) -> T),
}

impl<T: Value> Snapshot<T> {
    pub(super) fn len(&self) -> usize {
        /// With more, positions would be too large to tell neighbours apart.
        const MOST: u64 = 1 << 40;
        match self {
            Self::List(items) => items.len(),
            Self::Count(count, _) => (*count as u64).min(MOST) as usize,
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<T> {
        self.peek(index).map(Cow::into_owned)
    }

    pub(super) fn peek(&self, index: usize) -> Option<Cow<'_, T>> {
        match self {
            Self::List(items) => items.get(index).map(Cow::Borrowed),
            Self::Count(_, item) => (index < self.len()).then(|| Cow::Owned(item(index))),
        }
    }

    pub(super) fn into_vector(self) -> Vector<T> {
        match self {
            Self::List(items) => items,
            Self::Count(count, item) => (0..count.min(crate::NODE_LIMIT + 1)).map(item).collect(),
        }
    }

    /// The first match that is at most `reach` from `hint`, which is tried before the rest.
    pub(super) fn find(&self, hint: usize, reach: usize, matches: impl Fn(&T) -> bool) -> Option<usize> {
        let (start, span) = (hint.saturating_sub(reach).min(self.len()), reach.saturating_mul(2));
        match self {
            _ if self.peek(hint).is_some_and(|item| matches(&item)) => Some(hint),
            Self::List(items) if reach > 0 => {
                Some(start + items.skip(start).iter().take(span).position(matches)?)
            }
            _ => None,
        }
    }
}

pub(super) type Update<T> = (Vec<ListChange<T>>, Snapshot<T>);

/// What [`each`](super::each) and the virtual collections can show: a `&List`, a `&MutableVec` or a `SignalVec`'s
/// [`items`](SignalVecToItems::items); a `Vec`, or a state, derived value or signal of one; or a count (a `usize`,
/// or a state or signal of one), whose items are the numbers below it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shown item by item",
    note = "pass a `&List`, a `Vec` or a state or derived value of one, a `usize` count, or `signal_vec.items()`"
)]
pub trait Items {
    /// What each cell is built from.
    type Item: Value;

    #[doc(hidden)]
    fn updates(self) -> Prop<Update<Self::Item>>;
}

impl<T: Value> Items for &List<T> {
    type Item = T;

    fn updates(self) -> Prop<Update<T>> {
        Prop::from_list(self).map(|(edits, items)| (edits, Snapshot::List(items)))
    }
}

impl<T: Value> Items for &MutableVec<T> {
    type Item = T;

    fn updates(self) -> Prop<Update<T>> {
        List::from(self).updates()
    }
}

/// A futures-signals `SignalVec` that [`each`](super::each) or a virtual collection can show.
pub struct SignalItems<T>(LatestItems<T>);

/// Hands any futures-signals `SignalVec` to [`each`](super::each) or a virtual collection. No executor is needed.
pub trait SignalVecToItems: SignalVec<Item: Value> + Sized + 'static {
    /// The signal in the form that lists take: `virtual_list(sorted.items(), row)`.
    fn items(self) -> SignalItems<Self::Item> {
        SignalItems(LatestItems::new(self))
    }
}

impl<S: SignalVec<Item: Value> + 'static> SignalVecToItems for S {}

impl<T: Value> Items for SignalItems<T> {
    type Item = T;

    fn updates(mut self) -> Prop<Update<T>> {
        Prop::from_edits(move |waker| self.0.catch_up(waker))
            .map(|(edits, items)| (edits, Snapshot::List(items)))
    }
}

macro_rules! counts {
    ($($count:ty),+) => {$(
        impl Items for $count {
            type Item = usize;

            fn updates(self) -> Prop<Update<usize>> {
                Prop::<usize>::from(self).map(|count| (Vec::new(), Snapshot::Count(count, |index| index)))
            }
        }
    )+};
}

counts!(usize, &State<usize>, &Derived<usize>, Derived<usize>, SignalProp<usize>);

macro_rules! vectors {
    ($($vector:ty),+) => {$(
        impl<T: Value> Items for $vector {
            type Item = T;

            fn updates(self) -> Prop<Update<T>> {
                let mut shown = Vector::new();
                Prop::<Vec<T>>::from(self).map(move |items| {
                    let old = std::mem::replace(&mut shown, items.into());
                    (vec![ListChange::Reset { old, new: shown.clone() }], Snapshot::List(shown.clone()))
                })
            }
        }
    )+};
}

vectors!(Vec<T>, &State<Vec<T>>, &Derived<Vec<T>>, Derived<Vec<T>>, SignalProp<Vec<T>>);

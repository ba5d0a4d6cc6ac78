//! Values derived from several states.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::root::{Root, Roots, Shared, Values};
use crate::{Derived, List, State, Value};

/// A value computed from several states, all read at one instant.
///
/// `sources` is a tuple of states, derived values and lists, which `f` gets as a tuple, or a `Vec` of them.
///
/// ```
/// # use egui_reticle_reactive::{State, combine};
/// let (gold, price) = (State::new(30), State::new(50));
/// let affordable = combine((&gold, &price), |(gold, price)| gold >= price);
/// gold.set(80);
/// assert!(affordable.get());
/// ```
#[track_caller]
pub fn combine<S: Sources, U: Value>(
    sources: S,
    f: impl Fn(S::Values) -> U + Send + Sync + 'static,
) -> Derived<U> {
    let mut roots = RootSet(Roots::new());
    let read = sources.reader(&mut roots);
    let RootSet(mut roots) = roots;
    roots.sort_by_key(Arc::as_ptr);
    roots.dedup_by_key(|root| Arc::as_ptr(root));

    // Without the memo, a stack of diamonds would take exponential time.
    let memo: Mutex<Option<Arc<(Values, U)>>> = Mutex::new(None);
    let own_roots = roots.clone();
    let compute = move |values: &[Shared]| {
        let last = memo.lock().clone();
        if let Some(last) = last.filter(|last| values.iter().zip(&last.0).all(|(a, b)| Arc::ptr_eq(a, b))) {
            return last.1.clone();
        }
        let value = f(read(Moment { roots: &own_roots, values }));
        let fresh = Arc::new((values.into(), value.clone()));
        let replaced = memo.lock().replace(fresh);
        drop(replaced);
        value
    };
    Derived::new(roots, Some(Box::new(compute)), None)
}

pub struct RootSet(Roots);

/// The values of all the sources' roots at one instant.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    roots: &'a [Arc<Root>],
    values: &'a [Shared],
}

impl Moment<'_> {
    fn value_of(self, root: &Arc<Root>) -> Shared {
        self.values[self.roots.partition_point(|other| Arc::as_ptr(other) < Arc::as_ptr(root))].clone()
    }
}

type Reader<T> = Box<dyn Fn(Moment<'_>) -> T + Send + Sync>;

/// What [`combine`] takes: a state, a derived value or a list, or a tuple or `Vec` of them.
pub trait Sources {
    /// Their values, in the same shape.
    type Values: 'static;

    #[doc(hidden)]
    fn reader(&self, roots: &mut RootSet) -> Reader<Self::Values>;
}

impl<T: Value> Sources for Derived<T> {
    type Values = T;

    fn reader(&self, roots: &mut RootSet) -> Reader<T> {
        roots.0.extend(self.roots().iter().cloned());
        let source = self.clone();
        Box::new(move |moment| {
            let values = Values::from_iter(source.roots().iter().map(|root| moment.value_of(root)));
            source.read_from(&values).into_owned()
        })
    }
}

impl<T: Value> Sources for State<T> {
    type Values = T;

    fn reader(&self, roots: &mut RootSet) -> Reader<T> {
        Derived::reader(self, roots)
    }
}

impl<T: Value> Sources for List<T> {
    type Values = im::Vector<T>;

    fn reader(&self, roots: &mut RootSet) -> Reader<Self::Values> {
        self.items().reader(roots)
    }
}

impl<S: Sources> Sources for &S {
    type Values = S::Values;

    fn reader(&self, roots: &mut RootSet) -> Reader<S::Values> {
        S::reader(self, roots)
    }
}

impl<S: Sources> Sources for Vec<S> {
    type Values = Vec<S::Values>;

    fn reader(&self, roots: &mut RootSet) -> Reader<Self::Values> {
        let readers: Vec<_> = self.iter().map(|source| source.reader(roots)).collect();
        Box::new(move |moment| readers.iter().map(|read| read(moment)).collect())
    }
}

macro_rules! tuple_sources {
    ($(($($source:ident $index:tt),+))+) => {$(
        impl<$($source: Sources),+> Sources for ($($source,)+) {
            type Values = ($($source::Values,)+);

            fn reader(&self, roots: &mut RootSet) -> Reader<Self::Values> {
                let readers = ($(self.$index.reader(roots),)+);
                Box::new(move |moment| ($(readers.$index(moment),)+))
            }
        }
    )+};
}

tuple_sources!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5));

//! A state that says what is open or shown, which the view's own builder may have made.

use std::any::Any;

use crate::prelude::*;
use crate::reactive::{Epoch, Value, same};

type Compare = fn(&dyn Any, &dyn Any) -> bool;

/// A builder that makes such a state makes a new one for each patch. That one carries on from where the old one
/// had got to, unless the builder starts it at another value. A state that the app keeps is left alone.
pub(super) struct Local<T> {
    state: State<T>,
    /// What the builder started it from, and how to compare that.
    start: (Box<dyn Any>, Compare),
    described: Epoch,
}

impl<T: Value> Local<T> {
    pub fn new(state: &State<T>) -> Self {
        Self::started_from(state, state.get())
    }

    /// For a state that is a view of something that says more, as whether a dialog is open is of its subject.
    pub fn started_from<S: Value>(state: &State<T>, start: S) -> Self {
        let is_same = |a: &dyn Any, b: &dyn Any| {
            a.downcast_ref::<S>().zip(b.downcast_ref()).is_some_and(|(a, b)| same(a, b))
        };
        Self { state: state.clone(), start: (Box::new(start), is_same), described: Epoch::now() }
    }

    pub fn carry_on_from(&self, old: &Self) {
        let (start, is_same) = &self.start;
        if self.state.was_made_after(old.described) && is_same(&**start, &*old.start.0) {
            self.state.set_without_notify(old.state.get());
        }
    }
}

impl<T> std::ops::Deref for Local<T> {
    type Target = State<T>;

    fn deref(&self) -> &State<T> {
        &self.state
    }
}

/// As a fragment, it serves a composition that has no widget of its own.
impl<T: Value> Widget for Local<T> {
    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.carry_on_from(&old);
    }
}

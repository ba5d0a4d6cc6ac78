//! A state that says what is open or shown, which the view's own builder may have made.

use crate::prelude::*;
use crate::reactive::{Epoch, Value, same};

/// A builder that makes such a state makes a new one for each patch. That one carries on from where the old one
/// had got to, unless the builder starts it at another value. A state that the app keeps is left alone.
pub(super) struct Local<T> {
    state: State<T>,
    start: T,
    described: Epoch,
}

impl<T: Value> Local<T> {
    pub fn new(state: &State<T>) -> Self {
        Self { state: state.clone(), start: state.get(), described: Epoch::now() }
    }

    pub fn carry_on_from(&self, old: &Self) {
        if self.state.was_made_after(old.described) && same(&self.start, &old.start) {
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

//! Turns a panic or a feedback loop in the user's code into an error that names the state.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::error::panic_message;
use crate::{Derived, Error, Value};

/// Gives a state's name, which is only worked out for an error.
pub(super) type Name = Box<dyn Fn() -> String>;

#[inline(always)]
pub(super) fn guarded(name: &Name, errors: &mut Vec<Error>, user_code: impl FnOnce(&mut Vec<Error>)) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| user_code(errors))) {
        errors.push(panicked(name(), panic));
    }
}

#[cold]
fn panicked(state: String, panic: Box<dyn Any + Send>) -> Error {
    Error::ListenerPanicked { state, message: panic_message(&*panic) }
}

#[cold]
pub(super) fn report_loop(name: &Name, errors: &mut Vec<Error>) {
    if !errors.iter().any(|error| matches!(error, Error::FeedbackLoop { .. })) {
        errors.push(Error::FeedbackLoop { state: name() });
    }
}

impl<T: Value> Derived<T> {
    /// Runs a listener of this value that [`Listeners`](crate::Listeners) does not call itself.
    ///
    /// # Errors
    /// [`Error::ListenerPanicked`], if it panics.
    pub fn run_listener(&self, listener: impl FnOnce()) -> Result<(), Error> {
        catch_unwind(AssertUnwindSafe(listener)).map_err(|panic| panicked(self.name(), panic))
    }
}

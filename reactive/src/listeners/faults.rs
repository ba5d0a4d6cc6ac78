//! Turns a panic or a feedback loop in the user's code into an error that names the state.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Error;
use crate::error::panic_message;

/// Gives a state's name, which is only worked out for an error.
pub(super) type Name = Box<dyn Fn() -> String>;

#[inline(always)]
pub(super) fn guarded(name: &Name, errors: &mut Vec<Error>, user_code: impl FnOnce(&mut Vec<Error>)) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| user_code(errors))) {
        report_panic(name, panic, errors);
    }
}

#[cold]
fn report_panic(name: &Name, panic: Box<dyn Any + Send>, errors: &mut Vec<Error>) {
    errors.push(Error::ListenerPanicked { state: name(), message: panic_message(&*panic) });
}

#[cold]
pub(super) fn report_loop(name: &Name, errors: &mut Vec<Error>) {
    if !errors.iter().any(|error| matches!(error, Error::FeedbackLoop { .. })) {
        errors.push(Error::FeedbackLoop { state: name() });
    }
}

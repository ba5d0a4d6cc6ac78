//! What can go wrong in the state layer.

use std::any::Any;

/// A refused edit, or a fault found while flushing [`Listeners`](crate::Listeners).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A list was asked for an item that it does not have. It is unchanged.
    #[error("index {index} is out of range for a list of {len} items")]
    OutOfRange {
        /// The index asked for.
        index: usize,
        /// The length of the list.
        len: usize,
    },
    /// Listeners kept answering each other's changes, so the last change was not delivered.
    #[error("listeners keep changing {state}; stopped the feedback loop")]
    FeedbackLoop {
        /// The state's name, or where it was created.
        state: String,
    },
    /// A listener panicked. It stays subscribed, and the others still heard the change.
    #[error("a listener of {state} panicked: {message}")]
    ListenerPanicked {
        /// The state's name, or where it was created.
        state: String,
        /// The panic's message.
        message: String,
    },
    /// Too many changes piled up between two flushes, and the last ones arrived folded together.
    #[error("listeners fell behind: {missed} changes were folded into others")]
    Overflow {
        /// How many changes did not arrive on their own.
        missed: u64,
    },
}

#[cold]
pub(crate) fn panic_message(panic: &(dyn Any + Send)) -> String {
    let message =
        panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
    message.unwrap_or("no message").to_owned()
}

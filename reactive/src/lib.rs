//! Reactive state for [Reticle](https://docs.rs/egui_reticle), usable with no UI and no async runtime.
//!
//! A [`State`] is a cheap handle that any thread may read and write. There are three ways to listen:
//!
//! ```
//! use egui_reticle_reactive::{Listeners, State};
//!
//! let vsync = State::new(true);
//!
//! let latest = vsync.signal(); // a futures-signals `Signal`
//! let mut every = vsync.changes(); // a `Stream` that loses nothing
//! let listeners = Listeners::new(); // callbacks, run when their owner flushes them
//! let guard = listeners.on_change(&vsync, |change| println!("{} -> {}", change.old, change.new));
//!
//! vsync.set(false);
//! vsync.set(true);
//!
//! assert_eq!(every.drain().len(), 2);
//! assert_eq!(listeners.flush(), []);
//! ```
//!
//! Your closures, comparisons, wakers and destructors never run under a state's lock, so any of them may
//! read and write any state. A [`transaction()`] writes several states at one instant.

mod cause;
mod change;
mod changes;
mod choice;
mod combine;
mod derived;
mod epoch;
mod error;
mod history;
mod inbox;
mod intake;
mod list;
mod listeners;
mod mirror;
mod reader;
mod root;
mod roster;
mod seat;
#[cfg(feature = "serde")]
mod serialize;
mod signal;
mod state;
mod subscriber;
mod transaction;
mod value;
mod wake;

pub use cause::{Cause, FEEDBACK_LIMIT};
pub use change::{Change, Source};
pub use changes::Changes;
pub use choice::{MultiChoice, ToggleGroup};
pub use combine::{Sources, combine};
pub use derived::Derived;
pub use epoch::Epoch;
pub use error::Error;
pub use futures_signals;
pub use history::{HISTORY_LIMIT, History};
pub use im;
pub use inbox::QUEUE_LIMIT;
pub use intake::Intake;
pub use list::{LatestItems, List, ListChange, ListChanges, ListSignal};
pub use listeners::{Listeners, Subscription};
pub use seat::Seat;
pub use signal::StateSignal;
pub use state::{Gesture, State};
pub use transaction::transaction;
pub use value::{Value, same};
pub use wake::{Latest, ReadyQueue};

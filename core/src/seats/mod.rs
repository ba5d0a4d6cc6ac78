//! Several players on one screen.
//!
//! [`Seats`] is the app's record of who sits where, and several screens may share it. Each screen keeps a
//! [`Seating`], which says whose turn it is: whatever asks about "the selection" or "the top scope" gets the acting
//! seat's. With seats off that is always the first, and nothing here has work to do.

mod api;
mod joining;
mod ownership;
mod profiles;
mod rooms;
mod roster;
mod seating;
mod set;

pub use egui_reticle_reactive::Seat;

pub(crate) use self::ownership::Claim;
pub use self::roster::{Controller, Player, SeatEvent, SeatStyle, Seats};
pub(crate) use self::seating::Seating;
pub use self::set::SeatSet;

/// A value for each seat.
pub(crate) type PerSeat<T> = [T; Seat::ALL.len()];

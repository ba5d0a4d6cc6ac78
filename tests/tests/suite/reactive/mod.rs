//! The state layer, with no UI.

mod groups;
mod history;
mod listeners;
mod lists;
mod mirrors;
mod model;
mod states;
mod threads;
mod transactions;
mod traps;

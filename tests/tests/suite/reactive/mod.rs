//! The state layer, with no UI.

mod groups;
mod history;
mod listeners;
mod lists;
mod states;
mod threads;
mod traps;

//! The state layer, alone and under a screen.

mod groups;
mod history;
mod listeners;
mod lists;
mod mirrors;
mod model;
mod screens;
mod states;
mod threads;
mod transactions;
mod traps;

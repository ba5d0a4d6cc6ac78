//! From devices to events, and the looks of a control.

mod bad_input;
mod bindings;
mod carrying;
mod commands;
mod contexts;
mod double_clicks;
mod looks;
mod pads;
mod pointer;
mod stuck;

//! Sizes and places, scrolling, and structure that follows state.

mod bad_input;
mod incremental;
mod opening;
mod overflow;
mod scrolling;
mod sizes;
mod structure;
mod virtual_grid;
mod wrapping;

//! Sizes and places, scrolling, and structure that follows state.

mod bad_input;
mod chat;
mod incremental;
mod opening;
mod overflow;
mod scrolling;
mod sections;
mod shelves;
mod sizes;
mod structure;
mod virtual_column;
mod virtual_grid;
mod wrapping;

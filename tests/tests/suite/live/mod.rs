//! Data that changes under the player's hands.

mod actions;
mod ids;
mod keys;
mod matching;
mod rows;
mod update;
mod widgets;

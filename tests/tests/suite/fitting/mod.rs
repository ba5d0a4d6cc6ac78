//! Controls that fit their text, the text scale, mirroring and live words.

pub mod mirror;
mod rows;
mod scale;
mod words;

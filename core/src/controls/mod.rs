//! The controls that only pad games have.

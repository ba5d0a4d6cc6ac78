//! An item's place in a virtual collection.

use std::cell::OnceCell;

use crate::prelude::*;

/// Where an item is in its collection. A cell is not patched when that changes.
pub struct ItemIndex {
    index: usize,
    live: OnceCell<State<usize>>,
}

impl ItemIndex {
    pub(super) fn new(index: usize) -> Self {
        Self { index, live: OnceCell::new() }
    }

    /// The index now, while the cell is being built.
    pub fn get(&self) -> usize {
        self.index
    }

    /// The index from now on, for a handler or a binding.
    pub fn live(&self) -> Derived<usize> {
        self.live.get_or_init(|| State::new(self.index)).read_only()
    }

    pub(super) fn set(&mut self, index: usize) {
        self.index = index;
        if let Some(live) = self.live.get() {
            live.set(index);
        }
    }
}

//! A handle to where a view is scrolled.

use super::{ROUNDING, Target};
use crate::Axis;
use crate::reactive::{Derived, State};

/// How much a scroll view shows, and how far it can scroll, per axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScrollExtent {
    /// The length of the view.
    pub view: [f64; 2],
    /// The largest offset.
    pub range: [f64; 2],
}

/// Reads and sets where a view is scrolled, from any thread. Hand it to the view's
/// [`position`](crate::Element::position).
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let position = ScrollPosition::new();
/// let mut ui = Driver::new(virtual_list(1_000_000, |n, _| button(format!("Row {n}"))).position(&position));
///
/// position.select_item(999_999);
/// ui.rest();
/// assert!(ui.get("Row 999999").is_in_view());
/// ```
#[derive(Clone, Debug, Default)]
pub struct ScrollPosition {
    pub(super) offset: State<[f64; 2]>,
    pub(super) extent: State<ScrollExtent>,
    /// The view clears this when it takes the target.
    pub(super) target: State<Option<Target>>,
    /// An offset that is an estimate, and the item that it stands for in a view that estimates otherwise.
    pub(super) landmark: State<Option<([f64; 2], Target)>>,
}

impl ScrollPosition {
    /// At the start.
    pub fn new() -> Self {
        Self::default()
    }

    /// How far the content is scrolled, in points. It passes the ends while an elastic edge is stretched.
    pub fn offset(&self) -> &Derived<[f64; 2]> {
        &self.offset
    }

    /// The view's size and range.
    pub fn extent(&self) -> &Derived<ScrollExtent> {
        &self.extent
    }

    /// What a view should show to be where another was, at `offset`.
    pub(super) fn target_for(&self, mut offset: [f64; 2], sticks_to_end: bool) -> Target {
        let range = self.extent.get().range;
        let i = usize::from(range[1] > 0.0);
        if sticks_to_end && offset[i] > range[i] - ROUNDING {
            offset[i] = f64::MAX;
        }
        self.landmark.get().filter(|(at, _)| *at == offset).map_or(Target::Offset(offset), |(_, item)| item)
    }

    /// Jumps to `offset` along `axis`, or as near as the content allows.
    pub fn scroll_to(&self, axis: Axis, offset: f64) {
        self.offset.update(|both| both[axis.index()] = offset);
        self.target.set(Some(Target::Offset(self.offset.get())));
    }

    /// Brings an item of a virtual collection into view, once that has any. An index past the end means the last one.
    pub fn scroll_to_item(&self, index: usize) {
        self.target.set(Some(Target::Item { index, select: false }));
    }

    /// Brings an item of a virtual collection into view, and selects it.
    pub fn select_item(&self, index: usize) {
        self.target.set(Some(Target::Item { index, select: true }));
    }
}

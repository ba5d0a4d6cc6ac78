//! Finds the header that stays at the top of a virtual column.

use super::Identity;
use crate::layout::Heights;
use crate::reactive::Value;
use crate::widgets::items::Snapshot;

/// Says whether two items are in the same section.
pub(super) struct Sections<T>(pub Identity<T>);

impl<T: Value> Sections<T> {
    /// The first item of the section that `index` is in. Doubling steps and then halving them finds it in a few
    /// looks, however long the section is.
    pub fn header_of(&self, items: &Snapshot<T>, index: usize) -> usize {
        let (mut header, mut step) = (index, 1);
        let is_inside = |other: Option<usize>| other.is_some_and(|other| self.share(items, index, other));
        while is_inside(header.checked_sub(step)) {
            (header, step) = (header - step, 2 * step);
        }
        while step > 1 {
            step /= 2;
            header -= if is_inside(header.checked_sub(step)) { step } else { 0 };
        }
        header
    }

    /// Where a header starts while the view does at `top`: there, unless the next section pushes it away.
    pub fn header_top(&self, items: &Snapshot<T>, heights: &Heights, header: usize, top: f64) -> f64 {
        let own = heights.span(header);
        let height = own.end - own.start;
        let covered = heights.row_at(top) + 1..items.len().min(heights.row_at(top + height) + 1);
        let next = covered.into_iter().find(|index| !self.share(items, header, *index));
        next.map_or(top, |next| top.min(heights.top(next) - height))
    }

    fn share(&self, items: &Snapshot<T>, a: usize, b: usize) -> bool {
        items.peek(a).zip(items.peek(b)).is_some_and(|(a, b)| self.0(&a, &b))
    }
}

//! Where the rows of a long column lie, when only a few have been measured. The rest get an estimate.
//!
//! Nothing is stored for a row that was not measured lately, so no cost grows with the number of rows.

use std::ops::Range;

/// How many measured rows are remembered on each side of the view, at least.
const REMEMBERED: usize = 256;
/// The estimate is kept until the mean is this many times as much, or as little. Each new one moves every row.
const TOLERANCE: f64 = 1.25;
/// A taller row counts as this tall in the estimate, so that a few huge ones do not decide it.
const TALLEST_SAMPLE: f64 = 4096.0;

struct Measured {
    row: usize,
    height: f64,
    /// The heights of the measured rows before this one.
    above: f64,
}

/// The heights of rows, each with the gap below it. All are more than 0.
pub(crate) struct Heights {
    /// In the order of the rows.
    measured: Vec<Measured>,
    estimate: f64,
}

impl Default for Heights {
    fn default() -> Self {
        Self { measured: Vec::new(), estimate: 1.0 }
    }
}

impl Heights {
    /// Where a row starts.
    pub fn top(&self, row: usize) -> f64 {
        let count = self.measured.partition_point(|it| it.row < row);
        let known = self.measured[..count].last().map_or(0.0, |last| last.above + last.height);
        known + (row - count) as f64 * self.estimate
    }

    /// From the start of a row to that of the next.
    pub fn span(&self, row: usize) -> Range<f64> {
        self.top(row)..self.top(row.saturating_add(1))
    }

    /// The row at `position`, as if there were no last one.
    pub fn row_at(&self, position: f64) -> usize {
        let begun = self.measured.partition_point(|it| self.top(it.row) <= position);
        let next = self.measured[..begun].last().map_or(0, |last| last.row + 1);
        match position - self.top(next) {
            past if past < 0.0 => next.saturating_sub(1),
            past => next.saturating_add((past / self.estimate) as usize),
        }
    }

    /// Takes in the heights of the rows that are built, in their order. With no height known, `guess` is the estimate.
    /// `round` is applied to a new estimate, and `in_view` is a row near which heights are worth keeping.
    pub fn learn(&mut self, built: &[(usize, f64)], in_view: usize, guess: f64, round: impl Fn(f64) -> f64) {
        let is_new = |&(row, _): &(usize, f64)| self.place_of(row).is_err();
        if self.measured.len() > 4 * REMEMBERED + built.len() && built.iter().any(is_new) {
            let middle = self.measured.partition_point(|it| it.row < in_view);
            self.measured.truncate(middle + REMEMBERED);
            self.measured.drain(..middle.saturating_sub(REMEMBERED));
        }
        let is_first = self.measured.is_empty();
        for &(row, height) in built {
            match self.place_of(row) {
                Ok(at) => self.measured[at].height = height,
                Err(at) => self.measured.insert(at, Measured { row, height, above: 0.0 }),
            }
        }
        self.add_up();
        let total: f64 = self.measured.iter().map(|it| it.height.min(TALLEST_SAMPLE)).sum();
        let mean = round(if self.measured.is_empty() { guess } else { total / self.measured.len() as f64 });
        if is_first || !(1.0 / TOLERANCE..=TOLERANCE).contains(&(mean / self.estimate)) {
            self.estimate = mean;
        }
    }

    /// Follows an edit: `new_row` says where each row is now, if it is still there.
    pub fn renumber(&mut self, new_row: impl Fn(usize) -> Option<usize>) {
        self.measured.retain_mut(|it| new_row(it.row).map(|row| it.row = row).is_some());
        self.measured.sort_by_key(|it| it.row);
        self.add_up();
    }

    /// Forgets every height, as for a new width.
    pub fn forget(&mut self) {
        self.measured.clear();
    }

    fn place_of(&self, row: usize) -> Result<usize, usize> {
        self.measured.binary_search_by_key(&row, |it| it.row)
    }

    fn add_up(&mut self) {
        let mut above = 0.0;
        for it in &mut self.measured {
            (it.above, above) = (above, above + it.height);
        }
    }
}

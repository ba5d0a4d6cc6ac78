//! The values that a slider can take. Integers are counted and other numbers are worked out in decimal units, so
//! that a step is exact wherever in the range it is taken.

use emath::Numeric;

use crate::reactive::Value;
use crate::widgets::integer::{rank, with_rank};

/// With no step, this many moves cross the range.
const MOVES: u8 = 20;

pub(super) struct Scale<N> {
    pub start: N,
    pub end: N,
    /// Positive, and whole for an integer type.
    pub step: Option<f64>,
}

impl<N: Numeric + Value> Scale<N> {
    pub fn is_reversed(&self) -> bool {
        self.end < self.start
    }

    /// The lower end, then the higher.
    pub fn bounds(&self) -> [N; 2] {
        if self.is_reversed() { [self.end, self.start] } else { [self.start, self.end] }
    }

    /// How far along the range `value` lies, from 0 to 1.
    pub fn fraction(&self, value: N) -> f32 {
        let value = self.clamp(value);
        let fraction = match self.distance(value).zip(self.distance(self.end)) {
            Some((distance, span)) => distance as f64 / span as f64,
            None => (value.to_f64() / 2.0 - self.start.to_f64() / 2.0) / self.half_span(),
        };
        if fraction.is_nan() { 0.0 } else { fraction as f32 }
    }

    /// The value that lies this far along the range.
    pub fn at(&self, fraction: f64) -> Option<N> {
        if fraction.is_nan() || self.is_empty() {
            None
        } else if fraction <= 0.0 || fraction >= 1.0 {
            Some(if fraction <= 0.0 { self.start } else { self.end })
        } else if let Some(span) = self.distance(self.end) {
            let step = self.step.unwrap_or(1.0);
            self.along(((fraction * span as f64 / step).round() as u128).saturating_mul(step as u128))
        } else {
            self.nearest(as_written(self.start) * (1.0 - fraction) + as_written(self.end) * fraction)
        }
    }

    /// The value nearest to `number`. Both ends count, even where the step does not divide the range.
    pub fn nearest(&self, number: f64) -> Option<N> {
        let value = (!number.is_nan() && !self.is_empty()).then(|| self.number(number))?;
        let Some(step) = self.step.filter(|_| value != self.end) else { return Some(value) };
        match self.distance(value) {
            Some(distance) => {
                let step = step as u128;
                self.along(distance.saturating_add(step / 2) / step * step)
            }
            None => Some(self.number(on_grid(as_written(self.start), step, number, f64::round))),
        }
    }

    /// One step towards the end or the start. From between two steps, that is the next one and not past it.
    pub fn next(&self, value: N, forward: bool) -> Option<N> {
        let value = (!self.is_empty()).then(|| self.clamp(value))?;
        if let Some((distance, span)) = self.distance(value).zip(self.distance(self.end)) {
            let share = span.saturating_add(u128::from(MOVES / 2)) / u128::from(MOVES);
            let step = self.step.map_or(share.max(1), |step| step as u128);
            let steps =
                if forward { (distance / step).saturating_add(1) } else { distance.saturating_sub(1) / step };
            return self.along(steps.saturating_mul(step));
        }
        let share = tidy(self.half_span().abs() / f64::from(MOVES / 2));
        let (step, start) = (self.step.unwrap_or(usable_step::<N>(share)), as_written(self.start));
        let (sign, from) = (if forward == self.is_reversed() { -1.0 } else { 1.0 }, as_written(value));
        let after = |count: f64| {
            self.number(on_grid(start, step, from, |at| sign * ((sign * at + 1e-4).floor() + count)))
        };
        // Where the type is too coarse for one step, it takes as many as make a difference.
        let counts = (0..f64::MAX_EXP).map(|power| 2_f64.powi(power));
        let moved = counts.map(after).find(|next| sign * next.to_f64() > sign * value.to_f64());
        Some(moved.unwrap_or(value))
    }

    /// `value` with as many decimals as the steps need.
    pub fn text(&self, value: N) -> String {
        if rank(&value).is_some() {
            return format!("{value:?}");
        }
        let fine = if self.is_empty() { 0.01 } else { self.step.unwrap_or(self.half_span().abs() / 50.0) };
        let is_exact_with = |digits: &i32| {
            let scale = 10_f64.powi(*digits);
            let is_whole = |number: f64| (number * scale - (number * scale).round()).abs() < 1e-6;
            let parts = [fine, as_written(self.start), as_written(self.end)].map(f64::fract);
            fine * scale > 0.999 && (self.step.is_none() || parts.into_iter().all(is_whole))
        };
        let decimals = if N::INTEGRAL { 0 } else { (0..6).find(is_exact_with).unwrap_or(6) };
        // A tiny negative number should not show as -0.
        let shown = if value.to_f64().abs() * 10_f64.powi(decimals) <= 0.5 { 0.0 } else { value.to_f64() };
        format!("{shown:.*}", decimals as usize)
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end || !self.half_span().is_finite()
    }

    /// The whole span may be more than an `f64` holds.
    fn half_span(&self) -> f64 {
        as_written(self.end) / 2.0 - as_written(self.start) / 2.0
    }

    /// NaN becomes the start.
    pub fn clamp(&self, value: N) -> N {
        match self.bounds() {
            [low, _] if value < low => low,
            [_, high] if value > high => high,
            _ if value.to_f64().is_nan() => self.start,
            _ => value,
        }
    }

    fn number(&self, number: f64) -> N {
        // Adding zero takes the sign off -0.
        self.clamp(N::from_f64(if N::INTEGRAL { number.round() } else { number + 0.0 }))
    }

    /// How far an integer is from the start.
    fn distance(&self, value: N) -> Option<u128> {
        Some(rank(&value)?.abs_diff(rank(&self.start)?))
    }

    /// The integer at this distance from the start, or the end.
    fn along(&self, distance: u128) -> Option<N> {
        let (start, distance) = (rank(&self.start)?, distance.min(self.distance(self.end)?));
        with_rank(if self.is_reversed() { start - distance } else { start + distance })
    }
}

pub(super) fn usable_step<N: Numeric>(step: f64) -> f64 {
    if N::INTEGRAL { step.round().max(1.0) } else { step }
}

/// Of the numbers that lie whole steps from `start`, the one that `pick` chooses. It is given where `number` is
/// among them, in steps. They are counted from the one nearest to zero, so a distant start costs no precision.
fn on_grid(start: f64, step: f64, number: f64, pick: impl Fn(f64) -> f64) -> f64 {
    // In tenths, 0.1 is whole, and three of them make 0.3 and not 0.30000000000000004.
    let is_whole_in = |scale: &f64| {
        [step, start].iter().all(|part| part.fract() == 0.0 || (part * scale).round() / scale == *part)
    };
    let scales = (0..=12).map(|decimals| 10_f64.powi(decimals));
    let (scale, step, first) = match scales.filter(|scale| (number * scale).is_finite()).find(is_whole_in) {
        Some(scale) => {
            let step = (step * scale).round();
            (scale, step, (start % step * scale).round() % step)
        }
        None => (1.0, step, start % step),
    };
    let at = (number * scale - first) / step;
    if at.is_finite() { (first + pick(at) * step) / scale } else { number + pick(0.0) * step / scale }
}

/// The number that was meant: as an `f64`, 0.1 in an `f32` is 0.10000000149, which lies on no step.
fn as_written<N: Numeric + Value>(number: N) -> f64 {
    format!("{number:?}").parse().unwrap_or(number.to_f64())
}

/// Twelve digits drop the noise of a division.
fn tidy(number: f64) -> f64 {
    format!("{number:.11e}").parse().unwrap_or(number)
}

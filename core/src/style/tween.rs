//! A number on its way to a target. It is a function of time, so a hitch cannot leave it half way.

/// A number that moves to each new target in a straight line, from wherever it is then.
///
/// Start it with [`Cx::animate`](crate::Cx::animate) and read it with [`PaintCx::tween`](crate::PaintCx::tween).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tween {
    from: f32,
    to: f32,
    start: f64,
    seconds: f32,
}

impl Tween {
    /// At rest at `value`.
    pub const fn new(value: f32) -> Self {
        Self { from: value, to: value, start: 0.0, seconds: 0.0 }
    }

    /// Where it is heading.
    pub fn target(&self) -> f32 {
        self.to
    }

    pub(crate) fn head_for(&mut self, to: f32, now: f64, seconds: f32) {
        if to != self.to {
            *self = Self { from: self.at(now).0, to, start: now, seconds };
        }
    }

    /// The value, and whether it is still moving.
    #[inline]
    pub(crate) fn at(&self, now: f64) -> (f32, bool) {
        match progress(self.start, self.seconds, now) {
            t if t < 1.0 => (emath::lerp(self.from..=self.to, t), true),
            _ => (self.to, false),
        }
    }
}

/// How much of an animation is done, from 0 to 1. One with no sensible duration is done at once.
#[inline]
pub(crate) fn progress(start: f64, seconds: f32, now: f64) -> f32 {
    let is_timed = seconds > 0.0 && seconds.is_finite();
    if is_timed { (((now - start) / f64::from(seconds)) as f32).clamp(0.0, 1.0) } else { 1.0 }
}

/// Brings a value into 0 to 1, with NaN as 0.
pub(crate) fn fraction(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}

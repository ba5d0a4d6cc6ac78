//! How a value gets to its target: along a curve, or on a spring.

use std::f64::consts::TAU;

use super::Easing;

/// How long a movement takes, and its shape. A number of seconds converts to [`Easing::CubicOut`].
///
/// With a duration that is zero, negative or not finite, the value jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Timing {
    /// The duration of a curve. For a spring, about the time of one swing: with more bounce, it swings on for longer.
    pub seconds: f32,
    /// The curve, unless there is a `bounce`.
    pub easing: Easing,
    /// Makes it a spring. With 0 it does not overshoot, and 0.9 is the most.
    pub bounce: Option<f32>,
}

impl Timing {
    /// Follows one of emath's curves. With a new target, the curve starts again from where the value is.
    pub const fn curve(easing: Easing, seconds: f32) -> Self {
        Self { seconds, easing, bounce: None }
    }

    /// Moves as on a spring, which keeps its speed when it gets a new target. `bounce` runs from 0 to 0.9.
    pub const fn spring(seconds: f32, bounce: f32) -> Self {
        Self { seconds, easing: Easing::CubicOut, bounce: Some(bounce) }
    }

    /// For what must not come back into view once it has got out of it.
    pub(crate) fn without_bounce(self) -> Self {
        Self { bounce: self.bounce.map(|_| 0.0), ..self }
    }

    /// A spring's damping ratio, and its frequency in radians a second.
    fn spring_constants(&self) -> Option<(f64, f64)> {
        let bounce = crate::style::fraction(self.bounce?).min(0.9);
        Some((1.0 - f64::from(bounce), TAU / f64::from(self.seconds)))
    }

    /// After how long it is at rest.
    fn duration(&self) -> f64 {
        /// After this many time constants, a spring is within a thousandth of the way from its target.
        const SETTLED: f64 = 9.3;
        if !(self.seconds > 0.0 && self.seconds.is_finite()) {
            return 0.0;
        }
        self.spring_constants().map_or(self.seconds.into(), |(damping, rate)| SETTLED / (damping * rate))
    }

    /// What the starting gap and the starting speed each add to the gap after `t` seconds, then to the speed.
    fn weights(&self, t: f64) -> [[f64; 2]; 2] {
        let Some((damping, rate)) = self.spring_constants() else {
            let done = self.easing.apply((t / f64::from(self.seconds)) as f32);
            return [[1.0 - f64::from(done), 0.0], [0.0; 2]];
        };
        let (decay, swing) = (damping * rate, rate * (1.0 - damping * damping).sqrt());
        let sine = if swing > 0.0 { (swing * t).sin() / swing } else { t };
        let (cosine, left) = ((swing * t).cos(), (-decay * t).exp());
        [[cosine + decay * sine, sine], [-rate * rate * sine, cosine - decay * sine]]
            .map(|pair| pair.map(|weight| weight * left))
    }
}

impl Default for Timing {
    /// [`Easing::CubicOut`] over a fifth of a second.
    fn default() -> Self {
        0.2.into()
    }
}

impl From<f32> for Timing {
    fn from(seconds: f32) -> Self {
        Self::curve(Easing::CubicOut, seconds)
    }
}

/// Some numbers on their way to a target.
#[derive(Clone, Copy)]
pub(crate) struct Track<const N: usize> {
    to: [f64; N],
    /// How far from the target they were at the start, and how fast.
    gap: [f64; N],
    speed: [f64; N],
    start: f64,
    end: f64,
    timing: Timing,
}

impl<const N: usize> Track<N> {
    pub fn resting_at(to: [f64; N]) -> Self {
        let (gap, speed, never) = ([0.0; N], [0.0; N], f64::NEG_INFINITY);
        Self { to, gap, speed, start: never, end: never, timing: Timing::default() }
    }

    pub fn target(&self) -> [f64; N] {
        self.to
    }

    pub fn is_running(&self, now: f64) -> bool {
        now < self.end
    }

    pub fn at(&self, now: f64) -> [f64; N] {
        self.state(now).0
    }

    /// Goes on from where it is, after waiting there for `delay`. To or from a value that is not finite, it jumps.
    #[must_use]
    pub fn heading_for(&self, to: [f64; N], now: f64, delay: f64, timing: Timing) -> Self {
        let (from, speed) = self.state(now);
        let gap: [f64; N] = std::array::from_fn(|i| from[i] - to[i]);
        let speed = if delay > 0.0 || timing.bounce.is_none() { [0.0; N] } else { speed };
        let moves = gap.iter().chain(&speed).any(|number| *number != 0.0);
        if !moves || gap.iter().any(|gap| !gap.is_finite()) {
            return Self::resting_at(to);
        }
        Self { to, gap, speed, start: now + delay, end: now + delay + timing.duration(), timing }
    }

    /// The same movement, elsewhere.
    #[must_use]
    pub fn moved(&self, by: [f64; N]) -> Self {
        Self { to: std::array::from_fn(|i| self.to[i] + by[i]), ..*self }
    }

    /// The values and their speeds.
    fn state(&self, now: f64) -> ([f64; N], [f64; N]) {
        if !self.is_running(now) {
            return (self.to, [0.0; N]);
        }
        let has_started = now > self.start;
        let weights =
            if has_started { self.timing.weights(now - self.start) } else { [[1.0, 0.0], [0.0, 1.0]] };
        let [gap, speed]: [[f64; N]; 2] =
            weights.map(|[a, b]| std::array::from_fn(|i| a * self.gap[i] + b * self.speed[i]));
        (std::array::from_fn(|i| self.to[i] + gap[i]), speed)
    }
}

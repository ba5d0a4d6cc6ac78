//! The size that a node asks for along one axis.

use crate::geometry::{MAX_LENGTH, length};

/// The size that a node asks for along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "ILayoutElement")]
pub struct SizeHint {
    /// It gets this even if that overflows its parent.
    pub min: f32,
    /// It grows to this while there is room. Where it is less than the minimum, that wins.
    pub preferred: f32,
    /// Its weight when what is left after that is shared.
    pub flexible: f32,
    /// It grows no further than this, even in a parent that expands its children.
    pub max: f32,
}

impl Default for SizeHint {
    fn default() -> Self {
        Self::ZERO
    }
}

impl SizeHint {
    /// Asks for nothing.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// Needs `min` and would like `preferred`.
    pub const fn new(min: f32, preferred: f32) -> Self {
        Self { min, preferred, flexible: 0.0, max: MAX_LENGTH }
    }

    /// Needs `length` and would like no more.
    pub const fn exactly(length: f32) -> Self {
        Self::new(length, length)
    }

    /// The same, also wanting a share of spare room.
    #[must_use]
    pub const fn flexible(self, weight: f32) -> Self {
        Self { flexible: weight, ..self }
    }

    /// The same, with `extra` added to the minimum and the preferred size.
    #[must_use]
    pub fn padded(self, extra: f32) -> Self {
        Self { min: self.min + extra, preferred: self.preferred + extra, ..self }
    }

    /// Enough for either of the two.
    #[must_use]
    pub fn or_larger(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.preferred.max(other.preferred))
            .flexible(self.flexible.max(other.flexible))
    }
}

/// What the app set in place of a node's own hint.
#[derive(Clone, Copy, Default)]
pub(crate) struct SizeOverride {
    pub min: Option<f32>,
    pub preferred: Option<f32>,
    pub flexible: Option<f32>,
    pub max: Option<f32>,
}

impl SizeOverride {
    pub fn exactly(size: f32) -> Self {
        Self { min: Some(size), preferred: Some(size), flexible: Some(0.0), max: Some(size) }
    }

    pub fn is_complete(&self) -> bool {
        [self.min, self.preferred, self.flexible, self.max].iter().all(Option::is_some)
    }

    /// The result is finite and within its maximum, whatever the widget or the app asked for.
    pub fn apply(&self, hint: SizeHint) -> SizeHint {
        let max = length(self.max.unwrap_or(hint.max));
        let min = self.min.map_or(length(hint.min).min(max), length);
        let max = max.max(min);
        let preferred = length(self.preferred.unwrap_or(hint.preferred)).min(max);
        SizeHint { min, preferred, flexible: length(self.flexible.unwrap_or(hint.flexible)), max }
    }
}

//! Describing how something enters or leaves.

use emath::Vec2;

use super::Timing;
use super::pose::usable_scale;
use crate::geometry::{length, signed};
use crate::style::fraction;

/// However many nodes are staggered, the last starts no more than this many seconds after the first.
pub const STAGGER_LIMIT: f32 = 1.0;

/// The side that a slide comes from or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Side {
    /// Left, or right where the screen is mirrored.
    Start,
    /// Right, or left where the screen is mirrored.
    End,
    /// Above.
    Top,
    /// Below.
    Bottom,
}

/// How a node is before it has entered or after it has left, and how it gets from there or to there.
///
/// ```
/// # use egui_reticle_core::{Motion, Side, prelude::*};
/// let arrival = Motion::slide(Side::Start).distance(40.0).and(Motion::fade()).timing(0.25).stagger(0.05);
/// let menu = column(["Play", "Options", "Quit"].map(|name| button(name).enter(arrival)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[must_use]
pub struct Motion {
    /// Its opacity while away.
    pub alpha: f32,
    /// Its scale while away.
    pub scale: f32,
    /// Its clockwise turn while away, in radians.
    pub rotation: f32,
    /// The side that it is on while away.
    pub side: Option<Side>,
    /// How far to that side, in points. With `None`, its own width or height.
    pub distance: Option<f32>,
    /// How it moves.
    pub timing: Timing,
    /// Seconds before it starts.
    pub delay: f32,
    /// Seconds from the start of one sibling to that of the next, among those in view that start together.
    pub stagger: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self::none()
    }
}

impl Motion {
    /// Appears and disappears at once.
    pub fn none() -> Self {
        let (side, distance, timing) = Default::default();
        Self { alpha: 1.0, scale: 1.0, rotation: 0.0, side, distance, timing, delay: 0.0, stagger: 0.0 }
    }

    /// From or to transparent.
    pub fn fade() -> Self {
        Self { alpha: 0.0, ..Self::none() }
    }

    /// From or to this side, by its own width or height unless it has a [`distance`](Self::distance).
    pub fn slide(side: Side) -> Self {
        Self { side: Some(side), ..Self::none() }
    }

    /// From or to this scale.
    pub fn zoom(scale: f32) -> Self {
        Self { scale, ..Self::none() }
    }

    /// From or to this clockwise turn, in radians.
    pub fn spin(rotation: f32) -> Self {
        Self { rotation, ..Self::none() }
    }

    /// Both at once, with the timing, delay and stagger of this one. Of two slides, the later counts.
    pub fn and(self, other: Self) -> Self {
        let Self { side, distance, .. } = if other.side.is_some() { other } else { self };
        let (alpha, scale) = (self.alpha * other.alpha, self.scale * other.scale);
        Self { alpha, scale, rotation: self.rotation + other.rotation, side, distance, ..self }
    }

    /// Sets how far it slides, in points.
    pub fn distance(self, points: f32) -> Self {
        Self { distance: Some(points), ..self }
    }

    /// Sets how it moves: a number of seconds, a curve or a spring.
    pub fn timing(self, timing: impl Into<Timing>) -> Self {
        Self { timing: timing.into(), ..self }
    }

    /// Sets how long it waits before it starts.
    pub fn delay(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    /// Starts each sibling so many seconds after the one before, within [`STAGGER_LIMIT`].
    pub fn stagger(self, seconds: f32) -> Self {
        Self { stagger: seconds, ..self }
    }

    /// The other side, the other way round, and larger by as much as this is smaller.
    pub fn opposite(self) -> Self {
        let side = self.side.map(|side| match side {
            Side::Start => Side::End,
            Side::End => Side::Start,
            Side::Top => Side::Bottom,
            Side::Bottom => Side::Top,
        });
        Self { side, scale: (2.0 - self.scale).max(0.0), rotation: -self.rotation, ..self }
    }

    /// How the page that comes and the page that goes move, when this is how a later page comes.
    pub(crate) fn for_turn(self, is_back: bool) -> [Self; 2] {
        if is_back { [self.opposite(), self] } else { [self, self.opposite()] }
    }

    pub(crate) fn is_none(&self) -> bool {
        self.away(Vec2::splat(1.0), false) == PRESENT
    }

    /// The numbers of a node of this size while it is away.
    pub(super) fn away(&self, size: Vec2, is_mirrored: bool) -> Presence {
        let way = if is_mirrored { -1.0 } else { 1.0 };
        let unit = self.side.map_or(Vec2::ZERO, |side| match side {
            Side::Start => -Vec2::X * way,
            Side::End => Vec2::X * way,
            Side::Top => -Vec2::Y,
            Side::Bottom => Vec2::Y,
        });
        let offset = unit * self.distance.map_or(size, |distance| Vec2::splat(signed(distance)));
        [offset.x, offset.y, usable_scale(self.scale), signed(self.rotation) * way, fraction(self.alpha)]
            .map(f64::from)
    }

    /// How long number `rank` of `count` siblings waits.
    pub(super) fn wait(&self, rank: usize, count: usize) -> f64 {
        let step = length(self.stagger).min(STAGGER_LIMIT / (count.max(2) - 1) as f32);
        let delay = if self.delay.is_finite() { length(self.delay) } else { 0.0 };
        f64::from(delay + step * rank as f32)
    }
}

/// An offset in x and y, a scale, a rotation and an alpha.
pub(super) type Presence = [f64; 5];

/// Those of a node that has entered.
pub(super) const PRESENT: Presence = [0.0, 0.0, 1.0, 0.0, 1.0];

/// How the built-in widgets change what they show. It is part of the [`Theme`](crate::Theme).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Motions {
    /// How a pushed page comes. The one that it covers leaves the [opposite](Motion::opposite) way, and going back
    /// reverses both.
    pub pages: Motion,
    /// The same for a later tab.
    pub tabs: Motion,
    /// How a popup, such as a dropdown's list, opens and closes. With `None`, it fades for the theme's
    /// `popup_seconds`.
    pub popups: Option<Motion>,
    /// The same for a popup that is placed in the window, such as a modal.
    pub dialogs: Option<Motion>,
}

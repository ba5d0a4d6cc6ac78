//! The geometry of a wheel. Segment 0 is at the top, and they go on clockwise.

use std::f32::consts::{PI, TAU};

use crate::prelude::*;

/// The hub's radius, and that of the circle that the items sit on, as shares of the wheel's.
const HUB: f32 = 0.4;
const ITEMS: f32 = 0.7;
/// How far past its edge, as a share of its width, a segment keeps a stick that trembles there.
const GRIP: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Dial {
    pub center: Pos2,
    pub radius: f32,
    pub count: usize,
}

impl Dial {
    pub fn new(size: Vec2, count: usize) -> Self {
        Self { center: (size / 2.0).to_pos2(), radius: size.min_elem() / 2.0, count }
    }

    fn width(self) -> f32 {
        TAU / self.count.max(1) as f32
    }

    /// From the centre towards a place on the rim, counted in segments.
    fn towards(self, segments: f32) -> Vec2 {
        Vec2::angled(segments * self.width() - PI / 2.0)
    }

    /// The segment that lies this way from the centre. `current` wins just past its own edges.
    pub fn segment_towards(self, direction: Vec2, current: Option<usize>) -> Option<usize> {
        let least = ((0.5 + GRIP) * self.width()).min(PI).cos();
        let kept = current.filter(|it| direction.normalized().dot(self.towards(*it as f32)) >= least);
        let segments = (direction.angle() + PI / 2.0).rem_euclid(TAU) / self.width();
        kept.or((segments.round() as usize).checked_rem(self.count))
    }

    /// The segment under a point. The hub and what is outside the rim have none.
    pub fn segment_at(self, point: Pos2) -> Option<usize> {
        let is_on_ring = (self.radius * HUB..=self.radius).contains(&point.distance(self.center));
        self.segment_towards(point - self.center, None).filter(|_| is_on_ring)
    }

    pub fn square(self) -> Rect {
        Rect::from_center_size(self.center, Vec2::splat(2.0 * self.radius))
    }

    pub fn hub(self) -> Rect {
        self.square().scale_from_center(HUB)
    }

    /// The room for a segment's item.
    pub fn item(self, index: usize) -> Rect {
        let between_neighbours = 2.0 * ITEMS * (self.width().min(PI) / 2.0).sin();
        let side = self.radius * (0.85 * between_neighbours).min(0.5);
        Rect::from_center_size(
            self.center + self.towards(index as f32) * self.radius * ITEMS,
            Vec2::splat(side),
        )
    }

    /// A slice of the disc, `gap` apart from its neighbours. The hub is drawn over its point.
    pub fn slice(self, index: usize, gap: f32) -> Vec<Pos2> {
        let (radius, middle) = (self.radius - gap, index as f32);
        let half = 0.5 - if self.count > 1 { gap / 2.0 / radius / self.width() } else { 0.0 };
        let steps = (self.width() * 12.0).ceil();
        let along = |step: usize| middle - half + 2.0 * half * step as f32 / steps;
        let rim =
            (0..steps as usize + usize::from(self.count > 1)).map(|it| self.towards(along(it)) * radius);
        let point = (self.count > 2).then(|| self.towards(middle) * gap / 2.0 / (self.width() / 2.0).sin());
        point.into_iter().chain(rim).map(|offset| self.center + offset).collect()
    }
}

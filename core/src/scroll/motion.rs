//! Scrolling along one axis. Every motion is a function of time, so a hitch only skips ahead.

use std::collections::VecDeque;

/// Seconds in which coasting loses all but 1/e of its speed.
const COAST_TIME: f64 = 0.45;
/// How quickly a stretched edge springs back, per second.
const SPRING_RATE: f64 = 18.0;
/// Below this many points a second, motion stops.
const SLOWEST: f64 = 12.0;
const FASTEST: f64 = 12_000.0;
/// A fling's speed is taken over this many seconds before the release.
const FLING_WINDOW: f64 = 0.1;

/// In `Held`, `pulled` is where the offset would be with no edges.
#[derive(Default)]
#[rustfmt::skip]
enum Motion {
    #[default]
    Rest,
    Glide { distance: f64, to: f64, start: f64, seconds: f64 },
    Held { pulled: f64, moves: VecDeque<(f64, f64)> },
    Coast { from: f64, speed: f64, start: f64 },
    Spring { edge: f64, past: f64, speed: f64, start: f64 },
}

#[derive(Default)]
pub(super) struct Track {
    pub offset: f64,
    pub range: f64,
    pub view: f64,
    motion: Motion,
}

impl Track {
    pub fn goal(&self) -> f64 {
        self.within(if let Motion::Glide { to, .. } = self.motion { to } else { self.offset })
    }

    /// The offset nearest to `wanted` that shows this stretch. Of one longer than the view, any part that fills
    /// the view will do.
    pub fn showing(&self, wanted: f64, [start, end]: [f64; 2]) -> f64 {
        let end = end - self.view;
        wanted.max(start.min(end)).min(start.max(end))
    }

    pub fn is_at_end(&self) -> bool {
        self.goal() > self.range - super::ROUNDING
    }

    pub fn is_moving(&self) -> bool {
        !matches!(self.motion, Motion::Rest | Motion::Held { .. })
    }

    pub fn jump_to(&mut self, offset: f64) {
        self.offset = self.within(offset);
        match &mut self.motion {
            Motion::Held { pulled, .. } => *pulled = self.offset,
            motion => *motion = Motion::Rest,
        }
    }

    /// A far target is jumped to, since gliding there would build items that nobody could see.
    pub fn glide_to(&mut self, to: f64, now: f64, seconds: f64) {
        let (to, distance) = (self.within(to), self.within(to) - self.offset);
        if to == self.goal() && matches!(self.motion, Motion::Rest | Motion::Glide { .. }) {
            return;
        }
        let is_held = matches!(self.motion, Motion::Held { .. });
        if seconds > 0.0 && seconds.is_finite() && distance.abs() <= self.view && !is_held {
            self.motion = Motion::Glide { distance, to, start: now, seconds };
        } else {
            self.jump_to(to);
        }
    }

    pub fn stop_gliding(&mut self) {
        if matches!(self.motion, Motion::Glide { .. }) {
            self.jump_to(self.offset);
        }
    }

    /// The content moved, and everything about the motion moves with it.
    pub fn shift(&mut self, by: f64) {
        self.offset += by;
        match &mut self.motion {
            Motion::Rest => {}
            Motion::Glide { to: at, .. } | Motion::Held { pulled: at, .. } => *at += by,
            Motion::Coast { from: at, .. } | Motion::Spring { edge: at, .. } => *at += by,
        }
    }

    pub fn resize(&mut self, view: f64, content: f64) {
        (self.view, self.range) = (view, (content - view).max(0.0));
        let is_within = self.offset == self.within(self.offset);
        match self.motion {
            Motion::Rest => self.offset = self.within(self.offset),
            // Content has come where the edge was stretched, and the finger goes on from what it holds.
            Motion::Held { ref mut pulled, .. } if is_within => *pulled = self.offset,
            Motion::Glide { to, .. } if to != self.within(to) => self.jump_to(to),
            Motion::Spring { edge, .. } if edge != self.within(edge) => self.jump_to(edge),
            _ => {}
        }
    }

    /// A finger that lands on coasting content stops it. Returns whether it was too fast to aim at.
    pub fn catch(&mut self, now: f64) -> bool {
        let Motion::Coast { speed, start, .. } = self.motion else { return false };
        self.motion = Motion::Rest;
        speed.abs() * speed_left(now - start) > 8.0 * SLOWEST
    }

    pub fn pull(&mut self, by: f64, now: f64, elastic: bool) {
        if !matches!(self.motion, Motion::Held { .. }) {
            self.motion = Motion::Held { pulled: self.offset, moves: VecDeque::new() };
        }
        let Motion::Held { pulled, moves } = &mut self.motion else { return };
        moves.retain(|(at, _)| now - at <= FLING_WINDOW);
        match moves.back_mut() {
            Some((at, distance)) if *at == now => *distance += by,
            _ => moves.push_back((now, by)),
        }
        let edge = (*pulled + by).clamp(0.0, self.range);
        *pulled = if elastic { *pulled + by } else { edge };
        // The further past the edge, the less it gives, up to half the view.
        let (past, most) = (*pulled - edge, (self.view / 2.0).max(1.0));
        self.offset = edge + past * most / (past.abs() + 2.0 * most);
    }

    pub fn let_go(&mut self, now: f64, fling: bool) {
        let Motion::Held { moves, .. } = &self.motion else { return };
        let mut recent = moves.iter().filter(|(at, _)| fling && now - at <= FLING_WINDOW);
        let since = recent.next().map(|(at, _)| *at).filter(|since| *since < now);
        let speed =
            since.map_or(0.0, |since| recent.map(|(_, distance)| distance).sum::<f64>() / (now - since));
        let edge = self.within(self.offset);
        self.motion = if edge != self.offset {
            Motion::Spring { edge, past: self.offset - edge, speed: 0.0, start: now }
        } else if speed.abs() > SLOWEST {
            Motion::Coast { from: self.offset, speed: speed.clamp(-FASTEST, FASTEST), start: now }
        } else {
            Motion::Rest
        };
    }

    pub fn advance(&mut self, now: f64, elastic: bool) {
        match self.motion {
            Motion::Rest | Motion::Held { .. } => {}
            Motion::Glide { to, start, seconds, .. } if now - start >= seconds => self.jump_to(to),
            Motion::Glide { distance, to, start, seconds } => {
                self.offset = to - distance * (1.0 - (now - start) / seconds).powi(3)
            }
            Motion::Coast { from, speed, start } => {
                let left = speed_left(now - start);
                let (reached, speed) = (from + speed * COAST_TIME * (1.0 - left), speed * left);
                self.offset = self.within(reached);
                if speed.abs() < SLOWEST || (self.offset != reached && !elastic) {
                    self.motion = Motion::Rest;
                } else if self.offset != reached {
                    let speed = speed.clamp(-3000.0, 3000.0);
                    self.motion = Motion::Spring { edge: self.offset, past: 0.0, speed, start: now };
                }
            }
            Motion::Spring { edge, past, speed, start } => {
                let t = now - start;
                let past = (past + (speed + past * SPRING_RATE) * t) * (-SPRING_RATE * t).exp();
                self.offset = edge + past;
                if past.abs() < 0.25 && t * SPRING_RATE > 1.0 {
                    self.jump_to(edge);
                }
            }
        }
    }

    fn within(&self, offset: f64) -> f64 {
        offset.max(0.0).min(self.range)
    }
}

/// The fraction of its speed that coasting has left after so many seconds.
fn speed_left(seconds: f64) -> f64 {
    (-seconds / COAST_TIME).exp()
}

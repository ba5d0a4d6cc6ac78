//! What a node gets from the nodes that it is drawn inside.

use emath::{Rect, Rot2};

use super::Spot;
use crate::Area;
use crate::geometry::to_pos;
use crate::motion::{Pose, Warp};

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Where the parent's content starts. Scrolling and offsets are snapped here, so they never change how edges round.
    pub origin: [f64; 2],
    pub clip: Area,
    /// The alpha of the groups around it.
    pub alpha: f32,
    /// How far its ancestors have entered.
    pub presence: f32,
    /// Their scales and rotations. Without any, places keep their precision.
    pub warp: Option<Warp>,
    /// Which of the layer's blockers stands for it.
    pub blocker: Option<u32>,
}

impl Frame {
    pub fn within(clip: Area) -> Self {
        Self { origin: [0.0; 2], clip, alpha: 1.0, presence: 1.0, warp: None, blocker: None }
    }

    /// Takes in the pose of the node at `exact`, and moves that by its offset. Returns whether anything is left to draw.
    pub fn pose(&mut self, pose: &Pose, exact: &mut Area, grid: Grid) -> bool {
        if pose.is_confined {
            self.clip = self.clip.intersection(&self.on_screen(grid.snap_area(*exact)));
        }
        *exact = exact.moved(grid.snap(pose.offset));
        self.presence *= pose.alpha;
        if pose.warps() {
            let area = grid.snap_area(*exact);
            let own = Warp::about(to_pos(pose.pivot_in(&area)), pose.scale, pose.turn());
            return self.warp.insert(self.warp.map_or(own, |outer| outer * own)).is_usable_for(area.rect());
        }
        true
    }

    /// A node that its pose takes out of its ancestor's blocker needs one of its own.
    pub fn leave_blocker(&mut self, area: Area, blockers: &[Rect]) {
        let seen = self.on_screen(area).intersection(&self.clip).rect();
        self.blocker
            .take_if(|at| !blockers.get(*at as usize).is_some_and(|it| it.expand(1.0).contains_rect(seen)));
    }

    /// Clips away what is above this edge in the content.
    pub fn cut_off_above(&mut self, edge: f64, grid: Grid) {
        let corner = grid.snap([0.0, self.origin[1] + edge]);
        let edge = self.on_screen(Area { min: corner, max: corner }).min[1];
        self.clip.min[1] = self.clip.min[1].max(edge).min(self.clip.max[1]);
    }

    /// The upright box around where an area is drawn.
    #[inline]
    pub fn on_screen(&self, area: Area) -> Area {
        self.warp.map_or(area, |warp| warp.around(area.rect()).into())
    }

    /// What is drawn inside the clip.
    #[inline]
    pub fn in_view(&self) -> Area {
        self.warp.map_or(self.clip, |warp| warp.inverse().around(self.clip.rect()).into())
    }

    /// From the coordinates of the node at `area` to the screen's.
    #[inline]
    pub fn warp_at(&self, area: Area) -> Warp {
        let own = Warp::translation(to_pos(area.min));
        self.warp.map_or(own, |outer| outer * own)
    }

    pub fn spot(&self, area: Area) -> Spot {
        let (warp, rect) = (self.warp.unwrap_or(Warp::IDENTITY), area.rect());
        let rect = if warp.rotation == Rot2::IDENTITY {
            warp.transform * rect
        } else {
            Rect::from_center_size(warp.around(rect).center(), rect.size() * warp.transform.scaling)
        };
        Spot { rect, rotation: warp.rotation, clip: self.clip.rect(), alpha: self.alpha * self.presence }
    }
}

/// The screen's pixels.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// Pixels in a point, and points in a pixel.
    scale: f64,
    pixel: f64,
}

impl Grid {
    pub fn new(pixels_per_point: f32) -> Self {
        Self { scale: pixels_per_point.into(), pixel: 1.0 / f64::from(pixels_per_point) }
    }

    #[inline]
    pub fn snap(self, point: [f64; 2]) -> [f64; 2] {
        point.map(|position| round(position * self.scale) * self.pixel)
    }

    #[inline]
    pub fn snap_area(self, area: Area) -> Area {
        Area { min: self.snap(area.min), max: self.snap(area.max) }
    }
}

/// Rounds halves up on both sides of zero, so that scrolling never changes a snapped size.
/// `f64::round` does neither that nor inline on every target.
#[inline]
fn round(value: f64) -> f64 {
    let raised = value + 0.5;
    let truncated = raised as i64 as f64;
    truncated - f64::from(truncated > raised)
}

//! Scrolls a view while something is carried near its edge, so that it can be dropped further on.

use emath::Vec2;

use super::pointer::Tracked;
use crate::{NodeId, Tree};

/// How near the edge, in points.
const BAND: f32 = 32.0;
/// A drag that only crosses the edge, or ends there at once, scrolls nothing.
const DWELL_SECONDS: f64 = 0.3;
/// Points in a second, at the very edge.
const SPEED: f32 = 900.0;
/// After a hitch, the content should not leap.
pub(super) const LONGEST_SCROLL_SECONDS: f64 = 0.1;

#[derive(Default)]
pub(crate) struct EdgeScroll {
    /// When the scrolling starts, or was last done.
    since: Option<f64>,
    is_at_end: bool,
}

impl EdgeScroll {
    pub fn deadline(&self) -> Option<f64> {
        self.since.filter(|_| !self.is_at_end)
    }
}

impl Tree {
    pub(crate) fn scroll_at_edges(&mut self) {
        let (pushes, now) = (self.edge_pushes(), self.world.now);
        let edge = &mut self.world.pointers.edge_scroll;
        if pushes.is_empty() {
            *edge = EdgeScroll::default();
            return;
        }
        let seconds = now - *edge.since.get_or_insert(now + DWELL_SECONDS);
        if seconds > 0.0 {
            let distance = SPEED * seconds.min(LONGEST_SCROLL_SECONDS) as f32;
            let moved =
                pushes.into_iter().any(|(view, push)| self.world.scroll_by(view, push * distance, false));
            self.world.pointers.edge_scroll = EdgeScroll { since: Some(now), is_at_end: !moved };
        }
    }

    /// The views under a carrying pointer, innermost first, with how deep it is in each one's band, from -1 to 1.
    fn edge_pushes(&self) -> Vec<(NodeId, Vec2)> {
        let nodes = &self.world.nodes;
        let carries = |tracked: &&Tracked| tracked.presses.iter().flatten().any(|it| it.load.is_some());
        let carrying = self.world.pointers.tracked.iter().filter(carries);
        let pushes = carrying.flat_map(|tracked| {
            tracked.hovered.iter().filter(|id| nodes[**id].spec.scrolls).map(|view| {
                let rect = nodes.visible_drawn_area(*view).rect();
                let middle = rect.shrink2((rect.size() / 4.0).min(Vec2::splat(BAND)));
                (*view, (tracked.position - middle.clamp(tracked.position)) / BAND)
            })
        });
        pushes.filter(|(_, push)| *push != Vec2::ZERO).collect()
    }
}

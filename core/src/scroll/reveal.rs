//! Brings nodes into view, through nested views.

use emath::Vec2;

use super::{Mode, Track};
use crate::geometry::{from_pos, sub};
use crate::tree::{Placement, World};
use crate::{Area, Axis, NodeId};

/// Positions this close, in points, are the same.
const ROUNDING: f64 = 0.01;

/// What the views around a node do about it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reveal {
    /// They scroll to it, and follow the selection from then on.
    Follow,
    /// They scroll to it, and are free from then on.
    Once,
    /// Those that follow the selection scroll to it if it has left them.
    IfFollowing,
    /// They follow the selection but do not scroll now, since a pointer is on it.
    InPlace,
}

impl World {
    /// `part` is relative to the node. With none, it is the whole node.
    pub fn reveal(&mut self, mut id: NodeId, part: Option<Area>, how: Reveal) {
        let geometry = &self.nodes.geometry[id];
        let mut area = part.map_or(geometry.area(), |part| part.moved(geometry.start));
        while let Some(parent) = self.nodes.parent_in_layer(id) {
            if self.nodes[parent].spec.scrolls {
                if !matches!(self.nodes[id].spec.placement, Placement::Anchored(_)) {
                    self.reveal_in(parent, area, how);
                }
                let view = self.view_mut(parent);
                area = area.pushed_into(&view.window(view.goal())).moved(sub([0.0; 2], view.goal()));
            }
            (id, area) = (parent, area.moved(self.nodes.geometry[parent].start));
        }
        if matches!(how, Reveal::Follow | Reveal::Once) {
            self.output.revealed = (id == self.root).then(|| area.rect());
        }
    }

    fn reveal_in(&mut self, id: NodeId, area: Area, how: Reveal) {
        // A glide towards the old selection would carry the new one away from the pointer.
        if how == Reveal::InPlace && matches!(self.view_mut(id).mode, Mode::Following { .. }) {
            self.scroll(id, |view| view.tracks.iter_mut().for_each(Track::stop_gliding));
        }
        let (seat, view) = (self.selection.seat(), self.view_mut(id));
        let window = view.window(view.goal());
        let seen = area.intersection(&window.grown(ROUNDING));
        let scrolls = match (how, view.mode) {
            (Reveal::Follow | Reveal::Once, _) => {
                view.mode =
                    if how == Reveal::Once { Mode::Free } else { Mode::Following { seat, whole: true } };
                true
            }
            (Reveal::IfFollowing, Mode::Following { seat: followed, whole }) => {
                followed == seat && seen != area && (whole || !seen.has_surface())
            }
            (Reveal::InPlace, _) if !view.is_moving() => {
                // The pointer may be on a part that sticks out of a control which is itself out of view.
                view.mode = if seen.has_surface() {
                    Mode::Following { seat, whole: seen == area }
                } else {
                    Mode::Free
                };
                false
            }
            _ => false,
        };
        if scrolls {
            self.scroll_to_area(id, area);
        }
    }

    /// Has the views around a node follow the selection again.
    pub fn follow_around(&mut self, mut id: NodeId) {
        while let Some(view) = self.nodes[id].inherited.scroller {
            self.view_mut(view).mode = Mode::Following { seat: self.selection.seat(), whole: true };
            id = view;
        }
    }

    /// Scrolls by the least that shows `area` of the content, with some of what is next to it.
    pub(super) fn scroll_to_area(&mut self, id: NodeId, area: Area) {
        let (theme, now, animates) = (&self.nodes[id].inherited.theme, self.now, self.animates(id));
        let (margin, seconds) = (f64::from(theme.control_height), f64::from(theme.glide_seconds));
        self.scroll(id, |view| {
            for (axis, track) in Axis::BOTH.into_iter().zip(&mut view.tracks) {
                let (i, spare) = (axis.index(), ((track.view - area.span(axis)) / 2.0).max(0.0));
                // Of an area larger than the view, any part that fills the view will do.
                let (start, end) =
                    (area.min[i] - spare.min(margin), area.max[i] + spare.min(margin) - track.view);
                let least = track.goal().max(start.min(end)).min(start.max(end));
                if (least - track.goal()).abs() < ROUNDING {
                    continue;
                }
                if !animates {
                    // A view that is just appearing has no place to keep, so a hidden target goes in the middle.
                    track.jump_to(area.min[i] - spare);
                } else {
                    track.glide_to(least, now, seconds);
                }
            }
        });
    }

    /// Scrolls a view on by `step`, leaving the selection behind. Returns whether it could.
    pub fn scroll_by(&mut self, id: NodeId, step: Vec2, glides: bool) -> bool {
        let seconds = if glides { self.nodes[id].inherited.theme.glide_seconds.into() } else { 0.0 };
        let (now, step) = (self.now, from_pos(step.to_pos2()));
        self.scroll(id, |view| {
            let before = view.goal();
            for (i, track) in view.tracks.iter_mut().enumerate().filter(|(i, _)| step[*i] != 0.0) {
                track.glide_to(before[i] + step[i], now, seconds);
            }
            let moves = view.goal() != before;
            view.mode = if moves { Mode::Free } else { view.mode };
            moves
        })
    }
}

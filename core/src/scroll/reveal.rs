//! Brings nodes into view, through nested views.

use emath::Vec2;

use super::{Follow, Mode, ROUNDING, Track};
use crate::geometry::{from_pos, signed, sub};
use crate::tree::{Placement, World};
use crate::{Area, Axis, NodeId};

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
        let (node, geometry) = (part.is_none().then_some(id), &self.nodes.geometry[id]);
        let mut area = part.map_or(geometry.area(), |part| part.moved(geometry.start));
        while let Some(parent) = self.nodes.parent_in_layer(id) {
            if self.nodes[parent].spec.scrolls {
                area = self.view_mut(parent).flip(area);
                if !matches!(self.nodes[id].spec.placement, Placement::Anchored(_)) {
                    self.reveal_in(parent, node, self.unpinned(parent, id, area, how), how);
                }
                let view = self.view_mut(parent);
                area =
                    view.flip(area.pushed_into(&view.window(view.goal())).moved(sub([0.0; 2], view.goal())));
            }
            (id, area) = (parent, area.moved(self.nodes.geometry[parent].start));
        }
        if matches!(how, Reveal::Follow | Reveal::Once) {
            self.output.revealed = (id == self.root).then(|| area.rect());
        }
    }

    /// `node` is the one that `area` stands for, unless that is only a part of it.
    fn reveal_in(&mut self, id: NodeId, node: Option<NodeId>, area: Area, how: Reveal) {
        // A glide towards the old selection would carry the new one away from the pointer.
        if how == Reveal::InPlace && matches!(self.view_mut(id).mode, Mode::Following { .. }) {
            self.scroll(id, |view| view.tracks.iter_mut().for_each(Track::stop_gliding));
        }
        let (is_pinned, cover) = (self.follow_of(id) != Follow::InView, self.cover_over(id, node));
        let is_carried = self.nodes.lifted_cover(&self.nodes[id]) > 0.0 && cover == 0.0;
        self.pass_on_following(id);
        let (seat, view) = (self.selection.seat(), self.view_mut(id));
        let mut window = view.window(view.goal());
        let window_size = view.tracks.each_ref().map(|track| track.view);
        window.min[1] += cover;
        let seen = area.intersection(&window.grown(ROUNDING));
        // Where a view goes depends on its header and its built items, so asking again and again could never end.
        let has_moved =
            is_pinned && view.pinned_for.replace((area, window_size)) != Some((area, window_size));
        let is_cut = |axis| seen.span(axis) < area.span(axis).min(window.span(axis)) - ROUNDING;
        let scrolls = match (how, view.mode) {
            (Reveal::Follow | Reveal::Once, _) => {
                view.mode =
                    if how == Reveal::Once { Mode::Free } else { Mode::Following { seat, whole: true } };
                true
            }
            (Reveal::IfFollowing, Mode::Following { seat: followed, whole }) => {
                let is_off =
                    if whole { has_moved || Axis::BOTH.into_iter().any(is_cut) } else { !seen.has_surface() };
                followed == seat && is_off && !is_carried
            }
            (Reveal::InPlace, _) if !view.is_moving() => {
                // The pointer may be on a part that sticks out of a control which is itself out of view.
                view.mode = if seen.has_surface() {
                    Mode::Following { seat, whole: seen == area && !is_pinned }
                } else {
                    Mode::Free
                };
                false
            }
            _ => false,
        };
        match node {
            _ if !scrolls => {}
            None => self.scroll_to_area(id, area, cover),
            Some(node) => self.scroll_towards(id, self.offset_showing(id, node, area), area),
        }
    }

    /// A view whose seat has gone elsewhere follows the acting one.
    fn pass_on_following(&mut self, id: NodeId) {
        let seat = self.selection.seat();
        if let Mode::Following { seat: followed, whole } = self.view_mut(id).mode
            && followed != seat
            && !self.is_seated_in(followed, id)
        {
            self.view_mut(id).mode = Mode::Following { seat, whole };
        }
    }

    /// Has the views around a node follow the selection again.
    pub fn follow_around(&mut self, mut id: NodeId) {
        while let Some(view) = self.nodes[id].inherited.scroller {
            self.view_mut(view).mode = Mode::Following { seat: self.selection.seat(), whole: true };
            id = view;
        }
    }

    /// Scrolls by the least that shows `area` of the content, with some of what is next to it. `cover` points at the
    /// top of the view do not count.
    pub(super) fn scroll_to_area(&mut self, id: NodeId, mut area: Area, cover: f64) {
        area.min[1] -= cover;
        self.scroll_towards(id, self.least_offset(id, area), area);
    }

    /// The offset at which a view shows a node that has this `area` of its content: at its fixed place, or else
    /// with the labels that lead up to it.
    pub(super) fn offset_showing(&self, id: NodeId, node: NodeId, area: Area) -> [f64; 2] {
        let Some(view) = self.nodes[id].view() else { return [0.0; 2] };
        let mut shown = area;
        shown.min[1] -= self.cover_over(id, Some(node));
        let pinned = match self.follow_of(id) {
            Follow::Centered => [0, 1].map(|i| area.center()[i] - view.tracks[i].view / 2.0),
            Follow::At(distance) => area.min.map(|start| start - f64::from(signed(distance))),
            Follow::InView => {
                for axis in Axis::BOTH.into_iter().filter(|axis| view.overflows(*axis)) {
                    let room = view.tracks[axis.index()].view - shown.span(axis);
                    shown.min[axis.index()] -= self.lead_in(id, node, axis, room);
                }
                return self.least_offset(id, shown);
            }
        };
        [0, 1].map(|i| view.tracks[i].showing(pinned[i], [shown.min[i], shown.max[i]]))
    }

    /// How far before a node the labels start that lead up to it, counting those that fit in `room`.
    fn lead_in(&self, view: NodeId, node: NodeId, axis: Axis, room: f64) -> f64 {
        let (nodes, i) = (&self.nodes, axis.index());
        // How far the node is from the start of `child`, and from that of the first label so far.
        let (mut depth, mut lead) = (0.0, 0.0);
        for child in nodes.lineage(node).take_while(|id| *id != view) {
            let Some(parent) = nodes[child].parent else { break };
            let width = nodes[view].is_mirrored().then(|| nodes.geometry[parent].size.x.into());
            let area = |id: NodeId| {
                let area = nodes.geometry[id].area();
                width.map_or(area, |width| area.flipped(width))
            };
            let start = area(child).min[i];
            let is_before = |id: &NodeId| area(*id).max[i] <= start + ROUNDING;
            if parent != view && nodes[parent].view().is_some_and(|inner| inner.overflows(axis)) {
                break;
            }
            let earlier = match nodes[parent].flow() {
                flow if nodes[child].spec.in_flow() => {
                    flow.get(..nodes[child].flow_index as usize).unwrap_or_default()
                }
                _ => nodes[parent].children().get(..nodes[child].index as usize).unwrap_or_default(),
            };
            for sibling in
                earlier.iter().rev().take_while(|id| is_before(id) && nodes[parent].pinned() != Some(**id))
            {
                let distance = depth + start - area(*sibling).min[i];
                if distance > room || nodes.holds_control(*sibling) {
                    return lead;
                }
                lead = distance;
            }
            // In a later line of a grid, what is above the grid is not about this cell.
            if earlier.first().is_some_and(is_before) && !earlier.last().is_some_and(is_before) {
                break;
            }
            depth += start;
        }
        lead
    }

    fn follow_of(&self, id: NodeId) -> Follow {
        self.nodes[id].spec.scroll().map_or(Follow::InView, |settings| settings.follow)
    }

    fn least_offset(&self, id: NodeId, area: Area) -> [f64; 2] {
        let Some(view) = self.nodes[id].view() else { return [0.0; 2] };
        Axis::BOTH.map(|axis| {
            let (i, track) = (axis.index(), &view.tracks[axis.index()]);
            let spare = ((track.view - area.span(axis)) / 2.0).max(0.0);
            let margin = spare.min(self.nodes[id].inherited.theme.control_height.into());
            track.showing(track.goal(), [area.min[i] - margin, area.max[i] + margin])
        })
    }

    /// Scrolls to `offset`, which shows `area`.
    fn scroll_towards(&mut self, id: NodeId, offset: [f64; 2], area: Area) {
        let (now, animates, is_pinned) = (self.now, self.animates(id), self.follow_of(id) != Follow::InView);
        let seconds = if animates { self.glide_seconds(id).into() } else { 0.0 };
        self.scroll(id, |view| {
            for (axis, track) in Axis::BOTH.into_iter().zip(&mut view.tracks) {
                let i = axis.index();
                if (offset[i] - track.goal()).abs() < ROUNDING {
                    continue;
                }
                // A view that is just appearing has no place to keep, so a hidden target goes in the middle.
                let middle = area.min[i] - ((track.view - area.span(axis)) / 2.0).max(0.0);
                track.glide_to(if animates || is_pinned { offset[i] } else { middle }, now, seconds);
            }
        });
    }

    /// Scrolls a view on by `step` of the screen, leaving the selection behind. Returns whether it could.
    pub fn scroll_by(&mut self, id: NodeId, step: Vec2, glides: bool) -> bool {
        let seconds = if glides { self.glide_seconds(id).into() } else { 0.0 };
        let (now, step) = (self.now, self.view_mut(id).flip_step(from_pos(step.to_pos2())));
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

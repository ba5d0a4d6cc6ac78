//! Scrolling by commands, so that a pad can read what has no controls in it.

use std::cell::Cell;

use emath::Vec2;

use super::{Mode, Reveal};
use crate::geometry::sub;
use crate::navigation::{Search, Seen, Way};
use crate::tree::{Placement, World};
use crate::{Area, Axis, Direction, Nav, NodeId, Tree};

impl World {
    /// Scrolls a view as far as the command being handled goes. Returns whether it could.
    pub(super) fn scroll_a_step(&mut self, id: NodeId, direction: Direction) -> bool {
        let (axis, pace) = (direction.axis(), self.commands.pace);
        let step = self.nodes.geometry[id].size[axis.index()] * if pace.pages() { 0.9 } else { 0.25 };
        let stride = pace.stride(step.into(), self.view_mut(id).length(axis));
        self.browse(id, direction.unit() * stride as f32, true)
    }

    /// Scrolls a view by the right stick's `step`, or further once that has been held for long.
    pub(super) fn scroll_by_stick(&mut self, id: NodeId, step: Vec2) -> bool {
        /// The stick's way in this many seconds stands for one repeat of a held direction.
        const REPEAT_SECONDS: f64 = 0.1;
        let (pace, usual) =
            (self.commands.pace, f64::from(self.settings.stick_scroll_speed) * REPEAT_SECONDS);
        let view = self.view_mut(id);
        let axis = view.overflow().filter(|_| usual > 0.0);
        let haste = axis.map_or(1.0, |axis| pace.stride(usual, view.length(axis)) / usual);
        self.browse(id, step * haste as f32, false)
    }

    fn browse(&mut self, id: NodeId, step: Vec2, glides: bool) -> bool {
        let moved = self.scroll_by(id, step, glides);
        if moved {
            self.view_mut(id).mode = Mode::Browsing;
        }
        moved
    }
}

impl Tree {
    /// With no control further that way, a command scrolls on to whatever else the views around the selection
    /// hold, or else a view that shows no control. Returns whether one moved.
    pub(crate) fn scroll_on(&mut self, from: Option<NodeId>, command: Nav) -> bool {
        let (nodes, top, scored) = (&self.world.nodes, self.world.scopes.top(), Cell::new(0));
        let end = matches!(command, Nav::Home | Nav::End)
            .then(|| Direction::along(Axis::Vertical, command == Nav::End));
        let Some(direction) = nodes.heading(from.unwrap_or(top), command).or(end) else { return false };
        let search = Search::new(self, top, &scored);
        let is_read = |view: &NodeId| {
            (end.is_some() && nodes[*view].view().is_some_and(|it| it.mode == Mode::Browsing))
                || search.nearest_shown(*view, *view).is_none()
        };
        let mut others = Vec::from_iter(self.views_along(direction).filter(is_read));
        others.sort_by(|a, b| nodes.compare_order(*a, *b));
        let views = Vec::from_iter(from.into_iter().flat_map(|from| nodes.views_around(from)).chain(others));
        views.into_iter().any(|view| match end {
            Some(end) => self.world.browse(view, end.unit() * f32::MAX, false),
            None => self.world.scroll_a_step(view, direction),
        })
    }

    /// Scrolls in place of a move that would pass text which has not been shown. Returns whether it did.
    pub(crate) fn read_on(&mut self, from: NodeId, to: NodeId, command: Nav, way: Way) -> bool {
        let nodes = &self.world.nodes;
        let Some(direction) = nodes.heading(from, command) else { return false };
        let is_crossed = |view: NodeId| {
            let [from, view, to] = [from, view, to].map(|id| Seen::new(&nodes.area(id), direction));
            let is_in_line = view.overlap(&from) > 0.0 || view.overlap(&to) > 0.0;
            way != Way::Jump && is_in_line && from.far <= view.near && view.far <= to.near
        };
        // Text is read forwards, so coming back into a view or past it does not wind through it again.
        let met = self.views_along(direction).filter(|view| {
            nodes[*view].facing(direction).is_forward()
                && !nodes.contains(*view, from)
                && (nodes.contains(*view, to) || is_crossed(*view))
        });
        let passes_text = |view: &NodeId| {
            self.passed_over(*view, [from, to], direction, way)
                .is_some_and(|area| self.has_text(*view, &area))
        };
        let view = nodes.views_around(from).find(passes_text);
        let view = view.or_else(|| met.filter(passes_text).min_by(|a, b| nodes.compare_order(*a, *b)));
        view.is_some_and(|view| self.world.scroll_a_step(view, direction))
    }

    /// The views of the top scope that can scroll along this direction's axis.
    fn views_along(&self, direction: Direction) -> impl Iterator<Item = NodeId> {
        self.world.registry.screen_wide().filter(move |id| {
            let node = &self.world.nodes[*id];
            node.is_active()
                && self.world.is_in_reach(node)
                && node.view().is_some_and(|view| view.overflows(direction.axis()))
        })
    }

    /// The part of a view's content that would go by unseen.
    fn passed_over(
        &self,
        id: NodeId,
        [from, to]: [NodeId; 2],
        on_screen: Direction,
        way: Way,
    ) -> Option<Area> {
        let direction = self.world.nodes[id].facing(on_screen);
        let (nodes, i) = (&self.world.nodes, direction.axis().index());
        let view = nodes[id].view().filter(|view| view.overflows(direction.axis()))?;
        let in_content = |node| {
            let area = view.flip(nodes.area(node).moved(sub(nodes[id].scroll(), nodes.area(id).min)));
            self.world.unpinned(id, node, area, Reveal::Follow)
        };
        let window = view.window(view.goal());
        let near = |area: Area| Seen::new(&area, direction).near;
        let is_ahead = nodes.contains(id, to)
            && (!nodes.contains(id, from)
                || near(in_content(to)) > near(in_content(from).pushed_into(&window)));
        let end = if is_ahead {
            let next = view.window(self.world.offset_showing(id, to, in_content(to)));
            (way != Way::Jump).then_some(if direction.is_forward() { next.min[i] } else { next.max[i] })?
        } else {
            // A link or a wrap leaves from the middle of a view on purpose.
            let scored = Cell::new(0);
            let search = Search::new(self, nodes[from].inherited.scope, &scored);
            let is_last = match nodes.scrolled_away(from) {
                Some(_) if !nodes.contains(id, to) => true,
                Some(_) if way == Way::Jump => false,
                _ => !search.has_more(id, from, on_screen),
            };
            is_last.then_some(if direction.is_forward() { view.length(direction.axis()) } else { 0.0 })?
        };
        Some(view.flip(between(window, end, direction).grown(-0.5))).filter(Area::has_surface)
    }

    /// Whether there is a label or a picture that belongs to no control in this part of a node's content.
    fn has_text(&self, id: NodeId, area: &Area) -> bool {
        let (nodes, mut children) = (&self.world.nodes, Vec::new());
        nodes.children_meeting(id, area, &mut children);
        children.into_iter().any(|child| {
            let (node, geometry) = (&nodes[child], &nodes.geometry[child]);
            let is_item = self.collection(id).is_some_and(|items| items.index_of(child).is_some());
            let is_bar = nodes[id].spec.scrolls && matches!(node.spec.placement, Placement::Anchored(_));
            // The words in a row of a list are about its control, even if that is disabled.
            let is_row = || geometry.size.y <= nodes.geometry[id].size.y && nodes.holds_control(child);
            if !node.inherited.shown || node.is_control() || is_bar || (is_item && is_row()) {
                false
            } else if node.children().is_empty() {
                self.behaviours[child].widget.describe().role.is_some()
            } else {
                self.has_text(child, &area.moved(sub(node.scroll(), geometry.start)))
            }
        })
    }
}

/// From the leading edge of `window` to the position `end`.
fn between(window: Area, end: f64, direction: Direction) -> Area {
    let (mut area, i) = (window, direction.axis().index());
    (area.min[i], area.max[i]) =
        if direction.is_forward() { (window.max[i], end) } else { (end, window.min[i]) };
    area
}

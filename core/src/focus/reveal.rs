//! Keeps the selection in view.

use crate::geometry::{from_pos, sub};
use crate::tree::{Placement, World};
use crate::{Area, Axis, Direction, Event, Nav, NodeId, Tree};

/// How much of a node is in view.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Sight {
    None,
    Part,
    Whole,
}

impl World {
    pub(super) fn sight_of(&self, id: NodeId) -> Sight {
        match (self.nodes.is_in_view(id), self.nodes.visible_area(id).has_surface()) {
            (true, _) => Sight::Whole,
            (false, true) => Sight::Part,
            (false, false) => Sight::None,
        }
    }
}

impl Tree {
    pub(crate) fn reveal_pending(&mut self) {
        if let Some(id) = self.world.focus.reveal.take().filter(|id| self.world.nodes.get(*id).is_some()) {
            self.reveal(id);
        }
        self.reveal_wanted();
    }

    pub(super) fn reveal_wanted(&mut self) {
        for id in std::mem::take(&mut self.world.focus.wanted_in_view) {
            if self.world.nodes.get(id).is_some() {
                self.world.nodes.scroller_of(id).inspect(|view| self.world.stop_following_in(*view));
                self.reveal(id);
            }
        }
    }

    /// An edit, a resize or a new theme may have pushed the selection out of view.
    pub(crate) fn follow_selection(&mut self) {
        let (focus, nodes) = (&self.world.focus, &self.world.nodes);
        // A minimised window can show nothing, and should come back as it was.
        let follows =
            focus.is_followed && focus.reveal.is_none() && self.world.viewport.size.min_elem() > 0.0;
        if let Some(id) = focus.selected.filter(|id| follows && !nodes.is_in_view(*id)) {
            self.scroll_into_view(id, nodes.geometry[id].area());
        }
    }

    pub(super) fn reveal(&mut self, id: NodeId) {
        self.world.output.revealed = self.scroll_into_view(id, self.world.nodes.geometry[id].area());
        self.world.focus.is_followed = self.world.focus.selected == Some(id);
    }

    pub(super) fn reveal_part(&mut self, id: NodeId, part: Area) {
        if let Some(start) = self.world.nodes.geometry.get(id).map(|geometry| geometry.start) {
            self.world.output.revealed = self.scroll_into_view(id, part.moved(start));
            self.world.focus.is_followed = false;
        }
    }

    /// Whether the view has left a node behind along an axis.
    pub(crate) fn is_scrolled_past(&self, id: NodeId, axis: Axis) -> bool {
        let nodes = &self.world.nodes;
        nodes.visible_area(id).span(axis) < nodes.area(id).span(axis) - 0.5
    }

    /// Has each scroll view around a node show an area of its parent, from the innermost outwards. Returns where it will be, unless it is in a popup.
    fn scroll_into_view(&mut self, mut id: NodeId, mut area: Area) -> Option<emath::Rect> {
        while let Some(parent) = self.world.nodes.parent_in_layer(id) {
            if self.world.nodes[parent].spec.scrolls {
                if !matches!(self.world.nodes[id].spec.placement, Placement::Anchored(_)) {
                    self.deliver(parent, &Event::Reveal(area));
                }
                let goal = self.world.nodes[parent].family().scroll_goal;
                area = area
                    .moved(sub([0.0; 2], goal))
                    .pushed_into(&Area::new([0.0; 2], self.world.nodes.geometry[parent].size));
            }
            (id, area) = (parent, area.moved(self.world.nodes.geometry[parent].start));
        }
        (id == self.world.root).then(|| area.rect())
    }

    /// Scrolls a view on by `step`, leaving the selection behind. Returns whether it could.
    pub(crate) fn nudge_view(&mut self, view: NodeId, step: emath::Vec2) -> bool {
        let goal = self.world.nodes[view].family().scroll_goal;
        let area = Area::new(goal, self.world.nodes.geometry[view].size).moved(from_pos(step.to_pos2()));
        self.deliver(view, &Event::Reveal(area));
        let moves = self.world.nodes[view].family().scroll_goal != goal;
        self.world.focus.is_followed &= !moves;
        moves
    }

    /// With no control further that way, a command scrolls on to whatever else the views hold. Returns whether one moved.
    pub(crate) fn scroll_on(&mut self, from: NodeId, command: Nav) -> bool {
        let (direction, views) = match command {
            Nav::PageUp | Nav::PageDown => (Direction::along(Axis::Vertical, command == Nav::PageDown), 0.9),
            other => match other.direction() {
                Some(direction) => (direction, 0.25),
                None => return false,
            },
        };
        let mut inner = from;
        while let Some(view) = self
            .world
            .nodes
            .scroller_of(inner)
            .filter(|view| self.world.nodes[*view].inherited.scope == self.world.focus.top)
        {
            if self.nudge_view(view, direction.unit() * self.world.nodes.geometry[view].size * views) {
                return true;
            }
            inner = view;
        }
        false
    }
}

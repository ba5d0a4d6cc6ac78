//! Where each navigation command leads.

use super::search::{Search, Target};
use super::wrap::far_behind;
use crate::{Axis, Direction, Nav, NodeId};

impl Search<'_> {
    pub fn destination(&self, from: NodeId, command: Nav) -> Option<Target> {
        let (world, scope) = (&self.tree.world, self.scope);
        let view = || self.nodes.views_around(from).next().unwrap_or(scope);
        let to = match command {
            Nav::Next | Nav::Previous => {
                let (forward, cycles) = (command == Nav::Next, scope != world.root || !world.tab_leaves);
                self.following(from, forward, scope)
                    .or_else(|| cycles.then(|| self.end_of(scope, forward))?)
            }
            Nav::Home | Nav::End => self.end_of_content(view(), command == Nav::Home),
            Nav::PageUp | Nav::PageDown => {
                let (view, axis) = self.nodes.overflowing_view(from).unwrap_or((view(), Axis::Vertical));
                Some(self.page(from, view, Direction::along(axis, command == Nav::PageDown)))
            }
            _ => {
                let direction = command.direction()?;
                Some(self.landing(from, direction, self.neighbour(from, direction, true)?))
            }
        };
        to.filter(|to| *to != Target::Control(from))
    }

    /// Where a command goes while nothing is selected: on from the last selection, else to an entry.
    pub fn resumed(&self, command: Nav) -> Option<Target> {
        let is_new = self.tree.world.selection.bookmark(self.scope).is_none();
        let onward = match self.tree.world.last_selected() {
            Some(last) => self.destination(last, command),
            None if is_new && matches!(command, Nav::Previous | Nav::End) => self.end_of(self.scope, false),
            None => None,
        };
        onward.or_else(|| self.successor())
    }

    /// Where focus that arrives from outside the screen goes: to the first or last control after Next or Previous,
    /// and after a move to the one on that side, in line with where the selection was.
    pub fn arrival(&self, via: Nav) -> Option<Target> {
        let Some(direction) = via.direction() else { return self.end_of(self.scope, via != Nav::Previous) };
        let last = self.tree.world.selection.selected().map(Target::Control).or_else(|| self.successor())?;
        let Target::Control(from) = last else { return Some(last) };
        let nearest = self
            .climb(from, direction.opposite(), false)
            .and_then(|_| self.enter(self.scope, &far_behind(&self.nodes.area(from), direction), direction));
        Some(nearest.map_or(last, |nearest| self.recall(from, nearest)))
    }

    /// The farthest control that moves in `direction` reach within one length of `view`, and at least the next.
    fn page(&self, from: NodeId, view: NodeId, direction: Direction) -> Target {
        let along = direction.axis().index();
        let position = |id| self.nodes.area(id).min[along] * f64::from(direction.sign());
        // In a scroll area of the host's, the screen is as long as its content.
        let length = self.nodes.geometry[view].size.min(self.tree.world.viewport.window.size())[along];
        let (limit, mut reached) = (position(from) + f64::from(length), from);
        loop {
            match self.climb(reached, direction, false) {
                Some(unbuilt @ Target::Unbuilt { .. }) if self.may_build => return unbuilt,
                Some(Target::Control(next))
                    if position(next) > position(reached)
                        && self.nodes.contains(view, next)
                        && (reached == from || position(next) <= limit) =>
                {
                    reached = next
                }
                _ => return Target::Control(reached),
            }
        }
    }
}

//! Serves a navigation command: it selects a control, scrolls on through text, or meets an edge.

use std::cell::Cell;
use std::task::{Poll, ready};

use super::trail::Step;
use crate::navigation::{Search, Way};
use crate::scroll::Reveal;
use crate::{Direction, Nav, NodeId, Tree};

impl Tree {
    pub(super) fn serve_move(&mut self, command: Nav) -> Poll<()> {
        let selection = &self.world.selection;
        if selection.awaited().is_some() || !selection.selected().is_some_and(|id| self.world.can_select(id))
        {
            ready!(self.recover());
        }
        let (from, top, way) =
            (self.world.selection.selected(), self.world.scopes.top(), Cell::new(Way::Jump));
        let pace = self.world.commands.pace;
        let ask = |search: Search<'_>| match from {
            Some(from) => search.travel(from, command, pace).inspect(|it| way.set(it.1)).map(|it| it.0),
            None => search.resumed(command),
        };
        match (from, ready!(self.find_control(top, ask))) {
            (_, None) => self.move_nowhere(command),
            (Some(from), Some(to)) if self.read_on(from, to, command, way.get()) => {}
            (_, Some(to)) => {
                match (from.zip(command.direction()), way.get()) {
                    (Some((from, direction)), way @ (Way::Onward | Way::Back)) => {
                        self.note_step(from, direction, to, way)
                    }
                    _ => self.world.selection.end_trail(top),
                }
                self.move_to(Some(to), Reveal::Follow);
            }
        }
        self.world.forget_activation(None);
        self.world.output.took_navigation |= !self.world.commands.was_unhandled;
        Poll::Ready(())
    }

    fn note_step(&mut self, from: NodeId, direction: Direction, to: NodeId, way: Way) {
        let (nodes, scope, axis) = (&self.world.nodes, self.world.scopes.top(), direction.axis());
        let lane = self.world.selection.lane(from, axis);
        let onward = (way == Way::Onward).then(|| lane.carried(&nodes.area(from), &nodes.area(to), axis));
        let route = Search::new(self, scope, &Cell::new(0)).route(to, from);
        self.world.selection.extend_trail(scope, Step { from, direction, lane, route }, to, onward);
    }
}

//! Where each navigation command leads.

use super::wrap::far_behind;
use crate::{Axis, Direction, Nav, NodeId, NodeRef, Tree};

impl Tree {
    /// Where a move from `from` would go, without making it. A virtual item is built if that is the answer.
    #[doc(alias = "FindSelectable")]
    pub fn neighbour(&mut self, from: NodeId, direction: Direction) -> Option<NodeRef<'_>> {
        self.world.nodes.get(from)?;
        let to = self.destination(from, direction.into())?;
        self.node(to)
    }

    /// Whether there is a control that a move could select.
    pub fn has_controls(&mut self) -> bool {
        let focus = &self.world.focus;
        if let Some(known) = focus.selected.map(|_| true).or(focus.has_controls) {
            return known;
        }
        let (found, _) = self.search(focus.top, |search| search.end_of(search.scope, true).is_some());
        *self.world.focus.has_controls.insert(found)
    }

    /// Whether some node takes commands with no selection, as a scroll view does.
    pub fn has_screen_wide_nodes(&self) -> bool {
        !self.world.focus.screen_wide.is_empty()
    }

    /// Selects as focus arriving from outside the screen should: the first or last control after Next or
    /// Previous, and after a move the one on that side, in line with where the selection was.
    pub fn enter(&mut self, via: Nav) {
        let top = self.world.focus.top;
        self.world.show_ring(true);
        if self.world.focus.selected.is_none() && !matches!(via, Nav::Next | Nav::Previous) {
            self.resume_selection(Nav::Submit);
        }
        let found = self.resolve(top, |search| match via.direction() {
            Some(direction) => {
                let from = search.tree.world.focus.selected?;
                search.climb(from, direction.opposite(), false)?;
                let nearest =
                    search.enter(top, &far_behind(&search.nodes.area(from), direction), direction)?;
                Some(search.recall(from, nearest))
            }
            None => search.end_of(top, via != Nav::Previous),
        });
        found.inspect(|control| self.change_selection(Some(*control), super::Reveal::Yes));
    }

    /// Sets whether Tab leaves the screen after its last control, as [`Unhandled`](crate::Unhandled), rather
    /// than start again. Inside a popup it always starts again.
    pub fn set_tab_leaves(&mut self, leaves: bool) {
        self.world.focus.tab_leaves = leaves;
    }

    pub(crate) fn destination(&mut self, from: NodeId, command: Nav) -> Option<NodeId> {
        let scope = self.world.nodes[from].inherited.scope;
        let view = || {
            self.world
                .nodes
                .scroller_of(from)
                .filter(|view| self.world.nodes[*view].inherited.scope == scope)
                .unwrap_or(scope)
        };
        let to = match command {
            Nav::Next | Nav::Previous => {
                let (forward, cycles) =
                    (command == Nav::Next, scope != self.world.root || !self.world.focus.tab_leaves);
                self.resolve(scope, |search| {
                    search
                        .following(from, forward, scope)
                        .or_else(|| search.end_of(scope, forward).filter(|_| cycles))
                })
            }
            Nav::Home | Nav::End => {
                let view = view();
                self.resolve(scope, |search| search.end_of_content(view, command == Nav::Home))
            }
            Nav::PageUp | Nav::PageDown => {
                let innermost = (view(), Axis::Vertical);
                let (view, axis) = self.overflowing_view(from).unwrap_or(innermost);
                self.page(from, view, Direction::along(axis, command == Nav::PageDown))
            }
            _ => {
                let direction = command.direction()?;
                self.resolve(scope, |search| {
                    Some(search.landing(from, direction, search.neighbour(from, direction, true)?))
                })
            }
        };
        to.filter(|to| *to != from)
    }

    /// The innermost view around a control that has more to show, and along which axis. Of two, the vertical counts.
    pub(crate) fn overflowing_view(&mut self, control: NodeId) -> Option<(NodeId, Axis)> {
        self.world.refresh_extents();
        let nodes = &self.world.nodes;
        let views = std::iter::successors(nodes.scroller_of(control), |view| nodes.scroller_of(*view));
        views.take_while(|view| nodes[*view].inherited.scope == nodes[control].inherited.scope).find_map(
            |view| {
                let spatial = &nodes[view].family.as_ref()?.spatial;
                let (content, size) = (spatial.bounds(spatial.root()?), nodes.geometry[view].size);
                let overflows = |axis: &Axis| content.span(*axis) > f64::from(size[axis.index()]) + 0.5;
                [Axis::Vertical, Axis::Horizontal].into_iter().find(overflows).map(|axis| (view, axis))
            },
        )
    }

    /// The farthest control that moves in `direction` reach within one length of `view`, and at least the next.
    fn page(&mut self, from: NodeId, view: NodeId, direction: Direction) -> Option<NodeId> {
        let (scope, along) = (self.world.nodes[from].inherited.scope, direction.axis().index());
        let position = |tree: &Self, id| tree.world.nodes.area(id).min[along] * f64::from(direction.sign());
        // In a scroll area of the host's, the screen is as long as its content.
        let length = self.world.nodes.geometry[view].size.min(self.world.viewport.window.size())[along];
        let limit = position(self, from) + f64::from(length);
        let mut reached = from;
        while let Some(next) = self.resolve(scope, |search| search.climb(reached, direction, false)) {
            let progresses =
                position(self, next) > position(self, reached) && self.world.nodes.contains(view, next);
            if !progresses || (reached != from && position(self, next) > limit) {
                break;
            }
            reached = next;
        }
        Some(reached)
    }
}

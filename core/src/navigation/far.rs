//! Moves that go by a view rather than by a neighbour: paging, the leaps of a long hold, and going on from
//! wherever the view was scrolled to.

use super::climb::Cells;
use super::moves::Way;
use super::retrace::Lane;
use super::score::{Nearest, Seen, Within};
use super::search::{Among, Found, Search, Target};
use crate::geometry::sub;
use crate::input::Pace;
use crate::{Area, Direction, NodeId};

impl Search<'_> {
    /// The farthest control that moves in `direction` reach within one length of `view`, and at least the next.
    pub(super) fn page(&self, from: NodeId, view: NodeId, direction: Direction) -> Target {
        let along = direction.axis().index();
        let sign = f64::from(self.nodes[view].facing(direction).sign());
        let position = |id| self.nodes.flip(view, self.nodes.area(id)).min[along] * sign;
        // In a scroll area of the host's, the screen is as long as its content.
        let length = self.nodes.geometry[view].size.min(self.tree.world.viewport.window.size())[along];
        let (limit, mut reached) = (position(from) + f64::from(length), from);
        let (axis, mut lane) = (direction.axis(), Lane::WHOLE);
        loop {
            match (Self { lane, ..*self }).climb(reached, direction, false) {
                Some(unbuilt @ Target::Unbuilt { .. }) if self.may_build => return unbuilt,
                Some(Target::Control(next))
                    if position(next) > position(reached)
                        && self.nodes.contains(view, next)
                        && (reached == from || position(next) <= limit) =>
                {
                    lane = lane.carried(&self.nodes.area(reached), &self.nodes.area(next), axis);
                    reached = next;
                }
                _ => return Target::Control(reached),
            }
        }
    }

    /// Where a hold that has sped up goes. It stays in its view, so at the end that is `from` itself.
    pub(super) fn leap(&self, from: NodeId, direction: Direction, pace: Pace) -> Option<(Target, Way)> {
        let axis = direction.axis();
        let overflowing = |id| Some((id, self.nodes[id].view().filter(|view| view.overflows(axis))?));
        let (view, scrolling) = self.nodes.views_around(from).find_map(overflowing)?;
        let source = self.nodes.area(from);
        let step = if pace.pages() { self.nodes.area(view) } else { source }.span(axis);
        let stride = pace.stride(step, scrolling.length(axis));
        if stride < 1.5 * step || stride == 0.0 {
            return None;
        }
        let mut shift = [0.0; 2];
        shift[axis.index()] = stride * f64::from(direction.sign());
        let is_onward = |to: &Target| match *to {
            Target::Control(to) => {
                let [start, end] = [source, self.nodes.area(to)].map(|area| Seen::new(&area, direction).near);
                start < end && end - start <= 2.0 * stride
            }
            Target::Unbuilt { .. } => self.may_build,
        };
        let landed = self.land(view, from, source.moved(shift), direction).filter(is_onward);
        let next = || self.climb(from, direction, false).filter(|to| self.nodes.contains(view, to.node()));
        let ordinary = || (next().unwrap_or(Target::Control(from)), Way::Ahead);
        Some(landed.map_or_else(ordinary, |to| (self.recall(from, to), Way::Jump)))
    }

    /// The control of a view that is nearest to a place, which may be far out of sight.
    fn land(&self, view: NodeId, from: NodeId, place: Area, direction: Direction) -> Option<Target> {
        let Some(cells @ Cells { collection: Some(items), .. }) = self.cells_of(view) else {
            return self.best(&Nearest(place), Among::ChildrenOf(view)).map(Found::target);
        };
        let (shape, along) = (cells.shape, direction.axis().index());
        let cell = self.nodes.lineage(from).find(|id| self.nodes[*id].parent == Some(view))?;
        let start = shape.slot(self.cell_of(view, cell)?.1);
        let content = items.area(0).union(&items.area(shape.count().checked_sub(1)?));
        let origin = sub(self.nodes[view].scroll(), self.nodes.area(view).min);
        let middle = self.nodes.flip(view, place.moved(origin)).pushed_into(&content).center()[along];
        let line = shape.slot(items.items_within(middle..middle).next()?)[along];
        // The last line may be too short for this column, and the items there may be disabled.
        let farthest = (line - start[along]).abs();
        let shorter = std::iter::successors(Some(farthest - 1), |lines| Some(lines / 2));
        std::iter::once(farthest).chain(shorter).take_while(|lines| *lines > 0).find_map(|lines| {
            let mut slot = start;
            slot[along] += lines * self.nodes[view].facing(direction).sign() as i64;
            self.cell(cells, shape.index_at(slot)?, |cell| {
                self.enter(cell, &self.nodes.area(from), direction)
            })
        })
    }

    /// The control in view that is nearest to a selection which was left behind.
    pub fn nearest_shown(&self, view: NodeId, from: NodeId) -> Option<Target> {
        let window = self.nodes.window(view);
        let nearest = Nearest(self.nodes.area(from).pushed_into(&window));
        let whole = self.best(&Within(window.grown(0.5), &nearest), Among::ChildrenOf(view));
        whole.or_else(|| self.best(&nearest, Among::Nodes(&[view]))).map(Found::target)
    }

    /// The first control past a view's window, in the view or else outside it.
    pub(super) fn past_window(&self, view: NodeId, from: NodeId, direction: Direction) -> Option<Target> {
        let source = self.nodes.area(from).pushed_into(&self.nodes.window(view));
        // A move from the last control knows the wraps on its way out.
        let start = if self.has_more(view, from, direction) { view } else { from };
        self.ahead(&source, direction, Among::ChildrenOf(view)).or_else(|| {
            let wrap = self.nodes[view].spec.wrap[direction.axis().index()];
            let wrapped = (start == view).then(|| self.wrap(view, from, direction, wrap)).flatten();
            wrapped.or_else(|| self.neighbour(start, direction))
        })
    }
}

//! Sends a move that found nothing round to the far side.

use super::score::{InLine, Seen};
use super::search::{Among, Found, Search, Target};
use crate::{Area, Arrangement, Collection, Direction, NodeId, Wrap};

impl Search<'_> {
    pub fn wrap(&self, container: NodeId, from: NodeId, direction: Direction, wrap: Wrap) -> Option<Target> {
        let forward = self.nodes[container].facing(direction).is_forward();
        let found = match wrap {
            Wrap::Off => None,
            Wrap::InLine => self.farthest_behind(container, from, direction),
            Wrap::NextLine => {
                self.following(from, forward, container).or_else(|| self.end_of(container, forward))
            }
        };
        found.filter(|found| *found != Target::Control(from))
    }

    /// Starts again from before `container`, in the row or column of `from`.
    fn farthest_behind(&self, container: NodeId, from: NodeId, direction: Direction) -> Option<Target> {
        let Some(child) = self.nodes.lineage(from).find(|id| self.nodes[*id].parent == Some(container))
        else {
            return Some(Target::Control(from));
        };
        let source = self.lane.of(&self.nodes.area(from), direction.axis());
        let way = self.nodes[container].facing(direction);
        let enter = |id: NodeId| {
            if id == child {
                self.farthest_behind(child, from, direction)
            } else {
                self.enter_from_afar(id, &source, direction)
            }
        };
        if let Some((cells, index)) = self.cell_of(container, child) {
            let (along, slot) = (direction.axis().index(), cells.shape.slot(index));
            let [first, last] = cells.shape.slots(direction.axis());
            return (0..=last - first).find_map(|step| {
                let mut slot = slot;
                slot[along] = if way.is_forward() { first + step } else { last - step };
                self.cell(cells, cells.shape.index_at(slot)?, enter)
            });
        }
        let mut flow = self.nodes[container].flow().iter().copied();
        match self.arrangement(container) {
            Arrangement::Line(order) if order == way => flow.find_map(enter),
            Arrangement::Line(order) if order == way.opposite() => flow.rev().find_map(enter),
            Arrangement::Line(_) => enter(child),
            _ if flow.len() == 1 && self.nodes[child].spec.in_flow() => enter(child),
            _ => self.in_line_from_afar(Among::ChildrenOf(container), &source, direction),
        }
    }

    /// The first control met on coming into a node from far behind, even if it is scrolled out of sight.
    fn enter_from_afar(&self, id: NodeId, source: &Area, direction: Direction) -> Option<Target> {
        let along = direction.axis().index();
        // The far end of a long virtual collection is not built.
        let far_end = |(view, collection): (NodeId, &dyn Collection)| {
            let last = collection.shape().count().checked_sub(1)?;
            let length = collection.area(last).min[along] - collection.area(0).min[along];
            let is_long = length.abs() > f64::from(self.nodes.geometry[view].size[along]);
            is_long
                .then(|| self.end_of(id, self.nodes[view].facing(direction).is_forward() == (length > 0.0)))?
        };
        let in_line = || self.in_line_from_afar(Among::Nodes(&[id]), source, direction);
        self.collections_in(id)
            .find_map(far_end)
            .or_else(in_line)
            .or_else(|| self.enter(id, &far_behind(source, direction), direction))
    }

    fn in_line_from_afar(&self, among: Among<'_>, source: &Area, direction: Direction) -> Option<Target> {
        let score = InLine { source: Seen::new(&far_behind(source, direction), direction), direction };
        Self { visible_only: false, ..*self }.best(&score, among).map(Found::target)
    }
}

pub(super) fn far_behind(source: &Area, direction: Direction) -> Area {
    let mut shift = [0.0; 2];
    shift[direction.axis().index()] = -f64::from(direction.sign()) * 1e12;
    source.moved(shift)
}

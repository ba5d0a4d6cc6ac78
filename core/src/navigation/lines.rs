//! Moves in a wrapping row: Left and Right keep to their line, and Up and Down never skip one.

use std::ops::Range;

use super::search::{Among, Search, Target};
use crate::{Area, Direction, NodeId};

impl Search<'_> {
    /// The pick among the other children of `parent`, whose flow is broken into `lines`.
    pub(super) fn step_in_lines(
        &self,
        lines: &[Range<usize>],
        parent: NodeId,
        child: NodeId,
        source: &Area,
        direction: Direction,
    ) -> Option<Target> {
        let (flow, place) = (self.nodes[parent].flow(), self.nodes[child].flow_index as usize);
        let (above, rest) = lines.split_at(lines.partition_point(|line| line.end <= place));
        let (own, below) = rest.split_first()?;
        let enter = |sibling: &NodeId| self.enter(*sibling, source, direction);
        let enter_line = |line: &Range<usize>| {
            let children = flow.get(line.clone())?;
            self.ahead(source, direction, Among::Nodes(children)).or_else(|| children.iter().find_map(enter))
        };
        match self.nodes[parent].facing(direction) {
            Direction::Left => flow.get(own.start..place)?.iter().rev().find_map(enter),
            Direction::Right => flow.get(place + 1..own.end)?.iter().find_map(enter),
            Direction::Up => above.iter().rev().find_map(enter_line),
            Direction::Down => below.iter().find_map(enter_line),
        }
    }
}

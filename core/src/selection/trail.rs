//! The memory of a run of moves along one axis: the way back, and the lane that the run keeps.

use std::collections::VecDeque;

use super::Selection;
use crate::navigation::{Lane, Route};
use crate::tree::Nodes;
use crate::{Axis, Direction, NodeId};

/// How many moves of one run the opposite press retraces. A run that goes further back only keeps its lane.
pub const TRAIL_LIMIT: usize = 65_536;

/// One move that was made, and so the way back.
pub(crate) struct Step {
    pub from: NodeId,
    pub direction: Direction,
    /// The lane within `from`.
    pub lane: Lane,
    /// Set if `from` is in a virtual collection, which may drop it.
    pub route: Option<Box<Route>>,
}

pub(crate) struct Trail {
    /// Each scope has its own, so a dropdown or a dialog on the way ends nothing.
    scope: NodeId,
    axis: Axis,
    /// The control that the run has reached, and the lane within it.
    head: NodeId,
    lane: Lane,
    /// The moves that a backward press would undo, and those that a forward one would, latest last.
    steps: [VecDeque<Step>; 2],
}

impl Trail {
    /// The move that `direction` would undo.
    pub fn step_back(&self, direction: Direction) -> Option<&Step> {
        self.steps[usize::from(direction.is_forward())].back()
    }

    fn is_usable(&self, nodes: &Nodes) -> bool {
        let is_usable = |id| nodes.get(id).is_some_and(|node| node.is_usable());
        // Behind an item that was dropped there may be thousands more. They are checked when they are built again.
        let is_built = |step: &&Step| step.route.is_none() || nodes.get(step.from).is_some();
        let built = self.steps.iter().flat_map(|steps| steps.iter().rev().take_while(is_built));
        built.map(|step| step.from).chain([self.head]).all(is_usable)
    }
}

impl Selection {
    /// The run that a move from this control along this axis belongs to.
    pub fn trail(&self, from: NodeId, axis: Axis) -> Option<&Trail> {
        self.cursor().trails.iter().find(|trail| trail.head == from && trail.axis == axis)
    }

    /// The lane that such a move starts in.
    pub fn lane(&self, from: NodeId, axis: Axis) -> Lane {
        self.trail(from, axis).map_or(Lane::WHOLE, |trail| trail.lane)
    }

    /// Adds a move that reached `to`. With no `lane` of its own, it retraced the last one.
    pub(super) fn extend_trail(&mut self, scope: NodeId, step: Step, to: NodeId, lane: Option<Lane>) {
        let (trails, axis) = (&mut self.cursor_mut().trails, step.direction.axis());
        let index = trails.iter().position(|trail| trail.scope == scope).unwrap_or_else(|| {
            trails.push(Trail { scope, axis, head: step.from, lane: Lane::WHOLE, steps: Default::default() });
            trails.len() - 1
        });
        let trail = &mut trails[index];
        let [backward, forward] = &mut trail.steps;
        let (behind, ahead) =
            if step.direction.is_forward() { (backward, forward) } else { (forward, backward) };
        if (trail.head, trail.axis) != (step.from, axis) {
            behind.clear();
        } else if behind.len() == TRAIL_LIMIT {
            behind.pop_front();
        }
        behind.push_back(step);
        let retraced = ahead.pop_back().map(|undone| undone.lane);
        if lane.is_some() {
            ahead.clear();
        }
        (trail.axis, trail.head, trail.lane) = (axis, to, lane.or(retraced).unwrap_or(Lane::WHOLE));
    }

    pub fn end_trail(&mut self, scope: NodeId) {
        self.cursor_mut().trails.retain(|trail| trail.scope != scope);
    }

    pub(super) fn end_broken_trails(&mut self, nodes: &Nodes) {
        self.cursor_mut().trails.retain(|trail| trail.is_usable(nodes));
    }
}

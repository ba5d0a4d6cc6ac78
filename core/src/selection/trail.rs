//! The memory of a run of moves along one axis: the way back, and the lane that the run keeps.

use std::collections::VecDeque;

use super::Selection;
use crate::navigation::{Lane, Route};
use crate::tree::Nodes;
use crate::{Axis, Direction, NodeId};

/// How many moves of one run the opposite press retraces. A run that goes further back only keeps its lane.
pub const TRAIL_LIMIT: usize = 65_536;

/// One move that was made.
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
    pub lane: Lane,
    steps: VecDeque<Step>,
}

impl Trail {
    /// The move that `direction` would undo.
    pub fn step_back(&self, direction: Direction) -> Option<&Step> {
        self.steps.back().filter(|step| step.direction == direction.opposite())
    }

    fn is_usable(&self, nodes: &Nodes) -> bool {
        let is_usable = |id| nodes.get(id).is_some_and(|node| node.is_usable());
        // Behind an item that was dropped there may be thousands more. They are checked when they are built again.
        let built =
            self.steps.iter().rev().take_while(|it| it.route.is_none() || nodes.get(it.from).is_some());
        built.map(|step| step.from).chain([self.head]).all(is_usable)
    }
}

impl Selection {
    /// The run that a move from this control along this axis belongs to.
    pub fn trail(&self, from: NodeId, axis: Axis) -> Option<&Trail> {
        self.cursor().trails.iter().find(|trail| trail.head == from && trail.axis == axis)
    }

    /// Adds a move that reached this `lane` of `to`. A move that turns about without retracing starts a new run.
    pub(super) fn extend_trail(&mut self, scope: NodeId, step: Step, to: NodeId, lane: Lane) {
        let (trails, axis) = (&mut self.cursor_mut().trails, step.direction.axis());
        let Some(trail) = trails.iter_mut().find(|trail| trail.scope == scope) else {
            return trails.push(Trail { scope, axis, head: to, lane, steps: [step].into() });
        };
        if trail.head != step.from || trail.steps.back().is_some_and(|last| last.direction != step.direction)
        {
            trail.steps.clear();
        } else if trail.steps.len() == TRAIL_LIMIT {
            trail.steps.pop_front();
        }
        (trail.axis, trail.head, trail.lane) = (axis, to, lane);
        trail.steps.push_back(step);
    }

    /// Takes back the last move, which has been retraced to `to`.
    pub(super) fn shorten_trail(&mut self, scope: NodeId, to: NodeId) {
        if let Some(trail) = self.cursor_mut().trails.iter_mut().find(|trail| trail.scope == scope)
            && let Some(step) = trail.steps.pop_back()
        {
            (trail.head, trail.lane) = (to, step.lane);
        }
    }

    pub fn end_trail(&mut self, scope: NodeId) {
        self.cursor_mut().trails.retain(|trail| trail.scope != scope);
    }

    pub(super) fn end_broken_trails(&mut self, nodes: &Nodes) {
        self.cursor_mut().trails.retain(|trail| trail.is_usable(nodes));
    }
}

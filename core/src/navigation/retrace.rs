//! Moves with memory: the opposite press goes back the way the player came, and a run keeps its lane.
//!
//! Memory only chooses among the controls that are next that way. It never takes a move past one.

use smallvec::SmallVec;

use super::score::Seen;
use super::search::{Search, Target};
use crate::{Area, Axis, Direction, NodeId};

/// Across a gap of so many points, controls look adjacent, and no lane leads past one for a farther one.
const ADJACENT: f64 = 24.0;

/// The part of a control's breadth that a run passes through, as fractions, which scrolling and resizing leave true.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane([f32; 2]);

impl Lane {
    pub const WHOLE: Self = Self([0.0, 1.0]);

    /// The lane in `control` of a run along `axis` that comes from `source`. A control that is mostly out of the
    /// run's way starts a new one.
    fn through(control: &Area, source: &Area, axis: Axis) -> Self {
        let (across, shared) = (axis.other(), control.intersection(source));
        let i = across.index();
        if shared.span(across) <= source.span(across) / 2.0 {
            return Self::WHOLE;
        }
        Self(
            [shared.min[i], shared.max[i]]
                .map(|edge| ((edge - control.min[i]) / control.span(across)) as f32),
        )
    }

    /// This lane of `from`, carried on into `to`.
    pub fn carried(self, from: &Area, to: &Area, axis: Axis) -> Self {
        Self::through(to, &self.of(from, axis), axis)
    }

    /// The strip of `control` that it stands for.
    #[inline]
    pub fn of(self, control: &Area, axis: Axis) -> Area {
        let (mut strip, i, breadth) = (*control, axis.other().index(), control.span(axis.other()));
        strip.min[i] += breadth * f64::from(self.0[0]);
        strip.max[i] -= breadth * f64::from(1.0 - self.0[1]);
        strip
    }
}

/// The way through the tree from one control to another, which holds when that one is dropped and built again.
pub(crate) struct Route {
    ups: usize,
    /// How many siblings on from there. Items that come and go elsewhere in the list do not change it.
    aside: isize,
    downs: SmallVec<[usize; 4]>,
}

impl Search<'_> {
    /// The automatic move. Of the controls that are level with the usual pick, it takes the one in `lane`.
    pub(super) fn in_lane(&self, from: NodeId, direction: Direction, lane: Lane) -> Option<Target> {
        let usual = self.neighbour(from, direction)?;
        let (Target::Control(pick), false) = (usual, lane == Lane::WHOLE) else { return Some(usual) };
        let (axis, strip) = (direction.axis(), lane.of(&self.nodes.area(from), direction.axis()));
        if Lane::through(&self.nodes.area(pick), &strip, axis) != Lane::WHOLE {
            return Some(usual);
        }
        let front = Seen::new(&strip, direction).far;
        let is_adjacent = |id| Seen::new(&self.nodes.area(id), direction).near - front <= ADJACENT;
        let is_as_near = |other: &Target| match *other {
            Target::Control(id) => {
                self.are_level(id, pick, direction) && (is_adjacent(id) || !is_adjacent(pick))
            }
            Target::Unbuilt { .. } => false,
        };
        Some(Self { lane, ..*self }.neighbour(from, direction).filter(is_as_near).unwrap_or(usual))
    }

    /// Where the player came from, if `direction` undoes the last move and nothing has come between since.
    pub(super) fn retraced(&self, from: NodeId, direction: Direction) -> Option<Target> {
        let step = self.tree.world.selection.trail(from, direction.axis())?.step_back(direction)?;
        let unbuilt = |target| self.may_build.then_some(target);
        let back = match self.nodes.get(step.from) {
            Some(_) => Target::Control(step.from),
            None => self.recall(from, self.follow(from, step.route.as_ref()?)?),
        };
        let Target::Control(origin) = back else { return unbuilt(back) };
        if !self.nodes[origin].is_navigable() || !self.covers(&self.nodes[origin]) {
            return None;
        }
        let again = self.in_lane(origin, step.direction, step.lane)?;
        let Target::Control(again) = again else { return unbuilt(again) };

        // A move into a scrolled or a remembering container can land in its middle. What it passed comes first.
        let entered = self
            .nodes
            .lineage(from)
            .filter(|id| self.nodes[*id].spec.scrolls || self.nodes[*id].spec.remembers);
        let is_level = again == from || self.are_level(again, from, direction);
        let is_next = match entered.take_while(|id| !self.nodes.contains(*id, origin)).last() {
            None => is_level,
            Some(container) => {
                let hides_some =
                    self.nodes[container].view().is_some_and(|it| it.overflows(direction.axis()));
                self.nodes.contains(container, again)
                    && ((is_level && !hides_some) || !self.has_more(container, from, direction))
            }
        };
        is_next.then_some(back)
    }

    fn are_level(&self, a: NodeId, b: NodeId, direction: Direction) -> bool {
        let [a, b] = [a, b].map(|id| Seen::new(&self.nodes.area(id), direction));
        a.near < b.far && b.near < a.far
    }

    /// `None` unless `to` is in a virtual collection.
    pub fn route(&self, from: NodeId, to: NodeId) -> Option<Box<Route>> {
        self.nodes.views_around(to).find_map(|view| self.tree.collection(view))?;
        let (ups, beside) =
            self.nodes.lineage(from).take_while(|id| !self.nodes.contains(*id, to)).enumerate().last()?;
        let around = self.nodes.lineage(to).take_while(|id| Some(*id) != self.nodes[beside].parent);
        let mut downs: SmallVec<[_; 4]> = around.map(|id| self.place_of(id)).collect::<Option<_>>()?;
        let aside = downs.pop()?.checked_signed_diff(self.place_of(beside)?)?;
        Some(Box::new(Route { ups, aside, downs }))
    }

    fn follow(&self, from: NodeId, route: &Route) -> Option<Target> {
        let beside = self.nodes.lineage(from).nth(route.ups)?;
        let sibling = self.place_of(beside)?.checked_add_signed(route.aside)?;
        let mut places = std::iter::once(sibling).chain(route.downs.iter().rev().copied());
        places.try_fold(Target::Control(self.nodes[beside].parent?), |reached, place| {
            let Target::Control(parent) = reached else { return Some(reached) };
            match self.cells_of(parent).filter(|cells| cells.collection.is_some()) {
                Some(cells) if place < cells.shape.count() => {
                    self.cell(cells, place, |id| Some(Target::Control(id)))
                }
                Some(_) => None,
                None => self.nodes[parent].children().get(place).copied().map(Target::Control),
            }
        })
    }

    /// Which item or child of its parent a node is.
    fn place_of(&self, id: NodeId) -> Option<usize> {
        match self.tree.collection(self.nodes[id].parent?) {
            Some(collection) => collection.index_of(id),
            None => Some(self.nodes[id].index as usize),
        }
    }
}

//! Picks the control that a direction moves to.
//!
//! By default the layout decides: climb from the control to the nearest row, column or grid that has a
//! further usable child that way, and score only inside that child. So Down never skips a row, and Right
//! never changes rows.
//!
//! Unlike in uGUI, a scroll view is searched before its surroundings, and from outside only what it shows counts.

use super::score::Balloon;
use super::search::{Among, Found, Search, Target};
use crate::layout::GridShape;
use crate::{Area, Arrangement, Axis, Collection, Direction, NavRule, NodeId, Wrap};

/// The cells of a real or a virtual grid.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub parent: NodeId,
    pub shape: &'a GridShape,
    pub collection: Option<&'a dyn Collection>,
}

impl<'a> Search<'a> {
    /// Where a move goes with no links and no memory.
    pub fn neighbour(&self, from: NodeId, direction: Direction) -> Option<Target> {
        let own_wrap =
            || self.wrap(self.scope, from, direction, self.nodes[from].spec.wrap[direction.axis().index()]);
        self.may_leave(from, direction).then(|| self.climb(from, direction, true).or_else(own_wrap))?
    }

    /// Whether the next control that way is in this container too.
    pub fn has_more(&self, container: NodeId, from: NodeId, direction: Direction) -> bool {
        self.climb(from, direction, false).is_some_and(|next| self.nodes.contains(container, next.node()))
    }

    pub fn climb(&self, from: NodeId, direction: Direction, wraps: bool) -> Option<Target> {
        let (mut child, mut source) = (from, self.lane.of(&self.nodes.area(from), direction.axis()));
        // What the balloon has already looked through.
        let mut searched = from;
        while child != self.scope {
            let Some(parent) = self.nodes.parent_in_layer(child) else {
                // A layer that is no scope hangs beside the rest of the screen.
                return self.ahead(&source, direction, Among::Nodes(&[self.scope]));
            };
            let spec = &self.nodes[parent].spec;
            let wrap = if wraps { spec.wrap[direction.axis().index()] } else { Wrap::Off };
            let is_virtual = matches!(self.arrangement(parent), Arrangement::Virtual(_));
            let found = if self.tree.world.settings.rule == NavRule::Structure || is_virtual {
                self.step(parent, child, &source, direction)
            } else if spec.scrolls || wrap != Wrap::Off || parent == self.scope {
                let others = Self { excluded: Some(std::mem::replace(&mut searched, parent)), ..*self };
                others.best(&Balloon::new(&source, direction), Among::ChildrenOf(parent)).map(Found::target)
            } else {
                None
            };
            if let Some(found) = found.or_else(|| self.wrap(parent, from, direction, wrap)) {
                return Some(found);
            }
            if spec.scrolls {
                (source, searched) = (source.pushed_into(&self.nodes.area(parent)), parent);
            }
            child = parent;
        }
        None
    }

    pub fn arrangement(&self, id: NodeId) -> Arrangement<'a> {
        self.tree.behaviours[id].widget.navigate()
    }

    pub(super) fn cells_of(&self, parent: NodeId) -> Option<Cells<'a>> {
        match self.arrangement(parent) {
            Arrangement::Grid(shape) => Some(Cells { parent, shape, collection: None }),
            Arrangement::Virtual(items) => {
                Some(Cells { parent, shape: items.shape(), collection: Some(items) })
            }
            _ => None,
        }
    }

    /// The cells of `parent`, and which of them `child` is.
    pub(super) fn cell_of(&self, parent: NodeId, child: NodeId) -> Option<(Cells<'a>, usize)> {
        let (cells, node) = (self.cells_of(parent)?, &self.nodes[child]);
        let in_flow = || node.spec.in_flow().then_some(node.flow_index as usize);
        Some((cells, cells.collection.map_or_else(in_flow, |collection| collection.index_of(child))?))
    }

    /// Looks into a cell with `inside`, or asks for it to be built.
    pub(super) fn cell(
        &self,
        cells: Cells<'_>,
        index: usize,
        inside: impl FnOnce(NodeId) -> Option<Target>,
    ) -> Option<Target> {
        let Some(collection) = cells.collection else {
            return inside(*self.nodes[cells.parent].flow().get(index)?);
        };
        match collection.child(index) {
            _ if collection.skips(index) || !self.nodes[cells.parent].admits(self.seat) => None,
            Some(child) => self.nodes.get(child).and_then(|_| inside(child)),
            None => Some(Target::Unbuilt { collection: cells.parent, index }),
        }
    }

    /// The best control in a sibling that lies ahead as a whole.
    pub fn enter(&self, sibling: NodeId, source: &Area, direction: Direction) -> Option<Target> {
        let node = &self.nodes[sibling];
        if node.is_navigable() && self.covers(node) {
            return Some(Target::Control(sibling));
        }
        // Where children overlap or overflow, the sibling's controls may not lie ahead of the source.
        (node.family.is_some() && node.inherited.live && node.admits(self.seat)).then(|| {
            self.first_line(source, direction, Among::Nodes(&[sibling]))
                .or_else(|| self.nearest_in(sibling, *source))
                .or_else(|| self.among_unbuilt(sibling, direction != Direction::Up))
        })?
    }

    /// The first or last control of a node in which none that is built can be used.
    pub fn among_unbuilt(&self, id: NodeId, first: bool) -> Option<Target> {
        (self.may_build && self.collections_in(id).next().is_some()).then(|| self.end_of(id, first))?
    }

    /// Every scroll view is among the screen-wide nodes, which saves a walk.
    pub fn collections_in(&self, id: NodeId) -> impl Iterator<Item = (NodeId, &'a dyn Collection)> {
        self.tree.world.registry.screen_wide().filter_map(move |view| match self.arrangement(view) {
            Arrangement::Virtual(collection) if self.nodes.contains(id, view) => Some((view, collection)),
            _ => None,
        })
    }

    /// The pick among the other children of `parent`.
    fn step(&self, parent: NodeId, child: NodeId, source: &Area, direction: Direction) -> Option<Target> {
        let (family, others) = (self.nodes[parent].family.as_ref()?, Self { excluded: Some(child), ..*self });
        let in_structure = match (self.cell_of(parent, child), self.arrangement(parent)) {
            (Some((cells, index)), _) => self.step_in_grid(cells, index, source, direction),
            (None, Arrangement::Line(order)) if self.nodes[child].spec.in_flow() => {
                let (before, after) =
                    family.flow.split_at((self.nodes[child].flow_index as usize).min(family.flow.len()));
                let enter = |sibling: &NodeId| self.enter(*sibling, source, direction);
                match self.nodes[parent].facing(direction) {
                    way if way == order => after.iter().skip(1).find_map(enter),
                    way if way == order.opposite() => before.iter().rev().find_map(enter),
                    _ => None,
                }
            }
            (None, Arrangement::Wrapped(lines)) if self.nodes[child].spec.in_flow() => {
                self.step_in_lines(lines, parent, child, source, direction)
            }
            _ if family.children.len() == 1 => return None,
            _ => return others.ahead(source, direction, Among::ChildrenOf(parent)),
        };
        in_structure.or_else(|| self.ahead(source, direction, Among::Nodes(&family.loose)))
    }

    fn step_in_grid(
        &self,
        cells: Cells<'_>,
        index: usize,
        source: &Area,
        direction: Direction,
    ) -> Option<Target> {
        let way = self.nodes[cells.parent].facing(direction);
        let (along, from) = (way.axis().index(), cells.shape.slot(index));
        let [[first, last], [left, right]] =
            [way.axis(), Axis::Horizontal].map(|axis| cells.shape.slots(axis));
        let steps = if way.is_forward() { last - from[along] } else { from[along] - first };
        let try_slot =
            |slot| self.cell(cells, cells.shape.index_at(slot)?, |it| self.enter(it, source, direction));
        (1..=steps).map(|step| from[along] + step * way.sign() as i64).find_map(|track| match way.axis() {
            Axis::Horizontal => try_slot([track, from[1]]),
            // The nearest usable cell of the next row, so a short or partly disabled row is never skipped.
            Axis::Vertical => (0..=(from[0] - left).max(right - from[0])).find_map(|aside| {
                try_slot([from[0] - aside, track])
                    .or_else(|| (aside > 0).then(|| try_slot([from[0] + aside, track]))?)
            }),
        })
    }
}

//! Finds the best-ranked control in a part of the tree, skipping every box that cannot hold a better one.

use std::cell::Cell;

use smallvec::SmallVec;

use super::retrace::Lane;
use super::score::{Aside, GRAIN, InLine, Rank, Score, Seen};
use crate::geometry::sub;
use crate::tree::{Branch, Fork, LEAF_SIZE, Node, Nodes, SpatialIndex};
use crate::{Area, Axis, Direction, NodeId, Seat, Tree};

/// Controls with no height could each lie before the other for ever.
const LINES_CHECKED: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Control(NodeId),
    /// An item that must be built before anyone can tell.
    Unbuilt {
        collection: NodeId,
        index: usize,
    },
}

impl Target {
    /// The control, or the collection.
    pub fn node(self) -> NodeId {
        let (Self::Control(node) | Self::Unbuilt { collection: node, .. }) = self;
        node
    }
}

#[derive(Clone, Copy)]
pub(super) struct Found {
    pub id: NodeId,
    pub rank: Rank,
}

impl Found {
    pub fn target(self) -> Target {
        Target::Control(self.id)
    }
}

/// Where to look. Descendants are included, and nothing that clips these nodes themselves hides them.
#[derive(Clone, Copy)]
pub(crate) enum Among<'a> {
    Nodes(&'a [NodeId]),
    ChildrenOf(NodeId),
}

/// A question whose answer is a control.
pub(crate) trait Query: Fn(Search<'_>) -> Option<Target> {}

impl<F: Fn(Search<'_>) -> Option<Target>> Query for F {}

/// What a query is asked of: one scope of a tree.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub tree: &'a Tree,
    pub nodes: &'a Nodes,
    pub scope: NodeId,
    /// What this seat may not use is left out.
    pub seat: Seat,
    /// This node and all inside it are no candidates.
    pub excluded: Option<NodeId>,
    /// Whether what a scroll view hides is left out.
    pub visible_only: bool,
    /// Whether more items would be built if the answer asked for one.
    pub may_build: bool,
    /// The part of a control that a move starts from.
    pub lane: Lane,
    pub scored: &'a Cell<u64>,
}

/// Where a node's children are on the screen, and how much of that can be seen.
#[derive(Clone, Copy)]
struct Frame {
    origin: [f64; 2],
    clip: Area,
}

impl<'a> Search<'a> {
    /// Extents must be fresh. `scored` counts the controls that are ranked.
    pub fn new(tree: &'a Tree, scope: NodeId, scored: &'a Cell<u64>) -> Self {
        let nodes = &tree.world.nodes;
        Self {
            tree,
            nodes,
            scope,
            seat: tree.world.selection.seat(),
            excluded: None,
            visible_only: true,
            may_build: true,
            lane: Lane::WHOLE,
            scored,
        }
    }

    /// Whether a node is in the scope, and the seat may use it.
    #[inline]
    pub fn covers(&self, node: &Node) -> bool {
        node.inherited.scope == self.scope && node.admits(self.seat)
    }

    /// The pick for a move from `source`.
    ///
    /// A control in line beats one that is not, unless the move is vertical and the other lies wholly in between.
    pub fn ahead(&self, source: &Area, direction: Direction, among: Among<'_>) -> Option<Target> {
        let source = Seen::new(source, direction);
        let in_line = self.best(&InLine { source, direction }, among);
        let before = in_line.map(|found| found.rank.0);
        let may_be_beaten = before.is_none_or(|near| direction.axis() == Axis::Vertical && near > source.far);
        let aside =
            may_be_beaten.then(|| self.best_aside(&Aside { source, direction, before }, among)).flatten();
        aside.or(in_line).map(Found::target)
    }

    /// The same on entering a child of a row, column or grid, where a vertical move passes no line of controls.
    pub(super) fn first_line(&self, source: &Area, direction: Direction, among: Among<'_>) -> Option<Target> {
        let earlier = |pick: &Target| {
            let (source, near) =
                (Seen::new(source, direction), Seen::new(&self.nodes.area(pick.node()), direction).near);
            let may_be_beaten = direction.axis() == Axis::Vertical && near > source.far;
            let score = Aside { source, direction, before: Some(near) };
            may_be_beaten.then(|| self.best(&score, among))?.map(Found::target).filter(|other| other != pick)
        };
        std::iter::successors(self.ahead(source, direction, among), earlier).take(LINES_CHECKED).last()
    }

    /// What lies between two controls may be any distance aside, so while there is little of it, boxes rule little
    /// out. Where the children can be had by their near edges, those few are tried one by one.
    fn best_aside(&self, score: &Aside, among: Among<'_>) -> Option<Found> {
        const FEW: usize = 4;
        if let (Among::ChildrenOf(parent), Some(limit)) = (among, score.before) {
            let (frame, mut best) = (self.frame_of(parent), None);
            let origin = frame.origin[1] * f64::from(score.direction.sign());
            let band = [score.source.far - GRAIN - origin, limit + GRAIN - origin];
            let family = self.nodes[parent].family.as_ref()?;
            if let Some(met) = family.spatial.met_between(score.direction, band) {
                let met: SmallVec<[_; FEW + 1]> = met.take(FEW + 1).collect();
                if met.len() <= FEW {
                    met.iter().for_each(|entry| self.visit(entry.id, frame, score, &mut best));
                    return best;
                }
            }
        }
        self.best(score, among)
    }

    fn frame_of(&self, parent: NodeId) -> Frame {
        let origin = sub(self.nodes.area(parent).min, self.nodes[parent].scroll());
        Frame { origin, clip: Area::EVERYTHING }
    }

    pub(super) fn best(&self, score: &impl Score, among: Among<'_>) -> Option<Found> {
        let (mut best, clip) = (None, Area::EVERYTHING);
        match among {
            Among::Nodes(nodes) => {
                for &id in nodes {
                    let origin = sub(self.nodes.area(id).min, self.nodes.geometry[id].start);
                    self.visit(id, Frame { origin, clip }, score, &mut best);
                }
            }
            Among::ChildrenOf(parent) => {
                match self.excluded.filter(|child| self.nodes.parent_in_layer(*child) == Some(parent)) {
                    Some(child) => self.visit_siblings(parent, child, score, &mut best),
                    None => self.visit_children(parent, self.frame_of(parent), score, &mut best),
                }
            }
        }
        best
    }

    fn visit(&self, id: NodeId, frame: Frame, score: &impl Score, best: &mut Option<Found>) {
        let node = &self.nodes[id];
        if !node.inherited.live || !self.covers(node) || Some(id) == self.excluded {
            return;
        }
        let area = self.nodes.geometry[id].area().moved(frame.origin);
        let seen = area.intersection(&frame.clip);
        if node.is_navigable() && (seen.has_surface() || seen == area) {
            self.scored.set(self.scored.get() + 1);
            let beats = |rank: &Rank, best: &Found| {
                *rank < best.rank || (*rank == best.rank && self.nodes.compare_order(id, best.id).is_lt())
            };
            if let Some(rank) = score.rank(&seen).filter(|rank| best.is_none_or(|best| beats(rank, &best))) {
                *best = Some(Found { id, rank });
            }
        }
        if node.family.is_some() {
            let mut clip = frame.clip;
            if node.spec.clips && self.visible_only {
                clip = seen;
                clip.min[1] = seen.min[1].max(area.min[1] + self.nodes.lifted_cover(node));
            }
            self.visit_children(id, Frame { origin: sub(area.min, node.scroll()), clip }, score, best);
        }
    }

    fn visit_children(&self, id: NodeId, frame: Frame, score: &impl Score, best: &mut Option<Found>) {
        let Some(spatial) = self.nodes[id].family.as_ref().map(|family| &family.spatial) else { return };
        let is_open =
            |root: &_| frame.promise(spatial.bounds(*root), |area| score.bound(area), best).is_some();
        if let Some(root) = spatial.root().filter(is_open) {
            self.descend(spatial, root, &frame, score, best);
        }
    }

    /// Works outwards from the child that a move starts in, which finds a good answer before any far box is opened.
    fn visit_siblings(&self, parent: NodeId, child: NodeId, score: &impl Score, best: &mut Option<Found>) {
        let Some(spatial) = self.nodes[parent].family.as_ref().map(|family| &family.spatial) else { return };
        let frame = self.frame_of(parent);
        for branch in spatial.outwards_from(self.nodes.geometry[child].slot) {
            if frame.promise(spatial.bounds(branch), |area| score.bound(area), best).is_some() {
                self.descend(spatial, branch, &frame, score, best);
            }
        }
    }

    fn descend(
        &self,
        spatial: &SpatialIndex,
        branch: Branch,
        frame: &Frame,
        score: &impl Score,
        best: &mut Option<Found>,
    ) {
        match spatial.fork(branch) {
            Fork::Leaf(entries) => {
                // A lone node's own rank is known here. Taking the best first saves fetching the others.
                let rank = |area: &Area| if spatial.is_flat { score.rank(area) } else { score.bound(area) };
                let mut promising: SmallVec<[_; LEAF_SIZE]> = SmallVec::new();
                for entry in entries {
                    if let Some(rank) = frame.promise(&entry.extent, rank, best) {
                        let place = promising.iter().take_while(|(other, _)| *other <= rank).count();
                        promising.insert(place, (rank, entry.id));
                    }
                }
                for &(rank, id) in &promising {
                    if best.is_none_or(|best| rank <= best.rank) {
                        self.visit(id, *frame, score, best);
                    }
                }
            }
            Fork::Split(halves) => {
                let promise =
                    |half| (frame.promise(spatial.bounds(half), |area| score.bound(area), best), half);
                let mut halves = [promise(halves[0]), promise(halves[1])];
                // The more promising half goes first, which usually rules the other out.
                if halves[1].0 < halves[0].0 {
                    halves.swap(0, 1);
                }
                for (bound, half) in halves {
                    if bound.is_some_and(|bound| best.is_none_or(|best| bound <= best.rank)) {
                        self.descend(spatial, half, frame, score, best);
                    }
                }
            }
        }
    }
}

impl Frame {
    /// The best rank possible within `extent`, if that could match `best`.
    #[inline(always)]
    fn promise(
        &self,
        extent: &Area,
        rank: impl Fn(&Area) -> Option<Rank>,
        best: &Option<Found>,
    ) -> Option<Rank> {
        let extent = extent.moved(self.origin);
        let bound = extent.meets(&self.clip).then(|| rank(&extent.intersection(&self.clip)))??;
        (extent.min[0] <= extent.max[0] && best.is_none_or(|best| bound <= best.rank)).then_some(bound)
    }
}

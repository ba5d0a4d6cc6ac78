//! Finds a container's children by place, so that painting, hit testing and navigation cost what is
//! nearby and not what exists.
//!
//! Each container keeps a binary tree of bounding boxes over its children. It is brought up to date only
//! when asked: a few moved children are refitted, many are sorted again.

use std::cell::OnceCell;

use super::{NodeId, Nodes};
use crate::geometry::sub;
use crate::{Area, Axis, Direction};

pub(crate) const LEAF_SIZE: usize = 8;

/// A child, with the area that it and its overflowing descendants cover in the parent's content.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub extent: Area,
    pub id: NodeId,
}

/// Near edges in order, each with its entry's height, rounded down, and its place.
struct Edges {
    all: Box<[(f64, f32, u32)]>,
    /// The last of each run of them. These stay in the processor's cache, where a search of all would not.
    signposts: Box<[f64]>,
}

impl Edges {
    const RUN: usize = 32;

    fn new(edges: impl Iterator<Item = (f64, f64)>) -> Self {
        let mut all: Box<[_]> =
            edges.zip(0..).map(|((near, height), slot)| (near, (height as f32).next_down(), slot)).collect();
        all.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self {
            signposts: all.as_chunks::<{ Self::RUN }>().0.iter().map(|run| run[Self::RUN - 1].0).collect(),
            all,
        }
    }

    fn slots_between(&self, from: f64, to: f64) -> impl Iterator<Item = usize> {
        let nearby = &self.all[self.signposts.partition_point(|edge| *edge < from) * Self::RUN..];
        let met = nearby.iter().skip_while(move |it| it.0 < from).take_while(move |it| it.0 <= to);
        met.filter(move |(near, height, _)| near + f64::from(*height) <= to).map(|(.., slot)| *slot as usize)
    }
}

#[derive(Default)]
pub(crate) struct SpatialIndex {
    entries: Vec<Entry>,
    /// A heap: box 1 is the root, box `n` holds `2n` and `2n + 1`, and the second half are the leaves.
    boxes: Vec<Area>,
    /// The entries are ordered by place rather than as the children are.
    sorted: bool,
    pub stale: bool,
    moved: Vec<NodeId>,
    refits: usize,
    /// No child has children or a pose, so each entry's extent is the box of one node.
    pub is_flat: bool,
    /// The entries in the order in which a move up meets them, and a move down.
    by_edge: [OnceCell<Edges>; 2],
}

/// A node of the box tree.
#[derive(Clone, Copy)]
pub(crate) struct Branch(usize);

pub(crate) enum Fork<'a> {
    Leaf(&'a [Entry]),
    Split([Branch; 2]),
}

impl SpatialIndex {
    pub fn root(&self) -> Option<Branch> {
        (!self.entries.is_empty()).then_some(Branch(1))
    }

    #[inline]
    pub fn bounds(&self, branch: Branch) -> &Area {
        &self.boxes[branch.0]
    }

    #[inline]
    pub fn fork(&self, Branch(index): Branch) -> Fork<'_> {
        match index.checked_sub(self.boxes.len() / 2) {
            Some(leaf) => Fork::Leaf(self.entries.chunks(LEAF_SIZE).nth(leaf).unwrap_or_default()),
            None => Fork::Split([Branch(2 * index), Branch(2 * index + 1)]),
        }
    }

    /// Branches that together hold every entry: the leaf of the one in `slot`, then ever larger ones beside it.
    #[inline]
    pub fn outwards_from(&self, slot: u32) -> impl Iterator<Item = Branch> + use<> {
        let leaf = self.boxes.len() / 2 + slot as usize / LEAF_SIZE;
        std::iter::once(leaf).chain((0..leaf.ilog2()).map(move |level| (leaf >> level) ^ 1)).map(Branch)
    }

    /// The entries that a vertical move passes between `from` and `to`, nearest first. Positions grow in
    /// the move's direction. `None` unless the children are many, freely placed, single nodes and at rest.
    pub fn met_between(
        &self,
        direction: Direction,
        [from, to]: [f64; 2],
    ) -> Option<impl Iterator<Item = &Entry>> {
        let near =
            |entry: &Entry| if direction.is_forward() { entry.extent.min[1] } else { -entry.extent.max[1] };
        let sort = || Edges::new(self.entries.iter().map(|it| (near(it), it.extent.span(Axis::Vertical))));
        let pays = self.sorted && self.is_flat && self.refits == 0 && direction.axis() == Axis::Vertical;
        let edges = pays.then(|| self.by_edge[usize::from(direction.is_forward())].get_or_init(sort))?;
        Some(edges.slots_between(from, to).map(|slot| &self.entries[slot]))
    }

    fn collect(&self, branch: Branch, area: &Area, found: &mut Vec<NodeId>) {
        if self.bounds(branch).meets(area) {
            match self.fork(branch) {
                Fork::Leaf(entries) => found
                    .extend(entries.iter().filter(|entry| entry.extent.meets(area)).map(|entry| entry.id)),
                Fork::Split(halves) => halves.into_iter().for_each(|half| self.collect(half, area, found)),
            }
        }
    }

    fn fit(&mut self, index: usize) {
        self.boxes[index] = match self.fork(Branch(index)) {
            Fork::Leaf(entries) => entries.iter().fold(Area::NOTHING, |all, entry| all.union(&entry.extent)),
            Fork::Split([first, second]) => self.bounds(first).union(self.bounds(second)),
        };
    }

    fn refit(&mut self, slot: usize, extent: Area) {
        self.entries[slot].extent = extent;
        let leaf = self.boxes.len() / 2 + slot / LEAF_SIZE;
        std::iter::successors(Some(leaf), |index| (*index > 1).then_some(index / 2))
            .for_each(|index| self.fit(index));
    }

    fn build(&mut self) {
        let leaves = self.entries.len().div_ceil(LEAF_SIZE).next_power_of_two();
        if self.sorted {
            split_by_place(&mut self.entries, leaves * LEAF_SIZE);
        }
        self.boxes.resize(2 * leaves, Area::NOTHING);
        (1..2 * leaves).rev().for_each(|index| self.fit(index));
    }
}

/// Puts neighbours together, by halving along the longer axis again and again.
fn split_by_place(entries: &mut [Entry], capacity: usize) {
    let half = capacity / 2;
    if entries.len() <= LEAF_SIZE {
        return;
    }
    if entries.len() > half {
        let all = entries.iter().fold(Area::NOTHING, |all, entry| all.union(&entry.extent));
        let axis = usize::from(all.span(Axis::Vertical) > all.span(Axis::Horizontal));
        entries
            .select_nth_unstable_by(half, |a, b| a.extent.center()[axis].total_cmp(&b.extent.center()[axis]));
    }
    entries.chunks_mut(half).for_each(|part| split_by_place(part, half));
}

impl Nodes {
    /// Notes that a node's extent changed, and so perhaps its ancestors'.
    pub fn mark_moved(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent_in_layer(id) {
            if std::mem::replace(&mut self.geometry[id].moved, true) {
                return;
            }
            let spatial = &mut self[parent].family().spatial;
            // Nothing reads the index of a hidden container, so this list could grow for ever. A rebuild replaces it.
            spatial.stale |= spatial.moved.len() > spatial.entries.len();
            if !spatial.stale {
                spatial.moved.push(id);
            }
            id = parent;
        }
    }

    /// Notes that many of a node's children moved, came or went.
    pub fn mark_rearranged(&mut self, id: NodeId) {
        self[id].family().spatial.stale = true;
        self.mark_moved(id);
    }

    /// Brings the indices of a node and its descendants up to date, and returns its extent.
    pub fn refresh_extent(&mut self, id: NodeId) -> Area {
        self.geometry[id].moved = false;
        let extent = self.refresh_extent_inside(id);
        if self.geometry[id].is_posed { self.posed_extent(id, extent) } else { extent }
    }

    /// The same without the node's own pose. Its parent's index is left to find out by itself.
    #[inline]
    pub fn refresh_extent_inside(&mut self, id: NodeId) -> Area {
        let geometry = &self.geometry[id];
        let (own, start) = (geometry.area(), geometry.start);
        if !geometry.arranges {
            return own;
        }
        let Some(family) = &mut self[id].family else { return own };
        if family.spatial.stale || !family.spatial.moved.is_empty() {
            let mut spatial = std::mem::take(&mut family.spatial);
            self.refresh_index(id, &mut spatial);
            self[id].family().spatial = spatial;
        }
        let node = &self[id];
        match node.family.as_ref().and_then(|family| family.spatial.boxes.get(1)) {
            Some(content) if !node.spec.clips => own.union(&content.moved(sub(start, node.scroll()))),
            _ => own,
        }
    }

    fn refresh_index(&mut self, id: NodeId, spatial: &mut SpatialIndex) {
        spatial.refits += spatial.moved.len();
        // Refitted boxes grow loose as children wander, so they are sorted again now and then.
        if spatial.stale || (spatial.sorted && spatial.refits > 4 * spatial.entries.len()) {
            let family = self[id].family();
            spatial.sorted = family.loose.len() > family.flow.len().max(2 * LEAF_SIZE);
            let children = std::mem::take(&mut family.children);
            spatial.entries.clear();
            (spatial.is_flat, spatial.by_edge) = (true, Default::default());
            spatial.entries.reserve_exact(children.len());
            for &child in &children {
                spatial.is_flat &= !(self.geometry[child].arranges || self.geometry[child].is_posed);
                if !(self.geometry[child].arranges && self[child].spec.is_layer()) {
                    spatial.entries.push(Entry { extent: self.refresh_extent(child), id: child });
                }
            }
            self[id].family().children = children;
            spatial.build();
            spatial.entries.iter().zip(0..).for_each(|(entry, slot)| self.geometry[entry.id].slot = slot);
            (spatial.stale, spatial.refits) = (false, 0);
            spatial.moved.clear();
        }
        while let Some(child) = spatial.moved.pop() {
            let extent = self.refresh_extent(child);
            spatial.refit(self.geometry[child].slot as usize, extent);
        }
    }

    /// Appends, in paint order, the children whose extent meets `area` of the node's content.
    pub fn children_meeting(&self, id: NodeId, area: &Area, found: &mut Vec<NodeId>) {
        let Some(spatial) = self[id].family.as_ref().map(|family| &family.spatial) else { return };
        let start = found.len();
        if let Some(root) = spatial.root() {
            spatial.collect(root, area, found);
        }
        // What lies under a pinned child is not there, but what has scrolled past it still is.
        if self[id].pinned().is_some() && area.min[1] >= self[id].scroll()[1] {
            let is_hidden =
                |child: &mut NodeId| self.cut_off_at(id, *child).is_some_and(|it| area.max[1] < it);
            found.extract_if(start.., is_hidden).for_each(drop);
        }
        if spatial.sorted {
            found[start..].sort_unstable_by_key(|child| self[*child].index);
        }
    }
}

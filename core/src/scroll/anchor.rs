//! Scroll anchoring: when layout moves what a view shows, the offset moves with it.

use super::ScrollView;
use crate::geometry::{add, sub};
use crate::tree::{Nodes, Placement, World};
use crate::{Area, NodeId};

/// Nodes, each with a position or a movement in the view's content.
type Positions = Vec<(NodeId, [f64; 2])>;

#[derive(Default)]
pub(super) struct Anchor {
    /// The node that was held still last time.
    node: Option<NodeId>,
    /// What was in view before the layout under way. `None` between layouts.
    candidates: Option<Positions>,
    /// How far the widget says that the layout under way moves what is in view.
    stated_shift: Option<[f64; 2]>,
}

impl ScrollView {
    pub fn shift_by(&mut self, by: [f64; 2]) {
        let by = by.map(|along| if along.is_finite() { along } else { 0.0 });
        self.anchor.stated_shift = Some(add(self.anchor.stated_shift.unwrap_or_default(), by));
    }

    pub fn shifted_offset(&self) -> [f64; 2] {
        add(self.offset(), self.anchor.stated_shift.unwrap_or_default())
    }
}

impl World {
    /// Records what the view that `id` is, or is in, shows. Layout calls this before `id` moves its children.
    #[inline]
    pub fn note_anchor(&mut self, id: NodeId) {
        let node = &self.nodes[id];
        // Nothing inside a cell of a virtual collection can move a cell.
        let around = node.inherited.scroller.filter(|view| !self.nodes[*view].flow().is_empty());
        let own = node.spec.scrolls.then_some(id);
        if own.is_some() {
            self.pin(id, None);
        }
        for view in own.into_iter().chain(around) {
            self.note_candidates(view, self.sticks_to_end(view));
        }
    }

    pub fn hold_content_still(&mut self, id: NodeId) {
        if self.nodes[id].spec.scrolls {
            self.note_candidates(id, true);
        }
    }

    fn note_candidates(&mut self, id: NodeId, even_at_start: bool) {
        let view = self.view_mut(id);
        if view.anchor.candidates.is_some() {
            return;
        }
        let (window, mut candidates) = (view.window(view.offset()), Vec::new());
        // A view at its very start stays there, so that a new first item is seen.
        if even_at_start || window.min != [0.0; 2] {
            self.nodes.refresh_extent(id);
            let window = self.view_mut(id).flip(window.grown(-0.5));
            visible_leaves(&self.nodes, id, window, [0.0; 2], &mut candidates);
            candidates
                .iter_mut()
                .for_each(|(leaf, start)| *start = leading_corner(&self.nodes, id, *leaf, *start));
        }
        self.view_mut(id).anchor.candidates = Some(candidates);
        self.scrolling.push(id);
    }

    /// Turns anchoring off for the next layout of the view around `id`, if that node is in view.
    pub fn keep_offset_around(&mut self, id: NodeId) {
        let view = self.nodes.get(id).and_then(|node| node.inherited.scroller);
        if let Some(view) =
            view.filter(|view| self.nodes.area(id).intersection(&self.nodes.area(*view)).has_surface())
        {
            self.view_mut(view).anchor.candidates = Some(Vec::new());
            self.scrolling.push(view);
        }
    }

    /// How far the offset must move to undo what layout did to the anchor.
    pub(super) fn anchor_shift(&mut self, view: NodeId) -> [f64; 2] {
        let anchor = &mut self.view_mut(view).anchor;
        let candidates = anchor.candidates.take();
        if let Some(shift) = anchor.stated_shift.take() {
            return shift;
        }
        let nodes = &self.nodes;
        let shift_of = |(id, before): (NodeId, [f64; 2])| {
            nodes.get(id)?;
            let path = nodes.lineage(id).take_while(|id| *id != view);
            let start = path.fold([0.0; 2], |start, id| add(start, nodes.geometry[id].start));
            Some((id, sub(leading_corner(nodes, view, id, start), before)))
        };
        let shifts = Vec::from_iter(candidates.into_iter().flatten().filter_map(shift_of));
        let shift = common_shift(&shifts, &mut self.view_mut(view).anchor.node).unwrap_or_default();
        // The two positions are sums taken in opposite orders.
        shift.map(|along| if along.abs() < 1e-6 { 0.0 } else { along })
    }
}

/// Where a view sees a node that starts here in its content. A change of direction leaves that as it is.
fn leading_corner(nodes: &Nodes, view: NodeId, id: NodeId, start: [f64; 2]) -> [f64; 2] {
    nodes[view].view().map_or(start, |view| view.flip(Area::new(start, nodes.geometry[id].size)).min)
}

/// The innermost nodes of the flow, and the cells of a collection, that meet `window`.
fn visible_leaves(nodes: &Nodes, id: NodeId, window: Area, origin: [f64; 2], found: &mut Positions) {
    let mut children = Vec::new();
    nodes.children_meeting(id, &window.moved(sub([0.0; 2], origin)), &mut children);
    for child in children {
        let (node, geometry) = (&nodes[child], &nodes.geometry[child]);
        let is_cell = nodes[id].spec.scrolls && matches!(node.spec.placement, Placement::At(_));
        let start = add(origin, geometry.start);
        if node.spec.hidden || !(is_cell || node.spec.in_flow()) || !geometry.area().has_surface() {
            continue;
        }
        let count = found.len();
        if !(is_cell || node.flow().is_empty() || node.spec.scrolls) {
            visible_leaves(nodes, child, window, start, found);
        }
        found.extend((found.len() == count).then_some((child, start)));
    }
}

/// The shift of the candidate that moved least, so an edit in view leaves what is above it alone.
///
/// In a grid, an edit above the view moves every cell along and only some to the next line. There the same cell
/// is the anchor from edit to edit, as long as it moves like others in its column.
fn common_shift(shifts: &[(NodeId, [f64; 2])], anchor: &mut Option<NodeId>) -> Option<[f64; 2]> {
    let &(node, own) = shifts.iter().find(|(id, _)| Some(*id) == *anchor).or(shifts.first())?;
    *anchor = Some(node);
    let all = || shifts.iter().map(|(_, shift)| *shift);
    let is_like = |a: [f64; 2], b: [f64; 2]| (0..2).all(|i| (a[i] - b[i]).abs() < 0.5);
    let is_own = |shift: &[f64; 2]| is_like(*shift, own);
    // The parts of one moved item also share a shift, but with no other between them.
    let recurs = all().skip_while(|shift| !is_own(shift)).skip_while(is_own).any(|shift| is_own(&shift));
    if recurs && !all().any(|shift| is_like(shift, [0.0; 2])) {
        return Some(own);
    }
    all().reduce(|a, b| [0, 1].map(|i| if a[i].abs() <= b[i].abs() { a[i] } else { b[i] }))
}

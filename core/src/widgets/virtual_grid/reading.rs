//! Picks the item of a virtual column that the player is looking at, which must stay where it is on the screen
//! while the others are measured, edited or wrapped anew.

use std::ops::Range;

use crate::NodeId;
use crate::scroll::ROUNDING;

/// Where a cell was before the layout under way.
pub(super) struct Spot {
    pub node: NodeId,
    pub index: usize,
    pub span: Range<f64>,
    /// It was laid out there. Otherwise it is new, and this is an estimate.
    pub is_exact: bool,
}

/// The view before the layout under way.
pub(super) struct Sight {
    pub window: Range<f64>,
    pub selected: Option<NodeId>,
    /// The header of the topmost section, which stays in view by itself.
    pub header: Option<NodeId>,
}

#[derive(Default)]
pub(super) struct Reading {
    pub spots: Vec<Spot>,
    /// The cell that was held still last time, and the offset that this led to.
    last: Option<(NodeId, f64)>,
}

impl Reading {
    /// The cell that was held still last, unless the view has scrolled since. Holding the same one again brings
    /// a window that was shrunk or minimised back exactly as it was.
    pub fn held(&self, offset: f64) -> Option<NodeId> {
        self.last.filter(|(_, then)| (offset - then).abs() < ROUNDING).map(|(node, _)| node)
    }

    pub fn hold(&mut self, node: Option<NodeId>, offset: f64) {
        self.last = node.map(|node| (node, offset));
    }

    /// The cell to hold still, and its index now. With none, the offset should stay.
    pub fn pick(&self, sight: &Sight, index_of: impl Fn(NodeId) -> Option<usize>) -> Option<(&Spot, usize)> {
        let (Range { start, end }, held) = (sight.window.clone(), self.held(sight.window.start));
        let is_in_view = |spot: &Spot| spot.span.start <= end && start < spot.span.end;
        let spots = self.spots.iter().filter(|spot| is_in_view(spot) || Some(spot.node) == held);
        let mut spots = Vec::from_iter(spots.filter_map(|spot| Some((spot, index_of(spot.node)?))));
        let is_at_start = start <= 0.0;
        let shift = |(spot, now): &(&Spot, usize)| spot.index.abs_diff(*now);
        let shows_first = spots.iter().any(|(spot, _)| spot.index == 0 && spot.is_exact);

        prefer(&mut spots, |(spot, _)| spot.is_exact);
        prefer(&mut spots, |(spot, _)| Some(spot.node) != sight.header || sight.header == sight.selected);
        let least = spots.iter().map(shift).min()?;
        // At the start, only items that are put in front of all the others move the view. A new order does not.
        if is_at_start && shows_first && (least == 0 || spots.iter().any(|spot| shift(spot) != least)) {
            return None;
        }
        // So an insertion in view leaves what is above it alone, and an item that is moved away is not followed.
        prefer(&mut spots, |spot| shift(spot) == least);
        prefer(&mut spots, |(spot, _)| Some(spot.node) == sight.selected);
        prefer(&mut spots, |(spot, _)| Some(spot.node) == held);
        prefer(&mut spots, |(spot, _)| (start..start.midpoint(end)).contains(&spot.span.start));
        spots.into_iter().min_by_key(|(spot, _)| spot.index)
    }
}

/// Keeps only those that are `wanted`, if there are any.
fn prefer<T>(all: &mut Vec<T>, wanted: impl Fn(&T) -> bool) {
    if all.iter().any(&wanted) {
        all.retain(wanted);
    }
}

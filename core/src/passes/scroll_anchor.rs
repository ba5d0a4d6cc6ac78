//! Keeps what a scroll view shows in place when nodes come or go above it.

use super::{Edit, Heirs};
use crate::geometry::{add, sub};
use crate::tree::World;
use crate::{Area, Event, NodeId};

/// Enough that some outlive the edit, and are not the ones that it moves.
const WITNESSES: usize = 48;

pub(crate) struct ScrollAnchor {
    scroller: NodeId,
    /// Visible nodes, and where they were in the scroller's content before the edit.
    witnesses: Vec<(NodeId, [f64; 2])>,
}

impl World {
    pub(super) fn note_scroll_anchors(&mut self) {
        let edited = self.edits.iter().filter_map(|edit| match edit {
            Edit::Add { owner, .. } | Edit::Reorder { owner, .. } => Some(*owner),
            Edit::Remove(id, _) => self.nodes.get(*id)?.owner,
            Edit::Spec(..) => None,
        });
        let mut owners: Vec<_> = edited.collect();
        owners.dedup();
        for owner in owners {
            // A virtual collection adds straight to its scroller, and keeps its own place.
            let scroller = self
                .nodes
                .get(owner)
                .filter(|owner| !owner.spec.scrolls)
                .and_then(|_| self.nodes.scroller_of(owner));
            let Some(scroller) = scroller.filter(|scroller| {
                let node = &self.nodes[*scroller];
                node.scroll() != [0.0; 2]
                    && !node.flow().is_empty()
                    && self.scroll_anchors.iter().all(|anchor| anchor.scroller != *scroller)
            }) else {
                continue;
            };
            self.refresh_extents();
            let view = Area::new(self.nodes[scroller].scroll(), self.nodes.geometry[scroller].size);
            let mut witnesses = Vec::new();
            self.find_witnesses(scroller, view, [0.0; 2], &mut witnesses);
            self.scroll_anchors.push(ScrollAnchor { scroller, witnesses });
        }
    }

    fn find_witnesses(
        &self,
        id: NodeId,
        view: Area,
        origin: [f64; 2],
        witnesses: &mut Vec<(NodeId, [f64; 2])>,
    ) {
        let mut children = Vec::new();
        self.nodes.children_meeting(id, &view.moved(sub([0.0; 2], origin)).grown(-0.5), &mut children);
        for child in children {
            let node = &self.nodes[child];
            if witnesses.len() < WITNESSES && node.spec.in_flow() && node.inherited.shown {
                let start = add(origin, self.nodes.geometry[child].start);
                if node.flow().is_empty() || node.spec.scrolls {
                    witnesses.push((child, start));
                } else {
                    self.find_witnesses(child, view, start, witnesses);
                }
            }
        }
    }

    /// A witness in a row that is being built again makes way for the new row.
    pub(super) fn bequeath_witnesses(&mut self, heirs: &Heirs) {
        for (witness, start) in self.scroll_anchors.iter_mut().flat_map(|anchor| &mut anchor.witnesses) {
            let rebuilt = self
                .nodes
                .lineage(*witness)
                .find_map(|id| Some((id, heirs.get(&id).filter(|heir| heir.is_rebuild)?)));
            if let Some((row, heir)) = rebuilt {
                (*witness, *start) =
                    (heir.node, add(*start, sub(self.nodes.area(row).min, self.nodes.area(*witness).min)));
            }
        }
    }

    pub(super) fn follow_scroll_anchors(&mut self) {
        for ScrollAnchor { scroller, witnesses } in std::mem::take(&mut self.scroll_anchors) {
            let shift_of = |(id, before): (NodeId, [f64; 2])| {
                self.nodes.get(id).filter(|node| node.spec.in_flow())?;
                let path = self.nodes.lineage(id).take_while(|id| *id != scroller);
                Some((
                    id,
                    sub(path.fold([0.0; 2], |start, id| add(start, self.nodes.geometry[id].start)), before),
                ))
            };
            let shifts = Vec::from_iter(witnesses.into_iter().filter_map(shift_of));
            let Some(view) = self.nodes.data.get_mut(scroller) else { continue };
            if let Some(shift) =
                common_shift(&shifts, &mut view.family().scroll_lead).filter(|shift| *shift != [0.0; 2])
            {
                self.notices.insert(0, (scroller, Event::Shifted(shift)));
            }
        }
    }
}

/// That of the witness that moved least: an edit in view then leaves what is above it alone.
///
/// In a grid, an edit above the view moves every cell along and only some to the next line. There one cell leads
/// from edit to edit, as long as it moves like others in its column.
fn common_shift(shifts: &[(NodeId, [f64; 2])], lead: &mut Option<NodeId>) -> Option<[f64; 2]> {
    let &(leader, led) = shifts.iter().find(|(id, _)| Some(*id) == *lead).or(shifts.first())?;
    *lead = Some(leader);
    let all = || shifts.iter().map(|(_, shift)| *shift);
    let is_like = |a: [f64; 2], b: [f64; 2]| (0..2).all(|i| (a[i] - b[i]).abs() < 0.5);
    let is_led = |shift: &[f64; 2]| is_like(*shift, led);
    // The parts of one moved item also share a shift, but with no other between them.
    let recurs = all().skip_while(|shift| !is_led(shift)).skip_while(is_led).any(|shift| is_led(&shift));
    if recurs && !all().any(|shift| is_like(shift, [0.0; 2])) {
        return Some(led);
    }
    all().reduce(|a, b| [0, 1].map(|i| if a[i].abs() <= b[i].abs() { a[i] } else { b[i] }))
}

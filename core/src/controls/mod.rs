//! The controls that only pad games have, and the feedback that a screen gives.
//!
//! Holds, carries and tooltips are derived from the input and the selection once the tree has settled. So none of
//! them can outlive its node, and a screen that has none pays for a few checks of empty lists.

mod carry;
mod cut_text;
mod drag;
mod feedback;
mod hold;
mod landing;
mod outcome;
mod overlay;
mod radial;
mod toast;
mod tooltip;
mod tooltip_view;

use std::collections::BTreeSet;

pub(crate) use self::drag::Load;
pub use self::feedback::{Cue, FEEDBACK_LIMIT, Feedback};
pub(crate) use self::outcome::Act;
pub use self::radial::{RadialMenu, radial_menu};
pub use self::toast::{Toasts, toasts};
use crate::tree::{Spec, World};
use crate::{Nav, NodeId, SeatSet, Tree};

/// What the setters of this module put on a node.
#[derive(Default)]
pub(crate) struct ControlSpec {
    hold_seconds: Option<f32>,
    tooltip: Option<tooltip::Content>,
    tooltip_side: Option<crate::Direction>,
    drag: drag::DragSpec,
    overlay: Option<overlay::Overlay>,
}

impl Spec {
    #[inline]
    fn controls(&self) -> Option<&ControlSpec> {
        self.rare.as_ref()?.controls.as_deref()
    }

    fn controls_mut(&mut self) -> &mut ControlSpec {
        self.rare().controls.get_or_insert_default()
    }
}

#[derive(Default)]
pub(crate) struct Controls {
    holds: Vec<hold::Hold>,
    /// The prompts whose command has to be held.
    hold_prompts: BTreeSet<NodeId>,
    /// The node whose hold has just been completed, until its command has come by.
    confirmed: Option<NodeId>,
    carries: Vec<carry::Carry>,
    landings: Vec<landing::Landing>,
    /// What is being dropped, while its `Drop` event is on its way.
    dropping: Option<drag::Payload>,
    tooltips: tooltip::Tooltips,
    feedback: feedback::Listeners,
    outcome: outcome::Outcome,
}

impl World {
    /// Whether a node is shown where the acting seat can get at it, enabled or not.
    fn is_within_reach(&self, id: NodeId) -> bool {
        let is_seated = self.seating.taken.contains(self.selection.seat()) || self.seating.taken.is_empty();
        is_seated && self.nodes.get(id).is_some_and(|node| node.inherited.live && self.is_in_reach(node))
    }
}

impl Tree {
    /// Brings everything here up to date with a settled tree. Returns whether that left the tree with work.
    #[inline]
    pub(crate) fn update_controls(&mut self) -> bool {
        let Controls { holds, carries, landings, tooltips, feedback, .. } = &self.world.controls;
        if holds.is_empty()
            && carries.is_empty()
            && landings.is_empty()
            && tooltips.is_empty()
            && feedback.is_empty()
        {
            return false;
        }
        self.report_outcome();
        let Controls { holds, carries, landings, .. } = &self.world.controls;
        let seats = holds.iter().map(|it| it.seat).chain(carries.iter().map(|it| it.seat));
        for seat in SeatSet::from_iter(seats.chain(landings.iter().map(|it| it.seat))).iter() {
            self.as_seat(seat, |tree| {
                tree.end_broken_hold();
                tree.end_broken_carry();
                tree.follow_landing();
            });
        }
        if !self.world.has_local_work() {
            self.update_tooltips();
        }
        self.world.has_local_work()
    }

    /// Takes a command ahead of the handlers, for a carry or a hold.
    pub(crate) fn intercept(&mut self, command: Nav, is_repeat: bool) -> bool {
        self.steer_carry(command) || self.withhold_command(command, is_repeat)
    }

    /// Call it when the scene is composed. Returns when the next frame is needed, if one is.
    pub(crate) fn finish_controls(&mut self) -> Option<f64> {
        self.world.controls.confirmed = None;
        self.look_for_tooltips();
        let holds = self.world.controls.holds.iter().filter_map(hold::Hold::deadline);
        holds.chain(self.world.controls.tooltips.deadline(self.world.now)).reduce(f64::min)
    }
}

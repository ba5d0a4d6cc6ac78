//! Runs the passes until none has work left. With nothing to do, that is a few flag checks.

use std::task::{Poll, ready};

use egui_reticle_reactive::Intake;

use crate::tree::World;
use crate::{Error, SETTLE_LIMIT, Tree};

/// Building an item for navigation takes about this many rounds. They are no sign of a loop, up to a point.
const BUILD_ROUNDS: usize = 8;

impl World {
    #[inline]
    pub fn has_work(&self) -> bool {
        self.has_reactive_work(Intake::All)
            || self.seating.has_news()
            || self.has_edits()
            || self.layout.is_pending()
            || self.scrolling.is_pending()
            || !self.notices.is_empty()
            || self.motion.is_pending()
            || self.has_repairs()
            || self.commands.is_pending()
    }

    /// Whether this thread has given the passes before the next command something to do.
    pub fn has_local_work(&self) -> bool {
        self.has_reactive_work(Intake::Local) || self.has_edits() || self.has_repairs()
    }

    #[inline]
    fn has_reactive_work(&self, intake: Intake) -> bool {
        self.listeners.has_pending_for(intake)
            || self.woken_bindings.has_keys(intake)
            || !self.deliveries.borrow().is_empty()
    }

    #[inline]
    fn has_edits(&self) -> bool {
        !self.edits.is_empty() || !self.regroups.is_empty()
    }

    #[inline]
    fn has_repairs(&self) -> bool {
        self.needs_repair || self.selection.has_work() || self.has_stale_looks()
    }

    /// Has each layer follow the node that it hangs from. Returns whether one has to move.
    fn follow_owners(&mut self) -> bool {
        for index in 1..self.layers.len() {
            let root = self.layers[index].root;
            let area = self.nodes[root].parent.map(|parent| self.nodes.drawn_area(parent));
            if let Some(area) = area.filter(|area| *area != self.layers[index].owner_area) {
                self.layers[index].owner_area = area;
                self.relayout(root);
            }
        }
        self.layout.is_pending()
    }
}

impl Tree {
    /// Brings the tree up to date with every state, edit, request and command so far.
    pub(crate) fn settle(&mut self) {
        self.as_seat(self.world.seating.actor, Self::run_passes);
    }

    fn run_passes(&mut self) {
        self.world.advance_motion();
        let (mut round, mut builds) = (0, 0);
        while round < SETTLE_LIMIT + BUILD_ROUNDS * builds.min(SETTLE_LIMIT) {
            self.index_linked_names();
            // Other threads' writes are taken in only at first, so that a stream of them cannot hold up the frame.
            let intake = Intake::of_round(round);
            if self.world.seating.has_news() {
                self.follow_seats();
            } else if self.world.has_reactive_work(intake) {
                let _loan = self.world.motion.clock.lend();
                self.bind(intake);
                self.world.pictures.animating |= self.world.motion.clock.is_awaited();
            } else if self.world.has_edits() {
                self.as_seat(self.world.seating.actor, Self::restructure);
            } else if self.world.layout.is_pending() {
                self.note_places();
                self.lay_out();
            } else if self.world.scrolling.is_pending() {
                self.update_views();
            } else if !self.world.notices.is_empty() {
                self.deliver_notices();
            } else if self.world.motion.is_pending() {
                self.start_motion();
                // It starts no work but a repair, so it cannot be the cause of a loop.
                continue;
            } else if self.world.has_repairs() {
                builds += usize::from(self.repair().is_pending());
            } else if !self.update_controls() && !self.run_queued_command() {
                return;
            }
            round += 1;
        }
        self.abandon_loop();
    }

    /// After anything moved, came, went or was disabled: puts popups, presses, the selection, hover and looks right
    /// again. The tree is fully laid out. It is pending while the selection waits for a virtual item.
    fn repair(&mut self) -> Poll<()> {
        if self.world.needs_repair {
            if self.world.follow_owners() || self.world.follow_rooms() {
                return Poll::Ready(());
            }
            self.world.find_top_scope();
            self.world.forget_removed_claims();
            self.as_seat(self.world.seating.pointer_user(), Self::end_broken_presses);
            self.end_broken_commands();
        }
        let disturbed = std::mem::take(&mut self.world.needs_repair);
        let served = self.update_selection();
        self.world.needs_repair |= served.is_pending();
        ready!(served);
        if disturbed {
            self.end_abandoned_edit();
            self.world.keep_selections_in_view();
            self.as_seat(self.world.seating.pointer_user(), Self::repair_hover);
        }
        self.refresh_looks();
        // A new selection or look can put another control under a pointer.
        if self.world.motion.may_grow {
            self.as_seat(self.world.seating.pointer_user(), Self::repair_hover);
            self.refresh_looks();
        }
        Poll::Ready(())
    }

    /// Drops what the looping handlers asked for last, and leaves the tree whole.
    fn abandon_loop(&mut self) {
        let node =
            self.node(self.world.last_handler).map_or("a removed node".into(), |node| node.to_string());
        self.world.report(Error::Unsettled { node });
        self.world.selection.drop_requests();
        self.restructure();
        self.lay_out();
        self.start_motion();
        _ = self.repair();
        self.world.selection.drop_requests();
        self.world.commands.clear();
        self.world.notices.clear();
        self.world.discard_edits();
    }
}

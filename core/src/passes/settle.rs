//! Runs the passes until none has work left. With nothing to do, that is a few flag checks.

use egui_reticle_reactive::Cause;

use crate::tree::World;
use crate::{Error, SETTLE_LIMIT, Tree};

/// For this many rounds any woken binding is polled. After that, only if this thread wrote, so that another
/// thread's stream of writes cannot hold up the frame.
const OPEN_ROUNDS: usize = 4;

impl World {
    #[inline]
    pub fn has_reactive_work(&self) -> bool {
        self.listeners.has_pending()
            || !self.woken_bindings.is_empty()
            || !self.deliveries.borrow().is_empty()
    }

    #[inline]
    pub fn has_own_work(&self) -> bool {
        self.has_edits() || self.layout.is_pending() || !self.notices.is_empty() || self.has_repairs()
    }

    #[inline]
    pub fn has_edits(&self) -> bool {
        !self.edits.is_empty() || !self.regroups.is_empty()
    }
}

impl Tree {
    /// Brings the tree up to date with every state, edit and selection request so far. Frames do this
    /// themselves; a host calls it after changing something in the middle of one.
    pub fn settle(&mut self) {
        let mut writes_seen = 0;
        for round in 0..SETTLE_LIMIT {
            let writes = Cause::writes_on_this_thread();
            if self.world.has_reactive_work() && (round < OPEN_ROUNDS || writes != writes_seen) {
                writes_seen = writes;
                self.bind();
            } else if self.world.has_edits() {
                self.restructure();
            } else if self.world.layout.is_pending() {
                self.lay_out();
            } else if !self.world.notices.is_empty() {
                self.deliver_notices();
            } else if self.world.has_repairs() {
                self.repair();
            } else {
                return;
            }
        }
        self.abandon_loop();
    }

    /// Drops what the looping handlers asked for last, and leaves the tree whole.
    fn abandon_loop(&mut self) {
        let node =
            self.node(self.world.last_handler).map_or("a removed node".into(), |node| node.to_string());
        self.world.report(Error::Unsettled { node });
        self.world.focus.drop_requests();
        self.restructure();
        self.lay_out();
        self.repair();
        self.world.focus.drop_requests();
        self.world.notices.clear();
        self.world.discard_edits();
    }
}

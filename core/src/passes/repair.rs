//! After anything moved, came, went or was disabled: puts popups, presses, the selection, hover and looks
//! right again. It runs on a tree that is fully laid out.

use crate::tree::World;
use crate::{Event, Look, NodeId, Transition, Tree};

impl World {
    #[inline]
    pub fn has_repairs(&self) -> bool {
        self.needs_repair || self.focus.has_work(self.now)
    }

    /// Has each layer follow the node that it hangs from. Returns whether one has to move.
    fn follow_owners(&mut self) -> bool {
        for index in 1..self.layers.len() {
            let root = self.layers[index].root;
            let area = self.nodes[root].parent.map(|parent| self.nodes.area(parent));
            if let Some(area) = area.filter(|area| *area != self.layers[index].owner_area) {
                self.layers[index].owner_area = area;
                self.relayout(root);
            }
        }
        self.layout.is_pending()
    }

    fn look_of(&self, id: NodeId) -> Look {
        let node = &self.nodes[id];
        if !node.is_control() || !node.inherited.shown {
            Look::Normal
        } else if !node.inherited.enabled {
            Look::Disabled
        } else if self.pointers.presses(id) || self.focus.flashes(id) {
            Look::Pressed
        } else if self.focus.selected == Some(id) {
            Look::Selected
        } else if self.pointers.hovers(id) {
            Look::Highlighted
        } else {
            Look::Normal
        }
    }
}

impl Tree {
    pub(crate) fn repair(&mut self) {
        if self.world.needs_repair && self.world.follow_owners() {
            return;
        }
        let disturbed = std::mem::take(&mut self.world.needs_repair);
        if disturbed {
            self.world.find_top_scope();
            self.end_broken_presses();
        }
        // Requests go first, so that a page that selects its own control causes no detour.
        self.serve_requests();
        if disturbed {
            self.world.unpark_shown();
            self.repair_selection();
            self.follow_selection();
            self.repair_hover();
        }
        self.publish_selection();
        self.world.focus.end_flashes(&self.world.nodes, self.world.now);
        self.refresh_looks();
        if !self.world.has_edits() && !self.world.layout.is_pending() {
            self.reveal_pending();
            self.run_queued_command();
        }
    }

    fn refresh_looks(&mut self) {
        while let Some(id) = self.world.focus.stale_looks.pop() {
            let world = &mut self.world;
            let Some(node) = world.nodes.get(id) else { continue };
            let look = world.look_of(id);
            if look == node.fade.look {
                continue;
            }
            let transition = node.spec.transition();
            let fades = transition.fades() && node.is_control() && world.animates(id);
            let seconds = if fades { transition.seconds(node.inherited.theme.fade_seconds) } else { 0.0 };
            let trigger = if let Transition::Animate(animation) = transition {
                Some(animation.triggers[look])
            } else {
                None
            };
            world.nodes[id].fade.head_for(look, world.now, seconds);
            world.repaint_control(id);
            self.deliver(id, &Event::LookChanged(look));
            trigger.map(|name| self.deliver(id, &Event::Trigger(name)));
        }
    }
}

//! Hands events and actions to nodes.

use crate::element::Handler;
use crate::event::Kinds;
use crate::output::Action;
use crate::scroll::{GESTURES, handle_gesture};
use crate::tree::Effect;
use crate::{Cx, Event, EventKind, NodeId, Tree};

/// What a node is spared while it is not enabled, or while another seat is in the middle of using it.
const NEEDS_ENABLED: Kinds = {
    use EventKind::*;
    let presses = Kinds::of(&[Down, Click, PotentialDrag, BeginDrag, Drop]);
    presses.with(Kinds::of(&[Move, Submit, Cancel, Command, Press, Activate, Typed, Adjust]))
};

impl Tree {
    /// Tells one node, and returns whether it used the event up.
    pub(crate) fn deliver(&mut self, id: NodeId, event: &Event) -> bool {
        let kind = event.kind();
        let Some(node) = self.world.nodes.get(id).filter(|node| node.listens.has(kind)) else { return false };
        if NEEDS_ENABLED.has(kind) && (!node.is_active() || self.world.is_busy(id)) {
            return false;
        }
        let to_view = node.spec.scrolls && GESTURES.has(kind);
        let used = self.with_behaviour(id, |behaviour, cx| {
            let mut used = false;
            if behaviour.widget.listens().contains(&kind) {
                behaviour.widget.event(cx, event);
                used |= !std::mem::take(&mut cx.passed);
                // A new layout would send `Arranged` again, for ever. Scrolling must cause no layout.
                match kind {
                    EventKind::Arranged | EventKind::Scrolled | EventKind::Build => cx.world.repaint(id),
                    _ => cx.world.invalidate(id, Effect::Widget),
                }
            }
            if to_view {
                handle_gesture(cx, event);
                used |= !std::mem::take(&mut cx.passed);
            }
            for handler in &mut behaviour.handlers {
                if let Handler::Event(wanted, handle) = handler
                    && *wanted == kind
                {
                    handle(cx, event);
                    used |= !std::mem::take(&mut cx.passed);
                }
            }
            used
        });
        used == Some(true)
    }

    /// Offers an event to `from` and then its ancestors in the same layer, and unless it is a pointer's, in the top
    /// scope. Returns whether one used it up.
    pub(crate) fn bubble(&mut self, from: Option<NodeId>, event: &Event) -> bool {
        let mut next = from.filter(|from| self.world.nodes.get(*from).is_some());
        while let Some(id) = next.filter(|id| !self.deliver(*id, event)) {
            let is_last = event.pointer().is_none() && id == self.world.scopes.top();
            next = self.world.nodes.parent_in_layer(id).filter(|_| !is_last);
        }
        next.is_some()
    }

    pub(crate) fn deliver_notices(&mut self) {
        for (id, event) in std::mem::take(&mut self.world.notices) {
            self.deliver(id, &event);
        }
    }

    /// Actions follow owners, so they leave a popup for the node that opened it.
    pub(crate) fn bubble_action(&mut self, mut next: Option<NodeId>, action: Action) {
        while let Some(id) = next {
            next = self.world.nodes[id].owner;
            let is_taken = self.world.on_behalf(|world| {
                let mut cx = Cx::new(world, id);
                self.behaviours[id].handlers.iter_mut().any(|handler| {
                    let Handler::Action(handle) = handler else { return false };
                    handle(&mut cx, &action);
                    !std::mem::take(&mut cx.passed)
                })
            });
            // An answer starts above its handler, so one that re-emits its own type cannot loop.
            for answer in self.take_results(id) {
                self.bubble_action(next, answer);
            }
            if is_taken {
                return;
            }
        }
        self.world.output.actions.push(action);
    }
}

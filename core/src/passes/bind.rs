//! Carries state changes into the tree: first every change to the listeners, then the latest values to
//! the bindings that were woken.

use crate::element::Binding;
use crate::reactive::Intake;
use crate::tree::{Behaviour, Delivery};
use crate::{Cx, NodeId, Tree};

/// After a burst, the room for more deliveries than this is given back.
const KEPT_DELIVERIES: usize = 1024;

impl Tree {
    pub(crate) fn deliver_changes(&mut self, intake: Intake) {
        if self.world.listeners.has_pending_for(intake) {
            let errors = self.world.listeners.flush_for(intake);
            self.world.output.errors.extend(errors.into_iter().map(Into::into));
        }
        let (outer_source, outer_seat) = (self.world.source, self.world.seating.actor);
        while let Some(Delivery { node, cause, source, run }) = self.next_delivery() {
            self.world.source = source;
            self.world.act_for(cause.seat());
            cause.resume(|| self.with_behaviour(node, |_, cx| run(cx)));
        }
        self.world.source = outer_source;
        self.world.act_for(outer_seat);
        self.world.deliveries.borrow_mut().shrink_to(KEPT_DELIVERIES);
    }

    pub(crate) fn bind(&mut self, intake: Intake) {
        self.deliver_changes(intake);

        if self.world.woken_bindings.has_keys(intake) {
            let mut woken = std::mem::take(&mut self.woken);
            self.world.woken_bindings.take_with_causes(intake, |key, cause| woken.push((key, cause.seat())));
            for ((id, binding), seat) in woken.drain(..) {
                self.as_seat(seat, |tree| tree.poll_binding(id, binding));
            }
            self.woken = woken;
        }
    }

    fn next_delivery(&self) -> Option<Delivery> {
        self.world.deliveries.borrow_mut().pop_front()
    }

    /// After a patch, a waker of the old view's may name a binding that is gone.
    pub(super) fn poll_binding(&mut self, id: NodeId, index: u32) {
        self.with_behaviour(id, |behaviour, cx| match behaviour.bindings.get_mut(index as usize) {
            Some((waker, Binding::React(react))) => react(waker, &mut *behaviour.widget, cx),
            Some((waker, Binding::Store(store))) => {
                if let Some(effect) = store(waker, &mut *behaviour.widget, &mut cx.world.nodes[id].spec) {
                    cx.world.invalidate(id, effect);
                }
            }
            Some((_, Binding::Listen(_))) | None => {}
        });
    }

    /// Runs user code on a node, then takes in the bindings and actions that it produced.
    pub(crate) fn with_behaviour<R, F>(&mut self, id: NodeId, run: F) -> Option<R>
    where
        F: FnOnce(&mut Behaviour, &mut Cx<'_>) -> R,
    {
        let behaviour = self.behaviours.get_mut(id)?;
        self.world.last_handler = id;
        let result = self.world.on_behalf(|world| run(behaviour, &mut Cx::new(world, id)));
        if !self.world.new_bindings.is_empty() || !self.world.emitted.is_empty() {
            self.take_results(id).into_iter().for_each(|action| self.bubble_action(Some(id), action));
        }
        Some(result)
    }

    /// Starts the bindings that user code on a node has made, and returns the actions that it has emitted.
    pub(super) fn take_results(&mut self, id: NodeId) -> Vec<crate::output::Action> {
        let actions = std::mem::take(&mut self.world.emitted);
        for binding in std::mem::take(&mut self.world.new_bindings) {
            let bindings = &mut self.behaviours[id].bindings;
            let index = bindings.len() as u32;
            bindings.push((self.world.woken_bindings.waker((id, index)), binding));
            self.poll_binding(id, index);
        }
        actions
    }
}

//! Carries state changes into the tree: first every change to the listeners, then the latest values to
//! the bindings that were woken.

use crate::tree::Delivery;
use crate::{Cx, NodeId, Tree};

impl Tree {
    pub(crate) fn deliver_changes(&mut self) {
        if self.world.listeners.has_pending() {
            let errors = self.world.listeners.flush();
            self.world.output.errors.extend(errors.into_iter().map(Into::into));
        }
        let outer_source = self.world.source;
        while let Some(Delivery { node, cause, source, run }) = self.next_delivery() {
            self.world.source = source;
            cause.resume(|| self.with_behaviour(node, |_, cx| run(cx)));
        }
        self.world.source = outer_source;
    }

    pub(crate) fn bind(&mut self) {
        self.deliver_changes();

        if !self.world.woken_bindings.is_empty() {
            let mut woken = std::mem::take(&mut self.woken);
            self.world.woken_bindings.take(&mut woken);
            woken.drain(..).for_each(|(id, binding)| self.poll_binding(id, binding));
            self.woken = woken;
        }
    }

    fn next_delivery(&self) -> Option<Delivery> {
        self.world.deliveries.borrow_mut().pop_front()
    }

    fn poll_binding(&mut self, id: NodeId, binding: u32) {
        self.with_behaviour(id, |behaviour, cx| {
            let (waker, step) = &mut behaviour.bindings[binding as usize];
            step(waker, &mut *behaviour.widget, cx);
        });
    }

    /// Runs user code on a node, then takes in the bindings and actions that it produced.
    pub(crate) fn with_behaviour<R>(
        &mut self,
        id: NodeId,
        run: impl FnOnce(&mut crate::tree::Behaviour, &mut Cx<'_>) -> R,
    ) -> Option<R> {
        let behaviour = self.behaviours.get_mut(id)?;
        self.world.last_handler = id;
        let result = run(behaviour, &mut Cx { world: &mut self.world, node: id, passed: false });
        if !self.world.new_bindings.is_empty() || !self.world.emitted.is_empty() {
            let (bindings, actions) =
                (std::mem::take(&mut self.world.new_bindings), std::mem::take(&mut self.world.emitted));
            self.attach_bindings(id, bindings);
            actions.into_iter().for_each(|action| self.bubble_action(id, action));
        }
        Some(result)
    }

    /// Gives each binding a waker of its own, and its first poll.
    pub(crate) fn attach_bindings(&mut self, id: NodeId, steps: Vec<crate::element::Step>) {
        self.behaviours[id].bindings.reserve_exact(steps.len());
        for step in steps {
            let bindings = &mut self.behaviours[id].bindings;
            let index = bindings.len() as u32;
            bindings.push((self.world.woken_bindings.waker((id, index)), step));
            self.poll_binding(id, index);
        }
    }
}

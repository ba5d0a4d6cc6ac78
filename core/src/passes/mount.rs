//! Turns a view into nodes, or lays it over the nodes that are there.

use std::mem::{discriminant, replace};

use super::matching::words;
use crate::element::{Binding, Handler, Parts};
use crate::event::Kinds;
use crate::reactive::Intake;
use crate::tree::{Behaviour, Effect, Geometry, Layer, Node, Placement, Spec, World};
use crate::{Area, Error, EventKind, MAX_DEPTH, NODE_LIMIT, NodeId, Tree, View};

impl World {
    pub fn new_id(&mut self) -> Option<NodeId> {
        if self.nodes.ids.len() >= NODE_LIMIT {
            self.report(Error::TooManyNodes);
            return None;
        }
        Some(self.nodes.ids.insert(()))
    }

    /// How deep a child of this node is. Fragments count too, since they also cost stack.
    pub(super) fn level_below(&self, id: NodeId) -> usize {
        self.nodes.owners(id).count()
    }
}

impl Tree {
    pub(crate) fn mount_root(&mut self, view: View) {
        let _loan = self.world.motion.clock.lend();
        self.reserve_for(&view);
        self.mount(None, self.world.root, view, 0, true);
        self.regroup_queued();
        self.index_linked_names();
    }

    pub(super) fn mount_in(&mut self, owner: NodeId, id: NodeId, view: View) {
        if self.world.nodes.get(owner).is_none() {
            self.world.nodes.ids.remove(id);
            return;
        }
        self.reserve_for(&view);
        self.mount(Some(owner), id, view, self.world.level_below(owner), false);
    }

    /// Growing by doubling would leave a large screen with up to twice the memory that it needs.
    fn reserve_for(&mut self, view: &View) {
        /// Enough for the nodes that views do not declare, such as scrollbars.
        const SPARE: usize = 16;
        let needed = (self.world.nodes.ids.len() + view.parts.descendants + 1).min(NODE_LIMIT);
        if needed > self.behaviours.capacity() {
            let needed = needed + SPARE;
            self.behaviours.set_capacity(needed);
            self.world.nodes.data.set_capacity(needed);
            self.world.nodes.geometry.set_capacity(needed);
        }
    }

    fn mount(&mut self, owner: Option<NodeId>, id: NodeId, view: View, level: usize, is_declared: bool) {
        if level > MAX_DEPTH {
            self.world.nodes.ids.remove(id);
            return self.world.report(Error::TooDeep);
        }
        let (kind, (behaviour, spec, children)) = (view.kind(), self.unpack(id, view));
        let world = &mut self.world;
        let parent = owner.map(|owner| world.nodes.box_of(owner));
        if spec.is_layer() {
            let owner_area = parent.map_or(Area::NOTHING, |parent| world.nodes.area(parent));
            world.add_layer(Layer { root: id, owner_area }, &spec);
        }
        if spec.is_scope {
            world.scopes.add(id);
        }
        let depth = parent.map_or(0, |parent| world.nodes.geometry[parent].depth + 1);
        world.nodes.geometry.insert(id, Geometry { depth, ..Geometry::default() });
        let inherited = world.inherited_by(id, owner, &spec);
        world.looks.note((!inherited.enabled).then_some(id));
        let (family, index, flow_index, listens, fade, is_removed) = Default::default();
        #[rustfmt::skip]
        world.nodes.data.insert(id, Node {
            parent, owner, kind, is_declared, spec, inherited, family, index, flow_index, listens, fade,
            appeared: world.frame, is_removed,
        });
        if let (Some(owner), Some(parent)) = (owner, parent) {
            world.nodes[owner].family().parts.push(id);
            world.queue_regroup(parent);
        }
        world.stats.mounted += 1;
        self.behaviours.insert(id, behaviour);
        self.enrol(id);
        self.world.note_toggled(id);
        let children = self.start(id, children);
        if !children.is_empty() {
            self.world.nodes[id].family().parts.reserve_exact(children.len());
        }
        for child in children {
            self.mount_child(id, child, level + 1);
        }
    }

    fn mount_child(&mut self, owner: NodeId, view: View, level: usize) -> Option<NodeId> {
        let id = self.world.new_id()?;
        self.mount(Some(owner), id, view, level, true);
        Some(id)
    }

    /// Gives a node the widget, settings, handlers and bindings of a view of the same kind. The node's id stays, and
    /// with it all that the selection, the pointers and its scroll view know about it. Children that have no match
    /// in the view are added to `removed`.
    pub(super) fn patch(&mut self, id: NodeId, view: View, level: usize, removed: &mut Vec<NodeId>) {
        // The old view's listeners must hear the changes so far before they are dropped.
        self.deliver_changes(Intake::Local);
        let (take_over, (behaviour, spec, children)) = (view.patch, self.unpack(id, view));
        let old = replace(&mut self.behaviours[id], behaviour);
        self.world.replace_spec(id, spec);
        self.enrol(id);
        let keeps_children = self.with_behaviour(id, |new, cx| {
            take_over(&mut *new.widget, old.widget, cx);
            cx.keeps_children
        });
        let nodes = &self.world.nodes;
        let (declared, added): (Vec<_>, Vec<_>) =
            nodes[id].parts().iter().partition(|part| nodes[**part].is_declared);
        let stays = |child: &NodeId| keeps_children == Some(true) || nodes[*child].spec.is_tooltip();
        removed.extend(added.into_iter().filter(|child| !stays(child)));

        let mut children = self.start(id, children);
        let mut successors =
            self.behaviours[id].bindings.iter().filter_map(|(_, binding)| binding.listener());
        for (_, binding) in old.bindings {
            if let Binding::Listen(listener) = binding {
                listener.hand_over(successors.next());
            }
        }
        let (matches, unmatched) = self.match_children(&declared, &mut children);
        removed.extend(unmatched);
        let lay = |(view, matched): (View, Option<NodeId>)| match matched {
            Some(child) => {
                let meaning = self.meaning_of_click(child);
                self.patch(child, view, level + 1, removed);
                if meaning != self.meaning_of_click(child) {
                    self.world.pointers.forgo_clicks_on(child);
                    self.world.leave_control(child);
                }
                Some(child)
            }
            None => self.mount_child(id, view, level + 1),
        };
        let order = Vec::from_iter(children.into_iter().zip(matches).filter_map(lay));
        if order != declared {
            self.world.reorder(id, &order);
        }
    }

    /// The words on a control that is being clicked, unless an id vouches for it. A press on "Cancel" must not end
    /// as a click on "Delete".
    fn meaning_of_click(&self, id: NodeId) -> Option<String> {
        let is_aimed_at = self.world.pointers.may_click(id) || self.world.selection.is_selected(id);
        let counts = is_aimed_at && self.world.nodes[id].spec.id.is_none();
        counts.then(|| words(&self.name_of(id).unwrap_or_default()))
    }

    /// Splits a view, with the first values of its states stored.
    fn unpack(&mut self, id: NodeId, mut view: View) -> (Behaviour, Spec, Vec<View>) {
        self.world.motion.clock.begin_start(id);
        let wakers = (0..).map(|index| self.world.woken_bindings.waker((id, index)));
        let mut bindings = Vec::with_capacity(view.parts.bindings.len());
        for (mut binding, waker) in std::mem::take(&mut view.parts.bindings).into_iter().zip(wakers) {
            binding.store(&waker, &mut *view.widget, &mut view.parts.spec);
            bindings.push((waker, binding));
        }
        let Parts { spec, children, handlers, truncated, .. } = *view.parts;
        if truncated {
            self.world.report(Error::TooDeep);
        }
        (Behaviour { widget: view.widget, handlers: handlers.into(), bindings }, spec, children)
    }

    /// Tells every pass that cares about a node's new widget and settings.
    fn enrol(&mut self, id: NodeId) {
        let (Behaviour { widget, handlers, .. }, world) = (&self.behaviours[id], &mut self.world);
        let (node, geometry) = (&mut world.nodes.data[id], &mut world.nodes.geometry[id]);
        node.listens = handlers.iter().fold(node.built_in_kinds(&**widget), |kinds, handler| match handler {
            Handler::Event(kind, _) => kinds.with(Kinds::of(&[*kind])),
            Handler::Action(_) => kinds,
        });
        geometry.arranges |= node.spec.is_layer() | node.spec.scrolls | node.listens.has(EventKind::Arranged);
        geometry.measured = match (&node.spec.placement, node.parent) {
            (Placement::Flow, Some(parent)) => self.behaviours[parent].widget.measures_children(),
            (placement, parent) => matches!(placement, Placement::Anchored(_)) || parent.is_none(),
        };
        world.register(id, true);
        world.relayout(id);
        world.replace(id);
        world.repose(id);
    }

    /// Runs a new widget's watchers and its `mount`, and adds its own children to those of its view.
    fn start(&mut self, id: NodeId, mut children: Vec<View>) -> Vec<View> {
        for index in 0..self.behaviours[id].bindings.len() {
            if let (_, Binding::React(_)) = self.behaviours[id].bindings[index] {
                self.poll_binding(id, index as u32);
            }
        }
        self.with_behaviour(id, |behaviour, cx| {
            behaviour.widget.mount(cx);
            children.append(&mut behaviour.widget.own_children());
            if let Some(scroll) = cx.world.nodes[id].spec.scroll() {
                children.extend(crate::widgets::scrollbars(&scroll.position, scroll.bars));
            }
        });
        self.world.motion.clock.end_start();
        children
    }
}

impl World {
    /// Being inert, which a widget has set while it ran, carries on. So does any motion.
    fn replace_spec(&mut self, id: NodeId, spec: Spec) {
        self.register(id, false);
        let node = &mut self.nodes[id];
        let old = replace(&mut node.spec, spec);
        node.spec.inert = old.inert;
        if let Some((old, new)) =
            old.moves().zip(node.spec.rare.as_mut().and_then(|rare| rare.moves.as_mut()))
        {
            new.carry_on_from(old);
        }
        let place = |hidden, placement| (hidden, discriminant(placement));
        let is_regrouped = place(old.hidden, &old.placement) != place(node.spec.hidden, &node.spec.placement);
        if let Some(parent) = node.parent.filter(|_| is_regrouped) {
            self.queue_regroup(parent);
        }
        self.invalidate(id, Effect::Inherit);
        self.repaint_control(id);
        // Whether it clips decides how far it extends.
        if old.clips != self.nodes[id].spec.clips && !self.nodes[id].spec.is_fragment() {
            self.nodes.mark_moved(id);
        }
    }
}

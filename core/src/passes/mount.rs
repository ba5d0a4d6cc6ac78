//! Turns a view into nodes.

use emath::Vec2;

use crate::element::{Handler, Parts};
use crate::event::Kinds;
use crate::tree::{Behaviour, Geometry, Layer, Node, Placement};
use crate::{Area, Error, EventKind, MAX_DEPTH, NodeId, SizeHint, Tree, View};

impl Tree {
    pub(crate) fn mount_root(&mut self, view: View) {
        self.reserve_for(&view);
        self.mount(None, self.world.root, view, 0);
        self.regroup_queued();
    }

    pub(super) fn mount_in(&mut self, owner: NodeId, id: NodeId, view: View) {
        if self.world.nodes.get(owner).is_none() {
            self.world.nodes.ids.remove(id);
            return;
        }
        self.reserve_for(&view);
        let level = std::iter::successors(Some(owner), |id| self.world.nodes[*id].owner).count();
        self.mount(Some(owner), id, view, level);
    }

    /// Growing by doubling would leave a large screen with up to twice the memory that it needs.
    fn reserve_for(&mut self, view: &View) {
        let needed = self.world.nodes.ids.len() + view.parts.descendants + 1;
        if needed > self.behaviours.capacity() {
            self.behaviours.set_capacity(needed);
            self.world.nodes.data.set_capacity(needed);
            self.world.nodes.geometry.set_capacity(needed);
        }
    }

    /// `level` counts fragments too, since they also cost stack.
    fn mount(&mut self, owner: Option<NodeId>, id: NodeId, View { widget, parts }: View, level: usize) {
        let Parts { spec, children, handlers, bindings, truncated, .. } = *parts;
        let world = &mut self.world;
        if truncated || level > MAX_DEPTH {
            world.report(Error::TooDeep);
        }
        if level > MAX_DEPTH {
            world.nodes.ids.remove(id);
            return;
        }
        let parent = owner.and_then(|owner| {
            if world.nodes[owner].spec.is_fragment() { world.nodes[owner].parent } else { Some(owner) }
        });
        let widget_listens = Kinds::of(widget.listens());
        let listens = handlers.iter().fold(widget_listens, |kinds, handler| match handler {
            Handler::Event(kind, _) => kinds.with(Kinds::of(&[*kind])),
            Handler::Action(_) => kinds,
        });
        let measured = match (&spec.placement, parent) {
            (Placement::Flow, Some(parent)) => self.behaviours[parent].widget.measures_children(),
            (placement, _) => matches!(placement, Placement::Anchored(_)) || parent.is_none(),
        };
        let geometry = Geometry {
            start: [0.0; 2],
            size: Vec2::ZERO,
            hint: [SizeHint::ZERO; 2],
            slot: 0,
            depth: parent.map_or(0, |parent| world.nodes.geometry[parent].depth + 1),
            queued: 0,
            measured,
            arranges: spec.is_layer() || listens.has(EventKind::Arranged),
            deferred: false,
            moved: false,
        };
        let node = Node {
            parent,
            owner,
            inherited: world.inherited_by(id, owner, &spec, None),
            spec,
            family: None,
            index: 0,
            flow_index: 0,
            listens,
            widget_listens,
            fade: Default::default(),
            appeared: world.frame,
            doomed: false,
            has_target: false,
        };
        world.nodes.data.insert(id, node);
        world.nodes.geometry.insert(id, geometry);
        self.behaviours.insert(id, Behaviour { widget, handlers: handlers.into(), bindings: Vec::new() });
        self.enrol(id);

        // Bindings run before there are children, who then inherit the right values from the start.
        self.attach_bindings(id, bindings);
        self.with_behaviour(id, |behaviour, cx| behaviour.widget.mount(cx));
        if !children.is_empty() {
            self.world.nodes[id].family().parts.reserve_exact(children.len());
        }
        for child in children {
            let child_id = self.world.nodes.ids.insert(());
            self.mount(Some(id), child_id, child, level + 1);
        }
    }

    /// Tells every pass that cares about a new node.
    fn enrol(&mut self, id: NodeId) {
        let world = &mut self.world;
        world.stats.mounted += 1;
        let node = &world.nodes[id];
        let (owner, parent, control) = (node.owner, node.parent, node.inherited.control);
        if node.spec.is_layer() {
            world.layers.push(Layer {
                root: id,
                owner_area: parent.map_or(Area::NOTHING, |parent| world.nodes.area(parent)),
            });
        }
        world.focus.enrol(id, node);
        if let Some(control) = control.filter(|_| node.spec.transition_target) {
            world.nodes[control].has_target = true;
        }
        if let (Some(owner), Some(parent)) = (owner, parent) {
            world.nodes[owner].family().parts.push(id);
            world.queue_regroup(parent);
        }
        world.note_name(id);
        world.relayout(id);
        world.replace(id);
    }
}

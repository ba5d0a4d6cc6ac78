//! Lays out what changed: widths are measured from the leaves up and set from the root down, then heights.
//!
//! Work waits in lists by depth, so the pass never walks a clean part of the tree. A change travels only as
//! far as it alters a hint or a size.

use crate::geometry::length;
use crate::tree::{Placement, World};
use crate::{Area, Axis, Event, LayoutCx, NodeId, SizeHint, Tree, Widget};

#[derive(Clone, Copy)]
enum Step {
    Measure,
    /// The node finds its own place, being outside its parent's flow.
    Place,
    Arrange,
}

fn list_of(step: Step, axis: Axis) -> usize {
    axis.index() * 3 + step as usize
}

#[derive(Default)]
pub(crate) struct LayoutQueue {
    /// For each depth, a list for each step and axis.
    by_depth: Vec<[Vec<NodeId>; 6]>,
    waiting: usize,
}

impl LayoutQueue {
    #[inline]
    pub fn is_pending(&self) -> bool {
        self.waiting > 0
    }
}

impl World {
    #[inline]
    fn queue(&mut self, id: NodeId, step: Step, axis: Axis) {
        let (geometry, list) = (&mut self.nodes.geometry[id], list_of(step, axis));
        let wanted = match step {
            Step::Measure => geometry.measured,
            Step::Place => true,
            Step::Arrange => geometry.arranges,
        };
        if wanted && geometry.queued & 1 << list == 0 {
            geometry.queued |= 1 << list;
            let depth = usize::from(geometry.depth);
            if self.layout.by_depth.len() <= depth {
                self.layout.by_depth.resize_with(depth + 1, Default::default);
            }
            self.layout.by_depth[depth][list].push(id);
            self.layout.waiting += 1;
        }
    }

    /// The next queued node that is still there and shown. Hidden ones catch up when they appear.
    fn dequeue(&mut self, depth: usize, step: Step, axis: Axis) -> Option<NodeId> {
        let list = list_of(step, axis);
        loop {
            let id = self.layout.by_depth[depth][list].pop()?;
            self.layout.waiting -= 1;
            if let Some(geometry) = self.nodes.geometry.get_mut(id) {
                geometry.queued &= !(1 << list);
                if self.nodes.data[id].inherited.shown {
                    return Some(id);
                }
                geometry.deferred = true;
            }
        }
    }

    pub fn relayout(&mut self, id: NodeId) {
        for axis in Axis::BOTH {
            self.queue(id, Step::Measure, axis);
            self.queue(id, Step::Arrange, axis);
        }
    }

    pub fn remeasure_height(&mut self, id: NodeId) {
        self.queue(id, Step::Measure, Axis::Vertical);
    }

    /// Has a node outside the flow find its place again.
    pub fn replace(&mut self, id: NodeId) {
        if !matches!(self.nodes[id].spec.placement, Placement::Flow | Placement::Fragment) {
            Axis::BOTH.into_iter().for_each(|axis| self.queue(id, Step::Place, axis));
        }
    }

    /// Has the children outside the flow find their places again, as in a node that mirrors them another way.
    pub fn replace_children(&mut self, id: NodeId) {
        for index in 0..self.nodes[id].children().len() {
            self.replace(self.nodes[id].children()[index]);
        }
    }

    pub fn invalidate_everything(&mut self) {
        for id in self.nodes.data.keys().collect::<Vec<_>>() {
            self.relayout(id);
            self.replace(id);
            self.repaint(id);
        }
    }

    /// Returns whether that moved or resized the node.
    #[inline]
    pub fn set_span(&mut self, id: NodeId, axis: Axis, start: f64, len: f32) -> bool {
        let (geometry, i) = (&mut self.nodes.geometry[id], axis.index());
        let moved = std::mem::replace(&mut geometry.start[i], start) != start;
        let resized = std::mem::replace(&mut geometry.size[i], len) != len;
        if resized && (geometry.measured || geometry.arranges) {
            self.follow_resize(id, axis);
        }
        moved || resized
    }

    fn follow_resize(&mut self, id: NodeId, axis: Axis) {
        self.queue(id, Step::Arrange, axis);
        if axis == Axis::Horizontal {
            self.remeasure_height(id);
            self.queue(id, Step::Arrange, Axis::Vertical);
        }
        if self.nodes.geometry[id].arranges {
            if axis == Axis::Horizontal && self.nodes[id].is_mirrored() {
                return self.replace_children(id);
            }
            for index in 0..self.nodes[id].family.as_ref().map_or(0, |family| family.loose.len()) {
                let child = self.nodes[id].family().loose[index];
                if matches!(self.nodes[child].spec.placement, Placement::Anchored(_)) {
                    self.queue(child, Step::Place, axis);
                }
            }
        }
    }

    pub fn place(&mut self, id: NodeId, axis: Axis) {
        let (node, i) = (&self.nodes[id], axis.index());
        let within = |area: &Area| (area.min[i], area.span(axis) as f32);
        let flipped = |parent, (start, len): (f64, f32)| {
            let width = self.nodes.mirror_width(parent).filter(|_| axis == Axis::Horizontal);
            (width.map_or(start, |width| width - start - f64::from(len)), len)
        };
        let (start, len) = match (&node.spec.placement, node.parent) {
            (Placement::Anchored(anchor), Some(parent)) => {
                let all = &self.nodes.geometry;
                let (start, len) =
                    flipped(parent, anchor.place(axis, all[parent].size[i], all[id].effective_hint(axis)));
                (start + self.nodes[parent].scroll()[i], len)
            }
            (Placement::At(area), Some(parent)) if area.min[i].is_finite() => {
                flipped(parent, (area.min[i], length(within(area).1)))
            }
            (Placement::Layer, Some(_)) => within(&self.viewport.window.into()),
            (Placement::Layer, None) => (0.0, self.viewport.size[i]),
            _ => return,
        };
        if self.set_span(id, axis, start, len) {
            self.nodes.mark_moved(id);
            self.disturb();
        }
    }
}

impl Tree {
    pub(crate) fn lay_out(&mut self) {
        self.world.restyle_root();
        for axis in Axis::BOTH {
            for depth in (0..self.world.layout.by_depth.len()).rev() {
                while let Some(id) = self.world.dequeue(depth, Step::Measure, axis) {
                    self.measure(id, axis);
                }
            }
            let mut depth = 0;
            while depth < self.world.layout.by_depth.len() {
                while let Some(id) = self.world.dequeue(depth, Step::Place, axis) {
                    self.world.place(id, axis);
                }
                while let Some(id) = self.world.dequeue(depth, Step::Arrange, axis) {
                    self.arrange(id, axis);
                }
                depth += 1;
            }
        }
    }

    fn measure(&mut self, id: NodeId, axis: Axis) {
        let overrides = self.world.nodes[id].spec.size;
        let own = if overrides.iter().all(|size| size.is_complete()) {
            SizeHint::ZERO
        } else {
            self.world.stats.measured += 1;
            self.with_cx(id, |widget, cx| widget.measure(cx, axis))
        };
        let hint = overrides[axis.index()].apply(own);
        let world = &mut self.world;
        if std::mem::replace(&mut world.nodes.geometry[id].hint[axis.index()], hint) == hint {
            return;
        }
        match world.nodes[id].parent {
            Some(parent) if world.nodes[id].spec.in_flow() => {
                world.queue(parent, Step::Measure, axis);
                world.queue(parent, Step::Arrange, axis);
            }
            _ => world.queue(id, Step::Place, axis),
        }
    }

    fn arrange(&mut self, id: NodeId, axis: Axis) {
        self.world.stats.arranged += 1;
        self.world.note_anchor(id);
        let moved_a_child = self.with_cx(id, |widget, cx| {
            widget.arrange(cx, axis);
            cx.moved_a_child
        });
        if moved_a_child {
            self.world.nodes.mark_rearranged(id);
            self.world.disturb();
        }
        if axis == Axis::Vertical {
            self.world.notify(id, Event::Arranged);
        } else {
            self.world.mirror_view(id);
            self.world.queue(id, Step::Arrange, Axis::Vertical);
        }
    }

    fn with_cx<R>(&mut self, id: NodeId, run: impl FnOnce(&mut dyn Widget, &mut LayoutCx<'_>) -> R) -> R {
        let children = self.world.nodes[id].family.as_mut().map(|family| std::mem::take(&mut family.flow));
        let flow = children.as_deref().unwrap_or_default();
        let mirror_width = self.world.nodes.mirror_width(id);
        let mut cx =
            LayoutCx { world: &mut self.world, node: id, children: flow, mirror_width, moved_a_child: false };
        let result = run(&mut *self.behaviours[id].widget, &mut cx);
        if let Some(children) = children {
            self.world.nodes[id].family().flow = children;
        }
        result
    }
}

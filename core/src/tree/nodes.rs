//! The arena, and questions about where nodes are in it and on the screen.

use std::cmp::Ordering;

use slotmap::{SecondaryMap, SlotMap};

use super::{Geometry, Node, NodeId};
use crate::geometry::{add, sub};
use crate::{Area, Axis, Direction, Nav};

#[derive(Default)]
pub(crate) struct Nodes {
    /// An id is handed out when a node is asked for, which can be before it is mounted.
    pub ids: SlotMap<NodeId, ()>,
    pub data: SecondaryMap<NodeId, Node>,
    pub geometry: SecondaryMap<NodeId, Geometry>,
}

impl Nodes {
    #[inline]
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.data.get(id)
    }

    /// The node and its ancestors, innermost first. Empty for a removed node.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.get(id).map(|_| id), |id| self[*id].parent)
    }

    /// The node and those that it was added to, fragments included, innermost first. Empty for a removed node.
    pub fn owners(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.get(id).map(|_| id), |id| self[*id].owner)
    }

    /// The same as [`lineage`](Self::lineage), ending at the root of the node's layer.
    pub fn lineage_in_layer(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.get(id).map(|_| id), |id| self.parent_in_layer(*id))
    }

    #[inline]
    pub fn parent_in_layer(&self, id: NodeId) -> Option<NodeId> {
        let node = &self[id];
        node.parent.filter(|_| !node.spec.is_layer())
    }

    /// The node, or for a fragment, the one that lays out its children.
    pub fn box_of(&self, id: NodeId) -> NodeId {
        self[id].parent.filter(|_| self[id].spec.is_fragment()).unwrap_or(id)
    }

    pub fn contains(&self, ancestor: NodeId, id: NodeId) -> bool {
        self.lineage(id).any(|id| id == ancestor)
    }

    /// The scroll views around a node in its own scope, innermost first.
    pub fn views_around(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let views = std::iter::successors(self[id].inherited.scroller, |view| self[*view].inherited.scroller);
        views.take_while(move |view| self[*view].inherited.scope == self[id].inherited.scope)
    }

    /// The innermost of those that has more to show, and along which axis.
    pub fn overflowing_view(&self, id: NodeId) -> Option<(NodeId, Axis)> {
        self.views_around(id).find_map(|view| Some((view, self[view].view()?.overflow()?)))
    }

    /// The outermost view that the stick or commands have scrolled away from this control.
    pub fn scrolled_away(&self, control: NodeId) -> Option<NodeId> {
        let mut area = None;
        let hides = |view: &NodeId| {
            let (inner, window) = (area.unwrap_or_else(|| self.area(control)), self.window(*view));
            area = Some(inner.pushed_into(&window));
            self[*view].view().is_some_and(|it| it.is_browsing()) && !inner.meets(&window.grown(-0.5))
        };
        self.views_around(control).filter(hides).last()
    }

    /// Which way a move or a paging command goes from this node.
    pub fn heading(&self, id: NodeId, command: Nav) -> Option<Direction> {
        match command {
            Nav::PageUp | Nav::PageDown => {
                let (view, axis) = self.overflowing_view(id).unwrap_or((id, Axis::Vertical));
                Some(self[view].facing(Direction::along(axis, command == Nav::PageDown)))
            }
            _ => command.direction(),
        }
    }

    /// Whether the node is a control or has one in it, usable or not.
    pub fn holds_control(&self, id: NodeId) -> bool {
        self.subtree(id).any(|id| self[id].is_control())
    }

    /// Where the node is on the screen, scrolling included.
    pub fn area(&self, id: NodeId) -> Area {
        let shift = |shift, id: NodeId| add(shift, sub(self.geometry[id].start, self[id].scroll()));
        self.geometry[id].area().moved(self.lineage_in_layer(id).skip(1).fold([0.0; 2], shift))
    }

    /// The part of the node that its layer and its clipping ancestors leave visible.
    pub fn visible_area(&self, id: NodeId) -> Area {
        let path = self.lineage_in_layer(id).zip(self.lineage_in_layer(id).skip(1));
        let clips = path.filter_map(|(child, id)| self.clip_on(id, child));
        clips.fold(self.area(id), |area, clip| area.intersection(&clip))
    }

    /// What a node cuts one of its children down to, on the screen.
    pub fn clip_on(&self, id: NodeId, child: NodeId) -> Option<Area> {
        let mut clip = (self[id].spec.clips || self[id].spec.is_layer()).then(|| self.area(id))?;
        clip.min[1] += self.cut_off_at(id, child).map_or(0.0, |edge| (edge - self[id].scroll()[1]).max(0.0));
        Some(clip)
    }

    /// Whether nothing cuts the node off.
    pub fn is_in_view(&self, id: NodeId) -> bool {
        let (area, visible) = (self.area(id), self.visible_area(id).grown(0.01));
        area.intersection(&visible) == area
    }

    /// Tree order: a parent comes before its children.
    pub fn compare_order(&self, a: NodeId, b: NodeId) -> Ordering {
        let depth = |id: NodeId| usize::from(self.geometry[id].depth);
        let common = depth(a).min(depth(b));
        let [from_a, from_b] = [a, b].map(|id| self.lineage(id).skip(depth(id) - common));
        match from_a.zip(from_b).take_while(|(a, b)| a != b).last() {
            Some((a, b)) => self[a].index.cmp(&self[b].index),
            None => depth(a).cmp(&depth(b)),
        }
    }

    /// The node and everything under it that has a box, in tree order.
    pub fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let mut stack = vec![id];
        std::iter::from_fn(move || {
            let id = stack.pop()?;
            stack.extend(self[id].children().iter().rev());
            Some(id)
        })
    }
}

impl std::ops::Index<NodeId> for Nodes {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.data[id]
    }
}

impl std::ops::IndexMut<NodeId> for Nodes {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.data[id]
    }
}

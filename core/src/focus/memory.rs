//! Containers that send a move to the control last selected in them, or to the one that has taken its place.

use super::search::{Search, Target};
use crate::geometry::sub;
use crate::passes::Heirs;
use crate::tree::World;
use crate::{Area, Direction, NodeId};

impl World {
    /// The remembered control, or the node around its place, and where that place is on the screen.
    fn remembered_place(&self, container: NodeId) -> Option<(NodeId, Area)> {
        let family = self.nodes[container].family.as_ref()?;
        match family.last_selected.filter(|last| self.nodes.get(*last).is_some()) {
            Some(last) => Some((last, self.nodes.area(last))),
            None => {
                let (holder, place) = **family.last_place.as_ref()?;
                self.nodes.get(holder).map(|_| (holder, place.moved(self.nodes.area(holder).min)))
            }
        }
    }

    /// Has the remembering containers around a node that is being removed keep the place of what goes with it.
    pub fn bequeath_memories(&mut self, removed: NodeId, heirs: &Heirs) {
        let nodes = &self.nodes;
        let new_place = |container: NodeId| {
            let (held, area) = self.remembered_place(container)?;
            let gone = nodes.lineage(held).take_while(|id| nodes[*id].doomed).last()?;
            let (old, new) = heirs.get(&gone).map_or((container, container), |heir| (gone, heir.node));
            Some((container, (new, area.moved(sub([0.0; 2], nodes.area(old).min)))))
        };
        let remembering = nodes.lineage(removed).filter(|id| nodes[*id].spec.remembers);
        for (container, place) in Vec::from_iter(remembering.filter_map(new_place)) {
            self.nodes[container].family().last_place = Some(Box::new(place));
        }
    }
}

impl Search<'_> {
    /// Where a move ends, with what containers remember now.
    pub fn landing(&self, from: NodeId, direction: Direction, to: Target) -> Target {
        if self.follows_link(from, direction) { to } else { self.recall(from, to) }
    }

    /// Sends a move that enters a remembering container to the control last selected there.
    pub fn recall(&self, from: NodeId, target: Target) -> Target {
        let Target::Control(to) = target else { return target };
        self.remembering(from, to)
            .filter_map(|id| self.remembered_in(id))
            .last()
            .map_or(target, Target::Control)
    }

    /// The remembering containers that a move enters, innermost first.
    pub fn remembering(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = NodeId> {
        let around = self.nodes.lineage(to).take_while(|id| *id != self.scope);
        around.filter(move |id| self.nodes[*id].spec.remembers && !self.nodes.contains(*id, from))
    }

    pub fn remembered_in(&self, id: NodeId) -> Option<NodeId> {
        let (held, area) = self.tree.world.remembered_place(id)?;
        let (container, node) = (&self.nodes[id], &self.nodes[held]);
        if container.family.as_ref()?.last_selected == Some(held)
            && node.is_navigable()
            && node.inherited.scope == self.scope
        {
            return Some(held);
        }
        match container
            .spec
            .remembers
            .then(|| self.nearest_in(held, area).or_else(|| self.nearest_in(id, area)))??
        {
            Target::Control(nearest) => Some(nearest),
            Target::Unbuilt { .. } => None,
        }
    }
}

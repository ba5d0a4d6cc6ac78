//! Applies queued edits. Between marking nodes for removal and dropping them no user code runs, so nothing
//! ever meets a child that is gone.

use std::collections::HashMap;

use crate::tree::{Effect, Placement, Spec, World};
use crate::{NodeId, Tree, View};

pub(crate) enum Edit {
    Add {
        owner: NodeId,
        id: NodeId,
        view: View,
    },
    /// A node, and the one that takes its place, if any.
    Remove(NodeId, Option<Heir>),
    Reorder {
        owner: NodeId,
        first: Vec<NodeId>,
    },
    Spec(NodeId, Effect, Box<dyn FnOnce(&mut Spec)>),
}

#[derive(Clone, Copy)]
pub(crate) struct Heir {
    pub node: NodeId,
    /// It is the same thing built again, not a neighbour.
    pub is_rebuild: bool,
}

/// For each node that is being replaced, the one that takes its place.
pub(crate) type Heirs = HashMap<NodeId, Heir>;

impl Tree {
    pub(crate) fn restructure(&mut self) {
        self.world.note_scroll_anchors();
        let (mut removed, mut heirs) = (Vec::new(), Heirs::new());
        for edit in std::mem::take(&mut self.world.edits) {
            match edit {
                Edit::Add { owner, id, view } => self.mount_in(owner, id, view),
                Edit::Remove(id, heir) => {
                    removed.push(id);
                    heirs.extend(heir.map(|heir| (id, heir)));
                }
                Edit::Reorder { owner, first } => self.world.reorder(owner, &first),
                Edit::Spec(id, effect, edit) => self.world.edit_spec(id, effect, edit),
            }
        }
        removed.retain(|id| *id != self.world.root && self.world.nodes.get(*id).is_some());
        if removed.is_empty() {
            return self.regroup_queued();
        }
        let mut doomed = Vec::new();
        removed.iter().for_each(|id| self.world.doom(*id, &mut doomed));
        // Each press, hover and selection is ended while its node can still hear that.
        self.bequeath_clicks(&heirs);
        self.world.bequeath_witnesses(&heirs);
        removed.iter().for_each(|id| self.world.bequeath_memories(*id, &heirs));
        self.release_doomed();
        let vacancies = self.world.coming_vacancies(&heirs);
        for id in removed {
            if let Some(parent) =
                self.world.nodes[id].parent.filter(|parent| !self.world.nodes[*parent].doomed)
            {
                self.world.queue_regroup(parent);
            }
        }
        self.regroup_queued();
        self.world.record_vacancies(vacancies);
        self.destroy(&doomed);
    }

    pub(super) fn regroup_queued(&mut self) {
        while let Some(id) = self.world.regroups.pop() {
            self.world.regroup(id);
        }
    }

    fn destroy(&mut self, doomed: &[NodeId]) {
        let world = &mut self.world;
        world.layers.retain(|layer| !world.nodes[layer.root].doomed);
        world.focus.forget_doomed(&world.nodes);
        for &id in doomed {
            world.note_name(id);
            world.nodes.ids.remove(id);
            world.nodes.data.remove(id);
            world.nodes.geometry.remove(id);
            world.pictures.forget(id);
            world.timers.remove(&id);
            self.behaviours.remove(id);
        }
        world.stats.removed += doomed.len() as u64;
    }
}

impl World {
    pub fn queue_regroup(&mut self, id: NodeId) {
        if !std::mem::replace(&mut self.nodes[id].family().needs_regroup, true) {
            if !std::mem::replace(&mut self.nodes.geometry[id].arranges, true)
                && let Some(parent) = self.nodes[id].parent
            {
                self.nodes[parent].family().spatial.is_flat = false;
            }
            self.regroups.push(id);
        }
    }

    pub fn discard_edits(&mut self) {
        for edit in std::mem::take(&mut self.edits) {
            if let Edit::Add { id, .. } = edit {
                self.nodes.ids.remove(id);
            }
        }
    }

    fn doom(&mut self, id: NodeId, doomed: &mut Vec<NodeId>) {
        if !std::mem::replace(&mut self.nodes[id].doomed, true) {
            doomed.push(id);
            for part in 0..self.nodes[id].parts().len() {
                self.doom(self.nodes[id].parts()[part], doomed);
            }
        }
    }

    fn reorder(&mut self, owner: NodeId, first: &[NodeId]) {
        let Some(node) = self.nodes.data.get_mut(owner) else { return };
        let host = node.parent.filter(|_| node.spec.is_fragment()).unwrap_or(owner);
        let parts = &mut node.family().parts;
        // Most edits leave most children in order, which needs no ranks.
        let in_place = parts.iter().zip(first).take_while(|(part, wanted)| part == wanted).count();
        if in_place < first.len() {
            let rank: HashMap<NodeId, usize> = first[in_place..].iter().copied().zip(0..).collect();
            parts[in_place..].sort_by_cached_key(|part| rank.get(part).copied().unwrap_or(usize::MAX));
            self.queue_regroup(host);
        }
    }

    /// Works out a node's lists of children again.
    fn regroup(&mut self, id: NodeId) {
        let Some(node) = self.nodes.data.get_mut(id) else { return };
        let scrolls = node.spec.scrolls;
        let family = node.family();
        family.needs_regroup = false;
        let (mut children, mut loose) =
            (std::mem::take(&mut family.children), std::mem::take(&mut family.loose));
        children.clear();
        children.reserve_exact(family.parts.len());
        loose.clear();
        self.flatten(id, &mut children);

        let mut flow = Vec::with_capacity(self.nodes[id].flow().len());
        for (&child, index) in children.iter().zip(0..) {
            let node = &mut self.nodes[child];
            (node.index, node.flow_index) = (index, flow.len() as u32);
            match node.spec.placement {
                Placement::Flow if node.spec.visible => flow.push(child),
                Placement::Anchored(_) => loose.push(child),
                Placement::At(_) if !scrolls => loose.push(child),
                _ => {}
            }
        }
        let family = self.nodes[id].family();
        (family.children, family.loose) = (children, loose);
        if family.flow != flow {
            family.flow = flow;
            self.relayout(id);
        }
        self.nodes.mark_rearranged(id);
        self.note_name(id);
        self.disturb();
    }

    fn flatten(&mut self, owner: NodeId, children: &mut Vec<NodeId>) {
        let mut parts = std::mem::take(&mut self.nodes[owner].family().parts);
        parts.retain(|&part| {
            let node = &self.nodes[part];
            match (node.doomed, node.spec.is_fragment()) {
                (true, _) => return false,
                (false, true) => self.flatten(part, children),
                (false, false) => children.push(part),
            }
            true
        });
        self.nodes[owner].family().parts = parts;
    }
}

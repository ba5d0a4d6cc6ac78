//! Applies queued edits. Nodes are marked as removed and hear their last events before they are dropped, so
//! nothing ever meets a child that is gone.

use std::collections::HashMap;
use std::mem::{replace, take};

use super::{Memento, Recall};
use crate::selection::Successors;
use crate::tree::{Effect, Placement, World};
use crate::{Event, EventKind, NodeId, Tree, View};

pub(crate) enum Edit {
    Add { owner: NodeId, id: NodeId, view: View },
    Patch(NodeId, View),
    Remove { node: NodeId, successor: Option<NodeId> },
    Reorder { owner: NodeId, first: Vec<NodeId> },
    Show(NodeId, bool),
    Note(NodeId, Memento),
    Recall(Recall),
}

impl Tree {
    pub(crate) fn restructure(&mut self) {
        let _loan = self.world.motion.clock.lend();
        let (mut removed, mut successors, mut recalls) = (Vec::new(), Successors::new(), Vec::new());
        let mut edits = take(&mut self.world.edits);
        // Patches go last, so that they see the children that the old widgets were still adding.
        edits.sort_by_key(|edit| matches!(edit, Edit::Patch(..) | Edit::Show(..)));
        for edit in edits {
            match edit {
                Edit::Add { owner, id, view } => self.mount_in(owner, id, view),
                Edit::Patch(id, _) | Edit::Show(id, _) if self.world.nodes.get(id).is_none() => {}
                Edit::Patch(id, view) => self.patch(id, view, self.world.level_below(id) - 1, &mut removed),
                Edit::Remove { node, successor } => {
                    removed.push(node);
                    successors.extend(successor.map(|successor| (node, successor)));
                }
                Edit::Reorder { owner, first } => self.world.reorder(owner, &first),
                Edit::Show(id, is) => self.world.edit_spec(id, Effect::Visibility, |spec| spec.hidden = !is),
                Edit::Note(id, memento) => self.note(id, &memento),
                Edit::Recall(recall) => recalls.push(recall),
            }
        }
        removed.retain(|id| *id != self.world.root && self.world.nodes.get(*id).is_some());
        if !removed.is_empty() {
            self.remove(&removed, &successors);
        }
        self.regroup_queued();
        // A new node is whole only once its widgets have stopped adding children.
        if self.world.edits.is_empty() {
            recalls.into_iter().for_each(|recall| self.recall(recall));
        } else {
            self.world.edits.extend(recalls.into_iter().map(Edit::Recall));
        }
    }

    fn remove(&mut self, roots: &[NodeId], successors: &Successors) {
        let mut removed = Vec::new();
        roots.iter().for_each(|id| self.world.mark_removed(*id, &mut removed));
        self.catch_leaving();
        self.let_go_of_removed();
        removed.iter().for_each(|id| _ = self.deliver(*id, &Event::Removed));
        // Their own listeners are owed what they store as they go, such as a field's text.
        self.deliver_changes(crate::reactive::Intake::Local);
        self.repaint_leaving_editors();

        let (world, nodes) = (&self.world, &self.world.nodes);
        let parents = roots.iter().filter_map(|id| nodes[*id].parent);
        let mut parents = Vec::from_iter(parents.filter(|id| !nodes[*id].is_removed));
        parents.dedup();
        let gaps = world.find_gaps(&parents, successors);
        parents.into_iter().for_each(|parent| self.world.queue_regroup(parent));
        self.regroup_queued();
        self.world.close_gaps(gaps);
        self.destroy(&removed);
    }

    pub(super) fn listening_for(&self, kind: EventKind) -> Vec<NodeId> {
        self.world.nodes.data.iter().filter(|(_, node)| node.listens.has(kind)).map(|(id, _)| id).collect()
    }

    pub(super) fn regroup_queued(&mut self) {
        while let Some(id) = self.world.regroups.pop() {
            self.world.regroup(id);
        }
    }

    fn destroy(&mut self, removed: &[NodeId]) {
        let world = &mut self.world;
        world.layers.retain(|layer| !world.nodes[layer.root].is_removed);
        world.grabs.release_removed(&world.nodes);
        for &id in removed {
            world.register(id, false);
            if !world.motion.ghosts.shows(id) {
                world.nodes.ids.remove(id);
                world.pictures.forget(id);
            }
            world.nodes.data.remove(id);
            world.nodes.geometry.remove(id);
            world.prompted.forget(id);
            world.motion.clock.forget(id);
            world.timers.remove(&id);
            self.behaviours.remove(id);
        }
        world.stats.removed += removed.len() as u64;
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        for id in self.listening_for(EventKind::Removed).into_iter().filter(|_| !std::thread::panicking()) {
            self.deliver(id, &Event::Removed);
        }
    }
}

impl World {
    pub fn queue_regroup(&mut self, id: NodeId) {
        if !replace(&mut self.nodes[id].family().needs_regroup, true) {
            if !replace(&mut self.nodes.geometry[id].arranges, true)
                && let Some(parent) = self.nodes[id].parent
            {
                self.nodes[parent].family().spatial.is_flat = false;
            }
            self.regroups.push(id);
        }
    }

    pub fn discard_edits(&mut self) {
        for edit in take(&mut self.edits) {
            if let Edit::Add { id, .. } = edit {
                self.nodes.ids.remove(id);
            }
        }
    }

    fn mark_removed(&mut self, id: NodeId, removed: &mut Vec<NodeId>) {
        if !replace(&mut self.nodes[id].is_removed, true) {
            removed.push(id);
            for part in 0..self.nodes[id].parts().len() {
                self.mark_removed(self.nodes[id].parts()[part], removed);
            }
        }
    }

    pub(super) fn reorder(&mut self, owner: NodeId, first: &[NodeId]) {
        let Some(node) = self.nodes.data.get_mut(owner) else { return };
        let parts = &mut node.family().parts;
        // Most edits leave most children in order, which needs no ranks.
        let in_place = parts.iter().zip(first).take_while(|(part, wanted)| part == wanted).count();
        if in_place < first.len() {
            let rank: HashMap<NodeId, usize> = first[in_place..].iter().copied().zip(0..).collect();
            parts[in_place..].sort_by_cached_key(|part| rank.get(part).copied().unwrap_or(usize::MAX));
            self.queue_regroup(self.nodes.box_of(owner));
        }
    }

    /// Works out a node's lists of children again.
    fn regroup(&mut self, id: NodeId) {
        let Some(node) = self.nodes.data.get_mut(id) else { return };
        let (scrolls, family) = (node.spec.scrolls, node.family());
        family.needs_regroup = false;
        let (mut children, mut loose) = (take(&mut family.children), take(&mut family.loose));
        children.clear();
        children.reserve_exact(family.parts.len());
        loose.clear();
        self.flatten(id, &mut children);

        let mut flow = Vec::with_capacity(self.nodes[id].flow().len());
        for (&child, index) in children.iter().zip(0..) {
            let node = &mut self.nodes[child];
            (node.index, node.flow_index) = (index, flow.len() as u32);
            match node.spec.placement {
                Placement::Flow if !node.spec.hidden => flow.push(child),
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
        let mut parts = take(&mut self.nodes[owner].family().parts);
        parts.retain(|&part| {
            let node = &self.nodes[part];
            match (node.is_removed, node.spec.is_fragment()) {
                (true, _) => return false,
                (false, true) => self.flatten(part, children),
                (false, false) => children.push(part),
            }
            true
        });
        self.nodes[owner].family().parts = parts;
    }
}

//! Finding nodes by id and by name.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};

use smallvec::SmallVec;

use super::{NodeId, Tree, World};
use crate::{Direction, Text};

/// What a text is to a node, in the order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Handle {
    Id,
    /// A name that it had while some link gave that name. Only links go by it.
    FormerName,
    Name,
}

#[derive(Default)]
pub(crate) struct Names {
    /// Built when first needed, and from then on updated for the nodes whose names may have changed.
    index: RefCell<Option<Index>>,
    /// How many links give each name.
    links: BTreeMap<Text, usize>,
}

#[derive(Default)]
struct Index {
    by_text: BTreeSet<(Text, Option<(Handle, NodeId)>)>,
    by_node: BTreeMap<NodeId, SmallVec<[(Text, Handle); 2]>>,
    pending: Vec<NodeId>,
}

impl Names {
    #[inline]
    pub fn note(&mut self, id: NodeId) {
        let index = self.index.get_mut();
        // An index that nobody reads is dropped, or its pending list would grow for ever.
        index.take_if(|index| index.pending.len() > 4 * index.by_node.len() + 256 && self.links.is_empty());
        if let Some(index) = index {
            index.pending.push(id);
        }
    }

    pub fn count_link(&mut self, name: &Text, is_added: bool) {
        let count = self.links.entry(name.clone()).or_default();
        *count = if is_added { *count + 1 } else { *count - 1 };
        if *count == 0 {
            self.links.remove(name);
        }
    }
}

impl World {
    /// The node's name may have changed, and with it that of the control that it is part of.
    #[inline]
    pub fn note_name(&mut self, id: NodeId) {
        self.names.note(id);
        if let Some(control) = self.nodes[id].inherited.control.filter(|control| *control != id) {
            self.names.note(control);
        }
    }
}

impl Tree {
    pub(crate) fn own_name(&self, id: NodeId) -> Option<Text> {
        let given = self.world.nodes[id].spec.name.clone();
        Some(self.world.spoken(id, given.or_else(|| self.behaviours[id].widget.describe().name)?))
    }

    /// A control made of parts, such as a tile with a caption, is named by the first that has a name.
    pub(crate) fn name_of(&self, id: NodeId) -> Option<Text> {
        let (nodes, node) = (&self.world.nodes, self.world.nodes.get(id)?);
        let parts = || nodes.subtree(id).filter(|part| nodes[*part].inherited.control == Some(id));
        let has_parts = node.is_control() && node.family.is_some();
        self.own_name(id).or_else(|| has_parts.then(|| parts().find_map(|part| self.own_name(part)))?)
    }

    /// The shown node with this id, else with this name: one in the top scope first, then a control, then the earliest.
    pub(crate) fn id_named(&self, name: &str) -> Option<NodeId> {
        self.look_up(name, None)
    }

    /// Like [`id_named`](Self::id_named). Of several nodes with one id, such as one in each row, the nearest in the
    /// tree is taken.
    pub(crate) fn link_target(&self, from: NodeId, direction: Direction) -> Option<NodeId> {
        self.look_up(self.world.nodes[from].link(direction)?, Some(from))
    }

    /// A link needs to have seen its target's name before that changes.
    #[inline]
    pub(crate) fn index_linked_names(&self) {
        if !self.world.names.links.is_empty() {
            self.index();
        }
    }

    fn look_up(&self, text: &str, link: Option<NodeId>) -> Option<NodeId> {
        let (nodes, index) = (&self.world.nodes, self.index());
        let entries = index.by_text.range((Text::from(text), None)..).take_while(|(other, _)| *other == text);
        let counts = |(handle, id): &(Handle, NodeId)| {
            nodes[*id].inherited.live && (link.is_some() || *handle != Handle::FormerName)
        };
        let rank = |&(handle, id): &(Handle, NodeId)| {
            let from = link.filter(|_| handle == Handle::Id);
            let distance = from.map(|from| nodes.lineage(from).position(|around| nodes.contains(around, id)));
            let is_covered = !self.world.is_in_reach(&nodes[id]);
            (handle != Handle::Id, is_covered, distance, !nodes[id].is_control(), handle)
        };
        let shown = entries.filter_map(|(_, entry)| entry.filter(counts));
        Some(shown.min_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| nodes.compare_order(a.1, b.1)))?.1)
    }

    fn index(&self) -> RefMut<'_, Index> {
        let (nodes, names) = (&self.world.nodes, &self.world.names);
        let whole = || Index { pending: nodes.data.keys().collect(), ..Index::default() };
        let mut index = RefMut::map(names.index.borrow_mut(), |index| index.get_or_insert_with(whole));
        let Index { by_text, by_node, pending } = &mut *index;
        pending.sort_unstable();
        pending.dedup();
        for id in pending.drain(..) {
            let old = by_node.remove(&id).unwrap_or_default();
            old.iter().for_each(|(text, handle)| _ = by_text.remove(&(text.clone(), Some((*handle, id)))));
            let Some(node) = nodes.get(id).filter(|node| !node.spec.is_fragment()) else { continue };
            let name = self.name_of(id);
            let former = old.into_iter().filter(|(text, handle)| {
                *handle != Handle::Id && names.links.contains_key(text) && Some(text) != name.as_ref()
            });
            let mut new: SmallVec<[_; 2]> =
                SmallVec::from_iter(former.map(|(text, _)| (text, Handle::FormerName)));
            new.extend(node.spec.id.clone().map(|text| (text, Handle::Id)));
            new.extend(name.map(|text| (text, Handle::Name)));
            by_text.extend(new.iter().map(|(text, handle)| (text.clone(), Some((*handle, id)))));
            by_node.extend((!new.is_empty()).then_some((id, new)));
        }
        index
    }
}

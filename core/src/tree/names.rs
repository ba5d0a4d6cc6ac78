//! Finding nodes by name.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::{NodeId, Tree, World};
use crate::Text;

/// Built when first needed, and from then on mended for the nodes whose names may have changed.
#[derive(Default)]
pub(crate) struct Names(RefCell<Option<Index>>);

#[derive(Default)]
struct Index {
    by_name: BTreeSet<(Text, Option<NodeId>)>,
    by_node: BTreeMap<NodeId, Text>,
    doubtful: Vec<NodeId>,
}

impl Names {
    #[inline]
    pub fn note(&mut self, id: NodeId) {
        let index = self.0.get_mut();
        // While nobody asks, the doubts must not pile up.
        index.take_if(|index| index.doubtful.len() > 4 * index.by_node.len() + 256);
        if let Some(index) = index {
            index.doubtful.push(id);
        }
    }
}

impl World {
    /// The node's name may have changed, and with it that of the control that it is part of.
    #[inline]
    pub fn note_name(&mut self, id: NodeId) {
        self.names.note(id);
        self.nodes[id]
            .inherited
            .control
            .filter(|control| *control != id)
            .inspect(|control| self.names.note(*control));
    }
}

impl Tree {
    pub(crate) fn name_of(&self, id: NodeId) -> Option<Text> {
        let own = |id: NodeId| {
            self.world.nodes[id].spec.name.clone().or_else(|| self.behaviours[id].widget.describe().name)
        };
        let node = self.world.nodes.get(id)?;
        // A control made of parts, such as a tile with a caption, is named by the first that has a name.
        let parts = || {
            self.world.nodes.subtree(id).filter(|part| self.world.nodes[*part].inherited.control == Some(id))
        };
        own(id).or_else(|| (node.is_control() && node.family.is_some()).then(|| parts().find_map(own))?)
    }

    /// The best of the shown nodes with this name: one in the open popup first, then a control, then the earliest.
    pub(crate) fn id_named(&self, name: &str) -> Option<NodeId> {
        let nodes = &self.world.nodes;
        let mut index = self.world.names.0.borrow_mut();
        let Index { by_name, by_node, doubtful } =
            index.get_or_insert_with(|| Index { doubtful: nodes.data.keys().collect(), ..Index::default() });
        doubtful.sort_unstable();
        doubtful.dedup();
        for id in std::mem::take(doubtful) {
            by_node.remove(&id).map(|old| by_name.remove(&(old, Some(id))));
            if let Some(new) = self.name_of(id).filter(|_| !nodes[id].spec.is_fragment()) {
                by_name.insert((new.clone(), Some(id)));
                by_node.insert(id, new);
            }
        }
        let named = by_name.range((Text::from(name), None)..).take_while(|(other, _)| *other == name);
        let rank = |id: NodeId| (nodes[id].inherited.scope != self.world.focus.top, !nodes[id].is_control());
        let shown = named.filter_map(|(_, id)| id.filter(|id| nodes[*id].inherited.live));
        shown.min_by(|a, b| rank(*a).cmp(&rank(*b)).then_with(|| nodes.compare_order(*a, *b)))
    }
}

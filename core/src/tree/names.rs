//! Finding nodes by name.

use std::cell::OnceCell;
use std::collections::HashMap;

use smallvec::SmallVec;

use super::{NodeId, Tree};
use crate::Text;

/// Built when first needed, and dropped when a name may have changed.
#[derive(Default)]
pub(crate) struct Names(OnceCell<HashMap<Text, SmallVec<[NodeId; 1]>>>);

impl Names {
    pub fn forget(&mut self) {
        self.0.take();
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
        let index = self.world.names.0.get_or_init(|| {
            let mut index = HashMap::<_, SmallVec<_>>::new();
            for (id, name) in nodes.subtree(self.world.root).filter_map(|id| Some((id, self.name_of(id)?))) {
                index.entry(name).or_default().push(id);
            }
            index
        });
        let shown = index.get(name)?.iter().copied().filter(|id| nodes[*id].inherited.live);
        shown.min_by_key(|id| (nodes[*id].inherited.scope != self.world.focus.top, !nodes[*id].is_control()))
    }
}

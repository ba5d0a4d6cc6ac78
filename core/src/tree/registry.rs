//! The nodes with settings that are looked up from elsewhere, so that nothing has to walk the tree for them.

use std::collections::BTreeSet;

use super::{NodeId, World};
use crate::input::Presses;

#[derive(Default)]
pub(crate) struct Registry {
    first_selected: BTreeSet<NodeId>,
    screen_wide: BTreeSet<NodeId>,
    /// How many nodes listen for presses, releases or sticks.
    press_listeners: usize,
    revision: u64,
}

impl Registry {
    pub fn first_selected(&self) -> impl Iterator<Item = NodeId> {
        self.first_selected.iter().copied()
    }

    pub fn screen_wide(&self) -> impl Iterator<Item = NodeId> {
        self.screen_wide.iter().copied()
    }

    pub fn has_press_listeners(&self) -> bool {
        self.press_listeners > 0
    }

    /// Changes whenever a control may have become selectable, or stopped being so while it is still there.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn revise(&mut self) {
        self.revision += 1;
    }
}

impl World {
    /// Enters a node's settings as it gets them, or takes them out before it loses them.
    pub fn register(&mut self, id: NodeId, is_added: bool) {
        if is_added {
            self.seat_node(id);
        }
        let (node, registry) = (&self.nodes[id], &mut self.registry);
        let spec = &node.spec;
        registry.revision += u64::from(is_added && (spec.selectable.is_some() || spec.first_selected));
        if node.listens.overlaps(Presses::KINDS) {
            registry.press_listeners =
                registry.press_listeners.saturating_add_signed(if is_added { 1 } else { -1 });
        }
        let sets = [
            (spec.first_selected, &mut registry.first_selected),
            (spec.screen_wide, &mut registry.screen_wide),
        ];
        for (_, set) in sets.into_iter().filter(|(applies, _)| *applies) {
            _ = if is_added { set.insert(id) } else { set.remove(&id) };
        }
        for name in spec.rare.iter().flat_map(|rare| rare.links.iter().flatten()) {
            self.names.count_link(name, is_added);
        }
        if let Some(control) = node.inherited.control.filter(|_| spec.transition_target) {
            self.repaint(control);
        }
        self.note_name(id);
    }
}

//! Checks that what the tree keeps equals what it would work out from nothing.

use super::Driver;
use crate::{Area, Item, NodeId, Shape, Tree};

struct Snapshot {
    areas: Vec<(NodeId, Area)>,
    pictures: Vec<(Item, Vec<Shape>)>,
}

impl Snapshot {
    fn of(tree: &Tree) -> Self {
        let nodes = &tree.world.nodes;
        let shown = nodes.subtree(tree.world.root).filter(|id| nodes[*id].inherited.shown);
        let items = tree.scene.layers.iter().flat_map(|layer| &layer.items);
        Self {
            areas: shown.map(|id| (id, nodes.geometry[id].area())).collect(),
            pictures: items
                .map(|item| (Item { revision: 0, ..*item }, tree.shapes(item.node).to_vec()))
                .collect(),
        }
    }
}

impl Driver {
    /// Lays out, indexes and paints everything from nothing, and describes the first difference from what
    /// was kept. [`checked`](Self::checked) does this after every frame.
    pub fn compare_with_fresh(&mut self) -> Result<(), String> {
        // A frame that ended with work in hand is not finished, so there is nothing to hold it to.
        if self.world.has_own_work() || self.world.has_reactive_work() {
            return Ok(());
        }
        let (mut kept, stats) = (Snapshot::of(self), self.stats());
        let world = &mut self.world;
        world.invalidate_everything();
        let containers: Vec<_> =
            world.nodes.subtree(world.root).filter(|id| world.nodes[*id].family.is_some()).collect();
        containers.into_iter().for_each(|id| world.nodes.mark_rearranged(id));
        world.disturb();
        self.settle();
        self.compose();
        self.world.stats = stats;

        let fresh = Snapshot::of(self);
        let name = |id: NodeId| self.node(id).map_or("the focus ring".into(), |node| node.to_string());
        // A virtual collection drops the cells that it no longer needs whenever it is laid out.
        let remains = |id: NodeId| self.world.nodes.ids.contains_key(id);
        kept.areas.retain(|(id, _)| remains(*id));
        kept.pictures.retain(|(item, _)| remains(item.node));
        first_difference("layout", &kept.areas, &fresh.areas, |(id, _)| name(*id))?;
        first_difference("picture", &kept.pictures, &fresh.pictures, |(item, _)| name(item.node))
    }
}

fn first_difference<T: PartialEq + std::fmt::Debug>(
    what: &str,
    kept: &[T],
    fresh: &[T],
    name: impl Fn(&T) -> String,
) -> Result<(), String> {
    let mut pairs = (0..kept.len().max(fresh.len())).map(|index| (kept.get(index), fresh.get(index)));
    pairs.find(|(kept, fresh)| kept != fresh).map_or(Ok(()), |(kept, fresh)| {
        let name = kept.or(fresh).map(name).unwrap_or_default();
        Err(format!("stale {what}: {name}\n   kept {kept:?}\n  fresh {fresh:?}"))
    })
}

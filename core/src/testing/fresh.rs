//! Checks that what the tree keeps equals what it would work out from nothing.

use super::Driver;
use crate::{Area, NodeId, Shape, Tree};

#[derive(PartialEq)]
struct Snapshot {
    areas: Vec<(NodeId, Area)>,
    /// For each item: its node, where and how it is drawn, and its shapes.
    pictures: Vec<(NodeId, String, Vec<Shape>)>,
}

impl Snapshot {
    fn of(tree: &Tree) -> Self {
        let nodes = &tree.world.nodes;
        let shown = nodes.subtree(tree.world.root).filter(|id| nodes[*id].inherited.shown);
        let items = tree.scene.layers.iter().flat_map(|layer| &layer.items);
        Self {
            areas: shown.map(|id| (id, nodes.geometry[id].area())).collect(),
            pictures: items
                .map(|item| {
                    (
                        item.node,
                        format!("{:?}", (item.transform, item.tint, item.clip)),
                        tree.shapes(item.node).to_vec(),
                    )
                })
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
        let (kept, stats) = (Snapshot::of(self), self.stats());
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
        let name = |id: NodeId| {
            self.node(id).map_or("a removed node or the focus ring".into(), |node| node.to_string())
        };
        // A virtual collection drops the cells that it no longer needs whenever it is laid out.
        let mut kept_areas = kept.areas.iter().filter(|(id, _)| self.node(*id).is_some());
        if let Some((kept, fresh)) = fresh
            .areas
            .iter()
            .map(|fresh| (kept_areas.next(), fresh))
            .find(|(kept, fresh)| *kept != Some(fresh))
        {
            return Err(format!(
                "stale layout: {} is at {:?}, but was kept as {kept:?}",
                name(fresh.0),
                fresh.1
            ));
        }
        match (0..kept.pictures.len().max(fresh.pictures.len()))
            .map(|i| (kept.pictures.get(i), fresh.pictures.get(i)))
            .find(|(a, b)| a != b)
        {
            Some((kept, fresh)) => Err(format!(
                "stale picture of {}:\n kept {kept:?}\nfresh {fresh:?}",
                kept.or(fresh).map_or_else(String::new, |item| name(item.0))
            )),
            None => Ok(()),
        }
    }
}

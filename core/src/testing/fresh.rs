//! Checks that what the tree keeps equals what it would work out from nothing.

use super::Driver;
use crate::{Area, Item, NodeId, Shape, Tree};

struct Snapshot {
    areas: Vec<(NodeId, Area)>,
    pictures: Vec<(NodeId, (Item, Vec<Shape>))>,
}

impl Snapshot {
    fn of(tree: &Tree) -> Self {
        let (nodes, pictures) = (&tree.world.nodes, &tree.world.pictures);
        let shown = nodes.subtree(tree.world.root).filter(|id| nodes[*id].inherited.shown);
        let items = tree.scene.layers.iter().flat_map(|layer| &layer.items);
        let picture =
            |item: &Item| (item.node, (Item { revision: 0, ..*item }, pictures.shapes(item.node).to_vec()));
        Self {
            areas: shown.map(|id| (id, nodes.geometry[id].area())).collect(),
            pictures: items.map(picture).collect(),
        }
    }
}

impl Driver {
    /// Works out inherited flags, themes and looks, then lays out, indexes and paints everything from nothing, and
    /// describes the first difference from what was kept. Work that is still waiting for a frame is one too.
    /// [`checked`](Self::checked) does this after every frame.
    pub fn compare_with_fresh(&mut self) -> Result<(), String> {
        if self.world.has_work() {
            return Err("pending work: the tree has not settled, so run a frame first".to_owned());
        }
        let world = &self.world;
        for (id, node) in &world.nodes.data {
            let fresh = world.inherited_by(id, node.owner, &node.spec);
            // A theme that holds NaN equals nothing, not even itself.
            let is_same = std::rc::Rc::ptr_eq(&fresh.theme, &node.inherited.theme)
                || format!("{:?}", fresh.theme) == format!("{:?}", node.inherited.theme);
            self.expect_same("theme", &[(id, true)], &[(id, is_same)])?;
            self.expect_same("flags", &[(id, node.inherited.flags())], &[(id, fresh.flags())])?;
            self.expect_same("view", &[(id, node.inherited.scroller)], &[(id, fresh.scroller)])?;
            self.expect_same("look", &[(id, node.fade.look)], &[(id, world.look_of(id))])?;
        }

        let (mut kept, stats) = (Snapshot::of(self), self.stats());
        let world = &mut self.world;
        world.invalidate_everything();
        let containers =
            Vec::from_iter(world.nodes.subtree(world.root).filter(|id| world.nodes[*id].family.is_some()));
        containers.into_iter().for_each(|id| world.nodes.mark_rearranged(id));
        world.disturb();
        self.host.settle();
        self.host.compose();
        self.world.stats = stats;

        // A virtual collection drops the cells that it no longer needs whenever it is laid out.
        kept.areas.retain(|(id, _)| self.world.nodes.get(*id).is_some());
        kept.pictures.retain(|(id, _)| self.world.nodes.ids.contains_key(*id));
        let fresh = Snapshot::of(self);
        self.expect_same("layout", &kept.areas, &fresh.areas)?;
        self.expect_same("picture", &kept.pictures, &fresh.pictures)
    }

    fn expect_same<T>(&self, what: &str, kept: &[(NodeId, T)], fresh: &[(NodeId, T)]) -> Result<(), String>
    where
        T: PartialEq + std::fmt::Debug,
    {
        let mut pairs = (0..kept.len().max(fresh.len())).map(|index| (kept.get(index), fresh.get(index)));
        pairs.find(|(kept, fresh)| kept != fresh).map_or(Ok(()), |(kept, fresh)| {
            let node = kept.or(fresh).and_then(|(id, _)| self.node(*id));
            let name = node.map_or("the focus ring".into(), |node| node.to_string());
            Err(format!("stale {what}: {name}\n   kept {kept:?}\n  fresh {fresh:?}"))
        })
    }
}

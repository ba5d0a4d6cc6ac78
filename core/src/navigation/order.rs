//! Tree order, which Tab, Home and End follow.

use super::search::{Search, Target};
use crate::{Arrangement, Collection, NodeId};

impl Search<'_> {
    /// The first control in a node, or the last.
    pub fn end_of(&self, id: NodeId, first: bool) -> Option<Target> {
        let node = self.nodes.get(id).filter(|node| node.inherited.live && self.covers(node))?;
        let itself = node.is_navigable().then_some(Target::Control(id));
        if first {
            itself.or_else(|| self.after_child(id, None, true))
        } else {
            self.after_child(id, None, false).or(itself)
        }
    }

    /// The same, leaving out the bars of a scroll view.
    pub fn end_of_content(&self, view: NodeId, first: bool) -> Option<Target> {
        let mut end = self.end_of(view, first);
        while let Some(Target::Control(id)) = end
            && self.nodes[view].spec.scrolls
            && self.nodes[view].family.as_ref().is_some_and(|family| family.loose.contains(&id))
        {
            end = self.following(id, first, view);
        }
        end
    }

    /// The control after `from`, or before it, without leaving `within`.
    pub fn following(&self, from: NodeId, forward: bool, within: NodeId) -> Option<Target> {
        let inside = forward.then(|| self.after_child(from, None, true)).flatten();
        inside.or_else(|| {
            self.nodes.lineage(from).take_while(|id| *id != within).find_map(|child| {
                let parent = self.nodes[child].parent?;
                let itself =
                    (!forward && self.nodes[parent].is_navigable()).then_some(Target::Control(parent));
                self.after_child(parent, Some(child), forward).or(itself)
            })
        })
    }

    /// The first control in the children of `parent` that come after `child`, or in all of them.
    fn after_child(&self, parent: NodeId, child: Option<NodeId>, forward: bool) -> Option<Target> {
        let (node, inside) = (&self.nodes[parent], |id: NodeId| self.end_of(id, forward));
        // Of a disabled collection, only the built items are tried: some may ignore groups.
        if let (Arrangement::Virtual(collection), true) = (self.arrangement(parent), node.is_active()) {
            // Its scrollbars come after its items.
            let loose = node.family.as_ref().map_or(&[][..], |family| &family.loose);
            let [item, bar] = [
                collection.index_of(child.unwrap_or_default()),
                loose.iter().position(|id| Some(*id) == child),
            ];
            let in_items = || self.after_item(parent, collection, item, forward);
            let in_bars = || beyond(bar, loose.len(), forward).find_map(|index| inside(loose[index]));
            return match (child, item, bar) {
                (Some(_), None, None) => None,
                (_, _, Some(_)) if forward => in_bars(),
                _ if forward => in_items().or_else(in_bars),
                (_, Some(_), _) => in_items(),
                _ => in_bars().or_else(in_items),
            };
        }
        let children = node.children();
        beyond(child.map(|child| self.nodes[child].index as usize), children.len(), forward)
            .find_map(|index| inside(children[index]))
    }

    /// The first control in the items that come after `item`, or in all of them.
    fn after_item(
        &self,
        view: NodeId,
        items: &dyn Collection,
        item: Option<usize>,
        forward: bool,
    ) -> Option<Target> {
        // A list of plain text is not worth building item by item.
        self.nodes[view]
            .children()
            .iter()
            .find(|id| items.index_of(**id).is_some() && self.nodes.holds_control(**id))?;
        let cells = self.cells_of(view)?;
        beyond(item, cells.shape.count(), forward)
            .find_map(|index| self.cell(cells, index, |cell| self.end_of(cell, forward)))
    }
}

/// The indices below `count` that come after `start`, or before it in reverse.
fn beyond(start: Option<usize>, count: usize, forward: bool) -> impl Iterator<Item = usize> {
    let (after, before) = (start.map_or(0, |start| start + 1)..count, 0..start.unwrap_or(count).min(count));
    let range = if forward { after } else { before };
    let last = range.end.saturating_sub(1);
    range.map(move |index| if forward { index } else { last - index })
}

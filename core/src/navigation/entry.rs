//! Where the selection goes in a container: to its bookmark, its first-selected control or its first.

use super::score::Nearest;
use super::search::{Among, Found, Search, Target};
use crate::selection::Bookmark;
use crate::{Area, NodeId};

impl Search<'_> {
    /// Where the selection goes on entering a container from nowhere in particular.
    pub fn entry_of(&self, id: NodeId) -> Option<Target> {
        let itself = self
            .nodes
            .get(id)
            .filter(|node| node.admits(self.seat))?
            .is_usable()
            .then_some(Target::Control(id));
        itself
            .or_else(|| self.bookmarked(id))
            .or_else(|| self.marked_in(id))
            .or_else(|| self.start_of(id).map(|first| self.recall(id, first)))
    }

    pub fn item(&self, view: NodeId, index: usize) -> Option<Target> {
        self.cell(self.cells_of(view)?, index, |cell| self.entry_of(cell))
    }

    /// The control that takes over a lost selection.
    pub fn successor(&self) -> Option<Target> {
        let page = self.tree.world.selection.awaited();
        let page = page.filter(|page| self.nodes[*page].is_active() && self.covers(&self.nodes[*page]));
        page.and_then(|page| self.waiting_place(page))
            .or_else(|| self.bookmarked(self.scope))
            .or_else(|| self.entry_of(self.scope))
    }

    /// While a page loads, the selection waits where it last was in the nearest menu. Any other item of that menu
    /// might act on being selected.
    fn waiting_place(&self, page: NodeId) -> Option<Target> {
        let nearest = self.nearest_in(self.scope, self.nodes.point_in(page, [0.0; 2]))?;
        let around = self.nodes.lineage(nearest.node()).take_while(|id| !self.nodes.contains(*id, page));
        Some(self.recall(page, around.last().and_then(|menu| self.bookmarked(menu)).unwrap_or(nearest)))
    }

    /// The control that a container's bookmark stands for: that control itself, a first-selected one that has just
    /// appeared beside it, its next sibling, its previous one, or the nearest.
    pub fn bookmarked(&self, container: NodeId) -> Option<Target> {
        let (world, nodes) = (&self.tree.world, self.nodes);
        let bookmark = world.selection.bookmark(container)?;
        let node = bookmark.node();
        if bookmark.control().is_some() && nodes[node].is_usable() && self.covers(&nodes[node]) {
            return Some(Target::Control(node));
        }
        let unusable = nodes
            .lineage(node)
            .take_while(|id| *id != container && !(nodes[*id].is_active() && nodes[*id].admits(self.seat)))
            .last();
        let (parent, index) = match (unusable, bookmark) {
            (None, Bookmark::Inside(..)) => (node, 0),
            _ if node == container => (node, 0),
            _ => (nodes[unusable.unwrap_or(node)].parent?, nodes[unusable.unwrap_or(node)].index as usize),
        };
        let (area, (before, after)) = (bookmark.area(nodes), nodes[parent].children().split_at(index));
        let mut siblings = after.iter().chain(before.iter().rev()).filter(|id| !nodes[**id].spec.is_layer());
        self.marked_among(parent, |marked| world.animates(parent) && !world.animates(*marked))
            .or_else(|| siblings.find_map(|id| self.marked_in(*id).or_else(|| self.nearest_in(*id, area))))
            .or_else(|| self.among_unbuilt(parent, true))
            .or_else(|| self.nearest_in(container, area))
            .map(|found| self.recall(parent, found))
    }

    /// Sends a move that enters a remembering container to that container's bookmark.
    pub fn recall(&self, from: NodeId, target: Target) -> Target {
        let Target::Control(to) = target else { return target };
        let outermost = self.remembering(from, to).filter_map(|id| self.remembered_in(id)).last();
        outermost.map_or(target, Target::Control)
    }

    /// The remembering containers that a move enters, innermost first.
    pub fn remembering(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = NodeId> {
        let around = self.nodes.lineage(to).take_while(|id| *id != self.scope);
        around.filter(move |id| self.nodes[*id].spec.remembers && !self.nodes.contains(*id, from))
    }

    /// For a control that cannot be moved to just now, it is the nearest one.
    pub fn remembered_in(&self, id: NodeId) -> Option<NodeId> {
        let control = self.tree.world.selection.bookmark(id)?.control();
        let found = match control.filter(|control| !self.nodes[*control].is_navigable()) {
            Some(passed_by) => self.nearest_in(id, self.nodes.area(passed_by)),
            None => self.bookmarked(id),
        };
        found.map(Target::node).filter(|found| self.nodes[*found].is_navigable())
    }

    pub fn nearest_in(&self, id: NodeId, to: Area) -> Option<Target> {
        let extent = self.nodes.area(id);
        // Against a far-off place, as after a long scroll, every control is about equally near.
        let to = if self.nodes[id].spec.scrolls { to.pushed_into(&extent) } else { to };
        let nearest = |search: &Self| search.best(&Nearest(to), Among::Nodes(&[id]));
        nearest(self).or_else(|| nearest(&Self { visible_only: false, ..*self })).map(Found::target)
    }

    /// The first control, unless it is in a view that appears already scrolled past it. That view is to stay
    /// where it is, so its middle is taken. So is one that sticks to its end, and there the newest is taken.
    fn start_of(&self, id: NodeId) -> Option<Target> {
        let first = self.end_of(id, true)?;
        let inner = first.node();
        let is_hidden = first != Target::Control(inner) || !self.nodes.is_in_view(inner);
        let is_scrolled = |view: &NodeId| {
            self.nodes[*view].scroll() != [0.0; 2]
                && (!self.tree.world.animates(*view) || self.tree.world.sticks_to_end(*view))
                && self.nodes.contains(id, *view)
        };
        let view = is_hidden.then(|| self.nodes.lineage_in_layer(inner).filter(is_scrolled).last()).flatten();
        let in_view = view.and_then(|view| {
            let far = if self.tree.world.sticks_to_end(view) { 1.0 } else { 0.5 };
            let fractions = self.nodes[view].scroll().map(|scroll| if scroll == 0.0 { 0.0 } else { far });
            self.best(&Nearest(self.nodes.point_in(view, fractions)), Among::Nodes(&[view]))
        });
        Some(in_view.map_or(first, Found::target))
    }

    pub fn marked_in(&self, id: NodeId) -> Option<Target> {
        self.marked_among(id, |_| true)
    }

    fn marked_among(&self, id: NodeId, counts: impl Fn(&NodeId) -> bool) -> Option<Target> {
        let marked = self.tree.world.registry.first_selected().filter(counts);
        let is_inside =
            |marked: &NodeId| self.covers(&self.nodes[*marked]) && self.nodes.contains(id, *marked);
        let mut inside = Vec::from_iter(marked.filter(is_inside));
        inside.sort_by(|a, b| self.nodes.compare_order(*a, *b));
        inside.into_iter().find_map(|marked| {
            if self.nodes[marked].is_usable() { Some(Target::Control(marked)) } else { self.start_of(marked) }
        })
    }
}

//! The pad never goes dead: a selection that is taken away moves on, and one that was cleared resumes.

use egui_reticle_reactive::Source;

use super::score::Nearest;
use super::search::{Among, Search, Target};
use super::{Place, Reveal};
use crate::{Area, Nav, NodeId, Tree};

impl Tree {
    pub(crate) fn release_doomed_selection(&mut self) {
        if self.world.focus.editing.is_some_and(|(editor, _)| self.world.nodes[editor].doomed) {
            self.interrupt_editing();
            // Its own listeners are owed the change that this commits.
            self.deliver_changes();
        }
        if self.world.focus.selected.is_some_and(|id| self.world.nodes[id].doomed) {
            self.change_selection(None, Reveal::No);
            (self.world.focus.lost, self.world.focus.worth_retrying) = (true, true);
        }
    }

    pub(crate) fn repair_selection(&mut self) {
        let world = &mut self.world;
        if world.focus.editing.is_some_and(|(editor, _)| Some(editor) != world.focus.selected) {
            world.end_editing();
        }
        let (top, worth_retrying) = (world.focus.top, std::mem::take(&mut world.focus.worth_retrying));

        let awaited = world.focus.awaited.filter(|page| world.nodes[*page].inherited.scope == top);
        if let Some(page) = awaited.filter(|_| worth_retrying)
            && let Some(control) = self.resolve(top, |search| search.entry_of(page))
        {
            self.change_selection(Some(control), Reveal::Yes);
        }
        let world = &mut self.world;
        match world.focus.selected {
            Some(selected) if world.can_select(selected) => world.focus.lost = false,
            None if !worth_retrying => {}
            None if !world.focus.lost => {
                if matches!(world.focus.place_in(top), Place::Nowhere)
                    && let Some(marked) = self.resolve(top, |search| search.marked_in(top))
                {
                    self.change_selection(Some(marked), Reveal::Yes);
                }
            }
            _ => {
                let successor = self.resolve(top, |search| search.successor());
                // Neither an edit in the background nor a popup that closes pulls back a view that was scrolled away.
                let focus = &self.world.focus;
                let is_quiet = match focus.place_in(top) {
                    Place::Nowhere => top == self.world.root && self.world.source == Source::Pointer,
                    _ => !focus.is_followed,
                };
                self.change_selection(successor, if is_quiet { Reveal::No } else { Reveal::Yes });
                (self.world.focus.lost, self.world.focus.awaited) = (successor.is_none(), awaited);
            }
        }
    }

    /// A command with nothing selected. Returns whether something is selected now.
    pub(crate) fn resume_selection(&mut self, command: Nav) -> bool {
        let top = self.world.focus.top;
        let onward = match self.world.focus.place_in(top) {
            Place::Node(last) if self.world.can_select(last) => self.destination(last, command),
            Place::Nowhere if matches!(command, Nav::Previous | Nav::End) => {
                self.resolve(top, |search| search.end_of(top, false))
            }
            _ => None,
        };
        let resumed = onward.or_else(|| self.resolve(top, |search| search.successor()));
        resumed.map(|resumed| self.change_selection(Some(resumed), Reveal::Yes)).is_some()
    }
}

impl Search<'_> {
    /// The control that stands for the scope's last selection: itself, a first-selected one that has just
    /// appeared beside it, its next sibling, its previous one, or the nearest.
    fn successor(&self) -> Option<Target> {
        self.successor_in(self.scope, self.tree.world.focus.place_in(self.scope))
            .or_else(|| self.entry_of(self.scope))
    }

    fn successor_in(&self, root: NodeId, place: Place) -> Option<Target> {
        let nodes = self.nodes;
        let (parent, index, area) = match place {
            Place::Nowhere => return None,
            Place::Node(id) if nodes[id].is_usable() => return Some(Target::Control(id)),
            Place::Node(id) => {
                let gone = nodes
                    .lineage(id)
                    .take_while(|id| *id != root && !nodes[*id].is_active())
                    .last()
                    .unwrap_or(id);
                (nodes[gone].parent?, nodes[gone].index as usize, nodes.area(id))
            }
            Place::Vacant { parent, next, area } => {
                (parent, next.map_or(0, |next| nodes[next].index as usize), area)
            }
        };
        let (before, after) = nodes[parent].children().split_at(index.min(nodes[parent].children().len()));
        let mut siblings = after.iter().chain(before.iter().rev()).filter(|id| !nodes[**id].spec.is_layer());
        self.marked_among(parent, |marked| !self.tree.world.animates(*marked))
            .or_else(|| siblings.find_map(|id| self.marked_in(*id).or_else(|| self.nearest_in(*id, area))))
            .or_else(|| self.among_unbuilt(parent, true))
            .or_else(|| self.nearest_in(root, area).map(|nearest| self.waiting_place(nearest)))
            .map(|found| self.recall(parent, found))
    }

    /// While a page loads, the selection waits where it last was in the menu beside it. Any other item of that
    /// menu might act on being selected.
    fn waiting_place(&self, nearest: Target) -> Target {
        let (Target::Control(control), Some(page)) = (nearest, self.tree.world.focus.awaited) else {
            return nearest;
        };
        let beside = self.nodes.lineage(control).take_while(|id| !self.nodes.contains(*id, page)).last();
        beside.and_then(|menu| self.remembered_in(menu)).map_or(nearest, Target::Control)
    }

    pub(super) fn nearest_in(&self, id: NodeId, to: Area) -> Option<Target> {
        let extent = self.nodes.area(id);
        // Against a far-off place, as after a long scroll, every control is about equally near.
        let to = if self.nodes[id].spec.scrolls { to.pushed_into(&extent) } else { to };
        let nearest = |search: &Self| search.best(&Nearest(to), Among::Nodes(&[id]));
        nearest(self)
            .or_else(|| nearest(&Self { visible_only: false, ..*self }))
            .map(|found| Target::Control(found.id))
    }

    /// Where the selection goes on entering a container from nowhere in particular.
    pub(super) fn entry_of(&self, id: NodeId) -> Option<Target> {
        let itself = self.nodes[id].is_usable().then_some(Target::Control(id));
        itself
            .or_else(|| self.successor_in(id, self.tree.world.focus.parked_in(id)?.place))
            .or_else(|| self.remembered_in(id).map(Target::Control))
            .or_else(|| self.marked_in(id))
            .or_else(|| self.start_of(id).map(|first| self.recall(id, first)))
    }

    /// The first control, unless it is in a view that appears already scrolled past it. That view is to stay
    /// where it is, so its middle is taken.
    fn start_of(&self, id: NodeId) -> Option<Target> {
        let first = self.end_of(id, true)?;
        let (Target::Control(inner) | Target::Unbuilt { collection: inner, .. }) = first;
        let is_hidden = first != Target::Control(inner) || !self.nodes.is_in_view(inner);
        let is_scrolled = |view: &NodeId| {
            self.nodes[*view].scroll() != [0.0; 2]
                && !self.tree.world.animates(*view)
                && self.nodes.contains(id, *view)
        };
        let view = is_hidden.then(|| self.nodes.lineage_in_layer(inner).filter(is_scrolled).last()).flatten();
        let in_view = view.and_then(|view| {
            let (area, scroll) = (self.nodes.area(view), self.nodes[view].scroll());
            let middle = [0, 1]
                .map(|i| if scroll[i] == 0.0 { area.min[i] } else { area.min[i].midpoint(area.max[i]) });
            self.best(&Nearest(Area { min: middle, max: middle }), Among::Nodes(&[view]))
        });
        Some(in_view.map_or(first, |found| Target::Control(found.id)))
    }

    fn marked_in(&self, id: NodeId) -> Option<Target> {
        self.marked_among(id, |_| true)
    }

    fn marked_among(&self, id: NodeId, counts: impl Fn(&NodeId) -> bool) -> Option<Target> {
        let marked = self.tree.world.focus.first_selected.iter().copied().filter(counts);
        let mut inside = marked.filter(|marked| {
            self.nodes[*marked].inherited.scope == self.scope && self.nodes.contains(id, *marked)
        });
        inside.find_map(|marked| {
            if self.nodes[marked].is_usable() { Some(Target::Control(marked)) } else { self.start_of(marked) }
        })
    }
}

//! The pad never goes dead: a selection that is taken away moves on, and one in a view stays visible.

use std::task::{Poll, ready};

use egui_reticle_reactive::Source;

use super::Bookmark;
use crate::scroll::Reveal;
use crate::tree::World;
use crate::{NodeId, Seat, Tree};

impl Tree {
    /// Ends what involves the nodes that are about to be removed, while they can still hear of it.
    pub(crate) fn let_go_of_removed(&mut self) {
        self.as_seat(self.world.seating.pointer_user(), Self::release_removed);
        self.end_broken_commands();
        self.for_each_seat(|tree| {
            let (selection, nodes) = (&tree.world.selection, &tree.world.nodes);
            let awaited = selection.awaited().filter(|page| !nodes[*page].is_removed);
            if selection.selected().is_some_and(|id| nodes[id].is_removed) {
                tree.select_control(None, Reveal::InPlace);
                tree.world.selection.cursor_mut().is_lost = true;
                tree.world.registry.revise();
            }
            tree.world.selection.cursor_mut().awaited = awaited;
        });
    }

    /// Leaves nothing of the acting seat's player for the next one, but what remembering containers hold.
    pub(crate) fn clear_cursor(&mut self) {
        self.select_control(None, Reveal::InPlace);
        let (cursor, nodes) = (self.world.selection.cursor_mut(), &self.world.nodes);
        cursor.bookmarks.retain(|id, _| nodes.get(id).is_some_and(|node| node.spec.remembers));
        cursor.trails.clear();
        cursor.activated.clear();
    }

    /// Gives the selection to an awaited page, a first-selected control or the successor of an unusable one.
    pub(super) fn recover(&mut self) -> Poll<()> {
        let (top, revision) = (self.world.scopes.top(), self.world.registry.revision());
        // A search that found nothing is not repeated until some control has changed.
        let retries = self.world.selection.cursor().tried_at != revision;
        if retries {
            self.world.selection.end_broken_trails(&self.world.nodes);
        }
        let awaited = self.world.selection.awaited();
        if let Some(page) = awaited.filter(|page| retries && self.world.nodes[*page].inherited.scope == top)
            && let Some(control) = ready!(self.find_control(top, |search| search.entry_of(page)))
        {
            self.select_control(Some(control), Reveal::Follow);
        }
        let (cursor, is_new) = (self.world.selection.cursor(), self.world.selection.bookmark(top).is_none());
        match cursor.selected {
            Some(id) if self.world.keeps_selection(id) => {
                self.world.selection.cursor_mut().is_lost = false;
                if !self.world.can_select(id) {
                    self.end_grabs_of_selection();
                }
            }
            None if !retries => {}
            None if !cursor.is_lost && !is_new => {}
            None if !cursor.is_lost => {
                if let Some(marked) = ready!(self.find_control(top, |search| search.marked_in(top))) {
                    self.select_control(Some(marked), Reveal::Follow);
                }
            }
            _ => {
                let last = self.world.selection.bookmark(top).and_then(Bookmark::control);
                let successor = match last
                    .filter(|last| !self.world.can_select(*last) && self.world.keeps_selection(*last))
                {
                    None => ready!(self.find_control(top, |search| search.successor())),
                    opener => opener,
                };
                // Neither an edit in the background nor a popup that closes pulls back a view that was scrolled away.
                let is_quiet = !is_new || (top == self.world.root && self.world.source == Source::Pointer);
                self.select_control(successor, if is_quiet { Reveal::IfFollowing } else { Reveal::Follow });
                let cursor = self.world.selection.cursor_mut();
                (cursor.is_lost, cursor.awaited) = (successor.is_none(), awaited);
            }
        }
        self.world.selection.cursor_mut().tried_at = revision;
        Poll::Ready(())
    }
}

impl World {
    /// An edit, a resize or a new theme may have pushed a selection out of view, also one under a popup.
    pub fn keep_selections_in_view(&mut self) {
        // A minimised window can show nothing, and should come back as it was.
        let is_minimised = self.viewport.size.min_elem() == 0.0;
        for seat in self.seating.taken.iter().filter(|_| !is_minimised) {
            let outer = self.act_for(Some(seat));
            // Two scopes in one layer could share a view, so only the upper one counts.
            let mut scopes = smallvec::SmallVec::<[_; 4]>::from_iter(
                self.scopes.open().filter(|scope| self.nodes[*scope].admits(seat)),
            );
            scopes.dedup_by_key(|scope| self.nodes[*scope].inherited.layer);
            for scope in scopes {
                let covered = self.selection.bookmark(scope).and_then(|bookmark| bookmark.control());
                let covered =
                    covered.filter(|it| self.nodes[*it].is_usable() && self.nodes[*it].admits(seat));
                let control = if scope == self.scopes.top() { self.selection.selected() } else { covered };
                if let Some(control) = control {
                    self.reveal(control, None, Reveal::IfFollowing);
                }
            }
            self.act_for(outer);
        }
    }

    /// Whether a seat's selection is in a node, or would return there.
    pub fn is_seated_in(&self, seat: Seat, id: NodeId) -> bool {
        let places =
            [self.selection.selected_by(seat), self.bookmark_of(seat, self.nodes[id].inherited.scope)];
        places.into_iter().flatten().any(|place| self.nodes.contains(id, place))
    }
}

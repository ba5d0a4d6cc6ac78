//! The pad never goes dead: a selection that is taken away moves on, and one in a view stays visible.

use std::task::{Poll, ready};

use egui_reticle_reactive::Source;

use super::Bookmark;
use crate::Tree;
use crate::scroll::Reveal;
use crate::tree::World;

impl Tree {
    /// Deselects the controls that are about to be removed, while they can still hear of it.
    pub(crate) fn deselect_removed(&mut self) {
        for seat in self.world.selection.seats() {
            self.world.selection.act_for(seat);
            let (selection, nodes) = (&self.world.selection, &self.world.nodes);
            let awaited = selection.awaited().filter(|page| !nodes[*page].is_removed);
            if selection.selected().is_some_and(|id| nodes[id].is_removed) {
                self.select_control(None, Reveal::InPlace);
                self.world.selection.cursor_mut().is_lost = true;
                self.world.registry.revise();
            }
            self.world.selection.cursor_mut().awaited = awaited;
        }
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
        for seat in self.selection.seats().filter(|_| !is_minimised) {
            self.selection.act_for(seat);
            // Two scopes in one layer could share a view, so only the upper one counts.
            let mut scopes = smallvec::SmallVec::<[_; 4]>::from_iter(self.scopes.open());
            scopes.dedup_by_key(|scope| self.nodes[*scope].inherited.layer);
            for scope in scopes {
                let covered = self.selection.bookmark(scope).and_then(|bookmark| bookmark.control());
                let covered = covered.filter(|control| self.nodes[*control].is_usable());
                let control = if scope == self.scopes.top() { self.selection.selected() } else { covered };
                if let Some(control) = control {
                    self.reveal(control, None, Reveal::IfFollowing);
                }
            }
        }
    }
}

//! The one place where the selection changes.

use super::Place;
use super::reveal::Sight;
use crate::tree::World;
use crate::{Area, Error, Event, NodeId, Text, Tree};

/// A wish from code, served once the tree is laid out. One made by a selection handler waits its turn.
pub(crate) enum Request {
    Node(NodeId),
    /// A page that has come up. Any other request of the same round wins over it.
    Page(NodeId),
    /// The control in this node that is nearest to an area given relative to it.
    Near(NodeId, Area),
    Named(Text),
    Clear,
    RevealNamed(Text),
    /// An area given relative to this node.
    RevealPart(NodeId, Area),
}

/// Whether to scroll to the new selection. A pointer's is already under it, and must not move away.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reveal {
    Yes,
    No,
}

impl World {
    pub fn end_editing(&mut self) {
        if let Some((id, _)) = self.focus.editing.take() {
            self.notify(id, Event::EditEnded);
            self.needs_repair = true;
        }
    }

    fn remember(&mut self, id: NodeId) {
        let scope = self.nodes[id].inherited.scope;
        self.focus.set_place(scope, Place::Node(id));
        let mut inner = id;
        while let Some(parent) = self.nodes[inner].parent.filter(|_| inner != scope) {
            self.nodes[parent].family().last_selected = Some(id);
            inner = parent;
        }
    }
}

impl Tree {
    pub(crate) fn change_selection(&mut self, new: Option<NodeId>, reveal: Reveal) {
        let world = &mut self.world;
        world.focus.reveal = new.filter(|_| reveal == Reveal::Yes);
        world.focus.is_followed |= reveal == Reveal::Yes;
        (world.focus.lost, world.focus.awaited) = (false, None);
        let old = std::mem::replace(&mut world.focus.selected, new);
        if old == new {
            return;
        }
        new.into_iter().for_each(|new| world.remember(new));
        world.focus.stale_looks.extend(old.into_iter().chain(new));
        world.pictures.scene_changed = true;
        world.devices.capturing = None;
        self.interrupt_editing();
        old.map(|old| self.deliver(old, &Event::Deselect));
        new.map(|new| self.deliver(new, &Event::Select));
    }

    /// The editor is told at once, because it may be on its way out.
    pub(crate) fn interrupt_editing(&mut self) {
        if let Some((editor, _)) = self.world.focus.editing.take() {
            self.deliver(editor, &Event::EditEnded);
        }
    }

    pub(crate) fn publish_selection(&mut self) {
        let focus = &mut self.world.focus;
        if std::mem::replace(&mut focus.published, focus.selected) != focus.selected {
            focus.selection.set_from(focus.selected, self.world.source);
        }
    }

    pub(crate) fn serve_requests(&mut self) {
        let focus = &mut self.world.focus;
        let wanted = focus.selection.get();
        if std::mem::replace(&mut focus.published, wanted) != wanted {
            focus.requests.push(wanted.map_or(Request::Clear, Request::Node));
        }
        let mut requests = std::mem::take(&mut self.world.focus.requests);
        requests.sort_by_key(|request| !matches!(request, Request::Page(_) | Request::Near(..)));
        for request in requests {
            match request {
                Request::Clear => self.change_selection(None, Reveal::No),
                Request::Node(id) => self.select_within(id, None),
                Request::Page(id) => {
                    self.select_within(id, None);
                    let (focus, nodes) = (&mut self.world.focus, &self.world.nodes);
                    let is_entered = focus.selected.is_some_and(|selected| nodes.contains(id, selected));
                    focus.awaited = (!is_entered && nodes.get(id).is_some()).then_some(id);
                }
                Request::Near(id, place) => self.select_within(id, Some(place)),
                Request::Named(name) => {
                    self.reveal_wanted();
                    self.expect_named(&name).into_iter().for_each(|id| self.select_within(id, None))
                }
                Request::RevealPart(id, part) => self.reveal_part(id, part),
                Request::RevealNamed(name) => {
                    let found = self.expect_named(&name);
                    self.world.focus.wanted_in_view.extend(found);
                }
            }
        }
    }

    fn expect_named(&mut self, name: &str) -> Option<NodeId> {
        let found = self.id_named(name);
        if found.is_none() {
            self.world.report(Error::NoSuchNode { name: name.to_owned() });
        }
        found
    }

    fn select_within(&mut self, id: NodeId, near: Option<Area>) {
        let Some(scope) = self.world.nodes.get(id).map(|node| node.inherited.scope) else { return };
        let found = self.resolve(scope, |search| match near {
            Some(place) => search.nearest_in(id, place.moved(search.nodes.area(id).min)),
            None => search.entry_of(id),
        });
        // A rebuilt node takes over quietly: it scrolls nothing, and leaves a cleared selection cleared.
        let takes_over = near.is_none() || self.world.focus.lost;
        // A page that comes back scrolls only to show as much of its selection as it did.
        let sight = self.world.focus.parked_in(id).map(|page| page.sight);
        match found {
            Some(control) if takes_over && self.world.can_select(control) => {
                let reveals =
                    near.is_none() && sight.is_none_or(|sight| self.world.sight_of(control) < sight);
                sight.inspect(|sight| self.world.focus.is_followed = *sight == Sight::Whole);
                self.change_selection(Some(control), if reveals { Reveal::Yes } else { Reveal::No });
            }
            Some(control) => {
                self.world.remember(control);
                if let Some(scope) = self.world.focus.scope_mut(scope).filter(|_| near.is_none()) {
                    scope.sight = sight.unwrap_or(Sight::Whole);
                }
            }
            // A page that is still loading gets the selection at its start, once it has a control.
            None if self.world.nodes[id].is_active()
                && self.world.focus.selected.is_some_and(|old| !self.world.can_select(old))
                && scope == self.world.focus.top =>
            {
                let corner = self.world.nodes.area(id).min;
                self.world.focus.set_place(
                    scope,
                    Place::Vacant {
                        parent: id,
                        next: self.world.nodes[id].children().first().copied(),
                        area: Area { min: corner, max: corner },
                    },
                );
            }
            None => {}
        }
    }
}

//! Who has the keys: one stack of grabs, each of which takes some input ahead of the bindings.

use crate::tree::{Nodes, World};
use crate::{Event, Key, Nav, NodeId, Seat, Tree};

/// What a node takes with [`Cx::grab`](crate::Cx::grab).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Grab {
    /// The keys go to the host's editor, until Cancel or until the selection leaves.
    Edit(Editing),
    /// The next key or pad button does nothing but arrive as [`Event::Captured`]. A change of selection ends this.
    NextInput,
    /// While the node is in the top scope, keys act as in a text editor whatever they are bound to: Enter is Submit,
    /// Escape is Cancel, the arrows and Tab move, and the rest type.
    Typing,
    /// The space bar types and is not Submit, until this time, the next command or a change of scope.
    SpaceBarUntil(f64),
}

/// Who has the keys while a node is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Editing {
    /// A one-line text editor. Enter, Escape, Tab, Up and Down still reach the screen.
    Text,
    /// The host's own widgets. Only Cancel reaches the screen.
    Island,
}

impl Editing {
    /// The command that a key gives while editing. Bindings do not apply, since any letter may be bound.
    pub fn command_for(self, key: Key) -> Option<Nav> {
        match (self, key) {
            (_, Key::Escape) => Some(Nav::Cancel),
            (Self::Text, Key::Enter) => Some(Nav::Submit),
            (Self::Text, Key::Tab) => Some(Nav::Next),
            (Self::Text, Key::Up) => Some(Nav::Up),
            (Self::Text, Key::Down) => Some(Nav::Down),
            _ => None,
        }
    }
}

enum Holder {
    Node(Seat, NodeId, Grab),
    /// The host's own widgets, outside the screen.
    Host,
}

#[derive(Default)]
pub(crate) struct Grabs {
    holders: Vec<Holder>,
    /// How many edits have begun.
    pub edits: u64,
}

impl Grabs {
    /// The host has one editor, so at most one seat is editing.
    pub fn editing(&self) -> Option<(NodeId, Editing)> {
        self.by_nodes()
            .find_map(|(_, node, grab)| if let Grab::Edit(how) = grab { Some((node, how)) } else { None })
    }

    pub fn editor_seat(&self) -> Option<Seat> {
        self.user_of(self.editing()?.0)
    }

    pub fn editing_by(&self, seat: Seat) -> Option<(NodeId, Editing)> {
        self.editing().filter(|_| self.editor_seat() == Some(seat))
    }

    /// The seat that a node has grabbed input for.
    pub fn user_of(&self, id: NodeId) -> Option<Seat> {
        self.by_nodes().find(|(_, node, _)| *node == id).map(|(seat, ..)| seat)
    }

    pub fn capturing(&self, seat: Seat) -> Option<NodeId> {
        self.by_nodes().find(|it| (it.0, it.2) == (seat, Grab::NextInput)).map(|(_, node, _)| node)
    }

    pub fn is_typing_in(&self, scope: NodeId, nodes: &Nodes) -> bool {
        self.by_nodes().any(|(_, node, grab)| grab == Grab::Typing && nodes[node].inherited.scope == scope)
    }

    pub fn space_bar_types(&self, now: f64) -> bool {
        self.by_nodes().any(|(.., grab)| matches!(grab, Grab::SpaceBarUntil(until) if now < until))
    }

    pub fn is_with_host(&self) -> bool {
        self.holders.iter().any(|holder| matches!(holder, Holder::Host))
    }

    pub fn set_with_host(&mut self, is_with_host: bool) {
        self.holders.retain(|holder| !matches!(holder, Holder::Host));
        self.holders.extend(is_with_host.then_some(Holder::Host));
    }

    pub fn release_space_bar(&mut self, seat: Seat) {
        self.release(|holder, _, grab| holder == seat && matches!(grab, Grab::SpaceBarUntil(_)));
    }

    pub fn release_removed(&mut self, nodes: &Nodes) {
        self.release(|_, node, _| nodes[node].is_removed);
    }

    fn release(&mut self, ends: impl Fn(Seat, NodeId, Grab) -> bool) {
        self.holders
            .retain(|holder| !matches!(*holder, Holder::Node(seat, node, grab) if ends(seat, node, grab)));
    }

    /// The newest first.
    fn by_nodes(&self) -> impl Iterator<Item = (Seat, NodeId, Grab)> {
        self.holders.iter().rev().filter_map(|holder| {
            if let Holder::Node(seat, node, grab) = *holder { Some((seat, node, grab)) } else { None }
        })
    }
}

impl World {
    pub fn set_grab(&mut self, seat: Seat, node: NodeId, grab: Option<Grab>) {
        let (editor, edits) =
            (self.grabs.editing().map(|(editor, _)| editor), matches!(grab, Some(Grab::Edit(_))));
        self.grabs.edits += u64::from(edits && editor != Some(node));
        if let Some(editor) =
            editor.filter(|it| edits && *it != node && self.grabs.editor_seat() != Some(seat))
        {
            self.grabs.release(|_, holder, _| holder == editor);
            self.notify(editor, Event::EditEnded);
        }
        self.grabs.release(|_, holder, _| holder == node);
        self.grabs.holders.extend(grab.map(|grab| Holder::Node(seat, node, grab)));
        self.needs_repair = true;
    }

    /// Whether a seat is in the host's own widgets. Only the pointer's seat ever leaves the screen.
    pub fn is_with_host(&self, seat: Seat) -> bool {
        self.grabs.is_with_host() && seat == self.seating.pointer
    }

    /// A seat that could use a keyboard which is nobody's: it is binding a key, or has the on-screen keyboard open.
    pub fn seat_awaiting_keys(&self) -> Option<Seat> {
        self.seating.taken.iter().find(|seat| {
            self.grabs.capturing(*seat).is_some()
                || self.grabs.is_typing_in(self.scopes.top_of(*seat), &self.nodes)
        })
    }
}

impl Tree {
    /// The editor is told at once, because it may be on its way out.
    pub(crate) fn end_editing(&mut self) {
        if let Some(((editor, _), seat)) = self.editing().zip(self.world.grabs.editor_seat()) {
            self.world.set_grab(seat, editor, None);
            self.as_seat(seat, |tree| tree.deliver(editor, &Event::EditEnded));
        }
    }

    pub(crate) fn end_abandoned_edit(&mut self) {
        let selected = self.world.grabs.editor_seat().and_then(|seat| self.world.selection.selected_by(seat));
        if self.editing().is_some_and(|(editor, _)| Some(editor) != selected) {
            self.end_editing();
        }
    }

    pub(crate) fn end_grabs_of_selection(&mut self) {
        let seat = self.world.selection.seat();
        self.world.grabs.release(|holder, _, grab| holder == seat && grab == Grab::NextInput);
        if self.world.grabs.editor_seat() == Some(seat) {
            self.end_editing();
        }
    }
}

//! Who has the keys: one stack of grabs, each of which takes some input ahead of the bindings.

use crate::selection::Seat;
use crate::tree::{Nodes, World};
use crate::{Event, Key, Nav, NodeId, Tree};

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
    pub fn editing(&self) -> Option<(NodeId, Editing)> {
        self.by_nodes()
            .find_map(|(node, grab)| if let Grab::Edit(how) = grab { Some((node, how)) } else { None })
    }

    pub fn capturing(&self) -> Option<NodeId> {
        self.by_nodes().find(|(_, grab)| *grab == Grab::NextInput).map(|(node, _)| node)
    }

    pub fn is_typing_in(&self, scope: NodeId, nodes: &Nodes) -> bool {
        self.by_nodes().any(|(node, grab)| grab == Grab::Typing && nodes[node].inherited.scope == scope)
    }

    pub fn space_bar_types(&self, now: f64) -> bool {
        self.by_nodes().any(|(_, grab)| matches!(grab, Grab::SpaceBarUntil(until) if now < until))
    }

    pub fn is_with_host(&self) -> bool {
        self.holders.iter().any(|holder| matches!(holder, Holder::Host))
    }

    pub fn set_with_host(&mut self, is_with_host: bool) {
        self.holders.retain(|holder| !matches!(holder, Holder::Host));
        self.holders.extend(is_with_host.then_some(Holder::Host));
    }

    pub fn release_space_bar(&mut self) {
        self.release(|_, _, grab| matches!(grab, Grab::SpaceBarUntil(_)));
    }

    pub fn release_removed(&mut self, nodes: &Nodes) {
        self.release(|_, node, _| nodes[node].is_removed);
    }

    fn release(&mut self, ends: impl Fn(Seat, NodeId, Grab) -> bool) {
        self.holders
            .retain(|holder| !matches!(*holder, Holder::Node(seat, node, grab) if ends(seat, node, grab)));
    }

    /// The newest first.
    fn by_nodes(&self) -> impl Iterator<Item = (NodeId, Grab)> {
        self.holders.iter().rev().filter_map(|holder| {
            if let Holder::Node(_, node, grab) = *holder { Some((node, grab)) } else { None }
        })
    }
}

impl World {
    pub fn set_grab(&mut self, node: NodeId, grab: Option<Grab>) {
        let goes_on = self.grabs.editing().is_some_and(|(editor, _)| editor == node);
        self.grabs.edits += u64::from(matches!(grab, Some(Grab::Edit(_))) && !goes_on);
        self.grabs.release(|_, holder, _| holder == node);
        self.grabs.holders.extend(grab.map(|grab| Holder::Node(self.selection.seat(), node, grab)));
        self.needs_repair = true;
    }
}

impl Tree {
    /// The editor is told at once, because it may be on its way out.
    pub(crate) fn end_editing(&mut self) {
        if let Some((editor, _)) = self.editing() {
            self.world.set_grab(editor, None);
            self.deliver(editor, &Event::EditEnded);
        }
    }

    pub(crate) fn end_grabs_of_selection(&mut self) {
        let seat = self.world.selection.seat();
        self.world.grabs.release(|holder, _, grab| holder == seat && grab == Grab::NextInput);
        self.end_editing();
    }
}

//! The selection: how it changes, where a move takes it, and how it comes back when it is lost.

mod audit;
mod climb;
mod memory;
mod moves;
mod order;
mod overlay;
mod recovery;
mod reveal;
mod ring;
mod scopes;
mod score;
mod search;
mod selection;
mod wrap;

use std::collections::VecDeque;

use egui_reticle_reactive::{Source, State, StateSignal};

pub use self::audit::{Audit, Finding};
use self::reveal::Sight;
use self::ring::Ring;
use self::scopes::{Place, Scope};
pub use self::search::PROBE_LIMIT;
pub(crate) use self::selection::{Request, Reveal};
use crate::tree::{Node, Nodes};
use crate::{Key, Nav, NodeId};

/// The directions in which the selection can leave a control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "Navigation")]
pub enum NavMode {
    /// None. Moves and presses do not select it either; a link or code can.
    None,
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
    /// All four.
    #[default]
    Automatic,
    /// Only along its [`link`](crate::Element::link)s.
    Explicit,
}

/// How a move picks its control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NavRule {
    /// Follow rows, columns and grids, and use geometry only inside the next child or among free siblings.
    #[default]
    Structure,
    /// uGUI's score: the first centre touched by a balloon inflated from the control's leading edge.
    Balloon,
}

/// What a move does when nothing lies ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// Nothing.
    #[default]
    Off,
    /// It goes to the far end of the same row or column.
    InLine,
    /// It goes on as reading does: to the next control in tree order, and from the last to the first.
    NextLine,
}

/// Who has the keys while a node is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

pub(crate) struct Focus {
    pub selected: Option<NodeId>,
    /// The public view of `selected`, and what it was last set to from here.
    pub selection: State<Option<NodeId>>,
    published: Option<NodeId>,
    /// Brings a frame when the app sets `selection`.
    pub selection_signal: StateSignal<Option<NodeId>>,
    /// The selection was taken away, not cleared, so the first usable control gets it back.
    lost: bool,
    /// Some node came, went or changed since the last attempt to give it back.
    worth_retrying: bool,
    /// A page that came up with no controls. It gets the selection once it has one, unless that has been moved.
    awaited: Option<NodeId>,
    /// Whether the top scope has a usable control, if that is known.
    has_controls: Option<bool>,
    pub editing: Option<(NodeId, Editing)>,

    tab_leaves: bool,

    pub top: NodeId,
    scopes: Vec<Scope>,
    openings: u64,
    first_selected: Vec<NodeId>,
    pub screen_wide: Vec<NodeId>,

    pub requests: Vec<Request>,
    pub commands: VecDeque<(Nav, Source)>,
    pub reveal: Option<NodeId>,
    /// What the app has asked to see. It is scrolled to after the selection that a page or popup starts with.
    wanted_in_view: Vec<NodeId>,
    /// The selection was last brought into view, and is kept there until somebody scrolls.
    pub is_followed: bool,
    pub stale_looks: Vec<NodeId>,
    /// Submitted controls, and until when they look pressed.
    flashes: Vec<(NodeId, f64)>,
    pub ring: Ring,
}

impl Focus {
    pub fn new(root: NodeId) -> Self {
        let selection = State::new(None).named("selection");
        Self {
            selected: None,
            selection_signal: selection.signal(),
            selection,
            published: None,
            lost: false,
            worth_retrying: false,
            awaited: None,
            has_controls: None,
            editing: None,
            tab_leaves: false,
            top: root,
            scopes: Vec::new(),
            openings: 0,
            first_selected: Vec::new(),
            screen_wide: Vec::new(),
            requests: Vec::new(),
            commands: VecDeque::new(),
            reveal: None,
            wanted_in_view: Vec::new(),
            is_followed: false,
            stale_looks: Vec::new(),
            flashes: Vec::new(),
            ring: Ring::default(),
        }
    }

    pub fn enrol(&mut self, id: NodeId, node: &Node) {
        self.scopes.extend(node.spec.is_scope.then_some(Scope {
            root: id,
            opened: None,
            place: Place::Nowhere,
            is_parked: false,
            sight: Sight::None,
        }));
        self.first_selected.extend(node.spec.first_selected.then_some(id));
        self.screen_wide.extend(node.spec.screen_wide.then_some(id));
        self.worth_retrying = true;
        self.has_controls.take_if(|_| node.spec.selectable.is_some());
        if !node.inherited.enabled {
            self.note_change(id, node);
        }
    }

    /// A node was shown, hidden, enabled or disabled.
    pub fn note_change(&mut self, id: NodeId, node: &Node) {
        self.worth_retrying = true;
        self.has_controls.take_if(|_| node.spec.selectable.is_some());
        self.stale_looks.extend(node.spec.selectable.map(|_| id));
    }

    pub fn forget_doomed(&mut self, nodes: &Nodes) {
        self.has_controls.take_if(|has| *has);
        self.awaited.take_if(|page| nodes[*page].doomed);
        self.scopes.retain(|scope| !nodes[scope.root].doomed);
        self.first_selected.retain(|id| !nodes[*id].doomed);
        self.screen_wide.retain(|id| !nodes[*id].doomed);
    }

    #[inline]
    pub fn has_work(&self, now: f64) -> bool {
        !(self.requests.is_empty()
            && self.commands.is_empty()
            && self.stale_looks.is_empty()
            && self.reveal.is_none()
            && self.wanted_in_view.is_empty())
            || self.selected != self.published
            || self.flashes.iter().any(|(_, until)| *until <= now)
            || self.selection.get() != self.published
    }

    pub fn drop_requests(&mut self) {
        self.requests.clear();
        self.commands.clear();
    }

    pub fn flash(&mut self, id: NodeId, until: f64) {
        self.flashes.retain(|(flashing, _)| *flashing != id);
        self.flashes.push((id, until));
        self.stale_looks.push(id);
    }

    pub fn flashes(&self, id: NodeId) -> bool {
        self.flashes.iter().any(|(flashing, _)| *flashing == id)
    }

    pub fn end_flashes(&mut self, nodes: &Nodes, now: f64) {
        let over = self
            .flashes
            .extract_if(.., |(id, until)| *until <= now || !nodes.get(*id).is_some_and(Node::is_usable));
        self.stale_looks.extend(over.map(|(id, _)| id));
    }

    pub fn deadline(&self) -> Option<f64> {
        self.flashes.iter().map(|(_, until)| *until).reduce(f64::min)
    }
}

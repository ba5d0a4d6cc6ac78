//! Everything in a tree but its widgets, so that a widget and the world can be borrowed together.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use egui_reticle_reactive::{Cause, Listeners, ReadyQueue, Source, State};

use super::{Effect, Names, NodeId, Nodes, Registry, Spec, Stats, Styling};
use crate::element::Binding;
use crate::host::{HostedHeight, TextMeasure};
use crate::input::{Commands, Devices, Grabs, Pointers};
use crate::motion::Moving;
use crate::output::Action;
use crate::passes::{Edit, LayoutQueue, Looks, Pictures, Probe};
use crate::scroll::ScrollQueue;
use crate::seats::Seating;
use crate::selection::{Scopes, Selection};

use crate::{Area, Cx, Error, Event, Output, Seat, Settings, Viewport, Words};

/// A change that a node listens for, waiting to be handed over with a context.
pub(crate) struct Delivery {
    pub node: NodeId,
    pub cause: Cause,
    pub source: Source,
    pub run: Box<dyn FnOnce(&mut Cx<'_>)>,
}

pub(crate) struct Layer {
    pub root: NodeId,
    /// Where the root's parent was on the screen when the layer was last laid out.
    pub owner_area: Area,
}

#[derive(Default)]
pub(crate) struct World {
    pub nodes: Nodes,
    pub root: NodeId,
    /// From the bottom up. The first is the screen itself.
    pub layers: Vec<Layer>,
    pub pictures: Pictures,
    pub names: Names,
    pub registry: Registry,
    pub hosted: slotmap::SparseSecondaryMap<NodeId, HostedHeight>,

    pub now: f64,
    pub frame: u64,
    pub viewport: Viewport,
    pub theme: Rc<Styling>,
    pub words: State<Words>,
    pub text: Box<dyn TextMeasure>,
    pub prompted: crate::text::prompts::Prompted,
    pub settings: Settings,
    /// Tab leaves the screen after its last control, rather than start again.
    pub tab_leaves: bool,

    pub seating: Seating,
    pub selection: Selection,
    pub scopes: Scopes,
    pub probe: Probe,
    pub looks: Looks,
    pub motion: Moving,
    pub commands: Commands,
    pub grabs: Grabs,
    pub pointers: Pointers,
    pub controls: crate::controls::Controls,
    pub devices: Devices,
    /// What caused the event being handled.
    pub source: Source,

    pub listeners: Listeners,
    pub deliveries: Rc<RefCell<VecDeque<Delivery>>>,
    pub woken_bindings: ReadyQueue<(NodeId, u32)>,
    pub new_bindings: Vec<Binding>,
    pub emitted: Vec<Action>,
    pub edits: Vec<Edit>,
    pub regroups: Vec<NodeId>,
    pub notices: Vec<(NodeId, Event)>,
    /// When each is due, and who set it.
    pub timers: BTreeMap<NodeId, (f64, Option<Seat>)>,
    pub layout: LayoutQueue,
    pub scrolling: ScrollQueue,
    /// Something moved, came, went or was disabled, so the selection, hover and presses need a look.
    pub needs_repair: bool,
    pub last_handler: NodeId,

    pub output: Output,
    pub stats: Stats,
}

impl World {
    pub fn new() -> Self {
        let mut nodes = Nodes::default();
        let (root, pictures) = (nodes.ids.insert(()), Pictures::new(&mut nodes));
        Self { nodes, root, pictures, scopes: Scopes::new(root), needs_repair: true, ..Self::default() }
    }

    pub fn report(&mut self, error: Error) {
        if self.output.errors.last() != Some(&error) {
            log::error!("{error}");
            self.output.errors.push(error);
        }
    }

    /// Queues an event for a node, if it listens for that kind.
    pub fn notify(&mut self, id: NodeId, event: Event) {
        if self.nodes[id].listens.has(event.kind()) {
            self.notices.push((id, event));
        }
    }

    /// Something changed where or whether nodes show.
    pub fn disturb(&mut self) {
        self.needs_repair = true;
        self.pictures.scene_changed = true;
        self.pictures.overlay_changed = true;
    }

    pub fn edit_spec(&mut self, id: NodeId, effect: Effect, edit: impl FnOnce(&mut Spec)) {
        if let Some(node) = self.nodes.data.get_mut(id) {
            edit(&mut node.spec);
            self.invalidate(id, effect);
        }
    }

    pub fn invalidate(&mut self, id: NodeId, effect: Effect) {
        match effect {
            Effect::Widget => {
                self.repaint(id);
                self.note_name(id);
                return self.relayout(id);
            }
            Effect::Name => return self.note_name(id),
            Effect::Paint => self.repaint(id),
            Effect::Pose => self.note_moved(id),
            Effect::Scene => return self.pictures.scene_changed = true,
            Effect::Look => {
                self.repaint_control(id);
                self.repose(id);
            }
            Effect::Layout => self.relayout(id),
            Effect::Place => self.replace(id),
            Effect::Inherit => {
                self.registry.revise();
                self.inherit(id);
            }
            Effect::Visibility => {
                if let Some(parent) = self.nodes[id].parent.filter(|_| self.nodes[id].spec.in_flow()) {
                    self.queue_regroup(parent);
                }
                self.inherit(id);
            }
        }
        self.disturb();
    }

    /// Whether an animation that starts now on this node would be seen from its start.
    pub fn animates(&self, id: NodeId) -> bool {
        self.nodes[id].inherited.shown && !self.has_just_appeared(id)
    }

    pub fn has_just_appeared(&self, id: NodeId) -> bool {
        self.nodes[id].appeared == self.frame
    }

    pub fn refresh_extents(&mut self) {
        for layer in &self.layers {
            self.nodes.refresh_extent(layer.root);
        }
    }
}

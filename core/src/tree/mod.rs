//! The retained tree: its storage, and what an app can ask of it.

mod names;
mod node;
mod nodes;
mod query;
mod registry;
mod root;
mod spatial;
mod styling;
mod world;

use std::task::Waker;

use egui_reticle_reactive::{Derived, Listeners, State};
use slotmap::SecondaryMap;

pub(crate) use self::names::Names;
pub use self::node::NodeId;
pub(crate) use self::node::{Effect, Geometry, Inherited, Kind, Node, Placement, Spec};
pub(crate) use self::nodes::Nodes;
pub use self::query::NodeRef;
pub(crate) use self::registry::Registry;
pub(crate) use self::spatial::{Branch, Fork, LEAF_SIZE, SpatialIndex};
pub use self::styling::TEXT_SCALES;
pub(crate) use self::styling::{Restyle, Styling};
pub(crate) use self::world::{Delivery, Layer, World};
use crate::element::{Binding, Handler};
use crate::input::Modules;
use crate::passes::Edit;
use crate::selection::Request;
use crate::{Bindings, Device, Editing, Scene, Seat, Settings, View, Widget};

/// The user's code on a node. It lives beside the node data, so the two borrow separately.
pub(crate) struct Behaviour {
    pub widget: Box<dyn Widget>,
    pub handlers: Box<[Handler]>,
    pub bindings: Vec<(Waker, Binding)>,
}

/// How much work a tree has done since it was made, for tests that count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Nodes built.
    pub mounted: u64,
    /// Nodes removed.
    pub removed: u64,
    /// Calls of [`Widget::measure`].
    pub measured: u64,
    /// Calls of [`Widget::arrange`].
    pub arranged: u64,
    /// Calls of [`Widget::paint`].
    pub painted: u64,
    /// Nodes visited to put pictures together.
    pub composed: u64,
    /// Controls scored by navigation.
    pub scored: u64,
}

/// A retained tree of nodes, with its selection and input state. It knows nothing of egui.
///
/// Apps meet it through `Screen` and [`Driver`](crate::testing::Driver), which both dereference to it.
#[doc(alias = "EventSystem")]
pub struct Tree {
    pub(crate) world: World,
    pub(crate) behaviours: SecondaryMap<NodeId, Behaviour>,
    pub(crate) scene: Scene,
    pub(crate) modules: Modules,
    pub(crate) waker: Waker,
    /// Scratch room for the bind pass.
    pub(crate) woken: Vec<((NodeId, u32), Option<Seat>)>,
}

impl Tree {
    pub(crate) fn new(content: View, waker: Waker) -> Self {
        let world = World::new();
        world.listeners.set_waker(waker.clone());
        world.woken_bindings.set_waker(waker.clone());
        let (behaviours, scene, modules, woken) = Default::default();
        let mut tree = Self { world, behaviours, scene, modules, waker, woken };
        tree.mount_root(root::around(content));
        tree
    }

    /// Lays a new description of the whole screen over the old one, in the next frame. The selection, presses,
    /// drafts, popups and scroll offsets stay with the nodes that match: by [`id`](crate::Element::id), else by
    /// widget and name, else by widget and order.
    pub fn update(&mut self, content: impl Into<View>) {
        let root = self.world.root;
        self.world.edits.retain(|edit| !matches!(edit, Edit::Patch(node, _) if *node == root));
        let patch = Edit::Patch(root, root::around(content.into()));
        self.as_seat(Seat::acting(), |tree| tree.world.on_behalf(|world| world.edits.push(patch)));
        self.waker.wake_by_ref();
    }

    /// The selected control, as a state: read it, listen to it, or set it to select. With seats on, keep
    /// [one seat's](Self::selection_of) instead.
    #[doc(alias = "currentSelectedGameObject")]
    pub fn selection(&self) -> &State<Option<NodeId>> {
        self.world.selection.state()
    }

    /// Selects the control with this id or name, or a control inside the node that has it, in the next
    /// frame. While a popup is open, a control outside it becomes the one that the selection returns to.
    #[doc(alias = "SetSelectedGameObject")]
    pub fn select(&mut self, name: &str) {
        self.request(Request::Named(name.into()));
    }

    /// Clears the selection. The next move carries on from where it was.
    pub fn deselect(&mut self) {
        self.request(Request::InPlace(None));
    }

    /// Scrolls the node with this id or name into view, in the next frame.
    pub fn scroll_to(&mut self, name: &str) {
        self.request(Request::ShowNamed(name.into()));
    }

    /// The text field or island that has the keys, if any.
    pub fn editing(&self) -> Option<(NodeId, Editing)> {
        self.world.grabs.editing()
    }

    /// The screen's own listener set. Its callbacks run during each frame.
    pub fn listeners(&self) -> &Listeners {
        &self.world.listeners
    }

    /// The device used last.
    pub fn device(&self) -> Derived<Device> {
        self.world.devices.last_used.read_only()
    }

    /// What the keys and pad buttons do.
    pub fn bindings(&self) -> &State<Bindings> {
        self.world.devices.bindings()
    }

    /// Takes the bindings from a state of the app's, such as a lens onto its settings.
    pub fn use_bindings(&mut self, bindings: &State<Bindings>) {
        let copying = self.world.listeners.drive(&self.world.devices.own_bindings, bindings.signal());
        self.world.devices.supplied_bindings = Some((bindings.clone(), copying));
    }

    /// Thresholds, timings and switches.
    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// Changes the settings. Switching a device off lets go of whatever it holds.
    pub fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.world.settings);
        self.world.devices.follow_pads(&self.world.settings);
        self.world.publish_profiles();
        self.release_switched_off();
        self.world.disturb();
        self.waker.wake_by_ref();
    }

    /// The screen's clock, in seconds from its first frame. It never runs backwards.
    pub fn now(&self) -> f64 {
        self.world.now
    }

    /// How long before this frame the player last used a device. An idle screen gets no frames, so ask egui for
    /// one at the time that you want to look.
    pub fn idle_seconds(&self) -> f64 {
        self.world.now - self.world.devices.used_at
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.world.stats
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.as_seat(Seat::acting().or(self.world.seating.actor), |tree| tree.world.request(request));
        self.waker.wake_by_ref();
    }
}

//! The retained tree: its storage, and what an app can ask of it.

mod host;
mod names;
mod node;
mod nodes;
mod query;
mod root;
mod spatial;
mod world;

use std::sync::Arc;
use std::task::Waker;

use egui_reticle_reactive::{Derived, Listeners, State};
use slotmap::SecondaryMap;

use self::host::Alarm;
pub use self::host::Viewport;
pub(crate) use self::names::Names;
pub use self::node::NodeId;
pub(crate) use self::node::{Effect, Geometry, Inherited, Node, Placement, Spec};
pub(crate) use self::nodes::Nodes;
pub use self::query::NodeRef;
use self::root::Root;
pub(crate) use self::spatial::{Branch, Fork, LEAF_SIZE, SpatialIndex};
pub(crate) use self::world::{Delivery, Layer, World};
use crate::element::{Handler, Step};
use crate::focus::Request;
use crate::input::Modules;
use crate::{Bindings, Device, Element, InputModule, Scene, Settings, View, Widget};

/// The user's code on a node. It lives beside the node data, so the two borrow separately.
pub(crate) struct Behaviour {
    pub widget: Box<dyn Widget>,
    pub handlers: Box<[Handler]>,
    pub bindings: Vec<(Waker, Step)>,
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
    pub(crate) woken: Vec<(NodeId, u32)>,
    alarm: Arc<Alarm>,
    host_time: Option<f64>,
    started: bool,
}

impl Tree {
    /// Mounts `content`. From now on it hears the changes that it listens for.
    pub fn new(content: impl Into<View>) -> Self {
        let (world, alarm) = (World::new(), Arc::<Alarm>::default());
        let waker = Waker::from(alarm.clone());
        world.listeners.set_waker(waker.clone());
        world.woken_bindings.set_waker(waker.clone());
        let root = Element::new(Root).layer().focus_scope().clip().children(content.into());
        let (behaviours, scene, modules, woken) = Default::default();
        let mut tree =
            Self { world, behaviours, scene, modules, waker, woken, alarm, host_time: None, started: false };
        tree.mount_root(root.into());
        tree
    }

    /// The selected control, as a state: read it, listen to it, or set it to select.
    #[doc(alias = "currentSelectedGameObject")]
    pub fn selection(&self) -> &State<Option<NodeId>> {
        &self.world.focus.selection
    }

    /// Selects the control with this name, or the first control inside the node with this name, in the next
    /// frame. While a popup is open, a control outside it becomes the one that the selection returns to.
    #[doc(alias = "SetSelectedGameObject")]
    pub fn select(&mut self, name: &str) {
        self.request(Request::Named(name.into()));
    }

    /// Clears the selection. The next move carries on from where it was.
    pub fn deselect(&mut self) {
        self.request(Request::Clear);
    }

    /// Scrolls the node with this name into view, in the next frame.
    pub fn scroll_to(&mut self, name: &str) {
        self.request(Request::RevealNamed(name.into()));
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
        self.release_switched_off();
        self.world.disturb();
        self.waker.wake_by_ref();
    }

    /// Adds a source of input. It runs while the returned switch is on.
    pub fn add_module(&mut self, module: impl InputModule) -> State<bool> {
        self.waker.wake_by_ref();
        self.modules.add(Box::new(module))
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
        self.world.focus.requests.push(request);
        self.waker.wake_by_ref();
    }
}

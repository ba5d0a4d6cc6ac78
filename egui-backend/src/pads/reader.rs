//! The process's one gilrs reader. It wakes egui only for input that could matter, so an idle pad costs no frames.

mod known;
mod lookup;
#[cfg(feature = "rumble")]
mod motors;
mod pad;
mod sdl;
mod supplied;
mod wire;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::Duration;

use egui_reticle_core::{Input, PadFamily, PadId};
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};

#[cfg(feature = "rumble")]
pub(super) use self::motors::play;
use self::pad::Pad;
pub use self::sdl::PadMappingError;
pub use self::supplied::add_pad_mappings;
use self::{sdl::Mapping, supplied::Inventories, wire::Reading};
use super::PadInbox;
use crate::wake::lock;

/// How often to look when gilrs cannot wait for an event.
const POLL: Duration = Duration::from_millis(8);

struct Hub {
    inboxes: Vec<Weak<PadInbox>>,
    connected: BTreeMap<PadId, PadFamily>,
}

static HUB: Mutex<Hub> = Mutex::new(Hub { inboxes: Vec::new(), connected: BTreeMap::new() });

pub(super) fn subscribe(inbox: &Arc<PadInbox>) {
    static START: Once = Once::new();
    let mut hub = lock(&HUB);
    hub.connected.iter().for_each(|(pad, family)| inbox.post(Input::PadConnected(*pad, *family)));
    hub.inboxes.retain(|inbox| inbox.strong_count() > 0);
    hub.inboxes.push(Arc::downgrade(inbox));
    drop(hub);
    START.call_once(start);
}

fn publish(input: &Input) {
    let mut hub = lock(&HUB);
    match *input {
        Input::PadConnected(pad, family) => _ = hub.connected.insert(pad, family),
        Input::PadDisconnected(pad) => _ = hub.connected.remove(&pad),
        _ => {}
    }
    hub.inboxes.iter().filter_map(Weak::upgrade).for_each(|inbox| inbox.post(input.clone()));
}

#[cfg(not(target_arch = "wasm32"))]
fn start() {
    let run = || {
        let Some(mut reader) = Reader::new() else { return };
        loop {
            match reader.gilrs.next_event_blocking(None) {
                // gilrs stops waiting at all while a device has hung up, or once its own thread has ended.
                None => std::thread::sleep(POLL),
                first => reader.read_batch(first),
            }
        }
    };
    if let Err(error) = std::thread::Builder::new().name("reticle-pads".into()).spawn(run) {
        log::warn!("carrying on without gamepads: {error}");
    }
}

/// The browser's Gamepad API can only be polled, but that needs no egui frames.
#[cfg(target_arch = "wasm32")]
fn start() {
    wasm_bindgen_futures::spawn_local(async {
        let Some(mut reader) = Reader::new() else { return };
        loop {
            reader.read_batch(None);
            gloo_timers::future::sleep(POLL).await;
        }
    });
}

/// Something that gilrs has opened.
struct Device {
    /// The supplied mapping by which it was set up.
    mapping: Option<Arc<Mapping>>,
    /// Touchpads, and joysticks that nothing maps, are no pads.
    pad: Option<Pad>,
}

struct Reader {
    gilrs: Gilrs,
    devices: HashMap<GamepadId, Device>,
    inventories: Inventories,
}

impl Reader {
    fn new() -> Option<Self> {
        // Force feedback has a thread of its own that wakes twenty times a second. The filters go by gilrs's own
        // idea of each axis, and would drop what a supplied mapping needs.
        let built = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false).build();
        let gilrs = built.inspect_err(|error| log::info!("carrying on without gamepads: {error}")).ok()?;
        // On Linux, pads that are there from the start are not announced.
        let present = Vec::from_iter(gilrs.gamepads().map(|(id, _)| id));
        let mut reader = Self { gilrs, devices: HashMap::new(), inventories: Inventories::default() };
        present.into_iter().for_each(|id| reader.set_up(id));
        Some(reader)
    }

    fn read_batch(&mut self, mut first: Option<Event>) {
        while let Some(Event { id, event, .. }) = first.take().or_else(|| self.gilrs.next_event()) {
            match event {
                EventType::Connected => self.set_up(id),
                EventType::Disconnected => self.forget(id),
                _ => self.read(id, event),
            }
        }
        self.devices.values_mut().filter_map(|device| device.pad.as_mut()).for_each(Pad::publish_sticks);
    }

    /// Does nothing for a device that is set up by its latest mapping already.
    fn set_up(&mut self, id: GamepadId) {
        let mapping = supplied::mapping_of(self.gilrs.gamepad(id));
        if self.devices.get(&id).is_some_and(|device| device.mapping == mapping) {
            return;
        }
        self.forget(id);
        let gamepad = self.gilrs.gamepad(id);
        let wiring = mapping.as_ref().and_then(|mapping| self.inventories.wire(gamepad, mapping));
        let pad = Pad::connect(gamepad, wiring);
        self.devices.insert(id, Device { mapping, pad });
    }

    fn forget(&mut self, id: GamepadId) {
        if let Some(pad) = self.devices.remove(&id).and_then(|device| device.pad) {
            pad.disconnect();
        }
    }

    fn read(&mut self, id: GamepadId, event: EventType) {
        let Some(reading) = self.gilrs.connected_gamepad(id).and_then(|gamepad| Reading::of(gamepad, event))
        else {
            return;
        };
        // The app may have added a mapping while this thread slept.
        self.set_up(id);
        if let Some(pad) = self.devices.get_mut(&id).and_then(|device| device.pad.as_mut()) {
            pad.read(self.gilrs.gamepad(id), &reading);
        }
    }
}

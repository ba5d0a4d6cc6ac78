//! The process's one gilrs reader. It wakes egui only for input that could matter, so an idle pad costs no frames.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Once, Weak};

use egui::Vec2;
use egui_reticle_core::{Input, PadButton, PadFamily, PadId, Stick};
use gilrs::{Axis, Button, Event, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::PadInbox;
use crate::wake::lock;

/// A stick nearer its centre than this counts as centred: worn ones drift by more than drivers admit.
const DRIFT: f32 = 0.15;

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
            // This also returns `None` at the end of each batch.
            let first = reader.gilrs.next_event_blocking(None);
            reader.read_batch(first);
        }
    };
    if let Err(error) = std::thread::Builder::new().name("reticle-pads".into()).spawn(run) {
        log::warn!("carrying on without gamepads: {error}");
    }
}

/// The browser's Gamepad API can only be polled, but that needs no egui frames.
#[cfg(target_arch = "wasm32")]
fn start() {
    const POLL_MILLISECONDS: u32 = 8;
    wasm_bindgen_futures::spawn_local(async {
        let Some(mut reader) = Reader::new() else { return };
        loop {
            reader.read_batch(None);
            gloo_timers::future::TimeoutFuture::new(POLL_MILLISECONDS).await;
        }
    });
}

#[derive(Default)]
struct StickState {
    position: Vec2,
    published: Vec2,
    /// Which axes have moved since then.
    moved: [bool; 2],
}

struct Reader {
    gilrs: Gilrs,
    sticks: BTreeMap<PadId, [StickState; 2]>,
}

impl Reader {
    fn new() -> Option<Self> {
        // Force feedback has a thread of its own that wakes twenty times a second.
        let built = GilrsBuilder::new().with_force_feedback(false).build();
        let gilrs = built.inspect_err(|error| log::info!("carrying on without gamepads: {error}")).ok()?;
        // On Linux, pads that are there from the start are not announced.
        gilrs.gamepads().for_each(|(_, pad)| publish(&connection(pad)));
        Some(Self { gilrs, sticks: BTreeMap::new() })
    }

    fn read_batch(&mut self, mut first: Option<Event>) {
        while let Some(Event { id, event, .. }) = first.take().or_else(|| self.gilrs.next_event()) {
            let pad = PadId(id.into());
            let input = match event {
                EventType::AxisChanged(axis, value, _) => {
                    self.move_stick(pad, axis, value);
                    None
                }
                EventType::ButtonPressed(button, _) => {
                    pad_button(button).map(|button| Input::PadDown(pad, button))
                }
                EventType::ButtonReleased(button, _) => {
                    pad_button(button).map(|button| Input::PadUp(pad, button))
                }
                EventType::Connected => Some(connection(self.gilrs.gamepad(id))),
                EventType::Disconnected => {
                    self.sticks.remove(&pad);
                    Some(Input::PadDisconnected(pad))
                }
                _ => None,
            };
            if let Some(input) = input {
                self.publish_sticks();
                publish(&input);
            }
        }
        self.publish_sticks();
    }

    /// The two axes of one push arrive apart, and are sent together so that a diagonal is not read as straight.
    fn move_stick(&mut self, pad: PadId, axis: Axis, value: f32) {
        let axes = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
        let Some((stick, axis)) =
            axes.iter().position(|known| *known == axis).map(|index| (index / 2, index % 2))
        else {
            return;
        };
        if self.sticks.entry(pad).or_default()[stick].moved[axis] {
            self.publish_sticks();
        }
        let state = &mut self.sticks.entry(pad).or_default()[stick];
        // gilrs has y pointing up.
        (state.position[axis], state.moved[axis]) = (if axis == 1 { -value } else { value }, true);
    }

    fn publish_sticks(&mut self) {
        for (pad, states) in &mut self.sticks {
            for (state, stick) in states.iter_mut().zip([Stick::Left, Stick::Right]) {
                state.moved = [false; 2];
                let position = if state.position.length() < DRIFT { Vec2::ZERO } else { state.position };
                if std::mem::replace(&mut state.published, position) != position {
                    publish(&Input::Stick(*pad, stick, position));
                }
            }
        }
    }
}

fn connection(pad: Gamepad<'_>) -> Input {
    Input::PadConnected(PadId(pad.id().into()), PadFamily::detect(pad.vendor_id(), pad.name()))
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

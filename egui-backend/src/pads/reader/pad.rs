//! One connected pad: follows its wires, and publishes what changes.

use egui::Vec2;
use egui_reticle_core::{Input, PadButton, PadId, Stick};
use gilrs::Gamepad;

use super::wire::{Code, Reading, Target, Wire, Wiring};
use super::{known, publish};

/// A stick nearer its centre than this counts as centred: worn ones drift by more than drivers admit.
const DRIFT: f32 = 0.15;
/// A stick that has moved less than this has not moved.
const JITTER: f32 = 0.01;
/// The most of a driver's dead zone that is believed.
const WIDEST_DEAD_ZONE: f32 = 0.5;
/// How far an analogue button goes in to be pressed, and back out to be released.
const PRESS: f32 = 0.75;
const RELEASE: f32 = 0.65;

pub(super) struct Pad {
    id: PadId,
    wiring: Wiring,
    /// Without a supplied mapping, each key or axis is wired when it first moves: gilrs does not list them.
    is_fully_wired: bool,
    pressed: Vec<PadButton>,
    dead_zone: f32,
    /// Where the left and the right stick were last said to be.
    sticks: [Vec2; 2],
    /// The sticks' axes that have moved since.
    moved: Vec<Code>,
}

impl Pad {
    /// Announces the device, if it is a pad.
    pub fn connect(gamepad: Gamepad<'_>, supplied: Option<Wiring>) -> Option<Self> {
        let keys = supplied.as_ref().map_or_else(|| known::main_keys(gamepad), keys_of);
        if keys.into_iter().all(known::is_pointer_key) {
            let (name, guid) = (gamepad.os_name(), u128::from_be_bytes(gamepad.uuid()));
            log::info!("ignoring {name} ({guid:032x}), which has no pad buttons unless a mapping is added");
            return None;
        }
        let id = PadId(gamepad.id().into());
        #[cfg(feature = "rumble")]
        super::motors::connect(gamepad);
        publish(&Input::PadConnected(id, known::family(gamepad)));
        let (pressed, dead_zone, sticks, moved) = Default::default();
        let (is_fully_wired, wiring) = (supplied.is_some(), supplied.unwrap_or_default());
        Some(Self { id, wiring, is_fully_wired, pressed, dead_zone, sticks, moved })
    }

    pub fn disconnect(mut self) {
        self.publish_sticks();
        #[cfg(feature = "rumble")]
        super::motors::forget(self.id);
        publish(&Input::PadDisconnected(self.id));
    }

    pub fn read(&mut self, gamepad: Gamepad<'_>, reading: &Reading) {
        // The two axes of one push arrive apart, and are sent together so that a diagonal is not read as straight.
        if self.moved.contains(&reading.code) {
            self.publish_sticks();
        }
        let unseen = || if self.is_fully_wired { Vec::new() } else { known::wires(gamepad, reading) };
        let wires = self.wiring.entry(reading.code).or_insert_with(unseen);
        wires.iter_mut().for_each(|wire| wire.follow(reading.value));
        let mut wires = wires.clone();
        // A hat that goes straight from one side to the other lets go first.
        wires.sort_by(|a, b| a.strength.total_cmp(&b.strength));
        for wire in wires {
            match wire.target {
                Target::Button(button) => self.publish_button(button),
                Target::Push(..) => {
                    self.dead_zone =
                        self.dead_zone.max(reading.dead_zone.unwrap_or(0.0)).min(WIDEST_DEAD_ZONE);
                    self.moved.push(reading.code);
                }
            }
        }
    }

    fn wires(&self) -> impl Iterator<Item = &Wire> {
        self.wiring.values().flatten()
    }

    /// Some pads report a trigger or the d-pad both as keys and as axes.
    fn publish_button(&mut self, button: PadButton) {
        let was_down = self.pressed.contains(&button);
        let least = if was_down { RELEASE } else { PRESS };
        let is_down =
            self.wires().any(|wire| wire.target == Target::Button(button) && wire.strength >= least);
        if is_down != was_down {
            self.publish_sticks();
            self.pressed.retain(|pressed| *pressed != button);
            self.pressed.extend(is_down.then_some(button));
            publish(&if is_down { Input::PadDown(self.id, button) } else { Input::PadUp(self.id, button) });
        }
    }

    pub fn publish_sticks(&mut self) {
        self.moved.clear();
        for (index, stick) in [Stick::Left, Stick::Right].into_iter().enumerate() {
            let position = self.position(stick);
            if (position - self.sticks[index]).length() >= JITTER {
                self.sticks[index] = position;
                publish(&Input::Stick(self.id, stick, position));
            }
        }
    }

    fn position(&self, stick: Stick) -> Vec2 {
        let pushed = self.wires().fold(Vec2::ZERO, |sum, wire| match wire.target {
            Target::Push(pushed, direction) if pushed == stick => sum + direction.unit() * wire.strength,
            _ => sum,
        });
        let reach = egui::remap_clamp(pushed.length(), self.dead_zone..=1.0, 0.0..=1.0);
        if reach < DRIFT { Vec2::ZERO } else { pushed.normalized() * reach }
    }
}

fn keys_of(wiring: &Wiring) -> Vec<Code> {
    let is_face = |wire: &Wire| {
        use PadButton::*;
        matches!(wire.target, Target::Button(South | East | West | North | Start))
    };
    wiring.iter().filter(|(_, wires)| wires.iter().any(is_face)).map(|(code, _)| *code).collect()
}

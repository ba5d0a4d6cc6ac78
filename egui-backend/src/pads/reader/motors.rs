//! Runs the pads' motors from a thread that sleeps between pulses.
//!
//! gilrs's own force feedback is not used. Its thread wakes twenty times a second for as long as the process lives,
//! and writes to every pad each time.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use egui_reticle_core::PadId;
#[cfg(target_os = "linux")]
use gilrs::LinuxGamepadExt;
use gilrs_core::FfDevice;

use super::lookup::look_up;
use crate::Pulse;

/// There is a thread once a pad with motors has been seen.
static ORDERS: OnceLock<Sender<Order>> = OnceLock::new();

enum Order {
    Connect(PadId, Address),
    Forget(PadId),
    Play(PadId, Pulse),
}

/// What a device is known by in both of gilrs's layers. Only on Linux does it tell two of one model apart.
#[derive(PartialEq)]
struct Address {
    model: [u8; 16],
    #[cfg(target_os = "linux")]
    path: std::path::PathBuf,
}

macro_rules! address_of {
    ($gamepad:expr) => {
        Address {
            model: $gamepad.uuid(),
            #[cfg(target_os = "linux")]
            path: $gamepad.devpath().into(),
        }
    };
}

pub(super) fn connect(gamepad: gilrs::Gamepad<'_>) {
    if gamepad.is_ff_supported() {
        _ = ORDERS.get_or_init(start).send(Order::Connect(PadId(gamepad.id().into()), address_of!(gamepad)));
    }
}

pub(super) fn forget(pad: PadId) {
    send(Order::Forget(pad));
}

pub(in crate::pads) fn play(pad: PadId, pulse: Pulse) {
    send(Order::Play(pad, pulse));
}

fn send(order: Order) {
    if let Some(orders) = ORDERS.get() {
        _ = orders.send(order);
    }
}

fn start() -> Sender<Order> {
    let (sender, orders) = channel();
    if let Err(error) = std::thread::Builder::new().name("reticle-rumble".into()).spawn(move || run(&orders))
    {
        log::warn!("carrying on without rumble: {error}");
    }
    sender
}

fn run(orders: &Receiver<Order>) {
    let mut pads = BTreeMap::<PadId, Motors>::new();
    loop {
        let order = match pads.values().filter_map(|motors| motors.stops_at).min() {
            Some(stop) => orders.recv_timeout(stop.saturating_duration_since(Instant::now())).ok(),
            None => orders.recv().ok(),
        };
        match order {
            Some(Order::Connect(pad, address)) => {
                pads.insert(pad, Motors { address, device: None, stops_at: None });
            }
            Some(Order::Forget(pad)) => _ = pads.remove(&pad),
            Some(Order::Play(pad, pulse)) => {
                let mut up_to_pad = pads.range_mut(..=pad);
                if let Some((_, motors)) = up_to_pad.next_back().filter(|(id, _)| **id == pad) {
                    let twins_before = up_to_pad.filter(|(_, other)| other.address == motors.address).count();
                    motors.play(pulse, twins_before);
                }
            }
            None => {}
        }
        pads.values_mut().for_each(Motors::stop_if_due);
    }
}

struct Motors {
    address: Address,
    /// Opened for the first pulse. The inner `None` is a device that could not be opened.
    device: Option<Option<FfDevice>>,
    stops_at: Option<Instant>,
}

impl Motors {
    /// Pads with the same address are taken to be listed in the same order by both layers.
    fn play(&mut self, pulse: Pulse, twins_before: usize) {
        // The casts take NaN and what is negative as 0, and stop at the greatest value.
        let [strong, weak] = [pulse.strong, pulse.weak].map(|it| (it * f32::from(u16::MAX)) as u16);
        let millis = (pulse.seconds.clamp(0.0, Pulse::LONGEST_SECONDS) * 1000.0).round() as u64;
        // To Linux, a length of 0 means for ever.
        if millis == 0 || [strong, weak] == [0, 0] {
            return self.stops_at = self.stops_at.map(|_| Instant::now());
        }
        let open = || {
            let is_it = |device: &&&gilrs_core::Gamepad| address_of!(device) == self.address;
            look_up(|devices| devices.iter().filter(is_it).nth(twins_before).map(|it| it.ff_device()))?
        };
        if let Some(device) = self.device.get_or_insert_with(open) {
            let length = Duration::from_millis(millis);
            device.set_ff_state(strong, weak, length);
            self.stops_at = Some(Instant::now() + length);
        }
    }

    /// On Windows a motor runs until it is told to stop.
    fn stop_if_due(&mut self) {
        if self.stops_at.take_if(|stop| *stop <= Instant::now()).is_some()
            && let Some(Some(device)) = &mut self.device
        {
            device.set_ff_state(0, 0, Duration::from_millis(1));
        }
    }
}

//! A pad is a set of wires, each from a stretch of one physical key or axis to a button or a stick's direction.
//!
//! gilrs gives each key or axis one meaning, which cannot describe an axis that is two buttons or runs backwards.

use std::collections::HashMap;

use egui_reticle_core::{Direction, PadButton, Stick};
use gilrs::ev::AxisOrBtn;
use gilrs::{Axis, EventType, Gamepad};

/// The platform's number for a key or an axis.
pub(super) type Code = u32;

pub(super) type Wiring = HashMap<Code, Vec<Wire>>;

/// From the value at rest to the value when fully pressed.
pub(super) type Stretch = [f32; 2];

pub(super) const WHOLE_AXIS: Stretch = [-1.0, 1.0];
/// Also a key.
pub(super) const UPPER_HALF: Stretch = [0.0, 1.0];
pub(super) const LOWER_HALF: Stretch = [0.0, -1.0];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Button(PadButton),
    Push(Stick, Direction),
}

/// The two ends of a stick's or a d-pad's axis, the lower first.
pub(super) type Ends = [Target; 2];

pub(super) const DPAD_X: Ends = [Target::Button(PadButton::Left), Target::Button(PadButton::Right)];
pub(super) const DPAD_Y: Ends = [Target::Button(PadButton::Up), Target::Button(PadButton::Down)];

pub(super) fn stick_x(stick: Stick) -> Ends {
    [Direction::Left, Direction::Right].map(|direction| Target::Push(stick, direction))
}

pub(super) fn stick_y(stick: Stick) -> Ends {
    [Direction::Up, Direction::Down].map(|direction| Target::Push(stick, direction))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wire {
    pub target: Target,
    stretch: Stretch,
    /// From 0 to 1.
    pub strength: f32,
}

impl Wire {
    pub fn new(stretch: Stretch, target: Target) -> Self {
        Self { target, stretch, strength: 0.0 }
    }

    /// From the middle of the stretch to each of its ends.
    pub fn pair([low, high]: Stretch, [lower, upper]: Ends) -> Vec<Self> {
        let middle = low.midpoint(high);
        vec![Self::new([middle, low], lower), Self::new([middle, high], upper)]
    }

    pub fn follow(&mut self, value: f32) {
        let [rest, full] = self.stretch;
        let strength = (value - rest) / (full - rest);
        // An axis whose driver declares no range reads as NaN.
        self.strength = if strength > 0.0 { strength.min(1.0) } else { 0.0 };
    }
}

/// Where a key or an axis is now, whatever gilrs takes it for.
pub(super) struct Reading {
    pub code: Code,
    /// What gilrs takes it for.
    pub name: AxisOrBtn,
    /// 0 or 1 for a key. From -1 to 1 for an axis, with y pointing down.
    pub value: f32,
    /// The driver's figure. Keys have none.
    pub dead_zone: Option<f32>,
}

impl Reading {
    /// With gilrs's filters off, each press and release also comes as a change.
    pub fn of(gamepad: Gamepad<'_>, event: EventType) -> Option<Self> {
        let (name, value, code) = match event {
            EventType::ButtonChanged(button, value, code) => (AxisOrBtn::Btn(button), value, code),
            EventType::AxisChanged(axis, value, code) => (AxisOrBtn::Axis(axis), value, code),
            _ => return None,
        };
        let dead_zone = gamepad.deadzone(code);
        let value = match name {
            _ if dead_zone.is_none() => value,
            AxisOrBtn::Btn(_) => value * 2.0 - 1.0,
            AxisOrBtn::Axis(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY) => -value,
            AxisOrBtn::Axis(_) => value,
        };
        Some(Self { code: code.into_u32(), name, value, dead_zone })
    }

    pub fn is_axis(&self) -> bool {
        self.dead_zone.is_some()
    }
}

//! What can be told of a device from gilrs's database or its driver, and the mends that those need.

use egui_reticle_core::{PadButton, PadFamily, Stick};
use gilrs::ev::AxisOrBtn;
use gilrs::{Axis, Button, Gamepad, MappingSource};

use super::wire::{Code, DPAD_X, DPAD_Y, Reading, Target, UPPER_HALF, WHOLE_AXIS, Wire, stick_x, stick_y};

const IS_LINUX: bool = cfg!(target_os = "linux");

// Linux's codes: the type of event, then its number.
const MOUSE_KEYS: std::ops::Range<Code> = 0x1_0110..0x1_0120;
const TOUCH_KEYS: std::ops::Range<Code> = 0x1_0140..0x1_0150;
const GAS: Code = 0x3_0009;
const BRAKE: Code = 0x3_000a;

pub(super) fn family(gamepad: Gamepad<'_>) -> PadFamily {
    match PadFamily::detect(gamepad.vendor_id(), gamepad.os_name()) {
        PadFamily::Generic => PadFamily::detect(None, gamepad.name()),
        family => family,
    }
}

/// A pad's touchpad is a device of its own with the pad's ids, so the pad's mapping is laid over its keys.
pub(super) fn is_pointer_key(code: Code) -> bool {
    IS_LINUX && (MOUSE_KEYS.contains(&code) || TOUCH_KEYS.contains(&code))
}

/// A few of the keys that make a device a pad. gilrs claims East for every device that it has no mapping for.
pub(super) fn main_keys(gamepad: Gamepad<'_>) -> Vec<Code> {
    let buttons = [Button::South, Button::West, Button::North, Button::Start];
    buttons.into_iter().filter_map(|button| Some(gamepad.button_code(button)?.into_u32())).collect()
}

/// What the key or axis of this reading does.
pub(super) fn wires(gamepad: Gamepad<'_>, reading: &Reading) -> Vec<Wire> {
    let has = |button| gamepad.button_code(button).is_some();
    let is_unmapped = gamepad.mapping_source() == MappingSource::Driver;
    let name = if is_unmapped && has_xbox_driver(gamepad) { on_xbox(gamepad, reading) } else { reading.name };
    let ends = match name {
        // Of `dpup:-a1,dpdown:+a1` gilrs keeps one, with no sign. Up and left are the lower half on all such pads.
        AxisOrBtn::Btn(Button::DPadUp | Button::DPadDown)
            if reading.is_axis() && has(Button::DPadUp) != has(Button::DPadDown) =>
        {
            DPAD_Y
        }
        AxisOrBtn::Btn(Button::DPadLeft | Button::DPadRight)
            if reading.is_axis() && has(Button::DPadLeft) != has(Button::DPadRight) =>
        {
            DPAD_X
        }
        AxisOrBtn::Btn(button) => {
            let stretch = if reading.is_axis() { WHOLE_AXIS } else { UPPER_HALF };
            return Vec::from_iter(
                pad_button(button).map(|button| Wire::new(stretch, Target::Button(button))),
            );
        }
        // Of a stick that is four keys, gilrs has lost which way each points.
        AxisOrBtn::Axis(_) if !reading.is_axis() => return Vec::new(),
        // Beside a d-pad of keys, the hat is something else: on a Steam Deck, a trackpad.
        AxisOrBtn::Axis(Axis::DPadX | Axis::DPadY) if is_unmapped && has(Button::DPadUp) => {
            return Vec::new();
        }
        AxisOrBtn::Axis(Axis::DPadX) => DPAD_X,
        AxisOrBtn::Axis(Axis::DPadY) => DPAD_Y,
        AxisOrBtn::Axis(Axis::LeftStickX) => stick_x(Stick::Left),
        AxisOrBtn::Axis(Axis::LeftStickY) => stick_y(Stick::Left),
        AxisOrBtn::Axis(Axis::RightStickX) => stick_x(Stick::Right),
        AxisOrBtn::Axis(Axis::RightStickY) => stick_y(Stick::Right),
        AxisOrBtn::Axis(Axis::LeftZ | Axis::RightZ | Axis::Unknown) => return Vec::new(),
    };
    Wire::pair(WHOLE_AXIS, ends)
}

/// Other makers' pads on the Xbox driver are told by their shape: a hat, and triggers that are only axes.
fn has_xbox_driver(gamepad: Gamepad<'_>) -> bool {
    let axes = [Axis::LeftZ, Axis::RightZ, Axis::RightStickX, Axis::DPadX];
    let has_shape = axes.into_iter().all(|axis| gamepad.axis_code(axis).is_some())
        && gamepad.button_code(Button::LeftTrigger2).is_none();
    IS_LINUX && (has_shape || family(gamepad) == PadFamily::Xbox)
}

/// gilrs finds a mapping by the exact firmware. With none it assumes Linux's standard layout, which Xbox pads and
/// Valve's do not follow.
fn on_xbox(gamepad: Gamepad<'_>, reading: &Reading) -> AxisOrBtn {
    use AxisOrBtn::Btn;
    // Over Bluetooth the Z axes are the right stick, and the triggers are pedals.
    let z_is_stick = gamepad.axis_code(Axis::RightStickX).is_none();
    match reading.name {
        Btn(Button::North) => Btn(Button::West),
        Btn(Button::West) => Btn(Button::North),
        // The Steam Deck's right trackpad.
        Btn(Button::LeftTrigger | Button::RightTrigger) if reading.is_axis() => Btn(Button::Unknown),
        AxisOrBtn::Axis(Axis::LeftZ) if z_is_stick => AxisOrBtn::Axis(Axis::RightStickX),
        AxisOrBtn::Axis(Axis::RightZ) if z_is_stick => AxisOrBtn::Axis(Axis::RightStickY),
        AxisOrBtn::Axis(Axis::LeftZ) => Btn(Button::LeftTrigger2),
        AxisOrBtn::Axis(Axis::RightZ) => Btn(Button::RightTrigger2),
        _ if reading.code == BRAKE => Btn(Button::LeftTrigger2),
        _ if reading.code == GAS => Btn(Button::RightTrigger2),
        name => name,
    }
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

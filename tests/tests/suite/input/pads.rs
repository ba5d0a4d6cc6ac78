use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadFamily, PadId, Stick};

use crate::support::*;

const PAD: PadId = PadId(0);

fn rows() -> Driver {
    let mut ui = drive(scroll(column(numbered(30))));
    ui.select("10");
    ui
}

fn stick(pad: PadId, x: f32, y: f32) -> Input {
    Input::Stick(pad, Stick::Left, vec2(x, y))
}

/// Runs frames at 64 a second, and returns the times of those in which the selection moved, in milliseconds.
fn moves_during(ui: &mut Driver, frames: u32, input: impl Fn(u32) -> Vec<Input>) -> Vec<u32> {
    let (start, mut moves) = (ui.now(), ui.selection().changes());
    let moved = |frame: &u32| {
        ui.set_time(start + f64::from(*frame) / 64.0);
        ui.send(input(*frame));
        !moves.drain().is_empty()
    };
    (0..frames).filter(moved).map(|frame| (f64::from(frame) * 1000.0 / 64.0).round() as u32).collect()
}

fn at_first(input: Input) -> impl Fn(u32) -> Vec<Input> {
    move |frame| Vec::from_iter((frame == 0).then(|| input.clone()))
}

#[test]
fn report_20_one_push_is_one_step() {
    let mut ui = rows();
    for y in [0.6, 0.8, 1.0, 0.9, 0.0] {
        ui.advance(0.03);
        ui.send([stick(PAD, 0.0, y)]);
    }
    ui.rest();
    assert_eq!(ui.selected_name(), Some("11"));
}

#[test]
fn report_20_a_hold_repeats_in_either_direction() {
    let holds = [
        stick(PAD, 0.0, 1.0),
        stick(PAD, 0.0, -1.0),
        Input::PadDown(PAD, PadButton::Down),
        Input::PadDown(PAD, PadButton::Up),
    ];
    for hold in holds {
        let mut ui = rows();
        ui.configure(|settings| settings.repeat_delay = 0.4);
        assert_eq!(moves_during(&mut ui, 58, at_first(hold)), [0, 406, 516, 625, 734, 844]);
    }
}

#[test]
fn report_21_an_unplugged_pad_holds_nothing() {
    let mut ui = rows();
    assert_eq!(moves_during(&mut ui, 45, at_first(Input::PadDown(PAD, PadButton::Down))).len(), 3);
    assert_eq!(moves_during(&mut ui, 64, at_first(Input::PadDisconnected(PAD))), [0; 0]);
    assert_eq!(ui.next_frame(), None);

    ui.send([Input::PadConnected(PAD, PadFamily::Xbox)]);
    ui.pad(PadButton::Down);
    assert_eq!(ui.selected_name(), Some("14"));
}

#[test]
fn separate_taps_are_never_throttled() {
    let mut ui = rows();
    ui.send((0..5).flat_map(|_| [Input::PadDown(PAD, PadButton::Down), Input::PadUp(PAD, PadButton::Down)]));
    assert_eq!(ui.selected_name(), Some("15"));
}

#[test]
fn a_stick_that_trembles_at_the_dead_zone_is_one_push() {
    let trembling = |frame| vec![stick(PAD, 0.0, if frame % 2 == 0 { 0.62 } else { 0.55 })];
    assert_eq!(moves_during(&mut rows(), 30, trembling), [0]);
}

#[test]
fn the_larger_axis_wins_and_a_tie_is_vertical() {
    for (x, y, reached) in [(0.5, 0.5, "7"), (0.6, 0.5, "5"), (0.4, 0.4, "4")] {
        let mut ui = drive(grid(numbered(9)).columns(3));
        ui.select("4");
        ui.send([stick(PAD, x, y)]);
        assert_eq!(ui.selected_name(), Some(reached));
    }
}

#[test]
fn noise_from_an_idle_stick_or_a_second_pad_does_not_disturb_a_hold() {
    let hold = at_first(Input::PadDown(PAD, PadButton::Down));
    let noise = |frame| [PAD, PadId(1)].map(|pad| stick(pad, 0.0, (frame % 3) as f32 * 0.1));
    let other_release = Input::PadUp(PadId(1), PadButton::Down);
    let noisy = |frame| [hold(frame), noise(frame).into(), vec![other_release.clone()]].concat();
    assert_eq!(moves_during(&mut rows(), 45, noisy), [0, 516, 625]);
}

#[test]
fn one_press_reported_by_two_devices_counts_once() {
    let mut ui = rows();
    ui.send([Input::PadDown(PAD, PadButton::Down)]);
    ui.advance(0.016);
    ui.send([Input::KeyDown { key: Key::Down, shift: false }]);
    assert_eq!(ui.selected_name(), Some("11"));
}

#[test]
fn a_hitch_during_a_hold_brings_one_repeat_and_no_burst() {
    let mut ui = rows();
    ui.send([Input::PadDown(PAD, PadButton::Down)]);
    ui.advance(3.0);
    ui.step();
    assert_eq!(ui.selected_name(), Some("12"));
}

#[test]
fn an_unfocused_window_ignores_the_pad_unless_told_otherwise() {
    let mut ui = rows();
    ui.send([Input::PadDown(PAD, PadButton::Down), Input::WindowFocus(false)]);
    ui.rest();
    ui.pad(PadButton::Down);
    assert_eq!(ui.selected_name(), Some("11"));

    ui.configure(|settings| settings.gamepad_needs_focus = false);
    ui.pad(PadButton::Down);
    ui.key(Key::Down);
    assert_eq!(ui.selected_name(), Some("12"));
}

#[test]
fn a_pads_family_is_known_by_its_vendor_and_else_by_its_name() {
    let pads = [
        (Some(0x054c), "Xbox clone"),
        (None, "Nintendo Switch Pro Controller"),
        (Some(1), "XInput"),
        (None, "?"),
        (Some(0x28de), "Controller"),
        (None, "Steam Deck"),
        (Some(0x0f0d), "PS4 Controller"),
    ];
    use PadFamily::*;
    let families = [PlayStation, Nintendo, Xbox, Generic, Xbox, Xbox, PlayStation];
    assert_eq!(pads.map(|(vendor, name)| PadFamily::detect(vendor, name)), families);
}

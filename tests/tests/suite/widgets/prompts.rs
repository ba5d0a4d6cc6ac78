use egui_reticle::prelude::*;
use egui_reticle::{Input, PadFamily, PadId};

use crate::support::*;

#[test]
fn prompts_follow_the_device_the_pads_family_and_the_bindings() {
    let mut ui = drive(row((prompt(Nav::Submit, "Select"), prompt(Nav::Cancel, "Back"))));
    let glyphs = |ui: &egui_reticle::testing::Driver| ["Select", "Back"].map(|name| ui.value(name));
    let families = [
        (PadFamily::Xbox, ["A", "B"]),
        (PadFamily::Nintendo, ["B", "A"]),
        (PadFamily::Generic, ["South", "East"]),
        (PadFamily::PlayStation, ["Cross", "Circle"]),
    ];
    for (family, expected) in families {
        ui.send([Input::PadConnected(PadId(0), family)]);
        ui.pad(PadButton::Start);
        assert_eq!(glyphs(&ui), expected);
    }
    assert_eq!(texts(&ui), ["Select", "Back"], "symbols are shapes, not characters");

    ui.bindings().update(|bindings| bindings.swap_confirm_and_cancel = true);
    ui.step();
    assert_eq!(glyphs(&ui), ["Circle", "Cross"]);
    ui.key(Key::F5);
    assert_eq!(glyphs(&ui), ["Enter", "Esc"]);
}

#[test]
fn a_click_on_a_prompt_gives_its_command_to_the_selection() {
    let mut ui = drive(column((
        button("Play").on_click(()).first_selected(),
        prompt(Nav::Submit, "Select"),
        prompt(Nav::Cancel, "Back"),
    )));
    ui.click("Select");
    ui.touch("Back");
    assert_eq!((ui.actions::<()>().len(), ui.actions::<Unhandled>()), (1, vec![Unhandled(Nav::Cancel)]));
}

#[test]
fn prompts_follow_bindings_that_the_app_supplies() {
    let bindings = State::new(Bindings::default().with(Nav::App("map"), Key::M));
    let mut ui = drive(prompt(Nav::App("map"), "Map"));
    ui.use_bindings(&bindings);
    ui.step();
    assert_eq!(ui.value("Map"), "M");
    bindings.update(|bindings| bindings.rebind(Nav::App("map"), Key::N).unwrap());
    ui.step();
    assert_eq!(ui.value("Map"), "N");
}

#[test]
fn the_first_tap_lands_though_it_changes_the_prompts_around_it() {
    let current = State::new(0);
    let mut ui = drive(tabs(&current, ["Video", "Audio", "Game"].map(|title| tab(title, label("")))));
    let edge = ui.get("Audio").rect().lerp_inside([0.95, 0.5]);
    for input in [finger_down(0, edge), finger_moved(0, edge - Vec2::X), finger_up(0, edge)] {
        ui.send([input]);
    }
    assert_eq!((current.get(), ui.device().get()), (1, egui_reticle::Device::Touch));
}

#[test]
fn a_prompt_in_a_button_is_part_of_that_button() {
    let keep = row(prompt(Nav::Submit, "Keep")).named("Button").on_click("keep");
    let mut ui = drive(row((button("Delete").on_click("delete").first_selected(), keep)));
    ui.click("Keep");
    assert_eq!(ui.actions::<&str>(), ["keep"]);
}

#[test]
fn prompts_leave_a_pad_that_was_unplugged_unused() {
    let mut ui = drive(prompt(Nav::Submit, "Select"));
    let changes = [
        (Input::PadConnected(PadId(0), PadFamily::Xbox), "A"),
        (Input::PadConnected(PadId(1), PadFamily::PlayStation), "Cross"),
        (Input::PadDisconnected(PadId(1)), "A"),
        (Input::PadDisconnected(PadId(0)), "Enter"),
    ];
    for (change, glyph) in changes {
        ui.send([change]);
        assert_eq!(ui.value("Select"), glyph);
    }
    assert_eq!(ui.device().get(), Device::Keyboard);

    ui.send([Input::Command(Nav::Down, Source::Gamepad)]);
    assert_eq!(ui.value("Select"), "South", "a pad that is gone lends no labels to a device of the app's");
}

#[test]
fn prompts_stay_with_the_pad_in_use_whatever_is_plugged_in_or_out() {
    let mut ui = drive(prompt(Nav::Submit, "Select"));
    ui.send([Input::PadConnected(PadId(0), PadFamily::Nintendo)]);
    ui.pad(PadButton::Start);
    for change in [Input::PadConnected(PadId(1), PadFamily::Xbox), Input::PadDisconnected(PadId(0))] {
        ui.send([change]);
        assert_eq!(ui.value("Select"), "B");
    }
}

#[test]
fn a_forced_family_shows_at_once_on_prompts_and_bindings_until_it_is_lifted() {
    let confirm = rebind_button("Confirm", Nav::Submit, &State::default());
    let mut ui = drive(column((prompt(Nav::Submit, "Select"), confirm)));
    let glyphs_with = |ui: &mut egui_reticle::testing::Driver, family| {
        ui.configure(|settings| settings.pad_family = family);
        ui.step();
        ["Select", "Confirm"].map(|name| ui.value(name))
    };
    assert_eq!(glyphs_with(&mut ui, Some(PadFamily::Nintendo)), ["Enter", "B"]);

    ui.send([Input::PadConnected(PadId(0), PadFamily::Xbox)]);
    ui.pad(PadButton::Start);
    assert_eq!(ui.device().get(), Device::Gamepad(PadFamily::Nintendo));
    assert_eq!(glyphs_with(&mut ui, Some(PadFamily::PlayStation)), ["Cross", "Cross"]);
    assert_eq!(glyphs_with(&mut ui, None), ["A", "A"]);
}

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

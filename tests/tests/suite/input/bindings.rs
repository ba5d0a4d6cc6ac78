use egui_reticle::prelude::*;
use egui_reticle::{BindingConflict, BindingProblem, Input, KeyOrButton, PadId, SavedBindings};

use crate::support::*;

const MAP: Nav = Nav::App("map");

fn defaults() -> Bindings {
    Bindings::default().with(MAP, Key::M)
}

fn load(json: &str) -> (Bindings, Vec<String>) {
    let (bindings, problems) = defaults().load(&serde_json::from_str(json).unwrap());
    (bindings, problems.iter().map(BindingProblem::to_string).collect())
}

#[test]
fn bindings_come_back_from_a_save_as_they_were() {
    let mut bindings = defaults().with(Nav::Down, Key::S);
    bindings.rebind(MAP, PadButton::North).unwrap();
    bindings.unbind(Key::Tab);
    bindings.swap_confirm_and_cancel = true;
    assert_eq!(load(&serde_json::to_string(&bindings.save()).unwrap()), (bindings, vec![]));
}

/// What players have stored must always load.
#[test]
fn format_version_1_is_read() {
    let (bindings, problems) = load(
        r#"{"version": 1, "swap_confirm_and_cancel": true,
            "commands": {"submit": ["key:X", "pad:South"], "app:map": ["key:7", "pad:LeftStick"], "next_tab": []}}"#,
    );
    let inputs: [KeyOrButton; 6] = [
        Key::X.into(),
        PadButton::South.into(),
        Key::Num7.into(),
        Key::Enter.into(),
        Key::E.into(),
        Key::Up.into(),
    ];
    let commands = [Some(Nav::Submit), Some(Nav::Cancel), Some(MAP), None, None, Some(Nav::Up)];
    assert_eq!((inputs.map(|input| bindings.command_for(input)), problems), (commands, vec![]));
}

#[test]
fn an_unknown_key_or_command_is_named_and_the_rest_is_kept() {
    let (bindings, problems) = load(
        r#"{"version": 1, "commands": {"app:dance": ["key:D"], "cancel": ["key:Hyper", "pad:West"], "up": [" KEY: w"]}}"#,
    );
    assert_eq!(
        problems,
        [r#"unknown command "app:dance""#, r#"unknown key or button "key:Hyper" for "cancel""#]
    );
    assert_eq!(bindings.command_for(PadButton::West), Some(Nav::Cancel));
    assert_eq!(bindings.command_for(Key::Escape), Some(Nav::Cancel), "Cancel must not be left with no key");
    assert_eq!(bindings.command_for(Key::W), Some(Nav::Up));
}

#[test]
fn a_newer_version_and_a_key_bound_twice_are_named() {
    let (bindings, problems) =
        load(r#"{"version": 2, "commands": {"down": ["key:S"], "up": ["key:S"]}, "later": 1}"#);
    assert!(
        problems[0].contains("version 2") && problems[1].contains(r#"both "down" and "up""#),
        "{problems:?}"
    );
    assert_eq!([Key::S, Key::Up].map(|key| bindings.command_for(key)), [Some(Nav::Down), Some(Nav::Up)]);
    assert_eq!(defaults().load(&SavedBindings::default()).0, defaults());
}

#[test]
fn swapping_confirm_and_cancel_changes_the_pad_and_not_the_keys() {
    let mut ui = drive(button("Play").first_selected().on_click(()));
    ui.bindings().update(|bindings| bindings.swap_confirm_and_cancel = true);
    ui.pad(PadButton::South);
    assert_eq!((ui.actions::<()>().len(), ui.actions::<Unhandled>()), (0, vec![Unhandled(Nav::Cancel)]));
    ui.pad(PadButton::East);
    ui.key(Key::Enter);
    assert_eq!(ui.actions::<()>().len(), 2);
}

fn rebinding() -> (egui_reticle::testing::Driver, State<Bindings>) {
    let bindings = State::new(defaults());
    let rows = (rebind_button("Button", MAP, &bindings).first_selected(), rebind_key("Key", MAP, &bindings));
    let mut ui = drive(column(rows));
    ui.use_bindings(&bindings);
    (ui, bindings)
}

#[test]
fn a_captured_button_is_bound_and_does_nothing_else() {
    let (mut ui, bindings) = rebinding();
    ui.pad(PadButton::South);
    assert_eq!(ui.value("Button"), "Press a button");
    ui.pad(PadButton::North);
    assert_eq!(
        (bindings.get().command_for(PadButton::North), ui.actions::<Unhandled>()),
        (Some(MAP), vec![])
    );

    ui.pad(PadButton::North);
    assert_eq!((ui.actions::<Unhandled>(), ui.value("Button")), (vec![Unhandled(MAP)], "North".into()));
}

#[test]
fn a_conflict_is_shown_reported_and_changes_nothing() {
    let (mut ui, bindings) = rebinding();
    ui.click("Key");
    ui.key(Key::Up);

    let conflict = BindingConflict { input: Key::Up.into(), wanted_by: MAP, used_by: Nav::Up };
    assert_eq!((ui.actions::<BindingConflict>(), ui.value("Key")), (vec![conflict], "Used by up".into()));
    assert_eq!((bindings.get(), ui.selected_name()), (defaults(), Some("Key")));
    ui.rest();
    assert_eq!(ui.value("Key"), "M");
}

#[test]
fn waiting_for_a_key_ends_with_cancel_a_pad_button_or_by_itself() {
    let (mut ui, bindings) = rebinding();
    ui.press([Nav::Down, Nav::Submit]);
    ui.pad(PadButton::East);
    assert_eq!(ui.value("Key"), "M");

    ui.press(Nav::Submit);
    ui.key(Key::Escape);
    assert_eq!((ui.value("Key"), ui.actions::<BindingConflict>()), ("M".into(), vec![]));

    ui.press(Nav::Submit);
    ui.rest();
    ui.key(Key::K);
    assert_eq!(bindings.get(), defaults());
}

#[test]
fn a_press_that_two_devices_report_counts_once_while_rebinding() {
    let bindings = State::new(defaults());
    let page = column(rebind_button("Map", MAP, &bindings)).first_selected();
    let mut ui = drive(page.on_command(Nav::Cancel, "leave").on_command(MAP, "map"));
    ui.use_bindings(&bindings);
    let mut press_twice = |button| {
        ui.advance(1.0);
        ui.send([0, 1].map(|pad| Input::PadDown(PadId(pad), button)));
        ui.value("Map")
    };
    let buttons = [PadButton::South, PadButton::East, PadButton::South, PadButton::North];
    assert_eq!(buttons.map(&mut press_twice), ["Press a button", "", "Press a button", "North"]);
    assert_eq!(ui.actions::<&str>(), [""; 0]);
}

#[test]
fn the_back_prompt_ends_a_wait_and_only_then_leaves() {
    let page = column((rebind_key("Map", MAP, &State::new(defaults())), prompt(Nav::Cancel, "Back")));
    let mut ui = drive(page.on_command(Nav::Cancel, "leave"));
    ui.click("Map");
    ui.click("Back");
    assert!(ui.value("Map") == "M" && ui.actions::<&str>().is_empty());
    ui.click("Back");
    assert_eq!(ui.actions::<&str>(), ["leave"]);
}

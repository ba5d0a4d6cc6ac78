//! The on-screen keyboard, and the platform's.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{KeyboardPage, PlatformKeyboard, TextRequest};

use super::text_field::{form, profiles};
use crate::support::*;

#[test]
fn a_pad_types_on_a_keyboard_whose_layout_is_data() {
    let page = |name: &str, keys: &str| KeyboardPage { name: name.to_owned(), keys: keys.to_owned() };
    let layout = KeyboardLayout {
        columns: 2,
        pages: vec![page("abc", "а б в .com"), page("123", "1 2")],
        ..Default::default()
    };
    let (mut ui, text) = form("", |field| field.keyboard(layout));
    assert_eq!(walk(&mut ui, [Submit, Submit, Right, Down, Submit]), ["а", "а", "б", ".com", ".com"]);
    ui.audit().assert_clean();
    ui.pad(PadButton::LeftBumper);
    for key in ["123", "2", "Space", "Done"] {
        ui.select(key);
        ui.press(Submit);
    }
    assert_eq!((text.get(), ui.selected_name()), ("а.co2 ".to_owned(), Some("Name")));
}

#[test]
fn a_real_keyboard_types_and_deletes_on_the_on_screen_one() {
    let (mut ui, text) = form("", |field| field);
    ui.press(Submit);
    ui.type_text("Adx");
    ui.key(Key::Backspace);
    ui.click("Done");
    assert_eq!(text.get(), "Ad");
}

#[test]
fn the_keyboard_shows_its_bumper_shortcuts_to_a_pad() {
    let (mut ui, _) = form("", |field| field);
    let shortcuts = |ui: &Driver| {
        let prompts = ui.nodes().map(|node| node.describe()).filter(|it| it.role == Some(Role::Note));
        Vec::from_iter(prompts.map(|it| format!("{} {}", it.value.unwrap(), it.name.unwrap())))
    };
    ui.pad(PadButton::South);
    assert_eq!(shortcuts(&ui), ["L1 Delete", "R1 Space"]);
    ui.key(Key::Q);
    assert_eq!(shortcuts(&ui), [""; 0]);
}

#[test]
fn on_the_on_screen_keyboard_only_enter_finishes_and_bound_keys_type() {
    let (mut ui, text) = form("", |field| field);
    ui.bindings().set(Bindings::default().with(Down, Key::S).with(Cancel, Key::Backspace));
    ui.pad(PadButton::South);
    for (key, typed) in
        [(Key::Space, " "), (Key::S, "s"), (Key::E, "e"), (Key::Backspace, ""), (Key::Right, "")]
    {
        ui.key(key);
        ui.type_text(typed);
    }
    assert_eq!(ui.selected_name(), Some("2"));
    ui.key(Key::Enter);
    assert_eq!((text.get(), ui.selected_name()), (" s".into(), Some("Name")));
    ui.key(Key::S);
    assert_eq!(ui.selected_name(), Some("Clan"));
}

#[test]
fn the_number_pad_has_digits_and_no_space() {
    let (mut ui, text) = form("", |field| field.keyboard(KeyboardLayout::numbers()));
    assert_eq!(
        walk(&mut ui, [Submit, Down, Submit, Right, Down, Down, Submit]),
        ["1", "4", "4", "5", "8", "0", "0"]
    );
    ui.audit().assert_clean();
    ui.pad(PadButton::RightBumper);
    assert!(!ui.shows("Space") && !ui.shows("q"));
    ui.click("Done");
    assert_eq!(text.get(), "40");
}

/// Presses Submit with the platform's keyboard switched on.
fn ask_platform(ui: &mut Driver) -> TextRequest {
    ui.configure(|settings| settings.platform_keyboard = true);
    ui.press(Submit);
    let Some(PlatformKeyboard::Open(request)) = ui.actions().pop() else { panic!("it did not ask") };
    assert!(!ui.has_popup());
    request
}

fn was_closed(ui: &mut Driver) -> bool {
    ui.step();
    matches!(ui.actions()[..], [PlatformKeyboard::Close])
}

#[test]
fn the_platforms_keyboard_answers_with_a_text_or_with_keys_or_is_cancelled() {
    let (mut ui, text) = form("1", |field| field.limit(4).keyboard(KeyboardLayout::numbers()));
    let request = ask_platform(&mut ui);
    let TextRequest { label, limit, is_number, pixels, .. } = request.clone();
    assert_eq!(
        (&*label, &*request.text, limit, is_number, pixels),
        ("Name", "1", Some(4), true, ui.get("Name").rect())
    );
    finishes(move || request.finish("23456"));
    assert!(was_closed(&mut ui) && text.get() == "2345");

    let request = ask_platform(&mut ui);
    request.cancel();
    assert!(was_closed(&mut ui) && text.get() == "2345");

    text.set(String::new());
    ask_platform(&mut ui);
    ui.type_text("7");
    ui.key(Key::Enter);
    assert!(was_closed(&mut ui) && text.get() == "7");
}

#[test]
fn a_late_answer_of_the_platforms_keyboard_renames_nobody() {
    let (model, field) = profiles();
    let mut ui = drive(column(field));
    let for_ann = ask_platform(&mut ui);
    model.update(|model| model.0 = 1);
    for_ann.finish("Annie");
    assert!(was_closed(&mut ui));

    ask_platform(&mut ui);
    for_ann.finish("Annie");
    assert!(!was_closed(&mut ui));
    assert_eq!(model.get().1, ["Ann", "Bob"]);
}

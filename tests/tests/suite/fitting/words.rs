//! Every text that the library shows can follow a state.

use egui_reticle::prelude::*;
use egui_reticle::widgets::KeyboardPage;
use egui_reticle::{Text, Words};

use crate::support::*;

fn either(german: &State<bool>, english: &'static str, translated: &'static str) -> Derived<&'static str> {
    german.map(move |german| if *german { translated } else { english })
}

/// Puts every word in capitals and brackets.
fn shouting() -> Words {
    Words::new(|key, arguments| {
        let arguments = String::from_iter(arguments.iter().map(|(name, text)| format!(" {name}={text}")));
        Some(Text::from(format!("[{}{arguments}]", key.to_uppercase())))
    })
}

#[test]
fn a_choice_follows_its_state_in_a_closed_and_in_an_open_dropdown() {
    let (german, quality) = (State::new(false), State::new(0));
    let options = [choice(0, either(&german, "Low", "Niedrig")), choice(1, either(&german, "High", "Hoch"))];
    let mut changes = quality.changes();
    let mut ui = drive(column((
        dropdown(options.clone(), &quality).label("List"),
        stepper(options, &quality).label("Steps"),
    )));
    ui.click("List");
    ui.press(Nav::Down);

    german.set(true);
    ui.rest();
    assert_eq!([ui.value("List"), ui.value("Steps")], ["Niedrig"; 2]);
    assert_eq!((ui.selected_name(), changes.drain()), (Some("Hoch"), vec![]));

    ui.type_text("n");
    assert_eq!(ui.selected_name(), Some("Niedrig"));
}

#[test]
fn a_format_follows_the_state_that_it_gives_for_each_value() {
    let (german, level, volume) = (State::new(false), State::new(1), State::new(0));
    let [for_level, for_volume] = [&german; 2].map(State::clone);
    let mut ui = drive(column((
        stepper(1..=99, &level).label("Level").format(move |&n| {
            for_level.map(move |de| format!("{} {n}", if *de { "Stufe" } else { "Level" }))
        }),
        slider(0..=10, &volume).label("Volume").format(move |n| {
            if n == 0 { either(&for_volume, "Off", "Aus") } else { either(&for_volume, "On", "An") }
        }),
    )));
    for (is_german, n, expected) in
        [(true, 0, ["Stufe 1", "Aus"]), (true, 1, ["Stufe 51", "An"]), (false, 1, ["Level 51", "On"])]
    {
        level.set(1 + 50 * n);
        volume.set(n);
        ui.step();
        german.set(is_german);
        ui.step();
        assert_eq!([ui.value("Level"), ui.value("Volume")], expected);
        assert!(expected.iter().all(|text| texts(&ui).contains(&text.to_string())), "{:?}", texts(&ui));
    }
}

#[test]
fn the_rebinding_texts_follow_the_words_and_the_labels_in_every_phase() {
    let (german, words, bindings) =
        (State::new(false), State::new(Words::default()), State::new(Bindings::default()));
    let rows = (
        rebind_key("Next", Nav::NextTab, &bindings),
        rebind_key(either(&german, "Before", "Davor"), Nav::PreviousTab, &bindings),
    );
    let mut ui = drive(column(rows).words(&words));
    ui.click("Next");
    assert_eq!(ui.value("Next"), "Press a key");
    words.set(shouting());
    ui.step();
    assert_eq!(ui.value("Next"), "[RETICLE-PRESS-KEY]");

    ui.key(Key::Q);
    german.set(true);
    ui.step();
    assert_eq!(ui.value("Next"), "[RETICLE-USED-BY command=Davor]");
    assert!(ui.shows("[RETICLE-SWAP]"));

    words.set(Words::default());
    ui.step();
    assert_eq!((ui.value("Next"), ui.shows("Swap")), ("Used by Davor".into(), true));
}

#[test]
fn an_open_keyboard_follows_its_layout_and_the_words_and_keeps_the_draft() {
    let (name, layout, words) =
        (State::default(), State::new(KeyboardLayout::default()), State::new(Words::default()));
    let mut ui =
        drive(column(text_field(&name).label("Name").keyboard(&layout).first_selected()).words(&words));
    ui.pad(PadButton::South);
    ui.click("q");
    ui.click("ABC");
    ui.select("Done");

    let page = KeyboardPage { name: "אבג".into(), keys: "ק ר א".into() };
    layout.set(KeyboardLayout { pages: vec![page], cancel: "ביטול".into(), ..Default::default() });
    words.set(shouting());
    ui.rest();
    assert!(ui.shows("ביטול") && ui.shows("[RETICLE-KEYBOARD-SPACE]"));
    ui.click("ק");
    ui.click("[RETICLE-KEYBOARD-DONE]");
    assert_eq!(name.get(), "qק");
}

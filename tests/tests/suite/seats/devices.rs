//! Each seat's bindings and prompts.

use egui_reticle::prelude::*;
use egui_reticle::{Controller, PadFamily, SavedBindings};

use super::{P1, P2, P3, buttons, couch, places};

fn prompts(seat: Seat) -> View {
    row((prompt(Nav::Submit, format!("Pick {}", seat.number())), button("Slot"))).seats(seat).into()
}

#[test]
fn a_subtree_shows_its_seats_glyphs_whoever_pressed_last() {
    let (mut ui, seats) = couch(2, column(([P1, P2, P3].map(prompts), prompt(Nav::Submit, "Shared"))));
    seats.assign(P3, Controller::Keyboard);
    ui.plug_in(PadFamily::Xbox);
    ui.play_as(P2).plug_in(PadFamily::Nintendo);
    let glyphs = |ui: &egui_reticle::testing::Driver| {
        ["Pick 1", "Pick 2", "Pick 3", "Shared"].map(|it| ui.value(it).to_string())
    };
    ui.pad(PadButton::Down);
    assert_eq!(glyphs(&ui), ["A", "B", "Enter", "B"]);
    ui.unplug();
    ui.key(Key::Down);
    assert_eq!(glyphs(&ui), ["A", "B", "Enter", "Enter"]);
    assert_eq!(ui.device_of(P2).get(), Device::Gamepad(PadFamily::Nintendo));
}

#[test]
fn a_seat_that_borrows_the_mouse_keeps_its_pads_glyphs_and_one_with_both_follows_the_last() {
    let (mut ui, seats) = couch(1, prompts(P1));
    ui.plug_in(PadFamily::Xbox);
    ui.click("Slot");
    assert_eq!(ui.value("Pick 1"), "A");
    seats.assign(P1, Controller::Keyboard);
    ui.key(Key::Down);
    assert_eq!(ui.value("Pick 1"), "Enter");
    ui.pad(PadButton::Down);
    assert_eq!(ui.value("Pick 1"), "A");
}

#[test]
fn glyphs_follow_a_subtree_that_changes_hands_and_a_popups_opener() {
    let (owner, open) = (State::new(SeatSet::from(P1)), State::new(false));
    let inline =
        label(egui_reticle::rich([egui_reticle::span("Press "), egui_reticle::Span::prompt(Nav::Submit)]))
            .id("inline");
    let ask =
        button("Ask").on_click_set(&open, true).children(popup(&open, || prompt(Nav::Submit, "Confirm")));
    let (mut ui, _) = couch(2, column((ask, column((prompt(Nav::Submit, "Pick"), inline)).seats(&owner))));
    ui.plug_in(PadFamily::Xbox);
    ui.play_as(P2).plug_in(PadFamily::Nintendo);
    ui.pad(PadButton::South);
    ui.play_as(P1).pad(PadButton::Up);
    assert_eq!(ui.value("Confirm"), "B");
    for (seat, glyph) in [(P1, "A"), (P2, "B")] {
        owner.set(seat.into());
        ui.step();
        assert_eq!(
            (ui.value("Pick"), ui.get("inline").name()),
            (glyph.into(), Some(format!("Press {glyph}").into()))
        );
    }
}

#[test]
fn a_seat_plays_with_its_own_bindings_read_from_format_1() {
    let stored = r#"{ "version": 1, "swap_confirm_and_cancel": true, "commands": { "right": ["key:D", "pad:North"] } }"#;
    let (loaded, problems) =
        Bindings::default().load(&serde_json::from_str::<SavedBindings>(stored).unwrap());
    assert_eq!(problems, []);
    let own = State::new(loaded);
    let (mut ui, _) = couch(2, column((row(buttons(["a", "b"])), [P1, P2].map(prompts))));
    ui.use_bindings_for(P2, &own);
    for seat in [P1, P2] {
        ui.play_as(seat).plug_in(PadFamily::Xbox);
        [PadButton::North, PadButton::East].into_iter().for_each(|button| ui.pad(button));
    }
    assert_eq!((places(&ui), ui.actions_by_seat()), (["a", "b"].map(String::from), vec![(Some(P2), "b")]));
    assert_eq!(["Pick 1", "Pick 2"].map(|name| ui.value(name)), ["A", "B"]);

    own.set(Bindings::default());
    ui.bindings().update(|shared| shared.swap_confirm_and_cancel = true);
    ui.step();
    assert_eq!(["Pick 1", "Pick 2"].map(|name| ui.value(name)), ["B", "A"]);
}

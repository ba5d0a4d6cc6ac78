//! Two seats on one control.

use egui_reticle::prelude::*;
use egui_reticle::widgets::PlatformKeyboard;
use egui_reticle::{Controller, Input, PadId};

use super::{P1, P2, buttons, couch, places, tap};
use crate::support::logged;

#[test]
fn both_seats_steps_count_on_a_slider_and_a_stepper() {
    let (volume, size) = (State::new(50), State::new(1));
    let (mut ui, _) = couch(2, column((slider(0..=100, &volume).step(5.0), stepper(1..=9, &size))));
    for button in [PadButton::Right, PadButton::Down, PadButton::Right] {
        ui.send([Input::PadDown(PadId(0), button), Input::PadDown(PadId(1), button)]);
        ui.send([Input::PadUp(PadId(0), button), Input::PadUp(PadId(1), button)]);
        ui.advance(0.1);
    }
    assert_eq!((volume.get(), size.get()), (60, 3));
}

#[test]
fn a_held_slider_is_not_let_go_by_a_seat_that_passes_over_it() {
    let volume = State::new(50);
    let (mut ui, _) =
        couch(2, column((slider(0..=100, &volume).step(5.0).commit_on_release(), button("Done"))));
    ui.hold(Nav::Right);
    ui.play_as(P2).pad(PadButton::Down);
    assert_eq!(volume.get(), 50);
    ui.play_as(P1).let_go(Nav::Right);
    assert_eq!(volume.get(), 55);
}

#[test]
fn a_dropdown_is_one_seats_until_its_list_closes() {
    let quality = State::new("Low");
    let mut changes = quality.changes();
    let (mut ui, _) =
        couch(2, column((dropdown(["Low", "High", "Ultra"], &quality).label("Quality"), button("Done"))));
    ui.play_as(P2).press([Nav::Submit, Nav::Down]);
    ui.play_as(P1).press([Nav::Submit, Nav::Down]);
    assert_eq!(places(&ui), ["Done", "High"]);

    ui.play_as(P2).press(Nav::Submit);
    ui.play_as(P1).press([Nav::Up, Nav::Submit, Nav::Down, Nav::Submit]);
    let picks = Vec::from_iter(changes.drain_by_seat().into_iter().map(|(seat, change)| (seat, change.new)));
    assert_eq!(picks, [(Some(P2), "High"), (Some(P1), "Ultra")]);
}

#[test]
fn a_draft_on_the_on_screen_keyboard_is_safe_from_another_seat() {
    let name = State::new(String::new());
    let (mut ui, seats) = couch(2, column((text_field(&name).label("Name"), button("Other"))));
    seats.assign(P1, Controller::Keyboard);
    ui.play_as(P2).press([Nav::Submit, Nav::Submit]);
    ui.play_as(P1).press([Nav::Submit, Nav::Cancel]);
    ui.click("Name");
    ui.type_text("x");
    ui.press(Nav::Down);
    ui.play_as(P2).select("Done");
    ui.press(Nav::Submit);
    assert_eq!((name.get(), places(&ui)), ("1".into(), ["Other", "Name"].map(String::from)));
}

#[test]
fn the_others_play_on_while_one_seat_types() {
    let name = State::new(String::new());
    let (mut ui, seats) = couch(2, column((text_field(&name).label("Name"), buttons(["Other"]))));
    seats.assign(P2, Controller::Keyboard);
    ui.key(Key::Enter);
    ui.type_text("Ad");
    ui.press([Nav::Submit, Nav::Cancel, Nav::Down, Nav::Submit]);
    ui.type_text("a");
    assert_eq!((name.get(), ui.actions_by_seat()), (String::new(), vec![(Some(P1), "Other")]));
    ui.key(Key::Enter);
    assert_eq!(name.get(), "Ada");
}

#[test]
fn a_keyboard_with_no_seat_types_for_the_seat_that_asks_for_text() {
    let name = State::new(String::new());
    let (mut ui, seats) = couch(2, text_field(&name));
    ui.play_as(P2).press(Nav::Submit);
    ui.type_text("Bo");
    ui.key(Key::Enter);
    assert_eq!((name.get(), seats.players().get().len()), ("Bo".into(), 2));
}

#[test]
fn while_one_seat_has_the_platforms_keyboard_another_gets_the_on_screen_one() {
    let names = [State::new(String::new()), State::new(String::new())];
    let (mut ui, _) = couch(2, row([P1, P2].map(|seat| text_field(&names[seat.index()]).seats(seat))));
    ui.configure(|settings| settings.platform_keyboard = true);
    ui.press(Nav::Submit);
    ui.type_text("Ad");
    ui.play_as(P2).press([Nav::Submit, Nav::Submit]);
    ui.type_text("a");
    ui.key(Key::Enter);
    ui.select("Done");
    ui.press(Nav::Submit);

    assert_eq!(names.map(|name| name.get()), ["Ada", "1"]);
    let requests =
        ui.actions_by_seat().into_iter().map(|(seat, it)| (seat, matches!(it, PlatformKeyboard::Open(_))));
    assert_eq!(Vec::from_iter(requests), [(Some(P1), true), (Some(P1), false)]);
}

#[test]
fn a_rebind_button_takes_only_its_own_seats_input_and_answer() {
    const MAP: Nav = Nav::App("map");
    let bindings = State::new(Bindings::default().with(MAP, PadButton::North));
    let (mut ui, _) = couch(2, column((rebind_button("Map", MAP, &bindings), button("Other"))));
    ui.use_bindings(&bindings);
    let meddle = [PadButton::West, PadButton::South, PadButton::East, PadButton::Down, PadButton::Up];

    for answer in [PadButton::South, PadButton::LeftBumper, PadButton::South] {
        assert_eq!(bindings.get().command_for(PadButton::North), Some(MAP));
        ui.advance(0.1);
        ui.send(tap(1, answer));
        if bindings.get().command_for(PadButton::North) == Some(MAP) {
            ui.send(meddle.map(|button| tap(0, button)).concat());
        }
    }
    assert_eq!(bindings.get().command_for(PadButton::LeftBumper), Some(MAP));
}

#[test]
fn the_mouse_cannot_press_a_control_that_another_seat_is_using() {
    let list = logged("Size", &[EventKind::Down, EventKind::Up], dropdown(["S", "L"], &State::new("S")));
    let (mut ui, _) = couch(2, column(list));
    ui.play_as(P2).press(Nav::Submit);
    ui.rest();
    ui.hover("Size");
    ui.mouse_down();
    assert_eq!(ui.get("Size").look(), Look::Selected);
    ui.mouse_up();
    assert_eq!((ui.actions::<String>(), places(&ui)), (vec![], ["Size", "S"].map(String::from)));
}

//! The radial menu.

use egui_reticle::{Shape, Stick};

use super::*;
use crate::support::*;

const SPELLS: [&str; 4] = ["North", "East", "South", "Locked"];

fn wheel(spells: impl Into<Prop<Vec<&'static str>>>) -> Element<egui_reticle::RadialMenu<&'static str>> {
    radial_menu(spells, |spell| label(*spell).on_click(*spell).enabled(*spell != "Locked")).id("wheel")
}

/// A wheel that SCRAP opens.
fn game(spells: &State<Vec<&'static str>>, is_open: &State<bool>) -> Element<impl Widget + use<>> {
    let (spells, opened, closed) = (spells.clone(), is_open.clone(), is_open.clone());
    let popup = popup(is_open, move || wheel(&spells).pick_on_release(SCRAP))
        .place(PopupPlace::Window(Align2::CENTER_CENTER))
        .on_action(move |cx, _: &&str| {
            closed.set(false);
            cx.pass();
        });
    column((button("Game").first_selected(), popup)).on(EventKind::Command, move |_, _| opened.set(true))
}

fn playing() -> (Driver, State<Vec<&'static str>>, State<bool>) {
    let (spells, is_open) = (State::new(SPELLS.to_vec()), State::new(false));
    (drive_with_scrap(game(&spells, &is_open)), spells, is_open)
}

#[test]
fn the_stick_selects_the_segment_that_is_drawn_that_way_and_the_pad_reaches_them_all() {
    for (count, is_mirrored) in (1..=12).flat_map(|count| [(count, false), (count, true)]) {
        let wheel = radial_menu(Vec::from_iter(0..count), |n| label(n.to_string())).id("wheel");
        let mut ui = drive_in([600.0, 400.0], wheel.mirrored(is_mirrored).first_selected());
        assert!(ui.audit().findings.is_empty(), "{count}: {}", ui.audit());
        for name in (0..count).rev().map(|n| n.to_string()) {
            let towards = ui.get(&name).rect().center() - ui.get("wheel").rect().center();
            assert!(ui.get(&name).is_in_view());
            ui.tilt(Stick::Left, towards.normalized());
            wait(&mut ui, 0.7);
            assert_eq!(ui.selected_name(), Some(&*name));
        }
    }
}

#[test]
fn a_stick_that_trembles_on_a_border_or_springs_back_keeps_its_segment() {
    let mut ui = drive(wheel(SPELLS.to_vec()).first_selected());
    let feedback = ui.feedback();
    for position in [[1.0, 0.0], [0.7, 0.72], [0.72, 0.7], [0.68, 0.73], [0.0, 0.0], [-0.3, -0.3]] {
        ui.tilt(Stick::Left, position);
        assert_eq!(ui.selected_name(), Some("East"));
    }
    assert_eq!(cues(&feedback), [Cue::Moved]);
}

#[test]
fn the_mouse_and_a_finger_go_by_the_whole_segment() {
    let mut ui = drive_in([400.0, 400.0], wheel(SPELLS.to_vec()));
    let [east, south, locked, hub] = [[330.0, 320.0], [90.0, 340.0], [30.0, 200.0], [210.0, 200.0]];
    ui.move_mouse(east);
    assert_eq!(ui.selected_name(), Some("East"));
    [locked, hub, [399.0, 399.0], east].into_iter().for_each(|at| ui.click_at(at));
    ui.send([finger_down(0, hub), finger_moved(0, east), finger_moved(0, south), finger_up(0, south)]);
    assert_eq!(ui.actions::<&str>(), ["East", "South"]);
}

#[test]
fn letting_go_picks_what_was_pointed_at_and_otherwise_closes() {
    for (position, picked) in [([0.0, 1.0], vec!["South"]), ([-1.0, 0.0], vec![]), ([0.0, 0.0], vec![])] {
        let (mut ui, _, is_open) = playing();
        ui.hold(SCRAP);
        ui.tilt(Stick::Right, position);
        wait(&mut ui, 0.5);
        ui.tilt(Stick::Right, [0.0, 0.0]);
        ui.let_go(SCRAP);
        assert_eq!((ui.actions::<&str>(), is_open.get(), ui.selected_name()), (picked, false, Some("Game")));
    }
}

#[test]
fn after_a_tap_or_without_holds_it_stays_open() {
    for press_twice in [false, true] {
        let (mut ui, _, is_open) = playing();
        ui.configure(|settings| settings.press_twice = press_twice);
        ui.hold(SCRAP);
        wait(&mut ui, if press_twice { 1.0 } else { 0.1 });
        ui.let_go(SCRAP);
        ui.tilt(Stick::Left, [-1.0, 0.0]);
        ui.pad(PadButton::South);
        assert!(is_open.get(), "the stick is on a disabled segment");
        ui.tilt(Stick::Left, [0.0, 0.0]);
        ui.press([Nav::Right, Nav::Submit]);
        assert_eq!(ui.actions::<&str>(), ["East"]);
    }
}

#[test]
fn the_aim_stays_with_its_option_through_edits_and_patches() {
    for (now, picked) in
        [(vec!["New", "South", "North", "East", "More"], vec!["East"]), (vec!["North"], vec![])]
    {
        let (mut ui, spells, is_open) = playing();
        ui.hold(SCRAP);
        ui.tilt(Stick::Left, [1.0, 0.0]);
        ui.tilt(Stick::Left, [0.0, 0.0]);
        spells.set(now);
        ui.update(game(&spells, &is_open));
        ui.let_go(SCRAP);
        assert_eq!((ui.actions::<&str>(), is_open.get()), (picked, false));
    }
}

#[test]
fn an_empty_wheel_takes_any_input() {
    let mut ui = drive(wheel(Vec::new()).screen_wide());
    ui.tilt(Stick::Left, [1.0, 0.0]);
    ui.click_at([640.0, 100.0]);
    ui.resize([0.0, 0.0]);
    assert_eq!((ui.actions::<&str>(), ui.errors()), (vec![], vec![]));
}

#[test]
fn a_seat_steers_the_wheel_that_it_opened_while_another_plays_on() {
    let (mut ui, _) = drive_with_two(game(&State::new(SPELLS.to_vec()), &State::new(false)));
    ui.play_as(TWO).hold(SCRAP);
    ui.tilt(Stick::Left, [1.0, 0.0]);
    ui.play_as(ONE).tilt(Stick::Left, [0.0, 1.0]);
    assert_eq!(ui.selected_name(), Some("Game"));
    ui.play_as(TWO).let_go(SCRAP);
    assert_eq!(Vec::from_iter(ui.output().drain_by_seat::<&str>()), [(Some(TWO), "East")]);
}

#[test]
fn seats_that_share_a_wheel_each_have_their_own_aim() {
    let (mut ui, _) = drive_with_two(wheel(SPELLS.to_vec()));
    ui.tilt(Stick::Left, [1.0, 0.0]);
    ui.play_as(TWO).tilt(Stick::Left, [-1.0, 0.0]);
    ui.press(Nav::Submit);
    ui.play_as(ONE).press(Nav::Submit);
    assert_eq!(Vec::from_iter(ui.output().drain_by_seat::<&str>()), [(Some(ONE), "East")]);
}

#[test]
fn a_skin_gives_each_item_a_plate_for_its_look() {
    let mut theme = Theme::default();
    theme.skin.set(Part::Segment, Brush::color(Color32::BLUE));
    theme.skin.set_look(Part::Segment, Look::Selected, Brush::color(Color32::RED));
    let mut ui = drive(wheel(SPELLS.to_vec()).theme(theme).first_selected());
    ui.tilt(Stick::Left, [0.0, 1.0]);
    let is_red = |shape: &&Shape| matches!(shape, Shape::Fill { color: Color32::RED, .. });
    let plates = ui.get("wheel").shapes().iter().filter(is_red).map(Shape::bounds);
    assert_eq!(Vec::from_iter(plates.map(|plate| plate.contains_rect(ui.get("South").rect()))), [true]);
}

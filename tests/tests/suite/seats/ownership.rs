//! Subtrees and screens that belong to some seats.

use egui_reticle::Controller;
use egui_reticle::prelude::*;

use super::{P1, P2, P3, buttons, couch, places};
use crate::support::walk;

#[test]
fn a_seat_stays_out_of_anothers_subtree_and_passes_over_it() {
    let page = row((button("left"), column(buttons(["a", "b"])).seats(P2), button("right")));
    let (mut ui, _) = couch(2, page);
    let commands = [Nav::Right, Nav::Left, Nav::Next, Nav::Previous, Nav::End];
    assert_eq!(walk(&mut ui, commands), ["right", "left", "right", "left", "right"]);
    assert_eq!(walk(ui.play_as(P2), [Nav::Right, Nav::Down, Nav::Right]), ["a", "b", "right"]);
}

#[test]
fn a_move_builds_nothing_in_anothers_virtual_list() {
    let bag = virtual_list(1_000_000, |item, _| button(item.to_string())).seats(P2).grow();
    let (mut ui, _) = couch(2, row((button("left"), bag, button("right"))));
    let mounted = ui.stats().mounted;
    assert_eq!(walk(&mut ui, [Nav::Right, Nav::Previous, Nav::Next]), ["right", "left", "right"]);
    assert_eq!(ui.stats().mounted, mounted);
}

#[test]
fn each_seat_starts_in_its_own_half_and_a_name_means_its_own_control() {
    let half = |seat: Seat| {
        column((button("Sword").on_click(seat), button("Ready").first_selected().on_click(seat))).seats(seat)
    };
    let (mut ui, _) = couch(2, row([P1, P2].map(half)));
    assert_eq!(places(&ui), ["Ready", "Ready"]);
    ui.play_as(P2).select("Sword");
    ui.press(Nav::Submit);
    assert_eq!((ui.actions::<Seat>(), places(&ui)), (vec![P2], ["Ready", "Sword"].map(String::from)));
}

#[test]
fn tabs_and_pages_in_one_half_hear_only_their_own_seat() {
    let shown = [State::new(0), State::new(0)];
    let half = |seat: Seat| {
        tabs(&shown[seat.index()], ["A", "B"].map(|title| tab(title, button("In")))).seats(seat).grow()
    };
    let (mut ui, _) = couch(2, row([P1, P2].map(half)));
    ui.play_as(P2).pad(PadButton::RightBumper);
    assert_eq!(shown.each_ref().map(|index| index.get()), [0, 1]);
}

#[test]
fn a_subtree_inside_another_is_for_the_seats_that_both_admit() {
    let (ui, _) = couch(3, row(button("a").seats([P2, P3])).seats([P1, P2]));
    assert_eq!((ui.get("a").seats(), places(&ui)), (P2.into(), ["-", "a", "-"].map(String::from)));
}

#[test]
fn a_screen_can_belong_to_the_player_who_paused() {
    let pauser = State::new(SeatSet::from(P2));
    let (mut ui, _) = couch(2, column(buttons(["Resume", "Quit"])).seats(&pauser));
    ui.press([Nav::Down, Nav::Submit, Nav::Cancel]);
    assert_eq!(places(&ui), ["-", "Resume"]);
    assert_eq!(
        (ui.actions::<&str>(), ui.actions::<Unhandled>(), ui.actions::<EdgeHit>()),
        (vec![], vec![], vec![])
    );
    assert!(!ui.output().took_navigation);

    pauser.set(P1.into());
    ui.press(Nav::Cancel);
    assert_eq!(places(&ui), ["Resume", "-"]);
    assert_eq!(ui.actions_by_seat(), [(Some(P1), Unhandled(Nav::Cancel))]);
}

#[test]
fn a_seat_that_gets_a_subtree_back_returns_to_its_place() {
    let choosing = State::new(SeatSet::ALL);
    let (mut ui, _) = couch(2, row(buttons(["a", "b", "c"])).seats(&choosing));
    ui.press([Nav::Right, Nav::Right]);
    for (seats, expected) in [(P2.into(), ["-", "a"]), (SeatSet::ALL, ["c", "a"])] {
        choosing.set(seats);
        ui.step();
        assert_eq!(places(&ui), expected);
    }
}

#[test]
fn the_mouse_is_the_keyboards_seats_and_else_the_firsts() {
    let (mut ui, seats) = couch(2, row((buttons(["a", "b"]), button("mine").on_click("mine").seats(P2))));
    ["b", "mine"].into_iter().for_each(|name| ui.click(name));
    assert_eq!((ui.actions_by_seat(), places(&ui)), (vec![(Some(P1), "b")], ["b", "a"].map(String::from)));

    seats.assign(P2, Controller::Keyboard);
    ui.touch("mine");
    ui.click_at([1200.0, 700.0]);
    assert_eq!(
        (ui.actions_by_seat(), places(&ui)),
        (vec![(Some(P2), "mine")], ["b", "mine"].map(String::from))
    );
}

#[test]
fn a_click_in_an_empty_lobby_seats_the_keyboard_and_counts() {
    let (mut ui, seats) = couch(0, row(buttons(["a", "b"])));
    ui.click("b");
    assert_eq!(
        (ui.actions_by_seat(), seats.seat_of(Controller::Keyboard)),
        (vec![(Some(P1), "b")], Some(P1))
    );
}

#[test]
fn a_press_of_the_mouse_outlasts_what_another_seat_does() {
    let (open, shown) = (State::new(false), State::new(true));
    let ask =
        button("Ask").on_click_set(&open, true).children(popup(&open, || button("Close").on_click_close()));
    let (mut ui, _) =
        couch(2, row((ask, when(&shown, || label("Note")), spacer(Axis::Horizontal), buttons(["b"]))));
    ui.hover("b");
    ui.mouse_down();
    ui.play_as(P2).press(Nav::Submit);
    P2.act(|| shown.set(false));
    ui.step();
    ui.mouse_up();
    assert_eq!(
        (ui.actions_by_seat(), places(&ui)),
        (vec![(Some(P1), "b")], ["b", "Close"].map(String::from))
    );
}

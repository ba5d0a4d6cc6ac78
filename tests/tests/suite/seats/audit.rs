//! The audit speaks for each seat.

use egui_reticle::prelude::*;

use super::{P1, P2, P3, buttons, couch};

#[test]
fn a_sound_split_screen_is_clean_and_the_audit_moves_nobody() {
    let half = |seat| column((buttons(["a", "b"]), button("Ready").id("ready"))).seats(seat);
    let (mut ui, _) =
        couch(2, column((row([P1, P2].map(half)), button("Start").link(Direction::Up, "ready"))));
    ui.play_as(P2).press(Nav::Down);
    ui.audit().assert_clean();
    assert_eq!((ui.selected_name(), super::places(&ui)), (Some("b"), ["a", "b"].map(String::from)));
}

#[test]
fn it_names_the_seats_that_a_fault_is_for_even_if_they_are_free() {
    let pit = button("Pit").navigation(NavMode::Explicit).seats(P3);
    let (mut ui, _) = couch(1, column((buttons(["a", "b"]), pit)));
    assert_eq!(ui.audit().to_string(), "for seat 3, \"Pit\" cannot be left\n");
}

#[test]
fn it_finds_a_control_that_only_anothers_control_leads_to() {
    let start = button("Start").navigation(NavMode::Vertical);
    let bridge = button("Bridge").seats([P1, P2]);
    let (mut ui, _) = couch(2, row((column((start, bridge)), button("Far"))));
    let audit = ui.audit().to_string();
    assert!(audit.contains("for seats 3, 4, \"Far\" cannot be reached"), "{audit}");
}

#[test]
fn a_fault_for_every_seat_is_one_plain_finding() {
    let (mut ui, _) = couch(2, column((button("a").link(Direction::Up, "nowhere"), button("b"))));
    assert!(matches!(ui.audit().findings[..], [(_, egui_reticle::Finding::BrokenLink { .. })]));
}

#[test]
fn it_looks_into_each_seats_own_popup() {
    let open = State::new(false);
    let dialog = modal(&open, || row((button("No"), button("Yes").navigation(NavMode::Explicit))));
    let (mut ui, _) = couch(2, column((button("Quit").on_click_set(&open, true), dialog)));
    ui.play_as(P2).press(Nav::Submit);
    assert_eq!(ui.play_as(P1).audit().to_string(), "for seat 2, \"Yes\" cannot be left\n");
}

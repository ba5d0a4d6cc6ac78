//! Crossing a long list with a pad.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, Stick};

use crate::support::*;

fn item(number: &usize, _: &egui_reticle::widgets::ItemIndex) -> View {
    button(number.to_string()).into()
}

fn above_footer(list: impl Into<View>) -> Driver {
    let mut ui = Driver::new(column((list.into(), button("Footer"))));
    ui.select("1");
    ui
}

/// How long it takes at 60 frames a second until `is_done`.
fn seconds_until(ui: &mut Driver, is_done: impl Fn(&Driver) -> bool) -> f64 {
    let frames = (1..3600).find(|_| {
        ui.advance(1.0 / 60.0);
        is_done(ui)
    });
    f64::from(frames.expect("it takes over a minute")) / 60.0
}

fn seconds_held(ui: &mut Driver, button: PadButton, goal: &str) -> f64 {
    ui.send([Input::PadDown(PadId(0), button)]);
    seconds_until(ui, |ui| ui.selected_name() == Some(goal))
}

fn push_stick(ui: &mut Driver, y: f32) {
    ui.send([Input::Stick(PadId(0), Stick::Right, vec2(0.0, y))]);
}

#[test]
fn the_triggers_reach_either_end_within_five_seconds() {
    let lists: [(View, &str); 4] = [
        (virtual_list(1_000_000, item).into(), "999999"),
        (virtual_grid(1_000_000, item).columns(4).into(), "999997"),
        (virtual_grid(100_000, item).rows(1).into(), "99999"),
        (scroll(column(numbered(3000))).into(), "2999"),
    ];
    for (list, last) in lists {
        let mut ui = above_footer(list);
        assert!(seconds_held(&mut ui, PadButton::RightTrigger, last) < 5.0);
        let_go(&mut ui, PadButton::RightTrigger);
        assert!(
            seconds_held(&mut ui, PadButton::LeftTrigger, if last == "999997" { "1" } else { "0" }) < 5.0
        );
    }
}

#[test]
fn a_held_direction_starts_item_by_item_then_speeds_up_and_stops_at_the_end() {
    let mut ui = above_footer(virtual_list(1_000_000, item));
    let mut passed = Vec::new();
    hold_for_a_second(&mut ui, PadButton::Down, |ui| passed.push(ui.selected_name().unwrap().to_owned()));
    passed.dedup();
    assert_eq!(passed[..4], ["2", "3", "4", "5"]);
    assert!(seconds_until(&mut ui, |ui| ui.selected_name() == Some("999999")) < 16.0);
    (0..20).for_each(|_| ui.advance(0.05));
    assert_eq!(ui.selected_name(), Some("999999"));
    let_go(&mut ui, PadButton::Down);
    ui.pad(PadButton::Up);
    assert_eq!(ui.selected_name(), Some("999998"));
}

#[test]
fn a_hold_in_a_short_list_passes_every_item() {
    let mut ui = above_footer(virtual_list(60, item));
    ui.send([Input::PadDown(PadId(0), PadButton::Down)]);
    for next in (3..60).map(|item| item.to_string()).chain(["Footer".into()]) {
        seconds_until(&mut ui, |ui| ui.selected_name() == Some(&next));
    }
}

#[test]
fn a_hold_goes_on_item_by_item_where_its_leap_finds_nothing_usable() {
    let mut ui = above_footer(virtual_list(1_000_000, |at, _| button(at.to_string()).enabled(*at < 200)));
    assert!(seconds_held(&mut ui, PadButton::Down, "199") < 20.0);
}

#[test]
fn the_triggers_and_the_stick_cross_a_million_lines_of_text() {
    let log = || Driver::new(virtual_list(1_000_000, |line, _| label(line.to_string())));
    let mut ui = log();
    ui.send([Input::PadDown(PadId(0), PadButton::RightTrigger)]);
    assert!(seconds_until(&mut ui, |ui| ui.shows("999999")) < 5.0);
    let mut ui = log();
    push_stick(&mut ui, 1.0);
    assert!(seconds_until(&mut ui, |ui| ui.shows("999999")) < 16.0);
}

#[test]
fn a_move_after_scrolling_with_the_stick_goes_on_from_what_is_in_view() {
    for command in [Down, Up, Right, PageDown] {
        let real = scroll(grid(numbered(900)).columns(3));
        for list in [View::from(real), virtual_grid(900, item).columns(3).into()] {
            let mut ui = above_footer(list);
            push_stick(&mut ui, 1.0);
            (0..30).for_each(|_| ui.advance(0.05));
            push_stick(&mut ui, 0.0);
            let shown =
                Vec::from_iter(ui.nodes().filter(|it| it.is_control() && it.is_in_view()).map(|it| it.id()));
            ui.press(command);
            let landed: usize = ui.selected_name().unwrap().parse().unwrap();
            assert!(
                shown.contains(&ui.selected().unwrap().id()) && landed % 3 == 1,
                "{command:?} went to {landed}"
            );
            assert_eq!(walk(&mut ui, Down), [(landed + 3).to_string()]);
        }
    }
}

#[test]
fn a_held_bumper_repeats_through_tabs_until_a_dialog_opens() {
    let (current, is_open) = (State::new(0), State::new(false));
    let pages = (0..50).map(|page| tab(format!("Tab {page}"), button(format!("On {page}")).first_selected()));
    let mut ui = drive(column((tabs(&current, pages), modal(&is_open, || button("OK")))));
    hold_for_a_second(&mut ui, PadButton::RightBumper, |_| ());
    let reached = current.get();
    assert!(reached > 3 && ui.selected_name() == Some(&format!("On {reached}")), "it reached tab {reached}");
    for open in [true, false] {
        is_open.set(open);
        ui.rest();
    }
    assert_eq!(current.get(), reached);
}

#[test]
fn a_trigger_reaches_the_last_usable_item_of_a_list_that_ends_in_locked_ones() {
    let mut ui = above_footer(virtual_list(1_000_000, |at, _| button(at.to_string()).enabled(*at < 999_900)));
    assert!(seconds_held(&mut ui, PadButton::RightTrigger, "999899") < 7.0);
}

#[test]
fn a_stick_speed_that_is_no_number_scrolls_nothing() {
    for speed in [f32::NAN, f32::INFINITY] {
        let mut ui = above_footer(virtual_list(1000, item));
        ui.configure(|settings| settings.stick_scroll_speed = speed);
        push_stick(&mut ui, 1.0);
        ui.advance(0.1);
        assert!(ui.get("0").is_in_view());
    }
}

#[test]
fn a_click_on_nothing_ends_a_held_direction_though_a_key_selects_again_at_once() {
    let mut ui = drive(row(column(numbered(15)).first_selected()));
    ui.send([Input::PadDown(PadId(0), PadButton::Down)]);
    ui.send([
        finger_down(0, [900.0, 9.0]),
        finger_up(0, [900.0, 9.0]),
        Input::Command(Down, Source::Keyboard),
    ]);
    ui.rest();
    assert_eq!(ui.selected_name(), Some("2"));
}

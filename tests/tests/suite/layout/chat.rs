//! Sticking to the end, loading at either end, and reading with a pad.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, Stick};

use super::virtual_column::{Entry, WINDOW, entries, entry, opened_at, plain, seen, selectable, top_of};
use crate::support::*;

type Show<'a> = &'a dyn Fn(&List<Entry>) -> View;

#[track_caller]
fn assert_at_end(ui: &Driver, items: &List<Entry>) {
    let last = ui.get(&items.get(items.len() - 1).unwrap().0.to_string()).rect();
    assert!((last.bottom() - ui.get("log").rect().bottom()).abs() < 1.0, "the last is at {last}");
}

fn arrive(ui: &mut Driver, items: &List<Entry>, count: usize) {
    let next = items.len();
    items.extend((next..next + count).map(entry));
    ui.step();
}

#[test]
fn every_kind_of_view_sticks_until_it_is_scrolled_up_and_again_once_it_is_back() {
    let text = |entry: &Entry| label(entry.0.to_string());
    let views: [Show<'_>; 3] = [
        &|items| plain(items).stick_to_end().into(),
        &|items| virtual_list(items, move |entry, _| text(entry)).id("log").stick_to_end().into(),
        &|items| scroll(column(each(items, |entry| entry.0, text))).id("log").stick_to_end().into(),
    ];
    for view in views {
        let items = entries(0..100);
        let mut ui = drive_in(WINDOW, view(&items));
        for count in [0, 1, 1, 200] {
            arrive(&mut ui, &items, count);
            assert_at_end(&ui, &items);
        }
        ui.resize([300.0, 400.0]);
        assert_at_end(&ui, &items);

        ui.move_mouse([100.0, 100.0]);
        ui.wheel([0.0, 5.0]);
        let top = top_of(&ui, 301);
        arrive(&mut ui, &items, 3);
        assert_eq!(top_of(&ui, 301), top);

        ui.wheel([0.0, -5000.0]);
        arrive(&mut ui, &items, 1);
        assert_at_end(&ui, &items);
    }
}

#[test]
fn it_sticks_from_empty_and_while_the_last_entry_grows() {
    let items = List::new();
    let mut ui = drive_in(WINDOW, plain(&items).stick_to_end());
    (0..20).for_each(|_| arrive(&mut ui, &items, 1));
    items.update(19, |entry| entry.1 = 2000).unwrap();
    ui.step();
    assert_at_end(&ui, &items);
}

#[test]
fn a_selection_starts_at_the_end_and_does_not_hold_back_what_arrives() {
    let items = entries(0..1000);
    let mut ui = drive_in(WINDOW, selectable(&items).stick_to_end());
    ui.rest();
    assert_eq!(walk(&mut ui, [Nav::Down]), ["999"]);
    for _ in 0..30 {
        arrive(&mut ui, &items, 1);
        ui.rest();
        assert_at_end(&ui, &items);
    }

    ui.press([Nav::End, Nav::PageUp, Nav::PageUp]);
    ui.rest();
    let before = seen(&ui);
    arrive(&mut ui, &items, 5);
    assert_eq!(seen(&ui), before);
}

#[test]
fn older_entries_go_in_front_without_a_jump_even_at_the_very_start() {
    let views: [Show<'_>; 2] = [&|items| plain(items).into(), &|items| {
        virtual_list(items, |entry, _| label(entry.0.to_string())).id("log").on_near_start(()).into()
    }];
    for view in views {
        let items = entries(1000..1100);
        let mut ui = drive_in(WINDOW, view(&items));
        let before = seen(&ui);
        (950..1000).rev().for_each(|number| items.insert(0, entry(number)).unwrap());
        ui.step();
        assert_eq!(seen(&ui), before);

        ui.press(Nav::Home);
        let before = seen(&ui);
        assert_eq!(before[0], (950, 0.0));
        items.reset((0..1100).map(entry));
        ui.step();
        assert_eq!(seen(&ui), before);
    }
}

#[test]
fn a_finger_that_pulls_past_the_start_keeps_its_entry_when_older_ones_come() {
    let items = entries(100..200);
    let mut ui = drive_in(WINDOW, plain(&items));
    ui.send([
        finger_down(0, [100.0, 100.0]),
        finger_moved(0, [100.0, 120.0]),
        finger_moved(0, [100.0, 200.0]),
    ]);
    let top = top_of(&ui, 100);
    (80..100).rev().for_each(|number| items.insert(0, entry(number)).unwrap());
    ui.step();
    assert!(top > 0.0 && top_of(&ui, 100) == top);
}

#[test]
fn the_app_hears_of_each_approach_once_and_again_when_what_it_loaded_was_too_little() {
    let items = entries(100..300);
    let log = || plain(&items).on_near_start("older").on_near_end("newer");
    let mut ui = opened_at(100, log());
    let mut heard = |step: &dyn Fn(&mut Driver)| {
        step(&mut ui);
        ui.rest();
        ui.actions::<&str>().join(" ")
    };
    assert_eq!(heard(&|_| ()), "");
    assert_eq!(heard(&|ui| (0..200).for_each(|_| ui.wheel([0.0, 100.0]))), "older");
    assert_eq!(heard(&|_| items.push(entry(300))), "");
    assert_eq!(heard(&|ui| ui.update(log())), "");
    assert_eq!(heard(&|_| items.insert(0, entry(99)).unwrap()), "older");
    assert_eq!(heard(&|_| items.reset((0..301).map(entry))), "");
    assert_eq!(heard(&|ui| ui.press(Nav::End)), "newer");
    assert_eq!(heard(&|ui| ui.press(Nav::Home)), "older");
    assert_eq!(heard(&|_| items.clear()), "older newer");
}

#[test]
fn a_handler_that_loads_at_once_fills_an_empty_list_and_then_stops() {
    let items = List::new();
    let loaded = items.clone();
    let load = move |_: &mut Cx<'_>, (): &()| loaded.extend((loaded.len()..loaded.len() + 3).map(entry));
    let mut ui = drive_in(WINDOW, plain(&items).on_near_end(()).on_action(load));
    assert!((9..30).contains(&items.len()) && ui.errors().is_empty(), "{}", items.len());
}

#[test]
fn a_pad_reads_plain_text_with_the_stick_and_the_triggers_from_a_control_outside() {
    let items = entries(0..50_000);
    let mut ui = drive_in(WINDOW, column((plain(&items).stick_to_end(), button("Send").first_selected())));
    let mut first = seen(&ui)[0].0;
    ui.pad(PadButton::LeftTrigger);
    ui.rest();
    assert!(seen(&ui)[0].0 < std::mem::replace(&mut first, seen(&ui)[0].0));

    ui.send([Input::Stick(PadId(0), Stick::Right, vec2(0.0, -1.0))]);
    (0..10).for_each(|_| ui.advance(0.05));
    ui.send([Input::Stick(PadId(0), Stick::Right, Vec2::ZERO)]);
    assert!(seen(&ui)[0].0 < first);

    for _ in 0..10 {
        ui.pad(PadButton::RightTrigger);
        ui.rest();
    }
    arrive(&mut ui, &items, 1);
    assert_at_end(&ui, &items);
    assert!(ui.selected_name() == Some("Send") && ui.stats().mounted < 150, "{:?}", ui.stats());
}

#[test]
fn the_d_pad_reads_plain_text_through_a_selectable_bar() {
    let items = entries(0..50_000);
    let mut ui = drive_in(WINDOW, plain(&items).stick_to_end().bars(Bars::Selectable));
    ui.press(Nav::Up);
    assert_eq!(ui.selected().unwrap().describe().role, Some(Role::ScrollBar));
    for _ in 0..20 {
        let (number, top) = seen(&ui)[0];
        ui.press(Nav::Up);
        assert!((top_of(&ui, number) - top - 150.0).abs() < 0.01);
    }
    ui.press(Nav::Home);
    assert_eq!(seen(&ui)[0], (0, 0.0));
    ui.press(Nav::End);
    assert_at_end(&ui, &items);
}

#[test]
fn a_move_goes_on_from_what_is_in_view_once_arrivals_have_carried_the_selection_away() {
    let items = entries(0..1000);
    let mut ui = drive_in(WINDOW, selectable(&items).stick_to_end());
    ui.press(Nav::Down);
    arrive(&mut ui, &items, 500);
    let before = seen(&ui);
    ui.press(Nav::Up);
    assert!(before.iter().any(|(number, _)| ui.selected_name() == Some(&number.to_string())));
}

#[test]
fn the_d_pad_reads_the_text_between_two_far_controls() {
    let line = |n: &usize, _: &_| label(n.to_string()).height(40.0).selectable(n.is_multiple_of(100));
    let mut ui = drive_in(WINDOW, virtual_column(1000, line).id("log").first_selected());
    let mut last_read = 0;
    while ui.selected_name() == Some("0") {
        assert!(seen(&ui)[0].0 <= last_read + 1);
        last_read = seen(&ui).last().unwrap().0;
        ui.press(Nav::Down);
        ui.rest();
    }
    assert!(ui.selected_name() == Some("100") && seen(&ui)[0].0 <= last_read + 1);
}

#[test]
fn a_chat_that_is_built_again_with_its_position_is_at_the_same_words_or_still_at_its_end() {
    let (items, position, is_open) = (entries(0..50_000), ScrollPosition::new(), State::new(true));
    items.set(20_000, (20_000, 3000)).unwrap();
    let (shown, kept) = (items.clone(), position.clone());
    let mut ui =
        drive_in(WINDOW, stack(when(&is_open, move || plain(&shown).stick_to_end().position(&kept))));
    let reopen = |ui: &mut Driver| {
        is_open.set(false);
        arrive(ui, &items, 100);
        is_open.set(true);
        ui.step();
    };
    reopen(&mut ui);
    assert_at_end(&ui, &items);

    for item in [10_000, 20_000] {
        position.scroll_to_item(item);
        ui.move_mouse([100.0, 100.0]);
        ui.wheel([0.0, -1234.0]);
        let before = seen(&ui);
        reopen(&mut ui);
        assert_eq!(seen(&ui), before);
    }
}

#[test]
fn a_held_trigger_crosses_a_million_entries_in_about_five_seconds() {
    let items = entries(0..1_000_000);
    for log in [plain(&items), selectable(&items).first_selected()] {
        let mut ui = Driver::with_size(log.stick_to_end(), WINDOW);
        for (trigger, outermost) in [(PadButton::LeftTrigger, "0"), (PadButton::RightTrigger, "999999")] {
            ui.send([Input::PadDown(PadId(0), trigger)]);
            (0..120).for_each(|_| ui.advance(0.05));
            let_go(&mut ui, trigger);
            ui.rest();
            assert!(ui.get(outermost).is_in_view());
        }
    }
}

#[test]
fn a_direction_that_is_held_on_a_selectable_bar_speeds_up() {
    let mut ui = Driver::with_size(plain(&entries(0..50_000)).bars(Bars::Selectable), WINDOW);
    ui.press(Nav::Down);
    ui.send([Input::PadDown(PadId(0), PadButton::Down)]);
    (0..400).for_each(|_| ui.advance(0.05));
    assert!(ui.get("49999").is_in_view());
}

#[test]
fn entries_that_load_during_a_pull_leave_the_content_under_the_finger() {
    let log = List::from_iter(100..130);
    let mut ui = drive_in([500.0, 400.0], virtual_column(&log, |entry, _| label(entry.to_string())));
    ui.send([
        finger_down(0, [300.0, 100.0]),
        finger_moved(0, [300.0, 130.0]),
        finger_moved(0, [300.0, 250.0]),
    ]);
    let before = ui.get("100").rect().top();
    (0..20).for_each(|entry| log.insert(0, entry).unwrap());
    ui.advance(0.02);
    ui.send([finger_moved(0, [300.0, 251.0])]);
    assert!(before > 20.0 && (ui.get("100").rect().top() - before - 1.0).abs() < 0.1);
}

#[test]
fn home_with_nothing_selected_goes_to_the_first_entry_of_a_view_at_its_end() {
    let mut ui = drive(virtual_column(400, |entry, _| button(entry.to_string())).stick_to_end());
    assert_eq!(walk(&mut ui, Nav::Home), ["0"]);
}

//! What a move brings into view, and text that is read before it is passed.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

fn lines() -> View {
    column((0..100).map(|line| label(format!("Line {line}")))).into()
}

/// Presses until `goal` is selected, and returns how many of the lines were wholly shown on the way.
fn lines_read(ui: &mut Driver, command: Nav, goal: &str) -> usize {
    let mut read = [false; 100];
    for _ in 0..200 {
        ui.rest();
        for (line, read) in read.iter_mut().enumerate() {
            *read |= ui.find(&format!("Line {line}")).is_some_and(|line| line.is_in_view());
        }
        if ui.selected_name() == Some(goal) {
            return read.into_iter().filter(|read| *read).count();
        }
        ui.press(command);
    }
    panic!("{goal} was not reached");
}

#[test]
fn text_is_read_to_its_end_before_the_selection_leaves_its_view() {
    let real = scroll(column((button("Notify"), lines())));
    let lazy = virtual_list(101, |at: &usize, _| match at.checked_sub(1) {
        None => View::from(button("Notify")),
        Some(line) => label(format!("Line {line}")).into(),
    });
    for notes in [View::from(real.height(400.0)), lazy.height(400.0).into()] {
        let mut ui = Driver::new(column((notes, button("Back"))));
        ui.select("Notify");
        assert_eq!(lines_read(&mut ui, Down, "Back"), 100);
    }
}

#[test]
fn text_between_two_controls_is_read_in_either_direction_and_by_pages() {
    for (down, up) in [(Down, Up), (PageDown, PageUp)] {
        let mut ui = drive(scroll(column((button("Print"), lines(), button("Accept")))));
        ui.select("Print");
        assert_eq!(lines_read(&mut ui, down, "Accept"), 100);
        assert_eq!(lines_read(&mut ui, up, "Print"), 100);
    }
}

#[test]
fn a_licence_is_read_before_the_control_at_its_end_is_entered() {
    let mut ui = drive(column((button("Language"), scroll(column((lines(), button("Accept")))))));
    ui.select("Language");
    assert_eq!(lines_read(&mut ui, Down, "Accept"), 100);
}

#[test]
fn a_reader_who_turns_back_comes_to_the_control_that_was_left() {
    let mut ui =
        drive(column((button("Header"), scroll(column((button("Notify"), lines()))), button("Back"))));
    ui.select("Notify");
    let mut presses_until = |command, is_done: &dyn Fn(&Driver) -> bool| {
        (1..20).find(|_| {
            ui.press(command);
            ui.rest();
            assert_eq!(ui.selected_name(), Some("Notify"));
            is_done(&ui)
        })
    };
    assert!(presses_until(Down, &|ui| ui.get("Line 70").is_in_view()) > Some(4));
    assert!(presses_until(Up, &|ui| ui.get("Notify").is_in_view()) > Some(1));
}

#[test]
fn empty_space_disabled_controls_and_a_link_keep_nobody_waiting() {
    let down_from_first = |content: View| {
        let mut ui = drive(column((content, button("Back"))));
        ui.select("0");
        walk(&mut ui, Down).concat()
    };
    let locked = numbered(60).enumerate().map(|(at, level)| level.enabled(at == 0));
    assert_eq!(down_from_first(scroll(column(locked)).into()), "Back");
    let level = |at: &usize, _: &_| row((label("Level"), button(at.to_string()).enabled(*at == 0)));
    assert_eq!(down_from_first(virtual_list(5000, level).skip(|at| *at > 0).into()), "Back");
    assert_eq!(down_from_first(scroll(column((button("0"), stack(()).height(3000.0)))).into()), "Back");
    let linked = button("0").link(Direction::Down, "Back");
    assert_eq!(down_from_first(scroll(column((linked, button("1"), lines()))).into()), "Back");
}

#[test]
fn the_labels_that_lead_up_to_a_control_come_into_view_with_it() {
    let shelf = |n: usize| {
        let cards =
            virtual_grid(30, move |card, _| button(format!("{n}:{card}"))).rows(1).cell([200.0, 150.0]);
        column((heading(format!("Shelf {n}")), label("New this week"), label("and popular"), cards))
    };
    let (real, lazy) =
        (scroll(column((0..10).map(shelf))), virtual_list(10, move |n, _| shelf(*n)).row_height(300.0));
    for page in [View::from(real), lazy.into()] {
        let mut ui = drive(page);
        ui.select("0:2");
        for command in [Down; 6].into_iter().chain([Up; 5]) {
            ui.press(command);
            ui.rest();
        }
        assert_eq!((ui.selected_name(), ui.get("Shelf 1").is_in_view()), (Some("1:2"), true));
    }
}

#[test]
fn labels_that_do_not_fit_never_push_the_control_out_of_view() {
    let mut ui = drive_in([400.0, 200.0], scroll(column((lines(), button("A"), lines(), button("B")))));
    for name in ["B", "A"] {
        ui.select(name);
        ui.rest();
        assert!(ui.get(name).is_in_view());
    }
}

#[test]
fn a_view_can_keep_its_selection_centred_or_at_a_fixed_place() {
    for (follow, left, resized) in
        [(Follow::Centered, 450.0, 250.0), (Follow::At(48.0), 48.0, 48.0), (Follow::At(5e3), 900.0, 500.0)]
    {
        let cards = virtual_grid(100, |card, _| button(card.to_string())).rows(1).cell([100.0, 100.0]);
        let mut ui = drive_in([1000.0, 300.0], cards.follow(follow));
        ui.select("0");
        ui.press([Right; 20]);
        for command in [Right, Left, Left] {
            ui.press(command);
            ui.rest();
            assert_eq!(ui.selected().unwrap().rect().left(), left);
        }
        ui.resize([600.0, 300.0]);
        ui.rest();
        assert_eq!(ui.get("19").rect().left(), resized);
        ui.press(End);
        ui.rest();
        assert_eq!(ui.get("99").rect().right(), 600.0);
    }
}

#[test]
fn a_click_in_a_centring_view_moves_nothing_under_the_pointer() {
    let mut ui = drive(scroll(column(numbered(100))).follow(Follow::Centered));
    ui.select("50");
    ui.rest();
    let before = ui.get("53").rect();
    ui.click("53");
    ui.rest();
    assert_eq!((ui.selected_name(), ui.get("53").rect()), (Some("53"), before));
}

#[test]
fn a_view_with_no_controls_is_read_when_a_move_crosses_it_or_meets_an_edge() {
    let mut ui = drive(column((button("Header"), scroll(lines()), button("Back"))));
    ui.select("Header");
    assert_eq!(lines_read(&mut ui, Down, "Back"), 100);
    assert_eq!(walk(&mut ui, Up), ["Header"]);

    let screens: [View; 2] =
        [column((scroll(lines()), button("Accept").first_selected())).into(), scroll(lines()).into()];
    for mut ui in screens.map(drive) {
        for (command, line) in [(Down, "Line 99"), (Up, "Line 0")] {
            ui.press([command; 30]);
            ui.rest();
            assert!(ui.get(line).is_in_view());
        }
    }
}

#[test]
fn reading_builds_and_reaches_a_control_at_the_end_of_a_virtual_list() {
    let item = |at: &usize, _: &_| {
        if *at == 100 { View::from(button("Accept")) } else { label(format!("Line {at}")).into() }
    };
    let mut ui = drive(column((button("Header"), virtual_list(101, item), button("Back"))));
    ui.select("Header");
    assert_eq!(lines_read(&mut ui, Down, "Accept"), 100);
}

#[test]
fn a_wrap_comes_after_the_last_line() {
    let content = || column((button("A"), button("B"), lines()));
    for view in [
        scroll(content()).wrap(Axis::Vertical, Wrap::InLine),
        scroll(content().wrap(Axis::Vertical, Wrap::InLine)),
    ] {
        let mut ui = drive(view);
        ui.select("B");
        assert_eq!(lines_read(&mut ui, Down, "A"), 100);
    }
}

#[test]
fn a_control_that_reading_has_left_behind_is_shown_before_it_is_pressed_or_turned() {
    let (sound, volume) = (State::new(false), State::new(5));
    let controls: [(View, Nav); 2] =
        [(toggle("It", &sound).into(), Submit), (slider(0..=9, &volume).named("It").into(), Right)];
    for (control, command) in controls {
        let mut ui = drive(scroll(column((control, lines()))));
        let before = (sound.get(), volume.get());
        ui.select("It");
        for command in [Down, Down, command] {
            ui.press(command);
            ui.rest();
        }
        assert!(ui.get("It").is_in_view() && (sound.get(), volume.get()) == before);
        ui.press(command);
        assert_ne!((sound.get(), volume.get()), before);
    }
}

#[test]
fn labels_never_push_a_selection_from_its_fixed_place() {
    let item = |at: &usize, _: &_| match at % 10 {
        0 => View::from(button(at.to_string())),
        _ => label("Text").into(),
    };
    let mut ui = drive(virtual_column(200, item).follow(Follow::At(100.0)).first_selected());
    for _ in 0..5 {
        ui.press(Down);
        ui.rest();
        assert_eq!(ui.selected().unwrap().rect().top(), 100.0);
    }
}

#[test]
fn home_and_end_go_to_the_ends_of_text_where_they_find_no_other_control() {
    let beside = column((scroll(lines()), button("Send").first_selected()));
    let around = scroll(column((
        label("Line 0"),
        stack(()).height(2e3),
        button("Send").first_selected(),
        stack(()).height(2e3),
        label("Line 99"),
    )));
    for mut ui in [drive(beside), drive(around)] {
        for (command, line) in [(End, "Line 99"), (Home, "Line 0")] {
            ui.press(command);
            ui.rest();
            assert!(ui.get(line).is_in_view(), "{command:?}");
        }
    }
}

//! The opposite press goes back, and a run keeps its lane.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::Linear;

use crate::support::*;

fn three(names: [&str; 3]) -> Element<Linear> {
    row(names.map(|name| button(name).width(120.0)))
}

fn around(middle: impl Into<View>) -> Element<Linear> {
    column((three(["1", "2", "3"]), middle.into(), three(["4", "5", "6"])))
}

#[test]
fn a_run_keeps_its_lane_through_a_wide_control_and_the_opposite_press_goes_back() {
    for (start, below) in [("1", "4"), ("2", "5"), ("3", "6")] {
        let mut ui = drive(around(button("wide")));
        ui.select(start);
        assert_eq!(
            walk(&mut ui, [Down, Up, Down, Down, Up, Up]),
            ["wide", start, "wide", below, "wide", start]
        );
    }
}

#[test]
fn a_lane_holds_sideways_through_a_wrap_and_through_a_resize() {
    let three = |names: [&str; 3]| column(names.map(|name| button(name).height(60.0)));
    let mut ui = drive(row((three(["1", "2", "3"]), button("tall").height(200.0), three(["4", "5", "6"]))));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Right, Right]), ["tall", "6"]);

    let thirds = row(["1", "2", "3"].map(|name| button(name).grow()));
    let mut ui = drive(column((thirds, button("wide"))).wrap(Axis::Vertical, Wrap::InLine));
    ui.select("3");
    ui.press(Down);
    ui.resize([400.0, 300.0]);
    assert_eq!(walk(&mut ui, [Down, Up, Up]), ["3", "wide", "3"]);
}

#[test]
fn a_lane_never_takes_a_move_past_the_adjacent_control() {
    let mut ui = drive(around(row(button("narrow").width(120.0))));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Down, Down, Up, Up]), ["narrow", "4", "narrow", "3"]);
}

#[test]
fn the_other_axis_the_pointer_code_and_an_unusable_control_end_the_memory() {
    let up_after = |interruption: &dyn Fn(&mut Driver, &State<bool>)| {
        let enabled = State::new(true);
        let top = row((
            button("1").width(120.0),
            button("2").width(120.0),
            button("3").width(120.0).enabled(&enabled),
        ));
        let mut ui = drive(column((top, row((button("wide").width(600.0), button("side"))))));
        ui.select("3");
        ui.press(Down);
        interruption(&mut ui, &enabled);
        walk(&mut ui, Up).concat()
    };
    assert_eq!(up_after(&|_, _| ()), "3");
    assert_eq!(
        up_after(&|ui, _| ui.press([Left, Down, Submit])),
        "3",
        "presses that move nothing end nothing"
    );
    assert_eq!(up_after(&|ui, _| ui.press([Right, Left])), "1");
    assert_eq!(up_after(&|ui, _| ui.press([Next, Previous])), "1");
    assert_eq!(up_after(&|ui, _| ui.click("wide")), "1");
    assert_eq!(up_after(&|ui, _| ui.select("wide")), "1");
    let blink = |ui: &mut Driver, enabled: &State<bool>| {
        for on in [false, true] {
            enabled.set(on);
            ui.step();
        }
    };
    assert_eq!(up_after(&blink), "1");
}

#[test]
fn using_a_slider_or_a_dropdown_on_the_way_ends_nothing() {
    let mut ui = drive(around(slider(0..=9, &State::new(5)).named("wide")));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Down, Right, Up]), ["wide", "wide", "3"]);

    let mut ui = drive(around(dropdown(["a", "b", "c"], &State::new("a")).named("wide")));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Down, Submit, Down, Submit, Up]), ["wide", "a", "b", "wide", "3"]);
}

#[test]
fn links_and_the_balloon_have_no_memory() {
    let top =
        row((button("1").width(120.0), button("2").width(120.0), button("3").link(Direction::Down, "wide")));
    let mut ui = drive(column((top, button("wide"))));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Down, Up]), ["wide", "1"]);

    let mut ui = drive(around(button("wide").link(Direction::Up, "2")));
    ui.select("3");
    assert_eq!(walk(&mut ui, [Down, Up]), ["wide", "2"]);

    let mut ui = drive_in([400.0, 600.0], column((three(["1", "2", "3"]), button("wide"))));
    ui.configure(|settings| settings.rule = NavRule::Balloon);
    ui.select("1");
    assert_eq!(walk(&mut ui, [Down, Up]), ["wide", "2"]);
}

#[test]
fn going_back_passes_no_row_that_has_come_between_and_follows_none_that_has_moved_away() {
    let up_after = |edit: &dyn Fn(&List<&'static str>)| {
        let names = List::from_iter(["a", "b", "c"]);
        let mut ui = drive(column(each(&names, |name| *name, |name| button(*name))));
        ui.select("b");
        ui.press(Down);
        edit(&names);
        walk(&mut ui, Up).concat()
    };
    assert_eq!(up_after(&|names| names.insert(2, "new").unwrap()), "new");
    assert_eq!(up_after(&|names| names.move_item(1, 2).unwrap()), "a");
    assert_eq!(up_after(&|names| names.move_item(1, 0).unwrap()), "a");
}

#[test]
fn going_back_passes_no_row_of_a_list_that_was_entered_in_its_middle() {
    let position = ScrollPosition::new();
    let rows = scroll(column(numbered(50).map(|row| row.height(40.0))).gap(0.0)).position(&position);
    let mut ui = drive(column((button("Header").first_selected(), rows.height(200.0))));
    position.scroll_to(Axis::Vertical, 400.0);
    assert_eq!(walk(&mut ui, [Down, Up]), ["10", "9"]);

    let rows = column(numbered(5)).remember_selection();
    let mut ui = drive(column((button("Header"), rows)));
    ui.select("3");
    ui.select("Header");
    assert_eq!(walk(&mut ui, [Down, Up]), ["3", "2"]);
}

#[test]
fn a_move_into_a_remembering_sidebar_is_retraced() {
    let mut ui = drive(row((column(["a", "b", "c"].map(button)).remember_selection(), column(numbered(3)))));
    ui.select("a");
    ui.select("2");
    assert_eq!(walk(&mut ui, [Left, Right]), ["a", "2"]);
}

#[test]
fn a_run_is_retraced_through_items_that_were_dropped_while_the_list_grew() {
    let lines = List::from_iter(0..300);
    let line = |line: &i32, _: &_| {
        let count = [5, 1, 3, 2][line.unsigned_abs() as usize % 4];
        row((0..count).map(|at| button(format!("{line}:{at}")).width(100.0)))
    };
    let mut ui = drive(column((three(["1", "2", "3"]), virtual_list(&lines, line))));
    ui.select("3");
    let mut way = vec!["3".to_owned()];
    way.extend(walk(&mut ui, [Down; 120]));
    way.pop();
    way.reverse();
    (300..310).for_each(|line| lines.push(line));
    assert_eq!(walk(&mut ui, [Up; 120]), way);
}

#[test]
fn a_run_through_a_patchy_virtual_grid_is_retraced() {
    let cell = |item: &usize, _: &_| button(item.to_string()).enabled(item * 7 % 11 > 4);
    let mut ui = drive(virtual_grid(2000, cell).columns(5).cell([100.0, 200.0]));
    ui.select("3");
    let mut way = vec!["3".to_owned()];
    way.extend(walk(&mut ui, [Down; 60]));
    way.pop();
    way.reverse();
    assert_eq!(walk(&mut ui, [Up; 60]), way);
}

#[test]
fn a_move_back_is_undone_too_though_the_shelf_has_scrolled() {
    let shelf = scroll(row(numbered(40).map(|card| card.width(120.0)))).horizontal().follow(Follow::At(0.0));
    let mut ui = drive(column((three(["a", "b", "c"]), shelf)));
    ui.select("c");
    for (command, expected) in [(Down, "2"), (Up, "c")].repeat(3) {
        assert_eq!(walk(&mut ui, command), [expected]);
        ui.rest();
    }
}

#[test]
fn paging_keeps_its_lane_through_wide_rows() {
    let line = |at: usize| match at % 3 {
        1 => View::from(button(at.to_string()).height(40.0)),
        _ => row((0..3).map(|lane| button(format!("{at}:{lane}")).size([120.0, 40.0]))).into(),
    };
    let mut ui = drive_in([800.0, 360.0], scroll(column((0..50).map(line)).gap(0.0)));
    ui.select("0:2");
    assert_eq!(walk(&mut ui, [PageDown, PageUp]), ["9:2", "0:2"]);
}

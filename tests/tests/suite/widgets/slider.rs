use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

fn values_after<N: egui::emath::Numeric + egui_reticle::reactive::Value>(
    ui: &mut Driver,
    value: &State<N>,
    commands: &[Nav],
) -> Vec<N> {
    let step = |command: &Nav| {
        ui.press(*command);
        value.get()
    };
    commands.iter().map(step).collect()
}

#[test]
fn its_own_axis_adjusts_it_and_the_other_navigates_in_all_four_directions() {
    for direction in Direction::ALL {
        let (value, across) = (State::new(5), Direction::along(direction.axis().other(), true));
        let parts = (slider(0..=10, &value).direction(direction).first_selected(), button("Next"));
        let mut ui = drive(row(parts).axis(across.axis()));
        let commands = [direction, direction, direction.opposite(), across].map(Nav::from);
        assert_eq!(
            (values_after(&mut ui, &value, &commands), ui.selected_name()),
            (vec![6, 7, 6, 6], Some("Next"))
        );
    }
}

#[test]
fn steps_are_exact_and_reach_both_ends() {
    let value = State::new(0.25);
    let mut ui = drive(slider(0.0..=0.45, &value).step(0.1).named("Gain").first_selected());
    assert_eq!(
        values_after(&mut ui, &value, &[Right, Right, Right, Right, Left]),
        [0.3, 0.4, 0.45, 0.45, 0.4]
    );
    assert_eq!(ui.value("Gain"), "0.40");
}

#[test]
fn a_drag_follows_the_mouse_past_the_ends_and_is_one_undo_step() {
    let value = State::new(50_u8);
    let history = History::new(&value);
    let mut ui = drive(column(slider(0..=100, &value).named("Volume").on_change(|change| change.source)));
    ui.hover("Volume");
    ui.mouse_down();
    let reached = [-50.0, 5000.0].map(|x| {
        ui.move_mouse([x, 600.0]);
        value.get()
    });
    ui.mouse_up();

    assert_eq!((reached, ui.actions::<Source>()[0]), ([0, 100], Source::Pointer));
    history.undo();
    assert_eq!((value.get(), history.can_undo().get()), (50, false));
}

#[test]
fn a_finger_sets_it_by_a_tap_or_along_the_track_and_scrolls_the_page_across_it() {
    let value = State::new(0);
    let mut ui = drive(scroll(column((slider(0..=10, &value), numbered(60)))).named("Page"));
    ui.send([finger_down(0, [600.0, 25.0]), finger_moved(0, [602.0, 10.0]), finger_up(0, [602.0, 10.0])]);
    assert_eq!((value.get(), ui.get("Page").scroll_offset()), (0, Some([0.0, 15.0])));

    ui.send([finger_down(0, [620.0, 10.0]), finger_up(0, [620.0, 10.0])]);
    assert_eq!(value.get(), 5);
    ui.send([finger_down(0, [620.0, 10.0]), finger_moved(0, [1270.0, 10.0])]);
    assert_eq!(value.get(), 10);
}

#[test]
fn a_click_on_the_label_selects_without_changing() {
    let value = State::new(5);
    let mut ui = drive(column(slider(0..=10, &value).label("Volume")));
    ui.click_at([30.0, 10.0]);
    assert_eq!((value.get(), ui.selected_name()), (5, Some("Volume")));
}

#[test]
fn a_value_out_of_range_or_nan_is_shown_and_kept_until_the_player_moves_it() {
    for (start, shown, moved) in
        [(250.0, "250", 9.0), (f64::NAN, "NaN", 0.0), (f64::NEG_INFINITY, "-inf", 0.0)]
    {
        let value = State::new(start);
        let mut changes = value.changes();
        let mut ui = drive(slider(0.0..=10.0, &value).step(1.0).named("Level").first_selected());
        assert_eq!((ui.value("Level"), changes.drain().len()), (shown.into(), 0));
        assert_eq!(values_after(&mut ui, &value, &[Left]), [moved]);
    }
}

#[test]
fn a_reversed_range_runs_the_other_way_and_an_empty_one_cannot_be_changed() {
    for (start, end, expected) in
        [(10.0, 0.0, 4.0), (3.0, 3.0, 5.0), (0.0, f64::NAN, 5.0), (0.0, f64::INFINITY, 5.0)]
    {
        let value = State::new(5.0);
        let mut ui = drive(slider(start..=end, &value).step(1.0).first_selected());
        assert_eq!(values_after(&mut ui, &value, &[Right]), [expected], "{start} to {end}");
    }
}

#[test]
fn a_progress_bar_shows_a_bad_fraction_as_the_nearer_end() {
    let fraction = State::new(0.0);
    let mut ui = drive(progress(&fraction).named("Loading"));
    let shown = [0.25, 7.0, -1.0, f32::NAN].map(|new| {
        fraction.set(new);
        ui.rest();
        ui.get("Loading").shapes().get(1).map_or(0.0, |bar| bar.bounds().width() / 1280.0)
    });
    assert_eq!(shown, [0.25, 1.0, 0.0, 0.0]);
}

#[test]
fn every_step_is_reached_whatever_the_number_type() {
    let (fine, whole) = (State::new(100.0_f32), State::new(0));
    let mut ui = Driver::new(slider(100.0..=200.0, &fine).step(0.01).first_selected());
    assert_eq!(values_after(&mut ui, &fine, &[Right; 500])[499], 105.0);
    let mut ui = drive(slider(0..=10, &whole).step(2.5).first_selected());
    assert_eq!(values_after(&mut ui, &whole, &[Right, Right, Right, Right, Left]), [3, 6, 9, 10, 9]);
}

#[test]
fn the_number_is_written_exactly() {
    for (start, step, expected) in
        [(0.5_f32, 1.0, ["1.5", "2.5", "3.5"]), (-0.3, 0.1, ["-0.2", "-0.1", "0.0"])]
    {
        let mut ui =
            drive(slider(start..=4.5, &State::new(start)).step(step).named("Level").first_selected());
        for text in expected {
            ui.press(Right);
            assert_eq!(ui.value("Level"), text);
        }
    }
}

#[test]
fn a_click_on_the_number_changes_nothing_and_zero_has_no_sign() {
    let balance = State::new(-0.001);
    let mut ui = drive(column(slider(-1.0..=1.0, &balance).label("Balance")));
    let row = ui.get("Balance");
    ui.click_at(row.rect().right_center() - Vec2::X * (row.theme().inset + 6.0));
    assert_eq!((balance.get(), &*ui.value("Balance")), (-0.001, "0.00"));
}

use std::num::NonZeroU128;
use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::reactive::Value;
use egui_reticle::testing::Driver;
use egui_reticle::{Adjust, Assist, Input, PadId, Stick};
use egui_reticle_tests::stage::Stage;
use proptest::prelude::*;

use crate::support::*;

fn values_after<N: Numeric + Value>(ui: &mut Driver, value: &State<N>, commands: &[Nav]) -> Vec<N> {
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

/// The values after Right, Right, Left and Left.
fn there_and_back<N: Numeric + Value>(range: RangeInclusive<N>, step: f64, from: N) -> Vec<N> {
    let value = State::new(from);
    let mut ui = Driver::new(slider(range, &value).step(step).first_selected());
    values_after(&mut ui, &value, &[Right, Right, Left, Left])
}

#[test]
fn a_huge_range_steps_by_its_step() {
    assert_eq!(there_and_back(i64::MIN..=i64::MAX, 1.0, 7), [8, 9, 8, 7]);
    assert_eq!(there_and_back(0.0..=f32::MAX, 1.0, 7.0), [8.0, 9.0, 8.0, 7.0]);
    assert_eq!(there_and_back(0.0..=1e13, 1.0, 7.0), [8.0, 9.0, 8.0, 7.0]);
    assert_eq!(there_and_back(-1e13..=1e13, 0.1, 0.1), [0.2, 0.3, 0.2, 0.1]);
    assert_eq!(there_and_back(f64::MIN..=f64::MAX, 0.1, -0.1), [0.0, 0.1, 0.0, -0.1]);
    assert_eq!(there_and_back(f32::MAX..=f32::MIN, 0.25, 7.0), [6.75, 6.5, 6.75, 7.0]);

    let top = u64::MAX;
    assert_eq!(there_and_back(0..=top, 1.0, top - 1), [top, top, top - 1, top - 2]);
    let below = |by| NonZeroU128::new(u128::MAX - by).unwrap();
    assert_eq!(there_and_back(NonZeroU128::MIN..=below(0), 1.0, below(1)), [0, 0, 1, 2].map(below));
}

#[test]
fn a_step_that_is_finer_than_the_type_goes_to_the_next_number() {
    let from = 1e30_f32;
    let expected = [from.next_up(), from.next_up().next_up(), from.next_up(), from];
    assert_eq!(there_and_back(0.0..=f32::MAX, 1.0, from), expected);
}

#[test]
fn a_large_integer_is_written_exactly() {
    let ui = drive(slider(0..=u64::MAX, &State::new(u64::MAX - 1)).named("Seed"));
    assert_eq!(ui.value("Seed"), "18446744073709551614");
}

#[test]
fn with_no_step_twenty_moves_cross_any_range() {
    fn ends<N: Numeric + Value>(range: RangeInclusive<N>) -> Vec<bool> {
        let (value, end) = (State::new(*range.start()), *range.end());
        let mut ui = Driver::new(slider(range, &value).first_selected());
        values_after(&mut ui, &value, &[Right; 20])[18..].iter().map(|value| *value == end).collect()
    }
    let ends = [ends(0.2..=3.0), ends(1.0..=-1.0_f32), ends(0..=100), ends(i64::MIN..=i64::MAX)];
    assert_eq!(ends, [[false, true]; 4]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn integer_steps_are_counted_from_the_start(start: i64, steps in 0..1_i64 << 50, step in 1..1000_i64) {
        let start = start.min(i64::MAX - (1 << 61));
        let at = |more: i64| start + (steps + more) * step;
        prop_assert_eq!(there_and_back(start..=i64::MAX, step as f64, at(0)), [1, 2, 1, 0].map(at));
    }

    #[test]
    fn decimal_steps_land_on_the_decimal(start in -99_999..99_999_i64, steps in 0..1_i64 << 30, step in 1..500_i64) {
        let hundredths = |count: i64| format!("{count}e-2").parse::<f64>().unwrap();
        let at = |more: i64| hundredths(start + (steps + more) * step);
        prop_assert_eq!(there_and_back(hundredths(start)..=1e300, hundredths(step), at(0)), [1, 2, 1, 0].map(at));
    }
}

#[test]
fn one_that_sets_the_text_size_moves_steadily() {
    let size = State::new(16.0_f32);
    let page = row((label("Size of the menu text"), slider(12.0..=32.0, &size).step(1.0).named("Size")));
    let mut ui = drive(column(page).restyle_with(&size, |theme, size: &f32| theme.text_size = *size));
    let start = ui.get("Size").rect().lerp_inside([0.25, 0.5]);
    ui.move_mouse(start);
    ui.mouse_down();
    let drag = |x: u8| {
        ui.move_mouse(start + Vec2::X * f32::from(x));
        size.get()
    };
    let seen = Vec::from_iter((0..=40).map(drag));
    assert!(seen.is_sorted() && seen[0] < seen[40], "{seen:?}");
}

#[test]
fn one_that_scales_the_screen_moves_steadily() {
    let scale = State::new(1.0_f32);
    let mut screen = Screen::new(column(slider(0.5..=2.0, &scale).step(0.05).label("Scale")));
    let (mut stage, mut seen) = (Stage::new([800.0, 600.0]), Vec::new());
    for frame in 0..40_u8 {
        let position = pos2(500.0 + 4.0 * f32::from(frame), 15.0);
        if frame == 3 {
            stage.mouse(position, true)
        } else {
            stage.events.push(egui::Event::PointerMoved(position))
        }
        screen = screen.scaling(egui_reticle::Scaling::Fixed(scale.get()));
        stage.frame(|ui| _ = screen.show(ui));
        seen.push(scale.get());
    }
    assert!(seen[3..].is_sorted() && seen[39] > seen[3] + 0.5, "{seen:?}");
}

fn seek_bar(position: &State<i32>) -> View {
    column(slider(0..=100, position).step(1.0).named("Seek").first_selected()).into()
}

fn drag_from_10_to_70_percent(ui: &mut Driver) {
    let rect = ui.get("Seek").rect();
    ui.move_mouse(rect.lerp_inside([0.1, 0.5]));
    ui.mouse_down();
    ui.move_mouse(rect.lerp_inside([0.7, 0.5]));
}

#[test]
fn playback_does_not_move_a_held_handle_and_the_release_stores_it() {
    type Gesture = fn(&mut Driver);
    let hands: [[Gesture; 2]; 3] = [
        [drag_from_10_to_70_percent, Driver::mouse_up],
        [
            |ui| ui.send([finger_down(0, [130.0, 20.0]), finger_moved(0, [900.0, 20.0])]),
            |ui| ui.send([finger_up(0, [900.0, 20.0])]),
        ],
        [|ui| hold_for_a_second(ui, PadButton::Right, |_| ()), |ui| let_go(ui, PadButton::Right)],
    ];
    for [take, release] in hands {
        let position = State::new(10);
        let mut ui = drive(seek_bar(&position));
        take(&mut ui);
        let (held, shapes) = (position.get(), ui.get("Seek").shapes().to_vec());
        position.set_without_notify(11);
        ui.update(seek_bar(&position));
        assert_eq!((&*ui.value("Seek"), ui.get("Seek").shapes()), (&*held.to_string(), &*shapes));
        release(&mut ui);
        assert!(position.get() == held && held > 11);

        position.set(12);
        ui.step();
        assert_eq!(ui.value("Seek"), "12");
    }
}

#[test]
fn a_drag_goes_on_when_each_frame_brings_a_new_state() {
    let view = |position| column(slider(0..=100, &State::new(position)).named("Seek").on_change(|it| it.new));
    let mut ui = drive(view(10));
    drag_from_10_to_70_percent(&mut ui);
    let held = ui.actions::<i32>().pop().unwrap();
    ui.update(view(11));
    ui.mouse_up();
    assert!(ui.actions::<i32>() == [held] && held > 60);
}

#[test]
fn a_second_finger_neither_takes_nor_releases_a_held_handle() {
    let position = State::new(10);
    let mut ui = drive(seek_bar(&position));
    ui.send([finger_down(0, [130.0, 20.0]), finger_moved(0, [900.0, 20.0])]);
    let held = position.get();
    ui.send([finger_down(1, [300.0, 20.0]), finger_up(1, [300.0, 20.0])]);
    assert_eq!(position.get(), held);
    ui.send([finger_moved(0, [1270.0, 20.0])]);
    assert_eq!(position.get(), 100);
}

#[test]
fn with_commit_on_release_it_shows_the_held_value_and_stores_it_once() {
    let position = State::new(10);
    let mut changes = position.changes();
    let mut ui = drive(column(slider(0..=100, &position).step(1.0).commit_on_release().named("Seek")));
    drag_from_10_to_70_percent(&mut ui);
    let held: i32 = ui.value("Seek").parse().unwrap();
    assert!(position.get() == 10 && held > 60);
    ui.mouse_up();

    hold_for_a_second(&mut ui, PadButton::Left, |_| assert_eq!(position.get(), held));
    let lower: i32 = ui.value("Seek").parse().unwrap();
    let_go(&mut ui, PadButton::Left);
    ui.press(Left);
    ui.send([Input::Assist(ui.get("Seek").id(), Assist::Adjust(Adjust::Number(3.4)))]);
    let stored = Vec::from_iter(changes.drain().into_iter().map(|change| (change.new, change.source)));
    use Source::*;
    assert_eq!(stored, [(held, Pointer), (lower, Gamepad), (lower - 1, Gamepad), (3, Assistive)]);

    drag_from_10_to_70_percent(&mut ui);
    ui.send([Input::WindowFocus(false)]);
    assert_eq!((position.get(), ui.value("Seek")), (3, "3".into()));
}

#[test]
fn a_held_direction_is_one_undo_step_however_it_ends() {
    let ends: [fn(&mut Driver); 4] = [
        |ui| let_go(ui, PadButton::Right),
        |ui| ui.send([Input::PadDisconnected(PadId(0))]),
        |ui| ui.send([Input::WindowFocus(false)]),
        |ui| ui.deselect(),
    ];
    for end in ends {
        let volume = State::new(10);
        let (history, mut ui) = (History::new(&volume), drive(seek_bar(&volume)));
        hold_for_a_second(&mut ui, PadButton::Right, |ui| ui.update(seek_bar(&volume)));
        end(&mut ui);
        ui.step();
        let reached = volume.get();
        volume.set(0);
        history.undo();
        assert!(volume.get() == reached && reached > 12);
        history.undo();
        assert_eq!((volume.get(), history.can_undo().get()), (10, false));
    }
}

#[test]
fn each_tap_and_each_push_of_a_stick_is_an_undo_step_of_its_own() {
    let volume = State::new(10);
    let (history, mut ui) = (History::new(&volume), drive(seek_bar(&volume)));
    ui.key(Key::Right);
    ui.key(Key::Right);
    ui.advance(0.1);
    ui.send([1.0, 0.0, 1.0, 0.0].map(|x| Input::Stick(PadId(0), Stick::Left, vec2(x, 0.0))));
    let undone = std::iter::from_fn(|| history.undo().then(|| volume.get()));
    assert_eq!(Vec::from_iter(undone), [13, 12, 11, 10]);
}

#[test]
fn an_undo_command_during_a_hold_is_not_overwritten_by_the_release() {
    let volume = State::new(10);
    let history = History::new(&volume);
    let mut ui = drive(stack(seek_bar(&volume)).on(EventKind::Command, move |_, _| _ = history.undo()));
    hold_for_a_second(&mut ui, PadButton::Right, |_| ());
    ui.press(App("undo"));
    let_go(&mut ui, PadButton::Right);
    assert_eq!(volume.get(), 10);
}

#[test]
fn a_step_that_the_app_refuses_is_not_stored_again_by_the_release() {
    let volume = State::new(10);
    let (mut ui, refuser) = (drive(seek_bar(&volume)), volume.clone());
    ui.listeners().on_change(&volume, move |change| refuser.set(change.new.min(10))).keep();
    let mut changes = volume.changes();
    ui.key(Key::Right);
    assert_eq!(old_and_new(&mut changes), [(10, 11), (11, 10)]);
}

#[test]
fn a_finger_drags_a_turned_slider_and_a_turned_view_along_their_own_axes() {
    use crate::support::{drive, finger_down, finger_moved, numbered, xywh};
    let (value, place, turn) =
        (State::new(0.0), xywh([400.0, 300.0, 300.0, 80.0]), std::f32::consts::FRAC_PI_2);
    let swipe = |way: Vec2| {
        let moves = (1..20).map(move |step| finger_moved(0, place.center() + way * 10.0 * step as f32));
        std::iter::once(finger_down(0, place.center())).chain(moves)
    };
    drive(stack(slider(0.0..=1.0, &value).rect(place).rotation(turn))).send(swipe(Vec2::Y));
    assert_eq!(value.get(), 1.0);

    let mut ui = drive(stack(scroll(column(numbered(40))).id("list").rect(place).rotation(turn)));
    ui.send(swipe(Vec2::X));
    assert!(ui.get("list").scroll_offset().unwrap()[1] > 150.0);
}

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

fn options() -> [Choice<char>; 4] {
    [choice('a', "A"), choice('b', "B").enabled(false), choice('c', "C"), choice('d', "D")]
}

fn shown_after(ui: &mut Driver, commands: &[Nav]) -> String {
    let step = |command: &Nav| {
        ui.press(*command);
        ui.value("Mode").to_string()
    };
    commands.iter().map(step).collect()
}

#[test]
fn it_passes_disabled_options_stops_at_its_ends_and_submit_goes_round() {
    let mut ui = drive(stepper(options(), &State::new('a')).label("Mode").first_selected());
    assert_eq!(shown_after(&mut ui, &[Left, Right, Right, Right, Submit]), "ACDDA");

    let mut ui = drive(stepper(options(), &State::new('a')).cycle().label("Mode").first_selected());
    assert_eq!(shown_after(&mut ui, &[Left, Right]), "DA");
}

#[test]
fn a_click_or_a_tap_steps_towards_its_side() {
    let mode = State::new('c');
    let mut ui = drive(column(stepper(options(), &mode).on_change(|change| (change.old, change.new))));
    ui.click_at([1270.0, 10.0]);
    ui.send([finger_down(0, [12.0, 10.0]), finger_up(0, [12.0, 10.0])]);
    assert_eq!(ui.actions::<(char, char)>(), [('c', 'd'), ('d', 'c')]);
}

#[test]
fn a_value_that_is_no_option_is_kept_until_a_step_and_no_options_are_harmless() {
    let (options, mode) = (List::new(), State::new('z'));
    let mut ui = drive(stepper(&options, &mode).label("Mode").first_selected());
    ui.press([Left, Right, Submit]);
    assert_eq!((texts(&ui), mode.get()), (vec!["Mode".to_owned(), "-".to_owned()], 'z'));

    options.extend(['x', 'y']);
    assert_eq!(shown_after(&mut ui, &[Right]), "x");
}

#[test]
fn a_stepper_and_a_dropdown_go_on_from_the_value_that_the_app_put_back() {
    let (quality, options) = (State::new("Medium"), ["Low", "Medium", "High"]);
    let mut ui = drive(column((stepper(options, &quality).first_selected(), dropdown(options, &quality))));
    let refuser = quality.clone();
    let refuse = move |change: &Change<_>| {
        if change.new == "High" {
            refuser.set(change.old)
        }
    };
    ui.listeners().on_change(&quality, refuse).keep();

    ui.press([Nav::Right, Nav::Left]);
    assert_eq!(quality.get(), "Low");
    ui.press([Nav::Down, Nav::Submit, Nav::End, Nav::Submit, Nav::Submit]);
    assert_eq!(ui.selected_name(), Some("Low"));
}

#[test]
fn it_steps_through_a_range_that_no_memory_could_hold() {
    let seed = State::new(u64::MAX - 1);
    let mut ui = drive(stepper(0..=u64::MAX, &seed).cycle().label("Mode").first_selected());
    let seeds = [Right, Right, Right, Left, Left].map(|command| {
        ui.press(command);
        seed.get()
    });
    assert_eq!((seeds, ui.value("Mode")), ([u64::MAX, 0, 1, 0, u64::MAX], u64::MAX.to_string().into()));

    let mut ui = drive(stepper(i128::MIN..=i128::MAX, &State::new(-1)).label("Mode").first_selected());
    assert_eq!(shown_after(&mut ui, &[Right, Right, Left, Left]), "010-1");
}

#[test]
fn a_range_may_be_empty_or_of_letters_or_miss_the_value() {
    let mut ui = drive(stepper('a'..='c', &State::new('b')).label("Mode").first_selected());
    assert_eq!(shown_after(&mut ui, &[Right, Right, Submit]), "cca");
    for (first, last, expected) in [(1, 3, "321"), (3, 1, "")] {
        let mut ui = drive(stepper(first..=last, &State::new(9)).label("Mode").first_selected());
        assert_eq!(shown_after(&mut ui, &[Left; 3]), expected);
    }
}

#[test]
fn a_held_direction_is_one_undo_step() {
    let lives = State::new(1);
    let (history, view) = (History::new(&lives), || stepper(1..=99, &lives).first_selected());
    let mut ui = drive(view());
    hold_for_a_second(&mut ui, PadButton::Right, |ui| ui.update(view()));
    let_go(&mut ui, PadButton::Right);
    let reached = lives.get();
    ui.pad(PadButton::Right);
    let undone = std::iter::from_fn(|| history.undo().then(|| lives.get()));
    assert!(Vec::from_iter(undone) == [reached, 1] && reached > 3);
}

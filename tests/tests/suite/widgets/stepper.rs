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

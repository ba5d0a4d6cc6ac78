//! Hold-to-confirm.

use egui_reticle::{Assist, Input};

use super::*;
use crate::support::*;

const AGAIN: &str = "Press again to confirm";

fn delete() -> Element<impl Widget> {
    button("Delete").on_click("delete").hold_to_confirm(1.0)
}

fn menu() -> Driver {
    drive(column((delete().first_selected(), button("Keep").on_click("keep"))))
}

/// Two items, and a prompt whose command must be held.
fn bag(is_enabled: &State<bool>) -> Element<impl Widget + use<>> {
    let scrap = prompt(SCRAP, "Scrap").hold_to_confirm(1.0).enabled(is_enabled);
    column((button("Sword").first_selected(), button("Shield"), scrap)).on_command(SCRAP, "scrap")
}

fn done(ui: &mut Driver) -> Vec<&'static str> {
    ui.actions()
}

/// The press and the release of each device, on the node with this name.
fn devices(ui: &Driver, name: &str, button: PadButton, key: Key) -> [[Input; 2]; 4] {
    let (at, mouse, pad) = (ui.get(name).rect().center(), egui_reticle::PointerId::Mouse, ui.pad_id());
    let left = egui_reticle::PointerButton::Left;
    [
        [Input::PadDown(pad, button), Input::PadUp(pad, button)],
        [Input::KeyDown { key, shift: false }, Input::KeyUp(key)],
        [Input::PointerDown(mouse, left, at), Input::PointerUp(mouse, left, at)],
        [finger_down(3, at), finger_up(3, at)],
    ]
}

fn each_device(mut play: impl FnMut(Driver, [Input; 2], &str)) {
    for device in 0..4 {
        let ui = menu();
        let inputs = devices(&ui, "Delete", PadButton::South, Key::Enter)[device].clone();
        play(ui, inputs, "delete");
        let ui = drive_with_scrap(bag(&State::new(true)));
        let inputs = devices(&ui, "Scrap", PadButton::West, Key::X)[device].clone();
        play(ui, inputs, "scrap");
    }
}

#[test]
fn every_device_confirms_a_control_or_a_prompt_once_and_only_by_holding() {
    each_device(|mut ui, [down, up], action| {
        ui.send([down.clone()]);
        wait(&mut ui, 0.9);
        ui.send([up.clone()]);
        assert!(ui.shows("Hold to confirm"), "{down:?}");
        ui.rest();
        assert!(done(&mut ui).is_empty() && !ui.shows("Hold to confirm"), "{down:?}");

        ui.send([down.clone()]);
        wait(&mut ui, 0.9);
        assert!(done(&mut ui).is_empty(), "{down:?}");
        wait(&mut ui, 0.15);
        assert_eq!(done(&mut ui), [action], "{down:?}");
        ui.rest();
        ui.send([up]);
        assert!(done(&mut ui).is_empty() && !ui.shows("Hold to confirm"), "{down:?}");
    });
}

#[test]
fn one_setting_has_every_device_press_twice_with_no_time_limit() {
    each_device(|mut ui, [down, up], action| {
        ui.configure(|settings| settings.press_twice = true);
        ui.send([down.clone()]);
        wait(&mut ui, 2.0);
        ui.send([up.clone()]);
        ui.rest();
        assert!(done(&mut ui).is_empty() && ui.shows(AGAIN), "{down:?}");
        ui.advance(100.0);
        ui.send([down.clone(), up]);
        assert_eq!((done(&mut ui), ui.shows(AGAIN)), (vec![action], false), "{down:?}");
    });
}

#[test]
fn input_with_no_release_presses_twice() {
    let mut ui = menu();
    let activate = Input::Assist(ui.get("Delete").id(), Assist::Activate);
    ui.send([activate.clone()]);
    assert!(done(&mut ui).is_empty() && ui.shows(AGAIN));
    ui.send([activate]);
    ui.press([Nav::Submit; 3]);
    assert_eq!(done(&mut ui), ["delete"; 2]);
}

#[test]
fn a_click_on_the_submit_prompt_does_not_get_round_a_hold() {
    let mut ui = drive(column((delete().first_selected(), prompt(Nav::Submit, "Select"))));
    ui.click("Select");
    assert!(done(&mut ui).is_empty());
    ui.click("Select");
    assert_eq!(done(&mut ui), ["delete"]);
}

#[test]
fn a_first_press_is_taken_back_by_cancel_a_move_or_a_click_elsewhere() {
    let ways: [fn(&mut Driver); 3] =
        [|ui| ui.press(Nav::Cancel), |ui| ui.press([Nav::Down, Nav::Up]), |ui| ui.click_at([600.0, 600.0])];
    for take_back in ways {
        let mut ui = menu();
        ui.press(Nav::Submit);
        take_back(&mut ui);
        assert!(!ui.shows(AGAIN) && ui.actions::<Unhandled>().is_empty());
        ui.select("Delete");
        ui.press(Nav::Submit);
        assert!(done(&mut ui).is_empty());
    }
}

#[test]
fn the_bar_and_a_widget_of_your_own_show_the_progress() {
    let gauge = canvas((), |cx, ()| {
        cx.fill(
            Rect::from_min_size(Pos2::ZERO, vec2(1.0 + 100.0 * cx.hold_progress(), 4.0)),
            0.0,
            Color32::RED,
        )
    });
    let mut ui = drive(delete().children(gauge.named("Gauge")).id("delete").first_selected());
    let width = |ui: &Driver, name| ui.get(name).shapes().last().unwrap().bounds().width();
    let track = width(&ui, "delete");
    ui.hold(Nav::Submit);
    ui.advance(0.25);
    assert_eq!((width(&ui, "Gauge").round(), (100.0 * width(&ui, "delete") / track).round()), (26.0, 25.0));
    assert_eq!((ui.next_frame(), ui.get("delete").look()), (Some(0.0), Look::Pressed));
    ui.let_go(Nav::Submit);
    assert_eq!((width(&ui, "Gauge"), width(&ui, "delete")), (1.0, track));
}

#[test]
fn a_tap_whose_release_comes_after_a_hitch_confirms_nothing() {
    each_device(|mut ui, [down, up], _| {
        ui.send([down]);
        ui.set_time(ui.now() + 5.0);
        ui.send([up]);
        assert!(done(&mut ui).is_empty());
    });
}

#[test]
fn a_hold_ends_when_what_it_was_aimed_at_changes() {
    let screen = |name: &str, is_enabled: bool, is_covered: bool| {
        let held = button(name).on_click("delete").hold_to_confirm(1.0).enabled(is_enabled).first_selected();
        let dialog = is_covered.then(|| modal(&State::new(true), || button("OK").on_click("ok")));
        column(((!name.is_empty()).then_some(held), button("Keep").on_click("keep"), dialog))
    };
    let changes = [
        (screen("Delete slot 1", true, false), 1),
        (screen("Delete all", true, false), 0),
        (screen("Delete slot 1", false, false), 0),
        (screen("Delete slot 1", true, true), 0),
        (screen("", true, false), 0),
    ];
    for (case, (changed, confirmations)) in changes.into_iter().enumerate() {
        let mut ui = drive(screen("Delete slot 1", true, false));
        ui.hold(Nav::Submit);
        wait(&mut ui, 0.5);
        ui.update(changed);
        wait(&mut ui, 1.0);
        assert_eq!(done(&mut ui), vec!["delete"; confirmations], "case {case}");
    }
}

#[test]
fn a_hold_on_a_prompt_is_for_the_item_that_was_selected() {
    let mut ui = drive_with_scrap(bag(&State::new(true)));
    ui.hold(SCRAP);
    wait(&mut ui, 0.5);
    ui.pad(PadButton::Down);
    ui.rest();
    assert_eq!((done(&mut ui), ui.selected_name()), (vec![], Some("Shield")));
}

#[test]
fn a_pointer_that_leaves_or_a_pad_that_is_unplugged_confirms_nothing() {
    let mut ui = menu();
    ui.hover("Delete");
    ui.mouse_down();
    ui.hover("Keep");
    ui.hover("Delete");
    ui.rest();
    ui.mouse_up();
    ui.hold(Nav::Submit);
    ui.unplug();
    ui.rest();
    assert!(done(&mut ui).is_empty());
}

#[test]
fn a_disabled_prompt_refuses_its_command_and_one_under_a_dialog_leaves_it_alone() {
    let (is_enabled, is_open) = (State::new(false), State::new(false));
    let dialog = modal(&is_open, || button("OK").on_command(SCRAP, "dialog"));
    let mut ui = drive_with_scrap(bag(&is_enabled).children(dialog));
    ui.hold(SCRAP);
    ui.rest();
    ui.let_go(SCRAP);
    is_enabled.set(true);
    is_open.set(true);
    ui.pad(PadButton::West);
    assert_eq!(done(&mut ui), ["dialog"]);
}

#[test]
fn any_control_can_be_held_and_a_time_that_is_no_time_needs_no_hold() {
    let (is_on, seconds) = (State::new(false), State::new(1.0));
    let mut ui = drive(toggle("Hardcore", &is_on).hold_to_confirm(&seconds));
    ui.click("Hardcore");
    assert!(!is_on.get());
    for no_time in [0.0, -1.0, f32::NAN] {
        let before = is_on.get();
        seconds.set(no_time);
        ui.click("Hardcore");
        assert_ne!(is_on.get(), before);
    }
}

#[test]
fn each_seat_holds_by_itself() {
    let (mut ui, seats) = drive_with_two(delete());
    ui.hold(Nav::Submit);
    wait(&mut ui, 0.5);
    ui.play_as(TWO).hold(Nav::Submit);
    ui.play_as(ONE).let_go(Nav::Submit);
    wait(&mut ui, 0.8);
    assert!(done(&mut ui).is_empty());
    wait(&mut ui, 0.3);
    assert_eq!(Vec::from_iter(ui.output().drain_by_seat::<&str>()), [(Some(TWO), "delete")]);

    ui.press(Nav::Submit);
    ui.play_as(TWO).let_go(Nav::Submit);
    ui.press(Nav::Submit);
    assert!(done(&mut ui).is_empty(), "two first presses are not a first and a second");
    seats.leave(TWO);
    ui.play_as(ONE).press(Nav::Cancel);
    assert!(!ui.shows(AGAIN));
}

//! A control cannot stick in Pressed, or half way through a fade.

use egui_reticle::EventKind::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId};

use crate::support::*;

fn play_button() -> Element<egui_reticle::widgets::Button> {
    logged("Play", &[Down, Up, Activate], button("Play"))
}

#[track_caller]
fn assert_looks_and_acts_normal(ui: &mut Driver) {
    ui.move_mouse([900.0, 700.0]);
    ui.deselect();
    ui.rest();
    assert_eq!((ui.get("Play").look(), face_of(ui, "Play")), (Look::Normal, Theme::default().face.normal));
    ui.click("Play");
    assert_eq!(ui.actions::<String>(), ["Play Down", "Play Up", "Play Activate"]);
}

/// Holds the button, has `interrupt` set and cleared again, and lets go.
#[track_caller]
fn assert_press_ends(screen: impl Fn(&State<bool>) -> View) {
    for releases_first in [true, false] {
        let interrupt = State::new(false);
        let mut ui = drive(screen(&interrupt));
        ui.hover("Play");
        ui.mouse_down();
        assert_eq!(ui.get("Play").look(), Look::Pressed);

        interrupt.set(true);
        ui.step();
        assert_eq!(ui.actions::<String>(), ["Play Down", "Play Up"]);
        assert!(ui.nodes().all(|node| node.look() != Look::Pressed));

        if releases_first {
            ui.mouse_up();
        }
        interrupt.set(false);
        ui.rest();
        ui.mouse_up();
        assert_eq!(ui.actions::<String>(), [""; 0]);
        assert_looks_and_acts_normal(&mut ui);
    }
}

#[test]
fn a_modal_opening_under_a_held_pointer_ends_the_press() {
    assert_press_ends(|open| column((play_button(), modal(open, || button("OK")))).into());
}

#[test]
fn disabling_ends_the_press() {
    assert_press_ends(|off| column(play_button().enabled(off.map(|off| !off))).into());
}

#[test]
fn disabling_an_ancestor_ends_the_press() {
    assert_press_ends(|off| column(play_button()).enabled(off.map(|off| !off)).into());
}

#[test]
fn switching_the_behaviour_off_ends_the_press() {
    assert_press_ends(|off| column(play_button().selectable(off.map(|off| !off))).into());
}

#[test]
fn removing_ends_the_press() {
    assert_press_ends(|gone| column(when(gone.map(|gone| !gone), play_button)).into());
}

#[test]
fn covering_ends_the_press() {
    assert_press_ends(|covered| {
        stack((column(play_button()), stack(()).background(Color32::RED).visible(covered))).into()
    });
}

#[test]
fn report_17_hiding_a_held_button_ends_the_press_once() {
    assert_press_ends(|hidden| column(play_button().visible(hidden.map(|hidden| !hidden))).into());
}

#[test]
fn a_modal_a_spell_disabled_and_a_hitch_in_mid_fade_leave_the_button_normal() {
    let (open, enabled) = (State::new(false), State::new(true));
    let mut ui = drive(column((play_button().enabled(&enabled), modal(&open, || button("OK")))));
    ui.hover("Play");
    ui.mouse_down();
    ui.advance(0.03);
    open.set(true);
    ui.advance(0.03);
    enabled.set(false);
    ui.advance(0.03);
    ui.mouse_up();
    ui.move_mouse([900.0, 700.0]);
    ui.press(Nav::Cancel);
    enabled.set(true);
    ui.advance(0.05);
    let Theme { face, .. } = Theme::default();
    assert!(Look::ALL.iter().all(|look| face_of(&ui, "Play") != face[*look]), "it should be fading");

    ui.advance(2.0);
    assert_eq!(face_of(&ui, "Play"), face[ui.get("Play").look()]);
    assert_eq!(
        (ui.actions::<String>(), ui.next_frame()),
        (vec!["Play Down".to_owned(), "Play Up".to_owned()], None)
    );
    assert_looks_and_acts_normal(&mut ui);
}

#[test]
fn pointer_and_submit_look_the_same_when_the_handler_disables_the_control() {
    let faces = |activate: fn(&mut Driver)| {
        let enabled = State::new(true);
        let mut ui =
            drive(column(button("Buy").enabled(&enabled).on_click_set(&enabled, false).first_selected()));
        activate(&mut ui);
        let look = ui.get("Buy").look();
        ui.rest();
        (look, face_of(&ui, "Buy"))
    };
    let disabled = (Look::Disabled, Theme::default().face.disabled);
    assert_eq!([faces(|ui| ui.click("Buy")), faces(|ui| ui.press(Nav::Submit))], [disabled; 2]);
}

#[test]
fn report_18_a_held_confirm_activates_once_and_never_reaches_what_it_opened() {
    let pages = Pages::new(0);
    let opener = pages.clone();
    let mut ui = drive(page_stack(&pages, move |depth| {
        column(button(format!("Page {depth}")).on_click_push(&opener, depth + 1).first_selected())
    }));
    let mut hold = |button| {
        ui.send([Input::PadDown(PadId(0), button)]);
        (0..128).for_each(|_| ui.advance(1.0 / 64.0));
        ui.send([Input::PadUp(PadId(0), button)]);
        ui.selected_name().unwrap().to_owned()
    };
    let buttons = [PadButton::South, PadButton::South, PadButton::East];
    assert_eq!(buttons.map(&mut hold), ["Page 1", "Page 2", "Page 1"]);
}

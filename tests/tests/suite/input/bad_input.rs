use egui_reticle::EventKind::*;
use egui_reticle::prelude::*;
use egui_reticle::{Input, PadId, PointerId, Stick};

use crate::support::*;

fn menu() -> egui_reticle::testing::Driver {
    drive(column((logged("A", &[Down, Up, Click], button("")).first_selected(), button("B"))))
}

#[test]
fn a_release_with_no_press_does_nothing() {
    let mut ui = menu();
    ui.hover("A");
    ui.mouse_up();
    ui.send([finger_up(4, [5.0, 5.0]), Input::KeyUp(Key::Enter), Input::PadUp(PadId(3), PadButton::South)]);
    assert_eq!((ui.actions::<String>(), ui.selected_name()), (vec![], Some("A")));
}

#[test]
fn a_cancelled_touch_ends_its_press_with_no_click() {
    let mut ui = menu();
    ui.send([
        finger_down(0, [5.0, 5.0]),
        Input::PointerCancelled(PointerId::Touch(0)),
        finger_up(0, [5.0, 5.0]),
    ]);
    assert_eq!(ui.actions::<String>(), ["A Down", "A Up"]);
    assert_eq!(ui.get("A").look(), Look::Selected);
}

#[test]
fn a_second_down_ends_the_press_whose_release_was_lost() {
    let mut ui = menu();
    ui.hover("A");
    ui.mouse_down();
    ui.click("A");
    assert_eq!(ui.actions::<String>(), ["A Down", "A Up", "A Down", "A Up", "A Click"]);
}

#[test]
fn time_that_jumps_runs_backwards_or_is_no_number_leaves_fades_and_repeats_working() {
    for time in [-1e9, 1e18, f64::NAN, f64::INFINITY] {
        let mut ui = menu();
        ui.press(Nav::Down);
        let before = ui.now();
        ui.set_time(time);
        ui.step();
        assert!(ui.now() >= before && ui.now().is_finite());

        ui.set_time(5.0);
        ui.send([Input::PadDown(PadId(0), PadButton::Up), Input::PadUp(PadId(0), PadButton::Up)]);
        ui.rest();
        assert_eq!(face_of(&ui, "A"), Theme::default().face.selected, "after {time}");
    }
}

#[test]
fn positions_and_axes_that_are_no_numbers_do_nothing() {
    let mut ui = menu();
    for bad in [f32::NAN, f32::INFINITY] {
        let both = Vec2::splat(bad);
        ui.send([Stick::Left, Stick::Right].map(|stick| Input::Stick(PadId(0), stick, both)));
        ui.click_at(both.to_pos2());
        ui.wheel(both);
    }
    assert_eq!((ui.actions::<String>(), ui.selected_name(), ui.next_frame()), (vec![], Some("A"), None));

    ui.send([finger_down(0, [5.0, 5.0]), finger_up(0, [f32::NAN, 5.0])]);
    assert_eq!(ui.actions::<String>(), ["A Down", "A Up"]);
}

#[test]
fn a_handler_of_any_event_may_remove_its_own_node_or_an_ancestor() {
    for (kind, removes_parent) in [Enter, Down, Up, Click, Select, Activate, LookChanged]
        .into_iter()
        .flat_map(|kind| [(kind, false), (kind, true)])
    {
        let remove = move |cx: &mut Cx, _: &Event| {
            cx.remove(cx.parent().filter(|_| removes_parent).unwrap_or(cx.node()))
        };
        let mut ui = drive(column((column(button("Doomed").on(kind, remove)), button("Other"))));

        ui.click("Doomed");
        ui.press(Nav::Down);

        assert!(!ui.shows("Doomed"), "{kind:?}");
        assert_eq!((ui.errors(), ui.selected_name()), (vec![], Some("Other")), "{kind:?}");
    }
}

#[test]
fn a_disabled_listener_gets_no_up_for_a_down_that_it_never_had() {
    let mut ui = drive(column(logged("Off", &[Down, Up], label("Off")).enabled(false)));
    ui.click("Off");
    assert_eq!(ui.actions::<String>(), [""; 0]);
}

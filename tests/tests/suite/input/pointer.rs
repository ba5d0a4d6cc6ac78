use egui_reticle::EventKind::*;
use egui_reticle::prelude::*;
use egui_reticle::{Input, PointerButton, PointerId};

use crate::support::*;

const DRAGGING: &[EventKind] = &[PotentialDrag, BeginDrag, Drag, EndDrag];

#[test]
fn the_topmost_node_is_hit_within_its_clip() {
    let clipped = stack(button_at("Cut", [50.0, 0.0, 100.0, 40.0]).on_click("cut"));
    let mut ui = drive(stack((
        button_at("Under", [0.0, 0.0, 200.0, 40.0]).on_click("under"),
        clipped.rect(xywh([0.0, 0.0, 100.0, 40.0])).clip(),
    )));
    [25.0, 75.0, 125.0].into_iter().for_each(|x| ui.click_at([x, 20.0]));
    assert_eq!(ui.actions::<&str>(), ["under", "cut", "under"]);
}

#[test]
fn an_invisible_node_can_take_clicks_and_a_visible_one_can_let_them_through() {
    let mut ui = drive(stack((
        button("Under").on_click("under").rect(xywh([0.0, 0.0, 300.0, 40.0])),
        stack(()).rect(xywh([0.0, 0.0, 100.0, 40.0])).on_click("hotspot"),
        label("Solid").rect(xywh([100.0, 0.0, 100.0, 40.0])),
        label("Glass").rect(xywh([200.0, 0.0, 100.0, 40.0])).blocks_pointer(false),
    )));
    [50.0, 150.0, 250.0].into_iter().for_each(|x| ui.click_at([x, 20.0]));
    assert_eq!(ui.actions::<&str>(), ["hotspot", "under"]);
}

#[test]
fn the_host_is_told_whether_the_screen_took_the_pointer() {
    let mut ui = drive(stack(button_at("Hotspot", [0.0, 0.0, 100.0, 40.0])));
    ui.click("Hotspot");
    assert!(ui.output().took_pointer);
    ui.click_at([400.0, 400.0]);
    assert!(!ui.output().took_pointer);

    ui.mouse_down();
    ui.hover("Hotspot");
    assert!(!ui.output().took_pointer, "a drag that began on the scene stays the scene's");
}

#[test]
fn an_event_goes_to_the_nearest_handler_unless_that_passes() {
    let inner = label("Inner").on(Click, |cx, _| {
        cx.emit("Inner Click".to_owned());
        cx.pass();
    });
    let mut ui = drive(logged("Outer", &[Click], column(logged("Middle", &[Click], column(inner)))));
    ui.click("Inner");
    assert_eq!(ui.actions::<String>(), ["Inner Click", "Middle Click"]);
}

#[test]
fn enters_and_exits_run_along_the_ancestors_innermost_first() {
    let hovered = |name| logged(name, &[Enter, Exit], label(name));
    let mut ui = drive(column(logged("Both", &[Enter, Exit], column((hovered("A"), hovered("B"))))));
    ui.hover("A");
    ui.hover("B");
    ui.send([Input::PointerLeft(PointerId::Mouse)]);
    assert_eq!(ui.actions::<String>(), ["A Enter", "Both Enter", "A Exit", "B Enter", "B Exit", "Both Exit"]);
}

#[test]
fn only_the_left_button_presses_a_control_and_the_others_reach_its_handlers() {
    let buttons = |cx: &mut Cx, event: &Event| cx.emit(event.pointer().unwrap().button);
    let mut ui = drive(button("Item").on_click("used").on(Click, buttons));
    let at = ui.get("Item").rect().center();

    ui.send(
        [PointerButton::Right, PointerButton::Middle]
            .map(|button| Input::PointerDown(PointerId::Mouse, button, at)),
    );
    assert_eq!((ui.get("Item").look(), ui.selected_name()), (Look::Highlighted, None));
    ui.send(
        [PointerButton::Middle, PointerButton::Right]
            .map(|button| Input::PointerUp(PointerId::Mouse, button, at)),
    );

    assert_eq!(ui.actions::<PointerButton>(), [PointerButton::Middle, PointerButton::Right]);
    assert_eq!(ui.actions::<&str>(), [""; 0]);
}

#[test]
fn two_fingers_press_two_buttons() {
    let mut ui = drive(column(["A", "B"].map(|name| button(name).on_click(name))));
    let [a, b] = ["A", "B"].map(|name| ui.get(name).rect().center());

    ui.send([finger_down(1, a), finger_down(2, b)]);
    assert_eq!(["A", "B"].map(|name| ui.get(name).look()), [Look::Pressed; 2]);
    ui.send([finger_up(2, b), finger_up(1, a)]);

    assert_eq!(ui.actions::<&str>(), ["B", "A"]);
    assert_eq!(ui.get("A").look(), Look::Normal, "a lifted finger hovers nothing");
}

#[test]
fn quick_presses_on_one_node_raise_the_click_count() {
    let count = |cx: &mut Cx, event: &Event| cx.emit(event.pointer().unwrap().click_count);
    let mut ui = drive(column(["A", "B"].map(|name| button(name).on(Click, count))));
    for (pause, name) in [(0.0, "A"), (0.29, "A"), (0.29, "A"), (0.31, "A"), (0.0, "B")] {
        ui.advance(pause);
        ui.click(name);
    }
    assert_eq!(ui.actions::<u32>(), [1, 2, 3, 1, 1]);
}

#[test]
fn a_long_move_still_clicks_where_nothing_handles_drags() {
    let mut ui = drive(column(button("Wide").on_click("clicked")));
    ui.send([finger_down(0, [10.0, 10.0]), finger_moved(0, [400.0, 10.0]), finger_up(0, [400.0, 10.0])]);
    assert_eq!(ui.actions::<&str>(), ["clicked"]);
}

#[test]
fn a_drag_never_ends_in_a_click() {
    let mut ui = drive(column(logged("Card", DRAGGING, button("").on_click("clicked"))));
    ui.send([finger_down(0, [10.0, 10.0]), finger_moved(0, [19.0, 10.0])]);
    assert_eq!(ui.actions::<String>(), ["Card PotentialDrag"]);

    ui.send([finger_moved(0, [21.0, 10.0]), finger_up(0, [21.0, 10.0])]);
    assert_eq!(ui.actions::<String>(), ["Card BeginDrag", "Card Drag", "Card EndDrag"]);
    assert_eq!(ui.actions::<&str>(), [""; 0]);
}

#[test]
fn an_ancestor_that_takes_the_drag_ends_the_press_between_begin_and_drag() {
    let page = logged("Page", &DRAGGING[1..], column(logged("Row", &[Down, Up, Click], button(""))));
    let mut ui = drive(page);
    ui.send([finger_down(0, [10.0, 10.0]), finger_moved(0, [40.0, 10.0]), finger_up(0, [40.0, 10.0])]);
    assert_eq!(ui.actions::<String>(), ["Row Down", "Page BeginDrag", "Row Up", "Page Drag", "Page EndDrag"]);
}

#[test]
fn a_payload_is_dropped_before_its_drag_ends_and_only_on_a_taker_of_its_type() {
    let mut ui = drive(column((
        logged("Sword", &[EndDrag], button("").draggable(7_u32)),
        button("Bag").on_drop(|cx, item: &u32| cx.emit(format!("Bag got {item}"))),
        button("Book").on_drop(|cx, _: &char| cx.emit("Book got it".to_owned())),
    )));
    ui.drag("Sword", "Bag");
    ui.drag("Sword", "Book");
    assert_eq!(ui.actions::<String>(), ["Bag got 7", "Sword EndDrag", "Sword EndDrag"]);
}

#[test]
fn pointer_events_carry_position_delta_and_press_position() {
    let mut ui = drive(column(button("Pad").on(Drag, |cx, event| cx.emit(*event.pointer().unwrap()))));
    ui.send([finger_down(3, [10.0, 10.0]), finger_moved(3, [30.0, 10.0]), finger_moved(3, [35.0, 12.0])]);

    let last = ui.actions::<egui_reticle::Pointer>()[1];
    assert_eq!((last.id, last.position, last.delta), (PointerId::Touch(3), pos2(35.0, 12.0), vec2(5.0, 2.0)));
    assert_eq!((last.press_position, last.dragged), (pos2(10.0, 10.0), Some(ui.get("Pad").id())));
}

#[test]
fn losing_the_window_ends_presses_and_drags_and_input_waits_for_it() {
    let mut ui = drive(column(logged("Card", &[Up, Click, Drag, EndDrag], button(""))));
    ui.send([finger_down(0, [10.0, 10.0]), finger_moved(0, [50.0, 10.0]), Input::WindowFocus(false)]);
    assert_eq!(ui.actions::<String>(), ["Card Drag", "Card Up", "Card EndDrag"]);

    ui.send([finger_up(0, [50.0, 10.0])]);
    ui.click("Card");
    assert_eq!(ui.actions::<String>(), [""; 0]);

    ui.send([Input::WindowFocus(true)]);
    ui.click("Card");
    assert_eq!(ui.actions::<String>(), ["Card Up", "Card Click"]);
}

#[test]
fn hover_selects_only_where_asked_and_only_when_the_pointer_moves() {
    let above = State::new(false);
    let rows = ["A", "B"].map(|name| button(name).select_on_hover());
    let mut ui = drive(column((button("Above").visible(&above), rows, button("Plain"))));
    ui.hover("Plain");
    assert_eq!(ui.selected_name(), None);
    ui.hover("B");
    assert_eq!(ui.selected_name(), Some("B"));

    above.set(true);
    ui.step();
    assert_eq!((ui.get("A").look(), ui.selected_name()), (Look::Highlighted, Some("B")));
}

#[test]
fn a_press_selects_unless_the_mode_is_none_and_a_press_elsewhere_clears() {
    let mut ui = drive(column((button("A"), button("Close").navigation(NavMode::None).on_click("closed"))));
    ui.hover("A");
    ui.mouse_down();
    assert_eq!(ui.selected_name(), Some("A"));
    ui.mouse_up();

    ui.click("Close");
    assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec!["closed"], None));
}

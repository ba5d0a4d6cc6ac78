use egui_reticle::EventKind::{Deselect, Select};
use egui_reticle::host::Host;
use egui_reticle::prelude::*;
use egui_reticle::{Error, Input, Viewport};

use crate::support::*;

fn logging(name: &'static str) -> Element<egui_reticle::widgets::Button> {
    logged(name, &[Select, Deselect], button(name))
}

#[test]
fn deselect_comes_before_select_and_selecting_the_same_does_nothing() {
    let mut ui = drive(column(["A", "B"].map(logging)));
    ["A", "A", "B"].into_iter().for_each(|name| ui.select(name));
    assert_eq!(ui.actions::<String>(), ["A Select", "A Deselect", "B Select"]);
}

#[test]
fn a_select_from_inside_a_selection_handler_is_queued() {
    let mut ui = drive(column((logging("A").on(Select, |cx, _| cx.select_named("B")), logging("B"))));
    ui.press(Nav::Down);
    assert_eq!(ui.actions::<String>(), ["A Select", "A Deselect", "B Select"]);
}

#[test]
fn the_selection_is_a_state_that_can_be_heard_and_set() {
    let mut ui = drive(column((numbered(2), button("Off").enabled(false))).first_selected());
    let [first, second, off] = ["0", "1", "Off"].map(|name| Some(ui.get(name).id()));
    let mut changes = ui.selection().changes();

    ui.key(Key::Down);
    assert_eq!(changes.drain(), [Change { old: first, new: second, source: Source::Keyboard }]);

    for wanted in [first, off] {
        ui.selection().set(wanted);
        ui.step();
        assert_eq!((ui.selected_name(), ui.selection().get()), (Some("0"), first));
    }
}

#[test]
fn selecting_a_name_that_nothing_has_is_an_error_and_keeps_the_selection() {
    let mut ui = drive(button("Play").first_selected());
    egui_reticle::Tree::select(&mut ui, "Pley");
    ui.step();
    assert_eq!(
        (ui.errors(), ui.selected_name()),
        (vec![Error::NoSuchNode { name: "Pley".to_owned() }], Some("Play"))
    );
}

#[test]
fn the_ring_shows_after_a_key_glides_and_hides_at_a_press() {
    let mut ui = drive(column(numbered(3)).first_selected());
    assert_eq!(ui.focus_ring(), None);
    ui.key(Key::Down);
    let [from, to] = ["1", "2"].map(|name| ui.get(name).rect());
    assert_eq!(ui.focus_ring(), Some(from));

    ui.pad(PadButton::Right);
    ui.pad(PadButton::Down);
    ui.advance(0.03);
    let gliding = ui.focus_ring().unwrap().top();
    assert!(from.top() < gliding && gliding < to.top());
    ui.hover("0");
    ui.rest();
    assert_eq!(ui.focus_ring(), Some(to));

    ui.mouse_down();
    assert_eq!(ui.focus_ring(), None);
}

#[test]
fn setting_the_selection_between_frames_wakes_the_host() {
    let (mut host, (wakes, waker)) = (Host::new(column(numbered(2)).first_selected()), Wakes::new());
    host.set_waker(waker);
    host.begin_frame(0.0, Viewport::default());
    host.input(Input::Command(Nav::Down, Source::Gamepad));
    host.finish();
    host.selection().set(host.find("0").map(|node| node.id()));
    assert_eq!(wakes.take(), 1);
}

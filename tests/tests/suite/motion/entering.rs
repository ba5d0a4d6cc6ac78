//! How nodes come.

use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

#[test]
fn a_node_enters_when_it_is_built_or_shown_and_works_from_its_first_frame() {
    let shown = State::new(false);
    let arrival = slide(Side::Bottom).and(Motion::fade());
    let control =
        move |name: &'static str, x| button_at(name, [x, 0.0, 100.0, 40.0]).on_click(name).enter(arrival);
    let built = when(&shown, move || control("Built", 0.0).first_selected());
    let mut ui = drive(stack((built, stack(control("Shown", 200.0)).visible(&shown))));
    shown.set(true);
    ui.press(Nav::Submit);
    ui.click_at([250.0, 120.0]);
    assert_eq!(ui.actions::<&str>(), ["Built", "Shown"]);

    ui.advance(0.25);
    assert_eq!([corner(&ui, "Built"), corner(&ui, "Shown")], [[0.0, 75.0], [200.0, 75.0]]);
    assert_eq!(opacity(&ui, "Built"), 25.0);
    ui.advance(0.75);
    assert_eq!((corner(&ui, "Built"), opacity(&ui, "Built"), ui.next_frame()), ([0.0; 2], 100.0, None));
}

#[test]
fn a_slide_with_no_distance_goes_by_the_nodes_own_size_and_the_driver_waits_for_it() {
    let drawer = button_at("Drawer", [0.0, 0.0, 240.0, 40.0]).on_click(());
    let mut ui = drive(stack(drawer.enter(Motion::slide(Side::Start).timing(SECOND).delay(2.0))));
    assert_eq!(ui.get("Drawer").drawn_rect(), xywh([-240.0, 0.0, 240.0, 40.0]));
    ui.click("Drawer");
    assert_eq!(ui.actions::<()>().len(), 1);
}

#[test]
fn siblings_are_staggered_in_order() {
    let mut ui = drive(column(numbered(3).map(|row| row.enter(fade().delay(0.1).stagger(0.2)))));
    ui.advance(0.6);
    assert_eq!(["0", "1", "2"].map(|name| opacity(&ui, name)), [50.0, 30.0, 10.0]);
}

#[test]
fn a_stagger_counts_only_what_is_in_view_and_never_takes_longer_than_its_limit() {
    let position = ScrollPosition::new();
    position.scroll_to(Axis::Vertical, 4010.0);
    let rows = numbered(5000).map(|row| row.height(40.0).enter(fade().stagger(0.5)));
    let mut ui = Driver::new(scroll(column(rows).gap(0.0)).position(&position));
    ui.advance(0.25);
    assert_eq!(opacity(&ui, "100"), 25.0);

    position.scroll_to(Axis::Vertical, 100_000.0);
    ui.step();
    assert_eq!(opacity(&ui, "2500"), 100.0, "what was far from the view is at rest");
    ui.advance(f64::from(egui_reticle::STAGGER_LIMIT) + 0.76);
    assert_eq!(ui.next_frame(), None);
}

#[test]
fn a_patch_neither_restarts_nor_ends_an_entrance() {
    let view = |text| column(button(text).id("play").enter(fade()));
    let mut ui = drive(view("Play"));
    ui.advance(0.25);
    ui.update(view("Resume"));
    ui.advance(0.25);
    assert_eq!(opacity(&ui, "Resume"), 50.0);
    ui.update(column(button("Resume").id("play")));
    ui.advance(0.01);
    assert_eq!((opacity(&ui, "Resume"), ui.next_frame()), (100.0, None));
}

#[test]
fn no_descendant_ignores_an_entrance() {
    let mut ui = drive(column(button("Own").ignore_parent_groups()).alpha(0.1).enter(fade()));
    ui.advance(0.5);
    assert_eq!(opacity(&ui, "Own"), 50.0);
}

#[test]
fn a_node_that_is_hidden_and_shown_within_a_frame_stays_put() {
    let shown = State::new(true);
    let (flipped, panel) = (shown.clone(), label("Panel").visible(&shown).enter_and_leave(fade()));
    let flip = button("Flip").first_selected().on_activate(move |_| flipped.update(|is| *is = !*is));
    let mut ui = drive(column((flip, panel)));
    ui.rest();
    ui.send([Nav::Submit; 2].map(|command| egui_reticle::Input::Command(command, Source::Code)));
    assert_eq!((shown.get(), opacity(&ui, "Panel"), ui.is_in_motion()), (true, 100.0, false));
}

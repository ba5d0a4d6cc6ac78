//! Nodes that travel to their new places.

use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

fn rows(items: &List<i32>) -> Element<egui_reticle::widgets::Linear> {
    let row = |n: &i32| button(n.to_string()).height(100.0).on_click(*n).glide(SECOND);
    column(each(items, |n| *n, row)).gap(0.0)
}

#[track_caller]
fn tops<const N: usize>(ui: &Driver, names: [&str; N]) -> [f32; N] {
    names.map(|name| corner(ui, name)[1])
}

#[test]
fn items_glide_to_new_places_while_layout_and_moves_are_already_there() {
    let items = List::from([0, 1, 2]);
    let mut ui = drive(rows(&items));
    items.move_item(2, 0).unwrap();
    after(&mut ui, 0.25);
    assert_eq!((tops(&ui, ["2", "0", "1"]), ui.get("2").rect().top()), ([150.0, 25.0, 125.0], 0.0));
    assert_eq!(walk(&mut ui, [Nav::Down, Nav::Down]), ["2", "0"]);
    ui.click_at([50.0, 240.0]);
    assert_eq!(ui.actions::<i32>(), [2]);

    items.remove(1).unwrap();
    ui.step();
    assert_eq!(tops(&ui, ["2", "1"]), [150.0, 125.0], "an interrupted glide goes on from where it is");
    ui.advance(0.6);
    assert_eq!(tops(&ui, ["2", "1"]), [30.0, 110.0]);
    ui.rest();
    assert_eq!(tops(&ui, ["2", "1"]), [0.0, 100.0]);
}

#[test]
fn a_new_item_is_in_its_place_at_once_and_one_from_below_the_view_glides_in() {
    let items = List::from_iter(0..50);
    let mut ui = drive(scroll(rows(&items)));
    items.reset([99].into_iter().chain(3..50));
    after(&mut ui, 0.75);
    assert_eq!(tops(&ui, ["99", "3", "8"]), [0.0, 150.0, 650.0]);
}

#[test]
fn scrolling_resizing_and_edits_above_the_view_start_no_glide() {
    let items = List::from_iter(0..50);
    let cells =
        virtual_list(&items, |n, _| button(n.to_string()).glide(SECOND)).row_height(100.0).keyed_by(|n| *n);
    for view in [scroll(rows(&items)).into_view(), cells.into_view()] {
        let mut ui = drive(column(stack(view).max_width(400.0)).align(Align2::CENTER_TOP));
        ui.hover("3");
        ui.wheel([0.0, -1050.0]);
        assert!(!ui.is_in_motion());
        let before = corner(&ui, "12");
        items.insert(0, items.len() as i32).unwrap();
        ui.step();
        assert_eq!((corner(&ui, "12"), ui.is_in_motion()), (before, false));
        ui.resize([900.0, 720.0]);
        assert!(corner(&ui, "12") != before && !ui.is_in_motion());
    }
}

#[test]
fn the_cells_of_a_virtual_list_glide_and_leave() {
    let items = List::from_iter(0..10_000);
    let cell = |n: &i32, _: &_| button(n.to_string()).glide(SECOND).leave(fade());
    let mut ui = drive(virtual_list(&items, cell).row_height(100.0).spacing(0.0).keyed_by(|n| *n));
    items.remove(1).unwrap();
    after(&mut ui, 0.5);
    assert_eq!((tops(&ui, ["1", "2"]), opacity(&ui, "1")), ([100.0, 150.0], 50.0));
}

#[test]
fn an_item_glides_when_its_container_moves_but_not_twice_inside_one_that_glides() {
    for container in [None, Some(SECOND)] {
        let gap = State::new(0.0);
        let list = container.into_iter().fold(rows(&List::from([0])), Element::glide);
        let mut ui = drive(column((stack(()).height(&gap), list)).gap(0.0));
        gap.set(200.0);
        after(&mut ui, 0.25);
        assert_eq!(tops(&ui, ["0"]), [50.0]);
    }
}

#[test]
fn a_glide_costs_no_layout_and_no_painting() {
    let items = List::from_iter(0..6);
    let mut ui = Driver::new(rows(&items));
    items.reset((0..6).rev());
    ui.step();
    let before = ui.stats();
    (0..20).for_each(|_| ui.advance(0.033));
    let now = ui.stats();
    assert_eq!([now.measured, now.arranged, now.painted], [before.measured, before.arranged, before.painted]);
    assert_eq!(tops(&ui, ["0"]), [330.0]);
}

#[test]
fn a_row_that_comes_back_in_another_place_glides_from_where_it_was_leaving() {
    let items = List::from([0, 1, 2]);
    let row = |n: &i32| button(n.to_string()).height(100.0).enter_and_leave(fade()).glide(SECOND);
    let mut ui = drive(column(each(&items, |n| *n, row)).gap(0.0));
    ui.rest();
    items.remove(0).unwrap();
    after(&mut ui, 0.2);
    items.push(0);
    after(&mut ui, 0.25);
    assert_eq!((tops(&ui, ["0"]), opacity(&ui, "0")), ([50.0], 85.0));
}

#[test]
fn a_change_of_direction_starts_no_glide() {
    let mirrored = State::new(false);
    let mut ui = drive(row(button("Play").width(100.0).glide(SECOND)).mirrored(&mirrored));
    mirrored.set(true);
    ui.step();
    assert_eq!((corner(&ui, "Play")[0], ui.is_in_motion()), (1180.0, false));
}

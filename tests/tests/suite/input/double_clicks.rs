//! The second click of a double click does nothing on what the first has put under the pointer.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PointerButton, PointerId, Tree};

use crate::support::*;

fn click_after(ui: &mut Driver, seconds: f64) {
    (0..5).for_each(|_| ui.advance(seconds / 5.0));
    ui.mouse_down();
    ui.advance(0.04);
    ui.mouse_up();
}

fn over_saves(asking: &State<bool>) -> Driver {
    drive(column((
        dropdown(["Low", "Mid", "High"], &State::new("Low")).label("Quality"),
        virtual_list(50, |n, _| button(format!("Load save {n}")).on_click(*n)).spacing(0.0),
        modal(asking, || row((button("No").on_click_close(), button("Yes").on_click_close()))),
    )))
}

#[test]
fn it_does_not_reach_what_lay_under_a_dialog_or_a_list_at_any_speed() {
    for (is_dialog, gap) in
        [true, false].into_iter().flat_map(|kind| [0.0, 0.1, 0.2, 0.29, 0.31].map(|gap| (kind, gap)))
    {
        let mut ui = over_saves(&State::new(is_dialog));
        if !is_dialog {
            ui.click("Quality");
        }
        ui.rest();
        ui.click(if is_dialog { "Yes" } else { "High" });
        click_after(&mut ui, gap);
        assert_eq!(ui.actions::<usize>().len(), usize::from(gap > 0.3), "{is_dialog} {gap}");
    }
}

#[test]
fn it_does_not_close_the_list_that_the_first_opened() {
    let mut ui = over_saves(&State::new(false));
    ui.click("Quality");
    click_after(&mut ui, 0.1);
    assert_eq!(ui.get("Quality").describe().expanded, Some(true));
}

fn saves_then_delete() -> Driver {
    let pages = Pages::new(0);
    let opener = pages.clone();
    drive(page_stack(&pages, move |page| match page {
        0 => column(button("Saves").on_click_push(&opener, 1)),
        _ => column(button("Delete").on_click("delete")),
    }))
}

#[test]
fn neither_it_nor_a_third_reaches_the_page_that_the_first_opened() {
    let mut ui = saves_then_delete();
    ui.click("Saves");
    click_after(&mut ui, 0.08);
    click_after(&mut ui, 0.08);
    assert_eq!((ui.selected_name(), ui.get("Delete").look()), (Some("Delete"), Look::Selected));
    assert!(ui.actions::<&str>().is_empty());
}

#[test]
fn a_double_tap_is_held_to_the_same_rule_with_more_slack() {
    let mut ui = saves_then_delete();
    let at = ui.get("Saves").rect().center();
    ui.send([finger_down(1, at), finger_up(1, at)]);
    ui.advance(0.15);
    ui.send([finger_down(2, at + vec2(25.0, 0.0)), finger_up(2, at + vec2(25.0, 0.0))]);
    assert_eq!((ui.shows("Delete"), ui.actions::<&str>()), (true, vec![]));
}

#[test]
fn both_clicks_may_come_in_one_slow_frame() {
    let mut ui = saves_then_delete();
    let at = ui.get("Saves").rect().center();
    let halves =
        [Input::PointerDown, Input::PointerUp].map(|half| half(PointerId::Mouse, PointerButton::Left, at));
    ui.send([halves.clone(), halves].concat());
    assert_eq!((ui.shows("Delete"), ui.actions::<&str>()), (true, vec![]));
}

#[test]
fn the_drivers_click_and_touch_are_deliberate() {
    for gesture in [Driver::click, Driver::touch] {
        let mut ui = saves_then_delete();
        gesture(&mut ui, "Saves");
        ui.advance(0.1);
        gesture(&mut ui, "Delete");
        assert_eq!(ui.actions::<&str>(), ["delete"]);
    }
}

#[test]
fn it_does_not_take_the_tile_that_slid_under_the_pointer() {
    for is_virtual in [false, true] {
        let loot = List::from_iter(0..9);
        let taken = loot.clone();
        let tile = move |n: &i32| {
            let taken = taken.clone();
            button(format!("Coin {n}")).on_activate(move |_| _ = taken.remove(0))
        };
        let mut ui = match is_virtual {
            true => drive(virtual_list(&loot, move |n, _| tile(n))),
            false => drive(column(each(&loot, |n| *n, tile))),
        };
        ui.click("Coin 0");
        click_after(&mut ui, 0.1);
        assert_eq!(loot.len(), 8, "virtual: {is_virtual}");
    }
}

#[test]
fn it_does_not_reach_a_button_that_a_new_description_put_in_the_same_place() {
    let page = |text: &'static str| column(button(text).on_click(text));
    let mut ui = drive(page("Saves"));
    ui.click("Saves");
    Tree::update(&mut ui, page("Delete"));
    click_after(&mut ui, 0.1);
    assert_eq!(ui.actions::<&str>(), ["Saves"]);
}

#[test]
fn quick_clicks_on_a_control_that_stays_and_on_its_neighbour_all_count() {
    let key = |name: &'static str, x| button_at(name, [x, 0.0, 20.0, 20.0]).on_click(name);
    let mut ui = drive(stack((key("a", 0.0), key("b", 20.0))));
    for (finger, x) in [(1, 15.0), (2, 15.0), (3, 25.0), (4, 15.0)] {
        ui.send([finger_down(finger, [x, 10.0]), finger_up(finger, [x, 10.0])]);
        ui.advance(0.05);
    }
    assert_eq!(ui.actions::<&str>(), ["a", "a", "b", "a"]);
}

//! Dragging an item to drop it elsewhere, in a view that also scrolls.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

/// Sixty items, each of which emits the number of one dropped on it and then its own.
fn bag() -> Driver {
    let item = |n: &usize, _: &_| {
        let n = *n;
        button(n.to_string()).draggable(n).on_drop(move |cx, dropped: &usize| cx.emit([*dropped, n]))
    };
    drive(virtual_list(60, item).named("Bag").on_command(Nav::Cancel, "leave"))
}

fn is_scrolled(ui: &Driver) -> bool {
    ui.get("Bag").scroll_offset() != Some([0.0; 2])
}

#[test]
fn a_swipe_scrolls_and_a_finger_that_rests_first_drags() {
    for (rest, drops) in [(0.05, vec![]), (0.4, vec![[10, 5]])] {
        let mut ui = bag();
        let [from, to] = ["10", "5"].map(|name| ui.get(name).rect().center());
        ui.send([finger_down(0, from)]);
        ui.advance(rest);
        ui.send([finger_moved(0, from.lerp(to, 0.5)), finger_moved(0, to), finger_up(0, to)]);
        assert_eq!((is_scrolled(&ui), ui.actions::<[usize; 2]>()), (drops.is_empty(), drops));
    }
}

#[test]
fn cancel_ends_a_drag_with_no_drop() {
    let mut ui = bag();
    ui.hover("1");
    ui.mouse_down();
    ui.hover("3");
    ui.key(Key::Escape);
    ui.mouse_up();
    assert!(ui.actions::<&str>().is_empty() && ui.actions::<[usize; 2]>().is_empty());
}

#[test]
fn an_item_held_at_the_edge_scrolls_the_view_to_its_end_and_then_the_screen_sleeps() {
    let mut ui = bag();
    ui.hover("1");
    ui.mouse_down();
    ui.move_mouse([100.0, 710.0]);
    ui.advance(0.2);
    assert!(!is_scrolled(&ui));
    ui.rest();
    ui.mouse_up();
    assert_eq!(ui.actions::<[usize; 2]>(), [[1, 59]]);
}

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

fn cell(item: &usize) -> Element<egui_reticle::widgets::Button> {
    button(item.to_string())
}

#[test]
fn virtual_cells_lie_where_a_real_grid_puts_them() {
    let corners = [Corner::UpperLeft, Corner::UpperRight, Corner::LowerLeft, Corner::LowerRight];
    for (corner, stretch) in corners.into_iter().flat_map(|corner| [(corner, false), (corner, true)]) {
        macro_rules! styled {
            ($grid:expr) => {
                drive(
                    $grid
                        .cell([150.0, 60.0])
                        .spacing(7.0)
                        .padding(12.0)
                        .start_corner(corner)
                        .stretch(stretch)
                        .align(Align2::CENTER_BOTTOM),
                )
            };
        }
        let (real, lazy) = (styled!(grid(numbered(23))), styled!(virtual_grid(23, |item, _| cell(item))));
        for name in (0..23).map(|item| item.to_string()) {
            assert_eq!(lazy.get(&name).rect(), real.get(&name).rect(), "{corner:?}");
        }
    }
}

#[test]
fn a_million_rows_scroll_by_single_points_up_to_the_very_last() {
    let position = ScrollPosition::new();
    let mut ui = drive(virtual_list(1_000_000, |item, _| cell(item)).row_height(41.0).position(&position));
    position.scroll_to(Axis::Vertical, f64::MAX);
    ui.move_mouse([100.0, 100.0]);
    assert_eq!(ui.get("999999").rect().bottom(), 720.0);

    for step in 1..10 {
        ui.wheel([0.0, 1.0]);
        assert_eq!(item_of(&ui, "999999").transform.translation.y, 679.0 + step as f32);
    }
}

fn scrolled_grid(items: &List<usize>) -> Driver {
    let mut ui = drive(virtual_grid(items, |item, _| cell(item)).columns(1).keyed_by(|item| *item));
    ui.hover("0");
    ui.wheel([0.0, -53_020.0]);
    ui.select("503");
    ui
}

#[test]
fn edits_above_the_view_do_not_shift_it_or_build_anything() {
    let items = List::from_iter(0..1_000_000);
    let mut ui = scrolled_grid(&items);
    let before = (ui.get("503").rect(), ui.stats().mounted);

    let edits: [&dyn Fn(); 4] = [
        &|| items.insert(0, usize::MAX).unwrap(),
        &|| (0..7).for_each(|_| _ = items.remove(10)),
        &|| items.move_item(2, 900_000).unwrap(),
        &|| items.reset(300..2000),
    ];
    for edit in edits {
        edit();
        ui.rest();
        assert_eq!((ui.get("503").rect(), ui.selected_name()), (before.0, Some("503")));
    }
    assert!(ui.stats().mounted <= before.1 + 8, "only the reset may build a few cells again");
}

#[test]
fn removing_the_selected_item_selects_the_one_that_takes_its_place() {
    let items = List::from_iter(0..505);
    let mut ui = scrolled_grid(&items);
    for expected in ["504", "502"] {
        items.remove(503).unwrap();
        ui.step();
        assert_eq!(ui.selected_name(), Some(expected));
    }
    items.clear();
    ui.step();
    items.push(7);
    ui.step();
    assert_eq!(ui.selected_name(), Some("7"));
}

#[test]
fn a_count_can_follow_a_state_and_a_cell_knows_its_index_after_edits() {
    let (count, items) = (State::new(2), List::from(['a', 'b']));
    let letters = virtual_list(&items, |letter, index| {
        let letter = *letter;
        label(index.live().map(move |index| format!("{index}{letter}")))
    });
    let mut ui = drive(column((virtual_list(&count, |item, _| cell(item)), letters)));
    count.set(3);
    items.insert(0, 'c').unwrap();
    ui.step();
    assert_eq!(texts(&ui), ["0", "1", "2", "0c", "1a", "2b"]);
}

#[test]
fn a_grid_with_fixed_rows_scrolls_sideways() {
    let mut ui = drive(virtual_grid(10_000, |item, _| cell(item)).rows(2).first_selected());
    assert_eq!(walk(&mut ui, [Nav::Down, Nav::Right, Nav::End]), ["1", "3", "9999"]);
    ui.rest();
    assert!(ui.get("9999").is_in_view());
}

#[test]
fn a_cell_that_is_dragged_stays_built_while_it_is_scrolled_away() {
    let tile = |item: &usize| {
        let onto = *item;
        cell(item).draggable(onto).on_drop(move |cx, dragged: &usize| cx.emit((*dragged, onto)))
    };
    let mut ui = drive(virtual_list(10_000, move |item, _| tile(item)));
    ui.hover("0");
    ui.mouse_down();
    ui.hover("3");
    ui.wheel([0.0, -37_000.0]);
    ui.mouse_up();
    assert_eq!(ui.actions::<(usize, usize)>(), [(0, 1003)]);
}

#[test]
fn down_walks_a_virtual_list_of_virtual_shelves_one_by_one() {
    let shelf = |shelf: usize| virtual_grid(500, move |card, _| button(format!("{shelf}.{card}"))).rows(1);
    let mut ui = drive(virtual_list(5000, move |index, _| shelf(*index)).row_height(250.0).first_selected());
    let expected = Vec::from_iter((1..=12).map(|shelf| format!("{shelf}.0")));
    assert_eq!(walk(&mut ui, [Nav::Down; 12]), expected);
    assert!(ui.stats().mounted < 400, "{:?}", ui.stats());
}

#[test]
fn code_scrolls_to_an_item_also_one_that_has_yet_to_arrive() {
    let (items, position) = (List::new(), ScrollPosition::new());
    let mut ui = drive(virtual_list(&items, |item, _| cell(item)).position(&position));
    position.scroll_to_item(500);
    ui.step();
    items.reset(0..1000);
    ui.rest();
    assert!(ui.get("500").is_in_view() && ui.selected().is_none());
}

#[test]
fn an_item_can_be_asked_for_in_the_frame_that_adds_it() {
    let (items, position) = (List::from_iter(0..100), ScrollPosition::new());
    let mut ui = drive(virtual_list(&items, |item, _| button(item.to_string())).position(&position));
    position.select_item(100);
    items.push(100);
    ui.step();
    assert_eq!(ui.selected_name(), Some("100"));
}

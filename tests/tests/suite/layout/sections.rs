//! Headers that stay at the top of a virtual column.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, Stick};

use super::virtual_column::WINDOW;
use crate::support::*;

/// Buttons named by their numbers. Each multiple of 100 is a header, and they are of three heights.
fn sections(items: &List<usize>) -> View {
    let row = |n: &usize, _: &_| {
        let height = if n.is_multiple_of(100) { 50 + n / 100 % 3 * 45 } else { 30 + n * 37 % 50 };
        button(n.to_string()).height(height as f32).on_click(*n)
    };
    virtual_column(items, row).gap(0.0).sticky_headers(|n| n / 100).into()
}

/// Fifty sections of a header and 19 rows.
fn numbers() -> List<usize> {
    (0..5000).filter(|n| n % 100 < 20).collect()
}

fn scrolled(items: &List<usize>, by: f32) -> Driver {
    let mut ui = drive_in(WINDOW, sections(items));
    ui.move_mouse([100.0, 400.0]);
    ui.wheel([0.0, -by]);
    ui
}

#[test]
fn a_header_stays_at_the_top_until_the_next_pushes_it_away() {
    let mut ui = scrolled(&numbers(), 0.0);
    let mut pushed = 0;
    while ui.find("100").is_none_or(|next| next.rect().top() > 0.0) {
        let next = ui.find("100").map_or(f32::MAX, |next| next.rect().top());
        assert_eq!(ui.get("0").rect().bottom(), next.min(50.0));
        pushed += usize::from(next < 50.0);
        ui.wheel([0.0, -7.0]);
    }
    assert!(pushed > 5 && ui.get("100").rect().top() == 0.0);
}

#[test]
fn the_header_of_a_huge_section_is_there_after_a_jump_and_does_not_tremble() {
    let position = ScrollPosition::new();
    let rows = virtual_column(3_000_000, |n, _| label(n.to_string())).sticky_headers(|n| n / 1_000_000);
    let mut ui = drive_in(WINDOW, stack(rows.position(&position)).padding(10.3));
    position.scroll_to_item(1_999_000);
    ui.move_mouse([100.0, 400.0]);
    for _ in 0..10 {
        ui.wheel([0.0, 0.37]);
        assert_eq!(item_of(&ui, "1000000").transform.translation.y, 10.0);
    }
    assert!(ui.get("1999000").is_in_view());
}

#[test]
fn what_lies_under_a_header_is_neither_drawn_nor_clicked() {
    let mut ui = scrolled(&numbers(), 25.0);
    assert_eq!((ui.get("1").rect().top(), item_of(&ui, "1").clip.top()), (25.0, 50.0));
    assert_eq!(ui.get("1").visible_rect().unwrap().top(), 50.0);
    ui.click_at([100.0, 40.0]);
    ui.advance(1.0);
    ui.click_at([100.0, 60.0]);
    assert_eq!(ui.actions::<usize>(), [0, 1]);
}

#[test]
fn no_move_leaves_the_selection_under_a_header() {
    let mut ui = scrolled(&numbers(), 0.0);
    ui.press([Nav::Down, Nav::End]);
    let paging = [Nav::PageUp; 12].into_iter().chain([Nav::PageDown; 3]);
    for command in [Nav::Up; 70].into_iter().chain(paging).chain([Nav::Home]) {
        let before = ui.selection().get();
        ui.press(command);
        ui.rest();
        let selected = ui.selected().unwrap();
        assert!(selected.is_in_view() && Some(selected.id()) != before, "{selected} after {command:?}");
    }
}

#[test]
fn code_scrolls_an_item_clear_of_its_header_and_home_goes_to_the_start_of_the_first_section() {
    let position = ScrollPosition::new();
    let row =
        |n: &usize, _: &_| button(n.to_string()).height(if n.is_multiple_of(100) { 200.0 } else { 30.0 });
    let mut ui = drive_in(WINDOW, virtual_column(5000, row).sticky_headers(|n| n / 100).position(&position));
    ui.rest();
    for item in [4950, 2050, 2001, 50] {
        position.scroll_to_item(item);
        ui.step();
        assert!(ui.get(&item.to_string()).is_in_view(), "{item}");
    }
    ui.select("50");
    ui.press(Nav::Home);
    ui.rest();
    assert_eq!((ui.selected_name(), position.offset().get()), (Some("0"), [0.0; 2]));
}

#[test]
fn rows_that_are_put_right_below_a_header_at_the_start_shift_nothing() {
    let items = List::from_iter([0].into_iter().chain(50..100));
    let mut ui = scrolled(&items, 0.0);
    (1..50).rev().for_each(|n| items.insert(1, n).unwrap());
    ui.step();
    assert_eq!([ui.get("0"), ui.get("50")].map(|node| node.rect().top()), [0.0, 50.0]);
}

#[test]
fn a_selected_header_stays_where_it_is_while_its_section_closes_and_opens() {
    let items = numbers();
    let mut ui = scrolled(&items, 900.0);
    ui.select("100");
    ui.rest();
    let top = ui.get("100").rect().top();
    let edits: [&dyn Fn(); 2] =
        [&|| items.retain(|n| !(101..200).contains(n)), &|| items.replace(numbers().snapshot())];
    for edit in edits {
        edit();
        ui.rest();
        assert_eq!(ui.get("100").rect().top(), top);
    }
}

#[test]
fn a_header_that_is_removed_gives_way_and_one_that_would_hide_the_view_scrolls() {
    let items = numbers();
    let mut ui = scrolled(&items, 300.0);
    items.remove(0).unwrap();
    ui.step();
    assert_eq!(ui.get("1").rect().top(), 0.0);
    ui.resize([400.0, 100.0]);
    assert!(ui.get("1").visible_rect().is_none());
}

#[test]
fn a_selection_at_a_fixed_place_comes_to_rest_clear_of_the_header() {
    for follow in [Follow::At(0.0), Follow::At(30.0), Follow::Centered] {
        let row = |n: &usize, _: &_| button(n.to_string()).height([50.0, 20.0, 20.0, 90.0, 45.0][n % 5]);
        let mut ui =
            drive_in(WINDOW, virtual_column(500, row).gap(0.0).sticky_headers(|n| n / 7).follow(follow));
        for command in [Nav::Down; 25].into_iter().chain([Nav::Up; 25]) {
            ui.press(command);
            ui.rest();
            assert!(ui.selected().unwrap().is_in_view(), "{follow:?}");
        }
    }
}

#[test]
fn a_move_into_a_scrolled_view_takes_a_row_in_view_and_not_the_header_above_it() {
    for start in ["Above", "0", "1"] {
        let rows = virtual_column(500, |n, _| button(n.to_string())).sticky_headers(|n| n / 100).id("rows");
        let mut ui = drive_in(WINDOW, column((button("Above"), rows)));
        ui.select(start);
        ui.send([Input::Stick(PadId(0), Stick::Right, vec2(0.0, 1.0))]);
        (0..15).for_each(|_| ui.advance(0.05));
        ui.send([Input::Stick(PadId(0), Stick::Right, Vec2::ZERO)]);
        let offset = |ui: &Driver| ui.get("rows").scroll_offset().unwrap()[1];
        let before = offset(&ui);
        ui.press(Nav::Down);
        ui.rest();
        assert!(ui.selected_name() != Some("0") && ui.selected().unwrap().is_in_view(), "from {start}");
        assert!(before > 200.0 && (before - offset(&ui)).abs() < 70.0, "from {start}");
    }
}

#[test]
fn up_reads_the_text_of_a_section_before_it_reaches_the_header() {
    let row = |n: &usize, _: &_| label(n.to_string()).height(40.0).selectable([0, 99].contains(n));
    let mut ui = drive_in(WINDOW, virtual_column(100, row).sticky_headers(|_| ()).first_selected());
    ui.press(Nav::End);
    ui.rest();
    let mut presses = 0;
    while ui.selected_name() == Some("99") && presses < 40 {
        ui.press(Nav::Up);
        ui.rest();
        presses += 1;
    }
    assert!(presses > 20 && ui.selected_name() == Some("0"), "{presses}");
}

#[test]
fn a_view_comes_to_rest_with_a_selection_that_sticks_out_of_its_header_or_is_too_wide() {
    let item = |at: &usize, _: &_| match at % 7 {
        0 => View::from(
            stack(button(at.to_string()).rect(xywh([0.0, 120.0, 80.0, 60.0]))).height(30.0 + *at as f32),
        ),
        _ => column((label("Text"), button(at.to_string()).min_width(2000.0))).into(),
    };
    for follow in [Follow::InView, Follow::Centered, Follow::At(10.0)] {
        let mut ui =
            drive_in([300.0, 160.0], virtual_column(50, item).sticky_headers(|at| at / 7).follow(follow));
        for command in [Nav::Next; 30].into_iter().chain([Nav::Previous; 30]) {
            ui.press(command);
            (0..8).for_each(|_| ui.advance(0.5));
            assert_eq!(ui.next_frame(), None, "{follow:?} on {:?}", ui.selected_name());
        }
    }
}

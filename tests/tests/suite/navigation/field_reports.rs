//! Faults that users of other toolkits have reported.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

/// Freely placed buttons named by their numbers, with one selected.
fn placed(rects: impl IntoIterator<Item = [f32; 4]>, selected: &str) -> Driver {
    let mut ui = drive(stack(numbered(usize::MAX).zip(rects).map(|(button, rect)| button.rect(xywh(rect)))));
    ui.select(selected);
    ui
}

fn shelf(name: usize, cards: usize) -> Element<egui_reticle::widgets::Scroll> {
    let card = |card| button(format!("{name}.{card}")).size([150.0, 100.0]).on_click(());
    scroll(row((0..cards).map(card))).horizontal().named(format!("Shelf {name}"))
}

#[test]
fn report_01_a_taller_control_at_the_side_is_not_below() {
    let mut ui =
        placed([[0.0, 0.0, 200.0, 90.0], [220.0, 0.0, 200.0, 40.0], [220.0, 100.0, 200.0, 40.0]], "1");
    assert_eq!(walk(&mut ui, Down), ["2"]);
}

#[test]
fn report_02_right_from_a_long_column_reaches_a_short_one() {
    let rects =
        (0..12).map(|index| [f32::from(index / 10_u8) * 170.0, f32::from(index % 10) * 50.0, 150.0, 40.0]);
    assert_eq!(walk(&mut placed(rects, "9"), Right), ["11"]);

    let mut ui = drive(row((column(numbered(10)), column(["A", "B"].map(button)))).align(Align2::LEFT_TOP));
    ui.select("9");
    assert_eq!(walk(&mut ui, Right), ["B"]);
}

#[test]
fn report_03_controls_with_no_gap_are_visited_one_by_one() {
    for rule in [NavRule::Structure, NavRule::Balloon] {
        let mut ui = placed([0.0, 100.0, 200.0].map(|x| [x, 0.0, 100.0, 40.0]), "0");
        ui.configure(|settings| settings.rule = rule);
        assert_eq!(walk(&mut ui, [Right, Right, Left]), ["1", "2", "1"]);
    }
}

#[test]
fn report_04_a_control_in_a_hidden_panel_is_passed_at_once() {
    let shown = State::new(true);
    let panel = stack(button("B")).rect(xywh([0.0, 50.0, 200.0, 40.0])).visible(&shown);
    let mut ui = drive(stack((
        button_at("A", [0.0, 0.0, 200.0, 40.0]).first_selected(),
        panel,
        button_at("C", [0.0, 100.0, 200.0, 40.0]),
    )));
    shown.set(false);
    assert_eq!(walk(&mut ui, [Down, Up]), ["C", "A"]);
    shown.set(true);
    assert_eq!(walk(&mut ui, Down), ["B"]);
}

#[test]
fn report_05_down_above_a_short_last_row_lands_on_its_last_cell() {
    let real = grid(numbered(7)).columns(5).spacing(10.0);
    let lazy = virtual_grid(7, |item, _| button(item.to_string())).columns(5).spacing(10.0);
    for mut ui in [drive(real), drive(lazy)] {
        for (from, to) in [("2", "6"), ("3", "6"), ("4", "6"), ("0", "5")] {
            ui.select(from);
            assert_eq!(walk(&mut ui, Down), [to]);
        }
    }
}

#[test]
fn report_06_buttons_beneath_an_open_menu_are_out_of_reach() {
    let open = State::new(true);
    let menu = popup(&open, || column(numbered(4).map(|row| row.size([200.0, 30.0]))).gap(10.0));
    let mut ui = drive(stack((
        button_at("Page", [100.0, 132.0, 200.0, 20.0]),
        stack(menu).rect(xywh([100.0, 90.0, 200.0, 10.0])),
    )));
    assert_eq!(ui.get("1").rect(), xywh([100.0, 140.0, 200.0, 30.0]));
    assert_eq!(walk(&mut ui, Down), ["1"]);

    let everywhere =
        [Left, Right, Up, Down, Next, Previous, PageUp, PageDown, Home, End].map(|command| [command; 5]);
    assert!(!walk(&mut ui, everywhere.concat()).contains(&"Page".to_owned()));
    assert_eq!(walk(&mut ui, Cancel), ["Page"]);
}

#[test]
fn report_07_a_dialog_takes_the_focus_and_hands_it_back() {
    let open = State::new(false);
    let buttons = numbered(5).map(|button| button.on_click_set(&open, true));
    let mut ui = drive(column((buttons, modal(&open, || row(["Yes", "No"].map(button))))));
    ui.select("2");
    assert_eq!(walk(&mut ui, [Submit, Right, Cancel]), ["Yes", "No", "2"]);
}

#[test]
fn report_08_the_next_card_takes_over_from_a_deleted_one() {
    let cards = List::from_iter(0..6);
    let card = |card: &i32| button(card.to_string()).on(EventKind::Deselect, |cx, _| cx.emit("lost"));
    let mut ui = drive(row(each(&cards, |card| *card, card)));
    ui.select("3");
    for expected in ["4", "5", "2"] {
        cards.remove(3).unwrap();
        ui.step();
        assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec!["lost"], Some(expected)));
    }
    assert_eq!(walk(&mut ui, Left), ["1"]);
}

#[test]
fn report_09_back_returns_to_the_same_card_and_both_offsets() {
    let shelves = || scroll(column((0..4).map(|name| shelf(name, 30)))).named("Page");
    let (pages, open) = (Pages::new(false), State::new(false));
    let (opener, opens) = (pages.clone(), open.clone());
    let as_page = page_stack(
        &pages,
        move |details| if *details { button("Play").into() } else { View::from(shelves()) },
    )
    .on_action(move |_, ()| opener.push(true));
    let as_popup =
        stack((shelves(), modal(&open, || button("Play")))).on_action(move |_, ()| opens.set(true));

    for screen in [View::from(as_page), as_popup.into()] {
        let mut ui = drive_in([800.0, 250.0], screen);
        let offsets = |ui: &Driver| ["Page", "Shelf 2"].map(|name| ui.get(name).scroll_offset().unwrap());
        ui.select("2.17");
        ui.rest();
        let before = offsets(&ui);
        assert!(before[0][1] > 0.0 && before[1][0] > 0.0);

        assert_eq!(walk(&mut ui, [Submit, Cancel]), ["Play", "2.17"]);
        ui.rest();
        assert_eq!(offsets(&ui), before);
    }
}

#[test]
fn report_10_a_header_does_not_steal_up_from_a_clipped_row() {
    for rule in [NavRule::Structure, NavRule::Balloon] {
        let position = ScrollPosition::new();
        let rows = scroll(column(numbered(20).map(|row| row.height(40.0))).gap(0.0)).position(&position);
        let mut ui = drive(stack((
            button_at("Header", [0.0, 0.0, 300.0, 40.0]),
            rows.rect(xywh([0.0, 40.0, 300.0, 200.0])),
        )));
        ui.configure(|settings| settings.rule = rule);
        ui.select("5");
        ui.rest();
        position.scroll_to(Axis::Vertical, 200.0);

        assert_eq!(walk(&mut ui, Up), ["4"]);
        ui.rest();
        assert!(ui.get("4").is_in_view());
        assert_eq!(walk(&mut ui, [Up; 5]), ["3", "2", "1", "0", "Header"]);
    }
}

#[test]
fn report_11_the_focus_belongs_to_an_item_that_is_scrolled_away() {
    let rows = virtual_list(10_000, |row, _| button(row.to_string())).row_height(40.0).spacing(0.0);
    let mut ui = drive_in([300.0, 480.0], rows);
    ui.click("3");
    ui.wheel([0.0, -200_000.0]);
    assert!(ui.get("5000").is_in_view() && !ui.shows("4"));

    assert_eq!(walk(&mut ui, Down), ["4"]);
    ui.rest();
    assert!(ui.get("4").is_in_view());
}

#[test]
fn report_12_right_at_the_end_of_a_shelf_stays() {
    for rule in [NavRule::Structure, NavRule::Balloon] {
        let mut ui = drive_in([800.0, 400.0], column((shelf(0, 25), shelf(1, 25))));
        ui.configure(|settings| settings.rule = rule);
        ui.select("0.24");
        ui.rest();
        assert_eq!(walk(&mut ui, Right), ["0.24"], "{rule:?}");
    }
}

#[test]
fn report_22_the_pad_carries_on_after_a_click_on_empty_space() {
    let mut ui = drive(column(numbered(4)));
    ui.select("1");
    ui.click_at([900.0, 700.0]);
    assert_eq!(ui.selected_name(), None);
    assert_eq!(walk(&mut ui, Down), ["2"]);
}

#[test]
fn report_25_a_right_to_left_shelf_is_entered_at_its_first_card() {
    let cards =
        row(numbered(12).map(|card| card.size(100.0))).gap(10.0).reversed(true).align(Align2::RIGHT_TOP);
    let shelf = scroll(cards).horizontal().named("Shelf").rect(xywh([0.0, 0.0, 860.0, 110.0]));
    let mut ui = drive(stack((button_at("Menu", [880.0, 0.0, 120.0, 100.0]).first_selected(), shelf)));
    assert_eq!(ui.get("0").rect().left(), 760.0);
    assert_eq!(walk(&mut ui, [Left, Left, Right, Right]), ["0", "1", "0", "Menu"]);

    let mut ui = drive(stack((button("Menu").rect(xywh([880.0, 0.0, 120.0, 100.0])), {
        let cards = numbered(12)
            .zip(0..)
            .map(|(card, i)| card.rect(xywh([760.0 - 110.0 * i as f32, 0.0, 100.0, 100.0])));
        stack(cards).named("Shelf")
    })));
    ui.select("Shelf");
    assert_eq!(walk(&mut ui, [Right, Left, Left, Right]), ["Menu", "0", "1", "0"]);
}

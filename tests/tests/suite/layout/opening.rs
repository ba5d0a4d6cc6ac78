//! Where a view is scrolled to when its page, tab or popup opens or comes back.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

/// A screen, and what turns it to its first page or its second.
type Host = (Driver, Box<dyn Fn(usize)>);

/// A page stack, tabs and a modal, each with a button as its first page and `content` as its second.
fn hosts(content: impl Fn() -> View + Clone + 'static) -> [Host; 3] {
    let (pages, current, open) = (Pages::new(0), State::new(0), State::new(false));
    let page = content.clone();
    let stacked = page_stack(&pages, move |n| if *n == 0 { button("Start").into() } else { page() });
    let tabbed = tabs(&current, [tab("First", button("Start")), tab("Second", content())]);
    let covered = column((button("Start"), modal(&open, content)));
    let mut hosts: [Host; 3] = [
        (drive(stacked), Box::new(move |n| pages.state().set(Vec::from_iter(0..=n)))),
        (drive(tabbed), Box::new(move |n| current.set(n))),
        (drive(covered), Box::new(move |n| open.set(n == 1))),
    ];
    hosts.iter_mut().for_each(|(ui, _)| ui.select("Start"));
    hosts
}

fn views(position: &ScrollPosition) -> [impl Fn() -> View + Clone + use<>; 2] {
    [false, true].map(|is_virtual| {
        let position = position.clone();
        move || match is_virtual {
            true => virtual_list(200, |n, _| button(n.to_string())).position(&position).into(),
            false => scroll(column(numbered(200))).position(&position).into(),
        }
    })
}

#[test]
fn scroll_to_wins_over_the_selection_that_a_page_starts_with() {
    for (mut ui, show) in hosts(|| scroll(column(numbered(50))).into()) {
        show(1);
        ui.scroll_to("40");
        ui.rest();
        assert!(ui.get("40").is_in_view());
    }
}

#[test]
fn a_view_that_opens_scrolled_stays_so_and_selects_what_it_shows() {
    for (view, host) in (0..2).flat_map(|view| (0..3).map(move |host| (view, host))) {
        let position = ScrollPosition::new();
        let (mut ui, show) = hosts(views(&position)[view].clone()).into_iter().nth(host).unwrap();
        position.scroll_to(Axis::Vertical, 2000.0);
        show(1);
        ui.rest();
        assert_eq!(position.offset().get()[1], 2000.0, "view {view} in host {host}");
        assert!(ui.selected().unwrap().is_in_view());
    }
}

#[test]
fn a_page_or_tab_comes_back_as_it_was_left_by_the_wheel_or_a_click() {
    for (view, in_tabs, clicks) in (0..8).map(|bits| (bits & 1, bits & 2 > 0, bits & 4 > 0)) {
        let (position, pages, current) = (ScrollPosition::new(), Pages::new(0), State::new(0));
        let list = views(&position)[view].clone();
        let mut ui = match in_tabs {
            true => drive(tabs(&current, [tab("List", list()), tab("Detail", button("Back"))])),
            false => drive(page_stack(&pages, move |n| if *n == 0 { list() } else { button("Back").into() })),
        };
        ui.select("0");
        ui.move_mouse([100.0, 700.0]);
        ui.wheel([0.0, -900.0]);
        if clicks {
            ui.click_at([100.0, 700.0]);
        }
        let before = (position.offset().get(), ui.selected().unwrap().id());
        pages.push(1);
        current.set(1);
        ui.rest();
        ui.press(if in_tabs { Nav::PreviousTab } else { Nav::Cancel });
        ui.rest();
        assert_eq!((position.offset().get(), ui.selected().unwrap().id()), before);
    }
}

#[test]
fn a_click_that_closes_a_modal_scrolls_nothing_though_nothing_was_selected() {
    let (open, position) = (State::new(false), ScrollPosition::new());
    let mut ui = drive(stack((views(&position)[0](), modal(&open, || button("OK").on_click_close()))));
    position.scroll_to(Axis::Vertical, 900.0);
    ui.step();
    open.set(true);
    ui.click("OK");
    ui.rest();
    assert_eq!(position.offset().get()[1], 900.0);
}

#[test]
fn a_page_comes_back_showing_its_selection_if_it_did_before() {
    let pages = Pages::new(0);
    let opener = pages.clone();
    let page = move |n: &i32| {
        column(numbered(if *n == 0 { 80 } else { 1 }).map(|row| row.on_click_push(&opener, 1)))
    };
    let mut ui = drive(scroll(page_stack(&pages, page)));
    ui.click("50");
    ui.press(Nav::Cancel);
    ui.rest();
    assert!(ui.selected_name() == Some("50") && ui.get("50").is_in_view());
}

#[test]
fn scroll_to_under_a_modal_outlasts_it() {
    let open = State::new(false);
    let mut ui =
        drive(stack((scroll(column(numbered(100))), modal(&open, || button("OK").on_click_close()))));
    ui.select("0");
    open.set(true);
    ui.step();
    ui.scroll_to("80");
    ui.click("OK");
    ui.rest();
    assert!(ui.get("80").is_in_view());
}

//! Pages, tabs and popups in motion.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

fn sliding() -> Motions {
    Motions { pages: slide(Side::End), tabs: slide(Side::End), ..Motions::default() }
}

fn stacked(pages: &Pages<&'static str>) -> Element<egui_reticle::widgets::PageStack<&'static str>> {
    page_stack(pages, |page| column(button(*page).on_click(*page)).first_selected())
}

#[track_caller]
fn lefts<const N: usize>(ui: &Driver, names: [&str; N]) -> [f32; N] {
    names.map(|name| corner(ui, name)[0])
}

#[test]
fn pages_and_tabs_cut_unless_asked() {
    let (pages, current) = (Pages::new("Main"), State::new(0));
    let mut ui = drive(column((stacked(&pages), tabs(&current, ["A", "B"].map(|it| tab("", label(it)))))));
    pages.push("Options");
    current.set(1);
    ui.step();
    assert!(!ui.is_in_motion() && showing(&ui, "Main").is_empty() && showing(&ui, "A").is_empty());
}

#[test]
fn push_and_pop_go_opposite_ways_and_the_new_page_has_the_input_at_once() {
    for way in [1.0, -1.0] {
        let pages = Pages::new("Main");
        let mut ui = drive(stacked(&pages).motions(sliding()).mirrored(way < 0.0));
        assert!(!ui.is_in_motion(), "the first page is simply there");
        pages.push("Options");
        assert_eq!(walk(&mut ui, Submit), ["Options"]);
        ui.advance(0.25);
        assert_eq!(lefts(&ui, ["Main", "Options"]), [-25.0 * way, 75.0 * way]);
        assert_eq!(texts(&ui), ["Main", "Options"]);
        ui.rest();

        assert_eq!(walk(&mut ui, [Cancel, Submit]), ["Main"; 2]);
        ui.advance(0.25);
        assert_eq!(lefts(&ui, ["Main", "Options"]), [-75.0 * way, 25.0 * way]);
        assert_eq!(
            (texts(&ui), ui.actions::<&str>()),
            (vec!["Main".into(), "Options".into()], vec!["Options", "Main"])
        );
    }
}

#[test]
fn going_back_and_forth_quickly_turns_both_pages_round() {
    let pages = Pages::new("Main");
    let mut ui = drive(stacked(&pages).motions(sliding()));
    pages.push("Options");
    after(&mut ui, 0.6);
    ui.press(Cancel);
    assert_eq!(lefts(&ui, ["Main", "Options"]), [-60.0, 40.0]);
    ui.advance(0.5);
    pages.push("Options");
    ui.step();
    assert_eq!(lefts(&ui, ["Main", "Options"]), [-30.0, 70.0]);
}

#[test]
fn a_sliding_page_is_neither_seen_nor_hit_outside_its_stack() {
    let (pages, place) = (Pages::new("Main"), xywh([200.0, 0.0, 300.0, 200.0]));
    let mut ui = drive(stack(stacked(&pages).rect(place)).motions(sliding()));
    pages.push("Options");
    after(&mut ui, 0.5);
    assert_eq!(["Main", "Options"].map(|name| only(&ui, name).clip), [place; 2]);
    [520.0, 220.0, 480.0].into_iter().for_each(|x| ui.click_at([x, 10.0]));
    assert_eq!(ui.actions::<&str>(), ["Options"]);
}

#[test]
fn a_change_of_page_lays_out_and_paints_only_in_its_first_frame() {
    let pages = Pages::new(0);
    let motions =
        Motions { pages: slide(Side::Bottom).distance(33.3).and(Motion::fade()), ..Motions::default() };
    let mut ui = Driver::new(
        page_stack(&pages, |_| grid(numbered(200)).cell([40.3, 20.7]).columns(20)).motions(motions),
    );
    pages.push(1);
    ui.step();
    let before = ui.stats();
    (0..10).for_each(|_| ui.advance(0.07));
    assert_eq!(showing(&ui, "199").len(), 2);
    ui.rest();
    let now = ui.stats();
    assert_eq!([now.measured, now.arranged, now.painted], [before.measured, before.arranged, before.painted]);
}

#[test]
fn a_later_tab_comes_from_the_end_and_an_earlier_one_from_the_start() {
    let pages = ["A", "B", "C"].map(|name| tab("", column(button(name)).first_selected()));
    let mut ui = drive(tabs(&State::new(0), pages).motions(sliding()));
    assert_eq!(walk(&mut ui, NextTab), ["B"]);
    ui.advance(0.25);
    assert_eq!(lefts(&ui, ["A", "B"]), [-25.0, 75.0]);
    ui.rest();
    assert_eq!(walk(&mut ui, PreviousTab), ["A"]);
    ui.advance(0.25);
    assert_eq!(lefts(&ui, ["A", "B"]), [-75.0, 25.0]);

    for _ in 0..30 {
        ui.press(NextTab);
        ui.advance(0.05);
        assert!(["A", "B", "C"].iter().all(|name| showing(&ui, name).len() <= 1));
    }
    assert_eq!(ui.selected_name(), Some("A"));
}

#[test]
fn a_dialog_moves_while_its_backdrop_only_fades_and_reopens_from_where_it_is() {
    let open = State::new(false);
    let dialog = modal(&open, || button("OK").on_click("ok")).motion(slide(Side::Bottom));
    let mut ui = drive(column((button("Under").height(700.0).on_click("under").first_selected(), dialog)));
    let backdrop = |ui: &Driver| {
        let item = ui.scene().layers[1].items[0];
        (item.transform.translation, item.tint[3])
    };
    open.set(true);
    after(&mut ui, 0.5);
    let home = ui.get("OK").rect();
    assert_eq!((corner(&ui, "OK")[1], backdrop(&ui)), (home.top().round() + 50.0, (Vec2::ZERO, 0.5)));

    ui.press(Cancel);
    ui.advance(0.5);
    ui.click_at(home.center() + vec2(0.0, 75.0));
    assert_eq!((corner(&ui, "OK")[1], backdrop(&ui)), (home.top().round() + 75.0, (Vec2::ZERO, 0.25)));
    assert_eq!((ui.actions::<&str>(), ui.has_popup()), (vec!["under"], false));

    open.set(true);
    ui.step();
    assert_eq!((corner(&ui, "OK")[1], backdrop(&ui).1), (home.top().round() + 75.0, 0.25));
    assert_eq!((ui.selected_name(), ui.scene().layers.len()), (Some("OK"), 2));
}

#[test]
fn the_theme_says_how_lists_and_dialogs_open() {
    let open = State::new(false);
    let motions = Motions { popups: Some(fade()), dialogs: Some(Motion::none()), ..Motions::default() };
    let sizes = dropdown(["Small", "Large"], &State::new("Small")).first_selected();
    let mut ui = drive(column((sizes, modal(&open, || label("Dialog")))).motions(motions));
    ui.press(Submit);
    ui.advance(0.5);
    assert_eq!(opacity(&ui, "Large"), 50.0);
    ui.press(Cancel);
    ui.rest();
    open.set(true);
    ui.step();
    assert_eq!((opacity(&ui, "Dialog"), ui.is_in_motion()), (100.0, false));
}

#[test]
fn a_page_that_leaves_before_it_has_arrived_leaves_whole() {
    let across = Motion::slide(Side::End).timing(SECOND);
    let wide = |page: &str| scroll(row([0, 1, 2, 3].map(|n| button(format!("{page}{n}")).width(300.0))));
    let (pages, current) = (Pages::new("A"), State::new(0));
    let tabbed = tabs(&current, ["A", "B", "C"].map(|page| tab("", wide(page)))).into_view();
    for content in [page_stack(&pages, move |page| wide(page)).into_view(), tabbed] {
        pages.state().set(vec!["A"]);
        current.set(0);
        let mut ui =
            drive(stack(content).motions(Motions { pages: across, tabs: across, ..Motions::default() }));
        ui.rest();
        for (page, index, seconds) in [("B", 1, 0.2), ("C", 2, 0.45)] {
            pages.push(page);
            current.set(index);
            after(&mut ui, seconds);
            assert!(ui.scene().layers[0].blockers.iter().all(|blocker| blocker.right() <= 1280.0));
        }
        assert!(["B0", "B1", "B2", "B3"].iter().all(|name| only(&ui, name).clip.width() > 1100.0));
    }
}

#[test]
fn nothing_bounces_back_into_view() {
    let (pages, open, timing) = (Pages::new("Main"), State::new(true), Timing::spring(0.3, 0.7));
    let dialog = modal(&open, || button("OK")).motion(Motion::fade().timing(timing));
    let motions = Motions { pages: Motion::slide(Side::End).timing(timing), ..Motions::default() };
    let mut ui = drive(stack((stacked(&pages), dialog)).motions(motions));
    ui.rest();
    pages.push("Options");
    open.set(false);
    ui.step();
    let mut last = (0.0, 1.0);
    for _ in 0..40 {
        ui.advance(1.0 / 60.0);
        let left = showing(&ui, "Main").first().map_or(-1280.0, |item| item.transform.translation.x);
        let now = (left, showing(&ui, "OK").first().map_or(0.0, |item| item.tint[3]));
        assert!(now.0 <= last.0 && now.1 <= last.1, "{now:?} follows {last:?}");
        last = now;
    }
}

#[test]
fn what_is_on_a_page_that_turns_round_does_not_enter_again() {
    let pages = Pages::new("Main");
    let mut ui = drive(page_stack(&pages, |page| column(button(*page).enter(fade()))).motions(sliding()));
    ui.rest();
    pages.push("Options");
    after(&mut ui, 0.1);
    pages.pop();
    ui.step();
    assert_eq!(opacity(&ui, "Main"), 100.0);
}

#[test]
fn tabs_move_when_a_patch_changes_the_tab() {
    let view =
        |index| tabs(&State::new(index), ["A", "B"].map(|it| tab("", column(button(it))))).motions(sliding());
    let mut ui = drive(view(0));
    ui.update(view(1));
    ui.advance(0.25);
    assert_eq!(lefts(&ui, ["A", "B"]), [-25.0, 75.0]);
}

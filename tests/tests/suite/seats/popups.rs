//! A popup traps the seat that opened it.

use egui_reticle::Shape;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use super::{P1, P2, buttons, couch, places, tap};

fn asking(open: &State<bool>) -> Element<egui_reticle::widgets::Popup> {
    modal(open, || row(buttons(["No", "Yes"])))
}

fn page(open: &State<bool>, dialog: impl Into<View>) -> View {
    column((button("Quit").on_click_set(open, true), buttons(["Other"]), dialog.into())).into()
}

/// The parts of the window that popups dim.
fn dimmed(ui: &Driver) -> Vec<Rect> {
    let shapes =
        ui.scene().layers[1..].iter().flat_map(|layer| &layer.items).flat_map(|item| ui.shapes(item.node));
    let backdrop = ui.root().theme().backdrop;
    shapes
        .filter(|shape| matches!(shape, Shape::Fill { color, .. } if *color == backdrop))
        .map(Shape::bounds)
        .collect()
}

#[test]
fn it_traps_only_its_opener_and_the_others_play_on() {
    let open = State::new(false);
    let (mut ui, _) = couch(2, page(&open, asking(&open)));
    ui.play_as(P2).press([Nav::Submit, Nav::Right]);
    ui.play_as(P1).press([Nav::Down, Nav::Cancel]);
    ui.click("Other");
    ui.click("No");
    ui.rest();
    assert_eq!(
        (places(&ui), ui.actions_by_seat()),
        (["Other", "Yes"].map(String::from), vec![(Some(P1), "Other")])
    );
    assert_eq!((ui.has_popup(), dimmed(&ui)), (false, vec![]));

    ui.play_as(P2).press(Nav::Cancel);
    assert_eq!(places(&ui), ["Other", "Quit"]);
}

#[test]
fn it_is_for_everyone_if_it_says_so_or_code_opens_it() {
    let open = State::new(false);
    let (mut ui, _) = couch(2, page(&open, stack(asking(&open).for_everyone()).seats(P1)));
    ui.play_as(P2).press(Nav::Down);
    ui.play_as(P1).press([Nav::Submit, Nav::Right]);
    ui.rest();
    assert_eq!((places(&ui), dimmed(&ui)), (["Yes", "No"].map(String::from), vec![ui.root().rect()]));
    ui.play_as(P2).press(Nav::Cancel);
    assert_eq!(places(&ui), ["Quit", "Other"]);

    let (mut ui, _) = couch(2, page(&open, asking(&open)));
    open.set(true);
    ui.step();
    assert_eq!(places(&ui), ["No", "No"]);
}

#[test]
fn the_app_opens_one_for_each_seat_in_one_frame() {
    let opens = [State::new(false), State::new(false)];
    let dialog = |index: usize| {
        when(&opens[index], move || modal(&State::new(true), move || button(index.to_string())))
    };
    let (mut ui, _) = couch(3, column((button("Page"), [0, 1].map(dialog))));
    P2.act(|| opens[0].set(true));
    P1.act(|| opens[1].set(true));
    ui.rest();
    assert_eq!(places(&ui), ["1", "0", "Page"]);
    assert!(!ui.get("0").rect().intersects(ui.get("1").rect()));
}

#[test]
fn it_stays_its_openers_through_a_patch_and_is_anothers_when_that_opens_it_next() {
    let open = State::new(false);
    let (mut ui, _) = couch(2, page(&open, asking(&open)));
    ui.play_as(P2).press(Nav::Submit);
    ui.play_as(P1).update(page(&open, asking(&open)));
    assert_eq!(places(&ui), ["Quit", "No"]);
    ui.send([tap(1, PadButton::East), tap(0, PadButton::South)].concat());
    assert_eq!(places(&ui), ["No", "Quit"]);
}

#[test]
fn a_dialog_for_everyone_covers_each_seats_own_popup() {
    let (open, lost) = (State::new(false), State::new(false));
    let (mut ui, _) = couch(2, column((page(&open, asking(&open)), modal(&lost, || button("Retry")))));
    ui.press([Nav::Submit, Nav::Right]);
    for (is_lost, expected) in [(true, ["Retry", "Retry"]), (false, ["Yes", "Quit"])] {
        lost.set(is_lost);
        ui.step();
        assert_eq!(places(&ui), expected);
    }
}

#[test]
fn a_seat_that_leaves_closes_its_popup_or_leaves_it_to_the_others() {
    for (closes, expected) in [(true, "Quit"), (false, "No")] {
        let open = State::new(false);
        let (mut ui, seats) = couch(2, page(&open, asking(&open).close_on_cancel(closes)));
        ui.play_as(P2).press(Nav::Submit);
        seats.leave(P2);
        ui.rest();
        assert_eq!((open.get(), places(&ui)), (!closes, [expected, "-"].map(String::from)));
    }
}

#[test]
fn dismissing_closes_every_seats_popup() {
    let pick = |name| dropdown(["Low", "High"], &State::new("Low")).label(name);
    let (mut ui, _) = couch(2, column(["a", "b"].map(pick)));
    ui.press(Nav::Submit);
    ui.play_as(P2).press([Nav::Down, Nav::Submit]);
    assert_eq!(places(&ui), ["Low", "Low"]);
    ui.dismiss();
    assert_eq!(places(&ui), ["a", "b"]);
}

#[test]
fn in_a_split_screen_each_keyboard_keeps_to_its_half() {
    let names = [State::new(String::new()), State::new(String::new())];
    let half = |seat: Seat| {
        column(text_field(&names[seat.index()])).id(format!("half {}", seat.number())).seats(seat).grow()
    };
    let (mut ui, _) = couch(2, row([P1, P2].map(half)));
    ui.send([tap(0, PadButton::South), tap(1, PadButton::South)].concat());
    ui.rest();
    let halves = ["half 1", "half 2"].map(|half| ui.get(half).rect());
    assert_eq!(dimmed(&ui), halves);
    for (seat, half) in [P1, P2].into_iter().zip(halves) {
        let is_key = |node: &egui_reticle::NodeRef<'_>| node.is_usable_by(seat);
        assert!(ui.nodes().filter(is_key).all(|key| half.contains_rect(key.rect())));
    }

    ui.send([tap(1, PadButton::Right), tap(0, PadButton::South), tap(1, PadButton::South)].concat());
    for seat in [P1, P2] {
        ui.play_as(seat).select("Done");
        ui.press(Nav::Submit);
    }
    assert_eq!(names.map(|name| name.get()), ["1", "2"]);
}

#[test]
fn another_seat_cannot_change_what_a_dialog_is_about() {
    let buying = State::new(None);
    let dialog = modal_for(&buying, |item| button(format!("Buy {item}")).on_click(*item).on_click_close());
    let item = |name| button(name).on_click_set(&buying, Some(name));
    let (mut ui, _) = couch(2, column((["sword", "shield"].map(item), dialog)));
    ui.press(Nav::Submit);
    ui.play_as(P2).press([Nav::Down, Nav::Submit]);
    assert_eq!(places(&ui), ["Buy sword", "shield"]);
    ui.play_as(P1).press(Nav::Submit);
    ui.play_as(P2).press([Nav::Submit, Nav::Submit]);
    assert_eq!(ui.actions_by_seat(), [(Some(P1), "sword"), (Some(P2), "shield")]);
}

#[test]
fn a_press_does_not_land_on_what_anothers_press_in_that_frame_has_put_under_it() {
    let both = |ui: &mut Driver, button| {
        ui.advance(0.1);
        ui.send([tap(0, button), tap(1, button)].concat());
    };
    let open = State::new(false);
    let dialog = modal(&open, || button("Yes").on_click("yes").on_click_close()).for_everyone();
    let (mut ui, _) = couch(2, page(&open, dialog));
    both(&mut ui, PadButton::South);
    assert_eq!((ui.actions::<&str>(), open.get()), (vec![], true));
    both(&mut ui, PadButton::South);
    assert_eq!((ui.actions::<&str>(), open.get()), (vec!["yes"], false));

    let pages = Pages::new(0);
    pages.state().set(vec![0, 1, 2]);
    let (mut ui, _) = couch(2, page_stack(&pages, |_| button("a")));
    both(&mut ui, PadButton::East);
    assert_eq!(pages.top().get(), Some(1));

    let loot = List::from(["Sword", "Rope"]);
    let left = loot.clone();
    let items = column(each(&loot, |name| *name, |name| button(*name).on_click(*name)));
    let (mut ui, _) = couch(2, items.on_action(move |_, taken: &&str| left.retain(|name| name != taken)));
    both(&mut ui, PadButton::South);
    assert_eq!(loot.len(), 1);
}

//! Each seat's selection keeps the promises of the single one.

use egui_reticle::prelude::*;
use egui_reticle::{Input, PadId, Stick, Tree};

use super::{P1, P2, P3, buttons, couch, places, tap};
use crate::support::{numbered, walk};

#[test]
fn the_same_press_from_two_seats_in_one_frame_counts_twice() {
    let (mut ui, _) = couch(2, row(buttons(["a", "b"])));
    ui.send(
        [(0, PadButton::Right), (1, PadButton::Right), (1, PadButton::South), (0, PadButton::South)]
            .map(|(pad, button)| tap(pad, button))
            .concat(),
    );
    assert_eq!(ui.actions_by_seat(), [(Some(P2), "b"), (Some(P1), "b")]);
    assert_eq!(ui.get("b").selected_by(), [P1, P2].into());
}

#[test]
fn a_control_looks_selected_until_the_last_seat_has_left() {
    let (mut ui, _) = couch(2, row(buttons(["a", "b"])));
    ui.press(Nav::Right);
    assert_eq!(["a", "b"].map(|name| ui.get(name).look()), [Look::Selected; 2]);
    ui.play_as(P2).press(Nav::Right);
    assert_eq!(["a", "b"].map(|name| ui.get(name).look()), [Look::Normal, Look::Selected]);
}

#[test]
fn each_seat_retraces_its_own_path() {
    let (mut ui, _) = couch(2, column((row(buttons(["a", "b", "c"])), button("wide"))));
    ui.press([Nav::Right, Nav::Down]);
    ui.play_as(P2).press([Nav::Right, Nav::Right, Nav::Down]);
    assert_eq!(walk(ui.play_as(P1), Nav::Up), ["b"]);
    assert_eq!(walk(ui.play_as(P2), Nav::Up), ["c"]);
}

#[test]
fn a_hold_repeats_for_its_own_seat_through_anothers_dialog() {
    let open = State::new(false);
    let page = row((
        column((button("Ask").on_click_set(&open, true), column(numbered(20)))),
        modal(&open, || button("Yes")),
    ));
    let (mut ui, _) = couch(2, page);
    ui.play_as(P2).pad_down(PadButton::Down);
    ui.play_as(P1).pad(PadButton::South);
    [0.6, 0.11, 0.11].into_iter().for_each(|seconds| ui.advance(seconds));
    assert_eq!(places(&ui), ["Yes", "3"]);
}

#[test]
fn each_seat_recovers_from_where_it_was() {
    let items = List::from_iter(["a", "b", "c", "d", "e"]);
    let (mut ui, _) = couch(3, column(each(&items, |name| *name, |name| button(*name))));
    ui.play_as(P2).select("c");
    ui.play_as(P3).select("e");
    items.retain(|name| ["b", "d"].contains(name));
    ui.step();
    assert_eq!(places(&ui), ["b", "d", "d"]);
}

#[test]
fn code_selects_for_everyone_and_a_handler_for_its_seat() {
    let jump = button("jump").on_activate(|cx| cx.select_named("c"));
    let (mut ui, _) = couch(2, row((jump, buttons(["b", "c"]))));
    ui.play_as(P2).press(Nav::Submit);
    assert_eq!(places(&ui), ["jump", "c"]);
    ui.select_for(P1, "b");
    ui.select_for(P3, "b");
    ui.step();
    assert_eq!(places(&ui), ["b", "c", "-"]);

    let (mut ui, seats) = couch(0, row(buttons(["a", "b"])));
    [P1, P2].into_iter().for_each(|seat| seats.assign(seat, egui_reticle::Controller::App));
    Tree::select(&mut ui, "b");
    ui.step();
    assert_eq!(places(&ui), ["b", "b"]);
    ui.selection_of(P2).unwrap().set(Some(ui.get("a").id()));
    ui.step();
    assert_eq!(places(&ui), ["b", "a"]);
}

#[test]
fn a_page_takes_every_seat_along_and_gives_each_its_place_back() {
    let (pages, opener) = (Pages::new("Main"), State::new(0));
    let next = pages.clone();
    let (mut ui, _) = couch(
        2,
        page_stack(&pages, move |page| match *page {
            "Main" => column((
                button("Play").on_click_set(&opener, 1),
                button("Options").on_click_push(&next, "Options"),
            )),
            _ => column((button("Volume"), button("Back").first_selected())),
        }),
    );
    ui.play_as(P2).press([Nav::Down, Nav::Submit]);
    assert_eq!(places(&ui), ["Back", "Back"]);
    ui.play_as(P1).press(Nav::Cancel);
    assert_eq!(places(&ui), ["Play", "Options"]);
}

#[test]
fn a_tab_takes_along_the_seats_that_are_on_it_and_no_others() {
    let pages = [tab("One", column(buttons(["a", "b"]))), tab("Two", column(buttons(["c", "d"])))];
    let (mut ui, _) = couch(3, column((tabs(&State::new(0), pages), button("Done"))));
    ui.select("Done");
    ui.play_as(P2).select("b");
    ui.play_as(P3).select("One");

    ui.play_as(P1).pad(PadButton::RightBumper);
    assert_eq!(places(&ui), ["Done", "c", "Two"]);
    ui.pad(PadButton::LeftBumper);
    assert_eq!(places(&ui), ["Done", "b", "One"]);
}

#[test]
fn a_late_player_enters_the_tab_bar_at_the_current_tab() {
    let pages = ["One", "Two", "Three"].map(|title| tab(title, button("Inside").first_selected()));
    let (mut ui, _) = couch(1, tabs(&State::new(1), pages));
    assert_eq!(walk(ui.play_as(P2), Nav::Up), ["Two"]);
    ui.play_as(P1).pad(PadButton::RightBumper);
    assert_eq!(walk(ui.play_as(P3), Nav::Up), ["Three"]);
}

#[test]
fn a_held_direction_ends_for_every_seat_when_the_page_turns() {
    let pages = Pages::new(0);
    let (mut ui, _) = couch(2, page_stack(&pages, |_| column(numbered(9))));
    ui.play_as(P2).tilt(Stick::Left, [0.0, 1.0]);
    pages.push(1);
    ui.rest();
    assert_eq!(places(&ui), ["0", "0"]);
}

fn long_grid() -> View {
    virtual_grid(100_000, |item, _| button(item.to_string()).on_click(*item))
        .columns(4)
        .cell([100.0, 60.0])
        .id("grid")
        .into()
}

#[test]
fn a_shared_view_follows_the_seat_that_moved_last_and_keeps_the_others_cells() {
    let (mut ui, _) = couch(2, long_grid());
    ui.press(Nav::Right);
    let cell = ui.selected().unwrap().id();
    ui.play_as(P2).press(Nav::End);
    ui.rest();
    assert!(ui.get("99999").is_in_view() && ui.nodes().count() < 200);
    assert_eq!(ui.selected_by(P1).map(|node| (node.id(), node.is_in_view())), Some((cell, false)));

    ui.play_as(P1).press(Nav::Down);
    ui.rest();
    assert_eq!(places(&ui), ["5", "99999"]);
    assert!(ui.get("5").is_in_view());
}

#[test]
fn a_view_whose_seat_has_left_follows_one_that_is_still_in_it() {
    let (mut ui, seats) = couch(2, long_grid());
    ui.play_as(P2).press(Nav::End);
    ui.rest();
    seats.leave(P2);
    ui.rest();
    assert!(ui.selected_by(P1).unwrap().is_in_view());
}

#[test]
fn each_right_stick_scrolls_its_own_seats_view() {
    let list =
        |seat: Seat| scroll(column(numbered(60))).id(format!("list {}", seat.number())).seats(seat).grow();
    let (mut ui, _) = couch(2, row([P1, P2].map(list)));
    ui.send([Input::Stick(PadId(1), Stick::Right, vec2(0.0, 1.0))]);
    ui.advance(0.05);
    assert_eq!(
        ["list 1", "list 2"].map(|list| ui.get(list).scroll_offset().unwrap()[1] > 0.0),
        [false, true]
    );
}

#[test]
fn a_shelf_that_was_dropped_remembers_each_seats_place() {
    let shelf = |row: &usize, _: &_| {
        let row = *row;
        let cells =
            virtual_grid(50, move |item, _| button(format!("{row}.{item}"))).rows(1).cell([100.0, 60.0]);
        cells.height(80.0).remember_selection()
    };
    let (mut ui, _) = couch(2, virtual_list(200, shelf).row_height(80.0));
    ui.press([Nav::Right; 2]);
    ui.play_as(P2).press([Nav::Right; 5]);
    for (seat, way) in [(P1, Nav::Down), (P2, Nav::Down), (P1, Nav::Up), (P2, Nav::Up)] {
        ui.play_as(seat).press([way; 40]);
        ui.rest();
    }
    assert_eq!(places(&ui), ["0.2", "0.5"]);
}

#[test]
fn eight_idle_seats_ask_for_no_frames_and_do_no_work() {
    let (mut ui, _) = couch(8, grid(numbered(40)).columns(8));
    ui.rest();
    let (stats, revision) = (ui.stats(), ui.scene().revision);
    let host = ui.host();
    host.begin_frame(99.0, Default::default());
    host.end_frame();
    host.compose();
    assert_eq!(host.finish().1, None);
    assert_eq!((ui.stats(), ui.scene().revision), (stats, revision));
}

#[test]
fn a_view_around_a_focus_scope_follows_the_seat_that_moved_last() {
    let (mut ui, _) = couch(2, scroll(column(numbered(80)).focus_scope()));
    ui.press(Nav::End);
    ui.rest();
    assert!(ui.get("79").is_in_view());
}

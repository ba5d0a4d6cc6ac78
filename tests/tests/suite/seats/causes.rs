//! Actions, events and changes say which seat caused them.

use egui_reticle::prelude::*;

use super::{P1, P2, couch, tap};
use crate::support::{Heard, drive};

#[test]
fn two_changes_in_one_frame_each_name_their_seat_however_they_are_heard() {
    let (ready, echo, heard) = (State::new(false), State::new(0), Heard::new());
    let (mut changes, mut echoes, ear, counted) =
        (ready.changes(), echo.changes(), heard.ear(), echo.clone());
    let (mut ui, _) = couch(2, toggle("Ready", &ready).on_change(|change| change.new));
    let _listening = ui.listeners().on_change(&ready, move |_| {
        ear(Seat::acting());
        counted.update(|count| *count += 1);
    });
    ui.send([tap(1, PadButton::South), tap(0, PadButton::South)].concat());
    ready.set(true);
    ui.step();

    let seats = [Some(P2), Some(P1), None];
    assert_eq!(ui.actions_by_seat(), Vec::from_iter(seats.into_iter().zip([true, false, true])));
    assert_eq!(heard.take(), seats);
    assert_eq!(Vec::from_iter(echoes.drain_by_seat().into_iter().map(|(seat, _)| seat)), seats);
    assert_eq!(
        changes.drain_by_seat()[0],
        (Some(P2), Change { old: false, new: true, source: Source::Gamepad })
    );
}

#[test]
fn a_stream_that_was_partly_read_still_names_the_right_seats() {
    use futures::{FutureExt, StreamExt};
    let count = State::new(0);
    let mut changes = count.changes();
    [P1, P2].into_iter().for_each(|seat| seat.act(|| count.set(seat.number())));
    assert_eq!(changes.next().now_or_never().flatten().map(|change| change.new), Some(1));
    assert_eq!(changes.drain_by_seat(), [(Some(P2), Change { old: 1, new: 2, source: Source::Code })]);
}

#[test]
fn selections_edges_timers_and_answers_name_their_seat() {
    let timed = button("b")
        .on_select("selected")
        .on_activate(|cx| cx.wake_in(1.0))
        .on(EventKind::Timer, |cx, _| cx.emit(1_u8));
    let (mut ui, _) = couch(2, row((button("a"), timed)).on_action(|cx, _: &u8| cx.emit("answered")));
    let mut selections = ui.selection_of(P2).unwrap().changes();
    ui.play_as(P2).press([Nav::Right, Nav::Right, Nav::Submit]);
    ui.play_as(P1).rest();
    assert_eq!(ui.actions_by_seat(), [(Some(P2), "selected"), (Some(P2), "answered")]);
    assert_eq!(ui.actions_by_seat(), [(Some(P2), EdgeHit(Direction::Right))]);
    assert_eq!(selections.drain_by_seat()[0].0, Some(P2));
}

#[test]
fn with_seats_off_a_handler_sees_the_first_and_nothing_is_attributed() {
    let mut ui = drive(
        button("a").first_selected().on_activate(|cx| cx.emit((cx.seat(), cx.caused_by(), Seat::acting()))),
    );
    ui.pad(PadButton::South);
    assert_eq!(ui.actions_by_seat(), [(None, (P1, None::<Seat>, None::<Seat>))]);
}

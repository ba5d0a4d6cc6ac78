//! Taking, losing and getting back a seat.

use egui_reticle::prelude::*;
use egui_reticle::{Controller, Input, PadFamily, PadId, SeatEvent, Stick};

use super::{P1, P2, P3, buttons, couch, places, tap};
use crate::support::{drive, hold_for_a_second};

#[test]
fn with_seats_off_every_device_drives_one_selection() {
    let mut ui = drive(row(buttons(["a", "b", "c"])));
    for pad in [0, 5, 2] {
        ui.advance(0.1);
        ui.send(tap(pad, PadButton::Right));
    }
    assert_eq!(places(&ui), ["c", "-"]);
    assert_eq!(ui.pad_of(P1), Some(PadId(2)));
}

#[test]
fn the_press_that_joins_does_nothing_else() {
    let heard = [EventKind::Press, EventKind::Release];
    let page =
        heard.into_iter().fold(row(buttons(["a", "b"])), |row, kind| row.on(kind, |cx, _| cx.emit("heard")));
    let (mut ui, seats) = couch(0, page.screen_wide());
    assert_eq!(places(&ui), ["-"]);

    ui.send([tap(7, PadButton::South), tap(3, PadButton::Start)].concat());
    ui.key(Key::Enter);

    assert_eq!(ui.actions::<SeatEvent>(), [P1, P2, P3].map(SeatEvent::Joined));
    assert_eq!((ui.actions::<&str>(), ui.actions::<Unhandled>()), (vec![], vec![]));
    assert_eq!(places(&ui), ["a", "a", "a", "-"]);
    let devices =
        Vec::from_iter(seats.players().get().iter().map(|player| (player.pad, player.has_keyboard)));
    assert_eq!(devices, [(Some(PadId(7)), false), (Some(PadId(3)), false), (None, true)]);
}

#[test]
fn a_stick_that_was_pushed_before_joining_moves_nothing_until_it_is_let_go() {
    let (mut ui, _) = couch(1, row(buttons(["a", "b", "c"])));
    let push = |x| Input::Stick(PadId(9), Stick::Left, vec2(x, 0.0));
    ui.send([[push(1.0)].as_slice(), &tap(9, PadButton::South), &[push(0.9)]].concat());
    ui.advance(2.0);
    assert_eq!(places(&ui), ["a", "a"]);
    ui.send([push(0.0), push(1.0)]);
    assert_eq!(places(&ui), ["a", "b"]);
}

#[test]
fn a_pad_with_no_seat_is_ignored_once_the_seats_are_full_or_closed() {
    let (mut ui, seats) = couch(4, row(buttons(["a", "b"])));
    let try_everything = |ui: &mut egui_reticle::testing::Driver| {
        ui.send([PadButton::South, PadButton::Right, PadButton::East].map(|button| tap(9, button)).concat());
        assert_eq!(
            (ui.actions::<&str>(), ui.actions::<Unhandled>(), ui.actions::<SeatEvent>()),
            (vec![], vec![], vec![])
        );
    };
    try_everything(&mut ui);
    seats.leave(P2);
    seats.joining().set(false);
    try_everything(&mut ui);
    assert_eq!(places(&ui), ["a", "-", "a", "a"]);

    seats.joining().set(true);
    ui.send(tap(9, PadButton::South));
    assert_eq!(seats.seat_of(Controller::Pad(PadId(9))), Some(P2));
}

#[test]
fn there_are_between_one_and_eight_seats() {
    assert_eq!([0, 1, 8, usize::MAX].map(|count| Seats::new(count).all().count()), [1, 1, 8, 8]);
    let (mut ui, seats) = (drive(row(buttons(["a", "b"]))), Seats::new(99));
    ui.use_seats(&seats);
    ui.send((0..12).flat_map(|pad| [tap(pad, PadButton::South), tap(pad, PadButton::Right)].concat()));
    assert_eq!((seats.players().get().len(), places(&ui)), (8, ["b"; 8].map(String::from)));
}

#[test]
fn an_empty_lobby_can_be_left_by_any_device() {
    let pages = Pages::new("Title");
    pages.push("Lobby");
    let (mut ui, seats) = couch(0, page_stack(&pages, |page| button(*page)));
    ui.send([PadButton::Down, PadButton::East].map(|button| tap(4, button)).concat());
    assert_eq!(
        (pages.top().get(), seats.players().get(), places(&ui)),
        (Some("Title"), vec![], ["-".into()])
    );
    ui.key(Key::Escape);
    assert_eq!(ui.actions_by_seat(), [(None, Unhandled(Nav::Cancel))]);
}

#[test]
fn an_unplugged_pad_keeps_its_seat_and_lets_go() {
    let (mut ui, seats) = couch(2, column(buttons(["a", "b", "c", "d"])));
    ui.play_as(P2).pad_down(PadButton::Down);
    ui.unplug();
    ui.rest();
    assert_eq!(ui.actions_by_seat(), [(Some(P2), SeatEvent::Unplugged(P2))]);
    assert_eq!((places(&ui), ui.pad_of(P2)), (["a", "b"].map(String::from), None));
    assert!(seats.player(P2).get().unwrap().is_unplugged);

    ui.unplug();
    ui.plug_in(PadFamily::Xbox);
    ui.pad(PadButton::Down);
    assert_eq!(ui.actions::<SeatEvent>(), [SeatEvent::Returned(P2)]);
    assert_eq!(places(&ui), ["a", "c"]);
}

#[test]
fn another_pad_takes_an_unplugged_seat_back_even_while_joining_is_off() {
    let (mut ui, seats) = couch(2, column(buttons(["a", "b", "c"])));
    seats.joining().set(false);
    ui.press(Nav::Down);
    ui.unplug();
    ui.key(Key::Enter);
    ui.send([tap(8, PadButton::South), tap(8, PadButton::Down)].concat());

    assert_eq!(ui.actions::<SeatEvent>(), [SeatEvent::Unplugged(P1), SeatEvent::Returned(P1)]);
    assert_eq!((places(&ui), ui.actions::<&str>()), (["c", "a", "-"].map(String::from), vec![]));
    // The old pad is now a stranger.
    ui.send([[Input::PadConnected(PadId(0), PadFamily::Xbox)].as_slice(), &tap(0, PadButton::Up)].concat());
    assert_eq!(places(&ui), ["c", "a", "-"]);
}

#[test]
fn the_app_can_follow_the_pads_while_no_screen_is_shown() {
    let (mut ui, seats) = couch(2, button("a"));
    let gone = Input::PadDisconnected(PadId(1));
    let heard =
        [gone.clone(), gone.clone(), Input::PadDisconnected(PadId(5))].map(|input| seats.follow(&input));
    assert_eq!(heard, [Some(SeatEvent::Unplugged(P2)), None, None]);
    ui.send([gone]);
    assert_eq!(ui.actions::<SeatEvent>(), []);
}

#[test]
fn a_pad_that_is_given_to_another_seat_lets_go_of_the_first() {
    let (mut ui, seats) = couch(2, column(crate::support::numbered(40)));
    hold_for_a_second(&mut ui, PadButton::Down, |_| ());
    seats.assign(P2, Controller::Pad(PadId(0)));
    let before = places::<2>(&ui);
    ui.rest();
    assert_eq!(places(&ui), before);
    assert!(seats.player(P1).get().unwrap().is_unplugged);

    ui.send(tap(0, PadButton::Down));
    assert_eq!(places(&ui), [&before[0], "1"]);
}

#[test]
fn a_seat_that_leaves_gives_up_its_selection_and_the_next_player_starts_afresh() {
    let (mut ui, seats) = couch(2, column(buttons(["a", "b", "c"])));
    ui.play_as(P2).press([Nav::Down, Nav::Down]);
    seats.leave(P2);
    ui.press(Nav::Up);
    assert_eq!((places(&ui), ui.get("c").look()), (["a", "-"].map(String::from), Look::Normal));
    assert_eq!(ui.selection_of(P2).unwrap().get(), None);

    ui.send(tap(6, PadButton::South));
    assert_eq!(places(&ui), ["a", "a"]);
}

#[test]
fn screens_share_the_seats_and_a_change_wakes_an_idle_one() {
    let (mut lobby, seats) = couch(1, button("Start"));
    let mut pause = drive(button("Resume"));
    pause.use_seats(&seats);
    pause.rest();
    let (wakes, waker) = crate::support::Wakes::new();
    pause.host().set_waker(waker);

    lobby.send(tap(5, PadButton::South));
    assert_eq!(wakes.take(), 1);
    pause.rest();
    assert_eq!((places(&pause), pause.actions::<SeatEvent>()), (["Resume"; 2].map(String::from), vec![]));
}

#[test]
fn a_seat_of_the_apps_own_is_played_with_commands() {
    let (mut ui, seats) = couch(1, row(buttons(["a", "b"])));
    let remote = [Nav::Right, Nav::Submit].map(|command| Input::CommandFor(P3, command, Source::Code));
    ui.send(remote.clone());
    assert_eq!(ui.actions::<&str>(), [""; 0]);
    seats.assign(P3, Controller::App);
    ui.send(remote);
    assert_eq!(ui.actions_by_seat(), [(Some(P3), "b")]);
}

#[test]
fn with_nobody_seated_a_held_direction_costs_no_frames_and_popups_can_be_dismissed() {
    let open = State::new(true);
    let (mut ui, _) = couch(0, column(modal(&open, || scroll(column(crate::support::numbered(80))))));
    ui.pad_down(PadButton::Down);
    ui.tilt(Stick::Right, [0.0, 1.0]);
    ui.rest();
    ui.dismiss();
    assert!(!open.get());
}

#[test]
fn a_player_who_takes_a_seat_in_the_frame_that_it_was_left_inherits_nothing() {
    let delete = button("Delete").on_click("delete").hold_to_confirm(1.0);
    let (mut ui, seats) = couch(2, column((delete, dropdown(["Low", "High"], &State::new("Low")))));
    for commands in [[Nav::Down, Nav::Submit].as_slice(), &[Nav::Submit], &[Nav::Submit]] {
        ui.play_as(P2).press(commands.iter().copied());
        seats.leave(P2);
        seats.assign(P2, Controller::Pad(PadId(7)));
        ui.step();
        assert_eq!((places(&ui), ui.actions::<&str>()), (["Delete"; 2].map(String::from), vec![]));
    }
}

#[test]
fn a_seat_is_unplugged_while_it_has_lost_its_pad_or_its_only_device() {
    let seats = Seats::new(2);
    let is_unplugged = || seats.player(P1).get().unwrap().is_unplugged;
    [P1, P2].into_iter().for_each(|seat| seats.assign(seat, Controller::Keyboard));
    assert!(is_unplugged());
    seats.assign(P1, Controller::Keyboard);
    assert!(!is_unplugged());

    seats.assign(P1, Controller::Pad(PadId(0)));
    seats.follow(&Input::PadDisconnected(PadId(0)));
    seats.assign(P1, Controller::Keyboard);
    assert!(is_unplugged());
}

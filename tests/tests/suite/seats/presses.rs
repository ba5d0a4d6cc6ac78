//! A command's press and release.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, Release};

use super::{P1, P2, couch};
use crate::support::{drive, numbered};

const WHEEL: Nav = Nav::App("wheel");

/// Emits "down", "up" or "cut" for a command. It uses the press up if `takes`.
fn hearing<W: Widget>(element: Element<W>, command: Nav, takes: bool) -> Element<W> {
    let hear = move |cx: &mut Cx, event: &Event| match *event {
        Event::Press(pressed) if pressed == command => {
            cx.emit("down");
            if !takes {
                cx.pass();
            }
        }
        Event::Release(Release { command: released, cancelled }) if released == command => {
            cx.emit(if cancelled { "cut" } else { "up" })
        }
        _ => cx.pass(),
    };
    element.on(EventKind::Press, hear).on(EventKind::Release, hear)
}

fn with_wheel_button(content: impl Into<View>) -> Driver {
    let ui = drive(content);
    ui.bindings().set(Bindings::default().with(WHEEL, PadButton::North).with(WHEEL, Key::R));
    ui
}

#[test]
fn a_press_comes_before_its_command_and_the_release_when_the_button_is_let_go() {
    let mut ui = drive(hearing(button("a").on_click("clicked").first_selected(), Nav::Submit, false));
    ui.hold(Nav::Submit);
    ui.advance(3.0);
    assert_eq!(ui.actions::<&str>(), ["down", "clicked"]);
    ui.let_go(Nav::Submit);
    ui.let_go(Nav::Submit);
    ui.press(Nav::Submit);
    assert_eq!(ui.actions::<&str>(), ["up", "down", "clicked", "up"]);
}

#[test]
fn using_a_press_up_withholds_the_command_and_its_repeats() {
    for (takes, expected) in [(true, "0"), (false, "3")] {
        let mut ui = drive(hearing(column(numbered(9)).first_selected(), Nav::Down, takes));
        ui.hold(Nav::Down);
        [0.6, 0.11].into_iter().for_each(|seconds| ui.advance(seconds));
        ui.let_go(Nav::Down);
        assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec!["down", "up"], Some(expected)));
    }
}

#[test]
fn it_goes_through_the_bindings_and_a_rebinding_does_not_lose_the_release() {
    let mut ui = with_wheel_button(column((button("a"), hearing(stack(()).screen_wide(), WHEEL, true))));
    ui.send([Input::KeyDown { key: Key::R, shift: false }]);
    ui.pad_down(PadButton::North);
    ui.bindings().set(Bindings::default());
    ui.send([Input::KeyUp(Key::R)]);
    ui.pad_up(PadButton::North);
    ui.pad(PadButton::North);
    assert_eq!(ui.actions::<&str>(), ["down", "down", "up", "up"]);
}

#[test]
fn whatever_cuts_a_press_short_gives_exactly_one_release() {
    let flags = || [true, true, true, false].map(State::new);
    type Cut = fn(&mut Driver, &[State<bool>; 4]);
    let cuts: [(&str, Cut); 10] = [
        ("unplugged", |ui, _| ui.unplug()),
        ("unfocused", |ui, _| ui.send([Input::WindowFocus(false)])),
        ("interrupted", |ui, _| ui.send([Input::Interrupted])),
        ("switched off", |ui, _| ui.configure(|settings| settings.gamepad = false)),
        ("deselected", |ui, _| ui.select("b")),
        ("removed", |_, flags| flags[0].set(false)),
        ("hidden", |_, flags| flags[1].set(false)),
        ("disabled", |_, flags| flags[2].set(false)),
        ("covered", |_, flags| flags[3].set(true)),
        ("patched into another", |ui, _| ui.update(label("Gone"))),
    ];
    for (why, cut) in cuts {
        let flags = flags();
        let [is_there, is_shown, is_enabled, is_covered] = flags.clone();
        let held = move || {
            hearing(button("a").visible(&is_shown).enabled(&is_enabled).first_selected(), Nav::Submit, true)
        };
        let mut ui = drive(column((when(&is_there, held), button("b"), modal(&is_covered, || button("c")))));
        ui.hold(Nav::Submit);
        cut(&mut ui, &flags);
        ui.step();
        assert_eq!(ui.actions::<&str>(), ["down", "cut"], "{why}");
        ui.let_go(Nav::Submit);
        assert_eq!(ui.actions::<&str>(), [""; 0], "{why}");
    }
}

#[test]
fn a_second_down_ends_the_press_whose_release_was_lost() {
    let mut ui = drive(hearing(button("a").first_selected(), Nav::Submit, true));
    ui.hold(Nav::Submit);
    ui.hold(Nav::Submit);
    ui.let_go(Nav::Submit);
    assert_eq!(ui.actions::<&str>(), ["down", "cut", "down", "up"]);
}

#[test]
fn a_press_stays_in_the_top_scope_and_out_of_an_edit() {
    let open = State::new(false);
    let page = column((text_field(&State::default()).named("Name"), modal(&open, || button("b"))));
    let mut ui = drive(hearing(page.screen_wide(), Nav::Cancel, true));
    ui.click("Name");
    ui.key(Key::Escape);
    open.set(true);
    ui.pad(PadButton::East);
    assert_eq!((ui.actions::<&str>(), ui.editing(), open.get()), (vec![], None, false));
}

#[test]
fn a_node_that_takes_a_press_keeps_it_through_the_popup_that_it_opens() {
    let (open, alarm) = (State::new(false), State::new(false));
    let follow = |open: State<bool>| {
        move |cx: &mut Cx, heard: &&str| {
            open.set(*heard == "down");
            cx.pass()
        }
    };
    let page = column((button("a"), modal(&open, || button("Bow")), modal(&alarm, || button("OK"))));
    let mut ui = with_wheel_button(hearing(page.screen_wide(), WHEEL, true).on_action(follow(open.clone())));
    ui.hold(WHEEL);
    ui.advance(1.0);
    assert_eq!(ui.selected_name(), Some("Bow"));
    ui.let_go(WHEEL);
    ui.hold(WHEEL);
    alarm.set(true);
    ui.step();
    assert_eq!((ui.actions::<&str>(), open.get()), (vec!["down", "up", "down", "cut"], false));
}

#[test]
fn a_popup_can_await_the_release_of_the_press_that_opened_it() {
    let open = State::new(false);
    let wheel = || {
        hearing(button("Bow"), WHEEL, true).watch((), |_, cx, ()| {
            let is_down = cx.await_release(WHEEL);
            cx.emit(is_down)
        })
    };
    let opener = open.clone();
    let page = column(modal(&open, wheel)).screen_wide().on(EventKind::Command, move |_, _| opener.set(true));
    let mut ui = with_wheel_button(page);
    ui.hold(WHEEL);
    assert_eq!((ui.actions::<bool>(), ui.actions::<&str>()), (vec![true], vec![]));
    ui.let_go(WHEEL);
    ui.press([Nav::Cancel, WHEEL]);
    assert_eq!((ui.actions::<bool>(), ui.actions::<&str>()), (vec![false], vec!["up"]));
}

#[test]
fn neither_the_hold_nor_the_release_reaches_a_dialog_that_does_not_ask() {
    let open = State::new(false);
    let inside = || {
        hearing(button("Yes"), Nav::Submit, true)
            .on(EventKind::Select, |cx, _| cx.emit(cx.is_held(Nav::Submit)))
    };
    let mut ui =
        drive(column((button("Ask").on_click_set(&open, true).first_selected(), modal(&open, inside))));
    ui.hold(Nav::Submit);
    ui.let_go(Nav::Submit);
    assert_eq!((ui.actions::<bool>(), ui.actions::<&str>()), (vec![false], vec![]));
}

#[test]
fn each_seats_press_has_its_own_release() {
    let (mut ui, seats) = couch(3, hearing(button("a"), Nav::Submit, true));
    ui.send([0, 1, 2].map(|pad| Input::PadDown(PadId(pad), PadButton::South)));
    assert_eq!(ui.actions::<&str>(), ["down"; 3]);
    ui.play_as(P2).let_go(Nav::Submit);
    seats.leave(P1);
    ui.step();
    assert_eq!(ui.actions_by_seat(), [(Some(P2), "up"), (Some(P1), "cut")]);
}

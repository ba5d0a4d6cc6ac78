//! Where a stick is.

use egui_reticle::prelude::*;
use egui_reticle::{Input, Stick, Tilt};

use super::{P2, couch, places};
use crate::support::{drive, numbered};

fn hearing<W: Widget>(element: Element<W>, takes: bool) -> Element<W> {
    element.on(EventKind::Stick, move |cx, event| {
        if let Event::Stick(tilt) = event {
            cx.emit(*tilt);
        }
        if !takes {
            cx.pass();
        }
    })
}

fn at(position: [f32; 2]) -> Tilt {
    Tilt { stick: Stick::Left, position: position.into(), cancelled: false }
}

const CUT: Tilt = Tilt { stick: Stick::Left, position: Vec2::ZERO, cancelled: true };

#[test]
fn a_node_hears_each_position_and_one_return_to_the_centre() {
    let mut ui = drive(hearing(stack(()).screen_wide(), true));
    for position in [[0.1, 0.1], [0.3, -0.4], [9.0, 0.0], [0.1, 0.0], [0.0, 0.05], [f32::NAN, 1.0]] {
        ui.tilt(Stick::Left, position);
    }
    assert_eq!(ui.actions::<Tilt>(), [[0.3, -0.4], [1.0, 0.0], [0.0, 0.0]].map(at));
    assert_eq!(ui.next_frame(), None);
}

#[test]
fn using_it_up_keeps_it_from_moving_and_scrolling() {
    for takes in [true, false] {
        let mut ui = drive(scroll(hearing(column(numbered(80)), takes).first_selected()).id("list"));
        ui.tilt(Stick::Left, [0.0, 1.0]);
        ui.tilt(Stick::Right, [0.0, 1.0]);
        ui.advance(0.1);
        assert_eq!(
            (ui.selected_name() == Some("0"), ui.get("list").scroll_offset() == Some([0.0; 2])),
            (takes, takes)
        );
    }
}

#[test]
fn it_ends_at_zero_when_the_pad_or_the_focus_goes() {
    for end in [Input::PadDisconnected(Default::default()), Input::WindowFocus(false), Input::Interrupted] {
        let mut ui = drive(hearing(button("a").first_selected(), true));
        ui.tilt(Stick::Left, [1.0, 0.0]);
        ui.send([end]);
        ui.tilt(Stick::Left, [0.0, 0.0]);
        assert_eq!(ui.actions::<Tilt>(), [at([1.0, 0.0]), CUT]);
    }
}

#[test]
fn a_popup_is_told_where_the_stick_is_and_what_it_covers_is_told_that_it_has_gone() {
    let open = State::new(false);
    let wheel = || hearing(button("Bow"), true).on_action(|cx, tilt: &Tilt| cx.emit(("wheel", *tilt)));
    let mut ui = drive(column((
        hearing(stack(()).screen_wide(), false),
        row(numbered(3)).first_selected(),
        modal(&open, wheel),
    )));
    ui.tilt(Stick::Left, [1.0, 0.0]);
    open.set(true);
    ui.step();
    assert_eq!(
        (ui.actions::<Tilt>(), ui.actions()),
        (vec![at([1.0, 0.0]), CUT], vec![("wheel", at([1.0, 0.0]))])
    );

    open.set(false);
    ui.rest();
    assert_eq!((ui.actions(), ui.selected_name()), (vec![("wheel", CUT)], Some("1")));
}

#[test]
fn a_seats_stick_reaches_only_what_that_seat_may_use() {
    let (mut ui, _) = couch(2, column((row(numbered(2)), hearing(stack(()).screen_wide(), true).seats(P2))));
    ui.tilt(Stick::Left, [1.0, 0.0]);
    ui.play_as(P2).tilt(Stick::Left, [1.0, 0.0]);
    assert_eq!(
        (ui.actions_by_seat(), places(&ui)),
        (vec![(Some(P2), at([1.0, 0.0]))], ["1", "0"].map(String::from))
    );
}

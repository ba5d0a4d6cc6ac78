//! Held input belongs to the context in which it began, and a second press to the control that took the first.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, Stick};

use crate::support::*;

const PAD: PadId = PadId(0);

#[derive(Clone, Copy, Debug)]
enum Hand {
    Key,
    DPad,
    Stick,
}

impl Hand {
    const ALL: [Self; 3] = [Self::Key, Self::DPad, Self::Stick];

    fn push_right(self, ui: &mut Driver) {
        ui.send([match self {
            Self::Key => Input::KeyDown { key: Key::Right, shift: false },
            Self::DPad => Input::PadDown(PAD, PadButton::Right),
            Self::Stick => Input::Stick(PAD, Stick::Left, vec2(1.0, 0.0)),
        }]);
    }

    /// A stick trembles across the edge of its dead zone meanwhile.
    fn hold(self, ui: &mut Driver, frames: usize) {
        for frame in 0..frames {
            let push = vec2([0.55, 0.7, 1.0][frame % 3], 0.05);
            ui.send(matches!(self, Self::Stick).then_some(Input::Stick(PAD, Stick::Left, push)));
            ui.advance(1.0 / 60.0);
        }
    }

    fn let_go(self, ui: &mut Driver) {
        let centre = Input::Stick(PAD, Stick::Left, Vec2::ZERO);
        ui.send([Input::KeyUp(Key::Right), Input::PadUp(PAD, PadButton::Right), centre]);
    }
}

type Layout = fn(&State<bool>, fn() -> View) -> View;

fn shelf() -> View {
    row(numbered(40)).first_selected().into()
}

fn question() -> View {
    row((button("Keep").first_selected(), button("Overwrite"))).into()
}

/// Ways to put `next` in the place of the shelf when a flag is set.
const LAYOUTS: [(&str, Layout); 6] = [
    ("dialog", |flag, next| column((shelf(), modal(flag, next))).into()),
    ("closing dialog", |flag, next| column((next(), modal(&flag.lens(|on| !on, |_, _| ()), shelf))).into()),
    ("switch", |flag, next| column(switch(flag, move |on| if *on { next() } else { shelf() })).into()),
    ("tab", |flag, next| {
        tabs(&flag.lens(|on| usize::from(*on), |_, _| ()), [tab("A", shelf()), tab("B", next())]).into()
    }),
    ("page", |flag, next| {
        let pages = Pages::new(false);
        let stack = page_stack(&pages, move |on| if *on { next() } else { shelf() });
        stack.listen(flag, move |_, _| pages.push(true)).into()
    }),
    ("menu after a loading screen", |flag, next| column(when(flag, next)).into()),
];

#[test]
fn a_held_direction_waits_for_a_fresh_push_in_whatever_comes_up() {
    for (hand, (name, layout)) in Hand::ALL.into_iter().flat_map(|hand| LAYOUTS.map(|layout| (hand, layout)))
    {
        let flag = State::new(false);
        let mut ui = drive(layout(&flag, question));
        hand.push_right(&mut ui);
        hand.hold(&mut ui, 45);
        flag.set(true);
        hand.hold(&mut ui, 60);
        assert_eq!(ui.selected_name(), Some("Keep"), "{hand:?} into a {name}");
        hand.let_go(&mut ui);
        hand.push_right(&mut ui);
        assert_eq!(ui.selected_name(), Some("Overwrite"), "{hand:?} into a {name}");
    }
}

#[test]
fn a_held_direction_does_not_change_the_new_pages_slider() {
    let volume = || column(slider(0..=10, &State::new(5)).named("Volume")).into();
    for (name, layout) in LAYOUTS {
        let flag = State::new(false);
        let mut ui = drive(layout(&flag, volume));
        Hand::Stick.push_right(&mut ui);
        flag.set(true);
        Hand::Stick.hold(&mut ui, 90);
        assert_eq!(ui.get("Volume").describe().number.map(|number| number[0]), Some(5.0), "{name}");
    }
}

#[test]
fn a_hold_goes_on_through_a_list_whose_selected_row_is_removed() {
    let items = List::from_iter(0..40);
    let mut ui = drive(row(each(&items, |n| *n, |n| button(n.to_string()))).first_selected());
    Hand::DPad.push_right(&mut ui);
    ui.advance(0.1);
    items.remove(1).unwrap();
    Hand::DPad.hold(&mut ui, 60);
    assert!(ui.selected_name().unwrap().parse::<usize>().unwrap() > 5);
}

#[test]
fn a_stick_that_was_pushed_in_another_window_is_no_push_in_this_one() {
    let mut ui = drive(question());
    ui.send([Input::WindowFocus(true), Input::WindowFocus(false)]);
    Hand::Stick.push_right(&mut ui);
    ui.send([Input::WindowFocus(true)]);
    Hand::Stick.hold(&mut ui, 60);
    assert_eq!(ui.selected_name(), Some("Keep"));
}

fn apply_and_undo(unsaved: &State<bool>) -> Driver {
    let apply = button("Apply").enabled(unsaved).on_click_set(unsaved, false).first_selected();
    drive(row((button("Undo").on_click("undo"), apply)).on(EventKind::Submit, |cx, _| cx.emit("form")))
}

#[test]
fn a_button_that_disables_itself_keeps_the_selection_until_the_next_move() {
    for (by_mouse, next_move) in [(false, Nav::Left), (true, Nav::Left), (false, Nav::Right)] {
        let mut ui = apply_and_undo(&State::new(true));
        if by_mouse {
            ui.click("Apply")
        } else {
            ui.press(Nav::Submit)
        }
        ui.press(Nav::Submit);
        assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec![], Some("Apply")));
        assert_eq!(ui.get("Apply").look(), Look::Disabled);
        assert!(ui.focus_ring().unwrap().contains(ui.get("Apply").rect().center()));
        assert_eq!(walk(&mut ui, [next_move, Nav::Right]), ["Undo", "Undo"]);
    }
}

#[test]
fn it_works_again_if_it_is_enabled_meanwhile() {
    let unsaved = State::new(true);
    let mut ui = apply_and_undo(&unsaved);
    ui.press(Nav::Submit);
    unsaved.set(true);
    ui.press(Nav::Submit);
    assert_eq!((unsaved.get(), ui.selected_name()), (false, Some("Apply")));
}

#[test]
fn a_button_that_is_disabled_later_keeps_it_only_if_no_move_came_between() {
    for (moves, expected) in [(vec![], "Save"), (vec![Nav::Up, Nav::Down], "Back")] {
        let idle = State::new(true);
        let mut ui = drive(column((button("Back"), button("Save").enabled(&idle).first_selected())));
        ui.press(Nav::Submit);
        ui.press(moves);
        ui.advance(1.0);
        idle.set(false);
        ui.step();
        assert_eq!(ui.selected_name(), Some(expected));
    }
}

#[test]
fn a_control_looks_pressed_for_as_long_as_submit_is_held() {
    let key = [Input::KeyDown { key: Key::Enter, shift: false }, Input::KeyUp(Key::Enter)];
    let pad = [Input::PadDown(PAD, PadButton::South), Input::PadUp(PAD, PadButton::South)];
    let unplugged = [pad[0].clone(), Input::PadDisconnected(PAD)];
    for [down, up] in [key, pad, unplugged] {
        let mut ui = drive(button("Fire").on_click("fire").first_selected());
        ui.send([down]);
        ui.advance(5.0);
        ui.advance(5.0);
        assert_eq!(
            (ui.get("Fire").look(), ui.actions::<&str>(), ui.next_frame()),
            (Look::Pressed, vec!["fire"], None)
        );
        ui.send([up]);
        assert_eq!(ui.get("Fire").look(), Look::Selected);
    }
}

#[test]
fn a_held_submit_presses_nothing_that_is_selected_after_it() {
    let open = State::new(false);
    let mut ui =
        drive(column((button("Open").on_click_set(&open, true).first_selected(), modal(&open, question))));
    ui.send([Input::PadDown(PAD, PadButton::South)]);
    ui.advance(1.0);
    assert_eq!([ui.get("Open").look(), ui.get("Keep").look()], [Look::Normal, Look::Selected]);
}

#[test]
fn a_hold_that_was_changing_a_value_does_not_go_on_to_the_neighbours() {
    let (strength, speed) = (State::new(0), State::new(0));
    let capped = stepper(0..=9, &strength).enabled(strength.map(|points| *points < 3)).first_selected();
    let mut ui = drive(column((capped, stepper(0..=9, &speed))));
    Hand::DPad.push_right(&mut ui);
    Hand::DPad.hold(&mut ui, 90);
    assert_eq!((strength.get(), speed.get()), (3, 0));
}

#[test]
fn a_button_that_is_disabled_by_way_of_its_dialog_gets_the_selection_back() {
    let (unsaved, asking) = (State::new(true), State::new(false));
    let apply = button("Apply").enabled(&unsaved).on_click_set(&asking, true).first_selected();
    let dialog = modal(&asking, move || {
        row((button("No"), button("Yes").on_click_set(&unsaved, false).on_click_close()))
    });
    let mut ui = drive(column((apply, button("Undo").on_click("undo"), dialog)));
    ui.press([Nav::Submit, Nav::Right, Nav::Submit, Nav::Submit]);
    assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec![], Some("Apply")));
    assert_eq!(walk(&mut ui, Nav::Down), ["Undo"]);
}

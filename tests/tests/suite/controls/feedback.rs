//! The feedback stream.

use Cue::*;
use egui_reticle::{FEEDBACK_LIMIT, Input, PadId, Pulse};

use super::*;
use crate::support::*;

fn listen(content: impl Into<View>) -> (Driver, Receiver<Feedback>) {
    let mut ui = drive_with_scrap(content);
    let feedback = ui.feedback();
    (ui, feedback)
}

#[test]
fn each_control_gives_its_cues_with_no_wiring() {
    use Nav::{Cancel, Down, Left, Right, Submit};
    let pages = Pages::new(0);
    let opener = pages.clone();
    let cases: [(View, &[Nav], &[Cue]); 9] = [
        (column(numbered(2)).into(), &[Down, Down, Cancel, SCRAP], &[Moved, Edge]),
        (button("Go").on_click(1).on_command(SCRAP, 2).into(), &[Submit, SCRAP], &[Activated; 2]),
        (toggle("On", &State::new(false)).into(), &[Submit], &[Changed]),
        (slider(0..=1, &State::new(0)).into(), &[Left, Right, Right], &[Edge, Changed, Edge]),
        (stepper(["a", "b"], &State::new("a")).into(), &[Right, Right], &[Changed, Edge]),
        (
            dropdown(["a", "b"], &State::new("a")).into(),
            &[Submit, Cancel, Submit, Down, Submit],
            &[Activated, Opened, Closed, Activated, Opened, Moved, Changed, Closed],
        ),
        (tabs(&State::new(0), numbered(2).map(|it| tab("Tab", it))).into(), &[Nav::NextTab], &[Changed]),
        (
            page_stack(&pages, move |_| button("More").on_click_push(&opener, 1)).into(),
            &[Submit, Cancel],
            &[Activated, Opened, Closed],
        ),
        (button("Buy").on_activate(|cx| cx.feedback(Refused)).into(), &[Submit], &[Refused]),
    ];
    for (case, (view, commands, expected)) in cases.into_iter().enumerate() {
        let (mut ui, feedback) = listen(column(view).first_selected());
        ui.press(commands.iter().copied());
        ui.rest();
        assert_eq!(cues(&feedback), expected, "case {case}");
    }
}

#[test]
fn a_held_direction_says_which_are_repeats_and_hits_the_edge_once() {
    let cases: [(View, _, _); 2] = [
        (column(numbered(3)).into(), Nav::Down, Moved),
        (slider(0..=2, &State::new(0)).into(), Nav::Right, Changed),
    ];
    for (view, command, step) in cases {
        let (mut ui, feedback) = listen(column(view).first_selected());
        for expected in [&[(step, false), (step, true), (Edge, true)][..], &[(Edge, false)]] {
            ui.hold(command);
            wait(&mut ui, 2.0);
            ui.let_go(command);
            assert_eq!(Vec::from_iter(feedback.try_iter().map(|it| (it.cue, it.is_repeat))), expected);
        }
    }
}

#[test]
fn the_pointer_gives_them_too() {
    let (mut ui, feedback) = listen(column((
        button("Go").on_click(1),
        button("Locked").enabled(false),
        toggle("On", &State::new(false)),
        slider(0..=100, &State::new(0)).named("Volume"),
    )));
    ui.click("Go");
    ui.move_mouse(ui.get("Go").rect().center() + vec2(5.0, 0.0));
    ui.click("Locked");
    ui.touch("On");
    assert_eq!(cues(&feedback), [Moved, Activated, Refused, Changed]);
    ui.hover("Volume");
    ui.mouse_down();
    ui.move_mouse([900.0, ui.get("Volume").rect().center().y]);
    ui.mouse_up();
    let heard = Vec::from_iter(feedback.try_iter().map(|it| (it.cue, it.is_repeat)));
    assert_eq!(heard, [(Moved, false), (Changed, false), (Changed, true)]);
}

#[test]
fn a_button_that_disabled_itself_refuses_and_a_hold_is_silent_until_it_ends() {
    let can_buy = State::new(true);
    let buy = button("Buy").enabled(&can_buy).on_click_set(&can_buy, false).hold_to_confirm(1.0);
    let (mut ui, feedback) = listen(buy.first_selected());
    ui.pad(PadButton::South);
    ui.hold(Nav::Submit);
    assert_eq!(cues(&feedback), [Refused]);
    ui.rest();
    ui.let_go(Nav::Submit);
    ui.press(Nav::Submit);
    assert_eq!(cues(&feedback), [Activated, Refused]);
}

#[test]
fn text_that_a_field_does_not_accept_is_refused() {
    let field = text_field(&State::new(String::new()))
        .validate(|text| if text.len() == 1 { Err("Too short") } else { Ok(()) });
    let (mut ui, feedback) = listen(field.first_selected());
    ui.key(Key::Enter);
    ui.type_text("x");
    ui.key(Key::Enter);
    assert_eq!(cues(&feedback), [Activated, Refused]);
}

#[test]
fn of_what_code_does_only_popups_are_heard() {
    let (volume, is_open) = (State::new(0), State::new(false));
    let dialog = modal(&is_open, || button("OK").tooltip("Fine"));
    let (mut ui, feedback) = listen(column((slider(0..=9, &volume).first_selected(), button("B"), dialog)));
    volume.set(5);
    ui.select("B");
    for open in [true, false] {
        is_open.set(open);
        ui.rest();
    }
    let heard = Vec::from_iter(feedback.try_iter().map(|it| (it.cue, it.source)));
    assert_eq!(heard, [(Opened, Source::Code), (Closed, Source::Code)]);
}

#[test]
fn presses_of_two_seats_in_one_frame_each_say_whose_they_are() {
    let (mut ui, _) = drive_with_two(column(numbered(2)));
    let feedback = ui.feedback();
    ui.send([Input::PadDown(PadId(1), PadButton::Down), Input::PadDown(PadId(0), PadButton::Up)]);
    wait(&mut ui, 2.0);
    let heard = Vec::from_iter(feedback.try_iter().map(|it| (it.cue, it.seat, it.pad, it.control)));
    let [top, bottom] = ["0", "1"].map(|name| Some(ui.get(name).id()));
    let [first, second] = [0, 1].map(|pad| Some(PadId(pad)));
    assert_eq!(heard, [(Moved, TWO, second, bottom), (Edge, ONE, first, top), (Edge, TWO, second, bottom)]);
}

#[test]
fn with_one_seat_it_names_the_pad_that_was_pressed_and_none_for_a_key() {
    let (mut ui, feedback) = listen(button("Only").first_selected());
    ui.send([Input::PadDown(PadId(4), PadButton::Up), Input::PadUp(PadId(4), PadButton::Up)]);
    ui.key(Key::Down);
    let heard = Vec::from_iter(feedback.try_iter());
    assert_eq!(Vec::from_iter(heard.iter().map(|it| it.pad)), [Some(PadId(4)), None]);
    assert!(Pulse::of(&heard[0]).is_some_and(|pulse| pulse.strong > 0.0));
}

#[test]
fn an_unread_stream_is_bounded_and_a_dropped_one_costs_nothing() {
    let mut ui = Driver::new(column(numbered(2)).first_selected());
    let allocations = |ui: &mut Driver| {
        ui.press([Nav::Down, Nav::Up, Nav::Down, Nav::Up]);
        allocation_counter::measure(|| ui.press([Nav::Down, Nav::Up])).count_total
    };
    let before = allocations(&mut ui);
    let feedback = ui.feedback();
    ui.press([Nav::Up; 2 * FEEDBACK_LIMIT]);
    assert_eq!(cues(&feedback).len(), FEEDBACK_LIMIT);
    assert_eq!(ui.actions::<EdgeHit>().len(), 2 * FEEDBACK_LIMIT);
    drop(feedback);
    assert_eq!(allocations(&mut ui), before);
}

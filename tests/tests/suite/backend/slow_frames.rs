//! Input has the same effect however it is split into frames.

use egui::{Event, Key, Modifiers};
use egui_reticle::prelude::*;

use super::app::*;

/// What `outcome` is after the strokes, which must be the same for any number of them in a frame.
#[track_caller]
fn played<S, T: PartialEq + std::fmt::Debug>(
    strokes: &[Vec<Event>],
    make: impl Fn() -> App<S>,
    outcome: impl Fn(App<S>) -> T,
) -> T {
    let mut unhurried = make();
    strokes.iter().for_each(|stroke| unhurried.send(stroke.clone()));
    let wanted = outcome(unhurried);
    for per_frame in 1..=strokes.len() {
        let mut app = make();
        for frame in strokes.chunks(per_frame) {
            app.stage.events.extend(frame.concat());
            app.frame();
        }
        app.rest();
        assert_eq!(outcome(app), wanted, "with {per_frame} in a frame");
    }
    wanted
}

fn with_name<V: Into<View>>(page: impl Fn(&State<String>) -> V) -> App<State<String>> {
    let name = State::new("Ada".to_owned());
    App::new(Screen::new(page(&name)), name, |ui, screen, _| screen.show(ui))
}

#[test]
fn keys_that_were_pressed_before_an_edit_do_not_reach_it() {
    let strokes = [tap(Key::Backspace), text("x"), tap(Key::Enter), text("m"), tap(Key::Enter)];
    let field = || with_name(|name| text_field(name).first_selected());
    assert_eq!(played(&strokes, field, |app| app.state.get()), "Adam");
}

#[test]
fn a_second_edit_of_one_field_starts_at_the_end() {
    let strokes =
        [tap(Key::Enter), tap(Key::Home), tap(Key::Enter), tap(Key::Enter), text("m"), tap(Key::Enter)];
    let field = || with_name(|name| text_field(name).first_selected());
    assert_eq!(played(&strokes, field, |app| app.state.get()), "Adam");
}

#[test]
fn what_is_typed_as_a_dialog_opens_is_kept() {
    let strokes =
        [tap(Key::Enter), tap(Key::Enter), tap(Key::Backspace), text("e"), text("le"), tap(Key::Enter)];
    let dialog = |name: &State<String>| {
        let (open, name) = (State::new(false), name.clone());
        column((
            button("Rename").on_click_set(&open, true).first_selected(),
            modal(&open, move || text_field(&name)),
        ))
    };
    assert_eq!(played(&strokes, || with_name(dialog), |app| app.state.get()), "Adele");
}

#[test]
fn text_is_kept_when_the_pad_ends_the_edit_in_the_same_frame() {
    let mut app = with_name(|name| text_field(name).first_selected());
    app.key(Key::Enter);
    app.stage.events.extend(text("m"));
    app.pad(PadButton::South);
    assert_eq!(app.state.get(), "Adam");
}

#[test]
fn the_key_after_tab_wraps_is_kept() {
    let back = [true, false].map(|pressed| key_event(Key::Tab, pressed, Modifiers::SHIFT)).to_vec();
    let strokes = [tap(Key::Tab), tap(Key::Tab), tap(Key::Enter), back, tap(Key::Enter)];
    assert_eq!(played(&strokes, || App::alone(two_buttons()), |app| app.actions), ["A", "B"]);
}

/// A plain button, the screen, and a plain text box. The state is the clicks, the text and how often F1 was seen.
fn mixed() -> App<(usize, String, usize)> {
    App::new(
        two_buttons(),
        Default::default(),
        |ui, screen, (clicks, typed, helps): &mut (usize, String, usize)| {
            *helps += ui.input(|input| input.num_presses(Key::F1));
            *clicks += usize::from(ui.add_sized([640.0, 30.0], egui::Button::new("Plain")).clicked());
            let output = screen.show(ui);
            ui.add_sized([640.0, 30.0], egui::TextEdit::singleline(typed));
            output
        },
    )
}

#[test]
fn each_key_goes_to_whoever_the_keys_before_it_gave_the_focus() {
    use Key::{ArrowDown, ArrowUp, Enter, Escape, F1, Tab};
    let mut strokes = Vec::from([ArrowUp, Enter, F1, ArrowDown, Enter, Tab, Tab].map(tap));
    strokes.push(text("hi"));
    strokes.extend([Tab, Enter, Tab, Enter, ArrowDown, ArrowDown, Escape, Enter].map(tap));
    let outcome = played(&strokes, mixed, |app| (app.state, app.actions));
    assert_eq!(outcome, ((2, "hi".to_owned(), 1), vec!["A", "A", "B"]));
}

#[test]
fn a_text_box_that_shift_tab_has_wrapped_to_keeps_the_next_arrow() {
    let back = [true, false].map(|pressed| key_event(Key::Tab, pressed, Modifiers::SHIFT)).to_vec();
    let strokes = [tap(Key::ArrowUp), back, tap(Key::ArrowUp), text("hi")];
    assert_eq!(played(&strokes, mixed, |app| app.state.1), "hi");
}

#[test]
fn each_pad_press_goes_to_whoever_the_presses_before_it_gave_the_focus() {
    use PadButton::{Down, South, Up};
    let mut app = mixed();
    [Up, South, Down, Down, South].into_iter().for_each(|button| tap_pad(&app.stage.ctx, button));
    app.rest();
    assert_eq!((app.state.0, app.actions), (1, vec!["B"]));
}

#[test]
fn a_screen_on_its_own_takes_all_of_a_frames_keys_in_that_frame() {
    let mut app = App::alone(two_buttons());
    app.stage
        .events
        .extend([Key::ArrowUp, Key::Enter, Key::Tab, Key::Tab, Key::Enter].into_iter().flat_map(tap));
    app.frame();
    assert_eq!(app.actions, ["A", "A"]);
}

#[test]
fn a_request_for_the_focus_that_cannot_be_met_holds_up_no_input() {
    let mut app = App::new(two_buttons(), 0, |ui, screen, clicks| {
        *clicks += usize::from(ui.button("Plain").clicked());
        ui.add_enabled_ui(false, |ui| screen.show(ui)).inner
    });
    app.screen.request_focus();
    app.rest();
    app.click_at(pos2(5.0, 5.0));
    assert_eq!(app.state, 1);
}

#[test]
fn a_hud_under_a_click_takes_no_key_from_the_menu() {
    let mut app = App::new(two_buttons(), Screen::new(label("Score")), |ui, menu, hud| {
        hud.show(&mut ui.new_child(egui::UiBuilder::new()));
        menu.show(ui)
    });
    [true, false].into_iter().for_each(|pressed| app.stage.mouse(app.center_of("B"), pressed));
    app.send([tap(Key::ArrowUp), tap(Key::Enter)].concat());
    assert_eq!(app.actions, ["B", "A"]);
}

#[test]
fn a_click_on_an_egui_text_box_before_the_screen_takes_the_keys_from_a_field() {
    let name = State::new(String::new());
    let mut app = App::new(
        Screen::new(column(text_field(&name).first_selected())),
        String::new(),
        |ui, screen, plain| {
            ui.text_edit_singleline(plain);
            screen.show(ui)
        },
    );
    app.send([tap(Key::Enter), text("ours")].concat());
    app.click_at(pos2(20.0, 8.0));
    app.send(text("theirs"));
    assert_eq!([name.get(), app.state], ["ours", "theirs"]);
}

#[test]
fn a_menu_that_appears_with_a_dialog_open_does_not_give_the_keys_back_to_a_hud() {
    let menu = Screen::new(column((reporting("Resume"), modal(&State::new(true), || button("OK")))));
    let mut app = App::new(menu, (Screen::new(label("Score")), false), |ui, menu, (hud, is_paused)| {
        hud.show(&mut ui.new_child(egui::UiBuilder::new()));
        if *is_paused { menu.show(ui) } else { Default::default() }
    });
    app.state.1 = true;
    app.screen.select("Resume");
    app.rest();
    app.stage.tap(Key::Escape);
    app.frame();
    app.key(Key::Enter);
    assert_eq!(app.actions, ["Resume"]);
}

#[test]
fn a_field_that_is_squeezed_to_nothing_still_takes_its_text() {
    let strokes = [tap(Key::Enter), text("m"), tap(Key::Enter)];
    let field = || with_name(|name| row(text_field(name).width(0.0).first_selected()));
    assert_eq!(played(&strokes, field, |app| app.state.get()), "Adam");
}

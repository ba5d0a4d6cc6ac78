//! Events in the order, and with the gaps, that eframe's web back end has.

use egui::{Event, Key, Modifiers, PointerButton};
use egui_reticle::prelude::*;

use super::app::*;

/// A key as the canvas reports it: the text first.
fn stroke(key: Key, typed: &str) -> Vec<Event> {
    [if typed.is_empty() { Vec::new() } else { text(typed) }, tap(key)].concat()
}

#[test]
fn space_picks_and_is_not_typed_when_text_comes_before_its_key() {
    use Key::{A, ArrowDown, Enter, Space};
    let keys =
        [(Space, " "), (ArrowDown, ""), (Space, " "), (ArrowDown, ""), (Space, " "), (A, "a"), (Enter, "")];
    for per_frame in [1, keys.len()] {
        let (quality, name) = (State::new("Low"), State::new(String::new()));
        let page = column((dropdown(["Low", "High"], &quality).first_selected(), text_field(&name)));
        let mut app = App::alone(Screen::new(page));
        for frame in keys.chunks(per_frame) {
            app.send(frame.iter().flat_map(|(key, typed)| stroke(*key, typed)));
        }
        assert_eq!((quality.get(), name.get().as_str()), ("High", "a"));
    }
}

#[test]
fn a_letter_that_is_bound_to_submit_takes_the_highlighted_option_in_any_layout() {
    for (typed, shifted) in [("m", false), ("M", true), ("ь", false)] {
        let quality = State::new("Ultra");
        let options = dropdown(["Low", "Medium", "ьx", "Ultra"], &quality);
        let mut app = App::alone(Screen::new(options.first_selected()));
        app.screen.bindings().set(Bindings::default().with(Nav::Submit, egui_reticle::Key::M));
        app.key(Key::Enter);
        let shift = shifted.then_some(Event::ModifiersChanged(Modifiers::SHIFT));
        app.send(text(typed).into_iter().chain(shift).chain(tap(Key::M)));
        assert_eq!((quality.get(), app.screen.has_popup()), ("Ultra", false), "{typed}");
    }
}

#[test]
fn a_letter_after_a_key_that_types_nothing_is_text() {
    let name = State::new(String::new());
    let mut app = App::alone(Screen::new(text_field(&name).live().first_selected()));
    app.send([vec![key_event(Key::Enter, true, Modifiers::NONE)], text("é"), stroke(Key::A, "a")].concat());
    assert_eq!(name.get(), "éa");
}

#[test]
fn the_release_of_a_second_button_that_was_never_reported_ends_the_first_ones_drag() {
    let volume = State::new(0);
    let mut app = App::alone(Screen::new(column(slider(0..=100, &volume).named("Volume"))));
    let pos = app.center_of("Volume");
    app.stage.mouse(pos, true);
    app.frame();
    let (dragged_to, modifiers) = (volume.get(), Modifiers::NONE);
    app.send([Event::PointerButton { pos, button: PointerButton::Secondary, pressed: false, modifiers }]);
    app.send([Event::PointerMoved(pos + vec2(100.0, 0.0))]);
    assert!(dragged_to > 0);
    assert_eq!(volume.get(), dragged_to);
    assert_ne!(app.screen.find("Volume").unwrap().look(), Look::Pressed);
}

#[test]
fn a_second_button_that_was_reported_leaves_the_first_one_held() {
    let mut app = App::alone(two_buttons());
    app.stage.mouse(app.center_of("B"), true);
    let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
    app.send([true, false].map(|pressed| Event::PointerButton {
        pos: pos2(9.0, 400.0),
        button,
        pressed,
        modifiers,
    }));
    app.stage.mouse(app.center_of("B"), false);
    app.rest();
    assert_eq!(app.actions, ["B"]);
}

#[test]
fn the_place_of_a_cancelled_touch_is_not_taken_for_a_resting_mouse() {
    let mut app = App::alone(two_buttons());
    let at = app.center_of("B");
    app.stage.mouse(at, true);
    app.send([touch(egui::TouchPhase::Start, at)]);
    app.send([touch(egui::TouchPhase::Cancel, at)]);
    app.screen = two_buttons();
    app.rest();
    assert_eq!(app.screen.find("B").unwrap().look(), Look::Normal);
}

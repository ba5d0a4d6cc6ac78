//! Keys whose release is odd, or never comes.

use egui::{Event, Key, Modifiers};
use egui_reticle::prelude::*;

use super::app::*;

/// The keypad's 2, which with Shift and Num Lock is Down.
fn keypad(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(Key::Num2), pressed, repeat: false, modifiers: Modifiers::NONE }
}

#[test]
fn a_key_that_is_released_or_repeated_under_another_name_stops_and_works_again() {
    for after_shift in [keypad(Key::Num2, false), keypad(Key::Num2, true)] {
        let mut app = App::alone(long_menu());
        app.stage.events.push(keypad(Key::ArrowDown, true));
        app.frame();
        app.stage.events.push(after_shift);
        assert!(app.rest());
        assert_eq!(app.selected(), "1");

        app.key(Key::ArrowDown);
        assert_eq!(app.selected(), "2");
    }
}

#[test]
fn a_key_that_was_held_when_the_focus_went_is_not_swallowed_later() {
    for has_event in [true, false] {
        let name = State::new("a".to_owned());
        let mut app = App::alone(Screen::new(column((
            reporting("Website").first_selected(),
            text_field(&name).live(),
        ))));
        app.send([key_event(Key::Space, true, Modifiers::NONE)]);
        for focused in [false, true] {
            app.stage.focused = focused;
            app.send(has_event.then_some(Event::WindowFocused(focused)));
        }
        [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| app.key(key));
        app.send([
            key_event(Key::Space, true, Modifiers::NONE),
            Event::Text(" ".into()),
            Event::Text("b".into()),
        ]);
        assert_eq!((name.get().as_str(), app.actions), ("a b", vec!["Website"]));
    }
}

#[test]
fn a_screen_with_no_autofocus_keeps_the_keys_through_a_click_on_it() {
    let mut app = App::alone(two_buttons().autofocus(false));
    app.screen.request_focus();
    app.rest();
    app.click("B");
    app.key(Key::Enter);
    assert_eq!(app.actions, ["B", "B"]);
}

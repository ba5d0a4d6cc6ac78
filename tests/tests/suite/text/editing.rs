use egui::{Event, Key, Modifiers};
use egui_reticle::prelude::*;

use super::*;
use crate::backend::app::{key_event, tap, text};

fn editing(start: &str, mirrored: bool) -> (App<()>, State<String>) {
    let state = State::new(start.to_owned());
    let mut app =
        with_dejavu(column(text_field(&state).live().id("field").first_selected()).mirrored(mirrored));
    app.key(Key::Enter);
    (app, state)
}

fn shift(key: Key) -> Vec<Event> {
    [true, false].map(|pressed| key_event(key, pressed, Modifiers::SHIFT)).into()
}

fn caret(app: &mut App<()>) -> Pos2 {
    app.frame().output.platform_output.ime.unwrap().cursor_rect.center()
}

#[test]
fn the_right_characters_are_deleted_and_inserted() {
    for start in ["שלום עולם", "السلام عليكم", "שלב 12 (Xbox) לא", "שָׁלוֹם לך"]
    {
        let ((mut app, state), mut expected) = (editing(start, false), Vec::from_iter(start.chars()));
        app.send([tap(Key::End), tap(Key::Backspace)].concat());
        expected.pop();
        assert_eq!(state.get(), String::from_iter(&expected));

        app.send([tap(Key::Home), tap(Key::Delete), tap(Key::ArrowLeft), text("ק")].concat());
        expected.remove(0);
        expected.insert(1, 'ק');
        assert_eq!(state.get(), String::from_iter(&expected));

        app.send([shift(Key::ArrowLeft), shift(Key::ArrowLeft), text("ד")].concat());
        expected.splice(2..4, ['ד']);
        assert_eq!(state.get(), String::from_iter(&expected));
    }
}

#[test]
fn the_caret_goes_left_as_hebrew_is_typed_and_with_the_left_key() {
    let (mut app, state) = editing("", true);
    let mut places = vec![caret(&mut app).x];
    for letter in ["ש", "ל", " ", "ם"] {
        app.send(text(letter));
        places.push(caret(&mut app).x);
    }
    assert!(places[0] > 600.0 && places.is_sorted_by(|a, b| a > b), "{places:?}");
    assert_eq!(state.get(), "של ם");

    app.send(
        [tap(Key::ArrowRight), tap(Key::ArrowRight), tap(Key::ArrowRight), tap(Key::ArrowLeft)].concat(),
    );
    assert!((caret(&mut app).x - places[2]).abs() <= 1.0);
}

#[test]
fn a_click_puts_the_caret_where_it_is_and_a_drag_selects() {
    for (start, mirrored) in [("שלום עולם", false), ("السلام عليكم", true), ("Play שלום now", false)]
    {
        let (mut app, state) = editing(start, mirrored);
        let forwards = if start.starts_with('P') { Key::ArrowRight } else { Key::ArrowLeft };
        app.key(Key::Home);
        let places = [(); 8].map(|()| {
            app.key(forwards);
            caret(&mut app)
        });
        app.click_at(places[6]);
        assert_eq!(caret(&mut app), places[6], "{start}");

        app.stage.time += 1.0;
        for (place, pressed) in [(places[1], true), (places[7], false)] {
            app.stage.events.push(Event::PointerMoved(place));
            app.frame();
            app.stage.mouse(place, pressed);
            app.frame();
        }
        app.key(Key::Backspace);
        assert_eq!(state.get(), String::from_iter(start.chars().take(2).chain(start.chars().skip(8))));
    }
}

#[test]
fn a_selection_across_directions_is_drawn_where_its_characters_are() {
    let (mut app, _) = editing("ab אבגד cd", false);
    let highlights = |app: &mut App<()>| {
        let frame = app.frame();
        let corners = frame.meshes().flat_map(|(_, mesh)| &mesh.vertices).filter(|it| it.color.a() == 77);
        corners.count() / 4
    };
    let before = highlights(&mut app);
    app.send([tap(Key::Home), [(); 5].map(|()| shift(Key::ArrowRight)).concat()].concat());
    assert_eq!(highlights(&mut app) - before, 2, "the first two Hebrew letters are at the word's right");
    app.send([(); 2].map(|()| shift(Key::ArrowRight)).concat());
    assert_eq!(highlights(&mut app) - before, 1);
}

#[test]
fn a_fields_text_keeps_its_size_while_it_is_edited() {
    for start in ["Ada", "שלום"] {
        let field = text_field(&State::new(start.to_owned())).text_size(40.0).first_selected();
        let mut app = with_dejavu(column(field));
        app.key(Key::Enter);
        assert!(app.frame().output.platform_output.ime.unwrap().cursor_rect.height() > 40.0);
    }
}

//! A pad types into plain egui text boxes in islands.

use egui::{Key, TextEdit, Ui};
use egui_reticle::prelude::*;
use egui_reticle::widgets::PlatformKeyboard;

use super::app::*;

fn with_island<S: 'static>(state: S, mut content: impl FnMut(&mut Ui, &mut S) + 'static) -> App<S> {
    let page = column((island("box").named("Motto").first_selected(), reporting("Next")));
    App::new(Screen::new(page), state, move |ui, screen, state| {
        screen.show_with(ui, |_, ui| content(ui, state))
    })
}

/// Presses these keys of the on-screen keyboard with the pad.
fn press<S>(app: &mut App<S>, keys: &[&str]) {
    for key in keys {
        app.screen.select(key);
        app.rest();
        app.pad(PadButton::South);
    }
}

#[test]
fn submit_opens_the_keyboard_on_the_text_and_done_stores_it_and_acts_as_enter() {
    for discards in [false, true] {
        let mut app = with_island(("Gox".to_owned(), Vec::new()), move |ui, (typed, sent)| {
            if ui.text_edit_singleline(typed).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
            {
                sent.push(typed.clone());
            }
            discards.then(|| ui.request_discard("as a new Grid does"));
        });
        app.pad(PadButton::South);
        assert!(app.screen.find("Gox|").is_some());
        press(&mut app, &["Delete", "o", "d", "Done"]);
        assert_eq!(app.state, ("Good".to_owned(), vec!["Good".to_owned()]));

        [PadButton::Down, PadButton::South].into_iter().for_each(|button| app.pad(button));
        assert_eq!(app.actions, ["Next"]);
    }
}

#[test]
fn cancel_leaves_the_text_and_a_password_is_masked() {
    let mut app =
        with_island("abc".to_owned(), |ui, typed| _ = ui.add(TextEdit::singleline(typed).password(true)));
    app.pad(PadButton::South);
    press(&mut app, &["q"]);
    assert!(app.screen.find("••••|").is_some());
    app.pad(PadButton::East);
    assert_eq!((app.state.as_str(), app.screen.editing(), app.selected().as_str()), ("abc", None, "Motto"));

    app.pad(PadButton::South);
    press(&mut app, &["q", "Done"]);
    assert_eq!(app.state, "abcq");
}

#[test]
fn a_box_keeps_its_lines_and_its_limit_and_can_be_emptied() {
    let mut app =
        with_island("a\nb".to_owned(), |ui, typed| _ = ui.add(TextEdit::multiline(typed).char_limit(4)));
    app.pad(PadButton::South);
    press(&mut app, &["c", "d", "Done"]);
    assert_eq!((app.state.as_str(), app.screen.editing()), ("a\nbc", None));

    app.pad(PadButton::South);
    press(&mut app, &["Delete", "Delete", "Delete", "Delete", "Done"]);
    assert_eq!(app.state, "");
}

#[test]
fn among_other_widgets_a_box_waits_for_submit_and_has_the_focus_afterwards() {
    use PadButton::{RightBumper, South};
    let mut app = with_island((String::new(), 7, false), |ui, (typed, number, check)| {
        ui.text_edit_singleline(typed);
        ui.add(egui::DragValue::new(number));
        ui.checkbox(check, "Check");
    });
    app.pad(South);
    assert!(!app.screen.has_popup());
    app.pad(South);
    press(&mut app, &["h", "i", "Done"]);
    [RightBumper, South].into_iter().for_each(|button| app.pad(button));
    press(&mut app, &["5", "Done"]);
    [RightBumper, South].into_iter().for_each(|button| app.pad(button));
    assert_eq!(app.state, ("hi".to_owned(), 75, true));
}

#[test]
fn the_keyboard_outlives_a_patch() {
    let page = || column(island("box").first_selected());
    let mut app = App::new(Screen::new(page()), String::new(), move |ui, screen, typed| {
        screen.update(page());
        screen.show_with(ui, |_, ui| _ = ui.text_edit_singleline(typed))
    });
    app.pad(PadButton::South);
    press(&mut app, &["a", "Done"]);
    assert_eq!(app.state, "a");
}

#[test]
fn the_platforms_keyboard_is_asked_in_place_of_the_on_screen_one() {
    let screen = Screen::new(column(island("box").named("Motto").first_selected()));
    let mut app = App::new(screen, ("Old".to_owned(), Vec::new()), |ui, screen, (typed, requests)| {
        let mut output = screen.show_with(ui, |_, ui| _ = ui.text_edit_singleline(typed));
        requests.extend(output.drain::<PlatformKeyboard>());
        output
    });
    app.screen.configure(|settings| settings.platform_keyboard = true);
    app.pad(PadButton::South);
    let [PlatformKeyboard::Open(request)] = &app.state.1[..] else { panic!("{:?}", app.state) };
    assert_eq!((request.label.as_str(), request.text.as_str()), ("Motto", "Old"));

    request.finish("New");
    app.rest();
    assert_eq!(app.state.0, "New");
    assert!(matches!(app.state.1[1..], [PlatformKeyboard::Close]));
}

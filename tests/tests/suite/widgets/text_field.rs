use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{KeyboardPage, TextField};

use crate::support::*;

fn form(text: &str, edit: impl FnOnce(Element<TextField>) -> Element<TextField>) -> (Driver, State<String>) {
    let text = State::new(text.to_owned());
    let first = edit(text_field(&text).label("Name").first_selected());
    (drive(column((first, text_field(&State::default()).label("Clan")))), text)
}

#[test]
fn enter_or_moving_away_commits_once_and_escape_puts_the_old_text_back() {
    let (mut ui, text) = form("A", |field| field);
    let mut changes = text.changes();
    for (typed, end) in [("da", Key::Enter), ("xx", Key::Escape), ("m", Key::Down)] {
        ui.key(Key::Enter);
        ui.type_text(typed);
        ui.key(end);
    }
    let expected = [("A", "Ada"), ("Ada", "Adam")].map(|(old, new)| (old.to_owned(), new.to_owned()));
    assert_eq!((old_and_new(&mut changes), ui.selected_name()), (expected.into(), Some("Clan")));
}

#[test]
fn bound_letters_are_text_while_editing() {
    let (mut ui, text) = form("", |field| field);
    ui.click("Name");
    ui.key(Key::Q);
    ui.key(Key::Space);
    ui.type_text("q <b>");
    ui.key(Key::Enter);
    assert_eq!((text.get(), ui.actions::<Unhandled>()), ("q <b>".to_owned(), vec![]));
}

#[test]
fn the_limit_counts_characters_and_leaves_a_longer_text_alone() {
    let (mut ui, text) = form("", |field| field.limit(3));
    ui.click("Name");
    ui.type_text("日本語です");
    ui.key(Key::Enter);
    assert_eq!(text.get(), "日本語");

    text.set("far too long".to_owned());
    ui.key(Key::Enter);
    ui.key(Key::Enter);
    assert_eq!(text.get(), "far too long");
}

#[test]
fn text_that_fails_validation_is_never_stored_and_the_reason_shows() {
    let valid = State::new(true);
    let (mut ui, text) = form("1", |field| {
        field.validate(|text| text.parse::<u8>().map(drop).or(Err("Digits only"))).report_valid(&valid)
    });
    ui.click("Name");
    ui.type_text("x");
    ui.key(Key::Enter);
    assert!(ui.editing().is_some() && texts(&ui).contains(&"Digits only".to_owned()));

    ui.click("Clan");
    assert_eq!((text.get(), ui.value("Name"), valid.get()), ("1".to_owned(), "1x".into(), false));
    assert!(texts(&ui).contains(&"Digits only".to_owned()));

    ui.click("Name");
    ui.key(Key::Escape);
    assert_eq!((ui.value("Name"), valid.get()), ("1".into(), true));
}

#[test]
fn a_password_is_never_shown_and_a_placeholder_only_while_it_is_empty() {
    let (mut ui, text) = form("", |field| field.password().placeholder("None"));
    assert!(texts(&ui).contains(&"None".to_owned()));
    text.set("sesame".to_owned());
    ui.press(Submit);
    ui.rest();
    assert!(texts(&ui).iter().all(|shown| !shown.contains("sesame") && shown != "None"));
    ui.press(Cancel);
    assert_eq!(ui.value("Name"), "••••••");
}

#[test]
fn a_live_field_stores_as_it_is_typed_and_is_one_undo_step() {
    let (mut ui, text) = form("", |field| field.live());
    let history = History::new(&text);
    ui.click("Name");
    ui.type_text("Ada");
    assert_eq!(text.get(), "Ada");
    ui.key(Key::Enter);
    history.undo();
    assert_eq!(text.get(), "");
}

#[test]
fn a_pad_types_on_a_keyboard_whose_layout_is_data() {
    let page = |name: &str, keys: &str| KeyboardPage { name: name.to_owned(), keys: keys.to_owned() };
    let layout = KeyboardLayout {
        columns: 2,
        pages: vec![page("abc", "а б в .com"), page("123", "1 2")],
        ..Default::default()
    };
    let (mut ui, text) = form("", |field| field.keyboard(layout));
    assert_eq!(walk(&mut ui, [Submit, Submit, Right, Down, Submit]), ["а", "а", "б", ".com", ".com"]);
    ui.audit().assert_clean();
    ui.pad(PadButton::LeftBumper);
    for key in ["123", "2", "Space", "Done"] {
        ui.select(key);
        ui.press(Submit);
    }
    assert_eq!((text.get(), ui.selected_name()), ("а.co2 ".to_owned(), Some("Name")));
}

#[test]
fn report_24_back_leaves_the_field_selected_and_down_moves_on() {
    let (mut ui, text) = form("kept", |field| field);
    assert_eq!(walk(&mut ui, [Submit, Submit, Cancel, Down]), ["1", "1", "Name", "Clan"]);
    assert_eq!(text.get(), "kept");
}

#[test]
fn a_field_that_is_removed_while_it_is_edited_gives_the_keys_back() {
    let present = State::new(true);
    let mut ui = drive(column((when(&present, || text_field(&State::default()).label("Name")), numbered(2))));
    ui.click("Name");
    present.set(false);
    ui.key(Key::End);
    assert_eq!((ui.editing(), ui.selected_name()), (None, Some("1")));
}

#[test]
fn one_click_commits_the_text_and_presses_the_button_that_this_enables() {
    let name = State::new(String::new());
    let apply = button("Apply").enabled(History::new(&name).unsaved()).on_click(());
    let mut ui = drive(column((text_field(&name).label("Name"), apply)));
    ui.click("Name");
    ui.type_text("Ada");
    ui.click("Apply");
    assert_eq!((ui.actions::<()>().len(), name.get().as_str()), (1, "Ada"));
}

#[test]
fn a_write_by_the_app_during_an_edit_stands_unless_the_player_has_an_own_draft() {
    for (is_live, typed, expected) in [(true, "x", "app"), (false, "", "app"), (false, "x", "oldx")] {
        let (mut ui, text) = form("old", |field| if is_live { field.live() } else { field });
        ui.click("Name");
        ui.type_text(typed);
        text.set("app".to_owned());
        ui.key(Key::Down);
        assert_eq!(text.get(), expected);
    }
}

#[test]
fn typed_text_is_kept_when_its_tab_is_switched_away() {
    let name = State::new(String::new());
    let mut ui =
        drive(tabs(&State::new(0), [tab("A", text_field(&name).label("Name")), tab("B", button("Other"))]));
    ui.click("Name");
    ui.type_text("Ada");
    ui.pad(PadButton::RightBumper);
    assert_eq!(name.get(), "Ada");
}

#[test]
fn a_real_keyboard_types_and_deletes_on_the_on_screen_one() {
    let (mut ui, text) = form("", |field| field);
    ui.press(Submit);
    ui.type_text("Adx");
    ui.key(Key::Backspace);
    ui.click("Done");
    assert_eq!(text.get(), "Ad");
}

#[test]
fn a_command_of_the_apps_sees_the_text_being_typed() {
    let name = State::new(String::new());
    let seen = name.clone();
    let page = column((text_field(&name).label("Name"), prompt(App("apply"), "Apply")));
    let mut ui = drive(page.on(EventKind::Command, move |cx, _| cx.emit(seen.get())));
    ui.click("Name");
    ui.type_text("Ada");
    ui.click("Apply");
    assert_eq!(ui.actions::<String>(), ["Ada"]);
}

#[test]
fn cancel_restores_a_live_field_whose_lens_changes_the_text() {
    let tag = State::new("AB".to_owned());
    let capitals = tag.lens(String::clone, |tag, typed: String| *tag = typed.to_uppercase());
    let mut ui = drive(text_field(&capitals).live().label("Tag"));
    ui.click("Tag");
    ui.type_text("cd");
    assert_eq!(tag.get(), "ABCD");
    ui.key(Key::Escape);
    assert_eq!(tag.get(), "AB");
}

#[test]
fn a_field_that_is_removed_while_edited_reports_what_it_commits() {
    let (name, shown) = (State::new(String::new()), State::new(true));
    let mut ui =
        drive(column(when(&shown, move || text_field(&name).label("Name").on_change(|change| change.new))));
    ui.click("Name");
    ui.type_text("Ada");
    shown.set(false);
    ui.step();
    assert_eq!(ui.actions::<String>(), ["Ada"]);
}

#[test]
fn a_move_out_of_a_field_meets_what_the_commit_enables() {
    for key in [Key::Tab, Key::Down] {
        let name = State::new(String::new());
        let order = button("Order").enabled(name.map(|name| !name.is_empty()));
        let mut ui = drive(column((text_field(&name).label("Name"), order, button("Cancel"))));
        ui.click("Name");
        ui.type_text("Ada");
        ui.key(key);
        assert_eq!(ui.selected_name(), Some("Order"));
    }
}

#[test]
fn a_kiosk_that_was_left_can_tell_and_drop_the_half_typed_text() {
    let begin: [fn(&mut Driver); 2] = [|ui| ui.click("Name"), |ui| ui.press(Submit)];
    for begin in begin {
        let (mut ui, text) = form("", |field| field);
        ui.advance(5.0);
        begin(&mut ui);
        ui.type_text("Ad");
        ui.advance(60.0);
        assert_eq!(ui.idle_seconds(), 60.0);
        ui.dismiss();
        ui.rest();
        assert!(text.get().is_empty() && ui.editing().is_none() && !ui.has_popup());
    }
}

#[test]
fn dismiss_drops_text_that_was_refused() {
    let (mut ui, _) = form("", |field| field.validate(|_| Err("No")));
    ui.click("Name");
    ui.type_text("x");
    ui.click("Clan");
    ui.dismiss();
    ui.step();
    assert_eq!(texts(&ui), ["Name", "Clan"]);
}

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::TextField;

use crate::support::*;

pub(super) fn form(
    text: &str,
    edit: impl FnOnce(Element<TextField>) -> Element<TextField>,
) -> (Driver, State<String>) {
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
fn a_write_by_the_app_during_an_edit_stands() {
    for (is_live, typed) in [(true, "x"), (false, ""), (false, "x")] {
        let (mut ui, text) = form("old", |field| if is_live { field.live() } else { field });
        ui.click("Name");
        ui.type_text(typed);
        text.set("app".to_owned());
        ui.key(Key::Down);
        assert_eq!(text.get(), "app");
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

/// The two ways to begin an edit: the host's editor, and the on-screen keyboard.
const BEGINNINGS: [fn(&mut Driver); 2] = [|ui| ui.click("Name"), |ui| ui.press(Submit)];

type Profiles = State<(usize, [String; 2])>;

/// Ann's and Bob's profiles, and a field for the name of the current one.
pub(super) fn profiles() -> (Profiles, Element<TextField>) {
    let model = State::new((0, ["Ann", "Bob"].map(str::to_owned)));
    let name = model.lens(|model| model.1[model.0].clone(), |model, name| model.1[model.0] = name);
    (model, text_field(&name).label("Name").first_selected())
}

#[test]
fn a_draft_never_lands_in_the_profile_that_code_switched_to() {
    for (begin, is_live) in BEGINNINGS.into_iter().flat_map(|begin| [(begin, false), (begin, true)]) {
        for (end, expected) in [(Key::Enter, "Bobby"), (Key::Escape, "Bob")] {
            let (model, field) = profiles();
            let mut ui = drive(column(if is_live { field.live() } else { field }.id("field")));
            begin(&mut ui);
            ui.type_text("ie");
            model.update(|model| model.0 = 1);
            ui.step();
            assert_eq!(ui.value("field"), "Bob");
            ui.type_text("by");
            ui.key(end);
            assert_eq!(model.get().1, [if is_live { "Annie" } else { "Ann" }, expected]);
        }
    }
}

#[test]
fn a_command_that_switches_profiles_commits_to_the_one_being_edited() {
    let [editor, on_screen] = BEGINNINGS;
    let commands = [NextTab, PreviousTab, PageDown, End, Right, App("next")];
    for (begin, command) in
        commands.map(|command| (editor, command)).into_iter().chain([(on_screen, App("next"))])
    {
        let (model, field) = profiles();
        let switched = model.clone();
        let page = column(field).on_command(command, ());
        let mut ui = drive(page.on_action(move |_, (): &()| switched.update(|model| model.0 = 1)));
        begin(&mut ui);
        ui.type_text("ie");
        ui.press(command);
        ui.key(Key::Enter);
        assert_eq!(model.get(), (1, ["Annie", "Bob"].map(str::to_owned)), "{command:?}");
    }
}

#[test]
fn a_field_for_each_profile_keeps_the_draft_apart_even_where_the_names_are_equal() {
    for begin in BEGINNINGS {
        let (current, names) = (State::new(0), State::<[String; 2]>::default());
        let all = names.clone();
        let mut ui = drive(column(switch(&current, move |&key: &usize| {
            let name = all.lens(move |names| names[key].clone(), move |names, name| names[key] = name);
            text_field(&name).label("Name").first_selected()
        })));
        begin(&mut ui);
        ui.type_text("Ann");
        current.set(1);
        ui.key(Key::Enter);
        assert_eq!(names.get(), ["Ann", ""]);
    }
}

#[test]
fn a_view_that_moves_on_to_another_state_leaves_the_draft_in_the_old_one() {
    let names = ["Ann", "Bob"].map(|name| State::new(name.to_owned()));
    let view = |current: usize| column(text_field(&names[current]).label("Name"));
    let mut ui = drive(view(0));
    ui.click("Name");
    ui.type_text("ie");
    ui.update(view(1));
    assert_eq!(
        (names.each_ref().map(|name| name.get()), ui.value("Name")),
        (["Annie".into(), "Bob".into()], "Bob".into())
    );
}

#[test]
fn a_draft_and_its_error_survive_a_new_state_in_every_frame() {
    for begin in BEGINNINGS {
        let view = || {
            let field = text_field(&State::default()).label("Name").first_selected().on_change(|it| it.new);
            column(field.validate(|text| if text.is_empty() { Err("Needed") } else { Ok(()) }))
        };
        let mut ui = drive(view());
        begin(&mut ui);
        ui.key(Key::Enter);
        ui.update(view());
        assert!(texts(&ui).contains(&"Needed".to_owned()));
        for letter in ["A", "d", "a"] {
            ui.type_text(letter);
            ui.update(view());
        }
        ui.key(Key::Enter);
        assert_eq!(ui.actions::<String>(), ["Ada"]);
    }
}

#[test]
fn text_is_stored_when_the_app_pushes_a_page_or_takes_the_field_away() {
    for begin in BEGINNINGS {
        for way in ["push", "replace", "disable"] {
            let (name, pages, enabled) = (State::<String>::default(), Pages::new("Form"), State::new(true));
            let (bound, is_enabled) = (name.clone(), enabled.clone());
            let mut ui = drive(page_stack(&pages, move |page| {
                let field = text_field(&bound).named("Name").enabled(&is_enabled).on_change(|it| it.new);
                if *page == "Form" { field.first_selected().into_view() } else { button("OK").into_view() }
            }));
            begin(&mut ui);
            ui.type_text("q");
            match way {
                "push" => pages.push("Battery low"),
                "replace" => pages.state().set(vec!["Title"]),
                _ => enabled.set(false),
            }
            ui.rest();
            assert_eq!((name.get(), ui.actions::<String>()), ("q".into(), vec!["q".into()]), "{way}");
            assert!(ui.editing().is_none() && !ui.has_popup());
        }
    }
}

#[test]
fn the_back_prompt_commits_so_that_the_pages_guard_sees_the_text() {
    for tap in [Driver::click, Driver::touch] {
        let name = State::new(String::new());
        let unsaved = History::new(&name).unsaved();
        let page = column((text_field(&name).label("Name"), prompt(Cancel, "Back")));
        let mut ui = drive(page.on(EventKind::Cancel, move |cx, _| cx.emit(unsaved.get())));
        ui.click("Name");
        ui.type_text("Ada");
        tap(&mut ui, "Back");
        assert_eq!((ui.actions::<bool>(), name.get()), (vec![true], "Ada".into()));
    }
}

fn port(text: &State<String>, name: &str, valid: &State<bool>) -> Element<TextField> {
    text_field(text)
        .label(name)
        .validate(|text| text.parse::<u16>().map(drop).or(Err("No")))
        .report_valid(valid)
}

#[test]
fn undo_and_revert_drop_refused_text_whether_or_not_they_change_a_value() {
    type Form = (bool, String);
    let restores: [fn(&History<Form>); 2] = [|history| _ = history.undo(), History::revert];
    for (restore, has_step) in restores.into_iter().flat_map(|restore| [(restore, true), (restore, false)]) {
        let form = State::new((false, "80".to_owned()));
        let (history, valid) = (History::new(&form), State::new(true));
        let view = || column((port(&lens!(form, 1), "Port", &valid), toggle("On", &lens!(form, 0))));
        let mut ui = drive(view());
        ui.click("Port");
        ui.type_text("x");
        ui.key(Key::Down);
        if has_step {
            ui.click("On");
        }
        ui.update(view());
        assert_eq!((ui.value("Port"), valid.get()), ("80x".into(), false));

        restore(&history);
        ui.step();
        assert_eq!(
            (form.get().0, valid.get(), texts(&ui)),
            (false, true, ["Port", "80", "On"].map(String::from).into())
        );
    }
}

#[test]
fn report_valid_is_false_while_any_field_that_shares_it_shows_an_error() {
    let (shown, valid) = ([(); 2].map(|()| State::new(true)), State::new(true));
    let fields = shown.iter().zip(["A", "B"]).map(|(shown, name)| {
        let valid = valid.clone();
        when(shown, move || port(&State::default(), name, &valid))
    });
    let mut ui = drive(column(fields));
    for name in ["A", "B"] {
        ui.click(name);
        ui.type_text("x");
    }
    let after_removal = shown.map(|shown| {
        shown.set(false);
        ui.step();
        valid.get()
    });
    assert_eq!(after_removal, [false, true]);
}

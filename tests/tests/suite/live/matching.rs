//! Which old node a new view is laid over when there are no ids, and what must not carry over.

use egui_reticle::prelude::*;
use egui_reticle::{Input, PadId};

use crate::support::*;

#[test]
fn a_banner_that_comes_and_goes_leaves_the_list_below_it_alone() {
    let (items, name) = (List::from_iter(0..100), State::new(String::new()));
    let line = move |n: &i32| text_field(&name).label(format!("Row {n}"));
    for is_virtual in [false, true] {
        let view = |warns: bool| {
            let line = line.clone();
            let list = match is_virtual {
                true => virtual_list(&items, move |n, _| line(n)).into_view(),
                false => scroll(column(each(&items, |n| *n, line))).into_view(),
            };
            column((warns.then(|| column(label("Reconnecting"))), column(list).first_selected()))
        };
        let mut ui = drive(view(false));
        ui.press([Nav::Down; 60]);
        ui.key(Key::Enter);
        let editing = ui.editing().unwrap();
        for warns in [true, false] {
            ui.update(view(warns));
            assert_eq!((ui.selected_name(), ui.editing()), (Some("Row 60"), Some(editing)));
        }
    }
}

#[test]
fn a_closed_dialog_that_is_added_leaves_the_open_one_alone() {
    let (closed, open) = (State::new(false), State::new(true));
    let view = |both: bool| {
        column((both.then(|| modal(&closed, || button("OK"))), modal(&open, || column(numbered(3)))))
    };
    let mut ui = drive(view(false));
    ui.press(Nav::Down);
    ui.update(view(true));
    assert_eq!(ui.selected_name(), Some("1"));
}

fn lobby(players: &[&'static str]) -> View {
    column(Vec::from_iter(
        players.iter().map(|name| row((label(*name).width(99.0), button("Kick").on_click(*name)))),
    ))
    .into()
}

#[test]
fn rows_whose_buttons_read_the_same_are_known_by_their_labels() {
    let mut ui = drive(lobby(&["Ann", "Bob", "Cy"]));
    ui.press([Nav::Down, Nav::Down]);
    ui.update(lobby(&["Bob", "Cy"]));
    ui.press(Nav::Submit);
    assert_eq!(ui.actions::<&str>(), ["Bob"]);

    ui.click("Kick");
    ui.update(lobby(&["Cy"]));
    ui.mouse_down();
    ui.mouse_up();
    assert_eq!(ui.actions::<&str>(), ["Bob"]);
}

#[test]
fn a_draft_goes_to_the_state_that_it_was_typed_for() {
    let (separate, both) =
        ([(); 2].map(|()| State::new(String::new())), State::new(<(String, String)>::default()));
    for [chat, server] in [separate, [lens!(both, 0), lens!(both, 1)]] {
        let mut ui = drive(column(text_field(&chat).label("Chat")));
        ui.click("Chat");
        ui.type_text("hello");
        ui.update(column(text_field(&server).label("Server")));
        ui.key(Key::Enter);
        assert_eq!([chat.get(), server.get()], ["hello", ""]);
    }
}

#[test]
fn a_draft_stays_through_patches_that_make_its_lens_again() {
    let profile = State::new((String::new(), 0));
    let view = || column(text_field(&lens!(profile, 0)).label("Name"));
    let mut ui = drive(view());
    ui.click("Name");
    ui.type_text("St");
    ui.update(view());
    ui.type_text("eve");
    ui.key(Key::Enter);
    assert_eq!(profile.get().0, "Steve");
}

#[test]
fn a_password_is_not_shown_by_the_field_that_takes_its_place() {
    let field = || text_field(&State::new(String::new()));
    let mut ui = drive(column(field().label("Password").password()));
    ui.click("Password");
    ui.type_text("secret");
    ui.update(column(field().label("Chat")));
    assert_eq!(&*ui.value("Chat"), "");
}

#[test]
fn a_held_handle_does_not_write_the_state_that_takes_its_place() {
    let (music, voice) = (State::new(2), State::new(9));
    let view = |state| column(slider(0..=10, state).id("volume").first_selected());
    let mut ui = drive(view(&music));
    ui.send([Input::PadDown(PadId(0), PadButton::Left)]);
    ui.update(view(&voice));
    ui.advance(1.0);
    ui.send([Input::PadUp(PadId(0), PadButton::Left)]);
    assert_eq!((music.get(), voice.get()), (1, 9));
}

#[test]
fn a_dialog_that_was_closed_opens_again_for_the_next_subject_of_a_game_loop() {
    let view =
        |news: &'static str| column(modal_for(&State::new(Some(news)), |it| button(*it).on_click_close()));
    let mut ui = drive(view("Level up"));
    ui.click("Level up");
    ui.update(view("Level up"));
    ui.rest();
    assert!(!ui.shows("Level up"));
    ui.update(view("New quest"));
    assert_eq!(ui.selected_name(), Some("New quest"));
}

#[test]
fn a_page_with_an_id_starts_afresh_and_no_page_takes_over_a_held_direction() {
    for (ids, expected) in [(["menu", "question"], "Keep"), (["page", "page"], "Copy")] {
        let page = |id, names: [&str; 3]| column(names.map(button)).id(id).first_selected();
        let mut ui = drive(page(ids[0], ["Play", "Options", "Quit"]));
        ui.send([Input::PadDown(PadId(0), PadButton::Down)]);
        ui.update(page(ids[1], ["Keep", "Copy", "Overwrite"]));
        ui.advance(1.0);
        assert_eq!(ui.selected_name(), Some(expected));
    }
}

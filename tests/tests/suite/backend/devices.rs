use egui::{Event, Key, Modifiers, TouchPhase};
use egui_reticle::prelude::*;
use egui_reticle::{Input, PadId, Stick, pad_input, send_pad_input};

use super::app::*;
use crate::support::{numbered, xywh};

fn menu() -> App<()> {
    App::alone(Screen::new(column(["A", "B"].map(reporting)).first_selected()))
}

#[test]
fn mouse_keyboard_and_pad_work_with_no_set_up() {
    let mut app = menu();
    app.key(Key::Enter);
    app.click("B");
    app.pad(PadButton::Up);
    app.pad(PadButton::South);
    assert_eq!(app.actions, ["A", "B", "A"]);
}

#[test]
fn a_touch_is_not_handled_again_as_the_mouse_that_egui_makes_of_it() {
    let mut app = menu();
    let at = app.center_of("B");
    for (phase, pressed) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
        app.stage.events.push(touch(phase, at));
        app.stage.mouse(at, pressed);
        app.frame();
    }
    app.send([Event::PointerGone]);
    assert_eq!((app.screen.device().get(), app.actions), (Device::Touch, vec!["B"]));
}

#[test]
fn a_cancelled_touch_which_brings_no_release_leaves_nothing_pressed() {
    let mut app = menu();
    let at = app.center_of("B");
    app.stage.events.push(touch(TouchPhase::Start, at));
    app.stage.mouse(at, true);
    app.frame();
    app.send([touch(TouchPhase::Cancel, at), Event::PointerGone]);
    assert_eq!((app.screen.find("B").unwrap().look(), app.actions.len()), (Look::Selected, 0));
}

#[test]
fn the_systems_key_repeats_do_not_activate_again_and_shortcuts_are_the_apps() {
    let mut app = menu();
    (0..5).for_each(|_| app.send([key_event(Key::Enter, true, Modifiers::NONE)]));
    app.send([key_event(Key::Enter, false, Modifiers::NONE), key_event(Key::Enter, true, Modifiers::CTRL)]);
    assert_eq!(app.actions, ["A"]);
}

#[test]
fn the_wheel_scrolls_the_view_under_the_mouse() {
    let mut app = App::alone(Screen::new(scroll(column(numbered(100))).named("View")));
    app.send([Event::PointerMoved(pos2(50.0, 50.0)), wheel(-5.0)]);
    assert_eq!(app.screen.find("View").unwrap().scroll_offset(), Some([0.0, 5.0]));
}

#[test]
fn several_pads_drive_one_selection_and_none_does_while_the_window_has_no_focus() {
    let mut app = App::alone(Screen::new(column(numbered(5)).first_selected()));
    app.pad(PadButton::Down);
    app.stage.time += 1.0;
    send_pad_input(&app.stage.ctx, Input::PadDown(PadId(1), PadButton::Down));
    app.frame();

    app.stage.focused = false;
    assert!(app.rest(), "the second pad's hold must end");
    app.pad(PadButton::Down);
    assert_eq!(app.selected(), "2");
}

#[test]
fn the_press_that_opens_a_pause_menu_is_the_games_and_nothing_is_replayed_into_it() {
    let screen = Screen::new(reporting("Resume").first_selected());
    let mut app = App::new(screen, false, |ui, screen, paused| {
        *paused |= pad_input(ui).contains(&Input::PadDown(PadId(0), PadButton::Start));
        if *paused { screen.show(ui) } else { Default::default() }
    });
    app.pad(PadButton::South);
    app.pad(PadButton::Start);
    assert_eq!((app.state, app.actions.len()), (true, 0));
    app.pad(PadButton::South);
    assert_eq!(app.actions, ["Resume"]);
}

#[test]
fn report_26_a_list_opens_in_place_and_is_clicked_under_a_scale() {
    for (zoom, scale) in [(1.5, 1.0), (1.0, 1.5)] {
        let value = State::new(0);
        let numbers = dropdown([0, 1, 2], &value).row_height(30.0).list_padding(0.0).first_selected();
        let screen = Screen::new(stack(numbers.rect(xywh([100.0, 100.0, 200.0, 30.0]))));
        let mut app = App::alone(screen.scaling(Scaling::Fixed(scale)));
        app.stage.ctx.set_zoom_factor(zoom);
        app.key(Key::Enter);

        let blocked =
            app.screen.nodes().find(|node| node.describe().role == Some(Role::ListBoxOption)).unwrap();
        assert_eq!(blocked.rect().min * 1.5, pos2(150.0, 195.0));
        assert_eq!(blocked.rect().height() * 1.5, 45.0);
        assert_eq!(blocked.parent().unwrap().rect().width() * 1.5, 300.0);
        app.click_at(pos2(200.0, 260.0) / zoom);
        assert_eq!(value.get(), 1);
    }
}

#[test]
fn a_screen_scales_itself_to_a_reference_size() {
    let corner = reporting("Corner").size([100.0, 50.0]).anchor(Anchor::at(Align2::RIGHT_BOTTOM));
    let mut app = App::alone(Screen::new(stack(corner)).scaling(Scaling::Reference(vec2(1280.0, 720.0))));
    assert_eq!(app.screen.root().rect().size(), vec2(1280.0, 960.0));
    app.click_at(pos2(585.0, 470.0));
    app.click_at(pos2(595.0, 470.0));
    assert_eq!(app.actions, ["Corner"]);
}

#[test]
fn a_text_field_is_eguis_editor_with_its_clipboard_and_ime() {
    let name = State::new("old".to_owned());
    let mut app =
        App::alone(Screen::new(column((text_field(&name).limit(6).first_selected(), button("OK")))));
    app.key(Key::Enter);
    app.send([key_event(Key::A, true, Modifiers::COMMAND), Event::Paste("Aa".to_owned())]);
    app.key(Key::ArrowLeft);
    app.stage
        .events
        .extend([Event::Text("d".to_owned()), Event::Ime(egui::ImeEvent::Commit("日本語です".to_owned()))]);
    app.key(Key::Enter);
    assert_eq!(name.get(), "Ad日本語a");

    app.key(Key::ArrowDown);
    assert_eq!(app.selected(), "OK");
}

#[test]
fn keys_reach_an_edit_that_a_pad_began_whichever_keyboard_it_opened() {
    for platform_keyboard in [false, true] {
        let name = State::new("A".to_owned());
        let mut app = App::alone(Screen::new(text_field(&name).first_selected()));
        app.screen.configure(|settings| settings.platform_keyboard = platform_keyboard);
        app.pad(PadButton::South);
        for (key, text) in [(Key::Space, " "), (Key::E, "e")] {
            app.stage.tap(key);
            app.send([Event::Text(text.to_owned())]);
        }
        app.key(Key::Enter);
        assert_eq!(name.get(), "A e");
    }
}

#[test]
fn eguis_editor_follows_the_state_and_its_undo_does_not_bring_back_another_values_draft() {
    let name = State::new("Ann".to_owned());
    let page = column((text_field(&name).first_selected(), prompt(Nav::Cancel, "Back")));
    let mut app = App::alone(Screen::new(page.on_command(Nav::Cancel, "leave")));
    app.key(Key::Enter);
    app.send([Event::Text("ie".to_owned())]);
    name.set("Bob".to_owned());
    app.rest();
    app.send([key_event(Key::Z, true, Modifiers::COMMAND)]);
    app.send([Event::Text("by".to_owned())]);
    app.click("Back");
    assert_eq!((name.get(), app.actions), ("Bobby".to_owned(), vec!["leave"]));
}

#[test]
fn the_space_that_starts_an_edit_is_no_text_and_escape_leaves_the_field_selected() {
    let name = State::new(String::new());
    let mut app = App::alone(Screen::new(column((
        text_field(&name).live().named("Name").first_selected(),
        button("OK"),
    ))));
    app.send([
        key_event(Key::Space, true, Modifiers::NONE),
        Event::Text(" ".to_owned()),
        Event::Text("q".to_owned()),
    ]);
    assert_eq!(name.get(), "q");

    app.key(Key::Escape);
    assert_eq!((name.get(), app.selected()), (String::new(), "Name".to_owned()));
    app.key(Key::ArrowDown);
    assert_eq!(app.selected(), "OK");
}

#[test]
fn the_press_that_makes_the_app_show_a_screen_does_not_also_act_on_it() {
    for open in [(|app| app.key(Key::Enter)) as fn(&mut App<bool>), |app| app.pad(PadButton::South)] {
        let mut app = App::new(Screen::new(reporting("Buy").first_selected()), false, |ui, screen, shown| {
            *shown |= ui.input(|input| input.key_pressed(Key::Enter)) || !pad_input(ui).is_empty();
            if *shown { screen.show(ui) } else { Default::default() }
        });
        open(&mut app);
        open(&mut app);
        assert_eq!(app.actions, ["Buy"]);
    }
}

#[test]
fn a_field_that_is_scrolled_away_keeps_its_editor_and_comes_back_for_typing() {
    let name = State::new("Adx".to_owned());
    let mut app = App::alone(Screen::new(scroll(column((
        text_field(&name).named("Name").first_selected(),
        numbered(50),
    )))));
    app.key(Key::Enter);
    app.screen.scroll_to("49");
    app.rest();
    app.key(Key::Backspace);
    app.send([Event::Text("a".to_owned())]);
    assert!(app.screen.find("Name").unwrap().is_in_view());
    app.key(Key::Enter);
    assert_eq!(name.get(), "Ada");
}

#[test]
fn a_letter_that_is_bound_to_a_move_is_no_search_in_an_open_list() {
    let mut app = App::alone(Screen::new(
        dropdown(["Large", "Medium", "Small"], &State::new("Large")).first_selected(),
    ));
    app.screen.bindings().set(Bindings::default().with(Nav::Down, egui_reticle::Key::S));
    app.key(Key::Enter);
    app.stage.events.extend([key_event(Key::S, true, Modifiers::NONE), Event::Text("s".to_owned())]);
    app.frame();
    assert_eq!(app.selected(), "Medium");
}

#[test]
fn a_modifier_can_be_bound_and_every_key_has_the_name_that_egui_gives_it() {
    const CROUCH: Nav = Nav::App("crouch");
    let bindings = State::new(Bindings::default());
    let mut app = App::alone(Screen::new(rebind_key("Crouch", CROUCH, &bindings)));
    app.click("Crouch");
    app.send([key_event(Key::ControlLeft, true, Modifiers::CTRL)]);
    assert_eq!(bindings.get().command_for(egui_reticle::Key::ControlLeft), Some(CROUCH));

    for name in egui_reticle::Key::ALL.iter().map(|key| key.name()) {
        assert_eq!(Key::from_name(name).map(Key::name), Some(name));
    }
}

#[test]
fn a_real_space_bar_types_a_space_on_the_on_screen_keyboard() {
    let name = State::new(String::new());
    let mut app = App::alone(Screen::new(text_field(&name).live().first_selected()));
    app.pad(PadButton::South);
    for (key, text) in [(Key::E, "e"), (Key::Space, " "), (Key::B, "b")] {
        app.send([key_event(key, true, Modifiers::NONE), Event::Text(text.into())]);
    }
    assert_eq!(name.get(), "e b");
}

#[test]
fn a_stick_that_is_held_when_the_menu_appears_waits_for_a_fresh_push() {
    let mut screen = Screen::new(column((button("Retry").first_selected(), button("Load"), button("Quit"))));
    let ctx = egui::Context::default();
    let mut selections = Vec::new();
    for frame in 0..300 {
        // It trembles, and is at rest only in one frame. The menu is away at first, and again for a while.
        let push = if frame == 120 { 0.0 } else { 0.95 + 0.01 * (frame % 3) as f32 };
        send_pad_input(&ctx, Input::Stick(PadId(0), Stick::Left, vec2(0.0, push)));
        let input =
            egui::RawInput { time: Some(f64::from(frame) / 60.0), focused: true, ..Default::default() };
        let is_away = frame < 60 || (130..140).contains(&frame);
        ctx.run_ui(input, |ui| _ = (!is_away).then(|| screen.show(ui))).textures_delta.clear();
        selections
            .extend(screen.selected().and_then(|node| node.name()).map(|name| (frame, name.to_string())));
    }
    selections.dedup_by(|later, earlier| later.1 == earlier.1);
    assert_eq!(selections[1..], [(121, "Load".to_owned())]);
}

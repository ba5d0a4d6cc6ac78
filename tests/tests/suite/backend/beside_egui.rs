use egui::{Event, Key, Modifiers};
use egui_reticle::prelude::*;

use super::app::*;

/// What the plain egui buttons did, and which of them has the focus.
#[derive(Default)]
struct Plain {
    clicks: Vec<&'static str>,
    focused: Option<&'static str>,
}

impl Plain {
    fn button(&mut self, ui: &mut egui::Ui, name: &'static str) {
        let response = ui.add_sized([640.0, 30.0], egui::Button::new(name));
        self.clicks.extend(response.clicked().then_some(name));
        self.focused =
            response.has_focus().then_some(name).or(self.focused.filter(|focused| *focused != name));
    }
}

fn sandwich() -> App<Plain> {
    App::new(two_buttons(), Plain::default(), |ui, screen, plain| {
        plain.button(ui, "above");
        let output = screen.show(ui);
        plain.button(ui, "below");
        output
    })
}

/// Takes each step, and says where the focus is after it.
fn tour<T>(
    app: &mut App<Plain>,
    steps: impl IntoIterator<Item = T>,
    take: fn(&mut App<Plain>, T),
) -> Vec<String> {
    let step = |step| {
        take(app, step);
        app.state.focused.map_or_else(|| app.selected(), str::to_owned)
    };
    steps.into_iter().map(step).collect()
}

#[test]
fn arrows_pass_the_focus_both_ways_one_step_at_a_time() {
    let keys = [[Key::ArrowDown; 2].as_slice(), &[Key::ArrowUp; 3], &[Key::ArrowDown]].concat();
    assert_eq!(tour(&mut sandwich(), keys, App::key), ["B", "below", "B", "A", "above", "A"]);
}

#[test]
fn tab_and_shift_tab_pass_the_focus_both_ways() {
    let tab = |app: &mut App<Plain>, shift| {
        let modifiers = if shift { Modifiers::SHIFT } else { Modifiers::NONE };
        app.send([true, false].map(|pressed| key_event(Key::Tab, pressed, modifiers)));
    };
    let visited = tour(&mut sandwich(), [false, false, true, true, true, false], tab);
    assert_eq!(visited, ["B", "below", "B", "A", "above", "A"]);
}

#[test]
fn the_pad_follows_the_focus_out_to_plain_egui_and_back() {
    use PadButton::{Down, South, Up};
    let mut app = sandwich();
    assert_eq!(tour(&mut app, [Down, Down, South, Up, South], App::pad), ["B", "below", "below", "B", "B"]);
    assert_eq!((app.state.clicks, app.actions), (vec!["below"], vec!["B"]));
}

#[test]
fn no_key_acts_twice() {
    let mut app = sandwich();
    [Key::Enter, Key::ArrowUp, Key::Enter, Key::Space].into_iter().for_each(|key| app.key(key));
    assert_eq!((app.state.clicks, app.actions), (vec!["above"; 2], vec!["A"]));
}

#[test]
fn a_key_that_the_screen_used_is_gone_from_eguis_input_and_others_stay() {
    let mut app = App::new(two_buttons(), Vec::new(), |ui, screen, seen| {
        let output = screen.show(ui);
        seen.extend(
            [Key::Enter, Key::Escape, Key::K]
                .into_iter()
                .filter(|key| ui.input(|input| input.key_pressed(*key))),
        );
        output
    });
    [Key::Enter, Key::Escape, Key::K].into_iter().for_each(|key| app.key(key));
    assert_eq!(app.state, [Key::Escape, Key::K]);
}

#[test]
fn typing_into_a_plain_text_edit_does_nothing_to_the_screen() {
    let mut app = App::new(two_buttons(), String::new(), |ui, screen, text| {
        ui.text_edit_singleline(text);
        screen.show(ui)
    });
    app.click_at(pos2(20.0, 8.0));
    app.stage.events.push(Event::Text(" ".to_owned()));
    [Key::Space, Key::Enter].into_iter().for_each(|key| app.key(key));
    assert_eq!((app.state.as_str(), app.actions.len()), (" ", 0));

    app.key(Key::Enter);
    assert_eq!(app.actions, ["A"], "with the edit over, the keys are the screen's again");
}

#[test]
fn of_two_screens_only_the_focused_one_takes_keys_and_the_pad() {
    let other = Screen::new(reporting("Other").first_selected());
    let mut app = App::new(two_buttons(), (other, 0), |ui, screen, (other, clicks)| {
        let output = screen.show(ui);
        *clicks += other.show(ui).drain::<&str>().len();
        output
    });
    let confirm_twice = |app: &mut App<_>| {
        app.pad(PadButton::South);
        app.key(Key::Enter);
    };
    confirm_twice(&mut app);
    assert_eq!((app.actions.len(), app.state.1), (2, 0));

    [PadButton::Down; 2].into_iter().for_each(|button| app.pad(button));
    confirm_twice(&mut app);
    assert_eq!((app.actions.len(), app.state.1), (2, 2));

    app.click("A");
    confirm_twice(&mut app);
    assert_eq!((app.actions.len(), app.state.1), (5, 2));
}

#[test]
fn an_egui_window_above_the_screen_takes_the_clicks_on_it() {
    let mut app = App::new(two_buttons(), (), |ui, screen, ()| {
        egui::Window::new("Cover")
            .fixed_rect(Rect::from_min_size(Pos2::ZERO, vec2(200.0, 100.0)))
            .show(ui, |ui| ui.take_available_space());
        screen.show(ui)
    });
    app.click_at(pos2(100.0, app.center_of("B").y));
    assert_eq!(app.actions.len(), 0);
    app.click_at(pos2(500.0, app.center_of("B").y));
    assert_eq!(app.actions, ["B"]);
}

#[test]
fn an_egui_modal_blocks_every_device_and_is_answered_with_the_pad() {
    let mut app = App::new(two_buttons(), false, |ui, screen, asking| {
        let output = screen.show(ui);
        *asking = *asking
            && !egui::Modal::new(egui::Id::unique("ask")).show(ui, |ui| ui.button("Close").clicked()).inner;
        output
    });
    app.state = true;
    app.rest();
    app.click("B");
    app.key(Key::Enter);
    [PadButton::Down, PadButton::South].into_iter().for_each(|button| app.pad(button));
    assert_eq!((app.state, app.actions.len()), (false, 0));

    app.pad(PadButton::South);
    assert_eq!(app.actions, ["A"]);
}

#[test]
fn an_open_list_blocks_the_egui_widgets_under_it_and_around_it() {
    let size = State::new("S");
    let screen = Screen::new(column(dropdown(["S", "M", "L"], &size).named("Size"))).sizing(Sizing::Content);
    let mut app = App::new(screen, Plain::default(), |ui, screen, plain| {
        let output = screen.show(ui);
        (0..14).for_each(|_| plain.button(ui, "under"));
        output
    });
    app.click("Size");
    app.click("M");
    app.click("Size");
    app.click_at(pos2(300.0, 380.0));
    assert_eq!((size.get(), app.state.clicks.len()), ("M", 0));
    app.click_at(pos2(300.0, 380.0));
    assert_eq!(app.state.clicks.len(), 1);
}

#[test]
fn clicks_that_miss_the_hotspots_reach_the_scene_however_many_there_are() {
    for count in [2_u8, 60] {
        let at = |index: u8| pos2(f32::from(index % 10) * 60.0, f32::from(index / 10) * 60.0);
        let hotspots = (0..count).map(|index| {
            stack(()).rect(Rect::from_min_size(at(index), vec2(20.0, 20.0))).on_click("hotspot")
        });
        let mut app = App::new(Screen::new(stack(hotspots)), 0, |ui, screen, misses| {
            *misses += usize::from(
                ui.interact(ui.max_rect(), egui::Id::unique("scene"), egui::Sense::CLICK).clicked(),
            );
            screen.show(ui)
        });
        app.click_at(pos2(70.0, 10.0));
        app.click_at(pos2(40.0, 10.0));
        assert_eq!((app.actions, app.state), (vec!["hotspot"], 1), "with {count}");
    }
}

#[test]
fn extra_passes_repeat_nothing() {
    let mut app = App::new(two_buttons(), (), |ui, screen, ()| {
        ui.request_discard("as a new Grid does");
        screen.show(ui)
    });
    app.pad(PadButton::South);
    app.key(Key::ArrowDown);
    app.key(Key::Enter);
    app.click("A");
    assert_eq!(app.actions, ["A", "B", "A"]);
}

#[test]
fn a_screen_with_no_autofocus_leaves_the_keys_to_the_game_until_asked() {
    let mut app = App::alone(two_buttons().autofocus(false));
    app.key(Key::Enter);
    app.pad(PadButton::South);
    app.click("B");
    assert!(!app.stage.ctx.egui_wants_keyboard_input());

    app.screen.request_focus();
    app.rest();
    app.key(Key::Enter);
    assert_eq!(app.actions, ["B", "B"]);
}

#[test]
fn a_disabled_ui_disables_the_screen() {
    let mut app =
        App::new(two_buttons(), (), |ui, screen, ()| ui.add_enabled_ui(false, |ui| screen.show(ui)).inner);
    app.click("A");
    app.key(Key::Enter);
    app.pad(PadButton::South);
    assert_eq!(app.actions.len(), 0);
}

#[test]
fn a_modal_borrows_the_focus_from_an_egui_widget_and_gives_it_back() {
    let open = State::new(false);
    let screen = Screen::new(column((button("A"), modal(&open, || reporting("Yes").on_click_close()))));
    let mut app = App::new(screen, Plain::default(), |ui, screen, plain| {
        plain.button(ui, "quit");
        screen.show(ui)
    });
    assert_eq!(tour(&mut app, [PadButton::Down, PadButton::Up], App::pad), ["A", "quit"]);
    open.set(true);
    app.rest();
    app.pad(PadButton::South);
    assert_eq!((app.state.focused, app.state.clicks.len(), app.actions), (Some("quit"), 0, vec!["Yes"]));
}

#[test]
fn a_click_tab_or_down_goes_from_a_field_to_the_egui_editor_after_it() {
    let ways: [fn(&mut App<String>); 3] =
        [|app| app.click_at(pos2(50.0, 42.0)), |app| app.key(Key::Tab), |app| app.key(Key::ArrowDown)];
    for leave in ways {
        let name = State::new(String::new());
        let screen = Screen::new(column(text_field(&name).named("Name"))).sizing(Sizing::Content);
        let mut app = App::new(screen, String::new(), |ui, screen, plain| {
            let output = screen.show(ui);
            ui.text_edit_singleline(plain);
            output
        });
        app.click("Name");
        app.send([Event::Text("ours".to_owned())]);
        leave(&mut app);
        app.send([Event::Text("theirs".to_owned())]);
        assert_eq!([name.get(), app.state], ["ours", "theirs"]);
    }
}

#[test]
fn end_at_the_last_control_keeps_the_focus() {
    assert_eq!(tour(&mut sandwich(), [Key::End; 2], App::key), ["B", "B"]);
}

#[test]
fn a_huds_popup_ignores_the_key_that_opened_it_and_gives_keys_and_pad_back() {
    let open = State::new(false);
    let screen = Screen::new(column((reporting("HUD"), modal(&open, || reporting("Buy").on_click_close()))));
    let mut app = App::new(screen.autofocus(false), true, move |ui, screen, may_open| {
        if ui.input(|input| input.key_pressed(Key::Space)) && std::mem::take(may_open) {
            open.set(true);
        }
        screen.show(ui)
    });
    app.key(Key::Space);
    assert!(app.screen.has_popup() && app.actions.is_empty());
    [PadButton::South, PadButton::Down, PadButton::South].into_iter().for_each(|button| app.pad(button));
    app.key(Key::Space);
    assert_eq!(app.actions, ["Buy"]);
}

#[test]
fn a_screen_that_is_shown_only_for_its_dialog_has_the_keys_each_time() {
    let open = State::new(false);
    let screen = Screen::new(column(modal(&open, || reporting("Yes").on_click_close()))).autofocus(false);
    let mut app =
        App::new(
            screen,
            open.clone(),
            |ui, screen, open| if open.get() { screen.show(ui) } else { Default::default() },
        );
    for _ in 0..2 {
        open.set(true);
        app.rest();
        app.key(Key::Enter);
    }
    assert_eq!(app.actions, ["Yes"; 2]);
}

#[test]
fn a_screen_of_labels_leaves_the_pad_to_one_with_controls() {
    let hud = Screen::new(label("Score")).sizing(Sizing::Content);
    let mut app = App::new(two_buttons(), (hud, false), |ui, menu, (hud, is_paused)| {
        hud.show(ui);
        if *is_paused { menu.show(ui) } else { Default::default() }
    });
    app.state.1 = true;
    app.rest();
    app.click_at(pos2(5.0, 5.0));
    [PadButton::Up, PadButton::South].into_iter().for_each(|button| app.pad(button));
    app.key(Key::Enter);
    assert_eq!(app.actions, ["A"; 2]);
}

#[test]
fn an_arrow_comes_in_on_its_own_side() {
    let mut app = sandwich();
    app.screen.select("B");
    assert_eq!(tour(&mut app, [Key::ArrowDown], App::key), ["below"]);
    app.screen.select("A");
    assert_eq!(tour(&mut app, [Key::ArrowUp], App::key), ["B"]);
}

#[test]
fn a_popup_that_opens_under_an_egui_modal_waits_its_turn() {
    let open = State::new(false);
    let screen = Screen::new(modal(&open, || reporting("Retry").on_click_close()));
    let mut app = App::new(screen, true, |ui, screen, asks| {
        let output = screen.show(ui);
        if *asks {
            let ok = |ui: &mut egui::Ui| ui.add_sized([300.0, 200.0], egui::Button::new("OK")).clicked();
            *asks = !egui::Modal::new(egui::Id::unique("question")).show(ui, ok).inner;
        }
        output
    });
    open.set(true);
    app.rest();
    app.click("Retry");
    assert!(!app.state && app.actions.is_empty());
    app.click("Retry");
    assert_eq!(app.actions, ["Retry"]);
}

#[test]
fn a_click_gives_the_keys_to_a_screen_that_only_scrolls() {
    let help = Screen::new(scroll(label("word ".repeat(9000))).named("Help"));
    let mut app = App::new(two_buttons(), help, |ui, menu, help| {
        let output = menu.show(ui);
        help.show(ui);
        output
    });
    app.click_at(pos2(100.0, 300.0));
    app.key(Key::PageDown);
    assert!(app.state.find("Help").unwrap().scroll_offset().unwrap()[1] > 0.0);
}

#[test]
fn with_seats_only_the_keyboards_player_leaves_the_screen_and_the_pad_plays_on() {
    let mut app = sandwich();
    app.screen.use_seats(&Seats::new(2));
    app.pad(PadButton::South);
    app.key(Key::Enter);
    let by_pad = |app: &App<Plain>| app.screen.selected_by(Seat::FIRST).unwrap().name().unwrap();

    (0..2).for_each(|_| app.pad(PadButton::Down));
    assert_eq!((by_pad(&app), app.selected().as_str(), app.state.focused), ("B".into(), "A", None));
    assert_eq!(tour(&mut app, [Key::ArrowUp], App::key), ["above"]);

    [PadButton::Up, PadButton::South].into_iter().for_each(|button| app.pad(button));
    app.key(Key::Enter);
    assert_eq!((app.actions, app.state.clicks), (vec!["A"], vec!["above"]));
}

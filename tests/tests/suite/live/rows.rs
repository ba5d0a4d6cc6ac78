//! A row whose item changes is patched, so what the player is doing in it carries on.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

/// A screen, and what changes the ping of its one row and runs a frame.
type Lobby = (Driver, Box<dyn Fn(&mut Driver)>);

/// A row with a ping, `control` and a Kick button: in each kind of collection, in a page, in a dialog, inside
/// another row, and on a screen that is described afresh.
fn lobbies(control: impl Fn() -> View + Clone + 'static) -> impl Iterator<Item = Lobby> {
    (0..9).map(move |kind| {
        let (players, copy, control) = (List::from([(1, 20)]), State::new(vec![(1, 20)]), control.clone());
        let line = move |&(_, ping): &(u32, u32)| {
            row((label(format!("{ping} ms")), stack(control()).grow(), button("Kick").on_click("kick")))
        };
        let (listed, real, cell, whole) = (players.clone(), line.clone(), line.clone(), line.clone());
        let real = move || column(each(&listed, |player| player.0, real.clone()));
        let cell = move |player: &(u32, u32), _: &_| cell(player);
        let view: View = match kind {
            0 => real().into(),
            1 => virtual_list(&players, cell).into(),
            2 => virtual_list(&copy, cell).keyed_by(|player| player.0).into(),
            3 => virtual_list(&copy, cell).into(),
            4 => page_stack(&Pages::new(()), move |()| real()).into(),
            5 => column(modal(&State::new(true), move || real().width(800.0))).into(),
            6 => column(each(&copy, |_| (), move |_| real())).into(),
            7 => column(each(
                &copy,
                |_| (),
                move |player| {
                    let (line, player) = (line.clone(), *player);
                    when(true, move || line(&player))
                },
            ))
            .into(),
            _ => column(line(&(1, 20))).into(),
        };
        let ping = move |ui: &mut Driver| {
            let new = (1, copy.get()[0].1 + 1);
            players.set(0, new).unwrap();
            copy.set(vec![new]);
            if kind == 8 {
                ui.update(column(whole(&new)))
            } else {
                ui.step()
            }
            assert!(ui.shows(&format!("{} ms", new.1)), "kind {kind}");
        };
        let mut ui = drive(view);
        ui.rest();
        (ui, Box::new(ping) as Box<dyn Fn(&mut Driver)>)
    })
}

fn bound<T: egui_reticle::reactive::Value>(
    start: T,
    control: fn(&State<T>) -> View,
) -> (State<T>, impl Iterator<Item = Lobby>) {
    let state = State::new(start);
    let shared = state.clone();
    (state, lobbies(move || control(&shared)))
}

#[test]
fn typing_goes_on_and_is_stored_once() {
    let (name, lobbies) = bound(String::new(), |name| text_field(name).named("Name").into());
    for (mut ui, ping) in lobbies {
        let mut changes = name.changes();
        ui.click("Name");
        ui.type_text("St");
        ping(&mut ui);
        ui.type_text("eve");
        ui.key(Key::Enter);
        assert_eq!(old_and_new(&mut changes), [(String::new(), "Steve".to_owned())]);
        name.set(String::new());
    }
}

#[test]
fn the_on_screen_keyboard_keeps_its_text_page_and_key() {
    let (name, lobbies) = bound(String::new(), |name| text_field(name).named("Name").into());
    for (mut ui, ping) in lobbies {
        ui.select("Name");
        ui.press(Nav::Submit);
        ["q", "ABC", "W"].into_iter().for_each(|key| ui.click(key));
        ping(&mut ui);
        ui.press(Nav::Submit);
        ui.click("Done");
        assert_eq!(name.get(), "qWW");
        name.set(String::new());
    }
}

#[test]
fn refused_text_stays_on_show() {
    let (_, lobbies) =
        bound(String::new(), |name| text_field(name).named("Name").validate(|_| Err("No")).into());
    for (mut ui, ping) in lobbies {
        ui.click("Name");
        ui.type_text("x");
        ui.click("Kick");
        ping(&mut ui);
        assert!(ui.value("Name") == "x" && texts(&ui).contains(&"No".to_owned()));
    }
}

#[test]
fn an_open_dropdown_keeps_its_highlight_and_its_search() {
    let (team, lobbies) =
        bound("Red", |team| dropdown(["Red", "Blue", "Grey", "Green"], team).named("Team").into());
    for (mut ui, ping) in lobbies {
        ui.select("Team");
        ui.press([Nav::Submit, Nav::Down]);
        ping(&mut ui);
        assert_eq!(ui.selected_name(), Some("Blue"));
        ui.type_text("gre");
        ping(&mut ui);
        ui.type_text("e");
        ui.press(Nav::Submit);
        assert_eq!((team.get(), ui.actions::<&str>(), ui.selected_name()), ("Green", vec![], Some("Team")));
        team.set("Red");
    }
}

#[test]
fn a_drag_goes_on_as_one_undo_step() {
    let (volume, lobbies) = bound(0, |volume| slider(0..=100, volume).named("Volume").into());
    for (mut ui, ping) in lobbies {
        let (history, rect) = (History::new(&volume), ui.get("Volume").rect());
        ui.move_mouse(rect.lerp_inside([0.2, 0.5]));
        ui.mouse_down();
        ping(&mut ui);
        ui.move_mouse(rect.right_center());
        ui.mouse_up();
        assert_eq!(volume.get(), 100);
        history.undo();
        assert_eq!(volume.get(), 0);
    }
}

#[test]
fn a_scrolled_shelf_keeps_its_card_and_its_offset() {
    let card = |card: &usize| button(card.to_string()).width(150.0);
    let position = ScrollPosition::new();
    let shelves: [Box<dyn Fn() -> View>; 3] = [
        Box::new(move || scroll(row((0..30).map(|n| card(&n)))).horizontal().id("shelf").into()),
        Box::new(move || {
            scroll(row((0..30).map(|n| card(&n)))).horizontal().position(&position).id("shelf").into()
        }),
        Box::new(move || {
            virtual_grid(30, move |n, _| card(n)).rows(1).cell([150.0, 20.0]).id("shelf").into()
        }),
    ];
    for (mut ui, ping) in shelves.map(std::rc::Rc::new).into_iter().flat_map(|shelf| lobbies(move || shelf()))
    {
        ui.select("shelf");
        ui.press(Nav::Home);
        ui.press([Nav::Right; 20]);
        ui.rest();
        let before = ui.get("shelf").scroll_offset();
        ping(&mut ui);
        ui.rest();
        assert_eq!((ui.selected_name(), ui.get("shelf").scroll_offset()), (Some("20"), before));
        assert_ne!(before, Some([0.0; 2]));
    }
}

#[test]
fn a_popup_a_tab_and_a_page_stay_open_though_the_builder_makes_their_states() {
    let menu = || {
        let (open, pages) = (State::new(false), Pages::new("Mute"));
        let opener = pages.clone();
        let stacked = move || {
            let opener = opener.clone();
            page_stack(&pages, move |page| button(*page).on_click_push(&opener, "For ever"))
        };
        let content = move || tabs(&State::new(0), [tab("A", button("Invite")), tab("B", stacked())]);
        button("More").on_click_set(&open, true).children(popup(&open, content)).into_view()
    };
    for (mut ui, ping) in lobbies(menu) {
        ["More", "B", "Mute"].into_iter().for_each(|name| ui.click(name));
        ping(&mut ui);
        assert_eq!(ui.selected_name(), Some("For ever"));
        assert_eq!(walk(&mut ui, [Nav::Cancel; 2]), ["Mute", "More"]);
    }
}

#[test]
fn a_state_that_the_app_keeps_is_not_written_by_a_patch() {
    let (opens, which) = ([State::new(false), State::new(false)], List::from([0]));
    let kept = opens.clone();
    let mut ui =
        drive(column(each(&which, |_| (), move |which: &usize| modal(&kept[*which], || button("OK")))));
    opens[0].set(true);
    ui.step();
    which.set(0, 1).unwrap();
    ui.rest();
    assert_eq!((opens.map(|open| open.get()), ui.has_popup()), ([true, false], false));
}

#[test]
fn fades_run_on_and_a_reported_look_does_not_flicker() {
    let (on, look) = (State::new(false), State::new(Look::Normal));
    let (shown, reported) = (on.clone(), look.clone());
    for (mut ui, ping) in lobbies(move || toggle("Ready", &shown).report_look(&reported).into()) {
        ui.select("Ready");
        on.update(|on| *on = !*on);
        ui.step();
        ui.advance(0.05);
        let (half_way, mut looks) = (ui.get("Ready").shapes().to_vec(), look.changes());
        ping(&mut ui);
        assert_eq!((ui.get("Ready").shapes(), looks.drain()), (&*half_way, vec![]));
        ui.rest();
        assert_ne!(ui.get("Ready").shapes(), half_way);
        drop(ui);
        assert_eq!(look.get(), Look::Normal);
    }
}

#[test]
fn a_rebinding_control_goes_on_waiting() {
    let (bindings, lobbies) = bound(Bindings::default(), |keys| rebind_key("Home", Nav::Home, keys).into());
    for (mut ui, ping) in lobbies {
        ui.click("Home");
        ping(&mut ui);
        ui.key(Key::H);
        assert_eq!(bindings.get().command_for(Key::H), Some(Nav::Home));
        bindings.set(Bindings::default());
    }
}

#[test]
fn each_change_is_heard_once() {
    let (_, lobbies) = bound(false, |on| toggle("Ready", on).on_change(|change| change.new).into());
    for (mut ui, ping) in lobbies {
        for _ in 0..2 {
            ui.click("Ready");
            ping(&mut ui);
        }
        assert_eq!(ui.actions::<bool>(), [true, false]);
    }
}

#[test]
fn a_live_field_edits_its_own_item() {
    let party = State::new(vec![(1, String::new())]);
    let name = party.lens(|party| party[0].1.clone(), |party, name| party[0].1 = name);
    let field = move |_: &(i32, String)| text_field(&name).named("Name").live();
    let cell = field.clone();
    let real = column(each(&party, |hero| hero.0, field)).into_view();
    for view in [real, virtual_list(&party, move |hero, _| cell(hero)).into_view()] {
        let mut ui = drive(view);
        for (typed, end, expected) in [("Ada", Key::Enter, "Ada"), ("mant", Key::Escape, "Ada")] {
            ui.click("Name");
            ui.type_text(typed);
            ui.key(end);
            assert_eq!(party.get()[0].1, expected);
        }
        party.set(vec![(1, String::new())]);
    }
}

#[test]
fn the_selection_stays_on_its_control_when_the_row_gains_another() {
    let buttons: [fn(&'static str) -> View; 4] = [
        |name| button(name).into(),
        |name| button(State::new(name)).into(),
        |name| stack(button(name)).into(),
        |name| row(label(name)).on_click(()).into(),
    ];
    for button in buttons {
        let items = List::from([false]);
        let line = move |worn: &bool| row((worn.then(|| button("Destroy")), button("Equip"), button("Sell")));
        let mut ui = drive(column(each(&items, |_| (), line)));
        ui.select("Equip");
        let selected = ui.selection().get();
        items.set(0, true).unwrap();
        ui.step();
        assert_eq!((ui.selection().get(), ui.selected_name()), (selected, Some("Equip")));
    }
}

#[test]
fn a_click_survives_new_numbers_on_its_button_and_with_an_id_any_text() {
    for (text, id, clicks) in [("Buy (12)", None, 1), ("Sold out", None, 0), ("Sold out", Some("buy"), 1)] {
        let wares = List::from(["Buy (3)"]);
        let line = move |text: &&str| {
            let buy = button(*text).width(90.0).on_click(());
            row((
                if let Some(id) = id { buy.id(id) } else { buy },
                (*text != "Buy (3)").then(|| button("Wish")),
            ))
        };
        let mut ui = drive(column(each(&wares, |_| (), line)));
        ui.hover("Buy (3)");
        ui.mouse_down();
        wares.set(0, text).unwrap();
        ui.step();
        ui.mouse_up();
        assert_eq!((ui.actions::<()>().len(), ui.selected_name()), (clicks, Some(text)));
    }
}

#[test]
fn handlers_bindings_and_settings_are_the_new_views() {
    let (names, which) = ([State::new("Ada"), State::new("Lin")], List::from([0_usize]));
    let shown = names.clone();
    let line = move |&n: &usize| button(&shown[n]).on_click(n).width(100.0 + n as f32);
    let mut ui = drive(row(each(&which, |_| (), line)));
    which.set(0, 1).unwrap();
    ui.step();
    names[0].set("Stale");
    names[1].set("Linda");
    ui.click("Linda");
    assert_eq!((ui.actions::<usize>(), ui.get("Linda").rect().width()), (vec![1], 101.0));
}

#[test]
fn a_new_key_and_a_new_value_of_a_switch_start_afresh() {
    let (key, keys) = (State::new(0), List::from([0]));
    let field = |_: &i32| text_field(&State::default()).named("Name");
    let views = [
        column(switch(&key, field)).into_view(),
        column(each(&keys, |key| *key, field)).into_view(),
        virtual_list(&keys, move |key, _| field(key)).keyed_by(|key| *key).into_view(),
    ];
    for (view, new) in views.into_iter().zip(1..) {
        let mut ui = drive(view);
        ui.click("Name");
        ui.type_text("Ada");
        key.set(new);
        keys.set(0, new).unwrap();
        ui.step();
        assert_eq!((ui.value("Name").as_str(), ui.editing(), ui.selected_name()), ("", None, Some("Name")));
    }
}

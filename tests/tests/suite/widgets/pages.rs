//! Tabs, modals and the page stack.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;

use crate::support::*;

fn settings(current: &State<usize>) -> egui_reticle::testing::Driver {
    let pages = [tab("Video", scroll(column(numbered(50))).first_selected()), tab("Audio", button("Volume"))];
    drive(column((tabs(current, pages), button("Apply"))))
}

#[test]
fn the_bumpers_switch_tabs_from_anywhere_and_each_keeps_its_selection() {
    let current = State::new(0);
    let mut ui = settings(&current);
    assert_eq!(walk(&mut ui, [End, NextTab, NextTab, PreviousTab]), ["49", "Volume", "49", "Volume"]);

    ui.select("Apply");
    ui.pad(PadButton::LeftBumper);
    ui.rest();
    assert!(current.get() == 0 && ui.selected_name() == Some("Apply") && ui.get("49").is_in_view());
}

#[test]
fn a_tab_is_clicked_or_reached_by_moving_up_to_the_current_one() {
    let current = State::new(0);
    let mut ui = settings(&current);
    ui.click("Audio");
    assert_eq!((current.get(), walk(&mut ui, [Down, Up]).concat()), (1, "VolumeAudio".to_owned()));
}

#[test]
fn a_tab_index_out_of_range_shows_the_last_and_is_left_alone() {
    let current = State::new(7);
    assert!(settings(&current).shows("Volume") && current.get() == 7);
    drive(tabs(&current, [])).press([NextTab, PreviousTab]);
    assert_eq!(current.get(), 7);
}

#[test]
fn a_modal_keeps_clicks_and_the_bumpers_from_the_page_and_its_actions_reach_its_owner() {
    let (open, current) = (State::new(true), State::new(0));
    let dialog = modal(&open, || button("OK").on_click(7));
    let page = tabs(&current, [tab("A", button("Under").on_click(1)), tab("B", label(""))]).children(dialog);
    let mut ui = drive(page.on_action(|cx, number: &i32| cx.emit(-number)));
    ui.click("B");
    ui.press([NextTab, Submit]);
    assert_eq!((open.get(), current.get(), ui.actions::<i32>()), (true, 0, vec![-7]));
}

#[test]
fn cancel_on_the_first_page_comes_back_to_the_app() {
    let pages = Pages::new("Main");
    let mut ui = drive(page_stack(&pages, |page| button(*page)));
    pages.push("Options");
    assert_eq!(walk(&mut ui, [Cancel, Cancel]), ["Main", "Main"]);
    assert_eq!((ui.actions::<Unhandled>(), pages.top().get()), (vec![Unhandled(Cancel)], Some("Main")));
}

#[test]
fn a_pages_own_cancel_handler_still_hears_after_a_click_on_empty_space() {
    let pages = Pages::new("Main");
    let mut ui = drive(page_stack(&pages, |page| column(button(*page)).on_command(Cancel, "ask first")));
    pages.push("Options");
    ui.click_at([900.0, 700.0]);
    ui.key(Key::Escape);
    assert_eq!((ui.actions::<&str>(), pages.top().get()), (vec!["ask first"], Some("Options")));
}

#[test]
fn the_selection_enters_tabs_at_the_open_one() {
    let pages = ["Video", "Audio"].map(|title| tab(title, button("Setting")));
    assert_eq!(walk(&mut drive(tabs(&State::new(1), pages)), Down), ["Audio"]);
}

#[test]
fn a_dialog_that_closes_itself_fires_once_and_follows_its_subject() {
    let buying = State::new(Some("sword"));
    let mut ui = drive(column((
        button("Shop"),
        modal_for(&buying, |item| button(*item).on_click(*item).on_click_close()),
    )));
    buying.set(Some("shield"));
    ui.rest();
    ui.press([Submit, Submit]);
    assert_eq!(
        (ui.actions::<&str>(), buying.get(), ui.selected_name()),
        (vec!["shield"], None, Some("Shop"))
    );
    assert_eq!(texts(&ui), ["Shop", "shield"], "it is still fading out");
}

#[test]
fn a_page_that_fills_later_starts_at_its_first_control() {
    let (pages, count) = (Pages::new(false), State::new(0));
    let loaded = count.clone();
    let mut ui = drive(page_stack(&pages, move |is_list| match is_list {
        true => virtual_list(&loaded, |save, _| button(format!("Save {save}"))).into_view(),
        false => column(numbered(9)).into_view(),
    }));
    ui.select("5");
    pages.push(true);
    ui.step();
    count.set(20);
    ui.step();
    assert_eq!(ui.selected_name(), Some("Save 0"));
}

#[test]
fn a_tab_with_no_controls_leaves_the_selection_on_its_own_title() {
    let pages =
        [tab("A", button("Wide").first_selected()), tab("B", label("Credits")), tab("C", button("Other"))];
    assert_eq!(walk(&mut drive(tabs(&State::new(0), pages)), NextTab), ["B"]);
}

#[test]
fn editing_a_dialogs_subject_keeps_the_selection_in_it() {
    let quantity = State::new(Some(1));
    let counter = quantity.clone();
    let dialog = modal_for(&quantity, move |count| {
        row((button("No"), button("More").on_click_set(&counter, Some(count + 1))))
    });
    assert_eq!(walk(&mut drive(column(dialog)), [Right, Submit, Submit]), ["More"; 3]);
    assert_eq!(quantity.get(), Some(3));
}

#[test]
fn a_modal_that_must_be_answered_swallows_cancel() {
    let mut ui = drive(column(modal(&State::new(true), || button("Accept")).close_on_cancel(false)));
    assert_eq!((walk(&mut ui, Cancel).concat().as_str(), ui.actions::<Unhandled>()), ("Accept", vec![]));
}

#[test]
fn a_selection_that_the_app_asks_for_wins_over_that_of_a_page_or_tab_coming_back() {
    let (pages, current) = (Pages::new(0), State::new(0));
    let page = |n: usize| column(["Resume", "Quit"].map(|name| button(format!("{name} {n}"))));
    let stacked = page_stack(&pages, move |n| page(*n));
    for content in [View::from(stacked), tabs(&current, [0, 1].map(|n| tab("Tab", page(n)))).into()] {
        let mut ui = drive(content);
        ui.select("Quit 0");
        pages.push(1);
        current.set(1);
        ui.step();
        pages.pop();
        current.set(0);
        ui.select("Resume 0");
        assert_eq!(ui.selected_name(), Some("Resume 0"));
    }
}

#[test]
fn a_page_that_loads_late_gets_the_selection_unless_the_player_has_moved_it() {
    for (moves, expected) in [(None, "Play"), (Some(Up), "Home")] {
        let (pages, loaded) = (Pages::new(0), State::new(false));
        let (opener, is_loaded) = (pages.clone(), loaded.clone());
        let page = move |n: &i32| match n {
            0 => column(button("Film").on_click_push(&opener, 1)),
            _ => column((label("Loading"), when(&is_loaded, || button("Play")))),
        };
        let mut ui = drive(row((column((button("Home"), button("Films"))), page_stack(&pages, page))));
        ui.select("Films");
        assert_eq!(walk(&mut ui, [Right, Submit]), ["Film", "Films"]);
        ui.press(moves);
        loaded.set(true);
        ui.step();
        assert_eq!(ui.selected_name(), Some(expected));
    }
}

#[test]
fn the_selection_stays_among_the_pages_past_tabs_with_no_controls_and_a_click_on_nothing() {
    let all = [
        tab("Bag", column(numbered(3))),
        tab("Stats", label("Level 3")),
        tab("Map", label("Here")),
        tab("Save", button("Slot")),
    ];
    let mut ui = drive(tabs(&State::new(0), all));
    ui.select("1");
    assert_eq!(walk(&mut ui, [NextTab; 4]), ["Stats", "Map", "Slot", "1"]);
    ui.click_at([600.0, 700.0]);
    assert_eq!(walk(&mut ui, [PreviousTab, NextTab]), ["Slot", "1"]);
}

#[test]
fn a_double_click_on_a_dialogs_button_does_not_reach_what_lies_under_it() {
    let dialog = modal(&State::new(true), || button("Yes").on_click("yes").on_click_close());
    let mut ui = drive(stack((button("Slot").on_click("slot"), dialog)));
    ui.rest();
    ui.click("Yes");
    for (pause, expected) in [(0.1, "yes"), (0.5, "slot")] {
        ui.advance(pause);
        ui.mouse_down();
        ui.mouse_up();
        assert_eq!(ui.actions::<&str>(), [expected]);
    }
}

//! Toasts.

use egui_kittest::Harness;

use super::*;
use crate::support::*;

fn screen(news: &List<&'static str>) -> Element<impl Widget + use<>> {
    let toasts = toasts(news, |text| label(*text)).at_once(2).seconds(2.0);
    column((button("Play").on_click("play").height(300.0).first_selected(), toasts))
}

fn shown(ui: &Driver) -> Vec<&'static str> {
    ["a", "b", "c"].into_iter().filter(|text| ui.shows(text)).collect()
}

#[test]
fn they_queue_and_each_has_its_whole_time_even_after_a_hitch() {
    let news = List::from(["a", "b", "c"]);
    let mut ui = drive(screen(&news));
    assert_eq!((shown(&ui), news.len()), (vec!["a", "b"], 1));
    assert!(ui.get("a").rect().bottom() < ui.get("b").rect().top());
    ui.advance(50.0);
    wait(&mut ui, 1.9);
    assert_eq!(shown(&ui), ["c"]);
    ui.rest();
    assert_eq!((shown(&ui).len(), ui.scene().layers.len()), (0, 1));
}

#[test]
fn equal_messages_each_show_and_a_toast_at_rest_asks_for_no_frames() {
    let news = List::new();
    let mut ui = drive(screen(&news));
    on_another_thread(|| news.extend(["a", "a"]));
    ui.step();
    wait(&mut ui, 1.0);
    assert_eq!((count_of(&ui, Role::Status), ui.next_frame().map(f64::round)), (2, Some(1.0)));
}

#[test]
fn they_lie_above_a_dialog_whichever_came_first() {
    let (news, is_open) = (List::from(["a"]), State::new(false));
    let mut ui = drive(screen(&news).children(modal(&is_open, || button("OK"))));
    is_open.set(true);
    wait(&mut ui, 0.5);
    assert_eq!(texts(&ui), ["Play", "OK", "a"]);
    ui.rest();
    news.push("b");
    wait(&mut ui, 0.5);
    assert_eq!((texts(&ui).pop().unwrap(), ui.selected_name()), ("b".to_owned(), Some("OK")));
}

#[test]
fn egui_draws_them_above_a_dialog_that_opens_later() {
    let (news, is_open) = (List::from(["a"]), State::new(false));
    let screen = Screen::new(screen(&news).children(modal(&is_open, || button("OK"))));
    let mut harness = Harness::new_ui_state(|ui, screen: &mut Screen| _ = screen.show(ui), screen);
    is_open.set(true);
    harness.run_steps(2);
    let visible = harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
    let orders = Vec::from_iter(visible.into_iter().map(|layer| layer.order));
    assert!(
        orders.contains(&egui::Order::Foreground) && orders.contains(&egui::Order::Tooltip),
        "{orders:?}"
    );
}

#[test]
fn they_take_no_input_even_with_a_control_in_them() {
    let toasts = toasts(&List::from(["Undo"]), |text| button(*text).on_click("undo").first_selected());
    let mut ui = drive(column((button("Play").on_click("play").height(300.0), toasts)));
    assert_eq!(walk(&mut ui, [Nav::Down, Nav::Up, Nav::Right, Nav::Next]), ["Play"; 4]);
    ui.click("Undo");
    assert_eq!((ui.actions::<&str>(), ui.has_popup()), (vec!["play"], false));
}

#[test]
fn a_patch_keeps_them_and_their_time() {
    let news = List::from(["a"]);
    let mut ui = drive(screen(&news));
    let toast = ui.get("a").id();
    wait(&mut ui, 1.5);
    ui.update(screen(&news));
    assert_eq!(ui.get("a").id(), toast);
    wait(&mut ui, 0.6);
    assert!(shown(&ui).is_empty());
}

#[test]
fn they_wait_while_their_place_is_hidden() {
    let (news, is_shown) = (List::from(["a"]), State::new(false));
    let mut ui = drive(column(screen(&news).visible(&is_shown)));
    wait(&mut ui, 5.0);
    is_shown.set(true);
    ui.step();
    assert_eq!(shown(&ui), ["a"]);
}

#[test]
fn a_flood_builds_only_what_shows_and_stays_inside_a_small_window() {
    let long = "A rather long message, which has to wrap in a window as narrow as this one";
    let mut ui = drive_in([200.0, 300.0], screen(&List::from_iter([long; 10_000])));
    wait(&mut ui, 0.5);
    assert!(ui.stats().mounted < 20 && ui.get(long).is_in_view());
}

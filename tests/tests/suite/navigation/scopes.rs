use egui_reticle::Nav::*;
use egui_reticle::prelude::*;

use crate::support::*;

#[test]
fn nested_popups_each_give_the_selection_back() {
    let (outer, level) = (State::new(false), State::new("Low"));
    let dialog =
        modal(&outer, move || column((button("OK"), dropdown(["Low", "High"], &level).named("Level"))));
    let mut ui =
        drive(column((button("Other"), button("Open").on_click_set(&outer, true).first_selected(), dialog)));
    let commands = [Submit, Down, Submit, Down, Cancel, Cancel];
    assert_eq!(walk(&mut ui, commands), ["OK", "Level", "Low", "High", "Level", "Open"]);
}

#[test]
fn closing_the_outer_popup_under_an_inner_one_gives_the_selection_all_the_way_back() {
    let (outer, inner) = (State::new(false), State::new(true));
    let dialog = modal(&outer, move || column((button("Outer"), modal(&inner, || button("Inner")))));
    let mut ui =
        drive(column((button("Other"), button("Open").on_click_set(&outer, true).first_selected(), dialog)));
    assert_eq!(walk(&mut ui, Submit), ["Inner"]);
    outer.set(false);
    ui.step();
    assert_eq!(ui.selected_name(), Some("Open"));
}

#[test]
fn if_the_opener_is_gone_its_neighbour_gets_the_selection_back() {
    let (open, present) = (State::new(false), State::new(true));
    let opens = open.clone();
    let doomed = when(&present, move || button("Delete").on_click_set(&opens, true));
    let mut ui = drive(column((button("Before"), doomed, button("After"), modal(&open, || button("OK")))));
    ui.click("Delete");
    present.set(false);
    assert_eq!(walk(&mut ui, Cancel), ["After"]);
}

#[test]
fn a_scope_in_the_page_keeps_the_pad_and_the_pointer_inside_while_it_is_shown() {
    let shown = State::new(false);
    let panel = column(numbered(2)).focus_scope().visible(&shown);
    let mut ui = drive(column((button("Page").on_click(()).first_selected(), panel)));
    shown.set(true);
    assert_eq!(walk(&mut ui, [Up, Next, Next]), ["0", "1", "0"]);
    ui.click("Page");
    assert_eq!((ui.actions::<()>().len(), ui.selected_name()), (0, Some("0")));

    shown.set(false);
    ui.step();
    assert_eq!(ui.selected_name(), Some("Page"));
}

#[test]
fn selecting_from_code_under_a_popup_takes_effect_when_it_closes() {
    let open = State::new(true);
    let mut ui = drive(column((numbered(3), modal(&open, || button("OK")))));
    ui.select("2");
    assert_eq!(ui.selected_name(), Some("OK"));
    assert_eq!(walk(&mut ui, Cancel), ["2"]);
}

#[test]
fn hovering_a_scope_does_not_select_the_control_around_it() {
    let panel = column((label("Title"), button("OK"))).focus_scope();
    let mut ui = drive(column(panel).named("Card").selectable(true).select_on_hover());
    ui.hover("OK");
    ui.hover("Title");
    assert_eq!(ui.selected_name(), Some("OK"));
}

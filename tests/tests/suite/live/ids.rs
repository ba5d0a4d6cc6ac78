//! Ids, and links that outlast their target's text.

use egui_reticle::prelude::*;

use crate::support::*;

#[test]
fn an_id_is_found_before_a_name_and_is_never_shown_or_spoken() {
    let mut ui =
        drive(scroll(column((button("quit"), numbered(50), button("Beenden").id("quit"), island("chat")))));
    ui.scroll_to("quit");
    ui.rest();
    assert!(ui.get("Beenden").is_in_view());
    ui.select("quit");
    assert_eq!((ui.selected_name(), ui.get("Beenden").handle()), (Some("Beenden"), Some("quit")));
    assert_eq!(ui.get("chat").describe().name, None);
    assert!(!texts(&ui).iter().any(|text| text == "quit" || text == "chat"));
}

#[test]
fn an_id_decides_what_a_patch_matches_whatever_the_texts_and_the_order() {
    let mut ui = drive(row((button("Yes").id("yes"), button("No").id("no").first_selected())));
    ui.update(row((button("Yes").id("no"), button("No").id("yes"))));
    assert_eq!(ui.selected().and_then(|node| node.handle()), Some("no"));
}

#[test]
fn a_link_keeps_its_target_through_changes_of_language_even_on_a_hidden_page() {
    for starts_shown in [true, false] {
        let (quit, shown) = (State::new("Quit"), State::new(starts_shown));
        let play = button("Play").link(Direction::Down, "Quit");
        let mut ui = drive(column((play, button("Delete save"), button(&quit))).visible(&shown));
        for text in ["Beenden", "Quitter"] {
            quit.set(text);
            shown.set(true);
            ui.select("Play");
            assert_eq!(walk(&mut ui, Nav::Down), [text]);
        }
        assert!(!ui.shows("Quit"));
    }
}

#[test]
fn a_link_keeps_its_target_through_a_patch() {
    let menu = |quit| {
        column((
            button("Play").link(Direction::Down, "Quit").first_selected(),
            button("Delete"),
            button(quit),
        ))
    };
    let mut ui = drive(menu("Quit"));
    ui.update(menu("Beenden"));
    assert_eq!(walk(&mut ui, Nav::Down), ["Beenden"]);
}

#[test]
fn a_link_to_an_id_that_each_row_has_stays_in_its_row() {
    let line = |n| {
        row((
            button(format!("Name {n}")).link(Direction::Left, "kick"),
            button(format!("Kick {n}")).id("kick"),
        ))
    };
    let mut ui = drive(column((0..3).map(line)));
    ui.select("Name 1");
    assert_eq!(walk(&mut ui, Nav::Left), ["Kick 1"]);
}

//! A control is as tall as its text needs, and a row wraps its label before it cuts it.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{NodeRef, Overflow, Shape};

use crate::support::*;

/// One of each control that has text, named by its number.
pub fn controls(text: &str) -> Vec<View> {
    let (on, bindings) = (State::new(true), State::new(Bindings::default()));
    vec![
        button(text).named("0").into(),
        toggle(text, &on).named("1").into(),
        toggle(text, &on).style(ToggleStyle::Check).named("2").into(),
        toggle(text, &on).style(ToggleStyle::Chip).named("3").into(),
        slider(0..=100, &State::new(50)).label(text).named("4").into(),
        stepper(["Low", "High"], &State::new("Low")).label(text).named("5").into(),
        dropdown(["Low", "High"], &State::new("Low")).label(text).named("6").into(),
        text_field(&State::new("Ada".to_owned())).label(text).named("7").into(),
        rebind_key(text, Nav::Cancel, &bindings).named("8").into(),
    ]
}

/// The boxes of a control's texts, each of which must be whole. The Driver's characters are half their size wide.
#[track_caller]
pub fn whole_texts(ui: &Driver, name: &str) -> Vec<Rect> {
    let node = ui.get(name);
    let whole = |shape: &Shape| {
        let Shape::Text { rect, text, style, .. } = shape else { return None };
        let per_line = ((rect.width() + 1.0) / (style.size / 2.0)).floor();
        let lines = (text.chars().count() as f32 / per_line).ceil();
        assert!(lines == 1.0 || style.overflow == Overflow::Wrap, "{text} is cut in {name}");
        let room = if lines == 1.0 { node.rect().height() } else { rect.height() + 1.0 };
        assert!(lines * style.size * 1.25 <= room, "{text} is too tall for {name}");
        Some(*rect)
    };
    node.shapes().iter().filter_map(whole).collect()
}

#[test]
fn a_control_is_as_tall_as_its_text_needs() {
    let theme = Theme { text_size: 64.0, ..Theme::console() };
    let list = virtual_list(3, |n, _| button(format!("Row {n}"))).height(300.0);
    let ui = drive_in([2000.0, 2000.0], column((controls("Subtitles"), list)).theme(theme));
    for name in (0..9).map(|n| n.to_string()).chain(["Row 1".to_owned()]) {
        assert!(ui.get(&name).rect().height() >= 80.0, "{name}");
        assert!(!whole_texts(&ui, &name).is_empty());
    }
}

#[test]
fn a_long_label_is_whole_and_clear_of_its_value_at_any_width() {
    const LABEL: &str = "Hintergrund der Untertitel in Zwischensequenzen abdunkeln";
    let mut ui = drive_in([1600.0, 3000.0], column(controls(LABEL)).theme(Theme::console()));
    for width in (320..1600).step_by(37) {
        ui.resize([width as f32, 3000.0]);
        ui.step();
        for name in (0..9).map(|n| n.to_string()) {
            let texts = whole_texts(&ui, &name);
            assert!(texts[1..].iter().all(|value| value.left() >= texts[0].right()), "{name} at {width}");
        }
    }
}

#[test]
fn values_line_up_until_a_label_or_a_value_needs_more_than_half() {
    let row = |label: &str, value: &'static str| dropdown([value], &State::new(value)).label(label);
    let long = "Thirty-six characters of label here!";
    let rows = (
        row("A", "Low"),
        row("Longer", "High"),
        row(long, "On"),
        row("B", "A value of thirty-two characters"),
    );
    let ui = drive_in([600.0, 400.0], column(rows).theme(Theme::console()));

    let starts = ["A", "Longer", long, "B"].map(|name| whole_texts(&ui, name)[1].left());
    assert_eq!(starts, [300.0, 300.0, 18.0 + 360.0 + 8.0, 582.0 - 360.0]);
    assert_eq!(ui.get(long).rect().height(), 48.0);
}

#[test]
fn the_pointer_finds_a_track_that_a_label_has_pushed_aside_also_in_a_grid() {
    let volume = State::new(50);
    let row = slider(0..=100, &volume).label("Thirty-six characters of label here!").named("Volume");
    let mut ui = drive(grid(row).cell([600.0, 48.0]).theme(Theme::console()));
    ui.click_at([340.0, 24.0]);
    assert_eq!(volume.get(), 50);
    ui.click_at([390.0, 24.0]);
    assert_eq!(volume.get(), 0);
}

#[test]
fn a_sliders_number_has_the_room_that_its_format_needs() {
    let limit = slider(30..=240, &State::new(240)).format(|fps| format!("{fps} frames a second"));
    let ui = drive_in([600.0, 100.0], column(limit.label("Limit")));
    assert_eq!(whole_texts(&ui, "Limit").len(), 2);
}

#[test]
fn a_lone_word_is_cut_rather_than_broken() {
    let ui = drive(
        column((button("Untertitelhintergrund"), button("Untertitel im Hintergrund")))
            .width(100.0)
            .anchor(Anchor::at(Align2::LEFT_TOP)),
    );
    assert_eq!(ui.get("Untertitelhintergrund").rect().height(), Theme::default().control_height);
    assert_eq!(ui.get("Untertitel im Hintergrund").rect().height(), 45.0);
}

/// The texts of the tooltip that shows once all is at rest.
fn tooltip(ui: &mut Driver) -> Vec<String> {
    ui.rest();
    let is_in_tooltip = |node: &NodeRef| {
        std::iter::successors(Some(*node), NodeRef::parent)
            .any(|it| it.describe().role == Some(Role::Tooltip))
    };
    ui.nodes().filter(is_in_tooltip).filter_map(|node| Some(node.describe().name?.to_string())).collect()
}

#[test]
fn text_that_is_still_cut_is_shown_whole_while_its_control_is_selected() {
    let name = State::new("Untertitelhintergrund");
    let card = row(label("A card with a long title").ellipsis()).named("Card").on_click(());
    let tiles =
        (button(&name).id("tile"), button("Fits"), card, button("Very long and cut off").tooltip("Rare"));
    let mut ui = drive(grid(tiles).cell_width(90.0).columns(1));

    ui.press(Nav::Down);
    assert_eq!(tooltip(&mut ui), ["Untertitelhintergrund"]);
    name.set("Sprachausgabelautstärke");
    assert_eq!(tooltip(&mut ui), ["Sprachausgabelautstärke"]);
    name.set("Short");
    assert_eq!(tooltip(&mut ui), [""; 0]);

    let others = [(); 3].map(|()| (ui.press(Nav::Down), tooltip(&mut ui)).1);
    assert_eq!(others, [vec![], vec!["A card with a long title"], vec!["Very long and cut off", "Rare"]]);
}

#[test]
fn a_cut_option_is_shown_whole_in_an_open_list_and_a_password_is_not() {
    let (long, secret) = ("An option ".repeat(8), State::new("hunter2".repeat(20)));
    let options = dropdown([long.clone()], &State::new(long.clone())).label("List");
    let mut ui =
        drive_in([300.0, 400.0], column((text_field(&secret).password().label("Password"), options)));
    ui.press(Nav::Down);
    assert!(tooltip(&mut ui).iter().all(|text| !text.contains("hunter")));

    ui.press([Nav::Down, Nav::Submit]);
    assert_eq!(tooltip(&mut ui), [long]);
}

use egui_reticle::Shape;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

fn faulty() -> Driver {
    drive(column((
        button("Start").link(Direction::Down, "Pit").link(Direction::Left, "Nowhere").first_selected(),
        button("Skipped"),
        button("Pit").navigation(NavMode::Explicit),
    )))
}

#[test]
fn the_audit_names_what_cannot_be_reached_or_left_and_links_that_lead_nowhere() {
    let expected = [
        r#"the Left link of "Start" leads nowhere: nothing selectable is named "Nowhere""#,
        r#""Skipped" cannot be reached"#,
        r#""Pit" cannot be left"#,
    ];
    assert_eq!(Vec::from_iter(faulty().audit().to_string().lines()), expected);
}

#[test]
#[should_panic = "\"Pit\" cannot be left"]
fn one_line_of_a_test_fails_on_a_finding() {
    faulty().audit().assert_clean();
}

#[test]
fn the_audit_knows_that_a_slider_keeps_its_axis() {
    let mut ui = drive(row((button("Mute"), slider(0..=9, &State::new(0)).named("Volume"), button("Test"))));
    assert_eq!(ui.audit().to_string(), "\"Volume\" cannot be left\n\"Test\" cannot be reached\n");
}

#[test]
fn the_audit_looks_through_a_virtual_list_and_changes_nothing() {
    let rows = virtual_list(100_000, |row, _| button(row.to_string()));
    let mut ui = drive(column((button("Header").first_selected(), rows, button("Footer"))));
    let built = ui.stats().mounted;
    ui.audit().assert_clean();
    assert_eq!((ui.selected_name(), ui.stats().mounted), (Some("Header"), built));
}

#[test]
fn the_overlay_draws_an_arrow_for_each_move_and_marks_each_finding() {
    let mut ui = faulty();
    let count = |ui: &Driver, wanted: fn(&Shape) -> bool| {
        ui.scene().layers[0]
            .items
            .iter()
            .flat_map(|item| ui.shapes(item.node))
            .filter(|shape| wanted(shape))
            .count()
    };
    for (shown, expected) in [(true, 3), (false, 0)] {
        ui.configure(|settings| settings.show_navigation = shown);
        ui.step();
        assert_eq!(count(&ui, |shape| matches!(shape, Shape::Polygon { .. })), expected);
        assert_eq!(count(&ui, |shape| matches!(shape, Shape::Outline { .. })), expected);
    }
}

#[test]
fn the_audit_finds_the_same_fault_in_virtual_rows_as_in_real_ones() {
    let level = State::new(1);
    let line = move |n: usize| {
        row((slider(0..=9, &level).named(format!("Level {n}")), button(format!("Reset {n}"))))
    };
    let real = scroll(column((0..100).map(line.clone())));
    for rows in [View::from(real), virtual_list(100, move |n, _| line(*n)).into()] {
        assert_eq!(drive(rows).audit().findings[0].1.to_string(), "\"Reset 0\" cannot be reached");
    }
}

#[test]
fn the_audit_crosses_unbuilt_items_wherever_the_list_is_scrolled_to() {
    for (item, selected) in [(0, "Header"), (500, "Header"), (999, "Header"), (500, "Use 0")] {
        let position = ScrollPosition::new();
        let rows = virtual_list(1000, |n, _| row((button(format!("Use {n}")), button(format!("Sell {n}")))));
        let mut ui = drive(column((button("Header"), rows.position(&position), button("Footer"))));
        ui.select(selected);
        position.scroll_to_item(item);
        ui.rest();
        ui.audit().assert_clean();
    }
}

#[test]
fn the_audit_follows_moves_through_nested_virtual_shelves() {
    let shelf = |shelf: usize| {
        virtual_grid(30, move |n, _| button(format!("{shelf}/{n}"))).rows(1).cell([150.0, 100.0])
    };
    let shelves = virtual_list(50, move |n, _| shelf(*n)).row_height(120.0);
    drive(column((button("Header").first_selected(), shelves, button("Footer")))).audit().assert_clean();
}

#[test]
fn the_audit_sees_that_a_wrapping_virtual_list_never_lets_a_move_out() {
    let rows = virtual_list(1000, |n, _| button(n.to_string())).wrap(Axis::Vertical, Wrap::InLine);
    assert_eq!(drive(column((rows, button("Footer")))).audit().to_string(), "\"Footer\" cannot be reached\n");
}

#[test]
fn the_audit_sees_what_a_remembering_container_would_shut_out() {
    for (remembers, expected) in [(false, ""), (true, "\"Treble\" cannot be reached\n")] {
        let sliders = row(["Bass", "Treble"].map(|name| slider(0..=9, &State::new(0)).named(name).grow()));
        let sliders = if remembers { sliders.remember_selection() } else { sliders };
        let mut ui = drive(column((row((button("Left").grow(), button("Right").grow())), sliders)));
        assert_eq!(ui.audit().to_string(), expected);
    }
}

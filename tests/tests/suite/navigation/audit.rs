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

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::CELL_LIMIT;
use egui_reticle::{Error, MAX_LENGTH};

use crate::support::*;

const BAD: [f32; 5] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -40.0, f32::MAX];

#[track_caller]
fn assert_sound(ui: &Driver, case: impl std::fmt::Debug) {
    for node in ui.nodes() {
        let rect = node.rect();
        assert!(rect.is_finite() && !rect.is_negative(), "{node} is at {rect} with {case:?}");
    }
}

#[test]
fn nan_and_negative_sizes_count_as_zero_and_endless_ones_as_the_longest() {
    let widths = BAD.map(|width| drive(row(button("A").width(width))).get("A").rect().width());
    assert_eq!(widths, [0.0, MAX_LENGTH, 0.0, 0.0, MAX_LENGTH]);
}

#[test]
fn no_number_in_any_parameter_gives_a_bad_rectangle() {
    let screens: [fn(f32) -> View; 9] = [
        |bad| row(numbered(3)).gap(bad).padding(bad).into(),
        |bad| {
            row((button("A").flexible_width(bad).min_height(bad), button("B").grow().max_width(bad))).into()
        },
        |bad| grid(numbered(5)).cell(bad).stretch(true).into(),
        |bad| grid(numbered(5)).spacing(bad).padding(bad).into(),
        |bad| virtual_grid(50, |_, _| button("A")).cell(bad).spacing(bad).padding(bad).into(),
        |bad| stack(button("A").rect(Rect { min: pos2(bad, 0.0), max: pos2(5.0, bad) })).into(),
        |bad| {
            stack(button("A").anchor(Anchor::between([bad, 0.0], [1.0, bad]).offset([bad; 2]).margin(bad)))
                .into()
        },
        |bad| scroll(label("some words").text_size(bad).alpha(bad)).padding(bad).into(),
        |bad| {
            column(numbered(2))
                .restyle(move |theme| {
                    [theme.gap, theme.inset, theme.text_size, theme.control_height] = [bad; 4]
                })
                .into()
        },
    ];
    for (index, screen) in screens.into_iter().enumerate() {
        for bad in BAD {
            let mut ui = drive(screen(bad));
            ui.press([Nav::Down, Nav::Right, Nav::End]);
            ui.rest();
            assert_sound(&ui, (index, bad));
        }
    }
}

#[test]
fn zero_columns_or_rows_count_as_one() {
    let [columns, rows] = [Tracks::Columns(0), Tracks::Rows(0)]
        .map(|tracks| drive(grid(numbered(2)).tracks(tracks).spacing(0.0)).get("1").rect().min);
    assert_eq!([columns, rows], [pos2(0.0, 100.0), pos2(100.0, 0.0)]);
}

#[test]
fn a_window_with_no_size_loses_nothing() {
    let mut ui = drive(column((virtual_list(1000, |item, _| button(item.to_string())), button("Back"))));
    ui.select("7");
    let before = ui.get("7").rect();
    for side in [0.0, -5.0, f32::NAN] {
        ui.resize([side; 2]);
        assert_sound(&ui, side);
    }
    ui.resize([1280.0, 720.0]);
    assert_eq!((ui.selected_name(), ui.get("7").rect()), (Some("7"), before));
}

#[test]
fn duplicate_keys_are_both_shown_and_reported() {
    let names = List::from(["Ada", "Lin", "Ada"]);
    let mut ui = drive(column(each(&names, |name| *name, |name| label(*name))));
    assert_eq!(ui.errors(), [Error::DuplicateKey { key: r#""Ada""#.to_owned() }]);
    assert_eq!(texts(&ui), ["Ada", "Lin", "Ada"]);

    names.remove(0).unwrap();
    ui.step();
    assert_eq!((texts(&ui), ui.errors()), (vec!["Lin".to_owned(), "Ada".to_owned()], vec![]));
}

#[test]
fn cells_too_small_to_build_them_all_are_refused_past_the_limit() {
    let mut ui = Driver::new(virtual_grid(usize::MAX, |_, _| stack(())).cell(0.0).spacing(0.0));
    assert!(matches!(ui.errors()[..], [Error::TooManyCells { limit: CELL_LIMIT, .. }]));
    assert!(ui.nodes().count() < CELL_LIMIT + 10);
}

#[test]
fn an_anchored_child_of_a_scroll_view_stays_put_however_it_is_scrolled() {
    let position = ScrollPosition::new();
    let pinned = label("Pinned").anchor(Anchor::at(Align2::CENTER_TOP));
    let mut ui = drive(scroll(column(numbered(100))).position(&position).children(pinned));
    for offset in [0.1, 333.3, f64::NAN, 1e300, -4.0] {
        position.scroll_to(Axis::Vertical, offset);
        ui.step();
        assert_eq!(ui.get("Pinned").rect().top(), 0.0, "at {offset}");
    }
}

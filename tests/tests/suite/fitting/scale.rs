//! One scale for text and controls.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Font, Shape};

use super::rows::{controls, whole_texts};
use crate::support::*;

fn text_size(ui: &Driver, name: &str) -> f32 {
    let size = |shape: &Shape| if let Shape::Text { style, .. } = shape { Some(style.size) } else { None };
    ui.get(name).shapes().iter().find_map(size).unwrap()
}

#[test]
fn text_and_controls_scale_together_and_stay_whole() {
    let scale = State::new(1.0);
    let mut ui = drive_in(
        [700.0, 3000.0],
        column(controls("Subtitles in cutscenes")).theme(Theme::console()).text_scale(&scale),
    );
    ui.select("4");
    for by in [0.5, 0.75, 1.25, 2.0, 1.0] {
        scale.set(by);
        ui.rest();
        assert_eq!((ui.get("0").rect().height(), ui.get("1").rect().top()), (48.0 * by, 56.0 * by));
        for name in (0..9).map(|n| n.to_string()) {
            assert_eq!(text_size(&ui, &name), 20.0 * by);
            whole_texts(&ui, &name);
        }
        assert_eq!(ui.selected_name(), Some("4"));
    }
}

#[test]
fn the_scale_reaches_through_themes_restyles_sizes_and_popups_once() {
    let open = State::new(true);
    let content = column((
        label("Themed").theme(Theme::console()),
        label("Restyled").restyle(|theme| theme.text_size += 1.0),
        label("Sized").text_size(10.0),
        button("Font").font(Font::new().size(12.0)),
        label("Own").text_scale(0.5),
        modal(&open, || label("Dialog")),
    ));
    let mut ui = drive(content.text_scale(2.0));
    ui.rest();
    let sizes = ["Themed", "Restyled", "Sized", "Font", "Own", "Dialog"].map(|name| text_size(&ui, name));
    assert_eq!(sizes, [40.0, 30.0, 20.0, 24.0, 7.0, 28.0]);
}

#[test]
fn a_scale_out_of_range_is_brought_into_it() {
    for (scale, size) in [(0.0, 7.0), (-3.0, 7.0), (9.0, 28.0), (f32::INFINITY, 28.0), (f32::NAN, 14.0)] {
        assert_eq!(text_size(&drive(label("Text").text_scale(scale)), "Text"), size);
    }
}

#[test]
fn the_screens_own_scrollbar_has_the_theme_of_its_content() {
    let theme = State::new(Theme::console());
    let mut ui = drive_in([300.0, 100.0], column(numbered(20)).theme(&theme));
    for wanted in [Theme::console(), Theme { accent: Color32::RED, ..Theme::default() }] {
        theme.set(wanted.clone());
        ui.rest();
        let bar = ui.nodes().find(|node| node.describe().role == Some(Role::ScrollBar)).unwrap();
        assert_eq!(*bar.theme(), wanted);
    }
}

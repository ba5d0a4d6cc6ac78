//! The figures are those usual for games: 4.5:1 for text, 3:1 for disabled text and for the parts of a control, and
//! 7:1 for text in a high-contrast mode.

use egui_reticle::Shape;
use egui_reticle::prelude::*;
use egui_reticle_examples::gallery::Art;

use crate::support::*;

const IN_USE: [Look; 4] = [Look::Normal, Look::Highlighted, Look::Selected, Look::Pressed];

#[track_caller]
fn assert_contrast(what: &str, color: Color32, ground: Color32, least: f32) {
    let [a, b] = [ground.blend(color), ground].map(|color| {
        let linear = egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    let ratio = a.max(b) / a.min(b);
    assert!(ratio >= least, "{what}: {color:?} on {ground:?} has {ratio:.2}, not {least}");
}

#[track_caller]
fn assert_text(theme: &Theme, least: f32, disabled: f32) {
    for ground in [theme.screen, theme.panel, theme.popup] {
        let inks = [theme.text, theme.weak_text, theme.accent, theme.error, theme.ink.normal];
        inks.into_iter().for_each(|ink| assert_contrast("text", ink, ground, least));
        assert_contrast("disabled text", theme.ink.disabled, ground, disabled);
    }
    for look in IN_USE {
        assert_contrast("ink", theme.ink[look], theme.face[look], least);
        assert_contrast("a mistake", theme.error_ink()[look], theme.face[look], least);
    }
    assert_contrast("disabled ink", theme.ink.disabled, theme.face.disabled, disabled);
}

#[test]
fn text_is_legible_on_every_face_of_every_theme() {
    let of_egui =
        [egui::Theme::Dark, egui::Theme::Light].map(|theme| egui_reticle::theme_of(&theme.default_style()));
    for theme in of_egui.into_iter().chain([Theme::default()]) {
        let on_faces = IN_USE.map(|look| (theme.ink[look], theme.face[look]));
        for (ink, ground) in
            on_faces.into_iter().chain([(theme.text, theme.screen), (theme.weak_text, theme.panel)])
        {
            assert_contrast("text", ink, ground, 4.5);
        }
    }
    assert_text(&Theme::console(), 4.5, 3.0);
    assert_text(&Theme::high_contrast(), 7.0, 7.0);
    assert_text(&Art::load(&egui::Context::default()).parchment().theme, 4.5, 3.0);
}

#[test]
fn tracks_marks_handles_and_the_ring_stand_out_in_the_console_and_high_contrast_themes() {
    for theme in [Theme::console(), Theme::high_contrast()] {
        for look in IN_USE {
            assert_contrast("a track", theme.track[look], theme.face[look], 3.0);
            assert_contrast("a mark", theme.mark[look], theme.face[look], 4.5);
            assert_contrast("a mark on its track", theme.mark[look], theme.track[look], 3.0);
            assert_contrast("a knob", theme.ink[look], theme.track[look], 3.0);
        }
        for ground in [theme.screen, theme.panel, theme.popup] {
            assert_contrast("the ring", theme.ring, ground, 3.0);
            assert_contrast("the selection", theme.face.selected, ground, 3.0);
            assert_contrast("a scrollbar", theme.track.normal, ground, 3.0);
        }
    }
}

#[test]
fn placeholders_and_captions_in_controls_are_legible_as_they_are_painted() {
    for (theme, least) in [(Theme::console(), 4.5), (Theme::high_contrast(), 7.0)] {
        let field = text_field(&State::default()).placeholder("Name").id("Field");
        let tile = column(caption("80 gold")).background(Background::Control).selectable(true).id("Tile");
        let mut ui = drive(column((field, tile)).theme(theme));
        for selected in ["Field", "Tile"] {
            ui.select(selected);
            ui.rest();
            for (node, control) in
                [(ui.get("Field"), "Field"), (ui.get("Tile").children().next().unwrap(), "Tile")]
            {
                let ink =
                    |shape: &Shape| if let Shape::Text { color, .. } = shape { Some(*color) } else { None };
                assert_contrast(
                    control,
                    node.shapes().iter().find_map(ink).unwrap(),
                    face_of(&ui, control),
                    least,
                );
            }
        }
    }
}

use egui::{FontFamily, FontId};
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Overflow, Shape, Typeface, theme_of};

use super::*;
use crate::support::*;

/// The size and the typeface of a node's first text.
fn drawn(ui: &Driver, name: &str) -> (f32, Typeface) {
    let of = |shape: &Shape| match shape {
        Shape::Text { style, face, .. } => {
            Some((style.size, face.as_deref().cloned().unwrap_or(Typeface::USUAL)))
        }
        _ => None,
    };
    ui.get(name).shapes().iter().find_map(of).unwrap()
}

const ROLES: [&str; 4] = ["Body", "Heading", "Caption", "Control"];

fn one_of_each() -> Element<egui_reticle::widgets::Linear> {
    column((label("Body"), heading("Heading"), caption("Caption"), button("Control")))
}

#[test]
fn each_role_has_its_font_and_takes_the_rest_from_the_body() {
    let mut theme = Theme::console();
    theme.fonts.body = Font::new().family("Text").scale(1.5).letter_spacing(0.1);
    theme.fonts.heading = Font::new().family("Title");
    theme.fonts.control = Font::new().bold().size(18.0);
    let ui = drive(one_of_each().theme(theme));
    let seen = ROLES.map(|name| drawn(&ui, name));
    assert_eq!(seen.each_ref().map(|it| it.0), [30.0, 32.0, 16.0, 18.0]);
    assert_eq!(seen.each_ref().map(|it| it.1.family.clone().unwrap()), ["Text", "Title", "Text", "Text"]);
    assert_eq!(seen.each_ref().map(|it| it.1.weight), [400, 400, 400, 700]);
    assert_eq!(seen.map(|it| it.1.letter_spacing), [0.1; 4]);
}

#[test]
fn the_default_theme_follows_eguis_text_styles_and_text_size_sizes_them_all() {
    use egui::TextStyle::{Body, Button, Heading, Small};
    let mut style = egui::Style::default();
    let title = FontId::new(30.0, FontFamily::Name("Title".into()));
    let small = FontId::proportional(10.0);
    style.text_styles.extend([(Body, FontId::monospace(15.0)), (Heading, title), (Small, small)]);
    style.text_styles.insert(Button, FontId::monospace(14.0));
    let ui = drive(one_of_each().theme(theme_of(&style)));
    assert_eq!(ROLES.map(|name| drawn(&ui, name).0), [15.0, 30.0, 10.0, 14.0]);
    let families = ROLES.map(|name| drawn(&ui, name).1.family.unwrap());
    assert_eq!(families, ["monospace", "Title", "proportional", "monospace"]);

    let ui = drive(one_of_each().theme(Theme { text_size: 28.0, ..theme_of(&style) }));
    assert_eq!(ROLES.map(|name| drawn(&ui, name).0), [30.0, 60.0, 20.0, 28.0]);
}

#[test]
fn an_element_overrides_the_theme_follows_a_state_and_is_scaled() {
    let (font, scale) = (State::new(Font::new()), State::new(1.0));
    let sized = (button("Big").text_size(40.0), label("Small").text_size(10.0));
    let mut ui = drive(column((one_of_each().font(&font), sized)).theme(Theme::console()).text_scale(&scale));
    assert_eq!([drawn(&ui, "Big").0, drawn(&ui, "Small").0], [40.0, 10.0]);

    font.set(Font::new().scale(0.5).bold());
    scale.set(2.0);
    ui.step();
    assert_eq!(ROLES.map(|name| drawn(&ui, name).0), [20.0, 32.0, 16.0, 20.0]);
    assert_eq!([drawn(&ui, "Heading").1.weight, drawn(&ui, "Big").1.weight], [700, 400]);
    assert_eq!([drawn(&ui, "Big").0, drawn(&ui, "Small").0], [80.0, 20.0]);
}

#[test]
fn a_widget_of_ones_own_writes_in_the_themes_fonts_and_learns_what_is_cut() {
    let report = |cx: &mut PaintCx, text: &Text| {
        let (line, room) = (cx.lettering(FontRole::Heading), vec2(100.0, 80.0));
        let wrapped = line.clone().overflow(Overflow::Wrap);
        let cuts = [(&line, room), (&wrapped, room), (&wrapped, room / vec2(1.0, 2.0)), (&line, room * 2.0)];
        assert_eq!(
            cuts.map(|(lettering, room)| cx.is_text_cut(text, lettering, room)),
            [true, false, true, false]
        );
        cx.write(cx.rect(), text, &line, Color32::WHITE);
    };
    for text in [Text::from("Game over"), span("Game over").bold().into(), "משחק נגמר".into()] {
        let ui = drive(canvas(text, report).id("own").theme(Theme::console()));
        assert_eq!(drawn(&ui, "own").0, 32.0);
    }
}

#[test]
fn egui_draws_families_weights_spacing_and_line_heights() {
    let title = || Font::new().family("Title");
    let fonts = [
        Font::new(),
        Font::new().family("Nowhere"),
        title(),
        title().bold(),
        title().weight(900),
        Font::new().bold(),
        Font::new().letter_spacing(0.25).line_height(2.0),
    ];
    let sample = |(number, font): (usize, Font)| label("Weight").font(font.size(20.0)).id(number.to_string());
    let app = with_dejavu(column(fonts.into_iter().enumerate().map(sample)).expand([false; 2]));
    let [usual, unknown, serif, bold, black, thickened, spaced] =
        std::array::from_fn(|number| app.screen.find(&number.to_string()).unwrap().rect().size());
    let width_in = |family: &str| {
        let font = FontId::new(20.0, FontFamily::Name(family.into()));
        app.stage.ctx.fonts_mut(|fonts| fonts.layout_no_wrap("Weight".into(), font, Color32::WHITE)).size().x
    };
    assert_eq!(unknown, usual);
    assert_eq!([serif.x, bold.x, black.x], ["Title", "Title Bold", "Title Bold"].map(width_in));
    assert!(thickened.x > usual.x + 5.0);
    assert!((spaced - vec2(usual.x + 25.0, 40.0)).length() < 0.1, "{spaced}");
}

#[test]
fn an_outline_surrounds_the_letters_and_a_shadow_lies_behind_it() {
    let font = Font::new().size(30.0).outline(3.0, Color32::RED).shadow([4.0, 6.0], Color32::BLUE);
    for (text, mirrored) in [("Over", false), ("Over", true), ("שלום עולם", true)] {
        let mut app =
            with_dejavu(column(label(text).color(Color32::GREEN).font(font.clone())).mirrored(mirrored));
        let vertices = Vec::from_iter(app.frame().meshes().flat_map(|(_, mesh)| mesh.vertices.clone()));
        let bounds = |color| {
            Rect::from_points(&Vec::from_iter(
                vertices.iter().filter(|it| it.color == color).map(|it| it.pos),
            ))
        };
        let [shadow, outline, letters] = [Color32::BLUE, Color32::RED, Color32::GREEN].map(bounds);
        let is_near = |a: Rect, b: Rect| a.min.distance(b.min) + a.max.distance(b.max) < 0.1;
        assert!(is_near(outline, letters.expand(3.0)) && is_near(shadow, outline.translate(vec2(4.0, 6.0))));
        let depth = |color| [Color32::BLUE, Color32::RED, Color32::GREEN].iter().position(|it| *it == color);
        assert!(vertices.iter().filter_map(|it| depth(it.color)).is_sorted(), "{text}");
    }
}

#[test]
fn numbers_that_make_no_sense_give_a_usable_font() {
    for bad in [f32::NAN, f32::INFINITY, -1e30, 0.0] {
        let font = Font::new().size(bad).scale(bad).letter_spacing(bad).line_height(bad).weight(u16::MAX);
        let font = font.outline(bad, Color32::RED).shadow([bad, bad], Color32::RED);
        let texts = (label("Plain").font(font.clone()), label(span("Rich אב").font(font)));
        let mut app = with_dejavu(column(texts));
        assert!(app.frame().meshes().flat_map(|(_, mesh)| &mesh.vertices).all(|it| it.pos.is_finite()));
        assert!(["Plain", "Rich אב"].iter().all(|name| app.screen.find(name).unwrap().rect().is_positive()));
    }
}

//! Fonts, rich text, right-to-left text and translations.

mod bidi;
mod editing;
mod fonts;
mod languages;
mod long;
mod players;
mod spans;

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};
use egui_reticle::prelude::*;
use egui_reticle::{NodeRef, Shape};

use crate::backend::app::App;

/// The words that a paragraph is drawn as, line by line and from left to right.
fn words(node: NodeRef<'_>) -> Vec<(String, Rect, Color32)> {
    let word = |shape: &Shape| match shape {
        Shape::Word { rect, text, color, .. } => Some((text.to_string(), *rect, *color)),
        _ => None,
    };
    node.shapes().iter().filter_map(word).collect()
}

/// Each line's words, with a bar between them.
fn lines(node: NodeRef<'_>) -> Vec<String> {
    let words = words(node);
    let line = |line: &[(String, Rect, Color32)]| Vec::from_iter(line.iter().map(|word| &*word.0)).join("|");
    words.chunk_by(|a, b| b.1.center().y < a.1.bottom()).map(line).collect()
}

/// A screen whose usual font is DejaVu Sans, which has Hebrew and Arabic. "Title" is DejaVu Serif, with a bold face.
fn with_dejavu(content: impl Into<View>) -> App<()> {
    let (mut app, mut fonts) = (App::alone(Screen::new(content)), FontDefinitions::default());
    let named = |name: &str| FontFamily::Name(name.into());
    let faces = [
        (FontFamily::Proportional, dejavu::sans::regular()),
        (named("Title"), dejavu::serif::regular()),
        (named("Title Bold"), dejavu::serif::bold()),
    ];
    for (family, face) in faces {
        fonts.font_data.insert(family.to_string(), Arc::new(FontData::from_static(face)));
        fonts.families.insert(family.clone(), vec![family.to_string()]);
    }
    app.stage.ctx.set_fonts(fonts);
    app.frame();
    app.rest();
    app
}

/// A node at the screen's corner, as high as it needs.
fn in_width(width: f32, content: impl Into<View>) -> View {
    column(column(content.into()).width(width)).expand([false; 2]).into()
}

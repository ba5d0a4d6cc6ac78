//! egui's style, in the core's terms.

use egui::{FontFamily, Style, TextStyle};
use egui_reticle_core::{Font, Fonts, Theme};

use crate::fonts::family_name;

/// The theme that a screen uses by default: egui's colours, text styles and corners.
pub fn theme_of(style: &Style) -> Theme {
    let visuals = &style.visuals;
    let text_size =
        style.text_styles.get(&TextStyle::Button).map_or(Theme::default().text_size, |font| font.size);
    let (face, text) = (
        visuals.widgets.inactive.weak_bg_fill,
        visuals.strong_text_color().lerp_to_gamma(visuals.text_color(), 0.25),
    );
    Theme {
        radius: visuals.widgets.inactive.corner_radius.nw.into(),
        fonts: fonts_of(style, text_size),
        ..Theme::from_palette(
            visuals.panel_fill,
            face,
            text,
            visuals.selection.bg_fill,
            visuals.hyperlink_color,
            text_size,
        )
    }
}

/// The sizes are scales of `text_size`, so that changing that still sizes all text.
fn fonts_of(style: &Style, text_size: f32) -> Fonts {
    let body = style.text_styles.get(&TextStyle::Body).map_or(&FontFamily::Proportional, |font| &font.family);
    let font = |text_style, inherited: &FontFamily| {
        style.text_styles.get(&text_style).map_or_else(Font::new, |font| Font {
            family: (font.family != *inherited).then(|| family_name(&font.family)),
            scale: Some(font.size / text_size),
            ..Font::new()
        })
    };
    Fonts {
        body: font(TextStyle::Body, &FontFamily::Proportional),
        heading: font(TextStyle::Heading, body),
        caption: font(TextStyle::Small, body),
        control: font(TextStyle::Button, body),
    }
}

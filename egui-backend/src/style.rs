//! egui's style, in the core's terms.

use egui::{Style, TextStyle};
use egui_reticle_core::Theme;

/// The theme that a screen uses by default: egui's colours, text size and corners.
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

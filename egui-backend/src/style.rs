//! egui's style and textures, in the core's terms.

use std::sync::Arc;

use egui::{Style, TextStyle, TextureHandle};
use egui_reticle_core::{Image, TextureId, Theme};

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

/// An image of a whole egui texture, at one point per texel. It keeps the texture alive.
pub fn texture(handle: &TextureHandle) -> Image {
    let id = match handle.id() {
        egui::TextureId::Managed(id) => TextureId::Managed(id),
        egui::TextureId::User(id) => TextureId::User(id),
    };
    Image {
        keep_alive: Some(Arc::new(handle.clone())),
        ..Image::new(id, handle.resolution().map(|texels| texels as f32))
    }
}

pub(crate) fn egui_texture(id: TextureId) -> egui::TextureId {
    match id {
        TextureId::Managed(id) => egui::TextureId::Managed(id),
        TextureId::User(id) => egui::TextureId::User(id),
    }
}

//! egui's textures, in the core's terms.

use std::sync::Arc;

use egui::TextureHandle;
use egui_reticle_core::{Image, TextureId};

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

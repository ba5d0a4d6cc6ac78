//! egui's textures and image sources, in the core's terms.

mod loading;

use std::sync::Arc;

use egui::load::Bytes;
use egui::{ImageSource, TextureHandle};
use egui_reticle_core::{Image, PictureBytes, PictureSource, TextureId};

pub(crate) use self::loading::PicturesInView;
pub use self::loading::{SPARE_PICTURE_BYTES, SPARE_PICTURES};

/// An image of a whole egui texture, at one point per texel. It keeps the texture alive.
pub fn texture(handle: &TextureHandle) -> Image {
    Image { keep_alive: Some(Arc::new(handle.clone())), ..picture(handle) }
}

/// An image from a URI, `egui::include_image!` or a `SizedTexture`.
///
/// egui's loaders fetch and decode it when it first comes into view, so install some, as
/// `egui_extras::install_image_loaders` does. Of those that have left the view, only the last [`SPARE_PICTURES`] are
/// kept.
///
/// ```
/// # use egui_reticle::prelude::*;
/// let cover = image(picture("file://covers/1.png").fit(ImageFit::Cover)).size([120.0, 180.0]);
/// ```
pub fn picture<'a>(source: impl Into<ImageSource<'a>>) -> Image {
    let (uri, bytes) = match source.into() {
        ImageSource::Texture(texture) => return Image::new(core_texture(texture.id), texture.size),
        ImageSource::Uri(uri) => (uri, None),
        ImageSource::Bytes { uri, bytes: Bytes::Static(bytes) } => (uri, Some(PictureBytes::Static(bytes))),
        ImageSource::Bytes { uri, bytes: Bytes::Shared(bytes) } => (uri, Some(PictureBytes::Shared(bytes))),
    };
    Image::deferred(PictureSource { uri: uri.into(), bytes, is_pixelated: false })
}

fn core_texture(id: egui::TextureId) -> TextureId {
    match id {
        egui::TextureId::Managed(id) => TextureId::Managed(id),
        egui::TextureId::User(id) => TextureId::User(id),
    }
}

pub(crate) fn egui_texture(id: TextureId) -> egui::TextureId {
    match id {
        TextureId::Managed(id) => egui::TextureId::Managed(id),
        TextureId::User(id) => egui::TextureId::User(id),
    }
}

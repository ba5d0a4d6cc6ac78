//! Brushes, pictures and theme files.

mod brushes;
mod contrast;
mod parts;
mod pictures;
mod sampler;
mod theme_files;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Shape, TextureId};

fn art(number: u64) -> Image {
    Image::new(TextureId::User(number), [32.0, 32.0])
}

fn all_shapes(ui: &Driver) -> impl Iterator<Item = &Shape> {
    ui.scene().layers.iter().flat_map(|layer| &layer.items).flat_map(|item| ui.shapes(item.node))
}

/// The number and the tint of each quad of [`art`].
fn arts<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Vec<(u64, Color32)> {
    let art = |shape: &Shape| match shape {
        Shape::Image { texture: TextureId::User(number), tint, .. } => Some((*number, *tint)),
        _ => None,
    };
    shapes.into_iter().filter_map(art).collect()
}

pub fn png(size: [u32; 2], color: [u8; 4]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(size[0], size[1], color.into())
        .write_to(&mut file, image::ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

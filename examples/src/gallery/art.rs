//! The gallery's textures, drawn by code so that it needs no files.

use std::sync::{Arc, OnceLock};

use egui::ColorImage;
use egui_reticle::prelude::*;

use super::Parchment;
use super::settings::Banner;

/// The textures.
#[derive(Clone)]
pub struct Art {
    ctx: egui::Context,
    parchment: Arc<OnceLock<Parchment>>,
    banners: Vec<Image>,
    pub(super) plates: PerLook<Option<Image>>,
}

const BANNER_COLORS: [[[u8; 3]; 2]; 5] = [
    [[214, 72, 40], [255, 196, 84]],
    [[24, 96, 190], [140, 224, 255]],
    [[44, 124, 72], [206, 236, 130]],
    [[104, 56, 168], [255, 150, 190]],
    [[150, 186, 214], [250, 253, 255]],
];

impl Art {
    /// Draws them and hands them to egui.
    pub fn load(ctx: &egui::Context) -> Self {
        Parchment::add_font(ctx);
        let load = |size: [usize; 2], color_at: &dyn Fn(Vec2) -> Color32| {
            let centers = (0..size[0] * size[1])
                .map(|index| vec2((index % size[0]) as f32, (index / size[0]) as f32) + Vec2::splat(0.5));
            texture(&ctx.load_texture(
                "gallery",
                ColorImage::new(size, centers.map(color_at).collect()),
                Default::default(),
            ))
        };
        let rgb = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
        let banner = |[field, stripe]: [[u8; 3]; 2]| {
            load([60, 40], &|at| {
                rgb(field).lerp_to_gamma(
                    rgb(stripe),
                    (6.0 - (at.x - 36.0 + (at.y - 20.0).abs()).abs()).clamp(0.0, 1.0),
                )
            })
        };
        // A plate with cut corners, which nine-slicing keeps sharp at any size.
        let plate = |face, rim| {
            let image = load([40, 40], &|at| {
                let inward = Vec2::splat(20.0) - (at - Vec2::splat(20.0)).abs();
                let depth = inward.min_elem().min((inward.x + inward.y - 10.0) * 0.707);
                rgb(rim)
                    .lerp_to_gamma(rgb(face), (depth - 2.0).clamp(0.0, 1.0))
                    .gamma_multiply((depth + 0.5).clamp(0.0, 1.0))
            });
            Some(image.fit(ImageFit::NineSlice(14.0.into())))
        };
        let plates = PerLook {
            normal: plate([58, 46, 34], [150, 116, 70]),
            highlighted: plate([84, 66, 44], [200, 160, 96]),
            selected: plate([130, 88, 26], [255, 214, 120]),
            pressed: plate([36, 26, 18], [255, 214, 120]),
            disabled: plate([50, 50, 54], [84, 84, 90]),
        };
        Self {
            ctx: ctx.clone(),
            parchment: Arc::default(),
            banners: BANNER_COLORS.map(banner).into(),
            plates,
        }
    }

    /// The textured skin, which is painted when it is first asked for.
    pub fn parchment(&self) -> &Parchment {
        self.parchment.get_or_init(|| Parchment::paint(&self.ctx))
    }

    pub(super) fn banner(&self, banner: Banner) -> Image {
        self.banners[banner as usize].clone()
    }
}

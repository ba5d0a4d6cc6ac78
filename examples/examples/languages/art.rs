//! The scene behind the text, and the coin inside it.

use egui::{ColorImage, TextureOptions};
use egui_reticle::prelude::*;

pub fn coin(ctx: &egui::Context) -> Image {
    const SIDE: usize = 48;
    let texel = |index: usize| {
        let radius = (vec2((index % SIDE) as f32, (index / SIDE) as f32) - Vec2::splat(23.5)).length();
        let is_groove = (14.0..17.0).contains(&radius) || radius > 20.5;
        let color = if is_groove { Color32::from_rgb(196, 134, 30) } else { Color32::from_rgb(255, 208, 84) };
        color.gamma_multiply((23.0 - radius).clamp(0.0, 1.0))
    };
    let pixels = ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(texel).collect());
    texture(&ctx.load_texture("coin", pixels, TextureOptions::LINEAR))
}

/// Mountains against an evening sky. A scene is not read, so it is not mirrored.
pub fn dusk() -> View {
    let paint = |cx: &mut PaintCx, (): &()| {
        let (rect, high, low) = (cx.rect(), Color32::from_rgb(58, 52, 120), Color32::from_rgb(255, 176, 110));
        cx.gradient(rect.with_max_y(rect.height() * 0.7), [high, high, low, low]);
        cx.circle(rect.lerp_inside([0.5, 0.46]), rect.height() * 0.09, Color32::from_rgb(255, 236, 190));
        let ranges = [(0.3, [140, 88, 128]), (0.42, [88, 58, 104]), (0.54, [44, 34, 72])];
        for (range, (top, [red, green, blue])) in ranges.into_iter().enumerate() {
            for peak in 0..6 {
                let x = peak as f32 * 0.22 - range as f32 * 0.07;
                let y = top + ((peak * 5 + range * 3) % 7) as f32 * 0.025;
                let corners = [[x, y], [x + 0.4, 1.0], [x - 0.4, 1.0]].map(|at| rect.lerp_inside(at));
                cx.polygon(corners, Color32::from_rgb(red, green, blue));
            }
        }
    };
    canvas((), paint).clip().mirrored(false).into()
}

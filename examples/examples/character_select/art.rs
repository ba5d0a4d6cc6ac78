//! The fighters' pictures, which a game would load from files.

use egui::ecolor::Hsva;
use egui_reticle::prelude::*;
use egui_reticle::widgets::Linear;

pub const NAMES: [&str; 8] = ["Bones", "Fang", "Ink", "Bolt", "Wisp", "Viper", "Tusk", "Sir Tin"];
pub const NIGHT: Color32 = Color32::from_rgb(12, 14, 28);

/// Each digit is a row of pixels in the left half of a face.
const FACES: [u32; 8] =
    [0x7f99_e755, 0x8cfb_fe73, 0x1375_735a, 0x117d_f472, 0x37dd_fffa, 0x7fbf_7221, 0x88f7_5732, 0x17f8_ee73];

/// A fighter's face and name. `pixel` is the size of one of the face's pixels.
pub fn portrait(fighter: usize, pixel: f32) -> Element<Linear> {
    let color =
        move |saturation, value| Hsva::new(fighter as f32 * 0.38 % 1.0, saturation, value, 1.0).into();
    let face = canvas((), move |cx, ()| {
        let pixels = (0..8_u8).flat_map(|y| (0..8_u8).map(move |x| (x, y)));
        let lit = pixels.filter(|(x, y)| (FACES[fighter] << (4 * y + x.min(&(7 - x)))) >> 31 == 1);
        let dots = Vec::from_iter(
            lit.map(|(x, y)| (Rect::from_min_size(pos2(x.into(), y.into()), Vec2::ONE) * pixel, y)),
        );
        dots.iter().for_each(|(dot, _)| cx.fill(dot.translate(Vec2::splat(pixel / 3.0)), 1.0, NIGHT));
        dots.iter()
            .for_each(|(dot, y)| cx.fill(dot.expand(0.5), 1.0, color(0.25 + 0.08 * f32::from(*y), 1.0)));
    });
    let parts = column((face.size(Vec2::splat(8.0 * pixel)), label(NAMES[fighter]).color(Color32::WHITE)));
    let parts = parts.align(Align2::CENTER_CENTER).expand([false, false]).named(NAMES[fighter]).grow();
    parts.background(Brush::vertical(color(0.9, 0.2), NIGHT).radius(8.0))
}

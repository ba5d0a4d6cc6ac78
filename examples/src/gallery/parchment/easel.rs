//! Paints small pictures from distance fields and noise, and packs them into one atlas.

use egui::{ColorImage, Rgba};
use egui_reticle::prelude::*;

/// Texels in a point, so that the art is sharp on a dense display.
pub const DENSITY: f32 = 2.0;

/// A colour to mix with. Its channels stay in gamma space, as a painter's program has them.
pub fn paint(hex: u32) -> Rgba {
    let [_, red, green, blue] = hex.to_be_bytes().map(|channel| f32::from(channel) / 255.0);
    Rgba::from_rgb(red, green, blue)
}

pub fn mix(from: Rgba, to: Rgba, amount: f32) -> Rgba {
    egui::lerp(from..=to, amount.clamp(0.0, 1.0))
}

/// Lighter for a positive amount, and darker for a negative one.
pub fn lit(color: Rgba, amount: f32) -> Rgba {
    let toward = if amount > 0.0 { paint(0xff_f6_dc) } else { paint(0x14_08_02) };
    mix(color, toward * color.a(), amount.abs())
}

/// Smooth noise from -1 to 1, with `cells` bumps in each `period`, after which it repeats.
pub fn noise(at: Vec2, period: Vec2, cells: [i32; 2]) -> f32 {
    let [x, y] = [0, 1].map(|i| at[i] / period[i] * cells[i] as f32);
    let random = |dx: i32, dy: i32| {
        let (x, y) =
            ((x.floor() as i32 + dx).rem_euclid(cells[0]), (y.floor() as i32 + dy).rem_euclid(cells[1]));
        let seed = (x * 7919 + y * 104_729 + cells[0] * 31 + 17) as u32;
        let mixed = seed.wrapping_mul(0x9e37_79b1);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 32768.0 - 1.0
    };
    let [across, down] = [x - x.floor(), y - y.floor()].map(|t| t * t * (3.0 - 2.0 * t));
    let row = |dy| random(0, dy) * (1.0 - across) + random(1, dy) * across;
    row(0) * (1.0 - down) + row(1) * down
}

/// Noise with finer and fainter noise on top.
pub fn clouds(at: Vec2, period: Vec2, cells: [i32; 2], octaves: u32) -> f32 {
    (0..octaves)
        .map(|octave| noise(at, period, cells.map(|it| it << octave)) * 0.6_f32.powi(octave as i32))
        .sum()
}

/// How deep a point lies in a box around the origin with round corners. It is negative outside.
pub fn in_box(at: Vec2, half: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half + Vec2::splat(radius);
    radius - beyond.max(Vec2::ZERO).length() - beyond.max_elem().min(0.0)
}

/// The same with the corners cut off.
pub fn in_plate(at: Vec2, half: Vec2, cut: f32) -> f32 {
    let inward = half - at.abs();
    inward.min_elem().min((inward.x + inward.y - cut) * std::f32::consts::FRAC_1_SQRT_2)
}

/// The same for a stroke with round ends.
pub fn in_stroke(at: Vec2, [from, to]: [Vec2; 2], radius: f32) -> f32 {
    let along = ((at - from).dot(to - from) / (to - from).length_sq()).clamp(0.0, 1.0);
    radius - (at - from - (to - from) * along).length()
}

/// One texel being painted.
pub struct Texel {
    /// From the middle of the picture, in points.
    pub at: Vec2,
    /// Half the picture's size.
    pub half: Vec2,
    color: Rgba,
}

impl Texel {
    /// Paints over what is there, if `depth` says that the texel is inside.
    pub fn lay(&mut self, depth: f32, color: Rgba) {
        let color = color * (depth * DENSITY + 0.5).clamp(0.0, 1.0);
        self.color = color + self.color * (1.0 - color.a());
    }

    /// Paints a shape with a dark edge, and a bevel of this width that is lit from the top left.
    pub fn raise(&mut self, shape: impl Fn(Vec2) -> f32, bevel: f32, color: Rgba) {
        let depth = shape(self.at);
        if depth > -1.0 {
            let facing = (shape(self.at + vec2(0.12, 0.22)) - depth) * 4.0;
            let slope = (bevel + 1.0 - depth).clamp(0.0, 1.0);
            self.lay(depth, lit(color, -0.78));
            self.lay(depth - 0.9, lit(color, facing * slope * 0.45));
        }
    }
}

/// Runs `painter` for each texel of a picture of this size in points.
pub fn sketch(size: Vec2, density: f32, painter: impl Fn(&mut Texel)) -> ColorImage {
    let [width, height] = [size.x, size.y].map(|side| (side * density) as usize);
    let texel = |index: usize| {
        let at = (vec2((index % width) as f32, (index / width) as f32) + Vec2::splat(0.5)) / density;
        let mut texel = Texel { at: at - size / 2.0, half: size / 2.0, color: Rgba::TRANSPARENT };
        painter(&mut texel);
        let [red, green, blue, alpha] = texel.color.to_array().map(|channel| (channel * 255.0 + 0.5) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    ColorImage::new([width, height], (0..width * height).map(texel).collect())
}

/// One texture that is filled with pictures, row by row.
pub struct Atlas {
    handle: egui::TextureHandle,
    next: [usize; 2],
    row_end: usize,
}

impl Atlas {
    const SIZE: [usize; 2] = [1024, 1024];
    /// Keeps neighbours from bleeding into each other when they are filtered.
    const GUTTER: usize = 2;

    pub fn new(ctx: &egui::Context) -> Self {
        let blank = ColorImage::filled(Self::SIZE, Color32::TRANSPARENT);
        Self { handle: ctx.load_texture("parchment", blank, Default::default()), next: [0; 2], row_end: 0 }
    }

    pub fn add(&mut self, size: impl Into<Vec2>, painter: impl Fn(&mut Texel)) -> Image {
        let size = size.into();
        let picture = sketch(size, DENSITY, painter);
        let [width, height] = picture.resolution().map(|side| side + Self::GUTTER);
        if self.next[0] + width > Self::SIZE[0] {
            self.next = [0, self.row_end];
        }
        let [x, y] = self.next;
        self.handle.set_partial([x, y], picture, Default::default());
        (self.next[0], self.row_end) = (x + width, self.row_end.max(y + height));
        let region = Rect::from_min_size(pos2(x as f32, y as f32), size * DENSITY);
        texture(&self.handle).region(region).scale(1.0 / DENSITY)
    }
}

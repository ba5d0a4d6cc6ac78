//! The painters of the skin's pictures: paper, wood, leather, brass and gems.

use egui::Rgba;
use egui_reticle::prelude::*;

use super::easel::{Texel, clouds, in_box, in_plate, in_stroke, lit, mix, noise, paint};

const INK: u32 = 0x3a_22_10;
const BRASS: u32 = 0xd9_a8_45;
pub const RUBY: u32 = 0xc2_22_2c;
pub const EMERALD: u32 = 0x35_b5_6e;

/// The borders of the pictures that are cut in nine. What lies between them repeats.
pub const PLATE_BORDER: f32 = 14.0;
pub const FRAME_BORDER: f32 = 32.0;

fn middle(texel: &Texel, border: f32) -> Vec2 {
    2.0 * (texel.half - Vec2::splat(border))
}

/// The texel as seen from the nearest corner.
fn from_corner(at: Vec2, half: Vec2) -> Vec2 {
    half - at.abs()
}

pub fn paper(texel: &mut Texel) {
    let (at, period) = (texel.at, texel.half * 2.0);
    let stains = clouds(at, period, [3, 3], 4);
    let fibres = noise(at, period, [40, 160]) + noise(at, period, [150, 50]);
    texel.lay(1.0, lit(mix(paint(0xef_dd_b2), paint(0xe0_c6_90), 0.45 + stains * 0.3), fibres * 0.018));
}

/// Paper browns towards its edges.
pub fn scorch(texel: &mut Texel) {
    let depth = in_box(texel.at, texel.half, texel.half.x * 0.6) / texel.half.x;
    texel.lay(1.0, paint(0x7a_44_14) * (0.4 * (1.0 - depth).powi(3)).min(0.6));
}

fn grain(at: Vec2, period: Vec2) -> f32 {
    let wave = vec2(0.0, noise(at, period, [3, 1]) * 2.5);
    noise(at + wave, period, [2, (period.y / 2.6) as i32]) * 0.6
        + noise(at, period, [9, period.y as i32]) * 0.4
}

pub fn plank(texel: &mut Texel) {
    let half = texel.half;
    let wood =
        mix(paint(0xe9_c9_8e), paint(0xc9_9c_5c), 0.42 + grain(texel.at, middle(texel, PLATE_BORDER)) * 0.5);
    texel.raise(|at| in_plate(at, half, 6.0), 2.0, wood);
    texel.raise(|at| 2.1 - (from_corner(at, half) - vec2(8.0, 8.0)).length(), 1.0, paint(0x8d_7a_66));
}

pub fn leather(texel: &mut Texel) {
    let (at, half, period) = (texel.at, texel.half, middle(texel, PLATE_BORDER));
    let depth = in_plate(at, half, 6.0);
    let hide =
        lit(paint(0x86_1c_20), clouds(at, period, [32, 8], 3) * 0.045 - (1.0 - depth / 12.0).max(0.0) * 0.45);
    texel.raise(|at| in_plate(at, half, 6.0), 1.5, paint(BRASS));
    texel.lay(depth - 3.0, hide);
    let inward = from_corner(at, half);
    let along = if inward.x < inward.y { at.y } else { at.x };
    let stitch = (0.5 - (depth - 5.8).abs()).min(2.4 - (along.rem_euclid(8.0) - 4.0).abs());
    texel.lay(stitch, paint(0xe6_bd_72) * 0.8);
}

/// A round plate of wood, or of leather, in a brass rim.
pub fn medallion(texel: &mut Texel, is_leather: bool) {
    let (at, radius, period) = (texel.at, texel.half.x - 0.5, texel.half * 2.0);
    let surface = match is_leather {
        true => lit(paint(0x86_1c_20), clouds(at, period, [24, 24], 3) * 0.045),
        false => mix(paint(0xe9_c9_8e), paint(0xc9_9c_5c), 0.42 + grain(at, period) * 0.5),
    };
    texel.raise(|at| 3.5 - (radius - 3.5 - at.length()).abs(), 2.0, paint(BRASS));
    let depth = radius - 6.0 - at.length();
    texel.lay(depth, lit(surface, -0.5 * (1.0 - depth / 9.0).max(0.0).powi(2)));
}

/// Dark beams, joined by brass at the corners.
pub fn frame(texel: &mut Texel) {
    let (at, half, period) = (texel.at, texel.half, middle(texel, FRAME_BORDER));
    let inward = from_corner(at, half);
    if inward.min_elem() > FRAME_BORDER {
        return;
    }
    let along_beam = if inward.x < inward.y { at.yx() } else { at };
    let wood = mix(paint(0x63_3a_1c), paint(0x38_1e_0d), 0.5 + grain(along_beam, period) * 0.6);
    texel.lay(inward.min_elem() - 4.0, paint(0x2a_14_04) * (0.5 * (1.0 - inward.min_elem() / 20.0).max(0.0)));
    texel.raise(|at| 5.0 - (in_box(at, half, 2.0) - 5.0).abs(), 1.5, wood);
    let bracket = |at| {
        let corner = from_corner(at, half);
        corner.min_elem().min(11.0 - corner.min_elem()).min((33.0 - corner.x - corner.y) * 0.7)
    };
    texel.raise(bracket, 1.5, paint(BRASS));
    texel.raise(|at| 2.8 - (from_corner(at, half) - vec2(6.0, 6.0)).length(), 2.0, paint(0xf3_d3_84));
}

/// Two ruled lines, with a lozenge in each corner.
pub fn ruling(texel: &mut Texel) {
    let (ink, corner) = (paint(INK) * 0.8, from_corner(texel.at, texel.half));
    let notched = corner.min_elem().min(corner.length() - 11.0);
    texel.lay(notched, paint(0x8a_5a_20) * 0.11);
    texel.lay(0.75 - (notched - 1.0).abs(), ink);
    texel.lay(0.3 - (notched - 4.5).abs(), ink);
    texel.lay(in_plate(corner - vec2(4.0, 4.0), Vec2::splat(4.0), 4.0), paint(0x86_1c_20));
}

/// Four corners that hold the selection.
pub fn clasps(texel: &mut Texel, color: u32) {
    let half = texel.half;
    let clasp = |at| {
        let corner = from_corner(at, half) - Vec2::splat(0.5);
        let arm =
            (5.5 - corner.min_elem() - corner.max_elem() * 0.12).max((13.0 - corner.x - corner.y) * 0.7);
        corner.min_elem().min(arm).min(19.0 - corner.max_elem())
    };
    texel.raise(clasp, 1.2, paint(color));
}

/// A channel cut into the surface.
pub fn groove(texel: &mut Texel) {
    let depth = in_box(texel.at, texel.half, texel.half.y);
    texel.lay(depth, lit(paint(0xb0_84_3a), texel.at.y / texel.half.y * 0.5));
    texel.lay(depth - 1.3, lit(paint(0x3c_24_12), texel.at.y / texel.half.y * 0.35 - 0.3));
}

/// What fills that channel.
pub fn enamel(texel: &mut Texel) {
    let (depth, down) = (in_box(texel.at, texel.half, texel.half.y), texel.at.y / texel.half.y);
    texel.lay(depth - 1.8, lit(paint(EMERALD), -down * 0.45 - 0.05));
    texel.lay((depth - 3.0).min(0.9 - (down + 0.42).abs() * texel.half.y), paint(0xff_ff_ff) * 0.4);
}

pub fn stud(texel: &mut Texel, color: u32) {
    let radius = texel.half.x - 0.5;
    let shine = 0.5 - (texel.at / radius + vec2(0.3, 0.4)).length() * 0.6;
    texel.raise(|at| radius - at.length(), 1.2, lit(paint(color), shine));
}

pub fn brass_stud(texel: &mut Texel) {
    stud(texel, BRASS);
}

/// A cut stone in a brass setting.
pub fn jewel(texel: &mut Texel) {
    let half = texel.half;
    let lozenge = move |at| in_plate(at, half, half.x);
    texel.raise(lozenge, 1.6, paint(BRASS));
    texel.raise(|at| lozenge(at) - 3.0, 3.0, paint(RUBY));
}

/// A dark hollow with a brass rim.
pub fn socket(texel: &mut Texel, radius: f32) {
    let half = texel.half;
    texel.raise(|at| in_box(at, half, radius), 1.5, paint(BRASS));
    texel.lay(in_box(texel.at, half, radius) - 2.8, lit(paint(0x33_20_14), texel.at.y / half.y * 0.12 - 0.1));
}

pub fn tick(texel: &mut Texel) {
    let [start, foot, end] =
        [vec2(-0.55, 0.05), vec2(-0.16, 0.48), vec2(0.66, -0.6)].map(|at| at * texel.half);
    let shape = |at| in_stroke(at, [start, foot], 2.9).max(in_stroke(at, [foot, end], 2.6));
    texel.raise(shape, 1.2, paint(EMERALD));
}

/// It is white, to be tinted for each look.
pub fn arrow(texel: &mut Texel, direction: Direction) {
    let (ahead, reach) = (direction.unit(), texel.half.x);
    let head = |at: Vec2| {
        let (along, aside) = (at.dot(ahead), at.dot(ahead.rot90()).abs());
        ((reach * 0.7 - along) * 0.55 - aside * 0.83).min(along + reach * 0.35 + aside * 0.35)
    };
    texel.raise(head, 2.5, paint(0xf0_f0_f0));
}

pub fn rod(texel: &mut Texel) {
    let half = texel.half;
    texel.raise(|at| in_box(at, half, half.x), 2.5, paint(0xb8_84_2e));
}

pub fn ivory(texel: &mut Texel) {
    let half = texel.half;
    texel.raise(|at| in_box(at, half, 5.0), 1.0, paint(0xb9_98_62));
    texel.lay(in_box(texel.at + vec2(0.0, 1.2), half - vec2(1.8, 2.8), 3.5), paint(0xfa_f0_d6));
}

/// An island with its coast, its hills and a compass rose, as a map maker would ink it.
pub fn map(texel: &mut Texel) {
    let (at, half, ink) = (texel.at, texel.half, paint(INK));
    let out = (at / half).length();
    let height = clouds(at + vec2(70.0, 10.0), half * 2.0, [5, 5], 4) * 0.36 + 0.62 - out * 1.12;
    let fade = ((1.0 - out) * 6.0).clamp(0.0, 1.0);
    let line = |level: f32, width: f32| (1.0 - (height - level).abs() / width).max(0.0);
    let wash = if height > 0.0 {
        mix(paint(0x8c_94_3e), paint(0x8a_52_22), height * 1.8) * 0.34
    } else {
        paint(0x2f_6f_78) * (0.3 * (1.0 + height * 2.6).max(0.0))
    };
    let contours = [-0.14, -0.06, 0.14, 0.28, 0.42, 0.56].map(|level| line(level, 0.007) * 0.4);
    let grid = (0..2).map(|i| (1.0 - (at[i].rem_euclid(70.0) - 35.0).abs()).max(0.0) * 0.16).sum();
    texel.lay(1.0, wash * fade);
    texel.lay(1.0, ink * (contours.into_iter().fold(line(0.0, 0.014), f32::max).max(grid) * fade));
    rose(texel, at - half * vec2(0.68, 0.7), ink);
}

fn rose(texel: &mut Texel, at: Vec2, ink: Rgba) {
    texel.lay(0.45 - ((at.length() - 31.0).abs() - 2.0).abs(), ink * 0.8);
    for (at, reach) in [(egui::emath::Rot2::from_angle(std::f32::consts::FRAC_PI_4) * at, 34.0), (at, 54.0)] {
        let depth = (reach - at.abs().max_elem()) * 0.16 - at.abs().min_elem();
        let is_shaded = (at.x * at.y > 0.0) == (at.x.abs() > at.y.abs());
        texel.lay(depth, ink);
        texel.lay(depth - 1.0, if is_shaded { paint(0x86_1c_20) } else { paint(0xf3_e4_bd) });
    }
}

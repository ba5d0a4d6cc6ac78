//! Rounded rectangles in 16 vertices, where egui's outline takes 40 to 70.
//!
//! egui keeps a few small discs in its font atlas. A disc's quarters make the corners and its middle
//! stretches over the rest. Since text uses the same texture, both go in one mesh and keep their order.

use std::sync::LazyLock;

use egui::epaint::{Mesh, TextureAtlas, Vertex, WHITE_UV};
use egui::{Color32, Pos2, Rect, pos2};

/// A disc in the atlas, in texels.
struct Disc {
    center: Pos2,
    /// Out to the edge of the last texel that is fully covered, which keeps straight edges sharp.
    reach: f32,
}

/// Every atlas starts with the same discs in the same places, so a small one of our own says where they are.
static DISCS: LazyLock<Vec<Disc>> = LazyLock::new(|| {
    let atlas = TextureAtlas::new([1024, 32], Default::default());
    let size = egui::Vec2::from(atlas.resolution().map(|texels| texels as f32));
    let disc = |disc: &egui::epaint::PreparedDisc| Disc {
        center: (disc.uv.center().to_vec2() * size).to_pos2(),
        reach: (disc.r - 0.5).floor() + 0.5,
    };
    // Of two discs that both cover the corner, the smaller one curves more, so it gives the edge.
    atlas.prepared_discs().iter().map(disc).collect()
});

/// Adds a rectangle whose edges are on whole pixels. Returns false if its corners are too round for the discs.
pub(super) fn add_rounded_rect(
    mesh: &mut Mesh,
    rect: Rect,
    radius: f32,
    color: Color32,
    pixels_per_point: f32,
) -> bool {
    let half_side = rect.size().min_elem() / 2.0;
    let radius = radius.min(half_side);
    let in_pixels = radius * pixels_per_point;
    if in_pixels < 0.75 {
        mesh.add_rect_with_uv(rect, Rect::from_min_max(WHITE_UV, WHITE_UV), color);
        return true;
    }
    // A full circle would show where its disc is cut off.
    let is_circle = radius == half_side && in_pixels > 3.5;
    let Some(disc) = DISCS.iter().find(|disc| disc.reach >= in_pixels).filter(|_| !is_circle) else {
        return false;
    };

    let first = mesh.vertices.len() as u32;
    let cuts = |i: usize| {
        let (min, max, center) = (rect.min[i], rect.max[i], disc.center[i]);
        [
            (min, center - disc.reach),
            (min + radius, center),
            (max - radius, center),
            (max, center + disc.reach),
        ]
    };
    let columns = cuts(0);
    mesh.vertices.extend(
        cuts(1)
            .into_iter()
            .flat_map(|(y, v)| columns.map(|(x, u)| Vertex { pos: pos2(x, y), uv: pos2(u, v), color })),
    );
    for corner in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
        mesh.indices.extend([0, 1, 4, 4, 1, 5].map(|offset| first + corner + offset));
    }
    true
}

//! Mends a right-to-left word whose letters come from several fonts. egui sets such runs from left to right.

use std::sync::Arc;

use egui::Galley;
use egui::emath::GuiRounding;
use egui::epaint::text::Glyph;

/// A glyph does not name its font, so fonts are told apart by their heights.
fn is_same_font(a: &Glyph, b: &Glyph) -> bool {
    (a.font_face_ascent, a.font_face_height) == (b.font_face_ascent, b.font_face_height)
}

pub(super) fn from_the_right(mut word: Arc<Galley>) -> Arc<Galley> {
    if !matches!(&word.rows[..], [row] if row.glyphs.chunk_by(is_same_font).count() > 1) {
        return word;
    }
    let pixels_per_point = word.pixels_per_point;
    let row = Arc::make_mut(&mut Arc::make_mut(&mut word).rows[0].row);
    let (mut runs, mut left) = (Vec::new(), 0.0);
    for run in row.glyphs.chunk_by_mut(is_same_font) {
        let right = run.iter().map(Glyph::max_x).fold(left, f32::max);
        let shift = (row.size.x - right - left).round_to_pixels(pixels_per_point);
        for glyph in &mut *run {
            glyph.pos.x += shift;
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            let quad = row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(corners);
            quad.for_each(|vertex| vertex.pos.x += shift);
        }
        runs.push(run.to_vec());
        left = right;
    }
    row.glyphs = runs.into_iter().rev().flatten().collect();
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
    word
}

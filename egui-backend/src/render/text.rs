//! A drawing's text as triangles.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::text::PlacedRow;
use egui::epaint::{Tessellator, TextShape, Vertex};
use egui::{Align2, Color32, Galley, Pos2, Rect, TextureId, Vec2};
use egui_reticle_core::{AsText, Shape, Text, TextStyle, Typeface};

use super::drawing::{Drawing, Part};
use crate::fonts::{Fonts, is_long};

#[derive(PartialEq)]
struct Wanted {
    text: Text,
    style: TextStyle,
    face: Option<Arc<Typeface>>,
    room: Vec2,
}

/// Kept so that a fade, which repaints a node in new colours, does not shape its text again.
pub(super) struct Shaped {
    wanted: Wanted,
    galley: Arc<Galley>,
    thickening: f32,
}

impl Drawing {
    /// Adds any of the shapes of text. `slot` counts those that are kept.
    pub fn add_text(
        &mut self,
        shape: &Shape,
        slot: &mut usize,
        fonts: &Fonts,
        tessellator: &mut Tessellator,
    ) {
        let (rect, text, style, face, color, spread) = match shape {
            Shape::Text { rect, text, style, face, color } if text.is_simple() => {
                (rect, text, *style, face, *color, None)
            }
            Shape::Word { rect, text, size, face, color } => {
                (rect, text, TextStyle::new(*size, Align2::LEFT_TOP), face, *color, None)
            }
            Shape::Silhouette { rect, text, style, face, spread, color } => {
                (rect, text, *style, face, *color, Some(spread * fonts.scale))
            }
            _ => return,
        };
        let rect = *rect * fonts.scale;
        let wanted = Wanted { text: text.clone(), style, face: face.clone(), room: rect.size() };
        let (galley, thickening) = self.shape_text(slot, wanted, fonts);
        let size = galley.size() + Vec2::X * thickening;
        let origin = style.align.align_size_within_rect(size, rect).min - galley.rect.min.to_vec2();
        if spread.is_some() || thickening > 0.0 {
            let offsets = offsets(spread, thickening, galley.pixels_per_point);
            self.stamp(&galley, origin, &offsets, color);
        }
        if spread.is_none() {
            self.add_rows(TextShape::new(origin, galley, color), tessellator);
        }
    }

    fn shape_text(&mut self, slot: &mut usize, wanted: Wanted, fonts: &Fonts) -> (Arc<Galley>, f32) {
        if self.shaped.get(*slot).is_none_or(|kept| kept.wanted != wanted) {
            let format = fonts.format(wanted.face.as_deref().unwrap_or(&Typeface::USUAL), wanted.style.size);
            let galley = fonts.galley(&wanted.text, &format, &wanted.style, wanted.room);
            if is_long(&wanted.text) {
                return (galley, format.thickening);
            }
            let fresh = Shaped { wanted, galley, thickening: format.thickening };
            match self.shaped.get_mut(*slot) {
                Some(kept) => *kept = fresh,
                None => {
                    // Most drawings have one or two texts, and a paragraph has many.
                    self.shaped.reserve_exact(usize::from(*slot < 4));
                    self.shaped.push(fresh);
                }
            }
        }
        let kept = &self.shaped[*slot];
        *slot += 1;
        (kept.galley.clone(), kept.thickening)
    }

    fn add_rows(&mut self, shape: TextShape, tessellator: &mut Tessellator) {
        let mut end = [self.mesh.vertices.len(), self.mesh.indices.len()];
        tessellator.tessellate_text(&shape, &mut self.mesh);
        for row in inked_rows(&shape.galley) {
            end = [end[0] + row.visuals.mesh.vertices.len(), end[1] + row.visuals.mesh.indices.len()];
            self.close_row(row.visuals.mesh_bounds.translate(shape.pos.to_vec2() + row.pos.to_vec2()), end);
        }
    }

    /// Draws the letters in one colour, once at each offset.
    fn stamp(&mut self, galley: &Galley, origin: Pos2, offsets: &[Vec2], color: Color32) {
        let origin = origin.round_to_pixels(galley.pixels_per_point).to_vec2();
        for row in inked_rows(galley) {
            let (letters, mut bounds) = (&row.visuals.mesh, Rect::NOTHING);
            for shift in offsets.iter().map(|offset| origin + row.pos.to_vec2() + *offset) {
                let first = self.mesh.vertices.len() as u32;
                let moved = |vertex: &Vertex| Vertex { pos: vertex.pos + shift, color, ..*vertex };
                self.mesh.indices.extend(letters.indices.iter().map(|index| first + index));
                self.mesh.vertices.extend(letters.vertices.iter().map(moved));
                bounds |= row.visuals.mesh_bounds.translate(shift);
            }
            self.close_row(bounds, [self.mesh.vertices.len(), self.mesh.indices.len()]);
        }
    }

    /// Each line of a long text is a part of its own, so that only those in view reach egui.
    fn close_row(&mut self, bounds: Rect, end: [usize; 2]) {
        let is_level = |last: &Part| last.bounds.y_range().contains(bounds.center().y);
        self.close_part(
            TextureId::default(),
            bounds.expand(1.0),
            end,
            self.parts.last().is_some_and(is_level),
        );
    }
}

fn inked_rows(galley: &Galley) -> impl Iterator<Item = &PlacedRow> {
    galley.rows.iter().filter(|row| !row.visuals.mesh.is_empty())
}

/// Where copies of the letters go to grow them by `spread` on all sides, and by `thickening` to the right.
fn offsets(spread: Option<f32>, thickening: f32, pixels_per_point: f32) -> Vec<Vec2> {
    let steps =
        |length: f32, pixels: f32, most: f32| (length * pixels_per_point / pixels).ceil().min(most) as usize;
    let Some(spread) = spread.filter(|spread| *spread > 0.0) else {
        let copies = steps(thickening, 1.0, 4.0);
        let shifted = (1..=copies).map(|copy| Vec2::X * thickening * copy as f32 / copies as f32);
        return shifted.chain(spread.map(|_| Vec2::ZERO)).collect();
    };
    let (reach, rings) = (spread + thickening / 2.0, steps(spread, 3.0, 3.0));
    let ring = |radius: f32| {
        let copies = 4 * steps(TAU * radius, 6.0, 6.0).max(2);
        (0..copies).map(move |copy| {
            Vec2::X * thickening / 2.0 + Vec2::angled(TAU * copy as f32 / copies as f32) * radius
        })
    };
    (1..=rings).flat_map(|number| ring(reach * number as f32 / rings as f32)).collect()
}

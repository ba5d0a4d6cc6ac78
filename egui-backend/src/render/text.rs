//! A drawing's text as triangles.

use std::sync::Arc;

use egui::epaint::{Tessellator, TextShape};
use egui::{Color32, Galley, Rect, TextureId, Vec2};
use egui_reticle_core::{Text, TextStyle};

use super::drawing::Drawing;
use crate::fonts::Fonts;

/// Kept so that a fade, which repaints a node in new colours, does not shape its text again.
pub(super) struct Shaped {
    text: Text,
    style: TextStyle,
    room: Vec2,
    galley: Arc<Galley>,
}

impl Drawing {
    pub fn shape_text(
        &mut self,
        slot: usize,
        text: &Text,
        style: &TextStyle,
        room: Vec2,
        fonts: &Fonts,
    ) -> Arc<Galley> {
        if self
            .shaped
            .get(slot)
            .is_none_or(|kept| (&kept.text, &kept.style, kept.room) != (text, style, room))
        {
            let fresh =
                Shaped { text: text.clone(), style: *style, room, galley: fonts.galley(text, style, room) };
            match self.shaped.get_mut(slot) {
                Some(kept) => *kept = fresh,
                None => {
                    self.shaped.reserve_exact(1);
                    self.shaped.push(fresh);
                }
            }
        }
        self.shaped[slot].galley.clone()
    }

    /// Each row of a long text is a part of its own, so that only those in view reach egui.
    pub fn add_text(
        &mut self,
        galley: Arc<Galley>,
        align: egui::Align2,
        rect: Rect,
        color: Color32,
        tessellator: &mut Tessellator,
    ) {
        let origin = align.align_size_within_rect(galley.size(), rect).min - galley.rect.min.to_vec2();
        let mut end = [self.mesh.vertices.len(), self.mesh.indices.len()];
        let shape = TextShape::new(origin, galley, color);
        tessellator.tessellate_text(&shape, &mut self.mesh);
        for (index, row) in shape.galley.rows.iter().filter(|row| !row.visuals.mesh.is_empty()).enumerate() {
            end = [end[0] + row.visuals.mesh.vertices.len(), end[1] + row.visuals.mesh.indices.len()];
            let bounds = row.visuals.mesh_bounds.translate(origin.to_vec2() + row.pos.to_vec2()).expand(1.0);
            self.close_part(TextureId::default(), bounds, end, index == 0);
        }
    }
}

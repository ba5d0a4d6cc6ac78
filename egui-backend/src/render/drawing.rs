//! One node's shapes as triangles, around the node's own origin.

use std::ops::Range;

use egui::emath::GuiRounding;
use egui::epaint::{Mesh, PathShape, RectShape, Tessellator, Vertex};
use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, TextureId};
use egui_reticle_core::{Hosted, Shape};

use super::corners::add_rounded_rect;
use super::text::Shaped;
use crate::fonts::Fonts;
use crate::pictures::egui_texture;

pub(super) enum Content {
    /// The indices count from the start of the whole drawing.
    Triangles {
        texture: TextureId,
        vertices: Range<u32>,
        indices: Range<u32>,
    },
    Host(Box<Hosted>),
}

/// A run of a drawing that can be left out when it is clipped away.
pub(super) struct Part {
    pub content: Content,
    pub bounds: Rect,
}

#[derive(Default)]
pub(super) struct Drawing {
    pub revision: u64,
    pub seen_in: u64,
    pub mesh: Mesh,
    pub parts: Vec<Part>,
    pub shaped: Vec<Shaped>,
}

impl Drawing {
    pub fn redraw(
        &mut self,
        revision: u64,
        shapes: &[Shape],
        fonts: &Fonts,
        tessellator: &mut Tessellator,
        pixels_per_point: f32,
    ) {
        self.revision = revision;
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.parts.clear();
        self.reserve_for(shapes);
        let scale = fonts.scale;
        let snapped = |rect: &Rect| (*rect * scale).round_to_pixels(pixels_per_point);
        let scaled = |points: &[Pos2]| points.iter().map(|point| *point * scale).collect();
        let mut texts = 0;
        for shape in shapes {
            let (mesh, bounds) = (&mut self.mesh, shape.bounds() * scale);
            let mut texture = TextureId::default();
            match shape {
                Shape::Fill { rect, radius, color } => {
                    add_fill(mesh, snapped(rect), radius * scale, *color, tessellator, pixels_per_point);
                }
                Shape::Outline { rect, radius, width, color } => {
                    let stroke = Stroke::new(
                        (width * scale).round_to_pixels(pixels_per_point).max(1.0 / pixels_per_point),
                        *color,
                    );
                    tessellator.tessellate_rect(
                        &RectShape::stroke(snapped(rect), radius * scale, stroke, StrokeKind::Inside),
                        mesh,
                    );
                }
                Shape::Shadow { rect, radius, blur, color } => {
                    tessellator.tessellate_rect(
                        &RectShape::filled(snapped(rect), radius * scale, *color)
                            .with_blur_width(blur * scale),
                        mesh,
                    );
                }
                Shape::Gradient { rect, radius, colors } => {
                    let (rect, first) = (snapped(rect), mesh.vertices.len());
                    add_fill(mesh, rect, radius * scale, Color32::WHITE, tessellator, pixels_per_point);
                    shade(&mut mesh.vertices[first..], rect, colors);
                }
                Shape::Line { points, width, color } => tessellator.tessellate_path(
                    &PathShape::line(scaled(points), Stroke::new(width * scale, *color)),
                    mesh,
                ),
                Shape::Polygon { points, color } => tessellator
                    .tessellate_path(&PathShape::convex_polygon(scaled(points), *color, Stroke::NONE), mesh),
                Shape::Image { rect, uv, texture: image, tint } => {
                    mesh.add_rect_with_uv(snapped(rect), *uv, *tint);
                    texture = egui_texture(*image);
                }
                Shape::Text { .. } | Shape::Word { .. } | Shape::Silhouette { .. } => {
                    self.add_text(shape, &mut texts, fonts, tessellator);
                    continue;
                }
                Shape::Host { content, .. } => {
                    self.parts.push(Part { content: Content::Host(content.clone()), bounds });
                    continue;
                }
            }
            self.close_part(texture, bounds, [self.mesh.vertices.len(), self.mesh.indices.len()], true);
        }
        self.shaped.truncate(texts);
    }

    /// Makes room for the usual shapes at once. Growing shape by shape copies the mesh each time.
    fn reserve_for(&mut self, shapes: &[Shape]) {
        /// Of a long text, only some lines may be drawn.
        const MOST_LETTERS: usize = 64;
        let needs = shapes.iter().map(|shape| match shape {
            Shape::Fill { .. } => [16, 54],
            Shape::Text { text, .. } => [4, 6].map(|each| each * text.len().min(MOST_LETTERS)),
            _ => [0, 0],
        });
        let [vertices, indices] = needs.fold([0, 0], |sum, next| [sum[0] + next[0], sum[1] + next[1]]);
        self.mesh.vertices.reserve_exact(vertices);
        self.mesh.indices.reserve_exact(indices);
    }

    /// Makes a part of what was added since the last one, up to `end`.
    pub fn close_part(&mut self, texture: TextureId, bounds: Rect, end: [usize; 2], may_join: bool) {
        let end = end.map(|end| end as u32);
        if let Some(Part { content: Content::Triangles { texture: last, vertices, indices }, bounds: joined }) =
            self.parts.last_mut()
            && may_join
            && *last == texture
        {
            (vertices.end, indices.end, *joined) = (end[0], end[1], *joined | bounds);
            return;
        }
        let ends = self.parts.iter().rev().find_map(|part| match &part.content {
            Content::Triangles { vertices, indices, .. } => Some([vertices.end, indices.end]),
            Content::Host(_) => None,
        });
        let start = ends.unwrap_or_default();
        if self.parts.is_empty() {
            self.parts.reserve_exact(1);
        }
        self.parts.push(Part {
            content: Content::Triangles { texture, vertices: start[0]..end[0], indices: start[1]..end[1] },
            bounds,
        });
    }
}

#[inline]
fn add_fill(
    mesh: &mut Mesh,
    rect: Rect,
    radius: f32,
    color: Color32,
    tessellator: &mut Tessellator,
    pixels_per_point: f32,
) {
    if !add_rounded_rect(mesh, rect, radius, color, pixels_per_point) {
        tessellator.tessellate_rect(&RectShape::filled(rect, radius, color), mesh);
    }
}

/// Multiplies each vertex by the colour at its place between the corners of `rect`.
fn shade(
    vertices: &mut [Vertex],
    rect: Rect,
    [left_top, right_top, left_bottom, right_bottom]: &[Color32; 4],
) {
    for vertex in vertices {
        let at = (rect.clamp(vertex.pos) - rect.min) / rect.size().max(egui::Vec2::splat(f32::EPSILON));
        let [top, bottom] = [(left_top, right_top), (left_bottom, right_bottom)]
            .map(|(left, right)| left.lerp_to_gamma(*right, at.x));
        vertex.color = vertex.color * top.lerp_to_gamma(bottom, at.y);
    }
}

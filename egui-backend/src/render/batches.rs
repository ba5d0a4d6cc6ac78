//! Joins the drawings of a layer into as few meshes as clipping, textures and islands allow.
//!
//! The meshes are rewritten in place, and a part that lands where it already is, unchanged, is skipped.

use std::ops::Range;
use std::sync::Arc;

use egui::emath::{Rot2, TSTransform};
use egui::epaint::{Mesh, Vertex};
use egui::{Color32, Rect, TextureId, Vec2, pos2, vec2};
use egui_reticle_core::{Item, NodeId};
use slotmap::SecondaryMap;

use super::MARK;
use super::drawing::{Content, Drawing};
use crate::hosted::Slot;

pub(super) enum Batch {
    Mesh { clip: Rect, mesh: Arc<Mesh> },
    Host(Slot),
}

/// A part, and the batch, vertex and index at which it starts.
#[derive(Clone, Copy)]
struct Placed {
    item: Item,
    part: usize,
    at: [usize; 3],
    slides: u8,
    /// For the only part of a drawing: its texture, and how many vertices and indices it has.
    whole: Option<(TextureId, [usize; 2])>,
}

/// Sliding a part in place rounds its vertices a little each time, so after this many it is copied afresh.
const MOST_SLIDES: u8 = 16;

impl Placed {
    /// How far it has to move to be this part of `item`, if nothing else about it differs but its tint.
    #[inline]
    fn way_to(&self, item: &Item, part: usize, at: [usize; 3]) -> Option<Vec2> {
        let ([now, then], own) = ([item.transform, self.item.transform], &self.item);
        // The clip is the mesh's, and no part of a vertex.
        let is_same = (own.node, own.revision, self.part, self.at) == (item.node, item.revision, part, at)
            && (then.scaling, own.rotation) == (now.scaling, item.rotation);
        (is_same && self.slides < MOST_SLIDES).then_some(now.translation - then.translation)
    }

    /// Moves the part's own vertices, which are in the CPU's cache, to where `item` is.
    #[inline]
    fn slide(&mut self, own: &mut [Vertex], item: &Item, by: Vec2) {
        if by != Vec2::ZERO {
            own.iter_mut().for_each(|vertex| vertex.pos += by);
            (self.item.transform, self.slides) = (item.transform, self.slides + 1);
        }
    }
}

#[derive(Default)]
pub(super) struct Batches {
    batches: Vec<Batch>,
    placed: Vec<Placed>,
}

/// The mesh being written.
struct Open {
    clip: Rect,
    mesh: Mesh,
    vertices: usize,
    indices: usize,
}

impl Open {
    /// Writes some vertices of a drawing, and the indices that use them, at the current place.
    fn copy(
        &mut self,
        from: &Mesh,
        [vertices, indices]: [&Range<u32>; 2],
        transform: TSTransform,
        &Item { rotation, tint, .. }: &Item,
        atlas: [usize; 2],
    ) {
        let is_in_atlas = self.mesh.texture_id == TextureId::default();
        let uv_scale =
            if is_in_atlas { vec2(1.0 / atlas[0] as f32, 1.0 / atlas[1] as f32) } else { Vec2::splat(1.0) };
        let moved = |vertex: &Vertex| Vertex {
            pos: transform * vertex.pos,
            uv: (vertex.uv.to_vec2() * uv_scale).to_pos2(),
            color: vertex.color,
        };
        let written = write(&mut self.mesh.vertices, self.vertices, &from.vertices[span(vertices)], moved);
        if rotation != Rot2::IDENTITY {
            let corner = transform.translation.to_pos2();
            written.iter_mut().for_each(|vertex| vertex.pos = corner + rotation * (vertex.pos - corner));
        }
        if tint != [1.0; 4] {
            recolor(written, &from.vertices[span(vertices)], tint);
        }
        let shift = (self.vertices as u32).wrapping_sub(vertices.start);
        write(&mut self.mesh.indices, self.indices, &from.indices[span(indices)], |index| {
            index.wrapping_add(shift)
        });
    }
}

impl Batches {
    pub fn iter(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter()
    }

    /// With `reuse`, what was written last time is still right for any item that is unchanged.
    pub fn rebuild(
        &mut self,
        items: &[Item],
        drawings: &SecondaryMap<NodeId, Box<Drawing>>,
        to_layer: TSTransform,
        atlas: [usize; 2],
        reuse: bool,
    ) {
        if !reuse {
            self.placed.clear();
        }
        let (mut batch, mut parts, mut open) = (0, 0, None::<Open>);
        for item in items {
            let clip = to_layer * item.clip;
            // Most items are one part that has at most moved. Looking at their drawings would miss the cache.
            if let (Some(open), Some(before)) = (&mut open, self.placed.get_mut(parts))
                && let Some((texture, [vertices, indices])) = before.whole
                && (open.clip, open.mesh.texture_id, before.item.tint) == (clip, texture, item.tint)
                && let Some(by) = before.way_to(item, 0, [batch, open.vertices, open.indices])
            {
                before.slide(
                    &mut open.mesh.vertices[open.vertices..][..vertices],
                    item,
                    by * to_layer.scaling,
                );
                (open.vertices, open.indices, parts) =
                    (open.vertices + vertices, open.indices + indices, parts + 1);
                continue;
            }
            let drawing = &drawings[item.node];
            // Drawings are already at the screen's scale.
            let transform = TSTransform::new(
                (to_layer * item.transform.translation.to_pos2()).to_vec2(),
                item.transform.scaling,
            );
            let on_screen = |bounds: Rect| Item { transform, ..*item }.on_screen(bounds);
            for (index, part) in drawing
                .parts
                .iter()
                .enumerate()
                .filter(|(_, part)| drawing.parts.len() == 1 || on_screen(part.bounds).intersects(clip))
            {
                let (texture, vertices, indices) = match &part.content {
                    Content::Triangles { texture, vertices, indices } => (*texture, vertices, indices),
                    Content::Host(content) => {
                        self.close(&mut batch, open.take());
                        let slot = Slot {
                            node: item.node,
                            content: (**content).clone(),
                            // Plain egui code cannot be turned.
                            rect: (transform * part.bounds).translate(
                                on_screen(part.bounds).center() - transform * part.bounds.center(),
                            ),
                            clip,
                            alpha: item.tint[3],
                        };
                        self.store(&mut batch, Batch::Host(slot));
                        continue;
                    }
                };
                let finished = open.take_if(|open| open.clip != clip || open.mesh.texture_id != texture);
                self.close(&mut batch, finished);
                let open = open.get_or_insert_with(|| self.open(batch, clip, texture, atlas));

                let at = [batch, open.vertices, open.indices];
                match self.placed.get(parts).and_then(|before| before.way_to(item, index, at)) {
                    Some(by) => {
                        let before = &mut self.placed[parts];
                        let own = &mut open.mesh.vertices[open.vertices..][..vertices.len()];
                        before.slide(own, item, by * to_layer.scaling);
                        if before.item.tint != item.tint {
                            recolor(own, &drawing.mesh.vertices[span(vertices)], item.tint);
                            before.item.tint = item.tint;
                        }
                    }
                    None => {
                        open.copy(&drawing.mesh, [vertices, indices], transform, item, atlas);
                        let whole =
                            (drawing.parts.len() == 1).then(|| (texture, [vertices.len(), indices.len()]));
                        let placed = Placed { item: *item, part: index, at, slides: 0, whole };
                        write(&mut self.placed, parts, &[placed], |placed| *placed);
                    }
                }
                (open.vertices, open.indices, parts) =
                    (open.vertices + vertices.len(), open.indices + indices.len(), parts + 1);
            }
        }
        self.close(&mut batch, open);
        self.batches.truncate(batch);
        self.placed.truncate(parts);
    }

    /// Takes over the buffers of the mesh that was batch number `batch`. egui has let go of them by now.
    fn open(&mut self, batch: usize, clip: Rect, texture: TextureId, atlas: [usize; 2]) -> Open {
        let mut mesh = match self.batches.get_mut(batch) {
            Some(Batch::Mesh { mesh, .. }) => std::mem::take(Arc::make_mut(mesh)),
            _ => Mesh::default(),
        };
        mesh.texture_id = texture;
        let mark = Vertex { pos: clip.min, uv: pos2(MARK, atlas[1] as f32), color: Color32::TRANSPARENT };
        let vertices =
            write(&mut mesh.vertices, 0, &[mark][..usize::from(texture == TextureId::default())], |mark| {
                *mark
            })
            .len();
        Open { clip, mesh, vertices, indices: 0 }
    }

    fn close(&mut self, batch: &mut usize, open: Option<Open>) {
        let Some(Open { clip, mut mesh, vertices, indices }) = open else { return };
        mesh.vertices.truncate(vertices);
        mesh.indices.truncate(indices);
        if let Some(Batch::Mesh { clip: old_clip, mesh: old }) = self.batches.get_mut(*batch) {
            (*old_clip, *Arc::make_mut(old)) = (clip, mesh);
            *batch += 1;
        } else {
            self.store(batch, Batch::Mesh { clip, mesh: Arc::new(mesh) });
        }
    }

    fn store(&mut self, index: &mut usize, batch: Batch) {
        match self.batches.get_mut(*index) {
            Some(old) => *old = batch,
            None => self.batches.push(batch),
        }
        *index += 1;
    }
}

/// Overwrites `buffer` from `at`, growing it if need be, and returns what was written.
#[inline]
fn write<'a, T>(buffer: &'a mut Vec<T>, at: usize, source: &[T], convert: impl Fn(&T) -> T) -> &'a mut [T] {
    if let Some(room) = buffer.get_mut(at..at + source.len()) {
        room.iter_mut().zip(source).for_each(|(slot, value)| *slot = convert(value));
    } else {
        buffer.truncate(at);
        if buffer.capacity() < at + source.len() {
            // Plain doubling gives whole pages, after which the allocator puts egui's copy just past a page's
            // distance from ours. On AMD processors, that copy then takes ten times as long.
            buffer.reserve_exact(at + source.len() + 13);
        }
        buffer.extend(source.iter().map(convert));
    }
    &mut buffer[at..at + source.len()]
}

fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Gives vertices the colours of those that they were copied from, tinted. Neighbours mostly share one.
fn recolor(vertices: &mut [Vertex], originals: &[Vertex], tint: [f32; 4]) {
    let mut last = [Color32::TRANSPARENT; 2];
    for (vertex, &Vertex { color, .. }) in vertices.iter_mut().zip(originals) {
        if color != last[0] && color != Color32::TRANSPARENT {
            last = [color, tinted(color, tint)];
        }
        vertex.color = if color == last[0] { last[1] } else { color };
    }
}

fn tinted(color: Color32, tint: [f32; 4]) -> Color32 {
    let [red, green, blue, alpha] = [0, 1, 2, 3].map(|i| (f32::from(color[i]) * tint[i] + 0.5) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

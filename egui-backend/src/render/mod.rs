//! Turns the scene into egui meshes, and keeps them for as long as they are right.
//!
//! egui scans and copies every vertex in every frame, so a cached frame costs what its vertices cost. Hence
//! lean geometry, and few large meshes.
//!
//! | What changes | What is redone |
//! |---|---|
//! | nothing | nothing: the same meshes are handed over |
//! | a node's place | its vertices are moved |
//! | its tint, clip or place in the order; the atlas grows | its vertices are copied again |
//! | a node's shapes | they are tessellated again |
//! | the atlas is cleared; fonts, zoom or scale change | everything |
//! | the atlas grows after the screen was drawn | texture coordinates are mended as the pass ends |

mod batches;
mod corners;
mod drawing;
mod text;

use egui::epaint::{ClippedShape, Tessellator, Vertex};
use egui::{Context, Shape, Ui};
use egui_reticle_core::NodeId;
use egui_reticle_core::host::Host;
use slotmap::SecondaryMap;

use self::batches::{Batch, Batches};
use self::drawing::Drawing;
use crate::fonts::Fonts;
use crate::hosted::Slot;
use crate::mapping::Mapping;
use crate::pictures::PicturesInView;

/// The `u` of a mesh's first vertex, which no triangle uses. It marks the mesh as ours through any copy that
/// egui makes, and its `v` is the height of the atlas that the mesh was made for.
const MARK: f32 = -7919.0;

#[derive(Default)]
pub(crate) struct Renderer {
    drawings: SecondaryMap<NodeId, Box<Drawing>>,
    /// The last scene's nodes in order, each with the revision of its drawing. Those that leave the view lose theirs.
    drawn: Vec<(NodeId, u64)>,
    layers: Vec<Batches>,
    pictures: PicturesInView,
    /// The scene's revision, and where and with what atlas the batches were made.
    made_for: Option<(u64, egui::emath::TSTransform, [usize; 2])>,
}

impl Renderer {
    /// Brings the meshes up to date, and returns the height of the atlas that they are right for.
    pub fn update(&mut self, tree: &mut Host, fonts: &Fonts, mapping: &Mapping) -> usize {
        self.pictures.load(tree, &fonts.ctx, mapping.pixels_per_point * mapping.scale);
        let (scene, to_layer) = (tree.scene(), mapping.to_layer());
        if self.made_for.is_none_or(|(revision, ..)| revision != scene.revision) {
            self.tessellate(tree, fonts, mapping.pixels_per_point);
        }
        // Laying text out can grow the atlas, so its size is read only now.
        let atlas = atlas_size(&fonts.ctx);
        let before = self.made_for.replace((scene.revision, to_layer, atlas));
        if before != self.made_for {
            let is_still_valid =
                before.is_some_and(|(_, old_place, old_atlas)| (old_place, old_atlas) == (to_layer, atlas));
            self.layers.resize_with(scene.layers.len(), Batches::default);
            for (batches, layer) in self.layers.iter_mut().zip(&scene.layers) {
                batches.rebuild(&layer.items, &self.drawings, to_layer, atlas, is_still_valid);
            }
        }
        atlas[1]
    }

    /// Hands one layer's meshes to egui, calling `host` where plain egui code goes between them.
    pub fn paint(&self, layer: usize, ui: &mut Ui, mut host: impl FnMut(&mut Ui, &Slot)) {
        for batch in self.layers[layer].iter() {
            match batch {
                Batch::Mesh { clip, mesh } => {
                    _ = ui.painter().with_clip_rect(*clip).add(Shape::Mesh(mesh.clone()))
                }
                Batch::Host(slot) => host(ui, slot),
            }
        }
    }

    fn tessellate(&mut self, tree: &Host, fonts: &Fonts, pixels_per_point: f32) {
        let (scene, mut tessellator) = (tree.scene(), None);
        let (mut count, mut displaced) = (0, Vec::new());
        for item in scene.layers.iter().flat_map(|layer| &layer.items) {
            let (place, new) = (self.drawn.get_mut(count), (item.node, item.revision));
            count += 1;
            match place {
                Some(old) if *old == new => continue,
                Some(old) => {
                    displaced.extend(Some(std::mem::replace(old, new).0).filter(|old| *old != item.node))
                }
                None => self.drawn.push(new),
            }
            if !self.drawings.contains_key(item.node) {
                self.drawings.insert(item.node, Box::default());
            }
            let drawing = &mut self.drawings[item.node];
            if drawing.revision != item.revision {
                let tessellator =
                    tessellator.get_or_insert_with(|| texel_tessellator(&fonts.ctx, pixels_per_point));
                drawing.redraw(item.revision, tree.shapes(item.node), fonts, tessellator, pixels_per_point);
            }
        }
        displaced.extend(self.drawn.drain(count..).map(|(node, _)| node));
        if displaced.is_empty() {
            return;
        }
        self.drawn.iter().for_each(|(node, _)| self.drawings[*node].seen_in = scene.revision);
        for node in displaced {
            if self.drawings.get(node).is_some_and(|drawing| drawing.seen_in != scene.revision) {
                self.drawings.remove(node);
            }
        }
    }
}

/// One that leaves texture coordinates in texels, so that its output outlives the atlas's growth.
fn texel_tessellator(ctx: &Context, pixels_per_point: f32) -> Tessellator {
    let options = egui::epaint::TessellationOptions {
        coarse_tessellation_culling: false,
        ..ctx.tessellation_options(|options| *options)
    };
    Tessellator::new(pixels_per_point, options, [1, 1], Vec::new())
}

fn atlas_size(ctx: &Context) -> [usize; 2] {
    ctx.fonts(|fonts| fonts.font_image_resolution())
}

/// Mends the meshes of this pass if text laid out after them has grown the atlas. Only its height ever grows.
pub(crate) fn follow_atlas_growth(ctx: &Context, least_height: usize, shapes: &mut [ClippedShape]) {
    let height = atlas_size(ctx)[1];
    if height == least_height {
        return;
    }
    for shape in shapes {
        if let Shape::Mesh(mesh) = &mut shape.shape
            && let Some(&Vertex { uv: mark, .. }) = mesh.vertices.first().filter(|first| first.uv.x == MARK)
        {
            std::sync::Arc::make_mut(mesh)
                .vertices
                .iter_mut()
                .for_each(|vertex| vertex.uv.y *= mark.y / height as f32);
        }
    }
}

//! Draws egui's meshes into pixels, so that pictures can be compared with no GPU.

use std::collections::HashMap;

use egui::epaint::{ImageData, Vertex};
use egui::{Color32, Pos2, TextureId, Vec2, pos2};
use egui_reticle_tests::stage::Frame;

struct Texture {
    size: [usize; 2],
    texels: Vec<Color32>,
}

impl Texture {
    /// Bilinear, as egui's renderers sample.
    fn sample(&self, uv: Pos2) -> [f32; 4] {
        let at = [0, 1].map(|i| uv[i] * self.size[i] as f32 - 0.5);
        let corner = |dx: f32, dy: f32| {
            let [x, y] =
                [(0, dx), (1, dy)].map(|(i, d)| ((at[i].floor() + d) as usize).min(self.size[i] - 1));
            let weight = |i: usize, d: f32| 1.0 - (at[i] - at[i].floor() - d).abs();
            (self.texels[y * self.size[0] + x], weight(0, dx) * weight(1, dy))
        };
        mix(&[corner(0.0, 0.0), corner(1.0, 0.0), corner(0.0, 1.0), corner(1.0, 1.0)])
    }
}

fn mix(colors: &[(Color32, f32)]) -> [f32; 4] {
    [0, 1, 2, 3]
        .map(|channel| colors.iter().map(|(color, weight)| f32::from(color[channel]) / 255.0 * weight).sum())
}

/// The textures of one context. It must see every frame.
#[derive(Default)]
pub struct Raster(HashMap<TextureId, Texture>);

pub struct Picture {
    width: usize,
    pixels: Vec<[f32; 4]>,
}

impl Raster {
    pub fn upload(&mut self, frame: &Frame) {
        for (id, delta) in frame
            .output
            .textures_delta
            .set
            .iter()
            .flat_map(|(id, deltas)| deltas.iter().map(move |delta| (*id, delta)))
        {
            let ImageData::Color(image) = &delta.image;
            let (size, texels) = (image.resolution(), image.pixels());
            let Some([left, top]) = delta.pos else {
                self.0.insert(id, Texture { size, texels: texels.to_vec() });
                continue;
            };
            let texture = self.0.get_mut(&id).unwrap();
            for (y, row) in texels.chunks(size[0]).enumerate() {
                texture.texels[(top + y) * texture.size[0] + left..][..size[0]].copy_from_slice(row);
            }
        }
    }

    pub fn draw(&self, frame: &Frame, size: [usize; 2]) -> Picture {
        let (scale, mut picture) = (
            frame.output.pixels_per_point,
            Picture { width: size[0], pixels: vec![[0.0; 4]; size[0] * size[1]] },
        );
        for (clip, mesh) in frame.meshes() {
            let clip = (clip * scale)
                .intersect(egui::Rect::from_min_size(Pos2::ZERO, size.map(|side| side as f32).into()));
            for triangle in mesh.indices.chunks(3) {
                let corners = [0, 1, 2]
                    .map(|i| mesh.vertices[triangle[i] as usize])
                    .map(|v| Vertex { pos: v.pos * scale, ..v });
                picture.fill(corners, clip, &self.0[&mesh.texture_id]);
            }
        }
        picture
    }
}

impl Picture {
    fn fill(&mut self, corners: [Vertex; 3], clip: egui::Rect, texture: &Texture) {
        let bounds = egui::Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
        let span = |i: usize| bounds.min[i].round() as usize..bounds.max[i].round() as usize;
        let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
        let area = cross(corners[1].pos - corners[0].pos, corners[2].pos - corners[0].pos);
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            // Just off the centre, so that no pixel lies on an edge that two triangles share.
            let at = pos2(x as f32 + 0.503, y as f32 + 0.507);
            let weights =
                [0, 1, 2].map(|i| cross(corners[(i + 1) % 3].pos - at, corners[(i + 2) % 3].pos - at) / area);
            if weights.iter().all(|weight| *weight >= 0.0) {
                let uv = (0..3).fold(Pos2::ZERO, |uv, i| uv + corners[i].uv.to_vec2() * weights[i]);
                let (color, texel) =
                    (mix(&[0, 1, 2].map(|i| (corners[i].color, weights[i]))), texture.sample(uv));
                let under = &mut self.pixels[y * self.width + x];
                *under = [0, 1, 2, 3].map(|i| color[i] * texel[i] + under[i] * (1.0 - color[3] * texel[3]));
            }
        }
    }

    /// How many pixels differ by more than rounding.
    pub fn differences(&self, other: &Self) -> usize {
        let differs = |(a, b): &(&[f32; 4], &[f32; 4])| (0..4).any(|i| (a[i] - b[i]).abs() > 2.0 / 255.0);
        self.pixels.iter().zip(&other.pixels).filter(differs).count()
    }
}

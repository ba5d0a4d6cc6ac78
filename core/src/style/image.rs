//! A picture in one of the host's textures.

use std::any::Any;
use std::sync::Arc;

use emath::{Rect, Vec2, pos2};

use crate::Padding;

/// A texture, numbered as egui numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureId {
    /// One that egui manages.
    Managed(u64),
    /// One that the app registered with its renderer.
    User(u64),
}

/// A texture, or part of one. With egui, `egui_reticle::texture(&handle)` makes one.
#[derive(Clone)]
#[doc(alias = "Sprite")]
pub struct Image {
    /// The texture.
    pub texture: TextureId,
    /// Its natural size, in points.
    pub size: Vec2,
    /// The part of the texture to show, from 0 to 1.
    pub uv: Rect,
    /// How it fills a box.
    pub fit: ImageFit,
    /// Whatever keeps the texture allocated.
    pub keep_alive: Option<Arc<dyn Any + Send + Sync>>,
}

/// How an image fills a box of another size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum ImageFit {
    /// It is stretched.
    #[default]
    Stretch,
    /// All of it shows, centred, at its own aspect ratio.
    #[doc(alias = "preserveAspect")]
    Contain,
    /// It covers the box at its own aspect ratio, and the rest is cut.
    Cover,
    /// Borders of these widths keep their size while the middle stretches.
    #[doc(alias = "Sliced")]
    NineSlice(Padding),
}

impl Image {
    /// A whole texture, stretched.
    pub fn new(texture: TextureId, size: impl Into<Vec2>) -> Self {
        let uv = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        Self { texture, size: size.into(), uv, fit: ImageFit::Stretch, keep_alive: None }
    }

    /// The same image, filling its box another way.
    #[must_use]
    pub fn fit(self, fit: ImageFit) -> Self {
        Self { fit, ..self }
    }

    /// The quads that draw it in `rect`, each with its texture coordinates.
    pub(crate) fn quads(&self, rect: Rect, mut quad: impl FnMut(Rect, Rect)) {
        let scales = rect.size() / self.size;
        if !(scales.is_finite() && scales.min_elem() > 0.0) {
            return quad(rect, self.uv);
        }
        match self.fit {
            ImageFit::Stretch => quad(rect, self.uv),
            ImageFit::Contain => {
                quad(Rect::from_center_size(rect.center(), self.size * scales.min_elem()), self.uv)
            }
            ImageFit::Cover => quad(rect, self.uv.scale_from_center2(scales / scales.max_elem())),
            ImageFit::NineSlice(border) => {
                let [xs, ys] = crate::Axis::BOTH.map(|axis| self.slices(rect, border, axis));
                for (x, y) in (0..3).flat_map(|y| (0..3).map(move |x| (x, y))) {
                    let corner = |x: usize, y: usize| (pos2(xs[x].0, ys[y].0), pos2(xs[x].1, ys[y].1));
                    let ((min, uv_min), (max, uv_max)) = (corner(x, y), corner(x + 1, y + 1));
                    quad(Rect { min, max }, Rect { min: uv_min, max: uv_max });
                }
            }
        }
    }

    /// The four cuts along an axis, as position and texture coordinate. Borders shrink in a box too small.
    fn slices(&self, rect: Rect, border: Padding, axis: crate::Axis) -> [(f32, f32); 4] {
        let i = axis.index();
        let (start, end) = (border.start(axis).max(0.0), (border.total(axis) - border.start(axis)).max(0.0));
        let shrink = (rect.size()[i] / (start + end)).min(1.0);
        let uv_per_point = self.uv.size()[i] / self.size[i];
        [
            (rect.min[i], self.uv.min[i]),
            (rect.min[i] + start * shrink, self.uv.min[i] + start * uv_per_point),
            (rect.max[i] - end * shrink, self.uv.max[i] - end * uv_per_point),
            (rect.max[i], self.uv.max[i]),
        ]
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        // emath panics on comparing a vector that holds NaN.
        let numbers =
            |image: &Self| [image.size, image.uv.min.to_vec2(), image.uv.max.to_vec2()].map(<[f32; 2]>::from);
        (self.texture, numbers(self), self.fit) == (other.texture, numbers(other), other.fit)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image{:?}", (self.texture, self.size, self.uv, self.fit))
    }
}

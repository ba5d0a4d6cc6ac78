//! A picture in one of the host's textures.

use std::any::Any;
use std::sync::Arc;

use emath::{Rangef, Rect, Vec2, pos2, vec2};

use super::{Deferred, PictureSource};
use crate::geometry::{length, signed};
use crate::{Axis, Padding};

/// Along one axis. Beyond that the tiles grow, so that a tiny one cannot take a frame's time.
const MOST_TILES: f32 = 64.0;

/// A texture, numbered as egui numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureId {
    /// One that egui manages.
    Managed(u64),
    /// One that the app registered with its renderer.
    User(u64),
}

/// A texture, or part of one. With egui, `egui_reticle::texture(&handle)` and `egui_reticle::picture(uri)`
/// make one.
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
    /// For a picture that the host loads, where from. `texture` is then not used, and `size` is what to
    /// expect of the whole file in texels, or zero.
    pub source: Option<Arc<Deferred>>,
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
    /// It repeats at its own size, from the top left corner.
    #[doc(alias = "Tiled")]
    Tile,
    /// Like `NineSlice`, but the sides and the middle repeat, stretched a little so that whole ones fit.
    NineTile(Padding),
}

impl Image {
    /// A whole texture, stretched.
    pub fn new(texture: TextureId, size: impl Into<Vec2>) -> Self {
        let uv = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        Self { texture, size: size.into(), uv, fit: ImageFit::Stretch, keep_alive: None, source: None }
    }

    /// A picture that the host loads when it comes into view.
    pub fn deferred(source: PictureSource) -> Self {
        let source = Some(Arc::new(Deferred { source, region: None, scale: 1.0 }));
        Self { source, ..Self::new(TextureId::Managed(0), Vec2::ZERO) }
    }

    /// One picture out of an atlas. `region` is in the image's points, which are texels until it is scaled.
    #[must_use]
    pub fn region(mut self, region: Rect) -> Self {
        let (min, size) = (region.min, region.size());
        let region =
            Rect::from_min_size(pos2(signed(min.x), signed(min.y)), vec2(length(size.x), length(size.y)));
        if let Some(deferred) = self.source.as_mut().map(Arc::make_mut) {
            let origin = deferred.region.map_or(Vec2::ZERO, |outer| outer.min.to_vec2());
            deferred.region = Some((region / deferred.scale).translate(origin));
        } else {
            let [min, max] = [region.min, region.max].map(|at| self.uv.lerp_inside(at.to_vec2() / self.size));
            (self.uv, self.size) = (Rect { min, max }, region.size());
        }
        self
    }

    /// Multiplies its natural size: 0.5 suits art that was drawn at twice the size. A factor that is not
    /// positive is ignored.
    #[must_use]
    pub fn scale(mut self, factor: f32) -> Self {
        let factor = if factor > 0.0 && factor.is_normal() { factor } else { 1.0 };
        match self.source.as_mut().map(Arc::make_mut) {
            Some(deferred) => deferred.scale *= factor,
            None => self.size *= factor,
        }
        self
    }

    /// Has a picture that the host loads enlarged without smoothing. A texture has its own filter.
    #[must_use]
    pub fn pixelated(mut self) -> Self {
        if let Some(deferred) = self.source.as_mut().map(Arc::make_mut) {
            deferred.source.is_pixelated = true;
        }
        self
    }

    /// What a deferred image is once its source is in a texture.
    pub(crate) fn loaded(&self, deferred: &Deferred, texture: TextureId, texels: Vec2) -> Self {
        let whole = Self { uv: self.uv, fit: self.fit, ..Self::new(texture, texels) };
        deferred.region.into_iter().fold(whole, Self::region).scale(deferred.scale)
    }

    /// Its natural size, if that follows from what is known of its source's.
    pub(crate) fn natural_size(&self, texels: impl FnOnce(&PictureSource) -> Option<Vec2>) -> Option<Vec2> {
        let Some(deferred) = &self.source else { return Some(self.size) };
        let expected = Some(self.size).filter(|size| size.min_elem() > 0.0);
        let whole = || texels(&deferred.source).or(expected);
        Some(deferred.region.map(|region| region.size()).or_else(whole)? * deferred.scale)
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
            ImageFit::NineSlice(_) | ImageFit::Tile | ImageFit::NineTile(_) => {
                self.strips(rect, Axis::Vertical, |y, v| {
                    self.strips(rect, Axis::Horizontal, |x, u| {
                        quad(Rect::from_x_y_ranges(x, y), Rect::from_x_y_ranges(u, v));
                    });
                });
            }
        }
    }

    /// The pieces along an axis, as ranges of positions and of texture coordinates.
    fn strips(&self, rect: Rect, axis: Axis, mut strip: impl FnMut(Rangef, Rangef)) {
        let border = match self.fit {
            ImageFit::NineSlice(border) | ImageFit::NineTile(border) => border,
            _ => Padding::default(),
        };
        let cuts = self.slices(rect, border, axis);
        let [start, (middle, uv), end] =
            [0, 1, 2].map(|i| (Rangef::new(cuts[i].0, cuts[i + 1].0), Rangef::new(cuts[i].1, cuts[i + 1].1)));
        let repeats = middle.span() / (self.size[axis.index()] - border.total(axis));
        let count = match self.fit {
            ImageFit::Tile => repeats.min(MOST_TILES),
            ImageFit::NineTile(_) if repeats.is_finite() => repeats.round().clamp(1.0, MOST_TILES),
            _ => 1.0,
        };
        strip(start.0, start.1);
        for tile in 0..count.ceil() as usize {
            let (from, to) = (tile as f32, (tile as f32 + 1.0).min(count));
            let at = |tiles: f32| emath::lerp(middle, tiles / count);
            strip(Rangef::new(at(from), at(to)), Rangef::new(uv.min, emath::lerp(uv, to - from)));
        }
        strip(end.0, end.1);
    }

    /// The four cuts along an axis, as position and texture coordinate. Borders shrink in a box too small.
    fn slices(&self, rect: Rect, border: Padding, axis: Axis) -> [(f32, f32); 4] {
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
        (self.texture, numbers(self), self.fit, &self.source)
            == (other.texture, numbers(other), other.fit, &other.source)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image{:?}", (self.texture, self.size, self.uv, self.fit, &self.source))
    }
}

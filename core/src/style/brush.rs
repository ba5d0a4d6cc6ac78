//! What a part or a background is drawn with.

use std::sync::Arc;

use ecolor::Color32;
use emath::{Align2, Rect, Vec2, vec2};

use super::{Image, Look, PerLook};
use crate::Padding;
use crate::geometry::{length, signed};

/// A colour, a gradient, a border, a shadow or a picture, or several in layers. It is cheap to clone, and the
/// default one draws nothing.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let plate = Brush::layers([
///     Brush::shadow(12.0, Color32::BLACK).offset([0.0, 4.0]),
///     Brush::vertical(Color32::from_gray(90), Color32::from_gray(50)),
///     Brush::border(2.0, Color32::GOLD),
/// ])
/// .radius(8.0);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brush(Arc<[Layer]>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stuff {
    Fill,
    Border,
    Shadow,
    Picture(Image),
    Flat,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub stuff: Stuff,
    /// At the top left, top right, bottom left and bottom right. They differ only in a gradient.
    pub colors: [Color32; 4],
    /// A border's width, or a shadow's blur.
    pub width: f32,
    radius: Option<f32>,
    place: Option<(Align2, Vec2)>,
    outset: Padding,
}

impl Layer {
    /// Its box and the radius of its corners, when the brush is drawn in `rect`, whose own is `radius`.
    pub fn outline(&self, rect: Rect, radius: f32) -> (Rect, f32) {
        let rect = self.place.map_or(rect, |(align, size)| align.align_size_within_rect(size, rect));
        let Padding { left, right, top, bottom } = self.outset;
        // Round corners stay parallel to those of the box.
        let grown = if radius > 0.0 { radius + (left + right).min(top + bottom) / 2.0 } else { 0.0 };
        let rect = Rect { min: rect.min - vec2(left, top), max: rect.max + vec2(right, bottom) };
        (rect, self.radius.unwrap_or(grown))
    }
}

/// The kinds of brush.
impl Brush {
    /// One colour.
    pub fn color(color: Color32) -> Self {
        Self::gradient([color; 4])
    }

    /// A gradient from the top down.
    pub fn vertical(top: Color32, bottom: Color32) -> Self {
        Self::gradient([top, top, bottom, bottom])
    }

    /// A gradient from left to right.
    pub fn horizontal(left: Color32, right: Color32) -> Self {
        Self::gradient([left, right, left, right])
    }

    /// A gradient between colours for the top left, top right, bottom left and bottom right.
    pub fn gradient(colors: [Color32; 4]) -> Self {
        Self::of(Stuff::Fill, colors, 0.0)
    }

    /// A border just inside the box.
    pub fn border(width: f32, color: Color32) -> Self {
        Self::of(Stuff::Border, [color; 4], width)
    }

    /// A shadow or a glow, whose edge fades over `blur` points.
    pub fn shadow(blur: f32, color: Color32) -> Self {
        Self::of(Stuff::Shadow, [color; 4], blur)
    }

    /// A picture, which fills the box as its [`ImageFit`](super::ImageFit) says.
    pub fn picture(image: Image) -> Self {
        Self::of(Stuff::Picture(image), [Color32::WHITE; 4], 0.0)
    }

    /// Whatever the part would be with no skin, so that it follows the theme's colours. Outside a skin it is nothing.
    pub fn flat() -> Self {
        Self::of(Stuff::Flat, [Color32::WHITE; 4], 0.0)
    }

    /// Several brushes, from the bottom up.
    pub fn layers(brushes: impl IntoIterator<Item = Self>) -> Self {
        Self(brushes.into_iter().flat_map(|brush| brush.0.to_vec()).collect())
    }

    fn of(stuff: Stuff, colors: [Color32; 4], width: f32) -> Self {
        let (radius, place, outset) = Default::default();
        Self(Arc::new([Layer { stuff, colors, width: length(width), radius, place, outset }]))
    }
}

/// Changes to every layer so far.
impl Brush {
    /// Sets the radius of the corners. Without this, they are as round as those of the flat part. Pictures keep
    /// their own corners.
    #[must_use]
    pub fn radius(self, radius: f32) -> Self {
        self.with(|layer| layer.radius = Some(length(radius)))
    }

    /// Reaches beyond the box, or with negative numbers stays inside it. It takes no layout, so what lies over
    /// [`PAINT_MARGIN`](crate::PAINT_MARGIN) outside a node can vanish early at the edge of a view.
    #[must_use]
    pub fn outset(self, outset: impl Into<Padding>) -> Self {
        let more = outset.into();
        self.with(|Layer { outset: Padding { left, right, top, bottom }, .. }| {
            for (side, more) in
                [(left, more.left), (right, more.right), (top, more.top), (bottom, more.bottom)]
            {
                *side += signed(more);
            }
        })
    }

    /// Moves it.
    #[must_use]
    pub fn offset(self, offset: impl Into<Vec2>) -> Self {
        let Vec2 { x, y } = offset.into();
        self.outset(Padding { left: -x, right: x, top: -y, bottom: y })
    }

    /// Gives it a size of its own at one place in the box, as for an ornament or a pointing hand.
    #[must_use]
    pub fn place(self, align: Align2, size: impl Into<Vec2>) -> Self {
        let size = size.into();
        self.with(|layer| layer.place = Some((align, vec2(length(size.x), length(size.y)))))
    }

    /// Multiplies its colours, alpha included.
    #[must_use]
    pub fn tint(self, tint: Color32) -> Self {
        self.with(|layer| layer.colors = layer.colors.map(|color| color * tint))
    }

    fn with(mut self, edit: impl FnMut(&mut Layer)) -> Self {
        Arc::make_mut(&mut self.0).iter_mut().for_each(edit);
        self
    }

    pub(crate) fn as_layers(&self) -> &[Layer] {
        &self.0
    }

    pub(crate) fn images(&self) -> impl Iterator<Item = &Image> {
        self.0.iter().filter_map(|it| if let Stuff::Picture(image) = &it.stuff { Some(image) } else { None })
    }
}

impl PerLook<Brush> {
    pub(crate) fn images(&self) -> impl Iterator<Item = &Image> {
        Look::ALL.into_iter().flat_map(|look| self[look].images())
    }
}

impl From<Color32> for Brush {
    fn from(color: Color32) -> Self {
        Self::color(color)
    }
}

impl From<Image> for Brush {
    fn from(image: Image) -> Self {
        Self::picture(image)
    }
}

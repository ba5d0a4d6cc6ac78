//! Fonts as they are drawn, with nothing left to inherit.

use std::ops::RangeInclusive;
use std::sync::Arc;

use emath::Align2;

use super::{Font, FontRole, Text, TextOutline, TextShadow};
use crate::Theme;

/// What happens to text that is wider than its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    /// It breaks into lines. Lines that do not fit the box are cut, with an ellipsis.
    Wrap,
    /// It is cut with an ellipsis. Only text that has line breaks of its own wraps.
    Ellipsis,
}

/// How text sits in its box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The font size, in points.
    pub size: f32,
    /// Where in the box it goes.
    pub align: Align2,
    /// What happens if it is too wide.
    pub overflow: Overflow,
}

impl TextStyle {
    /// Text that is cut where it does not fit.
    pub fn new(size: f32, align: Align2) -> Self {
        Self { size, align, overflow: Overflow::Ellipsis }
    }
}

/// The font sizes that are drawn as asked. Others, and NaN, are brought into this range.
pub const TEXT_SIZES: RangeInclusive<f32> = 1.0..=256.0;

/// NaN becomes the start.
fn within(range: RangeInclusive<f32>, value: f32) -> f32 {
    value.max(*range.start()).min(*range.end())
}

/// What a host needs to shape text, besides its size. The fields are those of [`Font`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Typeface {
    /// With none, the host's usual family.
    pub family: Option<Text>,
    /// From 100 to 900.
    pub weight: u16,
    /// As a part of the size.
    pub letter_spacing: f32,
    /// As a multiple of the size. With none, the font's own.
    pub line_height: Option<f32>,
}

impl Typeface {
    /// The host's usual font.
    pub const USUAL: Self = Self { family: None, weight: 400, letter_spacing: 0.0, line_height: None };

    /// As a shape holds it. The usual one takes no memory.
    pub(crate) fn shared(&self) -> Option<Arc<Self>> {
        (*self != Self::USUAL).then(|| Arc::new(self.clone()))
    }
}

/// All that decides how a text is measured and drawn, but its colour. A context's `lettering` gives the theme's.
///
/// ```
/// # use egui_reticle_core::{prelude::*, FontRole};
/// struct Banner(Text);
///
/// impl Widget for Banner {
///     fn measure(&mut self, cx: &LayoutCx, axis: Axis) -> SizeHint {
///         let size = cx.measure_text(&self.0, &cx.lettering(FontRole::Heading), f32::INFINITY);
///         SizeHint::exactly(size[axis.index()])
///     }
///
///     fn paint(&self, cx: &mut PaintCx) {
///         let lettering = cx.lettering(FontRole::Heading).align(Align2::CENTER_CENTER);
///         cx.write(cx.rect(), &self.0, &lettering, cx.theme().accent);
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Lettering {
    pub(crate) style: TextStyle,
    pub(crate) face: Typeface,
    pub(crate) outline: Option<TextOutline>,
    pub(crate) shadow: Option<TextShadow>,
    /// What a font's lengths in points are multiplied by.
    text_scale: f32,
}

impl Lettering {
    /// `theme` is a node's, whose sizes are already multiplied by `text_scale`.
    pub(crate) fn of(theme: &Theme, role: FontRole, text_scale: f32) -> Self {
        let style = TextStyle::new(theme.text_size, Align2::LEFT_CENTER);
        let bare = Self { style, face: Typeface::USUAL, outline: None, shadow: None, text_scale };
        bare.changed_by(&theme.fonts.whole(role, theme.text_size))
    }

    /// The size in points.
    pub fn size(&self) -> f32 {
        self.style.size
    }

    /// The family, the weight and the spacing.
    pub fn typeface(&self) -> &Typeface {
        &self.face
    }

    /// Changes whatever `font` sets.
    pub fn font(self, font: &Font) -> Self {
        let scaled = font.scaled(self.text_scale);
        self.changed_by(&scaled)
    }

    fn changed_by(mut self, font: &Font) -> Self {
        let face = &mut self.face;
        face.family = font.family.clone().or(face.family.take());
        face.weight = font.weight.map_or(face.weight, |weight| weight.clamp(100, 900));
        let spacing = font.letter_spacing.filter(|spacing| !spacing.is_nan());
        face.letter_spacing = spacing.map_or(face.letter_spacing, |spacing| within(-0.2..=2.0, spacing));
        face.line_height = font.line_height.map(|height| within(0.5..=4.0, height)).or(face.line_height);
        if let Some(TextOutline { width, color }) = font.outline {
            let width = within(0.0..=16.0, width);
            self.outline = (width > 0.0).then_some(TextOutline { width, color });
        }
        self.shadow = font.shadow.or(self.shadow);
        let size = font.size.unwrap_or(self.style.size);
        // Rounding takes out the error of a scale that was found by dividing two sizes.
        self.sized(font.scale.map_or(size, |scale| (size * scale * 64.0).round() / 64.0))
    }

    /// Sets the size as it is drawn, which the text scale does not change.
    pub fn sized(mut self, points: f32) -> Self {
        self.style.size = within(TEXT_SIZES, points);
        self
    }

    /// Sets where in its box the text goes. The default is the middle of the left side.
    pub fn align(mut self, align: Align2) -> Self {
        self.style.align = align;
        self
    }

    /// Sets what happens to text that is too wide. The default is [`Overflow::Ellipsis`].
    pub fn overflow(mut self, overflow: Overflow) -> Self {
        self.style.overflow = overflow;
        self
    }

    /// Sets the size, the place and the overflow.
    pub fn styled(self, style: TextStyle) -> Self {
        self.sized(style.size).align(style.align).overflow(style.overflow)
    }
}

impl Theme {
    /// The size of a heading.
    pub fn heading_size(&self) -> f32 {
        Lettering::of(self, FontRole::Heading, 1.0).size()
    }

    /// The size of a caption.
    pub fn caption_size(&self) -> f32 {
        Lettering::of(self, FontRole::Caption, 1.0).size()
    }
}

//! Fonts as a theme, an element or a span asks for them.

use ecolor::Color32;
use emath::Vec2;

use super::Text;

/// A style of text. What it leaves unset comes from the text around it, and in the end from the theme.
///
/// ```
/// # use egui_reticle_core::{prelude::*, Font};
/// let mut theme = Theme::console();
/// theme.fonts.heading = Font::new().family("Title").letter_spacing(0.05).outline(2.0, Color32::BLACK);
/// let start = button("Start").font(Font::new().bold());
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Font {
    /// The name of one of the host's font families, or `"proportional"` or `"monospace"`.
    pub family: Option<Text>,
    /// From 100 to 900. Regular is 400 and bold is 700.
    pub weight: Option<u16>,
    /// The size in points, before the text scale.
    pub size: Option<f32>,
    /// What the size is multiplied by.
    pub scale: Option<f32>,
    /// Room added between letters, as a part of the size.
    pub letter_spacing: Option<f32>,
    /// The height of a line, as a multiple of the size.
    pub line_height: Option<f32>,
    /// An edge around the letters.
    pub outline: Option<TextOutline>,
    /// A copy of the letters behind them.
    pub shadow: Option<TextShadow>,
}

/// An edge around letters, which keeps them readable over a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextOutline {
    /// In points, up to 16.
    pub width: f32,
    /// Its colour.
    pub color: Color32,
}

/// A hard shadow behind letters and their outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextShadow {
    /// How far right and down it lies, in points.
    pub offset: [f32; 2],
    /// Its colour.
    pub color: Color32,
}

impl Font {
    /// A font that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the [`family`](#structfield.family).
    pub fn family(self, name: impl Into<Text>) -> Self {
        Self { family: Some(name.into()), ..self }
    }

    /// Sets the [`weight`](#structfield.weight).
    pub fn weight(self, weight: u16) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// Sets the weight to 700.
    pub fn bold(self) -> Self {
        self.weight(700)
    }

    /// Sets the [`size`](#structfield.size).
    pub fn size(self, points: f32) -> Self {
        Self { size: Some(points), ..self }
    }

    /// Sets the [`scale`](#structfield.scale).
    pub fn scale(self, times: f32) -> Self {
        Self { scale: Some(times), ..self }
    }

    /// Sets the [`letter_spacing`](#structfield.letter_spacing).
    pub fn letter_spacing(self, part_of_size: f32) -> Self {
        Self { letter_spacing: Some(part_of_size), ..self }
    }

    /// Sets the [`line_height`](#structfield.line_height).
    pub fn line_height(self, times_size: f32) -> Self {
        Self { line_height: Some(times_size), ..self }
    }

    /// Sets the [`outline`](#structfield.outline).
    pub fn outline(self, width: f32, color: Color32) -> Self {
        Self { outline: Some(TextOutline { width, color }), ..self }
    }

    /// Sets the [`shadow`](#structfield.shadow).
    pub fn shadow(self, offset: impl Into<Vec2>, color: Color32) -> Self {
        Self { shadow: Some(TextShadow { offset: offset.into().into(), color }), ..self }
    }

    /// The same, with its lengths in points multiplied.
    pub(super) fn scaled(&self, by: f32) -> Self {
        Self {
            size: self.size.map(|size| size * by),
            outline: self.outline.map(|it| TextOutline { width: it.width * by, ..it }),
            shadow: self.shadow.map(|it| TextShadow { offset: it.offset.map(|length| length * by), ..it }),
            ..self.clone()
        }
    }

    /// This font, with whatever it leaves unset taken from `base`. Scales multiply, until a size starts afresh.
    pub fn over(&self, base: &Self) -> Self {
        let scales = [self.scale, base.scale.filter(|_| self.size.is_none())];
        Self {
            family: self.family.as_ref().or(base.family.as_ref()).cloned(),
            weight: self.weight.or(base.weight),
            size: self.size.or(base.size),
            scale: scales.into_iter().flatten().reduce(|a, b| a * b),
            letter_spacing: self.letter_spacing.or(base.letter_spacing),
            line_height: self.line_height.or(base.line_height),
            outline: self.outline.or(base.outline),
            shadow: self.shadow.or(base.shadow),
        }
    }
}

/// Which of the theme's fonts a text is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontRole {
    /// Labels.
    Body,
    /// Headings.
    Heading,
    /// Captions, prompts and error messages.
    Caption,
    /// The text of buttons and other controls.
    Control,
}

/// The fonts of a [`Theme`](crate::Theme). The others take what they leave unset from `body`, except for its size.
///
/// A font with no `size` is sized from the theme's `text_size`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fonts {
    /// For labels.
    pub body: Font,
    /// For headings. With no size or scale, the scale is 1.6.
    pub heading: Font,
    /// For captions. With no size or scale, the scale is 0.82.
    pub caption: Font,
    /// For the text of controls.
    pub control: Font,
}

impl Fonts {
    /// The font for `role`, with what it takes from `body`.
    pub(super) fn whole(&self, role: FontRole, text_size: f32) -> Font {
        let (own, usual_scale) = match role {
            FontRole::Body => return self.body.clone(),
            FontRole::Heading => (&self.heading, Some(1.6)),
            FontRole::Caption => (&self.caption, Some(0.82)),
            FontRole::Control => (&self.control, None),
        };
        let to_whole_points = |scale: f32| (text_size * scale).round() / text_size;
        let usual_scale = usual_scale.filter(|_| own.size.is_none()).map(to_whole_points);
        Font { size: own.size, scale: own.scale.or(usual_scale), ..own.over(&self.body) }
    }

    pub(crate) fn scaled(&self, by: f32) -> Self {
        let [body, heading, caption, control] =
            [&self.body, &self.heading, &self.caption, &self.control].map(|font| font.scaled(by));
        Self { body, heading, caption, control }
    }

    /// The same fonts, with `font` over each.
    pub(super) fn under(&self, font: &Font, text_size: f32) -> Self {
        let over = |role| font.over(&self.whole(role, text_size));
        let [body, heading, caption, control] =
            [FontRole::Body, FontRole::Heading, FontRole::Caption, FontRole::Control].map(over);
        Self { body, heading, caption, control }
    }
}

//! Text, and the seam through which the host measures it.

use std::sync::Arc;

use emath::{Align2, Vec2};

/// A string that is cheap to clone. It is always shown as written: there is no markup.
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Text(Arc<str>);

impl Text {
    /// The string itself.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl std::borrow::Borrow<str> for Text {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<S: AsRef<str>> From<S> for Text {
    fn from(text: S) -> Self {
        Self(text.as_ref().into())
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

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
pub const TEXT_SIZES: std::ops::RangeInclusive<f32> = 1.0..=256.0;

pub(crate) fn usable_text_size(size: f32) -> f32 {
    size.max(*TEXT_SIZES.start()).min(*TEXT_SIZES.end())
}

/// Measures text for layout. The egui back end and the Driver each supply one.
pub trait TextMeasure {
    /// The size of `text` at this font size, broken into lines no wider than `wrap_width`, which may be infinite.
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2;
}

/// Stands in for fonts: a character is half the font size wide, and a line one and a quarter tall.
struct FixedPitch;

impl Default for Box<dyn TextMeasure> {
    fn default() -> Self {
        Box::new(FixedPitch)
    }
}

impl TextMeasure for FixedPitch {
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        let advance = size / 2.0;
        let per_line = (wrap_width / advance).floor().max(1.0);
        text.split('\n').fold(Vec2::ZERO, |total, line| {
            let characters = line.chars().count() as f32;
            let lines = (characters / per_line).ceil().max(1.0);
            Vec2::new(total.x.max(characters.min(per_line) * advance), total.y + lines * size * 1.25)
        })
    }
}

//! Measuring and drawing text.

use ecolor::Color32;
use emath::{Rect, Vec2};

use crate::text::usable_text_size;
use crate::{LayoutCx, PaintCx, Shape, Text, TextStyle};

/// Text.
impl LayoutCx<'_> {
    /// The size of `text` with no line wider than `wrap_width`, which may be infinite.
    pub fn text_size(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        self.world.text.measure(text, usable_text_size(size), wrap_width)
    }

    /// The width of `text` at the theme's text size.
    pub fn text_width(&self, text: &str) -> f32 {
        if text.is_empty() { 0.0 } else { self.text_size(text, self.theme().text_size, f32::INFINITY).x }
    }
}

/// Text.
impl PaintCx<'_> {
    /// The width of one line of text.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.world.text.measure(text, usable_text_size(size), f32::INFINITY).x
    }

    /// Draws text in a box.
    pub fn text(&mut self, rect: Rect, text: &Text, style: TextStyle, color: Color32) {
        if !text.is_empty() {
            let style =
                TextStyle { size: usable_text_size(style.size), align: self.on_screen(style.align), ..style };
            self.upright(rect, |cx| cx.push(color, Shape::Text { rect, text: text.clone(), style, color }));
        }
    }
}

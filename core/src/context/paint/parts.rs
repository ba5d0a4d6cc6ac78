//! Draws a part: with the skin's brush if it has one, and else flat.

use ecolor::Color32;
use emath::Rect;

use super::PaintCx;
use super::brushes::{Wash, covering};
use crate::style::Mix;
use crate::{Background, Part, PartPaint};

/// The theme's parts.
impl PaintCx<'_> {
    /// Draws a part in `rect` for the control's look, as the built-in widgets do: with the brush that the theme's
    /// skin has for it, or else flat in the theme's colours. It also stays flat while the brush's pictures load.
    ///
    /// ```
    /// # use egui_reticle_core::prelude::*;
    /// let meter = canvas(0.7, |cx, level: &f32| {
    ///     let rect = cx.rect();
    ///     cx.part(Part::Track, rect);
    ///     cx.part(Part::Fill, rect.with_min_y(rect.height() * (1.0 - level)));
    /// });
    /// ```
    #[inline]
    pub fn part(&mut self, part: impl Into<PartPaint>, rect: Rect) {
        match part.into() {
            paint @ PartPaint { part: Part::CheckMark | Part::Tick, .. } => {
                self.upright(rect, |cx| cx.paint_part(paint, rect))
            }
            paint => self.paint_part(paint, rect),
        }
    }

    /// Draws one part turning into another, as a switch's does. `amount` goes from 0 for `from` to 1 for `to`.
    pub fn part_between(&mut self, [from, to]: [Part; 2], amount: f32, rect: Rect) {
        let amount = crate::style::fraction(amount);
        self.part(from.faded(covering(1.0 - amount, 1.0 - amount)), rect);
        self.part(to.faded(amount), rect);
    }

    /// Draws a control's face over the whole node, or the image that a transition has swapped in.
    pub fn face(&mut self) {
        self.face_of(Part::Face);
    }

    /// Draws a background over the whole node.
    pub fn background(&mut self, background: Background) {
        let rect = self.rect();
        match background {
            Background::Screen => self.part(Part::Screen, rect),
            Background::Panel => self.part(Part::Panel, rect),
            Background::Popup => self.part(Part::Popup, rect),
            Background::Control => self.face(),
            Background::Color(color) => self.fill(rect, 0.0, color),
            Background::Rounded(color) => self.fill(rect, self.theme().radius, color),
            Background::Part(part) => self.part(part, rect),
            Background::Brush(brush) => self.brush(rect, &brush),
            Background::Looks(brushes) => self.brushes(rect, &brushes),
        }
    }

    pub(crate) fn face_of(&mut self, part: Part) {
        match self.swapped_image() {
            Some(image) => self.image(self.rect(), image, Color32::WHITE),
            None => self.part(part, self.rect()),
        }
    }

    pub(super) fn paint_part(&mut self, paint: PartPaint, rect: Rect) {
        if paint.opacity == 0.0 {
            return;
        }
        let (theme, mix) = (self.theme(), paint.look.map_or_else(|| self.mix(), Mix::Still));
        match theme.skin.get(paint.part) {
            // A brush that reaches beyond its box would show even in an empty bar.
            Some(brushes) if rect.is_positive() && self.are_loaded(brushes.images()) => {
                let tint = paint.color.unwrap_or(Color32::WHITE).gamma_multiply(paint.opacity);
                let (radius, part) = (paint.part.radius(theme, rect), Some((paint, mix)));
                self.mix_brushes(Wash { rect, radius, tint, part }, brushes, mix);
            }
            _ => self.flat(paint, rect, mix),
        }
    }
}

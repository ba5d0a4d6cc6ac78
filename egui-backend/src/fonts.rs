//! Text layout through egui's fonts.

mod faces;
mod fallbacks;
mod line;
mod long;

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Context, FontId, Galley, Vec2};
use egui_reticle_core::host::TextMeasure;
use egui_reticle_core::{AsText, Overflow, TextStyle, Typeface};

pub(crate) use self::faces::{Format, family_name};
pub(crate) use self::long::is_long;

/// Text is laid out at its final size, so it stays sharp at any scale.
#[derive(Clone)]
pub(crate) struct Fonts {
    pub ctx: Context,
    pub scale: f32,
}

/// egui lays a string out again, into a new galley, exactly when its glyphs have gone stale: after the atlas
/// was cleared or the fonts, theme or zoom changed. It has no other way of saying so.
pub(crate) fn canary(ctx: &Context) -> Arc<Galley> {
    ctx.fonts_mut(|fonts| fonts.layout_no_wrap(String::new(), FontId::proportional(10.0), Color32::WHITE))
}

fn job(text: &str, format: &Format, wrap_width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple_format(text.to_owned(), format.egui.clone());
    job.wrap.max_width = wrap_width;
    job
}

impl Fonts {
    fn lay_out(&self, job: LayoutJob) -> Arc<Galley> {
        self.ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// Simple text or one word, never wrapped or cut.
    pub fn unwrapped(&self, text: &str, format: &Format) -> Arc<Galley> {
        let galley = self.lay_out(job(text, format, f32::INFINITY));
        if text.is_simple() { galley } else { fallbacks::from_the_right(galley) }
    }

    /// Text for a box of this size, in egui's points.
    pub fn galley(&self, text: &str, format: &Format, style: &TextStyle, room: Vec2) -> Arc<Galley> {
        // Snapping can make the box a pixel smaller than layout made it.
        let slack = 1.0 + 1.0 / self.ctx.pixels_per_point();
        let room = room + Vec2::splat(slack);
        let (rows, height) = if is_long(text) {
            if let Some(whole) = self.uncut_long(text, format, style, room, slack) {
                return whole;
            }
            (text.split('\n').count(), self.long_size(text, format).y)
        } else {
            // Measuring laid out the same text, so this usually comes from egui's cache.
            let whole = self.unwrapped(text, format);
            if whole.rows.len() == 1 && whole.size().x <= room.x {
                return whole;
            }
            (whole.rows.len(), whole.size().y)
        };
        let mut job = job(text, format, room.x);
        let row_height = height / rows.max(1) as f32;
        let on_one_line = style.overflow == Overflow::Ellipsis && rows == 1;
        job.wrap.max_rows = if on_one_line { 1 } else { ((room.y / row_height + 0.25) as usize).max(1) };
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        job.halign = style.align.x();
        self.lay_out(job)
    }
}

impl TextMeasure for Fonts {
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        self.measure_in(&Typeface::USUAL, text, size, wrap_width)
    }

    fn measure_in(&self, face: &Typeface, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        let (format, wrap_width) = (self.format(face, size), wrap_width * self.scale);
        let size = match is_long(text) {
            true if wrap_width.is_finite() => self.wrap_long(text, &format, wrap_width),
            true => self.long_size(text, &format),
            false => self.lay_out(job(text, &format, wrap_width)).size(),
        };
        (size + Vec2::X * format.thickening) / self.scale
    }

    fn baseline(&self, face: &Typeface, size: f32) -> f32 {
        let space = self.unwrapped(" ", &self.format(face, size));
        space.rows.iter().flat_map(|row| &row.glyphs).next().map_or(0.0, |glyph| glyph.pos.y) / self.scale
    }
}

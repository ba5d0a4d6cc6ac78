//! Text layout through egui's fonts.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Context, FontId, Galley, Vec2};
use egui_reticle_core::host::TextMeasure;
use egui_reticle_core::{Overflow, TextStyle};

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

impl Fonts {
    fn job(&self, text: &str, size: f32, wrap_width: f32) -> LayoutJob {
        /// A larger glyph would not fit the narrowest atlas.
        const LARGEST_IN_PIXELS: f32 = 512.0;
        let size = (size * self.scale).min(LARGEST_IN_PIXELS / self.ctx.pixels_per_point());
        LayoutJob::simple(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER, wrap_width)
    }

    fn lay_out(&self, job: LayoutJob) -> Arc<Galley> {
        self.ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// Text for a box of this size, in egui's points.
    pub fn galley(&self, text: &str, style: &TextStyle, room: Vec2) -> Arc<Galley> {
        // Snapping can make the box a pixel smaller than layout made it.
        let room = room + Vec2::splat(1.0 + 1.0 / self.ctx.pixels_per_point());
        // Measuring laid out the same text, so this usually comes from egui's cache.
        let whole = self.lay_out(self.job(text, style.size, f32::INFINITY));
        if whole.rows.len() == 1 && whole.size().x <= room.x {
            return whole;
        }
        let mut job = self.job(text, style.size, room.x);
        let row_height = whole.size().y / whole.rows.len().max(1) as f32;
        let on_one_line = style.overflow == Overflow::Ellipsis && whole.rows.len() == 1;
        job.wrap.max_rows = if on_one_line { 1 } else { ((room.y / row_height + 0.25) as usize).max(1) };
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        job.halign = style.align.x();
        self.lay_out(job)
    }
}

impl TextMeasure for Fonts {
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        self.lay_out(self.job(text, size, wrap_width * self.scale)).size() / self.scale
    }
}

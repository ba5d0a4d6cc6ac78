//! Shapes a long text once, where a short one is shaped unwrapped, wrapped and for its box.
//!
//! A galley takes about 200 bytes for each character, and egui keeps every one until the next pass has ended.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::emath::GuiRounding;
use egui::{Galley, Id, Vec2, vec2};
use egui_reticle_core::{Overflow, TextStyle};

use super::{Fonts, Format, job};

pub(crate) fn is_long(text: &str) -> bool {
    text.len() > 16 * 1024
}

/// Where egui's memory holds the galley that this text was last measured with.
fn key(text: &str) -> Id {
    Id::unique(("reticle long text", text.len()))
}

impl Fonts {
    /// The size with no wrapping, from the widths of single characters. It errs on the wide side.
    pub(super) fn long_size(&self, text: &str, format: &Format) -> Vec2 {
        let mut widths = HashMap::new();
        let mut width_of = |c: char| {
            *widths.entry(c).or_insert_with(|| {
                self.unwrapped(c.encode_utf8(&mut [0; 4]), format).size().x + format.egui.extra_letter_spacing
            })
        };
        let widest = text.split('\n').map(|line| line.chars().map(&mut width_of).sum()).fold(0.0, f32::max);
        vec2(widest * 1.02 + 1.0, text.split('\n').count() as f32 * self.unwrapped("", format).size().y)
    }

    pub(super) fn wrap_long(&self, text: &str, format: &Format, wrap_width: f32) -> Vec2 {
        let galley = self.lay_out(job(text, format, wrap_width));
        self.ctx.data_mut(|data| data.insert_temp(key(text), Arc::downgrade(&galley)));
        galley.size()
    }

    /// The whole text for a box, if that is known to hold it. `slack` is what has been added to `room`.
    pub(super) fn uncut_long(
        &self,
        text: &str,
        format: &Format,
        style: &TextStyle,
        room: Vec2,
        slack: f32,
    ) -> Option<Arc<Galley>> {
        let was_measured_for_box = |galley: &Arc<Galley>| {
            galley.text() == text
                && galley.job.sections.iter().all(|section| section.format == format.egui)
                && galley.pixels_per_point == self.ctx.pixels_per_point()
                && (room.x - 2.0 * slack..=room.x).contains(&galley.job.wrap.max_width)
                && galley.size().y <= room.y
                && style.overflow == Overflow::Wrap
        };
        let measured = self.ctx.data(|data| data.get_temp::<Weak<Galley>>(key(text)));
        let galley = measured.and_then(|it| it.upgrade()).filter(was_measured_for_box).or_else(|| {
            let fits = (room - self.long_size(text, format)).min_elem() >= 0.0;
            fits.then(|| self.lay_out(job(text, format, f32::INFINITY)))
        })?;
        // The copy shares the rows.
        let mut aligned = Galley::clone(&galley);
        for row in &mut aligned.rows {
            let shift = (galley.size().x - row.size.x) * style.align.x().to_factor();
            row.pos.x = shift.round_to_pixels(galley.pixels_per_point);
        }
        Some(Arc::new(aligned))
    }
}

//! A line with right-to-left text in it, for egui's `TextEdit`.
//!
//! That editor takes one glyph for each character, in order from left to right. So it is given a galley that shows
//! nothing and has a glyph at each character's caret, and the words and the selection are drawn from here.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{Glyph, RowVisuals};
use egui::{Color32, Galley, Painter, Pos2, Rangef, Rect, Vec2, vec2};
use egui_reticle_core::{VisualLine, VisualRun};

use super::{Fonts, Format, job};

/// Where a character starts and ends. The start of one that is read from the right is the larger.
type Edges = [f32; 2];

pub(crate) struct EditLine {
    /// With where each starts.
    words: Vec<(f32, Arc<Galley>)>,
    characters: Vec<Edges>,
    size: Vec2,
}

impl Fonts {
    pub fn edit_line(&self, text: &str, format: &Format) -> EditLine {
        let starts = Vec::from_iter(text.char_indices().map(|(start, _)| start));
        let (mut words, mut characters, mut x) = (Vec::new(), vec![[0.0; 2]; starts.len()], 0.0);
        for run in VisualLine::new(text).runs {
            let galley = self.unwrapped(&run.shown, format);
            let [first, end] =
                [run.range.start, run.range.end].map(|at| starts.partition_point(|it| *it < at));
            place_characters(&run, &galley, x, &mut characters[first..end]);
            let width =
                galley.size().x + if run.shown.is_empty() { 0.0 } else { format.egui.extra_letter_spacing };
            words.push((x, galley));
            x += width;
        }
        EditLine { words, characters, size: vec2(x, self.unwrapped(" ", format).size().y) }
    }

    /// The galley for the editor. Its hit test, which only looks from left to right, finds the caret nearest to
    /// `pointer_x`.
    pub fn stand_in(&self, text: &str, format: &Format, pointer_x: Option<f32>) -> Arc<Galley> {
        let (line, mut galley) = (self.edit_line(text, format), Galley::clone(&self.unwrapped(" ", format)));
        let hit = pointer_x.map(|x| line.caret_near(x));
        for row in galley.rows.iter_mut().map(|row| Arc::make_mut(&mut row.row)) {
            let Some(&space) = row.glyphs.first() else { continue };
            let glyph = |(index, chr): (usize, char)| {
                let ([start, end], mut glyph): (_, Glyph) = (line.characters[index], space);
                (glyph.chr, glyph.pos.x) = (chr, line.caret(index));
                glyph.advance_width =
                    hit.map_or((end - start).abs(), |hit| if index < hit { -1e9 } else { 1e9 });
                glyph
            };
            row.glyphs = text.chars().enumerate().map(glyph).collect();
            (row.size.x, row.visuals) = (line.caret(line.characters.len()), RowVisuals::default());
        }
        (galley.job, galley.rect.max.x) = (Arc::new(job(text, format, f32::INFINITY)), line.size.x);
        Arc::new(galley)
    }
}

/// Gives each character of a run its part of the glyphs. Those of a ligature share it, and a mark gets none of its own.
fn place_characters(run: &VisualRun, galley: &Galley, x: f32, edges: &mut [Edges]) {
    let characters = Vec::from_iter(run.shown.chars());
    let mut glyphs =
        Vec::from_iter(galley.rows.iter().flat_map(|row| &row.glyphs).filter(|it| it.advance_width > 0.0));
    let (mut from, mut to) = (0.0, galley.size().x);
    if run.is_right_to_left {
        glyphs.reverse();
        (from, to) = (to, from);
    }
    // A glyph names the first character that it shows.
    let mut clusters = vec![(0, from)];
    for glyph in glyphs.iter().skip(1) {
        let next = clusters.last().map_or(0, |(first, _)| first + 1);
        let found = characters.iter().skip(next).position(|c| *c == glyph.chr);
        clusters.extend(
            found.map(|found| (next + found, if run.is_right_to_left { glyph.max_x() } else { glyph.pos.x })),
        );
    }
    clusters.push((edges.len(), to));
    for &[(first, from), (end, to)] in clusters.array_windows() {
        let letters =
            |end: usize| run.letter_starts.iter().filter(|it| (first..end).contains(it)).count() as f32;
        let at = |index| x + egui::lerp(from..=to, letters(index) / letters(end).max(1.0));
        (first..end).for_each(|index| edges[index] = [at(index), at(index + 1)]);
    }
}

impl EditLine {
    /// The caret before character `index` is at the end of the one that was typed before it.
    fn caret(&self, index: usize) -> f32 {
        match index.checked_sub(1) {
            Some(before) => self.characters[before][1],
            None => self.characters.first().map_or(0.0, |first| first[0]),
        }
    }

    /// Of carets at one place, it is the last, so that a letter keeps its marks.
    fn caret_near(&self, x: f32) -> usize {
        let distance = |index: &usize| (self.caret(*index) - x).abs();
        (0..=self.characters.len()).rev().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    pub fn highlight(&self, painter: &Painter, origin: Pos2, selected: Range<usize>, color: Color32) {
        let spans = self.characters.iter().take(selected.end).skip(selected.start);
        let mut spans = Vec::from_iter(spans.map(|[start, end]| Rangef::new(*start, *end).as_positive()));
        spans.sort_by(|a, b| a.min.total_cmp(&b.min));
        // Characters that are next to each other in the text may be far apart on the screen.
        for stretch in spans.chunk_by(|a, b| b.min <= a.max + self.size.y / 8.0) {
            let right = stretch.iter().map(|span| span.max).fold(stretch[0].min, f32::max);
            let rect = Rect::from_x_y_ranges(stretch[0].min..=right, 0.0..=self.size.y);
            painter.rect_filled(rect.translate(origin.to_vec2()), 0.0, color);
        }
    }

    pub fn paint(&self, painter: &Painter, origin: Pos2, ink: Color32) {
        for (x, galley) in &self.words {
            painter.galley(origin + Vec2::X * *x, galley.clone(), ink);
        }
    }
}

//! Rich or right-to-left text: its spans as one string, how large each piece is, and where it is drawn.

use std::ops::Range;
use std::sync::Arc;

use ecolor::Color32;
use emath::{Align, Rect, Vec2, pos2, vec2};
use unicode_bidi::{BidiClass, bidi_class};

use super::bidi::{self, Kind, Piece};
use super::lines::Measured;
use super::span::Inline;
use super::{AsText, Lettering, Overflow, Span, TEXT_LIMIT, Text, Typeface, span};
use crate::tree::World;
use crate::widgets::Glyph;
use crate::{Image, NodeId};

/// What stands for a picture or a key in the string. It has no direction, and a line may break around it.
const OBJECT: &str = "\u{fffc}";
const ELLIPSIS: &str = "…";
/// Sizes as parts of the font size: a picture's height, a key's text size, and the middle of a line of letters.
const PICTURE_HEIGHT: f32 = 1.2;
const KEY_SIZE: f32 = 0.86;
const MIDDLE: f32 = 0.35;

pub(crate) enum Object {
    Picture(Image),
    /// With the text size that it is drawn for.
    Key(Glyph, f32),
}

/// A span, with its style worked out.
pub(crate) struct Stretch {
    range: Range<usize>,
    pub lettering: Lettering,
    pub face: Option<Arc<Typeface>>,
    pub color: Option<Color32>,
    pub object: Option<(Object, Vec2)>,
    /// How far its letters reach above and below the baseline.
    reach: [f32; 2],
}

/// A piece where it is drawn.
pub(crate) struct Placed<'a> {
    pub rect: Rect,
    pub text: Text,
    pub stretch: &'a Stretch,
    pub face: Option<Arc<Typeface>>,
}

pub(crate) struct Paragraph<'a> {
    world: &'a World,
    /// All the spans, and after them an ellipsis for cut lines to point at.
    pub(super) string: String,
    pub(super) overflow: Overflow,
    stretches: Vec<Stretch>,
    /// How many of the stretches are spans. One more, in the paragraph's own style, follows them.
    spans: usize,
}

impl<'a> Paragraph<'a> {
    pub fn new(world: &'a World, node: NodeId, text: &(impl AsText + ?Sized), lettering: &Lettering) -> Self {
        let (string, stretches, overflow) = (String::new(), Vec::new(), lettering.style.overflow);
        let mut this = Self { world, string, overflow, stretches, spans: 0 };
        if text.spans().is_empty() {
            this.add(node, &span(text.string()), lettering);
        }
        for span in text.spans() {
            if this.string.len() <= TEXT_LIMIT {
                this.add(node, span, lettering);
            }
        }
        // A break at the very end starts an empty line.
        if this.string.ends_with('\n') {
            this.add(node, &span(" "), lettering);
        }
        this.spans = this.stretches.len();
        this.add(node, &Span::default(), lettering);
        this.string.push_str(ELLIPSIS);
        this
    }

    fn add(&mut self, node: NodeId, span: &Span, around: &Lettering) {
        let (lettering, host) = (around.clone().font(&span.font), &self.world.text);
        let object = self.object(node, span, lettering.size());
        let words = if object.is_some() { OBJECT.into() } else { self.world.words_of(span) };
        let start = self.string.len();
        let room = TEXT_LIMIT.saturating_sub(start);
        if words.len() > room && object.is_none() {
            self.string.extend([&words[..words.floor_char_boundary(room)], ELLIPSIS]);
        } else {
            self.string.push_str(&words);
        }
        let baseline = host.baseline(&lettering.face, lettering.size());
        let height = host.measure_in(&lettering.face, " ", lettering.size(), f32::INFINITY).y;
        let (range, face, reach) =
            (start..self.string.len(), lettering.face.shared(), [baseline, height - baseline]);
        self.stretches.push(Stretch { range, lettering, face, color: span.color, object, reach });
    }

    fn object(&self, node: NodeId, span: &Span, size: f32) -> Option<(Object, Vec2)> {
        Some(match span.inline.as_ref()? {
            Inline::Picture(image) => {
                let natural = self.world.image_size(node, image);
                let aspect = Some(natural.x / natural.y).filter(|aspect| aspect.is_normal() && *aspect > 0.0);
                let height = (size * PICTURE_HEIGHT).round();
                (Object::Picture(image.clone()), vec2(height * aspect.unwrap_or(1.0), height))
            }
            Inline::Prompt(_) | Inline::Key(_) => {
                let (glyph, size) = (self.world.key_of(node, span)?, size * KEY_SIZE);
                let room = glyph.size(self.world, node, size);
                (Object::Key(glyph, size), room)
            }
        })
    }

    pub(super) fn ellipsis(&self) -> Range<usize> {
        self.string.len() - ELLIPSIS.len()..self.string.len()
    }

    /// This span, or for an object the paragraph's own style.
    pub(super) fn nearest_words(&self, span: usize) -> usize {
        if self.stretches[span].object.is_some() { self.spans } else { span }
    }

    pub(super) fn pieces(&self) -> Vec<Piece> {
        let spans = self.stretches[..self.spans].iter().map(|stretch| stretch.range.clone());
        bidi::pieces(&self.string[..self.ellipsis().start], spans)
    }

    /// Spacing would tear joined letters apart.
    fn unspaced(&self, piece: &Piece) -> Option<Typeface> {
        let face = &self.stretches[piece.span].lettering.face;
        let is_joined = || self.string[piece.range.clone()].starts_with(|c| bidi_class(c) == BidiClass::AL);
        (face.letter_spacing != 0.0 && is_joined()).then(|| Typeface { letter_spacing: 0.0, ..face.clone() })
    }

    pub(super) fn measure(&self, piece: Piece) -> Measured {
        let (Stretch { lettering, object, .. }, unspaced) =
            (&self.stretches[piece.span], self.unspaced(&piece));
        let (face, size) = (unspaced.as_ref().unwrap_or(&lettering.face), lettering.size());
        let width = match object {
            _ if piece.kind == Kind::Unseen => return Measured { piece, width: 0.0, gap: 0.0 },
            Some((_, room)) => room.x,
            None => self.world.text.measure_in(face, &piece.shown(&self.string), size, f32::INFINITY).x,
        };
        Measured { piece, width, gap: face.letter_spacing * size }
    }

    /// How far a span reaches above and below the baseline. An object is level with the middle of the letters.
    pub(super) fn reach(&self, span: usize) -> [f32; 2] {
        let Stretch { lettering, object, reach, .. } = &self.stretches[span];
        let middle = lettering.size() * MIDDLE;
        object.as_ref().map_or(*reach, |(_, room)| [room.y / 2.0 + middle, room.y / 2.0 - middle])
    }

    /// What is seen of the paragraph in a box, line by line and from left to right.
    pub fn place(&self, rect: Rect) -> Vec<Placed<'_>> {
        let (lines, _) = self.lines_within(self.world.with_snapping_slack(rect.size()));
        let size =
            lines.iter().fold(Vec2::ZERO, |size, line| vec2(size.x.max(line.width), size.y + line.height()));
        let align = self.stretches[self.spans].lettering.style.align;
        let block = align.align_size_within_rect(size, rect);
        let (mut placed, mut top) = (Vec::new(), block.top());
        for line in &lines {
            // Wherever the block is put, lines that are read from the right start level with each other.
            let side = if line.is_right_to_left && align.x() == Align::Min { Align::Max } else { align.x() };
            let mut x = block.left() + (size.x - line.width) * side.to_factor();
            for index in bidi::visual_order(line.pieces.iter().map(|it| &it.piece)) {
                let Measured { piece, width, gap } = &line.pieces[index];
                if piece.has_ink() {
                    let (stretch, [ascent, descent]) = (&self.stretches[piece.span], self.reach(piece.span));
                    let rect = Rect::from_min_size(
                        pos2(x, top + line.ascent - ascent),
                        vec2(*width, ascent + descent),
                    );
                    let face =
                        self.unspaced(piece).map_or_else(|| stretch.face.clone(), |face| face.shared());
                    placed.push(Placed { rect, text: piece.shown(&self.string).into(), stretch, face });
                }
                x += width + gap;
            }
            top += line.height();
        }
        placed
    }
}

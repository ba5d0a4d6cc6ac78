//! Breaks a paragraph into lines, in the order it is read in.

use emath::Vec2;
use unicode_linebreak::BreakOpportunity::Mandatory;
use unicode_segmentation::UnicodeSegmentation;

use super::Overflow;
use super::bidi::{Kind, Piece};
use super::paragraph::Paragraph;

/// Sums of widths differ by their order.
const ROUNDING: f32 = 0.01;

#[derive(Clone)]
pub(super) struct Measured {
    pub piece: Piece,
    pub width: f32,
    /// The letter spacing that follows it.
    pub gap: f32,
}

pub(super) struct Line {
    /// Without the spaces at its end.
    pub pieces: Vec<Measured>,
    pub width: f32,
    /// How far it reaches above and below its baseline.
    pub ascent: f32,
    pub descent: f32,
    pub is_right_to_left: bool,
}

impl Line {
    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }
}

/// The pieces that are in no line yet. The next is last.
type Rest = Vec<Measured>;

fn advance(pieces: &[Measured]) -> f32 {
    pieces.iter().map(|it| it.width + it.gap).sum()
}

impl Paragraph<'_> {
    pub fn size(&self, wrap_width: f32) -> Vec2 {
        let (mut rest, mut size) = (self.measured(), Vec2::ZERO);
        while !rest.is_empty() {
            let line = self.line_of(self.take_line(&mut rest, wrap_width, false));
            size = Vec2::new(size.x.max(line.width), size.y + line.height());
        }
        size
    }

    pub fn is_cut(&self, room: Vec2) -> bool {
        self.lines_within(room).1
    }

    /// The lines for a box, and whether something is left out. Then the last one ends in an ellipsis.
    pub(super) fn lines_within(&self, room: Vec2) -> (Vec<Line>, bool) {
        let wraps = self.overflow == Overflow::Wrap || self.string.contains('\n');
        let (mut rest, mut lines, mut height) = (self.measured(), Vec::new(), 0.0);
        let mut last = Vec::new();
        while !rest.is_empty() {
            let pieces = self.take_line(&mut rest, room.x, false);
            let line = self.line_of(pieces.clone());
            height += line.height();
            if !lines.is_empty() && (!wraps || height > room.y + line.height() / 4.0) {
                rest.extend(last.into_iter().chain(pieces).rev());
                lines.pop();
                lines.push(self.take_cut_line(&mut rest, room.x));
                return (lines, true);
            }
            last = pieces;
            lines.push(line);
        }
        (lines, false)
    }

    fn measured(&self) -> Rest {
        self.pieces().into_iter().rev().map(|piece| self.measure(piece)).collect()
    }

    /// Takes at least one character. With `anywhere`, it fills the line and does not look for the end of a word.
    fn take_line(&self, rest: &mut Rest, width: f32, anywhere: bool) -> Vec<Measured> {
        let (mut line, mut x, mut has_ink, mut last_break) = (Vec::new(), 0.0, false, None);
        while let Some(next) = rest.pop() {
            if next.piece.has_ink() && x + next.width > width + ROUNDING {
                if let Some(kept) = last_break.filter(|_| !anywhere) {
                    rest.push(next);
                    rest.extend(line.drain(kept..).rev());
                    break;
                } else if let Some([head, tail]) = self.split(&next.piece, width - x, has_ink) {
                    line.push(head);
                    rest.push(tail);
                    break;
                } else if has_ink {
                    rest.push(next);
                    break;
                }
            }
            let end = next.piece.end;
            (x, has_ink) = (x + next.width + next.gap, has_ink || next.piece.has_ink());
            line.push(next);
            match end {
                Some(Mandatory) => break,
                Some(_) if has_ink => last_break = Some(line.len()),
                _ => {}
            }
        }
        line
    }

    /// Cuts a word after as many characters as fit. If none does, it is cut after the first, unless it `may_wait` for
    /// the next line.
    fn split(&self, word: &Piece, width: f32, may_wait: bool) -> Option<[Measured; 2]> {
        let Piece { range, .. } = word;
        let starts = self.string[range.clone()].grapheme_indices(true).skip(1);
        let cuts = Vec::from_iter(starts.map(|(offset, _)| range.start + offset));
        let head = |cut| self.measure(Piece { range: range.start..cut, end: None, ..word.clone() });
        let fitting = cuts.partition_point(|cut| head(*cut).width <= width + ROUNDING);
        let cut = *cuts.get(fitting.checked_sub(1).or((!may_wait).then_some(0))?)?;
        Some([head(cut), self.measure(Piece { range: cut..range.end, ..word.clone() })])
    }

    fn take_cut_line(&self, rest: &mut Rest, width: f32) -> Line {
        let ellipsis_after = |Piece { paragraph_level, span, .. }: Piece| {
            let (range, span) = (self.ellipsis(), self.nearest_words(span));
            self.measure(Piece {
                range,
                kind: Kind::Single,
                level: paragraph_level,
                paragraph_level,
                span,
                end: None,
            })
        };
        let room = width - rest.last().map_or(0.0, |first| ellipsis_after(first.piece.clone()).width);
        let mut pieces = self.take_line(rest, room, true);
        // The ellipsis takes the style of the last piece, in which it may be wider.
        while let Some(last) = pieces.last() {
            let ellipsis = ellipsis_after(last.piece.clone());
            let fits = last.piece.has_ink() && advance(&pieces) + ellipsis.width <= width + ROUNDING;
            if fits || pieces.len() == 1 {
                pieces.truncate(if fits { usize::MAX } else { 0 });
                pieces.push(ellipsis);
                break;
            }
            pieces.pop();
        }
        self.line_of(pieces)
    }

    fn line_of(&self, mut pieces: Vec<Measured>) -> Line {
        let reaches = pieces.iter().map(|it| self.reach(it.piece.span));
        let [ascent, descent] = reaches.fold([0.0f32; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let is_right_to_left = pieces.first().is_some_and(|first| first.piece.paragraph_level.is_rtl());
        pieces.truncate(pieces.iter().rposition(|it| it.piece.has_ink()).map_or(0, |last| last + 1));
        let width = advance(&pieces) - pieces.last().map_or(0.0, |last| last.gap);
        Line { pieces, width, ascent, descent, is_right_to_left }
    }
}

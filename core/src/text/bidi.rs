//! Cuts text into pieces that a shaper with no bidi support gets right, and puts them in the order they are seen in.
//!
//! Such a shaper takes a string's direction from its script. So a piece is a word of one direction, or one character
//! that goes against its script's direction or has none, such as a bracket among Hebrew or an Arabic-Indic digit.

use std::borrow::Cow;
use std::ops::Range;

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

/// A longer word is measured in parts, so that breaking it costs no more than its length.
const LONGEST_PIECE: usize = 256;

fn is_of_right_to_left_script(c: char) -> bool {
    matches!(c as u32, 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    let turns_text = |c| matches!(c, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}');
    !text.is_ascii() && text.contains(|c| is_of_right_to_left_script(c) || turns_text(c))
}

/// A character that only steers the bidi algorithm.
pub(crate) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Word,
    /// A character that is shaped alone.
    Single,
    Space,
    Unseen,
}

#[derive(Clone)]
pub(super) struct Piece {
    pub range: Range<usize>,
    pub kind: Kind,
    pub level: Level,
    pub paragraph_level: Level,
    /// Which span it is in.
    pub span: usize,
    /// Whether a line may or must end after it.
    pub end: Option<BreakOpportunity>,
}

impl Piece {
    pub fn has_ink(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Single)
    }

    /// What the shaper is given. Among right-to-left text, brackets face the other way.
    pub fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let own = &text[self.range.clone()];
        match self.kind {
            Kind::Unseen => "".into(),
            Kind::Single if self.level.is_rtl() => {
                own.chars().map(|c| unicode_bidi_mirroring::get_mirrored(c).unwrap_or(c)).collect()
            }
            _ => own.into(),
        }
    }
}

fn kind_of(c: char, level: Level) -> Kind {
    match bidi_class(c) {
        BidiClass::B | BidiClass::BN => Kind::Unseen,
        _ if is_direction_mark(c) || c == '\u{2028}' => Kind::Unseen,
        _ if c.is_whitespace() => Kind::Space,
        BidiClass::R | BidiClass::AL if level.is_rtl() => Kind::Word,
        _ if level.is_rtl() || is_of_right_to_left_script(c) => Kind::Single,
        _ => Kind::Word,
    }
}

/// The pieces in the order they are read in. `spans` cover the text, and no piece lies in two of them.
pub(super) fn pieces(text: &str, spans: impl Iterator<Item = Range<usize>>) -> Vec<Piece> {
    let bidi = BidiInfo::new(text, None);
    let (mut breaks, mut paragraphs) = (linebreaks(text).peekable(), bidi.paragraphs.iter().peekable());
    let mut pieces = Vec::<Piece>::new();
    for (span, within) in spans.enumerate() {
        for (offset, cluster) in text[within.clone()].grapheme_indices(true) {
            let range = within.start + offset..within.start + offset + cluster.len();
            while paragraphs.next_if(|paragraph| paragraph.range.end <= range.start).is_some() {}
            let paragraph_level = paragraphs.peek().map_or(Level::ltr(), |paragraph| paragraph.level);
            let passed = std::iter::from_fn(|| breaks.next_if(|(at, _)| *at <= range.end));
            let end = passed.last().filter(|(at, _)| *at == range.end).map(|(_, end)| end);
            let level = bidi.levels[range.start];
            let kind = cluster.chars().next().map_or(Kind::Unseen, |first| kind_of(first, level));
            match pieces.last_mut() {
                Some(last)
                    if (last.kind, last.level, last.span, last.end) == (kind, level, span, None)
                        && kind != Kind::Single
                        && last.range.len() < LONGEST_PIECE =>
                {
                    (last.range.end, last.end) = (range.end, end);
                }
                _ => pieces.push(Piece { range, kind, level, paragraph_level, span, end }),
            }
        }
    }
    pieces
}

/// The numbers of a line's pieces, from left to right.
pub(super) fn visual_order<'a>(line: impl Iterator<Item = &'a Piece>) -> Vec<usize> {
    BidiInfo::reorder_visual(&Vec::from_iter(line.map(|piece| piece.level)))
}

/// One line of plain text as it is seen, for a host that draws a text editor of its own.
#[derive(Clone, Debug)]
pub struct VisualLine {
    /// From left to right.
    pub runs: Vec<VisualRun>,
    /// Whether the line as a whole starts at the right.
    pub is_right_to_left: bool,
}

/// A word, a space or a single character of a [`VisualLine`].
#[derive(Clone, Debug)]
pub struct VisualRun {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// What to shape for it.
    pub shown: String,
    /// The numbers of those of its characters that are no marks on another.
    pub letter_starts: Vec<usize>,
    /// Whether its first character is at its right.
    pub is_right_to_left: bool,
}

impl VisualLine {
    /// Orders `text`, with no wrapping.
    pub fn new(text: &str) -> Self {
        let pieces = pieces(text, std::iter::once(0..text.len()));
        let run = |piece: &Piece| VisualRun {
            range: piece.range.clone(),
            shown: piece.shown(text).into_owned(),
            letter_starts: text[piece.range.clone()]
                .graphemes(true)
                .scan(0, |next, letter| Some(std::mem::replace(next, *next + letter.chars().count())))
                .collect(),
            is_right_to_left: piece.level.is_rtl(),
        };
        Self {
            runs: visual_order(pieces.iter()).into_iter().map(|index| run(&pieces[index])).collect(),
            is_right_to_left: pieces.first().is_some_and(|first| first.paragraph_level.is_rtl()),
        }
    }
}

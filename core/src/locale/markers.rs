//! Carries spans through Fluent, which only makes strings.
//!
//! A marker is made of Unicode's noncharacters. They are taken out of every argument, so only a translator's `SPAN`
//! and the app's own rich arguments ever become spans.

use std::collections::BTreeMap;

use unicode_bidi::{Direction, get_base_direction};

use crate::text::{END_ISOLATE, ISOLATE, has_right_to_left, is_direction_mark};
use crate::{Span, Text, rich, span};

const START: char = '\u{fdd0}';
const END: char = '\u{fdd1}';

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

pub(super) fn opening(style: &str) -> String {
    format!("{START}<{}{END}", as_argument(style))
}

pub(super) fn closing() -> String {
    format!("{START}>{END}")
}

/// Stands for the rich argument with this number.
pub(super) fn argument(number: usize) -> String {
    format!("{START}{number}{END}")
}

/// A plain argument, with nothing that could make a span.
pub(super) fn as_argument(text: &str) -> String {
    text.replace([START, END], "")
}

/// What the markers of a formatted message stand for.
pub(super) struct Meanings<'a> {
    pub styles: &'a BTreeMap<String, Span>,
    pub arguments: &'a [Text],
    pub is_right_to_left: bool,
}

impl Meanings<'_> {
    /// `unknown` hears of each style that the app has not given.
    pub fn text(&self, formatted: &str, mut unknown: impl FnMut(&str)) -> Text {
        let formatted = self.directed(formatted);
        let mut parts = formatted.split(START);
        let (mut spans, mut open) = (Vec::from_iter(parts.next().map(span)), Vec::new());
        for (marker, words) in parts.map(|part| part.split_once(END).unwrap_or(("", part))) {
            if let Some(name) = marker.strip_prefix('<') {
                let style = self.styles.get(name).cloned();
                style.is_none().then(|| unknown(name));
                open.push(style.unwrap_or_default().within(open.last().unwrap_or(&Span::default())));
            } else if marker == ">" {
                open.pop();
            }
            let argument = marker.parse().ok().and_then(|number: usize| self.arguments.get(number)).cloned();
            let style = open.last().cloned().unwrap_or_default();
            spans.extend(argument.into_iter().chain([words.into()]).map(|text| span(text).within(&style)));
        }
        rich(spans)
    }

    /// Keeps marks of direction only where they make a difference, so that most messages stay plain text.
    fn directed(&self, formatted: &str) -> String {
        let mixes = has_right_to_left(formatted) || self.arguments.iter().any(|text| has_right_to_left(text));
        if !mixes && !self.is_right_to_left {
            return formatted.replace(is_direction_mark, "");
        }
        // A sentence runs in its language's direction, whatever its first word is.
        let line = |line: &str| {
            let (mark, against) = match self.is_right_to_left {
                true => (RIGHT_TO_LEFT_MARK, get_base_direction(line) != Direction::Rtl),
                false => (LEFT_TO_RIGHT_MARK, get_base_direction(line) == Direction::Rtl),
            };
            (against || line.contains(START))
                .then_some(mark)
                .into_iter()
                .chain(without_bare_isolates(line).chars())
                .collect::<String>()
        };
        formatted.split_inclusive('\n').map(line).collect()
    }
}

/// Fluent also isolates the calls of `SPAN` and `END`, which hold no text.
fn without_bare_isolates(line: &str) -> String {
    let mut parts = line.split(START);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (marker, words) = part.split_once(END).unwrap_or(("", part));
        let is_bare =
            marker.starts_with(['<', '>']) && kept.ends_with(ISOLATE) && words.starts_with(END_ISOLATE);
        let dropped = if is_bare { ISOLATE.len_utf8() } else { 0 };
        kept.truncate(kept.len() - dropped);
        kept.push_str(&format!("{START}{marker}{END}{}", &words[dropped..]));
    }
    kept
}

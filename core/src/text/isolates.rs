//! Keeps the direction of a player's words from reaching the sentence around them.

use unicode_bidi::{BidiClass, bidi_class};

use super::{AsText, Span, Text, rich, span};

/// What goes around such words. Fluent puts these around each argument.
pub(crate) const ISOLATE: char = '\u{2068}';
pub(crate) const END_ISOLATE: char = '\u{2069}';

/// Rewrites words, part by part, so that they neither end the isolate that they are in nor leave one open.
#[derive(Default)]
pub(crate) struct Confiner {
    open: usize,
}

impl Confiner {
    fn part(&mut self, words: &str) -> String {
        let mut kept = String::with_capacity(words.len());
        for letter in words.replace("\r\n", "\n").chars() {
            match bidi_class(letter) {
                BidiClass::LRI | BidiClass::RLI | BidiClass::FSI => self.open += 1,
                BidiClass::PDI if self.open == 0 => continue,
                BidiClass::PDI => self.open -= 1,
                // The end of a paragraph ends every isolate, so the next starts its own.
                BidiClass::B => {
                    self.open = 0;
                    kept.extend([END_ISOLATE, '\n', ISOLATE]);
                    continue;
                }
                _ => {}
            }
            kept.push(letter);
        }
        kept
    }

    pub fn last(mut self, words: &str) -> String {
        self.part(words) + &END_ISOLATE.to_string().repeat(self.open)
    }
}

/// The same for a text that may have spans.
pub(crate) fn confined(text: &Text) -> Text {
    let mut confiner = Confiner::default();
    if text.spans().is_empty() {
        return confiner.last(text).into();
    }
    let confine = |span: &Span| match span.inline {
        Some(_) => span.clone(),
        None => Span { text: confiner.part(&span.text).into(), ..span.clone() },
    };
    let spans = Vec::from_iter(text.spans().iter().map(confine));
    rich(spans.into_iter().chain([span(confiner.last(""))]))
}

impl Span {
    /// Keeps its words' direction to themselves, so that a name in Hebrew does not turn an English sentence round.
    pub fn isolated(self) -> Self {
        if self.inline.is_some() {
            return self;
        }
        let [start, end] = [ISOLATE, END_ISOLATE].map(|mark| span(mark.to_string()));
        Self { text: rich([start, span(confined(&self.text)), end]), ..self }
    }

    /// Ends the overrides of direction that its words leave open.
    pub(super) fn closed(self) -> Self {
        let open = self.text.matches(['\u{202a}', '\u{202b}', '\u{202d}', '\u{202e}']).count();
        if open == 0 {
            self
        } else {
            Self { text: format!("{}{}", self.text, "\u{202c}".repeat(open)).into(), ..self }
        }
    }
}

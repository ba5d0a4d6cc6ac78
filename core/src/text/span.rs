//! The parts of rich text.

use ecolor::Color32;

use super::bidi::is_direction_mark;
use super::{AsText, Font, Text};
use crate::widgets::Glyph;
use crate::{Image, IntoText, Nav, Prop, Words};

/// A part of [`rich`] text: words in a style of their own, a picture, or the key for a command.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use = "a span does nothing until it is in a text"]
pub struct Span {
    pub(crate) text: Text,
    pub(crate) font: Font,
    pub(crate) color: Option<Color32>,
    pub(crate) inline: Option<Inline>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Inline {
    Picture(Image),
    Prompt(Nav),
    Key(Glyph),
}

/// Words for [`rich`] text. If they are rich text themselves, their own styles win over this span's.
pub fn span(text: impl Into<Text>) -> Span {
    Span { text: text.into(), ..Span::default() }
}

/// One text from several spans. It goes wherever a string does, wraps as one paragraph and is spoken as one sentence.
///
/// ```
/// # use egui_reticle_core::{prelude::*, rich, span, testing::Driver, Span};
/// let hint = rich([span("Press "), Span::prompt(Nav::Cancel), span(" to "), span("flee").bold()]);
/// let ui = Driver::new(label(hint).id("hint"));
/// assert_eq!(ui.get("hint").name().unwrap(), "Press Esc to flee");
/// ```
pub fn rich(spans: impl IntoIterator<Item = Span>) -> Text {
    let mut flat = Vec::new();
    for span in spans {
        match span.text.spans() {
            inner @ [_, ..] if span.inline.is_none() => {
                flat.extend(inner.iter().map(|inner| inner.clone().within(&span)));
            }
            _ => flat.extend((span.inline.is_some() || !span.text.is_empty()).then(|| span.closed())),
        }
    }
    let sentence = sentence(flat.iter().map(|span| span.text.clone()));
    let is_plain = flat.iter().all(|it| *it == span(it.text.clone()) && !it.text.contains(is_direction_mark));
    if is_plain { sentence.into() } else { Text::with_spans(sentence, flat) }
}

/// The words as one string, without the marks that only steer their direction.
pub(super) fn sentence(words: impl Iterator<Item = Text>) -> String {
    let mut sentence = String::new();
    words.for_each(|words| sentence.extend(words.split(is_direction_mark)));
    sentence
}

impl Span {
    /// A picture, a little taller than the letters around it. A screen reader says `name` for it.
    pub fn picture(image: impl Into<Image>, name: impl Into<Text>) -> Self {
        Self { inline: Some(Inline::Picture(image.into())), ..span(name) }
    }

    /// The key or pad button for `command`. It follows the bindings, the device used last and the pad's family.
    pub fn prompt(command: Nav) -> Self {
        Self { inline: Some(Inline::Prompt(command)), ..span(Words::default().command(command)) }
    }

    /// Sets the words that stand for a prompt when there is no key to show, as on a touch screen. The default is the
    /// command's name.
    pub fn or(self, words: impl Into<Text>) -> Self {
        Self { text: words.into(), ..self }
    }

    /// Sets the colour. It tints a picture.
    pub fn color(self, color: Color32) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Changes whatever `font` sets.
    pub fn font(self, font: Font) -> Self {
        Self { font: font.over(&self.font), ..self }
    }

    /// Makes it bold.
    pub fn bold(self) -> Self {
        self.font(Font::new().bold())
    }

    /// Makes it this many times as large as the text around it.
    pub fn scale(self, times: f32) -> Self {
        self.font(Font::new().scale(times))
    }

    /// The same, with the style of `outer` wherever it has none.
    pub(crate) fn within(self, outer: &Self) -> Self {
        Self { font: self.font.over(&outer.font), color: self.color.or(outer.color), ..self }
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        rich([span])
    }
}

impl IntoText for Span {
    fn into_text(self) -> Prop<Text> {
        Text::from(self).into()
    }
}

//! A message as a live text.

use egui_reticle_reactive::{Derived, State, Value, combine};
use fluent_bundle::FluentValue;

use super::markers;
use super::translator::Translator;
use crate::text::{Confiner, confined};
use crate::widgets::{IntoLiveText, LiveText};
use crate::{AsText, IntoText, Prop, Span, Text};

/// A text that follows the language and its arguments. It goes wherever a string does.
/// [`Locale::text`](crate::Locale::text) makes one.
#[derive(Clone)]
#[must_use = "a message does nothing until it is shown"]
pub struct Message {
    translator: Derived<Translator>,
    id: Text,
    fixed: Vec<(Text, Argument)>,
    live: Vec<(Text, Derived<Argument>)>,
}

impl Message {
    pub(super) fn new(translator: Derived<Translator>, id: Text) -> Self {
        Self { translator, id, fixed: Vec::new(), live: Vec::new() }
    }

    /// Gives `$name` a value: a number, a string, a span, a rich text, a state of one of these, or another message.
    pub fn arg(mut self, name: &str, value: impl IntoArgument) -> Self {
        self.fixed.retain(|(known, _)| *known != name);
        self.live.retain(|(known, _)| *known != name);
        value.add_to(&mut self, name.into());
        self
    }

    /// Its text now.
    pub fn get(&self) -> Text {
        Derived::from(self.clone()).get()
    }
}

impl From<Message> for Derived<Text> {
    fn from(Message { translator, id, fixed, live }: Message) -> Self {
        let (names, live): (Vec<_>, Vec<_>) = live.into_iter().unzip();
        combine((translator, live), move |(translator, live)| {
            let fixed = fixed.iter().map(|(name, value)| (name.as_str(), value.clone()));
            let arguments = fixed.chain(names.iter().map(Text::as_str).zip(live));
            translator.translate(&id, arguments, false).unwrap_or_else(|| id.clone())
        })
    }
}

impl IntoText for Message {
    fn into_text(self) -> Prop<Text> {
        Derived::<Text>::from(self).into()
    }
}

impl IntoLiveText<LiveText> for Message {
    fn into_live_text(self) -> LiveText {
        Derived::<Text>::from(self).into_live_text()
    }
}

/// The value of an argument. Numbers pick plural forms and strings pick variants. A string is never read as markup.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Argument {
    /// A number.
    Number(f64),
    /// A string, or rich text.
    Text(Text),
}

impl Argument {
    /// Rich text is put in `rich`, and Fluent gets a marker for it.
    pub(super) fn value(self, rich: &mut Vec<Text>) -> FluentValue<'static> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) if text.spans().is_empty() => {
                markers::as_argument(&Confiner::default().last(&text)).into()
            }
            Self::Text(text) => {
                rich.push(confined(&text));
                markers::argument(rich.len() - 1).into()
            }
        }
    }

    /// By its digits, so that an `f32` gains none. One that an `f64` cannot hold keeps them as a string.
    fn number(digits: String) -> Self {
        let exact = digits.parse().ok().filter(|number: &f64| number.to_string() == digits);
        exact.map_or_else(|| digits.into(), Self::Number)
    }
}

macro_rules! arguments {
    ($($($from:ty),+ => $convert:expr;)+) => {$($(
        impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                ($convert as fn($from) -> Self)(value)
            }
        }
    )+)+};
}

arguments! {
    i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64 => |it| Self::number(it.to_string());
    &str, String, &String, Span => |text| Self::Text(text.into());
    Text => Self::Text;
    bool => |truth| truth.to_string().into();
}

/// What [`Message::arg`] takes.
pub trait IntoArgument {
    #[doc(hidden)]
    fn add_to(self, message: &mut Message, name: Text);
}

impl<T: Into<Argument>> IntoArgument for T {
    fn add_to(self, message: &mut Message, name: Text) {
        message.fixed.push((name, self.into()));
    }
}

impl IntoArgument for Message {
    fn add_to(self, message: &mut Message, name: Text) {
        Derived::<Text>::from(self).add_to(message, name);
    }
}

macro_rules! live_arguments {
    ($($source:ty),+) => {$(
        impl<T: Value + Into<Argument>> IntoArgument for $source {
            fn add_to(self, message: &mut Message, name: Text) {
                message.live.push((name, self.map(|value| value.clone().into())));
            }
        }
    )+};
}

live_arguments!(State<T>, &State<T>, Derived<T>, &Derived<T>);

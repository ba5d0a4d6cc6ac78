//! Translations, from [Fluent](https://projectfluent.org) files.

mod language;
mod markers;
mod message;
mod problems;
mod translator;

use std::sync::Arc;

use egui_reticle_reactive::{Derived, State, combine};

pub use self::language::{Language, PSEUDO_LANGUAGE};
pub use self::message::{Argument, IntoArgument, Message};
pub use self::problems::LocaleError;
use self::problems::Problems;
use self::translator::{Catalogue, Translator};
use crate::{Element, Span, Text, Widget, Words};

/// A game's languages, and the state that says which is in use. Clones share everything.
///
/// ```
/// # use egui_reticle_core::{Language, Locale, prelude::*, testing::Driver};
/// let english = Language::new("en", "keys = { $count } { $count ->\n [one] key\n *[other] keys\n}")?;
/// let german = Language::new("de", "keys = { $count } Schlüssel")?;
/// let (language, count) = (State::new("en".to_owned()), State::new(1));
/// let locale = Locale::new(&language, [english, german]);
/// let mut ui = Driver::new(label(locale.text("keys").arg("count", &count)).id("keys").locale(&locale));
/// assert_eq!(ui.get("keys").name().unwrap(), "1 key");
///
/// language.set("de".into());
/// ui.step();
/// assert_eq!(ui.get("keys").name().unwrap(), "1 Schlüssel");
/// # Ok::<_, egui_reticle_core::LocaleError>(())
/// ```
#[derive(Clone)]
pub struct Locale {
    catalogue: State<Catalogue>,
    translator: Derived<Translator>,
    problems: Arc<Problems>,
}

impl Locale {
    /// `language` holds a tag such as "de" or "pt-BR". A message that it lacks comes from the first of `languages`.
    pub fn new(language: &Derived<String>, languages: impl IntoIterator<Item = Language>) -> Self {
        let (mut catalogue, problems) = (Catalogue::default(), Arc::<Problems>::default());
        languages.into_iter().for_each(|language| catalogue.add(language));
        let (catalogue, reported) = (State::new(catalogue), problems.clone());
        let translator = combine((&catalogue, language), move |(catalogue, tag)| {
            Translator::new(catalogue, &tag, reported.clone())
        });
        Self { catalogue, translator, problems }
    }

    /// Adds a language, or replaces the one with its tag, as when its file has been edited.
    pub fn add(&self, language: Language) {
        self.catalogue.update(|catalogue| catalogue.add(language.clone()));
    }

    /// Says what `{ SPAN("name") }` does to the words between it and `{ END() }`, in any message.
    pub fn style(&self, name: &str, style: impl FnOnce(Span) -> Span) {
        let style = style(Span::default());
        self.catalogue.update(|catalogue| _ = catalogue.styles.insert(name.to_owned(), style.clone()));
    }

    /// The message with this id, or for `"id.name"` one of its attributes. One that no language has shows its id.
    pub fn text(&self, id: impl Into<Text>) -> Message {
        Message::new(self.translator.clone(), id.into())
    }

    /// Whether the language in use is written from right to left.
    pub fn is_right_to_left(&self) -> Derived<bool> {
        self.translator.map(Translator::is_right_to_left)
    }

    /// The library's own words in the language in use. Their ids start with `reticle-`.
    pub fn words(&self) -> Derived<Words> {
        self.translator.map(Translator::words)
    }

    /// What has been found missing or wrong since the last call. Each is given once, and is also logged.
    pub fn take_problems(&self) -> Vec<LocaleError> {
        self.problems.take()
    }
}

impl<W: Widget> Element<W> {
    /// Has the direction and the library's own words follow the language. Set it on the screen's content.
    pub fn locale(self, locale: &Locale) -> Self {
        self.mirrored(locale.is_right_to_left()).words(locale.words())
    }
}

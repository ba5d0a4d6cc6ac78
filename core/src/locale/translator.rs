//! Finds a message in the language in use, or falls back.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::language::{in_full, parse_tag};
use super::markers::Meanings;
use super::{Argument, Language, LocaleError, PSEUDO_LANGUAGE, Problems};
use crate::{Span, Text, Words};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Catalogue {
    /// The first is the fallback.
    languages: Vec<Language>,
    pub styles: BTreeMap<String, Span>,
}

impl Catalogue {
    pub fn add(&mut self, language: Language) {
        match self.languages.iter_mut().find(|known| known.id() == language.id()) {
            Some(known) => *known = language,
            None => self.languages.push(language),
        }
    }

    /// Those that a reader of `tag` understands: that very one, then those of its region, of none, and of others.
    fn understood_by(&self, tag: &str) -> Vec<Language> {
        let Some(wanted) = parse_tag(tag) else { return Vec::new() };
        let full = in_full(&wanted);
        let is_understood = |language: &&Language| {
            let id = in_full(language.id());
            (id.language, id.script) == (full.language, full.script)
        };
        let mut languages = Vec::from_iter(self.languages.iter().filter(is_understood).cloned());
        languages.sort_by_key(|language| {
            let id = language.id();
            (
                *id != wanted,
                id.region.is_none() || id.region != wanted.region,
                id.region.is_some(),
                id.region != full.region,
            )
        });
        languages
    }
}

/// A catalogue, for one language.
#[derive(Clone)]
pub(super) struct Translator(Arc<Chosen>);

struct Chosen {
    catalogue: Catalogue,
    own: Vec<Language>,
    is_pseudo: bool,
    problems: Arc<Problems>,
}

impl Translator {
    pub fn new(catalogue: Catalogue, tag: &str, problems: Arc<Problems>) -> Self {
        let is_pseudo = parse_tag(tag).is_some_and(|id| id == PSEUDO_LANGUAGE);
        let own = match is_pseudo {
            true => Vec::from_iter(catalogue.languages.first().map(Language::pseudo)),
            false => catalogue.understood_by(tag),
        };
        if own.is_empty() {
            problems.report(LocaleError::MissingLanguage { language: tag.to_owned() });
        }
        Self(Arc::new(Chosen { catalogue, own, is_pseudo, problems }))
    }

    fn languages(&self) -> impl Iterator<Item = &Language> {
        self.0.own.iter().chain(self.0.catalogue.languages.first())
    }

    pub fn is_right_to_left(&self) -> bool {
        self.languages().next().is_some_and(Language::is_right_to_left)
    }

    pub fn words(&self) -> Words {
        let translator = self.clone();
        Words::new(move |id, arguments| {
            let arguments = arguments.iter().map(|(name, text)| (*name, Argument::from(text.clone())));
            translator.translate(id, arguments, true)
        })
    }

    /// With `has_english`, the library has its own English for the message. That beats another language's.
    pub fn translate<'a>(
        &self,
        id: &str,
        arguments: impl Iterator<Item = (&'a str, Argument)>,
        has_english: bool,
    ) -> Option<Text> {
        let Chosen { catalogue, own, is_pseudo, problems } = &*self.0;
        let mut rich = Vec::new();
        let values =
            FluentArgs::from_iter(arguments.map(|(name, argument)| (name, argument.value(&mut rich))));
        let is_english = |language: &Language| language.id().language == "en";
        let is_optional = has_english && self.languages().next().is_some_and(is_english);
        let serves = |language: &&Language| {
            !has_english || own.is_empty() || own.contains(language) || is_english(language)
        };
        let found = self
            .languages()
            .filter(serves)
            .find_map(|language| Some((language, language.format(id, &values)?)));
        let is_missing =
            found.as_ref().is_none_or(|(language, _)| !own.is_empty() && !own.contains(language));
        if let Some(language) = self.languages().next().filter(|_| is_missing && !is_optional) {
            problems.report(LocaleError::MissingMessage { language: language.tag(), id: id.to_owned() });
        }

        let (language, (formatted, errors)) = found?;
        let report = |cause| {
            problems.report(LocaleError::BadMessage { language: language.tag(), id: id.to_owned(), cause })
        };
        errors.iter().for_each(|error| report(error.to_string()));
        let formatted = if *is_pseudo { format!("[{formatted}]") } else { formatted };
        let meanings = Meanings {
            styles: &catalogue.styles,
            arguments: &rich,
            is_right_to_left: language.is_right_to_left(),
        };
        Some(meanings.text(&formatted, |style| report(format!("the app has no style `{style}`"))))
    }
}

/// Only clones are equal.
impl PartialEq for Translator {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Translator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
}

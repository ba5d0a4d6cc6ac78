//! One language's messages.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::parser::ParserError;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::{LocaleError, markers};

/// The tag of a language that every [`Locale`](crate::Locale) has, for tests. It is the first language, longer, with
/// accents and in brackets. So a text that is cut or not translated stands out.
pub const PSEUDO_LANGUAGE: &str = "en-XA";

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The messages of one language. It is cheap to clone.
#[derive(Clone)]
pub struct Language(Arc<Messages>);

struct Messages {
    id: LanguageIdentifier,
    files: Vec<Arc<FluentResource>>,
    bundle: Bundle,
}

impl Language {
    /// Reads the text of a Fluent file. `tag` decides the plural rules and the direction.
    ///
    /// # Errors
    ///
    /// If the tag cannot be read, or the file has a mistake or one id twice.
    pub fn new(tag: &str, file: &str) -> Result<Self, LocaleError> {
        let id = parse_tag(tag).ok_or_else(|| LocaleError::BadTag { tag: tag.to_owned() })?;
        Self(Arc::new(Messages::of(id, Vec::new()))).and(file)
    }

    /// The same language, with the messages of one more file.
    ///
    /// # Errors
    ///
    /// If the file has a mistake, or an id that the language has already.
    pub fn and(&self, file: &str) -> Result<Self, LocaleError> {
        let source = file.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let fault = |line, cause| LocaleError::BadFile { language: self.tag(), line, cause };
        let file = FluentResource::try_new(source.clone()).map(Arc::new).map_err(|(_, errors)| {
            errors
                .first()
                .map_or(fault(1, String::new()), |error| fault(line_of(&source, error), error.to_string()))
        })?;
        let Messages { id, mut files, mut bundle } = Messages::of(self.0.id.clone(), self.0.files.clone());
        if let Some(FluentError::Overriding { id, .. }) =
            bundle.add_resource(file.clone()).err().into_iter().flatten().next()
        {
            let is_term = files.iter().chain([&file]).any(|file| file.source().contains(&format!("-{id}")));
            let also = if is_term { ": a term and a message cannot share a name" } else { "" };
            return Err(fault(last_definition(&source, &id), format!("`{id}` is defined twice{also}")));
        }
        files.push(file);
        Ok(Self(Arc::new(Messages { id, files, bundle })))
    }

    /// Its tag, in the usual spelling.
    pub fn tag(&self) -> String {
        self.0.id.to_string()
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        in_full(&self.0.id).character_direction() == CharacterDirection::RTL
    }

    pub(super) fn id(&self) -> &LanguageIdentifier {
        &self.0.id
    }

    pub(super) fn pseudo(&self) -> Self {
        let mut messages = Messages::of(self.0.id.clone(), self.0.files.clone());
        messages.bundle.set_transform(Some(accented));
        Self(Arc::new(messages))
    }

    /// A message with [`markers`] in it, and what went wrong on the way.
    pub(super) fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<(String, Vec<FluentError>)> {
        let (bundle, mut errors) = (&self.0.bundle, Vec::new());
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        Some((bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned(), errors))
    }
}

impl Messages {
    fn of(id: LanguageIdentifier, files: Vec<Arc<FluentResource>>) -> Self {
        let mut bundle = Bundle::new_concurrent(vec![id.clone()]);
        // A new bundle has no names that these could clash with.
        _ = bundle.add_function("NUMBER", number);
        _ = bundle.add_function("SPAN", |positional, _| match positional {
            [FluentValue::String(style)] => markers::opening(style).into(),
            _ => markers::opening("").into(),
        });
        _ = bundle.add_function("END", |_, _| markers::closing().into());
        files.iter().for_each(|file| bundle.add_resource_overriding(file.clone()));
        Self { id, files, bundle }
    }
}

/// Fluent's own overflows on too many digits, and does not round.
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs<'_>) -> FluentValue<'a> {
    let Some(FluentValue::Number(number)) = positional.first() else {
        return positional.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut number = number.clone();
    number.options.merge(named);
    number.options.minimum_fraction_digits =
        number.options.minimum_fraction_digits.map(|digits| digits.min(15));
    if let Some(digits) = number.options.maximum_fraction_digits {
        number.value = format!("{:.*}", digits.min(15), number.value).parse().unwrap_or(number.value);
    }
    number.into()
}

/// It also takes a tag as a system gives it, such as `de_DE.UTF-8`.
pub(super) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let mut id: LanguageIdentifier = tag.split(['.', '@']).next()?.parse().ok()?;
    // Some systems still give Hebrew its old tag.
    if id.language == "iw" {
        id.language = "he".parse().ok()?;
    }
    Some(id)
}

/// With the script and the region that it most likely means.
pub(super) fn in_full(id: &LanguageIdentifier) -> LanguageIdentifier {
    let mut id = id.clone();
    id.maximize();
    id
}

/// The parser may notice a mistake only at the start of the next message.
fn line_of(source: &str, error: &ParserError) -> usize {
    let before = |end: usize| &source[..source.floor_char_boundary(end)];
    let entry_end = error
        .slice
        .as_ref()
        .map_or(source.len(), |entry| before(entry.end).trim_end().len().max(entry.start));
    before(error.pos.start.min(entry_end)).matches('\n').count() + 1
}

fn last_definition(source: &str, id: &str) -> usize {
    let defines = |line: &str| {
        line.split_once('=').is_some_and(|(name, _)| name.trim_end().trim_start_matches('-') == id)
    };
    source.lines().enumerate().filter(|(_, line)| defines(line)).last().map_or(1, |(index, _)| index + 1)
}

/// Only letters of Latin-1, which any font for English has.
fn accented(text: &str) -> Cow<'_, str> {
    let accent = |c| "aeiouAEIOUcnyCNY".chars().zip("åéîöüÅÉÎÖÜçñýÇÑÝ".chars()).find(|pair| pair.0 == c);
    let times = |c| if "aeiou".contains(c) { 2 } else { 1 };
    text.chars().flat_map(|c| std::iter::repeat_n(accent(c).map_or(c, |pair| pair.1), times(c))).collect()
}

/// Only clones are equal.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Language({})", self.0.id)
    }
}

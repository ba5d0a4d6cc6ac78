//! The value that every label, name and option holds.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Span;
use super::bidi::has_right_to_left;

/// The most bytes of one text that are shown. An ellipsis stands for the rest.
pub const TEXT_LIMIT: usize = 1 << 20;

/// A string that is cheap to clone, with or without [spans](crate::rich). It is always shown as written: there is no
/// markup.
#[derive(Clone)]
pub struct Text(Content);

#[derive(Clone)]
enum Content {
    Plain(Arc<str>),
    Rich(Arc<Rich>),
}

struct Rich {
    sentence: String,
    spans: Vec<Span>,
}

impl Text {
    /// The string itself. For rich text, it is the words of all its spans.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Content::Plain(string) => string,
            Content::Rich(rich) => &rich.sentence,
        }
    }

    /// A value as it displays. One that is already a `Text` keeps its spans.
    pub fn of(value: &(impl Display + Any)) -> Self {
        (value as &dyn Any).downcast_ref().cloned().unwrap_or_else(|| value.to_string().into())
    }

    pub(super) fn with_spans(sentence: String, spans: Vec<Span>) -> Self {
        Self(Content::Rich(Arc::new(Rich { sentence, spans })))
    }
}

/// A string or a [`Text`], for the calls that measure either.
pub trait AsText {
    /// Its characters.
    fn string(&self) -> &str;

    /// Its spans. Plain text has none.
    fn spans(&self) -> &[Span] {
        &[]
    }

    /// Whether it has no spans and nothing that runs from right to left, so that the host lays it out whole.
    fn is_simple(&self) -> bool {
        self.spans().is_empty() && !has_right_to_left(self.string())
    }
}

impl<S: AsRef<str> + ?Sized> AsText for S {
    fn string(&self) -> &str {
        self.as_ref()
    }
}

impl AsText for Text {
    fn string(&self) -> &str {
        self
    }

    fn spans(&self) -> &[Span] {
        match &self.0 {
            Content::Plain(_) => &[],
            Content::Rich(rich) => &rich.spans,
        }
    }
}

/// What is shown in place of a string that is too long.
pub(crate) fn shortened(string: &str) -> Option<String> {
    (string.len() > TEXT_LIMIT).then(|| format!("{}…", &string[..string.floor_char_boundary(TEXT_LIMIT)]))
}

impl Default for Text {
    fn default() -> Self {
        Self(Content::Plain(Arc::default()))
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl std::borrow::Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl<S: AsRef<str>> From<S> for Text {
    fn from(text: S) -> Self {
        Self(Content::Plain(text.as_ref().into()))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Content::Plain(a), Content::Plain(b)) => a == b,
            (Content::Rich(a), Content::Rich(b)) => Arc::ptr_eq(a, b) || a.spans == b.spans,
            _ => false,
        }
    }
}

impl Eq for Text {}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        // Pictures and fonts have no order of their own.
        let spans = |text: &Self| (text.spans().len(), format!("{:?}", text.spans()));
        let by_spans = || if self == other { Ordering::Equal } else { spans(self).cmp(&spans(other)) };
        self.as_str().cmp(other.as_str()).then_with(by_spans)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self.as_str(), f)
    }
}

impl Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.as_str(), f)
    }
}

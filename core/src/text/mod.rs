//! Text: strings and spans, fonts, and paragraphs in any direction.
//!
//! Plain left-to-right text goes to the host whole. Anything else is a paragraph, which is cut into words, broken into
//! lines and reordered here, so that the host only ever shapes one word of one style and one direction.

mod bidi;
mod font;
mod isolates;
mod lettering;
mod lines;
mod measure;
pub(crate) mod paragraph;
pub(crate) mod prompts;
mod setters;
mod span;
mod string;

pub use self::bidi::{VisualLine, VisualRun};
#[cfg(feature = "fluent")]
pub(crate) use self::bidi::{has_right_to_left, is_direction_mark};
pub use self::font::{Font, FontRole, Fonts, TextOutline, TextShadow};
#[cfg(feature = "fluent")]
pub(crate) use self::isolates::{Confiner, END_ISOLATE, ISOLATE, confined};
pub use self::lettering::{Lettering, Overflow, TEXT_SIZES, TextStyle, Typeface};
pub use self::measure::TextMeasure;
pub use self::setters::HasText;
pub(crate) use self::span::Inline;
pub use self::span::{Span, rich, span};
pub(crate) use self::string::shortened;
pub use self::string::{AsText, TEXT_LIMIT, Text};

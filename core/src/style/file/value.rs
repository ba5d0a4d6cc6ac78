//! A value in the file that knows its key and its place, so that every mistake can name both.

use std::ops::RangeInclusive;

use ecolor::Color32;
use emath::Vec2;
use toml::de::DeValue;

use crate::{Look, Padding};

/// No number in a theme needs to be further from zero, and a screen survives those that are not.
const FAR: f32 = 16384.0;
pub(super) const LENGTH: RangeInclusive<f32> = 0.0..=FAR;
pub(super) const OFFSET: RangeInclusive<f32> = -FAR..=FAR;
pub(super) const SECONDS: RangeInclusive<f32> = 0.0..=10.0;

pub(super) const LOOKS: [(&str, Look); 5] = [
    ("normal", Look::Normal),
    ("highlighted", Look::Highlighted),
    ("selected", Look::Selected),
    ("pressed", Look::Pressed),
    ("disabled", Look::Disabled),
];

pub(super) struct Mistake {
    /// In bytes from the start of the file.
    pub at: usize,
    pub message: String,
}

pub(super) type Read<T> = Result<T, Mistake>;

pub(super) struct Value<'a> {
    pub key: &'a str,
    /// The keys that lead to it, with dots between them.
    path: String,
    at: usize,
    pub data: &'a DeValue<'a>,
}

impl<'a> Value<'a> {
    pub fn root(data: &'a DeValue<'a>) -> Self {
        Self { key: "", path: String::new(), at: 0, data }
    }

    pub fn mistake(&self, what: impl std::fmt::Display) -> Mistake {
        let message =
            if self.path.is_empty() { format!("the file {what}") } else { format!("`{}` {what}", self.path) };
        Mistake { at: self.at, message }
    }

    pub fn expected(&self, what: &str) -> Mistake {
        let found = match self.data {
            DeValue::String(text) => format!("{text:.40?}"),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            other => format!("a {}", other.type_str()),
        };
        self.mistake(format!("should be {what}, not {found}"))
    }

    pub fn unknown<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Mistake {
        self.mistake(format!("is unknown; the keys here are {}", Vec::from_iter(known).join(", ")))
    }

    /// A table's values, in the order of the file.
    pub fn entries(&self) -> Read<Vec<Self>> {
        let table = self.data.as_table().ok_or_else(|| self.expected("a table"))?;
        let mut entries = Vec::from_iter(table.iter().map(|(key, value)| {
            let (at, key) = (key.span().start, &**key.get_ref());
            let path = if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
            Self { key, path, at, data: value.get_ref() }
        }));
        entries.sort_by_key(|entry| entry.at);
        Ok(entries)
    }

    /// The values of a table that may have only these keys.
    pub fn fields<const N: usize>(&self, keys: [&str; N]) -> Read<[Option<Self>; N]> {
        let mut fields = keys.map(|_| None);
        for entry in self.entries()? {
            let slot = keys.iter().position(|key| *key == entry.key).ok_or_else(|| entry.unknown(keys))?;
            fields[slot] = Some(entry);
        }
        Ok(fields)
    }

    /// A value that its table cannot do without.
    pub fn needs(&self, key: &str, field: Option<Self>) -> Read<Self> {
        field.ok_or_else(|| self.mistake(format!("needs `{key}`")))
    }

    /// A list's values. Anything else has none.
    pub fn items(&self) -> impl Iterator<Item = Self> {
        let items = self.data.as_array().into_iter().flatten();
        items.map(|item| Self {
            key: self.key,
            path: self.path.clone(),
            at: item.span().start,
            data: item.get_ref(),
        })
    }

    /// What its key stands for.
    pub fn by_key<T: Clone>(&self, known: &[(&str, T)]) -> Read<T> {
        let found = known.iter().find(|(key, _)| *key == self.key);
        found.map(|(_, it)| it.clone()).ok_or_else(|| self.unknown(known.iter().map(|(key, _)| *key)))
    }

    /// What it stands for, as one of some words.
    pub fn word<T: Clone>(&self, known: &[(&str, T)]) -> Read<T> {
        let found = known.iter().find(|(word, _)| self.data.as_str() == Some(word));
        let words = || Vec::from_iter(known.iter().map(|(word, _)| format!("{word:?}"))).join(", ");
        found.map(|(_, it)| it.clone()).ok_or_else(|| self.expected(&format!("one of {}", words())))
    }

    pub fn text(&self) -> Read<&'a str> {
        self.data.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn flag(&self) -> Read<bool> {
        self.data.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn number(&self, range: RangeInclusive<f32>) -> Read<f32> {
        let number = match self.data {
            DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok().map(|it| it as f32),
            DeValue::Float(it) => it.as_str().parse().ok(),
            _ => None,
        };
        let wanted = || format!("a number from {} to {}", range.start(), range.end());
        number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(&wanted()))
    }

    /// A list of exactly `N` numbers, which `shape` describes.
    pub fn numbers<const N: usize>(&self, shape: &str, range: RangeInclusive<f32>) -> Read<[f32; N]> {
        let numbers: Vec<_> = self.items().map(|item| item.number(range.clone())).collect::<Read<_>>()?;
        numbers.try_into().map_err(|_| self.expected(shape))
    }

    pub fn pair(&self, range: RangeInclusive<f32>) -> Read<Vec2> {
        self.numbers::<2>("[x, y]", range).map(Vec2::from)
    }

    pub fn sides(&self, range: RangeInclusive<f32>) -> Read<Padding> {
        match self.data {
            DeValue::Array(_) => {
                let [x, y] = self.numbers("[x, y], or a table of left, right, top and bottom", range)?;
                Ok((x, y).into())
            }
            DeValue::Table(_) => {
                let side = |side: Option<Self>| side.map_or(Ok(0.0), |side| side.number(range.clone()));
                let [left, right, top, bottom] = self.fields(["left", "right", "top", "bottom"])?.map(side);
                Ok(Padding { left: left?, right: right?, top: top?, bottom: bottom? })
            }
            _ => self.number(range).map(Padding::from),
        }
    }

    pub fn color(&self) -> Read<Color32> {
        let is_plain = |text: &&str| text.bytes().skip(1).all(|digit| digit.is_ascii_hexdigit());
        let color = self.data.as_str().filter(is_plain).and_then(|text| Color32::from_hex(text).ok());
        color.ok_or_else(|| self.expected(r##"a colour such as "#ffb72e", or "#ffb72e80" with alpha"##))
    }
}

/// The number, if the table has that key.
pub(super) fn optional(value: Option<Value<'_>>, range: RangeInclusive<f32>) -> Read<Option<f32>> {
    value.map(|value| value.number(range)).transpose()
}

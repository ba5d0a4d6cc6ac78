//! Themes as TOML files.

mod brushes;
mod fields;
mod fonts;
mod motions;
mod value;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use self::value::{Mistake, Value};
use super::{Image, PictureBytes, PictureSource, Theme};

/// The `version` of the theme files that this release reads.
pub const THEME_VERSION: u32 = 1;

/// The most bytes that a theme file may have.
pub const THEME_FILE_LIMIT: usize = 1 << 20;

/// The most bytes that one of its pictures may have.
const PICTURE_FILE_LIMIT: usize = 64 << 20;

type Edit = Box<dyn Fn(&mut Theme) + Send + Sync>;

/// The changes that a file makes to a theme. It is cheap to clone, and the default one changes nothing.
///
/// ```
/// # use egui_reticle_core::{prelude::*, ThemeFile};
/// let text = r##"
///     version = 1
///     radius = 0
///     face.selected = "#ffd54a"
/// "##;
/// let file = State::new(ThemeFile::parse(text, |_| Err("there are no pictures".into()))?);
/// let menu = column(button("Play")).restyle_with(&file, |theme, file: &ThemeFile| file.apply(theme));
/// # Ok::<(), egui_reticle_core::ThemeError>(())
/// ```
#[derive(Clone, Default)]
pub struct ThemeFile(Arc<Vec<Edit>>);

/// The first mistake in a theme file. It prints as `file:line: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ThemeError {
    /// The file, if the text came from one.
    pub file: Option<PathBuf>,
    /// The line, counted from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
}

impl ThemeFile {
    /// Reads a file and its pictures, whose paths start at the file's folder. The host's loaders decode them.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ThemeError> {
        Self::load_with(path, |picture| Image::from_file(picture).map_err(|error| error.to_string()))
    }

    /// Like [`load`](Self::load), but `picture` makes the image for each path, or says why it cannot.
    pub fn load_with(
        path: impl AsRef<Path>,
        mut picture: impl FnMut(&Path) -> Result<Image, String>,
    ) -> Result<Self, ThemeError> {
        let (path, folder) = (path.as_ref(), path.as_ref().parent().unwrap_or(Path::new("")));
        read(path, THEME_FILE_LIMIT)
            .map_err(|error| ThemeError::whole(format!("cannot read it: {error}")))
            .and_then(|text| Self::parse(text, |name| picture(&folder.join(name))))
            .map_err(|error| ThemeError { file: Some(path.to_owned()), ..error })
    }

    /// Reads a file's content, as from an asset pack. `picture` is called once for each path in it, with `/` between
    /// folders. Regions and slices are checked against the `size` of the image that it gives, unless that is zero.
    pub fn parse(
        text: impl AsRef<[u8]>,
        mut picture: impl FnMut(&str) -> Result<Image, String>,
    ) -> Result<Self, ThemeError> {
        let bytes = text.as_ref();
        if bytes.len() > THEME_FILE_LIMIT {
            return Err(ThemeError::whole(too_large(THEME_FILE_LIMIT)));
        }
        let mut known = HashMap::new();
        let mut picture = |path: &str| {
            known.entry(path.replace('\\', "/")).or_insert_with_key(|path| picture(path)).clone()
        };
        edits_of(bytes, &mut picture).map(|edits| Self(edits.into())).map_err(|Mistake { at, message }| {
            ThemeError { file: None, line: Some(line_of(bytes, at)), message }
        })
    }

    /// Makes the file's changes. What it does not name stays as it is.
    pub fn apply(&self, theme: &mut Theme) {
        self.0.iter().for_each(|edit| edit(theme));
    }
}

/// In TOML, a backslash between double quotes starts an escape.
const SLASH_HINT: &str = "; write paths with /";

fn edits_of(bytes: &[u8], pictures: brushes::Pictures<'_>) -> Result<Vec<Edit>, Mistake> {
    let not_utf8 = |at| Mistake { at, message: "this is not UTF-8 text; save the file as UTF-8".into() };
    let text = std::str::from_utf8(bytes).map_err(|error| not_utf8(error.valid_up_to()))?;
    let table = DeTable::parse(text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        // These come with text that is pasted from a document, and look like the right ones.
        let is_lookalike = |it: &char| !it.is_ascii() && (it.is_whitespace() || "“”‘’＝".contains(*it));
        let line = text.split('\n').nth(line_of(bytes, at) - 1).unwrap_or_default();
        let hint = line
            .chars()
            .find(is_lookalike)
            .map(|it| format!("; the line has a special character, U+{:04X}", it as u32))
            .or_else(|| line.contains('\\').then(|| SLASH_HINT.to_owned()));
        Mistake { at, message: format!("this is not TOML: {}{}", error.message(), hint.unwrap_or_default()) }
    })?;
    fields::edits(&Value::root(&DeValue::Table(table.into_inner())), pictures)
}

fn line_of(bytes: &[u8], at: usize) -> usize {
    bytes.iter().take(at).filter(|byte| **byte == b'\n').count() + 1
}

impl Image {
    /// Reads a picture's file now, for the host's loaders to decode once it is in view. When the file has changed,
    /// reading it again gives another picture.
    pub fn from_file(path: impl AsRef<Path>) -> std::io::Result<Self> {
        let bytes = read(path.as_ref(), PICTURE_FILE_LIMIT)?;
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
        let uri = format!("bytes://{hash:x}/{}", path.as_ref().display()).into();
        let bytes = Some(PictureBytes::Shared(bytes.into()));
        Ok(Self::deferred(PictureSource { uri, bytes, is_pixelated: false }))
    }
}

/// A pipe or a device is refused, since reading one may never end.
fn read(path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
    match std::fs::metadata(path)? {
        found if !found.is_file() => Err(std::io::Error::other("it is not a file")),
        found if found.len() > limit as u64 => Err(std::io::Error::other(too_large(limit))),
        _ => std::fs::read(path),
    }
}

fn too_large(limit: usize) -> String {
    format!("it is over {} MiB", limit >> 20)
}

/// Only clones are equal.
impl PartialEq for ThemeFile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for ThemeFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ThemeFile({} changes)", self.0.len())
    }
}

impl ThemeError {
    fn whole(message: String) -> Self {
        Self { file: None, line: None, message }
    }
}

impl std::fmt::Display for ThemeError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{}:{line}: ", file.display())?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

//! The keys at the top of a theme file, which are the fields of a theme.

use std::ops::RangeInclusive;

use ecolor::Color32;

use super::brushes::{self, Pictures};
use super::value::{LOOKS, Read, SECONDS, Value};
use super::{Edit, THEME_VERSION, fonts, motions};
use crate::{PerLook, Theme};

#[derive(Clone)]
enum Field {
    Version,
    Base,
    Color(fn(&mut Theme) -> &mut Color32),
    Looks(fn(&mut Theme) -> &mut PerLook<Color32>),
    Number(fn(&mut Theme) -> &mut f32, RangeInclusive<f32>),
    Fonts,
    Motions,
    Skin,
    Glyphs,
}

macro_rules! field {
    ($kind:ident $name:ident $(, $range:expr)?) => {
        (stringify!($name), Field::$kind(|theme| &mut theme.$name $(, $range)?))
    };
}

const SIZE: RangeInclusive<f32> = 0.0..=512.0;

const FIELDS: &[(&str, Field)] = &[
    ("version", Field::Version),
    ("base", Field::Base),
    field!(Color screen),
    field!(Color panel),
    field!(Color popup),
    field!(Color backdrop),
    field!(Color border),
    field!(Looks face),
    field!(Looks ink),
    field!(Looks mark),
    field!(Looks track),
    field!(Color text),
    field!(Color weak_text),
    field!(Color accent),
    field!(Color error),
    field!(Color ring),
    field!(Number ring_width, SIZE),
    field!(Number text_size, 1.0..=512.0),
    field!(Number control_height, SIZE),
    field!(Number inset, SIZE),
    field!(Number gap, SIZE),
    field!(Number radius, SIZE),
    field!(Number fade_seconds, SECONDS),
    field!(Number popup_seconds, SECONDS),
    field!(Number glide_seconds, SECONDS),
    ("fonts", Field::Fonts),
    ("motions", Field::Motions),
    ("skin", Field::Skin),
    ("glyphs", Field::Glyphs),
];

type Base = fn() -> Theme;

const BASES: [(&str, Base); 3] =
    [("default", Theme::default), ("console", Theme::console), ("high_contrast", Theme::high_contrast)];

pub(super) fn edits(file: &Value<'_>, pictures: Pictures<'_>) -> Read<Vec<Edit>> {
    let (entries, mut edits) = (file.entries()?, Vec::<Edit>::new());
    // A file of another version is told so, and not that its keys are unknown.
    check_version(file, &entries)?;
    for value in &entries {
        match value.by_key(FIELDS)? {
            Field::Version => {}
            Field::Base => {
                let base = value.word(&BASES)?();
                edits.insert(0, Box::new(move |theme| theme.clone_from(&base)));
            }
            Field::Color(field) => edits.push(set(field, value.color()?)),
            Field::Looks(field) if value.data.is_table() => {
                for value in value.entries()? {
                    let (look, color) = (value.by_key(&LOOKS)?, value.color()?);
                    edits.push(Box::new(move |theme| field(theme)[look] = color));
                }
            }
            Field::Looks(field) => edits.push(set(field, PerLook::all(value.color()?))),
            Field::Number(field, range) => edits.push(set(field, value.number(range)?)),
            Field::Fonts => {
                value.entries()?.iter().try_for_each(|it| fonts::font(it).map(|it| edits.push(it)))?
            }
            Field::Motions => {
                value.entries()?.iter().try_for_each(|it| motions::motion(it).map(|it| edits.push(it)))?
            }
            Field::Skin => edits.extend(brushes::parts(value, pictures)?),
            Field::Glyphs => {
                for device in value.entries()? {
                    brushes::glyphs(&device, pictures, &mut edits)?;
                }
            }
        }
    }
    Ok(edits)
}

fn set<T: Clone + Send + Sync + 'static>(field: fn(&mut Theme) -> &mut T, value: T) -> Edit {
    Box::new(move |theme| field(theme).clone_from(&value))
}

fn check_version(file: &Value<'_>, entries: &[Value<'_>]) -> Read<()> {
    let known = THEME_VERSION as f32;
    match entries.iter().find(|entry| entry.key == "version") {
        None => Err(file.mistake(format!("should start with `version = {THEME_VERSION}`"))),
        Some(version) if version.number(known..=known).is_ok() => Ok(()),
        Some(version) => {
            Err(version.expected(&format!("{THEME_VERSION}, which is the format that this program reads")))
        }
    }
}

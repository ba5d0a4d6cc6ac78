//! Fonts as a theme file writes them.

use super::Edit;
use super::value::{Read, Value, optional};
use crate::{Font, Fonts, TextOutline, TextShadow};

type Role = fn(&mut Fonts) -> &mut Font;

const ROLES: [(&str, Role); 4] = [
    ("body", |fonts| &mut fonts.body),
    ("heading", |fonts| &mut fonts.heading),
    ("caption", |fonts| &mut fonts.caption),
    ("control", |fonts| &mut fonts.control),
];

pub(super) fn font(value: &Value<'_>) -> Read<Edit> {
    let role = value.by_key(&ROLES)?;
    let [family, weight, size, scale, letter_spacing, line_height, outline, shadow] = value.fields([
        "family",
        "weight",
        "size",
        "scale",
        "letter_spacing",
        "line_height",
        "outline",
        "shadow",
    ])?;
    let font = Font {
        family: family.map(|family| family.text()).transpose()?.map(Into::into),
        weight: optional(weight, 100.0..=900.0)?.map(|weight| weight as u16),
        size: optional(size, 1.0..=512.0)?,
        scale: optional(scale, 0.1..=10.0)?,
        letter_spacing: optional(letter_spacing, -0.5..=2.0)?,
        line_height: optional(line_height, 0.5..=4.0)?,
        outline: outline.as_ref().map(text_outline).transpose()?,
        shadow: shadow.as_ref().map(text_shadow).transpose()?,
    };
    Ok(Box::new(move |theme| {
        let old = role(&mut theme.fonts);
        // The file's scale replaces the old one, where `over` would multiply them.
        old.scale.take_if(|_| font.scale.is_some());
        *old = font.over(old);
    }))
}

fn text_outline(value: &Value<'_>) -> Read<TextOutline> {
    let [width, color] = value.fields(["width", "color"])?;
    let width = value.needs("width", width)?.number(0.0..=8.0)?;
    Ok(TextOutline { width, color: value.needs("color", color)?.color()? })
}

fn text_shadow(value: &Value<'_>) -> Read<TextShadow> {
    let [offset, color] = value.fields(["offset", "color"])?;
    let offset = value.needs("offset", offset)?.pair(-24.0..=24.0)?.into();
    Ok(TextShadow { offset, color: value.needs("color", color)?.color()? })
}

//! Brushes as a theme file writes them.

use emath::{Align2, Rect, Vec2, pos2, vec2};
use toml::de::DeValue;

use super::Edit;
use super::value::{LENGTH, LOOKS, OFFSET, Read, Value};
use crate::{Axis, Brush, Image, ImageFit, Key, PadButton, PadFamily, Padding, Part, PerLook};

pub(super) type Pictures<'a> = &'a mut dyn FnMut(&str) -> Result<Image, String>;

/// Each is drawn for every control in view.
const MOST_LAYERS: usize = 16;

/// The edits of a table of parts. One that falls back on another comes after it, wherever the file has it.
pub(super) fn parts(table: &Value<'_>, pictures: Pictures<'_>) -> Read<Vec<Edit>> {
    let (names, mut edits) = (Vec::from_iter(Part::ALL.iter().map(|part| (part.name(), *part))), Vec::new());
    for value in table.entries()? {
        let named = value.by_key(&names)?;
        edits.push((named.fallback().is_some(), part(named, &value, pictures)?));
    }
    edits.sort_by_key(|(falls_back, _)| *falls_back);
    Ok(edits.into_iter().map(|(_, edit)| edit).collect())
}

/// One brush for every look, or a table of looks.
fn part(part: Part, value: &Value<'_>, pictures: Pictures<'_>) -> Read<Edit> {
    let entries = value.entries().unwrap_or_default();
    let is_one_brush = !value.data.is_table() || entries.iter().any(|entry| KINDS.contains(&entry.key));
    if is_one_brush {
        let brush = brush(value, pictures)?;
        return Ok(Box::new(move |theme| theme.skin.set(part, brush.clone())));
    }
    let mut named = PerLook::<Option<Brush>>::default();
    for entry in entries {
        let look = entry
            .by_key(&LOOKS)
            .map_err(|_| entry.unknown(LOOKS.map(|look| look.0).into_iter().chain(KINDS)))?;
        named[look] = Some(brush(&entry, pictures)?);
    }
    Ok(Box::new(move |theme| {
        let usual = named.normal.clone().unwrap_or_else(Brush::flat);
        let before = theme.skin.get(part).cloned().unwrap_or_else(|| PerLook::all(usual));
        theme
            .skin
            .set_looks(part, PerLook::from_fn(|look| named[look].as_ref().unwrap_or(&before[look]).clone()));
    }))
}

pub(super) fn glyphs(device: &Value<'_>, pictures: Pictures<'_>, edits: &mut Vec<Edit>) -> Read<()> {
    use PadFamily::*;
    let pads = [("generic", Generic), ("xbox", Xbox), ("playstation", PlayStation), ("nintendo", Nintendo)];
    let devices =
        Vec::from_iter(pads.map(|(name, pad)| (name, Some(pad))).into_iter().chain([("keys", None)]));
    let family = device.by_key(&devices)?;
    for glyph in device.entries()? {
        let name = glyph.key.replace('_', "");
        edits.push(match family {
            Some(family) => {
                let unknown = || glyph.unknown(PadButton::ALL.iter().map(|button| button.name()));
                let (button, brush) =
                    (PadButton::from_name(&name).ok_or_else(unknown)?, brush(&glyph, pictures)?);
                Box::new(move |theme| theme.skin.set_button_glyph(family, button, brush.clone()))
            }
            None => {
                let unknown =
                    || glyph.mistake("is no key; keys have names such as A, 1, F1, Enter and PageUp");
                let (key, brush) = (Key::from_name(&name).ok_or_else(unknown)?, brush(&glyph, pictures)?);
                Box::new(move |theme| theme.skin.set_key_glyph(key, brush.clone()))
            }
        });
    }
    Ok(())
}

fn brush(value: &Value<'_>, pictures: Pictures<'_>) -> Read<Brush> {
    match value.data {
        DeValue::Array(layers) if layers.len() > MOST_LAYERS => {
            Err(value.expected(&format!("{MOST_LAYERS} layers at most")))
        }
        DeValue::Array(_) => {
            value.items().map(|it| layer(&it, pictures)).collect::<Read<Vec<_>>>().map(Brush::layers)
        }
        _ => layer(value, pictures),
    }
}

/// The keys that say what a layer is. `color` is last, since a border and a shadow have one too.
const KINDS: [&str; 5] = ["picture", "gradient", "border", "shadow", "color"];
const PLACING: [&str; 6] = ["radius", "outset", "offset", "align", "size", "tint"];

fn layer(value: &Value<'_>, pictures: Pictures<'_>) -> Read<Brush> {
    match value.data.as_str() {
        Some("none") => return Ok(Brush::default()),
        Some("flat") => return Ok(Brush::flat()),
        Some(text) if text.starts_with('#') => return value.color().map(Brush::color),
        _ if value.data.is_table() => {}
        _ => {
            return Err(
                value.expected(r#"a colour, "flat", "none" or a table such as { picture = "a.png" }"#)
            );
        }
    }
    let entries = value.entries()?;
    let get = |key: &str| entries.iter().find(|entry| entry.key == key);
    let Some(kind) = KINDS.into_iter().find_map(get) else {
        return Err(value.mistake(format!("needs one of {}", KINDS.join(", "))));
    };
    let own: &[&str] = match kind.key {
        "picture" => &["region", "scale", "slice", "fit", "pixelated"],
        "gradient" => &["direction"],
        "border" | "shadow" => &["color"],
        _ => &[],
    };
    let allowed = || [kind.key].into_iter().chain(own.iter().copied()).chain(PLACING);
    if let Some(stray) = entries.iter().find(|entry| !allowed().any(|key| key == entry.key)) {
        return Err(stray.unknown(allowed()));
    }
    let needs = |key: &str| get(key).ok_or_else(|| value.mistake(format!("needs `{key}` as well")));
    let mut brush = match kind.key {
        "picture" => Brush::picture(picture(kind, get, pictures)?),
        "gradient" => gradient(kind, get("direction"))?,
        "border" => Brush::border(kind.number(LENGTH)?, needs("color")?.color()?),
        "shadow" => Brush::shadow(kind.number(LENGTH)?, needs("color")?.color()?),
        _ => Brush::color(kind.color()?),
    };
    for entry in &entries {
        brush = match entry.key {
            "radius" => brush.radius(entry.number(LENGTH)?),
            "outset" => brush.outset(entry.sides(OFFSET)?),
            "offset" => brush.offset(entry.pair(OFFSET)?),
            "tint" => brush.tint(entry.color()?),
            "align" | "size" => {
                let align = get("align").map_or(Ok(Align2::CENTER_CENTER), |align| align.word(&PLACES))?;
                brush.place(align, needs("size")?.pair(LENGTH)?)
            }
            _ => brush,
        };
    }
    Ok(brush)
}

const PLACES: [(&str, Align2); 9] = [
    ("top_left", Align2::LEFT_TOP),
    ("top", Align2::CENTER_TOP),
    ("top_right", Align2::RIGHT_TOP),
    ("left", Align2::LEFT_CENTER),
    ("center", Align2::CENTER_CENTER),
    ("right", Align2::RIGHT_CENTER),
    ("bottom_left", Align2::LEFT_BOTTOM),
    ("bottom", Align2::CENTER_BOTTOM),
    ("bottom_right", Align2::RIGHT_BOTTOM),
];

fn gradient(colors: &Value<'_>, direction: Option<&Value<'_>>) -> Read<Brush> {
    let axis = direction.map(|it| it.word(&[("vertical", Axis::Vertical), ("horizontal", Axis::Horizontal)]));
    match (&*colors.items().map(|color| color.color()).collect::<Read<Vec<_>>>()?, axis.transpose()?) {
        (&[left, right], Some(Axis::Horizontal)) => Ok(Brush::horizontal(left, right)),
        (&[top, bottom], _) => Ok(Brush::vertical(top, bottom)),
        (&[a, b, c, d], None) => Ok(Brush::gradient([a, b, c, d])),
        _ => Err(colors.expected("two colours, or with no `direction` one for each corner")),
    }
}

/// Regions and slices are in texels, as an artist's tools show them.
fn picture<'a>(
    path: &Value<'_>,
    get: impl Fn(&str) -> Option<&'a Value<'a>>,
    pictures: Pictures<'_>,
) -> Read<Image> {
    let name = path.text()?;
    let hint = if name.contains(char::is_control) { super::SLASH_HINT } else { "" };
    let mut image =
        pictures(name).map_err(|why| path.mistake(format!("cannot be read from {name:?}: {why}{hint}")))?;
    let mut size = Some(image.size).filter(|size| size.min_elem() > 0.0);
    let outside =
        |value: &Value<'_>, size: Vec2| value.mistake(format!("does not fit in {} by {}", size.x, size.y));
    if let Some(value) = get("region") {
        let [x, y, width, height] = value.numbers("[x, y, width, height]", LENGTH)?;
        let region = Rect::from_min_size(pos2(x, y), vec2(width, height));
        if !region.is_positive() {
            return Err(value.mistake("is empty"));
        }
        if let Some(size) = size.filter(|size| region.right() > size.x || region.bottom() > size.y) {
            return Err(outside(value, size));
        }
        (image, size) = (image.region(region), Some(region.size()));
    }
    let scale = get("scale").map_or(Ok(1.0), |scale| scale.number(0.01..=100.0))?;
    let fit = match get("slice") {
        None => {
            use ImageFit::*;
            let fits = [("stretch", Stretch), ("contain", Contain), ("cover", Cover), ("tile", Tile)];
            get("fit").map_or(Ok(Stretch), |fit| fit.word(&fits))?
        }
        Some(value) => {
            let Padding { left, right, top, bottom } = value.sides(LENGTH)?;
            if let Some(size) = size.filter(|size| left + right > size.x || top + bottom > size.y) {
                return Err(outside(value, size));
            }
            let [left, right, top, bottom] = [left, right, top, bottom].map(|side| side * scale);
            let border = Padding { left, right, top, bottom };
            let fits = [("stretch", ImageFit::NineSlice(border)), ("tile", ImageFit::NineTile(border))];
            get("fit").map_or(Ok(fits[0].1), |fit| fit.word(&fits))?
        }
    };
    let is_pixelated = get("pixelated").map_or(Ok(false), Value::flag)?;
    Ok(if is_pixelated { image.pixelated() } else { image }.scale(scale).fit(fit))
}

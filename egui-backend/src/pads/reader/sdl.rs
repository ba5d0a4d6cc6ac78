//! Reads SDL's mapping lines: `GUID,name,a:b0,leftx:a0,dpup:h0.1,platform:Linux`.

use egui_reticle_core::{PadButton, Stick};

use super::wire::{Ends, LOWER_HALF, Stretch, Target, UPPER_HALF, WHOLE_AXIS, Wire, stick_x, stick_y};

pub(super) type Guid = [u8; 16];

pub(super) type Mapping = Vec<(Source, Wire)>;

/// Keys and axes are counted in the order in which the device lists them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Key(usize),
    Axis(usize),
    HatX,
    HatY,
}

/// The first line that [`add_pad_mappings`](super::add_pad_mappings) could not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the pad mappings cannot be read at `{field}`")]
#[non_exhaustive]
pub struct PadMappingError {
    /// Counted from 1.
    pub line: usize,
    /// The part of it that is wrong.
    pub field: String,
}

/// The mappings that are for this platform, and the errors.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<(Guid, Mapping), PadMappingError>> {
    text.trim_start_matches('\u{feff}').lines().zip(1..).filter_map(|(text, line)| {
        parse_line(text.trim()).map_err(|field| PadMappingError { line, field: field.to_owned() }).transpose()
    })
}

fn parse_line(line: &str) -> Result<Option<(Guid, Mapping)>, &str> {
    let mut fields = line.split(',').map(str::trim);
    let (guid, _name) = (fields.next().unwrap_or_default(), fields.next());
    // The three words stand for SDL's own drivers.
    if line.is_empty() || line.starts_with('#') || ["default", "hidapi", "xinput"].contains(&guid) {
        return Ok(None);
    }
    let mut platforms = fields.clone().filter_map(|field| field.strip_prefix("platform:"));
    if !platforms.all(is_this_platform) {
        return Ok(None);
    }
    let guid = parse_guid(guid).ok_or(guid)?;
    let mut mapping = Mapping::new();
    for field in fields.filter(|field| !field.is_empty()) {
        mapping.extend(parse_field(field).ok_or(field)?);
    }
    if mapping.is_empty() { Err(line) } else { Ok(Some((guid, mapping))) }
}

fn is_this_platform(name: &str) -> bool {
    let names = [("linux", "Linux"), ("macos", "Mac OS X"), ("macos", "macOS"), ("windows", "Windows")];
    names.contains(&(std::env::consts::OS, name))
}

fn parse_guid(text: &str) -> Option<Guid> {
    let mut guid = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32)?.to_be_bytes();
    // Newer tools put a checksum of the name here, and gilrs does not.
    guid[2..4].fill(0);
    Some(guid)
}

/// Fields for which there is no use here, such as `guide` and `crc`, give no wires.
fn parse_field(field: &str) -> Option<Mapping> {
    let (name, source) = field.split_once(':')?;
    let (half, name) = split_sign(name);
    let (button, ends) = (button_named(name), axis_named(name));
    // gilrs reads only the first hat.
    let is_later_hat = source.starts_with('h') && !source.starts_with("h0");
    if (button.is_none() && ends.is_none()) || source.is_empty() || is_later_hat {
        return Some(Mapping::new());
    }
    let (source, stretch) = parse_source(source)?;
    let wires = match (ends, half) {
        (None, _) => vec![Wire::new(stretch, Target::Button(button?))],
        (Some(ends), None) if matches!(source, Source::Axis(_)) => Wire::pair(stretch, ends),
        (Some([lower, _]), Some(LOWER_HALF)) => vec![Wire::new(stretch, lower)],
        (Some([_, upper]), _) => vec![Wire::new(stretch, upper)],
    };
    Some(wires.into_iter().map(|wire| (source, wire)).collect())
}

fn split_sign(text: &str) -> (Option<Stretch>, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Some(UPPER_HALF), rest),
        Some(("-", rest)) => (Some(LOWER_HALF), rest),
        _ => (None, text),
    }
}

fn parse_source(text: &str) -> Option<(Source, Stretch)> {
    let (half, text) = split_sign(text);
    Some(match text.split_at_checked(1)? {
        ("a", index) => {
            let [from, to] = half.unwrap_or(WHOLE_AXIS);
            match index.strip_suffix('~') {
                Some(index) => (Source::Axis(index.parse().ok()?), [to, from]),
                None => (Source::Axis(index.parse().ok()?), [from, to]),
            }
        }
        ("b", index) => (Source::Key(index.parse().ok()?), UPPER_HALF),
        ("h", "0.1") => (Source::HatY, LOWER_HALF),
        ("h", "0.2") => (Source::HatX, UPPER_HALF),
        ("h", "0.4") => (Source::HatY, UPPER_HALF),
        ("h", "0.8") => (Source::HatX, LOWER_HALF),
        _ => return None,
    })
}

fn axis_named(name: &str) -> Option<Ends> {
    Some(match name {
        "leftx" => stick_x(Stick::Left),
        "lefty" => stick_y(Stick::Left),
        "rightx" => stick_x(Stick::Right),
        "righty" => stick_y(Stick::Right),
        _ => return None,
    })
}

fn button_named(name: &str) -> Option<PadButton> {
    Some(match name {
        "a" => PadButton::South,
        "b" => PadButton::East,
        "x" => PadButton::West,
        "y" => PadButton::North,
        "leftshoulder" => PadButton::LeftBumper,
        "rightshoulder" => PadButton::RightBumper,
        "lefttrigger" => PadButton::LeftTrigger,
        "righttrigger" => PadButton::RightTrigger,
        "back" => PadButton::Select,
        "start" => PadButton::Start,
        "leftstick" => PadButton::LeftStick,
        "rightstick" => PadButton::RightStick,
        "dpup" => PadButton::Up,
        "dpdown" => PadButton::Down,
        "dpleft" => PadButton::Left,
        "dpright" => PadButton::Right,
        _ => return None,
    })
}

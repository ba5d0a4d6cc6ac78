//! What the Options page edits: one struct in one state, with a lens for each control.

use egui_reticle::prelude::*;
use egui_reticle::reactive::im::OrdSet;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{APPLY, OVERLAY, UNDO};

/// Declares an enum whose variants show as their names.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident),+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "the names are what the player sees")]
        pub enum $name { $($variant),+ }

        impl $name {
            /// Every one, in order.
            pub fn all() -> Vec<Self> {
                vec![$(Self::$variant),+]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(self, f)
            }
        }
    )+};
}

options! {
    /// The graphics preset.
    Quality { Low, Medium, High, Ultra }
    /// The menus' theme.
    Skin { Console, Dark, Light, Parchment, Contrast }
    /// The shape in the middle of the screen.
    Crosshair { Cross, Dot, Ring, Chevron, Square, Scope }
    /// What the sound is mixed for.
    Speakers { Stereo, Headphones, Surround, Mono }
    /// What is subtitled.
    Subtitle { Dialogue, Ambience, Music, Signs }
    /// The player's colours.
    Banner { Ember, Tide, Moss, Dusk, Frost }
}

/// Every setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the Options page describes each")]
pub struct Settings {
    pub vsync: bool,
    pub quality: Quality,
    pub motion_blur: bool,
    pub brightness: u8,
    pub theme: Skin,
    pub crosshair: Crosshair,
    pub master_volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub speakers: Speakers,
    pub subtitles: OrdSet<Subtitle>,
    pub mute_in_background: bool,
    pub sensitivity: f64,
    pub invert_y: bool,
    #[serde(with = "stored_bindings")]
    pub bindings: Bindings,
    pub name: String,
    pub language: String,
    pub banner: Banner,
    pub motto: String,
    /// Never stored or printed.
    #[serde(skip)]
    pub party_code: String,
}

impl Default for Settings {
    fn default() -> Self {
        let own = [
            (UNDO, Key::Z, PadButton::West),
            (APPLY, Key::F, PadButton::North),
            (OVERLAY, Key::F1, PadButton::Select),
        ];
        Self {
            vsync: true,
            quality: Quality::High,
            motion_blur: false,
            brightness: 50,
            theme: Skin::Console,
            crosshair: Crosshair::Cross,
            master_volume: 80,
            music_volume: 60,
            effects_volume: 90,
            speakers: Speakers::Stereo,
            subtitles: OrdSet::unit(Subtitle::Dialogue),
            mute_in_background: true,
            sensitivity: 1.0,
            invert_y: false,
            bindings: own.into_iter().fold(Bindings::default(), |bindings, (command, key, button)| {
                bindings.with(command, key).with(command, button)
            }),
            name: String::new(),
            language: "English".to_owned(),
            banner: Banner::Ember,
            motto: String::new(),
            party_code: String::new(),
        }
    }
}

impl Settings {
    /// The settings by name, as they are stored.
    pub fn fields(&self) -> Map<String, Value> {
        serde_json::to_value(self)
            .ok()
            .and_then(|fields| serde_json::from_value(fields).ok())
            .unwrap_or_default()
    }
}

/// A line `name: old -> new` for each setting that differs.
pub fn describe(change: &Change<Settings>) -> Vec<String> {
    fn compare(name: &str, old: &Value, new: &Value, lines: &mut Vec<String>) {
        let plain = |value: &Value| {
            value.as_str().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), str::to_owned)
        };
        match new {
            Value::Object(fields) => {
                fields.iter().for_each(|(name, new)| compare(name, &old[name], new, lines))
            }
            _ if old != new => lines.push(format!("{name}: {} -> {}", plain(old), plain(new))),
            _ => {}
        }
    }
    let mut lines = Vec::new();
    compare("", &change.old.fields().into(), &change.new.fields().into(), &mut lines);
    lines
}

mod stored_bindings {
    use egui_reticle::{Bindings, SavedBindings};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(bindings: &Bindings, serializer: S) -> Result<S::Ok, S::Error> {
        bindings.save().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
        Ok(super::Settings::default().bindings.load(&SavedBindings::deserialize(deserializer)?).0)
    }
}

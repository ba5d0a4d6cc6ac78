//! How pages, tabs and popups come and go, as a theme file writes it.

use std::f32::consts::TAU;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Edit;
use super::value::{LENGTH, Read, SECONDS, Value, optional};
use crate::{Easing, Motion, Motions, Side, Timing};

type Store = fn(&mut Motions, Motion);

const USES: [(&str, Store); 4] = [
    ("pages", |motions, motion| motions.pages = motion),
    ("tabs", |motions, motion| motions.tabs = motion),
    ("popups", |motions, motion| motions.popups = Some(motion)),
    ("dialogs", |motions, motion| motions.dialogs = Some(motion)),
];

const SIDES: [(&str, Side); 4] =
    [("start", Side::Start), ("end", Side::End), ("top", Side::Top), ("bottom", Side::Bottom)];

/// A motion is replaced as a whole, so an empty table is a cut.
pub(super) fn motion(value: &Value<'_>) -> Read<Edit> {
    let (store, still) = (value.by_key(&USES)?, Motion::none());
    let [alpha, scale, rotation, side, distance, seconds, easing, bounce, delay] = value
        .fields(["alpha", "scale", "rotation", "side", "distance", "seconds", "easing", "bounce", "delay"])?;
    if side.is_none() && distance.is_some() {
        return Err(value.mistake("needs `side` as well"));
    }
    let timing = Timing {
        seconds: optional(seconds, SECONDS)?.unwrap_or(still.timing.seconds),
        easing: easing.as_ref().map_or(Ok(still.timing.easing), curve)?,
        bounce: optional(bounce, 0.0..=0.9)?,
    };
    let motion = Motion {
        alpha: optional(alpha, 0.0..=1.0)?.unwrap_or(still.alpha),
        scale: optional(scale, 0.0..=10.0)?.unwrap_or(still.scale),
        rotation: optional(rotation, -TAU..=TAU)?.unwrap_or(still.rotation),
        side: side.map(|side| side.word(&SIDES)).transpose()?,
        distance: optional(distance, LENGTH)?,
        delay: optional(delay, SECONDS)?.unwrap_or(still.delay),
        timing,
        ..still
    };
    Ok(Box::new(move |theme| store(&mut theme.motions, motion)))
}

fn curve(value: &Value<'_>) -> Read<Easing> {
    let name = StrDeserializer::<Error>::new(value.text()?);
    Easing::deserialize(name).map_err(|error| value.mistake(format!("is no curve: {error}")))
}

//! The options of a dropdown or a stepper.

use std::fmt::Display;

use super::{IntoLiveText, LiveText};
use crate::prelude::*;
use crate::reactive::Value;

/// Something that can be an option: anything that implements `Display`, or a [`Choice`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an option",
    note = "implement `Display` for it, or wrap it with `choice(value, \"text\")`"
)]
pub trait AsChoice: Value {
    /// What the bound state holds.
    type Value: Value;

    /// What is stored when it is picked.
    fn value(&self) -> &Self::Value;

    /// Its text, which may be empty.
    fn text(&self) -> Text;

    /// Its text, for an option whose text follows a state.
    fn live_text(&self) -> LiveText {
        self.text().into_live_text()
    }

    /// Its picture, if any.
    fn image(&self) -> Option<&Image> {
        None
    }

    /// Whether it can be picked.
    fn is_enabled(&self) -> bool {
        true
    }
}

impl<T: Value + Display> AsChoice for T {
    type Value = T;

    fn value(&self) -> &T {
        self
    }

    fn text(&self) -> Text {
        Text::of(self)
    }
}

/// An option whose text, picture and availability are apart from its value. [`choice`] makes one.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias = "OptionData")]
pub struct Choice<T> {
    value: T,
    text: LiveText,
    image: Option<Image>,
    enabled: bool,
}

/// An option that shows `text`, which may follow a state, and stores `value`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let limit = State::new(60);
/// let limits = dropdown([choice(30, "30 fps"), choice(60, "60 fps"), choice(240, "240 fps").enabled(false)], &limit);
/// ```
pub fn choice<T, M>(value: T, text: impl IntoLiveText<M>) -> Choice<T> {
    Choice { value, text: text.into_live_text(), image: None, enabled: true }
}

impl<T> Choice<T> {
    /// Shows a picture before the text.
    #[must_use]
    pub fn with_image(self, image: Image) -> Self {
        Self { image: Some(image), ..self }
    }

    /// With `false`, it is shown but cannot be picked.
    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl<T: Value> AsChoice for Choice<T> {
    type Value = T;

    fn value(&self) -> &T {
        &self.value
    }

    fn text(&self) -> Text {
        self.text.get()
    }

    fn live_text(&self) -> LiveText {
        self.text.clone()
    }

    fn image(&self) -> Option<&Image> {
        self.image.as_ref()
    }

    fn is_enabled(&self) -> bool {
        self.enabled
    }
}

//! The pieces that the built-in widgets are drawn from.

use ecolor::Color32;

use super::{Look, fraction};
use crate::Direction;

macro_rules! parts {
    ($($(#[$doc:meta])* $part:ident $name:literal $(or $fallback:ident)?,)+) => {
        /// A piece of a widget that a [`Skin`](super::Skin) can have brushes for.
        /// [`PaintCx::part`](crate::PaintCx::part) draws one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Part {
            $(
                $(#[$doc])*
                $(#[doc = concat!("\n\nWith no brush of its own, it takes that of `", stringify!($fallback), "`.")])?
                $part,
            )+
        }

        impl Part {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$part),+];

            /// Its name in a theme file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$part => $name,)+
                }
            }

            /// The part whose brushes it takes in a skin that has none for it.
            pub fn fallback(self) -> Option<Self> {
                match self {
                    $($(Self::$part => Some(Self::$fallback),)?)+
                    _ => None,
                }
            }
        }
    };
}

parts! {
    /// Behind everything: [`Background::Screen`](super::Background::Screen).
    Screen "screen",
    /// Behind a group of controls.
    Panel "panel",
    /// The frame of a list, a dialog or the on-screen keyboard.
    Popup "popup",
    /// Over the screen while a dialog is open.
    Backdrop "backdrop",
    /// A tooltip's frame.
    Tooltip "tooltip" or Popup,
    /// A toast's frame.
    Toast "toast" or Popup,
    /// A control's face.
    Face "face",
    /// The face of a key of the on-screen keyboard.
    Key "key" or Face,
    /// The face of a row in a dropdown's list.
    Row "row",
    /// A tab's face.
    Tab "tab",
    /// Over the face of the current tab.
    TabOn "tab_on",
    /// Over the face of a chip that is on.
    ChipOn "chip_on",
    /// The well of a switch that is off.
    Switch "switch",
    /// The well of a switch that is on.
    SwitchOn "switch_on" or Switch,
    /// The knob of a switch that is off.
    Knob "knob",
    /// The knob of a switch that is on.
    KnobOn "knob_on" or Knob,
    /// The box of a check box that is off.
    CheckBox "check_box",
    /// The box of a check box that is on.
    CheckBoxOn "check_box_on" or CheckBox,
    /// The mark in that box.
    CheckMark "check_mark",
    /// The ring of a radio button that is off.
    Radio "radio",
    /// The ring of a radio button that is on.
    RadioOn "radio_on" or Radio,
    /// The dot in that ring.
    RadioMark "radio_mark",
    /// The mark beside a chosen row of a list.
    Tick "tick" or CheckMark,
    /// A slider's track.
    Track "track",
    /// The part of that track up to the handle.
    Fill "fill",
    /// A slider's handle.
    Handle "handle",
    /// The whole of a progress bar.
    ProgressTrack "progress_track" or Track,
    /// What is done of a progress bar.
    ProgressFill "progress_fill" or Fill,
    /// The whole of a scrollbar.
    ScrollTrack "scroll_track",
    /// A scrollbar's thumb.
    ScrollThumb "scroll_thumb",
    /// A stepper's left arrow.
    ArrowLeft "arrow_left",
    /// A stepper's right arrow.
    ArrowRight "arrow_right",
    /// An open dropdown's arrow.
    ArrowUp "arrow_up",
    /// A closed dropdown's arrow.
    ArrowDown "arrow_down",
    /// Behind a text field's text.
    Field "field",
    /// Behind that text during an edit.
    FieldEditing "field_editing" or Field,
    /// Behind text that was refused.
    FieldError "field_error" or Field,
    /// Behind the name of a key or a shoulder button in a prompt.
    KeyCap "key_cap",
    /// Behind the letter or symbol of a pad's button in a prompt.
    PadButton "pad_button",
    /// The focus ring. It is given the control's box, so a brush needs an outset to lie around it.
    Ring "ring",
    /// The focus ring of one seat, multiplied by that seat's colour.
    SeatRing "seat_ring" or Ring,
    /// Behind a seat's number, multiplied by that seat's colour.
    Badge "badge",
    /// The bar that shows how long a control has to be held.
    HoldTrack "hold_track" or Track,
    /// How long it has been held so far.
    HoldFill "hold_fill" or Fill,
    /// Behind a radial menu.
    Wheel "wheel",
    /// The middle of a radial menu.
    Hub "hub",
    /// Behind one item of a radial menu.
    Segment "segment" or Face,
    /// In place of a picture that is loading.
    Placeholder "placeholder",
    /// In place of a picture that could not be loaded.
    Broken "broken",
}

impl Part {
    /// The arrow that points this way.
    pub fn arrow(direction: Direction) -> Self {
        [Self::ArrowLeft, Self::ArrowRight, Self::ArrowUp, Self::ArrowDown][direction as usize]
    }

    /// See [`PartPaint::faded`].
    pub fn faded(self, opacity: f32) -> PartPaint {
        PartPaint::from(self).faded(opacity)
    }

    /// See [`PartPaint::colored`].
    pub fn colored(self, color: Color32) -> PartPaint {
        PartPaint::from(self).colored(color)
    }

    /// See [`PartPaint::in_look`].
    pub fn in_look(self, look: Look) -> PartPaint {
        PartPaint::from(self).in_look(look)
    }
}

/// A [`Part`], and how to draw it this once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct PartPaint {
    pub(crate) part: Part,
    pub(crate) opacity: f32,
    pub(crate) color: Option<Color32>,
    pub(crate) look: Option<Look>,
}

impl PartPaint {
    /// With its opacity multiplied by a number from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * fraction(opacity), ..self }
    }

    /// In this colour if it is flat, and multiplied by it if it is a brush.
    pub fn colored(self, color: Color32) -> Self {
        Self { color: Some(color), ..self }
    }

    /// In this look rather than the control's, for a widget that draws several items.
    pub fn in_look(self, look: Look) -> Self {
        Self { look: Some(look), ..self }
    }
}

impl From<Part> for PartPaint {
    #[inline]
    fn from(part: Part) -> Self {
        Self { part, opacity: 1.0, color: None, look: None }
    }
}

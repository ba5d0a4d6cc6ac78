//! What a control does when its look changes.

use ecolor::Color32;
use emath::Vec2;

use super::{Image, PerLook};

/// How a control shows its [`Look`](super::Look). It appears in its look, with no fade.
///
/// A tint or an image swap applies to the control itself, or to the descendant marked
/// [`transition_target`](crate::Element::transition_target).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Transition {
    /// Fades between the theme's colours for each look.
    #[default]
    Themed,
    /// Always looks normal.
    None,
    /// Multiplies the target's colours.
    #[doc(alias = "ColorTint")]
    Tint(Tint),
    /// Shows another image at once. With `None` for a look, the target shows its own.
    #[doc(alias = "SpriteSwap")]
    Swap(Box<PerLook<Option<Image>>>),
    /// Fires a named trigger, and scales and moves the control with its children.
    Animate(Animation),
}

/// The settings of [`Transition::Tint`].
#[derive(Clone, Debug, PartialEq)]
pub struct Tint {
    /// What to multiply by, alpha included.
    pub colors: PerLook<Color32>,
    /// Above 1, lets a tint brighten.
    pub multiplier: f32,
    /// How long the fade takes.
    pub seconds: f32,
}

impl Default for Tint {
    fn default() -> Self {
        let [normal, highlighted, selected, pressed] = [200, 230, 255, 150].map(Color32::from_gray);
        let colors = PerLook { normal, highlighted, selected, pressed, disabled: normal.gamma_multiply(0.5) };
        Self { colors, multiplier: 1.0, seconds: 0.1 }
    }
}

/// The settings of [`Transition::Animate`]. The control also fades between the theme's colours.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias = "AnimationTriggers")]
pub struct Animation {
    /// The name sent as [`Event::Trigger`](crate::Event::Trigger) on entering each look.
    pub triggers: PerLook<&'static str>,
    /// The scale, about the control's centre. Layout ignores it. A control that has grown is drawn over its neighbours.
    pub scale: PerLook<f32>,
    /// The offset, in points.
    pub offset: PerLook<Vec2>,
    /// How long the change takes.
    pub seconds: f32,
}

impl Default for Animation {
    fn default() -> Self {
        let [normal, highlighted, selected] = ["Normal", "Highlighted", "Selected"];
        let triggers = PerLook { normal, highlighted, selected, pressed: "Pressed", disabled: "Disabled" };
        let scale = PerLook { highlighted: 1.02, selected: 1.05, pressed: 0.96, ..PerLook::all(1.0) };
        Self { triggers, scale, offset: PerLook::default(), seconds: 0.1 }
    }
}

impl Transition {
    pub(crate) fn seconds(&self, themed: f32) -> f32 {
        match self {
            Self::Tint(Tint { seconds, .. }) | Self::Animate(Animation { seconds, .. }) => *seconds,
            Self::Themed | Self::None | Self::Swap(_) => themed,
        }
    }

    pub(crate) fn fades(&self) -> bool {
        !matches!(self, Self::None | Self::Swap(_))
    }
}

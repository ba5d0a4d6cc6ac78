//! The five looks of a control, and fading between them.

use ecolor::Color32;
use emath::Vec2;

use super::progress;

/// How a control looks. It is derived from the pointer and the selection, never stored, and where several
/// apply the later one here wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "SelectionState")]
pub enum Look {
    /// None of the others.
    #[default]
    Normal,
    /// A pointer is over it.
    Highlighted,
    /// It is the selection.
    Selected,
    /// A pointer holds it, or it was just submitted.
    Pressed,
    /// It is not enabled.
    Disabled,
}

impl Look {
    /// All five, from the lowest priority to the highest.
    pub const ALL: [Self; 5] =
        [Self::Normal, Self::Highlighted, Self::Selected, Self::Pressed, Self::Disabled];
}

/// One value for each [`Look`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "ColorBlock", alias = "SpriteState")]
pub struct PerLook<T> {
    /// For [`Look::Normal`].
    pub normal: T,
    /// For [`Look::Highlighted`].
    pub highlighted: T,
    /// For [`Look::Selected`].
    pub selected: T,
    /// For [`Look::Pressed`].
    pub pressed: T,
    /// For [`Look::Disabled`].
    pub disabled: T,
}

impl<T> PerLook<T> {
    /// What `value` gives for each look.
    pub fn from_fn(value: impl FnMut(Look) -> T) -> Self {
        let [normal, highlighted, selected, pressed, disabled] = Look::ALL.map(value);
        Self { normal, highlighted, selected, pressed, disabled }
    }
}

impl<T: Clone> PerLook<T> {
    /// The same value for every look.
    pub fn all(value: T) -> Self {
        Self::from_fn(|_| value.clone())
    }
}

impl<T> std::ops::Index<Look> for PerLook<T> {
    type Output = T;

    fn index(&self, look: Look) -> &T {
        [&self.normal, &self.highlighted, &self.selected, &self.pressed, &self.disabled][look as usize]
    }
}

impl<T> std::ops::IndexMut<Look> for PerLook<T> {
    fn index_mut(&mut self, look: Look) -> &mut T {
        let Self { normal, highlighted, selected, pressed, disabled } = self;
        match look {
            Look::Normal => normal,
            Look::Highlighted => highlighted,
            Look::Selected => selected,
            Look::Pressed => pressed,
            Look::Disabled => disabled,
        }
    }
}

/// A value that can fade.
pub trait Blend: Copy {
    /// The sum of values, each times its weight. The weights add up to 1.
    fn blend(weighted: [(Self, f32); 5]) -> Self;
}

impl Blend for f32 {
    fn blend(weighted: [(Self, f32); 5]) -> Self {
        weighted.into_iter().map(|(value, weight)| value * weight).sum()
    }
}

impl Blend for Vec2 {
    fn blend(weighted: [(Self, f32); 5]) -> Self {
        weighted.into_iter().fold(Self::ZERO, |sum, (value, weight)| sum + value * weight)
    }
}

impl Blend for Color32 {
    fn blend(weighted: [(Self, f32); 5]) -> Self {
        let channel = |i: usize| {
            (f32::blend(weighted.map(|(color, weight)| (f32::from(color[i]), weight))) + 0.5) as u8
        };
        Self::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
    }
}

/// A control's look as a mix of the five. Fading the mix rather than a colour lets any number of values
/// follow, each restarting from what it shows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fade {
    pub look: Look,
    from: [f32; 5],
    seconds: f32,
    start: f64,
}

impl Fade {
    pub fn head_for(&mut self, look: Look, now: f64, seconds: f32) {
        *self = Self { look, from: self.weights(now), seconds, start: now };
    }

    #[inline]
    pub fn is_running(&self, now: f64) -> bool {
        progress(self.start, self.seconds, now) < 1.0
    }

    pub fn blend<T: Blend>(&self, values: &PerLook<T>, now: f64) -> T {
        self.mix(now).blend(values)
    }

    #[inline]
    pub fn mix(&self, now: f64) -> Mix {
        if self.is_running(now) { Mix::Fading(self.weights(now)) } else { Mix::Still(self.look) }
    }

    fn weights(&self, now: f64) -> [f32; 5] {
        let t = progress(self.start, self.seconds, now);
        Look::ALL.map(|look| emath::lerp(self.from[look as usize]..=f32::from(look == self.look), t))
    }
}

/// What a control shows at one moment.
#[derive(Clone, Copy)]
pub(crate) enum Mix {
    Still(Look),
    /// The weight of each look.
    Fading([f32; 5]),
}

impl Mix {
    #[inline]
    pub fn blend<T: Blend>(&self, values: &PerLook<T>) -> T {
        match self {
            Self::Still(look) => values[*look],
            Self::Fading(weights) => T::blend(Look::ALL.map(|look| (values[look], weights[look as usize]))),
        }
    }
}

//! The theme, the text scale and the direction that a subtree is laid out with.

use std::ops::RangeInclusive;

use crate::Theme;

/// The factors that [`text_scale`](crate::Element::text_scale) takes. Others are brought into this range, and NaN
/// counts as 1.
pub const TEXT_SCALES: RangeInclusive<f32> = 0.5..=2.0;

/// It dereferences to the theme that widgets see, whose sizes are scaled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Styling {
    theme: Theme,
    /// The theme as the app gave it, if the scale makes that another.
    unscaled: Option<Box<Theme>>,
    pub scale: f32,
    pub mirrored: bool,
}

/// An edit to a [`Styling`] whose theme is not scaled yet.
pub(crate) type Restyle = Box<dyn Fn(&mut Styling)>;

impl Styling {
    /// For a [`Restyle`].
    pub fn theme_mut(&mut self) -> &mut Theme {
        &mut self.theme
    }

    /// Scaling comes last, so it does not matter where in the tree a theme or the scale is set.
    pub fn restyled(&self, restyles: &[Restyle]) -> Self {
        let theme = self.unscaled.as_deref().unwrap_or(&self.theme).clone();
        let mut new = Self { theme, unscaled: None, ..*self };
        restyles.iter().for_each(|restyle| restyle(&mut new));
        new.scale =
            if new.scale.is_nan() { 1.0 } else { new.scale.clamp(*TEXT_SCALES.start(), *TEXT_SCALES.end()) };
        if new.scale != 1.0 {
            let scaled = new.theme.scaled(new.scale);
            new.unscaled = Some(Box::new(std::mem::replace(&mut new.theme, scaled)));
        }
        new
    }
}

impl Theme {
    fn scaled(&self, by: f32) -> Self {
        let [control_height, inset, gap] =
            [self.control_height, self.inset, self.gap].map(|len| (len * by).round());
        let fonts = self.fonts.scaled(by);
        Self { text_size: self.text_size * by, fonts, control_height, inset, gap, ..self.clone() }
    }
}

impl From<Theme> for Styling {
    fn from(theme: Theme) -> Self {
        Self { theme, unscaled: None, scale: 1.0, mirrored: false }
    }
}

impl Default for Styling {
    fn default() -> Self {
        Theme::default().into()
    }
}

impl std::ops::Deref for Styling {
    type Target = Theme;

    #[inline]
    fn deref(&self) -> &Theme {
        &self.theme
    }
}

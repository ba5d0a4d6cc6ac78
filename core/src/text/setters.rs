//! Changing the font of one element.

use super::Font;
use crate::widgets::{Button, HasLabel, Prompt, Toggle};
use crate::{Element, Prop, Widget};

impl<W: Widget> Element<W> {
    /// Changes whatever `font` sets, for all text in and under this element.
    pub fn font(self, font: impl Into<Prop<Font>>) -> Self {
        self.restyle_with(font, |theme, font| theme.fonts = theme.fonts.under(font, theme.text_size))
    }
}

/// A control that shows text in the theme's fonts. A widget of your own gets `text_size` by implementing this.
pub trait HasText: Widget {}

impl<W: HasLabel> HasText for W {}
impl HasText for Button {}
impl HasText for Prompt {}
impl HasText for Toggle {}

impl<W: HasText> Element<W> {
    /// Sets the font size, in place of the theme's.
    pub fn text_size(self, size: impl Into<Prop<f32>>) -> Self {
        self.font(size.into().map(|size| Font::new().size(size)))
    }
}

//! The push button.

use super::fitting::{Measures, paint_fitted};
use crate::{IntoText, prelude::*};

/// The widget of [`button`].
pub struct Button {
    text: Text,
    align: Align2,
    /// The size of the text with no wrapping.
    natural: Vec2,
    face: Part,
}

/// A button. Give it an action with [`on_click`](Element::on_click).
///
/// For a button made of parts, give any container `on_click` and
/// [`Background::Control`](crate::Background::Control).
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let mut ui = Driver::new(button("Quit").on_click("quit"));
/// ui.click("Quit");
/// assert_eq!(ui.actions::<&str>(), ["quit"]);
/// ```
pub fn button(text: impl IntoText) -> Element<Button> {
    let button =
        Button { text: Text::default(), natural: Vec2::ZERO, align: Align2::CENTER_CENTER, face: Part::Face };
    Element::new(button).selectable(true).bind(text.into_text(), |button, text| button.text = text)
}

impl Element<Button> {
    /// Sets where the text goes. The default is the centre.
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |button, align| button.align = align)
    }

    /// Draws another part of the theme as its face, such as [`Part::Key`].
    pub fn face(self, part: Part) -> Self {
        self.configure(|button| button.face = part)
    }
}

impl Button {
    fn text_rect(&self, rect: Rect, theme: &Theme) -> Rect {
        // Centred text may use the inset rather than be cut.
        rect.shrink2(vec2(theme.inset * if self.align.x() == emath::Align::Center { 0.25 } else { 1.0 }, 0.0))
    }
}

impl Widget for Button {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let ruler = cx.ruler();
        let own = match axis {
            Axis::Horizontal => {
                self.natural = ruler.natural(&self.text);
                SizeHint::new(self.natural.x.min(2.0 * ruler.em()), self.natural.x)
                    .padded(2.0 * cx.theme().inset)
            }
            Axis::Vertical => {
                ruler.height_from(self.natural, &self.text, self.text_rect(ruler.rect(), cx.theme()).width())
            }
        };
        own.or_larger(cx.largest_child(axis))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        cx.face_of(self.face);
        paint_fitted(cx, self.text_rect(cx.rect(), cx.theme()), &self.text, self.align, cx.ink());
    }

    fn describe(&self) -> Description {
        Description::new(Role::Button, &self.text)
    }
}

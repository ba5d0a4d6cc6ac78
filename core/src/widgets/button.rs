//! The push button.

use super::control::{control_height, paint_text};
use crate::{IntoText, prelude::*};

/// The widget of [`button`].
pub struct Button {
    text: Text,
    align: Align2,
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
    let button = Button { text: Text::default(), align: Align2::CENTER_CENTER, face: Part::Face };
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

impl Widget for Button {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let own = match axis {
            Axis::Horizontal => {
                let width = cx.text_width(&self.text);
                SizeHint::new(width.min(2.0 * cx.theme().text_size), width).padded(2.0 * cx.theme().inset)
            }
            Axis::Vertical => control_height(cx, &self.text),
        };
        own.or_larger(cx.largest_child(axis))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        // Centred text may use the inset rather than be cut.
        let inset = cx.theme().inset * if self.align.x() == emath::Align::Center { 0.25 } else { 1.0 };
        cx.face_of(self.face);
        paint_text(cx, cx.rect().shrink2(emath::vec2(inset, 0.0)), &self.text, self.align, cx.ink());
    }

    fn describe(&self) -> Description {
        Description::new(Role::Button, &self.text)
    }
}

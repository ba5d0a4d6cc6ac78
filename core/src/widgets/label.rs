//! Text.

use crate::{Font, FontRole, IntoText, Lettering, Overflow, prelude::*};

/// The widget of [`label`], [`heading`] and [`caption`].
pub struct Label {
    text: Text,
    role: FontRole,
    size: Option<f32>,
    color: Option<Color32>,
    align: Align2,
    overflow: Overflow,
    /// The size with no wrapping.
    natural: Vec2,
}

/// Text that wraps where it is too narrow. Inside a control, its colour follows the control's look.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let gold = State::new(120);
/// let purse = label(gold.map(|gold| format!("{gold} gold")));
/// ```
pub fn label(text: impl IntoText) -> Element<Label> {
    in_role(FontRole::Body, text)
}

/// A [`label`] in large type.
pub fn heading(text: impl IntoText) -> Element<Label> {
    in_role(FontRole::Heading, text)
}

/// A [`label`] in small, weak type.
pub fn caption(text: impl IntoText) -> Element<Label> {
    in_role(FontRole::Caption, text)
}

fn in_role(role: FontRole, text: impl IntoText) -> Element<Label> {
    let (align, overflow, (size, color, natural)) = (Align2::LEFT_CENTER, Overflow::Wrap, Default::default());
    let label = Label { text: Text::default(), role, size, color, align, overflow, natural };
    Element::new(label).blocks_pointer(true).bind(text.into_text(), |label, text| label.text = text)
}

impl Element<Label> {
    /// Sets the font size, in place of the theme's.
    pub fn text_size(self, size: impl Into<Prop<f32>>) -> Self {
        self.bind(size, |label, size| label.size = Some(size))
    }

    /// Sets the colour, in place of the theme's.
    pub fn color(self, color: impl Into<Prop<Color32>>) -> Self {
        self.bind(color, |label, color| label.color = Some(color))
    }

    /// Sets where the text goes in a larger box.
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |label, align| label.align = align)
    }

    /// Cuts the text with an ellipsis rather than wrap it.
    pub fn ellipsis(self) -> Self {
        self.configure(|label| label.overflow = Overflow::Ellipsis)
    }
}

impl Label {
    /// `themed` is the lettering of the label's role.
    fn lettering(&self, themed: Lettering) -> Lettering {
        themed.font(&Font { size: self.size, ..Font::new() }).align(self.align).overflow(self.overflow)
    }
}

impl Widget for Label {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let lettering = self.lettering(cx.lettering(self.role));
        if axis == Axis::Horizontal {
            self.natural = cx.measure_text(&self.text, &lettering, f32::INFINITY);
            return SizeHint::new(self.natural.x.min(2.0 * lettering.size()), self.natural.x);
        }
        // Rounding in the parent's arithmetic must not wrap a label that got its preferred width.
        let wraps = self.overflow == Overflow::Wrap && cx.size().x + 0.01 < self.natural.x;
        let height =
            if wraps { cx.measure_text(&self.text, &lettering, cx.size().x).y } else { self.natural.y };
        SizeHint::exactly(height)
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let theme = cx.theme();
        let themed = match (cx.is_in_control(), self.role) {
            (true, FontRole::Caption) => cx.ink().gamma_multiply(0.72),
            (true, _) => cx.ink(),
            (false, FontRole::Caption) => cx.blend(&PerLook { normal: theme.weak_text, ..theme.ink }),
            (false, _) => cx.blend(&PerLook { normal: theme.text, ..theme.ink }),
        };
        cx.write(
            cx.rect(),
            &self.text,
            &self.lettering(cx.lettering(self.role)),
            self.color.unwrap_or(themed),
        );
    }

    fn describe(&self) -> Description {
        Description::new(if self.role == FontRole::Heading { Role::Heading } else { Role::Label }, &self.text)
    }
}

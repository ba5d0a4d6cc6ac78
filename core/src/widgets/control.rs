//! What the value controls share: a label on the left, and a change event.

use crate::reactive::Value;
use crate::{IntoText, prelude::*};

/// A control that is bound to a state.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no value that could change",
    note = "to hear of any state, use `listen`"
)]
pub trait HasValue: Widget {
    /// What the state holds.
    type Value: Value;

    /// The state.
    fn value(&self) -> &Derived<Self::Value>;
}

impl<W: HasValue> Element<W> {
    /// Emits an action for every change of the control's value, whatever caused it.
    #[doc(alias = "onValueChanged")]
    pub fn on_change<A: 'static>(self, action: impl Fn(Change<W::Value>) -> A + 'static) -> Self {
        let value = self.widget().value().clone();
        self.listen(&value, move |cx, change| cx.emit(action(change)))
    }
}

/// A control that can be a whole row of a settings page, with its label on the left half.
#[diagnostic::on_unimplemented(
    message = "`{Self}` takes no `label`",
    note = "buttons and toggles take their text as an argument; `named` names any node"
)]
pub trait HasLabel: Widget {
    /// The label, which is empty if there is none.
    fn label_mut(&mut self) -> &mut Text;
}

impl<W: HasLabel> Element<W> {
    /// Shows this text on the control's left half, and names the control by it.
    pub fn label(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |control, text| *control.label_mut() = text)
    }
}

/// Implements [`HasValue`] for a control, and [`HasLabel`] if a label field is named.
macro_rules! value_control {
    ([$($generics:tt)*] $widget:ty, $($state:ident).+: $value:ty $(, $label:ident)?) => {
        impl<$($generics)*> super::HasValue for $widget {
            type Value = $value;

            fn value(&self) -> &Derived<$value> {
                &self.$($state).+
            }
        }
        super::control::value_control!(@label [$($generics)*] $widget $(, $label)?);
    };
    (@label [$($generics:tt)*] $widget:ty) => {};
    (@label [$($generics:tt)*] $widget:ty, $label:ident) => {
        impl<$($generics)*> super::HasLabel for $widget {
            fn label_mut(&mut self) -> &mut Text {
                &mut self.$label
            }
        }
    };
}
pub(super) use value_control;

/// The height of a control that shows `text`.
pub(super) fn control_height(cx: &LayoutCx<'_>, text: &str) -> SizeHint {
    let theme = cx.theme();
    let lines =
        text.contains('\n').then(|| cx.text_size(text, theme.text_size, f32::INFINITY).y + theme.inset);
    SizeHint::exactly(theme.control_height.max(lines.unwrap_or(0.0)))
}

/// The hint of a control whose value would like to be as wide as `value` says.
pub(super) fn measure_row(cx: &LayoutCx<'_>, axis: Axis, label: &str, value: impl Fn() -> f32) -> SizeHint {
    if axis == Axis::Vertical {
        return control_height(cx, label);
    }
    let theme = cx.theme();
    let halves = if label.is_empty() { 1.0 } else { 2.0 };
    let half = value().max(cx.text_width(label) + theme.gap);
    SizeHint::new(half.min(3.0 * theme.text_size) * halves, half * halves).padded(2.0 * theme.inset)
}

/// Where a control's value goes.
pub(super) fn value_rect(rect: Rect, theme: &Theme, label: &str) -> Rect {
    let inner = rect.shrink2(vec2(theme.inset.min(rect.width() / 4.0), 0.0));
    if label.is_empty() { inner } else { inner.with_min_x(inner.center().x) }
}

/// Paints a control's face and label, and returns where its value goes.
pub(super) fn paint_row(cx: &mut PaintCx<'_>, label: &Text) -> Rect {
    let value = value_rect(cx.rect(), cx.theme(), label);
    cx.face();
    let left = value_rect(cx.rect(), cx.theme(), "").with_max_x(value.left() - cx.theme().gap);
    paint_text(cx, left, label, Align2::LEFT_CENTER, cx.ink());
    value
}

/// Paints one line at the theme's text size.
pub(super) fn paint_text(cx: &mut PaintCx<'_>, rect: Rect, text: &Text, align: Align2, color: Color32) {
    cx.text(rect, text, TextStyle::new(cx.theme().text_size, align), color);
}

/// The colour of a placeholder.
pub(super) fn faint_ink(cx: &PaintCx<'_>) -> Color32 {
    cx.ink().gamma_multiply(0.72)
}

pub(super) fn paint_arrow(cx: &mut PaintCx<'_>, arrow: crate::PartPaint, center: Pos2) {
    cx.part(arrow, Rect::from_center_size(center, Vec2::splat(cx.theme().text_size)));
}

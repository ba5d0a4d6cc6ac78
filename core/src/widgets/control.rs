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

/// A control that can be a whole row of a settings page, with its label before its value.
#[diagnostic::on_unimplemented(
    message = "`{Self}` takes no `label`",
    note = "buttons and toggles take their text as an argument; `named` names any node"
)]
pub trait HasLabel: Widget {
    /// Takes the label.
    fn set_label(&mut self, label: Text);
}

impl<W: HasLabel> Element<W> {
    /// Shows this text before the control's value, and names the control by it.
    pub fn label(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), W::set_label)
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
            fn set_label(&mut self, label: Text) {
                self.$label = label;
            }
        }
    };
}
pub(super) use value_control;

/// Paints one line in the control font.
pub(super) fn paint_text(cx: &mut PaintCx<'_>, rect: Rect, text: &Text, align: Align2, color: Color32) {
    cx.write(rect, text, &cx.lettering(crate::FontRole::Control).align(align), color);
}

/// The colour of a placeholder.
pub(super) fn faint_ink(cx: &PaintCx<'_>) -> Color32 {
    cx.ink().gamma_multiply(0.72)
}

pub(super) fn paint_arrow(cx: &mut PaintCx<'_>, arrow: crate::PartPaint, center: Pos2) {
    cx.part(arrow, Rect::from_center_size(center, Vec2::splat(cx.theme().text_size)));
}

//! Custom painting without writing a widget.

use crate::prelude::*;

type Paint<T> = Box<dyn Fn(&mut PaintCx<'_>, &T)>;

/// The widget of [`canvas`].
pub struct Canvas<T> {
    data: Option<T>,
    paint: Paint<T>,
}

/// A node that `paint` draws, again whenever `data` or its size changes. It asks for no size of its own, and is
/// not [`mirrored`](Element::mirrored) unless it is told to be.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let color = State::new(Color32::RED);
/// let swatch = canvas(&color, |cx, color: &Color32| cx.fill(cx.rect(), 4.0, *color)).size([32.0, 32.0]);
/// ```
pub fn canvas<T: 'static>(
    data: impl Into<Prop<T>>,
    paint: impl Fn(&mut PaintCx<'_>, &T) + 'static,
) -> Element<Canvas<T>> {
    Element::new(Canvas { data: None, paint: Box::new(paint) })
        .mirrored(false)
        .bind(data, |canvas, data| canvas.data = Some(data))
}

impl<T: 'static> Widget for Canvas<T> {
    fn paint(&self, cx: &mut PaintCx<'_>) {
        if let Some(data) = &self.data {
            (self.paint)(cx, data);
        }
    }
}

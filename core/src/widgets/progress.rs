//! A bar that fills.

use crate::{Tween, prelude::*};

/// The widget of [`progress`].
pub struct Progress {
    fraction: Tween,
}

/// A bar filled to `fraction`, from 0 to 1. Anything outside that shows as the nearer end, and NaN as empty.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let loaded = State::new(0.25);
/// let bar = progress(&loaded).named("Loading");
/// ```
pub fn progress(fraction: impl Into<Prop<f32>>) -> Element<Progress> {
    Element::new(Progress { fraction: Tween::new(0.0) }).watch(fraction, |bar, cx, fraction: f32| {
        cx.animate(&mut bar.fraction, crate::style::fraction(fraction), cx.theme().fade_seconds);
    })
}

impl Widget for Progress {
    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.fraction = old.fraction;
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let size = cx.theme().text_size;
        [SizeHint::new(size * 2.0, size * 10.0), SizeHint::exactly((size / 2.0).round())][axis.index()]
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let rect = cx.rect();
        cx.part(Part::ProgressTrack, rect);
        cx.part(Part::ProgressFill, rect.with_max_x(rect.width() * cx.tween(&self.fraction)));
    }

    fn describe(&self) -> Description {
        let number = Some([self.fraction.target().into(), 0.0, 1.0]);
        Description { number, ..Role::ProgressIndicator.into() }
    }
}

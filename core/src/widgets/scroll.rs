//! A scroll view over real nodes.

use emath::Align;

use super::Scrolls;
use crate::prelude::*;

/// The widget of [`scroll`].
pub struct Scroll {
    axes: &'static [Axis],
    padding: Padding,
}

/// A window onto taller content, which follows the selection. The wheel, a drag, the right stick and its
/// scrollbar move it, none of which takes any layout.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let mut ui = Driver::new(scroll(column((1..=100).map(|n| button(format!("Track {n}"))))));
/// ui.press([Nav::Down, Nav::End]);
/// assert!(ui.get("Track 100").is_in_view());
/// ```
#[doc(alias = "ScrollRect")]
pub fn scroll(content: impl Into<View>) -> Element<Scroll> {
    Element::new(Scroll { axes: &[Axis::Vertical], padding: Padding::default() })
        .scrollable()
        .children(content.into())
}

impl Element<Scroll> {
    /// Scrolls sideways instead.
    pub fn horizontal(self) -> Self {
        self.configure(|view| view.axes = &[Axis::Horizontal])
    }

    /// Scrolls along both axes.
    pub fn both_axes(self) -> Self {
        self.configure(|view| view.axes = &Axis::BOTH)
    }

    /// Keeps space free around the content. The scrollbar lies within it.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |view, padding| view.padding = padding)
    }
}

impl Scroll {
    fn padding(&self, cx: &LayoutCx<'_>) -> Padding {
        self.axes.iter().fold(self.padding, |padding, axis| cx.with_gutter(padding, *axis))
    }
}

impl Scrolls for Scroll {}

impl Widget for Scroll {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let content = cx.largest_child(axis).padded(self.padding(cx).total(axis));
        let cut = SizeHint::new(content.min.min(cx.theme().control_height), content.preferred).flexible(1.0);
        if self.axes.contains(&axis) { cut } else { content }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (padding, i) = (self.padding(cx), axis.index());
        if !self.axes.contains(&axis) {
            cx.set_content_length(axis, 0.0);
            return cx.stack_children(axis, padding, Align::Min);
        }
        let content = cx.largest_child(axis).preferred;
        let len = content.max(cx.size()[i] - padding.total(axis));
        for child in 0..cx.child_count() {
            cx.place(child, axis, padding.start(axis).into(), len.min(cx.hint(child, axis).max));
        }
        cx.set_content_length(axis, f64::from(content) + f64::from(padding.total(axis)));
    }

    fn describe(&self) -> Description {
        Role::ScrollView.into()
    }
}

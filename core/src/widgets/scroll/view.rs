//! A scroll view over real nodes.

use emath::Align;

use super::{Scroller, Scrolls};
use crate::{
    Axis, Cx, Description, Element, Event, EventKind, LayoutCx, Padding, Prop, Role, SizeHint, View, Widget,
};

/// The widget of [`scroll`].
#[derive(Default)]
pub struct Scroll {
    scroller: Scroller,
    padding: Padding,
    content: [f64; 2],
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
    // The content comes first so that the bars, added at mounting, lie over it.
    Element::new(Scroll::default()).scrollable().screen_wide().children(content.into())
}

impl Element<Scroll> {
    /// Scrolls sideways instead.
    pub fn horizontal(self) -> Self {
        self.configure(|view| view.scroller.axes = [true, false])
    }

    /// Scrolls along both axes.
    pub fn both_axes(self) -> Self {
        self.configure(|view| view.scroller.axes = [true, true])
    }

    /// Keeps space free around the content. The scrollbar lies within it.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |view, padding| view.padding = padding)
    }
}

impl Scrolls for Scroll {
    fn scroller(&mut self) -> &mut Scroller {
        &mut self.scroller
    }
}

impl Widget for Scroll {
    fn listens(&self) -> &'static [EventKind] {
        Scroller::EVENTS
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        self.scroller.mount::<Self>(cx);
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            Event::Arranged => self.scroller.fit(cx, self.content, [0.0; 2], cx.content_is_reversed()),
            Event::Shifted(shift) => self.scroller.fit(cx, self.content, *shift, cx.content_is_reversed()),
            _ => self.scroller.event(cx, event),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let content = cx.largest_child(axis).padded(self.scroller.with_gutter(self.padding).total(axis));
        let least = content.min.min(cx.theme().control_height);
        if self.scroller.axes[axis.index()] {
            SizeHint::new(least, content.preferred).flexible(1.0)
        } else {
            content
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (padding, i) = (self.scroller.with_gutter(self.padding), axis.index());
        if !self.scroller.axes[i] {
            return cx.stack_children(axis, padding, Align::Min);
        }
        let len = cx.largest_child(axis).preferred.max(cx.size()[i] - padding.total(axis));
        for child in 0..cx.child_count() {
            cx.place(child, axis, padding.start(axis).into(), len.min(cx.hint(child, axis).max));
        }
        self.content[i] = f64::from(cx.largest_child(axis).preferred) + f64::from(padding.total(axis));
    }

    fn describe(&self) -> Description {
        Description { role: Some(Role::ScrollView), ..Description::default() }
    }
}

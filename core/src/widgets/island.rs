//! A node that hosts plain egui code.

use crate::{
    Axis, Cx, Description, Editing, Element, Event, EventKind, Hosted, LayoutCx, PaintCx, Role, SizeHint,
    Text, Widget,
};

/// The widget of [`island`].
pub struct Island {
    name: Text,
    /// The height that its content needs.
    needed: Option<f32>,
    /// The height that its content was last offered, and the height that it took.
    last: [f32; 2],
}

/// A box for plain egui code, which the app supplies under this name to `Screen::show_with` each frame.
///
/// It clips, scrolls, fades and disables with its parents, and takes the height of its content.
/// Content that fills any room, as a scroll area does, needs the island to have a height or to `grow`. Submit or a
/// press enters it, after which keys and the pad operate the egui widgets inside; Cancel leaves. For content
/// with nothing to operate, add `.navigation(NavMode::None)`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let page = column((island("chat"), button("Send")));
/// ```
pub fn island(name: impl Into<Text>) -> Element<Island> {
    Element::new(Island { name: name.into(), needed: None, last: [0.0; 2] }).selectable(true)
}

impl Island {
    /// egui code does not say what height it needs, and may take whatever it is offered. So the need is learnt
    /// with the fixed offer `least`, and a `height` that layout has stretched never feeds back into it.
    ///
    /// Returns whether the need has changed.
    pub(crate) fn show(&mut self, height: f32, least: f32, show: impl FnOnce(f32) -> f32) -> bool {
        let differs = |a: f32, b: f32| (a - b).abs() > 0.01;
        let stretched = self.needed.filter(|needed| (height - needed).abs() > 1.0);
        let offered = if stretched.is_some() { height } else { least };
        let taken = show(offered);
        let [was_offered, had_taken] = std::mem::replace(&mut self.last, [offered, taken]);
        let ignores_offer = differs(offered, was_offered) != differs(taken, had_taken);
        let needed = match stretched {
            Some(needed) if !(taken > offered && ignores_offer) => needed.min(taken),
            _ => taken,
        };
        self.needed.replace(needed).is_none_or(|before| differs(before, needed))
    }
}

impl Widget for Island {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Down, EventKind::Submit, EventKind::Drag]
    }

    /// Drags are taken and ignored, so that selecting text in here does not scroll the page.
    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        if event.kind() != EventKind::Drag {
            cx.set_editing(Some(Editing::Island));
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let height = self.needed.unwrap_or(cx.theme().control_height);
        match axis {
            Axis::Horizontal => SizeHint::new(0.0, cx.theme().text_size * 12.0).flexible(1.0),
            Axis::Vertical => SizeHint::new(height, height),
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        // An island with no height yet must still be run, or it could never get one.
        cx.host(cx.rect().with_max_y(cx.rect().height().max(1.0)), Hosted::Island(self.name.clone()));
    }

    fn describe(&self) -> Description {
        Description::new(Role::Group, &self.name)
    }
}

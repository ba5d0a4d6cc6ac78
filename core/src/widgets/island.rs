//! A node that hosts plain egui code.

use emath::Vec2;

use crate::{
    Axis, Cx, Description, Editing, Element, Event, EventKind, Hosted, LayoutCx, PaintCx, Role, SizeHint,
    Text, Widget,
};

/// The widget of [`island`].
pub struct Island {
    name: Text,
    /// The height that its content took when it was last shown.
    height: Option<f32>,
}

/// A box for plain egui code, which the app supplies under this name to `Screen::show_with` each frame.
///
/// It clips, scrolls, fades and disables with its parents, and takes the height of its content. Submit or a
/// press enters it, after which keys and the pad operate the egui widgets inside; Cancel leaves. For content
/// with nothing to operate, add `.navigation(NavMode::None)`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let page = column((island("chat"), button("Send")));
/// ```
pub fn island(name: impl Into<Text>) -> Element<Island> {
    Element::new(Island { name: name.into(), height: None }).selectable(true)
}

impl Island {
    /// Returns whether that changed anything.
    pub(crate) fn fit(&mut self, size: Vec2) -> bool {
        self.height.replace(size.y).is_none_or(|height| (height - size.y).abs() > 0.01)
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
        let height = self.height.unwrap_or(cx.theme().control_height);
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

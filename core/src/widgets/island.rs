//! A node that hosts plain egui code.

use crate::{Editing, Grab, Hosted, prelude::*};

/// The widget of [`island`].
pub struct Island {
    id: Text,
}

/// A box for plain egui code, which the app supplies under this id to `Screen::show_with` each frame.
///
/// It clips, scrolls, fades and disables with its parents, and takes the height of its content.
/// Content that fills any room, as a scroll area does, needs the island to have a height or to `grow`. Submit or a
/// press enters it, after which keys and the pad operate the egui widgets inside; Cancel leaves. For content
/// with nothing to operate, add `.navigation(NavMode::None)`. The id is never spoken: give it a name with `named`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let page = column((island("chat"), button("Send")));
/// ```
pub fn island(id: impl Into<Text>) -> Element<Island> {
    let id = id.into();
    Element::new(Island { id: id.clone() }).id(id).selectable(true)
}

impl Widget for Island {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Down, EventKind::Submit, EventKind::Drag]
    }

    /// Drags are taken and ignored, so that selecting text in here does not scroll the page.
    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        if event.kind() != EventKind::Drag {
            cx.grab(Some(Grab::Edit(Editing::Island)));
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let height = cx.hosted_height().unwrap_or(cx.theme().control_height);
        match axis {
            Axis::Horizontal => SizeHint::new(0.0, cx.theme().text_size * 12.0).flexible(1.0),
            Axis::Vertical => SizeHint::exactly(height),
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        cx.host(cx.rect(), Hosted::Island(self.id.clone()));
    }

    fn describe(&self) -> Description {
        Role::Group.into()
    }
}

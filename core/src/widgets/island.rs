//! A node that hosts plain egui code.

use crate::{
    Axis, Cx, Description, Editing, Element, Event, EventKind, Hosted, LayoutCx, PaintCx, Role, SizeHint,
    Text, Widget,
};

/// The widget of [`island`].
pub struct Island {
    name: Text,
    /// The height that its content was last offered, and the height that it took.
    last: Option<[f32; 2]>,
    content: Content,
}

/// egui code does not say what height it wants, so that is told from what it does with the room on offer.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    /// It leaves some over.
    Short,
    /// It takes all there is, as a scroll area does. So it is offered what layout has to spare.
    Filling,
    /// It is taller than the window, whatever it is offered.
    Tall,
}

/// A box for plain egui code, which the app supplies under this name to `Screen::show_with` each frame.
///
/// It clips, scrolls, fades and disables with its parents, and takes the height of its content, or
/// what there is to spare if that fills any room, as a scroll area does. Submit or a
/// press enters it, after which keys and the pad operate the egui widgets inside; Cancel leaves. For content
/// with nothing to operate, add `.navigation(NavMode::None)`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let page = column((island("chat"), button("Send")));
/// ```
pub fn island(name: impl Into<Text>) -> Element<Island> {
    Element::new(Island { name: name.into(), last: None, content: Content::Short }).selectable(true)
}

impl Island {
    /// The height to offer its content, given its own and the most that it could have.
    pub(crate) fn offer(&self, height: f32, most: f32) -> f32 {
        if self.content == Content::Filling { height.min(most) } else { most }
    }

    /// Returns whether that changed anything.
    pub(crate) fn fit(&mut self, offered: f32, taken: f32, most: f32) -> bool {
        let differs = |a: f32, b: f32| (a - b).abs() > 0.01;
        let [was_offered, had_taken] = self.last.replace([offered, taken]).unwrap_or([offered, -1.0]);
        let ignores_offer = differs(offered, was_offered) && !differs(taken, had_taken);
        let content = match self.content {
            _ if taken < offered - 1.0 => Content::Short,
            Content::Filling if ignores_offer && taken > most => Content::Tall,
            Content::Tall => Content::Tall,
            Content::Short | Content::Filling => Content::Filling,
        };
        std::mem::replace(&mut self.content, content) != content || differs(taken, had_taken)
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
        let least = cx.theme().control_height;
        let height = self.last.map_or(least, |[_, taken]| taken);
        match axis {
            Axis::Horizontal => SizeHint::new(0.0, cx.theme().text_size * 12.0).flexible(1.0),
            Axis::Vertical if self.content == Content::Filling => SizeHint::new(least.min(height), height),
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

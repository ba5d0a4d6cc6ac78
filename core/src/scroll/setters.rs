//! Making a widget scroll, and the settings of one that does.

use super::{Mode, ScrollExtent, ScrollPosition, Target};
use crate::{Cx, Element, Widget};

/// What scrollbars a view has. They show only while there is something to scroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bars {
    /// None, and no room is kept for them.
    Hidden,
    /// The pointer can drag them, and navigation passes them by.
    #[default]
    Pointer,
    /// A pad can also select them, which suits a view with no controls in it.
    Selectable,
}

/// Where a view keeps its selection. It never scrolls past its ends to do so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "pivot")]
pub enum Follow {
    /// Anywhere in view: it scrolls as little as it can.
    #[default]
    InView,
    /// In the middle.
    Centered,
    /// With its top or left edge this many points from the view's, or as near to that as keeps it in view.
    At(f32),
}

pub(crate) struct ScrollSettings {
    pub position: ScrollPosition,
    pub bars: Bars,
    pub(super) follow: Follow,
    pub(super) elastic: bool,
    pub(super) inertia: bool,
    pub(super) sticks_to_end: bool,
}

impl Default for ScrollSettings {
    fn default() -> Self {
        Self {
            position: ScrollPosition::new(),
            bars: Bars::Pointer,
            follow: Follow::InView,
            elastic: true,
            inertia: true,
            sticks_to_end: false,
        }
    }
}

/// A widget that can be made [`scrollable`](Element::scrollable). While it arranges, it says how long its content
/// is with [`LayoutCx::set_content_length`](crate::LayoutCx::set_content_length).
pub trait Scrolls: Widget {}

impl<W: Scrolls> Element<W> {
    /// Makes it a scroll view: it clips its children and moves them with the wheel, a drag, the right stick, its
    /// scrollbars and the selection. The built-in views have this already.
    pub fn scrollable(self) -> Self {
        self.clip().screen_wide().scroll_setting(|_| ()).watch((), |_, cx, ()| watch_position(cx))
    }

    /// Shares where the view is scrolled with `position`, starting from where that says.
    pub fn position(self, position: &ScrollPosition) -> Self {
        self.scroll_setting(|settings| settings.position = position.clone())
    }

    /// Sets what scrollbars it has.
    pub fn bars(self, bars: Bars) -> Self {
        self.scroll_setting(|settings| settings.bars = bars)
    }

    /// Sets where it keeps the selection, so that the content moves under a ring that stands still, as on a TV.
    ///
    /// ```
    /// # use egui_reticle_core::prelude::*;
    /// let shelf = virtual_grid(100, |n, _| button(n.to_string())).rows(1).follow(Follow::At(48.0));
    /// ```
    pub fn follow(self, follow: Follow) -> Self {
        self.scroll_setting(|settings| settings.follow = follow)
    }

    /// Sets whether the content can be pulled past its ends, and springs back. It can by default.
    #[doc(alias = "movementType")]
    pub fn elastic(self, elastic: bool) -> Self {
        self.scroll_setting(|settings| settings.elastic = elastic)
    }

    /// Sets whether the content coasts after a fling. It does by default.
    pub fn inertia(self, inertia: bool) -> Self {
        self.scroll_setting(|settings| settings.inertia = inertia)
    }

    /// Starts at the end, and stays there while the content grows, as a chat does. Scrolling away lets go, and
    /// scrolling back to the end takes hold again.
    #[doc(alias = "stick_to_bottom")]
    pub fn stick_to_end(self) -> Self {
        self.scroll_setting(|settings| settings.sticks_to_end = true)
    }

    fn scroll_setting(self, edit: impl FnOnce(&mut ScrollSettings)) -> Self {
        self.spec(|spec| {
            spec.scrolls = true;
            edit(spec.rare().scroll.get_or_insert_default());
        })
    }
}

pub(super) fn watch_position(cx: &mut Cx<'_>) {
    let Some(settings) = cx.world.nodes[cx.node].spec.scroll() else { return };
    let position = settings.position.clone();
    // A patch can bring a position that no view has used. It starts from where this view is.
    if position.extent.get() == ScrollExtent::default() && position.offset.get() == [0.0; 2] {
        cx.world.publish_position(cx.node);
    }
    let shared = position.clone();
    // Another view may share the position, or may have left it somewhere.
    cx.react(position.offset.clone().into(), move |cx, offset: [f64; 2]| {
        let view = cx.world.view_mut(cx.node);
        if offset != view.offset() && !matches!(view.mode, Mode::Showing(_)) {
            cx.world.show(cx.node, shared.target_for(offset, cx.world.sticks_to_end(cx.node)));
        }
    });
    cx.react(position.target.clone().into(), move |cx, target: Option<Target>| {
        if let Some(target) = target {
            position.target.set(None);
            cx.world.show(cx.node, target);
        }
    });
}

//! Content that floats above the screen and holds the focus: the base of dropdowns, dialogs and the
//! on-screen keyboard.

use std::rc::Rc;

use emath::Rangef;

use super::local::Local;
use super::switch::following;
use crate::reactive::Value;
use crate::scroll::Overflow;
use crate::{Easing, Motion, NodeId, Timing, prelude::*};

/// Where a popup goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PopupPlace {
    /// On this side of its parent, and at least as long as that side. It flips where it would leave the
    /// window, and if it fits on neither side it is cut down to the larger.
    Beside(Direction),
    /// At this place in the window.
    Window(Align2),
}

type Builder = Rc<dyn Fn() -> View>;

/// The widget of [`popup`] and [`modal`].
pub struct Popup {
    open: Local<bool>,
    content: Builder,
    blocker: Option<Builder>,
    place: PopupPlace,
    dims: bool,
    closes_on_cancel: bool,
    closes_on_click_outside: bool,
    closes_with_owner: bool,
    motion: Option<Motion>,
    sheet: Option<NodeId>,
    /// The sheet that was closed last, which may still be leaving.
    closed: NodeId,
}

/// Shows `content` below its parent while `open` is true. Add it as a child of the node that it belongs to.
///
/// It takes the selection, keeps navigation and the pointer inside, and gives the selection back. Cancel or a
/// click outside closes it, and so does its parent being disabled or hidden.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let open = State::new(false);
/// let more = button("More").on_click_set(&open, true).children(popup(&open, || {
///     column((button("Rename"), button("Delete"))).padding(8.0).background(Background::Popup)
/// }));
/// ```
pub fn popup<V: Into<View>>(open: &State<bool>, content: impl Fn() -> V + 'static) -> Element<Popup> {
    let popup = Popup {
        open: Local::new(open),
        content: Rc::new(move || content().into()),
        blocker: None,
        place: PopupPlace::Beside(Direction::Down),
        dims: false,
        closes_on_cancel: true,
        closes_on_click_outside: true,
        closes_with_owner: true,
        motion: None,
        sheet: None,
        closed: NodeId::default(),
    };
    let closed = open.clone();
    Element::new(popup)
        .fragment()
        .watch(open, Popup::follow)
        .on_action(move |cx, Close| closed.set_from(false, cx.source()))
}

/// A dialog: a [`popup`] on a panel in the middle of the dimmed window. Cancel closes it; a click outside
/// does not, and it stays usable when its parent is disabled.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let asking = State::new(false);
/// let dialog = modal(&asking, || column((label("Really quit?"), row((button("No"), button("Yes"))))));
/// let mut ui = Driver::new(column((button("Quit").on_click_set(&asking, true), dialog)));
///
/// ui.click("Quit");
/// assert_eq!(ui.selected_name(), Some("No"));
/// ui.press(Nav::Cancel);
/// assert_eq!(ui.selected_name(), Some("Quit"));
/// ```
#[doc(alias = "dialog")]
pub fn modal<V: Into<View>>(open: &State<bool>, content: impl Fn() -> V + 'static) -> Element<Popup> {
    let framed = move || stack(content().into()).padding(24.0).background(Background::Popup);
    popup(open, framed)
        .place(PopupPlace::Window(Align2::CENTER_CENTER))
        .dim(true)
        .close_on_click_outside(false)
        .close_with_owner(false)
}

/// A [`modal`] about something: it is open while `subject` holds a value, and closing it stores `None`.
///
/// A new value patches the content, which keeps the selection. So give a follow-up question a dialog of its own.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let buying = State::new(None);
/// let dialog = modal_for(&buying, |item| button(format!("Buy the {item}")).on_click(*item).on_click_close());
/// let mut ui = Driver::new(column((button("Sword").on_click_set(&buying, Some("sword")), dialog)));
///
/// ui.click("Sword");
/// ui.click("Buy the sword");
/// assert_eq!((ui.actions::<&str>(), buying.get()), (vec!["sword"], None));
/// ```
pub fn modal_for<T: Value, V: Into<View>>(
    subject: &State<Option<T>>,
    content: impl Fn(&T) -> V + 'static,
) -> Element<Popup> {
    let open = subject.lens(Option::is_some, |subject, open| _ = subject.take_if(|_| !open));
    let guarded = subject.clone();
    let (local, subject, content) =
        (Local::started_from(&open, subject.get()), subject.clone(), Rc::new(content));
    modal(&open, move || {
        // Closing it needs no new content.
        let (shown, content) = (Prop::<Option<T>>::from(&subject).filter(Option::is_some), content.clone());
        following(shown, |_, _| true, move |subject| subject.as_ref().map(|subject| content(subject).into()))
    })
    .configure(|popup| popup.open = local)
    .guard_subject(&guarded)
    .listen(&guarded, |cx, _| cx.world.end_holds_in(cx.node))
}

/// The action that closes the popup around its sender.
#[derive(Clone)]
struct Close;

impl<W: Widget> Element<W> {
    /// Closes the popup that it is in on a left click or Submit. This makes any node a control.
    pub fn on_click_close(self) -> Self {
        self.on_click(Close)
    }
}

impl Element<Popup> {
    /// Sets where it goes.
    pub fn place(self, place: PopupPlace) -> Self {
        self.configure(|popup| popup.place = place)
    }

    /// Sets whether the window behind it is dimmed.
    pub fn dim(self, dims: bool) -> Self {
        self.configure(|popup| popup.dims = dims)
    }

    /// Sets whether Cancel closes it.
    pub fn close_on_cancel(self, closes: bool) -> Self {
        self.configure(|popup| popup.closes_on_cancel = closes)
    }

    /// Sets whether a click outside closes it. Either way, that click reaches nothing else.
    pub fn close_on_click_outside(self, closes: bool) -> Self {
        self.configure(|popup| popup.closes_on_click_outside = closes)
    }

    /// Sets whether it closes when its parent is disabled or hidden. If not, it hides and returns with its parent.
    pub fn close_with_owner(self, closes: bool) -> Self {
        self.configure(|popup| popup.closes_with_owner = closes)
    }

    /// Sets how it opens and closes, in place of what the theme's [`Motions`](crate::Motions) say.
    pub fn motion(self, motion: Motion) -> Self {
        self.configure(|popup| popup.motion = Some(motion))
    }

    /// Lays this over the window, behind the content.
    pub fn blocker<V: Into<View>>(self, blocker: impl Fn() -> V + 'static) -> Self {
        self.configure(|popup| popup.blocker = Some(Rc::new(move || blocker().into())))
    }
}

impl Popup {
    fn follow(&mut self, cx: &mut Cx<'_>, open: bool) {
        let is_orphaned = self.closes_with_owner && !cx.is_active();
        if open && !is_orphaned {
            let sheet = cx.patch(self.sheet.unwrap_or_default(), self.sheet(self.motion_in(cx.theme())));
            cx.turn_back(std::mem::take(&mut self.closed), sheet);
            self.sheet = Some(sheet);
        } else if let Some(sheet) = self.sheet.take() {
            cx.remove(sheet);
            self.closed = sheet;
        }
        if is_orphaned {
            cx.finish_leaving(self.closed);
            self.open.set(false);
        }
    }

    fn motion_in(&self, theme: &Theme) -> Motion {
        let themed = match self.place {
            PopupPlace::Beside(_) => theme.motions.popups,
            PopupPlace::Window(_) => theme.motions.dialogs,
        };
        let fade = || Motion::fade().timing(Timing::curve(Easing::Linear, theme.popup_seconds));
        self.motion.or(themed).unwrap_or_else(fade)
    }

    fn sheet(&self, motion: Motion) -> Element<Sheet> {
        let closer = |closes: bool| {
            let open = State::clone(&self.open);
            move |cx: &mut Cx<'_>, _: &Event| {
                if closes {
                    open.set_from(false, cx.source());
                }
            }
        };
        // However the content moves, what covers the window can only fade.
        let fade =
            if motion.is_none() { motion } else { Motion::fade().timing(motion.timing.without_bounce()) };
        let blocker = Element::new(Backdrop { dims: self.dims })
            .children(self.blocker.as_ref().map(|blocker| blocker()))
            .anchor(Anchor::fill())
            .keep_selection()
            .enter_and_leave(fade)
            .on(EventKind::Click, closer(self.closes_on_click_outside));
        let content = Element::new(Overflow::default()).children((self.content)()).blocks_pointer(true);
        Element::new(Sheet { place: self.place, dims: self.dims })
            .layer()
            .focus_scope()
            .children((blocker, content.enter_and_leave(motion)))
            .on(EventKind::Cancel, closer(self.closes_on_cancel))
    }
}

impl Widget for Popup {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Usable]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        self.open.carry_on_from(&old.open);
        (self.sheet, self.closed) = (old.sheet, old.closed);
        cx.keep_children();
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: &Event) {
        if self.closes_with_owner && !cx.is_active() {
            self.follow(cx, false);
        }
    }

    /// With no children in its view, this is all that tells it from another popup in a patch.
    fn describe(&self) -> Description {
        Description { expanded: Some(self.open.get()), ..Description::default() }
    }
}

/// The layer of an open popup, which places its content.
struct Sheet {
    place: PopupPlace,
    dims: bool,
}

impl Widget for Sheet {
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (window, hint) = (cx.size()[axis.index()], cx.hint(0, axis));
        let owner =
            if axis == Axis::Horizontal { cx.owner_rect().x_range() } else { cx.owner_rect().y_range() };
        let (start, len) = match self.place {
            PopupPlace::Beside(side) if side.axis() == axis => beyond(owner, side.is_forward(), hint, window),
            PopupPlace::Beside(_) => {
                let len = hint.preferred.max(owner.span()).min(window);
                (if owner.min + len <= window { owner.min } else { owner.max - len }, len)
            }
            PopupPlace::Window(align) => {
                let room = if axis == Axis::Horizontal { cx.room().x_range() } else { cx.room().y_range() };
                // In one player's part of the window, it gives up some width but no height.
                let limit =
                    if axis == Axis::Horizontal { room.span().max(window / 2.0).min(window) } else { window };
                let inset = cx.theme().inset;
                let len = hint.preferred.min(limit - 2.0 * inset).max(hint.min.min(window));
                (room.min + inset + (room.span() - 2.0 * inset - len) * align[axis.index()].to_factor(), len)
            }
        };
        cx.place(0, axis, start.min(window - len).max(0.0).into(), len);
    }

    fn describe(&self) -> Description {
        if self.dims { Role::Dialog } else { Role::Group }.into()
    }
}

/// What lies over the window, behind the content.
struct Backdrop {
    dims: bool,
}

impl Widget for Backdrop {
    fn paint(&self, cx: &mut PaintCx<'_>) {
        if let Some(rect) = cx.dimmable().filter(|_| self.dims) {
            cx.part(Part::Backdrop, rect);
        }
    }
}

/// The start and length of content that goes after `owner`, or before it, or wherever there is more room.
fn beyond(owner: Rangef, prefers_after: bool, hint: SizeHint, window: f32) -> (f32, f32) {
    let room = |after: bool| if after { window - owner.max } else { owner.min }.min(window);
    let stays = room(prefers_after) >= hint.preferred.min(room(!prefers_after));
    let after = prefers_after == stays;
    let len = hint.preferred.min(room(after)).max(hint.min.min(window));
    (if after { owner.max } else { owner.min - len }, len)
}

//! What a tooltip looks like, and where it goes.

use emath::Rangef;

use super::overlay::Overlay;
use super::tooltip::Content;
use crate::prelude::*;

/// The widest tooltip, in multiples of the text size.
const WIDEST: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Tooltip,
    /// An answer to a press. It shows at once, and a screen reader says it.
    Hint,
}

struct Placer {
    purpose: Purpose,
    side: Direction,
    /// Where the pointer was, from the owner's corner.
    pointer: Option<Vec2>,
    /// Whether it goes beside its owner, rather than above or below. That is settled with the widths.
    is_beside: bool,
}

impl Content {
    fn view(&self) -> View {
        match self {
            Self::Text(text) => label(text.clone()).into(),
            Self::View(build) => build(),
            Self::Both(text, rest) => column((label(text.clone()), rest.view())).into(),
        }
    }
}

pub(super) fn tooltip_layer(
    content: &Content,
    purpose: Purpose,
    side: Direction,
    pointer: Option<Vec2>,
) -> View {
    let placer = Placer { purpose, side, pointer, is_beside: false };
    Element::new(placer)
        .overlay(Overlay::Tooltip)
        .children(card(Part::Tooltip, content.view()).enter(Motion::fade()))
        .into()
}

/// The frame of a tooltip or a toast.
pub(super) fn card(part: Part, content: View) -> Element<Card> {
    Element::new(Card(part)).clip().children(content)
}

pub(super) struct Card(Part);

fn padding(theme: &Theme) -> Padding {
    (theme.inset * 0.8, theme.inset * 0.55).into()
}

impl Widget for Card {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let hint = cx.largest_child(axis).padded(padding(cx.theme()).total(axis));
        let most = if axis == Axis::Horizontal { WIDEST * cx.theme().text_size } else { f32::INFINITY };
        SizeHint::new(hint.min, hint.preferred.min(most))
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        cx.stack_children(axis, padding(cx.theme()), emath::Align::Min);
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        cx.part(self.0, cx.rect());
    }

    fn describe(&self) -> Description {
        Description { role: (self.0 == Part::Toast).then_some(Role::Status), ..Description::default() }
    }
}

impl Placer {
    /// What it must not cover: its owner, or of a large one, the part around the pointer.
    fn anchor(&self, cx: &LayoutCx<'_>) -> Rect {
        let (owner, reach) = (cx.owner_rect(), 3.0 * cx.theme().control_height);
        let around = |pointer| Rect::from_center_size(owner.min + pointer, Vec2::splat(2.0 * reach));
        self.pointer.map_or(owner, |pointer| owner.intersect(around(pointer))).expand(cx.theme().gap)
    }
}

impl Widget for Placer {
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (anchor, margin) = (self.anchor(cx), cx.theme().gap);
        let anchor = if axis == Axis::Horizontal { anchor.x_range() } else { anchor.y_range() };
        let window = Rangef::new(margin, (cx.size()[axis.index()] - margin).max(margin));
        let len = cx.hint(0, axis).preferred.min(window.span());
        let room = |after: bool| if after { window.max - anchor.max } else { anchor.min - window.min };
        if axis == Axis::Horizontal {
            self.is_beside = self.side.axis() == axis && len <= room(true).max(room(false));
        }
        let start = if self.is_beside == (axis == Axis::Horizontal) {
            let prefers = self.side.axis() != axis || self.side.is_forward();
            let is_after = prefers == (room(prefers) >= len.min(room(!prefers)));
            if is_after { anchor.max } else { anchor.min - len }
        } else if self.is_beside {
            anchor.min + margin
        } else {
            anchor.center() - len / 2.0
        };
        cx.place(0, axis, start.min(window.max - len).max(window.min).into(), len);
    }

    fn describe(&self) -> Description {
        if self.purpose == Purpose::Hint { Role::Status } else { Role::Tooltip }.into()
    }
}

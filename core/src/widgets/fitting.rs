//! Fits a control to its text: how tall it is, and how a row is shared between a label and a value.
//!
//! Layout, painting and events all work it out from the same measurements, since a grid does not measure its cells.

use crate::tree::World;
use crate::{AsText, FontRole, Lettering, NodeId, Overflow, prelude::*};

/// Measures for one control.
pub(super) struct Ruler<'a> {
    world: &'a World,
    node: NodeId,
    rect: Rect,
    lettering: Lettering,
}

/// A context that a [`Ruler`] can be had from.
pub(super) trait Measures {
    fn ruler(&self) -> Ruler<'_>;
}

macro_rules! measures {
    ($($context:ident: |$cx:ident| $size:expr,)+) => {$(
        impl Measures for $context<'_> {
            fn ruler(&self) -> Ruler<'_> {
                let ($cx, lettering) = (self, self.lettering(FontRole::Control));
                Ruler { world: &*self.world, node: self.node, rect: Rect::from_min_size(Pos2::ZERO, $size), lettering }
            }
        }
    )+};
}

measures! {
    Cx: |cx| cx.size(),
    LayoutCx: |cx| cx.size(),
    PaintCx: |cx| cx.size,
}

/// The two sides of a settings row.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub label: Rect,
    pub value: Rect,
}

impl Ruler<'_> {
    pub fn theme(&self) -> &Theme {
        &self.world.nodes[self.node].inherited.theme
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The size of the control's font.
    pub fn em(&self) -> f32 {
        self.lettering.size()
    }

    /// The control's box within its inset.
    pub fn inner(&self) -> Rect {
        self.rect.shrink2(vec2(self.theme().inset.min(self.rect.width() / 4.0), 0.0))
    }

    /// The size of a text that is not wrapped.
    pub fn natural(&self, text: &Text) -> Vec2 {
        let is_blank = text.is_empty() && text.spans().is_empty();
        if is_blank {
            Vec2::ZERO
        } else {
            self.world.measure_text(self.node, text, &self.lettering, f32::INFINITY)
        }
    }

    /// The height of a control that has this much room across for `text`.
    pub fn height(&self, text: &Text, room: f32) -> SizeHint {
        self.height_from(self.natural(text), text, room)
    }

    /// The same, for a text whose [`natural`](Self::natural) size is known.
    pub fn height_from(&self, natural: Vec2, text: &Text, room: f32) -> SizeHint {
        // Rounding in the parent's arithmetic must not wrap a text that got its preferred width.
        let wraps = room + 0.01 < natural.x
            && (text.contains('\n') || overflow(text, room, self.em()) == Overflow::Wrap);
        let height =
            if wraps { self.world.measure_text(self.node, text, &self.lettering, room).y } else { natural.y };
        let margin = if wraps || text.contains('\n') { self.theme().inset } else { self.em() * LINE_MARGIN };
        SizeHint::exactly(self.theme().control_height.max((height + margin).ceil()))
    }

    /// Shares the control between its label and a value that needs so much room.
    ///
    /// The value starts in the middle, so that the rows of a page line up, unless one side needs more than half. If
    /// both do not fit, the label wraps, down to a third of the row.
    pub fn row(&self, label: &Text, needed: f32) -> Row {
        self.row_from(self.natural(label).x, needed)
    }

    fn row_from(&self, label: f32, needed: f32) -> Row {
        let (inner, gap) = (self.inner(), self.theme().gap);
        if label == 0.0 {
            return Row { label: inner.with_max_x(inner.left()), value: inner };
        }
        let (label, spare) = (label + gap, inner.width() - needed);
        let most = spare.max(label.min(inner.width() / 3.0));
        let split = inner.left() + (inner.width() / 2.0).max(label.min(spare)).min(most);
        Row { label: inner.with_max_x(split - gap), value: inner.with_min_x(split) }
    }

    /// The width of a row whose value would like so much room.
    fn row_width(&self, label: &Text, value: f32) -> SizeHint {
        let (theme, label) = (self.theme(), self.natural(label).x);
        let (halves, half) = (if label == 0.0 { 1.0 } else { 2.0 }, value.max(label + theme.gap));
        SizeHint::new(half.min(3.0 * self.em()) * halves, half * halves).padded(2.0 * theme.inset)
    }

    /// The hint of a row whose value is one line, and needs less room than it would like.
    pub fn measure_row(&self, axis: Axis, label: &Text, [needed, liked]: [f32; 2]) -> SizeHint {
        match axis {
            Axis::Horizontal => self.row_width(label, liked),
            Axis::Vertical => {
                let natural = self.natural(label);
                self.height_from(natural, label, self.row_from(natural.x, needed).label.width())
                    .or_larger(self.line())
            }
        }
    }

    /// The height of a control with one line of text.
    fn line(&self) -> SizeHint {
        SizeHint::exactly(height_of_line(self.theme(), &self.lettering))
    }
}

/// The least room above and below one line together, as a part of the font's size.
const LINE_MARGIN: f32 = 0.25;

/// The height of a control with one line of text, without measuring any.
pub(super) fn line_height(theme: &Theme) -> f32 {
    height_of_line(theme, &Lettering::of(theme, FontRole::Control, 1.0))
}

fn height_of_line(theme: &Theme, lettering: &Lettering) -> f32 {
    let line = lettering.typeface().line_height.unwrap_or(1.25);
    theme.control_height.max((lettering.size() * (line + LINE_MARGIN)).ceil())
}

/// A lone word is cut rather than broken, and so is any text in a sliver of room.
pub(super) fn overflow(text: &str, room: f32, em: f32) -> Overflow {
    // From Thai on, there are scripts that have no spaces.
    let parts_words = |letter: char| letter.is_whitespace() || letter == '-' || letter >= '\u{e00}';
    let can_wrap = room >= 3.0 * em && text.contains(parts_words);
    if can_wrap { Overflow::Wrap } else { Overflow::Ellipsis }
}

/// Paints a control's text on as many lines as [`Ruler::height`] has made room for.
pub(super) fn paint_fitted(cx: &mut PaintCx<'_>, mut rect: Rect, text: &Text, align: Align2, color: Color32) {
    let lettering = cx.lettering(FontRole::Control);
    if !text.contains('\n') {
        rect = rect.shrink2(vec2(0.0, (cx.theme().inset / 2.0).min(rect.height() / 4.0)));
    }
    let overflow = overflow(text, rect.width(), lettering.size());
    cx.write(rect, text, &lettering.align(align).overflow(overflow), color);
}

/// Paints a control's face and its label.
pub(super) fn paint_row(cx: &mut PaintCx<'_>, row: Row, label: &Text) {
    cx.face();
    paint_fitted(cx, row.label, label, Align2::LEFT_CENTER, cx.ink());
}

//! Rows and columns.

use super::Stack;
use crate::layout::LinearLayout;
use crate::{Arrangement, Children, prelude::*};

/// The widget of [`row`] and [`column()`].
pub struct Linear {
    layout: LinearLayout,
    /// `None` takes the theme's.
    gap: Option<f32>,
    keeps_sides: bool,
    /// Its order is turned round, so that mirroring turns it back.
    is_turned: bool,
}

/// Children side by side, centred vertically.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let answers = row((button("Yes"), button("No"))).gap(12.0).expand([true, false]);
/// ```
#[doc(alias = "HorizontalLayoutGroup")]
pub fn row<M>(children: impl Children<M>) -> Element<Linear> {
    linear(Direction::Right, Align2::LEFT_CENTER, [false, false]).children(children)
}

/// Children from top to bottom, each as wide as the column.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let menu = column(["Continue", "Options", "Quit"].map(button)).padding(24.0).width(320.0);
/// ```
#[doc(alias = "VerticalLayoutGroup")]
pub fn column<M>(children: impl Children<M>) -> Element<Linear> {
    linear(Direction::Down, Align2::LEFT_TOP, [true, false]).children(children)
}

/// Empty space that takes what room is left along `axis`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let footer = row((button("Back"), spacer(Axis::Horizontal), button("Apply")));
/// ```
pub fn spacer(axis: Axis) -> Element<Stack> {
    if axis == Axis::Horizontal { stack(()).flexible_width(1.0) } else { stack(()).flexible_height(1.0) }
}

fn linear(direction: Direction, align: Align2, expand: [bool; 2]) -> Element<Linear> {
    let layout = LinearLayout { direction, padding: Padding::default(), gap: 0.0, align, expand };
    Element::new(Linear { layout, gap: None, keeps_sides: false, is_turned: false })
}

impl Element<Linear> {
    /// Keeps space free inside the edges.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |linear, padding| linear.layout.padding = padding)
    }

    /// Sets the space between children, in place of the theme's. It may be negative.
    #[doc(alias = "spacing")]
    pub fn gap(self, gap: impl Into<Prop<f32>>) -> Self {
        self.bind(gap, |linear, gap| linear.gap = Some(gap))
    }

    /// Sets where children go when they do not fill the container.
    #[doc(alias = "childAlignment")]
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |linear, align| linear.layout.align = align)
    }

    /// Sets, for width and height, whether children grow to fill the container even if they are not flexible.
    #[doc(alias = "childForceExpand")]
    pub fn expand(self, expand: impl Into<Prop<[bool; 2]>>) -> Self {
        self.bind(expand, |linear, expand| linear.layout.expand = expand)
    }

    /// Puts the first child at the right or at the bottom.
    #[doc(alias = "reverseArrangement")]
    pub fn reversed(self, reversed: impl Into<Prop<bool>>) -> Self {
        self.bind(reversed, |linear, reversed: bool| {
            linear.layout.direction = Direction::along(linear.layout.direction.axis(), !reversed)
        })
    }

    /// Keeps the first child on the left where the row is [`mirrored`](Self::mirrored), as for the prompts of two bumpers.
    /// Each child is still mirrored.
    pub fn keep_sides(self) -> Self {
        self.configure(|linear| linear.keeps_sides = true)
    }

    /// Turns a row into a column or back, as for a narrow window.
    pub fn axis(self, axis: impl Into<Prop<Axis>>) -> Self {
        self.bind(axis, |linear, axis| {
            linear.layout.direction = Direction::along(axis, linear.layout.direction.is_forward())
        })
    }
}

impl Linear {
    fn layout(&self, cx: &LayoutCx<'_>) -> LinearLayout {
        LinearLayout { gap: self.gap.unwrap_or(cx.theme().gap), direction: self.direction(), ..self.layout }
    }

    fn direction(&self) -> Direction {
        if self.is_turned { self.layout.direction.opposite() } else { self.layout.direction }
    }
}

impl Widget for Linear {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        self.layout(cx).measure(axis, cx.hints(axis))
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        self.is_turned =
            self.keeps_sides && cx.is_mirrored() && self.layout.direction.axis() == Axis::Horizontal;
        let (layout, count) = (self.layout(cx), cx.child_count());
        let child_at = |place: usize| if layout.direction.is_forward() { place } else { count - 1 - place };
        let hints: smallvec::SmallVec<[_; 16]> = (0..count).map(|at| cx.hint(child_at(at), axis)).collect();
        for (place, (start, len)) in layout.arrange(axis, cx.size()[axis.index()], &hints).enumerate() {
            cx.place(child_at(place), axis, start, len);
        }
    }

    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Line(self.direction())
    }
}

//! A row that breaks into lines.

use std::ops::Range;

use crate::geometry::signed;
use crate::layout::LinearLayout;
use crate::{Arrangement, Children, prelude::*};

/// The widget of [`wrapping_row`].
pub struct WrappingRow {
    padding: Padding,
    /// `None` takes the theme's.
    spacing: Option<Vec2>,
    align: Align2,
    /// The children of each line, at the current width.
    lines: Vec<Range<usize>>,
}

/// Children side by side at their preferred widths, going on in a new line where the next does not fit.
///
/// Left and Right move along a line, and Up and Down go to the nearest control of the next one.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let tags = wrapping_row(["Co-op", "Puzzle", "Short"].map(|tag| button(tag).width(90.0)));
/// let mut ui = Driver::with_size(tags.first_selected(), [200.0, 200.0]);
/// ui.press(Nav::Down);
/// assert_eq!(ui.selected_name(), Some("Short"));
/// ```
#[doc(alias = "flow", alias = "chips")]
pub fn wrapping_row<M>(children: impl Children<M>) -> Element<WrappingRow> {
    let (padding, spacing, lines) = Default::default();
    Element::new(WrappingRow { padding, spacing, align: Align2::LEFT_CENTER, lines }).children(children)
}

impl Element<WrappingRow> {
    /// Keeps space free inside the edges.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |row, padding| row.padding = padding)
    }

    /// Sets the space between children and between lines, in place of the theme's.
    #[doc(alias = "gap")]
    pub fn spacing(self, spacing: impl Into<Prop<Vec2>>) -> Self {
        self.bind(spacing, |row, spacing| row.spacing = Some(spacing))
    }

    /// Sets where children go in a line that they do not fill. The lines start at the top.
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |row, align| row.align = align)
    }
}

impl WrappingRow {
    /// The layout of the children in a line, or of the lines.
    fn along(&self, cx: &LayoutCx<'_>, axis: Axis) -> LinearLayout {
        let gap = self.spacing.map_or(cx.theme().gap, |spacing| spacing[axis.index()]);
        let (direction, align) = (Direction::along(axis, true), Align2([self.align.x(), emath::Align::Min]));
        LinearLayout { direction, padding: self.padding, gap, align, expand: [false; 2] }
    }

    fn break_lines(&self, cx: &LayoutCx<'_>) -> Vec<Range<usize>> {
        /// Lets a row that is exactly wide enough count as such, despite rounding.
        const SLACK: f64 = 0.01;
        let room = f64::from(cx.size().x - self.padding.total(Axis::Horizontal)) + SLACK;
        let gap = f64::from(signed(self.along(cx, Axis::Horizontal).gap));
        let (mut lines, mut used) = (Vec::<Range<usize>>::new(), 0.0);
        for (child, width) in cx.hints(Axis::Horizontal).map(|hint| f64::from(hint.preferred)).enumerate() {
            match lines.last_mut().filter(|_| used + gap + width <= room) {
                Some(line) => (line.end, used) = (child + 1, used + gap + width),
                None => {
                    lines.push(child..child + 1);
                    used = width;
                }
            }
        }
        lines
    }

    /// A line is as tall as its tallest child, and takes no spare room.
    fn line_heights(&self, cx: &LayoutCx<'_>) -> impl Iterator<Item = SizeHint> {
        self.lines.iter().map(|line| {
            let hints = line.clone().map(|child| cx.hint(child, Axis::Vertical));
            hints.fold(SizeHint::ZERO, SizeHint::or_larger).flexible(0.0)
        })
    }
}

impl Widget for WrappingRow {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let layout = self.along(cx, axis);
        match axis {
            Axis::Horizontal => {
                let min = cx.largest_child(axis).min + self.padding.total(axis);
                let one_line = layout.measure(axis, cx.hints(axis));
                SizeHint { min, ..one_line }
            }
            Axis::Vertical => layout.measure(axis, self.line_heights(cx)),
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (layout, size) = (self.along(cx, axis), cx.size()[axis.index()]);
        if axis == Axis::Horizontal {
            self.lines = self.break_lines(cx);
            cx.measure_height_again();
            for line in &self.lines {
                let hints = Vec::from_iter(line.clone().map(|child| cx.hint(child, axis)));
                for (child, (start, len)) in line.clone().zip(layout.arrange(axis, size, &hints)) {
                    cx.place(child, axis, start, len);
                }
            }
            return;
        }
        let heights = Vec::from_iter(self.line_heights(cx));
        for (line, (top, height)) in self.lines.iter().zip(layout.arrange(axis, size, &heights)) {
            for child in line.clone() {
                let (hint, align) = (cx.hint(child, axis), self.align.y());
                let (start, len) = crate::layout::fit_across(axis, height, Padding::default(), align, hint);
                cx.place(child, axis, top + start, len);
            }
        }
    }

    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Wrapped(&self.lines)
    }
}

//! A virtual collection whose items each have their own height.

use std::ops::Range;

use emath::Align;

use super::reading::{Reading, Sight, Spot};
use super::sections::Sections;
use super::{Cells, ItemIndex, PREFERRED_LINES, Placing, VirtualGrid, collection};
use crate::geometry::signed;
use crate::layout::{GridLayout, GridShape, Heights, fit_across};
use crate::reactive::Value;
use crate::scroll::ROUNDING;
use crate::widgets::Items;
use crate::widgets::items::Snapshot;
use crate::{Area, NodeId, prelude::*};

/// How [`virtual_column`] places its cells.
pub struct OwnHeights<T> {
    padding: Padding,
    /// `None` takes the theme's.
    gap: Option<f32>,
    sections: Option<Sections<T>>,
    laid_out: LaidOut,
}

/// What the last layout found.
#[derive(Default)]
struct LaidOut {
    shape: GridShape,
    heights: Heights,
    /// Where the first item starts.
    origin: f64,
    gap: f64,
    /// The width and the text size at which the heights were measured.
    basis: [f32; 2],
    /// The basis has changed since the cells were last placed.
    is_rewrapped: bool,
    /// The lengths of the view and of the content.
    view: f64,
    content: f64,
    reading: Reading,
    /// The header of the topmost section.
    header: Option<NodeId>,
}

/// A scrolling column of any number of items, each as tall as it needs to be at the column's width.
///
/// Only the items in view are built and measured. The others are given an estimate, and nothing in view shifts when
/// that is corrected.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let lines = List::from_iter((0..50_000).map(|n| format!("{n}: {}", "hello ".repeat(n % 60))));
/// let mut ui = Driver::new(virtual_column(&lines, |line, _| label(line)).stick_to_end());
///
/// lines.push("Good night".to_owned());
/// ui.step();
/// assert!(ui.get("Good night").is_in_view());
/// ```
pub fn virtual_column<I: Items, V: Into<View>>(
    items: I,
    build: impl Fn(&I::Item, &ItemIndex) -> V + 'static,
) -> Element<VirtualGrid<I::Item, OwnHeights<I::Item>>> {
    let (padding, gap, sections, laid_out) = Default::default();
    collection(OwnHeights { padding, gap, sections, laid_out }, items, build)
}

impl<T: Value> Element<VirtualGrid<T, OwnHeights<T>>> {
    /// Keeps space free around the items. The scrollbar lies within it.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |column, padding| column.placing.padding = padding)
    }

    /// Sets the space between items, in place of the theme's.
    #[doc(alias = "spacing")]
    pub fn gap(self, gap: impl Into<Prop<f32>>) -> Self {
        self.bind(gap, |column, gap| column.placing.gap = Some(gap))
    }

    /// Divides the items into sections, whose first item stays at the top of the view until the next section pushes
    /// it away. Items that `section` gives the same key are one section, and must be next to each other.
    ///
    /// The selection is kept clear of the header. One that is taller than half the view scrolls like any item.
    ///
    /// ```
    /// # use egui_reticle_core::prelude::*;
    /// let track = |n: &usize, _: &_| match n % 10 {
    ///     0 => heading(format!("Album {}", n / 10)).into_view(),
    ///     track => button(format!("Track {track}")).into_view(),
    /// };
    /// let albums = virtual_column(5000, track).sticky_headers(|n| n / 10);
    /// ```
    pub fn sticky_headers<K: PartialEq>(self, section: impl Fn(&T) -> K + 'static) -> Self {
        let sections = Sections(Box::new(move |a, b| section(a) == section(b)));
        self.configure(|column| column.placing.sections = Some(sections))
    }
}

impl<T: Value> OwnHeights<T> {
    fn padding(&self, cx: &LayoutCx<'_>) -> Padding {
        cx.with_gutter(self.padding, Axis::Vertical)
    }

    fn gap(&self, cx: &LayoutCx<'_>) -> f64 {
        signed(self.gap.unwrap_or(cx.theme().gap)).into()
    }

    /// Takes in the heights of the built cells, and returns the length of the content.
    fn learn(&mut self, cx: &LayoutCx<'_>, count: usize, cells: &Cells<T>) -> f64 {
        let (padding, gap, scale) = (self.padding(cx), self.gap(cx), f64::from(cx.pixels_per_point()));
        // In whole pixels, so that a correction above the view changes how nothing in it is rounded. Items lie at least
        // a point apart, so that a view holds finitely many.
        let round = |pitch: f64| (pitch.max(1.0) * scale - 0.01).ceil().max(1.0) / scale;
        let pitch = |child| f64::from(cx.hint(child, Axis::Vertical).preferred) + gap;
        let built =
            cells.nodes().map(|(index, node)| (index, round(cx.child_number(node).map_or(0.0, pitch))));

        let laid_out = &mut self.laid_out;
        let in_view = laid_out.heights.row_at(cx.scroll_offset()[1] - laid_out.origin);
        let basis = [cx.size().x - padding.total(Axis::Horizontal), signed(cx.theme().text_size)];
        if std::mem::replace(&mut laid_out.basis, basis) != basis {
            laid_out.heights.forget();
            laid_out.is_rewrapped = true;
        }
        let guess = f64::from(signed(cx.theme().control_height)) + gap;
        laid_out.heights.learn(&Vec::from_iter(built), in_view, guess, round);
        let items = if count == 0 { 0.0 } else { (laid_out.heights.top(count) - gap).max(0.0) };
        items + f64::from(padding.total(Axis::Vertical))
    }

    fn place_rows(&mut self, cx: &mut LayoutCx<'_>, count: usize, cells: &Cells<T>) {
        let (content, padding, gap) = (self.learn(cx, count, cells), self.padding(cx), self.gap(cx));
        let size = [cx.size().x, cx.size().y].map(f64::from);
        let column =
            GridLayout { padding, tracks: Tracks::Columns(1), stretch: true, ..GridLayout::default() };
        let laid_out = &mut self.laid_out;
        (laid_out.shape, laid_out.gap) = (column.shape(count, size), gap);
        laid_out.origin = padding.start(Axis::Vertical).into();
        laid_out.hold_still(cx, content, cells);
        (laid_out.view, laid_out.content) = (size[1], content);
        cx.set_content_length(Axis::Vertical, content);

        laid_out.reading.spots.clear();
        for (index, node) in cells.nodes() {
            let span = laid_out.span(index);
            if let Some(child) = cx.child_number(node) {
                let height = ((span.end - span.start - gap) as f32).min(cx.hint(child, Axis::Vertical).max);
                cx.place(child, Axis::Vertical, span.start, height);
            }
            laid_out.reading.spots.push(Spot { node, index, span, is_exact: true });
        }
    }

    /// Holds the header of the topmost section at the top of the view, and returns which item that is.
    fn pin_header(&mut self, cx: &mut Cx<'_>, items: &Snapshot<T>, cells: &Cells<T>) -> Option<usize> {
        let (sections, laid_out) = (self.sections.as_ref()?, &mut self.laid_out);
        let (top, heights) = (cx.scroll_offset()[1] - laid_out.origin, &laid_out.heights);
        let topmost = heights.row_at(top + ROUNDING).min(items.len().checked_sub(1)?);
        let header = sections.header_of(items, topmost);
        let held_at = sections.header_top(items, heights, header, top).max(heights.top(header));
        laid_out.header = cells.node(header);
        let pinned = laid_out.sticky_height(header).and(laid_out.header);
        cx.pin(pinned.map(|node| (node, laid_out.origin + held_at)));
        Some(header)
    }
}

impl LaidOut {
    /// From the top of an item to that of the next.
    fn span(&self, index: usize) -> Range<f64> {
        let span = self.heights.span(index);
        self.origin + span.start..self.origin + span.end
    }

    /// The height of a header, unless it would hide too much of the view to stay in it.
    fn sticky_height(&self, header: usize) -> Option<f64> {
        let span = self.heights.span(header);
        Some(span.end - span.start - self.gap).filter(|height| *height <= self.view / 2.0)
    }

    /// Scrolls by as much as the new heights move what the player is looking at.
    fn hold_still<T>(&mut self, cx: &mut LayoutCx<'_>, content: f64, cells: &Cells<T>) {
        let (offset, is_rewrapped) = (cx.scroll_offset()[1], std::mem::take(&mut self.is_rewrapped));
        let sight =
            Sight { window: offset..offset + self.view, selected: cx.selected_child(), header: self.header };
        let picked = self.reading.pick(&sight, |node| cells.index_of(node));
        let shift = picked.map_or(0.0, |(spot, index)| {
            let (before, after) = (&spot.span, self.span(index));
            if !spot.is_exact && offset > 0.0 && sight.window.end >= self.content - 0.5 {
                // A jump to the end stays there.
                return content - self.content;
            }
            // Text that is wrapped anew is held at the same fraction of its length.
            let past = if is_rewrapped || !spot.is_exact { (offset - before.start).max(0.0) } else { 0.0 };
            let stretch = (after.end - after.start) / (before.end - before.start);
            after.start - before.start + past * (stretch - 1.0)
        });
        let shift = if shift.is_finite() { shift } else { 0.0 };
        self.reading.hold(picked.map(|(spot, _)| spot.node), offset + shift);
        cx.shift_view([0.0, shift]);
    }
}

impl<T: Value> Placing<T> for OwnHeights<T> {
    const ESTIMATES: bool = true;

    fn scroll_axis(&self) -> Axis {
        Axis::Vertical
    }

    fn shape(&self) -> &GridShape {
        &self.laid_out.shape
    }

    fn area(&self, index: usize) -> Area {
        let (across, span) = (self.laid_out.shape.area(0), self.laid_out.span(index));
        let bottom = (span.end - self.laid_out.gap).max(span.start);
        Area { min: [across.min[0], span.start], max: [across.max[0], bottom] }
    }

    fn items_within(&self, range: Range<f64>) -> Range<usize> {
        let LaidOut { shape, heights, origin, gap, .. } = &self.laid_out;
        // With a negative gap, an item reaches into the next.
        let [first, last] = [range.start + gap.min(0.0), range.end].map(|at| heights.row_at(at - origin));
        first.min(shape.count())..last.max(first).saturating_add(1).min(shape.count())
    }

    fn cell(&self, view: View, _: usize) -> View {
        if view.parts.spec.in_flow() { view } else { stack(view).into() }
    }

    fn patch(&mut self, old: Self) {
        self.laid_out =
            LaidOut { header: old.laid_out.header.filter(|_| self.sections.is_some()), ..old.laid_out };
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis, count: usize, cells: &Cells<T>) -> SizeHint {
        /// Its width does not follow the items, or it would change as they scroll by.
        const WIDTH: f32 = 100.0;
        let padding = self.padding(cx).total(axis);
        if axis == Axis::Horizontal {
            return SizeHint::exactly(WIDTH + padding).flexible(1.0);
        }
        let (content, line) = (self.learn(cx, count, cells) as f32, signed(cx.theme().control_height));
        let some = |lines: usize| content.min(padding + line * lines as f32);
        SizeHint::new(some(1), some(PREFERRED_LINES)).flexible(1.0)
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis, count: usize, cells: &Cells<T>) {
        if axis == Axis::Vertical {
            return self.place_rows(cx, count, cells);
        }
        for child in cells.nodes().filter_map(|(_, node)| cx.child_number(node)).collect::<Vec<_>>() {
            let hint = cx.hint(child, axis).flexible(1.0);
            let (start, len) = fit_across(axis, cx.size().x, self.padding(cx), Align::Min, hint);
            cx.place(child, axis, start, len);
        }
    }

    fn cover(&self, items: &Snapshot<T>, index: usize) -> f64 {
        let header = self.sections.as_ref().map(|sections| sections.header_of(items, index));
        header.filter(|header| *header != index).and_then(|it| self.laid_out.sticky_height(it)).unwrap_or(0.0)
    }

    fn follow_edits(&mut self, edits: &[ListChange<T>]) {
        // After a reset each index keeps its height, which is as good an estimate as any.
        self.laid_out.heights.renumber(|row| edits.iter().try_fold(row, |row, edit| edit.new_position(row)));
    }

    fn note_cell(&mut self, cx: &mut Cx<'_>, node: NodeId, index: usize) {
        // A hidden cell would not cause that, and yet it replaces an estimate.
        cx.lay_out_again();
        let span = self.laid_out.span(index);
        self.laid_out.reading.spots.push(Spot { node, index, span, is_exact: false });
    }

    fn follow_view(&mut self, cx: &mut Cx<'_>, items: &Snapshot<T>, cells: &Cells<T>) -> [Option<usize>; 2] {
        let held = self.laid_out.reading.held(cx.scroll_offset()[1]);
        [self.pin_header(cx, items, cells), held.and_then(|node| cells.index_of(node))]
    }
}

//! A number in a range.

use std::ops::RangeInclusive;

use emath::Numeric;

use super::control::{measure_row, paint_row, paint_text, value_control, value_rect};
use crate::reactive::{Gesture, Value};
use crate::{Adjust, Pointer, PointerButton, PointerId, prelude::*};

/// The widget of [`slider`].
pub struct Slider<N> {
    state: State<N>,
    label: Text,
    range: [f64; 2],
    step: Option<f64>,
    direction: Direction,
    format: Option<Box<dyn Fn(N) -> String>>,
    /// Open while a pointer holds the handle, which makes the drag one undo step.
    grip: Option<Gesture>,
}

/// A handle on a track, for any number type. An integer type gives whole numbers.
///
/// Moves along its own axis adjust it and the others navigate. A value outside the range, or NaN, is shown
/// as it is with the handle at an end, and stays until the player changes it. A reversed range runs the
/// other way; an empty one cannot be changed.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let volume = State::new(70);
/// let mut ui = Driver::new(slider(0..=100, &volume).step(10.0).label("Volume").first_selected());
/// ui.press(Nav::Right);
/// assert_eq!(volume.get(), 80);
/// ```
pub fn slider<N: Numeric + Value>(range: RangeInclusive<N>, value: &State<N>) -> Element<Slider<N>> {
    let (state, label, direction) = (value.clone(), Text::default(), Direction::Right);
    let slider = Slider { state, label, range: [0.0; 2], step: None, direction, format: None, grip: None };
    Element::new(slider).selectable(true).range(range).watch(value, |_, _, _: N| ())
}

impl<N: Numeric + Value> Element<Slider<N>> {
    /// Sets the range, which may follow a state.
    pub fn range(self, range: impl Into<Prop<RangeInclusive<N>>>) -> Self {
        self.bind(range, |slider, range: RangeInclusive<N>| {
            slider.range = [*range.start(), *range.end()].map(as_written)
        })
    }

    /// Keeps the value to multiples of `step` from the range's start. Without one, a move is a twentieth of the range.
    #[doc(alias = "wholeNumbers")]
    pub fn step(self, step: impl Into<Prop<f64>>) -> Self {
        self.bind(step, |slider, step: f64| {
            slider.step = step.is_normal().then(|| whole_if_need_be::<N>(step.abs()))
        })
    }

    /// Sets which way the value grows. A vertical slider shows neither label nor number.
    pub fn direction(self, direction: impl Into<Prop<Direction>>) -> Self {
        self.bind(direction, |slider, direction| slider.direction = direction)
    }

    /// Sets how the number is written.
    pub fn format(self, format: impl Fn(N) -> String + 'static) -> Self {
        self.configure(|slider| slider.format = Some(Box::new(format)))
    }
}

impl<N: Numeric + Value> Slider<N> {
    /// From start to end, or `None` if there is nothing between them.
    fn span(&self) -> Option<f64> {
        Some(self.range[1] - self.range[0]).filter(|span| span.is_normal())
    }

    fn fraction(&self) -> f32 {
        let fraction = self.span().map(|span| (self.state.get().to_f64() - self.range[0]) / span);
        fraction.filter(|fraction| !fraction.is_nan()).unwrap_or(0.0).clamp(0.0, 1.0) as f32
    }

    fn text(&self) -> Text {
        let (value, fine) = (self.state.get(), self.step.unwrap_or(self.span().unwrap_or(1.0).abs() / 100.0));
        let decimals = if N::INTEGRAL {
            0
        } else {
            (0..6).find(|digits| self.is_exact_with(fine, *digits)).unwrap_or(6) as usize
        };
        // A tiny negative number should not show as -0.
        let shown =
            if value.to_f64().abs() * 10_f64.powi(decimals as i32) <= 0.5 { 0.0 } else { value.to_f64() };
        self.format.as_ref().map_or_else(|| format!("{shown:.decimals$}"), |format| format(value)).into()
    }

    fn is_exact_with(&self, step: f64, digits: i32) -> bool {
        let scale = 10_f64.powi(digits);
        let is_whole = |number: f64| (number * scale - (number * scale).round()).abs() < 1e-6;
        step * scale > 0.999
            && (self.step.is_none() || (is_whole(step) && self.range.into_iter().all(is_whole)))
    }

    /// Stores the value that lies `distance` along the range.
    fn set(&self, cx: &Cx<'_>, distance: f64) {
        let Some(span) = self.span().filter(|_| !distance.is_nan()) else { return };
        // The end can be reached even where the step does not divide the range.
        let snapped = self
            .step
            .filter(|_| distance < span.abs())
            .map_or(distance, |step| (distance / step).round() * step);
        let value = if snapped >= span.abs() {
            self.range[1]
        } else {
            self.range[0] + snapped.max(0.0) * span.signum()
        };
        // Twelve digits drop the noise that makes three tenths 0.30000000000000004.
        let scale = 10_f64.powi(12 - span.abs().log10().ceil() as i32);
        let tidy = Some((value * scale).round() / scale)
            .filter(|tidy| tidy.is_finite() && snapped > 0.0 && snapped < span.abs());
        self.state.set_from(
            N::from_f64(if N::INTEGRAL { value.round() } else { tidy.unwrap_or(value) + 0.0 }),
            cx.source(),
        );
    }

    fn nudge(&self, cx: &Cx<'_>, steps: f64) {
        let Some(span) = self.span() else { return };
        let step = self.step.unwrap_or(whole_if_need_be::<N>(span.abs() / 20.0));
        let at =
            ((as_written(self.state.get()) - self.range[0]) * span.signum()).max(0.0).min(span.abs()) / step;
        // From between two steps, go to the next one and not past it.
        self.set(cx, step * if steps > 0.0 { (at + 1e-4).floor() + 1.0 } else { (at - 1e-4).ceil() - 1.0 });
    }

    /// The ends of the track, and where the number goes.
    fn parts(&self, rect: Rect, theme: &Theme) -> ([Pos2; 2], Rect) {
        let (value, handle) = (value_rect(rect, theme, &self.label), theme.text_size * 0.45);
        let number = value.with_min_x(value.right() - (theme.text_size * 2.8).min(value.width() / 2.0));
        let track = match self.direction.axis() {
            Axis::Horizontal => value.with_max_x(number.left()),
            Axis::Vertical => rect.shrink(theme.inset.min(rect.size().min_elem() / 2.0)),
        };
        let reach = self.direction.unit() * (track.size() / 2.0 - Vec2::splat(handle)).max(Vec2::ZERO);
        ([track.center() - reach, track.center() + reach], number)
    }

    fn follow(&self, cx: &Cx<'_>, pointer: &Pointer) {
        let ([start, end], _) = self.parts(cx.rect(), cx.theme());
        let fraction = (cx.local(pointer.position) - start).dot(end - start) / start.distance_sq(end);
        self.set(cx, f64::from(fraction) * self.span().unwrap_or(0.0).abs());
    }

    fn grabs(&self, cx: &Cx<'_>, pointer: &Pointer) -> bool {
        let (theme, x) = (cx.theme(), cx.local(pointer.press_position).x);
        let on_label =
            !self.label.is_empty() && x < value_rect(cx.rect(), theme, &self.label).left() - theme.gap;
        let on_number = x > self.parts(cx.rect(), theme).1.left() + theme.gap;
        pointer.button == PointerButton::Left
            && (self.direction.axis() == Axis::Vertical || !(on_label || on_number))
    }
}

value_control!([N: Numeric + Value] Slider<N>, state: N, label);

impl<N: Numeric + Value> Widget for Slider<N> {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Down, Up, Click, PotentialDrag, BeginDrag, Drag, EndDrag, Move, Adjust]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.grip = old.grip;
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let axis = self.direction.axis();
        match event {
            // A finger may be about to scroll the page, so it commits only by a tap or a drag along the track.
            Event::Down(pointer) | Event::PotentialDrag(pointer)
                if pointer.id == PointerId::Mouse && self.grabs(cx, pointer) =>
            {
                self.grip.get_or_insert_with(|| self.state.gesture());
                cx.drag_at_once(pointer);
                self.follow(cx, pointer);
            }
            Event::BeginDrag(pointer)
                if self.grabs(cx, pointer) && (self.grip.is_some() || pointer.drag_axis() == axis) =>
            {
                self.grip.get_or_insert_with(|| self.state.gesture());
            }
            Event::Drag(pointer) => self.follow(cx, pointer),
            Event::Click(pointer) if pointer.id != PointerId::Mouse && self.grabs(cx, pointer) => {
                self.follow(cx, pointer)
            }
            Event::Up(pointer) | Event::EndDrag(pointer) if pointer.button == PointerButton::Left => {
                self.grip = None
            }
            Event::Move(direction) if direction.axis() == axis => {
                self.nudge(cx, if *direction == self.direction { 1.0 } else { -1.0 })
            }
            Event::Adjust(Adjust::Increment) => self.nudge(cx, self.span().unwrap_or(0.0).signum()),
            Event::Adjust(Adjust::Decrement) => self.nudge(cx, -self.span().unwrap_or(0.0).signum()),
            Event::Adjust(Adjust::Number(value)) => {
                self.set(cx, (value - self.range[0]) * self.span().unwrap_or(0.0).signum())
            }
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let theme = cx.theme();
        match (self.direction.axis(), axis) {
            (Axis::Horizontal, _) => measure_row(cx, axis, &self.label, || theme.text_size * 11.0),
            (Axis::Vertical, Axis::Horizontal) => SizeHint::new(theme.control_height, theme.control_height),
            (Axis::Vertical, Axis::Vertical) => {
                SizeHint::new(theme.control_height * 2.0, theme.control_height * 4.0)
            }
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let theme = cx.theme();
        let ([start, end], number) = self.parts(cx.rect(), theme);
        if self.direction.axis() == Axis::Horizontal {
            paint_row(cx, &self.label);
            paint_text(cx, number, &self.text(), Align2::RIGHT_CENTER, cx.ink());
        } else {
            cx.face();
        }
        let (handle, half) = (start.lerp(end, self.fraction()), (theme.text_size * 0.15).round());
        cx.fill(Rect::from_two_pos(start, end).expand(half), half, cx.blend(&theme.track));
        cx.fill(Rect::from_two_pos(start, handle).expand(half), half, cx.blend(&theme.mark));
        cx.circle(handle, (theme.text_size * 0.45).round(), cx.ink());
    }

    fn describe(&self) -> Description {
        let [start, end] = self.range;
        let number = Some([self.state.get().to_f64(), start.min(end), start.max(end)]);
        Description { value: Some(self.text()), number, ..Description::new(Role::Slider, &self.label) }
    }

    fn keeps_axis(&self) -> Option<Axis> {
        Some(self.direction.axis())
    }
}

/// The number that was meant: as an `f64`, 0.1 in an `f32` is 0.10000000149, which lies on no step.
fn as_written<N: Numeric + Value>(number: N) -> f64 {
    format!("{number:?}").parse().unwrap_or(number.to_f64())
}

fn whole_if_need_be<N: Numeric>(step: f64) -> f64 {
    if N::INTEGRAL { step.round().max(1.0) } else { step }
}

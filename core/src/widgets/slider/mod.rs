//! A number in a range.

mod scale;

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use emath::Numeric;

use self::scale::{Scale, usable_step};
use super::control::{paint_text, value_control};
use super::fitting::{Measures, Row, Ruler, paint_row};
use super::live_text::Follower;
use super::{IntoLiveText, LiveText};
use crate::reactive::{Epoch, Gesture, Value};
use crate::{Adjust, AsText, Pointer, PointerButton, PointerId, prelude::*};

/// The widget of [`slider`].
pub struct Slider<N> {
    state: State<N>,
    described: Epoch,
    label: Text,
    scale: Scale<N>,
    /// How the ends of the range are written.
    ends: OnceCell<[LiveText; 2]>,
    direction: Direction,
    format: Option<Box<dyn Fn(N) -> LiveText>>,
    commits_on_release: bool,
    hold: Option<Hold<N>>,
    /// A step has just been stored, and the app's listeners may answer it.
    has_stepped: State<bool>,
}

/// The handle in the player's hand, by a pointer or by a held direction.
struct Hold<N> {
    /// What is shown, whatever else writes the state meanwhile.
    value: N,
    /// The pointer, and the ends of the track as it found them, in physical pixels. The value may move the slider
    /// or scale the screen, and that must not feed back into the value.
    pointer: Option<(PointerId, [Pos2; 2])>,
    /// Makes the hold one undo step.
    step: Gesture,
}

/// A handle on a track, for any number type. An integer type gives whole numbers.
///
/// Moves along its own axis adjust it and the others navigate. A value outside the range, or NaN, is shown
/// as it is with the handle at an end, and stays until the player changes it. A reversed range runs the
/// other way; an empty one cannot be changed.
///
/// While a pointer or a held direction has the handle, writes by the app do not move it, and the release stores
/// the held value. The whole hold is one undo step.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let volume = State::new(70);
/// let mut ui = Driver::new(slider(0..=100, &volume).step(10.0).label("Volume").first_selected());
/// ui.press(Nav::Right);
/// assert_eq!(volume.get(), 80);
/// ```
pub fn slider<N: Numeric + Value>(range: RangeInclusive<N>, value: &State<N>) -> Element<Slider<N>> {
    let has_stepped = State::new(false);
    let slider = Slider {
        state: value.clone(),
        described: Epoch::now(),
        label: Text::default(),
        scale: Scale { start: *range.start(), end: *range.end(), step: None },
        ends: OnceCell::new(),
        direction: Direction::Right,
        format: None,
        commits_on_release: false,
        hold: None,
        has_stepped: has_stepped.clone(),
    };
    Element::new(slider)
        .selectable(true)
        .watch(value, |_, _, _: N| ())
        .watch(has_stepped, Slider::take_answer)
}

impl<N: Numeric + Value> Element<Slider<N>> {
    /// Sets the range, which may follow a state.
    pub fn range(self, range: impl Into<Prop<RangeInclusive<N>>>) -> Self {
        self.bind(range, |slider, range: RangeInclusive<N>| {
            (slider.scale.start, slider.scale.end) = range.into_inner();
            slider.ends.take();
        })
    }

    /// Keeps the value to multiples of `step` from the range's start. Without one, a move is a twentieth of the range.
    #[doc(alias = "wholeNumbers")]
    pub fn step(self, step: impl Into<Prop<f64>>) -> Self {
        self.bind(step, |slider, step: f64| {
            slider.scale.step = step.is_normal().then(|| usable_step::<N>(step.abs()));
            slider.ends.take();
        })
    }

    /// Stores the value only when the handle is let go, as for a setting that is slow to apply. A drag that is cut
    /// short, as by a dialog, stores nothing.
    pub fn commit_on_release(self) -> Self {
        self.configure(|slider| slider.commits_on_release = true)
    }

    /// Sets which way the value grows. A vertical slider shows neither label nor number.
    pub fn direction(self, direction: impl Into<Prop<Direction>>) -> Self {
        self.bind(direction, |slider, direction| slider.direction = direction)
    }

    /// Sets how the number is written. What `format` gives may follow a state, such as the language.
    pub fn format<M, T: IntoLiveText<M>>(self, format: impl Fn(N) -> T + 'static) -> Self {
        let (follower, state) = (Follower::default(), self.widget().state.clone());
        self.configure(|slider| slider.format = Some(Box::new(move |value| format(value).into_live_text())))
            .bind(follower.changes(), |_, ()| ())
            .bind(state, move |slider, value: N| {
                follower.follow(&slider.format.as_ref().map(|format| format(value)))
            })
    }
}

impl<N: Numeric + Value> Slider<N> {
    fn shown(&self) -> N {
        self.hold.as_ref().map_or_else(|| self.state.get(), |hold| hold.value)
    }

    fn text(&self) -> Text {
        self.text_of(self.shown()).get()
    }

    fn text_of(&self, value: N) -> LiveText {
        self.format.as_ref().map_or_else(|| self.scale.text(value).into_live_text(), |format| format(value))
    }

    /// Takes the handle, unless it is held already, and moves it to `value`.
    fn move_to(&mut self, cx: &Cx<'_>, value: Option<N>) {
        let Some(value) = value else { return };
        self.hold.get_or_insert_with(|| Hold { value, pointer: None, step: self.state.gesture() }).value =
            value;
        if !self.commits_on_release {
            self.state.set_from(value, cx.source());
        }
    }

    fn release(&mut self, cx: &Cx<'_>) {
        if let Some(hold) = self.hold.take() {
            // The range may have changed under it.
            self.state.set_from(self.scale.clamp(hold.value), cx.source());
        }
    }

    /// If a listener has clamped or refused the step, the hold goes on from there.
    fn take_answer(&mut self, _: &mut Cx<'_>, has_stepped: bool) {
        self.has_stepped.set(false);
        if let Some(hold) = self.hold.as_mut().filter(|_| has_stepped) {
            hold.value = self.state.get();
        }
    }

    fn holder(&self) -> Option<PointerId> {
        self.hold.as_ref()?.pointer.map(|(id, _)| id)
    }

    fn is_held_by(&self, pointer: &Pointer) -> bool {
        self.holder() == Some(pointer.id) && pointer.button == PointerButton::Left
    }

    /// The room for the number. Its own width counts only where the range's ends are shorter, so the track holds still.
    fn number_width(&self, ruler: &Ruler<'_>) -> f32 {
        /// So many characters fit the least room.
        const FEW: usize = 4;
        let [start, end] =
            self.ends.get_or_init(|| [self.scale.start, self.scale.end].map(|end| self.text_of(end)));
        let texts = [start.get(), end.get(), self.text()];
        let long = texts.iter().filter(|text| text.len() > FEW || !text.spans().is_empty());
        long.map(|text| ruler.natural(text).x + ruler.em() * 0.4).fold(ruler.em() * 2.8, f32::max)
    }

    /// The room that the track and the number need, and would like.
    fn widths(ruler: &Ruler<'_>, number: f32) -> [f32; 2] {
        [4.0, 8.2].map(|track| track * ruler.theme().text_size + number)
    }

    /// The row, the ends of the track, and where the number goes.
    fn parts(&self, ruler: &Ruler<'_>) -> (Row, [Pos2; 2], Rect) {
        let (rect, theme, number) = (ruler.rect(), ruler.theme(), self.number_width(ruler));
        let row = ruler.row(&self.label, Self::widths(ruler, number)[0]);
        let (value, handle) = (row.value, theme.text_size * 0.45);
        let number = value.with_min_x(value.right() - number.min(value.width() * 0.6));
        let track = match self.direction.axis() {
            Axis::Horizontal => value.with_max_x(number.left()),
            Axis::Vertical => rect.shrink(theme.inset.min(rect.size().min_elem() / 2.0)),
        };
        let reach = self.direction.unit() * (track.size() / 2.0 - Vec2::splat(handle)).max(Vec2::ZERO);
        (row, [track.center() - reach, track.center() + reach], number)
    }

    fn grab(&mut self, cx: &Cx<'_>, pointer: &Pointer) {
        self.release(cx);
        let track = self.parts(&cx.ruler()).1.map(|end| cx.in_pixels(cx.on_screen(end)));
        let (value, step) = (self.state.get(), self.state.gesture());
        self.hold = Some(Hold { value, pointer: Some((pointer.id, track)), step });
        self.follow(cx, pointer);
    }

    fn follow(&mut self, cx: &Cx<'_>, pointer: &Pointer) {
        let Some((_, [start, end])) = self.hold.as_ref().and_then(|hold| hold.pointer) else { return };
        let fraction = (cx.in_pixels(pointer.position) - start).dot(end - start) / start.distance_sq(end);
        self.move_to(cx, self.scale.at(fraction.into()));
    }

    fn can_grab(&self, cx: &Cx<'_>, pointer: &Pointer) -> bool {
        let (theme, x) = (cx.theme(), cx.local(pointer.press_position).x);
        let (row, _, number) = self.parts(&cx.ruler());
        let on_label = !self.label.is_empty() && x < row.value.left() - theme.gap;
        let on_number = x > number.left() + theme.gap;
        pointer.button == PointerButton::Left
            && self.holder().is_none()
            && !self.scale.is_empty()
            && (self.direction.axis() == Axis::Vertical || !(on_label || on_number))
    }
}

value_control!([N: Numeric + Value] Slider<N>, state: N, label);

impl<N: Numeric + Value> Widget for Slider<N> {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Down, Up, Click, PotentialDrag, BeginDrag, Drag, EndDrag, Move, MoveEnded, Deselect, Adjust]
    }

    fn patch(&mut self, mut old: Self, cx: &mut Cx<'_>) {
        // The view has moved on to another of the app's states, and the held value belongs in the old one.
        if old.hold.is_some()
            && !self.state.was_made_after(old.described)
            && self.state.is_other_than(&old.state)
        {
            old.release(cx);
            cx.world.leave_control(cx.node);
        }
        self.hold = old.hold;
        if let Some(hold) = &mut self.hold {
            hold.step = self.state.gesture();
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let axis = self.direction.axis();
        match event {
            // A finger may be about to scroll the page, so it takes the handle only by a tap or a drag along the track.
            Event::Down(pointer) if pointer.id == PointerId::Mouse && self.can_grab(cx, pointer) => {
                self.grab(cx, pointer)
            }
            Event::Click(pointer) if pointer.id != PointerId::Mouse && self.can_grab(cx, pointer) => {
                self.grab(cx, pointer);
                self.release(cx);
            }
            Event::BeginDrag(pointer) if cx.drag_axis(pointer) == axis && self.can_grab(cx, pointer) => {
                self.grab(cx, pointer)
            }
            Event::PotentialDrag(pointer) if self.is_held_by(pointer) => cx.drag_at_once(pointer),
            Event::BeginDrag(pointer) | Event::Drag(pointer) if self.is_held_by(pointer) => {
                self.follow(cx, pointer)
            }
            Event::Up(pointer) | Event::EndDrag(pointer) if self.is_held_by(pointer) => {
                self.hold.take_if(|_| pointer.cancelled);
                self.release(cx);
            }
            Event::Move(direction) if direction.axis() == axis => {
                self.move_to(
                    cx,
                    self.scale.next(self.shown(), cx.local_direction(*direction) == self.direction),
                );
                self.has_stepped.set(!self.commits_on_release);
            }
            Event::MoveEnded | Event::Deselect if self.holder().is_none() && !cx.is_moved_by_others() => {
                self.release(cx)
            }
            Event::Adjust(adjust) => {
                let value = match adjust {
                    Adjust::Increment => self.scale.next(self.shown(), !self.scale.is_reversed()),
                    Adjust::Decrement => self.scale.next(self.shown(), self.scale.is_reversed()),
                    Adjust::Number(number) => self.scale.nearest(*number),
                    Adjust::Text(_) => return cx.pass(),
                };
                self.move_to(cx, value);
                if self.holder().is_none() {
                    self.release(cx);
                }
            }
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let theme = cx.theme();
        match (self.direction.axis(), axis) {
            (Axis::Horizontal, _) => {
                let ruler = cx.ruler();
                ruler.measure_row(axis, &self.label, Self::widths(&ruler, self.number_width(&ruler)))
            }
            (Axis::Vertical, Axis::Horizontal) => SizeHint::new(theme.control_height, theme.control_height),
            (Axis::Vertical, Axis::Vertical) => {
                SizeHint::new(theme.control_height * 2.0, theme.control_height * 4.0)
            }
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let theme = cx.theme();
        let (row, [start, end], number) = self.parts(&cx.ruler());
        if self.direction.axis() == Axis::Horizontal {
            paint_row(cx, row, &self.label);
            paint_text(cx, number, &self.text(), Align2::RIGHT_CENTER, cx.ink());
        } else {
            cx.face();
        }
        let (handle, half) =
            (start.lerp(end, self.scale.fraction(self.shown())), (theme.text_size * 0.15).round());
        cx.part(Part::Track, Rect::from_two_pos(start, end).expand(half));
        cx.part(Part::Fill, Rect::from_two_pos(start, handle).expand(half));
        cx.part(Part::Handle, Rect::from_pos(handle).expand((theme.text_size * 0.45).round()));
    }

    fn describe(&self) -> Description {
        let [low, high] = self.scale.bounds();
        let number = Some([self.shown(), low, high].map(N::to_f64));
        Description { value: Some(self.text()), number, ..Description::new(Role::Slider, &self.label) }
    }

    fn keeps_axis(&self) -> Option<Axis> {
        Some(self.direction.axis())
    }
}

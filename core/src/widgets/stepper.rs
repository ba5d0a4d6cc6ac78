//! Options that are stepped through in place.

use std::ops::RangeInclusive;

use super::control::{faint_ink, paint_arrow, paint_text, value_control};
use super::fitting::{Measures, Row, Ruler, paint_row};
use super::options::{Index, Options};
use super::picker::{Picker, Rule, Shown, paint_option};
use super::{AsChoice, IntoLiveText};
use crate::reactive::Gesture;
use crate::{Adjust, PointerButton, prelude::*};

/// The widget of [`stepper`].
pub struct Stepper<O: AsChoice> {
    picker: Picker<O, O::Value>,
    shown: Shown<O>,
    label: Text,
    cycles: bool,
    /// Open while a direction is held, which makes that one undo step.
    hold: Option<Gesture>,
}

/// One option between two arrows. Left and Right step, and Submit goes round them all.
///
/// Disabled options are passed over. A value that is not among the options shows as a dash, and stays until
/// the player steps.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let mode = State::new("Windowed");
/// let mut ui = Driver::new(stepper(["Windowed", "Full screen"], &mode).label("Display").first_selected());
/// ui.press(Nav::Right);
/// assert_eq!(mode.get(), "Full screen");
/// ```
pub fn stepper<O: AsChoice>(options: impl Into<Options<O>>, value: &State<O::Value>) -> Element<Stepper<O>> {
    let picker = Picker::new(options.into(), value, Rule::by_value());
    let (shown, label, cycles, hold) = Default::default();
    let stepper = Stepper { picker: picker.clone(), shown, label, cycles, hold };
    picker.bind(Element::new(stepper).selectable(true), |stepper, shown| stepper.shown = shown)
}

impl<O: AsChoice> Element<Stepper<O>> {
    /// Sets how an option is written, in place of its own text. What `format` gives may follow a state.
    pub fn format<M, T: IntoLiveText<M>>(self, format: impl Fn(&O) -> T + 'static) -> Self {
        self.configure(|it| it.picker.set_format(format))
    }

    /// Makes a step past either end go round to the other.
    pub fn cycle(self) -> Self {
        self.configure(|stepper| stepper.cycles = true)
    }
}

impl<O: AsChoice> Stepper<O> {
    fn sides(&self, ruler: &Ruler<'_>) -> Row {
        ruler.row(&self.label, self.needed(ruler))
    }

    /// The room that the options and the arrows need.
    fn needed(&self, ruler: &Ruler<'_>) -> f32 {
        self.shown.width(ruler) + ruler.theme().text_size * 2.0
    }

    /// The next enabled option that way.
    fn next(&self, forward: bool, cycles: bool) -> Option<Index> {
        let last = self.picker.options.last()?;
        let is_enabled = |index: &Index| self.picker.options.is_enabled(*index);
        let first_of = |mut indices: RangeInclusive<Index>| {
            if forward { indices.find(is_enabled) } else { indices.rfind(is_enabled) }
        };
        let Some(current) = self.picker.current().filter(|current| *current <= last) else {
            return first_of(0..=last);
        };
        let before = current.checked_sub(1).map(|end| 0..=end);
        let after = current.checked_add(1).map(|start| start..=last);
        let (ahead, behind) = if forward { (after, before) } else { (before, after) };
        ahead.and_then(first_of).or_else(|| behind.filter(|_| cycles).and_then(first_of))
    }
}

fn between_arrows(value: Rect, theme: &Theme) -> Rect {
    value.shrink2(vec2(theme.text_size * 0.8, 0.0))
}

value_control!([O: AsChoice] Stepper<O>, picker.state: O::Value, label);

impl<O: AsChoice> Widget for Stepper<O> {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Click, Submit, Move, MoveEnded, Deselect, Adjust]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.hold = old.hold.as_ref().map(|_| self.picker.state.gesture());
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let next = match event {
            Event::Move(direction) if direction.axis() == Axis::Horizontal => {
                self.hold = Some(self.picker.state.gesture());
                self.next(cx.local_direction(*direction).is_forward(), self.cycles)
            }
            Event::MoveEnded | Event::Deselect => {
                self.hold.take_if(|_| !cx.is_moved_by_others());
                None
            }
            Event::Click(pointer) if pointer.button == PointerButton::Left => {
                let value = self.sides(&cx.ruler()).value;
                match cx.local(pointer.position).x {
                    x if x < value.left() - cx.theme().inset => None,
                    x => self.next(x > value.center().x, self.cycles),
                }
            }
            Event::Submit => self.next(true, true),
            Event::Adjust(Adjust::Increment) => self.next(true, self.cycles),
            Event::Adjust(Adjust::Decrement) => self.next(false, self.cycles),
            _ => return cx.pass(),
        };
        if let Some(index) = next {
            self.picker.pick(index, cx.source());
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let ruler = cx.ruler();
        let needed = self.needed(&ruler);
        let row = ruler.measure_row(axis, &self.label, [needed; 2]);
        let room = || between_arrows(ruler.row(&self.label, needed).value, cx.theme()).width();
        if axis == Axis::Vertical { row.or_larger(self.shown.height(&ruler, room())) } else { row }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let row = self.sides(&cx.ruler());
        let (value, size) = (row.value, cx.theme().text_size);
        paint_row(cx, row, &self.label);
        for (direction, edge) in [(Direction::Left, value.left()), (Direction::Right, value.right())] {
            let leads_on = self.next(direction.is_forward(), self.cycles).is_some();
            let arrow = Part::arrow(direction).faded(if leads_on { 1.0 } else { 0.27 });
            paint_arrow(cx, arrow, pos2(edge - direction.sign() * size * 0.3, value.center().y));
        }
        let (between, centred) = (between_arrows(value, cx.theme()), Align2::CENTER_CENTER);
        match &self.shown.option {
            Some(option) => paint_option(cx, between, option.image(), &self.shown.text, centred),
            None => paint_text(cx, between, &"-".into(), centred, faint_ink(cx)),
        }
    }

    fn describe(&self) -> Description {
        Description::new(Role::SpinButton, &self.label).with_value(self.shown.text.clone())
    }

    fn keeps_axis(&self) -> Option<Axis> {
        Some(Axis::Horizontal)
    }
}

//! A control that captures a new binding.

use super::control::{faint_ink, paint_text, value_control};
use super::fitting::{Measures, Ruler, paint_row};
use super::glyph::Glyph;
use super::live_text::Follower;
use super::{IntoLiveText, LiveText};
use crate::{BACKSPACE, BindingConflict, Grab, IntoText, KeyOrButton, PadFamily, Words, prelude::*};

/// It stops waiting for an input or an answer after this many seconds, since Cancel itself may be what is being bound.
const WAIT_SECONDS: f32 = 5.0;

enum Phase {
    Idle,
    Waiting,
    /// Another command has the input. The text says so, and the input is here if the two can swap.
    Conflict(LiveText, Option<KeyOrButton>),
    OfferingToClear,
}

type ConflictText = Box<dyn Fn(&BindingConflict) -> LiveText>;

/// The widget of [`rebind_key`] and [`rebind_button`].
pub struct Rebind {
    bindings: State<Bindings>,
    command: Nav,
    for_pad: bool,
    label: State<Text>,
    family: PadFamily,
    phase: Phase,
    /// The seat that it waits for, or has made an offer to.
    user: Seat,
    words: Words,
    waiting_text: Option<Text>,
    swap_text: Option<Text>,
    clear_text: Option<Text>,
    follower: Follower,
    conflict_text: Option<ConflictText>,
    /// The prompt that shows what can be done next, and how much room it takes.
    hint: State<Option<(Nav, Text)>>,
    hint_width: f32,
}

/// Shows the main key of `command`. Activated, it waits five seconds for a new one. Cancel, or any pad button, ends
/// the wait.
///
/// If another command has the key, the control names that by the label of its own control, emits a
/// [`BindingConflict`] action and offers to [`swap`](Bindings::swap). Pressing the key that is bound already, or
/// Backspace when it is not waiting, offers to clear the binding, unless that is [essential](Nav::is_essential).
/// Submit or a click accepts an offer.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let bindings = State::new(Bindings::default());
/// let mut ui = Driver::new(rebind_key("Back", Nav::Cancel, &bindings));
/// ui.use_bindings(&bindings);
///
/// ui.click("Back");
/// ui.key(Key::Backspace);
/// assert_eq!(bindings.get().command_for(Key::Backspace), Some(Nav::Cancel));
/// ```
pub fn rebind_key(label: impl IntoText, command: Nav, bindings: &State<Bindings>) -> Element<Rebind> {
    let follower = Follower::default();
    let rebind = Rebind {
        bindings: bindings.clone(),
        command,
        for_pad: false,
        label: State::default(),
        family: PadFamily::Generic,
        phase: Phase::Idle,
        user: Seat::FIRST,
        words: Words::default(),
        waiting_text: None,
        swap_text: None,
        clear_text: None,
        follower: follower.clone(),
        conflict_text: None,
        hint: State::default(),
        hint_width: 0.0,
    };
    Element::new(rebind)
        .selectable(true)
        .bind(label.into_text(), |rebind, text| rebind.label.set(text))
        .bind(follower.changes(), |_, ()| ())
        .bind(bindings, |_, _: Bindings| ())
}

/// Like [`rebind_key`], for the main pad button. A key ends the wait. Cancel's button can be taken like any other,
/// so it takes a second press of that to back out.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let bindings = State::new(Bindings::default().with(Nav::App("map"), PadButton::North));
/// let row = rebind_button("Open the map", Nav::App("map"), &bindings);
/// ```
pub fn rebind_button(label: impl IntoText, command: Nav, bindings: &State<Bindings>) -> Element<Rebind> {
    rebind_key(label, command, bindings).configure(|rebind| rebind.for_pad = true)
}

impl Element<Rebind> {
    /// Sets what shows while it waits.
    pub fn waiting_text(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |rebind, text| rebind.waiting_text = Some(text))
    }

    /// Sets what shows when another command has the input.
    pub fn conflict_text<M, T: IntoLiveText<M>>(
        self,
        text: impl Fn(&BindingConflict) -> T + 'static,
    ) -> Self {
        self.configure(|rebind| {
            rebind.conflict_text = Some(Box::new(move |conflict| text(conflict).into_live_text()))
        })
    }

    /// Sets the text of the offer to swap.
    pub fn swap_text(self, text: impl IntoText) -> Self {
        self.watch(text.into_text(), |rebind, cx, text| {
            rebind.swap_text = Some(text);
            rebind.update_hint(cx.device().get());
        })
    }

    /// Sets the text of the offer to clear.
    pub fn clear_text(self, text: impl IntoText) -> Self {
        self.watch(text.into_text(), |rebind, cx, text| {
            rebind.clear_text = Some(text);
            rebind.update_hint(cx.device().get());
        })
    }
}

impl Rebind {
    fn waiting_text(&self) -> Text {
        self.waiting_text.clone().unwrap_or_else(|| match self.for_pad {
            true => self.words.get("reticle-press-button", "Press a button"),
            false => self.words.get("reticle-press-key", "Press a key"),
        })
    }

    fn swap_text(&self) -> Text {
        self.swap_text.clone().unwrap_or_else(|| self.words.get("reticle-swap", "Swap"))
    }

    fn clear_text(&self) -> Text {
        self.clear_text.clone().unwrap_or_else(|| self.words.get("reticle-clear", "Clear"))
    }

    /// The room that its messages need, and would like.
    fn widths(&self, ruler: &Ruler<'_>) -> [f32; 2] {
        let [waiting, clear] = [self.waiting_text(), self.clear_text()].map(|text| ruler.natural(&text).x);
        [waiting, waiting + clear + 2.0 * ruler.em()]
    }

    fn main_input(&self) -> Option<KeyOrButton> {
        self.bindings.with(|bindings| bindings.inputs_on(self.command, self.for_pad).next())
    }

    fn glyph(&self) -> Option<Glyph> {
        self.main_input().map(|input| Glyph::of(input, self.family))
    }

    fn can_clear(&self) -> bool {
        !self.command.is_essential() && self.main_input().is_some()
    }

    fn bind(&self, cx: &mut Cx<'_>, input: KeyOrButton) -> Phase {
        if self.can_clear() && self.main_input() == Some(input) {
            return Phase::OfferingToClear;
        }
        let mut outcome = Ok(());
        self.bindings.update_from(cx.source(), |bindings| outcome = bindings.rebind(self.command, input));
        let Err(conflict) = outcome else { return Phase::Idle };
        let can_swap = self.bindings.get().swap(self.command, input).is_ok();
        // Games differ in their Cancel button, but a player who presses Escape means to back out.
        if conflict.used_by == Nav::Cancel && !(self.for_pad && can_swap) {
            return Phase::Idle;
        }
        cx.emit(conflict);
        let text =
            self.conflict_text.as_ref().map_or_else(|| used_by(cx, conflict.used_by), |text| text(&conflict));
        self.follower.follow([&text]);
        Phase::Conflict(text, can_swap.then_some(input))
    }

    /// Accepts the offer, or with none, starts to wait.
    fn activate(&self, cx: &Cx<'_>) -> Phase {
        match self.phase {
            Phase::Conflict(_, Some(input)) => {
                self.bindings.update_from(cx.source(), |bindings| _ = bindings.swap(self.command, input))
            }
            Phase::OfferingToClear if self.can_clear() => {
                self.bindings.update_from(cx.source(), |bindings| {
                    for input in bindings.inputs_on(self.command, self.for_pad) {
                        bindings.unbind(input);
                    }
                })
            }
            _ => return Phase::Waiting,
        }
        Phase::Idle
    }

    fn update_hint(&self, device: Device) {
        // A prompt shows the input of the device in use, which must be the one that this control binds.
        let shows_own_input = device != Device::Touch && matches!(device, Device::Gamepad(_)) == self.for_pad;
        self.hint.set(match self.phase {
            Phase::Waiting if shows_own_input && self.can_clear() => Some((self.command, self.clear_text())),
            Phase::Conflict(_, Some(_)) => Some((Nav::Submit, self.swap_text())),
            Phase::OfferingToClear => Some((Nav::Submit, self.clear_text())),
            _ => None,
        });
    }
}

fn used_by(cx: &Cx<'_>, command: Nav) -> LiveText {
    let label = cx.world.devices.command_labels.get(&command).cloned().unwrap_or_default();
    let text = combine((cx.words(), label), move |(words, label): (Words, Text)| {
        let label = if label.is_empty() { words.command(command) } else { label };
        words.with(
            "reticle-used-by",
            &[("command", label.clone())],
            crate::rich([span("Used by "), span(label)]),
        )
    });
    text.into_live_text()
}

value_control!([] Rebind, bindings: Bindings);

impl Widget for Rebind {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Activate, Captured, Cancel, Typed, Timer, Deselect, Arranged]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        (self.phase, self.user) = (old.phase, old.user);
        if let Phase::Conflict(text, _) = &self.phase {
            self.follower.follow([text]);
        }
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        cx.watch(cx.pad_family().clone(), |rebind: &mut Self, _, family| rebind.family = family);
        cx.watch(combine((cx.device(), cx.words()), |both| both), |rebind: &mut Self, _, (device, words)| {
            rebind.words = words;
            rebind.update_hint(device);
        });
        cx.watch(&self.label, |rebind: &mut Self, cx, label: Text| {
            if !label.is_empty() {
                cx.set_command_label(rebind.command, label);
            }
        });
    }

    fn own_children(&self) -> Vec<View> {
        vec![switch(&self.hint, |hint| hint.clone().map(|(command, text)| prompt(command, text)))]
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let is_idle = matches!(self.phase, Phase::Idle);
        self.phase = match event {
            _ if !is_idle && cx.caused_by().is_some_and(|seat| seat != self.user) => return cx.pass(),
            Event::Activate => self.activate(cx),
            Event::Captured(input) if input.is_button() == self.for_pad => self.bind(cx, *input),
            Event::Typed(text) if *text == BACKSPACE && self.can_clear() => Phase::OfferingToClear,
            // Hearing of a layout has it painted again, beside the hint's new width.
            Event::Typed(_) | Event::Arranged => return cx.pass(),
            Event::Cancel if is_idle => return cx.pass(),
            _ => Phase::Idle,
        };
        self.user = cx.seat();
        self.update_hint(cx.device().get());
        cx.grab(matches!(self.phase, Phase::Waiting).then_some(Grab::NextInput));
        if matches!(self.phase, Phase::Idle) { cx.cancel_timer() } else { cx.wake_in(WAIT_SECONDS) }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let ruler = cx.ruler();
        ruler.measure_row(axis, &self.label.get(), self.widths(&ruler))
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (theme, inner) = (cx.theme(), cx.ruler().inner());
        let mut padding = Padding::default();
        if axis == Axis::Horizontal {
            let width = cx.largest_child(axis).preferred.min(inner.width());
            self.hint_width = if width > 0.0 { width + theme.gap } else { 0.0 };
            (padding.left, padding.right) = (inner.right() - width, inner.left());
        }
        cx.stack_children(axis, padding, emath::Align::Center);
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (label, theme, side) = (self.label.get(), cx.theme(), Align2::RIGHT_CENTER);
        let row = cx.ruler().row(&label, self.widths(&cx.ruler())[0]);
        paint_row(cx, row, &label);
        // A message may use the room that the label leaves.
        let (mut value, label_end) = (row.value, row.label.left() + cx.ruler().natural(&label).x);
        value.min.x = value.left().min(label_end + theme.gap);
        value.max.x = value.left().max(value.right() - self.hint_width);
        match (&self.phase, self.glyph()) {
            (Phase::Waiting, _) => paint_text(cx, value, &self.waiting_text(), side, cx.blend(&theme.mark)),
            (Phase::Conflict(why, _), _) => cx.text(
                value,
                &why.get(),
                TextStyle::new(theme.caption_size(), side),
                cx.blend(&theme.error_ink()),
            ),
            (_, Some(glyph)) => _ = glyph.paint(cx, value, side, cx.ink()),
            (_, None) => paint_text(cx, value, &"-".into(), side, faint_ink(cx)),
        }
    }

    fn describe(&self) -> Description {
        let value = match &self.phase {
            Phase::Idle | Phase::OfferingToClear => self.glyph().map(|glyph| glyph.name()),
            Phase::Waiting => Some(self.waiting_text()),
            Phase::Conflict(why, _) => Some(why.get()),
        };
        Description::new(Role::Button, &self.label.get()).with_value(value)
    }
}

//! A control that captures a new binding.

use super::control::{faint_ink, measure_row, paint_row, paint_text, value_control};
use super::glyph::Glyph;
use crate::{BindingConflict, Grab, IntoText, KeyOrButton, PadFamily, prelude::*};

/// It stops waiting after this many seconds, since Cancel itself may be what is being bound.
const WAIT_SECONDS: f32 = 5.0;
const CONFLICT_SECONDS: f32 = 3.0;

enum Phase {
    Idle,
    Waiting,
    Refused(Text),
}

/// The widget of [`rebind_key`] and [`rebind_button`].
pub struct Rebind {
    bindings: State<Bindings>,
    command: Nav,
    for_pad: bool,
    label: Text,
    family: PadFamily,
    phase: Phase,
    waiting_text: Text,
    conflict_text: Box<dyn Fn(&BindingConflict) -> String>,
}

/// Shows the main key of `command`. Activated, it waits five seconds for a new one.
///
/// A key that another command has is refused: the control says so and emits a [`BindingConflict`] action.
/// Cancel, or any pad button, ends the wait.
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
    let rebind = Rebind {
        bindings: bindings.clone(),
        command,
        for_pad: false,
        label: Text::default(),
        family: PadFamily::Generic,
        phase: Phase::Idle,
        waiting_text: "Press a key".into(),
        conflict_text: Box::new(|conflict| format!("Used by {}", conflict.used_by.name().replace('_', " "))),
    };
    Element::new(rebind)
        .selectable(true)
        .bind(label.into_text(), |rebind, text| rebind.label = text)
        .bind(bindings, |_, _: Bindings| ())
}

/// Like [`rebind_key`], for the main pad button. A key ends the wait.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let bindings = State::new(Bindings::default().with(Nav::App("map"), PadButton::North));
/// let row = rebind_button("Open the map", Nav::App("map"), &bindings);
/// ```
pub fn rebind_button(label: impl IntoText, command: Nav, bindings: &State<Bindings>) -> Element<Rebind> {
    rebind_key(label, command, bindings)
        .waiting_text("Press a button")
        .configure(|rebind| rebind.for_pad = true)
}

impl Element<Rebind> {
    /// Sets what shows while it waits.
    pub fn waiting_text(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |rebind, text| rebind.waiting_text = text)
    }

    /// Sets what shows after a refusal.
    pub fn conflict_text(self, text: impl Fn(&BindingConflict) -> String + 'static) -> Self {
        self.configure(|rebind| rebind.conflict_text = Box::new(text))
    }
}

impl Rebind {
    fn glyph(&self) -> Option<Glyph> {
        let input = self.bindings.with(|bindings| {
            bindings.inputs_for(self.command).find(|input| input.is_button() == self.for_pad)
        });
        input.map(|input| Glyph::of(input, self.family))
    }

    fn bind(&self, cx: &mut Cx<'_>, input: KeyOrButton) -> Phase {
        let mut outcome = Ok(());
        self.bindings.update_from(cx.source(), |bindings| outcome = bindings.rebind(self.command, input));
        // A player who presses Cancel means to back out.
        let Some(conflict) = outcome.err().filter(|conflict| conflict.used_by != Nav::Cancel) else {
            return Phase::Idle;
        };
        cx.emit(conflict);
        Phase::Refused((self.conflict_text)(&conflict).into())
    }
}

value_control!([] Rebind, bindings: Bindings);

impl Widget for Rebind {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Activate, EventKind::Captured, EventKind::Cancel, EventKind::Timer, EventKind::Deselect]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        (self.phase, self.family) = (old.phase, old.family);
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        cx.watch(cx.device().clone(), |rebind: &mut Self, _, device| {
            if let Device::Gamepad(family) = device {
                rebind.family = family;
            }
        });
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        if *event == Event::Cancel && !matches!(self.phase, Phase::Waiting) {
            cx.pass();
        }
        self.phase = match event {
            Event::Activate => Phase::Waiting,
            Event::Captured(input) if input.is_button() == self.for_pad => self.bind(cx, *input),
            _ => Phase::Idle,
        };
        cx.grab(matches!(self.phase, Phase::Waiting).then_some(Grab::NextInput));
        match self.phase {
            Phase::Idle => cx.cancel_timer(),
            Phase::Waiting => cx.wake_in(WAIT_SECONDS),
            Phase::Refused(_) => cx.wake_in(CONFLICT_SECONDS),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        measure_row(cx, axis, &self.label, || cx.text_width(&self.waiting_text))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (value, theme, side) = (paint_row(cx, &self.label), cx.theme(), Align2::RIGHT_CENTER);
        match (&self.phase, self.glyph()) {
            (Phase::Waiting, _) => paint_text(cx, value, &self.waiting_text, side, cx.blend(&theme.mark)),
            (Phase::Refused(why), _) => paint_text(cx, value, why, side, theme.error),
            (Phase::Idle, Some(glyph)) => _ = glyph.paint(cx, value, side, cx.ink()),
            (Phase::Idle, None) => paint_text(cx, value, &"-".into(), side, faint_ink(cx)),
        }
    }

    fn describe(&self) -> Description {
        let value = match &self.phase {
            Phase::Idle => self.glyph().map(|glyph| glyph.name()),
            Phase::Waiting => Some(self.waiting_text.clone()),
            Phase::Refused(why) => Some(why.clone()),
        };
        Description::new(Role::Button, &self.label).with_value(value)
    }
}

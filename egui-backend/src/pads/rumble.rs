//! Short pulses on a pad, for what the player does in a menu.

use egui_reticle_core::{Cue, Feedback, PadId};

use crate::Screen;

/// One shake of a pad. The strengths run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// The strength of the heavy, slow motor.
    pub strong: f32,
    /// The strength of the light, fast one.
    pub weak: f32,
    /// How long it lasts, up to [`LONGEST_SECONDS`](Self::LONGEST_SECONDS).
    pub seconds: f32,
}

impl Pulse {
    /// A longer pulse is cut to this.
    pub const LONGEST_SECONDS: f32 = 2.0;

    /// The usual pulse: a tick for an activation or a change, a bump for an edge and a longer one for a refusal.
    /// Moves, repeated changes, and what opens or closes have none.
    pub fn of(feedback: &Feedback) -> Option<Self> {
        match feedback.cue {
            Cue::Activated | Cue::Changed if !feedback.is_repeat => {
                Some(Self { strong: 0.0, weak: 0.4, seconds: 0.05 })
            }
            Cue::Edge => Some(Self { strong: 0.35, weak: 0.0, seconds: 0.06 }),
            Cue::Refused => Some(Self { strong: 0.6, weak: 0.3, seconds: 0.15 }),
            _ => None,
        }
    }

    /// The same pulse with both strengths multiplied, as by a player's setting.
    #[must_use]
    pub fn scaled(self, factor: f32) -> Self {
        Self { strong: self.strong * factor, weak: self.weak * factor, ..self }
    }
}

/// Shakes a pad that gilrs reads, in place of any pulse under way. It returns at once, and does nothing if the pad is
/// gone or has no motors.
pub fn rumble(pad: PadId, pulse: Pulse) {
    super::reader::play(pad, pulse);
}

impl Screen {
    /// Answers each [`Feedback`] that a pad caused with a pulse on that pad. [`Pulse::of`] gives the usual ones.
    ///
    /// ```
    /// # use egui_reticle::{Pulse, prelude::*};
    /// let strength = State::new(1.0);
    /// let screen = Screen::new(slider(0.0..=1.0, &strength).label("Vibration"))
    ///     .rumble(move |feedback| Some(Pulse::of(feedback)?.scaled(strength.get())));
    /// ```
    #[must_use]
    pub fn rumble(mut self, pulse_for: impl Fn(&Feedback) -> Option<Pulse> + 'static) -> Self {
        self.on_feedback(move |feedback| {
            if let Some(pad) = feedback.pad
                && let Some(pulse) = pulse_for(feedback)
            {
                rumble(pad, pulse);
            }
        });
        self
    }
}

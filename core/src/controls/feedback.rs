//! The one stream that tells an app what to play.

use std::sync::mpsc::{Receiver, TrySendError, sync_channel};

use egui_reticle_reactive::Source;

use crate::{Cx, NodeId, PadId, Seat, Tree};

/// How much unread [`Feedback`] a receiver keeps. Past that, what is newer is dropped.
pub const FEEDBACK_LIMIT: usize = 256;

/// What kind of sound or pulse suits something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cue {
    /// The selection moved, or the mouse came onto a control.
    Moved,
    /// A move found nothing that way, or a slider or stepper is at its end. A held direction gives it once.
    Edge,
    /// A control or a command was used, and no control's value changed.
    Activated,
    /// A control's value or the tab changed, or something was dropped.
    Changed,
    /// A disabled control was pressed, a hold was too short, or a drop was not taken.
    Refused,
    /// A popup or a page came up.
    Opened,
    /// One went away, or Cancel ended something else.
    Closed,
}

/// One thing that an app may want to play a sound for. See [`Tree::feedback`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feedback {
    /// What happened.
    pub cue: Cue,
    /// Whose doing it was.
    pub seat: Seat,
    /// It comes from a held direction or a drag, after the first step.
    pub is_repeat: bool,
    /// The kind of device that caused it.
    pub source: Source,
    /// The pad that caused it, if one did.
    pub pad: Option<PadId>,
    /// The control concerned, if any: for a move, the one that it reached.
    pub control: Option<NodeId>,
}

/// Returns whether it wants to hear more.
type Listener = Box<dyn FnMut(&Feedback) -> bool>;

#[derive(Default)]
pub(super) struct Listeners(Vec<Listener>);

impl Listeners {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tell(&mut self, feedback: Feedback) {
        self.0.retain_mut(|listener| listener(&feedback));
    }
}

/// Feedback.
impl Tree {
    /// What to play from now on, for the whole screen and in order. The receiver can go to an audio thread.
    ///
    /// Until this or [`on_feedback`](Self::on_feedback) is called, none is worked out.
    ///
    /// ```
    /// # use egui_reticle_core::{Cue, prelude::*, testing::Driver};
    /// let mut ui = Driver::new(column((button("Play").first_selected(), button("Quit"))));
    /// let feedback = ui.feedback();
    /// ui.press([Nav::Down, Nav::Down]);
    /// assert_eq!(Vec::from_iter(feedback.try_iter().map(|it| it.cue)), [Cue::Moved, Cue::Edge]);
    /// ```
    pub fn feedback(&mut self) -> Receiver<Feedback> {
        let (sender, receiver) = sync_channel(FEEDBACK_LIMIT);
        self.add_listener(Box::new(move |feedback| {
            !matches!(sender.try_send(*feedback), Err(TrySendError::Disconnected(_)))
        }));
        receiver
    }

    /// Calls `play` with each [`Feedback`] as it happens, for as long as the screen lives.
    pub fn on_feedback(&mut self, mut play: impl FnMut(&Feedback) + 'static) {
        self.add_listener(Box::new(move |feedback| {
            play(feedback);
            true
        }));
    }

    fn add_listener(&mut self, listener: Listener) {
        if self.world.controls.feedback.is_empty() {
            self.world.start_watching_outcomes();
        }
        self.world.controls.feedback.0.push(listener);
    }
}

impl Cx<'_> {
    /// Gives this [`Feedback`] in place of the one that the press would have had, as for a purchase that is refused.
    /// `Opened` and `Closed` come on top of it.
    pub fn feedback(&mut self, cue: Cue) {
        self.world.cue(cue);
    }
}

//! What one seat's devices are in the middle of.

use egui_reticle_reactive::Source;
use emath::Vec2;

use super::presses::Presses;
use super::repeat::{Holds, Origin};
use crate::tree::World;
use crate::{Nav, NodeId, PadId};

#[derive(Default)]
pub(crate) struct Hand {
    pub(super) holds: Holds,
    pub presses: Presses,
    pub(super) last_command: Option<Nav>,
    /// The control that is owed a `MoveEnded`, and its move.
    pub(super) moving: Option<(NodeId, Nav, Source)>,
    /// The control that used the last direction for itself, as a slider does.
    pub adjusted: Option<NodeId>,
    /// The revision of the controls at the last press.
    pub(super) pressed_among: u64,
    /// The last frame in which another seat's input put this one somewhere else.
    displaced_in: Option<u64>,
    /// How hard each right stick scrolls.
    pub(super) scrolling: Vec<(PadId, Vec2)>,
    pub(super) scrolled_at: f64,
    /// Since when the right stick has been all the way over.
    pub(super) pushed_far_at: Option<f64>,
}

impl Hand {
    /// A stick that is still pushed does nothing more until it is let go or turned.
    pub fn let_go(&mut self, of: impl Fn(Origin) -> bool) {
        self.holds.let_go(&of);
        self.presses.let_go(&of);
        self.scrolling.retain(|(pad, _)| !of(Some(*pad)));
    }

    #[inline]
    pub fn holds_submit(&self) -> bool {
        self.holds.has_submit()
    }

    pub fn moves(&self, control: NodeId) -> bool {
        self.moving.is_some_and(|(moved, ..)| moved == control)
    }

    #[inline]
    pub(super) fn has_ended_move(&self) -> bool {
        self.moving.is_some_and(|(_, command, _)| !self.holds.has(command))
    }

    /// Only a bumper that has just turned a tab goes on.
    pub(super) fn stop_repeating(&mut self) {
        self.holds.let_go_except(self.last_command.filter(|last| last.turns_tab()));
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        if self.scroll_push() == Vec2::ZERO { self.holds.deadline() } else { Some(self.scrolled_at) }
    }

    pub(super) fn scroll_push(&self) -> Vec2 {
        self.scrolling.iter().fold(Vec2::ZERO, |sum, (_, push)| sum + *push)
    }
}

/// One while seats are off, and otherwise one for each.
pub(crate) struct Hands(Vec<Hand>);

impl Default for Hands {
    fn default() -> Self {
        Self(vec![Hand::default()])
    }
}

impl std::ops::Deref for Hands {
    type Target = Vec<Hand>;

    fn deref(&self) -> &Vec<Hand> {
        &self.0
    }
}

impl std::ops::DerefMut for Hands {
    fn deref_mut(&mut self) -> &mut Vec<Hand> {
        &mut self.0
    }
}

impl World {
    /// The acting seat's.
    #[inline]
    pub fn hand(&self) -> &Hand {
        &self.devices.hands[self.selection.seat().index()]
    }

    #[inline]
    pub fn hand_mut(&mut self) -> &mut Hand {
        &mut self.devices.hands[self.selection.seat().index()]
    }

    /// The acting seat's selection or top scope has just changed.
    #[inline]
    pub fn note_displacement(&mut self) {
        if self.seating.sender.is_some_and(|sender| sender != self.selection.seat()) {
            self.hand_mut().displaced_in = Some(self.frame);
        }
    }

    /// Whether a command would confirm or close something that its player cannot have seen yet.
    pub(super) fn is_aimed_at_what_went(&self, command: Nav, source: Source) -> bool {
        self.hand().displaced_in == Some(self.frame)
            && matches!(command, Nav::Submit | Nav::Cancel)
            && source != Source::Code
    }

    /// What is held was meant for the dialog, page or tab that had the selection when it was pressed.
    pub fn leave_context(&mut self) {
        let hand = self.hand_mut();
        hand.holds.let_go(|_| true);
        hand.presses.leave_context();
    }

    /// The same for the seats on a control that has come to stand for something else.
    pub fn leave_control(&mut self, control: NodeId) {
        for seat in self.selection.seats_on(control).iter() {
            let outer = self.act_for(Some(seat));
            self.leave_context();
            self.act_for(outer);
        }
    }

    /// Ends what was held for the controls that have just given way to others, but for the bumper that did it.
    pub fn leave_page(&mut self) {
        let hand = self.hand_mut();
        hand.stop_repeating();
        hand.presses.leave_context();
    }
}

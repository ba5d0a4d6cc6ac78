//! Lets a pad type into a plain egui text box in an island.
//!
//! The text is the app's, and only the box can reach it. So it is read from the box's undo history, edited on the
//! island's keyboard, and pasted back. Each of those takes a pass in which the box has the focus.

use std::task::Poll;

use egui::text::{CCursor, CCursorRange};
use egui::util::undoer::Undoer;
use egui::{Event, IMEPurpose, Id, Key, Modifiers, TextEdit, Ui};
use egui_reticle_core::NodeId;
use egui_reticle_core::host::Host;

use super::FocusTrap;
use crate::input::tap;

type History = Undoer<(CCursorRange, String)>;

#[derive(Clone, Copy)]
pub(crate) struct Target {
    island: NodeId,
    widget: Id,
    /// The island has nothing else to operate, so it is entered and left along with the keyboard.
    is_alone: bool,
}

#[derive(Default)]
pub(crate) enum TextBox {
    #[default]
    Idle,
    /// The pad has just entered this island.
    Entered(NodeId),
    /// The text of this island's focused box is to be read.
    Reading(NodeId),
    /// The keyboard is open.
    Typing(Target),
    /// The box is to get the focus back, and the text unless the player cancelled.
    Writing(Target, Option<String>),
    /// It is to get Enter, on which an app may send the text.
    Submitting(Target, String),
}

/// What was set up for the island's code, and has to be undone after it.
pub(super) enum Errand {
    None,
    /// The box's own undo history.
    Read(Id, History),
    /// The events that egui had.
    Write(Vec<Event>),
}

impl TextBox {
    /// Takes the pad's Submit, if it is for a text box in this island.
    pub fn submit(&mut self, ui: &Ui, island: NodeId) -> bool {
        let is_in_box = focused_box(ui).is_some();
        if is_in_box {
            *self = Self::Reading(island);
        }
        is_in_box
    }

    /// Takes the keyboard's answer, if it has one. Returns whether the pad has to wait for a pass.
    pub fn poll(&mut self, tree: &mut Host) -> bool {
        if let Self::Typing(target) = *self
            && let Poll::Ready(text) = tree.take_text(target.island)
        {
            *self = if text.is_none() && target.is_alone { Self::Idle } else { Self::Writing(target, text) };
        }
        self.awaited().is_some()
    }

    /// The island that has to run in this pass.
    pub(super) fn awaited(&self) -> Option<NodeId> {
        match self {
            Self::Idle | Self::Typing(_) => None,
            Self::Entered(island) | Self::Reading(island) => Some(*island),
            Self::Writing(target, _) | Self::Submitting(target, _) => Some(target.island),
        }
    }

    pub(super) fn before(&self, ui: &Ui, island: NodeId) -> Errand {
        let (target, events) = match self {
            _ if self.awaited() != Some(island) => return Errand::None,
            Self::Writing(target, text) => (target, text.as_deref().map(replacement).unwrap_or_default()),
            // A box of one line stops at Enter. One of several goes on, and loses the new line again.
            Self::Submitting(target, text) => {
                (target, [tap(Key::Enter, Modifiers::NONE).into(), replacement(text)].concat())
            }
            _ => {
                let Some((widget, mut state)) = focused_box(ui) else { return Errand::None };
                let history = state.undoer();
                // All clones of the state share it, and the box starts an empty one with its text.
                state.clear_undoer();
                return Errand::Read(widget, history);
            }
        };
        ui.memory_mut(|memory| memory.request_focus(target.widget));
        Errand::Write(ui.input_mut(|input| std::mem::replace(&mut input.events, events)))
    }

    /// Returns whether that opened the on-screen keyboard, which takes the focus from the box.
    pub(super) fn after(&mut self, ui: &Ui, tree: &mut Host, island: NodeId, errand: Errand) -> bool {
        if self.awaited() != Some(island) {
            return false;
        }
        let mut read = None;
        match errand {
            Errand::Write(events) => ui.input_mut(|input| input.events = events),
            Errand::Read(widget, history) => read = read_text(ui, widget, history).map(|text| (widget, text)),
            Errand::None => {}
        }
        let purpose = ui.output(|output| output.ime.as_ref().map(|ime| ime.purpose));
        *self = match (std::mem::take(self), read.zip(purpose)) {
            (Self::Entered(_), _) if focused_box(ui).is_some_and(|(widget, _)| is_alone(ui, widget)) => {
                Self::Reading(island)
            }
            (Self::Reading(_), Some(((widget, text), purpose))) => {
                tree.ask_for_text(island, text, purpose == IMEPurpose::Password);
                *self = Self::Typing(Target { island, widget, is_alone: is_alone(ui, widget) });
                return tree.editing().is_none();
            }
            // A box says that it takes text only in a pass that is drawn.
            (Self::Reading(_), None) if ui.will_discard() => Self::Reading(island),
            (Self::Writing(target, Some(text)), _) => Self::Submitting(target, text),
            (Self::Submitting(Target { widget, is_alone, .. }, _), _) => {
                ui.memory_mut(|memory| match is_alone {
                    true => memory.surrender_focus(widget),
                    false => memory.request_focus(memory.focused().unwrap_or(widget)),
                });
                Self::Idle
            }
            _ => Self::Idle,
        };
        false
    }

    /// `shown` are the nodes that ran in this pass.
    pub(super) fn end_pass(&mut self, ui: &Ui, shown: &[NodeId]) {
        match self.awaited() {
            Some(island) if shown.contains(&island) => ui.request_repaint(),
            Some(_) => *self = Self::Idle,
            None => {}
        }
    }
}

fn focused_box(ui: &Ui) -> Option<(Id, egui::text_edit::TextEditState)> {
    let widget = ui.memory(|memory| memory.focused())?;
    Some((widget, TextEdit::load_state(ui, widget)?))
}

/// The text that the box has just put in its history, which is then replaced by `history`.
fn read_text(ui: &Ui, widget: Id, history: History) -> Option<String> {
    let mut state = TextEdit::load_state(ui, widget)?;
    let unlike_any = (CCursorRange::one(CCursor::new(usize::MAX)), String::new());
    let text = state.undoer().undo(&unlike_any).map(|(_, text)| text.clone());
    state.set_undoer(history);
    text
}

fn replacement(text: &str) -> Vec<Event> {
    let cleared = [tap(Key::A, Modifiers::COMMAND), tap(Key::Backspace, Modifiers::NONE)];
    cleared.into_iter().flatten().chain([Event::Paste(text.to_owned())]).collect()
}

/// `ui` is the island's.
fn is_alone(ui: &Ui, widget: Id) -> bool {
    let (trap, layer) = (FocusTrap { focused: widget, island: ui.unique_id() }, ui.layer_id());
    let others: Vec<_> = ui.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(layer);
        widgets
            .filter(|it| it.enabled && it.sense.is_focusable() && it.id != widget)
            .map(|it| it.id)
            .collect()
    });
    !others.into_iter().any(|other| trap.contains(ui, other))
}

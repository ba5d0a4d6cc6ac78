//! Passes the keyboard focus between a screen and the egui widgets around it.
//!
//! To egui, a screen is one focusable widget. egui moves its focus on arrows and Tab before any UI code runs,
//! so the screen holds a lock on those keys, and hands the focus on itself when a move runs off its edge.

use egui::{EventFilter, FocusDirection, Id, Sense, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Direction, EdgeHit, Nav, Output, Unhandled};

use crate::shared::{Active, Shared};

#[derive(Default)]
pub(crate) struct Handover {
    pub is_manual: bool,
    pub is_requested: bool,
    /// The screen or one of its editors had the focus when the last pass ended.
    had_focus: bool,
    /// An egui widget or popup had the keys then. The key that closed it is still among this pass's events.
    was_elsewhere: bool,
    /// egui has been asked to move the focus on, which can take it until the end of the next pass.
    is_leaving: bool,
    had_editor: bool,
    was_active: bool,
    /// Since it became the active screen, it has had a control or asked for the focus.
    has_claim: bool,
    /// Set while one of the screen's popups is open: the egui widget that had the focus before it, if any did.
    previous_focus: Option<Option<Id>>,
}

/// What a screen may do in this pass.
#[derive(Clone, Copy)]
pub(crate) struct Permissions {
    /// It is enabled, and no egui modal is above it.
    pub is_reachable: bool,
    pub has_keys: bool,
    pub has_pad: bool,
    /// Pad input went elsewhere in between, or starts to.
    pub pad_changed_hands: bool,
    /// A popup has taken the focus from elsewhere in this pass.
    pub popup_took_focus: bool,
}

impl Handover {
    /// Before input.
    pub fn begin(&mut self, ui: &Ui, id: Id, tree: &mut Host, shared: &mut Shared) -> Permissions {
        let (focused, allowed) =
            ui.memory(|memory| (memory.focused(), memory.allows_interaction(ui.layer_id())));
        // An invisible `Ui` is also disabled. `is_visible` would not do: it is false in a pass that will be discarded.
        let is_reachable = allowed && ui.is_enabled();
        let focused = self.give_back(ui, id, tree, shared).unwrap_or(focused);
        let popup_took_focus = is_reachable && self.take_for_popup(id, tree, focused);
        let viewport = ui.viewport_id();
        // A screen under a modal keeps the pad, to pass it on, until one inside the modal asks.
        let is_unowned = shared.active.is_none_or(|active| {
            !active.is_reachable || (active.viewport != viewport && ui.input(|input| input.focused))
        });
        let has_editor = tree.editing().is_some();
        let has_controls = tree.has_controls();
        // A HUD of labels has the pad only until a screen with controls comes along.
        let displaced = shared.active.filter(|active| {
            !active.has_claim
                && active.screen != id
                && has_controls
                && !self.is_manual
                && active.viewport == viewport
        });
        self.is_requested |= is_reachable && displaced.is_some_and(|active| focused == Some(active.screen));
        self.has_claim = has_controls || self.is_requested || (self.has_claim && self.was_active);
        let claims = focused == Some(id)
            || self.is_requested
            || displaced.is_some()
            || (is_unowned && !self.is_manual);
        if (is_reachable && claims) || (shared.active.is_none() && !self.is_manual) {
            shared.active =
                Some(Active { screen: id, viewport, shown_this_pass: true, is_reachable, has_claim: false });
        }
        let active = shared.active.as_mut().filter(|active| active.screen == id);
        let has_pad = active
            .map(|active| {
                *active = Active { shown_this_pass: true, is_reachable, has_claim: self.has_claim, ..*active }
            })
            .is_some();

        let popup_is_open = egui::Popup::is_any_open(ui) && !has_editor;
        let is_unclaimed =
            has_pad && focused.is_none() && !self.is_leaving && (self.had_focus || !self.is_manual);
        let takes = is_reachable
            && !popup_is_open
            && !has_editor
            && (std::mem::take(&mut self.is_requested) || is_unclaimed);
        if takes && focused != Some(id) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let has_focus = is_reachable && (takes || has_editor || focused == Some(id));
        let has_keys = has_focus && !popup_is_open && !(takes && self.was_elsewhere);
        if has_keys && !matches!(tree.editing(), Some((_, egui_reticle_core::Editing::Island))) {
            // egui ignores the focus lock for one pass after the focus arrives, so its own move is cancelled.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        self.was_elsewhere = popup_is_open || (!has_focus && focused.is_some());
        tree.set_forwarding(!has_focus || popup_is_open);
        Permissions {
            popup_took_focus,
            is_reachable,
            has_keys,
            has_pad,
            pad_changed_hands: std::mem::replace(&mut self.was_active, has_pad) != has_pad,
        }
    }

    /// A popup that opens takes the focus from wherever it is. Returns whether that was elsewhere.
    fn take_for_popup(&mut self, id: Id, tree: &Host, focused: Option<Id>) -> bool {
        if !tree.has_popup() || self.previous_focus.is_some() {
            return false;
        }
        let is_ours = self.had_focus || self.is_requested;
        self.previous_focus = Some(if is_ours { Some(id) } else { focused });
        self.is_requested |= !is_ours;
        !is_ours
    }

    /// Once the popup has closed, returns who has the focus again.
    pub fn give_back(&mut self, ui: &Ui, id: Id, tree: &Host, shared: &mut Shared) -> Option<Option<Id>> {
        let previous_focus = self
            .previous_focus
            .take_if(|_| !tree.has_popup())
            .filter(|previous_focus| *previous_focus != Some(id))?;
        (self.had_focus, self.had_editor) = (false, false);
        shared.active.take_if(|active| active.screen == id && self.is_manual);
        ui.memory_mut(|memory| match previous_focus {
            Some(previous_focus) => memory.request_focus(previous_focus),
            None => memory.stop_text_input(),
        });
        Some(previous_focus)
    }

    /// Passes went by without the screen, so the focus may be anywhere.
    pub fn forget(&mut self) {
        (self.previous_focus, self.had_focus) = (None, self.had_focus && self.previous_focus.is_none());
    }

    /// After input and before islands: takes the screen's place in egui's Tab order.
    pub fn register(&mut self, ui: &Ui, id: Id, rect: egui::Rect, tree: &mut Host) {
        if is_unhandled(tree.pending_output(), Nav::Previous) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
        }
        let is_editing = tree.editing().is_some();
        if !is_editing && self.had_focus && self.had_editor {
            // The editor's widgets are done with the keys, unless the focus has already gone on from them.
            ui.memory_mut(|memory| memory.request_focus(id));
            egui::Popup::close_all(ui);
        }
        let is_a_stop = !is_editing && (tree.has_controls() || ui.memory(|memory| memory.has_focus(id)));
        let response =
            ui.interact(rect, id, if is_a_stop { Sense::focusable_noninteractive() } else { Sense::hover() });
        let (has_focus, via) = ui.memory(|memory| (memory.has_focus(id), memory.focused_via()));
        if has_focus && (!self.had_focus || self.is_leaving) {
            let via = match via {
                Some(FocusDirection::Next) => Some(Nav::Next),
                Some(FocusDirection::Previous) => Some(Nav::Previous),
                way => Direction::ALL
                    .into_iter()
                    .find(|direction| Some(way_of(*direction)) == way)
                    .map(Nav::from),
            };
            if let Some(via) = via {
                tree.set_forwarding(false);
                tree.enter(via);
                // This clears `focused_via`, so that the arrival is not handled twice.
                response.request_focus();
            }
        }
        if has_focus && !egui::Popup::is_any_open(ui) {
            let filter =
                EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        }
        (self.had_focus, self.had_editor) = (has_focus || is_editing, is_editing);
    }

    /// An island's widget gave the focus to one outside the screen.
    pub fn lose_editor(&mut self) {
        (self.had_focus, self.had_editor) = (false, false);
    }

    /// An island's widget took the focus by itself.
    pub fn gain_editor(&mut self) {
        (self.had_focus, self.had_editor) = (true, true);
    }

    /// After islands, so that Tab passes over their widgets.
    pub fn end(&mut self, ui: &Ui, id: Id, tree: &Host, output: &Output) {
        self.is_leaving = is_unhandled(output, Nav::Next) || is_unhandled(output, Nav::Previous);
        if is_unhandled(output, Nav::Next) {
            ui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::Next);
                memory.interested_in_focus(id, ui.layer_id());
            });
        } else if let Some(EdgeHit(direction)) =
            output.peek().last().filter(|_| tree.top_scope().parent().is_none())
        {
            ui.memory_mut(|memory| memory.move_focus(way_of(*direction)));
        } else if !self.is_leaving {
            return;
        }
        ui.request_repaint();
    }
}

fn way_of(direction: Direction) -> FocusDirection {
    match direction {
        Direction::Left => FocusDirection::Left,
        Direction::Right => FocusDirection::Right,
        Direction::Up => FocusDirection::Up,
        Direction::Down => FocusDirection::Down,
    }
}

fn is_unhandled(output: &Output, command: Nav) -> bool {
    output.peek::<Unhandled>().any(|unhandled| *unhandled == Unhandled(command))
}

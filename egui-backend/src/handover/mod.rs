//! Passes the keyboard focus between a screen and the egui widgets around it.
//!
//! To egui, a screen is one focusable widget. egui moves its focus on arrows and Tab before any UI code runs,
//! so the screen holds a lock on those keys, and hands the focus on itself when a move runs off its edge.

mod active;
mod exit;
mod state;

use egui::{EventFilter, FocusDirection, Id, Sense, Ui};
use egui_reticle_core::Editing;
use egui_reticle_core::host::Host;

pub(crate) use self::active::Active;
use self::active::Candidate;
use self::exit::WAYS;
pub(crate) use self::exit::{Exit, has_neighbours};
use self::state::{Focus, Keys, Wish};
use crate::window::Window;

/// The id of the egui widget that edits a screen's text fields.
pub(crate) fn editor_id(screen: Id) -> Id {
    screen.with("editor")
}

/// Where the focus goes when the screen's popups have closed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Loan {
    #[default]
    NoPopup,
    Stays,
    BackTo(Option<Id>),
}

pub(crate) struct Handover {
    id: Id,
    pub is_manual: bool,
    pub is_requested: bool,
    keys: Keys,
    loan: Loan,
}

/// What a screen may do in this pass.
#[derive(Clone, Copy)]
pub(crate) struct Permissions {
    /// It is enabled, and no egui modal is above it.
    pub is_reachable: bool,
    pub has_keys: bool,
    pub is_active: bool,
    /// egui has brought the focus here since the last pass.
    pub has_arrived: bool,
    /// The focus has left one widget, and it is not yet known where it lands.
    pub is_in_flight: bool,
    /// A popup has taken the focus from elsewhere in this pass.
    pub popup_took_focus: bool,
}

impl Handover {
    pub fn new(id: Id) -> Self {
        let (keys, loan) = Default::default();
        Self { id, is_manual: false, is_requested: false, keys, loan }
    }

    /// Before input.
    pub fn begin(&mut self, ui: &Ui, tree: &mut Host, window: &mut Window) -> Permissions {
        let (focused, allowed) =
            ui.memory(|memory| (memory.focused(), memory.allows_interaction(ui.layer_id())));
        // An invisible `Ui` is also disabled. `is_visible` would not do: it is false in a pass that will be discarded.
        let is_reachable = allowed && ui.is_enabled();
        let focused = self.give_back(ui, tree, window).unwrap_or(focused);
        let candidate = Candidate {
            screen: self.id,
            is_reachable,
            has_controls: tree.has_controls(),
            is_automatic: !self.is_manual,
            is_focused: focused == Some(self.id),
        };
        // The focus is taken from a HUD for good, and not just borrowed for a popup.
        self.is_requested |=
            window.active.is_some_and(|it| candidate.displaces(&it) && focused == Some(it.screen));
        let popup_took_focus = is_reachable && self.borrow_for_popup(tree, focused);
        let is_active = candidate.contend(&mut window.active, self.is_requested);

        let focus = match focused {
            // An edit that has ended since the last pass still has to give the focus back.
            _ if is_reachable && (tree.editing().is_some() || self.keys == Keys::Editor) => Focus::Editor,
            _ if egui::Popup::is_any_open(ui) => Focus::Menu,
            None => Focus::Nowhere,
            Some(widget) if is_reachable && widget == self.id => Focus::Screen,
            Some(_) => Focus::Other,
        };
        let can_take = is_reachable && !matches!(focus, Focus::Editor | Focus::Menu);
        let wish = match can_take {
            true if std::mem::take(&mut self.is_requested) => Wish::Now,
            true if is_active && (self.keys.is_ours() || !self.is_manual) => Wish::IfFree,
            _ => Wish::No,
        };
        let before = self.keys;
        self.keys = before.next(focus, wish);

        let has_focus = matches!(self.keys, Keys::Screen | Keys::Editor);
        let has_keys = has_focus && !before.was_for_another(focus);
        tree.set_forwarding(!has_focus);
        // A text editor takes the focus from its screen, and ends its edit if anything else has it.
        let is_for_editor = focus == Focus::Editor
            && std::mem::take(&mut self.is_requested)
            && matches!(tree.editing(), Some((_, Editing::Text)));
        if (self.keys == Keys::Screen && focused != Some(self.id))
            || (is_for_editor && focused != Some(editor_id(self.id)))
        {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        if has_keys && !matches!(tree.editing(), Some((_, Editing::Island))) {
            // egui ignores the focus lock for one pass after the focus arrives, so its own move is cancelled.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        let is_in_flight = focus == Focus::Nowhere && matches!(before, Keys::Elsewhere | Keys::Leaving);
        let has_arrived = focus == Focus::Screen && before != Keys::Screen;
        Permissions { is_reachable, has_keys, is_active, has_arrived, is_in_flight, popup_took_focus }
    }

    /// A popup that opens takes the focus from wherever it is. Returns whether that was elsewhere.
    fn borrow_for_popup(&mut self, tree: &Host, focused: Option<Id>) -> bool {
        if !tree.has_popup() || self.loan != Loan::NoPopup {
            return false;
        }
        let is_ours = self.keys.is_ours() || self.is_requested || focused == Some(self.id);
        self.loan = if is_ours { Loan::Stays } else { Loan::BackTo(focused) };
        self.is_requested |= !is_ours;
        !is_ours
    }

    /// Whether the popups that borrowed the focus have closed.
    pub fn owes_focus(&self, tree: &Host) -> bool {
        matches!(self.loan, Loan::BackTo(_)) && !tree.has_popup()
    }

    /// Once the popups have closed, returns who has the focus again.
    pub fn give_back(&mut self, ui: &Ui, tree: &Host, window: &mut Window) -> Option<Option<Id>> {
        if self.loan == Loan::NoPopup || tree.has_popup() {
            return None;
        }
        let Loan::BackTo(lender) = std::mem::take(&mut self.loan) else { return None };
        self.keys = Keys::Free;
        window.active.take_if(|active| active.screen == self.id && self.is_manual);
        ui.memory_mut(|memory| match lender {
            Some(lender) => memory.request_focus(lender),
            None => memory.stop_text_input(),
        });
        Some(lender)
    }

    /// Passes went by without the screen, so the focus may be anywhere.
    pub fn forget(&mut self) {
        self.keys = match (self.keys, std::mem::take(&mut self.loan)) {
            (keys, Loan::NoPopup) if keys.is_ours() => Keys::Screen,
            _ => Keys::Free,
        };
    }

    /// Selects on the side at which an arrow or Tab has brought the focus in.
    pub fn arrive(&self, ui: &Ui, tree: &mut Host) {
        let via = ui.memory(|memory| memory.focused_via());
        if let Some((command, _)) = WAYS.iter().find(|(_, way)| Some(*way) == via) {
            tree.set_forwarding(false);
            tree.enter(*command);
            tree.settle();
            // This clears `focused_via`, so that the arrival is not handled twice.
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
    }

    /// After input and before islands: takes the screen's place in egui's Tab order.
    pub fn register(&mut self, ui: &Ui, rect: egui::Rect, tree: &mut Host, exit: &Exit, was_clicked: bool) {
        let (id, is_editing) = (self.id, tree.editing().is_some());
        if !is_editing && self.keys == Keys::Editor {
            // The editor's widgets are done with the keys, unless a press has just given them to an earlier widget.
            ui.memory_mut(|memory| {
                if memory.focused().is_none_or(|widget| memory.had_focus_last_frame(widget)) {
                    memory.request_focus(id);
                }
            });
            egui::Popup::close_all(ui);
        }
        let had_focus = ui.memory_mut(|memory| {
            exit.way.filter(|way| *way == FocusDirection::Previous).inspect(|way| memory.move_focus(*way));
            memory.has_focus(id)
        });
        let is_a_stop = !is_editing && (had_focus || tree.has_controls());
        ui.interact(rect, id, if is_a_stop { Sense::focusable_noninteractive() } else { Sense::hover() });
        let is_covered = self.keys == Keys::Covered;
        let has_focus = ui.memory_mut(|memory| {
            // To egui, a click on one of the screen's controls is a click elsewhere.
            if had_focus && is_a_stop && was_clicked && memory.focused().is_none() {
                memory.request_focus(id);
            }
            let locks = !is_covered;
            let filter =
                EventFilter { tab: locks, horizontal_arrows: locks, vertical_arrows: locks, escape: locks };
            memory.set_focus_lock_filter(id, filter);
            memory.has_focus(id).then(|| memory.focused_via() != Some(FocusDirection::None))
        });
        if has_focus == Some(true) {
            self.arrive(ui, tree);
        }
        self.keys = match self.keys {
            _ if is_editing => Keys::Editor,
            Keys::Covered if has_focus.is_some() => Keys::Covered,
            _ if has_focus.is_some() => Keys::Screen,
            Keys::Covered | Keys::Elsewhere => Keys::Elsewhere,
            _ => Keys::Free,
        };
    }

    /// An editor gave the focus to a widget outside the screen.
    pub fn lose_editor(&mut self) {
        self.keys = Keys::Elsewhere;
    }

    /// An island's widget took the focus by itself.
    pub fn gain_editor(&mut self) {
        self.keys = Keys::Editor;
    }

    /// After islands, so that Tab passes over their widgets.
    pub fn end(&mut self, ui: &Ui, exit: &Exit) {
        let Some(way) = exit.way else { return };
        self.keys = Keys::Leaving;
        ui.memory_mut(|memory| match way {
            FocusDirection::Previous => {}
            FocusDirection::Next => {
                memory.move_focus(way);
                memory.interested_in_focus(self.id, ui.layer_id());
            }
            _ => memory.move_focus(way),
        });
        ui.request_repaint();
    }
}

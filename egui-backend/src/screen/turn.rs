//! A screen's turn at a pass's input: egui's events, then screen readers, then the pad.

use std::collections::VecDeque;

use egui::{Event, Ui};
use egui_reticle_core::{Editing, Input, Nav};

use super::Screen;
use crate::handover::{Exit, Permissions};
use crate::hosted::TextBox;
use crate::input::{Fed, Gate, as_egui_keys};
use crate::mapping::Mapping;
use crate::pads::without_press;
use crate::shared::Shared;

pub(super) struct Turn {
    permissions: Permissions,
    was_away: bool,
    has_lost_pad: bool,
    /// What the pads did while the screen was not listening.
    catching_up: Vec<Input>,
    /// What is not used is left in here.
    pub pad_input: VecDeque<Input>,
    /// A press on the pad takes effect only in the next frame.
    pub pad_rests: bool,
    pub asked_for_focus: bool,
    pub exit: Exit,
}

impl Screen {
    pub(super) fn begin_turn(&mut self, ui: &Ui, was_away: bool, shared: &mut Shared) -> Turn {
        if was_away {
            self.handover.forget();
        }
        let viewport = ui.viewport_id();
        let window = shared.window(viewport);
        window.screens.insert(self.id, true);
        let permissions = self.handover.begin(ui, &mut self.tree, window);
        let has_pad = permissions.is_active && shared.has_pad(viewport);
        let had_pad = std::mem::replace(&mut self.had_pad, has_pad);

        let mut catching_up = Vec::new();
        if was_away || has_pad != had_pad {
            catching_up = shared.pads.connections();
            catching_up.extend(shared.window(viewport).pads.held_sticks());
        }
        let pad_input = if has_pad { shared.window(viewport).pads.take() } else { VecDeque::new() };
        let (has_lost_pad, exit) = (had_pad && !has_pad, Exit::new(self.id));
        Turn {
            permissions,
            was_away,
            has_lost_pad,
            catching_up,
            pad_input,
            pad_rests: false,
            asked_for_focus: false,
            exit,
        }
    }

    pub(super) fn feed(&mut self, ui: &Ui, mapping: &Mapping, turn: &mut Turn) -> Fed {
        let permissions = turn.permissions;
        if turn.was_away || turn.has_lost_pad {
            self.translator.interrupt(&mut self.tree);
        }
        if permissions.has_arrived {
            self.handover.arrive(ui, &mut self.tree);
        }
        // The press that made the app show this screen, or open a popup on it, has been used.
        let has_just_opened = (turn.was_away || permissions.popup_took_focus) && ui.cumulative_pass_nr() > 0;
        let gate = Gate {
            ui,
            mapping,
            popups: &self.popups,
            pointer: permissions.is_reachable,
            hovers_island: self.guests.hovers_island,
            keys: permissions.has_keys && !has_just_opened,
        };
        let fed = self.translator.feed(&mut self.tree, &gate, &mut turn.exit);
        let was_assisted = permissions.is_reachable && self.access.obey(ui, &mut self.tree);
        let was_pressed = fed.pressed_inside
            && (self.tree.has_controls()
                || (self.tree.has_screen_wide_nodes() && self.tree.pending_output().took_pointer))
            && (!self.handover.is_manual || self.tree.editing().is_some());
        if (was_pressed || was_assisted) && !permissions.has_keys && !self.handover.owes_focus(&self.tree) {
            (self.handover.is_requested, turn.asked_for_focus) = (true, true);
            ui.request_repaint();
        }

        let is_meant_for_another = fed.focus_changed || has_just_opened;
        if is_meant_for_another {
            turn.pad_input = turn.pad_input.drain(..).filter_map(without_press).collect();
        }
        turn.catching_up.drain(..).for_each(|input| _ = self.tree.input(input));
        let has_errand = self.guests.text_box.poll(&mut self.tree);
        if !(fed.is_cut_short || has_errand || permissions.is_in_flight || turn.exit.is_under_way()) {
            self.feed_pad(ui, turn);
        }
        fed
    }

    /// Stops after a press whose effect is up to egui, since the next one has to meet that.
    fn feed_pad(&mut self, ui: &Ui, turn: &mut Turn) {
        while !turn.pad_rests
            && let Some(input) = turn.pad_input.pop_front()
        {
            let edit = self.tree.edit_number();
            turn.exit.prepare(ui, &mut self.tree);
            self.tree.input(input);
            turn.exit.follow(ui, &mut self.tree);
            if let Some((island, Editing::Island)) =
                self.tree.editing().filter(|_| self.tree.edit_number() != edit)
            {
                self.guests.text_box = TextBox::Entered(island);
            }
            turn.pad_rests = turn.exit.is_under_way()
                || !self.tree.forwarded().is_empty()
                || self.guests.text_box.poll(&mut self.tree);
        }
    }

    /// This pass's pad commands for egui's own widgets, as keys for the next.
    pub(super) fn forwarded(&mut self, ui: &Ui) -> Vec<Event> {
        let island = self.tree.editing().map(|(island, _)| island);
        let mut keys = Vec::new();
        for &command in self.tree.forwarded() {
            if !(command == Nav::Submit
                && island.is_some_and(|island| self.guests.text_box.submit(ui, island)))
            {
                keys.extend(as_egui_keys(command, ui.memory(|memory| memory.focused().is_some())));
            }
        }
        keys
    }
}

//! Feeds egui's events to the tree in the order they came, and takes the keys that it used out of egui's list.

mod keyboard;
mod keys;
mod pointer;
mod turns;

use egui::{Event, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Editing, Input};

pub(crate) use self::keyboard::Keyboard;
use self::keys::{Keys, known_key};
pub(crate) use self::keys::{as_egui_keys, is_typed, tap};
pub(crate) use self::pointer::mend_cancelled_touch;
use self::pointer::{Pointers, Reach};
pub(crate) use self::turns::{Listener, Turns};
use crate::handover::Exit;
use crate::mapping::Mapping;

/// What a screen may listen to in this pass.
pub(crate) struct Gate<'a> {
    pub ui: &'a Ui,
    pub mapping: &'a Mapping,
    pub popups: &'a crate::layers::PopupLayers,
    pub pointer: bool,
    pub keys: bool,
    pub hovers_island: bool,
}

#[derive(Default)]
pub(crate) struct Translator {
    pointers: Pointers,
    keys: Keys,
    /// Events held over for the next frame.
    backlog: Vec<Event>,
    window_focused: Option<bool>,
}

/// What the screen needs to know of this pass's input.
#[derive(Default)]
pub(crate) struct Fed {
    pub pressed_inside: bool,
    /// A press that began on the screen has ended.
    pub released_inside: bool,
    pub had_pointer_button: bool,
    pub is_pointer_down: bool,
    /// The window's focus changed, so pad input from this frame may have been meant for another window.
    pub focus_changed: bool,
    /// The wheel turned over an island, whose own scroll areas get it first.
    pub wheel_waits: bool,
    /// The number of the last edit to begin, and how many of egui's events came before it did.
    pub edit: (u64, usize),
    /// The editor has yet to read some of egui's events.
    editor_has_work: bool,
    /// An edit has begun whose caret or focus is not yet placed.
    editor_is_new: bool,
    /// What came later than the events that were fed has to wait for the next frame.
    pub is_cut_short: bool,
}

impl Fed {
    /// The editor reads its events after the tree, so whatever could end the edit has to wait for it.
    fn must_wait(&self, tree: &Host, event: &Event) -> bool {
        let ends_editing = |key| tree.editing().and_then(|(_, editing)| editing.command_for(known_key(key)?));
        match event {
            Event::Key { pressed: false, .. } => false,
            _ if is_typed(event) && self.editor_is_new => true,
            Event::Key { key, .. } => self.editor_has_work && ends_editing(*key).is_some(),
            Event::PointerMoved(_) | Event::PointerButton { .. } | Event::Touch { .. } => {
                self.editor_has_work
            }
            _ => false,
        }
    }
}

impl Translator {
    pub fn feed(&mut self, tree: &mut Host, gate: &Gate<'_>, exit: &mut Exit) -> Fed {
        let ui = gate.ui;
        let (has_events, focused, wheel) =
            ui.input(|input| (!input.events.is_empty(), input.focused, input.smooth_scroll_delta));
        let mut fed = Fed { edit: (tree.edit_number(), 0), ..Fed::default() };
        if has_events || !self.backlog.is_empty() {
            self.feed_events(tree, gate, exit, &mut fed);
        }
        if self.backlog.is_empty() {
            self.set_window_focus(tree, focused, &mut fed);
        }
        self.pointers.end_frame(tree, &Reach(gate));
        fed.is_pointer_down = self.pointers.is_down();
        fed.is_cut_short = !self.backlog.is_empty() || fed.editor_has_work || fed.editor_is_new;
        if wheel != egui::Vec2::ZERO && gate.hovers_island {
            fed.wheel_waits = true;
        } else if wheel != egui::Vec2::ZERO {
            feed_wheel(ui, tree, gate.mapping);
        }
        fed
    }

    /// Forgets what is held, after frames in which its release could not be seen.
    pub fn interrupt(&mut self, tree: &mut Host) {
        *self = Self { window_focused: self.window_focused, ..Self::default() };
        tree.input(Input::Interrupted);
    }

    fn feed_events(&mut self, tree: &mut Host, gate: &Gate<'_>, exit: &mut Exit, fed: &mut Fed) {
        let ui = gate.ui;
        let mut events =
            if ui.current_pass_index() == 0 { std::mem::take(&mut self.backlog) } else { Vec::new() };
        let held_over = events.len();
        events.append(&mut ui.input_mut(|input| std::mem::take(&mut input.events)));
        self.pointers.note_touches(&events);
        self.keys.begin_frame();

        let (mut left_for_egui, count) = (Vec::with_capacity(events.len()), events.len());
        for (index, event) in events.into_iter().enumerate() {
            let (is_typed, is_release) =
                (is_typed(&event), matches!(event, Event::Key { pressed: false, .. }));
            let waits = fed.must_wait(tree, &event) || (exit.is_under_way() && is_typed && !is_release);
            // A browser reports a finger as a mouse press first, in a frame of its own.
            let may_be_finger =
                cfg!(target_arch = "wasm32") && index + 1 == count && index >= held_over && is_press(&event);
            if !self.backlog.is_empty() || (waits && !self.keys.is_spent(&event)) || may_be_finger {
                left_for_egui.extend((!is_typed && index >= held_over).then(|| event.clone()));
                self.backlog.push(event);
                ui.request_repaint();
                continue;
            }
            if is_typed && gate.keys {
                exit.prepare(ui, tree);
            }
            let used = is_typed && self.keys.feed(tree, &event, gate.keys);
            match event {
                Event::WindowFocused(focused) => self.set_window_focus(tree, focused, fed),
                _ => self.pointers.feed(tree, &event, &Reach(gate), fed),
            }
            exit.follow(ui, tree);
            fed.editor_has_work |= is_typed && !used && !is_release && tree.editing().is_some();
            if !used && (is_typed || index >= held_over) {
                left_for_egui.push(event);
            }
            if fed.edit.0 != tree.edit_number() {
                fed.edit = (tree.edit_number(), left_for_egui.len());
                fed.editor_is_new =
                    tree.editing().is_some_and(|(_, how)| !is_typed || how == Editing::Island);
            }
        }
        ui.input_mut(|input| input.events = left_for_egui);
    }

    fn set_window_focus(&mut self, tree: &mut Host, focused: bool, fed: &mut Fed) {
        let before = self.window_focused.replace(focused);
        if before != Some(focused) {
            fed.focus_changed |= before.is_some();
            if !focused {
                self.pointers.let_go();
            }
            tree.input(Input::WindowFocus(focused));
        }
    }
}

pub(crate) fn feed_wheel(ui: &Ui, tree: &mut Host, mapping: &Mapping) {
    if tree.input(Input::Wheel(ui.input(|input| input.smooth_scroll_delta) / mapping.scale)) {
        ui.input_mut(|input| input.smooth_scroll_delta = egui::Vec2::ZERO);
    }
}

fn is_press(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { pressed: true, .. } | Event::Touch { phase: egui::TouchPhase::Start, .. }
    )
}

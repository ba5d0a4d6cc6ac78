//! Feeds egui's events to the tree in the order they came, and takes the keys that it used out of egui's list.

mod keys;
mod pointer;

use egui::{Event, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Editing, Input, Key, NodeId};

use self::keys::Keys;
pub(crate) use self::keys::as_egui_keys;
use self::pointer::{Pointers, Reach};
use crate::mapping::Mapping;

/// What a screen may listen to in this pass.
pub(crate) struct Gate<'a> {
    pub ui: &'a Ui,
    pub mapping: &'a Mapping,
    pub popup_layers: &'a [egui::LayerId],
    pub pointer: bool,
    pub keys: bool,
    pub hovers_island: bool,
    /// The node whose editor will run even if it is out of view.
    pub running_editor: Option<NodeId>,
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
    pub had_pointer_button: bool,
    /// The window's focus changed, so pad input from this frame may have been meant for another window.
    pub focus_changed: bool,
    /// The wheel turned over an island, whose own scroll areas get it first.
    pub wheel_waits: bool,
}

impl Translator {
    pub fn feed(&mut self, tree: &mut Host, gate: &Gate<'_>) -> Fed {
        let ui = gate.ui;
        let (has_events, focused, wheel) =
            ui.input(|input| (!input.events.is_empty(), input.focused, input.smooth_scroll_delta));
        let mut fed = Fed::default();
        if has_events || !self.backlog.is_empty() {
            self.feed_events(tree, gate, &mut fed);
        }
        self.set_window_focus(tree, focused, &mut fed);
        self.pointers.check_cover(tree, &Reach(gate));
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

    fn feed_events(&mut self, tree: &mut Host, gate: &Gate<'_>, fed: &mut Fed) {
        let ui = gate.ui;
        let mut events =
            if ui.current_pass_index() == 0 { std::mem::take(&mut self.backlog) } else { Vec::new() };
        let held_over = events.len();
        events.append(&mut ui.input_mut(|input| std::mem::take(&mut input.events)));
        self.pointers.note_touches(&events);
        self.keys.begin_frame();

        let (mut left_for_egui, mut editor_has_work, count) =
            (Vec::with_capacity(events.len()), false, events.len());
        for (index, event) in events.into_iter().enumerate() {
            let is_typed = keys::is_typed(&event);
            // The editor reads its events after this, so whatever would end the edit has to wait for it.
            let must_wait = !self.backlog.is_empty() || (editor_has_work && ends_editing(tree, &event));
            // A browser reports a finger as a mouse press first, in a frame of its own.
            let may_be_finger =
                cfg!(target_arch = "wasm32") && index + 1 == count && index >= held_over && is_press(&event);
            if must_wait || may_be_finger {
                left_for_egui.extend((!is_typed && index >= held_over).then(|| event.clone()));
                self.backlog.push(event);
                ui.request_repaint();
                continue;
            }
            let used = match &event {
                Event::WindowFocused(focused) => {
                    self.set_window_focus(tree, *focused, fed);
                    false
                }
                _ if is_typed => {
                    self.keys.feed(tree, &event, gate.keys || fed.pressed_inside, gate.running_editor)
                }
                _ => {
                    fed.had_pointer_button |=
                        matches!(event, Event::PointerButton { .. } | Event::Touch { .. });
                    fed.pressed_inside |= self.pointers.feed(tree, &event, &Reach(gate));
                    false
                }
            };
            editor_has_work |= is_typed
                && !used
                && tree.editing().is_some()
                && !matches!(event, Event::Key { pressed: false, .. });
            if !used && (is_typed || index >= held_over) {
                left_for_egui.push(event);
            }
        }
        ui.input_mut(|input| input.events = left_for_egui);
    }

    fn set_window_focus(&mut self, tree: &mut Host, focused: bool, fed: &mut Fed) {
        let before = self.window_focused.replace(focused);
        if before != Some(focused) {
            fed.focus_changed |= before.is_some();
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

fn ends_editing(tree: &Host, event: &Event) -> bool {
    let command = |key: &egui::Key, editing: Editing| editing.command_for(Key::from_name(key.name())?);
    match (event, tree.editing()) {
        (Event::Key { key, pressed: true, .. }, Some((_, editing))) => command(key, editing).is_some(),
        (event, editing) => editing.is_some() && is_press(event),
    }
}

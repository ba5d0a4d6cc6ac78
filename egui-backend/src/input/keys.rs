//! The keyboard.

use egui::{Event, Modifiers};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Assist, Input, Key, Nav};

use super::keyboard::is_text_of;

/// The physical key of every press that is made up for egui's widgets. No keyboard has it.
const MADE_UP: Option<egui::Key> = Some(egui::Key::F35);

pub(super) fn known_key(key: egui::Key) -> Option<Key> {
    Key::from_name(key.name())
}

pub(crate) fn is_typed(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_))
}

#[derive(Default)]
pub(super) struct Keys {
    /// Keys whose press the screen used. Their repeats and their text must reach nothing else either.
    used: Vec<egui::Key>,
    /// The last press of this frame, if it was used and its text has yet to come.
    last_used: Option<Event>,
}

impl Keys {
    /// A key's text comes in the same frame as the key.
    pub fn begin_frame(&mut self) {
        self.last_used = None;
    }

    /// Whether the event is the text of a key that was used.
    pub fn is_spent(&self, event: &Event) -> bool {
        self.last_used.as_ref().is_some_and(|key| is_text_of(key, event))
    }

    /// Returns whether the event is used up.
    pub fn feed(&mut self, tree: &mut Host, event: &Event, has_focus: bool) -> bool {
        match event {
            // The pad in an island must not count as the keyboard.
            Event::Key { physical_key: MADE_UP, .. } if tree.editing().is_some() => false,
            Event::Key { key, pressed: false, .. } => {
                self.used.retain(|used| used != key);
                known_key(*key).map(|key| tree.input(Input::KeyUp(key)));
                false
            }
            Event::Key { key, repeat, modifiers, .. } => {
                if !repeat {
                    // Its last release may have gone to another window.
                    self.used.retain(|used| used != key);
                    // Shortcuts are the app's.
                    let is_chord = modifiers.command || modifiers.ctrl || modifiers.alt;
                    let known = known_key(*key).filter(|key| has_focus && (key.is_modifier() || !is_chord));
                    let is_used =
                        known.is_some_and(|key| tree.input(Input::KeyDown { key, shift: modifiers.shift }));
                    self.used.extend(is_used.then_some(*key));
                }
                self.last_used = (has_focus && self.used.contains(key)).then(|| event.clone());
                self.last_used.is_some()
            }
            _ if !has_focus => false,
            // The space that began an edit is no text, and a letter that moved the selection is no search.
            _ if self.last_used.take().is_some_and(|key| is_text_of(&key, event)) => true,
            Event::Text(text) => match tree.editing().and_then(|(editor, _)| tree.node(editor)) {
                Some(editor) => {
                    let hidden = editor.visible_rect().is_none().then(|| editor.id());
                    hidden.map(|editor| tree.input(Input::Assist(editor, Assist::Reveal)));
                    false
                }
                None => tree.input(Input::Text(text.into())),
            },
            _ => false,
        }
    }
}

/// A press and a release.
pub(crate) fn tap(key: egui::Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: MADE_UP, pressed, repeat: false, modifiers })
}

/// A pad's command as the key press that egui's own widgets understand.
pub(crate) fn as_egui_keys(command: Nav, egui_has_focus: bool) -> impl Iterator<Item = Event> {
    let key = match command {
        // In egui an arrow does nothing while nothing has the focus.
        Nav::Left | Nav::Right | Nav::Up | Nav::Down if !egui_has_focus => Some(egui::Key::Tab),
        Nav::Left => Some(egui::Key::ArrowLeft),
        Nav::Right => Some(egui::Key::ArrowRight),
        Nav::Up => Some(egui::Key::ArrowUp),
        Nav::Down => Some(egui::Key::ArrowDown),
        Nav::Submit => Some(egui::Key::Enter),
        Nav::Cancel => Some(egui::Key::Escape),
        Nav::Next | Nav::Previous | Nav::NextTab | Nav::PreviousTab => Some(egui::Key::Tab),
        _ => None,
    };
    let modifiers =
        if matches!(command, Nav::Previous | Nav::PreviousTab) { Modifiers::SHIFT } else { Modifiers::NONE };
    key.into_iter().flat_map(move |key| tap(key, modifiers))
}

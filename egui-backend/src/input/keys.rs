//! The keyboard.

use egui::{Event, Modifiers};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Assist, Input, Key, Nav, NodeId};

pub(super) fn is_typed(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_))
}

#[derive(Default)]
pub(super) struct Keys {
    /// Keys whose press the screen used. Their repeats and their text must reach nothing else either.
    used: Vec<egui::Key>,
    last_key_was_used: bool,
}

impl Keys {
    /// A key's text comes in the same frame as the key.
    pub fn begin_frame(&mut self) {
        self.last_key_was_used = false;
    }

    /// Returns whether the event is used up.
    pub fn feed(
        &mut self,
        tree: &mut Host,
        event: &Event,
        has_focus: bool,
        running_editor: Option<NodeId>,
    ) -> bool {
        match event {
            Event::Key { key, pressed: false, .. } => {
                self.used.retain(|used| used != key);
                Key::from_name(key.name()).map(|key| tree.input(Input::KeyUp(key)));
                false
            }
            _ if !has_focus => false,
            Event::Key { key, repeat, modifiers, .. } => {
                // Shortcuts are the app's.
                let is_chord = modifiers.command || modifiers.ctrl || modifiers.alt;
                let known =
                    Key::from_name(key.name()).filter(|key| !*repeat && (key.is_modifier() || !is_chord));
                if known.is_some_and(|key| tree.input(Input::KeyDown { key, shift: modifiers.shift }))
                    && !self.used.contains(key)
                {
                    self.used.push(*key);
                }
                self.last_key_was_used = self.used.contains(key);
                self.last_key_was_used
            }
            // The space that began an edit is no text, and a letter that moved the selection is no search.
            Event::Text(_) if std::mem::take(&mut self.last_key_was_used) => true,
            Event::Text(text) => match tree.editing().and_then(|(editor, _)| tree.node(editor)) {
                Some(editor) if Some(editor.id()) == running_editor || editor.visible_rect().is_some() => {
                    let hidden = editor.visible_rect().is_none().then(|| editor.id());
                    hidden.map(|editor| tree.input(Input::Assist(editor, Assist::Reveal)));
                    false
                }
                _ => tree.input(Input::Text(text.into())),
            },
            _ => false,
        }
    }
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
    key.into_iter().flat_map(move |key| {
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    })
}

//! egui's `TextEdit`, as the editor of a text field.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{FontId, Frame, SurrenderFocusOn, TextEdit, Ui};
use egui_reticle_core::reactive::Source;
use egui_reticle_core::{Editing, NodeId, TextEditSpec};

use super::Hosting;
use crate::handover::editor_id;

/// egui has it only while the editor runs, since its undo history holds what was typed.
pub(super) struct TextEditor {
    state: TextEditState,
    /// The text as the editor left it.
    text: String,
}

impl TextEditor {
    /// The caret is at the end, and there is nothing to undo.
    fn new(text: &str) -> Self {
        let mut state = TextEditState::default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        Self { state, text: text.to_owned() }
    }
}

impl Hosting<'_> {
    pub(super) fn text_edit(&mut self, ui: &mut Ui, node: NodeId, spec: &TextEditSpec, is_entering: bool) {
        let (id, mut text) = (editor_id(self.screen), spec.draft.get());
        let focused = ui.memory(|memory| memory.focused());
        if !is_entering && focused.is_some_and(|focused| focused != id && focused != self.screen) {
            self.tree.end_editing();
            self.handover.lose_editor();
        } else if focused != Some(id) && self.tree.editing() == Some((node, Editing::Text)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let mut editor = self.guests.edit.text.take().unwrap_or_else(|| TextEditor::new(&text));
        // Undo must not reach back past a text that came from outside, which may be another record's.
        if editor.text != text {
            editor.state.clear_undoer();
        }
        editor.state.store(ui, id);

        let editor = TextEdit::singleline(&mut text)
            .id(id)
            .password(spec.password)
            .char_limit(spec.limit)
            .return_key(None);
        let styled = editor
            .font(FontId::proportional(spec.size * self.mapping.scale))
            .text_color(spec.color)
            .frame(Frame::NONE)
            .margin(0.0);
        ui.visuals_mut().text_cursor.stroke.color = spec.color;
        ui.visuals_mut().selection = egui::style::Selection {
            bg_fill: spec.color.gamma_multiply(0.3),
            stroke: (1.0, spec.color).into(),
        };
        // The screen ends the edit on a click elsewhere. egui would do so before the keys that came first.
        let set_surrender = |ui: &Ui, when| {
            ui.options_mut(|options| std::mem::replace(&mut options.input_options.surrender_focus_on, when))
        };
        let usual = set_surrender(ui, SurrenderFocusOn::Never);
        let mut output = styled.desired_width(ui.available_width()).show(ui);
        set_surrender(ui, usual);
        if let Some(pointer) = ui
            .pointer_interact_pos()
            .map(|pointer| ui.layer_transform_from_global(ui.layer_id()).unwrap_or_default() * pointer)
            .filter(|_| is_entering && self.fed.had_pointer_button)
            .filter(|pointer| ui.max_rect().contains(*pointer))
        {
            let caret = output.galley.cursor_from_pos(pointer - output.galley_pos);
            output.state.cursor.set_char_range(Some(CCursorRange::one(caret)));
        }
        let name = self.tree.node(node).and_then(|node| node.name());
        ui.accesskit_node_builder(id, |node| node.set_label(format!("{} editor", name.unwrap_or_default())));
        ui.data_mut(|data| data.remove::<TextEditState>(id));
        self.guests.edit.text = Some(TextEditor { state: output.state, text: text.clone() });
        spec.draft.set_from(text, Source::Keyboard);
    }
}

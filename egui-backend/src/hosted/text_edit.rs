//! egui's `TextEdit`, as the editor of a text field.

use std::sync::Arc;

use egui::epaint::text::PASSWORD_REPLACEMENT_CHAR;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align2, Color32, Event, Frame, Galley, Key, Pos2, SurrenderFocusOn, TextBuffer, TextEdit, Ui, Vec2,
};
use egui_reticle_core::reactive::Source;
use egui_reticle_core::{AsText, Editing, FontRole, NodeId, TextEditSpec, VisualLine};

use super::Hosting;
use crate::fonts::{Fonts, Format};
use crate::handover::editor_id;

/// egui has it only while the editor runs, since its undo history holds what was typed.
pub(super) struct TextEditor {
    state: TextEditState,
    /// The text as the editor left it.
    text: String,
    /// Where its left end was drawn.
    left: f32,
}

impl TextEditor {
    /// The caret is at the end, and there is nothing to undo.
    fn new(text: &str) -> Self {
        let mut state = TextEditState::default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        Self { state, text: text.to_owned(), left: 0.0 }
    }
}

impl Hosting<'_> {
    pub(super) fn text_edit(&mut self, ui: &mut Ui, node: NodeId, spec: &TextEditSpec, is_entering: bool) {
        let Some(field) = self.tree.node(node) else { return };
        let fonts = Fonts { ctx: ui.ctx().clone(), scale: self.mapping.scale };
        let format = fonts.format(field.lettering(FontRole::Control).typeface(), spec.size);
        let (line, side) = (
            Line { fonts, format, spec },
            if field.is_mirrored() { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER },
        );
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

        let is_reordered = line.is_reordered(&text);
        let events = (!spec.password).then(|| turn_arrows(ui, &text)).flatten();
        let is_pointing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let pointer_x = pointer(ui).filter(|_| is_pointing).map(|pointer| pointer.x - editor.left);
        let mut layouter = |_: &Ui, text: &dyn TextBuffer, _| line.galley(text.as_str(), pointer_x);
        let editor = TextEdit::singleline(&mut text)
            .id(id)
            .password(spec.password)
            .char_limit(spec.limit)
            .return_key(None);
        let styled = editor
            .font(line.format.egui.font_id.clone())
            .layouter(&mut layouter)
            .align(side)
            .text_color(spec.color)
            .frame(Frame::NONE)
            .margin(0.0);
        ui.visuals_mut().text_cursor.stroke.color = spec.color;
        ui.visuals_mut().selection = egui::style::Selection {
            bg_fill: if is_reordered { Color32::TRANSPARENT } else { line.highlight() },
            stroke: (1.0, spec.color).into(),
        };
        // The screen ends the edit on a click elsewhere. egui would do so before the keys that came first.
        let set_surrender = |ui: &Ui, when| {
            ui.options_mut(|options| std::mem::replace(&mut options.input_options.surrender_focus_on, when))
        };
        let usual = set_surrender(ui, SurrenderFocusOn::Never);
        let mut output = styled.desired_width(ui.available_width()).show(ui);
        set_surrender(ui, usual);
        if let Some(events) = events {
            ui.input_mut(|input| input.events = events);
        }
        line.paint(ui, &text, &output);
        if let Some(pointer) = pointer(ui)
            .filter(|_| is_entering && self.fed.had_pointer_button)
            .filter(|pointer| ui.max_rect().contains(*pointer))
        {
            let at = pointer - output.galley_pos;
            let caret = line.galley(&text, Some(at.x)).cursor_from_pos(at);
            output.state.cursor.set_char_range(Some(CCursorRange::one(caret)));
        }
        let name = self.tree.node(node).and_then(|node| node.name());
        ui.accesskit_node_builder(id, |node| node.set_label(format!("{} editor", name.unwrap_or_default())));
        ui.data_mut(|data| data.remove::<TextEditState>(id));
        self.guests.edit.text =
            Some(TextEditor { state: output.state, text: text.clone(), left: output.galley_pos.x });
        spec.draft.set_from(text, Source::Keyboard);
    }
}

fn pointer(ui: &Ui) -> Option<Pos2> {
    Some(ui.layer_transform_from_global(ui.layer_id()).unwrap_or_default() * ui.pointer_interact_pos()?)
}

/// egui's Left goes back through the text. In a line that is read from the right, that is Right's job.
/// Returns the events as they were, if it may have changed any.
fn turn_arrows(ui: &Ui, text: &str) -> Option<Vec<Event>> {
    ui.input_mut(|input| {
        let is_arrow =
            |event: &Event| matches!(event, Event::Key { key: Key::ArrowLeft | Key::ArrowRight, .. });
        let (given, mut typed) =
            input.events.iter().any(is_arrow).then(|| (input.events.clone(), text.to_owned()))?;
        for event in &mut input.events {
            match event {
                Event::Text(more) | Event::Paste(more) => typed.push_str(more),
                Event::Key { key: key @ (Key::ArrowLeft | Key::ArrowRight), .. }
                    if !typed.is_simple() && VisualLine::new(&typed).is_right_to_left =>
                {
                    *key = if *key == Key::ArrowLeft { Key::ArrowRight } else { Key::ArrowLeft };
                }
                _ => {}
            }
        }
        Some(given)
    })
}

/// How the editor's text is laid out and drawn.
struct Line<'a> {
    fonts: Fonts,
    format: Format,
    spec: &'a TextEditSpec,
}

impl Line<'_> {
    fn is_reordered(&self, text: &str) -> bool {
        !self.spec.password && !text.is_simple()
    }

    fn highlight(&self) -> Color32 {
        self.spec.color.gamma_multiply(0.3)
    }

    fn galley(&self, text: &str, pointer_x: Option<f32>) -> Arc<Galley> {
        if self.is_reordered(text) {
            return self.fonts.stand_in(text, &self.format, pointer_x);
        }
        let shown = text.chars().map(|c| if self.spec.password { PASSWORD_REPLACEMENT_CHAR } else { c });
        let job = LayoutJob::simple_format(shown.collect(), self.format.egui.clone());
        let job = LayoutJob { break_on_newline: false, keep_trailing_whitespace: true, ..job };
        self.fonts.ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// Draws what egui does not: reordered text, and the second stroke of thickened letters.
    fn paint(&self, ui: &Ui, text: &str, output: &TextEditOutput) {
        let (painter, ink) = (ui.painter_at(output.text_clip_rect.expand(1.0)), self.spec.color);
        let again =
            (self.format.thickening > 0.0).then(|| output.galley_pos + Vec2::X * self.format.thickening);
        if self.is_reordered(text) {
            let selected = output.state.cursor.char_range().unwrap_or_default().as_sorted_char_range();
            let line = self.fonts.edit_line(text, &self.format);
            line.highlight(&painter, output.galley_pos, selected.start.0..selected.end.0, self.highlight());
            again.into_iter().chain([output.galley_pos]).for_each(|origin| line.paint(&painter, origin, ink));
        } else if let Some(origin) = again {
            painter.galley(origin, self.galley(text, None), ink);
        }
    }
}

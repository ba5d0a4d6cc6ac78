//! Puts a node's value where a screen reader looks for it. AT-SPI, which Linux uses, has no value as such: only a
//! number, a text and a description.
//!
//! A combo box could have its value as a selected child, but Orca then speaks each one that appears or changes, and
//! takes it for the focus.

use egui::Id;
use egui::accesskit::{Node, NodeId, Role, TextPosition, TextSelection};
use egui_reticle_core::Description;

const USES_AT_SPI: bool = cfg!(all(unix, not(any(target_vendor = "apple", target_os = "android"))));

/// AccessKit counts a run's characters in a byte.
const LONGEST_RUN: usize = u8::MAX as usize;

/// A stepper is offered as a combo box that never opens. AccessKit takes a spin button for a text box, and one that
/// is read-only for one that is greyed out.
pub(super) fn offered_role(role: Role, description: &Description) -> Role {
    if role == Role::SpinButton && description.number.is_none() { Role::ComboBox } else { role }
}

/// Returns the children that carry the value. `has_editor` says that egui's text box is inside, with the text.
pub(super) fn expose(id: Id, node: &mut Node, value: &str, has_editor: bool) -> Vec<(NodeId, Node)> {
    node.set_value(value);
    let needs_words = match node.role() {
        // Orca 43 asks for a line of text with a call that AccessKit lacks, and so speaks none.
        Role::TextInput => !has_editor,
        Role::PasswordInput | Role::Label => false,
        _ => node.numeric_value().is_none() || value.parse::<f64>().is_err(),
    };
    if USES_AT_SPI && needs_words {
        node.set_description(value);
    }
    let is_field = matches!(node.role(), Role::TextInput | Role::PasswordInput);
    if is_field && !has_editor { text_runs(id, node, value) } else { Vec::new() }
}

/// An empty text still has a run: without one, a field cannot be read or set.
fn text_runs(id: Id, field: &mut Node, text: &str) -> Vec<(NodeId, Node)> {
    let characters = Vec::from_iter(text.chars());
    let last = characters.len().saturating_sub(1) / LONGEST_RUN;
    let run_id = |index: usize| id.with(("run", index)).accesskit_id();
    // Readers speak the line that has the caret.
    let end = TextPosition { node: run_id(last), character_index: characters.len() - last * LONGEST_RUN };
    field.set_text_selection(TextSelection { anchor: end, focus: end });

    let starts_word =
        |at: usize| at == 0 || (characters[at - 1].is_whitespace() && !characters[at].is_whitespace());
    let run = |index: usize| {
        let start = index * LONGEST_RUN;
        let part = &characters[start..characters.len().min(start + LONGEST_RUN)];
        let words = (0..part.len()).filter(|at| starts_word(start + at));
        let mut run = Node::new(Role::TextRun);
        run.set_value(String::from_iter(part));
        run.set_character_lengths(Vec::from_iter(part.iter().map(|character| character.len_utf8() as u8)));
        run.set_word_starts(Vec::from_iter(words.map(|at| at as u8)));
        if index > 0 {
            run.set_previous_on_line(run_id(index - 1));
        }
        if index < last {
            run.set_next_on_line(run_id(index + 1));
        }
        (run_id(index), run)
    };
    (0..=last).map(run).collect()
}

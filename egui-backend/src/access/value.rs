//! Puts a node's value where a screen reader looks for it. AT-SPI, which Linux uses, has no value as such: only a
//! number, a text, a selected child and a description.

use egui::accesskit::{Node, Role};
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
pub(super) fn expose(node: &mut Node, value: &str, has_editor: bool) -> Vec<Node> {
    node.set_value(value);
    match node.role() {
        Role::TextInput | Role::PasswordInput if has_editor => Vec::new(),
        Role::TextInput | Role::PasswordInput => text_runs(value),
        // An open list has the real options.
        Role::ComboBox if node.is_expanded() == Some(true) || value.is_empty() => Vec::new(),
        Role::ComboBox => {
            let mut option = Node::new(Role::ListBoxOption);
            option.set_label(value);
            option.set_selected(true);
            vec![option]
        }
        role => {
            let is_just_the_number = node.numeric_value().is_some() && value.parse::<f64>().is_ok();
            if USES_AT_SPI && role != Role::Label && !is_just_the_number {
                node.set_description(value);
            }
            Vec::new()
        }
    }
}

/// An empty text still has a run: without one, a field cannot be read or set.
fn text_runs(text: &str) -> Vec<Node> {
    let characters = Vec::from_iter(text.chars());
    let starts_word =
        |at: usize| at == 0 || (characters[at - 1].is_whitespace() && !characters[at].is_whitespace());
    let run_from = |start: usize| {
        let part = &characters[start..characters.len().min(start + LONGEST_RUN)];
        let words = (0..part.len()).filter(|at| starts_word(start + at));
        let mut run = Node::new(Role::TextRun);
        run.set_value(String::from_iter(part));
        run.set_character_lengths(Vec::from_iter(part.iter().map(|character| character.len_utf8() as u8)));
        run.set_word_starts(Vec::from_iter(words.map(|at| at as u8)));
        run
    };
    (0..characters.len().max(1)).step_by(LONGEST_RUN).map(run_from).collect()
}

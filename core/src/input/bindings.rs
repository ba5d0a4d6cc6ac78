//! Which key or pad button gives which command.

use crate::{Key, KeyOrButton, Nav, PadButton};

/// Keys and pad buttons, each bound to at most one command. It is plain data: keep it in a state, and
/// store it with [`save`](Self::save).
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// const MAP: Nav = Nav::App("map");
/// let mut bindings = Bindings::default().with(MAP, Key::M).with(MAP, PadButton::North);
///
/// assert_eq!(bindings.command_for(Key::M), Some(MAP));
/// assert_eq!(bindings.rebind(MAP, Key::Enter).unwrap_err().used_by, Nav::Submit);
/// ```
#[derive(Clone, Debug)]
pub struct Bindings {
    /// Every known command, even one with nothing bound.
    pub(super) commands: Vec<(Nav, Vec<KeyOrButton>)>,
    /// Exchanges the pad buttons of Submit and Cancel. Keys stay as they are.
    pub swap_confirm_and_cancel: bool,
}

/// A key or button could not be bound, because another command has it. Nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{input:?} is already bound to {}", used_by.name())]
pub struct BindingConflict {
    /// The key or button.
    pub input: KeyOrButton,
    /// The command that wanted it.
    pub wanted_by: Nav,
    /// The command that has it.
    pub used_by: Nav,
}

impl Bindings {
    /// Adds a key or button to a command, taking it from any other.
    #[must_use]
    pub fn with(mut self, command: Nav, input: impl Into<KeyOrButton>) -> Self {
        let input = input.into();
        self.unbind(input);
        self.inputs_mut(self.swapped(command, input)).push(input);
        self
    }

    /// Makes `input` the command's main key, or its main pad button, in place of the one so far.
    pub fn rebind(&mut self, command: Nav, input: impl Into<KeyOrButton>) -> Result<(), BindingConflict> {
        let input = input.into();
        if let Some(used_by) = self.command_for(input).filter(|used_by| *used_by != command) {
            return Err(BindingConflict { input, wanted_by: command, used_by });
        }
        let inputs = self.inputs_mut(self.swapped(command, input));
        let main = inputs.iter().position(|bound| bound.is_button() == input.is_button());
        match (main, inputs.iter().position(|bound| *bound == input)) {
            (Some(main), Some(already)) => inputs.swap(main, already),
            (Some(main), None) => inputs[main] = input,
            (None, _) => inputs.push(input),
        }
        Ok(())
    }

    /// Like [`rebind`](Self::rebind), but a command that has `input` gets this one's main key or button in exchange.
    /// If there is none to give, it fails rather than leave an [essential](Nav::is_essential) command with none.
    pub fn swap(&mut self, command: Nav, input: impl Into<KeyOrButton>) -> Result<(), BindingConflict> {
        let input = input.into();
        let Err(conflict) = self.rebind(command, input) else { return Ok(()) };
        let Some(main) = self.inputs_on(command, input.is_button()).next() else {
            if conflict.used_by.is_essential()
                && self.inputs_on(conflict.used_by, input.is_button()).count() == 1
            {
                return Err(conflict);
            }
            self.unbind(input);
            return self.rebind(command, input);
        };
        for bound in self.commands.iter_mut().flat_map(|(_, inputs)| inputs) {
            if *bound == input || *bound == main {
                *bound = if *bound == input { main } else { input };
            }
        }
        Ok(())
    }

    /// Frees a key or button.
    pub fn unbind(&mut self, input: impl Into<KeyOrButton>) {
        let input = input.into();
        self.commands.iter_mut().for_each(|(_, inputs)| inputs.retain(|bound| *bound != input));
    }

    /// What a key or button does.
    pub fn command_for(&self, input: impl Into<KeyOrButton>) -> Option<Nav> {
        let input = input.into();
        self.commands
            .iter()
            .find(|(_, inputs)| inputs.contains(&input))
            .map(|(command, _)| self.swapped(*command, input))
    }

    /// The keys and buttons that give a command, the main ones first.
    pub fn inputs_for(&self, command: Nav) -> impl Iterator<Item = KeyOrButton> {
        let all =
            self.commands.iter().flat_map(|(bound, inputs)| inputs.iter().map(move |input| (*bound, *input)));
        all.filter(move |(bound, input)| self.swapped(*bound, *input) == command).map(|(_, input)| input)
    }

    /// A command's pad buttons, or its keys.
    pub(crate) fn inputs_on(&self, command: Nav, pad: bool) -> std::vec::IntoIter<KeyOrButton> {
        Vec::from_iter(self.inputs_for(command).filter(|input| input.is_button() == pad)).into_iter()
    }

    pub(super) fn inputs_mut(&mut self, command: Nav) -> &mut Vec<KeyOrButton> {
        let index = self.commands.iter().position(|(known, _)| *known == command).unwrap_or_else(|| {
            self.commands.push((command, Vec::new()));
            self.commands.len() - 1
        });
        &mut self.commands[index].1
    }

    fn swapped(&self, command: Nav, input: KeyOrButton) -> Nav {
        match command {
            Nav::Submit if self.swap_confirm_and_cancel && input.is_button() => Nav::Cancel,
            Nav::Cancel if self.swap_confirm_and_cancel && input.is_button() => Nav::Submit,
            command => command,
        }
    }
}

/// The order in which commands were added makes no difference.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        self.swap_confirm_and_cancel == other.swap_confirm_and_cancel
            && self.commands.len() == other.commands.len()
            && self.commands.iter().all(|entry| other.commands.contains(entry))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let table: [(Nav, &[Key], &[PadButton]); 14] = [
            (Nav::Left, &[Key::Left], &[PadButton::Left]),
            (Nav::Right, &[Key::Right], &[PadButton::Right]),
            (Nav::Up, &[Key::Up], &[PadButton::Up]),
            (Nav::Down, &[Key::Down], &[PadButton::Down]),
            (Nav::Submit, &[Key::Enter, Key::Space], &[PadButton::South]),
            (Nav::Cancel, &[Key::Escape, Key::BrowserBack], &[PadButton::East]),
            (Nav::Next, &[Key::Tab], &[]),
            (Nav::Previous, &[], &[]),
            (Nav::PageUp, &[Key::PageUp], &[PadButton::LeftTrigger]),
            (Nav::PageDown, &[Key::PageDown], &[PadButton::RightTrigger]),
            (Nav::Home, &[Key::Home], &[]),
            (Nav::End, &[Key::End], &[]),
            (Nav::PreviousTab, &[Key::Q], &[PadButton::LeftBumper]),
            (Nav::NextTab, &[Key::E], &[PadButton::RightBumper]),
        ];
        let inputs = |keys: &[Key], buttons: &[PadButton]| {
            keys.iter()
                .map(|key| KeyOrButton::Key(*key))
                .chain(buttons.iter().map(|button| KeyOrButton::Button(*button)))
                .collect()
        };
        let commands = table.map(|(command, keys, buttons)| (command, inputs(keys, buttons))).into();
        Self { commands, swap_confirm_and_cancel: false }
    }
}

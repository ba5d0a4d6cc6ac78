//! The stored form of bindings. It is all strings, so a name from a newer or older game cannot spoil the rest.

use std::collections::BTreeMap;

use crate::{Bindings, Key, KeyOrButton, Nav, PadButton};

/// The format version that [`Bindings::save`] writes.
pub const BINDINGS_VERSION: u32 = 1;

/// Bindings as they are stored. With the `serde` feature, any serde format will do:
///
/// ```json
/// { "version": 1, "swap_confirm_and_cancel": false,
///   "commands": { "submit": ["key:Enter", "pad:South"], "app:map": ["key:M"] } }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct SavedBindings {
    /// The format version.
    pub version: u32,
    /// See [`Bindings::swap_confirm_and_cancel`].
    pub swap_confirm_and_cancel: bool,
    /// For each command, its keys and buttons.
    pub commands: BTreeMap<String, Vec<String>>,
}

/// Something in saved bindings that could not be used as it was. The rest was kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BindingProblem {
    /// The file is in a format that this build does not know.
    #[error("the bindings have format version {0}, not {BINDINGS_VERSION}; read what could be read")]
    UnknownVersion(u32),
    /// No such command is among the defaults.
    #[error("unknown command {0:?}")]
    UnknownCommand(String),
    /// No key or button has this name.
    #[error("unknown key or button {input:?} for {command:?}")]
    UnknownInput {
        /// The command that it was listed for.
        command: String,
        /// The name.
        input: String,
    },
    /// A key or button is listed for two commands.
    #[error("{input:?} is bound to both {kept:?} and {dropped:?}; kept {kept:?}")]
    BoundTwice {
        /// The key or button.
        input: String,
        /// The command that has it.
        kept: String,
        /// The command that does not.
        dropped: String,
    },
    /// A command that the file leaves out, such as a new one, did not get one of its defaults.
    #[error("{command:?} does not get its default {input:?}, which is bound to {used_by:?}")]
    DefaultTaken {
        /// The command that goes without.
        command: String,
        /// The key or button.
        input: String,
        /// The command that has it.
        used_by: String,
    },
    /// An [essential](Nav::is_essential) command had no key, or no pad button, and was given a default.
    #[error(
        "{command:?} had no key or no pad button; gave it {input:?}{}",
        taken_from.as_ref().map(|other| format!(", which {other:?} had")).unwrap_or_default()
    )]
    Repaired {
        /// The essential command.
        command: String,
        /// The key or button that it was given.
        input: String,
        /// The command that had that, if any.
        taken_from: Option<String>,
    },
}

fn command_name(command: Nav) -> String {
    if let Nav::App(name) = command { format!("app:{name}") } else { command.name().to_owned() }
}

fn input_name(input: &KeyOrButton) -> String {
    match input {
        KeyOrButton::Key(key) => format!("key:{}", key.name()),
        KeyOrButton::Button(button) => format!("pad:{}", button.name()),
    }
}

fn parse_input(name: &str) -> Option<KeyOrButton> {
    let (device, name) = name.split_once(':')?;
    match device.trim().to_ascii_lowercase().as_str() {
        "key" => Key::from_name(name.trim()).map(Into::into),
        "pad" => PadButton::from_name(name.trim()).map(Into::into),
        _ => None,
    }
}

impl Bindings {
    /// The form to store.
    pub fn save(&self) -> SavedBindings {
        let entries = self
            .commands
            .iter()
            .map(|(command, inputs)| (command_name(*command), inputs.iter().map(input_name).collect()));
        SavedBindings {
            version: BINDINGS_VERSION,
            swap_confirm_and_cancel: self.swap_confirm_and_cancel,
            commands: entries.collect(),
        }
    }

    /// Reads stored bindings over these defaults, which also say what commands the app has.
    ///
    /// A command that the file leaves out keeps its defaults, and so does one that an unreadable name would
    /// leave with no key or no pad button. Defaults give way to what the file binds, unless that leaves an
    /// [essential](Nav::is_essential) command with no key or no pad button.
    pub fn load(&self, saved: &SavedBindings) -> (Self, Vec<BindingProblem>) {
        let mut problems = Vec::from_iter(
            (saved.version != BINDINGS_VERSION).then_some(BindingProblem::UnknownVersion(saved.version)),
        );
        let commands = self.commands.iter().map(|(command, _)| (*command, Vec::new())).collect();
        let mut loaded = Self { commands, swap_confirm_and_cancel: false };
        let mut read_whole = Vec::new();
        for (name, inputs) in &saved.commands {
            let Some(&(command, _)) = self
                .commands
                .iter()
                .find(|(command, _)| command_name(*command).eq_ignore_ascii_case(name.trim()))
            else {
                problems.push(BindingProblem::UnknownCommand(name.clone()));
                continue;
            };
            let before = problems.len();
            problems.extend(inputs.iter().filter_map(|input| loaded.read_input(command, input).err()));
            read_whole.extend((problems.len() == before).then_some(command));
        }
        let mut taken = Vec::new();
        for (command, defaults) in self.commands.iter().filter(|(command, _)| !read_whole.contains(command)) {
            let read = loaded.inputs_mut(*command).clone();
            for &input in
                defaults.iter().filter(|it| read.iter().all(|read| read.is_button() != it.is_button()))
            {
                match loaded.command_for(input) {
                    None => loaded.inputs_mut(*command).push(input),
                    Some(_) => taken.push((*command, input)),
                }
            }
        }
        // A repair may strand another essential command, but it is never undone, so this ends.
        problems.extend(std::iter::from_fn(|| loaded.repair_one(self)));
        problems.extend(taken.into_iter().filter_map(|(command, input)| {
            let used_by = command_name(loaded.command_for(input).filter(|used_by| *used_by != command)?);
            Some(BindingProblem::DefaultTaken {
                command: command_name(command),
                input: input_name(&input),
                used_by,
            })
        }));
        loaded.swap_confirm_and_cancel = saved.swap_confirm_and_cancel;
        (loaded, problems)
    }

    /// Gives an essential command that lacks a key or a button one of its defaults, a free one if it can.
    fn repair_one(&mut self, defaults: &Self) -> Option<BindingProblem> {
        let essential = defaults.commands.iter().filter(|(command, _)| command.is_essential());
        let (command, input) = essential
            .flat_map(|(command, inputs)| inputs.iter().map(|input| (*command, *input)))
            .filter(|(command, input)| self.inputs_on(*command, input.is_button()).len() == 0)
            .min_by_key(|(_, input)| self.command_for(*input).is_some())?;
        let taken_from = self.command_for(input).map(command_name);
        self.unbind(input);
        self.inputs_mut(command).push(input);
        Some(BindingProblem::Repaired {
            command: command_name(command),
            input: input_name(&input),
            taken_from,
        })
    }

    fn read_input(&mut self, command: Nav, name: &str) -> Result<(), BindingProblem> {
        let unknown =
            || BindingProblem::UnknownInput { command: command_name(command), input: name.to_owned() };
        let input = parse_input(name).ok_or_else(unknown)?;
        match self.command_for(input) {
            None => self.inputs_mut(command).push(input),
            Some(kept) if kept != command => {
                return Err(BindingProblem::BoundTwice {
                    input: name.to_owned(),
                    kept: command_name(kept),
                    dropped: command_name(command),
                });
            }
            Some(_) => {}
        }
        Ok(())
    }
}

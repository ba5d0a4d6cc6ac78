//! Keeps the settings in eframe's storage, as JSON.
//!
//! Whatever cannot be read falls back to its default, the player is told, and the save is copied before it
//! can be overwritten.

use egui_reticle::SavedBindings;
use serde_json::{Map, Value};

use super::settings::Settings;

/// The storage key of the settings.
pub const KEY: &str = "settings";
const VERSION: u64 = 1;

/// Reads a save, setting by setting. Also returns what could not be read.
pub fn read(text: &str) -> (Settings, Vec<String>) {
    let mut saved: Map<String, Value> = match serde_json::from_str(text) {
        Ok(saved) => saved,
        Err(error) => return (Settings::default(), vec![format!("not JSON: {error}")]),
    };
    let (mut settings, mut problems) = (Settings::default(), Vec::new());
    if let Some(version) =
        Some(saved.remove("version").unwrap_or_default()).filter(|version| *version != VERSION)
    {
        problems.push(format!("format version {version}, not {VERSION}"));
    }
    if let Some(Ok(bindings)) = saved.get("bindings").cloned().map(serde_json::from_value::<SavedBindings>) {
        problems.extend(settings.bindings.load(&bindings).1.iter().map(ToString::to_string));
    }
    for name in settings.fields().keys() {
        let mut fields = settings.fields();
        match saved
            .remove(name)
            .map(|value| fields.insert(name.clone(), value))
            .map(|_| serde_json::from_value(fields.into()))
        {
            Some(Ok(with_it)) => settings = with_it,
            Some(Err(error)) => problems.push(format!("{name}: {error}")),
            None => problems.push(format!("{name} is missing")),
        }
    }
    problems.extend(saved.keys().map(|name| format!("unknown setting {name:?}")));
    (settings, problems)
}

/// The text to store.
pub fn write(settings: &Settings) -> String {
    let mut fields = settings.fields();
    fields.insert("version".to_owned(), VERSION.into());
    Value::from(fields).to_string()
}

/// The stored settings, and what became of them.
#[derive(Default)]
pub struct Loaded {
    /// What to start with.
    pub settings: Settings,
    /// What to tell the player, if anything.
    pub notice: Option<String>,
    /// A damaged save, and the key under which its copy goes.
    copy: Option<(String, String)>,
}

impl Loaded {
    /// Reads the settings from `storage`.
    pub fn from(storage: &dyn eframe::Storage) -> Self {
        let Some(text) = storage.get_string(KEY) else { return Self::default() };
        let (settings, problems) = read(&text);
        if problems.is_empty() {
            return Self { settings, ..Self::default() };
        }
        let keys = (1..).map(|number| format!("{KEY}-unreadable-{number}"));
        let key = keys
            .into_iter()
            .find(|key| storage.get_string(key).is_none_or(|copy| copy == text))
            .unwrap_or_default();
        let notice = format!(
            "Some saved settings could not be read and are at their defaults ({}). The save is kept as {key:?}.",
            problems.join("; ")
        );
        Self { settings, notice: Some(notice), copy: Some((key, text)) }
    }

    /// Stores `settings`, and with them the copy of a damaged save.
    pub fn store(&mut self, storage: &mut dyn eframe::Storage, settings: &Settings) {
        if let Some((key, text)) = self.copy.take() {
            storage.set_string(&key, text);
        }
        storage.set_string(KEY, write(settings));
    }

    /// eframe starts empty when it cannot parse its own file, and would then overwrite it. So if the file
    /// is there but gave no settings, it is moved aside.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rescue_file(&mut self, storage: &dyn eframe::Storage, file: &std::path::Path) {
        if storage.get_string(KEY).is_some() || !file.exists() {
            return;
        }
        let copies = (1..).map(|number| file.with_extension(format!("unreadable-{number}.ron")));
        let copy = copies.into_iter().find(|copy| !copy.exists()).unwrap_or_default();
        let cause = match std::fs::read_to_string(file) {
            Ok(text) => ron::from_str::<std::collections::HashMap<String, String>>(&text)
                .err()
                .map_or("it holds no settings".to_owned(), |error| error.to_string()),
            Err(error) => error.to_string(),
        };
        let fate = std::fs::rename(file, &copy).map_or_else(
            |error| format!("could not be kept: {error}"),
            |()| format!("is kept as {}", copy.display()),
        );
        self.notice = Some(format!(
            "The saved settings could not be read ({cause}), so all are at their defaults. The file {fate}."
        ));
    }
}

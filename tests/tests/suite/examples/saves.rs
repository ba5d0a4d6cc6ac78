use std::collections::HashMap;

use eframe::Storage;
use egui_reticle_examples::gallery::save::{KEY, Loaded, read, write};
use egui_reticle_examples::gallery::settings::{Quality, Settings};

#[derive(Default)]
struct Memory(HashMap<String, String>);

impl Storage for Memory {
    fn get_string(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set_string(&mut self, key: &str, value: String) {
        self.0.insert(key.to_owned(), value);
    }

    fn remove_string(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn flush(&mut self) {}
}

fn changed() -> Settings {
    Settings { vsync: false, quality: Quality::Low, name: "Ada \"λ\"".to_owned(), ..Settings::default() }
}

#[test]
fn settings_come_back_as_they_were_saved() {
    assert_eq!(read(&write(&changed())), (changed(), vec![]));
}

/// What players have stored must always load.
#[test]
fn format_version_1_is_read_whole() {
    assert_eq!(read(include_str!("../../../data/gallery-settings-1.json")), (changed(), vec![]));
}

#[test]
fn only_what_cannot_be_read_falls_back_and_each_cause_is_named() {
    let damaged = write(&changed()).replace(r#""Low""#, r#""Potato""#).replace("motion_blur", "bloom");
    let (settings, problems) = read(&damaged);
    assert_eq!(settings, Settings { quality: Quality::High, ..changed() });
    let causes =
        ["motion_blur is missing", "quality: unknown variant `Potato`", r#"unknown setting "bloom""#];
    assert!(
        problems.len() == 3 && causes.iter().all(|cause| problems.concat().contains(cause)),
        "{problems:?}"
    );
}

#[test]
fn a_damaged_or_older_save_is_announced_and_copied_before_it_is_overwritten() {
    let mut storage = Memory::default();
    let saves = [r#"{"vsync": fal"#, r#"{"version": 0, "vsync": false}"#];
    for (save, vsync) in saves.into_iter().zip([true, false]) {
        storage.set_string(KEY, save.to_owned());
        let mut loaded = Loaded::from(&storage);
        assert!(loaded.notice.is_some() && loaded.settings.vsync == vsync);
        loaded.store(&mut storage, &changed());
    }
    assert_eq!([1, 2].map(|copy| storage.0[&format!("settings-unreadable-{copy}")].as_str()), saves);
    assert_eq!(Loaded::from(&storage).settings, changed());
}

#[test]
fn a_file_that_eframe_cannot_read_is_moved_aside_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut loaded) = (folder.path().join("app.ron"), Loaded::default());
    std::fs::write(&file, b"{\"settings\": \"\xff").unwrap();

    loaded.rescue_file(&Memory::default(), &file);

    assert!(loaded.notice.unwrap().contains("UTF-8") && !file.exists());
    assert_eq!(std::fs::read(folder.path().join("app.unreadable-1.ron")).unwrap(), b"{\"settings\": \"\xff");
}

use std::fs;
use std::time::Duration;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle_examples::gallery::settings::Settings;
use egui_reticle_examples::gallery::theme_watch::ThemeWatch;
use egui_reticle_examples::gallery::{Art, Gallery};

use crate::skins::png;
use crate::support::texts;

#[track_caller]
fn wait_until(ui: &mut Driver, is_done: impl Fn(&Driver) -> bool) {
    let step = |_| {
        std::thread::sleep(Duration::from_millis(20));
        ui.step();
        is_done(ui)
    };
    assert!((0..1500).any(step), "{:?}", texts(ui));
}

#[test]
fn the_gallery_follows_a_theme_file_through_saves_mistakes_and_new_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let [file, draft, plate] =
        ["theme.toml", "theme.toml~", "art/plate.png"].map(|name| folder.path().join(name));
    let save_by_rename =
        |text: &str| fs::write(&draft, text).and_then(|()| fs::rename(&draft, &file)).unwrap();
    let gap = |ui: &Driver| ui.get("Quality").theme().gap;
    let says = |what: &'static str| move |ui: &Driver| texts(ui).iter().any(|text| text.contains(what));
    save_by_rename("version = 1\ngap = 1");
    let gallery = Gallery::new(Settings::default(), Art::load(&egui::Context::default()));
    let _watch = ThemeWatch::start(&file, &gallery).unwrap();
    let mut ui = Driver::new(gallery.view());
    ui.press([Nav::Down, Nav::Submit, Nav::Down]);
    assert_eq!(gap(&ui), 1.0);

    for next in [2.0, 3.0] {
        save_by_rename(&format!("version = 1\ngap = {next}"));
        wait_until(&mut ui, |ui| gap(ui) == next);
    }
    fs::write(&file, "version = 1\ngap = 4\nskin.face.picture = 'art/plate.png'").unwrap();
    wait_until(&mut ui, says("theme.toml:3: `skin.face.picture` cannot be read"));
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(&plate, "This is no picture").unwrap();
    wait_until(&mut ui, says("Invalid PNG"));
    assert_eq!(gap(&ui), 3.0);

    fs::write(&plate, png([4, 4], [255; 4])).unwrap();
    wait_until(&mut ui, |ui| gap(ui) == 4.0 && !says("theme.toml")(ui));
    let skin = ui.get("Quality").theme().skin.clone();
    fs::write(&plate, png([4, 4], [99; 4])).unwrap();
    wait_until(&mut ui, |ui| ui.get("Quality").theme().skin != skin);

    fs::remove_file(&file).unwrap();
    wait_until(&mut ui, says("theme.toml: cannot read it"));
    assert_eq!((gap(&ui), ui.selected_name()), (4.0, Some("Ultra")));
}

use egui_reticle::PadButton::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle_examples::gallery::settings::{
    Banner, Crosshair, Quality, Settings, Skin, Speakers, Subtitle,
};
use egui_reticle_examples::gallery::{Art, Gallery, Page};

fn open(page: Page, size: [f32; 2]) -> (Driver, Gallery) {
    let gallery = Gallery::new(Settings::default(), Art::load(&egui::Context::default()));
    gallery.is_narrow.set(size[0] < 900.0);
    gallery.pages.state().set(vec![Page::Main, page]);
    let mut ui = Driver::with_size(gallery.view(), size).checked();
    ui.use_bindings(&lens!(gallery.settings, bindings));
    (ui, gallery)
}

fn options() -> (Driver, Gallery) {
    open(Page::Options, [1280.0, 720.0])
}

fn tap(ui: &mut Driver, buttons: &[PadButton]) {
    buttons.iter().for_each(|button| ui.pad(*button));
}

#[test]
fn the_audit_finds_nothing_on_any_page_tab_or_dialog_wide_or_narrow() {
    for size in [[1280.0, 720.0], [420.0, 720.0]] {
        for page in [Page::Main, Page::Inventory, Page::Grid, Page::States, Page::Navigation] {
            open(page, size).0.audit().assert_clean();
        }
        let (mut ui, _) = open(Page::Options, size);
        for button in [South, RightBumper, RightBumper, RightBumper, South, East, East] {
            ui.pad(button);
            ui.audit().assert_clean();
        }
        assert!(ui.shows("Keep editing"));
    }
}

#[test]
fn a_pad_alone_completes_the_whole_settings_screen() {
    let (mut ui, gallery) = options();
    let video = [South, Down, South, Down, South, Down, South, Down, Right, Down, Right, Down, Right, South];
    let audio = [Left, Down, Left, Down, Right, Down, Right, Down, South, Down, South, East, Down, South];
    let controls =
        [&[Right, Down, South][..], &[Down; 6], &[Right, South, Start], &[Up; 5], &[South]].concat();
    for tab in [&video[..], &audio, &controls] {
        tap(&mut ui, tab);
        ui.pad(RightBumper);
    }
    // From here on, East confirms.
    let name = [East, Down, Down, East, Right, Right, East, Left, Left, East, Down, Down, Left, East];
    let code = [Down, East, East, Right, East, Left, Up, Left, East];
    let rest = [Down, East, Down, East, Down, East, Down, East];
    [&name[..], &code, &rest, &[North]].into_iter().for_each(|part| tap(&mut ui, part));

    let mut bindings = Settings::default().bindings;
    bindings.rebind(Nav::App("undo"), Start).unwrap();
    bindings.swap_confirm_and_cancel = true;
    let expected = Settings {
        vsync: false,
        quality: Quality::Ultra,
        motion_blur: true,
        brightness: 55,
        theme: Skin::Dark,
        crosshair: Crosshair::Dot,
        master_volume: 75,
        music_volume: 55,
        effects_volume: 95,
        speakers: Speakers::Headphones,
        subtitles: [Subtitle::Dialogue, Subtitle::Ambience].into_iter().collect(),
        mute_in_background: false,
        sensitivity: 1.1,
        invert_y: true,
        bindings,
        name: "ada".to_owned(),
        language: "Estonian".to_owned(),
        banner: Banner::Tide,
        motto: String::new(),
        party_code: "12".to_owned(),
    };

    assert_eq!(gallery.history.saved().get(), expected);
}

#[test]
fn undo_revert_and_apply_follow_the_changes() {
    let (mut ui, gallery) = options();
    let state = |ui: &Driver| {
        (gallery.settings.with(|now| [now.vsync, now.motion_blur]), ui.get("Revert").is_enabled())
    };
    ["VSync", "Motion blur", "Undo"].into_iter().for_each(|name| ui.click(name));
    assert_eq!(state(&ui), ([false, false], true));
    ui.click("Apply");
    assert_eq!(state(&ui), ([false, false], false));
    ["VSync", "Motion blur", "Revert"].into_iter().for_each(|name| ui.click(name));
    assert_eq!(state(&ui), ([false, false], false));
    assert!(ui.selected().is_some());
}

#[test]
fn leaving_with_unsaved_changes_asks_first() {
    for (answer, page, vsync) in [
        ("Keep editing", Page::Options, false),
        ("Discard", Page::Main, true),
        ("Apply and leave", Page::Main, false),
    ] {
        let (mut ui, gallery) = options();
        tap(&mut ui, &[South, East]);
        ui.click(answer);
        assert_eq!((gallery.pages.top().get(), gallery.settings.get().vsync), (Some(page), vsync));
    }
}

#[test]
fn inventory_items_are_dragged_filtered_and_walked_to_the_last() {
    let (mut ui, _) = open(Page::Inventory, [1280.0, 720.0]);
    let first = ui.selected_name().unwrap().to_owned();
    tap(&mut ui, &[Right, Right]);
    let (third, place) = (ui.selected_name().unwrap().to_owned(), ui.selected().unwrap().rect());
    ui.drag(&first, &third);
    assert_eq!(ui.get(&first).rect(), place);

    ui.key(Key::End);
    assert!(ui.selected_name().unwrap().ends_with(" 1000000"));

    ui.click("Filter by name");
    ui.send([egui_reticle::Input::Text("jade r".into())]);
    ui.key(Key::Down);
    assert!(ui.selected_name().unwrap().starts_with("Jade Ring"));
}

#[test]
fn the_grid_page_applies_its_options_live() {
    let (mut ui, _) = open(Page::Grid, [1280.0, 720.0]);
    let is_mirrored = |ui: &Driver| ui.get("1").rect().left() > ui.get("2").rect().left();
    assert!(!is_mirrored(&ui));
    tap(&mut ui, &[South, Down, South]);
    assert!(is_mirrored(&ui));
}

#[test]
fn every_theme_keeps_the_selection_and_leaves_every_control_in_reach() {
    let (mut ui, gallery) = options();
    ui.select("Theme");
    for theme in Skin::all() {
        gallery.settings.update(|settings| settings.theme = theme);
        ui.rest();
        assert_eq!(ui.selected_name(), Some("Theme"));
        assert_eq!(ui.get("VSync").theme().skin.has(Part::Knob), theme == Skin::Parchment);
        ui.audit().assert_clean();
    }
}

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle_examples::browser::browser;

use crate::support::texts;

/// Waits for the reading thread, and returns its last word.
fn status(ui: &mut Driver) -> String {
    loop {
        ui.step();
        let status = texts(ui).swap_remove(1);
        if !status.starts_with("Reading") {
            ui.step();
            return status;
        }
        std::thread::yield_now();
    }
}

fn browse(folder: &Path) -> Driver {
    Driver::new(browser(folder.to_owned()))
}

#[test]
fn a_hundred_thousand_files_are_counted_and_walked_to_the_last() {
    let folder = tempfile::tempdir().unwrap();
    (0..100_000).for_each(|file| fs::write(folder.path().join(format!("{file:06}")), "").unwrap());
    let mut ui = browse(folder.path());
    assert_eq!(status(&mut ui), "100000 entries");

    ui.press(Nav::End);
    assert!(ui.selected_name() == Some("099999") && ui.stats().mounted < 1000);
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_whose_name_is_not_utf_8_is_entered_and_left() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join(OsStr::from_bytes(b"caf\xe9"));
    fs::create_dir(&inner).unwrap();
    fs::write(inner.join("two\nlines"), "").unwrap();
    let mut ui = browse(folder.path());
    status(&mut ui);

    ui.press(Nav::Submit);
    assert_eq!((status(&mut ui).as_str(), ui.selected_name()), ("1 entry", Some("two?lines")));
    ui.press(Nav::Cancel);
    assert_eq!(ui.selected_name(), Some("caf\u{fffd}"));
}

#[test]
fn a_folder_that_cannot_be_read_says_why_and_can_be_left() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("gone")).unwrap();
    let mut ui = browse(folder.path());
    status(&mut ui);
    fs::remove_dir(folder.path().join("gone")).unwrap();

    ui.press(Nav::Submit);
    assert!(status(&mut ui).starts_with("Cannot read this folder: No such file"));
    ui.press(Nav::Cancel);
    assert_eq!(ui.selected_name(), Some("gone"));
}

//! Browses a folder: `cargo run --release --example browser -- FOLDER`. Submit enters a folder and Cancel leaves it.

use std::path::PathBuf;

use egui_reticle::prelude::*;
use egui_reticle_examples::browser::browser;

struct App(Screen);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

fn main() -> std::process::ExitCode {
    let folder = std::env::args_os().nth(1).map_or_else(|| PathBuf::from("."), PathBuf::from);
    egui_reticle_examples::run("reticle-browser", "Reticle: browser", |_| App(Screen::new(browser(folder))))
}

//! A screen in an egui window, and one in each kind of second native window. The pad follows the focus.

use std::cell::RefCell;

use egui::{CentralPanel, Ui, ViewportBuilder, ViewportId};
use egui_reticle::prelude::*;

fn menu(window: &'static str) -> Screen {
    let (sound, size) = (State::new(true), State::new("Small"));
    let screen = Screen::new(column((
        toggle("Sound", &sound).first_selected(),
        dropdown(["Small", "Large"], &size).label("Size"),
    )));
    screen.listeners().on_change(&sound, move |change| println!("{window} sound: {}", change.new)).keep();
    screen.listeners().on_change(&size, move |change| println!("{window} size: {}", change.new)).keep();
    screen
}

thread_local! {
    /// A deferred window's code has to be `Send`, which a screen is not. eframe runs it on the main thread.
    static DEFERRED: RefCell<Screen> = RefCell::new(menu("deferred"));
}

fn native(title: &str, left: f32) -> ViewportBuilder {
    ViewportBuilder::default().with_title(title).with_position([left, 0.0]).with_inner_size([220.0, 160.0])
}

fn fill(ui: &mut Ui, screen: &mut Screen) {
    CentralPanel::default().show(ui, |ui| screen.show(ui));
    if ui.input(|input| input.viewport().close_requested()) {
        ui.send_viewport_cmd_to(ViewportId::ROOT, egui::ViewportCommand::Close);
    }
}

fn main() -> eframe::Result {
    let (mut first, mut immediate) = (menu("first").sizing(Sizing::Content), menu("immediate"));
    let viewport = native("First", 0.0).with_inner_size([380.0, 240.0]);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    eframe::run_ui_native("Reticle windows", options, move |ui, _| {
        egui::Window::new("Options").default_width(260.0).show(ui, |ui| first.show(ui));
        ui.show_viewport_immediate(
            ViewportId::from_hash_of("immediate"),
            native("Immediate", 390.0),
            |ui, _| {
                fill(ui, &mut immediate);
            },
        );
        ui.show_viewport_deferred(
            ViewportId::from_hash_of("deferred"),
            native("Deferred", 620.0),
            |ui, _| {
                DEFERRED.with_borrow_mut(|screen| fill(ui, screen));
            },
        );
    })
}

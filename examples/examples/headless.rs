//! Drives a menu with no window, and prints what a subscriber hears.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

fn main() {
    let (vsync, quality) = (State::new(true), State::new("High"));
    let mut ui = Driver::new(column((
        toggle("VSync", &vsync).first_selected(),
        dropdown(["Low", "High", "Ultra"], &quality).label("Quality"),
    )));
    ui.listeners().on_change(&vsync, |change| report("vsync", change)).keep();
    ui.listeners().on_change(&quality, |change| report("quality", change)).keep();

    ui.key(Key::Enter);
    ui.click("VSync");
    for button in [PadButton::Down, PadButton::South, PadButton::Down, PadButton::South] {
        ui.pad(button);
    }
}

fn report(name: &str, change: &Change<impl std::fmt::Display>) {
    println!("{name}: {} -> {} ({:?})", change.old, change.new, change.source);
}

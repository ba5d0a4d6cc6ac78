//! The smallest options menu.

use egui_reticle::prelude::*;

#[derive(Clone, Debug)]
enum Action {
    Vsync(Change<bool>),
    Apply,
}

fn main() -> eframe::Result {
    let (vsync, quality) = (State::new(true), State::new("High"));
    let mut screen = Screen::new(column((
        toggle("VSync", &vsync).on_change(Action::Vsync).first_selected(),
        dropdown(["Low", "High", "Ultra"], &quality).label("Quality"),
        label("Needs a fast GPU").visible(quality.map(|quality| *quality == "Ultra")),
        button("Apply").on_click(Action::Apply),
    )));

    eframe::run_ui_native("Options", Default::default(), move |ui, _| {
        eframe::egui::CentralPanel::default().show(ui, |ui| {
            for action in screen.show(ui).drain::<Action>() {
                match action {
                    Action::Vsync(change) => println!("vsync: {} -> {}", change.old, change.new),
                    Action::Apply => println!("applied {}", quality.get()),
                }
            }
        });
    })
}

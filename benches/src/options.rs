//! Forty mixed controls in two columns, with one slider on the move.

use egui_reticle::prelude::*;
use egui_reticle::theme_of;
use egui_reticle_tests::stage::Stage;

use crate::buttons::{WINDOW, glyphs};
use crate::timing::{self, Race, timed};

const QUALITIES: [&str; 3] = ["Low", "High", "Ultra"];

pub fn race() -> Race {
    let names: Vec<_> = (0..40).map(|n| format!("Setting {n}")).collect();
    let moving = State::new(50);
    let control = |(n, name): (usize, &String)| match n % 4 {
        0 => View::from(toggle(name, &State::new(true)).style(ToggleStyle::Check)),
        1 => slider(0..=100, &if n == 1 { moving.clone() } else { State::new(50) }).label(name).into(),
        2 => dropdown(QUALITIES, &State::new("High")).label(name).into(),
        _ => button(name).on_click(n).into(),
    };
    let mut screen =
        Screen::new(row([0, 20]
            .map(|first| column(names.iter().enumerate().skip(first).take(20).map(control)).width(400.0))));
    let (mut stage, mut peer_stage) = (Stage::new(WINDOW), Stage::new(WINDOW));
    let mut ours = || {
        moving.update(|value| *value = *value % 100 + 1);
        stage.frame(|ui| _ = screen.show(ui))
    };
    let (mut checked, mut values, mut chosen) = ([true; 40], [50; 40], ["High"; 40]);
    let mut peer = || {
        values[1] = values[1] % 100 + 1;
        peer_stage.frame(|ui| {
            ui.visuals_mut().override_text_color = Some(theme_of(ui.style()).ink.normal);
            ui.columns(2, |columns| {
                for (n, name) in names.iter().enumerate() {
                    let ui = &mut columns[n / 20];
                    match n % 4 {
                        0 => _ = ui.checkbox(&mut checked[n], name),
                        1 => _ = ui.add(egui::Slider::new(&mut values[n], 0..=100).text(name)),
                        2 => {
                            let list = |ui: &mut egui::Ui, chosen: &mut &'static str| {
                                QUALITIES.map(|quality| ui.selectable_value(chosen, quality, quality))
                            };
                            egui::ComboBox::from_label(name)
                                .selected_text(chosen[n])
                                .show_ui(ui, |ui| list(ui, &mut chosen[n]));
                        }
                        _ => _ = ui.button(name),
                    }
                }
            });
        })
    };
    let race = timing::race(|| timed(&mut ours), || timed(&mut peer));
    let letters = names.iter().map(|name| name.len() - 1).sum::<usize>();
    assert!(glyphs(&ours()) > letters && glyphs(&peer()) > letters);
    race
}

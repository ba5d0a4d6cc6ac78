//! A server browser on futures-signals, fed by an async task. The servers are simulated.

use std::time::Duration;

use egui_reticle::prelude::*;
use egui_reticle_examples::servers::{Server, Servers};

const NAMES: [&str; 8] = ["Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Rowan", "Willow"];

fn main() -> eframe::Result {
    let (servers, (network, reports)) = (Servers::default(), futures::channel::mpsc::unbounded());
    let task = servers.clone().receive(reports);
    std::thread::spawn(move || futures::executor::block_on(task));
    std::thread::spawn(move || {
        for (tick, name) in (0_u32..).zip(NAMES.iter().cycle()) {
            let report =
                Server { name: (*name).into(), ping: 15 + tick * 37 % 120, free_seats: tick * 3 % 5 };
            if network.unbounded_send(report).is_err() {
                return;
            }
            std::thread::sleep(Duration::from_millis(300));
        }
    });

    let mut screen = Screen::new(servers.view());
    eframe::run_ui_native("Servers", Default::default(), move |ui, _| {
        eframe::egui::CentralPanel::default().show(ui, |ui| _ = screen.show(ui));
    })
}

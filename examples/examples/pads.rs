//! Prints what the pads do, with no window. To try an SDL mapping, paste it in, or name a file of them.

use std::error::Error;
use std::time::Duration;

use egui_reticle::{add_pad_mappings, pad_input};

fn main() -> Result<(), Box<dyn Error>> {
    for file in std::env::args_os().skip(1) {
        add_pad_mappings(&std::fs::read_to_string(file)?)?;
    }
    std::thread::spawn(|| {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            match add_pad_mappings(&line) {
                Ok(()) => println!("added"),
                Err(error) => println!("{error}"),
            }
        }
    });
    let ctx = egui::Context::default();
    loop {
        let print = |ui: &mut egui::Ui| pad_input(ui).iter().for_each(|input| println!("{input:?}"));
        ctx.run_ui(egui::RawInput::default(), print).textures_delta.clear();
        std::thread::sleep(Duration::from_millis(16));
    }
}

mod carrying;
mod changes;
mod feedback;
mod holds;
mod radial;
mod random_play;
mod speech;
mod toasts;
mod tooltips;

use std::sync::mpsc::Receiver;

use egui_reticle::Feedback;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::drive;

const ONE: Seat = Seat::ALL[0];
const TWO: Seat = Seat::ALL[1];
/// One of the app's commands, on the West button and the X key.
const SCRAP: Nav = Nav::App("scrap");

fn drive_with_scrap(content: impl Into<View>) -> Driver {
    let ui = drive(content);
    ui.bindings().set(Bindings::default().with(SCRAP, PadButton::West).with(SCRAP, Key::X));
    ui
}

/// Two players with a pad each. It plays as the first.
fn drive_with_two(content: impl Into<View>) -> (Driver, Seats) {
    let (mut ui, seats) = (drive_with_scrap(content), Seats::new(2));
    ui.use_seats(&seats);
    ui.play_as(TWO).play_as(ONE);
    (ui, seats)
}

fn cues(feedback: &Receiver<Feedback>) -> Vec<Cue> {
    feedback.try_iter().map(|feedback| feedback.cue).collect()
}

/// Lets time go by in frames of a twentieth of a second.
#[track_caller]
fn wait(ui: &mut Driver, seconds: f64) {
    (0..(seconds * 20.0).round() as usize).for_each(|_| ui.advance(0.05));
}

fn count_of(ui: &Driver, role: Role) -> usize {
    ui.nodes().filter(|node| node.is_shown() && node.describe().role == Some(role)).count()
}

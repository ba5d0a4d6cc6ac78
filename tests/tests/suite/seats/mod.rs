//! Several players on one screen, and the presses, releases and sticks that nodes hear.

mod audit;
mod causes;
mod controls;
mod devices;
mod joining;
mod marks;
mod ownership;
mod popups;
mod presses;
mod selection;
mod sticks;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId};

use crate::support::drive;

const P1: Seat = Seat::ALL[0];
const P2: Seat = Seat::ALL[1];
const P3: Seat = Seat::ALL[2];

/// A screen with four seats, of which the first `count` are taken by the pads with their index. It plays as the first.
#[track_caller]
fn couch(count: usize, content: impl Into<View>) -> (Driver, Seats) {
    let (mut ui, seats) = (drive(content), Seats::new(4));
    ui.use_seats(&seats);
    Seat::ALL[..count].iter().rev().for_each(|seat| _ = ui.play_as(*seat));
    ui.step();
    (ui, seats)
}

/// What the first seats have selected. It is "-" for nothing.
fn places<const N: usize>(ui: &Driver) -> [String; N] {
    std::array::from_fn(|index| {
        ui.selected_by(Seat::ALL[index])
            .and_then(|node| node.name())
            .map_or("-".into(), |name| name.to_string())
    })
}

fn tap(pad: usize, button: PadButton) -> [Input; 2] {
    [Input::PadDown(PadId(pad), button), Input::PadUp(PadId(pad), button)]
}

/// Buttons that emit their names.
fn buttons<const N: usize>(names: [&'static str; N]) -> [View; N] {
    names.map(|name| button(name).on_click(name).into())
}

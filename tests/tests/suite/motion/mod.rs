//! Transforms, easing, entering and leaving.

mod backend;
mod easing;
mod entering;
mod gliding;
mod leaving;
mod off;
mod pages;
mod poses;
mod raised;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Item, Shape};

/// At an even speed for a second, so that a test can say where things are.
const SECOND: Timing = Timing::curve(Easing::Linear, 1.0);

fn fade() -> Motion {
    Motion::fade().timing(SECOND)
}

/// By 100 points in a second.
fn slide(side: Side) -> Motion {
    Motion::slide(side).distance(100.0).timing(SECOND)
}

/// The items that show this text, from the bottom up. Unlike a name, it also finds what is leaving.
fn showing(ui: &Driver, wanted: &str) -> Vec<Item> {
    let is_wanted = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if *text == wanted);
    let items = ui.scene().layers.iter().flat_map(|layer| &layer.items);
    items.filter(|item| ui.shapes(item.node).iter().any(is_wanted)).copied().collect()
}

#[track_caller]
fn only(ui: &Driver, text: &str) -> Item {
    let [item] = showing(ui, text)[..] else { panic!("{text:?} is drawn {} times", showing(ui, text).len()) };
    item
}

/// Where the top left corner of the node with this text is drawn.
#[track_caller]
fn corner(ui: &Driver, text: &str) -> [f32; 2] {
    only(ui, text).transform.translation.round().into()
}

/// Its opacity, in percent.
#[track_caller]
fn opacity(ui: &Driver, text: &str) -> f32 {
    (only(ui, text).tint[3] * 100.0).round()
}

/// Runs the frame that takes in a change, and one so many seconds later.
#[track_caller]
fn after(ui: &mut Driver, seconds: f64) {
    ui.step();
    ui.advance(seconds);
}

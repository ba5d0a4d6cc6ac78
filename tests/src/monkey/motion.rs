//! Random motion for the screens, and the invariants about what is leaving.

use std::cell::RefCell;
use std::collections::HashSet;

use egui_reticle::NodeId;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use fastrand::Rng;

use super::checks::none_of;
use super::model::{Model, number, pick};

/// Every node that has been seen in the scene. This tells a node that has gone from the ring, which never was one.
#[derive(Default)]
pub(super) struct Sightings(RefCell<HashSet<NodeId>>);

fn timing(rng: &mut Rng) -> Timing {
    let seconds = pick(rng, &[0.05, 0.2, 0.2, 0.6, 0.0, -1.0, f32::NAN, f32::INFINITY]);
    if rng.bool() {
        Timing::curve(pick(rng, &Easing::ALL), seconds)
    } else {
        Timing::spring(seconds, rng.f32() * 0.7)
    }
}

fn motion(rng: &mut Rng) -> Motion {
    let side = pick(rng, &[Side::Start, Side::End, Side::Top, Side::Bottom]);
    let [distance, scale, turn] = [1.0, 80.0, 40.0].map(|unit| number(rng) / unit);
    let slide = Motion::slide(side);
    let kinds = [Motion::fade(), slide, slide.distance(distance), Motion::zoom(scale), Motion::spin(turn)];
    pick(rng, &kinds)
        .and(pick(rng, &kinds))
        .timing(timing(rng))
        .stagger(pick(rng, &[0.0, 0.05, f32::INFINITY]))
}

pub(super) fn motions(rng: &mut Rng) -> Motions {
    let [pages, tabs, popups, dialogs] = [(); 4].map(|()| motion(rng));
    Motions { pages, tabs, popups: Some(popups), dialogs: Some(dialogs) }
}

/// Has most elements come and go somehow, and gives a few a pose.
pub(super) fn dress<W: Widget>(element: Element<W>, model: &Model, rng: &mut Rng) -> Element<W> {
    let element = if rng.bool() { element.enter(motion(rng)) } else { element };
    let element = if rng.u8(..4) > 0 { element.leave(motion(rng)) } else { element };
    let element = if rng.u8(..3) == 0 { element.glide(timing(rng)) } else { element };
    let eased = pick(rng, &model.numbers).eased(timing(rng));
    match rng.u8(..16) {
        0 => element.offset(eased.map(|along| vec2(along - 40.0, along / 4.0))),
        1 => element.scale(eased.map(|percent| 0.6 + percent / 100.0)).pivot(number(rng) / 100.0),
        2 => element.rotation(eased.map(f32::to_radians)),
        _ => element,
    }
}

/// The nodes that are in the scene, although they have been removed or hidden.
fn leaving(ui: &Driver, model: &Model) -> Vec<NodeId> {
    let mut seen = model.sightings.0.borrow_mut();
    let drawn = ui.scene().layers.iter().flat_map(|layer| &layer.items).map(|item| item.node);
    let is_leaving = |id: &NodeId| match ui.node(*id) {
        Some(node) if node.is_shown() => {
            seen.insert(*id);
            false
        }
        _ => seen.contains(id),
    };
    drawn.filter(is_leaving).collect()
}

pub(super) fn after_step(ui: &Driver, model: &Model) -> Result<(), String> {
    let mut leaving = leaving(ui, model);
    none_of(
        "leaving: with nothing in motion, it still draws",
        leaving.iter().filter(|_| !ui.is_in_motion()),
    )?;
    none_of("leaving: it has lost its picture", leaving.iter().filter(|id| ui.shapes(**id).is_empty()))?;
    leaving.sort_unstable();
    none_of("leaving: it is drawn twice", leaving.windows(2).filter(|pair| pair[0] == pair[1]))?;
    none_of(
        "still: motion is off, yet in motion",
        (!ui.settings().motion && ui.is_in_motion()).then(|| ui.now()),
    )
}

pub(super) fn at_rest(ui: &Driver, model: &Model) -> Result<(), String> {
    none_of("leaving: it never ends", leaving(ui, model))
}

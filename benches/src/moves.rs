//! A random walk among 100,000 freely placed buttons. Ours is the whole move, with its events and its memory; the scan only
//! finds where it leads.

use egui_reticle::host::Host;
use egui_reticle::prelude::*;
use egui_reticle::{Input, Viewport};
use egui_reticle_tests::scan;

use crate::timing::{Race, race_batches};

pub fn race() -> Race {
    let mut rng = fastrand::Rng::with_seed(9);
    let rects = scan::scatter(&mut rng, 100_000, 10_000.0);
    let walk = Vec::from_iter((0..200).map(|_| Direction::ALL[rng.usize(..4)]));
    let mut tree = Host::new(stack(rects.iter().map(|rect| button("").rect(*rect))).first_selected());
    tree.begin_frame(0.0, Viewport::new([40_000.0; 2]));
    let mut at = 0;
    let ours =
        |tree: &mut Host, step: usize| _ = tree.input(Input::Command(walk[step].into(), Source::Gamepad));
    let peer = |at: &mut usize, step: usize| *at = scan::structure(&rects, *at, walk[step]).unwrap_or(*at);
    tree.settle();
    let controls: Vec<_> = tree.nodes().filter(|node| node.is_control()).map(|node| node.id()).collect();
    // The scan has no memory of earlier moves, so it is compared with lone ones.
    for (step, direction) in walk.iter().enumerate() {
        let from = controls[at];
        peer(&mut at, step);
        assert_eq!(tree.neighbour(from, *direction).map_or(from, |to| to.id()), controls[at]);
    }
    // A walk that went on would end up at an edge, so each batch starts from another control.
    let mut peer_rng = rng.clone();
    let our_step = |step| {
        if step == 0 {
            tree.selection().set(Some(controls[rng.usize(..controls.len())]));
            tree.finish();
            tree.settle();
        }
        ours(&mut tree, step);
    };
    let peer_step = |step| {
        at = if step == 0 { peer_rng.usize(..rects.len()) } else { at };
        peer(&mut at, step);
    };
    race_batches(walk.len(), our_step, peer_step)
}

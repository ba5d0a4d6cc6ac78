//! Motion through egui: the meshes, islands and screen readers.

use egui::epaint::Vertex;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_reticle::prelude::*;
use egui_reticle_tests::stage::{Frame, Stage};

use super::*;
use crate::support::*;

/// The vertices that some triangle uses.
fn vertices(frame: &Frame) -> Vec<Vertex> {
    frame
        .meshes()
        .flat_map(|(_, mesh)| mesh.indices.iter().map(|index| mesh.vertices[*index as usize]))
        .collect()
}

#[test]
fn a_turned_node_has_turned_triangles() {
    let plank = stack(()).background(Color32::RED).rect(xywh([100.0, 100.0, 200.0, 20.0]));
    let mut screen =
        Screen::new(stack(plank.rotation(std::f32::consts::FRAC_PI_2))).scaling(Scaling::Fixed(2.0));
    let drawn = vertices(&Stage::new([800.0, 600.0]).frame(|ui| _ = screen.show(ui)));
    let bounds = Rect::from_points(&Vec::from_iter(drawn.iter().map(|vertex| vertex.pos.round())));
    assert_eq!(bounds, xywh([380.0, 20.0, 40.0, 400.0]));
}

#[test]
fn meshes_that_are_slid_and_tinted_in_place_are_those_that_would_be_made_afresh() {
    let t = State::new(0.0_f32);
    let screen = || {
        let page = column(numbered(5)).size(200.0).clip().background(Background::Panel);
        let page =
            page.offset(t.map(|t| Vec2::X * (t * 300.0).min(200.0))).alpha(t.map(|t| (t - 0.5).abs() * 2.0));
        Screen::new(stack(page))
    };
    let (mut stage, mut kept) = (Stage::new([800.0, 600.0]), screen());
    for step in 0..=25 {
        t.set(step as f32 / 25.0);
        let old = vertices(&stage.frame(|ui| _ = kept.show(ui)));
        let new = vertices(&stage.frame(|ui| _ = screen().show(ui)));
        assert!(!old.is_empty() && old.len() == new.len());
        assert!(
            old.iter().zip(new).all(|(old, new)| old.color == new.color && old.pos.distance(new.pos) < 0.01)
        );
    }
}

#[test]
fn an_island_is_drawn_while_it_leaves_but_nothing_that_leaves_is_spoken() {
    let shown = State::new(true);
    let panel = when(&shown, || column((button("Ours"), island("plain"))).leave(fade()));
    let show = |ui: &mut egui::Ui, (screen, last): &mut (Screen, Option<(bool, f32)>)| {
        *last = None;
        screen.show_with(ui, |_, ui| {
            _ = ui.button("Theirs");
            *last = Some((ui.is_enabled(), ui.opacity()));
        });
    };
    let mut harness =
        Harness::builder().with_step_dt(0.25).build_ui_state(show, (Screen::new(column(panel)), None));
    let is_spoken = |harness: &Harness<'_, _>, name| {
        harness.query_by_label(name).is_some_and(|node| !node.accesskit_node().is_hidden())
    };
    harness.run();
    assert!(is_spoken(&harness, "Ours") && is_spoken(&harness, "Theirs"));

    shown.set(false);
    harness.run_steps(3);
    assert_eq!(harness.state().1, Some((false, 0.5)));
    assert!(!is_spoken(&harness, "Ours") && !is_spoken(&harness, "Theirs"));
    harness.run_steps(2);
    assert_eq!(harness.state().1, None);
}

//! A frame costs what changed, and ends as if everything had been done afresh.

use egui_reticle::Stats;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use fastrand::Rng;
use proptest::prelude::*;

use crate::support::*;

/// Any mix of containers, each parameter following one of a few numbers.
fn random_tree(rng: &mut Rng, knobs: &[State<u8>], depth: u32) -> View {
    let mut knob = || knobs[rng.usize(..knobs.len())].clone();
    let (length, flag, other) = (knob().map(|n| f32::from(*n) * 7.3), knob().map(|n| n % 4 != 0), knob());
    let words = other.map(|n| "word ".repeat(usize::from(*n)));
    let (kind, count) = (rng.u8(if depth == 0 { 6..10 } else { 0..10 }), rng.usize(1..5));
    let children =
        Vec::from_iter((0..count).filter(|_| kind < 6).map(|_| random_tree(rng, knobs, depth - 1)));
    match kind {
        0 => row(children).gap(length).reversed(flag).into(),
        1 => column(children).padding(length.map(|length| Padding::from(*length))).visible(flag).into(),
        2 => grid(children).cell(length.map(|length| vec2(*length + 20.0, 30.0))).stretch(flag).into(),
        3 => grid(children).columns(other.map(|n| usize::from(n % 4))).min_height(length).into(),
        4 => stack(children).max_width(length.map(|length| length * 4.0)).into(),
        5 => scroll(column(children)).flexible_width(length).into(),
        6 => label(words).into(),
        7 => button(words).preferred_width(length).visible(flag).into(),
        8 => {
            label(words).anchor(length.map(|length| Anchor::at(Align2::RIGHT_BOTTOM).margin(*length))).into()
        }
        _ => when(flag, move || label(words.clone())),
    }
}

fn shown_rects(ui: &Driver) -> Vec<Rect> {
    ui.nodes().filter(|node| node.is_shown()).map(|node| node.rect()).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn incremental_layout_equals_a_new_screen(
        seed: u64,
        edits in prop::collection::vec((0..6_usize, 0..20_u8, 50.0..900.0_f32), 1..12),
    ) {
        let knobs = [1, 2, 3, 5, 8, 13].map(State::new);
        let build = || column(random_tree(&mut Rng::with_seed(seed), &knobs, 4));
        let mut kept = Driver::new(build());
        for (knob, value, width) in edits {
            knobs[knob].set(value);
            let size = [if value % 3 == 0 { width } else { 640.0 }, 480.0];
            kept.resize(size);
            prop_assert_eq!(shown_rects(&kept), shown_rects(&Driver::with_size(build(), size)));
        }
    }
}

fn work(ui: &mut Driver, change: impl FnOnce(&mut Driver)) -> Stats {
    let before = ui.stats();
    change(ui);
    let after = ui.stats();
    Stats {
        mounted: after.mounted - before.mounted,
        removed: after.removed - before.removed,
        measured: after.measured - before.measured,
        arranged: after.arranged - before.arranged,
        painted: after.painted - before.painted,
        composed: after.composed - before.composed,
        scored: after.scored - before.scored,
    }
}

#[test]
fn one_changed_label_lays_out_only_what_depends_on_it() {
    let costs = [10, 2000].map(|rows| {
        let score = State::new(1);
        let others = (0..rows).map(|_| row((label("Name"), button("Kick"))));
        let mut ui = Driver::new(scroll(column((row((label(&score), button("Reset"))), others))));
        score.set(1000);
        let Stats { measured, arranged, painted, .. } = work(&mut ui, Driver::step);
        [measured, arranged, painted]
    });
    assert_eq!(costs[0], costs[1]);
    assert!(costs[0].iter().all(|count| (1..=8).contains(count)), "{costs:?}");
}

#[test]
fn a_still_frame_does_no_work_allocates_nothing_and_asks_for_no_other() {
    let mut ui = Driver::new(grid(numbered(500)).first_selected());
    ui.hover("3");
    ui.rest();

    assert_eq!(work(&mut ui, |ui| ui.advance(1.0)), Stats::default());
    assert_eq!((allocation_counter::measure(|| ui.advance(1.0)).count_total, ui.next_frame()), (0, None));
}

#[test]
fn scrolling_does_no_layout_and_visits_only_what_is_in_view() {
    let mut ui = Driver::new(scroll(column(numbered(5000))));
    ui.hover("0");
    let scrolling = work(&mut ui, |ui| ui.wheel([0.0, -50_000.0]));
    assert_eq!((scrolling.arranged, scrolling.mounted), (0, 0));
    assert!(scrolling.measured <= 2, "only the scrollbar may hear of it: {scrolling:?}");
    assert!(scrolling.composed < 40 && !ui.get("0").is_in_view(), "{scrolling:?}");
}

#[test]
fn a_million_items_build_no_more_nodes_than_a_thousand() {
    let built = [1000, 1_000_000].map(|count| {
        let mut ui = Driver::new(virtual_grid(count, |item, _| button(item.to_string())));
        ui.hover("0");
        (0..20).for_each(|_| ui.wheel([0.0, -100.0]));
        (ui.stats().mounted, ui.nodes().count())
    });
    assert_eq!(built[0], built[1]);
    assert!(built[0].1 < 130, "{built:?}");
}

#[test]
fn a_retained_button_takes_under_a_kilobyte() {
    let mut ui = None;
    let bytes = allocation_counter::measure(|| ui = Some(Driver::new(grid(numbered(10_000))))).bytes_current;
    assert!(bytes / 10_000 < 1024, "{bytes}");
}

#[test]
fn the_check_against_a_fresh_frame_catches_a_widget_that_does_not_watch_its_state() {
    let radius = State::new(1.0);
    let unwatched = radius.clone();
    let mut ui =
        Driver::new(canvas((), move |cx, ()| cx.fill(cx.rect(), unwatched.get(), cx.ink())).named("Dot"));
    radius.set(2.0);
    ui.step();
    assert!(ui.compare_with_fresh().unwrap_err().starts_with("stale picture: \"Dot\""));
}

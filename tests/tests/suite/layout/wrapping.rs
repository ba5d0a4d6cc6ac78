use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{Button, WrappingRow};
use proptest::prelude::*;

use crate::support::*;

fn chip(name: impl ToString, width: impl Into<Prop<f32>>) -> Element<Button> {
    button(name.to_string()).width(width).height(30.0)
}

/// In 300 points: `0 1 2 / 3 / 4 5`.
fn chips() -> Element<WrappingRow> {
    let widths = [90.0, 90.0, 100.0, 280.0, 150.0, 40.0];
    wrapping_row(widths.into_iter().enumerate().map(|(name, width)| chip(name, width))).spacing([10.0, 5.0])
}

fn corners(ui: &Driver) -> [(f32, f32); 6] {
    [0, 1, 2, 3, 4, 5].map(|name| ui.get(&name.to_string()).rect().min.into())
}

#[test]
fn children_go_on_in_a_new_line_and_what_is_below_makes_room() {
    let mut ui = drive_in([300.0, 400.0], column((chips(), button("Done"))).gap(0.0));
    assert_eq!(corners(&ui), [(0., 0.), (100., 0.), (200., 0.), (0., 35.), (0., 70.), (160., 70.)]);
    assert_eq!(ui.get("Done").rect().top(), 100.0);

    ui.resize([600.0, 400.0]);
    assert_eq!(corners(&ui), [(0., 0.), (100., 0.), (200., 0.), (310., 0.), (0., 35.), (160., 35.)]);
    assert_eq!(ui.get("Done").rect().top(), 65.0);
}

#[test]
fn a_child_that_grows_or_hides_breaks_the_lines_again() {
    let (width, shown) = (State::new(100.0), State::new(true));
    let tags = wrapping_row((chip("a", &width).visible(&shown), chip("b", 100.0))).spacing(0.0);
    let mut ui = drive_in([300.0, 400.0], column((tags, button("Done"))).gap(0.0));
    width.set(250.0);
    ui.step();
    assert_eq!(ui.get("Done").rect().top(), 60.0);
    shown.set(false);
    ui.step();
    assert_eq!(ui.get("Done").rect().top(), 30.0);
}

#[test]
fn lines_are_padded_and_aligned_and_a_long_label_wraps_in_a_line_of_its_own() {
    let children =
        (chip("short", 50.0), chip("tall", 50.0).height(60.0), label("word ".repeat(20)).id("long"));
    let tags = wrapping_row(children).spacing(0.0).padding(10.0).align(Align2::RIGHT_BOTTOM);
    let ui = drive_in([300.0, 400.0], tags);
    assert_eq!(ui.get("short").rect(), xywh([190.0, 40.0, 50.0, 30.0]));
    let long = ui.get("long").rect();
    assert_eq!((long.min, long.width()), (pos2(10.0, 70.0), 280.0));
}

#[test]
fn left_and_right_keep_to_their_line_and_up_and_down_skip_none() {
    use Nav::*;
    let mut ui = drive_in([300.0, 400.0], column((chips(), button("Done"))).first_selected());
    assert_eq!(walk(&mut ui, [Right, Right, Right, Down, Right, Left]), ["1", "2", "2", "3", "3", "3"]);
    ui.select("4");
    assert_eq!(walk(&mut ui, [Left, Right, Right, Up]), ["4", "5", "5", "3"]);
    ui.select("5");
    assert_eq!(walk(&mut ui, [Down]), ["Done"]);
}

#[test]
fn a_wrap_goes_round_in_the_line_or_on_to_the_next() {
    for (wrap, expected) in [(Wrap::InLine, "0"), (Wrap::NextLine, "3")] {
        let mut ui = drive_in([300.0, 400.0], chips().wrap(Axis::Horizontal, wrap));
        ui.select("2");
        assert_eq!(walk(&mut ui, [Nav::Right]), [expected]);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_usable_chip_can_be_reached(
        chips in prop::collection::vec((10.0_f32..320.0, 10.0_f32..70.0, prop::bool::weighted(0.8)), 1..25),
    ) {
        let build = |(name, (width, height, enabled))| chip(name, width).height(height).enabled(enabled);
        let tags = wrapping_row(chips.into_iter().enumerate().map(build));
        drive_in([300.0, 2000.0], column((button("Search"), tags, button("Done")))).audit().assert_clean();
    }
}

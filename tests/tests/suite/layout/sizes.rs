use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Shape, TextureId, Viewport};

use crate::support::*;

fn rects<const N: usize>(ui: &Driver, names: [&str; N]) -> [Rect; N] {
    names.map(|name| ui.get(name).rect())
}

fn block(name: &str) -> Element<egui_reticle::widgets::Stack> {
    stack(()).named(name)
}

#[test]
fn children_get_their_minimum_then_grow_towards_preferred_then_share_by_weight() {
    let a = block("A").min_width(10.0).preferred_width(110.0).flexible_width(1.0);
    let b = block("B").min_width(50.0).preferred_width(100.0).flexible_width(3.0);
    let mut ui = drive(row((a, b)).gap(0.0));
    for (width, expected) in [(40.0, [10.0, 50.0]), (135.0, [60.0, 75.0]), (250.0, [120.0, 130.0])] {
        ui.resize([width, 100.0]);
        assert_eq!(rects(&ui, ["A", "B"]).map(|rect| rect.width()), expected);
    }
}

#[test]
fn what_a_child_cannot_take_goes_to_the_others() {
    let ui = drive_in([300.0, 50.0], row((block("A").grow().max_width(50.0), block("B").grow())).gap(0.0));
    assert_eq!(rects(&ui, ["A", "B"]).map(|rect| rect.width()), [50.0, 250.0]);
}

#[test]
fn every_parameter_of_a_row_can_follow_a_state() {
    let (gap, padding, align) =
        (State::new(0.0), State::new(Padding::default()), State::new(Align2::LEFT_TOP));
    let (reversed, axis, width) = (State::new(false), State::new(Axis::Horizontal), State::new(10.0));
    let children = (block("A").size([10.0, 10.0]), block("B").height(10.0).width(&width));
    let mut ui = drive_in(
        [100.0, 100.0],
        row(children).gap(&gap).padding(&padding).align(&align).reversed(&reversed).axis(&axis),
    );

    gap.set(5.0);
    padding.set(2.0.into());
    align.set(Align2::RIGHT_BOTTOM);
    reversed.set(true);
    width.set(20.0);
    ui.step();
    assert_eq!(rects(&ui, ["A", "B"]), [[88.0, 88.0, 10.0, 10.0], [63.0, 88.0, 20.0, 10.0]].map(xywh));

    axis.set(Axis::Vertical);
    ui.step();
    assert_eq!(rects(&ui, ["A", "B"]), [[88.0, 88.0, 10.0, 10.0], [78.0, 73.0, 20.0, 10.0]].map(xywh));
}

#[test]
fn anchored_placed_and_hidden_nodes_leave_the_flow() {
    let ui = drive_in(
        [200.0, 100.0],
        column((
            block("Corner").size([20.0, 10.0]).anchor(Anchor::at(Align2::RIGHT_BOTTOM).margin(5.0)),
            block("Band").anchor(Anchor::between([0.25, 0.0], [0.75, 0.5]).offset([0.0, 3.0])),
            block("Free").rect(xywh([7.0, 8.0, 9.0, 10.0])),
            block("Hidden").height(50.0).visible(false),
            block("First").height(10.0),
        )),
    );
    let expected =
        [[175.0, 85.0, 20.0, 10.0], [50.0, 3.0, 100.0, 50.0], [7.0, 8.0, 9.0, 10.0], [0.0, 0.0, 200.0, 10.0]];
    assert_eq!(rects(&ui, ["Corner", "Band", "Free", "First"]), expected.map(xywh));
}

#[test]
fn wrapped_text_and_a_fitting_grid_get_their_height_from_their_width() {
    let text = "twenty characters...";
    let cells = grid(numbered(6)).cell(40.0).spacing(0.0).named("Grid");
    let mut ui = drive(column((
        label(text).named("Wraps").text_size(20.0),
        label(text).named("Cut").text_size(20.0).ellipsis(),
        cells,
    )));
    for (width, expected) in [(240.0, [25.0, 25.0, 40.0]), (80.0, [75.0, 25.0, 120.0])] {
        ui.resize([width, 600.0]);
        assert_eq!(rects(&ui, ["Wraps", "Cut", "Grid"]).map(|rect| rect.height()), expected);
    }
}

#[test]
fn edges_snap_to_pixels_so_neighbours_neither_gap_nor_overlap() {
    for pixels_per_point in [1.0, 1.25, 1.5, 2.75] {
        let thirds = ["A", "B", "C"].map(|name| block(name).grow().background(Color32::RED));
        let viewport = Viewport { pixels_per_point, ..Viewport::new([100.0, 10.0]) };
        let ui = Driver::with_viewport(row(thirds).gap(0.0), viewport);
        let [a, b, c] = ["A", "B", "C"]
            .map(|name| item_of(&ui, name).transform * ui.get(name).shapes()[0].bounds() * pixels_per_point);

        for (left, right) in [(a.right(), b.left()), (b.right(), c.left())] {
            assert!((left - right).abs() < 1e-3 && (left - left.round()).abs() < 1e-3, "{left} and {right}");
        }
    }
}

/// The rectangles and texture coordinates that draw a 40 by 20 image in a square of 100.
fn quads(fit: ImageFit) -> Vec<(Rect, Rect)> {
    let picture = Image::new(TextureId::User(1), [40.0, 20.0]).fit(fit);
    let ui = drive(column(image(picture).tint(Color32::RED).size(100.0).named("Image")));
    let quad = |shape: &Shape| match *shape {
        Shape::Image { rect, uv, tint: Color32::RED, .. } => (rect, uv),
        _ => panic!("{shape:?}"),
    };
    ui.get("Image").shapes().iter().map(quad).collect()
}

#[test]
fn an_image_is_stretched_fitted_or_cropped() {
    let (whole, square) = (xywh([0.0, 0.0, 1.0, 1.0]), xywh([0.0, 0.0, 100.0, 100.0]));
    assert_eq!(quads(ImageFit::Stretch), [(square, whole)]);
    assert_eq!(quads(ImageFit::Contain), [(xywh([0.0, 25.0, 100.0, 50.0]), whole)]);
    assert_eq!(quads(ImageFit::Cover), [(square, xywh([0.25, 0.0, 0.5, 1.0]))]);
}

#[test]
fn nine_slicing_keeps_the_corners_and_stretches_the_middle() {
    let slices = quads(ImageFit::NineSlice(5.0.into()));
    assert_eq!(slices.len(), 9);
    assert_eq!(slices[0], (xywh([0.0, 0.0, 5.0, 5.0]), xywh([0.0, 0.0, 0.125, 0.25])));
    assert_eq!(slices[4], (xywh([5.0, 5.0, 90.0, 90.0]), xywh([0.125, 0.25, 0.75, 0.5])));
}

#[test]
fn stretched_cells_shrink_as_well_as_grow() {
    for (window, width) in [(1200.0, 300.0), (400.0, 100.0), (60.0, 25.0)] {
        let real = grid(numbered(8)).columns(4).cell(200.0).spacing(0.0).stretch(true).into_view();
        let lazy = virtual_grid(8, |item, _| button(item.to_string())).bars(Bars::Hidden);
        for cells in [real, lazy.columns(4).cell(200.0).spacing(0.0).stretch(true).into_view()] {
            assert_eq!(drive_in([window, 600.0], cells).get("1").rect().width(), width);
        }
    }
    let fitted = virtual_grid(8, |item, _| button(item.to_string())).bars(Bars::Hidden).cell(500.0);
    assert_eq!(drive_in([300.0, 600.0], fitted.stretch(true)).get("1").rect().width(), 300.0);
}

#[test]
fn a_grid_that_is_filled_row_by_row_can_use_fewer_rows_than_it_was_given() {
    let top_of_last =
        |axis| drive(grid(numbered(4)).rows(3).spacing(0.0).start_axis(axis)).get("2").rect().top();
    assert_eq!(Axis::BOTH.map(top_of_last), [100.0, 200.0]);
}

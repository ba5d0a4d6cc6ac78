use egui_reticle::Shape;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use super::{art, arts};
use crate::support::*;

fn shapes_of(background: impl Into<Prop<Background>>) -> Vec<Shape> {
    let ui = drive(stack(stack(()).rect(xywh([0.0, 0.0, 100.0, 40.0])).named("Box").background(background)));
    ui.get("Box").shapes().to_vec()
}

fn quads(image: Image) -> Vec<(Rect, Rect)> {
    let quad =
        |shape| if let Shape::Image { rect, uv, .. } = shape { (rect, uv) } else { panic!("{shape:?}") };
    shapes_of(image).into_iter().map(quad).collect()
}

/// A control whose fade from `normal` to `selected` takes a second, and has just begun.
fn fading(normal: Brush, selected: Brush) -> Driver {
    let tile = stack(()).size([100.0, 40.0]).named("Tile").selectable(true);
    let tile = tile.background(PerLook { selected, ..PerLook::all(normal) });
    let mut ui = drive(row(tile).align(Align2::LEFT_TOP).restyle(|theme| theme.fade_seconds = 1.0));
    ui.select("Tile");
    ui
}

#[test]
fn any_node_draws_the_layers_of_a_brush_from_the_bottom_up() {
    let (red, blue, whole) = (Color32::RED, Color32::BLUE, xywh([0.0, 0.0, 100.0, 40.0]));
    let brush = Brush::layers([
        Brush::shadow(8.0, Color32::BLACK).offset([1.0, 2.0]),
        Brush::horizontal(red, blue),
        Brush::border(2.0, red).outset(3.0),
        Brush::color(Color32::WHITE).tint(blue).place(Align2::RIGHT_CENTER, [10.0, 10.0]),
    ]);
    assert_eq!(
        shapes_of(brush.radius(5.0)),
        [
            Shape::Shadow {
                rect: whole.translate(vec2(1.0, 2.0)),
                radius: 5.0,
                blur: 8.0,
                color: Color32::BLACK
            },
            Shape::Gradient { rect: whole, radius: 5.0, colors: [red, blue, red, blue] },
            Shape::Outline { rect: whole.expand(3.0), radius: 5.0, width: 2.0, color: red },
            Shape::Fill { rect: xywh([90.0, 15.0, 10.0, 10.0]), radius: 5.0, color: blue },
        ]
    );
}

#[test]
fn a_gradient_with_round_corners_reaches_the_mesh() {
    let card = stack(()).rect(xywh([0.0, 0.0, 100.0, 40.0]));
    let mut screen =
        Screen::new(stack(card.background(Brush::vertical(Color32::RED, Color32::BLUE).radius(4.0))));
    let frame = egui_reticle_tests::stage::Stage::new([200.0, 200.0]).frame(|ui| _ = screen.show(ui));
    let vertices = frame.meshes().flat_map(|(_, mesh)| &mesh.vertices).filter(|vertex| vertex.color.a() > 0);
    let mut rows =
        Vec::from_iter(vertices.map(|vertex| (vertex.pos.y, vertex.color.r() / 25, vertex.color.b() / 25)));
    rows.dedup();

    assert_eq!(rows, [(0.0, 10, 0), (4.0, 9, 1), (36.0, 1, 9), (40.0, 0, 10)]);
}

#[test]
fn brushes_that_are_alike_blend_their_colours_and_numbers() {
    let edge = |gray, width| Brush::border(width, Color32::from_gray(gray)).outset(width).radius(width);
    let mut ui = fading(edge(0, 2.0), Brush::layers([edge(200, 6.0), Color32::WHITE.into()]));
    ui.advance(0.5);

    let [Shape::Outline { rect, radius, width, color }, Shape::Fill { color: added, .. }] =
        ui.get("Tile").shapes()
    else {
        panic!("{:?}", ui.get("Tile").shapes())
    };
    assert_eq!([-rect.left(), *radius, *width].map(f32::round), [4.0; 3]);
    assert!(
        color.r().abs_diff(100) <= 4 && color.is_opaque() && added.a().abs_diff(128) <= 5,
        "{color:?} {added:?}"
    );
}

#[test]
fn one_picture_fades_into_another_without_a_jump_or_a_hole_and_then_all_rests() {
    let mut ui = fading(art(1).into(), art(2).into());
    let mut last = [1.0, 0.0];
    for _ in 0..51 {
        ui.advance(0.02);
        let shown = arts(ui.get("Tile").shapes());
        let opacity = |art| {
            shown.iter().find(|(it, _)| *it == art).map_or(0.0, |(_, tint)| f32::from(tint.a()) / 255.0)
        };
        let now = [1, 2].map(opacity);
        assert!((1.0 - now[0]) * (1.0 - now[1]) < 0.07, "the background shows through {now:?}");
        assert!((0..2).all(|i| (now[i] - last[i]).abs() < 0.1), "from {last:?} to {now:?}");
        last = now;
    }
    ui.step();
    assert_eq!((arts(ui.get("Tile").shapes()), ui.next_frame()), (vec![(2, Color32::WHITE)], None));
}

#[test]
fn a_region_of_an_atlas_is_nine_sliced_at_its_own_scale() {
    let plate = art(1).region(xywh([16.0, 0.0, 16.0, 16.0])).scale(2.0).fit(ImageFit::NineSlice(8.0.into()));
    let quads = quads(plate);

    assert_eq!(quads.len(), 9);
    assert_eq!(quads[0], (xywh([0.0, 0.0, 8.0, 8.0]), xywh([0.5, 0.0, 0.125, 0.125])));
    assert_eq!(quads[4], (xywh([8.0, 8.0, 84.0, 24.0]), xywh([0.625, 0.125, 0.25, 0.25])));
}

#[test]
fn tiles_keep_their_size_and_the_last_are_cut_but_between_borders_whole_ones_fit() {
    let tiles = quads(art(1).fit(ImageFit::Tile));
    assert_eq!((tiles.len(), tiles[0]), (8, (xywh([0.0, 0.0, 32.0, 32.0]), xywh([0.0, 0.0, 1.0, 1.0]))));
    assert_eq!(tiles[7], (xywh([96.0, 32.0, 4.0, 8.0]), xywh([0.0, 0.0, 0.125, 0.25])));

    let framed = quads(art(1).fit(ImageFit::NineTile(4.0.into())));
    assert_eq!(
        Vec::from_iter(framed[..6].iter().map(|(rect, _)| rect.width())),
        [4.0, 23.0, 23.0, 23.0, 23.0, 4.0]
    );
    assert_eq!(quads(art(1).scale(1e-4).fit(ImageFit::Tile)).len(), 64 * 64);
}

#[test]
fn numbers_that_make_no_sense_draw_something_finite_or_nothing() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -5.0, 0.0, 1e30] {
        let fits = [ImageFit::Tile, ImageFit::NineTile(bad.into()), ImageFit::NineSlice(bad.into())];
        let region = Rect { min: pos2(bad, 0.0), max: pos2(8.0, bad) };
        let images =
            fits.into_iter().flat_map(|fit| [art(1).scale(bad), art(1).region(region)].map(|it| it.fit(fit)));
        let plain = [Brush::border(bad, Color32::RED), Brush::shadow(bad, Color32::RED).radius(bad)];
        let base = Brush::layers(images.map(Brush::picture).chain(plain));
        let placed = base.clone().place(Align2::LEFT_TOP, [bad; 2]);
        let mut ui =
            fading(base.clone(), Brush::layers([base.clone().outset(bad), base.offset([bad; 2]), placed]));
        for _ in 0..2 {
            ui.advance(0.6);
            assert!(ui.get("Tile").shapes().iter().all(|shape| shape.bounds().is_finite()), "{bad}");
        }
    }
}

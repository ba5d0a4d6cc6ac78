//! A mirrored screen is the mirror image of itself, whatever is done to it.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, NodeRef, PointerButton, PointerId, Shape, TextureId};
use egui_reticle_tests::monkey::{self, Model};
use fastrand::Rng;

use crate::support::*;

pub fn flipped(rect: Rect, width: f32) -> Rect {
    Rect::from_x_y_ranges(width - rect.right()..=width - rect.left(), rect.y_range())
}

pub fn swapped(command: Nav) -> Nav {
    match command {
        Nav::Left => Nav::Right,
        Nav::Right => Nav::Left,
        Nav::NextTab => Nav::PreviousTab,
        Nav::PreviousTab => Nav::NextTab,
        other => other,
    }
}

fn assert_mirror_images([plain, mirrored]: &[Driver; 2], story: &str) {
    let width = plain.root().rect().width();
    // The bumpers' prompts beside tabs keep their sides, which shifts the bar's titles.
    let keeps_side = |node: &NodeRef| matches!(node.describe().role, Some(Role::Note | Role::Tab));
    let in_bar = |node: &NodeRef| keeps_side(node) || node.children().any(|child| keeps_side(&child));
    let opts_out = |node: &NodeRef| node.parent().is_some_and(|parent| !parent.is_mirrored());
    assert_eq!(plain.nodes().count(), mirrored.nodes().count(), "{story}");
    for (left, right) in plain.nodes().zip(mirrored.nodes()).filter(|(left, _)| left.is_shown()) {
        let is_selected =
            [(plain, left), (mirrored, right)].map(|(ui, node)| ui.selection().get() == Some(node.id()));
        assert_eq!(is_selected[0], is_selected[1], "{:?} {story}", left.describe());
        assert_eq!(left.describe().value, right.describe().value, "{story}");
        let (expected, rect) = (flipped(left.rect(), width), right.rect());
        let error = (expected.min - rect.min).abs().max((expected.max - rect.max).abs()).max_elem();
        let grain = 0.01 + 1e-6 * rect.min.to_vec2().abs().max(rect.max.to_vec2().abs()).max_elem();
        assert!(
            error <= grain || in_bar(&left) || opts_out(&right),
            "{:?} {expected} {rect} {story}",
            left.describe()
        );
    }
}

#[test]
fn random_screens_of_every_widget_stay_mirror_images_under_input() {
    use Nav::*;
    const COMMANDS: [Nav; 16] = [
        Left, Right, Left, Right, Up, Down, Down, Next, Next, Submit, Cancel, PageUp, PageDown, Home, End,
        NextTab,
    ];
    for seed in 0..150 {
        let mut pair = [false, true].map(|mirrored| {
            Driver::with_size(
                stack(monkey::screen(&Model::default(), seed)).mirrored(mirrored),
                [800.0, 600.0],
            )
        });
        let (mut rng, mut story) = (Rng::with_seed(seed), format!("on screen {seed} after"));
        for _ in 0..40 {
            pair.iter_mut().for_each(|ui| ui.advance(1.0));
            assert_mirror_images(&pair, &story);
            // The keys of the on-screen keyboard keep their places.
            let is_exempt = |node: NodeRef| !node.is_mirrored();
            if pair[1].selected().is_some_and(is_exempt) {
                break;
            }
            let (width, command) = (pair[0].root().rect().width(), COMMANDS[rng.usize(..COMMANDS.len())]);
            match rng.u8(..10) {
                0 => {
                    let size = vec2(rng.u16(300..900).into(), rng.u16(300..700).into());
                    story += &format!(" resize {size}");
                    pair.iter_mut().for_each(|ui| (ui.resize(size), ui.step()).1);
                }
                1 | 2 => {
                    let (at, delta) = (
                        pos2(rng.f32() * width, rng.f32() * 300.0),
                        vec2(rng.f32() - 0.5, rng.f32() - 0.5) * 300.0,
                    );
                    story += &format!(" wheel {delta} at {at}");
                    pair[0].move_mouse(at);
                    pair[0].wheel(delta);
                    pair[1].move_mouse([width - at.x, at.y]);
                    pair[1].wheel([-delta.x, delta.y]);
                    // A resize would not mirror a mouse that stays.
                    pair.iter_mut().for_each(|ui| ui.move_mouse([0.0, -99.0]));
                }
                _ => {
                    story += &format!(" {command:?}");
                    pair[0].press(command);
                    pair[1].press(swapped(command));
                }
            }
        }
    }
}

#[test]
fn a_slider_and_a_stepper_grow_to_the_left_and_the_left_bumper_goes_left() {
    let (volume, size, page) = (State::new(5), State::new(1), State::new(0));
    let rows = column((
        slider(0..=10, &volume).step(1.0).label("Volume").first_selected(),
        stepper(0..=2, &size).label("Size"),
    ));
    let mut ui = drive(
        tabs(&page, [tab("One", rows), tab("Two", button("B")), tab("Three", button("C"))]).mirrored(true),
    );

    ui.press([Nav::Left, Nav::Down, Nav::Left]);
    assert_eq!((volume.get(), size.get()), (6, 2));

    let row = ui.get("Volume").rect();
    ui.click_at([row.center().x - 7.0, row.center().y]);
    assert_eq!(volume.get(), 0, "the track starts at the label, which is on the right");

    ui.pad(PadButton::LeftBumper);
    assert_eq!(page.get(), 1);
    assert!(ui.get("Two").rect().right() < ui.get("One").rect().left());
    let prompts = ui.nodes().filter(|node| node.describe().role == Some(Role::Note));
    let prompts = Vec::from_iter(prompts.map(|node| (node.describe().value.unwrap(), node.rect().left())));
    assert!(prompts[0].0 == "L1" && prompts[0].1 < prompts[1].1, "{prompts:?}");
}

#[test]
fn a_node_can_opt_out() {
    let digits = row(numbered(3)).named("Digits").mirrored(false);
    let mut ui = drive(row((button("First"), digits, button("Last"))).mirrored(true));
    let left = |name| ui.get(name).rect().left();
    assert!(["Last", "0", "1", "2", "First"].map(left).is_sorted());

    ui.select("First");
    assert_eq!(walk(&mut ui, [Nav::Left; 4]), ["2", "1", "0", "Last"]);
}

#[test]
fn turning_a_screen_round_keeps_the_selection_and_what_a_shelf_shows() {
    let (mirrored, position) = (State::new(false), ScrollPosition::new());
    let shelf = virtual_grid(1000, |n, _| button(format!("Game {n}"))).rows(1).position(&position);
    let plain = scroll(row(numbered(100))).horizontal().named("Plain");
    let mut ui = drive(column((shelf.height(120.0), plain.height(60.0))).mirrored(&mirrored));
    ui.select("70");
    position.select_item(500);
    ui.rest();
    let before = ["Game 500", "70"].map(|name| ui.get(name).rect());
    let offset = position.offset().get();

    for is_mirrored in [true, false] {
        mirrored.set(is_mirrored);
        ui.rest();
        let expected = before.map(|rect| if is_mirrored { flipped(rect, 1280.0) } else { rect });
        assert_eq!(["Game 500", "70"].map(|name| ui.get(name).rect()), expected);
        assert_eq!((ui.selected_name(), position.offset().get()), (Some("Game 500"), offset));
    }
}

#[test]
fn a_mirrored_shelf_follows_the_finger_and_a_plain_wheel_goes_on_to_later_items() {
    let mut ui = drive(scroll(row(numbered(200))).horizontal().inertia(false).named("Shelf").mirrored(true));
    let start = ui.get("9").rect();
    let at = start.center();
    ui.send([
        finger_down(0, at),
        finger_moved(0, at + vec2(200.0, 0.0)),
        finger_up(0, at + vec2(200.0, 0.0)),
    ]);
    assert_eq!(ui.get("9").rect(), start.translate(vec2(200.0, 0.0)));

    ui.move_mouse(at);
    ui.wheel([0.0, -50.0]);
    assert_eq!(ui.get("Shelf").scroll_offset(), Some([250.0, 0.0]));

    let thumb = pos2(1200.0, 716.0);
    ui.send([Input::PointerDown(PointerId::Mouse, PointerButton::Left, thumb)]);
    ui.move_mouse([-100.0, 716.0]);
    assert!(ui.get("199").is_in_view());
}

#[test]
fn text_and_pictures_move_but_are_not_flipped() {
    struct Card;
    impl Widget for Card {
        fn paint(&self, cx: &mut PaintCx) {
            cx.fill(xywh([0.0, 0.0, 10.0, 10.0]), 0.0, Color32::RED);
            cx.image(
                xywh([10.0, 0.0, 20.0, 10.0]),
                &Image::new(TextureId::User(1), [8.0, 8.0]),
                Color32::WHITE,
            );
            cx.text(
                xywh([30.0, 0.0, 70.0, 20.0]),
                &"Name".into(),
                TextStyle::new(12.0, Align2::LEFT_TOP),
                Color32::RED,
            );
        }
    }
    let ui = drive(row(Element::new(Card).size([100.0, 20.0]).named("Card")).mirrored(true));
    let [
        Shape::Fill { rect: fill, .. },
        Shape::Image { rect: image, uv, .. },
        Shape::Text { rect: text, style, .. },
    ] = ui.get("Card").shapes()
    else {
        panic!("{:?}", ui.get("Card").shapes())
    };
    assert_eq!([fill, image, text].map(|rect| rect.left()), [90.0, 70.0, 0.0]);
    assert_eq!((uv.left(), style.align), (0.0, Align2::RIGHT_TOP));
}

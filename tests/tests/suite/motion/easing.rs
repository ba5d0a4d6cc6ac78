//! Properties that ease.

use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

fn bar(width: Prop<f32>) -> Element<egui_reticle::widgets::Linear> {
    row(button("Bar").width(width))
}

fn width(ui: &Driver) -> f32 {
    ui.get("Bar").rect().width()
}

#[test]
fn it_starts_at_rest_follows_its_curve_and_ends_exactly() {
    for easing in Easing::ALL {
        let target = State::new(300.0);
        let mut ui = drive(bar(target.eased(Timing::curve(easing, 2.0))));
        assert_eq!((width(&ui), ui.next_frame()), (300.0, None));
        ui.advance(50.0);
        target.set(500.3);
        after(&mut ui, 0.5);
        assert!((width(&ui) - (300.0 + 200.3 * easing.apply(0.25))).abs() < 0.01, "{easing:?}");
        assert!(ui.is_in_motion() && ui.next_frame() == Some(0.0));
        ui.advance(1.5);
        assert_eq!((width(&ui), ui.is_in_motion(), ui.next_frame()), (500.3, false, None));
    }
}

#[test]
fn an_interrupted_curve_goes_on_from_where_it_is() {
    let target = State::new(100.0);
    let mut ui = drive(bar(target.eased(SECOND)));
    target.set(300.0);
    after(&mut ui, 0.5);
    target.set(0.0);
    ui.step();
    assert_eq!(width(&ui), 200.0);
    ui.advance(0.25);
    assert_eq!(width(&ui), 150.0);
}

#[test]
fn a_spring_overshoots_only_with_bounce_and_comes_to_rest() {
    for (bounce, peaks) in [(0.0, 200.0..200.01), (0.5, 215.0..217.0), (7.0, 272.0..274.0)] {
        let target = State::new(100.0);
        let mut ui = Driver::new(bar(target.eased(Timing::spring(0.4, bounce))));
        target.set(200.0);
        ui.step();
        let mut widths = vec![width(&ui)];
        while ui.next_frame().is_some() {
            assert!(ui.now() < 7.0);
            ui.advance(0.005);
            widths.push(width(&ui));
        }
        assert!(peaks.contains(&widths.iter().copied().fold(0.0, f32::max)), "{bounce}");
        assert!(matches!(widths[..], [100.0, .., last, 200.0] if (last - 200.0).abs() < 0.11), "{bounce}");
    }
}

#[test]
fn an_interrupted_spring_keeps_its_speed() {
    let target = State::new(100.0);
    let mut ui = drive(bar(target.eased(Timing::spring(1.0, 0.3))));
    let step = |ui: &mut Driver| {
        let before = width(ui);
        after(ui, 0.001);
        width(ui) - before
    };
    target.set(900.0);
    after(&mut ui, 0.2);
    let outwards = step(&mut ui);
    target.set(100.0);
    assert!(outwards > 2.0 && (step(&mut ui) - outwards).abs() < 0.05);
}

#[test]
fn where_it_is_depends_on_the_time_and_not_on_the_frames() {
    let [smooth, hitching] = [30, 1].map(|frames| {
        let target = State::new(100.0);
        let mut ui = Driver::new(bar(target.eased(Timing::spring(0.5, 0.4))));
        target.set(400.0);
        ui.step();
        (0..frames).for_each(|_| ui.advance(0.3 / f64::from(frames)));
        width(&ui).round()
    });
    assert!(smooth == hitching && smooth > 400.0);
}

#[test]
fn vectors_colours_and_counts_ease_through_any_setter() {
    let (place, color, score) = (State::new(Vec2::ZERO), State::new(Color32::BLACK), State::new(0_u32));
    let points = score.eased(SECOND).map(|score| Text::from(format!("{score} points")));
    let mut ui = drive(column((
        button("Moved").offset(place.eased(SECOND)),
        stack(()).size(10.0).named("Swatch").background(color.eased(SECOND)),
        label(points),
    )));
    place.set(vec2(40.0, 80.0));
    color.set(Color32::from_rgb(200, 100, 0));
    score.set(1002);
    after(&mut ui, 0.5);
    assert_eq!((corner(&ui, "Moved"), face_of(&ui, "Swatch")), ([20.0, 40.0], Color32::from_rgb(100, 50, 0)));
    assert!(ui.shows("501 points"));
}

#[test]
fn a_patch_hands_the_movement_on_and_its_new_value_is_eased_to() {
    let units = List::from([("Bar", 100.0)]);
    let unit = |(_, health): &(&str, f32)| bar(Prop::<f32>::from(*health).eased(SECOND));
    let mut ui = drive(column(each(&units, |unit| unit.0, unit)));
    units.set(0, ("Bar", 300.0)).unwrap();
    after(&mut ui, 0.5);
    assert_eq!(width(&ui), 200.0);

    let target = State::new(100.0);
    let view = || bar(target.eased(SECOND));
    let mut ui = drive(view());
    target.set(300.0);
    after(&mut ui, 0.25);
    ui.update(view());
    ui.advance(0.5);
    assert_eq!(width(&ui), 250.0);
}

#[test]
fn bad_values_and_durations_jump() {
    for (value, seconds) in [(f32::NAN, 1.0), (f32::INFINITY, 1.0), (5.0, f32::NAN), (5.0, -1.0), (5.0, 0.0)]
    {
        let target = State::new(value);
        let mut ui = drive(bar(target.eased(seconds)));
        target.set(120.0);
        ui.step();
        assert_eq!((width(&ui), ui.next_frame()), (120.0, None));
    }
}

#[test]
fn each_screen_eases_by_its_own_clock() {
    let target = State::new(100.0);
    let [mut first, mut second] = [(); 2].map(|()| drive(bar(target.eased(SECOND))));
    target.set(200.0);
    after(&mut first, 0.25);
    after(&mut second, 0.75);
    first.step();
    assert_eq!([width(&first), width(&second)], [125.0, 175.0]);
}

#[test]
fn a_property_whose_node_is_removed_asks_for_no_more_frames() {
    let (target, exists) = (State::new(100.0), State::new(true));
    let followed = target.clone();
    let mut ui = drive(column(when(&exists, move || bar(followed.eased(100.0)))));
    target.set(200.0);
    after(&mut ui, 0.1);
    exists.set(false);
    ui.advance(0.1);
    ui.advance(0.1);
    assert_eq!(ui.next_frame(), None);
}

#[test]
fn a_patch_hands_no_property_the_movement_of_another() {
    let view = |is_dim: bool| {
        let control = button("Bar");
        let control = if is_dim { control.alpha(Prop::<f32>::from(0.5).eased(SECOND)) } else { control };
        row(control.width(Prop::<f32>::from(300.0).eased(SECOND)))
    };
    let mut ui = drive(view(true));
    for is_dim in [false, true] {
        ui.update(view(is_dim));
        assert_eq!((width(&ui), ui.is_in_motion()), (300.0, false));
    }
}

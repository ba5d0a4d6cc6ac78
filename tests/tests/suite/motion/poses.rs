//! Offsets, scales and rotations: what is drawn, and what the pointer hits.

use std::f32::consts::FRAC_PI_2;

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

fn target(name: &'static str, rect: [f32; 4]) -> Element<egui_reticle::widgets::Button> {
    button_at(name, rect).on_click(name)
}

/// What a click at each place activates.
#[track_caller]
fn clicks<const N: usize>(ui: &mut Driver, places: [[f32; 2]; N]) -> [&'static str; N] {
    places.map(|place| {
        ui.click_at(place);
        ui.actions::<&str>().pop().unwrap_or("")
    })
}

#[test]
fn a_pose_takes_no_layout_and_changes_no_move() {
    let moved = button("B").offset([300.0, -200.0]).scale(2.0).rotation(1.0);
    let [mut plain, mut posed] = [button("B"), moved].map(|b| drive(column((button("A"), b, button("C")))));
    for name in ["A", "B", "C"] {
        assert_eq!(plain.get(name).rect(), posed.get(name).rect());
    }
    assert_eq!(walk(&mut posed, [Down, Down, Down, Up]), walk(&mut plain, [Down, Down, Down, Up]));
}

#[test]
fn freely_placed_controls_are_ranked_by_their_layout() {
    let others = (0..20).map(|n| button_at(&n.to_string(), [n as f32 * 60.0, 400.0, 50.0, 30.0]));
    let (start, near) =
        (button_at("Start", [0.0, 0.0, 50.0, 30.0]), button_at("Near", [0.0, 100.0, 50.0, 30.0]));
    let mut ui = drive(stack((start.first_selected(), near.offset([0.0, -300.0]), others)));
    assert_eq!(walk(&mut ui, Down), ["Near"]);
}

#[test]
fn the_pointer_hits_what_is_drawn() {
    let mut ui = drive(stack((
        target("Moved", [0.0, 0.0, 100.0, 40.0]).offset([500.0, 300.0]),
        target("Small", [200.0, 0.0, 100.0, 40.0]).scale(0.5),
        target("Turned", [100.0, 200.0, 200.0, 20.0]).rotation(FRAC_PI_2),
        target("Hinged", [800.0, 100.0, 100.0, 40.0]).scale(2.0).pivot([0.0, 0.0]),
    )));
    assert_eq!(clicks(&mut ui, [[50.0, 20.0], [550.0, 320.0]]), ["", "Moved"]);
    assert_eq!(clicks(&mut ui, [[215.0, 20.0], [235.0, 20.0]]), ["", "Small"]);
    assert_eq!(clicks(&mut ui, [[120.0, 210.0], [200.0, 120.0]]), ["", "Turned"]);
    assert_eq!(clicks(&mut ui, [[790.0, 110.0], [990.0, 170.0]]), ["", "Hinged"]);
    let turned = only(&ui, "Turned").on_screen(xywh([0.0, 0.0, 200.0, 20.0]));
    for rect in [turned, ui.get("Turned").drawn_rect()] {
        assert_eq!((rect.min.round(), rect.max.round()), (pos2(190.0, 110.0), pos2(210.0, 310.0)));
    }
}

#[test]
fn poses_nest_and_local_positions_undo_them() {
    let report = |cx: &mut Cx, event: &Event| {
        let position = event.pointer().unwrap().position;
        cx.emit((cx.local(position).round(), cx.on_screen(cx.local(position)).round()));
    };
    let inner = button_at("Inner", [50.0, 0.0, 40.0, 20.0]).offset([10.0, 0.0]).on(EventKind::Down, report);
    let outer = stack(inner).rect(xywh([300.0, 100.0, 100.0, 100.0]));
    let mut ui = drive(stack(outer.pivot([0.0, 0.0]).scale(2.0).rotation(FRAC_PI_2)));
    assert_eq!(corner(&ui, "Inner"), [300.0, 220.0]);
    ui.click_at([290.0, 280.0]);
    assert_eq!(ui.actions::<(Pos2, Pos2)>(), [(pos2(30.0, 5.0), pos2(290.0, 280.0))]);
}

#[test]
fn a_scaled_or_turned_sliders_handle_stays_under_the_pointer() {
    let drag = |scale: f32, rotation: f32| {
        let value = State::new(0);
        let control = slider(0..=100, &value).rect(xywh([400.0, 300.0, 300.0, 30.0]));
        let mut ui = drive(stack(control.pivot([0.0, 0.0]).scale(scale).rotation(rotation)));
        let at = |x| pos2(400.0, 300.0) + egui::emath::Rot2::from_angle(rotation) * vec2(x, 15.0) * scale;
        ui.move_mouse(at(40.0));
        ui.mouse_down();
        ui.move_mouse(at(150.0));
        ui.mouse_up();
        value.get()
    };
    assert!((40..70).contains(&drag(1.0, 0.0)));
    assert_eq!([drag(2.0, 0.0), drag(0.5, FRAC_PI_2)], [drag(1.0, 0.0); 2]);
}

#[test]
fn the_content_of_a_scaled_view_stays_under_the_finger() {
    let view = scroll(column(numbered(100))).named("View").rect(xywh([0.0, 0.0, 200.0, 300.0]));
    let mut ui = drive(stack(view.pivot([0.0, 0.0]).scale(2.0)));
    ui.send([
        finger_down(1, [100.0, 500.0]),
        finger_moved(1, [100.0, 495.0]),
        finger_moved(1, [100.0, 300.0]),
    ]);
    assert_eq!(ui.get("View").scroll_offset(), Some([0.0, 100.0]));
}

#[test]
fn a_node_that_is_moved_into_view_is_drawn_and_one_that_is_moved_out_is_not() {
    let offset = State::new(Vec2::ZERO);
    let rows = (0..200).map(|n| stack(button(n.to_string()).height(40.0).on_click(n)));
    let far = stack(button("Far").height(40.0).on_click(-1).offset(&offset));
    let mut ui = drive(scroll(column((button("Near").height(40.0).offset(&offset), rows, far)).gap(0.0)));
    assert_eq!([showing(&ui, "Near").len(), showing(&ui, "Far").len()], [1, 0]);

    offset.set(vec2(0.0, -8000.0));
    ui.click_at([100.0, 60.0]);
    assert_eq!(
        (showing(&ui, "Near").len(), corner(&ui, "Far"), ui.actions::<i32>()),
        (0, [0.0, 40.0], vec![-1])
    );
}

#[test]
fn a_moved_node_is_cut_off_by_its_ancestors_and_cuts_off_its_own_children() {
    let inside = target("Inside", [0.0, 0.0, 100.0, 40.0]).offset([150.0, 0.0]);
    let mut ui = drive(stack(stack(inside).clip().rect(xywh([0.0, 0.0, 200.0, 40.0])).offset([0.0, 100.0])));
    assert_eq!(only(&ui, "Inside").clip, xywh([0.0, 100.0, 200.0, 40.0]));
    assert_eq!(ui.get("Inside").visible_rect(), Some(xywh([150.0, 100.0, 50.0, 40.0])));
    assert_eq!(clicks(&mut ui, [[170.0, 120.0], [220.0, 120.0]]), ["Inside", ""]);
}

#[test]
fn the_host_is_kept_from_the_pointer_where_nodes_are_drawn() {
    let badge = button_at("Badge", [0.0, 0.0, 20.0, 20.0]).offset([300.0, 0.0]);
    let panel =
        stack((badge, button("Plain"))).background(Background::Panel).rect(xywh([0.0, 0.0, 100.0, 100.0]));
    let ui = drive(stack(panel.offset([50.0, 50.0]).pivot([0.0, 0.0]).scale(2.0)));
    assert_eq!(
        ui.scene().layers[0].blockers,
        [xywh([50.0, 50.0, 200.0, 200.0]), xywh([650.0, 50.0, 40.0, 40.0])]
    );
}

#[test]
fn a_popup_hangs_from_where_its_owner_is_drawn_and_follows_it() {
    let (open, offset) = (State::new(true), State::new(vec2(200.0, 100.0)));
    let owner = button_at("Owner", [0.0, 0.0, 100.0, 40.0]).children(popup(&open, || button("Entry")));
    let mut ui = drive(stack(stack(owner).offset(&offset)));
    assert_eq!(ui.get("Entry").rect().min, pos2(200.0, 140.0));
    offset.set(vec2(50.0, 300.0));
    ui.step();
    assert_eq!(ui.get("Entry").rect().min, pos2(50.0, 340.0));
}

#[test]
fn the_ring_goes_round_what_is_drawn() {
    let control = button_at("Play", [100.0, 100.0, 100.0, 40.0]).offset([50.0, 0.0]).scale(2.0);
    let mut ui = drive(stack(control.rotation(FRAC_PI_2)));
    ui.press(Down);
    let ring = ui.scene().layers[0].items.last().unwrap().on_screen(xywh([0.0, 0.0, 200.0, 80.0]));
    assert_eq!((ring.min.round(), ring.max.round()), (pos2(160.0, 20.0), pos2(240.0, 220.0)));
}

#[test]
fn a_resting_pointer_hovers_what_moves_under_it() {
    let offset = State::new(Vec2::ZERO);
    let mut ui = drive(stack(button_at("Play", [0.0, 0.0, 100.0, 40.0]).offset(offset.eased(SECOND))));
    ui.move_mouse([250.0, 20.0]);
    offset.set(vec2(400.0, 0.0));
    after(&mut ui, 0.5);
    assert_eq!(ui.get("Play").look(), Look::Highlighted);
    ui.advance(0.5);
    assert_eq!(ui.get("Play").look(), Look::Normal);
}

#[test]
fn a_control_that_slides_from_under_a_press_is_still_clicked_unless_the_pointer_has_left() {
    for (release, expected) in [([52.0, 20.0], vec!["Play"]), ([50.0, 200.0], vec![])] {
        let page = stack(target("Play", [0.0, 0.0, 60.0, 40.0])).enter(slide(Side::Bottom).distance(300.0));
        let mut ui = drive(stack(page.offset([0.0, -300.0])));
        ui.move_mouse([50.0, 20.0]);
        ui.mouse_down();
        ui.advance(2.0);
        ui.move_mouse(release);
        ui.mouse_up();
        assert_eq!(ui.actions::<&str>(), expected);
        assert_eq!(clicks(&mut ui, [[50.0, 20.0]]), [""]);
    }
}

#[test]
fn an_animated_look_is_hit_where_it_is_drawn_and_never_slips_from_the_pointer() {
    let scale = PerLook { selected: 2.0, pressed: 0.5, ..PerLook::all(1.0) };
    let offset = PerLook { highlighted: vec2(0.0, -30.0), ..PerLook::default() };
    let look = Transition::Animate(Animation { scale, offset, ..Animation::default() });
    let mut ui = drive(stack(target("Tile", [100.0, 100.0, 100.0, 40.0]).transition(look)));
    ui.move_mouse([150.0, 135.0]);
    ui.rest();
    ui.move_mouse([151.0, 135.0]);
    assert_eq!((corner(&ui, "Tile"), ui.get("Tile").look()), ([100.0, 70.0], Look::Highlighted));

    ui.select("Tile");
    ui.rest();
    ui.move_mouse([60.0, 120.0]);
    ui.mouse_down();
    ui.advance(1.0);
    ui.mouse_up();
    assert_eq!(ui.actions::<&str>(), ["Tile"]);
}

#[test]
fn a_carried_picture_starts_where_its_node_is_drawn() {
    let item = button_at("Item", [0.0, 0.0, 100.0, 40.0]).draggable(()).offset([0.0, 50.0]);
    let mut ui = drive(stack(stack(item).offset([200.0, 0.0])));
    ui.hover("Item");
    ui.mouse_down();
    ui.move_mouse([280.0, 170.0]);
    let corners = showing(&ui, "Item").into_iter().map(|item| item.transform.translation);
    assert_eq!(Vec::from_iter(corners), [vec2(200.0, 50.0), vec2(230.0, 150.0)]);
}

#[test]
fn a_mirrored_screen_mirrors_offsets_and_slides() {
    let at = |mirrored: bool| {
        let control =
            button_at("Play", [100.0, 0.0, 100.0, 40.0]).offset([30.0, 0.0]).enter(slide(Side::End));
        drive(stack(control).mirrored(mirrored)).get("Play").drawn_rect().x_range()
    };
    assert_eq!([at(false), at(true)], [230.0..=330.0, 950.0..=1050.0]);
}

#[test]
fn moving_scaling_or_fading_a_page_neither_lays_it_out_nor_paints_it() {
    let t = State::new(0.0_f32);
    let page = grid(numbered(200)).cell([40.3, 20.7]).columns(20);
    let page = page.offset(t.map(|t| Vec2::splat(*t * 33.3))).scale(t.map(|t| 1.0 - t / 9.0));
    let mut ui = Driver::new(stack(page.rotation(t.map(|t| t / 50.0)).alpha(t.map(|t| 1.0 - t / 2.0))));
    let before = ui.stats();
    for step in 1..=10 {
        t.set(step as f32 / 10.0);
        ui.step();
    }
    let now = ui.stats();
    assert_eq!([now.measured, now.arranged, now.painted], [before.measured, before.arranged, before.painted]);
    assert_eq!((opacity(&ui, "199"), ui.next_frame()), (50.0, None));
}

#[test]
fn bad_numbers_leave_everything_finite() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30, 1e-30] {
        let spoil = |element: Element<_>| element.offset(bad).scale(bad).rotation(bad).pivot(bad);
        let motion =
            Motion::zoom(bad).and(Motion::spin(bad)).and(slide(Side::Top).distance(bad)).stagger(bad);
        let inner = spoil(stack(button("Play").enter(motion.timing(Timing::spring(0.1, bad)))));
        let mut ui = drive(stack(spoil(stack(inner)).enter(motion.timing(bad.min(1.0)).delay(bad.min(1.0)))));
        ui.click_at([640.0, 360.0]);
        ui.press(Down);
        ui.rest();
        let is_finite = |item: &Item| item.on_screen(xywh([0.0, 0.0, 1.0, 1.0])).is_finite();
        assert!(ui.scene().layers[0].items.iter().all(is_finite), "{bad}");
        assert!(ui.get("Play").drawn_rect().is_finite() && ui.selected_name() == Some("Play"), "{bad}");
    }
}

//! A control that has grown is drawn over its neighbours.

use egui_reticle::prelude::*;

use crate::support::*;

fn tile(name: &'static str) -> Element<egui_reticle::widgets::Button> {
    let scale = PerLook { selected: 1.5, ..PerLook::all(1.0) };
    button(name)
        .size(100.0)
        .on_click(name)
        .transition(Transition::Animate(Animation { scale, ..Animation::default() }))
}

#[test]
fn a_grown_tile_is_drawn_and_hit_over_the_next_one_and_the_next_row() {
    let line = |names: [&'static str; 2]| row(names.map(|name| stack(tile(name)))).gap(0.0);
    let mut ui = drive(column([line(["A", "B"]), line(["C", "D"])]).gap(0.0));
    ui.select("A");
    ui.rest();
    assert_eq!(texts(&ui).concat(), "CDBA");
    ui.click_at([115.0, 115.0]);
    assert_eq!(ui.actions::<&str>(), ["A"]);

    ui.rest();
    ui.select("C");
    ui.advance(0.05);
    assert_eq!(texts(&ui).concat(), "BADC", "the one that shrinks stays over its neighbour");
    ui.deselect();
    ui.rest();
    assert_eq!(texts(&ui).concat(), "ABCD");
}

#[test]
fn what_is_stacked_on_a_grown_tile_stays_on_top() {
    let banner = button("Banner").rect(xywh([0.0, 0.0, 300.0, 20.0])).on_click("Banner");
    let mut ui = drive(stack((row([tile("A"), tile("B")]).align(Align2::LEFT_TOP), banner)));
    ui.select("A");
    ui.rest();
    assert_eq!(texts(&ui), ["B", "A", "Banner"]);
    ui.click_at([50.0, 10.0]);
    assert_eq!(ui.actions::<&str>(), ["Banner"]);
}

#[test]
fn a_cell_of_a_virtual_grid_that_its_own_scale_grows_is_raised() {
    let mut ui = drive(virtual_grid(3, |item, _| {
        let look = State::new(Look::Normal);
        let scale = look.map(|look| if *look == Look::Selected { 1.3 } else { 1.0 });
        stack(button(item.to_string()).report_look(&look)).scale(scale.eased(0.1))
    }));
    ui.select("0");
    ui.rest();
    assert_eq!(texts(&ui).concat(), "120");
}

#[test]
fn a_tile_that_grows_under_a_resting_pointer_gets_its_click() {
    for has_motion in [true, false] {
        let mut ui = drive(row([tile("A"), tile("B")]).gap(0.0).align(Align2::LEFT_TOP));
        ui.configure(|settings| settings.motion = has_motion);
        ui.move_mouse([115.0, 50.0]);
        ui.select("A");
        ui.rest();
        ui.mouse_down();
        ui.mouse_up();
        assert_eq!(ui.actions::<&str>(), ["A"]);
    }
}

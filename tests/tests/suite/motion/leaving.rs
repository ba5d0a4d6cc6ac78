//! How nodes go.

use egui_reticle::LEAVING_LIMIT;
use egui_reticle::prelude::*;

use super::*;
use crate::support::*;

/// Each way of taking the same content away.
fn ways(shown: &State<bool>, content: impl Fn() -> View + Clone + 'static) -> [View; 4] {
    let (items, [a, b, c]) =
        (shown.map(|is| Vec::from_iter(is.then_some(()))), [(); 3].map(|()| content.clone()));
    let wrap = |view| column(view).enter_and_leave(fade());
    [
        when(shown, move || wrap(a())),
        switch(shown, move |is| is.then(|| wrap(b()))),
        each(items, |()| (), move |()| wrap(c())),
        wrap(content()).visible(shown).into(),
    ]
}

#[test]
fn what_leaves_is_only_a_picture() {
    for way in 0..4 {
        let (shown, title) = (State::new(true), State::new("Old"));
        let text = title.clone();
        let content = move || button(&text).id("old").height(40.0).on_click("old").first_selected().into();
        let leaver = ways(&shown, content).into_iter().nth(way);
        let mut ui = drive(column((leaver, button("Next").height(40.0).on_click("next"))));
        ui.rest();

        shown.set(false);
        title.set("Changed");
        after(&mut ui, 0.25);
        assert_eq!(
            (corner(&ui, "Old"), opacity(&ui, "Old"), texts(&ui)),
            ([0.0; 2], 75.0, vec!["Old".into(), "Next".into()])
        );
        assert!(!ui.shows("old") && !ui.shows("Old") && !ui.shows("Changed"), "way {way}");
        assert_eq!((ui.get("Next").rect().top(), ui.selected_name()), (0.0, Some("Next")));
        ui.click_at([50.0, 20.0]);
        assert_eq!((ui.actions::<&str>(), ui.scene().layers[0].blockers.len()), (vec!["next"], 1));

        ui.advance(0.75);
        assert_eq!((texts(&ui), ui.is_in_motion()), (vec!["Next".into()], false));
    }
}

#[test]
fn what_comes_back_turns_round_where_it_is_and_nothing_piles_up() {
    for way in 0..4 {
        let shown = State::new(true);
        let mut ui = drive(column(ways(&shown, || label("Panel").into()).into_iter().nth(way)));
        ui.rest();
        let mut expected = 100.0_f32;
        for _ in 0..20 {
            shown.update(|is| *is = !*is);
            ui.step();
            assert_eq!(opacity(&ui, "Panel"), expected.round(), "way {way}");
            ui.advance(0.25);
            expected += (if shown.get() { 100.0 } else { 0.0 } - expected) / 4.0;
        }
    }
}

#[test]
fn a_switch_cross_fades_and_keeps_only_the_last_that_left() {
    let number = State::new(0);
    let mut ui = drive(stack(switch(&number, |n| label(n.to_string()).enter_and_leave(fade()))));
    ui.rest();
    number.set(1);
    after(&mut ui, 0.25);
    assert_eq!([opacity(&ui, "0"), opacity(&ui, "1")], [75.0, 25.0]);
    for n in 2..30 {
        number.set(n);
        after(&mut ui, 0.05);
        assert_eq!(texts(&ui), [n - 1, n].map(|n| n.to_string()));
    }
}

#[test]
fn a_list_that_changes_in_every_frame_keeps_a_bounded_number_and_frees_them() {
    let items = List::from([0]);
    let mut ui = drive(column(each(&items, |n| *n, |n| label(n.to_string()).leave(fade()))));
    let first = only(&ui, "0").node;
    for n in 1..40 {
        items.reset([n]);
        ui.advance(0.01);
    }
    assert_eq!(texts(&ui).len(), LEAVING_LIMIT + 1);
    assert!(ui.shapes(first).is_empty());
    let last = only(&ui, "38").node;
    ui.rest();
    assert!(texts(&ui) == ["39"] && ui.shapes(last).is_empty());
}

#[test]
fn rows_that_are_removed_together_are_staggered_and_only_those_in_view_leave() {
    let items = List::from_iter(0..2000);
    let row = |n: &i32| button(n.to_string()).height(100.0).leave(fade().stagger(0.1));
    let mut ui = Driver::new(scroll(column(each(&items, |n| *n, row)).gap(0.0)));
    items.reset([]);
    after(&mut ui, 0.5);
    assert_eq!(["0", "1", "7"].map(|name| opacity(&ui, name)), [50.0, 60.0, 100.0]);
    assert_eq!(texts(&ui).len(), 8);
}

#[test]
fn it_keeps_its_place_in_the_paint_order() {
    let shown = State::new(true);
    let middle = when(&shown, || (label("b").leave(fade()), label("c").leave(fade())));
    let mut ui = drive(stack((when(&shown, || label("gone")), label("a"), middle, label("d"))));
    shown.set(false);
    after(&mut ui, 0.1);
    assert_eq!(texts(&ui).concat(), "abcd");
}

#[test]
fn it_stays_put_when_its_parent_shrinks_and_goes_along_when_that_scrolls() {
    let shown = State::new(true);
    let leaver = when(&shown, || button("Old").height(100.0).leave(fade()));
    let centred = column((leaver, button("Stays"))).anchor(Anchor::at(Align2::CENTER_CENTER));
    let mut ui = drive(scroll(column((stack(centred).height(700.0), stack(()).height(2000.0)))));
    let [x, y] = corner(&ui, "Old");
    shown.set(false);
    after(&mut ui, 0.1);
    assert_eq!(corner(&ui, "Old"), [x, y]);
    ui.hover("Stays");
    ui.wheel([0.0, -60.0]);
    assert_eq!(corner(&ui, "Old"), [x, y - 60.0]);
}

#[test]
fn a_view_inside_it_goes_on_cutting_its_content_off() {
    let shown = State::new(true);
    let list = || scroll(column(numbered(50))).rect(xywh([0.0, 0.0, 200.0, 100.0])).leave(slide(Side::End));
    let mut ui = drive(stack(when(&shown, list)));
    shown.set(false);
    after(&mut ui, 0.5);
    assert_eq!((corner(&ui, "0"), only(&ui, "0").clip), ([50.0, 0.0], xywh([50.0, 0.0, 200.0, 100.0])));
}

#[test]
fn it_leaves_from_its_own_pose_and_fades_with_the_groups_around_it() {
    let (shown, alpha) = (State::new(true), State::new(0.5));
    let card = || button_at("Card", [100.0, 100.0, 100.0, 40.0]).offset([0.0, 50.0]).scale(2.0);
    let mut ui =
        drive(stack(when(&shown, move || card().leave(Motion::zoom(0.0).timing(SECOND)))).alpha(&alpha));
    let before = only(&ui, "Card");
    shown.set(false);
    ui.step();
    assert_eq!(only(&ui, "Card"), before);
    alpha.set(0.8);
    ui.advance(0.5);
    assert_eq!((corner(&ui, "Card"), opacity(&ui, "Card")), ([100.0, 150.0], 80.0));
}

#[test]
fn it_goes_with_its_parent_as_a_part_of_that() {
    for (leaves, left) in [(Motion::none(), 0), (fade(), 1)] {
        let [outer, inner] = [(); 2].map(|()| State::new(true));
        let shown = inner.clone();
        let panel = move || column(when(&shown, || label("Inner").leave(fade()))).size(100.0).leave(leaves);
        let mut ui = drive(column(when(&outer, panel)));
        let id = only(&ui, "Inner").node;
        inner.set(false);
        after(&mut ui, 0.5);
        outer.set(false);
        after(&mut ui, 0.6);
        assert_eq!(showing(&ui, "Inner").len(), left);
        ui.rest();
        assert!(texts(&ui).is_empty() && ui.shapes(id).is_empty());
    }
}

#[test]
fn a_field_that_leaves_in_the_middle_of_an_edit_stores_its_text_and_shows_it() {
    for way in 0..4 {
        let (shown, name) = (State::new(true), State::new(String::new()));
        let text = name.clone();
        let field = move || text_field(&text).named("Name").into();
        let mut ui = drive(column(ways(&shown, field).into_iter().nth(way)));
        ui.rest();
        ui.click("Name");
        ui.type_text("Ada");
        shown.set(false);
        after(&mut ui, 0.5);
        assert_eq!(
            (name.get().as_str(), ui.editing(), opacity(&ui, "Ada")),
            ("Ada", None, 50.0),
            "way {way}"
        );
    }
}

#[test]
fn a_layer_leaves_in_a_layer_of_its_own() {
    let shown = State::new(true);
    let toast = || stack(button_at("Saved", [10.0, 10.0, 80.0, 30.0])).layer().leave(slide(Side::Bottom));
    let mut ui = drive(stack((label("Page"), when(&shown, toast))));
    shown.set(false);
    after(&mut ui, 0.5);
    let layers = &ui.scene().layers;
    assert_eq!((corner(&ui, "Saved"), layers.len(), layers[1].blocked), ([10.0, 60.0], 2, None));
    ui.rest();
    assert_eq!(ui.scene().layers.len(), 1);
}

#[test]
fn it_is_not_drawn_under_a_pinned_header_or_once_it_is_scrolled_away() {
    let items = List::from_iter(0..100);
    let row = |n: &i32, _: &_| button(n.to_string()).height(100.0).leave(fade());
    let mut ui = drive(virtual_column(&items, row).keyed_by(|n| *n).sticky_headers(|n| *n / 50));
    ui.hover("3");
    ui.wheel([0.0, -150.0]);
    items.remove(2).unwrap();
    after(&mut ui, 0.1);
    assert_eq!(only(&ui, "2").clip.top(), 100.0);
    ui.wheel([0.0, -600.0]);
    assert!(showing(&ui, "2").is_empty() && ui.is_in_motion());
}

#[test]
fn each_node_that_comes_back_takes_up_its_own_picture() {
    let shown = State::new(true);
    let pair = || (button("A").glide(0.2), button("B").enter_and_leave(fade()));
    let mut ui = drive(column(when(&shown, pair)));
    ui.rest();
    shown.set(false);
    after(&mut ui, 0.2);
    shown.set(true);
    ui.step();
    assert_eq!([opacity(&ui, "A"), opacity(&ui, "B")], [100.0, 80.0]);
}

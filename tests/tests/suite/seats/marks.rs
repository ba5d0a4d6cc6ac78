//! Each seat's ring and badge.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Item, SeatStyle, Shape};

use super::{P1, P2, P3, couch};
use crate::support::{button_at, numbered};

fn items(ui: &Driver) -> impl Iterator<Item = (&Item, &Shape)> {
    let items =
        ui.scene().layers.iter().flat_map(|layer| &layer.items).filter(|item| ui.node(item.node).is_none());
    items.flat_map(|item| ui.shapes(item.node).iter().map(move |shape| (item, shape)))
}

/// The colour of each ring, and the box of it that shows.
fn rings(ui: &Driver) -> Vec<(Color32, Rect)> {
    let ring = |(item, shape): (&Item, &Shape)| match shape {
        Shape::Outline { color, .. } => {
            Some((*color, (item.transform * shape.bounds()).intersect(item.clip)))
        }
        _ => None,
    };
    items(ui).filter_map(ring).collect()
}

fn badges(ui: &Driver) -> Vec<(String, Rect)> {
    let badge = |(item, shape): (&Item, &Shape)| match shape {
        Shape::Text { text, rect, .. } => Some((text.to_string(), item.transform * *rect)),
        _ => None,
    };
    items(ui).filter_map(badge).collect()
}

fn are_apart(rects: impl IntoIterator<Item = Rect>) -> bool {
    let rects = Vec::from_iter(rects.into_iter().map(|rect| rect.shrink(0.1)));
    rects
        .iter()
        .enumerate()
        .all(|(index, rect)| rect.is_positive() && !rects[..index].iter().any(|it| it.intersects(*rect)))
}

#[test]
fn eight_seats_on_one_small_control_in_a_corner_all_show() {
    for corner in [[0.0, 0.0], [1240.0, 680.0]] {
        let (ui, seats) = couch(8, stack(button_at("a", [corner[0], corner[1], 40.0, 40.0])));
        let (colors, strips): (Vec<_>, Vec<_>) = rings(&ui).into_iter().unzip();
        assert_eq!(colors, Seat::ALL.map(|seat| seats.style(seat).get().color));
        let (texts, places): (Vec<_>, Vec<_>) = badges(&ui).into_iter().unzip();
        assert_eq!(texts, ["1", "2", "3", "4", "5", "6", "7", "8"]);
        assert!(places.iter().all(|place| ui.root().rect().contains_rect(*place)), "{places:?}");
        assert!(are_apart(strips) && are_apart(places));
    }
}

#[test]
fn a_seats_style_can_change_and_a_click_hides_no_ring() {
    let (mut ui, seats) = couch(2, grid(numbered(3)).padding(40.0));
    seats.style(P2).set(SeatStyle { color: Color32::GOLD, badge: "Ada".into() });
    seats.style(P1).update(|style| style.badge = Text::default());
    ui.click("2");
    ui.rest();
    assert_eq!(
        [P1, P2, P3].map(|seat| ui.focus_ring_of(seat)),
        [Some(ui.get("2").rect()), Some(ui.get("0").rect()), None]
    );
    assert_eq!((rings(&ui)[1].0, badges(&ui).len(), badges(&ui)[0].0.as_str()), (Color32::GOLD, 1, "Ada"));
}

#[test]
fn the_badge_of_a_seat_that_is_scrolled_away_waits_at_the_edge() {
    let (mut ui, _) = couch(2, stack(scroll(column(numbered(80))).id("list")).padding(100.0));
    ui.play_as(P2).press(Nav::End);
    ui.rest();
    let (view, badge) = (ui.get("list").rect(), badges(&ui)[0].1);
    assert_eq!((ui.focus_ring_of(P1), badge.center().y.round()), (None, view.top()));
}

#[test]
fn the_badges_of_seats_that_are_scrolled_away_from_different_rows_do_not_hide_each_other() {
    let (mut ui, _) = couch(3, stack(scroll(column(numbered(80)))).padding(100.0));
    ui.play_as(P2).press(Nav::Down);
    ui.play_as(P3).press(Nav::End);
    ui.rest();
    assert!(badges(&ui).len() == 3 && are_apart(badges(&ui).into_iter().map(|(_, place)| place)));
}

#[test]
fn an_unplugged_seats_marks_are_faint() {
    let (mut ui, _) = couch(1, button("a"));
    ui.unplug();
    assert_eq!(Vec::from_iter(items(&ui).map(|(item, _)| item.tint[3])), [0.4; 3]);
}

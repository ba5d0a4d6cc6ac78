//! The pad never goes dead.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use fastrand::Rng;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn the_first_direction_selects_the_first_selected_control_else_the_first() {
    assert_eq!(walk(&mut drive(column((button("Off").enabled(false), numbered(3)))), Up), ["0"]);
    assert_eq!(
        drive(column((numbered(3), button("Marked").first_selected()))).selected_name(),
        Some("Marked")
    );
}

#[test]
fn the_next_sibling_takes_over_then_the_previous_then_the_nearest() {
    type Withdraw = fn(&str, &State<bool>) -> View;
    let ways: [Withdraw; 3] = [
        |name, present| button(name).visible(present).into(),
        |name, present| button(name).enabled(present).into(),
        |name, present| {
            let name = name.to_owned();
            when(present, move || button(&name))
        },
    ];
    for withdraw in ways {
        let present = [(); 3].map(|()| State::new(true));
        let siblings =
            ["A", "B", "C"].into_iter().zip(&present).map(|(name, present)| withdraw(name, present));
        let mut ui = drive(column((button("Far"), stack(()).height(200.0), row(siblings), button("Near"))));
        ui.select("B");
        for (gone, expected) in [(1, "C"), (2, "A"), (0, "Near")] {
            present[gone].set(false);
            ui.step();
            assert_eq!(ui.selected_name(), Some(expected));
        }
    }
}

#[test]
fn a_selection_with_nowhere_to_go_comes_back_with_the_first_usable_control() {
    let enabled = State::new(true);
    let mut ui = drive(column(numbered(3)).enabled(&enabled));
    ui.select("1");
    enabled.set(false);
    assert_eq!(walk(&mut ui, Down), ["nothing"]);
    enabled.set(true);
    ui.step();
    assert_eq!(ui.selected_name(), Some("1"));
}

/// Containers of every kind, whose parts come, go and are disabled with a few flags and lists.
fn random_menu(rng: &mut Rng, flags: &[State<bool>; 6], items: &List<u8>, depth: u32) -> View {
    let [flag, other] = [(); 2].map(|()| flags[rng.usize(..6)].clone());
    let (kind, seed) = (rng.u8(if depth == 0 { 7..11 } else { 0..11 }), rng.u64(..));
    let (flags, list) = (flags.clone(), items.clone());
    let children = move || {
        let mut rng = Rng::with_seed(seed);
        Vec::from_iter((0..rng.usize(1..4)).map(|_| random_menu(&mut rng, &flags, &list, depth - 1)))
    };
    match kind {
        0 => row(children()).enabled(flag).into(),
        1 => column(children()).visible(flag).remember_selection().into(),
        2 => grid(children()).into(),
        3 => scroll(column(children())).into(),
        4 => when(flag, children),
        5 => modal(&flag, move || column(children())).into(),
        6 => column(children()).focus_scope().visible(flag).into(),
        7 => each(items, |item| *item, move |item| button(item.to_string()).enabled(&flag)),
        8 => virtual_list(items, move |item, _| button(item.to_string()).enabled(item % 2 == 0)).into(),
        9 => button("Free")
            .rect(xywh([rng.f32() * 900.0, rng.f32() * 900.0, 80.0, 30.0]))
            .selectable(flag)
            .into(),
        _ => button("Plain").visible(flag).enabled(other).into(),
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn after_any_edits_one_direction_leaves_a_usable_control_selected(
        seed: u64,
        steps in prop::collection::vec((prop::collection::vec(0..10_usize, 0..4), 0..4_usize), 1..15),
    ) {
        let (mut rng, flags, items) = (Rng::with_seed(seed), [(); 6].map(|()| State::new(true)), List::from_iter(0..5));
        let mut ui = Driver::new(column([(); 3].map(|()| random_menu(&mut rng, &flags, &items, 3))));
        for (edits, direction) in steps {
            for edit in edits {
                match edit {
                    0..6 => flags[edit].update(|on| *on = !*on),
                    6 => _ = items.remove(rng.usize(..4)),
                    7 => items.reset(rng.u8(..4)..rng.u8(..9)),
                    8 => ui.click_at([rng.f32() * 1280.0, rng.f32() * 720.0]),
                    _ => ui.deselect(),
                }
            }
            ui.press(Nav::from(Direction::ALL[direction]));
            let exists = ui.nodes().any(|node| node.is_usable());
            prop_assert_eq!(ui.selected().map(|node| node.is_usable()), exists.then_some(true));
        }
    }
}

#[test]
fn the_selection_moves_on_past_disabled_virtual_items_that_are_not_built() {
    let usable = State::new(0);
    let first = usable.clone();
    let levels = virtual_list(100, move |n, _| {
        let n = *n;
        button(n.to_string()).enabled(first.map(move |first| *first == n))
    });
    let mut ui = drive(column((button("Header"), levels)));
    ui.select("0");
    usable.set(60);
    ui.step();
    assert_eq!(ui.selected_name(), Some("60"));
}

#[test]
fn a_first_selected_control_takes_over_from_the_page_that_it_replaces() {
    let asking = State::new(false);
    let answers = || [button("Yes"), button("No").first_selected()];
    let switched =
        switch(&asking, move |asking| if *asking { Vec::from(answers()) } else { vec![button("Delete")] });
    let toggled =
        (column(answers()).visible(&asking), button("Delete").visible(asking.map(|asking| !asking)));
    for content in [column((switched, button("Quit"))), column((toggled.0, toggled.1, button("Quit")))] {
        asking.set(false);
        let mut ui = drive(content);
        ui.select("Delete");
        asking.set(true);
        ui.step();
        assert_eq!(ui.selected_name(), Some("No"));
    }
}

#[test]
fn an_item_that_ignores_groups_is_found_in_a_disabled_virtual_list() {
    let mut ui = drive(virtual_list(100, |n, _| button(n.to_string()).ignore_parent_groups()).enabled(false));
    assert_eq!(walk(&mut ui, Nav::Down), ["0"]);
}

//! Keys hold through any edits of one frame, and the view holds still or makes room.

use std::cell::Cell;
use std::rc::Rc;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use proptest::prelude::*;

use crate::support::*;

/// Items whose key is their value modulo 1000, in cells of 100 points: as real nodes or virtual ones.
fn cells(items: &List<u32>, is_virtual: bool, columns: usize, position: &ScrollPosition) -> Driver {
    let cell = |item: &u32| button((item % 1000).to_string());
    match is_virtual {
        true => {
            let cells = virtual_grid(items, move |item, _| cell(item)).keyed_by(|item| item % 1000);
            drive(cells.cell(100.0).spacing(0.0).columns(columns).position(position))
        }
        false => {
            let cells = grid(each(items, |item| item % 1000, cell)).cell(100.0).spacing(0.0).columns(columns);
            drive(scroll(cells).position(position))
        }
    }
}

#[test]
fn an_item_keeps_its_node_through_a_removal_and_an_insertion() {
    let edits: [fn(&List<u32>); 5] = [
        |items| items.insert(5, items.remove(2).unwrap()).unwrap(),
        |items| _ = (items.insert(6, 1002), items.remove(2)),
        |items| _ = (items.set(2, 5), items.set(5, 2)),
        |items| _ = (items.remove(2), items.extend([77, 2])),
        |items| _ = (items.clear(), items.push(9), items.push(2)),
    ];
    for (edit, is_virtual) in edits.into_iter().flat_map(|edit| [(edit, false), (edit, true)]) {
        let items = List::from_iter(0..10);
        let mut ui = cells(&items, is_virtual, 1, &ScrollPosition::new());
        ui.select("2");
        let node = ui.selection().get();
        edit(&items);
        ui.rest();
        assert_eq!((ui.selection().get(), ui.get("2").is_in_view(), ui.errors()), (node, true, vec![]));
    }
}

#[test]
fn an_item_that_is_moved_into_the_view_lands_where_it_is_put() {
    for (is_virtual, columns) in [(false, 1), (false, 6), (true, 1), (true, 6)] {
        // From above and below, to the first slot in view, a middle one and the last.
        for (from, to) in
            [0, 599].into_iter().flat_map(|from| [10, 13, 17].map(|line| (from, line * columns)))
        {
            let (items, position) = (List::from_iter(0..600), ScrollPosition::new());
            let mut ui = cells(&items, is_virtual, columns, &position);
            position.scroll_to(Axis::Vertical, 1000.0);
            ui.step();
            let place = ui.get(&to.to_string()).rect();
            items.move_item(from, to).unwrap();
            ui.rest();
            assert_eq!(ui.get(&from.to_string()).rect(), place, "{is_virtual} {columns} {from} {to}");
        }
    }
}

#[test]
fn a_row_that_grows_or_appears_above_the_view_does_not_shift_it() {
    let (height, shown, position) = (State::new(40.0), State::new(false), ScrollPosition::new());
    let above = (stack(()).height(&height), button("New").visible(&shown));
    let mut ui = drive(scroll(column((above, numbered(60)))).position(&position));
    position.scroll_to(Axis::Vertical, 500.0);
    ui.step();
    let before = ui.get("20").rect();
    height.set(300.0);
    shown.set(true);
    ui.step();
    assert_eq!(ui.get("20").rect(), before);
}

#[test]
fn an_edit_of_each_touches_as_many_items_at_any_length() {
    let work = |length: u32| {
        let (items, calls) = (List::from_iter(0..length), Rc::new(Cell::new(0)));
        let (keyed, built) = (calls.clone(), calls.clone());
        let key = move |item: &u32| (keyed.update(|calls| calls + 1), item % 100_000).1;
        let line = move |item: &u32| (built.update(|calls| calls + 1), button(item.to_string())).1;
        let mut ui = Driver::new(scroll(column(each(&items, key, line))));
        calls.set(0);
        items.set(0, 100_000).unwrap();
        items.insert(1, 99_999).unwrap();
        items.move_item(3, length as usize - 3).unwrap();
        items.remove(length as usize - 1).unwrap();
        ui.step();
        calls.get()
    };
    assert_eq!(work(10), work(5000));
}

#[test]
fn a_changed_value_lays_out_as_much_at_any_length() {
    let work = |length: u32| {
        let items = List::from_iter(0..length);
        let mut ui = Driver::new(scroll(column(each(
            &items,
            |n| n % 10_000,
            |n| button(n.to_string()).size([90.0, 30.0]),
        ))));
        let before = ui.stats();
        items.set(3, 10_003).unwrap();
        ui.step();
        let after = ui.stats();
        (after.mounted - before.mounted, after.measured - before.measured, after.arranged - before.arranged)
    };
    assert_eq!([work(100), work(5000)], [(0, 0, 0); 2]);
}

#[test]
fn a_fruitless_search_of_a_virtual_list_is_not_repeated() {
    let usable = State::new(true);
    let bound = usable.clone();
    let mut ui = drive(virtual_list(300, move |n, _| button(n.to_string()).enabled(&bound)).first_selected());
    usable.set(false);
    ui.rest();
    assert_eq!((ui.errors(), ui.selected_name()), (vec![], None));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn after_any_edits_the_nodes_match_the_list_and_each_key_has_kept_its_node(
        is_virtual: bool,
        frames in prop::collection::vec(prop::collection::vec((0..7_u8, 0..20_usize, 0..20_usize), 1..6), 1..6),
    ) {
        let (items, mut fresh) = (List::from_iter(0..8), 8..);
        let mut ui = cells(&items, is_virtual, 12, &ScrollPosition::new());
        let nodes = |ui: &Driver| Vec::from_iter(ui.nodes().filter_map(|node| Some((node.name()?.to_string(), node.id()))));
        for edits in frames {
            let before = nodes(&ui);
            for (kind, a, b) in edits {
                let (a, b) = (a % items.len().max(1), b % items.len().max(1));
                match kind {
                    0 => _ = items.insert(a, fresh.next().unwrap()),
                    1 => _ = items.remove(a),
                    2 => _ = items.update(a, |item| *item += 1000),
                    3 => _ = items.move_item(a, b),
                    4 => _ = items.remove(a).and_then(|item| items.insert(b, item + 1000)),
                    5 => items.extend(fresh.by_ref().take(2)),
                    _ => items.reset(items.snapshot().into_iter().rev().skip(a % 2)),
                }
            }
            ui.step();
            let after = nodes(&ui);
            let keys = Vec::from_iter(items.snapshot().iter().map(|item| (item % 1000).to_string()));
            prop_assert_eq!(Vec::from_iter(after.iter().map(|(key, _)| key.clone())), keys);
            prop_assert!(before.iter().all(|old| after.iter().all(|new| (old.0 == new.0) == (old.1 == new.1))));
        }
    }
}

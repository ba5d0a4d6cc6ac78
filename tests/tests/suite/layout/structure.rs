use std::rc::Rc;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;

use crate::support::*;

#[test]
fn when_and_switch_build_into_the_parents_layout() {
    let (has_save, online) = (State::new(false), State::new(false));
    let status =
        switch(
            &online,
            |online| if *online { vec![button("Host"), button("Join")] } else { vec![button("Retry")] },
        );
    let mut ui = drive(column((when(&has_save, || button("Continue")), status, button("Quit"))));
    assert_eq!(texts(&ui), ["Retry", "Quit"]);

    has_save.set(true);
    online.set(true);
    assert_eq!(walk(&mut ui, [Nav::Down; 4]), ["Continue", "Host", "Join", "Quit"]);
}

#[test]
fn removing_a_node_cancels_its_bindings_and_listeners() {
    let (shown, gold, token) = (State::new(true), State::new(0), Rc::new(()));
    let (watched, held) = (gold.clone(), Rc::downgrade(&token));
    let mut ui = drive(column(when(&shown, move || {
        let token = held.upgrade();
        label(&watched).listen(&watched, move |cx, _| cx.emit(token.is_some()))
    })));
    assert_eq!(Rc::strong_count(&token), 2);

    shown.set(false);
    ui.step();
    gold.set(1);
    ui.step();
    assert_eq!((Rc::strong_count(&token), ui.actions::<bool>()), (1, vec![]));
}

fn lobby(players: &List<u32>) -> Driver {
    drive(scroll(column(each(players, |id| id % 1000, |id| button(id.to_string())))))
}

#[test]
fn each_keeps_nodes_selection_and_place_across_inserts_removals_moves_and_a_reset() {
    let players = List::from_iter(0..100);
    let mut ui = lobby(&players);
    ui.select("50");
    ui.rest();
    let (node, rect, built) = (ui.get("50").id(), ui.get("50").rect(), ui.stats().mounted);

    let edits: [&dyn Fn(); 4] = [
        &|| players.insert(0, 100).unwrap(),
        &|| (0..5).for_each(|_| _ = players.remove(3)),
        &|| players.move_item(90, 1).unwrap(),
        &|| players.reset(20..90),
    ];
    for edit in edits {
        edit();
        ui.rest();
        assert_eq!((ui.selected().unwrap().id(), ui.get("50").rect()), (node, rect));
    }
    assert_eq!(ui.stats().mounted, built + 1);
}

#[test]
fn a_moved_item_is_navigated_in_its_new_place() {
    let players = List::from_iter(0..3);
    let mut ui = lobby(&players);
    ui.select("0");
    players.move_item(0, 2).unwrap();
    assert_eq!(walk(&mut ui, [Nav::Up, Nav::Up]), ["2", "1"]);
}

#[test]
fn an_item_whose_value_changes_is_built_again_and_keeps_the_selection() {
    let players = List::from_iter(0..3);
    let mut ui = lobby(&players);
    ui.select("1");
    players.set(1, 1001).unwrap();
    ui.step();
    assert_eq!((ui.selected_name(), ui.shows("1")), (Some("1001"), false));
}

#[test]
fn a_filtered_list_keeps_the_selection_on_its_item_and_a_panel_follows_that() {
    let (items, divisor, inspected) = (List::from(1..=12), State::new(1), State::new(0));
    let shown = combine((&items, &divisor), |(items, divisor)| {
        Vec::from_iter(items.into_iter().filter(|item| item % divisor == 0))
    });
    let tile = {
        let inspected = inspected.clone();
        move |item: &i32| button(item.to_string()).on_select_set(&inspected, *item)
    };
    let real = column(each(&shown, |item| *item, tile.clone())).into_view();
    for view in [real, virtual_list(&shown, move |item, _| tile(item)).into_view()] {
        divisor.set(1);
        items.reset(1..=12);
        let mut ui = drive(view);
        ui.select("6");
        divisor.set(3);
        items.retain(|item| *item != 9);
        items.update(items.position(|item| *item == 12).unwrap(), |item| *item *= 2).unwrap();
        ui.step();
        assert_eq!((texts(&ui).join(" ").as_str(), ui.selected_name()), ("3 6 24", Some("6")));
        ui.press(Nav::Down);
        assert_eq!(inspected.get(), 24);
    }
}

/// The same items as real nodes and as a virtual list.
fn both_lists(items: &List<u32>) -> [View; 2] {
    let real = scroll(column(each(items, |id| id % 1000, |id| button(id.to_string()))));
    [
        real.into_view(),
        virtual_list(items, |id, _| button(id.to_string())).keyed_by(|id| id % 1000).into_view(),
    ]
}

#[test]
fn the_view_follows_a_selected_item_that_is_moved_along() {
    for kind in 0..2 {
        let items = List::from_iter(0..100);
        let mut ui = drive(both_lists(&items).into_iter().nth(kind).unwrap());
        ui.select("0");
        for place in 0..40 {
            items.move_item(place, place + 1).unwrap();
            ui.advance(0.05);
        }
        ui.rest();
        assert!(ui.get("0").is_in_view() && ui.selected_name() == Some("0"));
    }
}

#[test]
fn going_back_finds_the_item_or_its_successor_whatever_became_of_it_meanwhile() {
    type Edit = fn(&List<u32>);
    let edits: [(Edit, &str); 3] = [
        (|items| items.set(40, 1040).unwrap(), "1040"),
        (|items| _ = items.remove(40), "41"),
        (|items| items.reset([999].into_iter().chain(0..100)), "40"),
    ];
    for (kind, (edit, expected)) in (0..2).flat_map(|kind| edits.map(|edit| (kind, edit))) {
        assert_eq!(selected_on_return(kind, &[edit]), expected);
    }
}

/// Opens a page from item 40, makes each edit in a frame of its own, and goes back.
fn selected_on_return(kind: usize, edits: &[fn(&List<u32>)]) -> String {
    let (items, pages) = (List::from_iter(0..100), Pages::new(false));
    let listed = items.clone();
    let mut ui = drive(page_stack(&pages, move |is_details| match is_details {
        true => button("Rename").into_view(),
        false => both_lists(&listed).into_iter().nth(kind).unwrap(),
    }));
    ui.press([Nav::Down; 41]);
    pages.push(true);
    for edit in edits {
        ui.step();
        edit(&items);
    }
    walk(&mut ui, Nav::Cancel).concat()
}

#[test]
fn going_back_finds_the_item_when_every_row_was_rebuilt_and_others_came_and_went() {
    type Edit = fn(&List<u32>);
    let edits: [(Edit, &str); 3] = [
        (|items| items.reset(1000..1100), "1040"),
        (|items| items.reset((1000..1100).filter(|item| *item != 1040)), "1041"),
        (|items| items.reset([1040].into_iter().chain(0..40).chain(41..100)), "1040"),
    ];
    for (kind, (edit, expected)) in (0..2).flat_map(|kind| edits.map(|edit| (kind, edit))) {
        assert_eq!(selected_on_return(kind, &[edit, |items| items.insert(0, 500).unwrap()]), expected);
    }
}

#[test]
fn a_click_survives_its_row_being_rebuilt_unless_another_control_takes_its_place() {
    for (progress, expected) in [(50, vec!["Cancel"]), (100, vec![])] {
        let downloads = List::from([0]);
        let download = |progress: &u8| {
            let verb = if *progress < 100 { "Cancel" } else { "Delete" };
            row((button(verb).on_click(verb), label(progress.to_string())))
        };
        let mut ui = drive(column(each(&downloads, |_| (), download)));
        ui.hover("Cancel");
        ui.mouse_down();
        for step in [10, progress] {
            downloads.set(0, step).unwrap();
            ui.step();
        }
        ui.mouse_up();
        assert_eq!(ui.actions::<&str>(), expected);
    }
}

#[test]
fn a_view_that_was_scrolled_on_purpose_is_not_pulled_back_to_the_selection() {
    for kind in 0..2 {
        let items = List::from_iter(0..100);
        let mut ui = drive(both_lists(&items).into_iter().nth(kind).unwrap());
        ui.select("3");
        ui.move_mouse([50.0, 50.0]);
        ui.wheel([0.0, -1500.0]);
        let before = ui.get("50").rect();
        items.remove(3).unwrap();
        items.push(100);
        ui.rest();
        assert_eq!((ui.get("50").rect(), ui.selected_name()), (before, Some("4")));
    }
}

#[test]
fn a_press_on_a_removed_row_clicks_no_neighbour_and_a_drag_of_a_rebuilt_one_clicks_nothing() {
    type Edit = fn(&List<u32>);
    for (edit, drag) in
        [((|items| _ = items.remove(0)) as Edit, 0.0), (|items| items.set(0, 1000).unwrap(), 40.0)]
    {
        let items = List::from_iter(0..5);
        let mut ui =
            drive(virtual_list(&items, |id, _| row(button("Delete").grow().draggable(()).on_click(*id))));
        ui.send([finger_down(0, [50.0, 10.0]), finger_moved(0, [50.0 + drag, 10.0])]);
        edit(&items);
        ui.send([finger_up(0, [50.0, 10.0])]);
        assert_eq!(ui.actions::<u32>().len(), 0);
    }
}

#[test]
fn rows_that_are_rebuilt_by_being_selected_are_still_scrolled_to() {
    let mail = List::from_iter((0..100).map(|id| (id, false)));
    let read = mail.clone();
    let row = move |&(id, _): &(usize, bool)| {
        let mail = read.clone();
        button(id.to_string()).on(EventKind::Select, move |_, _| mail.set(id, (id, true)).unwrap())
    };
    let mut ui = drive(scroll(column(each(&mail, |(id, _)| *id, row))));
    ui.press([Nav::Down; 40]);
    ui.rest();
    assert!(ui.selected_name() == Some("39") && ui.get("39").is_in_view());
}

#[test]
fn the_view_holds_still_when_every_row_is_rebuilt_along_with_an_insert_above() {
    let players = List::from_iter(0..100);
    let mut ui = lobby(&players);
    ui.hover("0");
    ui.wheel([0.0, -1500.0]);
    let before = ui.get("50").rect();
    players.reset((500..505).chain(1000..1100));
    ui.step();
    assert_eq!(ui.get("1050").rect(), before);
}

#[test]
fn a_selection_waiting_under_a_modal_keeps_its_column_and_its_end_of_the_list() {
    let (files, open) = (List::from_iter(0..3), State::new(false));
    let file = |id: &u32| row([format!("Open {id}"), format!("Delete {id}")].map(button));
    let mut ui = drive(column((column(each(&files, |id| id % 1000, file)), modal(&open, || button("OK")))));
    ui.select("Open 2");
    open.set(true);
    let edits: [fn(&List<u32>); 3] =
        [|files| _ = files.remove(2), |files| files.set(1, 1001).unwrap(), |files| files.extend(10..20)];
    for edit in edits {
        ui.step();
        edit(&files);
    }
    assert_eq!(walk(&mut ui, Nav::Cancel), ["Open 1001"]);
}

#[test]
fn the_selection_keeps_its_place_when_placeholders_give_way_to_real_items() {
    let items = List::from_iter(0..20);
    let mut ui = drive(grid(each(&items, |n| *n, |n| button(n.to_string()))));
    ui.select("9");
    items.reset(100..120);
    ui.step();
    assert_eq!(ui.selected_name(), Some("109"));
}

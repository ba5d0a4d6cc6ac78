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

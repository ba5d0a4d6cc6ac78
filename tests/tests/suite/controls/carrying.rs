//! Dragging with a pad.

use egui_reticle::{Assist, Input};

use super::*;
use crate::support::*;

fn tile(items: &List<u32>, onto: u32) -> Element<impl Widget + use<>> {
    let items = items.clone();
    button(format!("Item {onto}")).draggable(onto).on_drop(move |_, item: &u32| {
        let [from, to] = [*item, onto].map(|wanted| items.position(|it| *it == wanted).unwrap());
        items.move_item(from, to).unwrap();
    })
}

fn shelf(items: &List<u32>) -> Element<impl Widget + use<>> {
    let list = items.clone();
    row(each(items, |item| *item, move |item| tile(&list, *item))).first_selected()
}

fn order(items: &List<u32>) -> Vec<u32> {
    items.snapshot().into_iter().collect()
}

/// Where the node's pictures are in the scene.
fn pictures_of(ui: &Driver, name: &str) -> Vec<Pos2> {
    let items = ui.scene().layers.iter().flat_map(|layer| &layer.items);
    items.filter(|it| it.node == ui.get(name).id()).map(|it| it.transform * Pos2::ZERO).collect()
}

#[test]
fn an_item_follows_the_selection_and_has_it_after_the_drop() {
    let items = List::from([0, 1, 2, 3]);
    let mut ui = drive(stack(shelf(&items)).padding(50.0));
    ui.press([Nav::Submit, Nav::Right, Nav::Right]);
    let carried = pictures_of(&ui, "Item 0")[1];
    assert!(carried.distance(ui.get("Item 2").rect().min) < 20.0 && ui.get("Item 0").look() == Look::Pressed);
    ui.press(Nav::Submit);
    assert_eq!((order(&items), ui.selected_name()), (vec![1, 2, 0, 3], Some("Item 0")));
    ui.rest();
    assert_eq!((pictures_of(&ui, "Item 0").len(), ui.carried_by(ONE)), (1, None));
}

#[test]
fn cancel_puts_it_back_and_goes_no_further() {
    let (items, is_carried) = (List::from([0, 1, 2]), State::new(false));
    let tiles = [0, 1, 2].map(|item| tile(&items, item).report_carried(&is_carried));
    let mut ui = drive(row(tiles).first_selected().on_command(Nav::Cancel, "leave"));
    ui.press([Nav::Submit, Nav::Right]);
    assert!(is_carried.get());
    ui.press(Nav::Cancel);
    assert_eq!((order(&items), ui.selected_name(), is_carried.get()), (vec![0, 1, 2], Some("Item 0"), false));
    assert!(ui.actions::<&str>().is_empty());
}

#[test]
fn an_item_crosses_a_long_virtual_grid_and_comes_back_on_cancel() {
    let items = List::from_iter(0..100_000);
    let list = items.clone();
    let mut ui = drive(virtual_grid(&items, move |item, _| tile(&list, *item)).cell(100.0).first_selected());
    for (last, selected, first) in [(Nav::Cancel, "Item 0", 0), (Nav::Submit, "Item 0", 1)] {
        ui.press([Nav::Submit, Nav::End]);
        ui.rest();
        assert!(
            ui.get("Item 99999").rect().expand(40.0).contains(*pictures_of(&ui, "Item 0").last().unwrap())
        );
        ui.press(last);
        ui.rest();
        assert_eq!((ui.selected_name(), items.get(0)), (Some(selected), Some(first)));
        assert!(ui.get(selected).is_in_view() && ui.nodes().count() < 200);
    }
}

#[test]
fn the_selection_finds_an_item_that_the_app_moves_to_another_list_some_frames_later() {
    let [bag, chest] = [List::from(["Sword", "Rope"]), List::from(["Gem", "Map"])];
    let item = |name: &&'static str| button(*name).draggable(*name);
    let chest_view = column(each(&chest, |name| *name, item)).on_drop(|cx, name: &&str| cx.emit(*name));
    let mut ui = drive(row((column(each(&bag, |name| *name, item)).first_selected(), chest_view)));
    ui.press([Nav::Submit, Nav::Right, Nav::Submit]);
    wait(&mut ui, 0.3);
    assert_eq!((ui.actions::<&str>(), ui.selected_name()), (vec!["Sword"], Some("Gem")));
    chest.push(bag.remove(0).unwrap());
    ui.step();
    assert_eq!(ui.selected_name(), Some("Sword"));
}

#[test]
fn among_fixed_slots_the_selection_ends_on_the_slot_that_got_the_item() {
    for by_mouse in [false, true] {
        let slots = State::new(["Potion", "Potion", "Sword"]);
        let slot = |to: usize| {
            let swapped = slots.clone();
            button(slots.map(move |slots| slots[to]))
                .id(to.to_string())
                .draggable(to)
                .on_drop(move |_, from: &usize| swapped.update(|slots| slots.swap(*from, to)))
        };
        let mut ui = drive(row([0, 1, 2].map(slot)).first_selected());
        if by_mouse {
            ui.drag("0", "2")
        } else {
            ui.press([Nav::Submit, Nav::Right, Nav::Right, Nav::Submit])
        }
        assert_eq!((slots.get()[2], ui.selected().unwrap().handle()), ("Potion", Some("2")));
    }
}

#[test]
fn a_player_who_has_moved_on_is_not_pulled_back_to_the_item() {
    let items = List::from([0, 1, 2]);
    let tile = |n: &u32| button(n.to_string()).draggable(()).on_drop(|_, (): &()| ());
    let mut ui = drive(row(each(&items, |n| *n, tile)).first_selected());
    ui.press([Nav::Submit, Nav::Right, Nav::Submit, Nav::Right]);
    items.move_item(0, 1).unwrap();
    ui.step();
    assert_eq!(ui.selected_name(), Some("2"));
}

#[test]
fn a_drop_that_is_not_taken_activates_nothing_and_leaves_the_item_in_hand() {
    let picky = button("Shrine").on_click("pray").on_drop(|cx, _: &u32| cx.pass());
    let mut ui = drive(row((button("Sword").draggable(1_u32).first_selected(), picky)));
    let feedback = ui.feedback();
    ui.press([Nav::Submit, Nav::Right, Nav::Submit]);
    assert!(ui.carried_by(ONE).is_some() && ui.actions::<&str>().is_empty());
    ui.press([Nav::Left, Nav::Submit]);
    assert_eq!(ui.carried_by(ONE), None);
    assert_eq!(cues(&feedback), [Cue::Activated, Cue::Moved, Cue::Refused, Cue::Moved, Cue::Closed]);
}

#[test]
fn submit_stays_with_a_control_that_uses_it_and_another_command_picks_up() {
    let potion = button("Potion").on_click("drink").draggable(1_u32).pick_up_with(SCRAP).first_selected();
    let mut ui = drive(row((potion, button("Bin").on_drop(|cx, _: &u32| cx.emit("binned")))));
    ui.press([Nav::Submit, SCRAP, Nav::Right, SCRAP]);
    assert_eq!(ui.actions::<&str>(), ["drink", "binned"]);
}

#[test]
fn a_carry_survives_edits_and_patches_but_not_its_item_or_a_dialog() {
    let (items, is_open) = (List::from([0, 1, 2, 3]), State::new(false));
    let screen = || shelf(&items).children(modal(&is_open, || button("OK")));
    let mut ui = drive(screen());
    ui.press([Nav::Submit, Nav::Right]);
    items.insert(0, 9).unwrap();
    items.retain(|item| *item != 1);
    ui.update(screen());
    ui.press(Nav::Submit);
    assert_eq!((order(&items), ui.selected_name()), (vec![9, 2, 0, 3], Some("Item 0")));

    ui.press([Nav::Submit, Nav::Right]);
    items.retain(|item| *item != 0);
    ui.step();
    assert_eq!((ui.carried_by(ONE), ui.selected_name()), (None, Some("Item 3")));
    ui.press(Nav::Submit);
    is_open.set(true);
    ui.step();
    assert_eq!(ui.carried_by(ONE), None);
}

#[test]
fn a_press_of_the_mouse_puts_it_back_and_a_screen_reader_can_carry() {
    let items = List::from([0, 1, 2]);
    let mut ui = drive(shelf(&items));
    ui.press(Nav::Submit);
    ui.click("Item 1");
    assert_eq!((order(&items), ui.carried_by(ONE)), (vec![0, 1, 2], None));
    ui.send([Input::Assist(ui.get("Item 2").id(), Assist::Activate)]);
    assert!(ui.shows("Picked up"));
    ui.send([Input::Assist(ui.get("Item 0").id(), Assist::Activate)]);
    assert_eq!(order(&items), [2, 0, 1]);
}

#[test]
fn seats_carry_at_once_but_never_the_same_item() {
    let items = List::from([0, 1, 2, 3]);
    let (mut ui, seats) = drive_with_two(shelf(&items));
    ui.press([Nav::Submit, Nav::Right]);
    ui.play_as(TWO).press([Nav::Submit, Nav::Cancel]);
    assert_eq!((ui.carried_by(ONE).is_some(), ui.carried_by(TWO)), (true, None));
    ui.press([Nav::Right, Nav::Right, Nav::Submit, Nav::Right, Nav::Submit]);
    ui.play_as(ONE).press(Nav::Submit);
    assert_eq!((order(&items), ui.selected_name()), (vec![1, 0, 3, 2], Some("Item 0")));
    assert_eq!(ui.play_as(TWO).selected_name(), Some("Item 2"));

    ui.press(Nav::Submit);
    seats.leave(TWO);
    ui.play_as(ONE);
    assert_eq!(ui.carried_by(TWO), None);
}

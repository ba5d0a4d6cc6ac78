//! What a cell of a virtual collection keeps while it is not built.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{SHELF_LIMIT, VirtualGrid};

use crate::support::*;

fn shelf(name: usize, cards: &List<usize>) -> Element<VirtualGrid<usize>> {
    let cards = virtual_grid(cards, move |card, _| button(format!("{name}:{card}")));
    cards.rows(1).cell([150.0, 100.0]).remember_selection()
}

struct Store {
    ui: Driver,
    shelves: List<usize>,
    cards: List<usize>,
    position: ScrollPosition,
}

impl Store {
    /// Shelf 2 is left at card 20, far out of view. Also returns where that card was.
    fn left_at_card_20(page: impl Fn(&List<usize>, List<usize>, &ScrollPosition) -> View) -> (Self, f32) {
        let (shelves, cards, position) =
            (List::from_iter(0..200), List::from_iter(0..50), ScrollPosition::new());
        let mut ui = drive(page(&shelves, cards.clone(), &position));
        ui.select("2:0");
        ui.press([Nav::Right; 22].into_iter().chain([Nav::Left; 2]));
        ui.rest();
        let left = ui.get("2:20").rect().left();
        position.select_item(100);
        ui.rest();
        assert!(!ui.shows("2:20"));
        (Self { ui, shelves, cards, position }, left)
    }

    fn plain() -> (Self, f32) {
        Self::left_at_card_20(|shelves, cards, position| {
            virtual_list(shelves, move |name, _| shelf(*name, &cards))
                .row_height(140.0)
                .position(position)
                .into()
        })
    }

    /// Comes down into a shelf from the one above, and returns what is selected and where.
    fn enter(&mut self, name: usize) -> (String, f32) {
        self.position.select_item(self.shelves.position(|shelf| *shelf == name).unwrap() - 1);
        self.ui.rest();
        self.ui.press(Nav::Down);
        self.ui.rest();
        (self.ui.selected_name().unwrap().to_owned(), self.ui.selected().unwrap().rect().left())
    }
}

#[test]
fn a_shelf_is_as_it_was_left_after_a_walk_down_the_page_and_back() {
    let cards = List::from_iter(0..50);
    let mut ui = drive(virtual_list(40, move |name, _| shelf(*name, &cards)).row_height(140.0));
    ui.select("0:0");
    ui.press([Nav::Right; 20]);
    ui.rest();
    let before = ui.get("0:20").rect();
    for command in [Nav::Down; 15].into_iter().chain([Nav::Up; 15]) {
        ui.press(command);
        ui.rest();
    }
    assert_eq!((ui.selected_name(), ui.get("0:20").rect()), (Some("0:20"), before));
}

#[test]
fn it_keeps_both_through_edits_to_the_shelves_and_to_its_cards() {
    let edits: [fn(&Store); 10] = [
        |store| store.shelves.insert(0, 500).unwrap(),
        |store| _ = store.shelves.remove(0),
        |store| store.shelves.move_item(2, 150).unwrap(),
        |store| store.shelves.insert(60, store.shelves.remove(2).unwrap()).unwrap(),
        |store| store.shelves.reset((0..200).rev()),
        |store| (500..900).for_each(|name| store.shelves.insert(0, name).unwrap()),
        |store| (100..400).for_each(|card| store.cards.insert(0, card).unwrap()),
        |store| store.cards.retain(|card| *card > 5),
        |store| store.cards.move_item(1, 40).unwrap(),
        |store| store.cards.move_item(16, 45).unwrap(),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        let (mut store, left) = Store::plain();
        edit(&store);
        store.ui.step();
        assert_eq!(store.enter(2), ("2:20".to_owned(), left), "edit {number}");
        assert_eq!(store.enter(4).0, format!("4:{}", store.cards.get(0).unwrap()), "edit {number}");
    }
}

#[test]
fn a_card_that_is_gone_gives_way_to_the_next_and_a_shelf_that_is_gone_takes_its_place_along() {
    let (mut store, left) = Store::plain();
    store.cards.retain(|card| ![3, 20].contains(card));
    assert_eq!(store.enter(2), ("2:21".to_owned(), left));

    let (mut store, _) = Store::plain();
    store.cards.reset(0..3);
    assert_eq!(store.enter(2).0, "2:2");

    let (mut store, _) = Store::plain();
    store.shelves.remove(2).unwrap();
    assert_eq!(store.enter(3).0, "3:0");
}

#[test]
fn it_works_under_a_heading_in_a_measured_column_and_with_real_cards() {
    let builders: [fn(usize, &List<usize>) -> View; 3] = [
        |name, cards| column((heading("Shelf"), shelf(name, cards))).remember_selection().into(),
        |name, cards| {
            let cards = cards.clone();
            column(when(true, move || shelf(name, &cards))).into()
        },
        |name, cards| {
            let cards = each(cards, |card| *card, move |card| button(format!("{name}:{card}")).width(150.0));
            scroll(row(cards)).horizontal().remember_selection().into()
        },
    ];
    for build in builders {
        let (mut store, left) = Store::left_at_card_20(|shelves, cards, position| {
            virtual_column(shelves, move |name, _| build(*name, &cards)).position(position).into()
        });
        assert_eq!(store.enter(2), ("2:20".to_owned(), left));
    }
}

#[test]
fn the_control_within_a_card_is_remembered_even_if_the_shelf_was_scrolled_past_it() {
    let (mut store, _) = Store::left_at_card_20(|shelves, cards, position| {
        let shelf = move |&name: &usize, _: &_| {
            let card = move |card: &usize, _: &_| column([button(format!("{name}:{card}")), button("Info")]);
            virtual_grid(&cards, card).rows(1).cell([150.0, 100.0]).remember_selection()
        };
        virtual_list(shelves, shelf).row_height(140.0).position(position).into()
    });
    store.position.select_item(2);
    store.ui.rest();
    store.ui.press(Nav::Down);
    store.ui.hover("2:20");
    store.ui.wheel([-3000.0, 0.0]);
    let far = store.ui.get("2:40").rect().left();
    for item in [100, 1] {
        store.position.select_item(item);
        store.ui.rest();
    }
    assert_eq!(store.ui.get("2:40").rect().left(), far);
    store.ui.press([Nav::Down; 2]);
    let card = store.ui.selected().unwrap().parent().unwrap().children().next().unwrap().name().unwrap();
    assert_eq!((card.as_str(), store.ui.selected_name()), ("2:20", Some("Info")));
}

#[test]
fn a_game_loop_that_describes_the_page_again_loses_nothing() {
    let (cards, position) = (List::from_iter(0..50), ScrollPosition::new());
    let page = |frame: usize| {
        let (cards, shelves) =
            (cards.clone(), Vec::from_iter((0..200 + frame).rev().map(|name| (name, frame))));
        let page = virtual_list(shelves, move |(name, _), _| shelf(*name, &cards)).keyed_by(|shelf| shelf.0);
        page.row_height(140.0).position(&position)
    };
    let mut ui = drive(page(0));
    ui.select("199:0");
    ui.press([Nav::Right; 20]);
    position.select_item(100);
    (1..10).for_each(|frame| ui.update(page(frame)));
    position.select_item(9);
    ui.rest();
    assert_eq!(ui.selected_name(), Some("199:20"));
}

#[test]
fn the_app_can_still_send_a_shelf_elsewhere_while_it_is_away() {
    let own = ScrollPosition::new();
    let (mut store, _) = Store::left_at_card_20(|shelves, cards, position| {
        let own = own.clone();
        let build = move |&name: &usize, _: &_| match name {
            2 => shelf(name, &cards).position(&own),
            _ => shelf(name, &cards),
        };
        virtual_list(shelves, build).row_height(140.0).position(position).into()
    });
    own.scroll_to_item(45);
    store.position.scroll_to_item(2);
    store.ui.rest();
    assert!(store.ui.get("2:45").is_in_view());
}

#[test]
fn the_oldest_shelf_is_forgotten_past_the_limit_and_each_takes_under_a_kilobyte() {
    let (cards, position) = (List::from_iter(0..50), ScrollPosition::new());
    let page = virtual_list(5000, move |name, _| shelf(*name, &cards)).row_height(140.0).position(&position);
    let mut ui = Driver::with_size(page.first_selected(), [200.0, 140.0]);
    let mut visit = |shelves| {
        let walk = || (0..shelves).for_each(|_| ui.press([Nav::End, Nav::Down]));
        allocation_counter::measure(walk).bytes_current
    };
    visit(10);
    let (within, past) = (visit(SHELF_LIMIT), visit(100));
    assert!(within < 1024 * SHELF_LIMIT as i64 && past < 1000, "{within} and {past} bytes");
    for (shelf, card) in [(50, 0), (200, 49)] {
        position.select_item(shelf);
        ui.rest();
        assert_eq!(ui.selected_name(), Some(format!("{shelf}:{card}").as_str()));
    }
}

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::Scroll;
use egui_reticle::{Input, PadId, Stick};

use crate::support::*;

/// Thirty buttons of height 60 in a view of 300 by 400, which can scroll by 1400.
fn list_with(edit: impl FnOnce(Element<Scroll>) -> Element<Scroll>) -> Driver {
    let rows = numbered(30).map(|row| row.height(60.0).on_click(()));
    drive_in([300.0, 400.0], edit(scroll(column(rows).gap(0.0)).named("View")))
}

fn list() -> Driver {
    list_with(|view| view)
}

fn offset(ui: &Driver, name: &str) -> [f64; 2] {
    ui.get(name).scroll_offset().unwrap()
}

/// Lands at the middle, and moves by `step` in each of six frames. The finger stays down.
fn swipe(ui: &mut Driver, step: f32) -> Pos2 {
    let at = |frame: u8| pos2(100.0, 200.0 + step * f32::from(frame));
    ui.send([finger_down(0, at(0))]);
    for frame in 1..=6 {
        ui.advance(1.0 / 60.0);
        ui.send([finger_moved(0, at(frame))]);
    }
    at(6)
}

#[test]
fn the_wheel_scrolls_as_far_as_the_content_goes() {
    let mut ui = list();
    ui.hover("0");
    let offsets = [-90.0, -9000.0, 9000.0].map(|delta| {
        ui.wheel([0.0, delta]);
        offset(&ui, "View")[1]
    });
    assert_eq!(offsets, [90.0, 1400.0, 0.0]);
}

#[test]
fn report_23_a_drag_that_starts_on_a_button_scrolls_and_activates_nothing() {
    let mut ui = list();
    let end = swipe(&mut ui, -20.0);
    assert_eq!(offset(&ui, "View"), [0.0, 120.0]);
    assert!(ui.nodes().all(|node| node.look() != Look::Pressed));
    ui.advance(0.5);
    ui.send([finger_up(0, end)]);
    assert_eq!(ui.actions::<()>().len(), 0);

    ui.send([finger_down(0, [100.0, 200.0]), finger_moved(0, [100.0, 198.0]), finger_up(0, [100.0, 198.0])]);
    assert_eq!((ui.actions::<()>().len(), offset(&ui, "View")), (1, [0.0, 120.0]));
}

#[test]
fn a_fling_coasts_and_comes_to_rest_unless_inertia_is_off() {
    let [coasted, stopped] = [true, false].map(|inertia| {
        let mut ui = list_with(|view| view.inertia(inertia));
        let end = swipe(&mut ui, -20.0);
        ui.send([finger_up(0, end)]);
        ui.rest();
        offset(&ui, "View")[1]
    });
    assert!((400.0..900.0).contains(&coasted) && stopped == 120.0, "{coasted} and {stopped}");
}

#[test]
fn a_finger_that_catches_coasting_content_stops_it_and_clicks_nothing() {
    let mut ui = list();
    let end = swipe(&mut ui, -20.0);
    ui.send([finger_up(0, end)]);
    ui.advance(0.1);
    let caught_at = offset(&ui, "View");

    ui.send([finger_down(0, end)]);
    ui.advance(0.1);
    ui.send([finger_up(0, end)]);
    ui.rest();
    assert_eq!((offset(&ui, "View"), ui.actions::<()>().len()), (caught_at, 0));
}

#[test]
fn an_elastic_edge_gives_less_than_the_pull_and_springs_back() {
    let mut ui = list();
    let end = swipe(&mut ui, 20.0);
    assert!((-100.0..-10.0).contains(&offset(&ui, "View")[1]));
    ui.send([finger_up(0, end)]);
    ui.rest();
    assert_eq!(offset(&ui, "View"), [0.0; 2]);

    let mut rigid = list_with(|view| view.elastic(false));
    swipe(&mut rigid, 20.0);
    assert_eq!(offset(&rigid, "View"), [0.0; 2]);
}

#[test]
fn the_right_stick_scrolls_for_as_long_as_it_is_pushed() {
    let mut ui = list();
    ui.send([Input::Stick(PadId(0), Stick::Right, vec2(0.0, 1.0))]);
    (0..4).for_each(|_| ui.advance(1.0 / 16.0));
    ui.send([Input::Stick(PadId(0), Stick::Right, Vec2::ZERO)]);
    ui.rest();
    assert_eq!(offset(&ui, "View"), [0.0, 300.0]);
}

#[test]
fn the_scrollbar_is_dragged_by_the_mouse() {
    let mut ui = list();
    ui.move_mouse([296.0, 10.0]);
    ui.mouse_down();
    ui.move_mouse([296.0, 900.0]);
    assert_eq!(offset(&ui, "View"), [0.0, 1400.0]);
}

#[test]
fn a_selectable_scrollbar_scrolls_text_by_pad_and_lets_go_at_its_end() {
    let credits = scroll(stack(()).height(600.0)).bars(Bars::Selectable).height(400.0).named("View");
    let mut ui = drive(column((credits, button("Back"))));
    ui.press([Nav::Down, Nav::Down]);
    assert_eq!(offset(&ui, "View"), [0.0, 100.0]);
    assert_eq!(walk(&mut ui, [Nav::Down, Nav::Down]), ["nothing", "Back"]);
}

#[test]
fn code_scrolls_to_a_node_or_an_offset_and_reads_the_position() {
    let position = ScrollPosition::new();
    let mut ui = list_with(|view| view.position(&position));
    ui.scroll_to("25");
    ui.rest();
    assert!(ui.get("25").is_in_view() && position.offset().get() == offset(&ui, "View"));

    position.scroll_to(Axis::Vertical, 1e9);
    ui.step();
    assert_eq!((position.offset().get(), position.extent().get().range), ([0.0, 1400.0], [0.0, 1400.0]));
}

fn shelves() -> Driver {
    let shelf = |shelf: usize| {
        let cards = (0..20).map(|card| button(format!("{shelf}.{card}")).size([150.0, 100.0]));
        scroll(row(cards)).horizontal().named(format!("Shelf {shelf}"))
    };
    drive_in([600.0, 400.0], scroll(column((0..10).map(shelf))).named("Page"))
}

#[test]
fn nested_views_each_take_the_drag_and_the_wheel_along_their_own_axis() {
    let mut ui = shelves();
    ui.send([finger_down(0, [300.0, 50.0]), finger_moved(0, [200.0, 45.0]), finger_up(0, [200.0, 45.0])]);
    ui.send([finger_down(0, [300.0, 90.0]), finger_moved(0, [295.0, 60.0]), finger_up(0, [295.0, 60.0])]);
    assert_eq!((offset(&ui, "Shelf 0"), offset(&ui, "Page")), ([100.0, 0.0], [0.0, 30.0]));

    ui.move_mouse([300.0, 20.0]);
    ui.wheel([-7.0, 0.0]);
    ui.wheel([0.0, -5.0]);
    assert_eq!((offset(&ui, "Shelf 0"), offset(&ui, "Page")), ([107.0, 0.0], [0.0, 35.0]));
}

#[test]
fn the_selection_is_scrolled_into_view_through_nested_views() {
    let mut ui = shelves();
    ui.select("8.15");
    ui.rest();
    assert!(ui.get("8.15").is_in_view());
}

#[test]
fn an_inner_view_at_its_end_passes_the_wheel_on() {
    let inner = scroll(stack(()).height(150.0)).height(100.0).named("Inner");
    let mut ui = drive(scroll(column((inner, stack(()).height(2000.0)))).named("Outer"));
    ui.move_mouse([10.0, 10.0]);
    (0..2).for_each(|_| ui.wheel([0.0, -60.0]));
    assert_eq!((offset(&ui, "Inner")[1], offset(&ui, "Outer")[1]), (50.0, 60.0));
}

#[test]
fn a_view_starts_where_its_content_does() {
    let lazy = || virtual_grid(5000, |item, _| button(item.to_string()));
    let views: [View; 4] = [
        scroll(row(numbered(500)).reversed(true)).horizontal().into(),
        scroll(stack(column(numbered(500)).reversed(true))).into(),
        lazy().start_corner(Corner::LowerLeft).into(),
        lazy().rows(2).start_corner(Corner::UpperRight).into(),
    ];
    assert_eq!(views.map(|view| drive(view).find("0").is_some_and(|first| first.is_in_view())), [true; 4]);
}

#[test]
fn a_swipe_that_starts_sideways_scrolls_and_a_second_finger_carries_on_and_clicks_nothing() {
    let mut ui = list_with(|view| view.inertia(false));
    ui.send([
        finger_down(0, [100.0, 350.0]),
        finger_moved(0, [108.0, 343.0]),
        finger_moved(0, [108.0, 243.0]),
    ]);
    assert_eq!(offset(&ui, "View")[1], 100.0);

    ui.send([finger_down(1, [200.0, 250.0]), finger_moved(1, [200.0, 235.0]), finger_up(1, [200.0, 235.0])]);
    ui.send([finger_down(2, [200.0, 250.0]), finger_moved(2, [200.0, 220.0]), finger_up(0, [108.0, 243.0])]);
    ui.send([finger_moved(2, [200.0, 170.0]), finger_up(2, [200.0, 170.0])]);
    assert_eq!((offset(&ui, "View")[1], ui.actions::<()>().len()), (150.0, 0));
}

#[test]
fn scrolling_to_the_end_takes_in_a_row_added_in_the_same_frame() {
    let (count, position) = (State::new(50), ScrollPosition::new());
    let rows = column(each(&count, |row| *row, |row| button(row.to_string())));
    let mut ui = drive(scroll(rows).position(&position).first_selected());
    count.set(51);
    position.scroll_to(Axis::Vertical, f64::INFINITY);
    ui.rest();
    assert!(ui.get("50").is_in_view());
}

#[test]
fn the_selection_stays_in_view_through_a_resize_and_a_larger_theme() {
    let theme = State::new(Theme::default());
    let mut ui = drive(scroll(column((grid(numbered(70)), button("Last")))).theme(&theme));
    ui.select("Last");
    ui.resize([500.0, 720.0]);
    theme.set(Theme::console());
    ui.rest();
    assert!(ui.get("Last").is_in_view());
}

#[test]
fn reversed_content_keeps_its_start_in_view_as_it_grows() {
    let count = State::new(0);
    let card = |card: &usize| button(card.to_string());
    let real = scroll(row(each(&count, |card| *card, card)).reversed(true)).horizontal().into_view();
    let lazy =
        virtual_grid(&count, move |item, _| card(item)).rows(1).start_corner(Corner::UpperRight).into_view();
    for mut ui in [real, lazy].map(drive) {
        for new in [3, 100, 200] {
            count.set(new);
            ui.resize([1300.0 - new as f32, 720.0]);
            assert!(ui.get("0").is_in_view());
        }
    }
}

#[test]
fn text_above_a_views_only_control_is_read_with_the_pad() {
    let mut ui =
        drive(scroll(column((stack(()).height(2000.0), button("Accept").first_selected()))).named("View"));
    let start = offset(&ui, "View")[1];
    ui.press([Nav::PageUp, Nav::Up]);
    ui.rest();
    assert_eq!(((start - offset(&ui, "View")[1]).round(), ui.actions::<EdgeHit>().len()), (828.0, 0));
}

#[test]
fn the_picture_of_a_dragged_node_stays_with_the_pointer_while_its_list_scrolls() {
    let mut ui = drive(scroll(column(numbered(99).map(|row| row.draggable(())))));
    ui.hover("0");
    ui.mouse_down();
    ui.hover("3");
    let carried = |ui: &Driver| ui.scene().layers[0].items.last().unwrap().transform;
    let before = carried(&ui);
    ui.wheel([0.0, -200.0]);
    assert_eq!(carried(&ui), before);
}

#[test]
fn scrolling_on_past_the_last_control_stops_at_the_end() {
    let mut ui =
        drive(scroll(column((button("Play").first_selected(), stack(()).height(1000.0)))).named("View"));
    for _ in 0..3 {
        ui.press(Nav::Down);
        ui.rest();
    }
    assert_eq!((offset(&ui, "View")[1], ui.actions::<EdgeHit>().len()), (317.0, 1));
}

#[test]
fn a_wish_for_an_offset_stands_when_the_view_is_there_already_or_hidden() {
    let (items, position, shown) = (List::from_iter(0..50), ScrollPosition::new(), State::new(true));
    let rows = column(each(&items, |item| *item, |item| button(item.to_string())));
    let mut ui = drive(column(scroll(rows).position(&position).first_selected().visible(&shown)));
    items.reset((0..50).rev());
    position.scroll_to(Axis::Vertical, 0.0);
    ui.rest();
    assert_eq!(position.offset().get(), [0.0; 2]);

    ui.deselect();
    shown.set(false);
    items.extend(50..70);
    position.scroll_to(Axis::Vertical, f64::INFINITY);
    ui.rest();
    shown.set(true);
    ui.rest();
    assert!(ui.get("69").is_in_view());
}

#[test]
fn a_view_that_was_wheeled_away_stays_however_a_modal_closes() {
    let closers: [fn(&mut Driver, &State<bool>); 3] =
        [|ui, _| ui.click("OK"), |_, open| open.set(false), |ui, _| ui.press(Nav::Cancel)];
    for close in closers {
        let open = State::new(false);
        let mut ui = list_with(|view| view.children(modal(&open, || button("OK").on_click_close())));
        ui.click("0");
        ui.wheel([0.0, -900.0]);
        open.set(true);
        ui.rest();
        close(&mut ui, &open);
        ui.rest();
        assert_eq!((offset(&ui, "View")[1], ui.selected_name()), (900.0, Some("0")));
    }
}

#[test]
fn end_goes_to_the_last_control_and_not_to_a_selectable_bar() {
    let mut ui = drive(scroll(column(numbered(50))).bars(Bars::Selectable).first_selected());
    assert_eq!(walk(&mut ui, [Nav::End, Nav::Home]), ["49", "0"]);
}

#[test]
fn home_and_end_scroll_a_view_with_no_controls() {
    for bars in [Bars::Pointer, Bars::Selectable] {
        let mut ui = drive(virtual_list(1000, |n, _| label(n.to_string())).bars(bars).first_selected());
        ui.press(Nav::End);
        assert!(ui.shows("999"));
        ui.press(Nav::Home);
        assert!(ui.shows("0"));
    }
}

#[test]
fn paging_and_the_right_stick_pass_by_a_view_that_has_nothing_to_scroll() {
    let shelf = |n: usize| scroll(row(button(n.to_string()))).horizontal();
    let mut ui = drive(scroll(column((0..60).map(shelf))).first_selected());
    ui.press(Nav::PageDown);
    ui.rest();
    assert!(ui.selected_name() != Some("0") && ui.selected().unwrap().is_in_view());

    let story = scroll(label("word ".repeat(9000))).named("Story");
    let mut ui = drive(row((scroll(column(numbered(3))).first_selected(), story)));
    ui.send([Input::Stick(PadId(0), Stick::Right, vec2(0.0, 1.0))]);
    ui.advance(0.05);
    assert!(offset(&ui, "Story")[1] > 0.0);
}

#[test]
fn single_edits_above_the_view_leave_a_grid_where_it_is() {
    let (items, position) = (List::from_iter(0..300), ScrollPosition::new());
    let cells = grid(each(&items, |n| *n, |n| button(n.to_string()))).columns(5);
    let mut ui = drive(scroll(cells).position(&position));
    position.scroll_to(Axis::Vertical, 3000.0);
    ui.rest();
    let before = ui.get("150").rect();
    for inserts in [true, false] {
        for n in 0..25 {
            if inserts {
                items.insert(0, 1000 + n).unwrap()
            } else {
                _ = items.remove(0)
            }
            ui.step();
        }
        assert_eq!(ui.get("150").rect(), before);
    }
}

#[test]
fn the_view_does_not_follow_its_top_row_when_that_is_moved_away() {
    let (items, position) = (List::from_iter(0..100), ScrollPosition::new());
    let line = |n: &i32| row((label(n.to_string()), button("Done"))).height(40.0);
    let mut ui = drive(scroll(column(each(&items, |n| *n, line)).gap(0.0)).position(&position));
    position.scroll_to(Axis::Vertical, 410.0);
    ui.step();
    items.move_item(10, 99).unwrap();
    ui.step();
    assert_eq!(position.offset().get()[1], 370.0);
}

#[test]
fn a_press_stops_the_glide_to_the_old_selection_and_so_stays_a_click() {
    let row = |n: usize| button(n.to_string()).on_click(n);
    let mut ui = drive_in([200.0, 200.0], scroll(column((0..40).map(row))).first_selected());
    ui.press([Nav::Down; 6]);
    ui.advance(0.01);
    ui.hover("3");
    ui.mouse_down();
    ui.advance(0.5);
    ui.mouse_up();
    assert_eq!(ui.actions::<usize>(), [3]);
}

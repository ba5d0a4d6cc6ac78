use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{OwnHeights, VirtualGrid};
use egui_reticle::{Assist, Input, Tree, Viewport};
use proptest::prelude::*;

use crate::support::*;

pub const WINDOW: [f32; 2] = [400.0, 600.0];

/// A number, and how many words follow it.
pub type Entry = (usize, usize);
pub type Log = Element<VirtualGrid<Entry, OwnHeights<Entry>>>;

/// From one line to about ten, in no order.
pub fn entry(number: usize) -> Entry {
    (number, number % 1000 * 7919 % 97)
}

pub fn entries(numbers: std::ops::Range<usize>) -> List<Entry> {
    numbers.map(entry).collect()
}

fn line(&(number, words): &Entry) -> Element<egui_reticle::widgets::Label> {
    label(format!("#{}", " word".repeat(words))).named(number.to_string())
}

pub fn plain(entries: &List<Entry>) -> Log {
    virtual_column(entries, |entry, _| line(entry)).keyed_by(|entry| entry.0).id("log")
}

pub fn selectable(entries: &List<Entry>) -> Log {
    virtual_column(entries, |entry, _| line(entry).selectable(true)).keyed_by(|entry| entry.0).id("log")
}

/// The number and the top edge of each entry in view.
pub fn seen(ui: &Tree) -> Vec<(usize, f32)> {
    let cells = ui.find("log").unwrap().children().filter(|cell| cell.visible_rect().is_some());
    cells.filter_map(|cell| Some((cell.name()?.parse().ok()?, cell.rect().top()))).collect()
}

pub fn top_of(ui: &Driver, number: usize) -> f32 {
    ui.get(&number.to_string()).rect().top()
}

/// Scrolled into the middle of its entries, with the mouse over it.
pub fn opened_at(number: usize, log: Log) -> Driver {
    let position = ScrollPosition::new();
    position.scroll_to_item(number);
    let mut ui = drive_in(WINDOW, log.position(&position));
    ui.move_mouse([100.0, 300.0]);
    ui
}

#[test]
fn items_lie_where_a_real_column_puts_them_to_within_a_pixel_each() {
    let tall = |n: &usize| button(n.to_string()).height(20.0 + (n * 37 % 90) as f32).visible(*n != 99);
    let lazy = virtual_column(100, move |n, _| tall(n)).gap(4.0).padding(12.0);
    let real = scroll(column((0..100).map(|n| tall(&n))).gap(4.0)).padding(12.0);
    let [mut lazy, mut real] = [lazy.into_view(), real.into_view()].map(|view| drive_in(WINDOW, view));
    for number in 0..90 {
        for ui in [&mut lazy, &mut real] {
            ui.press(Nav::Down);
            ui.rest();
        }
        assert_eq!(lazy.selected_name(), Some(number.to_string().as_str()));
        assert_eq!(lazy.selected().unwrap().rect(), real.selected().unwrap().rect());
    }
}

#[test]
fn scrolling_moves_what_is_in_view_by_exactly_the_wheel_all_the_way_to_either_end() {
    for (step, outermost) in [(70.0, 0), (-70.0, 199), (450.0, 0), (-450.0, 199)] {
        let mut ui = opened_at(100, plain(&entries(0..200)));
        let mut short_steps = 0;
        for _ in 0..250 {
            let before = seen(&ui);
            ui.wheel([0.0, step]);
            let (number, top) = *before.get(if step > 0.0 { 0 } else { before.len() - 1 }).unwrap();
            let moved = top_of(&ui, number) - top;
            assert!((0.0..=1.0001).contains(&(moved / step)), "{number} moved by {moved}");
            short_steps += usize::from(moved != 0.0 && (moved - step).abs() > 0.01);
        }
        assert!(ui.get(&outermost.to_string()).is_in_view());
        assert!(short_steps <= 3, "only the estimated end may cut a step short, but {short_steps} were");
    }
}

#[test]
fn a_correction_changes_no_pixel_at_a_fractional_scale() {
    let (items, position) = (entries(0..5000), ScrollPosition::new());
    position.scroll_to_item(2500);
    let viewport = Viewport { pixels_per_point: 1.25, ..Viewport::new(WINDOW) };
    let mut ui = Driver::with_viewport(plain(&items).gap(3.3).position(&position), viewport).checked();
    let before = item_of(&ui, "2500").transform;
    for words in 0..40 {
        items.insert(0, (9000 + words, words)).unwrap();
        ui.step();
        assert_eq!(item_of(&ui, "2500").transform, before);
    }
}

#[test]
fn edits_outside_the_view_shift_nothing_in_it() {
    let items = entries(0..100_000);
    let mut ui = opened_at(50_000, plain(&items));
    let before = seen(&ui);
    let edits: [&dyn Fn(); 7] = [
        &|| items.set(before[0].0 - 1, (before[0].0 - 1, 900)).unwrap(),
        &|| items.insert(before[0].0 - 1, (200_000, 300)).unwrap(),
        &|| (0..1000).for_each(|_| _ = items.remove(10)),
        &|| items.move_item(2, 90_000).unwrap(),
        &|| items.extend((100_000..101_000).map(entry)),
        &|| items.reset((49_000..51_000).map(entry)),
        &|| items.reset((0..60_000).map(entry)),
    ];
    for edit in edits {
        edit();
        ui.step();
        assert_eq!(seen(&ui), before);
    }
}

#[test]
fn an_edit_in_view_leaves_the_selection_or_else_the_top_alone() {
    let items = entries(0..1000);
    let mut ui = opened_at(500, selectable(&items));
    let [(cut, _), (first, top), (second, _), ..] = seen(&ui)[..] else { panic!("too few are in view") };
    for number in [cut, second] {
        items.update(number, |entry| entry.1 += 15).unwrap();
        ui.step();
        assert_eq!(top_of(&ui, first), top);
    }

    ui.select(&second.to_string());
    ui.rest();
    let top = top_of(&ui, second);
    items.update(first, |entry| entry.1 += 40).unwrap();
    ui.step();
    assert_eq!(top_of(&ui, second), top);
}

#[test]
fn an_item_that_is_moved_away_does_not_take_the_view_along() {
    let items = entries(0..1000);
    let mut ui = opened_at(500, plain(&items));
    let before = seen(&ui);
    items.move_item(before[1].0, 900).unwrap();
    ui.step();
    assert_eq!(seen(&ui)[0], before[0]);
}

#[test]
fn a_new_order_leaves_a_view_at_its_start() {
    let items = entries(0..1000);
    let mut ui = drive_in(WINDOW, plain(&items));
    items.reset((0..1000).rev().map(entry));
    ui.step();
    assert_eq!(seen(&ui)[0], (999, 0.0));
}

#[test]
fn a_new_width_or_font_holds_the_first_entry_and_the_old_one_brings_back_the_rest() {
    let theme = State::new(Theme::default());
    let mut ui = opened_at(50_000, plain(&entries(0..100_000)).theme(&theme));
    let before = seen(&ui);
    let (first, top) = before[1];
    for size in [[250.0, 600.0], [1200.0, 600.0], [333.0, 400.0]] {
        ui.resize(size);
        assert_eq!(top_of(&ui, first), top, "{size:?}");
    }
    theme.set(Theme::console());
    ui.step();
    assert_eq!(top_of(&ui, first), top);

    theme.set(Theme::default());
    ui.resize([0.0, 0.0]);
    ui.resize(WINDOW);
    assert_eq!(seen(&ui), before);
}

#[test]
fn an_entry_that_fills_the_view_is_held_at_the_same_words_through_a_resize_and_while_it_grows() {
    let items = List::from([(0, 10), (1, 5000), (2, 10)]);
    let mut ui = drive_in(WINDOW, plain(&items).gap(0.0));
    ui.move_mouse([100.0, 300.0]);
    ui.wheel([0.0, -4000.0]);
    let read = |ui: &Driver| -ui.get("1").rect().top() / ui.get("1").rect().height();
    let before = read(&ui);
    ui.resize([800.0, 600.0]);
    assert!((read(&ui) - before).abs() < 0.001);

    let top = top_of(&ui, 1);
    items.set(1, (1, 6000)).unwrap();
    ui.step();
    assert_eq!(top_of(&ui, 1), top);
}

#[test]
fn moves_pages_home_and_end_go_as_in_a_uniform_list_and_end_in_view() {
    let mut ui = drive_in(WINDOW, selectable(&entries(0..100_000)).first_selected());
    let mut press = |command| {
        ui.press(command);
        ui.rest();
        assert!(ui.selected().unwrap().is_in_view(), "{command:?}");
        (ui.selected_name().unwrap().parse::<usize>().unwrap(), seen(&ui))
    };
    assert_eq!([Nav::Down, Nav::End, Nav::Up].map(|command| press(command).0), [1, 99_999, 99_998]);
    let mut last = 99_998;
    for _ in 0..5 {
        let (now, _) = press(Nav::PageUp);
        assert!((3..12).contains(&(last - now)), "a page went from {last} to {now}");
        last = now;
    }
    assert_eq!(press(Nav::Home).1[0], (0, 0.0));
    assert!((3..12).contains(&press(Nav::PageDown).0));
}

#[test]
fn code_reaches_any_item_in_one_frame() {
    let position = ScrollPosition::new();
    let mut ui = drive_in(WINDOW, selectable(&entries(0..100_000)).position(&position));
    ui.rest();
    for number in [9, 14, 70_000, 69_990, 99_999, 3, 0] {
        position.scroll_to_item(number);
        ui.step();
        assert!(ui.get(&number.to_string()).is_in_view() && ui.selected().is_none(), "{number}");
    }
    position.select_item(4321);
    ui.rest();
    assert!(ui.selected_name() == Some("4321") && ui.get("4321").is_in_view());

    position.scroll_to(Axis::Vertical, f64::MAX);
    ui.step();
    assert!((ui.get("99999").rect().bottom() - 600.0).abs() < 0.01);
}

#[test]
fn the_scrollbar_never_jumps_back_and_reaches_both_ends() {
    for count in [60, 100_000] {
        let mut ui = drive_in(WINDOW, plain(&entries(0..count)));
        ui.move_mouse([396.0, 5.0]);
        ui.mouse_down();
        ui.move_mouse([396.0, 700.0]);
        assert!((ui.get(&(count - 1).to_string()).rect().bottom() - 600.0).abs() < 0.01);
        for y in (0..600).step_by(3).rev() {
            let (before, top) = seen(&ui)[0];
            ui.move_mouse([396.0, y as f32]);
            let (after, new_top) = seen(&ui)[0];
            assert!(after < before || (after == before && new_top >= top), "at {y}");
        }
        assert_eq!(seen(&ui)[0], (0, 0.0));
    }
}

#[test]
fn assistive_technology_scrolls_it_and_finds_each_entry_in_order() {
    let mut ui = drive_in(WINDOW, plain(&entries(0..60)));
    assert_eq!(ui.get("log").describe().role, Some(Role::List));
    let mut read = Vec::new();
    for _ in 0..30 {
        let last = read.last().copied();
        read.extend(seen(&ui).into_iter().map(|(number, _)| number).filter(|number| Some(*number) > last));
        ui.send([Input::Assist(ui.get("log").id(), Assist::Scroll(Direction::Down))]);
    }
    assert_eq!(read, Vec::from_iter(0..60));
}

#[test]
fn accesskit_gets_a_list_of_the_entries_in_view_and_new_fonts_shift_nothing() {
    let position = ScrollPosition::new();
    position.scroll_to_item(5000);
    let screen = Screen::new(plain(&entries(0..10_000)).position(&position));
    let mut harness =
        Harness::builder().with_size(WINDOW).build_ui_state(|ui, it: &mut Screen| _ = it.show(ui), screen);
    harness.run();
    let listed = harness.get_by_role(Role::List).children().filter_map(|node| node.value()?.parse().ok());
    let listed: Vec<usize> = listed.collect();
    assert!(
        listed.contains(&5000) && listed.len() < 30 && listed.is_sorted_by(|a, b| a + 1 == *b),
        "{listed:?}"
    );

    let before = seen(harness.state());
    let mut fonts = egui::FontDefinitions::default();
    let wider = fonts.families[&egui::FontFamily::Monospace].clone();
    fonts.families.insert(egui::FontFamily::Proportional, wider);
    harness.ctx.set_fonts(fonts);
    harness.run_steps(3);
    let after = seen(harness.state());
    assert!(after != before && after.contains(&before[1]), "{before:?} became {after:?}");
}

#[test]
fn empty_hidden_and_huge_items_are_no_trouble() {
    let height = |n: &usize| [0.0, f32::NAN, f32::INFINITY][if *n == 0 { 2 } else { n % 2 }];
    let position = ScrollPosition::new();
    let odd = virtual_column(usize::MAX, move |n, _| stack(()).height(height(n)).visible(n % 3 != 1));
    let mut ui = drive_in(WINDOW, odd.gap(-5.0).position(&position));
    for item in [5000, usize::MAX, 0] {
        position.scroll_to_item(item);
        ui.rest();
    }
    assert_eq!(ui.errors(), []);
}

#[test]
fn a_short_column_asks_for_just_the_height_of_its_items() {
    let rows = virtual_column(2, |n, _| button(n.to_string()).height(70.0)).gap(0.0).flexible_height(0.0);
    let ui = drive_in(WINDOW, column((rows, button("Below"))).gap(0.0));
    assert_eq!(ui.get("Below").rect().top(), 140.0);
}

/// Nodes built, measures taken and bytes allocated, for opening, appending, resizing and scrolling.
fn costs(count: usize) -> [[u64; 3]; 4] {
    let (items, mut ui) = (entries(0..count), Driver::with_size(stack(()), WINDOW));
    let steps: [&dyn Fn(&mut Driver); 4] = [
        &|ui| ui.update(plain(&items).stick_to_end().sticky_headers(|_| ())),
        &|ui| ui.step(),
        &|ui| ui.resize([300.0, 600.0]),
        &|ui| {
            ui.move_mouse([100.0, 300.0]);
            (0..100).for_each(|_| ui.wheel([0.0, 30.0]));
        },
    ];
    steps.map(|step| {
        let before = ui.stats();
        let bytes = allocation_counter::measure(|| step(&mut ui)).bytes_total;
        // The next step takes this in.
        items.push(entry(items.len()));
        [ui.stats().mounted - before.mounted, ui.stats().measured - before.measured, bytes]
    })
}

#[test]
fn a_million_entries_cost_what_a_thousand_do() {
    let [few, many] = [1000, 1_000_000].map(costs);
    assert!(few[0][0] < 40, "only what is in view is built: {few:?}");
    for (few, many) in few.iter().zip(&many) {
        assert!(many[..2] == few[..2] && many[2] * 2 <= few[2] * 3, "{few:?} became {many:?}");
    }
}

#[test]
fn memory_stays_small_however_much_is_read() {
    let (items, position) = (entries(0..100_000), ScrollPosition::new());
    let mut ui = Driver::with_size(plain(&items).position(&position), WINDOW);
    for number in (0..20_000).step_by(10) {
        position.scroll_to_item(number);
        ui.step();
    }
    let held = -allocation_counter::measure(|| drop(ui)).bytes_current;
    assert!(held < 250_000, "{held} bytes");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_steps_the_view_is_filled_with_neighbours_that_touch(
        steps in prop::collection::vec((0..7_u8, 0..1000_usize), 1..30),
    ) {
        let (items, position) = (entries(0..300), ScrollPosition::new());
        let mut ui = drive_in(WINDOW, selectable(&items).gap(0.0).position(&position));
        for (new, (step, number)) in (1000..).zip(steps) {
            let index = number % items.len();
            match step {
                0 => items.insert(index, (new, number % 200)).unwrap(),
                1 => _ = items.remove(index),
                2 => items.update(index, |entry| entry.1 = number / 4).unwrap(),
                3 => position.scroll_to_item(index),
                4 => position.scroll_to(Axis::Vertical, number as f64 * 30.0),
                5 => ui.resize([150.0 + number as f32, 600.0]),
                _ => ui.press([Nav::Up, Nav::Down, Nav::PageUp, Nav::PageDown, Nav::End][number % 5]),
            }
            ui.advance(0.03);
            let (seen, all) = (seen(&ui), items.snapshot());
            let mut edge = seen[0].1;
            prop_assert!(edge <= 0.01);
            let first = items.position(|entry| entry.0 == seen[0].0).unwrap();
            for ((number, top), entry) in seen.into_iter().zip(all.iter().skip(first)) {
                prop_assert!(number == entry.0 && (top - edge).abs() < 0.01);
                edge = ui.get(&number.to_string()).rect().bottom();
            }
            prop_assert!(edge >= 599.99);
        }
    }
}

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::Dropdown;
use egui_reticle::{Shape, TextureId};

use crate::support::*;

const SIZES: [&str; 3] = ["Small", "Medium", "Large"];

fn sizes(size: &State<&'static str>) -> Element<Dropdown<&'static str, &'static str>> {
    dropdown(SIZES, size).named("Size").first_selected()
}

/// A dropdown of numbers at this place, with rows of 30 and no padding.
fn numbers_at(rect: [f32; 4], count: usize, value: &State<usize>) -> Element<Dropdown<usize, usize>> {
    let options = List::from_iter(0..count);
    dropdown(&options, value)
        .row_height(30.0)
        .list_padding(0.0)
        .rect(xywh(rect))
        .named("Number")
        .first_selected()
}

fn list_rect(ui: &Driver) -> Rect {
    ui.nodes().find(|node| node.describe().role == Some(Role::List)).unwrap().rect()
}

fn rows(ui: &Driver) -> Vec<String> {
    let rows = ui.nodes().filter(|node| node.is_shown() && node.describe().role == Some(Role::ListBoxOption));
    rows.map(|row| row.name().unwrap().to_string()).collect()
}

#[test]
fn d1_the_caption_shows_the_options_text_and_image_and_follows_the_options() {
    let flag = Image::new(TextureId::User(7), [30.0, 20.0]);
    let (options, value) = (List::from([choice(1, "One")]), State::new(2));
    let mut ui = drive(dropdown(&options, &value).placeholder("Choose").named("Pick"));
    assert_eq!(texts(&ui), ["Choose"]);

    options.push(choice(2, "Two").with_image(flag));
    ui.step();
    assert_eq!(texts(&ui), ["Two"]);
    assert!(
        ui.get("Pick")
            .shapes()
            .iter()
            .any(|shape| matches!(shape, Shape::Image { texture: TextureId::User(7), .. }))
    );
}

#[test]
fn d2_an_index_out_of_range_only_shows_clamped_and_the_own_setter_clamps() {
    let (options, index) = (List::from(SIZES), State::new(9));
    let (mut changes, element) = (index.changes(), dropdown_by_index(&options, &index).named("Size"));
    let clamped = element.clamped_index();
    let mut ui = drive(element);
    assert_eq!((ui.value("Size"), index.get()), ("Large".into(), 9));

    clamped.set(7);
    clamped.set(8);
    options.clear();
    clamped.set(0);
    ui.step();
    assert_eq!((old_and_new(&mut changes), ui.value("Size")), (vec![(9, 2)], "".into()));
}

#[test]
fn a_value_that_is_no_option_and_a_list_with_none_are_left_alone() {
    let size = State::new("Huge");
    let mut ui = drive(column((sizes(&size), dropdown([""; 0], &size).named("Empty"))));
    assert_eq!(walk(&mut ui, [Submit, Cancel, Down, Submit]), ["Small", "Size", "Empty", "Empty"]);
    assert_eq!((size.get(), ui.has_popup()), ("Huge", false));
}

#[test]
fn d3_a_click_a_tap_submit_or_code_opens_it_unless_it_is_disabled() {
    let (open, enabled) = (State::new(false), State::new(true));
    let ways: [&dyn Fn(&mut Driver); 4] =
        [&|ui| ui.click("Size"), &|ui| ui.touch("Size"), &|ui| ui.key(Key::Enter), &|_| open.set(true)];
    let mut ui = drive(sizes(&State::new("Small")).open(&open).enabled(&enabled));
    for expected in [true, false] {
        enabled.set(expected);
        for way in ways {
            way(&mut ui);
            ui.step();
            assert_eq!((ui.has_popup(), open.get()), (expected, expected));
            open.set(false);
            ui.rest();
        }
    }
}

#[test]
fn d3_the_list_is_unclipped_shrinks_to_few_options_and_flips_on_each_axis() {
    let opened = |rect, count| {
        let holder = stack(numbers_at([0.0, 0.0, 40.0, 30.0], count, &State::new(0))).rect(xywh(rect)).clip();
        let mut ui = drive_in([400.0, 400.0], stack(holder));
        ui.press(Submit);
        assert!(ui.get("1").is_in_view());
        list_rect(&ui)
    };
    let below = opened([10.0, 10.0, 40.0, 30.0], 2);
    assert_eq!((below.min, below.height()), (pos2(10.0, 40.0), 60.0));
    assert_eq!(opened([10.0, 10.0, 40.0, 30.0], 99).height(), 240.0);
    assert_eq!(opened([355.0, 360.0, 40.0, 30.0], 2).max, pos2(395.0, 360.0));
}

#[test]
fn d4_it_opens_on_the_current_option_and_hover_and_all_four_directions_move() {
    let mut ui = drive(sizes(&State::new("Medium")));
    assert_eq!(
        walk(&mut ui, [Submit, Right, Up, Left, Down]),
        ["Medium", "Large", "Medium", "Small", "Medium"]
    );
    ui.hover("Large");
    assert_eq!(ui.selected_name(), Some("Large"));
    assert_eq!(SIZES.map(|name| ui.get(name).describe().on.unwrap()), [false, true, false]);
}

#[test]
fn d5_picking_sets_the_value_and_closes_also_on_the_current_option() {
    let size = State::new("Small");
    let mut ui = drive(sizes(&size).on_change(|change| change));
    for name in ["Small", "Large"] {
        ui.click("Size");
        ui.click(name);
        assert_eq!((ui.has_popup(), ui.selected_name()), (false, Some("Size")));
    }
    assert_eq!(
        ui.actions::<Change<&str>>(),
        [Change { old: "Small", new: "Large", source: Source::Pointer }]
    );
}

#[test]
fn d5_a_click_outside_closes_with_no_change_and_reaches_nothing_else() {
    let size = State::new("Small");
    let mut ui = drive(column((button("Other").on_click(()), sizes(&size))));
    ui.press([Submit, Down]);
    ui.click("Other");
    assert_eq!((ui.has_popup(), size.get(), ui.actions::<()>().len()), (false, "Small", 0));
    assert_eq!(ui.selected_name(), Some("Size"));
}

#[test]
fn d6_the_list_fades_in_and_out_and_takes_no_input_on_its_way_out() {
    let size = State::new("Small");
    let mut ui = drive(column((sizes(&size), button("Under").height(200.0).on_click(()))));
    let alpha = |ui: &Driver| ui.scene().layers.get(1).map(|layer| (layer.items[0].tint[3] * 10.0).round());
    ui.press(Submit);
    ui.advance(0.075);
    assert_eq!(alpha(&ui), Some(5.0));
    ui.rest();
    let large = ui.get("Large").rect().center();

    ui.press(Cancel);
    ui.advance(0.03);
    ui.click_at(large);
    assert_eq!((alpha(&ui), size.get(), ui.actions::<()>().len()), (Some(8.0), "Small", 1));
    ui.advance(0.13);
    assert_eq!(alpha(&ui), None);
}

#[test]
fn d6_disabling_hiding_or_removing_it_even_from_its_own_change_leaves_nothing_behind() {
    type Guarded = fn(State<&'static str>, Derived<bool>) -> View;
    let ways: [Guarded; 3] = [
        |size, stays| sizes(&size).enabled(stays).into(),
        |size, stays| sizes(&size).visible(stays).into(),
        |size, stays| when(stays, move || sizes(&size)),
    ];
    for (guard, by_picking) in ways.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let size = State::new("Small");
        let mut ui = drive(column((guard(size.clone(), size.map(|size| *size == "Small")), button("Other"))));
        ui.press([Submit, Down]);
        if by_picking {
            ui.press(Submit)
        } else {
            size.set("Large")
        }
        ui.step();
        assert_eq!((ui.scene().layers.len(), ui.selected_name()), (1, Some("Other")));
    }
}

#[test]
fn d7_the_app_supplies_caption_row_frame_and_blocker() {
    let size = State::new("Small");
    let custom = sizes(&size)
        .caption(|size| label(format!("[{}]", size.unwrap_or(&"?"))))
        .row(|size, chosen| row((label(size.to_uppercase()), label("*").visible(chosen))))
        .frame(|list| column((label("Sizes"), list)))
        .blocker(|| label("Blocker"));
    let mut ui = drive(column(custom));
    ui.press(Submit);
    ui.rest();
    assert_eq!(texts(&ui), ["[Small]", "Blocker", "Sizes", "SMALL", "*", "MEDIUM", "LARGE"]);

    ui.click("LARGE");
    ui.rest();
    assert_eq!(texts(&ui), ["[Large]"]);
}

#[test]
fn d8_typing_jumps_to_a_match_and_one_letter_goes_through_its_options() {
    let mut ui =
        drive(dropdown(["Czech", "Danish", "Dutch", "Ελληνικά"], &State::new("Czech")).first_selected());
    ui.press(Submit);
    let reached = ["du", "d", "dd", "ε", "x"].map(|typed| {
        ui.advance(2.0);
        ui.type_text(typed);
        ui.selected_name().unwrap().to_owned()
    });
    assert_eq!(reached, ["Dutch", "Danish", "Danish", "Ελληνικά", "Ελληνικά"]);
}

#[test]
fn d8_a_disabled_option_is_passed_and_cannot_be_clicked() {
    let value = State::new(1);
    let mut ui = drive(
        dropdown([choice(1, "A"), choice(2, "B").enabled(false), choice(3, "C")], &value).first_selected(),
    );
    assert_eq!(walk(&mut ui, [Submit, Down]), ["A", "C"]);
    ui.click("B");
    assert_eq!((value.get(), ui.has_popup()), (1, true));
    assert_eq!(walk(&mut ui, Up), ["A"]);
}

#[test]
fn d8_several_can_be_chosen_while_the_list_stays_open() {
    let chosen = MultiChoice::new(["Small"]);
    let mut ui = drive(dropdown_multi(SIZES, &chosen).named("Size").first_selected());
    ui.press([Submit, Submit, Down, Submit, Down, Submit, Cancel]);
    assert_eq!(
        (Vec::from_iter(chosen.get()), ui.value("Size")),
        (vec!["Large", "Medium"], "Medium +1".into())
    );
}

#[test]
fn report_13_a_hundred_thousand_options_build_as_many_rows_as_fifty() {
    let built = [50, 100_000].map(|count| {
        let mut ui = Driver::new(stack(numbers_at([0.0, 0.0, 200.0, 30.0], count, &State::new(0))));
        ui.press([Submit, Down]);
        ui.stats().mounted
    });
    assert!(built[0] == built[1] && built[0] < 25, "{built:?}");
}

#[test]
fn report_14_it_opens_with_the_current_option_in_view_on_the_first_frame() {
    let value = State::new(39);
    let mut ui = drive_in([400.0, 210.0], stack(numbers_at([0.0, 0.0, 200.0, 30.0], 40, &value)));
    assert_eq!(walk(&mut ui, Submit), ["39"]);
    assert!(ui.get("39").is_in_view() && list_rect(&ui).height() == 180.0);
    assert_eq!((walk(&mut ui, [Up, Cancel]), value.get()), (vec!["38".to_owned(), "Number".to_owned()], 39));
}

#[test]
fn report_15_a_list_that_fits_on_neither_side_is_cut_to_the_larger_and_scrolls() {
    let value = State::new(0);
    let mut changes = value.changes();
    let mut ui = drive_in([400.0, 220.0], stack(numbers_at([20.0, 100.0, 200.0, 30.0], 6, &value)));
    ui.click("Number");
    assert_eq!(list_rect(&ui), xywh([20.0, 0.0, 200.0, 100.0]));

    ui.hover("1");
    ui.wheel([0.0, -80.0]);
    ui.click("5");
    ui.rest();
    assert_eq!((old_and_new(&mut changes), ui.has_popup()), (vec![(0, 5)], false));
}

#[test]
fn report_16_the_highlight_stays_on_its_option_when_another_is_removed() {
    let (options, value) = (List::from(["P", "Q", "R", "S", "T"]), State::new("P"));
    let mut ui = drive(dropdown(&options, &value).first_selected());
    ui.press([Submit, Down, Down, Down]);
    options.remove(1).unwrap();
    ui.step();
    assert_eq!((rows(&ui).concat(), ui.selected_name()), ("PRST".to_owned(), Some("S")));
    ui.press(Submit);
    assert_eq!(value.get(), "S");
}

#[test]
fn very_long_and_many_lined_options_stay_inside_the_window() {
    let (long, value) = ("long ".repeat(500), State::new("a\nb\nc".to_owned()));
    let mut ui =
        drive_in([400.0, 300.0], dropdown([long, value.get()], &value).label("two\nlines").first_selected());
    ui.press(Submit);
    let window = xywh([0.0, 0.0, 400.0, 300.0]);
    assert!(window.contains_rect(ui.get("two\nlines").rect()) && window.contains_rect(list_rect(&ui)));
}

#[test]
fn a_space_is_part_of_a_search_and_otherwise_picks() {
    let country = State::new("Spain");
    let mut ui = drive(dropdown(["Spain", "United Kingdom", "United States"], &country).first_selected());
    ui.key(Key::Space);
    ui.type_text("united");
    ui.key(Key::Space);
    ui.type_text(" x");
    ui.key(Key::Backspace);
    ui.type_text("s");
    ui.advance(2.0);
    ui.key(Key::Space);
    assert_eq!(country.get(), "United States");
}

#[test]
fn the_highlight_keeps_to_its_value_through_a_refresh_and_a_refill() {
    let servers =
        |ids: std::ops::Range<u8>, ping: u8| ids.map(move |id| choice(id, format!("{id}: {ping} ms")));
    let options = List::from_iter(servers(0..99, 10));
    let mut ui = drive(dropdown(&options, &State::new(70)).first_selected());
    ui.press([Submit, Down]);
    options.reset(servers(1..99, 20));
    ui.step();
    assert_eq!(ui.selected_name(), Some("71: 20 ms"));

    options.clear();
    ui.step();
    options.extend(servers(0..99, 30));
    ui.step();
    assert_eq!(ui.selected_name(), Some("70: 30 ms"));
}

#[test]
fn it_opens_beside_a_current_option_that_is_disabled() {
    let options = Vec::from_iter((0..99).map(|id| choice(id, id.to_string()).enabled(id != 70)));
    assert_eq!(walk(&mut drive(dropdown(options, &State::new(70)).first_selected()), Submit), ["71"]);
}

#[test]
fn the_caption_counts_only_chosen_values_that_are_options() {
    let chosen = MultiChoice::new(["Small", "Huge"]);
    assert_eq!(drive(dropdown_multi(SIZES, &chosen).named("Size")).value("Size"), "Small");
}

#[test]
fn a_letter_in_the_open_list_is_no_shortcut() {
    let mut ui = drive(dropdown(["Low", "Epic"], &State::new("Low")).first_selected());
    ui.press(Submit);
    ui.key(Key::E);
    ui.type_text("e");
    assert_eq!((ui.actions::<Unhandled>(), ui.selected_name()), (vec![], Some("Epic")));
}

#[test]
fn a_dropdown_has_room_for_its_last_options_too() {
    let width =
        |last| drive(row(dropdown(1..=last, &State::new(1)).named("Gold"))).get("Gold").rect().width();
    assert!(width(100_000) > width(99));
}

#[test]
fn switching_a_dropdown_off_closes_its_list() {
    let is_on = State::new(true);
    let mut ui = drive(sizes(&State::new("S")).named("Size").selectable(&is_on));
    ui.click("Size");
    assert!(ui.has_popup());
    is_on.set(false);
    ui.rest();
    assert!(!ui.has_popup());
}

#[test]
fn it_opens_on_the_current_number_of_a_range_that_no_memory_could_hold() {
    for from in [0, 1 << 63, u64::MAX - 1] {
        let seed = State::new(from);
        let view = || column(dropdown(0..=u64::MAX, &seed).label("Seed").first_selected());
        let mut ui = drive(view());
        ui.press(Nav::Submit);
        assert_eq!(ui.selected().unwrap().describe().on, Some(true));
        ui.press(Nav::Down);
        ui.update(view());
        ui.rest();
        assert!(ui.get(&(from + 1).to_string()).is_in_view());
        ui.press(Nav::Submit);
        assert_eq!((seed.get(), ui.value("Seed")), (from + 1, (from + 1).to_string().into()));
    }
}

#[test]
fn typing_in_a_range_jumps_to_the_number() {
    for (range, typed, expected) in [
        (0..=i64::from(u32::MAX), "4000000011", "4000000011"),
        (0..=99, "11", "11"),
        (1905..=2030, "19", "1905"),
        (1905..=2030, "201", "2010"),
        (-50..=50, "-7", "-7"),
        (5..=9, "x", "5"),
    ] {
        let mut ui = drive(column(dropdown(range, &State::new(5)).first_selected()));
        ui.press(Nav::Submit);
        ui.type_text(typed);
        assert_eq!(ui.selected_name(), Some(expected));
    }
}

#[test]
fn a_range_can_be_bound_by_index_or_to_a_set() {
    let (index, chosen) = (State::new(7), MultiChoice::new([3, 4_000_000_000]));
    let mut ui = drive(column((
        dropdown_by_index(10..=u32::MAX, &index).label("Index"),
        dropdown_multi(0..=u32::MAX, &chosen).label("Set"),
    )));
    assert_eq!([ui.value("Index"), ui.value("Set")], ["17", "3 +1"]);
    ui.click("Set");
    ui.press([Nav::End, Nav::Submit, Nav::Cancel, Nav::Up, Nav::Submit, Nav::Down, Nav::Submit]);
    assert_eq!((index.get(), chosen.get().contains(&u32::MAX), ui.value("Set")), (8, true, "3 +2".into()));
}

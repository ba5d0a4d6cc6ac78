use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use egui_reticle::{Input, PROBE_LIMIT};

use crate::support::*;

#[test]
fn a_mode_limits_the_ways_out_and_none_is_never_landed_on() {
    let ways_out = |mode| {
        let mut cells = Vec::from_iter(numbered(9));
        cells[4] = button("4").navigation(mode).link(Direction::Up, "8");
        let mut ui = drive(grid(cells).columns(3));
        let from = ui.get("4").id();
        Direction::ALL
            .map(|direction| ui.neighbour(from, direction).map_or("-".into(), |to| to.name().unwrap()))
            .join("")
    };
    let modes =
        [NavMode::Automatic, NavMode::Horizontal, NavMode::Vertical, NavMode::Explicit, NavMode::None];
    assert_eq!(modes.map(ways_out), ["3587", "358-", "--87", "--8-", "----"]);

    let mut ui =
        drive(column((button("A").first_selected(), button("B").navigation(NavMode::None), button("C"))));
    assert_eq!(walk(&mut ui, Down), ["C"]);
}

#[test]
fn a_link_to_something_unusable_gives_way_to_the_automatic_move() {
    let enabled = State::new(false);
    let first = button("A").link(Direction::Down, "C").first_selected();
    let mut ui = drive(column((first, button("B"), button("C").enabled(&enabled))));
    assert_eq!(walk(&mut ui, [Down, Up]), ["B", "A"]);
    enabled.set(true);
    assert_eq!(walk(&mut ui, Down), ["C"]);
}

#[test]
fn down_never_skips_a_row_and_right_never_changes_rows_where_the_balloon_does() {
    let moves = |rule| {
        let far_right = row((spacer(Axis::Horizontal), button("Far")));
        let mut ui = drive(column((row(button("Start")), far_right, row(button("Below")))));
        ui.configure(|settings| settings.rule = rule);
        [Down, Right].map(|command| {
            ui.select("Start");
            walk(&mut ui, command).concat()
        })
    };
    assert_eq!(moves(NavRule::Structure), ["Far", "Start"]);
    assert_eq!(moves(NavRule::Balloon), ["Below", "Far"]);
}

#[test]
fn wrapping_keeps_to_the_row_or_column_or_goes_on_as_reading_does() {
    let wrapped = |wrap| {
        let real =
            grid(numbered(8)).columns(3).wrap(Axis::Horizontal, wrap).wrap(Axis::Vertical, Wrap::InLine);
        let lazy = virtual_grid(8, |item, _| button(item.to_string())).columns(3);
        let lazy = lazy.wrap(Axis::Horizontal, wrap).wrap(Axis::Vertical, Wrap::InLine);
        [drive(real.first_selected()), drive(lazy.first_selected())]
            .map(|mut ui| walk(&mut ui, [Left, Right, Up, Down]).concat())
    };
    assert_eq!(wrapped(Wrap::Off), ["0171"; 2]);
    assert_eq!(wrapped(Wrap::InLine), ["2060"; 2]);
    assert_eq!(wrapped(Wrap::NextLine), ["7060"; 2]);
}

#[test]
fn one_control_can_wrap_and_a_wrap_reaches_what_is_scrolled_away() {
    let mut ui = drive(column((
        button("Top").wrap(Axis::Vertical, Wrap::InLine).first_selected(),
        scroll(column(numbered(99))),
    )));
    assert_eq!(walk(&mut ui, [Up, Down, Up]), ["98", "Top", "98"]);
    ui.select("98");
    assert_eq!(walk(&mut ui, Down), ["98"]);

    let mut ui = drive(
        virtual_list(1_000_000, |item, _| button(item.to_string()))
            .wrap(Axis::Vertical, Wrap::InLine)
            .first_selected(),
    );
    assert_eq!(walk(&mut ui, [Up, Down]), ["999999", "0"]);
}

#[test]
fn a_container_can_remember_its_last_selected_child() {
    for (remembers, expected) in [(true, "3"), (false, "0")] {
        let side = column(numbered(4));
        let side = if remembers { side.remember_selection() } else { side };
        let mut ui = drive(row((side, button("Detail"))).align(Align2::LEFT_TOP));
        ui.select("3");
        ui.select("Detail");
        assert_eq!(walk(&mut ui, Left), [expected]);
    }
}

#[test]
fn from_outside_only_what_a_scroll_view_shows_counts() {
    let position = ScrollPosition::new();
    let rows =
        scroll(column(numbered(50).map(|row| row.height(40.0))).gap(0.0)).position(&position).height(200.0);
    let mut ui = drive(column((button("Header").first_selected(), rows)));
    position.scroll_to(Axis::Vertical, 400.0);
    assert_eq!(walk(&mut ui, Down), ["10"]);
}

#[test]
fn tab_and_shift_tab_follow_the_tree_and_go_round() {
    let lazy = virtual_list(2, |item, _| button(item.to_string()));
    let mut ui = drive(column((row((button("A"), button("Off").enabled(false), button("B"))), lazy)));
    assert_eq!(walk(&mut ui, [Next; 5]), ["A", "B", "0", "1", "A"]);
    ui.send([Input::KeyDown { key: Key::Tab, shift: true }]);
    assert_eq!(ui.selected_name(), Some("1"));
}

#[test]
fn paging_moves_by_a_view_and_home_and_end_stay_in_it() {
    let row = |item: usize| button(item.to_string()).height(40.0);
    let real = scroll(column((0..500).map(row)).gap(0.0)).height(400.0);
    let lazy = virtual_list(500, move |item, _| row(*item)).row_height(40.0).spacing(0.0).height(400.0);
    for rows in [View::from(real), lazy.into()] {
        let mut ui = drive(column((button("Header"), rows, button("Footer"))));
        ui.select("0");
        let commands = [PageDown, PageDown, PageUp, End, PageDown, Down, Home];
        assert_eq!(walk(&mut ui, commands), ["10", "20", "10", "499", "499", "Footer", "Header"]);
    }
}

#[test]
fn unusable_items_of_a_virtual_list_are_passed_whether_or_not_they_are_built() {
    let list = |gap: usize| {
        virtual_list(1_000_000, move |item, _| button(item.to_string()).enabled(item % gap == 0))
    };
    assert_eq!(walk(&mut drive(list(300).first_selected()), Down), ["300"]);
    assert_eq!(walk(&mut drive(list(PROBE_LIMIT * 2).first_selected()), Down), ["0"]);
    assert_eq!(
        walk(&mut drive(list(500_000).skip(|item| item % 500_000 != 0).first_selected()), Down),
        ["500000"]
    );
}

#[test]
fn a_move_that_finds_nothing_reports_the_edge() {
    let mut ui = drive(column(numbered(2)).first_selected());
    ui.press([Up, Down, Down, Right]);
    assert_eq!(ui.actions::<EdgeHit>(), [Direction::Up, Direction::Down, Direction::Right].map(EdgeHit));
}

#[test]
fn a_wrap_into_a_scrolled_neighbour_keeps_its_line_and_reaches_the_far_end() {
    let shelf = virtual_grid(1000, |item, _| button(item.to_string())).rows(1);
    let mut ui = drive(row((button("Menu").first_selected(), shelf)).wrap(Axis::Horizontal, Wrap::InLine));
    assert_eq!(walk(&mut ui, Left), ["999"]);

    let header = row(button("Header").first_selected());
    let mut ui =
        drive(column((header, scroll(grid(numbered(90)).columns(3)))).wrap(Axis::Vertical, Wrap::InLine));
    assert_eq!(walk(&mut ui, Up), ["87"]);
}

#[test]
fn a_container_remembers_the_place_of_a_control_that_changes_goes_or_is_disabled() {
    for is_virtual in [false, true] {
        let (stock, locked) = (List::from_iter((0..6).map(|item| (item, 1))), State::new(0));
        let lock = locked.clone();
        let line = move |(item, _): (i32, i32)| {
            button(item.to_string()).enabled(lock.map(move |locked| *locked != item + 1))
        };
        let list: View = match is_virtual {
            true => virtual_list(&stock, move |item, _| line(*item)).remember_selection().into(),
            false => column(each(&stock, |item| item.0, move |item| line(*item))).remember_selection().into(),
        };
        let mut ui =
            drive(row((list, column((button("Buy").link(Direction::Left, "Gone"), spacer(Axis::Vertical))))));
        ui.select("3");
        let mut back_after = |edit: &dyn Fn()| {
            ui.press(Right);
            edit();
            ui.step();
            walk(&mut ui, Left).remove(0)
        };
        assert_eq!(back_after(&|| stock.set(3, (3, 0)).unwrap()), "3");
        assert_eq!(back_after(&|| _ = stock.remove(3)), "4");
        assert_eq!(back_after(&|| locked.set(5)), "2");
    }
}

#[test]
fn a_virtual_list_is_entered_though_all_that_it_shows_is_disabled() {
    let between = |first_usable: usize| {
        let levels = virtual_list(5000, move |n, _| button(n.to_string()).enabled(*n >= first_usable));
        drive(column((button("Header").first_selected(), levels, button("Footer"))))
    };
    assert_eq!(walk(&mut between(30), Down), ["30"]);
    assert_eq!(walk(&mut between(5000), Down), ["Footer"]);
}

#[test]
fn with_none_in_line_the_gaps_ahead_and_aside_are_weighed_together() {
    let from = button_at("From", [300.0, 300.0, 60.0, 40.0]).first_selected();
    let tiles =
        (from, button_at("Far", [340.0, 60.0, 200.0, 40.0]), button_at("Near", [380.0, 350.0, 100.0, 40.0]));
    assert_eq!(walk(&mut drive(stack(tiles)), Right), ["Near"]);

    // Both lie between it and the one in line.
    let from = button_at("From", [0.0, 0.0, 60.0, 40.0]).first_selected();
    let between = (button_at("Far", [900.0, 44.0, 60.0, 40.0]), button_at("Near", [70.0, 50.0, 60.0, 40.0]));
    assert_eq!(
        walk(&mut drive(stack((from, between, button_at("Below", [0.0, 200.0, 60.0, 40.0])))), Down),
        ["Near"]
    );
}

#[test]
fn down_into_a_panel_passes_no_row_for_a_wider_one() {
    let top = row((spacer(Axis::Horizontal), button("Close").first_selected()));
    let panel = column((row(button("First")), row(button("Second").width(900.0))));
    assert_eq!(walk(&mut drive(column((top, panel))), Down), ["First"]);
}

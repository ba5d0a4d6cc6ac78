//! What can be selected can be seen: a screen or a popup that does not fit scrolls by itself.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Tree, Viewport};

use crate::support::*;

fn is_seen(ui: &Driver, name: &str) -> bool {
    ui.get(name).is_in_view() && ui.root().rect().expand(0.01).contains_rect(ui.get(name).rect())
}

fn options() -> View {
    column(((0..10).map(|n| button(format!("Option {n}"))), button("Save").on_click("save"))).into()
}

fn screen_and_popups() -> [View; 3] {
    let open = || State::new(true);
    let owner = button("More").children(popup(&open(), options));
    [options(), column(modal(&open(), options)).into(), column(owner).into()]
}

#[test]
fn a_screen_or_popup_that_is_too_tall_follows_the_selection() {
    for view in screen_and_popups() {
        let mut ui = drive_in([640.0, 360.0], view);
        ui.select("Option 0");
        ui.rest();
        assert_eq!((ui.get("Save").is_in_view(), ui.get("Save").visible_rect()), (false, None));
        assert!(ui.get("Option 0").rect().bottom() <= ui.get("Option 1").rect().top());
        for name in (1..10).map(|n| format!("Option {n}")).chain(["Save".into()]) {
            ui.press(Nav::Down);
            ui.rest();
            assert!(ui.selected_name() == Some(&name) && is_seen(&ui, &name), "{name}");
        }
    }
}

#[test]
fn the_wheel_and_the_scrollbar_reach_the_rest_of_it() {
    for (by_wheel, view) in
        [true, false].into_iter().flat_map(|how| screen_and_popups().map(|view| (how, view)))
    {
        let mut ui = drive_in([640.0, 360.0], view);
        ui.hover("Option 1");
        if by_wheel {
            ui.wheel([0.0, -1000.0]);
        } else {
            let bar =
                ui.nodes().find(|node| node.is_shown() && node.describe().role == Some(Role::ScrollBar));
            ui.click_at(bar.unwrap().rect().center_bottom() - vec2(0.0, 2.0));
        }
        ui.rest();
        assert!(is_seen(&ui, "Save"));
    }
}

#[test]
fn it_scrolls_only_while_the_window_is_too_small() {
    for view in screen_and_popups() {
        let mut ui = drive(view);
        ui.select("Save");
        ui.rest();
        let roomy = ui.get("Save").rect();
        for _ in 0..2 {
            ui.resize([640.0, 200.0]);
            ui.rest();
            assert!(is_seen(&ui, "Save"));
            ui.resize([1280.0, 720.0]);
            ui.rest();
            let scrolls = |node: egui_reticle::NodeRef<'_>| {
                node.scroll_offset().is_some()
                    || (node.is_shown() && node.describe().role == Some(Role::ScrollBar))
            };
            assert_eq!((ui.get("Save").rect(), ui.nodes().any(scrolls)), (roomy, false));
        }
    }
}

#[test]
fn a_screen_that_is_too_wide_scrolls_sideways() {
    let mut ui = drive_in([300.0, 200.0], row(["A", "B", "C"].map(|name| button(name).width(200.0))));
    ui.press([Nav::Right; 3]);
    ui.rest();
    assert_eq!((ui.selected_name(), is_seen(&ui, "C"), is_seen(&ui, "A")), (Some("C"), true, false));
}

#[test]
fn a_new_description_leaves_it_scrolled_where_it_was() {
    let mut ui = drive_in([640.0, 200.0], options());
    ui.hover("Option 1");
    ui.wheel([0.0, -100.0]);
    let state = |ui: &Driver| (ui.get("Save").rect(), Vec::from_iter(ui.nodes().map(|node| node.id())));
    let before = state(&ui);
    Tree::update(&mut ui, options());
    ui.rest();
    assert_eq!(state(&ui), before);
    ui.click("Save");
    assert_eq!(ui.actions::<&str>(), ["save"]);
}

#[test]
fn every_key_of_the_on_screen_keyboard_can_be_seen_on_a_handheld() {
    let sizes = [[1280.0, 720.0], [854.0, 480.0], [640.0, 360.0], [480.0, 320.0], [320.0, 240.0]];
    for (theme, size) in
        [Theme::default(), Theme::console()].iter().flat_map(|it| sizes.map(|size| (it, size)))
    {
        let field = text_field(&State::new(String::new())).label("Name").first_selected();
        let mut ui = drive_in(size, column(field).theme(theme.clone()));
        ui.pad(PadButton::South);
        for key in ["1", "0", "p", "z", "Done", "Cancel"] {
            ui.select(key);
            ui.rest();
            assert!(is_seen(&ui, key), "{key} in {size:?}");
        }
    }
}

#[test]
fn what_lies_past_the_windows_edge_is_not_in_view() {
    let viewport = Viewport { window: xywh([0.0, 0.0, 640.0, 360.0]), ..Viewport::new([640.0, 2000.0]) };
    let ui = Driver::with_viewport(options(), viewport);
    let seen = |name| (ui.get(name).is_in_view(), ui.get(name).visible_rect().is_some());
    assert_eq!([seen("Option 0"), seen("Save")], [(true, true), (false, false)]);
}

fn long_form(quality: &State<i32>) -> Driver {
    drive(scroll(column((numbered(13), dropdown(0..=40, quality).label("Input"), button("Last")))))
}

#[test]
fn an_open_list_stays_with_its_dropdown_through_a_resize() {
    for by_mouse in [false, true] {
        let quality = State::new(25);
        let mut ui = long_form(&quality);
        if by_mouse {
            ui.click("Input");
        } else {
            ui.select("Input");
            ui.press(Nav::Submit);
        }
        ui.press(Nav::Down);
        ui.rest();
        ui.resize([500.0, 300.0]);
        ui.rest();
        let list = ui.nodes().find(|node| node.is_shown() && node.describe().role == Some(Role::List));
        assert!(list.unwrap().rect().expand(2.0).intersects(ui.get("Input").rect()));
        assert_eq!((ui.selected_name(), is_seen(&ui, "26"), is_seen(&ui, "Input")), (Some("26"), true, true));
        ui.press(Nav::Submit);
        assert_eq!(quality.get(), 26);
    }
}

#[test]
fn a_selection_made_by_a_click_stays_in_view_through_a_resize() {
    let mut ui = long_form(&State::new(0));
    ui.hover("Last");
    ui.wheel([0.0, -1000.0]);
    ui.click("Last");
    ui.resize([500.0, 200.0]);
    ui.rest();
    assert!(is_seen(&ui, "Last"));
}

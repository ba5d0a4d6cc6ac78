use egui::{Event, Key};
use egui_reticle::prelude::*;

use super::app::*;
use crate::support::numbered;

#[derive(Default)]
struct Notes {
    text: String,
    checks: [bool; 2],
    /// The island's place, clip, opacity and whether it is enabled, if it ran in the last frame.
    seen: Option<(Rect, Rect, f32, bool)>,
}

fn with_islands(content: impl Into<View>) -> App<Notes> {
    App::new(Screen::new(content), Notes::default(), |ui, screen, notes| {
        notes.seen = None;
        screen.show_with(ui, |name, ui| {
            match name {
                "Text" => {
                    _ = ui
                        .add_sized([ui.available_width(), 120.0], egui::TextEdit::multiline(&mut notes.text))
                }
                _ => notes.checks.iter_mut().for_each(|check| _ = ui.checkbox(check, "Check")),
            }
            notes.seen = Some((ui.min_rect(), ui.clip_rect(), ui.opacity(), ui.is_enabled()));
        })
    })
}

#[test]
fn a_list_opens_over_a_text_edit_in_a_scroll_view_and_takes_the_click() {
    let size = State::new("S");
    let mut app = with_islands(scroll(column((
        dropdown(["S", "M", "L"], &size).named("Size"),
        island("Text"),
        numbered(30),
    ))));
    app.click("Size");
    assert!(app.screen.find("Text").unwrap().rect().contains(app.center_of("M")));
    app.click("M");
    app.send([Event::Text("x".to_owned())]);
    assert_eq!((size.get(), app.state.text.as_str(), app.selected().as_str()), ("M", "", "Size"));

    app.click("Text");
    app.send([Event::Text("x".to_owned())]);
    assert_eq!((app.state.text.as_str(), app.selected().as_str()), ("x", "Text"));
}

#[test]
fn submit_enters_an_island_and_cancel_leaves_it() {
    let mut app = with_islands(column((island("Text").first_selected(), reporting("Send"))));
    app.send([Event::Text("not yet".to_owned())]);
    app.key(Key::Enter);
    app.send([Event::Text("a".to_owned())]);
    [Key::Enter, Key::ArrowDown].into_iter().for_each(|key| app.key(key));
    assert_eq!((app.state.text.as_str(), app.selected().as_str()), ("a\n", "Text"));

    [Key::Escape, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| app.key(key));
    assert_eq!((app.state.text.as_str(), app.actions), ("a\n", vec!["Send"]));
}

#[test]
fn the_pad_operates_plain_widgets_inside_an_island() {
    use PadButton::{Down, East, South};
    let mut app = with_islands(column((island("Checks").first_selected(), reporting("Done"))));
    [South, Down, South].into_iter().for_each(|button| app.pad(button));
    assert_eq!(app.state.checks, [false, true]);
    assert!(matches!(app.screen.device().get(), Device::Gamepad(_)), "the prompts stay the pad's");

    [East, Down, South].into_iter().for_each(|button| app.pad(button));
    assert_eq!((app.state.checks, app.actions), ([false, true], vec!["Done"]));
}

#[test]
fn a_click_on_a_control_leaves_the_island_and_the_keys_follow() {
    let mut app = with_islands(column((island("Text"), reporting("Send"))));
    app.click("Text");
    app.click("Send");
    app.key(Key::Enter);
    assert_eq!((app.state.text.as_str(), app.actions), ("", vec!["Send"; 2]));
}

#[test]
fn an_island_takes_its_contents_height_and_scrolls_clips_fades_and_disables_with_its_parents() {
    let (position, alpha, enabled) = (ScrollPosition::new(), State::new(1.0), State::new(true));
    let view = scroll(column((island("Text"), numbered(30)))).position(&position).height(200.0);
    let mut app =
        with_islands(column((stack(()).height(100.0), view)).gap(0.0).alpha(&alpha).enabled(&enabled));

    position.scroll_to(Axis::Vertical, 50.0);
    alpha.set(0.5);
    app.rest();
    let (rect, clip, opacity, _) = app.state.seen.unwrap();
    assert_eq!((rect.top(), rect.height(), clip.top(), opacity), (50.0, 120.0, 100.0, 0.5));

    enabled.set(false);
    app.rest();
    assert!(!app.state.seen.unwrap().3);
    position.scroll_to(Axis::Vertical, 500.0);
    app.rest();
    assert_eq!(app.state.seen, None, "out of view, it is not run");
}

#[test]
fn the_view_follows_the_caret_in_a_tall_island() {
    let mut app = with_islands(scroll(column(island("Text").first_selected())).named("View"));
    app.key(Key::Enter);
    app.send([Event::Paste("line\n".repeat(80))]);
    app.send([Event::Text("x".to_owned())]);
    let hidden_below = app.screen.find("Text").unwrap().rect().bottom() - 480.0;
    assert!(app.screen.find("View").unwrap().scroll_offset().unwrap()[1] > 500.0 && hidden_below < 10.0);
}

/// A screen whose island is a scroll area of 200 lines, and then so many more labels. The state is its offset.
fn with_log(content: impl Into<View>, most: f32, labels: usize) -> App<f32> {
    App::new(Screen::new(content), 0.0, move |ui, screen, offset| {
        screen.show_with(ui, |_, ui| {
            let lines = |ui: &mut egui::Ui| (0..200).for_each(|_| _ = ui.label("line"));
            *offset = egui::ScrollArea::vertical()
                .max_height(most)
                .auto_shrink(false)
                .show(ui, lines)
                .state
                .clamped_offset()
                .y;
            (0..labels).for_each(|_| _ = ui.label("more"));
        })
    })
}

#[test]
fn a_scroll_area_gets_the_room_that_its_island_is_given_and_never_more() {
    let page = |log| column((log, button("Send").height(40.0))).gap(0.0);
    let cases = |labels| {
        [
            (island("Log").height(100.0), 100.0),
            (island("Log").max_height(300.0), 300.0),
            (island("Log").grow(), 440.0),
        ]
        .map(|(log, room)| (with_log(page(log), f32::INFINITY, labels), room))
    };
    for (mut app, room) in cases(0).into_iter().chain(cases(1)) {
        assert!(app.rest());
        assert_eq!(app.screen.find("Log").unwrap().rect().height(), room);
    }
    assert!(with_log(page(island("Log")), f32::INFINITY, 1).rest());
}

#[test]
fn a_growing_island_follows_the_window_both_ways_and_comes_to_rest() {
    let page = column((island("Notes").grow(), button("Send").height(40.0))).gap(0.0);
    let mut app = App::new(Screen::new(page), String::new(), |ui, screen, notes| {
        screen.show_with(ui, |_, ui| {
            let rows = ui.available_height() / ui.text_style_height(&egui::TextStyle::Body);
            ui.add(egui::TextEdit::multiline(notes).desired_rows(rows as usize));
        })
    });
    for height in (200..220).chain(470..480).map(|height| height as f32) {
        app.stage.size.y = height;
        assert!(app.rest() && app.rest());
        assert_eq!(app.screen.find("Send").unwrap().rect().bottom(), height);
    }
}

#[test]
fn a_right_aligned_row_is_one_row_high() {
    let app = App::new(Screen::new(column(island("Tools"))), (), |ui, screen, ()| {
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        screen.show_with(ui, |_, ui| _ = ui.with_layout(layout, |ui| ui.button("Save")))
    });
    let tools = app.screen.find("Tools").unwrap();
    assert_eq!(tools.rect().height(), tools.theme().control_height);
}

#[test]
fn the_pad_walks_an_islands_scroll_area_past_what_it_shows() {
    let mut app = App::new(Screen::new(column(island("List").first_selected())), 0, |ui, screen, focused| {
        let mut rows = |ui: &mut egui::Ui| {
            (0..20).filter(|_| ui.button("Row").has_focus()).for_each(|row| *focused = row)
        };
        screen.show_with(ui, |_, ui| _ = egui::ScrollArea::vertical().show(ui, &mut rows))
    });
    app.pad(PadButton::South);
    (0..8).for_each(|_| app.pad(PadButton::Down));
    assert_eq!(app.state, 8);
}

#[test]
fn an_island_is_as_tall_as_its_lines_even_where_layout_had_stretched_it() {
    for content in [View::from(column(island("Lines"))), scroll(island("Lines")).into()] {
        let mut app = App::new(Screen::new(content), 1, |ui, screen, lines| {
            screen.show_with(ui, |_, ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                (0..*lines).for_each(|_| _ = ui.add_sized([50.0, 30.0], egui::Label::new("line")));
            })
        });
        for lines in [30, 20] {
            app.state = lines;
            assert!(app.rest());
            assert_eq!(app.screen.find("Lines").unwrap().rect().height(), lines as f32 * 30.0);
        }
    }
}

#[test]
fn the_wheel_scrolls_an_islands_scroll_area_before_the_page() {
    let mut app =
        with_log(scroll(column((island("Log").height(220.0), numbered(40)))).named("Page"), 150.0, 4);
    let mut turn_at = |y: f32| {
        app.send([Event::PointerMoved(pos2(100.0, y))]);
        app.send([wheel(-20.0)]);
        (app.state.round(), app.screen.find("Page").unwrap().scroll_offset().unwrap()[1].round())
    };
    assert_eq!([turn_at(50.0), turn_at(200.0)], [(20.0, 0.0), (20.0, 20.0)]);
}

#[test]
fn the_pad_stays_in_an_island_until_cancel_whatever_egui_widgets_lie_around_it() {
    use PadButton::{Down, East, South, Up};
    let page = || column((island("First").first_selected(), reporting("Between"), island("Second")));
    for content in [View::from(page()), modal(&State::new(true), page).into()] {
        let mut app = App::new(Screen::new(content), Vec::new(), |ui, screen, clicked: &mut Vec<String>| {
            let mut button = |name: &str, ui: &mut egui::Ui| {
                clicked.extend(
                    ui.add_sized([ui.available_width(), 30.0], egui::Button::new(name))
                        .clicked()
                        .then(|| name.to_owned()),
                )
            };
            button("Outside", ui);
            screen.show_with(ui, button)
        });
        [South, Up, South, Down, South, East, Down, South].into_iter().for_each(|button| app.pad(button));
        assert_eq!((app.state, app.actions), (vec!["First".to_owned(); 2], vec!["Between"]));
    }
}

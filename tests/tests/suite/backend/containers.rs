//! A screen inside egui's panels, windows, scroll areas and layouts.

use egui::{Event, Key};
use egui_reticle::prelude::*;

use super::app::*;

#[test]
fn a_screen_works_in_a_panel_a_window_and_a_scroll_area() {
    type Host = fn(&mut egui::Ui, &mut dyn FnMut(&mut egui::Ui));
    let hosts: [Host; 3] = [
        |ui, show| _ = egui::Panel::right("side").show(ui, show),
        |ui, show| _ = egui::Window::new("Menu").default_pos([200.0, 100.0]).show(ui, show),
        |ui, show| {
            egui::ScrollArea::vertical().vertical_scroll_offset(900.0).show(ui, |ui| {
                ui.add_space(1000.0);
                show(ui);
                ui.add_space(1000.0);
            });
        },
    ];
    for host in hosts {
        let mut app = App::new(two_buttons(), Pos2::ZERO, move |ui, screen, corner| {
            let mut output = Default::default();
            host(ui, &mut |ui| (*corner, output) = (ui.cursor().min, screen.show(ui)));
            output
        });
        app.click_at(app.state + app.center_of("B").to_vec2());
        app.key(Key::ArrowUp);
        app.pad(PadButton::South);
        assert!(app.rest() && app.state != Pos2::ZERO);
        assert_eq!(app.actions, ["B", "A"]);
    }
}

#[test]
fn a_move_scrolls_the_egui_scroll_area_that_the_screen_is_in() {
    let screen = Screen::new(column(crate::support::numbered(100)).first_selected()).sizing(Sizing::Content);
    let mut app = App::new(screen, 0.0, |ui, screen, offset| {
        let area = egui::ScrollArea::vertical().show(ui, |ui| screen.show(ui));
        *offset = area.state.clamped_offset().y;
        area.inner
    });
    app.key(Key::End);
    assert!((0.0..480.0).contains(&(app.center_of("99").y - app.state)), "scrolled by {}", app.state);
}

#[test]
fn a_screen_in_a_zoomed_scene_is_clicked_where_it_shows() {
    let mut app =
        App::new(two_buttons(), Rect::from_min_size(Pos2::ZERO, vec2(320.0, 240.0)), |ui, screen, shown| {
            egui::Scene::new().zoom_range(0.1..=4.0).show(ui, shown, |ui| screen.show(ui)).inner
        });
    app.click_at(pos2(100.0, 2.0 * app.center_of("B").y));
    assert_eq!(app.actions, ["B"]);
}

#[test]
fn a_finger_on_a_button_scrolls_the_egui_scroll_area_around_the_screen() {
    let screen = Screen::new(column((0..100).map(|_| reporting("Row")))).sizing(Sizing::Content);
    let mut app = App::new(screen, 0.0, |ui, screen, offset| {
        let area = egui::ScrollArea::vertical().show(ui, |ui| screen.show(ui));
        *offset = area.state.clamped_offset().y;
        area.inner
    });
    let at = |step: u8| pos2(100.0, 400.0 - 20.0 * f32::from(step));
    app.send([touch(egui::TouchPhase::Start, at(0)), touch(egui::TouchPhase::Cancel, at(0))]);
    app.stage.events.push(touch(egui::TouchPhase::Start, at(0)));
    app.stage.mouse(at(0), true);
    for step in 1..10 {
        app.frame();
        app.stage.events.extend([touch(egui::TouchPhase::Move, at(step)), Event::PointerMoved(at(step))]);
    }
    assert!(app.state > 100.0, "{}", app.state);
    app.stage.events.push(touch(egui::TouchPhase::End, at(9)));
    app.stage.mouse(at(9), false);
    app.rest();
    assert_eq!(app.actions.len(), 0);
}

#[test]
fn a_reference_scale_holds_steady_in_an_egui_modal() {
    let mut app =
        App::new(two_buttons().scaling(Scaling::Reference(vec2(320.0, 240.0))), 0.0, |ui, screen, height| {
            let modal = egui::Modal::new(egui::Id::unique("host")).show(ui, |ui| screen.show(ui));
            *height = modal.response.rect.height();
            modal.inner
        });
    (0..20).for_each(|_| _ = app.frame());
    assert!(app.state > 100.0, "{}", app.state);
}

#[test]
fn in_a_bottom_up_layout_a_screen_stands_on_the_bottom() {
    let mut app = App::new(two_buttons(), (), |ui, screen, ()| {
        ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| screen.show(ui)).inner
    });
    app.click_at(pos2(320.0, 470.0));
    assert_eq!(app.actions, ["B"]);
}

#[test]
fn in_an_egui_scroll_area_a_page_is_as_long_as_the_window() {
    let rows = column(crate::support::numbered(50).map(|row| row.height(40.0))).gap(0.0).first_selected();
    let mut app = App::new(Screen::new(rows), (), |ui, screen, ()| {
        egui::ScrollArea::vertical().show(ui, |ui| screen.show(ui)).inner
    });
    app.key(Key::PageDown);
    assert_eq!(app.selected(), "12");
}

#[test]
fn a_screen_that_is_taller_than_the_window_scrolls_in_any_container_that_does_not() {
    type Host = fn(&mut egui::Ui, &mut dyn FnMut(&mut egui::Ui));
    let hosts: [Host; 6] = [
        |ui, show| show(ui),
        |ui, show| _ = ui.horizontal(show),
        |ui, show| {
            egui::Panel::top("bar").show(ui, |ui| ui.label("Bar"));
            egui::CentralPanel::default().show(ui, show);
        },
        |ui, show| _ = egui::Panel::right("side").show(ui, show),
        |ui, show| _ = egui::Panel::bottom("drawer").show(ui, show),
        |ui, show| _ = egui::Window::new("Menu").default_pos([200.0, 100.0]).show(ui, show),
    ];
    for (number, host) in hosts.into_iter().enumerate() {
        for sizing in [Sizing::Fill, Sizing::Content] {
            let screen = Screen::new(column(crate::support::numbered(40)).first_selected()).sizing(sizing);
            let mut app = App::new(screen, Pos2::ZERO, move |ui, screen, corner| {
                let mut output = Default::default();
                host(ui, &mut |ui| (*corner, output) = (ui.cursor().min, screen.show(ui)));
                output
            });
            app.key(Key::End);
            assert!(app.rest());
            let last = app.screen.find("39").unwrap();
            let bottom = app.state.y + last.rect().bottom();
            assert!(last.is_in_view() && (400.0..=480.0).contains(&bottom), "{number} {sizing:?}: {bottom}");
        }
    }
}

#[test]
fn an_egui_window_or_modal_around_a_screen_keeps_its_size_at_any_scale() {
    type Host = fn(&mut egui::Ui, &mut dyn FnMut(&mut egui::Ui)) -> Rect;
    let hosts: [Host; 3] = [
        |ui, show| egui::Window::new("Options").show(ui, show).unwrap().response.rect,
        |ui, show| egui::Modal::new(egui::Id::unique("host")).show(ui, show).response.rect,
        |ui, show| {
            let upwards = |ui: &mut egui::Ui| ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), show);
            egui::Window::new("Options").show(ui, upwards).unwrap().response.rect
        },
    ];
    for (number, host) in hosts.into_iter().enumerate() {
        for (scale, sizing) in
            [1.1, 1.25, 1.5, 1.75].into_iter().flat_map(|it| [(it, Sizing::Fill), (it, Sizing::Content)])
        {
            let mut app = App::new(two_buttons().sizing(sizing), Rect::ZERO, move |ui, screen, rect| {
                *rect = host(ui, &mut |ui| _ = screen.show(ui));
                Default::default()
            });
            (app.stage.scale, app.stage.size) = (scale, vec2(1920.0, 1080.0));
            let [early, late] = [10, 60].map(|frames| {
                (0..frames).for_each(|_| _ = app.frame());
                app.state
            });
            assert_eq!(early, late, "{number} {sizing:?} at {scale}");
            assert!(app.rest());
        }
    }
}

#[test]
fn the_popups_of_an_invisible_or_disabled_screen_block_nothing() {
    for is_invisible in [true, false] {
        let screen = Screen::new(modal(&State::new(true), || column((island("Tools"), reporting("OK")))));
        let mut app = App::new(screen, (0, false), move |ui, screen, (clicks, island_is_enabled)| {
            *clicks += usize::from(
                ui.interact(ui.max_rect(), egui::Id::unique("scene"), egui::Sense::CLICK).clicked(),
            );
            let builder = if is_invisible { egui::UiBuilder::invisible } else { egui::UiBuilder::disabled };
            let mut ui = ui.new_child(builder(egui::UiBuilder::new()));
            screen.show_with(&mut ui, |_, ui| *island_is_enabled |= ui.is_enabled())
        });
        app.click("OK");
        assert_eq!(app.frame().meshes().count() == 0, is_invisible);
        assert_eq!((app.state, app.actions.len()), ((1, false), 0));
        assert_eq!(app.stage.ctx.layer_id_at(pos2(5.0, 5.0)), Some(egui::LayerId::background()));
    }
}

#[test]
fn a_screen_that_comes_or_moves_under_a_still_mouse_is_hovered_and_scrolled_but_selects_nothing() {
    let rows = crate::support::numbered(100).map(|row| row.height(40.0).select_on_hover());
    let screen = Screen::new(scroll(column(rows).gap(0.0)).named("View").first_selected());
    let mut app = App::new(screen, None, |ui, screen, top| {
        top.inspect(|top| ui.add_space(*top)).map(|_| screen.show(ui)).unwrap_or_default()
    });
    app.send([Event::PointerMoved(pos2(50.0, 140.0))]);
    for (top, hovered) in [(0.0, "3"), (80.0, "1")] {
        app.state = Some(top);
        app.rest();
        assert_eq!(app.screen.find(hovered).unwrap().look(), Look::Highlighted);
    }
    assert_eq!((app.selected().as_str(), app.screen.device().get()), ("0", Device::Keyboard));
    app.send([wheel(-5.0)]);
    assert_eq!(app.screen.find("View").unwrap().scroll_offset(), Some([0.0, 5.0]));
}

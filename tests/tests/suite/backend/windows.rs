//! A second native window, and a window that is minimised.

use egui::Ui;
use egui_reticle::prelude::*;
use egui_reticle::{Input, PadFamily, PadId, Stick, pad_input, send_pad_input};
use egui_reticle_tests::stage::{Frame, SecondWindow, Stage};

use super::app::*;

/// A screen in each of two windows.
struct Pair {
    first: Stage,
    second: SecondWindow,
    screens: [Screen; 2],
}

impl Pair {
    fn new(is_immediate: bool) -> Self {
        let first = Stage::new([640.0, 480.0]);
        let second = SecondWindow::new(&first, is_immediate);
        let mut pair = Self { first, second, screens: [long_menu(), long_menu()] };
        assert!(pair.rest());
        pair
    }

    fn frame(&mut self) -> Frame {
        self.second.frame(&mut self.first, |ui, is_second| _ = self.screens[usize::from(is_second)].show(ui))
    }

    fn rest(&mut self) -> bool {
        (0..120).any(|_| !self.frame().wants_another())
    }

    fn focus(&mut self, window: Option<usize>) {
        self.first.set_focus(window == Some(0));
        self.second.stage.borrow_mut().set_focus(window == Some(1));
        assert!(self.rest());
    }

    /// Presses Down on the pad, and returns what each screen has selected.
    fn down(&mut self) -> [String; 2] {
        tap_pad(&self.first.ctx, PadButton::Down);
        assert!(self.rest());
        self.screens.each_ref().map(|screen| screen.selected().unwrap().name().unwrap().to_string())
    }
}

#[test]
fn the_pad_goes_to_the_window_that_has_the_focus_and_both_come_to_rest() {
    for mut pair in [true, false].into_iter().map(Pair::new) {
        assert_eq!(pair.down(), ["1", "0"]);
        pair.focus(Some(1));
        assert_eq!(pair.down(), ["1", "1"]);
        pair.focus(None);
        assert_eq!(pair.down(), ["1", "1"]);
        pair.focus(Some(0));
        assert_eq!(pair.down(), ["2", "1"]);
    }
}

#[test]
fn screens_that_need_no_focus_leave_the_pad_with_the_window_that_had_it_last() {
    for mut pair in [true, false].into_iter().map(Pair::new) {
        pair.screens.iter_mut().for_each(|screen| screen.configure(|it| it.gamepad_needs_focus = false));
        pair.focus(Some(1));
        pair.focus(None);
        assert_eq!(pair.down(), ["0", "1"]);
    }
}

#[test]
fn the_game_hears_the_pad_once_while_a_second_window_is_open_and_after_it_closes() {
    for mut pair in [true, false].into_iter().map(Pair::new) {
        pair.focus(Some(1));
        let (start, mut seen) = (Input::PadDown(PadId(0), PadButton::Start), 0);
        let mut game = |ui: &mut Ui| seen += pad_input(ui).iter().filter(|input| **input == start).count();
        tap_pad(&pair.first.ctx, PadButton::Start);
        for _ in 0..3 {
            pair.second.frame(&mut pair.first, |ui, is_second| match is_second {
                true => _ = pair.screens[1].show(ui),
                false => game(ui),
            });
        }
        pair.first.frame(&mut game);
        tap_pad(&pair.first.ctx, PadButton::Start);
        (0..3).for_each(|_| _ = pair.first.frame(&mut game));
        assert_eq!(seen, 2);
    }
}

#[test]
fn each_window_has_its_own_screen_in_its_accesskit_tree() {
    let mut first = Stage::new([640.0, 480.0]);
    first.ctx.enable_accesskit();
    let second = SecondWindow::new(&first, true);
    let mut screens = ["Play", "Debug"].map(|name| Screen::new(button(name)));
    for _ in 0..3 {
        let frame = second.frame(&mut first, |ui, is_second| _ = screens[usize::from(is_second)].show(ui));
        let nodes = &frame.output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        assert_eq!(Vec::from_iter(nodes.iter().filter_map(|(_, node)| node.label())), ["Play"]);
    }
}

#[test]
fn text_is_mended_when_an_immediate_window_grows_the_atlas() {
    let (mut first, mut screen) = (Stage::new([640.0, 480.0]), Screen::new(label("Play")));
    let second = SecondWindow::new(&first, true);
    let mut lowest_uv = |size: f32| {
        let frame = second.frame(&mut first, |ui, is_second| match is_second {
            true => _ = ui.label(egui::RichText::new("Debug").size(size)),
            false => _ = screen.show(ui),
        });
        let used = frame
            .meshes()
            .flat_map(|(_, mesh)| mesh.indices.iter().map(|at| mesh.vertices[*at as usize].uv.y));
        used.fold(0.0, f32::max)
    };
    let before = [12.0; 3].map(&mut lowest_uv)[2];
    let [as_it_grows, after] = [200.0; 2].map(lowest_uv);
    assert!(after < before);
    assert_eq!(as_it_grows, after);
}

#[test]
fn the_pad_stays_in_an_island_of_a_second_window() {
    let (mut first, mut clicks) = (Stage::new([640.0, 480.0]), Vec::new());
    let second = SecondWindow::new(&first, true);
    (first.focused, second.stage.borrow_mut().focused) = (false, true);
    let mut screen = Screen::new(column(island("Inside").first_selected()));
    for button in [PadButton::Select, PadButton::South, PadButton::Up, PadButton::South] {
        tap_pad(&first.ctx, button);
        for _ in 0..10 {
            second.frame(&mut first, |ui, is_second| {
                let mut plain = |name: &str, ui: &mut Ui| {
                    clicks.extend(ui.button(name).clicked().then(|| name.to_owned()))
                };
                if is_second {
                    plain("Outside", ui);
                    screen.show_with(ui, plain);
                }
            });
        }
    }
    assert_eq!(clicks, ["Inside"]);
}

#[test]
fn what_the_pad_did_while_the_window_was_minimised_is_not_replayed() {
    for (loses_focus, needs_focus, pushes) in [(true, true, 20), (false, true, 20), (true, false, 5000)] {
        let volume = State::new(50);
        let screen = Screen::new(slider(0..=100, &volume).first_selected());
        let mut app = App::new(screen, 0, |ui, screen, presses| {
            *presses += pad_input(ui).iter().filter(|input| matches!(input, Input::PadDown(..))).count();
            screen.show(ui)
        });
        app.screen.configure(|settings| settings.gamepad_needs_focus = needs_focus);
        app.stage.focused = !loses_focus;
        app.frame();

        send_pad_input(&app.stage.ctx, Input::PadConnected(PadId(0), PadFamily::Nintendo));
        for x in [0.0, 1.0].repeat(pushes) {
            send_pad_input(&app.stage.ctx, Input::Stick(PadId(0), Stick::Left, vec2(x, 0.0)));
        }
        tap_pad(&app.stage.ctx, PadButton::Right);
        app.stage.minimised(|ctx| assert_eq!(pad_input(ctx), []));
        app.stage.focused = true;
        assert!(app.rest());
        assert_eq!((volume.get(), app.state), (50, 0));

        app.pad(PadButton::Right);
        assert!(volume.get() > 50);
        assert_eq!(app.screen.device().get(), Device::Gamepad(PadFamily::Nintendo));
    }
}

#[test]
fn a_screen_that_was_away_hears_that_a_pad_has_gone() {
    let mut app = App::new(
        long_menu(),
        true,
        |ui, screen, is_shown| if *is_shown { screen.show(ui) } else { Default::default() },
    );
    let mut device_after = |input: Input, is_shown| {
        app.state = is_shown;
        send_pad_input(&app.stage.ctx, input);
        app.rest();
        app.state = true;
        app.rest();
        app.screen.device().get()
    };
    assert_eq!(
        device_after(Input::PadConnected(PadId(0), PadFamily::Xbox), true),
        Device::Gamepad(PadFamily::Xbox)
    );
    assert_eq!(device_after(Input::PadDisconnected(PadId(0)), false), Device::Keyboard);
}

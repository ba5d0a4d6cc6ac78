//! What must not stay behind in egui, or show in a log.

use egui::Key;
use egui_reticle::prelude::*;
use egui_reticle::widgets::PlatformKeyboard;

use super::app::*;

#[test]
fn dropped_screens_and_closed_popups_leave_no_layers_in_egui() {
    let mut app = App::alone(two_buttons());
    let mut kept = Vec::new();
    for round in 0..50 {
        let open = State::new(true);
        let last = std::mem::replace(&mut app.screen, Screen::new(modal(&open, || button("OK"))));
        app.frame();
        if round % 2 == 0 {
            open.set(false);
            app.rest();
        } else {
            kept.push(last);
        }
    }
    let layers = app.stage.ctx.memory(|memory| memory.layer_ids().count());
    assert!(layers <= 3, "egui has {layers} layers, and sorts them in every frame");
}

#[test]
fn edits_leave_nothing_in_eguis_memory_even_if_their_screen_is_dropped() {
    let mut app = App::alone(two_buttons());
    let before = app.stage.ctx.data(|data| data.len());
    for finishes in [true, false].repeat(3) {
        app.screen = Screen::new(text_field(&State::default()).password().first_selected());
        app.rest();
        app.send([tap(Key::Enter), text("hunter2")].concat());
        assert_eq!(app.screen.selected().unwrap().describe().value.unwrap(), "•••••••");
        app.send(tap(Key::Enter).into_iter().filter(|_| finishes));
    }
    assert_eq!(app.stage.ctx.data(|data| data.len()), before);
}

#[test]
fn debug_output_shows_a_fields_text_unless_that_is_a_password() {
    for is_password in [false, true] {
        let field = text_field(&State::new("hunter2".to_owned())).first_selected();
        let screen = Screen::new(if is_password { field.password() } else { field });
        let mut app = App::new(screen, Vec::new(), |ui, screen, requests| {
            let mut output = screen.show(ui);
            requests.extend(output.drain::<PlatformKeyboard>());
            output
        });
        app.screen.configure(|settings| settings.platform_keyboard = true);
        app.pad(PadButton::South);
        let PlatformKeyboard::Open(request) = &app.state[0] else { panic!("{:?}", app.state) };
        request.finish("hunter2");

        let field = app.screen.selected().unwrap();
        for printed in
            [format!("{:?}", field.shapes()), format!("{:?}", field.describe()), format!("{:?}", app.state)]
        {
            assert_eq!(printed.contains("hunter2"), !is_password, "{printed}");
        }
    }
}

use std::sync::mpsc;
use std::time::Duration;

use egui_reticle::prelude::*;
use egui_reticle::{Input, PadFamily, PadId, send_pad_input};

use super::app::*;
use crate::support::finishes;

#[test]
fn an_idle_screen_asks_for_no_frames_with_a_pad_connected_and_the_mouse_over_it() {
    let mut app = App::alone(Screen::new(column(["A", "B"].map(button)).first_selected()));
    send_pad_input(&app.stage.ctx, Input::PadConnected(PadId(0), PadFamily::Xbox));
    app.click("A");
    [PadButton::Down; 2].into_iter().for_each(|button| app.pad(button));
    assert!((0..10).all(|_| !app.frame().wants_another()));
}

#[test]
fn a_write_from_another_thread_wakes_egui_and_shows_in_that_frame() {
    let (status, (wake, wakes)) = (State::new("Loading"), mpsc::channel());
    let mut app = App::alone(Screen::new(label(&status)));
    app.stage.ctx.set_request_repaint_callback(move |_| _ = wake.send(()));

    std::thread::spawn(move || status.set("Ready"));
    wakes.recv_timeout(Duration::from_secs(60)).unwrap();
    app.frame();
    assert!(app.screen.find("Ready").is_some());
}

#[test]
fn a_write_under_eguis_lock_does_not_deadlock_and_brings_a_frame() {
    let shown = finishes(|| {
        let status = State::new("Loading");
        let mut app = App::new(Screen::new(label(&status)), "Loading", move |ui, screen, next| {
            let output = screen.show(ui);
            ui.input(|_| status.set(next));
            output
        });
        app.state = "Ready";
        app.rest() && app.screen.find("Ready").is_some()
    });
    assert!(shown);
}

#[test]
fn a_write_under_eguis_lock_between_frames_does_not_deadlock() {
    let shown = finishes(|| {
        let status = State::new("Loading");
        let mut app = App::alone(Screen::new(label(&status)));
        app.stage.ctx.input_mut(|_| status.set("Ready"));
        app.frame();
        app.screen.find("Ready").is_some()
    });
    assert!(shown);
}

//! A small egui app around a screen, and a player for it.

use egui::{Event, Ui};
use egui_reticle::prelude::*;
use egui_reticle::{Input, Output, PadId, send_pad_input};
pub use egui_reticle_tests::stage::wheel;
use egui_reticle_tests::stage::{Frame, Stage};

type Show<S> = Box<dyn FnMut(&mut Ui, &mut Screen, &mut S) -> Output>;

pub struct App<S> {
    pub stage: Stage,
    pub screen: Screen,
    /// Whatever the plain egui code keeps.
    pub state: S,
    /// The screen's `&str` actions so far.
    pub actions: Vec<&'static str>,
    show: Show<S>,
}

impl App<()> {
    pub fn alone(screen: Screen) -> Self {
        Self::new(screen, (), |ui, screen, ()| screen.show(ui))
    }
}

impl<S> App<S> {
    pub fn new(
        screen: Screen,
        state: S,
        show: impl FnMut(&mut Ui, &mut Screen, &mut S) -> Output + 'static,
    ) -> Self {
        let mut app = Self {
            stage: Stage::new([640.0, 480.0]),
            screen,
            state,
            actions: Vec::new(),
            show: Box::new(show),
        };
        app.rest();
        app
    }

    pub fn frame(&mut self) -> Frame {
        self.stage.frame(|ui| {
            let mut output = (self.show)(ui, &mut self.screen, &mut self.state);
            assert_eq!(output.errors, []);
            self.actions.extend(output.drain::<&str>());
        })
    }

    /// Runs frames until egui is asked for no more, or for two seconds, since a caret blinks for ever.
    /// Returns whether it came to rest.
    pub fn rest(&mut self) -> bool {
        (0..120).any(|_| !self.frame().wants_another())
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.stage.events.extend(events);
        self.rest();
    }

    pub fn key(&mut self, key: egui::Key) {
        self.stage.tap(key);
        self.rest();
    }

    pub fn pad(&mut self, button: PadButton) {
        self.stage.time += 0.1;
        tap_pad(&self.stage.ctx, button);
        self.rest();
    }

    pub fn click_at(&mut self, position: Pos2) {
        self.send([Event::PointerMoved(position)]);
        for pressed in [true, false] {
            self.stage.mouse(position, pressed);
            self.frame();
        }
        self.rest();
    }

    /// For a screen at the window's corner.
    pub fn click(&mut self, name: &str) {
        self.click_at(self.center_of(name));
    }

    pub fn center_of(&self, name: &str) -> Pos2 {
        self.screen.find(name).unwrap().rect().center()
    }

    pub fn selected(&self) -> String {
        let selected = self.screen.selected();
        selected
            .and_then(|node| node.name().or(node.handle().map(Text::from)))
            .unwrap_or_default()
            .to_string()
    }
}

pub fn reporting(name: &'static str) -> Element<egui_reticle::widgets::Button> {
    button(name).on_click(name)
}

pub fn key_event(key: egui::Key, pressed: bool, modifiers: egui::Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

pub fn touch(phase: egui::TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: egui::TouchDeviceId(1), id: egui::TouchId(5), phase, pos, force: None }
}

pub fn two_buttons() -> Screen {
    Screen::new(column(["A", "B"].map(reporting)).first_selected()).sizing(Sizing::Content)
}

/// The events of a key's press and release.
pub fn tap(key: egui::Key) -> Vec<Event> {
    [true, false].map(|pressed| key_event(key, pressed, egui::Modifiers::NONE)).into()
}

pub fn text(text: &str) -> Vec<Event> {
    vec![Event::Text(text.to_owned())]
}

/// A long list in a view named "View".
pub fn long_menu() -> Screen {
    Screen::new(scroll(column(crate::support::numbered(100))).named("View").first_selected())
}

pub fn tap_pad(ctx: &egui::Context, button: PadButton) {
    send_pad_input(ctx, Input::PadDown(PadId(0), button));
    send_pad_input(ctx, Input::PadUp(PadId(0), button));
}

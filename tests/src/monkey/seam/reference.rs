//! The Driver, with egui's fonts and theme so that everything is in the same place.

use std::collections::BTreeMap;

use egui::text::LayoutJob;
use egui::{Context, Event, FontId};
use egui_reticle::host::TextMeasure;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{BACKSPACE, Editing, Input, PadId, PointerId, Stick, Tree, Viewport, theme_of};

use super::Side;
use super::events::{Events, text_of};
use super::rig::{SIZE, Setup};
use super::script::Act;
use crate::monkey::Model;
use crate::stage::Stage;

struct Fonts(Context);

impl TextMeasure for Fonts {
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        let job = LayoutJob::simple(text.to_owned(), FontId::proportional(size), Color32::WHITE, wrap_width);
        self.0.fonts_mut(|fonts| fonts.layout_job(job)).size()
    }
}

pub(super) struct Reference {
    ui: Driver,
    setup: Setup,
    model: Model,
    /// Only to learn when a finger makes egui lose the mouse.
    events: Events,
    mouse: Option<Pos2>,
    /// Where the left sticks are, which a screen is told when it comes back.
    sticks: BTreeMap<PadId, Vec2>,
    /// How many buttons and fingers are down.
    presses: usize,
    had_island: bool,
}

impl Reference {
    pub fn new(setup: Setup) -> Self {
        let (mut stage, model) = (Stage::new(SIZE), Model::default());
        stage.scale = setup.scale;
        stage.frame(|_| ());
        let viewport = Viewport { pixels_per_point: setup.scale, ..Viewport::new(SIZE) };
        let mut ui = Driver::with_viewport(stack(()), viewport);
        ui.host().set_default_theme(theme_of(&stage.ctx.global_style()));
        ui.host().set_text_measure(Fonts(stage.ctx));
        ui.use_bindings(&model.bindings);
        ui.update(setup.content(&model));
        ui.step();
        let events = Events::new(setup.is_browser);
        Self { ui, setup, model, events, mouse: None, sticks: BTreeMap::new(), presses: 0, had_island: false }
    }

    fn input(&mut self, input: &Input) {
        let (is_typing, host) = (self.ui.editing().is_some(), self.ui.host());
        let is_used = host.input(input.clone());
        match *input {
            Input::KeyDown { key: Key::Backspace, .. } if is_typing => {
                _ = host.input(Input::Text(BACKSPACE.into()))
            }
            Input::KeyDown { key, .. } if !is_used => {
                _ = text_of(key).map(|text| host.input(Input::Text(text.into())))
            }
            Input::PointerDown(..) => self.presses += 1,
            Input::PointerUp(..) | Input::PointerCancelled(_) => self.presses -= 1,
            Input::WindowFocus(_) => self.presses = 0,
            Input::Stick(pad, Stick::Left, position) => _ = self.sticks.insert(pad, position),
            Input::PadDisconnected(pad) => _ = self.sticks.remove(&pad),
            Input::Interrupted => {
                self.sticks.iter().for_each(|(pad, at)| _ = host.input(Input::StickHeld(*pad, *at)))
            }
            _ => {}
        }
        if let Input::PointerMoved(PointerId::Mouse, at)
        | Input::PointerDown(PointerId::Mouse, _, at)
        | Input::PointerUp(PointerId::Mouse, _, at) = *input
        {
            self.mouse = Some(at);
        }
        if self.events.of(input).contains(&Event::PointerGone) || matches!(input, Input::PointerCancelled(_))
        {
            self.mouse = None;
            host.input(Input::PointerLeft(PointerId::Mouse));
        }
    }
}

impl Side for Reference {
    fn model(&self) -> &Model {
        &self.model
    }

    fn tree(&mut self) -> &mut Tree {
        &mut self.ui
    }

    fn had_island(&self) -> bool {
        self.had_island
    }

    fn act(&mut self, act: &Act, _: bool) {
        let is_in_island = |ui: &Driver| ui.editing().is_some_and(|(_, how)| how == Editing::Island);
        self.had_island = is_in_island(&self.ui);
        match *act {
            Act::Input(ref input) => self.input(input),
            Act::LastUp { first, position, .. } => {
                self.input(&Input::PointerUp(PointerId::Mouse, first, position))
            }
            Act::Edit(edit) => self.model.edit(edit),
            Act::Select(name) => Tree::select(&mut self.ui, name),
            Act::Patch => Tree::update(&mut self.ui, self.setup.content(&self.model)),
            Act::Wait(seconds) => self.ui.advance(seconds),
            Act::Hide { minimised: false } => self.input(&Input::Interrupted),
            Act::Hide { .. } | Act::Repeat(_) => {}
        }
        self.ui.step();
        if let Some(mouse) = self.mouse {
            self.ui.host().place_mouse(mouse);
        }
        // An island with nothing in it gives the keys straight back.
        self.had_island |= is_in_island(&self.ui);
        if is_in_island(&self.ui) && self.presses == 0 {
            self.ui.host().end_editing();
        }
        self.ui.step();
    }
}

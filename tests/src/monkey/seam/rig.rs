//! The screen in an egui app, on one of many kinds of host.

use egui::Ui;
use egui_reticle::prelude::*;
use egui_reticle::{Input, PadId, PointerId, Stick, Tree, pad_input, send_pad_input};
use fastrand::Rng;

use super::Side;
use super::events::Events;
use super::script::Act;
use crate::monkey::model::pick;
use crate::monkey::{Model, Sabotage, screen};
use crate::stage::{Frame, SecondWindow, Stage};

pub(super) const SIZE: Vec2 = vec2(800.0, 600.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Windows {
    One,
    Two { is_immediate: bool, screen_is_in_second: bool },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    seed: u64,
    /// Text comes before its key, and a second mouse button is not reported.
    pub is_browser: bool,
    pub scale: f32,
    /// Plain widgets and a second screen share the focus.
    pub has_neighbours: bool,
    discards: bool,
    windows: Windows,
    /// Each input has a frame of its own, and some more in which to take effect.
    is_unhurried: bool,
}

impl Setup {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let two = Windows::Two { is_immediate: rng.bool(), screen_is_in_second: rng.bool() };
        Self {
            seed,
            is_browser: rng.bool(),
            scale: pick(&mut rng, &[1.0, 1.1, 1.25, 1.5, 1.75]),
            has_neighbours: rng.u8(..3) == 0,
            discards: rng.bool(),
            windows: pick(&mut rng, &[Windows::One, two]),
            is_unhurried: false,
        }
    }

    pub fn unhurried(self) -> Self {
        Self { is_unhurried: true, discards: false, windows: Windows::One, ..self }
    }

    /// Fields are too rare on a random screen for what is tested here, so it gets one, and a dialog with another.
    pub fn content(self, model: &Model) -> View {
        let (open, name) = (&model.opens[1], model.texts[1].clone());
        let rename =
            button("Rename").on_click_set(open, true).children(modal(open, move || text_field(&name)));
        let fields = row((text_field(&model.texts[0]).first_selected(), rename));
        // A view jumps in the frame in which it appears, and would glide in a later one.
        column((fields, stack(screen(model, self.seed)).grow()))
            .restyle(|theme| theme.glide_seconds = 0.0)
            .into()
    }
}

/// What shares the screen's window.
struct Company {
    /// Neither of these two may ever get anything.
    hud: Screen,
    disabled: Screen,
    menu: Screen,
    presses: Vec<&'static str>,
    /// A plain text box, and one in each island.
    texts: [String; 2],
}

pub(super) struct Rig {
    pub setup: Setup,
    sabotage: Option<Sabotage>,
    model: Model,
    first: Stage,
    second: Option<SecondWindow>,
    events: Events,
    screen: Screen,
    is_shown: bool,
    company: Company,
    /// It is in the other window, which never has the focus.
    bystander: Screen,
    was_overheard: bool,
    /// How many more frames the input so far may need.
    owed: usize,
    rng: Rng,
}

impl Rig {
    pub fn new(setup: Setup, sabotage: Option<Sabotage>) -> Self {
        let (mut first, model) = (Stage::new(SIZE), Model::default());
        (first.scale, first.step) = (setup.scale, 0.0);
        let second = match setup.windows {
            Windows::One => None,
            Windows::Two { is_immediate, screen_is_in_second } => {
                let second = SecondWindow::new(&first, is_immediate);
                (first.focused, second.stage.borrow_mut().focused) =
                    (!screen_is_in_second, screen_is_in_second);
                Some(second)
            }
        };
        let reporting = |name: &'static str| button(name).on_click(name);
        let company = Company {
            hud: Screen::new(label("Score")),
            disabled: Screen::new(modal(&State::new(true), move || reporting("Disabled"))),
            menu: Screen::new(row(["One", "Two"].map(reporting))).sizing(Sizing::Content),
            presses: Vec::new(),
            texts: Default::default(),
        };
        let mut rig = Self {
            setup,
            sabotage,
            screen: Screen::new(stack(())),
            model,
            first,
            second,
            events: Events::new(setup.is_browser),
            is_shown: true,
            company,
            bystander: Screen::new(reporting("Bystander").first_selected()),
            was_overheard: false,
            owed: 0,
            rng: Rng::with_seed(setup.seed),
        };
        rig.screen.use_bindings(&rig.model.bindings);
        rig.frame();
        rig.screen.request_focus();
        rig.act(&Act::Patch, true);
        // The mouse starts outside, as the Driver's does.
        rig.screen.add_module(Outside(true));
        rig.catch_up();
        rig
    }

    /// Runs frames until all input has had its effect. The clock stands still.
    pub fn catch_up(&mut self) {
        (0..std::mem::take(&mut self.owed) + 1).for_each(|_| _ = self.frame());
    }

    pub fn check_bystander(&self) -> Result<(), String> {
        match self.was_overheard {
            true => {
                Err(format!("egui bystander: a screen without the focus was operated, in {:?}", self.setup))
            }
            false => Ok(()),
        }
    }

    /// With no edit and nothing held, egui must be left to sleep.
    pub fn check_rest(&mut self) -> Result<(), String> {
        self.screen.dismiss();
        // A caret blinks only in a focused window.
        self.act(&Act::Input(Input::WindowFocus(false)), true);
        let rests = (0..40).any(|_| {
            self.wait(0.5);
            !self.frame().wants_another()
        });
        rests.then_some(()).ok_or_else(|| format!("egui rest: it still asks for frames, in {:?}", self.setup))
    }

    fn is_in_second(&self) -> bool {
        matches!(self.setup.windows, Windows::Two { screen_is_in_second: true, .. })
    }

    /// The screen's window.
    fn with_stage(&mut self, work: impl FnOnce(&mut Stage)) {
        match self.second.as_ref().filter(|_| self.is_in_second()) {
            Some(second) => work(&mut second.stage.borrow_mut()),
            None => work(&mut self.first),
        }
    }

    fn wait(&mut self, seconds: f64) {
        self.first.time += seconds;
        self.second.iter().for_each(|second| second.stage.borrow_mut().time += seconds);
    }

    fn send(&mut self, input: &Input) {
        let events = self.events.of(input);
        self.with_stage(|stage| stage.events.extend(events));
    }

    fn hide(&mut self, minimised: bool) {
        self.catch_up();
        self.is_shown = minimised;
        if minimised {
            self.with_stage(|stage| stage.minimised(|_| ()));
        }
        let pad = PadId(2);
        let pushes =
            [Vec2::DOWN, Vec2::ZERO, Vec2::RIGHT, Vec2::ZERO].map(|to| Input::Stick(pad, Stick::Left, to));
        let presses = [Input::PadDown(pad, PadButton::South), Input::PadUp(pad, PadButton::South)];
        // A neighbour would rightly take them.
        for input in pushes.into_iter().chain(presses).filter(|_| minimised || !self.setup.has_neighbours) {
            send_pad_input(&self.first.ctx, input);
        }
        self.owed += 1;
        self.catch_up();
        self.is_shown = true;
    }

    fn frame(&mut self) -> Frame {
        if self.sabotage == Some(Sabotage::Hurried) {
            self.with_stage(|stage| stage.events.truncate(1));
        }
        let (is_in_second, discards) = (self.is_in_second(), self.setup.discards && self.rng.bool());
        let Self { setup, sabotage, screen, is_shown, company, bystander, was_overheard, .. } = self;
        let mut show = |ui: &mut Ui, is_second: bool| {
            if *sabotage == Some(Sabotage::Fidgety) {
                ui.request_repaint();
            }
            if is_second != is_in_second {
                if *sabotage == Some(Sabotage::Overheard) && !pad_input(ui).is_empty() {
                    bystander.add_module(Overhearing);
                }
                *was_overheard |= bystander.show(ui).drain::<&str>().len() > 0;
                return;
            }
            if discards {
                ui.request_discard("as a new Grid does");
            }
            let mut overlay = ui.new_child(egui::UiBuilder::new());
            company.hud.show(&mut overlay);
            let mut disabled = ui.new_child(egui::UiBuilder::new().disabled());
            *was_overheard |= company.disabled.show(&mut disabled).drain::<&str>().len() > 0;
            if setup.has_neighbours {
                company.show_with(ui, is_shown.then_some(screen));
            } else if *is_shown {
                // An island is as tall as the Driver takes it to be.
                let height = screen.root().theme().control_height;
                screen.show_with(ui, |_, ui| _ = ui.allocate_space(vec2(0.0, height)));
            }
        };
        match &self.second {
            Some(second) => second.frame(&mut self.first, show),
            None => self.first.frame(|ui| show(ui, false)),
        }
    }
}

impl Company {
    /// One button comes before the screen in egui's order, and the rest after it.
    fn show_with(&mut self, ui: &mut Ui, screen: Option<&mut Screen>) {
        let part = |ui: &mut Ui, name: &str, top: f32, bottom: f32| {
            let rect = Rect::from_x_y_ranges(0.0..=SIZE.x, top..=bottom);
            ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect))
        };
        let pressed =
            part(ui, "button", 470.0, 500.0).add_sized([SIZE.x, 30.0], egui::Button::new("Plain")).clicked();
        self.presses.extend(pressed.then_some("Plain"));
        let mut top = part(ui, "screen", 0.0, 460.0);
        if let Some(screen) = screen {
            egui::CentralPanel::no_frame().show(&mut top, |ui| {
                screen.show_with(ui, |_, ui| _ = ui.text_edit_singleline(&mut self.texts[1]))
            });
        }
        self.presses.extend(self.menu.show(&mut part(ui, "menu", 510.0, 550.0)).drain::<&str>());
        part(ui, "text", 560.0, 590.0)
            .add_sized([SIZE.x, 30.0], egui::TextEdit::singleline(&mut self.texts[0]));
    }
}

struct Outside(bool);

impl egui_reticle::InputModule for Outside {
    fn poll(&mut self, cx: &mut egui_reticle::ModuleCx<'_>) {
        if std::mem::take(&mut self.0) {
            cx.send(Input::PointerMoved(PointerId::Mouse, pos2(-1.0, -1.0)));
            cx.send(Input::PointerLeft(PointerId::Mouse));
        }
    }
}

struct Overhearing;

impl egui_reticle::InputModule for Overhearing {
    fn poll(&mut self, cx: &mut egui_reticle::ModuleCx<'_>) {
        cx.send(Input::Command(Nav::Submit, Source::Code));
    }
}

impl Side for Rig {
    fn model(&self) -> &Model {
        &self.model
    }

    fn tree(&mut self) -> &mut Tree {
        &mut self.screen
    }

    fn host_values(&self) -> String {
        let Company { presses, texts, .. } = &self.company;
        if self.setup.has_neighbours { format!("{presses:?} {texts:?}") } else { String::new() }
    }

    fn act(&mut self, act: &Act, ends_frame: bool) {
        match *act {
            Act::Input(Input::WindowFocus(focused)) => self.with_stage(|stage| stage.set_focus(focused)),
            Act::Input(ref input) if act.is_for_pad() => send_pad_input(&self.first.ctx, input.clone()),
            Act::Input(ref input) => self.send(input),
            Act::Repeat(key) => self.send(&Input::KeyDown { key, shift: false }),
            Act::LastUp { last, position, .. } => {
                self.send(&Input::PointerUp(PointerId::Mouse, last, position))
            }
            Act::Edit(edit) => self.model.edit(edit),
            Act::Select(name) => self.screen.select(name),
            Act::Patch => self.screen.update(self.setup.content(&self.model)),
            Act::Wait(seconds) => self.wait(seconds),
            Act::Hide { minimised } => self.hide(minimised),
        }
        self.owed += match act {
            Act::Input(Input::KeyUp(_) | Input::PadUp(..) | Input::PointerMoved(..)) => 0,
            // The focus takes a frame to move, and so does each step of typing into an island with the pad.
            _ if self.setup.has_neighbours => 3,
            Act::Input(Input::PadDown(..)) | Act::Hide { .. } => 2,
            _ => 1,
        };
        if self.setup.is_unhurried {
            self.catch_up();
        } else if ends_frame {
            self.frame();
        }
    }
}

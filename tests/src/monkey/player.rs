//! Takes steps on one screen, and remembers what it is holding.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Assist, Input, NodeId, PointerButton, PointerId, Tree, Viewport};

use super::checks::{self, Chain};
use super::steps::{Aim, Step, node_in_view};
use super::{Model, Sabotage, contexts, controls, couch, live, moves, screen};

/// How many times handlers may meddle in one step.
const FUEL: u32 = 4;

pub(super) struct Player {
    pub ui: Driver,
    pub model: Model,
    pub chains: Vec<Chain>,
    pub held: Vec<(PointerId, PointerButton)>,
    /// Until when something may look pressed because it was submitted.
    pub flash_until: f64,
    /// The keys and buttons that are down, as their releases. Any of them may be Submit.
    pub releases: Vec<Input>,
    /// Each seat's selected control, if it may have been activated since it was selected.
    pub activated: [Option<NodeId>; 8],
    pub couch: Option<couch::Couch>,
    has_activated: bool,
    /// Whether to recover an empty selection after each step. Otherwise the other inputs get to meet one.
    recovers: bool,
    has_balloon: bool,
    is_shown: State<bool>,
    /// Decides the screen.
    seed: u64,
    position: Pos2,
    time: f64,
}

impl Player {
    pub fn new(seed: u64, sabotage: Option<Sabotage>, has_seats: bool) -> Self {
        let (model, is_shown) = (
            Model {
                sabotage,
                is_wild: seed.is_multiple_of(5),
                has_motion: seed / 16 % 2 == 1,
                ..Model::default()
            },
            State::new(true),
        );
        let (chains, couch) = (checks::chains(&model), has_seats.then(couch::Couch::new));
        let pixels_per_point = [1.0, 1.5, 2.0][(seed % 3) as usize];
        let mut ui = Driver::with_viewport(
            couch::around(couch.as_ref(), &model, &is_shown, seed),
            Viewport { pixels_per_point, ..Viewport::new([800.0, 600.0]) },
        );
        ui.use_bindings(&model.bindings);
        couch.iter().for_each(|couch| couch.sit_down(&mut ui));
        let has_balloon = seed.is_multiple_of(7);
        ui.configure(|settings| {
            settings.motion = !seed.is_multiple_of(11);
            let is_balloon = has_balloon || sabotage == Some(Sabotage::Amnesic);
            settings.rule = if is_balloon { NavRule::Balloon } else { NavRule::Structure }
        });
        let (held, position, recovers) = (Vec::new(), Pos2::ZERO, seed.is_multiple_of(2));
        Self {
            ui,
            model,
            chains,
            held,
            flash_until: 0.0,
            releases: Vec::new(),
            activated: [None; 8],
            couch,
            has_activated: false,
            recovers,
            has_balloon,
            is_shown,
            seed,
            position,
            time: 0.0,
        }
    }

    pub fn take(&mut self, step: &Step) -> Result<(), String> {
        match step {
            Step::Patch { whole_screen } => return live::patching(self, *whole_screen),
            Step::EditOutside(edit, number) => return live::anchoring(self, *edit, *number),
            Step::MoveAnd(command, disturbance) => return live::following(self, *command, disturbance),
            Step::TypeAnd(source, field, disturbance) => {
                controls::typing(self, *source, *field, disturbance)?;
                // An edit or a keyboard that stayed open would keep the next such step from beginning one.
                self.ui.dismiss();
                return self.frame(Vec::new());
            }
            Step::Hold(slider) => return controls::holding(self, *slider),
            Step::PushAnd(edit) => return contexts::held_stick(self, *edit),
            Step::Run(direction) => return moves::retracing(self, *direction),
            Step::HoldLong(input) => return moves::holding_long(self, input),
            Step::DoubleClick(aim) => return contexts::double_click(self, *aim),
            Step::Join(pad) => return couch::joining(self, *pad),
            Step::Alone(command) => return couch::alone(self, *command),
            _ => {}
        }
        let mut inputs = Vec::new();
        self.model.fuel.set(FUEL);
        self.prepare(step, &mut inputs);
        self.frame(inputs)?;
        match step {
            Step::Rest => self.rest(),
            _ if self.recovers => self.seats().try_for_each(|seat| checks::recovery(&mut self.ui, seat)),
            _ => Ok(()),
        }
    }

    /// The seats that are taken.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.couch.as_ref().map_or(Seat::FIRST.into(), couch::Couch::taken).iter()
    }

    /// Runs one frame, and checks it.
    pub fn frame(&mut self, mut inputs: Vec<Input>) -> Result<(), String> {
        self.couch.iter().for_each(|couch| inputs.iter_mut().for_each(|input| couch.address(input)));
        let may_submit = inputs.iter().any(Self::may_submit);
        let may_click = inputs.iter().any(|input| matches!(input, Input::PointerUp(..)));
        inputs.iter().for_each(|input| self.note_held(input));
        let selections = |ui: &Driver| Seat::ALL.map(|seat| ui.selected_by(seat).map(|node| node.id()));
        let before = selections(&self.ui);
        self.ui.send(inputs);
        let may_activate = may_submit || may_click || self.model.fuel.get() < FUEL;
        self.has_activated |= may_activate;
        self.activated = Seat::ALL.map(|seat| {
            let (before, activated) = (before[seat.index()], self.activated[seat.index()]);
            // A popup that closes gives the selection back to the control that opened it.
            let is_back = self.has_activated
                && before.and_then(|id| self.ui.node(id)).is_none_or(|it| !it.is_usable_by(seat));
            selections(&self.ui)[seat.index()].filter(|id| may_activate || is_back || activated == Some(*id))
        });
        if may_submit || self.model.fuel.get() < FUEL {
            self.flash_until = self.ui.now() + f64::from(Theme::default().fade_seconds);
        }
        self.model.fuel.set(0);
        if let Some(fault) = self.model.sabotage {
            fault.tamper(&mut self.ui, &self.model);
        }
        checks::after_step(self)
    }

    /// Presses or releases the left button in a frame of its own, with no meddling by handlers.
    pub fn mouse(&mut self, step: fn(PointerId, PointerButton, Aim) -> Step, aim: Aim) -> Result<(), String> {
        let mut inputs = Vec::new();
        self.prepare(&step(PointerId::Mouse, PointerButton::Left, aim), &mut inputs);
        self.frame(inputs)
    }

    /// Whether moves on this screen are promised a memory.
    pub fn has_memory(&self) -> bool {
        !self.has_balloon && !self.model.has_links.get()
    }

    pub fn describe_again(&mut self) {
        // With siblings missing, a watched node could be matched with a view that is not.
        if self.model.was_restructured.get() {
            self.model.ledger.close();
        }
        self.seed = self.seed.wrapping_add(self.model.is_wild.into());
        Tree::update(
            &mut self.ui,
            couch::around(self.couch.as_ref(), &self.model, &self.is_shown, self.seed),
        );
    }

    /// Lets the screen fall asleep, then takes everything off it.
    pub fn finish(mut self) -> Result<(), String> {
        self.rest()?;
        self.is_shown.set(false);
        self.take(&Step::Wait(0.0))
    }

    pub fn rest(&mut self) -> Result<(), String> {
        /// Longer than a rebinding control waits, in steps that let a fling die down.
        const LONGEST_WAIT: usize = 24;
        self.held.clear();
        self.releases.clear();
        self.ui.send([Input::Interrupted, Input::WindowFocus(true)]);
        for _ in 0..LONGEST_WAIT {
            let Some(delay) = self.ui.next_frame() else { break };
            self.wait(delay.max(0.5));
            self.ui.step();
        }
        checks::after_step(self)?;
        checks::at_rest(self)
    }

    fn wait(&mut self, seconds: f64) {
        self.ui.set_time(self.time + seconds);
        if seconds.is_finite() {
            self.time += seconds;
        }
    }

    /// Does what happens between frames, and adds what is input to `inputs`.
    pub fn prepare(&mut self, step: &Step, inputs: &mut Vec<Input>) {
        let input = match step.clone() {
            Step::Send(input) => input,
            Step::Move(id, aim) => Input::PointerMoved(id, self.aim(aim)),
            Step::Down(id, button, aim) => Input::PointerDown(id, button, self.aim(aim)),
            Step::Up(id, button, aim) => Input::PointerUp(id, button, self.aim(aim)),
            Step::Assist(node, request) => Input::Assist(node_in_view(&self.ui, node).id(), request),
            Step::Click(id, aim) => {
                self.prepare(&Step::Down(id, PointerButton::Left, aim), inputs);
                return self.prepare(&Step::Up(id, PointerButton::Left, Aim::By(Vec2::ZERO)), inputs);
            }
            Step::Together(steps) => return steps.iter().for_each(|step| self.prepare(step, inputs)),
            Step::Edit(edit) => return self.model.edit(edit),
            Step::Select(name) => return Tree::select(&mut self.ui, name),
            Step::Deselect => return self.ui.deselect(),
            Step::Resize(size) => return self.ui.resize(size),
            Step::Wait(seconds) => return self.wait(seconds),
            Step::Patch { .. } => return self.describe_again(),
            // The others are about seats, or are made of several frames.
            other => return self.couch.iter_mut().for_each(|couch| couch.prepare(&other, &mut self.ui)),
        };
        match input {
            Input::PointerDown(id, button, _) => self.held.push((id, button)),
            Input::PointerUp(id, button, _) => self.held.retain(|held| *held != (id, button)),
            Input::PointerCancelled(id) => self.held.retain(|held| held.0 != id),
            Input::WindowFocus(false) => self.held.clear(),
            _ => {}
        }
        inputs.push(input);
    }

    fn note_held(&mut self, input: &Input) {
        match *input {
            Input::KeyDown { key, .. } => self.releases.push(Input::KeyUp(key)),
            Input::PadDown(pad, button) => self.releases.push(Input::PadUp(pad, button)),
            _ => self.releases.retain(|release| release != input),
        }
    }

    /// Any key or button may have been bound to Submit within the frame.
    fn may_submit(input: &Input) -> bool {
        matches!(
            input,
            Input::KeyDown { .. }
                | Input::PadDown(..)
                | Input::Command(Nav::Submit, _)
                | Input::CommandFor(_, Nav::Submit, _)
                | Input::Assist(_, Assist::Activate)
        )
    }

    fn aim(&mut self, aim: Aim) -> Pos2 {
        let position = aim.position(&self.ui, self.position);
        self.position = if position.is_finite() { position } else { self.position };
        position
    }
}

pub(super) fn content(model: &Model, is_shown: &State<bool>, seed: u64) -> View {
    let model = model.clone();
    let planted = move || match (screen(&model, seed), model.sabotage) {
        (screen, Some(fault)) => fault.plant(&model, screen),
        (screen, None) => vec![screen],
    };
    stack(when(is_shown, planted)).into()
}

//! Pad input on its way to the active screen of one window.

use std::collections::{BTreeMap, VecDeque};

use egui::Vec2;
use egui_reticle_core::{Input, PadId, Stick};

/// Past this many inputs with no frame, as in a hidden window, the earlier ones are dropped.
const LIMIT: usize = 4096;

pub(super) fn push_bounded(inputs: &mut Vec<Input>, input: Input) {
    if inputs.len() >= LIMIT {
        inputs.retain(|input| matches!(input, Input::PadConnected(..) | Input::PadDisconnected(_)));
        inputs.drain(..inputs.len().saturating_sub(LIMIT / 2));
        inputs.push(Input::Interrupted);
    }
    inputs.push(input);
}

/// What is still true of input that was meant for something else.
pub(crate) fn without_press(input: Input) -> Option<Input> {
    match input {
        Input::PadDown(..) | Input::Command(..) | Input::CommandFor(..) => None,
        Input::Stick(pad, Stick::Left, position) => Some(Input::StickHeld(pad, position)),
        input => Some(input),
    }
}

/// Where each pad's left stick is.
#[derive(Clone, Default)]
pub(super) struct Sticks(BTreeMap<PadId, Vec2>);

impl Sticks {
    pub fn follow(&mut self, inputs: &[Input]) {
        for input in inputs {
            match *input {
                Input::Stick(pad, Stick::Left, position) | Input::StickHeld(pad, position) => {
                    self.0.insert(pad, position);
                }
                Input::PadDisconnected(pad) => _ = self.0.remove(&pad),
                _ => {}
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct PadQueue {
    /// What has come since this frame began.
    posted: Vec<Input>,
    /// What came between the last frame and this one.
    pub new_input: Vec<Input>,
    /// As they were before that.
    sticks: Sticks,
    /// What no screen has used yet. After a frame with no screen to take it, it is dropped rather than replayed.
    waiting: VecDeque<Input>,
    was_taken: bool,
    /// Earlier input has yet to take effect, in this frame and in the next.
    is_resting: bool,
    must_rest: bool,
}

impl PadQueue {
    pub(super) fn new(sticks: Sticks) -> Self {
        Self { sticks, ..Self::default() }
    }

    pub(super) fn post(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|input| push_bounded(&mut self.posted, input.clone()));
    }

    pub fn begin_frame(&mut self, was_hidden: bool, keys_wait: bool) {
        self.sticks.follow(&self.new_input);
        self.new_input = std::mem::take(&mut self.posted);
        if !std::mem::take(&mut self.was_taken) {
            self.waiting.clear();
        }
        self.waiting.extend(self.new_input.iter().cloned());
        if was_hidden {
            self.new_input = self.new_input.drain(..).filter_map(without_press).collect();
            self.waiting = self.waiting.drain(..).filter_map(without_press).collect();
        }
        self.is_resting = std::mem::take(&mut self.must_rest) || keys_wait;
    }

    /// What a screen that has missed some frames needs to be told, so that a trembling stick is no new push.
    pub fn held_sticks(&self) -> impl Iterator<Item = Input> {
        self.sticks.0.iter().map(|(pad, position)| Input::StickHeld(*pad, *position))
    }

    /// What may be used now. Only the first screen to ask in a frame gets any.
    pub fn take(&mut self) -> VecDeque<Input> {
        let may_take = !std::mem::replace(&mut self.was_taken, true) && !self.is_resting;
        if may_take { std::mem::take(&mut self.waiting) } else { VecDeque::new() }
    }

    /// Keeps what was not used for a later frame. Returns whether anything waits.
    pub fn put_back(&mut self, mut unused: VecDeque<Input>, needs_rest: bool) -> bool {
        self.waiting.append(&mut unused);
        self.must_rest |= needs_rest;
        !self.waiting.is_empty()
    }
}

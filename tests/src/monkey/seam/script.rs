//! Turns steps into what real devices could do, which is never to release what is not held.

use egui_reticle::prelude::*;
use egui_reticle::{Editing, Input, PadId, PointerButton, PointerId, Tree};

use super::rig::{SIZE, Setup};
use crate::monkey::model::Edit;
use crate::monkey::steps::{Aim, Step};

/// One thing that happens to both copies of the screen.
#[derive(Clone, Debug)]
pub(super) enum Act {
    Input(Input),
    /// The system repeats a key that is held, which must do nothing.
    Repeat(Key),
    /// In a browser, the last of several mouse buttons comes up. Only the first was reported as pressed.
    LastUp {
        first: PointerButton,
        last: PointerButton,
        position: Pos2,
    },
    Edit(Edit),
    Select(&'static str),
    Patch,
    Wait(f64),
    Hide {
        minimised: bool,
    },
}

/// Within a frame, egui keeps the order of the keyboard and one kind of pointer, but pads come apart from those.
#[derive(PartialEq)]
enum Channel {
    Keys,
    Mouse,
    Touch,
    Pad,
}

impl Act {
    pub fn is_for_pad(&self) -> bool {
        self.channel() == Some(Channel::Pad)
    }

    fn channel(&self) -> Option<Channel> {
        use Input::*;
        Some(match self {
            Self::Repeat(_) | Self::Input(KeyDown { .. } | KeyUp(_) | Text(_)) => Channel::Keys,
            Self::LastUp { .. } => Channel::Mouse,
            Self::Input(
                PointerMoved(id, _)
                | PointerDown(id, ..)
                | PointerUp(id, ..)
                | PointerLeft(id)
                | PointerCancelled(id),
            ) => match id {
                PointerId::Mouse => Channel::Mouse,
                PointerId::Touch(_) => Channel::Touch,
            },
            Self::Input(Wheel(_) | WindowFocus(_)) => return None,
            Self::Input(_) => Channel::Pad,
            _ => return None,
        })
    }
}

pub(super) struct Script {
    setup: Setup,
    keys: Vec<Key>,
    pointers: Vec<(PointerId, PointerButton)>,
    /// The first of the mouse buttons that are down.
    first_button: Option<PointerButton>,
    position: Pos2,
    is_focused: bool,
    /// The devices that have been used since the copies were last compared.
    channels: Vec<Channel>,
}

impl Script {
    pub fn new(setup: Setup) -> Self {
        let (keys, pointers, first_button, position, channels) = Default::default();
        Self { setup, keys, pointers, first_button, position, is_focused: true, channels }
    }

    /// Whether the act may share a frame with those since this last said no.
    pub fn joins(&mut self, act: &Act) -> bool {
        use Channel::*;
        let clashes = |earlier: &Channel| match (earlier, act.channel()) {
            (_, None) => true,
            (earlier, Some(now)) => {
                *earlier != now && (*earlier == Pad || now == Pad || (*earlier != Keys && now != Keys))
            }
        };
        let joins = !self.channels.is_empty() && !self.channels.iter().any(clashes);
        if !joins {
            self.channels.clear();
        }
        self.channels.extend(act.channel());
        joins
    }

    pub fn acts(&mut self, step: &Step, tree: &Tree) -> Vec<Act> {
        let is_typing = tree.editing().is_some_and(|(_, how)| how == Editing::Text);
        let mut both = |steps: [Step; 2]| steps.iter().flat_map(|step| self.acts(step, tree)).collect();
        match *step {
            Step::Tap(key) => both([Input::KeyDown { key, shift: false }, Input::KeyUp(key)].map(Step::Send)),
            Step::TapPad(button) => {
                both([Input::PadDown(PadId(0), button), Input::PadUp(PadId(0), button)].map(Step::Send))
            }
            Step::Click(id, aim) => both([
                Step::Down(id, PointerButton::Left, aim),
                Step::Up(id, PointerButton::Left, Aim::By(Vec2::ZERO)),
            ]),
            Step::Rest => both([false, true].map(|focused| Step::Send(Input::WindowFocus(focused)))),
            Step::Move(id, aim) => self.point(tree, id, aim, None),
            Step::Down(id, button, aim) => self.point(tree, id, aim, Some((button, true))),
            Step::Up(id, button, aim) => self.point(tree, id, aim, Some((button, false))),
            Step::Send(ref input) => self.device(input.clone(), is_typing),
            Step::Edit(edit) => vec![Act::Edit(edit)],
            Step::Select(name) => vec![Act::Select(name)],
            Step::Patch { .. } => vec![Act::Patch],
            Step::Wait(seconds) => vec![Act::Wait(seconds)],
            Step::Hide { minimised } => {
                let mut acts = self.acts(&Step::Rest, tree);
                acts.push(Act::Hide { minimised });
                acts
            }
            _ => Vec::new(),
        }
    }

    fn device(&mut self, input: Input, is_typing: bool) -> Vec<Act> {
        let input = match input {
            Input::WindowFocus(focused) if focused == self.is_focused => return Vec::new(),
            Input::WindowFocus(focused) => {
                // The releases go to another window.
                let mut acts = self.cut_presses(|_| true);
                (self.is_focused, self.keys, self.first_button) = (focused, Vec::new(), None);
                acts.push(Act::Input(input));
                return acts;
            }
            Input::KeyDown { .. } | Input::Text(_) if !self.is_focused => return Vec::new(),
            // A held pointer selects text in egui's editor, and the Driver has no caret.
            Input::KeyDown { .. } | Input::Text(_) if is_typing && !self.pointers.is_empty() => {
                return Vec::new();
            }
            Input::KeyDown { key, .. } if self.keys.contains(&key) => {
                return Vec::from_iter((key == Key::Enter).then_some(Act::Repeat(key)));
            }
            Input::KeyDown { key, .. } => {
                self.keys.push(key);
                input
            }
            Input::KeyUp(key) if self.keys.extract_if(.., |held| *held == key).count() == 0 => {
                return Vec::new();
            }
            Input::Text(text) if text.is_empty() || text.contains('\n') => return Vec::new(),
            // egui spreads a larger turn over several frames.
            Input::Wheel(delta) => Input::Wheel(vec2(0.0, 7.0_f32.copysign(delta.y))),
            Input::PointerCancelled(_) => return self.cut_presses(|id| id != PointerId::Mouse),
            Input::PointerLeft(id) if id != PointerId::Mouse || !self.pointers.is_empty() => {
                return Vec::new();
            }
            input => input,
        };
        let types = matches!(
            input,
            Input::Text(_)
                | Input::KeyDown { key: Key::Backspace | Key::Space | Key::E | Key::X | Key::Q, .. }
        );
        let to_end = [Input::KeyDown { key: Key::End, shift: false }, Input::KeyUp(Key::End)];
        to_end.into_iter().filter(|_| is_typing && types).chain([input]).map(Act::Input).collect()
    }

    /// Ends presses in a way that brings no release. egui's own widgets would then miss the next click.
    fn cut_presses(&mut self, which: fn(PointerId) -> bool) -> Vec<Act> {
        let (is_gentle, at) = (self.setup.has_neighbours, self.position);
        let mut acts = Vec::new();
        for (id, button) in self.pointers.extract_if(.., |(id, _)| which(*id)) {
            match id {
                _ if is_gentle => acts.push(Act::Input(Input::PointerUp(id, button, at))),
                PointerId::Touch(_) => acts.push(Act::Input(Input::PointerCancelled(id))),
                PointerId::Mouse => {}
            }
        }
        acts
    }

    fn point(
        &mut self,
        tree: &Tree,
        id: PointerId,
        aim: Aim,
        change: Option<(PointerButton, bool)>,
    ) -> Vec<Act> {
        let is_mouse = id == PointerId::Mouse;
        let is_held = |button| self.pointers.contains(&(id, button));
        let is_possible =
            change.map_or(is_mouse || is_held(PointerButton::Left), |(button, down)| down != is_held(button));
        // egui reports a finger as the mouse too, so the two cannot be told apart.
        let is_mixed = self.pointers.iter().any(|(other, _)| (*other == PointerId::Mouse) != is_mouse);
        // egui's own widgets take one press in a frame.
        let is_chord =
            self.setup.has_neighbours && change.is_some_and(|(button, _)| button != PointerButton::Left);
        let position = aim.position(tree, self.position);
        if !is_possible || is_mixed || is_chord || !self.is_focused || !position.is_finite() {
            return Vec::new();
        }
        let position = position.round().clamp(pos2(1.0, 1.0), (SIZE - Vec2::splat(1.0)).to_pos2());
        self.position = position;
        let Some((button, down)) = change else { return vec![Act::Input(Input::PointerMoved(id, position))] };
        self.pointers.retain(|held| *held != (id, button));
        self.pointers.extend(down.then_some((id, button)));
        let input = (if down { Input::PointerDown } else { Input::PointerUp })(id, button, position);
        if !(is_mouse && self.setup.is_browser) {
            return vec![Act::Input(input)];
        }
        match self.first_button {
            None => {
                self.first_button = Some(button);
                vec![Act::Input(input)]
            }
            Some(first) if self.pointers.is_empty() => {
                self.first_button = None;
                vec![Act::LastUp { first, last: button, position }]
            }
            Some(_) => Vec::new(),
        }
    }
}

//! The events that winit, or a browser, gives egui for an input.

use egui::{Event, Modifiers, TouchPhase};
use egui_reticle::prelude::*;
use egui_reticle::{Input, PointerButton, PointerId};

/// What a key types.
pub(super) fn text_of(key: Key) -> Option<String> {
    match key {
        Key::Space => Some(" ".to_owned()),
        _ => (key.name().len() == 1).then(|| key.name().to_lowercase()),
    }
}

#[derive(Default)]
pub(super) struct Events {
    pub is_browser: bool,
    /// The fingers that are down, and the one that also counts as the mouse.
    fingers: Vec<(PointerId, Pos2)>,
    primary: Option<PointerId>,
}

impl Events {
    pub fn new(is_browser: bool) -> Self {
        Self { is_browser, ..Self::default() }
    }

    pub fn of(&mut self, input: &Input) -> Vec<Event> {
        match *input {
            Input::KeyDown { key, shift } => {
                let mut events = vec![key_event(key, true, shift)];
                events.extend(text_of(key).map(Event::Text));
                if self.is_browser {
                    events.reverse();
                }
                events
            }
            Input::KeyUp(key) => vec![key_event(key, false, false)],
            Input::Text(ref text) => vec![Event::Text(text.to_string())],
            Input::PointerMoved(PointerId::Mouse, position) => vec![Event::PointerMoved(position)],
            Input::PointerDown(PointerId::Mouse, which, at) => {
                vec![Event::PointerMoved(at), button(which, true, at)]
            }
            Input::PointerUp(PointerId::Mouse, which, at) => {
                vec![Event::PointerMoved(at), button(which, false, at)]
            }
            Input::PointerLeft(_) => vec![Event::PointerGone],
            Input::PointerDown(id, _, at) => self.touch(id, TouchPhase::Start, Some(at)),
            Input::PointerMoved(id, at) => self.touch(id, TouchPhase::Move, Some(at)),
            Input::PointerUp(id, _, at) => self.touch(id, TouchPhase::End, Some(at)),
            Input::PointerCancelled(id) => self.touch(id, TouchPhase::Cancel, None),
            Input::Wheel(delta) => vec![crate::stage::wheel(delta.y)],
            _ => Vec::new(),
        }
    }

    fn touch(&mut self, finger: PointerId, phase: TouchPhase, at: Option<Pos2>) -> Vec<Event> {
        let last = self.fingers.extract_if(.., |(id, _)| *id == finger).last().map(|(_, at)| at);
        let (PointerId::Touch(number), Some(pos)) = (finger, at.or(last)) else { return Vec::new() };
        let is_down = matches!(phase, TouchPhase::Start | TouchPhase::Move);
        self.fingers.extend(is_down.then_some((finger, pos)));
        let is_primary = *self.primary.get_or_insert(finger) == finger;
        self.primary.take_if(|_| is_primary && !is_down);
        let as_mouse = match phase {
            _ if !is_primary => Vec::new(),
            TouchPhase::Start if self.is_browser => vec![button(PointerButton::Left, true, pos)],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(PointerButton::Left, true, pos)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => vec![button(PointerButton::Left, false, pos), Event::PointerGone],
            TouchPhase::Cancel => Vec::from_iter((!self.is_browser).then_some(Event::PointerGone)),
        };
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(number));
        let touch = vec![Event::Touch { device_id, id, phase, pos, force: None }];
        if self.is_browser { [as_mouse, touch] } else { [touch, as_mouse] }.concat()
    }
}

fn key_event(key: Key, pressed: bool, shift: bool) -> Event {
    let key = egui::Key::from_name(key.name()).expect("every key has egui's name");
    let modifiers = Modifiers { shift, ..Modifiers::NONE };
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

fn button(button: PointerButton, pressed: bool, pos: Pos2) -> Event {
    use egui::PointerButton::{Middle, Primary, Secondary};
    Event::PointerButton {
        pos,
        button: [Primary, Secondary, Middle][button as usize],
        pressed,
        modifiers: Modifiers::NONE,
    }
}

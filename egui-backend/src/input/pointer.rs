//! The mouse and fingers.

use egui::{Event, Order, Pos2, TouchPhase};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Editing, Input, PointerButton, PointerId};

use super::{Fed, Gate};

/// eframe's web back end asks for no frame when a touch is cancelled, so while a finger is down we look this often.
const CANCEL_POLL_SECONDS: f32 = 0.1;

/// Answers whether a pointer gets to the screen, past egui's windows, modals and clipping.
pub(super) struct Reach<'a>(pub &'a Gate<'a>);

impl Reach<'_> {
    fn at(&self, tree: &Host, position: Pos2) -> bool {
        let Gate { ui, mapping, popups, pointer, .. } = self.0;
        let is_uppermost = match ui.layer_id_at(position) {
            // A sublayer with no area of its own, as in an `egui::Scene`, goes by its parent's.
            Some(layer) => {
                layer == ui.layer_id()
                    || popups.contains(layer)
                    || ui.memory(|memory| memory.areas().parent_layer(ui.layer_id()) == Some(layer))
            }
            None => ui.layer_id().order == Order::Background,
        };
        let inside = mapping.rect.intersect(ui.clip_rect()).contains(mapping.from_global * position);
        let has_popup = tree.has_popup();
        *pointer && (is_uppermost && (inside || has_popup) || has_popup && ui.layer_id_at(position).is_none())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mouse {
    /// It has sent nothing since the screen appeared.
    #[default]
    Unheard,
    Gone,
    /// In the window's points, whether or not that is over the screen.
    At(Pos2),
}

#[derive(Default)]
pub(super) struct Pointers {
    mouse: Mouse,
    /// The tree believes the mouse to be over it.
    is_hovering: bool,
    /// The mouse's buttons that are down, wherever they were pressed.
    buttons: Vec<egui::PointerButton>,
    /// The presses that began on the screen.
    held: Vec<(PointerId, PointerButton)>,
    /// Fingers that are down, and every place that one has been in this frame.
    fingers: Vec<(PointerId, Pos2)>,
    touched: Vec<Pos2>,
}

impl Pointers {
    pub fn note_touches(&mut self, events: &[Event]) {
        let now = events
            .iter()
            .filter_map(|event| if let Event::Touch { pos, .. } = event { Some(*pos) } else { None });
        self.touched = self.fingers.iter().map(|(_, position)| *position).chain(now).collect();
    }

    pub fn is_down(&self) -> bool {
        !self.buttons.is_empty() || !self.fingers.is_empty()
    }

    /// The releases may go to another window.
    pub fn let_go(&mut self) {
        *self = Self { mouse: self.mouse, is_hovering: self.is_hovering, ..Self::default() };
    }

    pub fn feed(&mut self, tree: &mut Host, event: &Event, reach: &Reach<'_>, fed: &mut Fed) {
        fed.had_pointer_button |= matches!(event, Event::PointerButton { .. } | Event::Touch { .. });
        match *event {
            // egui repeats the first finger as a mouse, and marks those events in no other way.
            Event::PointerMoved(pos) | Event::PointerButton { pos, .. }
                if self.touched.iter().any(|finger| finger.distance(pos) < 1.5) => {}
            Event::PointerMoved(position) => {
                self.mouse = Mouse::At(position);
                self.moved(tree, PointerId::Mouse, position, reach);
            }
            Event::PointerGone => {
                self.mouse = Mouse::Gone;
                self.mouse_left(tree);
            }
            Event::PointerButton { pos, button, pressed, .. } => {
                self.mouse = Mouse::At(pos);
                for button in self.buttons_changed(button, pressed).into_iter().filter_map(known_button) {
                    self.button(tree, (PointerId::Mouse, button), pressed, pos, reach, fed);
                }
            }
            Event::Touch { device_id, id, phase, pos, .. } => {
                let finger = PointerId::Touch(device_id.0.rotate_left(32) ^ id.0);
                self.fingers.retain(|(known, _)| *known != finger);
                self.fingers
                    .extend(matches!(phase, TouchPhase::Start | TouchPhase::Move).then_some((finger, pos)));
                match phase {
                    TouchPhase::Move => self.moved(tree, finger, pos, reach),
                    TouchPhase::Cancel => self.cancel(tree, finger),
                    TouchPhase::Start | TouchPhase::End => {
                        let pressed = phase == TouchPhase::Start;
                        self.button(tree, (finger, PointerButton::Left), pressed, pos, reach, fed);
                    }
                }
            }
            _ => {}
        }
    }

    /// Of several buttons held together, a browser reports only the first press and the last release. So the release of
    /// a button that was never pressed means that all are up.
    fn buttons_changed(&mut self, button: egui::PointerButton, pressed: bool) -> Vec<egui::PointerButton> {
        let was_down = self.buttons.extract_if(.., |down| *down == button).count() > 0;
        self.buttons.extend(pressed.then_some(button));
        if pressed || was_down { vec![button] } else { std::mem::take(&mut self.buttons) }
    }

    /// The screen can come or move under a still mouse, and a window can open over it.
    pub fn end_frame(&mut self, tree: &mut Host, reach: &Reach<'_>) {
        let Gate { ui, mapping, pointer, .. } = reach.0;
        while let Some((held, _)) = self.held.first().copied().filter(|_| !pointer) {
            self.cancel(tree, held);
        }
        if self.mouse == Mouse::Unheard {
            let resting = ui.input(|input| input.pointer.latest_pos().filter(|_| !input.any_touches()));
            self.mouse = resting.filter(|_| self.touched.is_empty()).map_or(Mouse::Gone, Mouse::At);
        }
        match self.mouse {
            _ if self.holds(PointerId::Mouse) => {}
            Mouse::At(position) if reach.at(tree, position) => {
                self.is_hovering = true;
                tree.place_mouse(mapping.to_screen() * position);
            }
            _ => self.mouse_left(tree),
        }
        if cfg!(target_arch = "wasm32") && self.held.iter().any(|(id, _)| *id != PointerId::Mouse) {
            ui.request_repaint_after_secs(CANCEL_POLL_SECONDS);
        }
    }

    fn holds(&self, id: PointerId) -> bool {
        self.held.iter().any(|(holder, _)| *holder == id)
    }

    fn moved(&mut self, tree: &mut Host, id: PointerId, position: Pos2, reach: &Reach<'_>) {
        if self.holds(id) || reach.at(tree, position) {
            self.is_hovering |= id == PointerId::Mouse;
            tree.input(Input::PointerMoved(id, reach.0.mapping.to_screen() * position));
        } else if id == PointerId::Mouse {
            self.mouse_left(tree);
        }
    }

    fn mouse_left(&mut self, tree: &mut Host) {
        if std::mem::take(&mut self.is_hovering) {
            tree.input(Input::PointerLeft(PointerId::Mouse));
        }
    }

    fn cancel(&mut self, tree: &mut Host, id: PointerId) {
        self.held.retain(|(holder, _)| *holder != id);
        self.is_hovering &= id != PointerId::Mouse;
        tree.input(Input::PointerCancelled(id));
    }

    fn button(
        &mut self,
        tree: &mut Host,
        (id, button): (PointerId, PointerButton),
        pressed: bool,
        position: Pos2,
        reach: &Reach<'_>,
        fed: &mut Fed,
    ) {
        let (reaches, mapping) = (reach.at(tree, position), reach.0.mapping);
        let was_held = self.held.extract_if(.., |held| *held == (id, button)).count() > 0;
        fed.pressed_inside |= pressed && reaches;
        fed.released_inside |= was_held && !pressed;
        if pressed && reaches {
            self.is_hovering |= id == PointerId::Mouse;
            self.held.push((id, button));
            tree.input(Input::PointerDown(id, button, mapping.to_screen() * position));
        } else if pressed && matches!(tree.editing(), Some((_, Editing::Text))) {
            tree.end_editing();
        } else if was_held && !pressed && (reaches || !mapping.rect.contains(mapping.from_global * position))
        {
            self.is_hovering |= id == PointerId::Mouse;
            tree.input(Input::PointerUp(id, button, mapping.to_screen() * position));
        } else if was_held {
            // Released over something that hides the screen, so it must not click what lies beneath.
            self.cancel(tree, id);
        }
    }
}

fn known_button(button: egui::PointerButton) -> Option<PointerButton> {
    match button {
        egui::PointerButton::Primary => Some(PointerButton::Left),
        egui::PointerButton::Secondary => Some(PointerButton::Right),
        egui::PointerButton::Middle => Some(PointerButton::Middle),
        egui::PointerButton::Extra1 | egui::PointerButton::Extra2 => None,
    }
}

/// A browser leaves egui's pointer where a touch was cancelled, and it would pass for a resting mouse.
pub(crate) fn mend_cancelled_touch(events: &mut Vec<Event>) {
    let cancel =
        events.iter().rposition(|event| matches!(event, Event::Touch { phase: TouchPhase::Cancel, .. }));
    if let Some(cancel) = cancel.filter(|cancel| events.get(cancel + 1) != Some(&Event::PointerGone)) {
        events.insert(cancel + 1, Event::PointerGone);
    }
}

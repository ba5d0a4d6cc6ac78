//! The mouse and fingers.

use egui::{Event, Order, Pos2, TouchPhase};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Editing, Input, PointerButton, PointerId};

use super::Gate;

/// Answers whether a pointer gets to the screen, past egui's windows, modals and clipping.
pub(super) struct Reach<'a>(pub &'a Gate<'a>);

impl Reach<'_> {
    fn at(&self, tree: &Host, position: Pos2) -> bool {
        let Gate { ui, mapping, popup_layers, pointer, .. } = self.0;
        let is_uppermost = match ui.layer_id_at(position) {
            // A sublayer with no area of its own, as in an `egui::Scene`, goes by its parent's.
            Some(layer) => {
                layer == ui.layer_id()
                    || popup_layers.contains(&layer)
                    || ui.memory(|memory| memory.areas().parent_layer(ui.layer_id()) == Some(layer))
            }
            None => ui.layer_id().order == Order::Background,
        };
        let inside = mapping.rect.intersect(ui.clip_rect()).contains(mapping.from_global * position);
        let has_popup = tree.has_popup();
        *pointer && (is_uppermost && (inside || has_popup) || has_popup && ui.layer_id_at(position).is_none())
    }
}

#[derive(Default)]
pub(super) struct Pointers {
    /// Where the screen believes the mouse to be, in the window's points.
    mouse: Option<Pos2>,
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

    /// Returns whether that was a press on the screen.
    pub fn feed(&mut self, tree: &mut Host, event: &Event, reach: &Reach<'_>) -> bool {
        match *event {
            // egui repeats the first finger as a mouse, and marks those events in no other way.
            Event::PointerMoved(pos) | Event::PointerButton { pos, .. }
                if self.touched.iter().any(|finger| finger.distance(pos) < 1.5) => {}
            Event::PointerMoved(position) => self.moved(tree, PointerId::Mouse, position, reach),
            Event::PointerGone => self.mouse_left(tree),
            Event::PointerButton { pos, button, pressed, .. } => {
                let known = [
                    egui::PointerButton::Primary,
                    egui::PointerButton::Secondary,
                    egui::PointerButton::Middle,
                ];
                let button =
                    known.iter().position(|known| *known == button).map(|index| PointerButton::ALL[index]);
                return button
                    .is_some_and(|button| self.button(tree, PointerId::Mouse, button, pressed, pos, reach));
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
                        return self.button(
                            tree,
                            finger,
                            PointerButton::Left,
                            phase == TouchPhase::Start,
                            pos,
                            reach,
                        );
                    }
                }
            }
            _ => {}
        }
        false
    }

    /// A window can open over a mouse that has not moved.
    pub fn check_cover(&mut self, tree: &mut Host, reach: &Reach<'_>) {
        if let Some((pointer, _)) = self.held.first().copied().filter(|_| !reach.0.pointer) {
            self.cancel(tree, pointer);
        }
        if self.mouse.is_some_and(|mouse| !self.holds(PointerId::Mouse) && !reach.at(tree, mouse)) {
            self.mouse_left(tree);
        }
    }

    fn holds(&self, id: PointerId) -> bool {
        self.held.iter().any(|(holder, _)| *holder == id)
    }

    fn moved(&mut self, tree: &mut Host, id: PointerId, position: Pos2, reach: &Reach<'_>) {
        if self.holds(id) || reach.at(tree, position) {
            self.mouse = if id == PointerId::Mouse { Some(position) } else { self.mouse };
            tree.input(Input::PointerMoved(id, reach.0.mapping.to_screen() * position));
        } else if id == PointerId::Mouse {
            self.mouse_left(tree);
        }
    }

    fn mouse_left(&mut self, tree: &mut Host) {
        if self.mouse.take().is_some() {
            tree.input(Input::PointerLeft(PointerId::Mouse));
        }
    }

    fn cancel(&mut self, tree: &mut Host, id: PointerId) {
        self.held.retain(|(holder, _)| *holder != id);
        self.mouse.take_if(|_| id == PointerId::Mouse);
        tree.input(Input::PointerCancelled(id));
    }

    fn button(
        &mut self,
        tree: &mut Host,
        id: PointerId,
        button: PointerButton,
        pressed: bool,
        position: Pos2,
        reach: &Reach<'_>,
    ) -> bool {
        let (reaches, mapping) = (reach.at(tree, position), reach.0.mapping);
        let was_held = self.held.extract_if(.., |held| *held == (id, button)).count() > 0;
        if pressed && reaches {
            self.mouse = if id == PointerId::Mouse { Some(position) } else { self.mouse };
            self.held.push((id, button));
            tree.input(Input::PointerDown(id, button, mapping.to_screen() * position));
        } else if pressed && matches!(tree.editing(), Some((_, Editing::Text))) {
            tree.end_editing();
        } else if was_held && !pressed && (reaches || !mapping.rect.contains(mapping.from_global * position))
        {
            tree.input(Input::PointerUp(id, button, mapping.to_screen() * position));
        } else if was_held {
            // Released over something that hides the screen, so it must not click what lies beneath.
            self.cancel(tree, id);
        }
        pressed && reaches
    }
}

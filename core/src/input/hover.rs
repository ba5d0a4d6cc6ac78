//! Where each pointer is, and the enters and exits that follow from that.

use egui_reticle_reactive::Source;
use emath::{Pos2, Vec2};

use super::hit::Hit;
use super::pointer::Tracked;
use crate::controls::Act;
use crate::selection::Request;
use crate::{Device, Event, Input, NodeId, PointerButton, PointerId, Tree};

impl Tree {
    /// Moves a pointer, with all that follows, and returns whether it is over the screen. A finger exists only from
    /// when it `lands` until it lifts. A position that is no number is ignored.
    pub(crate) fn move_pointer(&mut self, id: PointerId, position: Pos2, lands: bool) -> bool {
        let pointers = &mut self.world.pointers;
        if !position.is_finite() || !(lands || id == PointerId::Mouse || pointers.index_of(id).is_some()) {
            return false;
        }
        let index = pointers.index_of(id).unwrap_or_else(|| {
            pointers.tracked.push(Tracked { id, position, ..Tracked::default() });
            pointers.tracked.len() - 1
        });
        let tracked = &mut pointers.tracked[index];
        let delta = position - std::mem::replace(&mut tracked.position, position);
        let arrived = !std::mem::replace(&mut tracked.present, true);
        self.world.source = Source::Pointer;
        let left = self.world.pointers.tracked[index].hit.node().and_then(|id| self.world.nodes.get(id));
        let left = left.and_then(|node| node.inherited.control);
        if delta != Vec2::ZERO || arrived {
            self.update_hover(index, delta);
        }
        if delta != Vec2::ZERO {
            // During a press the device is noted at the release: new prompts could move the pressed control.
            let tracked = &self.world.pointers.tracked[index];
            let (under, pointer) = (tracked.hit.node(), tracked.event(PointerButton::Left, delta));
            if tracked.presses.iter().all(Option::is_none) {
                self.world.devices.note_use(device_of(id));
                if let Some(control) =
                    self.world.selectable_at(under).filter(|control| left != Some(*control))
                {
                    self.watch(Act::Hover, Some(control), false);
                }
            }
            self.world.stir_tooltips();
            self.bubble(under, &Event::Hover(pointer));
            PointerButton::ALL.into_iter().for_each(|button| self.drag(index, button, delta));
            self.select_hovered(index);
        }
        self.world.pointers.tracked[index].hit != Hit::Nothing
    }

    /// Puts the mouse here as if it had not moved. Returns whether that was news.
    pub(crate) fn place_mouse(&mut self, position: Pos2) -> bool {
        let (id, world) = (PointerId::Mouse, &mut self.world);
        let known = world.pointers.index_of(id).map(|index| &mut world.pointers.tracked[index]);
        let is_news = known.as_ref().is_none_or(|it| !it.present || it.position != position)
            && position.is_finite()
            && world.devices.admit(Input::PointerMoved(id, position), &world.settings).is_some();
        if is_news {
            known.into_iter().for_each(|it| (it.position, it.present) = (position, false));
            self.move_pointer(id, position, false);
        }
        is_news
    }

    pub(super) fn pointer_left(&mut self, id: PointerId) {
        if let Some(index) = self.world.pointers.index_of(id) {
            self.world.pointers.tracked[index].present = false;
            self.update_hover(index, Vec2::ZERO);
        }
    }

    pub(super) fn wheel(&mut self, delta: Vec2) -> bool {
        let mouse = self.world.pointers.index_of(PointerId::Mouse);
        let Some(index) = mouse.filter(|_| delta.is_finite() && delta != Vec2::ZERO) else { return false };
        self.world.source = Source::Pointer;
        self.world.devices.note_use(Device::Mouse);
        let tracked = &self.world.pointers.tracked[index];
        let event = Event::Scroll(tracked.event(PointerButton::Left, delta));
        self.bubble(tracked.hit.node(), &event)
    }

    /// Nodes moved under pointers that did not.
    pub(crate) fn repair_hover(&mut self) {
        for index in 0..self.world.pointers.tracked.len() {
            let pressed_and_hovered = |tree: &Self| {
                let Tracked { presses, hovered, .. } = &tree.world.pointers.tracked[index];
                presses.each_ref().map(|press| press.as_ref()?.pressed.filter(|id| hovered.contains(id)))
            };
            let before = pressed_and_hovered(self);
            self.update_hover(index, Vec2::ZERO);
            let (after, position) = (pressed_and_hovered(self), self.world.pointers.tracked[index].position);
            for button in PointerButton::ALL {
                let lost = before[button as usize].filter(|_| after[button as usize].is_none());
                // It is still under the pointer, so something now covers it.
                if lost.is_some_and(|id| self.world.nodes.visible_drawn_area(id).rect().contains(position)) {
                    self.abandon(index, button, |id| Some(id) == lost);
                }
            }
        }
    }

    fn update_hover(&mut self, index: usize, delta: Vec2) {
        let Tracked { present, position, .. } = self.world.pointers.tracked[index];
        let hit = if present { self.world.hit(position) } else { Hit::Nothing };
        let tracked = &mut self.world.pointers.tracked[index];
        tracked.hit = hit;
        if tracked.hovered.first().copied() != hit.node() {
            let hovered = self.world.nodes.lineage_in_layer(hit.node().unwrap_or_default()).collect();
            self.set_hovered(index, hovered, delta);
        }
    }

    pub(super) fn set_hovered(&mut self, index: usize, new: Vec<NodeId>, delta: Vec2) {
        let tracked = &mut self.world.pointers.tracked[index];
        let (pointer, old) =
            (tracked.event(PointerButton::Left, delta), std::mem::replace(&mut tracked.hovered, new.clone()));
        let shared = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        for (nodes, event) in [(old, Event::Exit(pointer)), (new, Event::Enter(pointer))] {
            for &id in &nodes[..nodes.len() - shared] {
                self.world.looks.note([id]);
                self.deliver(id, &event);
            }
        }
    }

    fn select_hovered(&mut self, index: usize) {
        let (world, tracked) = (&self.world, &self.world.pointers.tracked[index]);
        let dragging = tracked.presses.iter().flatten().any(|press| press.dragging);
        let control = world.selectable_at(tracked.hit.node());
        if !dragging && control.is_some_and(|id| world.nodes[id].spec.selects_on_hover) {
            _ = self.serve(&Request::InPlace(control));
        }
    }
}

pub(super) fn device_of(id: PointerId) -> Device {
    if id == PointerId::Mouse { Device::Mouse } else { Device::Touch }
}

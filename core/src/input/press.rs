//! Presses, clicks and drags, in the order that uGUI sends them.
//!
//! A press never outlives its node's ability to take it: covering, disabling, hiding or removing the node
//! ends the press, with an `Up` and no click.

use emath::{Pos2, Vec2};

use super::hit::Hit;
use super::hover::device_of;
use super::pointer::Press;
use crate::PointerButton::Left;
use crate::controls::Act;
use crate::selection::Request;
use crate::tree::Node;
use crate::{Editing, Event, EventKind, NodeId, Pointer, PointerButton, PointerId, Tree};

impl Tree {
    pub(super) fn pointer_down(&mut self, id: PointerId, button: PointerButton, at: Pos2) -> bool {
        let Some(index) = self.world.pointers.index_of(id).filter(|_| at.is_finite()) else { return false };
        // A second down means that the release was lost.
        self.abandon(index, button, |_| true);

        self.world.show_ring(false);
        let is_stray = self.is_stray_press(id, button, at);
        let hit = if is_stray { Hit::Barred } else { self.world.pointers.tracked[index].hit };
        self.world.output.took_pointer |= hit != Hit::Nothing;
        if button == Left && hit != Hit::Barred {
            self.world.end_carry();
            self.select_pressed(hit.node());
        }
        let control = hit.node().and_then(|id| self.world.nodes[id].inherited.control);
        let is_disabled = button == Left && control.is_some_and(|id| !self.world.nodes[id].inherited.enabled);
        self.watch(if is_disabled { Act::Click } else { Act::Adjust }, control, false);

        let handler = |kind| hit.node().and_then(|id| self.handler_of(id, kind, button));
        let [down, click, drag] = [EventKind::Down, EventKind::Click, EventKind::Drag].map(handler);
        let target = down.or(click);
        let count = self.count_press(id, button, target);
        let (scope, on_screen) = (self.world.scopes.top(), hit != Hit::Nothing);
        let (origin, threshold) = (at, self.world.settings.drag_threshold);
        let landed_at = (id != PointerId::Mouse).then_some(self.world.now);
        let press = Press {
            origin,
            threshold,
            target,
            is_stray,
            count,
            click,
            landed_at,
            drag,
            scope,
            on_screen,
            ..Press::default()
        };
        self.world.pointers.tracked[index].presses[button as usize] = Some(press);

        let pointer = self.world.pointers.tracked[index].event(button, Vec2::ZERO);
        let pressed = self.first_taker(down, &Event::Down(pointer)).or(click);
        let was_control = pressed.is_some_and(|id| self.world.nodes[id].is_control());
        self.edit_press(&pointer, |press| (press.pressed, press.was_control) = (pressed, was_control));
        self.world.looks.note(pressed);
        self.bubble(drag, &Event::PotentialDrag(pointer));
        if button == Left {
            self.press_for_hold(id, click);
        }
        on_screen
    }

    pub(super) fn pointer_up(&mut self, id: PointerId, button: PointerButton, position: Pos2) -> bool {
        let Some(index) = self.world.pointers.index_of(id) else { return false };
        if !position.is_finite() {
            self.abandon(index, button, |_| true);
        }
        self.world.devices.note_use(device_of(id));
        self.note_release(index, button);
        let tracked = &self.world.pointers.tracked[index];
        let (pointer, under) = (tracked.event(button, Vec2::ZERO), tracked.hit.node());
        let handler = under.and_then(|under| self.handler_of(under, EventKind::Click, button));
        let press = tracked.presses[button as usize].as_ref();
        let is_click = press.is_some_and(|press| !press.dragging && press.click == handler);
        let payload = press.and_then(|press| Some(press.load.as_ref()?.0.payload.clone()));
        let control = press.and_then(|press| press.pressed).filter(|id| self.world.nodes[*id].is_control());
        let activates = is_click && button == Left && control.is_some() && control == handler;
        self.watch(if activates { Act::Click } else { Act::Adjust }, control, false);
        let ended = self.edit_press(&pointer, |press| (press.pressed.take(), press.on_screen));
        let (pressed, on_screen) = ended.unwrap_or_default();

        self.send_up(pressed, pointer);
        if let Some(dragged) = pointer.dragged {
            self.offer_drop(under, pointer, payload);
            self.deliver(dragged, &Event::EndDrag(pointer));
            self.world.pictures.scene_changed = true;
        } else if is_click && !(button == Left && self.withhold_click(handler)) {
            self.click(handler, pointer);
        }
        self.world.pointers.tracked[index].presses[button as usize] = None;
        self.world.output.took_pointer |= on_screen;
        if id != PointerId::Mouse {
            self.cancel_pointers(|pointer| pointer == id);
        }
        on_screen
    }

    fn click(&mut self, handler: Option<NodeId>, pointer: Pointer) {
        if let Some(taker) = self.first_taker(handler, &Event::Click(pointer))
            && pointer.button == Left
            && self.world.nodes[taker].is_control()
        {
            self.world.selection.note_activation(taker);
            self.deliver(taker, &Event::Activate);
        }
    }

    /// Gives a press its click while it is still down, in place of the one at its release.
    pub(crate) fn click_early(&mut self, id: PointerId) {
        let Some(index) = self.world.pointers.index_of(id) else { return };
        let pointer = self.world.pointers.tracked[index].event(Left, Vec2::ZERO);
        let handler = self.edit_press(&pointer, |press| press.click.take()).flatten();
        let control = handler.filter(|id| self.world.nodes[*id].is_control());
        self.world.source = egui_reticle_reactive::Source::Pointer;
        self.watch(if control.is_some() { Act::Click } else { Act::Adjust }, control, false);
        self.click(handler, pointer);
    }

    pub(super) fn drag(&mut self, index: usize, button: PointerButton, delta: Vec2) {
        let tracked = &self.world.pointers.tracked[index];
        let Some(press @ Press { drag: Some(first), .. }) = &tracked.presses[button as usize] else { return };
        let (pointer, first, is_under_way) = (tracked.event(button, delta), *first, press.dragging);
        if !is_under_way && press.origin.distance(tracked.position) < press.threshold {
            return;
        }
        self.watch(Act::Adjust, self.world.nodes[first].inherited.control, true);
        if !is_under_way {
            let taker = self.begin_drag(first, pointer);
            let interrupted = self.edit_press(&pointer, |press| {
                // A drag that nobody takes is offered again with the next move, which may run another way.
                (press.drag, press.dragging) = (taker.or(press.drag), taker.is_some());
                press.pressed.take_if(|pressed| taker.is_some_and(|taker| taker != *pressed))
            });
            self.send_up(interrupted.flatten(), Pointer { cancelled: true, dragged: taker, ..pointer });
        }
        let pointer = self.world.pointers.tracked[index].event(button, delta);
        pointer.dragged.map(|dragged| self.deliver(dragged, &Event::Drag(pointer)));
        self.world.pictures.scene_changed |= self.world.pointers.carried().next().is_some();
    }

    fn begin_drag(&mut self, first: NodeId, pointer: Pointer) -> Option<NodeId> {
        let mut id = first;
        while self.world.nodes[id].listens.has(EventKind::BeginDrag)
            && !self.deliver(id, &Event::BeginDrag(Pointer { dragged: Some(id), ..pointer }))
        {
            id = self.handler_of(self.world.nodes.parent_in_layer(id)?, EventKind::Drag, pointer.button)?;
        }
        Some(id)
    }

    /// Ends each of the seat's drags that carries something, with no drop. Returns whether there was one.
    pub(crate) fn put_dragged_back(&mut self) -> bool {
        let world = &self.world;
        if world.selection.seat() != world.seating.pointer || world.pointers.carried().next().is_none() {
            return false;
        }
        for (index, button) in self.every_button() {
            let press = &self.world.pointers.tracked[index].presses[button as usize];
            if press.as_ref().is_some_and(|press| press.load.is_some()) {
                self.abandon(index, button, |_| true);
            }
        }
        true
    }

    /// Ends the presses of these pointers without a click, and forgets the pointers.
    pub(crate) fn cancel_pointers(&mut self, which: impl Fn(PointerId) -> bool) {
        while let Some(index) = self.world.pointers.tracked.iter().position(|tracked| which(tracked.id)) {
            PointerButton::ALL.into_iter().for_each(|button| self.abandon(index, button, |_| true));
            self.set_hovered(index, Vec::new(), Vec2::ZERO);
            self.world.pointers.tracked.remove(index);
        }
    }

    pub(crate) fn end_broken_presses(&mut self) {
        for (index, button) in self.every_button() {
            let (world, nodes) = (&self.world, &self.world.nodes);
            let Some(press) = &world.pointers.tracked[index].presses[button as usize] else { continue };
            let is_off = |id| press.was_control && press.pressed == Some(id) && !nodes[id].is_control();
            let covered = press.scope != world.scopes.top();
            let is_broken =
                |&id: &NodeId| covered || nodes[id].is_removed || !nodes[id].is_active() || is_off(id);
            let broken = [press.pressed, press.click, press.drag].map(|id| id.filter(is_broken));
            self.abandon(index, button, |id| broken.contains(&Some(id)));
        }
    }

    /// Ends whatever involves a node that is about to be removed.
    pub(crate) fn release_removed(&mut self) {
        self.end_broken_presses();
        for index in 0..self.world.pointers.tracked.len() {
            let (nodes, tracked) = (&self.world.nodes, &mut self.world.pointers.tracked[index]);
            if tracked.hit.node().is_some_and(|id| nodes[id].is_removed) {
                let rest =
                    Vec::from_iter(tracked.hovered.iter().copied().filter(|id| !nodes[*id].is_removed));
                tracked.hit = rest.first().map_or(Hit::Barred, |id| Hit::Node(*id));
                self.set_hovered(index, rest, Vec2::ZERO);
            }
        }
    }

    /// Takes the nodes for which `leaves` holds out of a press, with the events that they are owed.
    pub(super) fn abandon(&mut self, index: usize, button: PointerButton, leaves: impl Fn(NodeId) -> bool) {
        let tracked = &mut self.world.pointers.tracked[index];
        let pointer = Pointer { cancelled: true, ..tracked.event(button, Vec2::ZERO) };
        let Some(press) = &mut tracked.presses[button as usize] else { return };
        let [pressed, drag] = [&mut press.pressed, &mut press.drag].map(|id| id.take_if(|id| leaves(*id)));
        let dragged = drag.filter(|_| press.dragging);
        press.click.take_if(|id| leaves(*id) || pressed.is_some() || dragged.is_some());
        press.load.take_if(|_| drag.is_some());
        self.send_up(pressed, pointer);
        if let Some(dragged) = dragged {
            self.deliver(dragged, &Event::EndDrag(pointer));
            self.world.pictures.scene_changed = true;
        }
    }

    pub(crate) fn points_outside_editor(&self, id: PointerId) -> bool {
        let (nodes, pointers) = (&self.world.nodes, &self.world.pointers);
        let Some((editor, Editing::Text)) = self.editing() else { return false };
        let hit = pointers.index_of(id).and_then(|index| pointers.tracked[index].hit.node());
        hit.is_some_and(|hit| !nodes.contains(editor, hit) && !nodes[hit].spec.keeps_selection)
    }

    fn every_button(&self) -> impl Iterator<Item = (usize, PointerButton)> + use<> {
        (0..self.world.pointers.tracked.len()).flat_map(|i| PointerButton::ALL.map(|button| (i, button)))
    }

    fn edit_press<R>(&mut self, pointer: &Pointer, edit: impl FnOnce(&mut Press) -> R) -> Option<R> {
        self.world.pointers.press_of(pointer).map(edit)
    }

    fn send_up(&mut self, pressed: Option<NodeId>, pointer: Pointer) {
        self.world.looks.note(pressed);
        pressed.map(|id| self.deliver(id, &Event::Up(pointer)));
    }

    /// The nearest ancestor-or-self that takes this kind. A disabled control swallows the left button's presses,
    /// but lets drags by.
    pub(super) fn handler_of(&self, from: NodeId, kind: EventKind, button: PointerButton) -> Option<NodeId> {
        let nodes = &self.world.nodes;
        let takes_all = kind != EventKind::Drag && button == Left;
        let takes = |it: &Node| (it.listens.has(kind) && it.is_active()) || (it.is_control() && takes_all);
        let mut lineage = nodes.lineage_in_layer(from).filter(|id| nodes[*id].spec.selectable != Some(false));
        lineage.find(|id| takes(&nodes[*id])).filter(|id| nodes[*id].is_active() && !self.world.is_busy(*id))
    }

    /// Offers a down or a click to each handler from `first` outwards. A control takes the left button whether
    /// or not it listens.
    fn first_taker(&mut self, first: Option<NodeId>, event: &Event) -> Option<NodeId> {
        let (mut id, button) = (first?, event.pointer()?.button);
        while !(self.deliver(id, event) || self.world.nodes[id].is_control() && button == Left) {
            id = self.handler_of(self.world.nodes.parent_in_layer(id)?, event.kind(), button)?;
        }
        Some(id)
    }

    fn select_pressed(&mut self, hit: Option<NodeId>) {
        self.world.selection.end_trail(self.world.scopes.top());
        let control = hit.and_then(|id| self.world.nodes[id].inherited.control);
        let is_kept = hit.is_some_and(|id| self.world.nodes[id].spec.keeps_selection);
        if control != self.world.selection.selected() && !is_kept {
            _ = self.serve(&Request::InPlace(self.world.selectable_at(hit)));
        }
    }
}

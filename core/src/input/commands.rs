//! What a command does. The selection and its ancestors see it first, then screen-wide handlers, and only
//! then does it get its default meaning.

use egui_reticle_reactive::Source;
use emath::Vec2;

use super::pointer::hovering;
use crate::focus::Reveal;
use crate::{
    Assist, Axis, Direction, EdgeHit, Editing, Event, EventKind, Input, Nav, NodeId, PointerId, Tree,
    Unhandled,
};

impl Tree {
    pub(crate) fn command(&mut self, command: Nav, source: Source) -> bool {
        let world = &mut self.world;
        if !world.settings.navigation {
            return false;
        }
        (world.source, world.devices.space_types_until) = (source, 0.0);
        if source != Source::Pointer && source != Source::Code {
            world.show_ring(true);
        }
        let in_island = matches!(world.focus.editing, Some((_, Editing::Island)));
        if in_island && command == Nav::Cancel {
            world.end_editing();
        } else if command == Nav::Cancel && world.pointers.carried().next().is_some() {
            self.drop_carried();
        } else if matches!(world.focus.editing, Some((_, Editing::Text)))
            && matches!(command, Nav::Next | Nav::Previous | Nav::Up | Nav::Down)
        {
            // The move waits for the commit, which may enable or create the very control that it leads to.
            world.focus.commands.push_back((command, source));
            self.interrupt_editing();
        } else if (in_island || world.devices.forwarding)
            && source == Source::Gamepad
            && !matches!(command, Nav::App(_))
        {
            world.output.forwarded.push(command);
        } else if !self.obey(command) {
            self.world.output.actions.push(Box::new(Unhandled(command)));
            return false;
        }
        self.world.output.took_navigation = true;
        true
    }

    /// Cancels the edit under way, drops text that fields have refused, and closes every popup that Cancel can
    /// close, as a kiosk should before it resets.
    pub fn dismiss(&mut self) {
        for _ in 0..=self.world.layers.len() {
            if self.editing().is_some() || self.has_popup() {
                self.input(Input::Command(Nav::Cancel, Source::Code));
            }
        }
        let editors = self.world.nodes.data.iter().filter(|(_, node)| node.listens_for(EventKind::EditEnded));
        for editor in Vec::from_iter(editors.map(|(id, _)| id)) {
            self.world.notify(editor, Event::EditEnded);
        }
        self.waker.wake_by_ref();
    }

    pub(crate) fn run_queued_command(&mut self) {
        if let Some((command, source)) = self.world.focus.commands.pop_front() {
            self.command(command, source);
        }
    }

    fn obey(&mut self, command: Nav) -> bool {
        let Some(from) = self.world.focus.selected else {
            return match command {
                Nav::Cancel | Nav::PreviousTab | Nav::NextTab | Nav::App(_) => self.offer(&command.event()),
                _ => self.resume_selection(command) || self.offer(&command.event()) || self.hit_edge(command),
            };
        };
        if command == Nav::Submit {
            return self.submit(from);
        }
        let stays_in_view = matches!(command, Nav::PageUp | Nav::PageDown | Nav::Home | Nav::End)
            && self.world.nodes.scroller_of(from).is_some();
        if self.bubble_in_scope(&command.event())
            || (!stays_in_view && self.offer_screen_wide(&command.event()))
        {
            return true;
        }
        match self.destination(from, command) {
            Some(to) => self.change_selection(Some(to), Reveal::Yes),
            None if self.world.focus.editing.is_none() && self.scroll_on(from, command) => {}
            None => {
                // A view that has scrolled on to its end stays there.
                let has_scrolled_on = self
                    .is_scrolled_past(from, command.direction().map_or(Axis::Vertical, Direction::axis))
                    && !self.world.focus.is_followed;
                self.world.focus.reveal =
                    self.world.focus.selected.filter(|_| command.repeats() && !has_scrolled_on);
                return self.hit_edge(command);
            }
        }
        true
    }

    /// Reports a move that found nothing. Returns whether the command was one that moves.
    fn hit_edge(&mut self, command: Nav) -> bool {
        let hit =
            command.direction().map(|direction| self.world.output.actions.push(Box::new(EdgeHit(direction))));
        hit.is_some() || matches!(command, Nav::PageUp | Nav::PageDown | Nav::Home | Nav::End)
    }

    fn submit(&mut self, control: NodeId) -> bool {
        let world = &mut self.world;
        let seconds =
            world.nodes[control].spec.transition().seconds(world.nodes[control].inherited.theme.fade_seconds);
        world.focus.flash(control, world.now + f64::from(crate::geometry::length(seconds)));
        (world.focus.reveal, world.focus.is_followed) = (Some(control), true);
        let (submitted, activated) =
            (self.deliver(control, &Event::Submit), self.deliver(control, &Event::Activate));
        let top = self.world.focus.top;
        let parent = self.world.nodes.parent_in_layer(control).filter(|_| control != top);
        submitted
            || activated
            || parent
                .is_some_and(|parent| self.bubble_until(parent, &Event::Submit, |id| id == top).is_some())
    }

    pub(super) fn offer(&mut self, event: &Event) -> bool {
        self.bubble_in_scope(event) || self.offer_screen_wide(event)
    }

    fn bubble_in_scope(&mut self, event: &Event) -> bool {
        let top = self.world.focus.top;
        self.bubble_until(self.world.command_target(), event, |id| id == top).is_some()
    }

    /// Of nested ones the innermost is asked first, and of the others the earliest.
    fn offer_screen_wide(&mut self, event: &Event) -> bool {
        let (nodes, focus) = (&self.world.nodes, &self.world.focus);
        let target = self.world.command_target();
        let already_asked = |id: NodeId| nodes.contains(id, target);
        let listening = focus.screen_wide.iter().copied().filter(|id| {
            let node = &nodes[*id];
            node.listens_for(event.kind())
                && node.is_active()
                && node.inherited.scope == focus.top
                && !already_asked(*id)
        });
        let mut listening: Vec<_> = listening.collect();
        listening.sort_by(|a, b| match (nodes.contains(*a, *b), nodes.contains(*b, *a)) {
            (false, false) => nodes.compare_order(*a, *b),
            (a_is_outer, b_is_outer) => a_is_outer.cmp(&b_is_outer),
        });
        listening.into_iter().any(|id| self.deliver(id, event))
    }

    /// Scrolls the view that holds the selection, or failing that the first one.
    pub(super) fn scroll_selection(&mut self, delta: Vec2) {
        self.world.source = Source::Gamepad;
        let event = Event::Scroll(hovering(PointerId::Mouse, emath::Pos2::ZERO, delta));
        let in_view =
            self.world.focus.selected.is_some_and(|selected| self.overflowing_view(selected).is_some());
        let _ = self.bubble_in_scope(&event) || (!in_view && self.offer_screen_wide(&event));
    }

    pub(super) fn assist(&mut self, id: NodeId, request: Assist) -> bool {
        if self
            .world
            .nodes
            .get(id)
            .is_none_or(|node| !node.inherited.live || node.inherited.scope != self.world.focus.top)
        {
            return false;
        }
        self.world.source = Source::Assistive;
        match request {
            Assist::Reveal => self.world.focus.reveal = Some(id),
            Assist::Scroll(direction) => {
                let delta = -direction.unit() * self.world.nodes.geometry[id].size * 0.8;
                return self
                    .deliver(id, &Event::Scroll(hovering(PointerId::Mouse, emath::Pos2::ZERO, delta)));
            }
            _ if !self.world.can_select(id) => return false,
            Assist::Adjust(adjust) => return self.deliver(id, &Event::Adjust(adjust)),
            Assist::Select | Assist::Activate => {
                self.world.show_ring(true);
                self.change_selection(Some(id), Reveal::Yes);
                return request == Assist::Select || self.submit(id);
            }
        }
        true
    }
}

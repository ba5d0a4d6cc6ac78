//! What a command does. The selection and its ancestors see it first, then screen-wide handlers, and only
//! then does it get its default meaning.

use std::collections::VecDeque;

use egui_reticle_reactive::Source;
use emath::Vec2;

use super::Pace;
use super::hand::Hand;
use super::pointer::scroll_event;
use super::presses::{Finger, Hearers};
use crate::controls::Act;
use crate::event::Kinds;
use crate::output::Action;
use crate::scroll::Reveal;
use crate::selection::Request;
use crate::tree::{Node, World};
use crate::{Assist, Axis, Direction, EdgeHit, Editing, Event, Nav, NodeId, Release, Seat, Tree, Unhandled};

/// How a command came.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Given {
    /// Pressed and released at once, as by code or a click on a prompt.
    Tap,
    Press(Finger),
    /// Again, after being held for so many seconds.
    Repeat(f64),
}

/// Commands that wait for the tree to settle.
#[derive(Default)]
pub(crate) struct Commands {
    queue: VecDeque<(Seat, Nav, Source, Given)>,
    /// That of the command or the stick that is being handled.
    pub pace: Pace,
    /// The last command came back to the app.
    pub was_unhandled: bool,
}

impl Commands {
    pub fn is_pending(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }
}

impl World {
    pub fn queue_command(&mut self, seat: Seat, command: Nav) {
        self.commands.queue.push_back((seat, command, self.source, Given::Tap));
    }

    pub(super) fn queue_repeat(&mut self, command: Nav, held: f64) {
        self.commands.queue.push_back((self.selection.seat(), command, self.source, Given::Repeat(held)));
    }

    /// Hands the app an action of the acting seat's.
    pub fn give<A: 'static>(&mut self, action: A) {
        self.output.actions.push(Action::new(action).by(self.seating.actor));
    }

    /// A control that the player has scrolled away from is neither pressed nor turned.
    fn is_aimed_out_of_sight(&self, command: Nav) -> bool {
        (command == Nav::Submit || command.direction().is_some())
            && self.selection.selected().is_some_and(|id| self.nodes.scrolled_away(id).is_some())
    }

    fn give_back(&mut self, command: Nav) {
        self.give(Unhandled(command));
        self.commands.was_unhandled = true;
    }
}

impl Tree {
    /// Runs the next command, or else ends a move or a press that was let go. Returns whether there was any.
    #[inline]
    pub(crate) fn run_queued_command(&mut self) -> bool {
        let Some((seat, command, source, given)) = self.world.commands.queue.pop_front() else {
            let is_owing = |hand: &Hand| hand.has_ended_move() || hand.presses.has_work();
            let Some(index) = self.world.devices.hands.iter().position(is_owing) else { return false };
            self.world.act_for(Some(Seat::ALL[index]));
            if self.world.hand().has_ended_move() {
                self.set_moving(None);
            }
            self.finish_presses();
            return true;
        };
        // With nobody seated, a click on a prompt is still obeyed.
        let taken = self.world.seating.taken;
        if taken.contains(seat) || taken.is_empty() {
            self.world.act_for(taken.contains(seat).then_some(seat));
            self.command(command, source, given);
        }
        true
    }

    fn set_moving(&mut self, moving: Option<(NodeId, Nav, Source)>) {
        let old = std::mem::replace(&mut self.world.hand_mut().moving, moving);
        if let Some((control, _, source)) = old.filter(|_| old != moving) {
            self.world.source = source;
            self.deliver(control, &Event::MoveEnded);
        }
    }

    /// Returns whether it was used, or will be tried as a move.
    pub(super) fn command(&mut self, command: Nav, source: Source, given: Given) -> bool {
        let mut tapped = Hearers::new();
        let is_used = self.obey(command, source, given, &mut tapped);
        for hearer in tapped {
            self.deliver(hearer, &Event::Release(Release { command, cancelled: false }));
        }
        is_used
    }

    /// `tapped` gets the nodes that heard the press of a tap.
    fn obey(&mut self, command: Nav, source: Source, given: Given, tapped: &mut Hearers) -> bool {
        let (seat, held) =
            (self.world.selection.seat(), if let Given::Repeat(held) = given { held } else { 0.0 });
        self.world.commands.pace = Pace::new(held, command.pages());
        let moved = self.world.selection.selected().filter(|_| command.direction().is_some());
        let hand = self.world.hand_mut();
        hand.last_command = Some(command);
        hand.adjusted.take_if(|_| moved.is_some());
        self.set_moving(moved.map(|control| (control, command, source)));
        let (editing, world) =
            (self.world.grabs.editing_by(seat).map(|(_, editing)| editing), &mut self.world);
        if !world.settings.navigation || world.is_shut_out() {
            return false;
        }
        if world.is_aimed_at_what_went(command, source) {
            return true;
        }
        (world.source, world.commands.was_unhandled) = (source, false);
        world.grabs.release_space_bar(seat);
        if source != Source::Pointer && source != Source::Code {
            world.show_ring(true);
        }
        let in_island = editing == Some(Editing::Island);
        let suits_host = source == Source::Gamepad && !matches!(command, Nav::App(_));
        let is_repeat = matches!(given, Given::Repeat(_));
        self.watch_command(command, is_repeat);
        let world = &mut self.world;
        if in_island && command == Nav::Cancel {
            self.end_editing();
        } else if editing == Some(Editing::Text) && !is_for_editor(command, source) {
            // It waits for the commit, which may enable the control that it leads to, or be the change that it asks about.
            world.queue_command(seat, command);
            self.end_editing();
        } else if (in_island || world.is_with_host(seat)) && suits_host {
            world.output.forwarded.push(command);
        } else if editing.is_none() && world.is_aimed_out_of_sight(command) {
            world.request(Request::Move(command));
        } else if self.intercept(command, is_repeat) {
            // It was for a carry or a hold.
        } else if editing.is_none() && self.is_press_used(command, given, tapped) {
            // The node that took the press decides what it does.
        } else if !self.offer_command(command) && !self.pick_up(command) {
            let resumes = command == Nav::Submit && self.world.selection.selected().is_none();
            let moves = resumes || command.steps() || command.pages();
            if moves {
                self.world.request(Request::Move(command))
            } else {
                self.world.give_back(command)
            }
            return moves;
        } else if command.direction().is_some() {
            self.world.hand_mut().adjusted = moved;
        }
        self.world.output.took_navigation = true;
        true
    }

    fn is_press_used(&mut self, command: Nav, given: Given, tapped: &mut Hearers) -> bool {
        match given {
            Given::Tap => self.offer_press(command, None, tapped),
            Given::Press(finger) => self.offer_press(command, Some(finger), tapped),
            Given::Repeat(_) => false,
        }
    }

    /// With nothing selected, a command that could select something is offered only once that has failed.
    fn offer_command(&mut self, command: Nav) -> bool {
        let never_selects = command.turns_tab() || matches!(command, Nav::Cancel | Nav::App(_));
        match self.world.selection.selected() {
            None => never_selects && self.offer(&command.event()),
            Some(from) if command == Nav::Submit => self.submit(from),
            Some(from) if command.pages() && self.world.nodes[from].inherited.scroller.is_some() => {
                self.bubble_in_scope(&command.event())
            }
            Some(_) => self.offer(&command.event()),
        }
    }

    /// What a move does when it finds no control.
    pub(crate) fn move_nowhere(&mut self, command: Nav) {
        match self.world.selection.selected() {
            None if self.offer(&command.event()) => return,
            from if self.world.grabs.editing_by(self.world.selection.seat()).is_none()
                && self.scroll_on(from, command) =>
            {
                return;
            }
            Some(from) if command.steps() => {
                // A view that has scrolled on to its end stays there.
                let (nodes, axis) =
                    (&self.world.nodes, command.direction().map_or(Axis::Vertical, Direction::axis));
                if nodes.visible_area(from).span(axis) >= nodes.area(from).span(axis) - 0.5 {
                    self.world.reveal(from, None, Reveal::Follow);
                }
            }
            _ => {}
        }
        match command.direction() {
            Some(direction) => self.world.give(EdgeHit(direction)),
            None if command.pages() => {}
            None => self.world.give_back(command),
        }
    }

    fn submit(&mut self, control: NodeId) -> bool {
        let (top, world) = (self.world.scopes.top(), &mut self.world);
        if !world.can_select(control) {
            return true;
        } else if world.is_busy(control) {
            world.cue(crate::Cue::Refused);
            return true;
        }
        let seconds =
            world.nodes[control].spec.transition().seconds(world.nodes[control].inherited.theme.fade_seconds);
        world.looks.flash(control, world.now + f64::from(crate::geometry::length(seconds)));
        if world.hand().holds_submit() {
            world.looks.hold(world.selection.seat(), control);
        }
        world.selection.note_activation(control);
        world.reveal(control, None, Reveal::Follow);
        let parent = world.nodes.parent_in_layer(control).filter(|_| control != top);
        (self.deliver(control, &Event::Submit) | self.deliver(control, &Event::Activate))
            || self.bubble(parent, &Event::Submit)
    }

    pub(super) fn offer(&mut self, event: &Event) -> bool {
        self.bubble_in_scope(event) || self.offer_screen_wide(event)
    }

    fn bubble_in_scope(&mut self, event: &Event) -> bool {
        self.bubble(Some(self.world.command_target()), event)
    }

    fn offer_screen_wide(&mut self, event: &Event) -> bool {
        self.screen_wide_listeners(Kinds::of(&[event.kind()])).into_iter().any(|id| self.deliver(id, event))
    }

    /// Of nested ones the innermost is asked first, and of the others the earliest.
    pub(super) fn screen_wide_listeners(&self, kinds: Kinds) -> Vec<NodeId> {
        let (nodes, target) = (&self.world.nodes, self.world.command_target());
        let listens =
            |node: &Node| node.listens.overlaps(kinds) && node.is_active() && self.world.is_in_reach(node);
        // Those around the target have been asked already.
        let counts = |id: &NodeId| listens(&nodes[*id]) && !nodes.contains(*id, target);
        let mut listening = Vec::from_iter(self.world.registry.screen_wide().filter(counts));
        listening.sort_by(|a, b| match (nodes.contains(*a, *b), nodes.contains(*b, *a)) {
            (false, false) => nodes.compare_order(*a, *b),
            (a_is_outer, b_is_outer) => a_is_outer.cmp(&b_is_outer),
        });
        listening
    }

    /// Scrolls the view that holds the selection, or failing that the first one.
    pub(super) fn scroll_selection(&mut self, delta: Vec2, held: f64) {
        (self.world.source, self.world.commands.pace) = (Source::Gamepad, Pace::new(held, false));
        let event = scroll_event(delta);
        let (nodes, selected) = (&self.world.nodes, self.world.selection.selected());
        let in_view = selected.is_some_and(|selected| nodes.overflowing_view(selected).is_some());
        let _ = self.bubble_in_scope(&event) || (!in_view && self.offer_screen_wide(&event));
    }

    pub(super) fn assist(&mut self, id: NodeId, request: Assist) -> bool {
        if self.world.nodes.get(id).is_none_or(|node| !node.inherited.live || !self.world.is_in_reach(node)) {
            return false;
        }
        self.world.source = Source::Assistive;
        match request {
            Assist::Reveal => self.world.request(Request::Show(id, None)),
            Assist::Scroll(direction) => {
                let delta = -direction.unit() * self.world.nodes.geometry[id].size * 0.8;
                return self.deliver(id, &scroll_event(delta));
            }
            _ if !self.world.can_select(id) => return false,
            Assist::Adjust(adjust) => {
                self.watch(Act::Adjust, Some(id), false);
                return self.deliver(id, &Event::Adjust(adjust));
            }
            Assist::Select | Assist::Activate => {
                self.world.show_ring(true);
                _ = self.serve(&Request::Node(id));
                if request == Assist::Activate {
                    self.watch_command(Nav::Submit, false);
                    return self.intercept(Nav::Submit, false)
                        || self.submit(id)
                        || self.pick_up(Nav::Submit);
                }
            }
        }
        true
    }
}

/// A click on a Back prompt is aimed at the page, as a click on anything else outside the editor is.
fn is_for_editor(command: Nav, source: Source) -> bool {
    command == Nav::Submit || (command == Nav::Cancel && source != Source::Pointer)
}

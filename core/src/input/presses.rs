//! The presses of commands and the pushes of sticks that nodes have heard, and the ends that those nodes are owed.

use std::collections::VecDeque;

use egui_reticle_reactive::Source;
use emath::Vec2;
use smallvec::SmallVec;

use super::repeat::{Origin, source_of};
use crate::event::Kinds;
use crate::tree::World;
use crate::{Cx, Event, EventKind, KeyOrButton, Nav, NodeId, PadId, Release, Stick, Tilt, Tree};

/// A device, and its key or button. `None` is the left stick.
pub(crate) type Finger = (Origin, Option<KeyOrButton>);

pub(super) type Hearers = SmallVec<[NodeId; 2]>;

/// A command whose key or button is down.
struct Down {
    finger: Finger,
    command: Nav,
    /// What it does is still being worked out.
    is_fresh: bool,
    /// The dialog, page or tab in which it was pressed is still the seat's.
    is_in_context: bool,
    /// Each node that is owed a `Release`, and whether it has claimed the press.
    hearers: Vec<(NodeId, bool)>,
}

/// A stick that is off its centre.
struct Pushed {
    pad: PadId,
    stick: Stick,
    position: Vec2,
    hearers: Hearers,
}

#[derive(Default)]
pub(crate) struct Presses {
    down: Vec<Down>,
    pushed: Vec<Pushed>,
    /// The context is new, and has yet to hear where the sticks are.
    owes_sticks: bool,
    ends: VecDeque<(NodeId, Event, Source)>,
}

impl Down {
    fn end(&self, hearer: NodeId, cancelled: bool) -> (NodeId, Event, Source) {
        (hearer, Event::Release(Release { command: self.command, cancelled }), source_of(self.finger.0))
    }
}

impl Presses {
    /// The kinds that a node listens for if it wants to hear any of this.
    pub const KINDS: Kinds = Kinds::of(&[EventKind::Press, EventKind::Release, EventKind::Stick]);

    pub(super) fn press(&mut self, finger: Finger, command: Nav) {
        // A second down means that the release was lost.
        self.release(|other| other == finger, true);
        self.down.push(Down { finger, command, is_fresh: true, is_in_context: true, hearers: Vec::new() });
    }

    /// What the newest press does has been done.
    pub fn finish_press(&mut self) {
        self.down.iter_mut().for_each(|down| down.is_fresh = false);
    }

    pub(super) fn release(&mut self, which: impl Fn(Finger) -> bool, cancelled: bool) {
        for down in self.down.extract_if(.., |down| which(down.finger)) {
            self.ends.extend(down.hearers.iter().map(|(hearer, _)| down.end(*hearer, cancelled)));
        }
    }

    pub(super) fn let_go(&mut self, of: impl Fn(Origin) -> bool) {
        self.release(|(origin, _)| of(origin), true);
        self.cancel_pushes(|pad, _| of(Some(pad)));
        self.pushed.retain(|pushed| !of(Some(pushed.pad)));
    }

    /// A node that has claimed a press keeps it through whatever that press itself opens.
    pub(super) fn leave_context(&mut self) {
        self.cancel_presses(|down, _, has_claimed| !(down.is_fresh && has_claimed));
        self.down.iter_mut().for_each(|down| down.is_in_context = false);
        self.cancel_pushes(|_, _| true);
        self.owes_sticks = !self.pushed.is_empty();
    }

    pub fn cancel_for(&mut self, which: impl Fn(NodeId) -> bool) {
        self.cancel_presses(|_, hearer, _| which(hearer));
        self.cancel_pushes(|_, hearer| which(hearer));
    }

    #[inline]
    pub(super) fn has_work(&self) -> bool {
        self.owes_sticks || !self.ends.is_empty()
    }

    fn cancel_presses(&mut self, which: impl Fn(&Down, NodeId, bool) -> bool) {
        for down in self.down.iter_mut().filter(|down| !down.hearers.is_empty()) {
            let mut hearers = std::mem::take(&mut down.hearers);
            let ended = hearers.extract_if(.., |(hearer, has_claimed)| which(down, *hearer, *has_claimed));
            self.ends.extend(ended.map(|(hearer, _)| down.end(hearer, true)));
            down.hearers = hearers;
        }
    }

    fn cancel_pushes(&mut self, which: impl Fn(PadId, NodeId) -> bool) {
        for Pushed { pad, stick, hearers, .. } in &mut self.pushed {
            let ended = hearers.iter().filter(|hearer| which(*pad, **hearer));
            self.ends.extend(ended.map(|hearer| end_of_push(*hearer, *stick)));
            hearers.retain(|hearer| !which(*pad, *hearer));
        }
    }
}

fn end_of_push(hearer: NodeId, stick: Stick) -> (NodeId, Event, Source) {
    (hearer, Event::Stick(Tilt { stick, position: Vec2::ZERO, cancelled: true }), Source::Gamepad)
}

impl World {
    /// Whether the acting seat has held a command down since it was pressed in the present context.
    pub fn is_held(&self, command: Nav) -> bool {
        self.hand().presses.down.iter().any(|down| down.command == command && down.is_in_context)
    }
}

/// Held commands.
impl Cx<'_> {
    /// Whether the [seat](Self::seat) is holding down a key or button for `command`, and pressed it since the last
    /// popup or page came up or went.
    pub fn is_held(&self, command: Nav) -> bool {
        self.world.is_held(command)
    }

    /// Has this node told of the [`Release`](Event::Release) of a command that is down, as a wheel that the press
    /// has just opened needs. Returns `false`, and promises nothing, if the command is not down.
    pub fn await_release(&mut self, command: Nav) -> bool {
        let (node, presses) = (self.node, &mut self.world.hand_mut().presses);
        let Some(down) = presses.down.iter_mut().rfind(|down| down.command == command) else { return false };
        down.hearers.retain(|(hearer, _)| *hearer != node);
        down.hearers.push((node, true));
        true
    }
}

impl Tree {
    /// Offers a press, and returns whether a node used it up. With no finger, its hearers come back to be released.
    pub(super) fn offer_press(&mut self, command: Nav, finger: Option<Finger>, tapped: &mut Hearers) -> bool {
        let kinds = Kinds::of(&[EventKind::Press, EventKind::Release]);
        let (hearers, is_used) = self.offer_to_hearers(&Event::Press(command), kinds);
        let (now, World { devices, settings, selection, .. }) = (self.world.now, &mut self.world);
        let hand = &mut devices.hands[selection.seat().index()];
        let Some(down) = hand.presses.down.iter_mut().find(|down| Some(down.finger) == finger) else {
            *tapped = hearers;
            return is_used;
        };
        for &hearer in &hearers {
            if down.hearers.iter().all(|(other, _)| *other != hearer) {
                down.hearers.push((hearer, is_used && hearers.last() == Some(&hearer)));
            }
        }
        if is_used {
            hand.holds.release(down.finger.0, down.finger.1, now, settings);
        }
        is_used
    }

    /// Offers a stick's position, and returns whether a node used it up.
    pub(super) fn offer_tilt(&mut self, pad: PadId, stick: Stick, position: Vec2) -> bool {
        let pushed = &mut self.world.hand_mut().presses.pushed;
        let old = pushed.extract_if(.., |it| (it.pad, it.stick) == (pad, stick)).next();
        if old.is_none() && position == Vec2::ZERO {
            return false;
        }
        self.world.source = Source::Gamepad;
        let (hearers, is_used) = if self.world.hears_sticks() {
            let tilt = Tilt { stick, position, cancelled: false };
            self.offer_to_hearers(&Event::Stick(tilt), Kinds::of(&[EventKind::Stick]))
        } else {
            Default::default()
        };
        let presses = &mut self.world.hand_mut().presses;
        let passed_over = old.into_iter().flat_map(|old| old.hearers).filter(|old| !hearers.contains(old));
        presses.ends.extend(passed_over.map(|hearer| end_of_push(hearer, stick)));
        presses.pushed.extend((position != Vec2::ZERO).then_some(Pushed { pad, stick, position, hearers }));
        is_used
    }

    /// Goes the way of a command, and returns the nodes on it that listen for `kinds`, up to one that uses the event.
    fn offer_to_hearers(&mut self, event: &Event, kinds: Kinds) -> (Hearers, bool) {
        let mut hearers = Hearers::new();
        if !self.world.registry.has_press_listeners() {
            return (hearers, false);
        }
        let (world, top) = (&self.world, self.world.scopes.top());
        let around = world.nodes.lineage_in_layer(world.command_target());
        let mut route = Vec::from_iter(around.take_while(|id| world.nodes[*id].inherited.scope == top));
        route.retain(|id| {
            let node = &world.nodes[*id];
            node.listens.overlaps(kinds) && node.is_active() && !world.is_busy(*id)
        });
        route.extend(self.screen_wide_listeners(kinds));
        let is_used = route.into_iter().inspect(|id| hearers.push(*id)).any(|id| self.deliver(id, event));
        (hearers, is_used)
    }

    /// Gives the acting seat's nodes what they are owed.
    pub(super) fn finish_presses(&mut self) {
        self.deliver_ends();
        let presses = &mut self.world.hand_mut().presses;
        if std::mem::take(&mut presses.owes_sticks) {
            let source = self.world.source;
            let pushed = self.world.hand().presses.pushed.iter().map(|it| (it.pad, it.stick, it.position));
            for (pad, stick, position) in Vec::from_iter(pushed) {
                self.offer_tilt(pad, stick, position);
            }
            self.world.source = source;
        }
    }

    pub(super) fn deliver_ends(&mut self) {
        let outer = self.world.source;
        while let Some((hearer, event, source)) = self.world.hand_mut().presses.ends.pop_front() {
            self.world.source = source;
            self.deliver(hearer, &event);
        }
        self.world.source = outer;
    }

    /// Ends the presses and pushes of nodes that are going, or that their seat can no longer use.
    pub(crate) fn end_broken_commands(&mut self) {
        if !self.world.registry.has_press_listeners() {
            return;
        }
        for seat in self.world.selection.seats() {
            let World { devices, nodes, .. } = &mut self.world;
            let is_sound =
                |id| nodes.get(id).is_some_and(|it| !it.is_removed && it.is_active() && it.admits(seat));
            devices.hands[seat.index()].presses.cancel_for(|hearer| !is_sound(hearer));
            self.as_seat(seat, Self::deliver_ends);
        }
    }
}

impl World {
    fn hears_sticks(&self) -> bool {
        let seat = self.selection.seat();
        self.settings.navigation
            && self.grabs.editing_by(seat).is_none()
            && self.grabs.capturing(seat).is_none()
            && !self.is_with_host(seat)
            && !self.is_shut_out()
    }
}

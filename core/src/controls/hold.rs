//! Hold-to-confirm. A press that would activate is kept back, and given once it has been held for long enough.

use egui_reticle_reactive::Source;
use emath::Rect;

use crate::geometry::length;
use crate::passes::words;
use crate::style::progress;
use crate::tree::{Effect, World};
use crate::{
    Cue, Editing, Element, EventKind, Nav, NodeId, NodeRef, PaintCx, Part, PointerId, Prop, Seat, Text, Tree,
    Widget,
};

/// How long the hint stays after a press that was too short.
const HINT_SECONDS: f64 = 1.5;

/// One seat's attempt to confirm something.
pub(super) struct Hold {
    pub seat: Seat,
    node: NodeId,
    stage: Stage,
    /// It was meant for this selection, in this scope, and for what these two nodes said.
    aim: (Option<NodeId>, NodeId, [Option<String>; 2]),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Held { by: Holder, since: f64, seconds: f32 },
    AwaitsSecondPress,
    TooShort { until: f64 },
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Command(Nav, Source),
    Pointer(PointerId),
}

impl Hold {
    pub fn deadline(&self) -> Option<f64> {
        match self.stage {
            Stage::Held { since, seconds, .. } => Some(since + f64::from(seconds)),
            Stage::AwaitsSecondPress => None,
            Stage::TooShort { until } => Some(until),
        }
    }

    fn progress(&self, now: f64) -> f32 {
        match self.stage {
            Stage::Held { since, seconds, .. } => progress(since, seconds, now),
            Stage::AwaitsSecondPress => 0.5,
            Stage::TooShort { .. } => 0.0,
        }
    }
}

impl<W: Widget> Element<W> {
    /// Makes Submit, a click or a tap count only once it has been held for so many seconds, and shows the progress.
    /// This makes any node a control. With 0, or NaN, a press counts at once.
    ///
    /// On a [`prompt`](crate::widgets::prompt), it is the prompt's command that has to be held, for as long as the
    /// prompt is shown. A disabled prompt refuses its command.
    ///
    /// A second press takes the place of the hold with [`Settings::press_twice`](crate::Settings::press_twice), and for
    /// input that has no release, such as a screen reader's.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// let mut ui = Driver::new(button("Delete save").on_click("delete").hold_to_confirm(1.0));
    /// ui.hover("Delete save");
    /// ui.mouse_down();
    /// assert!(ui.actions::<&str>().is_empty());
    /// ui.advance(1.0);
    /// assert_eq!(ui.actions::<&str>(), ["delete"]);
    /// ```
    pub fn hold_to_confirm(self, seconds: impl Into<Prop<f32>>) -> Self {
        let element = self.spec_prop(seconds.into(), Effect::Paint, |spec, seconds| {
            spec.controls_mut().hold_seconds = Some(length(seconds)).filter(|seconds| *seconds > 0.0)
        });
        if element.widget().shortcut().is_none() {
            return element.spec(|spec| _ = spec.selectable.get_or_insert(true));
        }
        element
            .watch((), |_, cx, ()| _ = cx.world.controls.hold_prompts.insert(cx.node))
            .on(EventKind::Removed, |cx, _| _ = cx.world.controls.hold_prompts.remove(&cx.node))
    }
}

impl World {
    fn hold_seconds(&self, id: NodeId) -> Option<f32> {
        self.nodes.get(id)?.spec.controls()?.hold_seconds
    }

    fn hold(&self) -> Option<&Hold> {
        self.controls.holds.iter().find(|hold| hold.seat == self.selection.seat())
    }

    /// What the seat is told about its hold, and on which node. The outer `Some` says that it has one.
    pub(super) fn hold_hint(&self) -> Option<Option<(NodeId, Text)>> {
        let hold = self.hold()?;
        let text = match hold.stage {
            Stage::Held { .. } => return Some(None),
            Stage::AwaitsSecondPress => self.word("reticle-press-again", "Press again to confirm"),
            Stage::TooShort { .. } => self.how_to_confirm(),
        };
        Some(Some((hold.node, text)))
    }

    pub(super) fn how_to_confirm(&self) -> Text {
        match self.settings.press_twice {
            true => self.word("reticle-press-twice", "Press twice to confirm"),
            false => self.word("reticle-hold-to-confirm", "Hold to confirm"),
        }
    }

    /// The node that must be held for a click on `handler` to count: it, or a node up to its control.
    fn guard_of_click(&self, handler: NodeId) -> Option<NodeId> {
        let control = self.nodes.get(handler)?.inherited.control;
        [Some(handler), control].into_iter().flatten().find(|id| self.hold_seconds(*id).is_some())
    }

    /// Ends every seat's hold on what is in this node or fragment, which has come to mean something else.
    pub fn end_holds_in(&mut self, around: NodeId) {
        let nodes = &self.nodes;
        let ended = self.controls.holds.extract_if(.., |hold| nodes.owners(hold.node).any(|id| id == around));
        Vec::from_iter(ended).into_iter().for_each(|hold| self.repaint_hold(hold.node));
    }

    /// Ends the seat's hold, and takes what it carries out of its hand.
    pub fn empty_hands(&mut self) {
        self.end_hold();
        self.end_carry();
    }

    fn end_hold(&mut self) -> Option<Hold> {
        let seat = self.selection.seat();
        let hold = self.controls.holds.extract_if(.., |hold| hold.seat == seat).last()?;
        self.repaint_hold(hold.node);
        Some(hold)
    }

    fn repaint_hold(&mut self, node: NodeId) {
        match self.nodes.get(node).map(|node| node.is_control()) {
            Some(true) => self.repaint_control(node),
            Some(false) => self.repaint(node),
            None => {}
        }
    }
}

impl Tree {
    /// Returns whether the command is kept back.
    pub(super) fn withhold_command(&mut self, command: Nav, is_repeat: bool) -> bool {
        let (source, confirmed) = (self.world.source, self.world.controls.confirmed.take());
        let is_the_players = match self.world.grabs.editing_by(self.world.selection.seat()) {
            _ if source == Source::Code => false,
            // An island takes all but the app's commands. Those end a text's edit, and then come again.
            Some((_, editing)) => editing == Editing::Island && matches!(command, Nav::App(_)),
            None => true,
        };
        let guard = self.guard_of_command(command).filter(|id| is_the_players && confirmed != Some(*id));
        let Some(node) = guard else {
            // Cancel takes back a first press, and goes no further.
            // Submit may be on a button that gives a prompt's command.
            let may_confirm =
                |hold: &Hold| command == Nav::Submit && self.world.controls.hold_prompts.contains(&hold.node);
            let is_waiting = |hold: &Hold| hold.stage == Stage::AwaitsSecondPress && !may_confirm(hold);
            let takes_back = self.world.hold().is_some_and(is_waiting);
            return takes_back && self.world.end_hold().is_some() && command == Nav::Cancel;
        };
        if is_repeat {
            self.world.hush();
        } else if !self.world.nodes[node].inherited.enabled {
            self.world.cue(Cue::Refused);
        } else if self.world.settings.press_twice || !self.world.is_held(command) {
            return self.count_as_first_press(node);
        } else {
            self.begin_hold(node, Holder::Command(command, source));
            if command == Nav::Submit && self.world.selection.selected() == Some(node) {
                self.world.looks.hold(self.world.selection.seat(), node);
                self.world.looks.note([node]);
            }
        }
        true
    }

    /// Call it when the left button or a finger goes down. `handler` would get the click.
    pub(crate) fn press_for_hold(&mut self, pointer: PointerId, handler: Option<NodeId>) {
        let guard = handler.and_then(|id| self.world.guard_of_click(id));
        if let Some(node) = guard.filter(|_| !self.world.settings.press_twice) {
            self.begin_hold(node, Holder::Pointer(pointer));
        } else if self.world.hold().is_some_and(|hold| {
            // A click on a prompt may be the second press of its command.
            let is_on_prompt = handler.is_some_and(|id| self.behaviours[id].widget.shortcut().is_some());
            Some(hold.node) != guard && !is_on_prompt
        }) {
            self.world.end_hold();
        }
    }

    /// Returns whether a click on `handler` is kept back.
    pub(crate) fn withhold_click(&mut self, handler: Option<NodeId>) -> bool {
        let Some(node) = handler.and_then(|id| self.world.guard_of_click(id)) else { return false };
        if !self.world.settings.press_twice {
            self.call_too_short(node);
            return true;
        }
        let is_first = self.count_as_first_press(node);
        // A prompt's click comes by again, as its command.
        let is_prompt = self.behaviours[node].widget.shortcut().is_some();
        self.world.controls.confirmed = (is_prompt && !is_first).then_some(node);
        is_first
    }

    /// Call it after the frame's input, so that a tap whose release comes late, after a hitch, is not taken for a hold.
    pub(crate) fn complete_holds(&mut self) {
        let now = self.world.now;
        let is_due = |hold: &&Hold| {
            matches!(hold.stage, Stage::Held { .. }) && hold.deadline().is_some_and(|at| at <= now)
        };
        while let Some(seat) = self.world.controls.holds.iter().find(is_due).map(|hold| hold.seat) {
            self.as_seat(seat, Self::complete_hold);
        }
    }

    fn complete_hold(&mut self) {
        let Some(Hold { seat, node, stage: Stage::Held { by, .. }, .. }) = self.world.end_hold() else {
            return;
        };
        self.world.controls.confirmed = Some(node);
        match by {
            Holder::Command(command, source) => {
                self.world.source = source;
                self.world.queue_command(seat, command);
            }
            Holder::Pointer(pointer) => self.click_early(pointer),
        }
        self.settle();
        self.world.controls.confirmed = None;
    }

    pub(super) fn end_broken_hold(&mut self) {
        let world = &self.world;
        let Some(&Hold { node, stage, ref aim, .. }) = world.hold() else { return };
        let is_meant = world.is_within_reach(node)
            && world.nodes[node].inherited.enabled
            && world.hold_seconds(node).is_some()
            && *aim == self.aim_at(node);
        match stage {
            _ if !is_meant => _ = self.world.end_hold(),
            Stage::Held { by: Holder::Command(command, source), .. } if !world.is_held(command) => {
                self.world.source = source;
                self.call_too_short(node)
            }
            Stage::Held { by: Holder::Pointer(id), .. } if !world.pointers.would_click(id) => {
                self.world.end_hold();
            }
            Stage::TooShort { until } if until <= world.now => _ = self.world.end_hold(),
            _ => {}
        }
    }

    /// The selected control, if it must be held, or else the prompt that says so of the command.
    fn guard_of_command(&mut self, command: Nav) -> Option<NodeId> {
        let World { controls, nodes, .. } = &mut self.world;
        controls.hold_prompts.retain(|id| nodes.get(*id).is_some());
        let (world, selected) = (&self.world, self.world.selection.selected());
        let guards = |id: &NodeId| {
            let inherited = &world.nodes[*id].inherited;
            self.behaviours[*id].widget.shortcut() == Some(command)
                && world.is_within_reach(*id)
                && inherited.control.is_none_or(|control| control == *id || Some(control) == selected)
        };
        let prompts = world.controls.hold_prompts.iter().copied().filter(guards);
        let control = selected.filter(|id| command == Nav::Submit && world.can_select(*id));
        control.into_iter().chain(prompts).find(|id| world.hold_seconds(*id).is_some())
    }

    /// Returns false for the second press.
    fn count_as_first_press(&mut self, node: NodeId) -> bool {
        let old = self.world.end_hold();
        let is_first = !old.is_some_and(|hold| hold.node == node && hold.stage == Stage::AwaitsSecondPress);
        if is_first {
            self.set_stage(node, Stage::AwaitsSecondPress);
            self.world.cue(Cue::Changed);
        }
        is_first
    }

    fn begin_hold(&mut self, node: NodeId, by: Holder) {
        let seconds = self.world.hold_seconds(node).unwrap_or_default();
        self.set_stage(node, Stage::Held { by, since: self.world.now, seconds });
        self.world.hush();
    }

    fn call_too_short(&mut self, node: NodeId) {
        self.set_stage(node, Stage::TooShort { until: self.world.now + HINT_SECONDS });
        self.world.cue(Cue::Refused);
    }

    fn set_stage(&mut self, node: NodeId, stage: Stage) {
        self.world.end_hold();
        let hold = Hold { seat: self.world.selection.seat(), node, stage, aim: self.aim_at(node) };
        self.world.controls.holds.push(hold);
        self.world.repaint_hold(node);
    }

    /// A hold that began on "Sell the sword" must not end as "Sell the shield".
    fn aim_at(&self, node: NodeId) -> (Option<NodeId>, NodeId, [Option<String>; 2]) {
        let selected = self.world.selection.selected();
        (selected, self.world.scopes.top(), [Some(node), selected].map(|id| self.meaning_of(id?)))
    }

    /// All the words in a node, unless an id vouches for it.
    pub(super) fn meaning_of(&self, id: NodeId) -> Option<String> {
        let nodes = &self.world.nodes;
        let parts =
            nodes.subtree(id).filter(|part| nodes[*part].inherited.layer == nodes[id].inherited.layer);
        let names = parts.filter_map(|part| self.own_name(part));
        nodes[id].spec.id.is_none().then(|| names.map(|name| words(&name)).collect())
    }
}

impl PaintCx<'_> {
    /// How far the hold on this node, or on the control that it is part of, has got: from 0 to 1. Waiting for a second
    /// press counts as half way.
    pub fn hold_progress(&self) -> f32 {
        let (world, control) = (self.world, self.world.nodes[self.node].inherited.control);
        let holds = world.controls.holds.iter().filter(|it| it.node == self.node || Some(it.node) == control);
        holds.fold(0.0, |most, hold| {
            self.animating.set(self.animating.get() || matches!(hold.stage, Stage::Held { .. }));
            most.max(hold.progress(world.now))
        })
    }

    /// Draws the bar along the bottom of a node that must be held.
    #[inline]
    pub(crate) fn paint_hold(&mut self) {
        if self.world.hold_seconds(self.node).is_none() {
            return;
        }
        let (theme, rect) = (self.theme(), self.rect());
        let thickness = (theme.text_size * 0.2).round().max(2.0);
        let track = if self.is_in_control() {
            let inner = rect.shrink2(emath::vec2(theme.inset.min(rect.width() / 4.0), thickness));
            inner.with_min_y(inner.bottom() - thickness)
        } else {
            Rect::from_x_y_ranges(rect.x_range(), rect.bottom() + 1.0..=rect.bottom() + 1.0 + thickness)
        };
        self.part(Part::HoldTrack, track);
        self.part(Part::HoldFill, track.with_max_x(track.left() + track.width() * self.hold_progress()));
    }
}

impl NodeRef<'_> {
    /// How long it must be held, if it has [`hold_to_confirm`](Element::hold_to_confirm).
    pub fn hold_seconds(&self) -> Option<f32> {
        self.tree.world.hold_seconds(self.id())
    }

    /// The command that a click on it would give now, if it is a prompt that a pointer can reach.
    pub fn live_shortcut(&self) -> Option<Nav> {
        let world = &self.tree.world;
        let is_live = self.is_enabled() && !self.is_part_of_control() && world.is_within_reach(self.id());
        self.tree.behaviours[self.id()].widget.shortcut().filter(|_| is_live)
    }
}

//! Works out the feedback for a press by comparing the tree before it with the tree once it has settled. So every
//! widget that describes its value gives feedback, and none has to be wired.

use egui_reticle_reactive::Source;
use smallvec::SmallVec;

use super::{Cue, Feedback};
use crate::tree::World;
use crate::{Description, EdgeHit, Editing, Nav, NodeId, Seat, Tree};

/// What the player did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    Command(Nav),
    /// The first half of a press, a drag, or a request from assistive technology: it counts only if a value changes.
    Adjust,
    Click,
    /// The mouse came onto a control.
    Hover,
}

/// An act whose outcome is not known yet.
struct Watched {
    act: Act,
    /// All but the cue.
    feedback: Feedback,
    /// The control and those that it belongs to, as a row does to its dropdown, as they were.
    values: SmallVec<[(NodeId, Description); 2]>,
    was_refused: bool,
    /// How many actions the frame had emitted.
    actions: usize,
    /// What handlers have asked for.
    cues: SmallVec<[Cue; 2]>,
    /// The cue that the act would have had is not wanted.
    is_answered: bool,
}

/// With the seat that it is for, if that is only one.
type OpenScope = (NodeId, Option<Seat>);

#[derive(Default)]
pub(super) struct Outcome {
    watched: Option<Watched>,
    /// The scopes that were open at the last look. `None` before the screen's first frame.
    scopes: Option<Vec<OpenScope>>,
    /// The cue that each seat's hold or drag gave last.
    last: Vec<(Seat, Cue)>,
}

impl World {
    pub(super) fn start_watching_outcomes(&mut self) {
        self.controls.outcome = Outcome::default();
        self.controls.outcome.scopes = Some(self.open_scopes()).filter(|scopes| !scopes.is_empty());
    }

    pub fn cue(&mut self, cue: Cue) {
        if let Some(watched) = &mut self.controls.outcome.watched {
            watched.is_answered |= !matches!(cue, Cue::Opened | Cue::Closed);
            watched.cues.push(cue);
        } else if !self.controls.feedback.is_empty() {
            let feedback = self.feedback(cue, None);
            self.controls.feedback.tell(feedback);
        }
    }

    /// Gives the act under way this cue, unless a handler has given it one.
    pub(super) fn default_cue(&mut self, cue: Cue) {
        if self.controls.outcome.watched.as_ref().is_none_or(|watched| !watched.is_answered) {
            self.cue(cue);
            self.hush();
        }
    }

    /// The act under way gives no cue of its own.
    pub(super) fn hush(&mut self) {
        if let Some(watched) = &mut self.controls.outcome.watched {
            watched.is_answered = true;
        }
    }

    fn feedback(&self, cue: Cue, control: Option<NodeId>) -> Feedback {
        let (seat, source) = (self.selection.seat(), self.source);
        let pad = self.pad_of(seat).filter(|_| source == Source::Gamepad);
        Feedback { cue, seat, is_repeat: false, source, pad, control }
    }

    fn open_scopes(&self) -> Vec<OpenScope> {
        let only_seat = |scope: NodeId| {
            let mut admitted = self
                .seating
                .taken
                .iter()
                .filter(|seat| self.nodes.get(scope).is_some_and(|it| it.admits(*seat)));
            admitted.next().filter(|_| admitted.next().is_none())
        };
        self.scopes.open().map(|scope| (scope, only_seat(scope))).collect()
    }
}

impl Tree {
    /// Call it before a command is handled.
    #[inline]
    pub(crate) fn watch_command(&mut self, command: Nav, is_repeat: bool) {
        self.watch(Act::Command(command), self.world.selection.selected(), is_repeat);
        if self.world.controls.feedback.is_empty() {
            return;
        }
        let seat = self.world.selection.seat();
        let is_elsewhere = match self.world.grabs.editing_by(seat) {
            Some((_, Editing::Island)) => command != Nav::Cancel,
            // It ends the edit, and then comes again.
            Some((_, Editing::Text)) => !matches!(command, Nav::Submit | Nav::Cancel),
            None => self.world.is_with_host(seat),
        };
        if is_elsewhere {
            self.world.hush();
        }
    }

    /// Call it before the player does something to `control`.
    #[inline]
    pub(crate) fn watch(&mut self, act: Act, control: Option<NodeId>, is_repeat: bool) {
        self.world.note_act(act);
        if self.world.controls.feedback.is_empty() {
            return;
        }
        self.report_outcome();
        let (world, nodes) = (&self.world, &self.world.nodes);
        let controls = nodes.lineage(control.unwrap_or_default()).filter(|id| nodes[*id].is_control());
        let watched = Watched {
            act,
            feedback: Feedback { is_repeat, ..world.feedback(Cue::Activated, control) },
            values: controls.map(|id| (id, self.value_of(id))).collect(),
            was_refused: control.and_then(|id| nodes.get(id)).is_some_and(|node| !node.inherited.enabled),
            actions: world.output.actions.len(),
            cues: SmallVec::new(),
            is_answered: false,
        };
        let outcome = &mut self.world.controls.outcome;
        outcome.last.retain(|(seat, _)| is_repeat || *seat != watched.feedback.seat);
        outcome.watched = Some(watched);
    }

    /// Gives the feedback for the watched act, and for the popups that have come and gone.
    pub(super) fn report_outcome(&mut self) {
        if self.world.controls.feedback.is_empty() {
            return;
        }
        let mut watched = self.world.controls.outcome.watched.take();
        for (cue, seat) in self.scope_cues() {
            match watched.as_mut().filter(|it| seat.is_none_or(|seat| seat == it.feedback.seat)) {
                Some(watched) => watched.cues.extend((!watched.cues.contains(&cue)).then_some(cue)),
                None => {
                    let outer = self.world.act_for(Some(seat.unwrap_or(self.world.selection.seat())));
                    self.world.cue(cue);
                    self.world.act_for(outer);
                }
            }
        }
        let Some(watched) = watched else { return };
        let own = self.cue_of(&watched).filter(|cue| !watched.is_answered && !watched.cues.contains(cue));
        let reached = self.world.selection.selected_by(watched.feedback.seat);
        let controls = &mut self.world.controls;
        for cue in own.into_iter().chain(watched.cues) {
            let Feedback { seat, is_repeat, control, .. } = watched.feedback;
            let last = controls.outcome.last.extract_if(.., |(of, _)| *of == seat).last().map(|(_, cue)| cue);
            controls.outcome.last.push((seat, cue));
            if cue == Cue::Edge && is_repeat && last == Some(Cue::Edge) {
                continue;
            }
            let control = if cue == Cue::Moved && watched.act != Act::Hover { reached } else { control };
            // A drag's first change is no repeat, however many moves came before it.
            let is_repeat = is_repeat && (last.is_some() || watched.act != Act::Adjust);
            controls.feedback.tell(Feedback { cue, control, is_repeat, ..watched.feedback });
        }
    }

    fn cue_of(&self, watched: &Watched) -> Option<Cue> {
        let world = &self.world;
        let is_changed = |(id, old): &(NodeId, Description)| {
            world.nodes.get(*id).is_some() && !is_same_value(old, &self.value_of(*id))
        };
        let has_moved = world.selection.selected_by(watched.feedback.seat) != watched.feedback.control;
        let command = match watched.act {
            Act::Hover => return Some(Cue::Moved),
            Act::Command(Nav::Cancel) => return (!world.commands.was_unhandled).then_some(Cue::Closed),
            Act::Command(command) if has_moved && (command.steps() || command.pages()) => {
                return Some(Cue::Moved);
            }
            Act::Click | Act::Command(Nav::Submit) if watched.was_refused => return Some(Cue::Refused),
            _ if watched.values.iter().any(is_changed) => return Some(Cue::Changed),
            Act::Adjust => return None,
            Act::Click => return Some(Cue::Activated),
            Act::Command(command) => command,
        };
        if let Some(direction) = command.direction() {
            let is_at_end = |(id, old): &(NodeId, Description)| {
                let keeps = self.behaviours.get(*id).and_then(|it| it.widget.keeps_axis());
                keeps == Some(direction.axis()) && *old != Description::default()
            };
            let mut emitted = world.output.actions.iter().skip(watched.actions);
            let is_edge = emitted.any(|action| action.get::<EdgeHit>().is_some())
                || watched.values.first().is_some_and(is_at_end);
            return is_edge.then_some(Cue::Edge);
        }
        match command {
            _ if world.commands.was_unhandled || command.steps() || command.pages() => None,
            Nav::Submit if watched.feedback.control.is_none() && has_moved => Some(Cue::Moved),
            _ if command.turns_tab() => Some(Cue::Changed),
            _ => Some(Cue::Activated),
        }
    }

    /// At most one for each seat: a popup that takes the place of another has opened.
    fn scope_cues(&mut self) -> Vec<(Cue, Option<Seat>)> {
        let known = self.world.controls.outcome.scopes.as_ref();
        if known.is_some_and(|known| self.world.scopes.open().eq(known.iter().map(|(id, _)| *id))) {
            return Vec::new();
        }
        let (now, mut cues) = (self.world.open_scopes(), Vec::new());
        let Some(before) = self.world.controls.outcome.scopes.replace(now.clone()) else { return cues };
        for (cue, these, those) in [(Cue::Opened, &now, &before), (Cue::Closed, &before, &now)] {
            for (_, seat) in these.iter().filter(|(id, _)| those.iter().all(|(other, _)| other != id)) {
                if cues.iter().all(|(_, told)| told != seat) {
                    cues.push((cue, *seat));
                }
            }
        }
        cues
    }

    /// The part of a control's description that the player can change.
    fn value_of(&self, id: NodeId) -> Description {
        let Description { value, on, number, .. } = self.behaviours[id].widget.describe();
        Description { value, on, number, ..Description::default() }
    }
}

fn is_same_value(a: &Description, b: &Description) -> bool {
    let key = |it: &Description| (it.on, it.number.map(|[value, ..]| value.to_bits()));
    key(a) == key(b) && a.value == b.value
}

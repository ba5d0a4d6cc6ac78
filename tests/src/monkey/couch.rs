//! Four players on one screen: the steps that change the seats, and the invariants about them.
//!
//! Every other invariant is checked for each seat too. The screen has a part for all, and a panel that changes hands.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Controller, Input, NodeId, NodeRef, PadId, Shape};
use fastrand::Rng;

use super::checks::{none_of, those};
use super::model::{Edit, pick};
use super::player::{Player, content};
use super::steps::{COMMANDS, Step, device};
use super::{Model, Sabotage};

const PANEL: &str = "panel";
const SEATS: usize = 4;

pub(super) struct Couch {
    seats: Seats,
    owners: State<SeatSet>,
    /// Whose the commands and pad 0 are.
    turn: Seat,
}

pub(super) fn step(rng: &mut Rng) -> Step {
    let seat = |rng: &mut Rng| Seat::ALL[rng.usize(..SEATS)];
    let command =
        |rng: &mut Rng| Step::Send(Input::CommandFor(seat(rng), pick(rng, &COMMANDS), Source::Gamepad));
    match rng.u8(..100) {
        0..=11 => Step::As(seat(rng)),
        12 => Step::Leave(seat(rng)),
        13 => {
            let pad = Controller::Pad(PadId(rng.usize(..SEATS)));
            Step::Assign(seat(rng), pick(rng, &[Controller::Keyboard, pad, Controller::App]))
        }
        14 | 15 => Step::Give([seat(rng), seat(rng)][..rng.usize(..3)].iter().copied().collect()),
        16 | 17 => Step::Join(PadId(rng.usize(9..99))),
        18..=29 => Step::Alone(pick(rng, &COMMANDS)),
        30..=37 => Step::Together((0..3).map(|_| command(rng)).collect()),
        38..=42 => Step::Send(device(rng)),
        43 | 44 => Step::Run(pick(rng, &Direction::ALL)),
        45 => Step::PushAnd(Edit::random(rng)),
        // Which seat a view follows, and so what stays still in it, changes with each player's move.
        _ => match Step::random(rng) {
            Step::EditOutside(..) | Step::MoveAnd(..) => command(rng),
            other => other,
        },
    }
}

/// The screen, with the panel beside it if there are seats.
pub(super) fn around(couch: Option<&Couch>, model: &Model, is_shown: &State<bool>, seed: u64) -> View {
    let shared = content(model, is_shown, seed);
    let Some(Couch { owners, seats, .. }) = couch else { return shared };
    let (fault, flag, model) =
        (model.sabotage, model.flags[7].clone(), Model { sabotage: None, ..model.clone() });
    let owners =
        owners.map(move |owners| if fault == Some(Sabotage::Trespassing) { SeatSet::ALL } else { *owners });
    let panel = stack((content(&model, is_shown, !seed), button("Own"))).id(PANEL).seats(owners);
    let screen = row((stack(shared).grow(), panel.max_width(300.0))).align(Align2::LEFT_TOP);
    let flip = move |_: &mut Cx<'_>, _| flag.update(|on| *on ^= fault == Some(Sabotage::Eager));
    screen.listen(&seats.players(), flip).into()
}

impl Couch {
    pub fn new() -> Self {
        Self { seats: Seats::new(SEATS), owners: State::new(Seat::ALL[1].into()), turn: Seat::FIRST }
    }

    pub fn sit_down(&self, ui: &mut Driver) {
        ui.use_seats(&self.seats);
        self.seats
            .all()
            .for_each(|seat| self.seats.style(seat).update(|style| style.badge = badge(seat).into()));
        ui.play_as(Seat::ALL[1]).play_as(self.turn);
    }

    pub fn taken(&self) -> SeatSet {
        self.seats.players().with(|players| players.iter().map(|player| player.seat).collect())
    }

    /// Makes a command, or input from pad 0, that of the seat whose turn it is.
    pub fn address(&self, input: &mut Input) {
        let own = self.seats.player(self.turn).get().and_then(|player| player.pad);
        match input {
            Input::Command(command, source) => *input = Input::CommandFor(self.turn, *command, *source),
            Input::PadDown(pad, _)
            | Input::PadUp(pad, _)
            | Input::Stick(pad, ..)
            | Input::PadDisconnected(pad) => *pad = own.filter(|_| *pad == PadId(0)).unwrap_or(*pad),
            _ => {}
        }
    }

    pub fn prepare(&mut self, step: &Step, ui: &mut Driver) {
        match *step {
            Step::As(seat) => {
                self.turn = seat;
                ui.play_as(seat);
            }
            Step::Leave(seat) => self.seats.leave(seat),
            Step::Assign(seat, controller) => self.seats.assign(seat, controller),
            Step::Give(seats) => self.owners.set(seats),
            _ => {}
        }
    }
}

fn badge(seat: Seat) -> String {
    format!("seat {}", seat.number())
}

fn lineage(node: NodeRef<'_>) -> impl Iterator<Item = NodeRef<'_>> {
    std::iter::successors(Some(node), NodeRef::parent)
}

pub(super) fn after_step(player: &Player) -> Result<(), String> {
    let (Some(couch), ui) = (&player.couch, &player.ui) else { return Ok(()) };
    let shapes =
        ui.scene().layers.iter().flat_map(|layer| &layer.items).flat_map(|item| ui.shapes(item.node));
    let texts = Vec::from_iter(shapes.filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.to_string()),
        _ => None,
    }));
    for (seat, selected) in Seat::ALL.into_iter().filter_map(|seat| Some((seat, ui.selected_by(seat)?))) {
        let unless = |holds: bool, fault| none_of(fault, (!holds).then_some((seat, selected)));
        unless(couch.taken().contains(seat), "seats: a free one has a selection")?;
        let is_in_panel = lineage(selected).any(|node| node.handle() == Some(PANEL));
        unless(!is_in_panel || couch.owners.get().contains(seat), "seats: it is in another's panel")?;
        let top = ui.top_scope_of(seat).id();
        unless(lineage(selected).any(|node| node.id() == top), "seats: it is outside its scope")?;
        let is_marked = ui.focus_ring_of(seat).is_some() && texts.contains(&badge(seat));
        let is_drawn =
            ui.scene().layers.iter().flat_map(|layer| &layer.items).any(|it| it.node == selected.id());
        unless(is_marked || !is_drawn || !selected.is_in_view(), "seats: it has no ring or no badge")?;
    }
    Ok(())
}

/// Where each seat is: its top scope, and its control.
fn places(ui: &Driver) -> [(NodeId, Option<NodeId>); 8] {
    Seat::ALL.map(|seat| (ui.top_scope_of(seat).id(), ui.selected_by(seat).map(|node| node.id())))
}

/// The press that takes a seat activates nothing.
pub(super) fn joining(player: &mut Player, pad: PadId) -> Result<(), String> {
    player.rest()?;
    let values = |model: &Model| {
        (model.flags.each_ref().map(|it| it.get()), model.opens.each_ref().map(|it| it.get()))
    };
    let submit = player
        .model
        .bindings
        .with(|all| PadButton::ALL.iter().find(|it| all.command_for(**it) == Some(Nav::Submit)));
    let is_new = player.couch.iter().all(|couch| couch.seats.seat_of(Controller::Pad(pad)).is_none());
    let (Some(&submit), true, before) = (submit, is_new, values(&player.model)) else { return Ok(()) };
    player.frame(vec![Input::PadDown(pad, submit), Input::PadUp(pad, submit)])?;
    let after = values(&player.model);
    none_of("seats: the press that joined also changed", (before != after).then_some((before, after)))
}

/// One seat's command names that seat in what it changes, traps nobody else, and moves nobody who could stay.
pub(super) fn alone(player: &mut Player, command: Nav) -> Result<(), String> {
    player.rest()?;
    player.frame(Vec::new())?;
    let Some(turn) = player.couch.as_ref().map(|couch| couch.turn) else { return Ok(()) };
    let (before, shown) = (places(&player.ui), those(&player.ui, |node| node.is_shown()));
    let layers = those(&player.ui, |node| node.is_layer());
    let mut list_opened = player.model.opens[0].changes();
    let mut changes = player.model.flags.each_ref().map(|flag| flag.changes());
    player.frame(vec![Input::Command(command, Source::Gamepad)])?;

    let changes = changes.iter_mut().flat_map(|changes| changes.drain_by_seat());
    none_of(
        "seats: a change does not name the one that made it",
        changes.filter(|(seat, _)| *seat != Some(turn)),
    )?;
    let (ui, after) = (&player.ui, places(&player.ui));
    // A page or a tab that turns takes everybody on it along, and a dropdown that a shared state opens takes its seat.
    let has_turned = shown != those(ui, |node| node.is_shown()) || !list_opened.drain().is_empty();
    for seat in player.seats().filter(|seat| *seat != turn) {
        let ((scope, control), top) = (before[seat.index()], ui.top_scope_of(seat));
        let is_trapped = top.is_layer() && !layers.contains(&top.id()) && top.seats().contains(turn);
        none_of("seats: another's popup traps", is_trapped.then_some(seat))?;
        let could_stay = control.and_then(|id| ui.node(id)).is_some_and(|node| node.is_usable_by(seat));
        let was_moved = could_stay && !has_turned && after[seat.index()] != (scope, control);
        none_of(
            "seats: another's command moved",
            was_moved.then(|| (seat, control.and_then(|id| ui.node(id)), "to", ui.selected_by(seat))),
        )?;
    }
    Ok(())
}

//! Who sits where.

use ecolor::Color32;
use egui_reticle_reactive::{Derived, Source, State};

use super::PerSeat;
use crate::{Input, PadId, Seat, SeatSet, Text};

/// What a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Controller {
    /// The keyboard. The mouse and touch go with it.
    Keyboard,
    /// This pad.
    Pad(PadId),
    /// Nothing that the screen reads: the app sends [`Input::CommandFor`], as for a player on the network.
    App,
}

impl Controller {
    fn source(self) -> Source {
        match self {
            Self::Keyboard => Source::Keyboard,
            Self::Pad(_) => Source::Gamepad,
            Self::App => Source::Code,
        }
    }
}

/// A seat that is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// The seat.
    pub seat: Seat,
    /// Its pad, also while that is unplugged.
    pub pad: Option<PadId>,
    /// Whether it has the keyboard.
    pub has_keyboard: bool,
    /// Whether its pad or its only device is gone, and the seat waits for a pad.
    pub is_unplugged: bool,
}

impl Player {
    fn holds(&self, controller: Controller) -> bool {
        match controller {
            Controller::Keyboard => self.has_keyboard,
            Controller::Pad(pad) => self.pad == Some(pad),
            Controller::App => false,
        }
    }
}

/// How a seat's selection is marked.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatStyle {
    /// The colour of its ring and its badge.
    pub color: Color32,
    /// The text on its badge, which starts as the seat's number. If it is empty, there is no badge.
    pub badge: Text,
}

impl SeatStyle {
    fn of(seat: Seat) -> Self {
        const COLORS: PerSeat<[u8; 3]> = [
            [255, 92, 92],
            [72, 164, 255],
            [255, 208, 64],
            [72, 214, 132],
            [255, 148, 56],
            [72, 220, 226],
            [255, 134, 208],
            [176, 140, 255],
        ];
        let [red, green, blue] = COLORS[seat.index()];
        Self { color: Color32::from_rgb(red, green, blue), badge: seat.number().to_string().into() }
    }
}

/// An action that a screen emits when a device has changed a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeatEvent {
    /// A player took this seat with a press.
    Joined(Seat),
    /// The seat's pad is gone. The seat stays taken, and keeps its selection.
    Unplugged(Seat),
    /// The pad is back, or another has taken its place.
    Returned(Seat),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roster {
    pub players: PerSeat<Option<Player>>,
    pub styles: PerSeat<SeatStyle>,
    /// How often each seat has been taken, which tells a new player from one who stayed.
    pub arrivals: PerSeat<u64>,
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            players: Default::default(),
            styles: Seat::ALL.map(SeatStyle::of),
            arrivals: Default::default(),
        }
    }
}

impl Roster {
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().flatten()
    }

    pub fn taken(&self) -> SeatSet {
        self.players().map(|player| player.seat).collect()
    }

    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.players().find(|player| player.holds(controller)).map(|player| player.seat)
    }

    fn assign(&mut self, seat: Seat, controller: Controller) {
        for player in self.players.iter_mut().flatten().filter(|player| player.holds(controller)) {
            match controller {
                Controller::Pad(_) => (player.pad, player.is_unplugged) = (None, !player.has_keyboard),
                _ => {
                    (player.has_keyboard, player.is_unplugged) =
                        (false, player.is_unplugged || player.pad.is_none())
                }
            }
        }
        self.arrivals[seat.index()] += u64::from(self.players[seat.index()].is_none());
        let player = self.players[seat.index()].get_or_insert(Player { seat, ..Player::default() });
        player.is_unplugged &= player.pad.is_some() && !matches!(controller, Controller::Pad(_));
        match controller {
            Controller::Keyboard => player.has_keyboard = true,
            Controller::Pad(pad) => player.pad = Some(pad),
            Controller::App => {}
        }
    }
}

/// The players of a game, and what each holds. Clones share them, and so can any number of screens.
///
/// A screen that [uses](crate::Tree::use_seats) them gives each player a selection. A pad or the keyboard takes
/// the first free seat with Submit or Start, and that press does nothing else.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver, Input, PadId, Player};
/// let seats = Seats::new(4);
/// let card = |player: &Player| label(format!("Player {}", player.seat.number()));
/// let lobby = row(each(seats.players(), |player| player.seat, card));
/// let mut ui = Driver::new(lobby);
/// ui.use_seats(&seats);
///
/// ui.send([3, 7].map(|pad| Input::PadDown(PadId(pad), PadButton::South)));
/// assert!(ui.shows("Player 1") && ui.shows("Player 2"));
/// ```
#[derive(Clone, Debug)]
pub struct Seats {
    pub(super) roster: State<Roster>,
    joining: State<bool>,
    offered: SeatSet,
}

impl Seats {
    /// So many free seats. Fewer than one count as one, and more than eight as eight.
    pub fn new(count: usize) -> Self {
        let offered = Seat::ALL.into_iter().take(count.max(1)).collect();
        Self { roster: State::default().named("seats"), joining: State::new(true), offered }
    }

    /// The seats that players can take, whether or not they are free.
    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        self.offered.iter()
    }

    /// The seats that are taken, in order.
    pub fn players(&self) -> Derived<Vec<Player>> {
        self.roster.map(|roster| roster.players().copied().collect())
    }

    /// The player in one seat, if it is taken.
    pub fn player(&self, seat: Seat) -> Derived<Option<Player>> {
        self.roster.map(move |roster| roster.players[seat.index()])
    }

    /// The seat that has this pad, or the keyboard.
    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.roster.with(|roster| roster.seat_of(controller))
    }

    /// A seat's ring colour and badge, to read or to set.
    pub fn style(&self, seat: Seat) -> State<SeatStyle> {
        let index = seat.index();
        self.roster.lens(move |it| it.styles[index].clone(), move |it, style| it.styles[index] = style)
    }

    /// Whether a press takes a free seat. It starts on. Even while it is off, a pad can take back an unplugged seat.
    pub fn joining(&self) -> &State<bool> {
        &self.joining
    }

    /// Takes any of the eight seats, and gives it a device. A seat can have one pad and the keyboard together.
    ///
    /// A seat that had the device loses it and stays taken. If it is left with none, it counts as unplugged.
    pub fn assign(&self, seat: Seat, controller: Controller) {
        self.roster.update(|roster| roster.assign(seat, controller));
    }

    /// Frees a seat. Its selection goes, and the popups that it had open close.
    pub fn leave(&self, seat: Seat) {
        self.roster.update(|roster| roster.players[seat.index()] = None);
    }

    /// Takes in a pad that came or went, and ignores any other input. A screen does this by itself. While none is
    /// shown, call it with what `pad_input` returns.
    pub fn follow(&self, input: &Input) -> Option<SeatEvent> {
        let (pad, is_gone) = match *input {
            Input::PadConnected(pad, _) => (pad, false),
            Input::PadDisconnected(pad) => (pad, true),
            _ => return None,
        };
        self.set_unplugged(pad, is_gone)
    }

    pub(super) fn set_unplugged(&self, pad: PadId, is_gone: bool) -> Option<SeatEvent> {
        let is_news = |player: &&Player| player.pad == Some(pad) && player.is_unplugged != is_gone;
        let seat = self.roster.with(|roster| Some(roster.players().find(is_news)?.seat))?;
        self.edit(seat, Controller::Pad(pad), |roster| {
            roster.players[seat.index()].iter_mut().for_each(|player| player.is_unplugged = is_gone);
        });
        Some(if is_gone { SeatEvent::Unplugged(seat) } else { SeatEvent::Returned(seat) })
    }

    /// Seats a device that has none. A pad goes to a seat that waits for one, before a free one.
    pub(super) fn join(&self, controller: Controller) -> Option<SeatEvent> {
        let (waiting, taken) = self.roster.with(|roster| {
            (roster.players().find(|player| player.is_unplugged).map(|player| player.seat), roster.taken())
        });
        let waiting = waiting.filter(|_| controller != Controller::Keyboard);
        let seat = waiting.or((self.offered & !taken).first().filter(|_| self.joining.get()))?;
        self.edit(seat, controller, |roster| roster.assign(seat, controller));
        Some(if waiting.is_some() { SeatEvent::Returned(seat) } else { SeatEvent::Joined(seat) })
    }

    fn edit(&self, seat: Seat, by: Controller, edit: impl FnMut(&mut Roster)) {
        seat.act(|| self.roster.update_from(by.source(), edit));
    }
}

impl SeatEvent {
    /// The seat that it is about.
    pub fn seat(self) -> Seat {
        let (Self::Joined(seat) | Self::Unplugged(seat) | Self::Returned(seat)) = self;
        seat
    }
}

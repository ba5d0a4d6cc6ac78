//! The states that a random screen is bound to, and the edits that steps and handlers make to them.

use std::cell::Cell;
use std::rc::Rc;

use egui_reticle::prelude::*;
use fastrand::Rng;

use super::Sabotage;
use super::ledger::Ledger;
use super::motion::Sightings;
use super::roster::{self, Member, RosterEdit};

/// Usual lengths, and every kind of bad one.
const NUMBERS: [f32; 12] =
    [0.0, 0.5, 1.0, 7.3, 24.0, 40.0, 90.0, 250.0, -30.0, 1e30, f32::INFINITY, f32::NAN];
pub(super) const TEXTS: [&str; 5] =
    ["", "Go", "two\nlines", "Ünïcödé 日本語", "a label that is far too long to fit on one line of a menu"];

/// Clones share everything.
#[derive(Clone)]
pub struct Model {
    pub(super) flags: [State<bool>; 8],
    /// Whether each popup is open.
    pub(super) opens: [State<bool>; 3],
    pub(super) numbers: [State<f32>; 3],
    pub(super) indices: [State<usize>; 3],
    pub(super) texts: [State<String>; 2],
    pub(super) lists: [List<usize>; 2],
    pub(super) group: ToggleGroup<usize>,
    pub(super) several: MultiChoice<usize>,
    pub(super) pages: Pages<usize>,
    pub(super) bindings: State<Bindings>,
    pub(super) roster: List<Member>,
    pub(super) sabotage: Option<Sabotage>,
    /// A patch may lay any view over any other, so nodes come and go among those that the ledger watches.
    pub(super) is_wild: bool,
    /// Nodes enter, leave, glide and have poses.
    pub(super) has_motion: bool,
    pub(super) sightings: Rc<Sightings>,
    /// A handler has added, removed or hidden a node since the screen was last described.
    pub(super) was_restructured: Rc<Cell<bool>>,
    /// Some node has been given a link.
    pub(super) has_links: Rc<Cell<bool>>,
    pub(super) ledger: Rc<Ledger>,
    /// How many more times handlers may meddle in this step. Without a bound they could answer each other for ever.
    pub(super) fuel: Rc<Cell<u32>>,
}

/// A write to the model. Positions count modulo whatever they point into.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Flip(usize),
    FlipOpen(usize),
    Number(usize, f32),
    Index(usize, usize),
    Text(usize, &'static str),
    Insert { list: usize, at: usize, item: usize },
    Remove { list: usize, at: usize },
    Replace { list: usize, at: usize, item: usize },
    Move { list: usize, from: usize, to: usize },
    Reset { list: usize, first: usize, len: usize },
    Member(usize, bool),
    Push(usize),
    Pop,
    Roster(RosterEdit),
}

pub(super) fn pick<T: Clone>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.usize(..from.len())].clone()
}

pub(super) fn number(rng: &mut Rng) -> f32 {
    if rng.u8(..4) == 0 { pick(rng, &NUMBERS) } else { rng.f32() * 120.0 }
}

pub(super) fn text(rng: &mut Rng) -> &'static str {
    pick(rng, &TEXTS)
}

impl Edit {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let (list, at, item) = (rng.usize(..2), rng.usize(..40), rng.usize(..1000));
        match rng.u8(..21) {
            0..=3 => Self::Flip(rng.usize(..8)),
            4 => Self::FlipOpen(at % 3),
            5 | 6 => Self::Number(at % 3, number(rng)),
            7 => Self::Index(at % 3, pick(rng, &[0, 1, 2, 3, 9, usize::MAX])),
            8 => Self::Text(list, text(rng)),
            9 => Self::Insert { list, at, item },
            10 => Self::Remove { list, at },
            11 => Self::Replace { list, at, item },
            12 => Self::Move { list, from: at, to: item },
            13 => Self::Reset { list, first: at % 4, len: pick(rng, &[0, 1, 5, [8, 5000][list]]) },
            14 => Self::Member(at % 4, rng.bool()),
            15 => Self::Push(at % 3),
            16..=19 => {
                use RosterEdit::*;
                Self::Roster(pick(rng, &[Ping, Join(at), Join(at), Leave(at), Resize(at), Reseat(at, item)]))
            }
            _ => Self::Pop,
        }
    }
}

impl Default for Model {
    fn default() -> Self {
        Self {
            flags: std::array::from_fn(|_| State::new(true)),
            opens: Default::default(),
            numbers: [12.0, 40.0, 90.0].map(State::new),
            indices: [0, 1, 2].map(State::new),
            texts: ["", "Go"].map(|text| State::new(text.to_owned())),
            lists: [4, 300].map(|len| (0..len).collect()),
            group: ToggleGroup::new(Some(0)).allow_switch_off(true),
            several: MultiChoice::new([1]),
            pages: Pages::new(0),
            bindings: State::default(),
            roster: roster::members(),
            sabotage: None,
            is_wild: false,
            has_motion: false,
            sightings: Rc::default(),
            was_restructured: Rc::default(),
            has_links: Rc::default(),
            ledger: Rc::default(),
            fuel: Rc::default(),
        }
    }
}

impl Model {
    /// Whether a handler may meddle once more, which this counts.
    pub(super) fn burns_fuel(&self) -> bool {
        self.fuel.replace(self.fuel.get().saturating_sub(1)) > 0
    }

    /// Makes an edit. One that a list refuses, as an empty one must, changes nothing.
    pub fn edit(&self, edit: Edit) {
        let within = |list: usize, at: usize| at % self.lists[list].len().max(1);
        match edit {
            Edit::Flip(flag) => self.flags[flag].update(|on| *on = !*on),
            Edit::FlipOpen(popup) => self.opens[popup].update(|open| *open = !*open),
            Edit::Number(which, value) => self.numbers[which].set(value),
            Edit::Index(which, value) => self.indices[which].set(value),
            Edit::Text(which, value) => self.texts[which].set(value.to_owned()),
            Edit::Insert { list, at, item } => _ = self.lists[list].insert(within(list, at), item),
            Edit::Remove { list, at } => _ = self.lists[list].remove(within(list, at)),
            Edit::Replace { list, at, item } => _ = self.lists[list].set(within(list, at), item),
            Edit::Move { list, from, to } => {
                _ = self.lists[list].move_item(within(list, from), within(list, to))
            }
            Edit::Reset { list, first, len } => self.lists[list].reset(first..first + len),
            Edit::Roster(edit) => roster::edit(self, edit),
            Edit::Member(key, on) => self.group.member(key).set(on),
            Edit::Push(page) if self.pages.state().with(Vec::len) < 4 => self.pages.push(page),
            Edit::Push(_) | Edit::Pop => _ = self.pages.pop(),
        }
    }
}

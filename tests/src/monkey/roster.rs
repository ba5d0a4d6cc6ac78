//! A scrolling list of live data that is on every screen, so that its edits can be aimed.

use egui_reticle::NodeRef;
use egui_reticle::prelude::*;

use super::live::STICKS;
use super::{Model, Sabotage};

/// The id of its view.
pub(super) const VIEW: &str = "roster";

/// The id of the shelf in each row, where there is one.
pub(super) const SHELF: &str = "shelf";

/// What shows it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Real,
    Equal,
    Measured,
    /// Measured, stuck to its end, and with the first member as a header.
    Chat,
    /// Equal, with a shelf in each row.
    Shelves,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Real, Self::Real, Self::Equal, Self::Measured, Self::Chat, Self::Shelves];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Member {
    pub id: usize,
    ping: u8,
    is_tall: bool,
}

/// Positions count modulo the length.
#[derive(Clone, Copy, Debug)]
pub enum RosterEdit {
    /// Every member gets a new ping.
    Ping,
    Join(usize),
    Leave(usize),
    Resize(usize),
    /// A removal and an insertion of the same member.
    Reseat(usize, usize),
}

impl RosterEdit {
    pub(super) fn at(self, index: usize) -> Self {
        match self {
            Self::Join(_) => Self::Join(index),
            Self::Leave(_) => Self::Leave(index),
            _ => Self::Resize(index),
        }
    }
}

pub(super) fn members() -> List<Member> {
    (0..10).map(|id| Member { id, ..Member::default() }).collect()
}

pub(super) fn edit(model: &Model, edit: RosterEdit) {
    let (roster, len) = (&model.roster, model.roster.len());
    let within = |at: usize| at % len.max(1);
    match edit {
        RosterEdit::Ping => {
            (0..len).for_each(|at| _ = roster.update(at, |member| member.ping = member.ping.wrapping_add(1)))
        }
        RosterEdit::Join(at) => join_at(model, within(at)),
        RosterEdit::Leave(at) => _ = roster.remove(within(at)),
        RosterEdit::Resize(at) => _ = roster.update(within(at), |member| member.is_tall = !member.is_tall),
        RosterEdit::Reseat(from, to) => {
            _ = roster.remove(within(from)).and_then(|member| roster.insert(within(to), member))
        }
    }
}

pub(super) fn join_at(model: &Model, index: usize) {
    let id = model.roster.snapshot().iter().map(|member| member.id + 1).max().unwrap_or(0);
    _ = model.roster.insert(index, Member { id, ..Member::default() });
}

pub(super) fn member_of(node: NodeRef<'_>) -> Option<usize> {
    node.handle()?.strip_prefix("member ")?.parse().ok()
}

/// `control` makes the same thing for the same id.
pub(super) fn view(model: &Model, kind: Kind, control: impl Fn(u64) -> View + 'static) -> View {
    let (fault, roster, position) = (model.sabotage, model.roster.clone(), ScrollPosition::new());
    let kind = match fault {
        Some(Sabotage::Rewound) => Kind::Shelves,
        Some(Sabotage::Unstuck | Sabotage::Overhung) => Kind::Chat,
        _ => kind,
    };
    let cards = model.lists[1].clone();
    let line = move |member: &Member| {
        let control = match kind {
            Kind::Shelves => {
                let shelf =
                    virtual_grid(&cards, |card, _| button(card.to_string())).rows(1).cell([50.0, 20.0]);
                let own = ScrollPosition::new();
                let shelf = shelf.position(&own).watch((), move |_, cx, ()| {
                    if fault == Some(Sabotage::Rewound) && cx.size() == Vec2::ZERO {
                        own.scroll_to_item(0);
                    }
                });
                shelf.remember_selection().id(SHELF).into()
            }
            _ => control(member.id as u64),
        };
        let control = stack(control).clip().size([150.0, 30.0]);
        let line =
            row((label(member.ping.to_string()).width(30.0), control)).id(format!("member {}", member.id));
        line.height(if member.is_tall { 140.0 } else { 36.0 })
    };
    let key = move |member: &Member| (member.id, member.ping * u8::from(fault == Some(Sabotage::Rebuild)));
    let held = position.clone();
    let hold_offset = move |_: &mut Cx<'_>, _: Change<usize>| {
        if fault == Some(Sabotage::Unanchored) {
            held.scroll_to(Axis::Vertical, held.offset().get()[1]);
        }
    };
    let view: View = match kind {
        Kind::Real => scroll(column(each(&roster, key, line))).position(&position).id(VIEW).into(),
        Kind::Equal | Kind::Shelves => virtual_list(&roster, move |member, _| line(member))
            .keyed_by(key)
            .position(&position)
            .id(VIEW)
            .into(),
        Kind::Measured | Kind::Chat => {
            let view = virtual_column(&roster, move |member, _| line(member)).keyed_by(key);
            let view = view.position(&position).id(VIEW);
            match fault {
                _ if kind == Kind::Measured => view,
                Some(Sabotage::Unstuck) => {
                    let start = position.clone();
                    view.watch((), move |_, cx, ()| {
                        if cx.size() == Vec2::ZERO {
                            start.scroll_to(Axis::Vertical, f64::MAX);
                        }
                    })
                }
                Some(Sabotage::Overhung) => view.stick_to_end().sticky_headers(|_| ()).gap(-34.0),
                _ => view.stick_to_end().sticky_headers(|_| ()),
            }
            .into()
        }
    };
    let frame = stack(view).size([200.0, 110.0]).listen(&roster.map(|members| members.len()), hold_offset);
    if kind == Kind::Chat { frame.id(STICKS) } else { frame }.into()
}

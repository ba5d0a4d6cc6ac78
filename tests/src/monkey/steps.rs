//! What the monkey can do in one step.

use egui_reticle::prelude::*;
use egui_reticle::{
    Adjust, Assist, Controller, Input, NodeRef, PadFamily, PadId, PointerButton, PointerId, Stick, Tree,
};
use fastrand::Rng;

use super::model::{Edit, number, pick, text};
use super::roster::RosterEdit;

pub(super) const COMMANDS: [Nav; 19] = {
    use Nav::*;
    [
        Left, Right, Up, Down, Left, Right, Up, Down, Submit, Submit, Submit, Cancel, Next, Previous, PageUp,
        PageDown, Home, End, NextTab,
    ]
};

/// One of the few names that nodes, links and selections share.
pub(super) fn name(key: u64) -> &'static str {
    ["a", "b", "c", "d", "e"][(key % 5) as usize]
}

/// Where a pointer goes.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// The middle of the node in view with this number, modulo how many there are.
    Node(usize),
    At(Pos2),
    /// This far from where the last pointer was.
    By(Vec2),
}

impl Aim {
    pub(super) fn position(self, tree: &Tree, last: Pos2) -> Pos2 {
        match self {
            Self::Node(number) => {
                node_in_view(tree, number).visible_rect().map_or(Pos2::ZERO, |rect| rect.center())
            }
            Self::At(position) => position,
            Self::By(delta) => last + delta,
        }
    }
}

pub(super) fn node_in_view(tree: &Tree, number: usize) -> NodeRef<'_> {
    let nodes: Vec<_> = tree.nodes().filter(|node| node.visible_rect().is_some()).collect();
    nodes.get(number % nodes.len().max(1)).copied().unwrap_or(tree.root())
}

/// One frame's worth of abuse.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they are read as the lines of a reproduction")]
pub enum Step {
    Send(Input),
    Move(PointerId, Aim),
    Down(PointerId, PointerButton, Aim),
    Up(PointerId, PointerButton, Aim),
    Click(PointerId, Aim),
    Assist(usize, Assist),
    Edit(Edit),
    Select(&'static str),
    Deselect,
    Resize(Vec2),
    /// Seconds, which may be negative or no number.
    Wait(f64),
    /// Let go of everything, and wait for the screen to sleep.
    Rest,
    /// Several in one slow frame.
    Together(Vec<Step>),
    /// Change every item of the roster, or describe the whole screen again, and see that nothing else changes.
    Patch {
        whole_screen: bool,
    },
    /// Make this edit to one of the roster's items outside its view, and see that the view holds still.
    EditOutside(RosterEdit, usize),
    /// Make a move and then an edit or a resize, and see that the selection stays in view.
    MoveAnd(Nav, Box<Step>),
    /// Type into one of the fields, then disturb it from code, and see that the text ends up where it belongs.
    TypeAnd(Source, usize, Box<Step>),
    /// Hold one of the sliders while code writes its state, and see that the handle stays.
    Hold(usize),
    /// Hold the stick through an edit, and see that it does nothing in what comes up.
    PushAnd(Edit),
    /// See that the second press stays off what the first uncovered.
    DoubleClick(Aim),
    /// Make a few moves one way, and see that each can be undone.
    Run(Direction),
    /// Hold this for eleven seconds.
    HoldLong(Input),
    /// With seats: the steps from here on are this seat's. It sits down if it must.
    As(Seat),
    /// With seats: the app frees a seat.
    Leave(Seat),
    /// With seats: the app gives a seat a device.
    Assign(Seat, Controller),
    /// With seats: the app gives the side panel to these.
    Give(SeatSet),
    /// With seats: a new pad presses Submit, and nothing but the seats may change.
    Join(PadId),
    /// With seats: one gives a command, and the others must stay as they are.
    Alone(Nav),
    /// Through egui: press and release a key.
    Tap(Key),
    /// Through egui: press and release a pad's button.
    TapPad(PadButton),
    /// Through egui: minimise the window, or stop showing the screen, while the player uses the pad elsewhere.
    Hide {
        minimised: bool,
    },
}

impl Step {
    /// Any step.
    pub fn random(rng: &mut Rng) -> Self {
        let size = |rng: &mut Rng| if rng.u8(..6) == 0 { number(rng) } else { 200.0 + rng.f32() * 700.0 };
        match rng.u8(..107) {
            0..=19 => Self::Send(Input::Command(
                pick(rng, &COMMANDS),
                pick(rng, &[Source::Gamepad, Source::Keyboard]),
            )),
            20..=34 => Self::Send(device(rng)),
            35..=61 => pointer(rng),
            62..=75 => Self::Edit(Edit::random(rng)),
            76..=78 => Self::Assist(rng.usize(..99), assist(rng)),
            79 | 80 => Self::Select(name(rng.u64(..))),
            81 => Self::Deselect,
            82 | 83 => Self::Resize(vec2(size(rng), size(rng))),
            84..=92 => Self::Wait(pick(rng, &[0.016, 0.016, 0.04, 0.11, 0.6, 2.0, 1e9, -5.0, f64::NAN])),
            93 => Self::Rest,
            94..=97 => Self::Patch { whole_screen: rng.bool() },
            98 => Self::EditOutside(
                pick(rng, &[RosterEdit::Join, RosterEdit::Leave, RosterEdit::Resize])(0),
                rng.usize(..99),
            ),
            99 | 100 => {
                let (resize, edit) =
                    (Self::Resize(vec2(size(rng), size(rng))), Self::Edit(Edit::random(rng)));
                Self::MoveAnd(
                    pick(rng, &[Nav::Down, Nav::Next, Nav::Previous, Nav::End]),
                    Box::new(if rng.u8(..4) == 0 { resize } else { edit }),
                )
            }
            _ => Self::Together((0..3).map(|_| Self::random(rng)).collect()),
        }
    }

    /// A step that takes the selection far.
    pub(super) fn travel(rng: &mut Rng) -> Self {
        use PadButton::{Down, LeftTrigger, Right, RightBumper, RightTrigger, Up};
        let direction = pick(rng, &Direction::ALL);
        match rng.u8(..8) {
            0 => Self::HoldLong(Input::Stick(PadId(0), Stick::Right, direction.unit())),
            1 | 2 => Self::HoldLong(Input::PadDown(
                PadId(0),
                pick(rng, &[Down, Up, Right, LeftTrigger, RightTrigger, RightBumper]),
            )),
            _ => Self::Run(direction),
        }
    }

    /// A step that types, holds something or clicks twice.
    pub(super) fn gesture(rng: &mut Rng) -> Self {
        let disturbance = match rng.u8(..10) {
            6 | 7 => return Self::DoubleClick(Aim::Node(rng.usize(..99))),
            8 | 9 => {
                let which = rng.usize(..3);
                return Self::PushAnd(pick(
                    rng,
                    &[Edit::FlipOpen(which), Edit::Push(which), Edit::Flip(which)],
                ));
            }
            0 => return Self::Hold(rng.usize(..99)),
            1 => Self::Deselect,
            2 | 3 => Self::Together([0, 1].map(|which| Self::Edit(Edit::Text(which, text(rng)))).into()),
            _ => Self::Edit(Edit::random(rng)),
        };
        Self::TypeAnd(pick(rng, &[Source::Gamepad, Source::Keyboard]), rng.usize(..99), Box::new(disturbance))
    }
}

pub(super) fn device(rng: &mut Rng) -> Input {
    let key = pick(rng, &[Key::Down, Key::Right, Key::Up, Key::Enter, Key::Escape, Key::Tab, Key::E, Key::X]);
    let (pad, button) = (PadId(rng.usize(..2)), pick(rng, PadButton::ALL));
    let push = vec2(pick(rng, &[0.0, 0.0, 0.5, -1.0, f32::NAN]), pick(rng, &[0.0, 0.0, -0.7, 1.0, 9.0]));
    match rng.u8(..20) {
        0..=3 => Input::KeyDown { key, shift: rng.bool() },
        4..=6 => Input::KeyUp(key),
        7..=9 => Input::PadDown(pad, button),
        10 | 11 => Input::PadUp(pad, button),
        12 | 13 => Input::Stick(pad, pick(rng, &[Stick::Left, Stick::Right]), push),
        14 => Input::Text(text(rng).into()),
        15 => Input::PadConnected(pad, PadFamily::Xbox),
        16 => Input::PadDisconnected(pad),
        17 => Input::WindowFocus(false),
        _ => Input::WindowFocus(true),
    }
}

pub(super) fn pointer(rng: &mut Rng) -> Step {
    let id = pick(rng, &[PointerId::Mouse, PointerId::Mouse, PointerId::Touch(0), PointerId::Touch(1)]);
    let button = if id == PointerId::Mouse && rng.u8(..4) == 0 {
        pick(rng, &PointerButton::ALL)
    } else {
        PointerButton::Left
    };
    let aim = match rng.u8(..8) {
        0..=3 => Aim::Node(rng.usize(..99)),
        4 => Aim::At(pos2(number(rng) * 5.0, number(rng) * 5.0)),
        5 => Aim::By(Vec2::ZERO),
        _ => Aim::By(vec2(rng.f32() - 0.5, rng.f32() - 0.5) * 90.0),
    };
    match rng.u8(..20) {
        0..=4 => Step::Move(id, aim),
        5..=8 => Step::Down(id, button, aim),
        9..=11 => Step::Up(id, button, aim),
        12..=15 => Step::Click(id, aim),
        16 | 17 => Step::Send(Input::Wheel(vec2(0.0, number(rng) * pick(rng, &[-3.0, 1.0])))),
        18 => Step::Send(Input::PointerLeft(id)),
        _ => Step::Send(Input::PointerCancelled(id)),
    }
}

fn assist(rng: &mut Rng) -> Assist {
    let adjusts = [
        Adjust::Increment,
        Adjust::Decrement,
        Adjust::Number(number(rng).into()),
        Adjust::Text(text(rng).into()),
    ];
    let adjust = Assist::Adjust(pick(rng, &adjusts));
    pick(rng, &[Assist::Select, Assist::Activate, Assist::Reveal, Assist::Scroll(Direction::Down), adjust])
}

//! Faults planted on purpose, to show that the checks can fail.

use std::rc::Rc;

use egui_reticle::prelude::*;
use egui_reticle::reactive::Cause;
use egui_reticle::testing::Driver;
use egui_reticle::{Adjust, Area, Assist, Input, PadId, PointerButton, PointerId, Stick};

use super::Model;
use super::controls::WRITTEN;

macro_rules! faults {
    ($($(#[$doc:meta])* $name:ident: $invariant:literal,)+) => {
        /// Something broken that goes on every screen.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Sabotage {
            $($(#[$doc])* $name,)+
        }

        impl Sabotage {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// How the violation that it causes begins.
            pub fn invariant(self) -> &'static str {
                match self {
                    $(Self::$name => $invariant,)+
                }
            }
        }
    };
}

faults! {
    /// It paints a state that it does not watch.
    Stale: "stale picture",
    /// It measures itself by a state that it does not watch.
    Unmeasured: "stale layout",
    /// It restyles by a state that it does not watch.
    Unstyled: "stale theme",
    /// A state that it shows is written after the frame.
    Late: "pending work",
    /// It asks for frames for ever.
    Restless: "sleep",
    /// It forgets something that its binding owns.
    Leak: "bindings",
    /// It forgets some memory.
    Hoard: "memory",
    /// It changes a state without a change event.
    Silent: "changes",
    /// It is a member of the group that is always on.
    TwoOn: "group",
    /// It takes downs and is never told of the ups.
    LostUp: "pairs",
    /// A finger that the player does not know of holds a control.
    Stuck: "pressed",
    /// The selection's state is cleared after the frame.
    Unpublished: "selection",
    /// Moves are switched off.
    DeadPad: "recovery",
    /// A popup has faded out of play and is never removed.
    Ghost: "popups: still drawn",
    /// It takes days to leave.
    Lingering: "leaving",
    /// A list is open under a dropdown that says that it is closed.
    Ajar: "popups: its dropdown",
    /// It is named by a state that it does not watch.
    Misnamed: "names",
    /// It lies too far away for an `f32`.
    Infinite: "finite",
    /// It gives a closure as an action.
    Misused: "error",
    /// It panics.
    Panic: "panic",
    /// The roster's keys include the ping, so a change builds each row again.
    Rebuild: "patch",
    /// The roster holds its offset still through an edit, and not its rows.
    Unanchored: "anchor",
    /// The roster's shelves are sent to their start whenever they are built.
    Rewound: "shelf",
    /// The roster starts at its end and does not stick there.
    Unstuck: "stuck",
    /// The roster's rows overlap its header.
    Overhung: "header",
    /// The screen is in a view that scrolls away from it when a flag changes.
    Adrift: "in view",
    /// It frees the button that confirms.
    Unbound: "locked out",
    /// It is a field whose state takes no writes.
    Forgetful: "draft: it was lost",
    /// A keyboard that the player does not know of adds a letter to the draft.
    Haunted: "draft: it outlived",
    /// It is a slider, and a held handle moves when code writes.
    Slippery: "handle",
    /// The screen forgets in each frame where the stick is.
    Jittery: "held",
    /// No two clicks are close enough to be a double click, and each swaps a button for another.
    Hasty: "double click",
    /// Moves go by the rule that has no memory.
    Amnesic: "retrace",
    /// It hears presses and is never told of the releases.
    LostRelease: "pairs",
    /// With seats: the panel is open to all, whoever it was given to.
    Trespassing: "seats: it is in another's panel",
    /// With seats: a flag flips when somebody joins.
    Eager: "seats: the press that joined",
    /// With seats: each press flips a flag in nobody's name.
    Anonymous: "seats: a change does not name",
    /// With seats: Submit opens a dialog for everyone.
    Greedy: "seats: another's popup traps",
    /// With seats: the second player is sent wherever the first is.
    Tethered: "seats: another's command moved",
    /// With seats: the second player has no badge.
    Unmarked: "seats: it has no ring or no badge",
    /// With seats: the second player's selection is cleared, and their commands are swallowed.
    Benched: "recovery",
    /// Through egui: the app throws away all but the first event of each frame.
    Hurried: "egui values",
    /// Through egui: the screen in the other window acts on the pad too.
    Overheard: "egui bystander",
    /// Through egui: the app asks for frames for ever.
    Fidgety: "egui rest",
}

const SECOND: Seat = Seat::ALL[1];

/// Hears each press on the screen, and lets it go on.
fn on_press(node: Element<impl Widget>, hear: impl Fn(Nav) + 'static) -> View {
    let listen = move |cx: &mut Cx<'_>, event: &Event| {
        if let Event::Press(command) = event {
            hear(*command);
        }
        cx.pass();
    };
    node.screen_wide().on(EventKind::Press, listen).into()
}

/// A widget that reads a state without watching it.
struct Blind(Sabotage, State<bool>);

impl Widget for Blind {
    fn measure(&mut self, _: &LayoutCx<'_>, _: Axis) -> SizeHint {
        SizeHint::exactly(f32::from(self.0 == Sabotage::Unmeasured && self.1.get()))
    }

    fn describe(&self) -> Description {
        let name = (self.0 == Sabotage::Misnamed && self.1.get()).then(|| "Option 1".into());
        Description { name, expanded: (self.0 == Sabotage::Ajar).then_some(false), ..Description::default() }
    }
}

impl Sabotage {
    /// The `--host` under which it shows.
    pub fn host(self) -> &'static str {
        match self.invariant().split([' ', ':']).next() {
            Some("egui") => "egui",
            Some("seats") => "seats",
            _ if self == Self::Benched => "seats",
            _ => "driver",
        }
    }

    pub(super) fn plant(self, model: &Model, screen: View) -> Vec<View> {
        if self != Self::Adrift {
            return vec![screen, self.faulty_node(model)];
        }
        let position = ScrollPosition::new();
        let view = scroll(column((stack(screen).height(600.0), stack(()).height(5e3)))).position(&position);
        let drift = |view: Element<_>, flag: &State<bool>| {
            let position = position.clone();
            view.listen(flag, move |_, _| position.scroll_to(Axis::Vertical, 5e3))
        };
        vec![model.flags.iter().chain(&model.opens).fold(view, drift).into()]
    }

    fn faulty_node(self, model: &Model) -> View {
        let (flag, ledger) = (model.flags[0].clone(), model.ledger.clone());
        let (node, other, blind) =
            (stack(()), model.flags[1].clone(), Element::new(Blind(self, flag.clone())));
        match self {
            Self::Stale => {
                canvas((), move |cx, ()| cx.fill(cx.rect(), f32::from(flag.get()), cx.ink())).into()
            }
            Self::Unmeasured | Self::Misnamed => row(blind).into(),
            Self::Ajar => blind.children(stack(node.layer())).into(),
            Self::Unstyled => node.restyle(move |theme| theme.gap = f32::from(flag.get())).into(),
            Self::Late => node.enabled(&flag).into(),
            Self::Restless => node
                .watch((), |_, cx, ()| cx.wake_in(0.1))
                .on(EventKind::Timer, |cx, _| cx.wake_in(0.1))
                .into(),
            Self::Leak => node.watch((), move |_, cx, ()| _ = Rc::into_raw(ledger.token(cx.node()))).into(),
            Self::Hoard => node.watch((), |_, _, ()| _ = std::hint::black_box(vec![0_u8; 64]).leak()).into(),
            Self::Silent => node.watch(&flag, move |_, _, on: bool| other.set_without_notify(on)).into(),
            Self::TwoOn => node.children([0, 1].map(|key| toggle(format!("member {key}"), &flag))).into(),
            Self::LostUp => {
                node.on(EventKind::Down, move |cx, event| ledger.book(cx, event, EventKind::Down)).into()
            }
            Self::LostRelease => node
                .screen_wide()
                .on(EventKind::Press, move |cx, event| ledger.book(cx, event, EventKind::Press))
                .into(),
            Self::Anonymous => {
                let flip = move || flag.update(|on| *on = !*on);
                on_press(node, move |_| Cause::current().by(None).resume(&flip))
            }
            Self::Greedy => {
                let open = State::new(false);
                let node = node.children(modal(&open, || button("Go")).for_everyone());
                on_press(node, move |command| open.set(command == Nav::Submit))
            }
            Self::Benched => {
                let swallow = |cx: &mut Cx<'_>, _: &Event| {
                    if cx.seat() != SECOND {
                        cx.pass()
                    }
                };
                node.screen_wide().on(EventKind::Press, swallow).into()
            }
            Self::Ghost => {
                node.layer().background(Color32::RED).watch((), |_, cx, ()| cx.set_inert(true)).into()
            }
            Self::Lingering => node
                .children(switch(&flag, |on| label(on.to_string()).leave(Motion::fade().timing(1e6))))
                .into(),
            Self::Infinite => node.area(Area::new([1e300; 2], Vec2::ZERO)).into(),
            Self::Misused => node.on_click(|| ()).into(),
            Self::Unbound => {
                model.bindings.update(|bindings| bindings.unbind(PadButton::South));
                node.into()
            }
            Self::Forgetful => text_field(&model.texts[0].lens(String::clone, |_, _| ())).into(),
            Self::Haunted => text_field(&model.texts[0]).into(),
            Self::Jittery => {
                let ask = |open| modal(open, || column((button("Keep"), button("Overwrite"))));
                row(model.opens.iter().chain(&model.flags[..3]).map(ask)).into()
            }
            Self::Hasty => {
                stack(switch(&flag.clone(), move |on| button("Swap").on_click_set(&flag, !on))).into()
            }
            Self::Slippery => slider(0.0..=100.0, &model.numbers[0]).into(),
            Self::Panic => node.watch(&flag, |_, _, on: bool| assert!(on, "planted")).into(),
            _ => node.into(),
        }
    }

    /// What it does between a frame and its checks.
    pub(super) fn tamper(self, ui: &mut Driver, model: &Model) {
        match self {
            Self::Late => model.flags[0].update(|on| *on = !*on),
            Self::Unpublished => ui.selection().set(None),
            Self::DeadPad if ui.settings().navigation => {
                ui.configure(|settings| settings.navigation = false);
                ui.step();
            }
            Self::Haunted if ui.editing().is_some() => {
                let text = ui.selected().and_then(|field| field.describe().value);
                ui.send(text.filter(|text| !text.ends_with('z')).map(|_| Input::Text("z".into())));
            }
            Self::Slippery if model.numbers.iter().all(|number| number.get() == WRITTEN) => {
                let held = ui.nodes().find(|node| node.look() == Look::Pressed).map(|node| node.id());
                ui.send(held.map(|id| Input::Assist(id, Assist::Adjust(Adjust::Increment))));
            }
            Self::Tethered => {
                let first = ui.selected_by(Seat::FIRST).map(|node| node.id());
                ui.selection_of(SECOND).into_iter().for_each(|second| second.set(first));
                ui.step();
            }
            Self::Benched => {
                ui.selection_of(SECOND).into_iter().for_each(|second| second.set(None));
                ui.step();
            }
            Self::Unmarked => {
                ui.seats()
                    .into_iter()
                    .for_each(|seats| seats.style(SECOND).update(|style| style.badge = "".into()));
                ui.step();
            }
            Self::Jittery => ui.send([Input::Stick(PadId(0), Stick::Left, Vec2::ZERO)]),
            Self::Hasty => {
                ui.configure(|settings| settings.multi_click_seconds = 0.0);
                ui.step();
            }
            Self::Stuck => {
                let spot = ui.nodes().filter(|node| node.is_usable()).find_map(|node| node.visible_rect());
                ui.send(
                    spot.map(|spot| {
                        Input::PointerDown(PointerId::Touch(9), PointerButton::Left, spot.center())
                    }),
                );
            }
            _ => {}
        }
    }
}

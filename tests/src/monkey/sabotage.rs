//! Faults planted on purpose, to show that the checks can fail.

use std::rc::Rc;

use egui_reticle::prelude::*;

use super::Model;

/// A broken widget that goes on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sabotage {
    /// It paints a state that it does not watch.
    Stale,
    /// It asks for frames for ever.
    Restless,
    /// It forgets something that its binding owns.
    Leak,
    /// It changes a state without a change event.
    Silent,
    /// It is a member of the group that is always on.
    TwoOn,
    /// It takes downs and is never told of the ups.
    LostUp,
}

impl Sabotage {
    /// Every one.
    pub const ALL: [Self; 6] =
        [Self::Stale, Self::Restless, Self::Leak, Self::Silent, Self::TwoOn, Self::LostUp];

    pub(super) fn plant(self, model: &Model) -> View {
        let (flag, ledger) = (model.flags[0].clone(), model.ledger.clone());
        let (node, other) = (stack(()), model.flags[1].clone());
        match self {
            Self::Stale => {
                canvas((), move |cx, ()| cx.fill(cx.rect(), f32::from(flag.get()), cx.ink())).into()
            }
            Self::Restless => node
                .watch((), |_, cx, ()| cx.wake_in(0.1))
                .on(EventKind::Timer, |cx, _| cx.wake_in(0.1))
                .into(),
            Self::Leak => node.watch((), move |_, cx, ()| _ = Rc::into_raw(ledger.token(cx.node()))).into(),
            Self::Silent => node.watch(&flag, move |_, _, on: bool| other.set_without_notify(on)).into(),
            Self::TwoOn => [0, 1]
                .into_iter()
                .fold(node, |node, key| node.children(toggle(format!("member {key}"), &flag)))
                .into(),
            Self::LostUp => node
                .on(EventKind::Down, move |cx, event| ledger.book(cx.node(), event, EventKind::Down))
                .into(),
        }
    }
}

//! Structure that follows a state.

use crate::reactive::{Derived, Value};
use crate::{Children, Element, NodeId, Prop, View, Widget};

#[derive(Default)]
struct Switch {
    shown: Vec<NodeId>,
}

impl Widget for Switch {}

/// With `keeps_place`, the selection stays where it is in each child.
pub(super) fn rebuilding<T: 'static, M, C: Children<M>>(
    value: Prop<T>,
    keeps_place: bool,
    build: impl Fn(&T) -> C + 'static,
) -> View {
    let replace = move |switch: &mut Switch, cx: &mut crate::Cx<'_>, value: T| {
        let mut old = std::mem::take(&mut switch.shown).into_iter();
        build(&value).add_to(&mut |child| {
            switch.shown.push(match keeps_place.then(|| old.next()).flatten() {
                Some(old) => cx.replace(old, child),
                None => cx.add(child),
            });
        });
        old.for_each(|old| cx.remove(old));
    };
    Element::new(Switch::default()).watch(value, replace).fragment().into()
}

/// Builds children from a value, and builds them anew each time that it changes. They take part in the
/// parent's layout as if they were its own.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let online = State::new(false);
/// let status = column(switch(&online, |online| match online {
///     true => button("Play").into_view(),
///     false => label("Connecting").into_view(),
/// }));
/// ```
pub fn switch<T: Value, M, C: Children<M>>(value: &Derived<T>, build: impl Fn(&T) -> C + 'static) -> View {
    rebuilding(value.into(), false, build)
}

/// Children that exist only while `condition` holds. To hide them and keep their state, use
/// [`visible`](Element::visible).
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let has_save = State::new(true);
/// let menu = column((when(&has_save, || button("Continue")), button("New game")));
/// ```
pub fn when<M, C: Children<M>>(condition: impl Into<Prop<bool>>, build: impl Fn() -> C + 'static) -> View {
    let mut last = None;
    let changed = condition.into().filter(move |holds| last.replace(*holds) != Some(*holds));
    rebuilding(changed, false, move |holds| holds.then(&build))
}

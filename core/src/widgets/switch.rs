//! Structure that follows a state.

use crate::reactive::{Value, same};
use crate::{Children, NodeId, prelude::*};

/// Each value comes with the fragment that holds its children.
struct Switch<T> {
    shown: Option<(T, NodeId)>,
    /// The one before, if it may still be leaving.
    left: Option<(T, NodeId)>,
}

impl<T: 'static> Widget for Switch<T> {
    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        *self = old;
        cx.keep_children();
    }
}

struct Branch;

impl Widget for Branch {}

/// The children are patched where `is_same_thing` holds of the old value and the new, and otherwise start afresh.
pub(super) fn following<T: 'static, M, C: Children<M>>(
    value: Prop<T>,
    is_same_thing: fn(&T, &T) -> bool,
    build: impl Fn(&T) -> C + 'static,
) -> View {
    let show = move |Switch { shown, left }: &mut Switch<T>, cx: &mut Cx<'_>, value: T| {
        let branch = Element::new(Branch).fragment().children(build(&value));
        let other = shown.take_if(|(old, _)| !is_same_thing(old, &value));
        if let Some((_, other)) = other {
            cx.remove(other);
        }
        let node = cx.patch(shown.take().map(|(_, node)| node).unwrap_or_default(), branch);
        if let Some(other) = other {
            match std::mem::replace(left, cx.would_leave(other.1).then_some(other)) {
                Some((old, left)) if is_same_thing(&old, &value) => cx.turn_back(left, node),
                Some((_, left)) => cx.finish_leaving(left),
                None => {}
            }
        }
        *shown = Some((value, node));
    };
    Element::new(Switch { shown: None, left: None }).watch(value, show).fragment().into()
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
    following(value.into(), same, build)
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
    following(changed, same, move |holds| holds.then(&build))
}

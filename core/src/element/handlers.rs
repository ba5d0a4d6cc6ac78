//! Attaching handlers to any element.

use std::any::type_name;

use egui_reticle_reactive::State;

use super::{Element, Handler};
use crate::{Cx, Error, Event, EventKind, Look, Nav, Widget};

/// Handlers. A node may have several for one event, and all of them run. They write state, emit actions or
/// queue edits; none can disturb the event being dispatched.
impl<W: Widget> Element<W> {
    /// Handles one kind of event, which uses it up unless the handler calls [`Cx::pass`].
    #[doc(alias = "EventTrigger")]
    pub fn on(mut self, kind: EventKind, handler: impl FnMut(&mut Cx<'_>, &Event) + 'static) -> Self {
        self.parts.handlers.reserve_exact(1);
        self.parts.handlers.push(Handler::Event(kind, Box::new(handler)));
        self
    }

    /// Runs `handler` on a left click or Submit. This makes any node a control.
    pub fn on_activate(self, mut handler: impl FnMut(&mut Cx<'_>) + 'static) -> Self {
        self.spec(|spec| _ = spec.selectable.get_or_insert(true))
            .on(EventKind::Activate, move |cx, _| handler(cx))
    }

    /// Emits `action` on a left click or Submit. This makes any node a control.
    #[doc(alias = "onClick")]
    pub fn on_click<A: Clone + 'static>(self, action: A) -> Self {
        self.expect_action::<A>("on_click").on_activate(move |cx| cx.emit(action.clone()))
    }

    /// Stores `value` in `state` on a left click or Submit. This makes any node a control.
    pub fn on_click_set<T: crate::reactive::Value>(self, state: &State<T>, value: T) -> Self {
        let state = state.clone();
        self.on_activate(move |cx| state.set_from(value.clone(), cx.source()))
    }

    /// Emits `action` when the control becomes the selection.
    pub fn on_select<A: Clone + 'static>(self, action: A) -> Self {
        self.expect_action::<A>("on_select").on(EventKind::Select, move |cx, _| cx.emit(action.clone()))
    }

    /// Stores `value` in `state` when the control becomes the selection, as for a panel of details.
    pub fn on_select_set<T: crate::reactive::Value>(self, state: &State<T>, value: T) -> Self {
        let state = state.clone();
        self.on(EventKind::Select, move |cx, _| state.set_from(value.clone(), cx.source()))
    }

    /// Emits `action` when `command` is given and nothing further in uses it. With
    /// [`screen_wide`](Self::screen_wide), the selection need not be inside.
    pub fn on_command<A: Clone + 'static>(self, command: Nav, action: A) -> Self {
        let wanted = command.event();
        self.expect_action::<A>("on_command").on(wanted.kind(), move |cx, event| {
            if *event == wanted { cx.emit(action.clone()) } else { cx.pass() }
        })
    }

    /// Takes the actions of type `A` that it or a descendant emits. Calling [`Cx::pass`] lets one go on.
    pub fn on_action<A: 'static>(mut self, mut handler: impl FnMut(&mut Cx<'_>, &A) + 'static) -> Self {
        self.parts.handlers.push(Handler::Action(Box::new(move |cx, action| match action.get() {
            Some(action) => handler(cx, action),
            None => cx.pass(),
        })));
        self
    }

    /// Keeps `look` equal to the control's look, and Normal once the control is gone.
    pub fn report_look(self, look: &State<Look>) -> Self {
        let [mounted, changed, removed] = [look; 3].map(State::clone);
        let report_at_start = move |_: &mut W, cx: &mut Cx<'_>, ()| {
            if cx.look() != Look::Normal {
                mounted.set(cx.look());
            }
        };
        self.watch((), report_at_start)
            .on(EventKind::LookChanged, move |cx, _| changed.set(cx.look()))
            .on(EventKind::Removed, move |_, _| removed.set(Look::Normal))
    }

    /// Keeps `trigger` equal to the name that the control's [`Animation`](crate::Animation) fired last.
    pub fn report_trigger(self, trigger: &State<&'static str>) -> Self {
        let trigger = trigger.clone();
        self.on(EventKind::Trigger, move |_, event| {
            if let Event::Trigger(name) = event {
                trigger.set(name);
            }
        })
    }

    /// Reports a function given in place of an action. A bound cannot say "not a function", so this goes by name.
    pub(crate) fn expect_action<A>(self, setter: &'static str) -> Self {
        let function = type_name::<A>();
        if function.ends_with("{{closure}}") || function.ends_with("{{constructor}}") {
            return self.watch((), move |_, cx, ()| cx.report(Error::FunctionAsAction { setter, function }));
        }
        self
    }
}

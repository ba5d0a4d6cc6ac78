//! Attaching handlers to any element.

use std::cell::Cell;
use std::rc::Rc;

use egui_reticle_reactive::State;

use super::{Element, Handler};
use crate::{Cx, Event, EventKind, Look, Nav, PointerButton, PointerId, Widget};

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
        self.on_activate(move |cx| cx.emit(action.clone()))
    }

    /// Stores `value` in `state` on a left click or Submit. This makes any node a control.
    pub fn on_click_set<T: crate::reactive::Value>(self, state: &State<T>, value: T) -> Self {
        let state = state.clone();
        self.on_activate(move |cx| state.set_from(value.clone(), cx.source()))
    }

    /// Emits `action` when the control becomes the selection.
    pub fn on_select<A: Clone + 'static>(self, action: A) -> Self {
        self.on(EventKind::Select, move |cx, _| cx.emit(action.clone()))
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
        self.on(
            wanted.kind(),
            move |cx, event| if *event == wanted { cx.emit(action.clone()) } else { cx.pass() },
        )
    }

    /// Takes the actions of type `A` that it or a descendant emits. Calling [`Cx::pass`] lets one go on.
    pub fn on_action<A: 'static>(mut self, mut handler: impl FnMut(&mut Cx<'_>, &A) + 'static) -> Self {
        self.parts.handlers.push(Handler::Action(Box::new(move |cx, action| {
            match action.downcast_ref() {
                Some(action) => handler(cx, action),
                None => cx.pass(),
            }
            cx.take_passed().then_some(action)
        })));
        self
    }

    /// Keeps `look` equal to the control's look, and Normal once the control is gone.
    pub fn report_look(self, look: &State<Look>) -> Self {
        struct Report(State<Look>);
        impl Drop for Report {
            fn drop(&mut self) {
                self.0.set(Look::Normal);
            }
        }
        let report = Report(look.clone());
        self.on(EventKind::LookChanged, move |cx, _| {
            let Report(look) = &report;
            look.set(cx.look());
        })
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

    /// Lets the left button or a finger drag a picture of the node, carrying `payload` to an
    /// [`on_drop`](Self::on_drop). Cancel puts it back. In a scroll view, a finger that swipes scrolls, and one
    /// that first rests for a moment drags.
    pub fn draggable<T: 'static>(self, payload: T) -> Self {
        const REST_SECONDS: f64 = 0.3;
        let (payload, landed) = (Rc::new(payload), Rc::new(Cell::new(None)));
        let landing = landed.clone();
        let note_landing = move |cx: &mut Cx<'_>, event: &Event| {
            let is_finger = event.pointer().is_some_and(|pointer| pointer.id != PointerId::Mouse);
            landing.set((is_finger && cx.is_in_scroll_view()).then(|| cx.now()));
            cx.pass();
        };
        let begin = move |cx: &mut Cx<'_>, event: &Event| {
            // A swipe that no view takes is offered again with its next move.
            let is_swipe = landed.take().is_some_and(|at| cx.now() - at < REST_SECONDS);
            match event.pointer().filter(|pointer| pointer.button == PointerButton::Left) {
                Some(pointer) if is_swipe => {
                    cx.forgo_click(pointer);
                    cx.pass();
                }
                Some(pointer) => {
                    cx.world.pointers.carry(pointer, payload.clone(), cx.world.nodes.area(cx.node).min)
                }
                None => cx.pass(),
            }
        };
        self.on(EventKind::Drag, |_, _| ())
            .on(EventKind::PotentialDrag, note_landing)
            .on(EventKind::BeginDrag, begin)
    }

    /// Runs `handler` when a [`draggable`](Self::draggable) payload of type `T` is dropped here.
    pub fn on_drop<T: 'static>(self, mut handler: impl FnMut(&mut Cx<'_>, &T) + 'static) -> Self {
        self.on(EventKind::Drop, move |cx, event| {
            let payload = event.pointer().and_then(|pointer| cx.world.pointers.payload(pointer));
            match payload.as_ref().and_then(|payload| payload.downcast_ref()) {
                Some(payload) => handler(cx, payload),
                None => cx.pass(),
            }
        })
    }
}

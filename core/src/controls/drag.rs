//! What can be dragged and where it can be dropped, whether by a pointer or by a pad.

use std::any::Any;
use std::rc::Rc;

use egui_reticle_reactive::State;

use crate::tree::World;
use crate::{Cue, Cx, Element, Event, EventKind, Nav, NodeId, Pointer, PointerButton, Tree, Widget};

pub(crate) type Payload = Rc<dyn Any>;

/// How long a finger rests on an item in a scroll view before it drags, rather than scrolls.
const REST_SECONDS: f64 = 0.3;

#[derive(Default)]
pub(super) struct DragSpec {
    pub payload: Option<Payload>,
    pub command: Option<Nav>,
    pub report: Option<State<bool>>,
}

/// Something in a player's hand. For as long as this lives, its node reports that it is carried.
pub(crate) struct Load {
    pub payload: Payload,
    report: Option<State<bool>>,
}

impl Load {
    /// Another item that shares the state may have been put down since.
    pub(super) fn report(&self) {
        if let Some(report) = &self.report {
            report.set(true);
        }
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        if let Some(report) = &self.report {
            report.set(false);
        }
    }
}

/// Dragging.
impl<W: Widget> Element<W> {
    /// Lets the player carry a picture of the node, with `payload`, to an [`on_drop`](Self::on_drop). Cancel puts it
    /// back.
    ///
    /// The left button or a finger drags it. In a scroll view, a finger that swipes scrolls, and one that first rests
    /// for a moment drags.
    ///
    /// With a pad or keys, a Submit that nothing else uses picks it up, if it is the selected control or holds that.
    /// It then follows the selection, and Submit drops it there.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// let sword = button("Sword").draggable(7_u32).first_selected();
    /// let mut ui = Driver::new(row((sword, button("Sell").on_drop(|cx, item: &u32| cx.emit(*item)))));
    /// ui.press([Nav::Submit, Nav::Right, Nav::Submit]);
    /// assert_eq!(ui.actions::<u32>(), [7]);
    /// ```
    pub fn draggable<T: 'static>(self, payload: T) -> Self {
        self.spec(|spec| spec.controls_mut().drag.payload = Some(Rc::new(payload)))
            .on(EventKind::Drag, |_, _| ())
            .on(EventKind::BeginDrag, |cx, event| {
                let left = event.pointer().filter(|pointer| pointer.button == PointerButton::Left);
                if left.and_then(|left| begin_drag(cx, left)).is_none() {
                    cx.pass();
                }
            })
    }

    /// Has this command pick a [`draggable`](Self::draggable) up in place of Submit, which leaves that free for
    /// `on_click`. Either of them drops it.
    pub fn pick_up_with(self, command: Nav) -> Self {
        self.spec(|spec| spec.controls_mut().drag.command = Some(command))
    }

    /// Keeps `is_carried` true while this [`draggable`](Self::draggable) is in the player's hand, as for changing the
    /// prompts. Many can share one state.
    pub fn report_carried(self, is_carried: &State<bool>) -> Self {
        self.spec(|spec| spec.controls_mut().drag.report = Some(is_carried.clone()))
    }

    /// Runs `handler` when a [`draggable`](Self::draggable) payload of type `T` is dropped here or on a descendant.
    /// Calling [`Cx::pass`] refuses it. A pad reaches the node only if it is a control or holds one.
    pub fn on_drop<T: 'static>(self, mut handler: impl FnMut(&mut Cx<'_>, &T) + 'static) -> Self {
        self.on(EventKind::Drop, move |cx, _| {
            match cx.world.controls.dropping.clone().as_ref().and_then(|payload| payload.downcast_ref()) {
                Some(payload) => handler(cx, payload),
                None => cx.pass(),
            }
        })
    }
}

fn begin_drag(cx: &mut Cx<'_>, pointer: &Pointer) -> Option<()> {
    let (world, node) = (&mut *cx.world, cx.node);
    let in_view = world.nodes[node].inherited.scroller.is_some();
    let press = world.pointers.press_of(pointer)?;
    // A swipe that no view takes is offered again with its next move.
    if press.landed_at.take().is_some_and(|at| in_view && world.now - at < REST_SECONDS) {
        press.click = None;
        return None;
    }
    let load = (world.lift(node)?, world.nodes.area(node).min);
    world.pointers.press_of(pointer)?.load = Some(load);
    Some(())
}

impl World {
    pub(super) fn drag_spec(&self, id: NodeId) -> Option<&DragSpec> {
        Some(&self.nodes.get(id)?.spec.controls()?.drag).filter(|drag| drag.payload.is_some())
    }

    /// Takes a draggable in hand, unless somebody has it.
    pub(super) fn lift(&mut self, id: NodeId) -> Option<Load> {
        let drag = self.drag_spec(id).filter(|_| self.carried().all(|(carried, _)| carried != id))?;
        let load = Load { payload: drag.payload.clone()?, report: drag.report.clone() };
        load.report();
        self.cue(Cue::Activated);
        Some(load)
    }

    /// The nodes in the players' hands, each with where its corner is now.
    pub fn carried(&self) -> impl Iterator<Item = (NodeId, [f64; 2])> {
        self.pointers.carried().chain(self.controls.carries.iter().map(|carry| (carry.node, carry.corner)))
    }
}

impl Tree {
    /// Offers a drop to `target` and its ancestors. Returns whether one took it.
    pub(crate) fn offer_drop(
        &mut self,
        target: Option<NodeId>,
        pointer: Pointer,
        payload: Option<Payload>,
    ) -> bool {
        let Some((payload, item)) = payload.zip(pointer.dragged) else {
            return self.bubble(target, &Event::Drop(pointer));
        };
        let landing = self.expect_landing(item, target);
        self.world.controls.dropping = Some(payload);
        let is_taken = self.bubble(target, &Event::Drop(pointer));
        self.world.controls.dropping = None;
        self.world.controls.landings.extend(is_taken.then_some(landing));
        let is_back = target.is_some_and(|target| self.world.nodes.contains(item, target));
        self.world.default_cue(match (is_back, is_taken) {
            (true, _) => Cue::Closed,
            (false, true) => Cue::Changed,
            (false, false) => Cue::Refused,
        });
        is_taken || is_back
    }
}

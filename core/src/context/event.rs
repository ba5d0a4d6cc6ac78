//! The context of events, bindings and mounting.

use std::rc::Rc;

use egui_reticle_reactive::{Cause, Change, Derived, Source, Value};
use emath::{Pos2, Rect, Vec2};

use crate::element::{Binding, watching};
use crate::selection::Request;
use crate::tree::{Delivery, World};
use crate::{Bindings, Device, Error, Grab, Look, NodeId, Prop, Settings, Theme, Tween, Widget};

/// What a handler, a binding or a mounting widget can do.
///
/// Edits to the tree and to the selection are queued, and take effect when the handler has returned. So a
/// handler may remove its own node or an ancestor.
pub struct Cx<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) node: NodeId,
    pub(crate) passed: bool,
    pub(crate) keeps_children: bool,
}

/// About this node.
impl<'a> Cx<'a> {
    pub(crate) fn new(world: &'a mut World, node: NodeId) -> Self {
        Self { world, node, passed: false, keeps_children: false }
    }

    /// The node being handled.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// Its parent.
    pub fn parent(&self) -> Option<NodeId> {
        self.world.nodes[self.node].parent
    }

    /// The screen's clock, in seconds. It never runs backwards.
    pub fn now(&self) -> f64 {
        self.world.now
    }

    /// What caused the event. Hand it to `State::set_from`.
    pub fn source(&self) -> Source {
        self.world.source
    }

    /// The node's theme.
    pub fn theme(&self) -> &Theme {
        &self.world.nodes[self.node].inherited.theme
    }

    /// The node's own box, with its top left corner at the origin.
    pub fn rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size())
    }

    /// The node's size.
    pub fn size(&self) -> Vec2 {
        self.world.nodes.geometry[self.node].size
    }

    /// A position on the screen, relative to the node's top left corner, or its top right if it is mirrored. Any
    /// offset, scale and rotation is undone.
    pub fn local(&self, position: Pos2) -> Pos2 {
        let position = self.world.unposed(self.node, position);
        self.flip(position - self.world.nodes.area(self.node).rect().min.to_vec2())
    }

    /// The node's own axis along which a pointer has moved most since its press, however the node is turned.
    pub fn drag_axis(&self, pointer: &crate::Pointer) -> crate::Axis {
        let [position, press_position] =
            [pointer.position, pointer.press_position].map(|at| self.world.unposed(self.node, at));
        crate::Pointer { position, press_position, ..*pointer }.drag_axis()
    }

    /// A position on the screen, in physical pixels from the window's top left corner. These stay where they are when
    /// the screen's scale changes.
    pub fn in_pixels(&self, position: Pos2) -> Pos2 {
        let viewport = self.world.viewport;
        ((position - viewport.window.min) * viewport.pixels_per_point).to_pos2()
    }

    /// The opposite of [`local`](Self::local).
    pub fn on_screen(&self, local: Pos2) -> Pos2 {
        self.world.posed(self.node, self.flip(local) + self.world.nodes.area(self.node).rect().min.to_vec2())
    }

    /// The node's look, if it is a control.
    pub fn look(&self) -> Look {
        self.world.nodes[self.node].fade.look
    }

    /// The control that the node is, or is part of.
    pub fn control(&self) -> Option<NodeId> {
        self.world.nodes[self.node].inherited.control
    }

    /// Whether the node is shown and enabled.
    pub fn is_active(&self) -> bool {
        self.world.nodes[self.node].is_active()
    }

    /// Whether the node appeared before this frame, and motion is on. If not, it should start at rest and not animate.
    pub fn animates(&self) -> bool {
        self.world.animates(self.node) && self.world.settings.motion
    }

    /// How far the node's content is scrolled.
    pub fn scroll_offset(&self) -> [f64; 2] {
        self.world.nodes[self.node].scroll_offset()
    }

    /// The control that the [seat](Self::seat) has selected.
    pub fn selected(&self) -> Option<NodeId> {
        self.world.selection.selected_by(self.seat())
    }

    /// Whether the selection is in `node`, was there until it was cleared, or waits for a page in there to load.
    pub fn holds_selection(&self, node: NodeId) -> bool {
        self.world.holds_selection(node)
    }

    /// The screen's settings.
    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// The device used last. In a subtree or a popup that belongs to one seat, it is that seat's.
    pub fn device(&self) -> &Derived<Device> {
        self.world.device_at(self.node)
    }

    /// Whose labels a pad's buttons are shown with, whichever [device](Self::device) is in use.
    pub fn pad_family(&self) -> &Derived<crate::PadFamily> {
        self.world.pad_family_at(self.node)
    }

    /// What the keys and pad buttons do. In a subtree or a popup that belongs to one seat, they are that seat's.
    pub fn bindings(&self) -> &Derived<Bindings> {
        self.world.bindings_at(self.node)
    }

    /// What the player knows `command` as: the label that it was given last, or else its name.
    pub fn command_label(&self, command: crate::Nav) -> crate::Text {
        let label = self.world.devices.command_labels.get(&command).map(|label| label.get());
        label.unwrap_or_else(|| self.words().get().command(command))
    }

    /// Sets the [`command_label`](Self::command_label) for the whole screen.
    pub fn set_command_label(&mut self, command: crate::Nav, label: crate::Text) {
        self.world.devices.command_labels.entry(command).or_default().set(label);
    }
}

/// Answering.
impl Cx<'_> {
    /// Lets the event or action go on to the next ancestor that listens for it.
    pub fn pass(&mut self) {
        self.passed = true;
    }

    /// Sends an action up the tree. Unless an [`on_action`](crate::Element::on_action) takes it, it comes
    /// back from `show`.
    pub fn emit<A: 'static>(&mut self, action: A) {
        self.world.emitted.push(crate::output::Action::new(action).by(self.caused_by()));
    }

    /// Reports a fault in the frame's output.
    pub fn report(&mut self, error: Error) {
        self.world.report(error);
    }

    /// Selects `node`, or if that is no control, the one inside it that was selected last, else the first.
    ///
    /// With seats on, it moves the seat that caused the event. If code did, or that seat may not use `node`, it
    /// moves every seat that may.
    pub fn select(&mut self, node: NodeId) {
        self.world.request(Request::Node(node));
    }

    /// Like [`select`](Self::select), for a page that comes up. A selection that the app asks for wins over this,
    /// and a page that is still loading gets the selection when it has a control.
    pub fn select_page(&mut self, page: NodeId) {
        self.world.request(Request::Page(page));
    }

    /// Like [`select_page`](Self::select_page) for this node, but only for the seats whose selection is in its
    /// parent, as when a tab turns.
    pub fn take_over_selection(&mut self) {
        let (Some(parent), world) = (self.parent(), &mut *self.world) else { return };
        for seat in world.seating.taken.iter() {
            let outer = world.act_for(Some(seat));
            if world.holds_selection(parent) {
                world.selection.request_for(seat.into(), Request::Page(self.node));
            }
            world.act_for(outer);
        }
    }

    /// Like [`select`](Self::select), by id or name.
    pub fn select_named(&mut self, name: &str) {
        self.world.request(Request::Named(name.into()));
    }

    /// Makes this control the one that the selection comes back to in its parent, without selecting it.
    pub fn bookmark(&mut self) {
        if let Some(parent) = self.parent() {
            self.world.bookmark_for_all(self.node, parent);
        }
    }

    /// In answer to `PotentialDrag`, makes the drag begin with the first move, as a slider's should.
    #[doc(alias = "useDragThreshold")]
    pub fn drag_at_once(&mut self, pointer: &crate::Pointer) {
        if let Some(press) = self.world.pointers.press_of(pointer) {
            press.threshold = 0.0;
        }
    }

    /// In answer to `Down` or `PotentialDrag`, keeps the press from ending in a click.
    pub fn forgo_click(&mut self, pointer: &crate::Pointer) {
        if let Some(press) = self.world.pointers.press_of(pointer) {
            press.click = None;
        }
    }

    /// Acts as if `command` were given once this handler has returned.
    pub fn command(&mut self, command: crate::Nav) {
        self.world.queue_command(self.seat(), command);
    }

    /// Sends this node [`Event::Timer`](crate::Event::Timer) after so many seconds, in place of any timer it
    /// has. With 0, that is in the next frame.
    pub fn wake_in(&mut self, seconds: f32) {
        let due = self.world.now + f64::from(crate::geometry::length(seconds));
        self.world.timers.insert(self.node, (due, self.caused_by()));
    }

    /// Stops this node's timer.
    pub fn cancel_timer(&mut self) {
        self.world.timers.remove(&self.node);
    }

    /// Sends `tween` towards `target`. On a node that has only just appeared, it jumps there.
    pub fn animate(&mut self, tween: &mut Tween, target: f32, seconds: f32) {
        tween.head_for(target, self.world.now, if self.animates() { seconds } else { 0.0 });
    }

    /// Takes input ahead of the bindings, in place of any grab that this node has. `None` lets go.
    pub fn grab(&mut self, grab: Option<Grab>) {
        self.world.set_grab(self.seat(), self.node, grab);
    }
}

/// Following states.
impl Cx<'_> {
    /// Like [`Element::watch`](crate::Element::watch), for a widget of type `W` that is already mounted.
    pub fn watch<W: Widget, T: 'static>(
        &mut self,
        prop: impl Into<Prop<T>>,
        react: impl FnMut(&mut W, &mut Cx<'_>, T) + 'static,
    ) {
        self.world.new_bindings.push(Binding::React(watching(prop.into(), react)));
    }

    /// Like [`watch`](Self::watch), for a reaction that does not change the widget.
    pub(crate) fn react<T: 'static>(&mut self, mut prop: Prop<T>, react: impl Fn(&mut Cx<'_>, T) + 'static) {
        self.world.new_bindings.push(Binding::React(Box::new(move |waker, _, cx| {
            if let Some(value) = prop.poll(waker) {
                react(cx, value);
            }
        })));
    }

    /// Like [`Element::listen`](crate::Element::listen), for a node that is already mounted.
    pub fn listen<T: Value>(&mut self, value: &Derived<T>, react: impl Fn(&mut Cx<'_>, Change<T>) + 'static) {
        let (node, deliveries, heard) = (self.node, self.world.deliveries.clone(), value.clone());
        let react = Rc::new(move |cx: &mut Cx<'_>, change| {
            if let Err(error) = heard.run_listener(|| react(cx, change)) {
                cx.world.report(error.into());
            }
        });
        let subscription = self.world.listeners.on_change(value, move |change| {
            let (source, change, react) = (change.source, change.clone(), react.clone());
            let run = Box::new(move |cx: &mut Cx<'_>| react(cx, change));
            deliveries.borrow_mut().push_back(Delivery { node, cause: Cause::current(), source, run });
        });
        self.world.new_bindings.push(Binding::Listen(Box::new(subscription)));
    }
}

//! The context of events, bindings and mounting.

use std::rc::Rc;

use egui_reticle_reactive::{Cause, Change, Derived, Source, Value};
use emath::{Pos2, Rect, Vec2};
use smallvec::SmallVec;

use crate::element::watching;
use crate::focus::Request;
use crate::passes::Edit;
use crate::tree::{Delivery, World};
use crate::{Bindings, Device, Editing, Error, Look, NodeId, Prop, Settings, Theme, Tween, Widget};

/// What a handler, a binding or a mounting widget can do.
///
/// Edits to the tree and to the selection are queued, and take effect when the handler has returned. So a
/// handler may remove its own node or an ancestor.
pub struct Cx<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) node: NodeId,
    pub(crate) passed: bool,
}

/// About this node.
impl Cx<'_> {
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

    /// A position on the screen, relative to the node's top left corner.
    pub fn local(&self, position: Pos2) -> Pos2 {
        position - self.world.nodes.area(self.node).rect().min.to_vec2()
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

    /// Whether the node appeared before this frame. If not, it should start at rest and not animate.
    pub fn animates(&self) -> bool {
        self.world.animates(self.node)
    }

    /// Whether some ancestor scrolls.
    pub fn is_in_scroll_view(&self) -> bool {
        self.world.nodes.scroller_of(self.node).is_some()
    }

    /// For each axis, whether the content runs backwards, as a reversed row does.
    pub fn content_is_reversed(&self) -> [bool; 2] {
        let nodes = &self.world.nodes;
        let mut levels =
            std::iter::successors(Some(nodes[self.node].flow()), |flow| Some(nodes[*flow.first()?].flow()));
        let Some([first, .., last]) = levels.find(|flow| flow.len() > 1) else { return [false; 2] };
        [0, 1].map(|i| nodes.geometry[*first].start[i] > nodes.geometry[*last].start[i] + 0.5)
    }

    /// The selected control.
    pub fn selected(&self) -> Option<NodeId> {
        self.world.focus.selected
    }

    /// Whether the selection is on `node` or inside it.
    pub fn holds_selection(&self, node: NodeId) -> bool {
        self.world.focus.selected.is_some_and(|selected| self.world.nodes.contains(node, selected))
    }

    /// Like [`holds_selection`](Self::holds_selection), and also if it was there until it was cleared, or waits
    /// outside for a page in there to get a control.
    pub fn selection_belongs_in(&self, node: NodeId) -> bool {
        self.world.selection_belongs_in(node)
    }

    /// The children that must not be removed just for being out of view: those that hold a selection, a
    /// press or a popup, or are about to take one over.
    pub fn held_children(&self) -> SmallVec<[NodeId; 4]> {
        let world = &*self.world;
        let held = world
            .focus
            .remembered()
            .chain(world.pointers.held())
            .chain(world.layers.iter().map(|layer| layer.root));
        let child = |id| world.nodes.lineage(id).find(|id| world.nodes[*id].parent == Some(self.node));
        let mut held: SmallVec<_> = held.filter_map(child).collect();
        for edit in &world.edits {
            if let Edit::Remove(old, Some(heir)) = edit
                && held.contains(old)
            {
                held.push(heir.node);
            }
        }
        held
    }

    /// The screen's settings.
    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// The device used last.
    pub fn device(&self) -> &Derived<Device> {
        &self.world.devices.last_used
    }

    /// What the keys and pad buttons do.
    pub fn bindings(&self) -> &Derived<Bindings> {
        &self.world.devices.own_bindings
    }
}

/// Answering.
impl Cx<'_> {
    /// Lets the event or action go on to the next ancestor that listens for it.
    pub fn pass(&mut self) {
        self.passed = true;
    }

    pub(crate) fn take_passed(&mut self) -> bool {
        std::mem::take(&mut self.passed)
    }

    /// Sends an action up the tree. Unless an [`on_action`](crate::Element::on_action) takes it, it comes
    /// back from `show`.
    pub fn emit<A: 'static>(&mut self, action: A) {
        self.world.emitted.push_back(Box::new(action));
    }

    /// Reports a fault in the frame's output.
    pub fn report(&mut self, error: Error) {
        self.world.report(error);
    }

    /// Selects `node`, or if that is no control, the one inside it that was selected last, else the first.
    pub fn select(&mut self, node: NodeId) {
        self.world.focus.requests.push(Request::Node(node));
    }

    /// Like [`select`](Self::select), for a page that comes up. A selection that the app asks for wins over this,
    /// and a page that is still loading gets the selection when it has a control.
    pub fn select_page(&mut self, page: NodeId) {
        self.world.focus.requests.push(Request::Page(page));
    }

    /// Like [`select`](Self::select), by name.
    pub fn select_named(&mut self, name: &str) {
        self.world.focus.requests.push(Request::Named(name.into()));
    }

    /// Says that this view was scrolled on purpose, so it is no longer to keep the selection in sight.
    pub fn stop_following_selection(&mut self) {
        self.world.stop_following_in(self.node);
    }

    /// Makes this control the one that its parent's [`remember_selection`](crate::Element::remember_selection)
    /// leads to, without selecting it.
    pub fn remember_in_parent(&mut self) {
        if let Some(parent) = self.parent() {
            self.world.nodes[parent].family().last_selected = Some(self.node);
        }
    }

    /// In answer to `PotentialDrag`, makes the drag begin with the first move, as a slider's should.
    #[doc(alias = "useDragThreshold")]
    pub fn drag_at_once(&mut self, pointer: &crate::Pointer) {
        self.world.pointers.drop_threshold(pointer);
    }

    /// In answer to `Down` or `PotentialDrag`, keeps the press from ending in a click.
    pub fn forgo_click(&mut self, pointer: &crate::Pointer) {
        self.world.pointers.forgo_click(pointer);
    }

    /// Acts as if `command` were given once this handler has returned.
    pub fn command(&mut self, command: crate::Nav) {
        self.world.focus.commands.push_back((command, self.world.source));
    }

    /// Sends this node [`Event::Timer`](crate::Event::Timer) after so many seconds, in place of any timer it
    /// has. With 0, that is in the next frame.
    pub fn wake_in(&mut self, seconds: f32) {
        self.world.timers.insert(self.node, self.world.now + f64::from(crate::geometry::length(seconds)));
    }

    /// Stops this node's timer.
    pub fn cancel_timer(&mut self) {
        self.world.timers.remove(&self.node);
    }

    /// Sends `tween` towards `target`. On a node that has only just appeared, it jumps there.
    pub fn animate(&mut self, tween: &mut Tween, target: f32, seconds: f32) {
        tween.head_for(target, self.world.now, if self.animates() { seconds } else { 0.0 });
    }

    /// Sends the keys to the host's editor until Cancel, or until the selection leaves. `None` takes them back.
    pub fn set_editing(&mut self, editing: Option<Editing>) {
        let current = &mut self.world.focus.editing;
        if editing.is_some() || current.is_some_and(|(node, _)| node == self.node) {
            *current = editing.map(|editing| (self.node, editing));
            self.world.needs_repair = true;
        }
    }

    /// For so many seconds, or until the next command or change of scope, the space bar types a space and is not Submit.
    pub fn let_space_type(&mut self, seconds: f64) {
        self.world.devices.space_types_until = self.world.now + seconds;
    }

    /// While `capture` is set, the next key or pad button does nothing but arrive as
    /// [`Event::Captured`](crate::Event::Captured).
    pub fn capture_input(&mut self, capture: bool) {
        let current = &mut self.world.devices.capturing;
        if capture || *current == Some(self.node) {
            *current = capture.then_some(self.node);
        }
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
        self.world.new_bindings.push(watching(prop.into(), react));
    }

    /// Like [`Element::listen`](crate::Element::listen), for a node that is already mounted.
    pub fn listen<T: Value>(&mut self, value: &Derived<T>, react: impl Fn(&mut Cx<'_>, Change<T>) + 'static) {
        let (node, deliveries, react) = (self.node, self.world.deliveries.clone(), Rc::new(react));
        let subscription = self.world.listeners.on_change(value, move |change| {
            let (source, change, react) = (change.source, change.clone(), react.clone());
            let run = Box::new(move |cx: &mut Cx<'_>| react(cx, change));
            deliveries.borrow_mut().push_back(Delivery { node, cause: Cause::current(), source, run });
        });
        // The node owns its bindings, so this one exists to own the subscription.
        self.world.new_bindings.push(Box::new(move |_, _, _| _ = &subscription));
    }
}

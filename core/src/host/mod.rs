//! What a back end calls to run a tree's frames. Apps need none of it: `Screen` and the Driver are hosts.

mod editing;
mod island;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Wake, Waker};

use egui_reticle_reactive::Source;
use emath::{Pos2, Rect, Vec2};

pub(crate) use self::island::HostedHeight;
use crate::geometry::length;
use crate::navigation::Search;
use crate::output::Action;
use crate::selection::Request;
pub use crate::text::TextMeasure;
use crate::{
    EdgeHit, Event, Input, Nav, NodeId, Output, Scene, Shape, SizeHint, Theme, Tree, Unhandled, View,
};

/// The room that a screen has, in its own points, with the origin at its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The screen's size.
    pub size: Vec2,
    /// The whole window, which popups may use.
    pub window: Rect,
    /// Physical pixels per point, for snapping edges.
    pub pixels_per_point: f32,
}

impl Viewport {
    /// A screen that fills a window of this size, at one pixel per point.
    pub fn new(size: impl Into<Vec2>) -> Self {
        let size = size.into();
        Self { size, window: Rect::from_min_size(Pos2::ZERO, size), pixels_per_point: 1.0 }
    }

    fn usable(self) -> Self {
        let pixels_per_point =
            if self.pixels_per_point.is_normal() { self.pixels_per_point.abs() } else { 1.0 };
        let size = Vec2::new(length(self.size.x), length(self.size.y));
        Self { size, window: crate::Area::from(self.window).rect(), pixels_per_point }
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new([1280.0, 720.0])
    }
}

/// Passes the first wake-up between two frames on to the host. Those during a frame are found at its end.
#[derive(Default)]
struct HostWaker {
    is_woken: AtomicBool,
    host: std::sync::Mutex<Option<Waker>>,
}

impl Wake for HostWaker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if !self.is_woken.swap(true, Ordering::AcqRel)
            && let Some(host) = self.host.lock().ok().and_then(|host| host.clone())
        {
            host.wake();
        }
    }
}

/// A [`Tree`], to which it dereferences, and the calls that run it.
///
/// A frame is [`begin_frame`](Self::begin_frame), [`input`](Self::input) for each input,
/// [`end_frame`](Self::end_frame), [`compose`](Self::compose) and [`finish`](Self::finish).
pub struct Host {
    tree: Tree,
    host_waker: Arc<HostWaker>,
    /// The host's own clock in the last frame.
    time: Option<f64>,
    /// Whether there was a control to select, at this revision of the controls.
    has_controls: Option<(u64, bool)>,
    /// How many of this frame's actions have been searched for an exit.
    actions_seen: usize,
}

impl Host {
    /// Mounts `content`. From now on it hears the changes that it listens for.
    pub fn new(content: impl Into<View>) -> Self {
        let host_waker = Arc::<HostWaker>::default();
        Self {
            tree: Tree::new(content.into(), host_waker.clone().into()),
            host_waker,
            time: None,
            has_controls: None,
            actions_seen: 0,
        }
    }

    /// Starts a frame at `time`, in seconds from any origin. Time that runs backwards or is not a number
    /// stands still.
    pub fn begin_frame(&mut self, time: f64, viewport: Viewport) {
        self.host_waker.is_woken.store(true, Ordering::Release);
        /// Enough to finish any animation, and too little to cost the clock its precision.
        const LONGEST_STEP: f64 = 3600.0;
        if time.is_finite() {
            let last = self.time.replace(time);
            self.world.now += (time - last.unwrap_or(time)).clamp(0.0, LONGEST_STEP);
            // What was mounted before the first frame appears in it.
            self.world.frame += u64::from(last.is_some());
        }
        self.world.source = Source::Code;
        self.world.act_for(None);
        self.set_viewport(viewport);
        self.fire_timers();
        self.world.advance_views();
        self.settle();
    }

    /// Changes the room that the screen has, within a frame.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        let (world, viewport) = (&mut self.world, viewport.usable());
        if viewport != world.viewport {
            world.viewport = viewport;
            (0..world.layers.len()).for_each(|layer| world.replace(world.layers[layer].root));
            world.disturb();
        }
    }

    /// Dispatches one input and settles, so the next one meets whatever this one opened. Returns whether the screen
    /// used it.
    pub fn input(&mut self, input: Input) -> bool {
        self.tree.input(input)
    }

    /// Takes in what the host has changed in the middle of a frame.
    pub fn settle(&mut self) {
        self.tree.settle();
    }

    /// Runs input modules and held buttons, and settles.
    pub fn end_frame(&mut self) {
        self.poll_modules();
        self.complete_holds();
        self.repeat_held();
        self.tree.as_seat(self.tree.world.seating.pointer_user(), Tree::scroll_at_edges);
        self.world.source = Source::Code;
        self.settle();
    }

    /// Paints what is in view and has changed, and puts the scene together. With no change it does nothing.
    pub fn compose(&mut self) {
        self.tree.compose();
    }

    /// The scene as of the last [`compose`](Self::compose).
    pub fn scene(&self) -> &Scene {
        &self.tree.scene
    }

    /// The shapes of an [`Item`](crate::Item), in its node's own coordinates.
    pub fn shapes(&self, id: NodeId) -> &[Shape] {
        self.world.pictures.shapes(id)
    }

    /// Ends the frame. Returns its output, and in how many seconds the next frame is needed, if one is.
    pub fn finish(&mut self) -> (Output, Option<f64>) {
        self.host_waker.is_woken.swap(false, Ordering::AcqRel);
        self.actions_seen = 0;
        let controls = self.finish_controls();
        let Tree { world, waker, modules, .. } = &mut self.tree;
        world.selection.wake_on_write(waker);
        world.seating.wake_on_write(waker);
        world.output.took_pointer |= world.pointers.is_engaged();
        let busy = world.has_work() || world.scrolling.wants_frame() || world.pictures.wants_frame();
        let deadlines = world
            .timers
            .values()
            .map(|(due, _)| *due)
            .chain(world.devices.deadline(world.seating.taken))
            .chain(world.looks.deadline());
        let others =
            [world.pointers.edge_scroll.deadline(), modules.deadline, controls, busy.then_some(world.now)];
        let next = deadlines.chain(others.into_iter().flatten()).reduce(f64::min);
        (std::mem::take(&mut world.output), next.map(|at| (at - world.now).max(0.0)))
    }

    /// The output of this frame so far.
    pub fn pending_output(&self) -> &Output {
        &self.world.output
    }

    /// This frame's pad commands that are meant for the host's own widgets.
    pub fn forwarded(&self) -> &[Nav] {
        &self.world.output.forwarded
    }

    /// Where a node that this frame scrolled into view will be, for a host that scrolls the whole screen.
    pub fn revealed(&self) -> Option<Rect> {
        self.world.output.revealed
    }

    /// Has `waker` woken when a state changes between frames, on the thread that changed it.
    pub fn set_waker(&mut self, waker: Waker) {
        if let Ok(mut host) = self.host_waker.host.lock() {
            *host = Some(waker);
        }
    }

    /// Measures all text again with `text`. Call it when the fonts or their scale change.
    pub fn set_text_measure(&mut self, text: impl TextMeasure + 'static) {
        self.world.text = Box::new(text);
        self.world.invalidate_everything();
    }

    /// Sets the theme of whatever does not have its own.
    pub fn set_default_theme(&mut self, theme: Theme) {
        if **self.world.theme != theme {
            self.world.theme = Rc::new(theme.into());
            self.tree.world.inherit_below(self.tree.world.root);
        }
    }

    /// The width and the height that the content asks for.
    pub fn content_hint(&self) -> [SizeHint; 2] {
        crate::Axis::BOTH.map(|axis| self.world.nodes.geometry[self.world.root].effective_hint(axis))
    }

    /// Whether a pointer is dragging one of the nodes.
    pub fn is_dragging(&self) -> bool {
        self.world.pointers.is_dragging()
    }

    /// Whether there is a control that a move could select.
    pub fn has_controls(&mut self) -> bool {
        let (revision, top) =
            (self.world.registry.revision() + self.stats().removed, self.world.scopes.top());
        self.has_controls.take_if(|(known_at, _)| *known_at != revision);
        let search = || (revision, Search::new(&self.tree, top, &Cell::new(0)).end_of(top, true).is_some());
        // A screen with seats needs the pads even with nothing to select, or nobody could join.
        self.tree.world.seating.is_on()
            || self.tree.selected().is_some()
            || self.has_controls.get_or_insert_with(search).1
    }

    /// Whether some node takes commands with no selection, as a scroll view does.
    pub fn has_screen_wide_nodes(&self) -> bool {
        self.world.registry.screen_wide().next().is_some()
    }

    /// Selects as focus that arrives from outside the screen by this command should.
    pub fn enter(&mut self, via: Nav) {
        self.world.show_ring(true);
        self.tree.as_seat(self.tree.world.seating.pointer_user(), |tree| tree.request(Request::Enter(via)));
    }

    /// Sets whether Tab leaves the screen after its last control, as [`Unhandled`], rather
    /// than start again. Inside a popup it always starts again.
    pub fn set_tab_leaves(&mut self, leaves: bool) {
        self.world.tab_leaves = leaves;
    }

    /// Says whether the host's own widgets have the focus. While they do, the pad's commands are
    /// [`forwarded`](Self::forwarded) and the focus ring is hidden.
    pub fn set_forwarding(&mut self, forwarding: bool) {
        if self.world.grabs.is_with_host() != forwarding {
            self.world.grabs.set_with_host(forwarding);
            self.world.devices.let_go(|origin| origin.is_none());
            self.world.pictures.scene_changed = true;
        }
    }

    /// Says where the mouse rests, when it is the screen that has come or moved under it. That hovers, but selects
    /// nothing and is no use of the mouse.
    pub fn place_mouse(&mut self, position: Pos2) {
        if self.tree.place_mouse(position) {
            self.tree.settle();
        }
    }

    /// The last move or Tab that has run off the screen's edge since this was last asked, in this frame.
    pub fn take_exit(&mut self) -> Option<Nav> {
        let actions = &self.tree.world.output.actions;
        let new = &actions[std::mem::replace(&mut self.actions_seen, actions.len())..];
        let may_leave =
            |action: &&Action| action.seat().is_none_or(|seat| seat == self.world.seating.pointer);
        new.iter().rev().filter(may_leave).find_map(|action| match (action.get(), action.get()) {
            (Some(EdgeHit(direction)), _) if self.world.scopes.top() == self.world.root => {
                Some((*direction).into())
            }
            (_, Some(Unhandled(command @ (Nav::Next | Nav::Previous)))) => Some(*command),
            _ => None,
        })
    }

    fn fire_timers(&mut self) {
        let now = self.world.now;
        let due: Vec<_> = self.world.timers.extract_if(.., |_, (due, _)| *due <= now).collect();
        for (id, (_, seat)) in due {
            self.as_seat(seat, |tree| tree.deliver(id, &Event::Timer));
        }
    }
}

impl std::ops::Deref for Host {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl std::ops::DerefMut for Host {
    fn deref_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }
}

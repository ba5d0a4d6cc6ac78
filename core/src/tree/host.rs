//! The calls with which a host, such as the egui back end or the Driver, runs a tree's frames.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Wake, Waker};

use egui_reticle_reactive::Source;
use emath::{Pos2, Rect, Vec2};

use super::{NodeId, Tree};
use crate::geometry::length;
use crate::{Editing, Event, Output, SizeHint, TextMeasure, Theme};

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
pub(super) struct Alarm {
    rung: AtomicBool,
    host: std::sync::Mutex<Option<Waker>>,
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if !self.rung.swap(true, Ordering::AcqRel) {
            let host = self.host.lock().ok().and_then(|host| host.clone());
            host.into_iter().for_each(Waker::wake);
        }
    }
}

/// For hosts. A frame is [`begin_frame`](Self::begin_frame), [`input`](Self::input) for each input,
/// [`end_frame`](Self::end_frame), [`compose`](Self::compose) and [`finish`](Self::finish).
impl Tree {
    /// Starts a frame at `time`, in seconds from any origin. Time that runs backwards or is not a number
    /// stands still.
    pub fn begin_frame(&mut self, time: f64, viewport: Viewport) {
        self.alarm.rung.store(true, Ordering::Release);
        /// Enough to finish any animation, and too little to cost the clock its precision.
        const LONGEST_STEP: f64 = 3600.0;
        if time.is_finite() {
            self.world.now += (time - self.host_time.replace(time).unwrap_or(time)).clamp(0.0, LONGEST_STEP);
            // What was mounted before the first frame appears in it.
            self.world.frame += u64::from(std::mem::replace(&mut self.started, true));
        }
        self.world.source = Source::Code;
        self.set_viewport(viewport);
        self.fire_timers();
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

    /// Runs input modules and held buttons, and settles.
    pub fn end_frame(&mut self) {
        self.poll_modules();
        self.repeat_held();
        self.scroll_at_edges();
        self.world.source = Source::Code;
        self.settle();
    }

    /// Ends the frame. Returns its output, and in how many seconds the next frame is needed, if one is.
    pub fn finish(&mut self) -> (Output, Option<f64>) {
        self.alarm.rung.swap(false, Ordering::AcqRel);
        let world = &mut self.world;
        world.focus.selection_signal.poll_latest(&self.waker);
        world.output.took_pointer |= world.pointers.is_engaged();
        let busy = world.has_reactive_work() || world.has_own_work() || world.pictures.wants_frame();
        let deadlines =
            world.timers.values().copied().chain(world.devices.deadline()).chain(world.focus.deadline());
        let next = deadlines
            .chain(world.pointers.edge_scroll.deadline())
            .chain(self.modules.deadline())
            .chain(busy.then_some(world.now))
            .reduce(f64::min);
        (std::mem::take(&mut world.output), next.map(|at| (at - world.now).max(0.0)))
    }

    /// The output of this frame so far.
    pub fn pending_output(&self) -> &Output {
        &self.world.output
    }

    /// Has `waker` woken when a state changes between frames, on the thread that changed it.
    pub fn set_waker(&mut self, waker: Waker) {
        if let Ok(mut host) = self.alarm.host.lock() {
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
        if *self.world.theme != theme {
            self.world.theme = Rc::new(theme);
            self.world.inherit(self.world.root);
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

    /// The node whose keys go to the host's own editor, if any.
    pub fn editing(&self) -> Option<(NodeId, Editing)> {
        self.world.focus.editing
    }

    /// Says that the host's editor has let go of the keys.
    pub fn end_editing(&mut self) {
        self.world.end_editing();
    }

    /// Scrolls part of a node into view, such as the caret in an island. `part` is relative to the node.
    pub fn scroll_to_part(&mut self, node: NodeId, part: Rect) {
        self.request(crate::focus::Request::RevealPart(node, part.into()));
    }

    /// Calls `show` with the height to offer an island's content. It returns the height that was taken, which
    /// the island then asks for.
    pub fn show_island(&mut self, id: NodeId, show: impl FnOnce(f32) -> f32) {
        let widget =
            self.behaviours.get_mut(id).map(|behaviour| &mut *behaviour.widget as &mut dyn std::any::Any);
        let Some(island) = widget.and_then(|widget| widget.downcast_mut::<crate::widgets::Island>()) else {
            return;
        };
        let node = &self.world.nodes[id];
        let least = length(node.spec.size[1].max.unwrap_or(node.inherited.theme.control_height));
        if island.show(self.world.nodes.geometry[id].size.y, least, |offered| length(show(offered))) {
            self.world.relayout(id);
        }
    }

    fn fire_timers(&mut self) {
        let now = self.world.now;
        let due: Vec<_> = self.world.timers.extract_if(.., |_, at| *at <= now).collect();
        for (id, _) in due {
            self.deliver(id, &Event::Timer);
        }
    }
}

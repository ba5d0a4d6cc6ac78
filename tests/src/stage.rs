//! Runs egui frames with no window, sixty to a second of egui's time.

use std::cell::RefCell;
use std::rc::Rc;

use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Context, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, Vec2};
use egui::{ViewportBuilder, ViewportId, ViewportInfo};

/// A context, and the input for its next frame.
pub struct Stage {
    /// The context.
    pub ctx: Context,
    /// The window's size, in points.
    pub size: Vec2,
    /// The time of the last frame.
    pub time: f64,
    /// What the next frame gets.
    pub events: Vec<Event>,
    /// Whether the window has the focus.
    pub focused: bool,
    /// The display's pixels per point.
    pub scale: f32,
    /// The seconds from one frame to the next.
    pub step: f64,
    /// Which window it is.
    pub viewport: ViewportId,
}

/// A second native window. An immediate one runs inside the first one's frame, and a deferred one after it.
#[derive(Clone)]
pub struct SecondWindow {
    /// It starts without the focus.
    pub stage: Rc<RefCell<Stage>>,
    is_immediate: bool,
}

/// What a frame made.
pub struct Frame {
    /// The triangles.
    pub primitives: Vec<ClippedPrimitive>,
    /// All the rest.
    pub output: FullOutput,
}

impl Stage {
    /// A focused window of this size.
    pub fn new(size: impl Into<Vec2>) -> Self {
        Self {
            ctx: Context::default(),
            size: size.into(),
            time: 0.0,
            events: Vec::new(),
            focused: true,
            scale: 1.0,
            step: 1.0 / 60.0,
            viewport: ViewportId::ROOT,
        }
    }

    fn input(&self, minimized: Option<bool>) -> RawInput {
        let mut input = RawInput {
            viewport_id: self.viewport,
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.time),
            focused: self.focused,
            ..RawInput::default()
        };
        let parent = (self.viewport != ViewportId::ROOT).then_some(ViewportId::ROOT);
        let info = ViewportInfo {
            parent,
            minimized,
            native_pixels_per_point: Some(self.scale),
            ..Default::default()
        };
        input.viewports.insert(self.viewport, info);
        input
    }

    /// What eframe does in place of a frame while the window is minimised.
    pub fn minimised(&self, logic: impl FnOnce(&Context)) {
        _ = self.ctx.run_logic(&self.input(Some(true)), logic);
    }

    /// Gives or takes the focus, with the event that says so.
    pub fn set_focus(&mut self, focused: bool) {
        self.focused = focused;
        self.events.push(Event::WindowFocused(focused));
    }

    /// Runs `show`, and tessellates what it drew.
    pub fn frame(&mut self, show: impl FnMut(&mut Ui)) -> Frame {
        self.time += self.step;
        let input = RawInput { events: std::mem::take(&mut self.events), ..self.input(None) };
        let mut output = self.ctx.run_ui(input, show);
        let primitives = self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        Frame { primitives, output }
    }

    /// Taps a key in the next frame.
    pub fn tap(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.events.extend([true, false].map(event));
    }

    /// Moves the mouse, and presses or releases its left button there, in the next frame.
    pub fn mouse(&mut self, pos: Pos2, pressed: bool) {
        let button =
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.events.extend([Event::PointerMoved(pos), button]);
    }
}

/// A turn of the wheel. A negative one shows what is further down.
pub fn wheel(points: f32) -> Event {
    Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, points),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    }
}

impl SecondWindow {
    /// One like `first`. A thread can have only one immediate window at a time.
    pub fn new(first: &Stage, is_immediate: bool) -> Self {
        let (ctx, viewport) = (first.ctx.clone(), ViewportId::from_hash_of("second"));
        ctx.set_embed_viewports(false);
        let stage =
            Rc::new(RefCell::new(Stage { ctx, viewport, focused: false, events: Vec::new(), ..*first }));
        let drawn = Rc::downgrade(&stage);
        Context::set_immediate_viewport_renderer(move |_, mut window| {
            drawn.upgrade().map(|stage| stage.borrow_mut().frame(&mut window.viewport_ui_cb));
        });
        Self { stage, is_immediate }
    }

    /// Runs a frame of both windows, and returns the first one's. `show` is told whether it is in the second.
    pub fn frame(&self, first: &mut Stage, mut show: impl FnMut(&mut Ui, bool)) -> Frame {
        let (id, builder) = (self.stage.borrow().viewport, ViewportBuilder::default);
        let mut frame = first.frame(|ui| {
            show(ui, false);
            match self.is_immediate {
                true => ui.show_viewport_immediate(id, builder(), |ui, _| show(ui, true)),
                false => ui.show_viewport_deferred(id, builder(), |_, _| ()),
            }
        });
        if !self.is_immediate {
            let mut second = self.stage.borrow_mut().frame(|ui| show(ui, true));
            frame.output.viewport_output = std::mem::take(&mut second.output.viewport_output);
        }
        frame
    }
}

impl Frame {
    /// Each mesh, with its clip rectangle.
    pub fn meshes(&self) -> impl Iterator<Item = (Rect, &egui::Mesh)> {
        self.primitives.iter().filter_map(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => Some((clipped.clip_rect, mesh)),
            _ => None,
        })
    }

    /// Whether egui was asked for another frame.
    pub fn wants_another(&self) -> bool {
        self.output.viewport_output.values().any(|viewport| viewport.repaint_delay < std::time::Duration::MAX)
    }
}

impl Drop for Frame {
    /// egui insists that somebody looks at them.
    fn drop(&mut self) {
        self.output.textures_delta.clear();
    }
}

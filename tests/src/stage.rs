//! Runs egui frames with no window, sixty to a second of egui's time.

use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Context, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, Vec2};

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
        Self { ctx: Context::default(), size: size.into(), time: 0.0, events: Vec::new(), focused: true }
    }

    /// Runs `show`, and tessellates what it drew.
    pub fn frame(&mut self, show: impl FnMut(&mut Ui)) -> Frame {
        self.time += 1.0 / 60.0;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.time),
            events: std::mem::take(&mut self.events),
            focused: self.focused,
            ..RawInput::default()
        };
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

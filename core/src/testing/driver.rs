//! Frames, time and questions.

use emath::Vec2;

use crate::host::Host;
use crate::{
    Error, Input, NodeId, NodeRef, Output, PointerId, Scene, Seat, Shape, Text, Tree, View, Viewport,
};

/// Runs a screen as a player would, and dereferences to its [`Tree`].
///
/// Every gesture runs a frame. Time moves only when the test says so, and text has a fixed width, half the
/// font size a character. Methods that take a name panic if nothing shown has it, listing what is there.
///
/// ```
/// use egui_reticle_core::{prelude::*, testing::Driver};
///
/// let size = State::new("Small");
/// let mut changes = size.changes();
/// let mut ui = Driver::new(dropdown(["Small", "Large"], &size).named("Size"));
///
/// ui.click("Size");
/// ui.press([Nav::Down, Nav::Cancel]);
///
/// assert_eq!(changes.drain(), []);
/// assert_eq!(ui.selected_name(), Some("Size"));
/// ```
pub struct Driver {
    pub(super) host: Host,
    pub(super) time: f64,
    viewport: Viewport,
    output: Output,
    next_frame: Option<f64>,
    is_checked: bool,
    /// Lets `selected_name` return a plain `&str`.
    selected_name: Option<Text>,
    pub(super) mouse: emath::Pos2,
    /// The seat that the test plays as.
    pub(super) seat: Option<Seat>,
}

impl Driver {
    /// Shows `content` on a screen of 1280 by 720 points.
    pub fn new(content: impl Into<View>) -> Self {
        Self::with_viewport(content, Viewport::default())
    }

    /// Shows `content` on a screen of this size.
    pub fn with_size(content: impl Into<View>, size: impl Into<Vec2>) -> Self {
        Self::with_viewport(content, Viewport::new(size))
    }

    /// Shows `content` with any window and pixel density.
    pub fn with_viewport(content: impl Into<View>, viewport: Viewport) -> Self {
        let (host, output, mouse) = (Host::new(content), Output::default(), emath::pos2(-1.0, -1.0));
        let (time, next_frame, is_checked, selected_name, seat) = Default::default();
        let mut driver =
            Self { host, time, viewport, output, next_frame, is_checked, selected_name, mouse, seat };
        // The mouse starts outside, so that its first move is a real one.
        let outside = [Input::PointerMoved(PointerId::Mouse, mouse), Input::PointerLeft(PointerId::Mouse)];
        driver.send(std::iter::once(Input::WindowFocus(true)).chain(outside));
        driver
    }

    /// After every frame, lays out and paints everything afresh, and panics if that differs from what was
    /// kept. It catches a widget of your own that changes without being invalidated.
    #[must_use]
    #[track_caller]
    pub fn checked(mut self) -> Self {
        self.is_checked = true;
        self.step();
        self
    }

    /// Runs one frame with these inputs, in order.
    #[track_caller]
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let host = &mut self.host;
        host.begin_frame(self.time, self.viewport);
        inputs.into_iter().for_each(|input| _ = host.input(input));
        host.end_frame();
        host.compose();
        let (output, next_frame) = host.finish();
        let earlier = std::mem::replace(&mut self.output, output);
        self.output.actions.splice(..0, earlier.actions);
        self.output.errors.splice(..0, earlier.errors);
        self.next_frame = next_frame;
        host.world.act_for(self.seat);
        self.selected_name =
            host.selected().and_then(|node| node.name().or_else(|| node.handle().map(Text::from)));
        if self.is_checked
            && let Err(difference) = self.compare_with_fresh()
        {
            panic!("{difference}");
        }
    }

    /// Runs one frame with no input, which takes in whatever states have changed.
    #[track_caller]
    pub fn step(&mut self) {
        self.send([]);
    }

    /// Runs one frame, so many seconds later.
    #[track_caller]
    pub fn advance(&mut self, seconds: f64) {
        self.time += seconds;
        self.step();
    }

    /// Sets the time of the next frame, in seconds from the start.
    pub fn set_time(&mut self, seconds: f64) {
        self.time = seconds;
    }

    /// Runs frames until the screen asks for no more, so fades and scrolling have finished. Panics if that
    /// takes over a minute of the screen's time, as while a direction is held.
    #[track_caller]
    pub fn rest(&mut self) {
        let limit = self.time + 60.0;
        self.step();
        while let Some(delay) = self.next_frame {
            assert!(self.time < limit, "the screen is still asking for frames after a minute");
            self.advance(delay.max(1.0 / 30.0));
        }
    }

    /// Resizes the screen and runs a frame.
    #[track_caller]
    pub fn resize(&mut self, size: impl Into<Vec2>) {
        self.viewport = Viewport { pixels_per_point: self.viewport.pixels_per_point, ..Viewport::new(size) };
        self.step();
    }

    /// In how many seconds the screen wants its next frame. `None` means that it is idle.
    pub fn next_frame(&self) -> Option<f64> {
        self.next_frame
    }

    /// Takes the actions of one type that have come back so far.
    pub fn actions<A: 'static>(&mut self) -> Vec<A> {
        self.output.drain().collect()
    }

    /// The same, each with the seat that caused it.
    pub fn actions_by_seat<A: 'static>(&mut self) -> Vec<(Option<Seat>, A)> {
        self.output.drain_by_seat().collect()
    }

    /// Takes the errors reported so far.
    pub fn errors(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.output.errors)
    }

    /// The last frame's output, with the actions and errors not yet taken.
    pub fn output(&mut self) -> &mut Output {
        &mut self.output
    }

    /// The name of the selected control, or if it has none, its id.
    pub fn selected_name(&self) -> Option<&str> {
        self.selected_name.as_deref()
    }

    /// The shown node with this id or name.
    #[track_caller]
    pub fn get(&self, name: &str) -> NodeRef<'_> {
        let Some(node) = self.find(name) else {
            let names: Vec<_> =
                self.nodes().filter(NodeRef::is_shown).filter_map(|node| node.name()).take(60).collect();
            panic!("nothing on the screen is named {name:?}; there is {names:?}");
        };
        node
    }

    /// Whether a node with this name is shown.
    pub fn shows(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The value of the control with this name, as it is written on the screen.
    #[track_caller]
    pub fn value(&self, name: &str) -> Text {
        self.get(name).describe().value.unwrap_or_default()
    }

    /// Selects the control with this name, as code would, and runs a frame.
    #[track_caller]
    pub fn select(&mut self, name: &str) {
        self.step();
        self.get(name);
        self.host.select(name);
        self.step();
    }

    /// Lays a new description over the screen, as [`Tree::update`] does, and runs a frame.
    #[track_caller]
    pub fn update(&mut self, content: impl Into<View>) {
        self.host.update(content);
        self.step();
    }

    /// The calls that a back end has, as to measure text with real fonts.
    pub fn host(&mut self) -> &mut Host {
        &mut self.host
    }

    /// What the last frame drew.
    pub fn scene(&self) -> &Scene {
        self.host.scene()
    }

    /// The shapes of one of the scene's items.
    pub fn shapes(&self, id: NodeId) -> &[Shape] {
        self.host.shapes(id)
    }
}

impl std::ops::Deref for Driver {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.host
    }
}

impl std::ops::DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut Tree {
        &mut self.host
    }
}

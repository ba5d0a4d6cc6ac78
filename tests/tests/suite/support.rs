//! What many tests need.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Wake, Waker};

use egui_reticle::prelude::*;
use egui_reticle::reactive::Changes;
use egui_reticle::reactive::Value;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::Button;
use egui_reticle::{Input, PadId, PointerButton, PointerId, Shape};
use futures::{FutureExt, Stream, StreamExt};
use proptest::test_runner::{Config, RngSeed};

/// A driver that also holds each frame to a fresh layout and paint.
#[track_caller]
pub fn drive(content: impl Into<View>) -> Driver {
    Driver::new(content).checked()
}

#[track_caller]
pub fn drive_in(size: [f32; 2], content: impl Into<View>) -> Driver {
    Driver::with_size(content, size).checked()
}

pub fn xywh([x, y, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(width, height))
}

pub fn button_at(name: &str, rect: [f32; 4]) -> Element<Button> {
    button(name).rect(xywh(rect))
}

/// Buttons named "0", "1" and so on.
pub fn numbered(count: usize) -> impl Iterator<Item = Element<Button>> {
    (0..count).map(|number| button(number.to_string()))
}

/// Gives the commands, and returns what is selected after each.
#[track_caller]
pub fn walk(ui: &mut Driver, commands: impl IntoIterator<Item = Nav>) -> Vec<String> {
    let step = |command| {
        ui.press(command);
        ui.selected_name().unwrap_or("nothing").to_owned()
    };
    commands.into_iter().map(step).collect()
}

pub fn old_and_new<T: Value>(changes: &mut Changes<T>) -> Vec<(T, T)> {
    changes.drain().into_iter().map(|change| (change.old, change.new)).collect()
}

/// Has the node emit a line for each of these events, such as "Play Down".
pub fn logged<W: Widget>(name: &'static str, kinds: &[EventKind], element: Element<W>) -> Element<W> {
    let log = move |cx: &mut Cx, event: &Event| cx.emit(format!("{name} {:?}", event.kind()));
    kinds.iter().fold(element.named(name), |element, kind| element.on(*kind, log))
}

pub fn finger_down(finger: u64, at: impl Into<Pos2>) -> Input {
    Input::PointerDown(PointerId::Touch(finger), PointerButton::Left, at.into())
}

pub fn finger_moved(finger: u64, to: impl Into<Pos2>) -> Input {
    Input::PointerMoved(PointerId::Touch(finger), to.into())
}

pub fn finger_up(finger: u64, at: impl Into<Pos2>) -> Input {
    Input::PointerUp(PointerId::Touch(finger), PointerButton::Left, at.into())
}

/// The colour of the first rectangle that the node fills.
#[track_caller]
pub fn face_of(ui: &Driver, name: &str) -> Color32 {
    let fill = |shape: &Shape| if let Shape::Fill { color, .. } = shape { Some(*color) } else { None };
    ui.get(name).shapes().iter().find_map(fill).unwrap()
}

/// Where and with what tint the node's picture is in the scene.
#[track_caller]
pub fn item_of(ui: &Driver, name: &str) -> egui_reticle::Item {
    let id = ui.get(name).id();
    *ui.scene().layers.iter().flat_map(|layer| &layer.items).find(|item| item.node == id).unwrap()
}

/// Every text in the scene, from the bottom up.
pub fn texts(ui: &Driver) -> Vec<String> {
    let items = ui.scene().layers.iter().flat_map(|layer| &layer.items);
    let text =
        |shape: &Shape| if let Shape::Text { text, .. } = shape { Some(text.to_string()) } else { None };
    items.flat_map(|item| ui.shapes(item.node)).filter_map(text).collect()
}

/// What callbacks heard.
pub struct Heard<T>(Rc<RefCell<Vec<T>>>);

impl<T: 'static> Heard<T> {
    pub fn new() -> Self {
        Self(Rc::default())
    }

    pub fn ear(&self) -> impl Fn(T) + use<T> {
        let heard = self.0.clone();
        move |item| heard.borrow_mut().push(item)
    }

    pub fn take(&self) -> Vec<T> {
        self.0.take()
    }
}

#[derive(Default)]
pub struct Wakes(AtomicUsize);

impl Wakes {
    pub fn new() -> (Arc<Self>, Waker) {
        let wakes = Arc::<Self>::default();
        (wakes.clone(), wakes.into())
    }

    pub fn take(&self) -> usize {
        self.0.swap(0, Ordering::SeqCst)
    }
}

impl Wake for Wakes {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::SeqCst);
    }
}

/// Fails rather than hangs if `work` deadlocks.
pub fn finishes<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> R {
    let (sender, result) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    result.recv_timeout(std::time::Duration::from_secs(120)).expect("the work hung or panicked")
}

/// Runs `work` on another thread and waits for it: one fixed interleaving of a race.
pub fn on_another_thread(work: impl FnOnce() + Send) {
    std::thread::scope(|scope| _ = scope.spawn(work));
}

/// The items that a stream has without waiting.
pub fn ready<S: Stream + Unpin>(stream: &mut S) -> Vec<S::Item> {
    std::iter::from_fn(|| stream.next().now_or_never().flatten()).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Holds a pad's button for a second, calling `each_frame` after each frame. It is still held afterwards.
#[track_caller]
pub fn hold_for_a_second(ui: &mut Driver, button: PadButton, mut each_frame: impl FnMut(&mut Driver)) {
    ui.send([Input::PadDown(PadId(0), button)]);
    for _ in 0..20 {
        ui.advance(0.05);
        each_frame(ui);
    }
}

#[track_caller]
pub fn let_go(ui: &mut Driver, button: PadButton) {
    ui.send([Input::PadUp(PadId(0), button)]);
}

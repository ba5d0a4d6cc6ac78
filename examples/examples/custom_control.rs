//! A control of your own: a dial. `selectable` gives it the five looks, the focus ring and a place in
//! navigation; the widget adds only what is particular to a dial.

use std::f32::consts::TAU;

use egui_reticle::Adjust;
use egui_reticle::prelude::*;
use egui_reticle::reactive::Derived;
use egui_reticle::widgets::HasValue;

struct Dial {
    name: Text,
    /// From 0 to 1.
    level: State<f32>,
}

fn dial(name: &str, level: &State<f32>) -> Element<Dial> {
    // Watching the state is what repaints the dial when something else sets it.
    Element::new(Dial { name: name.into(), level: level.clone() })
        .selectable(true)
        .watch(level, |_, _, _: f32| ())
}

/// This gives it `on_change`.
impl HasValue for Dial {
    type Value = f32;

    fn value(&self) -> &Derived<f32> {
        &self.level
    }
}

impl Widget for Dial {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Drag, EventKind::Scroll, EventKind::Move, EventKind::Adjust]
    }

    fn event(&mut self, cx: &mut Cx, event: &Event) {
        let turn = match event {
            Event::Drag(pointer) => -pointer.delta.y / 200.0,
            Event::Scroll(pointer) => pointer.delta.y / 800.0,
            Event::Move(Direction::Up) | Event::Adjust(Adjust::Increment) => 0.05,
            Event::Move(Direction::Down) | Event::Adjust(Adjust::Decrement) => -0.05,
            // Left and Right go on to move the selection.
            _ => return cx.pass(),
        };
        self.level.update_from(cx.source(), |level| *level = (*level + turn).clamp(0.0, 1.0));
    }

    fn measure(&mut self, _: &LayoutCx, _: Axis) -> SizeHint {
        SizeHint::new(96.0, 180.0)
    }

    fn paint(&self, cx: &mut PaintCx) {
        let (rect, theme) = (cx.rect(), cx.theme());
        let arc = |to: f32| {
            Vec::from_iter((0..=48).map(|step| {
                rect.center()
                    + Vec2::angled(TAU * (0.375 + 0.75 * to * step as f32 / 48.0)) * rect.width() * 0.34
            }))
        };
        cx.face();
        cx.line(arc(1.0), 8.0, cx.blend(&theme.track));
        cx.line(arc(self.level.get()), 8.0, cx.blend(&theme.mark));
        cx.text(rect, &self.name, TextStyle::new(theme.text_size, Align2::CENTER_CENTER), cx.ink());
    }

    fn describe(&self) -> Description {
        Description {
            number: Some([self.level.get().into(), 0.0, 1.0]),
            ..Description::new(Role::Slider, &self.name)
        }
    }

    fn keeps_axis(&self) -> Option<Axis> {
        Some(Axis::Vertical)
    }
}

struct App(Screen);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui).drain::<String>().for_each(|line| println!("{line}"));
    }
}

fn main() -> std::process::ExitCode {
    let dials = ["Bass", "Middle", "Treble"].map(|name| {
        dial(name, &State::new(0.5))
            .on_change(move |change| format!("{name}: {:.2} -> {:.2}", change.old, change.new))
    });
    let panel = row(dials)
        .gap(16.0)
        .align(Align2::CENTER_CENTER)
        .first_selected()
        .background(Background::Screen)
        .theme(Theme::console());
    egui_reticle_examples::run("reticle-dials", "Reticle: a custom control", |_| App(Screen::new(panel)))
}

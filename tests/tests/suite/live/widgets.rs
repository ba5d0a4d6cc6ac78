//! A widget of the app's own can be patched, can scroll and can host egui code.

use egui_reticle::Hosted;
use egui_reticle::prelude::*;
use egui_reticle::widgets::Scrolls;
use egui_reticle_tests::stage::Stage;

use crate::support::*;

/// Counts its activations, and adds a child as it mounts.
struct Counter(u32);

impl Widget for Counter {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Activate]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.0 = old.0;
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        cx.add(label("Badge"));
    }

    fn event(&mut self, _: &mut Cx<'_>, _: &Event) {
        self.0 += 1;
    }
}

#[test]
fn it_takes_over_its_state_and_what_it_adds_is_not_doubled() {
    let view = || Element::new(Counter(0)).selectable(true).id("counter").first_selected();
    let mut ui = drive(view());
    for _ in 0..3 {
        ui.press(Nav::Submit);
        ui.update(view());
    }
    assert_eq!((ui.get("counter").widget::<Counter>().unwrap().0, texts(&ui)), (3, vec!["Badge".to_owned()]));
}

/// Children down a diagonal.
struct Stairs;

impl Scrolls for Stairs {}

impl Widget for Stairs {
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        (0..cx.child_count()).for_each(|child| cx.place(child, axis, child as f64 * 100.0, 100.0));
        cx.set_content_length(axis, cx.child_count() as f64 * 100.0);
    }
}

#[test]
fn it_scrolls_by_the_wheel_a_position_and_the_selection() {
    let position = ScrollPosition::new();
    let mut ui = drive_in(
        [400.0, 300.0],
        Element::new(Stairs).scrollable().position(&position).children(numbered(20)),
    );
    ui.hover("0");
    ui.wheel([-30.0, -50.0]);
    assert_eq!((position.offset().get(), position.extent().get().range), ([30.0, 50.0], [1600.0, 1700.0]));
    ui.select("19");
    ui.rest();
    assert!(ui.get("19").is_in_view());
    position.scroll_to(Axis::Vertical, 0.0);
    ui.step();
    assert_eq!(ui.get("0").rect().top(), 0.0);
}

/// egui code inside a border of 10 points.
struct Framed;

impl Widget for Framed {
    fn measure(&mut self, cx: &LayoutCx<'_>, _: Axis) -> SizeHint {
        SizeHint::exactly(cx.hosted_height().unwrap_or(0.0)).padded(20.0)
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        cx.host(cx.rect().shrink(10.0), Hosted::Island("plot".into()));
    }
}

#[test]
fn it_hosts_egui_code_and_learns_its_height() {
    let (mut stage, mut screen) =
        (Stage::new([400.0, 300.0]), Screen::new(column(Element::new(Framed).id("frame"))));
    let mut seen = (String::new(), Pos2::ZERO);
    for _ in 0..4 {
        stage.frame(|ui| {
            screen.show_with(ui, |id, ui| seen = (id.to_owned(), ui.allocate_space(vec2(50.0, 77.0)).1.min));
        });
    }
    assert_eq!(
        (seen, screen.find("frame").unwrap().rect().height()),
        (("plot".to_owned(), pos2(10.0, 10.0)), 97.0)
    );
}

#[test]
fn a_comparison_with_a_fresh_tree_fails_while_work_is_pending() {
    let text = State::new("Old");
    let mut ui = drive(label(&text));
    text.set("New");
    assert!(ui.compare_with_fresh().unwrap_err().starts_with("pending work"));
    ui.step();
    assert_eq!(ui.compare_with_fresh(), Ok(()));
}

//! `grid` and `linear`.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{mirror, roomy, xywh};

mirror!(StartCorner => Corner: UpperLeft, UpperRight, LowerLeft, LowerRight);
mirror!(StartAxis => Axis: Horizontal, Vertical);

#[derive(Deserialize)]
#[serde(remote = "Padding")]
struct Sides {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Alignment {
    UpperLeft,
    UpperCenter,
    UpperRight,
    MiddleLeft,
    MiddleCenter,
    MiddleRight,
    LowerLeft,
    LowerCenter,
    LowerRight,
}

impl Alignment {
    fn align(self) -> Align2 {
        let thirds = [egui::Align::Min, egui::Align::Center, egui::Align::Max];
        Align2([thirds[self as usize % 3], thirds[self as usize / 3]])
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Constraint {
    Flexible,
    FixedColumns,
    FixedRows,
}

#[derive(Deserialize)]
pub(super) struct GridCase {
    size: [f32; 2],
    #[serde(with = "Sides")]
    padding: Padding,
    cell: [f32; 2],
    spacing: [f32; 2],
    start_corner: StartCorner,
    start_axis: StartAxis,
    alignment: Alignment,
    constraint: Constraint,
    count: Option<usize>,
    children: usize,
}

/// Gives its child exactly its own size, whatever the child asks for, as the cases' containers have.
struct Frame;

impl Widget for Frame {
    fn arrange(&mut self, cx: &mut LayoutCx, axis: Axis) {
        cx.place(0, axis, 0.0, cx.size()[axis.index()]);
    }
}

/// The container's hints, and its children's rectangles.
fn lay_out<W: Widget>(container: Element<W>, size: [f32; 2]) -> ([SizeHint; 2], Vec<Rect>) {
    let ui: Driver = roomy(stack(
        Element::new(Frame)
            .children(container.named("container"))
            .rect(Rect::from_min_size(Pos2::ZERO, size.into())),
    ));
    let container = ui.get("container");
    (container.size_hint(), container.children().map(|child| child.rect()).collect())
}

pub(super) fn grid(case: GridCase) -> Value {
    let tracks = match case.constraint {
        Constraint::Flexible => Tracks::Fit,
        Constraint::FixedColumns => Tracks::Columns(case.count.unwrap_or_default()),
        Constraint::FixedRows => Tracks::Rows(case.count.unwrap_or_default()),
    };
    let cells = egui_reticle::widgets::grid((0..case.children).map(|_| stack(())))
        .cell(case.cell)
        .spacing(case.spacing)
        .padding(case.padding)
        .start_corner(Corner::from(case.start_corner))
        .start_axis(Axis::from(case.start_axis))
        .align(case.alignment.align())
        .tracks(tracks);
    let (hints, rects) = lay_out(cells, case.size);
    let positions: Vec<_> = rects.iter().map(|rect| [rect.left(), rect.top()]).collect();
    json!({ "min": hints.map(|hint| hint.min), "preferred": hints.map(|hint| hint.preferred), "positions": positions })
}

#[derive(Deserialize)]
struct Child {
    min: [f32; 2],
    preferred: [f32; 2],
    flexible: [f32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Row,
    Column,
}

#[derive(Deserialize)]
pub(super) struct LinearCase {
    direction: Line,
    size: [f32; 2],
    #[serde(with = "Sides")]
    padding: Padding,
    spacing: f32,
    alignment: Alignment,
    force_expand: [bool; 2],
    children: Vec<Child>,
}

pub(super) fn linear(case: LinearCase) -> Value {
    let children = case.children.iter().map(|Child { min, preferred, flexible }| {
        let sized = stack(())
            .min_width(min[0])
            .min_height(min[1])
            .preferred_width(preferred[0])
            .preferred_height(preferred[1]);
        sized.flexible_width(flexible[0]).flexible_height(flexible[1])
    });
    let line = match case.direction {
        Line::Row => row(children),
        Line::Column => column(children),
    };
    let (hints, rects) = lay_out(
        line.padding(case.padding).gap(case.spacing).align(case.alignment.align()).expand(case.force_expand),
        case.size,
    );
    json!({
        "min": hints.map(|hint| hint.min),
        "preferred": hints.map(|hint| hint.preferred),
        "flexible": hints.map(|hint| hint.flexible),
        "rects": rects.into_iter().map(xywh).collect::<Vec<_>>(),
    })
}

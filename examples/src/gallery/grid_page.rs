//! A grid with every option bound to a control.

use egui::Align;
use egui_reticle::prelude::*;

use super::Gallery;
use super::chrome::{frame, list, panel, split};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Constraint {
    Fit,
    Columns,
    Rows,
}

pub fn page(gallery: &Gallery) -> View {
    let (cells, count, constraint) = (State::new(14_usize), State::new(4_usize), State::new(Constraint::Fit));
    let (cell, spacing, padding) = (State::new(vec2(96.0, 72.0)), State::new(8.0_f32), State::new(8.0_f32));
    let (corner, axis, align, stretch) = (
        State::new(Corner::UpperLeft),
        State::new(Axis::Horizontal),
        State::new(Align2::LEFT_TOP),
        State::new(false),
    );

    let corners = [
        (Corner::UpperLeft, "Upper left"),
        (Corner::UpperRight, "Upper right"),
        (Corner::LowerLeft, "Lower left"),
        (Corner::LowerRight, "Lower right"),
    ];
    let thirds = |names: [&'static str; 3]| [Align::Min, Align::Center, Align::Max].into_iter().zip(names);
    let alignments = thirds(["Upper", "Middle", "Lower"]).flat_map(|(y, row)| {
        thirds(["left", "centre", "right"])
            .map(move |(x, column)| choice(Align2([x, y]), format!("{row} {column}")))
    });
    let constraints =
        [(Constraint::Fit, "Fit"), (Constraint::Columns, "Fixed columns"), (Constraint::Rows, "Fixed rows")];
    let controls = list((
        dropdown(corners.map(|(corner, name)| choice(corner, name)), &corner)
            .label("Start corner")
            .first_selected(),
        dropdown(Axis::BOTH.map(|axis| choice(axis, format!("{axis:?}"))), &axis).label("Start axis"),
        dropdown(Vec::from_iter(alignments), &align).label("Alignment"),
        dropdown(constraints.map(|(constraint, name)| choice(constraint, name)), &constraint).label("Tracks"),
        slider(1..=10, &count)
            .label("Count")
            .enabled(constraint.map(|constraint| *constraint != Constraint::Fit)),
        slider(0..=60, &cells).step(1.0).label("Cells"),
        slider(40.0..=200.0, &lens!(cell, x)).step(4.0).label("Cell width"),
        slider(32.0..=160.0, &lens!(cell, y)).step(4.0).label("Cell height"),
        slider(0.0..=40.0, &spacing).step(2.0).label("Spacing"),
        slider(0.0..=60.0, &padding).step(2.0).label("Padding"),
        toggle("Stretch cells", &stretch),
    ));

    let tracks = combine((&constraint, &count), |(constraint, count)| match constraint {
        Constraint::Fit => Tracks::Fit,
        Constraint::Columns => Tracks::Columns(count),
        Constraint::Rows => Tracks::Rows(count),
    });
    let preview = grid(each(&cells, |cell| *cell, |cell| button((cell + 1).to_string())))
        .cell(&cell)
        .spacing(spacing.map(|spacing| Vec2::splat(*spacing)))
        .padding(padding.map(|padding| Padding::from(*padding)))
        .start_corner(&corner)
        .start_axis(&axis)
        .align(&align)
        .tracks(tracks)
        .stretch(&stretch)
        .preferred_width(0.0);
    let preview = panel(scroll(preview).both_axes())
        .padding(6.0)
        .preferred_width(0.0)
        .flexible_width(1.4)
        .preferred_height(0.0);
    frame(
        gallery,
        "Grid",
        (),
        split(gallery, (controls.preferred_width(0.0).preferred_height(0.0), preview)),
        (),
    )
    .into()
}

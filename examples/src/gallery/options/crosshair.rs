//! The grid of crosshairs, and the picture that previews one.

use egui_reticle::prelude::*;

use crate::gallery::settings::Crosshair;

pub(super) fn picker(chosen: &State<Crosshair>, columns: Derived<usize>, help: super::Help) -> View {
    let tile = |shape: Crosshair| {
        let icon =
            canvas((), move |cx, ()| paint(cx, cx.rect().center(), shape, cx.ink())).flexible_height(1.0);
        let content = column((icon, caption(shape.to_string()).align(Align2::CENTER_CENTER).ellipsis()))
            .gap(0.0)
            .padding((4.0, 10.0));
        toggle("", &chosen.is(shape)).style(ToggleStyle::Chip).children(content).on_select(help)
    };
    grid(Crosshair::all().into_iter().map(tile))
        .columns(columns)
        .cell([64.0, 104.0])
        .spacing(6.0)
        .stretch(true)
        .into()
}

pub fn paint_preview(cx: &mut PaintCx, shape: Crosshair, brightness: u8) {
    let rect = cx.rect();
    let lit = |red: f32, green: f32, blue: f32| {
        let [red, green, blue] =
            [red, green, blue].map(|channel| (channel * (0.4 + f32::from(brightness) / 80.0)) as u8);
        Color32::from_rgb(red, green, blue)
    };
    let (sky, horizon) = (lit(28.0, 48.0, 92.0), lit(214.0, 128.0, 74.0));
    cx.gradient(rect, [sky, sky, horizon, horizon]);
    cx.circle(rect.lerp_inside([0.76, 0.56]), 20.0, lit(255.0, 220.0, 160.0));
    for (left, top, right, shade) in
        [(0.0, [0.3, 0.42], 0.75, 52.0), (0.4, [0.72, 0.64], 1.0, 38.0), (0.0, [0.16, 0.74], 0.6, 22.0)]
    {
        cx.polygon(
            [top, [right, 1.0], [left, 1.0]].map(|at| rect.lerp_inside(at)),
            lit(shade, shade, shade * 1.5),
        );
    }
    paint(cx, rect.center(), shape, Color32::WHITE);
}

fn paint(cx: &mut PaintCx, center: Pos2, shape: Crosshair, color: Color32) {
    let center = center.round();
    let square = |side: f32| Rect::from_center_size(center, Vec2::splat(side));
    if matches!(shape, Crosshair::Cross | Crosshair::Scope) {
        Direction::ALL
            .into_iter()
            .for_each(|way| cx.line([6.0, 18.0].map(|reach| center + way.unit() * reach), 2.0, color));
    }
    match shape {
        Crosshair::Cross => {}
        Crosshair::Ring | Crosshair::Scope => cx.outline(square(28.0), 14.0, 2.0, color),
        Crosshair::Square => cx.outline(square(26.0), 0.0, 2.0, color),
        Crosshair::Dot => cx.circle(center, 4.0, color),
        Crosshair::Chevron => cx.line(
            [vec2(-13.0, 9.0), vec2(0.0, -6.0), vec2(13.0, 9.0)].map(|offset| center + offset),
            2.5,
            color,
        ),
    }
    if matches!(shape, Crosshair::Ring | Crosshair::Square) {
        cx.circle(center, 2.0, color);
    }
}

//! The landscape behind the menus, in the theme's colours.

use egui_reticle::prelude::*;

/// Behind a page full of controls it is veiled, so that they stand out.
pub fn backdrop(is_veiled: Derived<bool>) -> View {
    canvas(is_veiled, |cx, is_veiled: &bool| {
        let (rect, theme) = (cx.rect(), cx.theme());
        let glow = |amount| theme.screen.lerp_to_gamma(theme.accent, amount);
        cx.gradient(
            rect,
            [theme.screen, theme.screen.lerp_to_gamma(theme.face.normal, 0.5), glow(0.04), glow(0.2)],
        );
        let sun = rect.lerp_inside([0.76, 0.5]);
        for (radius, strength) in [(0.36, 0.03), (0.25, 0.05), (0.15, 0.12)] {
            cx.circle(sun, rect.height() * radius, theme.accent.gamma_multiply(strength));
        }
        for (ridge, (height, shade)) in [(0.58, 0.55), (0.7, 0.3), (0.83, 0.0)].into_iter().enumerate() {
            paint_ridge(cx, ridge as f32, height, theme.screen.lerp_to_gamma(theme.face.normal, shade));
        }
        cx.fill(rect, 0.0, theme.screen.gamma_multiply(if *is_veiled { 0.62 } else { 0.0 }));
    })
    .into()
}

/// Overlapping peaks, each a convex shape.
fn paint_ridge(cx: &mut PaintCx, seed: f32, height: f32, color: Color32) {
    let (rect, spacing) = (cx.rect(), 210.0 + 70.0 * seed);
    for peak in 0..(rect.width() / spacing) as usize + 2 {
        let wobble = (peak as f32 * 2.4 + seed * 1.7).sin();
        let top = pos2((peak as f32 + wobble * 0.3) * spacing, rect.height() * (height + wobble * 0.06));
        let foot = (rect.bottom() - top.y) * 1.5;
        cx.polygon(
            [top, pos2(top.x + foot, rect.bottom() + 1.0), pos2(top.x - foot, rect.bottom() + 1.0)],
            color,
        );
    }
}

//! What lies behind the menus: the skin's own screen, or a landscape in the theme's colours.

use egui_reticle::prelude::*;

use super::settings::Skin;
use super::{Gallery, Page};

pub fn backdrop(gallery: &Gallery) -> View {
    let (is_title, art) = (gallery.pages.top().map(|page| *page == Some(Page::Main)), gallery.art.clone());
    let scene = combine((lens!(gallery.settings, theme), is_title, gallery.is_wide()), |all| all);
    canvas(scene, move |cx, &(skin, is_title, is_wide): &(Skin, bool, bool)| {
        if skin != Skin::Contrast && !cx.theme().skin.has(Part::Screen) {
            return paint_landscape(cx, !is_title);
        }
        // A narrow page has no room for the whole of a frame.
        cx.part(Part::Screen, cx.rect().expand(if is_wide { 0.0 } else { 6.0 }));
        if skin == Skin::Parchment && is_title && is_wide {
            let room = cx.rect().with_min_x(cx.rect().width() * 0.44).shrink(36.0);
            cx.image(room, &art.parchment().map.clone().fit(ImageFit::Contain), Color32::WHITE);
        }
    })
    .into()
}

/// Behind a page full of controls it is veiled, so that they stand out.
fn paint_landscape(cx: &mut PaintCx, is_veiled: bool) {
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
    cx.fill(rect, 0.0, theme.screen.gamma_multiply(if is_veiled { 0.62 } else { 0.0 }));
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

//! What the pages have in common: a title, a footer of prompts, and panels.

use egui_reticle::prelude::*;
use egui_reticle::widgets::{Linear, Stack};
use egui_reticle::{Children, IntoText};

use super::{Gallery, OVERLAY};

/// A page: `aside` goes right of the title, and `actions` right of the prompts.
pub fn frame<A, B>(
    gallery: &Gallery,
    title: &str,
    aside: impl Children<A>,
    body: impl Into<View>,
    actions: impl Children<B>,
) -> Element<Linear> {
    let mark = canvas((), |cx, ()| cx.fill(cx.rect(), 1.0, cx.theme().accent)).size([5.0, 28.0]);
    let prompts = row((
        prompt(Nav::Submit, "Select"),
        prompt(Nav::Cancel, "Back"),
        prompt(OVERLAY, "Show moves").visible(gallery.is_wide()),
    ))
    .gap(20.0);
    let footer = row((
        prompts.flexible_width(1.0),
        row(actions).expand(gallery.is_narrow.map(|narrow| [*narrow, false])),
    ))
    .axis(gallery.is_narrow.map(|narrow| if *narrow { Axis::Vertical } else { Axis::Horizontal }));
    column((
        row((mark, heading(title), spacer(Axis::Horizontal), aside)).gap(14.0),
        stack(body.into()).grow(),
        footer.reversed(&gallery.is_narrow),
    ))
    .gap(14.0)
    .padding(gallery.is_narrow.map(|narrow| Padding::from(if *narrow { (12.0, 12.0) } else { (56.0, 26.0) })))
}

/// The skin's panel, or a slightly see-through card.
pub fn panel(content: impl Into<View>) -> Element<Stack> {
    let glass = canvas((), |cx, ()| {
        let theme = cx.theme();
        if theme.skin.has(Part::Panel) {
            return cx.part(Part::Panel, cx.rect());
        }
        cx.fill(cx.rect(), theme.radius * 1.2, theme.panel.gamma_multiply(0.88));
        cx.outline(cx.rect(), theme.radius * 1.2, 1.0, theme.border.gamma_multiply(0.5));
    });
    stack((glass.anchor(Anchor::fill()), content.into())).padding(20.0).align(Align2::LEFT_TOP)
}

/// A small title over a group of controls.
pub fn section(title: &str) -> View {
    stack(caption(title.to_uppercase())).padding(Padding { left: 2.0, top: 6.0, ..Padding::default() }).into()
}

/// Text in the theme's accent colour.
pub fn accented(text: impl IntoText) -> Element<egui_reticle::widgets::Label> {
    caption(text).restyle(|theme| theme.weak_text = theme.accent)
}

/// Side by side in a wide window, one over the other in a narrow one.
pub fn split<M>(gallery: &Gallery, parts: impl Children<M>) -> Element<Linear> {
    row(parts)
        .axis(gallery.is_narrow.map(|narrow| if *narrow { Axis::Vertical } else { Axis::Horizontal }))
        .expand([true, true])
        .gap(18.0)
}

/// A scrolling column of controls, with room for the focus ring.
pub fn list<M>(controls: impl Children<M>) -> Element<egui_reticle::widgets::Scroll> {
    scroll(column(controls).gap(6.0)).padding(Padding { right: 14.0, ..3.0.into() })
}

/// A message over everything, while there is one. It has a theme of its own, so that no theme can hide it.
pub fn alert(message: &State<String>) -> View {
    let text = message.clone();
    when(message.map(|message| !message.is_empty()), move || {
        let lines =
            column((label(&text), caption("The last good theme stays until the file is saved again.")));
        let card = lines.padding(14.0).preferred_width(1100.0).background(Brush::layers([
            Brush::color(Color32::from_rgb(64, 12, 16)),
            Brush::border(2.0, Theme::console().error),
        ]));
        let theme = Theme { text_size: 17.0, weak_text: Color32::LIGHT_GRAY, ..Theme::console() };
        column(card)
            .expand([false; 2])
            .align(Align2::CENTER_BOTTOM)
            .padding(12.0)
            .layer()
            .pointer_through(true)
            .theme(theme)
    })
}

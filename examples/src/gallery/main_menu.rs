//! The title screen.

use egui_reticle::prelude::*;

use super::chrome::accented;
use super::{Gallery, Page};

const ENTRIES: [(Page, &str); 5] = [
    (Page::Options, "Every control, with undo, apply and revert."),
    (Page::Inventory, "A million items, with a filter and drag and drop."),
    (Page::Grid, "Every layout option of the grid, live."),
    (Page::States, "The five looks, each transition, and an event log."),
    (Page::Navigation, "Freely placed controls, and where each move leads."),
];

pub fn page(gallery: &Gallery) -> View {
    let blurb = State::new("");
    let slide = Animation {
        scale: PerLook::all(1.0),
        offset: PerLook { selected: vec2(12.0, 0.0), pressed: vec2(16.0, 0.0), ..Default::default() },
        ..Default::default()
    };
    let entries = ENTRIES.map(|(page, text)| {
        button(format!("{page:?}"))
            .align(Align2::LEFT_CENTER)
            .transition(Transition::Animate(slide.clone()))
            .select_on_hover()
            .on_click_push(&gallery.pages, page)
            .on_select_set(&blurb, text)
    });
    let title = row((
        logo().size([64.0, 64.0]),
        column((label("RETICLE").text_size(56.0), accented("Controller-first UI for egui"))).gap(0.0),
    ))
    .gap(18.0);
    column((
        spacer(Axis::Vertical),
        title,
        stack(()).height(20.0),
        column(entries).max_width(340.0).wrap(Axis::Vertical, Wrap::InLine).first_selected(),
        caption(&blurb).min_height(44.0),
        spacer(Axis::Vertical),
        row(prompt(Nav::Submit, "Select")),
    ))
    .padding(gallery.is_narrow.map(|narrow| Padding::from(if *narrow { (24.0, 16.0) } else { (96.0, 32.0) })))
    .into()
}

fn logo() -> Element<egui_reticle::widgets::Canvas<()>> {
    canvas((), |cx, ()| {
        let (rect, accent) = (cx.rect(), cx.theme().accent);
        cx.outline(rect.shrink(8.0), rect.width(), 4.0, accent);
        for direction in Direction::ALL {
            cx.line(
                [0.25, 0.5].map(|reach| rect.center() + direction.unit() * rect.width() * reach),
                4.0,
                accent,
            );
        }
        cx.circle(rect.center(), 4.0, cx.theme().text);
    })
}

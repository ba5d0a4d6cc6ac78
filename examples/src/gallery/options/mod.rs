//! The settings screen.

mod crosshair;

mod tabs;

use egui_reticle::prelude::*;

use super::chrome::{accented, frame, panel};
use super::settings::Crosshair;
use super::{APPLY, Gallery, UNDO};

/// The selected setting's name and description, for the side panel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Help(&'static str, &'static str);

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Revert,
    Apply,
    Leave,
    DiscardAndLeave,
    ApplyAndLeave,
}

pub fn page(gallery: &Gallery) -> View {
    let (help, confirming, unsaved) =
        (State::<Help>::default(), State::new(false), gallery.history.unsaved());
    let pages = [
        tab("Video", tabs::video(gallery)),
        tab("Audio", tabs::audio(gallery)),
        tab("Controls", tabs::controls(gallery)),
        tab("Profile", tabs::profile(gallery)),
    ];
    let current = State::new(0);
    let settings = tabs(&current, pages).gap(10.0).flexible_width(1.0).preferred_width(0.0);
    let body = row((settings, side_panel(gallery, &help, &current))).gap(16.0).expand([false, true]);
    let actions = (
        button("Undo").enabled(gallery.history.can_undo()).on_click(Action::Undo).min_width(96.0),
        button("Revert").enabled(&unsaved).on_click(Action::Revert).min_width(96.0),
        button("Apply").enabled(&unsaved).on_click(Action::Apply).min_width(96.0),
    );
    let (gallery_too, asking) = (gallery.clone(), confirming.clone());
    frame(gallery, "Options", accented("Unsaved changes").visible(&unsaved), body, actions)
        .children((confirmation(&confirming), notice(&gallery.notice)))
        .screen_wide()
        .on_command(Nav::Cancel, Action::Leave)
        .on_command(UNDO, Action::Undo)
        .on_command(APPLY, Action::Apply)
        .on_action(move |_, shown: &Help| help.set(*shown))
        .on_action(move |_, action: &Action| act(*action, &gallery_too, &asking))
        .into()
}

fn act(action: Action, gallery: &Gallery, confirming: &State<bool>) {
    let history = &gallery.history;
    match action {
        Action::Undo => _ = history.undo(),
        Action::Revert | Action::DiscardAndLeave => history.revert(),
        Action::Apply | Action::ApplyAndLeave => history.apply(),
        Action::Leave => {}
    }
    confirming.set(matches!(action, Action::Leave) && history.unsaved().get());
    if matches!(action, Action::Leave | Action::DiscardAndLeave | Action::ApplyAndLeave) && !confirming.get()
    {
        gallery.pages.pop();
    }
}

fn side_panel(gallery: &Gallery, help: &State<Help>, tab: &State<usize>) -> View {
    let sight = gallery.settings.map(|settings| (settings.crosshair, settings.brightness));
    let preview = canvas(sight, |cx, (shape, brightness): &(Crosshair, u8)| {
        crosshair::paint_preview(cx, *shape, *brightness)
    })
    .height(170.0)
    .clip();
    let text = (label(help.map(|help| help.0)).text_size(24.0), caption(help.map(|help| help.1)));
    let shortcuts = row((prompt(UNDO, "Undo"), prompt(APPLY, "Apply"))).gap(20.0);
    panel(column((preview.visible(tab.is(0)), text, spacer(Axis::Vertical), shortcuts)).gap(12.0))
        .min_width(360.0)
        .max_width(360.0)
        .visible(gallery.is_wide())
        .into()
}

fn confirmation(open: &State<bool>) -> View {
    modal(open, || {
        let answers = (
            button("Apply and leave").on_click(Action::ApplyAndLeave),
            button("Discard").on_click(Action::DiscardAndLeave),
            button("Keep editing").on_click_close(),
        );
        column((
            heading("Unsaved changes"),
            caption("Your changes are not saved until you apply them."),
            stack(()).height(8.0),
            answers,
        ))
        .preferred_width(400.0)
    })
    .into()
}

/// Tells the player about a save that could not be read.
fn notice(text: &State<String>) -> View {
    let (open, text) = (State::new(!text.get().is_empty()), text.clone());

    modal(&open, move || {
        let message = scroll(caption(text.get())).max_height(240.0);
        text.set(String::new());
        column((heading("Settings reset"), message, button("OK").on_click_close()))
            .gap(16.0)
            .preferred_width(560.0)
    })
    .into()
}

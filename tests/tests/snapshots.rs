//! Renders with wgpu and compares with the pictures in `docs/images`, which therefore always show the product
//! as it is. `UPDATE_SNAPSHOTS=true` writes them.

#[path = "suite/skins/sampler.rs"]
mod sampler;

use egui_kittest::{Harness, SnapshotOptions};
use egui_reticle::prelude::*;
use egui_reticle::{Controller, Input, PadId, send_pad_input};
use egui_reticle_examples::gallery::save::Loaded;
use egui_reticle_examples::gallery::settings::Skin;
use egui_reticle_examples::gallery::{Art, GalleryApp, Page};

use self::sampler::{Sampler, pad_controls};

/// `Harness::run` would stop in the middle of a movement, since a screen asks for its next frame with a delay.
fn rest<S>(harness: &mut Harness<'_, S>) {
    let is_still = |_| {
        harness.step();
        harness
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == std::time::Duration::MAX)
    };
    assert!((0..100).any(is_still));
}

fn compare<S>(harness: &mut Harness<'_, S>, name: &str) {
    rest(harness);
    compare_now(harness, name);
}

fn compare_now<S>(harness: &mut Harness<'_, S>, name: &str) {
    // Software renderers differ a little at the edges of shapes.
    let options = SnapshotOptions::new().output_path("../docs/images").max_failed_pixels(20);
    harness.snapshot_options(name, &options);
}

fn gallery(skin: Skin, page: Page, keys: &[egui::Key], name: &str) {
    let show = |ui: &mut egui::Ui, app: &mut Option<GalleryApp>| {
        let app = app.get_or_insert_with(|| {
            let mut loaded = Loaded::default();
            loaded.settings.theme = skin;
            let app = GalleryApp::with(ui, loaded);
            app.gallery().pages.push(page);
            app
        });
        app.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(ui.content_rect())));
    };
    let mut harness =
        Harness::builder().with_size([1280.0, 720.0]).with_max_steps(20).build_ui_state(show, None);
    for key in keys {
        rest(&mut harness);
        harness.key_press(*key);
    }
    compare(&mut harness, name);
}

/// `content` in the gallery's skin, or in the given theme.
fn skinned(theme: Option<Theme>, content: View) -> Harness<'static, Screen> {
    let show = |ui: &mut egui::Ui, screen: &mut Screen| {
        screen.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(ui.content_rect())));
    };
    let builder = Harness::builder().with_size([1100.0, 690.0]).with_step_dt(0.05);
    let mut harness = builder.build_ui_state(show, Screen::new(stack(())));
    let theme = theme.unwrap_or_else(|| Art::load(&harness.ctx).parchment().theme.clone());
    *harness.state_mut() = Screen::new(stack(content).theme(theme));
    harness.run_steps(10);
    harness
}

fn tap(harness: &mut Harness<'_, Screen>, button: PadButton) {
    for input in [Input::PadDown(PadId(0), button), Input::PadUp(PadId(0), button)] {
        send_pad_input(&harness.ctx, input);
    }
    rest(harness);
}

/// Captioned samples, three to a row.
fn figure(height: f32, samples: impl IntoIterator<Item = (&'static str, View)>, name: &str) {
    let sample = |(title, view)| column((caption(title), stack(view).background(Background::Panel).grow()));
    let samples =
        grid(samples.into_iter().map(sample)).columns(3).cell([0.0, height]).stretch(true).spacing(16.0);
    let mut screen = Screen::new(samples.padding(12.0).theme(Theme::default()));
    let builder = Harness::builder().with_size([864.0, 2.0 * height + 56.0]);
    compare(&mut builder.build_ui(move |ui| _ = screen.show(ui)), name);
}

#[test]
fn options_page_with_an_open_list() {
    gallery(
        Skin::Console,
        Page::Options,
        &[egui::Key::ArrowDown, egui::Key::Enter, egui::Key::ArrowDown],
        "options",
    );
}

#[test]
fn navigation_overlay() {
    gallery(Skin::Console, Page::Navigation, &[egui::Key::F1], "navigation");
}

#[test]
fn rows_columns_and_anchors() {
    let three = || ["One", "Two", "Three"].map(button);
    let anchored = [
        ("Left top", Align2::LEFT_TOP),
        ("Centre", Align2::CENTER_CENTER),
        ("Right bottom", Align2::RIGHT_BOTTOM),
    ];
    let samples = [
        ("row", row(three()).padding(8.0).into()),
        (
            "row, one child flexible",
            row((button("One"), button("Two").flexible_width(1.0), button("Three"))).padding(8.0).into(),
        ),
        ("row, expanded on both axes", row(three()).expand([true, true]).padding(8.0).into()),
        ("column", column(three()).padding(8.0).into()),
        (
            "column, reversed, not expanded",
            column(three()).reversed(true).expand([false; 2]).align(Align2::CENTER_TOP).padding(8.0).into(),
        ),
        ("anchors", stack(anchored.map(|(name, at)| button(name).anchor(Anchor::at(at).margin(8.0)))).into()),
    ];
    figure(142.0, samples, "rows");
}

#[test]
fn grids() {
    let seven = || grid((1..=7).map(|cell| button(cell.to_string()))).cell([44.0, 32.0]).padding(8.0);
    let samples = [
        ("as many as fit", seven()),
        ("columns(3)", seven().columns(3)),
        ("columns(3), stretch", seven().columns(3).stretch(true)),
        ("rows(2), vertical start axis", seven().rows(2).start_axis(Axis::Vertical)),
        ("columns(3), from the lower right", seven().columns(3).start_corner(Corner::LowerRight)),
        ("columns(4), centred", seven().columns(4).align(Align2::CENTER_CENTER)),
    ];
    figure(144.0, samples.map(|(title, grid)| (title, grid.into())), "grids");
}

#[test]
fn the_gallery_in_its_textured_skin() {
    gallery(
        Skin::Parchment,
        Page::Options,
        &[egui::Key::ArrowDown, egui::Key::Enter, egui::Key::ArrowDown],
        "parchment",
    );
}

fn every_widget(theme: Option<Theme>, name: &str) {
    let mut harness = skinned(theme, Sampler::default().view());
    harness.state_mut().select("Field");
    rest(&mut harness);
    harness.key_press(egui::Key::Enter);
    harness.run_steps(4);
    harness.event(egui::Event::Text(" the Long".into()));
    harness.key_press(egui::Key::Enter);
    harness.run_steps(4);
    harness.state_mut().select("Stepper");
    rest(&mut harness);
    harness.key_press(egui::Key::ArrowUp);
    compare(&mut harness, name);
}

#[test]
fn every_widget_in_the_textured_skin() {
    every_widget(None, "parchment-widgets");
}

#[test]
fn every_widget_in_high_contrast() {
    every_widget(Some(Theme::high_contrast()), "high-contrast");
}

#[test]
fn a_mirrored_page_a_dialog_and_the_keyboard_in_the_textured_skin() {
    let sampler = Sampler::default();
    let is_mirrored = State::new(true);
    let mut harness = skinned(None, stack(sampler.view()).mirrored(&is_mirrored).into());
    sampler.dialog.set(true);
    compare(&mut harness, "parchment-dialog");

    sampler.dialog.set(false);
    is_mirrored.set(false);
    rest(&mut harness);
    harness.state_mut().select("Empty");
    [PadButton::South, PadButton::Down].into_iter().for_each(|button| tap(&mut harness, button));
    compare(&mut harness, "parchment-keyboard");
}

#[test]
fn the_controls_for_pads_and_four_seats_in_the_textured_skin() {
    let (mut harness, seats) = (skinned(None, pad_controls()), Seats::new(4));
    harness.state_mut().use_seats(&seats);
    for (seat, name) in seats.all().zip(["Dismantle", "Ice", "Knight", "Mage"]) {
        seats.assign(seat, Controller::Pad(PadId(seat.number() - 1)));
        harness.step();
        harness.state_mut().select_for(seat, name);
    }
    for (pad, button) in [(2, PadButton::Right), (0, PadButton::South)] {
        send_pad_input(&harness.ctx, Input::PadDown(PadId(pad), button));
    }
    send_pad_input(&harness.ctx, Input::PadUp(PadId(2), PadButton::Right));
    harness.run_steps(26);
    compare_now(&mut harness, "parchment-controls");
}

#[test]
fn rows_that_fit_their_text() {
    let page = |[subtitles, volume, quality, high, apply]: [&'static str; 5]| {
        let rows = (
            toggle(subtitles, &State::new(true)),
            slider(0..=100, &State::new(70)).label(volume),
            stepper([high], &State::new(high)).label(quality),
            row(button(apply)),
        );
        column(rows).padding(8.0).background(Background::Panel)
    };
    let english = ["Subtitles", "Voices", "Shadows", "High", "Apply"];
    let german =
        ["Untertitel in Zwischensequenzen", "Lautstärke der Stimmen", "Schatten", "Hoch", "Übernehmen"];
    let pages = (page(english), page(german).text_scale(1.5), page(english).mirrored(true));
    let pages = grid(pages).columns(3).cell([0.0, 270.0]).stretch(true).spacing(16.0);
    let mut screen = Screen::new(pages.theme(Theme::default()));
    compare(
        &mut Harness::builder().with_size([1080.0, 286.0]).build_ui(move |ui| _ = screen.show(ui)),
        "fitting",
    );
}

//! Kept meshes give the same pixels as new ones.
//!
//! Two screens follow the same states. One lives in one context. The other is shown in a new context for
//! every frame, so it can keep no glyph, mesh or texture coordinate.

use egui::{Context, FontId};
use egui_reticle::prelude::*;
use egui_reticle_tests::stage::Stage;

use super::raster::{Picture, Raster};
use crate::support::xywh;

const PIXELS: [usize; 2] = [320, 240];

#[derive(Clone, Default)]
struct Model {
    on: State<bool>,
    open: State<bool>,
    volume: State<u8>,
    title: State<String>,
    faded: State<bool>,
    card: State<f32>,
    offset: State<f64>,
}

impl Model {
    fn screen(&self) -> Screen {
        let position = ScrollPosition::new();
        let tiles = virtual_grid(500, |item, _| button(format!("Item {item}")))
            .cell([70.0, 28.0])
            .position(&position);
        let card = stack(label("Over")).background(Background::Popup);
        let page = column((
            heading(&self.title),
            toggle("VSync", &self.on).first_selected(),
            slider(0..=9, &self.volume)
                .label("Volume")
                .alpha(self.faded.map(|faded| if *faded { 0.4 } else { 1.0 })),
            dropdown(["Low", "High"], &State::new("High")).open(&self.open),
            tiles.watch(&self.offset, move |_, _, offset| position.scroll_to(Axis::Vertical, offset)),
            card.rect(self.card.map(|x| xywh([*x, 60.0, 80.0, 90.0]))),
        ));
        Screen::new(page.background(Background::Screen))
    }
}

struct Twins {
    model: Model,
    stage: Stage,
    raster: Raster,
    kept: Screen,
    fresh: Screen,
    /// Gives a context the settings of the day.
    set_up: fn(&Context),
    last: Option<Picture>,
}

impl Twins {
    fn new() -> Self {
        let (model, stage) = (Model::default(), Stage::new(PIXELS.map(|side| side as f32)));
        let (kept, fresh) = (model.screen(), model.screen());
        let mut twins =
            Self { model, stage, raster: Raster::default(), kept, fresh, set_up: |_| (), last: None };
        twins.compare(|_| (), |_| ());
        twins
    }

    /// Runs a frame of each, with other text laid out before and after the kept screen. Returns whether the
    /// picture has changed since the last one.
    #[track_caller]
    fn compare(&mut self, before: impl Fn(&Context), after: impl Fn(&Context)) -> bool {
        let mut stage = Stage { time: self.stage.time - 1.0 / 60.0, ..Stage::new(self.stage.size) };
        let mut raster = Raster::default();
        (self.set_up)(&stage.ctx);
        raster.upload(&stage.frame(|_| ()));
        let fresh = stage.frame(|ui| _ = self.fresh.show(ui));
        raster.upload(&fresh);

        let kept = self.stage.frame(|ui| {
            before(ui);
            self.kept.show(ui);
            after(ui);
        });
        self.raster.upload(&kept);
        let picture = self.raster.draw(&kept, PIXELS);
        assert_eq!(picture.differences(&raster.draw(&fresh, PIXELS)), 0);
        let has_changed = self.last.as_ref().is_some_and(|last| last.differences(&picture) > 0);
        self.last = Some(picture);
        has_changed
    }

    #[track_caller]
    fn assert_follows(&mut self, frames: usize, change: impl FnOnce(&mut Self)) {
        change(self);
        assert!((0..frames).filter(|_| self.compare(|_| (), |_| ())).count() > 0, "the change does not show");
    }

    fn atlas(&self) -> (usize, f32) {
        self.stage.ctx.fonts(|fonts| (fonts.font_image_resolution()[1], fonts.font_atlas_fill_ratio()))
    }
}

fn lay_out_alphabet(ctx: &Context, size: f32) {
    let letters = ('A'..='z').collect();
    ctx.fonts_mut(|fonts| fonts.layout_no_wrap(letters, FontId::proportional(size), Color32::WHITE));
}

#[test]
fn when_the_atlas_grows_before_or_after_the_screen_in_a_pass() {
    let mut twins = Twins::new();
    let small = twins.atlas().0;
    assert!(!twins.compare(|ctx| lay_out_alphabet(ctx, 100.0), |_| ()));
    let grown = twins.atlas().0;
    assert!(!twins.compare(|_| (), |ctx| lay_out_alphabet(ctx, 200.0)));
    assert!(small < grown && grown < twins.atlas().0);
    assert!(!twins.compare(|_| (), |_| ()));
}

#[test]
fn when_the_atlas_is_full_and_starts_again() {
    let (mut twins, mut was_cleared) = (Twins::new(), false);
    for size in (0..40_u8).map(|step| 120.0 + f32::from(step)) {
        let filled = twins.atlas().1;
        assert!(!twins.compare(|_| (), |ctx| lay_out_alphabet(ctx, size)));
        was_cleared |= twins.atlas().1 < filled;
        if was_cleared {
            break;
        }
    }
    assert!(was_cleared && !twins.compare(|_| (), |_| ()));
}

#[test]
fn when_the_zoom_the_theme_or_the_fonts_change() {
    let changes: [fn(&Context); 3] = [
        |ctx| ctx.set_theme(egui::Theme::Light),
        |ctx| ctx.set_zoom_factor(1.5),
        |ctx| {
            let mut fonts = egui::FontDefinitions::default();
            fonts
                .families
                .insert(egui::FontFamily::Proportional, fonts.families[&egui::FontFamily::Monospace].clone());
            ctx.set_fonts(fonts);
        },
    ];
    for change in changes {
        let mut twins = Twins::new();
        change(&twins.stage.ctx);
        // egui itself takes a frame to work out the window's size under a new zoom.
        twins.raster.upload(&twins.stage.frame(|ui| _ = twins.kept.show(ui)));
        twins.assert_follows(2, |twins| twins.set_up = change);
    }
}

#[test]
fn through_fades_overlap_text_changes_and_a_popup() {
    let mut twins = Twins::new();
    twins.assert_follows(8, |twins| twins.model.on.set(true));
    twins.assert_follows(1, |twins| twins.model.faded.set(true));
    twins.assert_follows(1, |twins| twins.model.volume.set(7));
    twins.assert_follows(1, |twins| twins.model.card.set(130.5));
    twins.assert_follows(1, |twins| twins.model.title.set("Größe, ширина".to_owned()));
    twins.assert_follows(11, |twins| twins.model.open.set(true));
    twins.assert_follows(11, |twins| twins.model.open.set(false));
}

#[test]
fn through_scrolling_under_a_clip_and_a_resize() {
    let mut twins = Twins::new();
    for _ in 0..24 {
        twins.assert_follows(1, |twins| twins.model.offset.update(|offset| *offset += 3.3));
    }
    twins.assert_follows(1, |twins| twins.stage.size.x = 250.0);
}

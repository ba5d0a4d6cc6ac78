//! The gallery as an eframe app: its window, its storage and its one island.

use egui_reticle::prelude::*;

use super::save::Loaded;
use super::settings::{Skin, describe};
use super::{Art, Gallery};

/// Below this width, side panels are left out.
const NARROW: f32 = 900.0;

/// The gallery in a window.
pub struct GalleryApp {
    gallery: Gallery,
    screen: Screen,
    loaded: Loaded,
    applied: egui_reticle::reactive::Changes<super::settings::Settings>,
    motto: State<String>,
}

impl GalleryApp {
    /// Loads the saved settings and builds the screen.
    pub fn new(context: &eframe::CreationContext<'_>) -> Self {
        #[cfg_attr(target_arch = "wasm32", expect(unused_mut))]
        let mut loaded = context.storage.map(Loaded::from).unwrap_or_default();
        #[cfg(not(target_arch = "wasm32"))]
        if let Some((storage, folder)) = context.storage.zip(eframe::storage_dir(super::APP_ID)) {
            loaded.rescue_file(storage, &folder.join("app.ron"));
        }
        let app = Self::with(&context.egui_ctx, loaded);
        app.screen
            .listeners()
            .on_change(&app.gallery.settings, |change| describe(change).iter().for_each(|line| say(line)))
            .keep();
        app
    }

    /// The same with no window or storage, for tests.
    pub fn with(ctx: &egui::Context, loaded: Loaded) -> Self {
        // Only a theme file has pictures to decode, and the web has none.
        #[cfg(not(target_arch = "wasm32"))]
        egui_extras::install_image_loaders(ctx);
        let gallery = Gallery::new(loaded.settings.clone(), Art::load(ctx));
        if let Some(notice) = &loaded.notice {
            eprintln!("{notice}");
            gallery.notice.set(notice.clone());
        }
        let mut screen = Screen::new(gallery.view());
        screen.use_bindings(&lens!(gallery.settings, bindings));

        ctx.all_styles_mut(|style| {
            for (text_style, font) in &mut style.text_styles {
                font.size = match text_style {
                    egui::TextStyle::Heading => 27.0,
                    egui::TextStyle::Small => 14.0,
                    _ => 17.0,
                };
            }
            style.visuals.widgets.inactive.corner_radius = 4.into();
        });
        let themed = ctx.clone();
        let follow_skin = move |skin: &Skin| {
            themed.set_theme(if matches!(skin, Skin::Light | Skin::Parchment) {
                egui::Theme::Light
            } else {
                egui::Theme::Dark
            })
        };
        screen.listeners().on_value(&lens!(gallery.settings, theme), follow_skin).keep();
        Self {
            applied: gallery.history.saved().changes(),
            motto: lens!(gallery.settings, motto),
            gallery,
            screen,
            loaded,
        }
    }

    /// What the menus show and change.
    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        if ui.cumulative_pass_nr() == 0 {
            let can_draw =
                |name: &str| ui.fonts_mut(|fonts| fonts.has_glyphs(&egui::FontId::default(), name));
            self.gallery.languages.reset(super::languages::choices(can_draw));
        }
        self.gallery.is_narrow.set(ui.available_width() < NARROW);
        self.screen.show_with(ui, |_, ui| {
            let mut motto = self.motto.get();
            match self.gallery.settings.with(|settings| settings.theme) {
                Skin::Console => ui.visuals_mut().extreme_bg_color = Theme::console().face.normal,
                Skin::Parchment => ui.visuals_mut().extreme_bg_color = Color32::from_rgb(248, 234, 200),
                Skin::Dark | Skin::Light | Skin::Contrast => {}
            }
            let editor = egui::TextEdit::singleline(&mut motto)
                .hint_text("Motto (a plain egui TextEdit)")
                .margin(12.0);
            let response = ui.add(editor.desired_width(f32::INFINITY));
            ui.accesskit_node_builder(response.id, |node| node.set_label("Motto editor"));
            if response.changed() {
                self.motto.set_from(motto, Source::Keyboard);
            }
        });
        let wanted = (self.gallery.overlay.get(), self.gallery.rule.get());
        if wanted != (self.screen.settings().show_navigation, self.screen.settings().rule) {
            self.screen.configure(|settings| (settings.show_navigation, settings.rule) = wanted);
        }
    }
}

impl eframe::App for GalleryApp {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.show(ui);
        if let Some(storage) = frame.storage_mut().filter(|_| !self.applied.drain().is_empty()) {
            self.save(storage);
            storage.flush();
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.loaded.store(storage, &self.gallery.history.saved().get());
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn say(line: &str) {
    use std::io::Write;

    // A closed pipe is no reason to stop the menus.
    let _ = writeln!(std::io::stdout(), "{line}");
}

#[cfg(target_arch = "wasm32")]
fn say(line: &str) {
    web_sys::console::log_1(&line.into());
}

//! The gallery: the menus of a game that does not exist.

mod app;
mod art;
mod backdrop;
mod chrome;
mod grid_page;
mod inventory;
pub mod item;
mod languages;
mod main_menu;
mod navigation_page;
mod options;
mod parchment;
pub mod save;
pub mod settings;
mod states_page;
#[cfg(not(target_arch = "wasm32"))]
pub mod theme_watch;

use egui_reticle::ThemeFile;
use egui_reticle::prelude::*;

pub use self::app::GalleryApp;
pub use self::art::Art;
pub use self::parchment::Parchment;
use self::settings::{Settings, Skin};

/// The name under which eframe stores the gallery's settings.
pub const APP_ID: &str = "reticle-gallery";

/// The gallery's own commands.
const UNDO: Nav = Nav::App("undo");
const APPLY: Nav = Nav::App("apply");
const OVERLAY: Nav = Nav::App("overlay");

/// A page of the gallery.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names are the pages' titles")]
pub enum Page {
    Main,
    Options,
    Inventory,
    Grid,
    States,
    Navigation,
}

/// Everything that the menus show and change. It needs no window.
#[derive(Clone)]
pub struct Gallery {
    /// The settings as they are being edited.
    pub settings: State<Settings>,
    /// Undo, Apply and Revert over them.
    pub history: History<Settings>,
    /// The open pages.
    pub pages: Pages<Page>,
    /// Whether the window is too narrow for side panels.
    pub is_narrow: State<bool>,
    /// Whether the navigation overlay is on.
    pub overlay: State<bool>,
    /// How moves pick their control.
    pub rule: State<NavRule>,
    /// A message about the saved settings, or nothing.
    pub notice: State<String>,
    /// What a theme file changes in the chosen theme.
    pub theme_file: State<ThemeFile>,
    /// Why that file was not taken when it was last saved, or nothing.
    pub theme_mistake: State<String>,
    languages: List<Choice<String>>,
    art: Art,
}

impl Gallery {
    /// The gallery, open on its Options page.
    pub fn new(settings: Settings, art: Art) -> Self {
        let (settings, pages) = (State::new(settings).named("settings"), Pages::new(Page::Main));
        pages.push(Page::Options);
        let (is_narrow, overlay, rule, notice, theme_file, theme_mistake) = Default::default();
        let (history, languages) = (History::new(&settings), languages::choices(|_| true).collect());
        Self {
            history,
            settings,
            pages,
            is_narrow,
            overlay,
            rule,
            notice,
            theme_file,
            theme_mistake,
            languages,
            art,
        }
    }

    /// The whole screen.
    pub fn view(&self) -> View {
        let (gallery, overlay) = (self.clone(), self.overlay.clone());
        let pages = page_stack(&self.pages, move |page| match page {
            Page::Main => main_menu::page(&gallery),
            Page::Options => options::page(&gallery),
            Page::Inventory => inventory::page(&gallery),
            Page::Grid => grid_page::page(&gallery),
            Page::States => states_page::page(&gallery),
            Page::Navigation => navigation_page::page(&gallery),
        });
        let art = self.art.clone();
        stack((backdrop::backdrop(self), pages, chrome::alert(&self.theme_mistake)))
            .restyle_with(lens!(self.settings, theme), move |theme, skin: &Skin| match skin {
                Skin::Console => *theme = Theme::console(),
                Skin::Contrast => *theme = Theme::high_contrast(),
                Skin::Parchment => theme.clone_from(&art.parchment().theme),
                Skin::Dark | Skin::Light => {}
            })
            .restyle_with(&self.theme_file, |theme, file: &ThemeFile| file.apply(theme))
            .restyle_with(&self.is_narrow, |theme, is_narrow: &bool| {
                if *is_narrow {
                    (theme.text_size, theme.inset, theme.control_height) = (16.0, 10.0, 42.0);
                }
            })
            .screen_wide()
            .on(EventKind::Command, move |cx, event| {
                if *event == Event::Command(OVERLAY) { overlay.update(|on| *on = !*on) } else { cx.pass() }
            })
            .into()
    }

    fn is_wide(&self) -> Derived<bool> {
        self.is_narrow.map(|is_narrow| !is_narrow)
    }
}

//! The gallery: the menus of a game that does not exist.

mod app;
mod art;
mod backdrop;
mod chrome;
mod grid_page;
mod inventory;
mod item;
mod languages;
mod main_menu;
mod navigation_page;
mod options;
pub mod save;
pub mod settings;
mod states_page;

use egui_reticle::prelude::*;

pub use self::app::GalleryApp;
pub use self::art::Art;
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
    languages: List<Choice<String>>,
    art: Art,
}

impl Gallery {
    /// The gallery, open on its Options page.
    pub fn new(settings: Settings, art: Art) -> Self {
        let (settings, pages) = (State::new(settings).named("settings"), Pages::new(Page::Main));
        pages.push(Page::Options);
        let (is_narrow, overlay, rule, notice) = Default::default();
        let (history, languages) = (History::new(&settings), languages::choices(|_| true).collect());
        Self { history, settings, pages, is_narrow, overlay, rule, notice, languages, art }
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
        stack((backdrop::backdrop(self.pages.top().map(|page| *page != Some(Page::Main))), pages))
            .restyle_with(
                combine((lens!(self.settings, theme), &self.is_narrow), |both| both),
                |theme, (skin, is_narrow): &(Skin, bool)| {
                    if *skin == Skin::Console {
                        *theme = Theme::console();
                    }
                    if *is_narrow {
                        (theme.text_size, theme.inset, theme.control_height) = (16.0, 10.0, 42.0);
                    }
                },
            )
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

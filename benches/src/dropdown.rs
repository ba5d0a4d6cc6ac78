//! A dropdown of 100,000 options, eight of which are in view.

use egui::{ComboBox, Popup};
use egui_reticle::prelude::*;
use egui_reticle::theme_of;
use egui_reticle_tests::stage::{Frame, Stage};

use crate::buttons::{WINDOW, glyphs, names};
use crate::timing::{Race, race, timed};

const OPTIONS: usize = 100_000;
/// The caption and eight rows, of five glyphs each.
const OPEN_GLYPHS: usize = 9 * 5;

struct Ours(Stage, Screen);

impl Ours {
    fn new() -> Self {
        let screen = Screen::new(dropdown_by_index(names(OPTIONS), &State::new(0)).first_selected());
        let mut ours = Self(Stage::new(WINDOW), screen);
        ours.frame();
        ours
    }

    fn frame(&mut self) -> Frame {
        self.0.frame(|ui| _ = self.1.show(ui))
    }

    /// The frame with the key press, and the one in which the list's fade has ended.
    fn press(&mut self, key: egui::Key) -> Frame {
        self.0.tap(key);
        self.frame();
        self.0.time += 1.0;
        self.frame()
    }
}

struct Peer {
    stage: Stage,
    names: Vec<String>,
    chosen: usize,
    shows_rows: bool,
}

impl Peer {
    fn new(shows_rows: bool) -> Self {
        let mut peer = Self { stage: Stage::new(WINDOW), names: names(OPTIONS), chosen: 0, shows_rows };
        peer.frame();
        peer
    }

    fn frame(&mut self) -> Frame {
        let Self { stage, names, chosen, shows_rows } = self;
        stage.time += 1.0;
        stage.frame(|ui| {
            let ink = Some(theme_of(ui.style()).ink.normal);
            ui.visuals_mut().override_text_color = ink;
            let (row, gap) = (ui.spacing().interact_size.y, ui.spacing().item_spacing.y);
            let height = 8.0 * (row + gap);
            ComboBox::from_id_salt("options").height(height).selected_text(&names[*chosen]).show_ui(
                ui,
                |ui| {
                    ui.visuals_mut().override_text_color = ink;
                    let mut rows = |ui: &mut egui::Ui, rows: std::ops::Range<usize>| {
                        rows.for_each(|index| _ = ui.selectable_value(chosen, index, &names[index]))
                    };
                    if *shows_rows {
                        _ = egui::ScrollArea::vertical().max_height(height).show_rows(ui, row, OPTIONS, rows)
                    } else {
                        rows(ui, 0..OPTIONS)
                    }
                },
            );
        })
    }

    fn click(&mut self) {
        [true, false].into_iter().for_each(|pressed| self.stage.mouse(pos2(20.0, 8.0), pressed));
    }
}

/// Our list fades in from nothing, so the frame that first draws it is counted too. The peer's is not.
pub fn opening() -> Race {
    let (mut ours, mut peer) = (Ours::new(), Peer::new(false));
    let open_ours = || {
        let mut frame = None;
        let took = timed(|| frame = Some(ours.press(egui::Key::Enter)));
        assert!(frame.is_some_and(|frame| glyphs(&frame) >= OPEN_GLYPHS));
        ours.press(egui::Key::Escape);
        took
    };
    let open_peer = || {
        peer.click();
        let took = timed(|| peer.frame());
        assert!(Popup::is_any_open(&peer.stage.ctx));
        Popup::close_all(&peer.stage.ctx);
        peer.frame();
        took
    };
    race(open_ours, open_peer)
}

pub fn still() -> Race {
    let (mut ours, mut peer) = (Ours::new(), Peer::new(true));
    ours.press(egui::Key::Enter);
    peer.click();
    let race = race(|| timed(|| ours.frame()), || timed(|| peer.frame()));
    let drawn = [ours.frame(), peer.frame()].map(|frame| glyphs(&frame));
    assert!(drawn.iter().all(|glyphs| (OPEN_GLYPHS - 5..2 * OPEN_GLYPHS).contains(glyphs)), "{drawn:?}");
    race
}

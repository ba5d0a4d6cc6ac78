//! A window full of labelled buttons: still, selected in turn, scrolling, and new.

use egui::{FontId, Sense, StrokeKind, Ui};
use egui_reticle::prelude::*;
use egui_reticle::theme_of;
use egui_reticle_tests::stage::{Frame, Stage};

use crate::timing::{Race, race, timed};

pub const WINDOW: Vec2 = vec2(1920.0, 1080.0);
const CELL: Vec2 = vec2(86.0, 40.0);
const GAP: Vec2 = vec2(6.0, 3.0);
const COLUMNS: usize = 20;

pub fn names(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("Item {n}")).collect()
}

/// How many glyphs in the theme's ink are in view. Both sides use that colour for nothing else.
pub fn glyphs(frame: &Frame) -> usize {
    let ink = theme_of(&egui::Style::default()).ink.normal;
    let in_view = |(clip, mesh): (Rect, &egui::Mesh)| {
        mesh.vertices.iter().filter(|vertex| vertex.color == ink && clip.contains(vertex.pos)).count()
    };
    frame.meshes().map(in_view).sum::<usize>() / 4
}

#[track_caller]
fn assert_same_text(ours: &Frame, peer: &Frame) {
    let (ours, peer) = (glyphs(ours), glyphs(peer));
    assert!(ours > 3000 && ours.abs_diff(peer) < peer / 20, "we drew {ours} glyphs and the peer {peer}");
}

pub fn buttons(names: &[String]) -> Screen {
    let cells = names.iter().enumerate().map(|(index, name)| button(name).on_click(index));
    Screen::new(grid(cells).cell(CELL).spacing(GAP).columns(COLUMNS).first_selected())
}

/// A virtual grid that is scrolled by ten points in each frame.
pub struct Scrolling {
    stage: Stage,
    screen: Screen,
    position: ScrollPosition,
}

impl Scrolling {
    pub fn new(names: Vec<String>) -> Self {
        let position = ScrollPosition::new();
        let cells = virtual_grid(&List::from(names), |name, index| button(name).on_click(index.get()));
        let screen = Screen::new(cells.cell(CELL).spacing(GAP).columns(COLUMNS).position(&position));
        Self { stage: Stage::new(WINDOW), screen, position }
    }

    pub fn frame(&mut self, offset: f32) -> Frame {
        self.position.scroll_to(Axis::Vertical, offset.into());
        self.stage.frame(|ui| _ = self.screen.show(ui))
    }
}

/// Offsets ten points apart, from `start` over `span` and back, for ever.
pub fn to_and_fro(start: f32, span: usize) -> impl FnMut() -> f32 {
    let mut travelled = 0;
    move || {
        travelled = (travelled + 10) % (2 * span);
        start + span.abs_diff(span.abs_diff(travelled)) as f32
    }
}

/// What someone who knows egui well would write: only the rows in view, and no widgets but `interact`.
struct Expert {
    stage: Stage,
    names: Vec<String>,
    selected: usize,
    /// When each button last had the selection.
    left_at: Vec<f64>,
}

impl Expert {
    fn new(count: usize) -> Self {
        Self { stage: Stage::new(WINDOW), names: names(count), selected: 0, left_at: vec![-1.0; count] }
    }

    fn frame(&mut self, offset: f32) -> Frame {
        let Self { stage, names, selected, left_at } = self;
        stage.frame(|ui| {
            let (theme, now) = (theme_of(ui.style()), ui.input(|input| input.time));
            for (key, step) in [(egui::Key::ArrowRight, 1), (egui::Key::ArrowLeft, -1)] {
                if ui.input(|input| input.key_pressed(key)) {
                    left_at[*selected] = now;
                    *selected = selected.saturating_add_signed(step);
                }
            }
            ui.spacing_mut().item_spacing = GAP;
            let area = egui::ScrollArea::vertical().auto_shrink(false).vertical_scroll_offset(offset);
            area.show_rows(ui, CELL.y, names.len() / COLUMNS, |ui, rows| {
                for row in rows {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), CELL.y));
                    for (column, index) in (row * COLUMNS..).take(COLUMNS).enumerate() {
                        let rect =
                            Rect::from_min_size(line.min + Vec2::X * (CELL.x + GAP.x) * column as f32, CELL);
                        let glow = if index == *selected {
                            1.0
                        } else {
                            1.0 - (now - left_at[index]) as f32 / theme.fade_seconds
                        };
                        paint_button(ui, &theme, rect, index, &names[index], glow);
                    }
                }
            });
        })
    }
}

fn paint_button(ui: &Ui, theme: &Theme, rect: Rect, index: usize, name: &str, glow: f32) {
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
    let face = if response.hovered() { theme.face.highlighted } else { theme.face.normal };
    let face = if glow > 0.0 { face.lerp_to_gamma(theme.face.selected, glow) } else { face };
    ui.painter().rect_filled(rect, theme.radius, face);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        name,
        FontId::proportional(theme.text_size),
        theme.ink.normal,
    );
    if glow == 1.0 {
        ui.painter().rect_stroke(rect, theme.radius, (theme.ring_width, theme.ring), StrokeKind::Outside);
    }
}

pub fn still() -> Race {
    let (mut stage, mut screen, mut expert) = (Stage::new(WINDOW), buttons(&names(500)), Expert::new(500));
    let mut ours = || stage.frame(|ui| _ = screen.show(ui));
    let race = race(|| timed(&mut ours), || timed(|| expert.frame(0.0)));
    assert_same_text(&ours(), &expert.frame(0.0));
    race
}

pub fn selecting() -> Race {
    let (mut stage, mut screen, mut expert) = (Stage::new(WINDOW), buttons(&names(500)), Expert::new(500));
    let along_the_row = || {
        [egui::Key::ArrowRight, egui::Key::ArrowLeft].into_iter().flat_map(|key| [key; COLUMNS - 1]).cycle()
    };
    let (mut our_keys, mut peer_keys, mut frames) = (along_the_row(), along_the_row(), 0);
    stage.frame(|ui| _ = screen.show(ui));
    let mut moves = screen.selection().changes();
    let mut ours = || {
        frames += 1;
        stage.tap(our_keys.next().unwrap());
        stage.frame(|ui| _ = screen.show(ui))
    };
    let mut peer = || {
        expert.stage.tap(peer_keys.next().unwrap());
        expert.frame(0.0)
    };
    let race = race(|| timed(&mut ours), || timed(&mut peer));
    assert_same_text(&ours(), &peer());
    assert_eq!(moves.drain().len(), frames);
    assert!(expert.left_at[..COLUMNS].iter().all(|time| *time > 0.0));
    race
}

pub fn scrolling() -> Race {
    let (mut ours, mut expert) = (Scrolling::new(names(100_000)), Expert::new(100_000));
    let (mut our_offset, mut peer_offset) = (to_and_fro(50_000.0, 100_000), to_and_fro(50_000.0, 100_000));
    let race = race(|| timed(|| ours.frame(our_offset())), || timed(|| expert.frame(peer_offset())));
    assert_same_text(&ours.frame(60_000.0), &expert.frame(60_000.0));
    race
}

pub fn flat() -> Race {
    let cycled = |count| names(1000).into_iter().cycle().take(count).collect();
    let (mut million, mut thousand) = (Scrolling::new(cycled(1_000_000)), Scrolling::new(cycled(1000)));
    // The same thousand names, from the middle of the million.
    let middle = (CELL.y + GAP.y) * (500_000 / COLUMNS) as f32;
    let (mut far, mut near) = (to_and_fro(middle, 1000), to_and_fro(0.0, 1000));
    let race = race(|| timed(|| million.frame(far())), || timed(|| thousand.frame(near())));
    assert_same_text(&million.frame(middle), &thousand.frame(0.0));
    race
}

pub fn first_frame() -> Race {
    let (names, mut stage, mut peer_stage) = (names(500), Stage::new(WINDOW), Stage::new(WINDOW));
    let mut ours = || {
        let mut screen = buttons(&names);
        stage.frame(|ui| _ = screen.show(ui))
    };
    // Its `Grid` is spared the sizing pass of a first frame.
    let mut peer = || {
        peer_stage.frame(|ui| {
            ui.visuals_mut().override_text_color = Some(theme_of(ui.style()).ink.normal);
            egui::Grid::new("buttons").spacing(GAP).show(ui, |ui| {
                for row in names.chunks(COLUMNS) {
                    row.iter().for_each(|name| _ = ui.add(egui::Button::new(name).min_size(CELL)));
                    ui.end_row();
                }
            });
        })
    };
    let race = race(|| timed(&mut ours), || timed(&mut peer));
    assert_same_text(&ours(), &peer());
    race
}

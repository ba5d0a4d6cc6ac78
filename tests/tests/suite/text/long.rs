use egui_reticle::TEXT_LIMIT;
use egui_reticle::prelude::*;
use egui_reticle_tests::stage::Stage;

use super::*;
use crate::support::*;

/// The most bytes in use at once, those in use after some frames, and the vertices of the last one.
fn cost(mut show: impl FnMut(&mut egui::Ui)) -> [f64; 3] {
    let (mut stage, mut vertices) = (Stage::new([640.0, 480.0]), 0);
    stage.frame(|ui| _ = ui.label("Loads the fonts"));
    let heap = allocation_counter::measure(|| {
        (0..4).for_each(|_| {
            vertices = stage.frame(&mut show).meshes().map(|(_, mesh)| mesh.vertices.len()).sum()
        })
    });
    [heap.bytes_max as f64, heap.bytes_current as f64, vertices as f64]
}

/// `LABEL_BYTES` sets the length, for the figures in the manual.
#[test]
fn a_long_label_takes_about_the_memory_of_eguis_and_draws_only_what_is_in_view() {
    let bytes = std::env::var("LABEL_BYTES").map_or(60_000, |bytes| bytes.parse().unwrap());
    // egui shares the rows of lines that are equal, so none are.
    for (word, ending) in [("word", " "), ("word", " and more\n"), ("x", ""), ("מילה", " ")] {
        let vocabulary = if ending.contains('\n') { usize::MAX } else { 5000 };
        let mut text =
            String::from_iter((0..bytes / 4).map(|number| format!("{word}{}{ending}", number % vocabulary)));
        text.truncate(text.floor_char_boundary(bytes));
        let theirs = cost(|ui| _ = egui::ScrollArea::vertical().show(ui, |ui| ui.label(&text)));
        let mut screen = Screen::new(scroll(column(label(&text))));
        let ours = cost(|ui| _ = screen.show(ui));
        println!(
            "{word:?} {ending:?}: {:.0?} MB, egui {:.0?} MB",
            ours.map(|it| it / 1e6),
            theirs.map(|it| it / 1e6)
        );
        assert!(
            ours[0] < theirs[0] * 1.6 && ours[1] < theirs[1] * 1.6,
            "{word}{ending}: {ours:?}, {theirs:?}"
        );
        assert!((1000.0..30_000.0).contains(&ours[2]), "{ours:?}");
    }
}

#[test]
fn a_long_label_is_drawn_to_its_end_on_its_own_side() {
    let text = "Name Surname\n".repeat(2000) + "End";
    let position = ScrollPosition::new();
    let mut app =
        App::alone(Screen::new(scroll(column(label(text).align(Align2::RIGHT_TOP))).position(&position)));
    position.scroll_to(Axis::Vertical, f64::MAX);
    app.rest();
    let frame = app.frame();
    let corners = frame.meshes().flat_map(|(_, mesh)| &mesh.vertices).filter(|it| it.uv.x > 0.0);
    let last = Vec::from_iter(corners.map(|it| it.pos).filter(|at| at.y > 466.0 && at.x < 631.0));
    assert!(last.len() == 12 && last.iter().all(|at| at.x > 600.0), "three letters at the right: {last:?}");
}

#[test]
fn past_the_limit_an_ellipsis_stands_for_the_rest() {
    let ui = drive(scroll(column(label("é".repeat(TEXT_LIMIT)))));
    assert_eq!(texts(&ui), ["é".repeat(TEXT_LIMIT / 2) + "…"]);
}

//! What is not a race: memory, allocations and the worst frame.

use allocation_counter::measure;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle_tests::stage::Stage;

use egui_reticle_benches::buttons::{Scrolling, WINDOW, buttons, names, to_and_fro};
use egui_reticle_benches::column::{Chat, entries};
use egui_reticle_benches::timing::timed;

fn main() {
    let [few, many] = [1000, 101_000].map(bytes_of_screen);
    eprintln!("bytes per retained button\t{}", (many - few) / 100_000);
    eprintln!(
        "bytes per button in view, with its meshes\t{}",
        (bytes_of_screen(500) - bytes_of_screen(100)) / 400
    );

    eprintln!(
        "bytes per entry of a chat of a million, beyond the items\t{:.2}",
        bytes_of_chat(1_000_000) as f64 / 1e6
    );

    let mut ui = Driver::new(grid(names(500).iter().map(button)).first_selected());
    ui.rest();
    eprintln!("allocations in the core on a still frame\t{}", measure(|| ui.advance(1.0)).count_total);

    // Each frame is played three times, so that a pause of the whole machine is not taken for ours.
    let mut best = vec![u128::MAX; 2000];
    for _ in 0..3 {
        let (mut grid, mut offset) = (Scrolling::new(names(100_000)), to_and_fro(50_000.0, 100_000));
        (0..10).for_each(|_| _ = grid.frame(offset()));
        best.iter_mut().for_each(|best| *best = timed(|| grid.frame(offset())).as_nanos().min(*best));
    }
    best.sort_unstable();
    eprintln!("scrolling frame in nanoseconds: median, worst of 2000\t{}\t{}", best[1000], best[1999]);
}

/// The heap that a shown screen holds. egui's own is left out by counting what dropping the screen gives back.
fn bytes_of_screen(count: usize) -> i64 {
    let (mut stage, mut screen) = (Stage::new(WINDOW), buttons(&names(count)));
    (0..2).for_each(|_| _ = stage.frame(|ui| _ = screen.show(ui)));
    -measure(|| drop(screen)).bytes_current
}

/// The heap that a chat's screen holds after a thousand views from all over it have been read.
fn bytes_of_chat(count: usize) -> i64 {
    let mut chat = Chat::new(&entries(count));
    for item in (0..count).step_by(count / 1000) {
        chat.position.scroll_to_item(item);
        chat.frame();
    }
    -measure(|| drop(chat.screen)).bytes_current
}

//! Times Reticle beside its peers.
//!
//! With no argument it prints the table: name, our nanoseconds, the peer's, and the peer's over ours. Memory and
//! the worst frame go to standard error. `survey` times every feature at three sizes instead. Any further
//! argument keeps only the rows whose names contain it.

use std::process::{Command, ExitCode};

use egui_reticle_benches::timing::Race;
use egui_reticle_benches::{buttons, column, dropdown, layout, moves, options, signals, survey};

type Row = (&'static str, fn() -> Race);

const ROWS: [Row; 19] = [
    ("still-500", buttons::still),
    ("selecting-500", buttons::selecting),
    ("scrolling-100k", buttons::scrolling),
    ("options-40", options::race),
    ("first-frame-500", buttons::first_frame),
    ("flat-1m", buttons::flat),
    ("column-open-1m", column::opening),
    ("column-append-1m", column::appending),
    ("column-resize-1m", column::resizing),
    ("column-scroll-1m", column::scrolling),
    ("dropdown-open-100k", dropdown::opening),
    ("dropdown-still-100k", dropdown::still),
    ("layout-resize-10k", layout::resize),
    ("layout-leaf-10k", layout::leaf),
    ("move-100k", moves::race),
    ("signal-1", || signals::of_enum(1)),
    ("signal-100", || signals::of_enum(100)),
    ("signal-lens-1", || signals::of_lens(1)),
    ("signal-lens-100", || signals::of_lens(100)),
];

/// Without these, glibc gives large buffers back between frames, which slows the peers more than us.
const MALLOC: [&str; 2] = ["MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"];

fn run(command: &mut Command) -> std::io::Result<ExitCode> {
    Ok(ExitCode::from(u8::from(!command.status()?.success())))
}

fn main() -> std::io::Result<ExitCode> {
    let mut args: Vec<_> = std::env::args().skip(1).collect();
    if std::env::var_os(MALLOC[0]).is_none() {
        return run(Command::new(std::env::current_exe()?)
            .args(args)
            .envs(MALLOC.map(|name| (name, "1073741824"))));
    }
    let is_survey = args.extract_if(.., |arg| arg == "survey").count() > 0;
    let wanted = |name: &str| args.is_empty() || args.iter().any(|part| name.contains(part));
    if is_survey {
        survey::run(&wanted);
        return Ok(ExitCode::SUCCESS);
    }
    for (name, race) in ROWS.into_iter().filter(|(name, _)| wanted(name)) {
        let Race { ours, peer } = race();
        println!("{name}\t{ours:.0}\t{peer:.0}\t{:.2}", peer / ours);
    }
    if !wanted("budget") {
        return Ok(ExitCode::SUCCESS);
    }
    // A program of its own, because an allocator that counts would slow the races.
    let budget = ["run", "--quiet", "--release", "--bin", "budget"];
    run(Command::new(env!("CARGO")).args(budget).current_dir(env!("CARGO_MANIFEST_DIR")))
}

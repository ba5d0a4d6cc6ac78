//! The `browser` example's screen: a folder as a grid of tiles, read on another thread.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use egui_reticle::prelude::*;

/// The running count is updated after this many entries.
const BATCH: usize = 2048;

/// Folders sort first, then names without regard to case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    sort_key: String,
    /// Kept as the system gave it, so that a name that is not UTF-8 can still be opened.
    name: OsString,
}

/// A browser that starts in `folder`.
pub fn browser(folder: PathBuf) -> View {
    let pages = Pages::new(folder);
    let opener = pages.clone();
    page_stack(&pages, move |folder| page(folder, &opener))
        .background(Background::Screen)
        .theme(Theme::console())
        .into()
}

fn page(folder: &Path, pages: &Pages<PathBuf>) -> View {
    let (entries, status) = (List::new(), State::new("Reading...".to_owned()));
    let reader = (folder.to_owned(), entries.clone(), status.clone());
    std::thread::spawn(move || {
        let (folder, entries, status) = reader;
        let outcome = read(&folder, &entries, &status);
        status.set(outcome.unwrap_or_else(|error| format!("Cannot read this folder: {error}")));
    });
    let (parent, pages) = (folder.to_owned(), pages.clone());
    let tiles = virtual_grid(&entries, move |entry, _| {
        let tile = tile(entry);
        if entry.is_file {
            tile.selectable(true)
        } else {
            tile.on_click_push(&pages, parent.join(&entry.name))
        }
    });
    column((
        row((
            label(folder.display().to_string()).ellipsis().flexible_width(1.0),
            caption(&status).named("Status"),
        ))
        .gap(24.0),
        tiles.cell([160.0, 112.0]).stretch(true).padding(4.0).first_selected(),
        row((prompt(Nav::Submit, "Open"), prompt(Nav::Cancel, "Back"))).gap(20.0),
    ))
    .padding(24.0)
    .gap(14.0)
    .into()
}

/// Counts entries as they come, then shows them in order. Returns the last word on how it went.
fn read(folder: &Path, entries: &List<Entry>, status: &State<String>) -> std::io::Result<String> {
    let (mut all, mut unreadable) = (Vec::new(), 0);
    for entry in std::fs::read_dir(folder)? {
        let Ok(entry) = entry else {
            unreadable += 1;
            continue;
        };
        let (name, is_folder) = (
            entry.file_name(),
            entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir())),
        );
        all.push(Entry { is_file: !is_folder, sort_key: name.to_string_lossy().to_lowercase(), name });
        if all.len() % BATCH == 0 {
            status.set(format!("Reading... {}", all.len()));
        }
    }
    all.sort_unstable();
    let count = all.len();
    entries.reset(all);
    let failures = if unreadable > 0 { format!(", {unreadable} unreadable") } else { String::new() };
    Ok(format!("{count} {}{failures}", if count == 1 { "entry" } else { "entries" }))
}

fn tile(entry: &Entry) -> Element<egui_reticle::widgets::Linear> {
    let is_file = entry.is_file;
    let icon = canvas((), move |cx, ()| {
        let body = Rect::from_center_size(
            cx.rect().center(),
            if is_file { vec2(36.0, 46.0) } else { vec2(54.0, 40.0) },
        );
        if is_file {
            cx.outline(body, 4.0, 2.0, cx.ink());
        } else {
            cx.fill(
                Rect::from_min_size(body.min - vec2(0.0, 6.0), vec2(24.0, 12.0)),
                3.0,
                cx.blend(&cx.theme().mark),
            );
            cx.fill(body, 4.0, cx.blend(&cx.theme().mark));
        }
    });
    let name = caption(entry.name.to_string_lossy().replace(char::is_control, "?"))
        .align(Align2::CENTER_CENTER)
        .ellipsis();
    column((icon.flexible_height(1.0), name)).padding(8.0).background(Background::Control)
}

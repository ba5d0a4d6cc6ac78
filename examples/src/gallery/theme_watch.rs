//! Reads a theme file, and again whenever it or one of its pictures is saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use egui_reticle::prelude::*;
use egui_reticle::{ThemeError, ThemeFile};
use notify::{RecursiveMode, Watcher};

use super::Gallery;

/// A save is several steps, between which the file is empty or gone. It is read once they have stopped for so long.
const QUIET: Duration = Duration::from_millis(120);

/// Reads a theme file as the gallery does. Its pictures are decoded, so that a damaged one is a mistake with a line.
/// `seen` hears of each picture's path, also if that is missing.
pub fn read_theme(path: &Path, mut seen: impl FnMut(&Path)) -> Result<ThemeFile, ThemeError> {
    ThemeFile::load_with(path, |path| {
        seen(path);
        let picture = Image::from_file(path).map_err(|error| error.to_string())?;
        let reader = image::ImageReader::open(path).and_then(image::ImageReader::with_guessed_format);
        let decoded =
            reader.map_err(|error| error.to_string())?.decode().map_err(|error| error.to_string())?;
        Ok(Image { size: vec2(decoded.width() as f32, decoded.height() as f32), ..picture })
    })
}

/// Keeps the gallery in the style of a file, until it is dropped.
pub struct ThemeWatch(Sender<News>);

enum News {
    Changed(Vec<PathBuf>),
    Stop,
}

struct Reader {
    path: PathBuf,
    file: State<ThemeFile>,
    mistake: State<String>,
    watcher: notify::RecommendedWatcher,
    files: HashSet<PathBuf>,
    folders: HashSet<PathBuf>,
}

impl ThemeWatch {
    /// Reads the file now, and then on a thread of its own.
    pub fn start(path: &Path, gallery: &Gallery) -> notify::Result<Self> {
        let (sender, news) = channel();
        let tell = sender.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Our own reading is an access.
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                _ = tell.send(News::Changed(event.paths));
            }
        })?;
        let (files, folders) = Default::default();
        let (file, mistake) = (gallery.theme_file.clone(), gallery.theme_mistake.clone());
        let mut reader = Reader { path: path.to_owned(), file, mistake, watcher, files, folders };
        reader.read();
        std::thread::spawn(move || reader.follow(&news));
        Ok(Self(sender))
    }
}

impl Drop for ThemeWatch {
    fn drop(&mut self) {
        _ = self.0.send(News::Stop);
    }
}

impl Reader {
    fn follow(mut self, news: &Receiver<News>) {
        let mut due = None::<Instant>;
        loop {
            let next = match due {
                Some(due) => news.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => Some(news.recv().unwrap_or(News::Stop)),
            };
            match next {
                Some(News::Stop) => return,
                Some(News::Changed(paths)) => {
                    if paths.iter().any(|path| self.files.iter().any(|file| file.starts_with(path))) {
                        due = Some(Instant::now() + QUIET);
                    }
                }
                None => {
                    due = None;
                    self.read();
                }
            }
        }
    }

    fn read(&mut self) {
        self.files.clear();
        self.folders.drain().for_each(|folder| _ = self.watcher.unwatch(&folder));
        let path = self.path.clone();
        self.watch(&path);
        match read_theme(&path, |picture| self.watch(picture)) {
            Ok(file) => {
                self.file.set(file);
                self.mistake.set(String::new());
            }
            Err(mistake) => {
                eprintln!("{mistake}");
                self.mistake.set(mistake.to_string());
            }
        }
    }

    /// Watches a file's folder, since an editor may save by putting another file in its place. For a link, that is
    /// both folders, and for a folder that is missing, the nearest one above it.
    fn watch(&mut self, file: &Path) {
        let absolute = std::path::absolute(file).unwrap_or_default();
        for file in absolute.canonicalize().into_iter().chain([absolute]) {
            let resolved =
                |folder: &Path| Some((folder.canonicalize().ok()?, file.strip_prefix(folder).ok()?));
            let Some((folder, rest)) = file.ancestors().skip(1).find_map(resolved) else { continue };
            self.files.insert(folder.join(rest));
            if self.folders.insert(folder.clone())
                && let Err(error) = self.watcher.watch(&folder, RecursiveMode::NonRecursive)
            {
                eprintln!("{}: cannot watch it for changes: {error}", folder.display());
            }
        }
    }
}

//! The gallery, on the desktop and on the web.

use egui_reticle_examples::gallery::GalleryApp;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::path::Path;
    use std::process::ExitCode;

    use egui_reticle_examples::gallery::APP_ID;
    use egui_reticle_examples::gallery::theme_watch::{ThemeWatch, read_theme};

    const USAGE: &str = "Usage: gallery [--theme FILE | --check-theme FILE]
  --theme FILE        styles the menus with a theme file, and again each time that it is saved
  --check-theme FILE  opens no window, and prints the theme that the file makes or its first mistake";

    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let theme = match &*arguments {
        [] => None,
        [option, file] if option == "--theme" => Some(Path::new(file)),
        [option, file] if option == "--check-theme" => {
            let mut theme = egui_reticle::Theme::console();
            let file = read_theme(Path::new(file), |_| ()).inspect_err(|mistake| eprintln!("{mistake}"));
            let Ok(file) = file else { return ExitCode::FAILURE };
            file.apply(&mut theme);
            println!("{theme:?}");
            return ExitCode::SUCCESS;
        }
        [option] if option == "--help" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let mut watch = None;
    egui_reticle_examples::run(APP_ID, "Reticle gallery", |context| {
        let app = GalleryApp::new(context);
        let started = theme.map(|file| ThemeWatch::start(file, app.gallery()));
        watch =
            started.and_then(|it| it.inspect_err(|error| eprintln!("Cannot watch the theme: {error}")).ok());
        app
    })
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use wasm_bindgen::JsCast;

    wasm_bindgen_futures::spawn_local(async {
        let canvas = web_sys::window()
            .and_then(|window| window.document()?.get_element_by_id("gallery")?.dyn_into().ok());
        let canvas = canvas.expect("index.html has a canvas with the id `gallery`");
        let started = eframe::WebRunner::new()
            .start(canvas, Default::default(), Box::new(|context| Ok(Box::new(GalleryApp::new(context)))))
            .await;
        match started {
            Ok(()) => web_sys::console::debug_1(&"ready".into()),
            Err(error) => web_sys::console::error_1(&error),
        }
    });
}

//! The gallery, on the desktop and on the web.

use egui_reticle_examples::gallery::GalleryApp;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    egui_reticle_examples::run(egui_reticle_examples::gallery::APP_ID, "Reticle gallery", GalleryApp::new)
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

//! The gallery, as a library so that tests can drive its pages, and what the windowed examples share.

pub mod browser;
pub mod gallery;
pub mod servers;

/// Runs an app in a window. With no display, it says so in one line and fails.
#[cfg(not(target_arch = "wasm32"))]
pub fn run<A: eframe::App + 'static>(
    app_id: &str,
    title: &str,
    create: impl FnOnce(&eframe::CreationContext<'_>) -> A,
) -> std::process::ExitCode {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(app_id)
        .with_title(title)
        .with_inner_size([1280.0, 720.0]);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let Err(error) = eframe::run_native(title, options, Box::new(|context| Ok(Box::new(create(context)))))
    else {
        return std::process::ExitCode::SUCCESS;
    };
    let cause = match error {
        eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
        other => other.to_string().replace('\n', " "),
    };
    eprintln!(
        "Cannot open a window: {cause}. To see Reticle work without one, try `cargo run --example headless`."
    );
    std::process::ExitCode::FAILURE
}

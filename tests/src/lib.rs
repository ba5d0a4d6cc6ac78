//! What the integration tests share with the `replay` and `monkey` binaries and the benchmarks.

pub mod monkey;
pub mod replay;
pub mod scan;
pub mod stage;

/// Makes each snippet in the manual a doctest.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal,)+) => {$(
            #[doc = include_str!(concat!("../../", $path))]
            mod $name {}
        )+};
    }

    pages! {
        readme: "README.md",
        controls: "docs/controls.md",
        getting_started: "docs/getting-started.md",
        input: "docs/input.md",
        integration: "docs/integration.md",
        layout: "docs/layout.md",
        live_data: "docs/live-data.md",
        motion: "docs/motion.md",
        navigation: "docs/navigation.md",
        platforms: "docs/platforms.md",
        seats: "docs/seats.md",
        skins: "docs/skins.md",
        state: "docs/state.md",
        testing: "docs/testing.md",
        text: "docs/text.md",
        widgets: "docs/widgets.md",
    }
}

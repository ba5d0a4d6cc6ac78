//! x
pub use egui_reticle_core::*;

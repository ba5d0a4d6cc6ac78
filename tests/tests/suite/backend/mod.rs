//! `Screen::show`, in egui frames with no window.

mod accessibility;
pub mod app;
mod beside_egui;
mod browsers;
mod containers;
mod devices;
mod islands;
mod keys;
mod leftovers;
mod pictures;
pub mod raster;
mod slow_frames;
mod text_boxes;
mod waking;
mod windows;

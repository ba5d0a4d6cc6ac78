//! `Screen::show`, in egui frames with no window.

mod accessibility;
mod app;
mod beside_egui;
mod browsers;
mod containers;
mod devices;
mod islands;
mod keys;
mod leftovers;
mod pictures;
mod raster;
mod slow_frames;
mod text_boxes;
mod waking;
mod windows;

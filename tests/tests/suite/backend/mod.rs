//! `Screen::show`, in egui frames with no window.

mod accessibility;
mod app;
mod beside_egui;
mod containers;
mod devices;
mod islands;
mod pictures;
mod raster;
mod waking;

//! Retained, controller-first UI for egui: game menus, launchers, and handheld, TV or kiosk screens.
//!
//! Build a [`Screen`] once and show it each frame. Mouse, touch, keyboard and gamepad work with no more set-up.
//!
//! ```
//! use egui_reticle::prelude::*;
//!
//! #[derive(Clone, Debug)]
//! enum Action { Vsync(Change<bool>), Apply }
//!
//! let (vsync, quality) = (State::new(true), State::new("High"));
//! let mut screen = Screen::new(column((
//!     toggle("VSync", &vsync).on_change(Action::Vsync),
//!     dropdown(["Low", "High", "Ultra"], &quality).label("Quality"),
//!     label("Needs a fast GPU").visible(quality.map(|quality| *quality == "Ultra")),
//!     button("Apply").on_click(Action::Apply),
//! )));
//!
//! # egui::__run_test_ui(|ui| {
//! for action in screen.show(ui).drain::<Action>() {
//!     println!("{action:?}");
//! }
//! # });
//! ```
//!
//! | For | See |
//! |---|---|
//! | states, lists and undo | [`reactive`] |
//! | the widgets | [`widgets`] |
//! | the setters that all of them have | [`Element`] |
//! | a widget of your own | [`Widget`] |
//! | tests with no window | [`testing::Driver`] |
//!
//! # Features
//!
//! - `gamepad` (default): reads pads with gilrs. Without it, feed them with [`send_pad_input`].
//! - `gilrs`: the same, for an app that picks gilrs's back end itself, such as XInput.
//! - `rumble`: shakes the pad that gilrs reads.
//! - `serde`: saves states, lists and bindings, and reads theme files.
//! - `fluent`: messages in the player's language.

mod access;
mod fonts;
mod handover;
mod hosted;
mod input;
mod layers;
mod mapping;
mod pads;
mod pictures;
mod render;
mod screen;
mod shared;
mod style;
mod wake;
mod window;

pub use egui_reticle_core::*;

pub use self::mapping::{Scaling, Sizing};
pub use self::pads::*;
pub use self::pictures::*;
pub use self::screen::Screen;
pub use self::style::theme_of;

/// Everything that building a menu usually needs.
pub mod prelude {
    pub use egui_reticle_core::prelude::*;

    pub use crate::{Scaling, Screen, Sizing, picture, texture};
}

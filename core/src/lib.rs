//! The retained tree of [Reticle](https://docs.rs/egui_reticle): layout, events, navigation and widgets,
//! with no window and no egui.
//!
//! Apps use it through the `egui_reticle` crate, which re-exports all of this. Tests drive it with the
//! [`Driver`](testing::Driver):
//!
//! ```
//! use egui_reticle_core::{prelude::*, testing::Driver};
//!
//! let vsync = State::new(true);
//! let mut ui = Driver::new(column((button("Play"), toggle("VSync", &vsync))));
//!
//! ui.press([Nav::Down, Nav::Down, Nav::Submit]);
//! assert!(!vsync.get());
//! ```

mod audit;
mod context;
mod controls;
mod element;
mod error;
mod event;
mod geometry;
pub mod host;
mod input;
pub mod layout;
#[cfg(feature = "fluent")]
mod locale;
mod mirror;
mod motion;
mod navigation;
mod output;
mod passes;
pub mod prelude;
mod scroll;
mod seats;
mod selection;
mod settings;
mod style;
pub mod testing;
mod text;
mod tree;
mod widget;
pub mod widgets;
mod words;

pub use egui_reticle_reactive as reactive;
pub use {ecolor, emath};

pub use self::audit::{Audit, Finding};
pub use self::context::{Cx, LayoutCx, PAINT_MARGIN, PaintCx};
pub use self::element::{Children, Element, IntoText, Prop, SignalProp, SignalToProp, View};
pub use self::error::{Error, MAX_DEPTH, NODE_LIMIT, SETTLE_LIMIT};
pub use self::event::*;
pub use self::geometry::{Area, Axis, Direction, MAX_LENGTH, Padding};
pub use self::host::Viewport;
pub use self::input::*;
pub use self::layout::{Anchor, Corner, SizeHint, Tracks};
#[cfg(feature = "fluent")]
pub use self::locale::*;
pub use self::navigation::{NavMode, NavRule, Wrap};
pub use self::output::*;
pub use self::passes::{Item, Memento, PROBE_LIMIT, Scene, SceneLayer};
pub use self::scroll::Follow;
pub use self::selection::TRAIL_LIMIT;
pub use self::settings::Settings;
pub use self::style::*;
pub use self::text::*;
pub use self::tree::{NodeId, NodeRef, Stats, TEXT_SCALES, Tree};
pub use self::widget::{Arrangement, Collection, Description, Role, Widget};
pub use self::words::Words;
pub use self::{controls::*, motion::*, seats::*};

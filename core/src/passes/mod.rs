//! The frame, one pass to a file.
//!
//! ```text
//! settle
//! for each input, in order: dispatch, then settle
//! paint what is dirty, compose
//!
//! settle = until clean: bind -> structure -> layout -> repair
//! ```

mod bind;
mod compose;
mod dispatch;
mod inherit;
mod layout;
mod mount;
mod paint;
mod repair;
mod scroll_anchor;
mod settle;
mod structure;

pub(crate) use self::compose::Spot;
pub use self::compose::{Item, Scene, SceneLayer};
pub(crate) use self::layout::LayoutQueue;
pub(crate) use self::paint::Pictures;
pub(crate) use self::scroll_anchor::ScrollAnchor;
pub(crate) use self::structure::{Edit, Heir, Heirs};

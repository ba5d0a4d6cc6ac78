//! The frame, one pass to a file. Only this module settles.
//!
//! ```text
//! settle
//! for each input, in order: dispatch, then settle
//! paint what is dirty, compose
//!
//! settle = until clean: bind -> structure -> layout -> scroll -> motion -> repair -> the next command
//! ```

mod bind;
mod compose;
mod dispatch;
mod inherit;
mod input;
mod layout;
mod looks;
mod matching;
mod memento;
mod mount;
mod paint;
mod probe;
mod settle;
mod structure;

pub(crate) use self::compose::Spot;
pub use self::compose::{Item, Scene, SceneLayer};
pub(crate) use self::layout::LayoutQueue;
pub(crate) use self::looks::Looks;
pub(crate) use self::matching::words;
pub use self::memento::Memento;
pub(crate) use self::memento::Recall;
pub(crate) use self::paint::Pictures;
pub use self::probe::PROBE_LIMIT;
pub(crate) use self::probe::Probe;
pub(crate) use self::structure::Edit;

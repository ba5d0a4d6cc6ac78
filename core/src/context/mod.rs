//! What a widget may do, one context per pass.

mod edits;
mod event;
mod layout;
mod paint;
mod text;

pub use self::event::Cx;
pub use self::layout::LayoutCx;
pub use self::paint::{PAINT_MARGIN, PaintCx};

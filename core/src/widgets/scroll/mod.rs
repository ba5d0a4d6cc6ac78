//! Scroll views: the plain one, and the behaviour that it shares with virtual collections.

mod bar;
mod motion;
mod position;
mod scroller;
mod view;

pub use self::bar::{Scrollbar, scrollbar};
pub(super) use self::position::ItemRequest;
pub use self::position::{ScrollExtent, ScrollPosition};
pub use self::scroller::{Bars, Scroller, Scrolls};
pub use self::view::{Scroll, scroll};

//! Layout as pure functions of numbers. Widths are worked out first, then heights.

mod anchor;
mod grid;
mod heights;
mod hint;
mod linear;

pub use self::anchor::Anchor;
pub use self::grid::{Corner, GridLayout, GridShape, Tracks};
pub(crate) use self::heights::Heights;
pub use self::hint::SizeHint;
pub(crate) use self::hint::SizeOverride;
pub use self::linear::LinearLayout;
pub(crate) use self::linear::fit_across;

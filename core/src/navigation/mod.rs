//! Where a move or a lost selection goes. Everything here is a query: it reads a laid-out tree and changes nothing.
//!
//! The answer is a [`Target`]: a control, or a virtual item that must be built before the question is asked again.

mod climb;
mod entry;
mod far;
mod lines;
mod links;
mod moves;
mod order;
mod retrace;
mod score;
mod search;
mod wrap;

pub(crate) use self::moves::Way;
pub(crate) use self::retrace::{Lane, Route};
pub(crate) use self::score::Seen;
pub(crate) use self::search::{Among, Query, Search, Target};

/// The directions in which the selection can leave a control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "Navigation")]
pub enum NavMode {
    /// None. Moves and presses do not select it either; a link or code can.
    None,
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
    /// All four.
    #[default]
    Automatic,
    /// Only along its [`link`](crate::Element::link)s.
    Explicit,
}

/// How a move picks its control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NavRule {
    /// Follow rows, columns and grids, and use geometry only inside the next child or among free siblings.
    #[default]
    Structure,
    /// uGUI's score: the first centre touched by a balloon inflated from the control's leading edge.
    Balloon,
}

/// What a move does when nothing lies ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// Nothing.
    #[default]
    Off,
    /// It goes to the far end of the same row or column.
    InLine,
    /// It goes on as reading does: to the next control in tree order, and from the last to the first.
    NextLine,
}

//! Text that does not fit its control is shown whole in a tooltip.

use crate::{NodeId, Text, Tree};

impl Tree {
    /// The whole of what is cut off in a control's picture, if anything is.
    pub(super) fn cut_text(&self, _control: NodeId) -> Option<Text> {
        None
    }
}

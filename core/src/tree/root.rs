//! The node that holds a screen's content.

use crate::scroll::Overflow;
use crate::{Element, View};

pub(super) fn around(content: View) -> View {
    Element::new(Overflow::default()).layer().focus_scope().clip().children(content).into()
}

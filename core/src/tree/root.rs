//! The node that holds a screen's content.

use crate::scroll::Overflow;
use crate::{Element, View};

pub(super) fn around(mut content: View) -> View {
    content.parts.spec.is_content = true;
    Element::new(Overflow::default()).layer().focus_scope().clip().children(content).into()
}

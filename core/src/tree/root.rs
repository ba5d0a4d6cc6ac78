//! The node that holds a screen's content.

use crate::layout::fit_across;
use crate::{Axis, Element, LayoutCx, Padding, View, Widget};

pub(super) fn around(content: View) -> View {
    Element::new(Root).layer().focus_scope().clip().children(content).into()
}

/// A container fills the screen; a lone control keeps its own size, also while it is switched off.
struct Root;

impl Widget for Root {
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        for child in 0..cx.child_count() {
            let hint = cx.hint(child, axis);
            let fills = cx.world.nodes[cx.children[child]].spec.selectable.is_none();
            let hint = if fills { hint.flexible(1.0) } else { hint };
            let (start, len) =
                fit_across(axis, cx.size()[axis.index()], Padding::default(), emath::Align::Min, hint);
            cx.place(child, axis, start, len);
        }
    }
}

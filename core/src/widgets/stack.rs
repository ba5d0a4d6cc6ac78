//! Children on top of each other.

use crate::{Children, prelude::*};

/// The widget of [`stack`].
pub struct Stack {
    padding: Padding,
    align: Align2,
}

/// Children on top of each other, the last uppermost. Each fills the stack, unless it has a fixed size or
/// is placed with [`anchor`](Element::anchor) or [`rect`](Element::rect).
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let card = stack((label("Sword"), caption("x3").anchor(Anchor::at(Align2::RIGHT_BOTTOM))))
///     .padding(12.0)
///     .background(Background::Panel);
/// ```
pub fn stack<M>(children: impl Children<M>) -> Element<Stack> {
    Element::new(Stack { padding: Padding::default(), align: Align2::CENTER_CENTER }).children(children)
}

impl Element<Stack> {
    /// Keeps space free inside the edges.
    pub fn padding(self, padding: impl Into<Prop<Padding>>) -> Self {
        self.bind(padding, |stack, padding| stack.padding = padding)
    }

    /// Sets where a child goes that cannot fill the stack. The default is the centre.
    pub fn align(self, align: impl Into<Prop<Align2>>) -> Self {
        self.bind(align, |stack, align| stack.align = align)
    }
}

impl Widget for Stack {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        cx.largest_child(axis).padded(self.padding.total(axis))
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        cx.stack_children(axis, self.padding, self.align[axis.index()]);
    }
}

//! Keeps arrows and the d-pad inside the island that has the keys. egui would move the focus to any widget that
//! lies that way, past the screen's own controls and even out of a popup.

use egui::{Context, FocusDirection, Id, LayerId, Rect, Response};

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub focused: Id,
    pub layer: LayerId,
    pub rect: Rect,
}

impl Pen {
    pub fn holds(&self, widget: &Response) -> bool {
        widget.layer_id == self.layer && self.rect.contains(widget.rect.center())
    }

    /// For after the pass, which is when egui makes its move.
    pub fn hold(&self, ctx: &Context) {
        use FocusDirection::{Down, Left, Right, Up};
        let moved_to = ctx.memory(|memory| {
            memory.focused().filter(|_| matches!(memory.focused_via(), Some(Left | Right | Up | Down)))
        });
        if moved_to.and_then(|id| ctx.read_response(id)).is_some_and(|widget| !self.holds(&widget)) {
            ctx.memory_mut(|memory| memory.request_focus(self.focused));
        }
    }
}

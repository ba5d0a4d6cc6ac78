//! Keeps arrows and the d-pad inside the island that has the keys. egui would move the focus to any widget that
//! lies that way, past the screen's own controls and even out of a popup.

use egui::{Context, FocusDirection, Id};

/// Clashing ids could make a chain of parents go round.
const DEEPEST: usize = 256;

#[derive(Clone, Copy)]
pub(crate) struct FocusTrap {
    pub focused: Id,
    /// The island's `Ui`.
    pub island: Id,
}

impl FocusTrap {
    /// Goes by which `Ui` added the widget, since one that is scrolled out of sight may lie anywhere.
    pub fn contains(&self, ctx: &Context, widget: Id) -> bool {
        ctx.viewport(|viewport| {
            let find = |id| viewport.this_pass.widgets.get(id).or(viewport.prev_pass.widgets.get(id));
            let parent = |id: &Id| Some(find(*id)?.parent_id).filter(|parent| parent != id);
            std::iter::successors(Some(widget), parent).take(DEEPEST).any(|id| id == self.island)
        })
    }

    /// Undoes a move that left the island. egui moves the focus as a pass ends, so call it as the next begins.
    pub fn restore_focus(&self, ctx: &Context) {
        use FocusDirection::{Down, Left, Right, Up};
        let moved_to = ctx.memory(|memory| {
            memory.focused().filter(|_| matches!(memory.focused_via(), Some(Left | Right | Up | Down)))
        });
        if moved_to.is_some_and(|widget| !self.contains(ctx, widget)) {
            ctx.memory_mut(|memory| memory.request_focus(self.focused));
        }
    }
}

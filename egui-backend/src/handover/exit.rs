//! What becomes of a move or a Tab that runs off the screen's edge.

use egui::{Context, FocusDirection, Id, Ui, ViewportId};
use egui_reticle_core::Nav;
use egui_reticle_core::host::Host;

use super::editor_id;

/// The commands that cross a screen's edge, and what egui calls each.
pub(super) const WAYS: [(Nav, FocusDirection); 6] = [
    (Nav::Left, FocusDirection::Left),
    (Nav::Right, FocusDirection::Right),
    (Nav::Up, FocusDirection::Up),
    (Nav::Down, FocusDirection::Down),
    (Nav::Next, FocusDirection::Next),
    (Nav::Previous, FocusDirection::Previous),
];

/// Whether, in the last pass, anything in the window but this screen could take the focus.
pub(crate) fn has_neighbours(ctx: &Context, viewport: ViewportId, screen: Id) -> bool {
    let own = [screen, editor_id(screen)];
    ctx.viewport_for(viewport, |viewport| {
        let mut widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.any(|widget| widget.enabled && widget.sense.is_focusable() && !own.contains(&widget.id))
    })
}

/// The way out that this pass's input has taken, if any.
pub(crate) struct Exit {
    screen: Id,
    pub(super) way: Option<FocusDirection>,
    has_neighbours: Option<bool>,
}

impl Exit {
    pub fn new(screen: Id) -> Self {
        Self { screen, way: None, has_neighbours: None }
    }

    /// Later input is meant for whoever gets the focus.
    pub fn is_under_way(&self) -> bool {
        self.way.is_some()
    }

    /// Call it before a key or a pad's input. With nowhere else to go, Tab starts again.
    pub fn prepare(&mut self, ui: &Ui, tree: &mut Host) {
        tree.set_tab_leaves(self.has_neighbours(ui));
    }

    /// Call it after each input.
    pub fn follow(&mut self, ui: &Ui, tree: &mut Host) {
        if let Some(command) = tree.take_exit().filter(|_| self.has_neighbours(ui)) {
            self.way = WAYS.iter().find(|(nav, _)| *nav == command).map(|(_, way)| *way);
        }
    }

    fn has_neighbours(&mut self, ui: &Ui) -> bool {
        *self.has_neighbours.get_or_insert_with(|| has_neighbours(ui, ui.viewport_id(), self.screen))
    }
}

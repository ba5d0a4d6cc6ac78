//! The host's part in an edit: it runs the editor, and may ask an island for a keyboard.

use std::any::Any;
use std::cell::Cell;
use std::task::Poll;

use egui_reticle_reactive::Source;
use emath::{Rect, Vec2};

use super::Host;
use crate::selection::Request;
use crate::widgets::Island;
use crate::{Event, Hosted, NodeId, PaintCx, Shape};

/// Edits.
impl Host {
    /// A number that changes whenever an edit begins, even of the node that was edited last.
    pub fn edit_number(&self) -> u64 {
        self.world.grabs.edits
    }

    /// Says that the host's editor has let go of the keys.
    pub fn end_editing(&mut self) {
        self.tree.end_editing();
    }

    /// Scrolls part of a node into view, such as the caret in an island. `part` is relative to the node.
    pub fn scroll_to_part(&mut self, node: NodeId, part: Rect) {
        self.request(Request::Show(node, Some(part.into())));
    }

    /// What a node leaves to the host, and where on the screen. It need not be in the scene: an editor that is
    /// out of view or has yet to fade in must still get its keys.
    pub fn hosted(&self, id: NodeId) -> Option<(Rect, Hosted)> {
        let node = self.node(id)?;
        // A node that is squeezed to nothing would paint nothing.
        let sizes = [node.rect().size(), Vec2::new(self.world.viewport.size.x, node.rect().height())];
        let mut painted = sizes.into_iter().flat_map(|size| {
            let (world, mut shapes, animating) = (&self.world, Vec::new(), Cell::new(false));
            let mut cx =
                PaintCx { world, node: id, size, shapes: &mut shapes, animating, is_mirrored: false };
            cx.in_own_direction(|cx| self.behaviours[id].widget.paint(cx));
            shapes
        });
        painted.find_map(|shape| match shape {
            Shape::Host { rect, content } => Some((rect.translate(node.rect().min.to_vec2()), *content)),
            _ => None,
        })
    }

    /// Has an island open the on-screen or the platform's keyboard, for a text box of the host's that holds `text`.
    pub fn ask_for_text(&mut self, id: NodeId, text: String, is_password: bool) {
        let title = self.node(id).and_then(|node| node.name()).unwrap_or_default();
        // A keyboard that is still open closes first.
        self.island(id).is_some().then(|| self.deliver(id, &Event::EditEnded));
        let Some(island) = self.island(id) else { return };
        island.ask(title, text, is_password);
        self.world.source = Source::Gamepad;
        self.deliver(id, &Event::Submit);
        self.tree.settle();
    }

    /// The answer to [`ask_for_text`](Self::ask_for_text), once. It is `None` if the player cancelled.
    pub fn take_text(&mut self, id: NodeId) -> Poll<Option<String>> {
        self.island(id).map_or(Poll::Ready(None), Island::take_answer)
    }

    fn island(&mut self, id: NodeId) -> Option<&mut Island> {
        (&mut *self.tree.behaviours.get_mut(id)?.widget as &mut dyn Any).downcast_mut()
    }
}

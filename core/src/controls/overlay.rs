//! A layer above every popup, which takes neither the selection nor the pointer.

use crate::tree::{Layer, Spec, World};
use crate::{Element, SeatSet, Widget};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    Toasts,
    Tooltip,
}

impl<W: Widget> Element<W> {
    pub(super) fn overlay(self, kind: Overlay) -> Self {
        self.layer()
            .seats(SeatSet::NONE)
            .pointer_through(true)
            .spec(|spec| spec.controls_mut().overlay = Some(kind))
    }
}

impl Spec {
    pub fn is_overlay(&self) -> bool {
        self.controls().is_some_and(|controls| controls.overlay.is_some())
    }

    /// A tooltip is the tree's child, not its owner's widget's, so a patch leaves it alone.
    pub fn is_tooltip(&self) -> bool {
        self.controls().is_some_and(|controls| controls.overlay == Some(Overlay::Tooltip))
    }
}

impl World {
    /// Puts a new layer above all the others, or if it is a popup, under the overlays.
    pub fn add_layer(&mut self, layer: Layer, spec: &Spec) {
        let is_above = |other: &&Layer| !spec.is_overlay() && self.nodes[other.root].spec.is_overlay();
        let above = self.layers.iter().rev().take_while(is_above).count();
        self.layers.insert(self.layers.len() - above, layer);
    }
}

//! The focus ring: drawn around the selection after pad or keyboard input, and gliding when that moves.

use emath::{Rect, TSTransform, easing::cubic_out};

use crate::passes::Spot;
use crate::style::progress;
use crate::tree::World;
use crate::{Item, NodeId};

#[derive(Default)]
pub(super) struct Ring {
    wanted: bool,
    /// The control that it is on or heading for, and where it was last drawn.
    shown: Option<(NodeId, Rect)>,
    /// Where and when its glide began.
    glide: Option<(Rect, f64)>,
}

impl World {
    /// The next ring that is drawn starts with no glide.
    pub fn forget_ring(&mut self) {
        let ring = &mut self.selection.cursor_mut().ring;
        (ring.shown, ring.glide) = (None, None);
    }

    pub fn show_ring(&mut self, wanted: bool) {
        self.pictures.scene_changed |=
            std::mem::replace(&mut self.selection.cursor_mut().ring.wanted, wanted) != wanted;
    }

    pub fn ring_item(&mut self, spot: Spot) -> Option<Item> {
        let seconds = self.glide_seconds(self.selection.selected()?);
        let cursor = self.selection.cursor_mut();
        let selected = cursor.selected.filter(|_| cursor.ring.wanted && !self.grabs.is_with_host())?;
        let (ring, inherited) = (&mut cursor.ring, &self.nodes[selected].inherited);
        if let Some((previous, rect)) = ring.shown.filter(|(previous, _)| *previous != selected) {
            // Flying in or out of a popup would only distract.
            let same_layer =
                self.nodes.get(previous).is_some_and(|previous| previous.inherited.layer == inherited.layer);
            ring.glide = same_layer.then_some((rect, self.now));
        }
        let t = ring.glide.map_or(1.0, |(_, start)| progress(start, seconds, self.now));
        ring.glide.take_if(|_| t >= 1.0);
        let rect = ring.glide.map_or(spot.rect, |(from, _)| from.lerp_towards(&spot.rect, cubic_out(t)));
        ring.shown = Some((selected, rect));
        self.pictures.animating |= t < 1.0;

        let (id, width) = (self.pictures.ring, crate::geometry::length(inherited.theme.ring_width));
        let clip = if t < 1.0 { spot.clip | rect } else { spot.clip }.expand(width);
        let picture = self.record(id, selected, rect.size(), |cx| {
            cx.outline(cx.rect().expand(width), cx.theme().radius + width, width, cx.theme().ring);
        });
        let transform = TSTransform::from_translation(rect.min.to_vec2());
        let (revision, tint) = (picture.revision, [spot.alpha; 4]);
        (width > 0.0).then_some(Item::new(id, revision, transform, tint, clip))
    }
}

impl crate::Tree {
    /// Where the focus ring was last drawn, not counting its width. `None` while it is hidden.
    pub fn focus_ring(&self) -> Option<Rect> {
        self.world.selection.cursor().ring.shown.map(|(_, rect)| rect)
    }
}

//! Learns what height the host's own code in a node needs.
//!
//! egui code does not say what height it needs, and may take whatever it is offered. So the need is learnt with a
//! fixed offer, and a height that layout has stretched never feeds back into it.

use super::Host;
use crate::NodeId;
use crate::geometry::length;

#[derive(Clone, Copy, Default)]
pub(crate) struct HostedHeight {
    pub needed: Option<f32>,
    /// The height that the content was last offered, and the height that it took.
    last: [f32; 2],
}

impl Host {
    /// Calls `show` with the height to offer the content of an island that is `height` tall. It returns the height
    /// that was taken, which the node reads with [`LayoutCx::hosted_height`](crate::LayoutCx::hosted_height).
    pub fn show_island(&mut self, id: NodeId, height: f32, show: impl FnOnce(f32) -> f32) {
        let Some(node) = self.world.nodes.get(id) else { return };
        let least = length(node.spec.size[1].max.unwrap_or(node.inherited.theme.control_height));
        let HostedHeight { needed: before, last } = self.world.hosted.get(id).copied().unwrap_or_default();
        let differs = |a: f32, b: f32| (a - b).abs() > 0.01;
        let stretched = before.filter(|needed| (height - needed).abs() > 1.0);
        let offered = if stretched.is_some() { height } else { least };
        let taken = length(show(offered));
        let ignores_offer = differs(offered, last[0]) != differs(taken, last[1]);
        let needed = stretched
            .filter(|_| !(taken > offered && ignores_offer))
            .map_or(taken, |needed| needed.min(taken));
        self.world.hosted.insert(id, HostedHeight { needed: Some(needed), last: [offered, taken] });
        if before.is_none_or(|before| differs(before, needed)) {
            self.world.relayout(id);
        }
    }
}

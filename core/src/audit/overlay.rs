//! Draws where each direction leads from every control in view, and marks what the audit found.

use std::cell::Cell;
use std::collections::BTreeSet;

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, Vec2};

use crate::navigation::{Search, Target};
use crate::{Audit, Direction, Item, PaintCx, Tree};

/// Left, right, up, down.
const COLORS: [Color32; 4] = [
    Color32::from_rgb(255, 110, 200),
    Color32::from_rgb(70, 215, 255),
    Color32::from_rgb(255, 220, 70),
    Color32::from_rgb(110, 240, 130),
];

impl Tree {
    pub(crate) fn overlay_item(&mut self) -> Option<Item> {
        let (id, top) = (self.world.pictures.overlay, self.world.scopes.top());
        if !self.world.settings.show_navigation {
            return None;
        }
        if std::mem::take(&mut self.world.pictures.overlay_changed) {
            let arrows = Search::new(self, top, &Cell::new(0)).arrows();
            let mut faulty = BTreeSet::new();
            for seat in self.audited_seats().iter() {
                faulty.extend(
                    self.as_seat(seat, |tree| tree.audit_built()).findings.into_iter().map(|(id, _)| id),
                );
            }
            let faults: Vec<_> = faulty.into_iter().filter_map(|id| self.node(id)?.visible_rect()).collect();
            self.world.record(id, top, Vec2::ZERO, |cx| {
                arrows.into_iter().for_each(|(from, direction, to)| draw_arrow(cx, from, direction, to));
                for rect in faults {
                    cx.fill(rect, 0.0, cx.theme().error.gamma_multiply(0.35));
                    cx.outline(rect, 0.0, 3.0, cx.theme().error);
                }
            });
        }
        let (revision, clip) = (self.world.pictures.revision(id), self.world.viewport.window);
        Some(Item::new(id, revision, TSTransform::IDENTITY, [1.0; 4], clip))
    }

    /// The acting seat's audit, with nothing built for it.
    fn audit_built(&self) -> Audit {
        let scored = Cell::new(0);
        let search = Search::new(self, self.world.scopes.top(), &scored);
        let start = self.world.selection.selected().or_else(|| search.usable_controls().next());
        start.map(|start| search.audit(start)).unwrap_or_default()
    }
}

impl Search<'_> {
    fn arrows(&self) -> Vec<(Rect, Direction, Rect)> {
        let visible = |id| self.tree.node(id)?.visible_rect();
        let controls = self.usable_controls().filter_map(|id| Some((id, visible(id)?)));
        let arrow = |id, from, direction: Direction| match self.destination(id, direction.into())? {
            Target::Control(to) if !self.keeps(id, direction) => Some((from, direction, visible(to)?)),
            _ => None,
        };
        controls.flat_map(|(id, from)| Direction::ALL.map(|way| arrow(id, from, way))).flatten().collect()
    }
}

fn draw_arrow(cx: &mut PaintCx<'_>, from: Rect, direction: Direction, to: Rect) {
    const HEAD: f32 = 7.0;
    // Each direction keeps to its own side, so that the way there and the way back both show.
    let unit = direction.unit();
    let shade = if cx.theme().screen.intensity() > 0.5 { 0.3 } else { 0.0 };
    let color = COLORS[direction as usize].lerp_to_gamma(Color32::BLACK, shade);
    let edge = |rect: Rect, side: f32, near: Pos2| {
        let inner = rect.shrink2((rect.size() / 4.0).min(Vec2::splat(12.0)));
        let on_axis = inner.center() + unit * side * inner.size() / 2.0;
        let across = unit.rot90().abs();
        on_axis + across * (inner.clamp(near) - on_axis) + unit.rot90() * 6.0
    };
    let end = edge(to, -1.0, from.center());
    let start = edge(from, 1.0, end - unit.rot90() * 6.0);
    let heading = (end - start).normalized();
    let base = end - heading * HEAD;
    cx.line([start, base], 2.0, color);
    cx.polygon([end, base - heading.rot90() * HEAD * 0.6, base + heading.rot90() * HEAD * 0.6], color);
}

//! The focus ring: drawn around the selection after pad or keyboard input, and gliding when that moves.
//!
//! With seats on, each has a ring in its own colour, which always shows, and a badge. Seats on one control share
//! its outline, a strip each.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Rot2, TSTransform, Vec2, easing::cubic_out, vec2};

use crate::geometry::length;
use crate::passes::Spot;
use crate::style::progress;
use crate::tree::World;
use crate::{Item, NodeId, PaintCx, Part, Seat, SeatStyle, TextStyle};

/// How strongly the marks of a seat show while its pad is unplugged.
const UNPLUGGED_ALPHA: f32 = 0.4;

#[derive(Default)]
pub(super) struct Ring {
    wanted: bool,
    /// The control that it is on or heading for, and where it was last drawn.
    shown: Option<(NodeId, Rect)>,
    /// Where and when its glide began.
    glide: Option<(Rect, f64)>,
    /// It is in the scene that is being put together.
    is_drawn: bool,
    /// With seats on, the ids of its picture and of its badge's.
    pictures: Option<[NodeId; 2]>,
}

impl World {
    /// Ends a scene. A ring that was not in it starts with no glide when it is next drawn.
    pub fn forget_hidden_rings(&mut self) {
        for ring in self.selection.cursors.iter_mut().map(|cursor| &mut cursor.ring) {
            if !std::mem::take(&mut ring.is_drawn) {
                (ring.shown, ring.glide) = (None, None);
            }
        }
    }

    pub fn show_ring(&mut self, wanted: bool) {
        self.pictures.scene_changed |=
            std::mem::replace(&mut self.selection.cursor_mut().ring.wanted, wanted) != wanted;
    }

    /// Adds the rings and badges of one layer. `spots` are its selected controls that were drawn.
    pub fn draw_rings(&mut self, layer: NodeId, spots: &[(NodeId, Spot)], items: &mut Vec<Item>) {
        let mut badges = smallvec::SmallVec::<[(Item, Rect); 4]>::new();
        for seat in self.seating.taken.iter() {
            let cursor = &self.selection.cursors[seat.index()];
            let is_wanted = (cursor.ring.wanted || self.seating.is_on()) && !self.is_with_host(seat);
            let is_here = |id: &NodeId| is_wanted && self.nodes[*id].inherited.layer == layer;
            let Some(control) = cursor.selected.filter(is_here) else { continue };
            let spot = spots.iter().find(|(id, _)| *id == control).map(|(_, spot)| *spot);
            let spot = spot.map(|spot| self.glide(seat, control, spot));
            items.extend(spot.and_then(|spot| Some(spot.turn(self.ring_item(seat, control, spot)?))));
            let badge = self.badge_item(seat, control, spot, &badges);
            badges.extend(badge);
        }
        items.extend(badges.into_iter().map(|(item, _)| item));
    }

    /// Where a seat's ring is now, on its way to `spot`.
    fn glide(&mut self, seat: Seat, control: NodeId, spot: Spot) -> Spot {
        let seconds = self.glide_seconds(control);
        let (ring, inherited) =
            (&mut self.selection.cursors[seat.index()].ring, &self.nodes[control].inherited);
        if let Some((previous, rect)) = ring.shown.filter(|(previous, _)| *previous != control) {
            // Flying in or out of a popup would only distract.
            let same_layer =
                self.nodes.get(previous).is_some_and(|previous| previous.inherited.layer == inherited.layer);
            ring.glide = same_layer.then_some((rect, self.now));
        }
        let t = ring.glide.map_or(1.0, |(_, start)| progress(start, seconds, self.now));
        ring.glide.take_if(|_| t >= 1.0);
        let rect = ring.glide.map_or(spot.rect, |(from, _)| from.lerp_towards(&spot.rect, cubic_out(t)));
        (ring.shown, ring.is_drawn) = (Some((control, rect)), true);
        self.pictures.animating |= t < 1.0;
        Spot { rect, clip: if t < 1.0 { spot.clip | rect } else { spot.clip }, ..spot }
    }

    fn ring_item(
        &mut self,
        seat: Seat,
        control: NodeId,
        Spot { rect, clip, alpha, .. }: Spot,
    ) -> Option<Item> {
        let width = length(self.nodes[control].inherited.theme.ring_width);
        let color = self.seating.style(seat).map(|style| style.color);
        let id = if color.is_some() { self.pictures_of(seat)[0] } else { self.pictures.ring };
        let picture = self.record(id, control, rect.size(), |cx| match color {
            Some(color) => cx.part(Part::SeatRing.colored(color), cx.rect()),
            None => cx.part(Part::Ring, cx.rect()),
        });
        let reach = (-picture.bounds.min.to_vec2()).max(picture.bounds.max.to_vec2() - rect.size());
        let (revision, mut clip) = (picture.revision, clip.expand2(reach.max(Vec2::splat(width))));
        let ([rank, count], strip) = (self.share_of(seat, control), |at| rect.lerp_inside([at, 0.0]).x);
        if rank > 0.0 {
            clip.min.x = clip.left().max(strip(rank / count));
        }
        if rank + 1.0 < count {
            clip.max.x = clip.right().min(strip((rank + 1.0) / count));
        }
        (width > 0.0).then(|| self.mark(seat, id, revision, rect.min, alpha, clip))
    }

    /// It sits on the control's top edge. If that is scrolled out of sight, it waits at the edge of the view,
    /// beside the `earlier` ones there. It comes with its box.
    fn badge_item(
        &mut self,
        seat: Seat,
        control: NodeId,
        spot: Option<Spot>,
        earlier: &[(Item, Rect)],
    ) -> Option<(Item, Rect)> {
        let style = self.seating.style(seat).filter(|style| !style.badge.is_empty())?.clone();
        let Spot { rect, clip, alpha, .. } = spot.unwrap_or_else(|| self.spot_out_of_sight(control));
        let (id, height) =
            (self.pictures_of(seat)[1], length(self.nodes[control].inherited.theme.text_size * 1.3));
        let picture = self.record(id, control, Vec2::splat(height), |cx| paint_badge(cx, &style));
        let (revision, bounds) = (picture.revision, picture.bounds);

        let ([rank, count], step) = (self.share_of(seat, control), bounds.width() + 2.0);
        let room = rect.width().max(step * count + height * 0.5) - height * 0.5;
        let row = Rect::from_min_size(rect.min + vec2(0.25, -0.5) * height, vec2(room, height));
        let allowed = clip.expand2(vec2(0.0, height * 0.5)).intersect(self.viewport.window);
        let start = row.min.min(allowed.max - vec2(step * count, height)).max(allowed.min);
        let spacing = (room.min(allowed.right() - start.x) / count).max(step);
        let mut place = Rect::from_min_size(start + vec2(rank * spacing, 0.0), bounds.size());
        for _ in earlier.iter().filter(|_| start.y != row.top()) {
            let in_the_way = earlier.iter().find(|(_, other)| other.intersects(place));
            place = place
                .translate(Vec2::X * in_the_way.map_or(0.0, |(_, other)| other.right() + 2.0 - place.left()));
        }
        let corner = (place.min - bounds.min.to_vec2()).round();
        let is_shown = bounds.is_positive() && allowed.is_positive();
        is_shown.then(|| (self.mark(seat, id, revision, corner, alpha, self.viewport.window), place))
    }

    fn spot_out_of_sight(&self, control: NodeId) -> Spot {
        let views = self.nodes.lineage_in_layer(control).skip(1).filter(|id| self.nodes[*id].spec.clips);
        let mut shown = views.map(|view| self.nodes.visible_area(view)).filter(|area| area.has_surface());
        let clip = shown.next().map_or(self.viewport.window, |area| area.rect());
        Spot { rect: self.nodes.area(control).rect(), rotation: Rot2::IDENTITY, clip, alpha: 1.0 }
    }

    /// How many of the seats on a control come before this one, and how many there are.
    fn share_of(&self, seat: Seat, control: NodeId) -> [f32; 2] {
        let seats = self.selection.seats_on(control);
        [seats.iter().filter(|other| *other < seat).count() as f32, seats.iter().count() as f32]
    }

    fn pictures_of(&mut self, seat: Seat) -> [NodeId; 2] {
        let ring = &mut self.selection.cursors[seat.index()].ring;
        *ring.pictures.get_or_insert_with(|| [(); 2].map(|()| self.nodes.ids.insert(())))
    }

    fn mark(&self, seat: Seat, node: NodeId, revision: u64, corner: Pos2, alpha: f32, clip: Rect) -> Item {
        let is_unplugged = self.seating.player(seat).is_some_and(|player| player.is_unplugged);
        let tint = [if is_unplugged { alpha * UNPLUGGED_ALPHA } else { alpha }; 4];
        Item::new(node, revision, TSTransform::from_translation(corner.to_vec2()), tint, clip)
    }
}

/// It is as tall as its box, and as wide as its text needs.
fn paint_badge(cx: &mut PaintCx<'_>, SeatStyle { color, badge }: &SeatStyle) {
    let (height, size) = (cx.rect().height(), cx.theme().caption_size());
    let rect = cx.rect().with_max_x((cx.text_width(badge, size) + height * 0.6).max(height));
    cx.part(Part::Badge.colored(*color), rect);
    let ink = if color.intensity() > 0.45 { Color32::BLACK } else { Color32::WHITE };
    cx.text(rect, badge, TextStyle::new(size, Align2::CENTER_CENTER), ink);
}

impl crate::Tree {
    /// Where the focus ring was last drawn, not counting its width. `None` while it is hidden.
    pub fn focus_ring(&self) -> Option<Rect> {
        self.focus_ring_of(self.world.selection.seat())
    }

    /// The same for one seat's ring.
    pub fn focus_ring_of(&self, seat: Seat) -> Option<Rect> {
        self.world.selection.cursors.get(seat.index())?.ring.shown.map(|(_, rect)| rect)
    }
}

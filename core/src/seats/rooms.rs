//! Where a dialog goes that leaves other players free, so that theirs do not cover it.

use emath::{Rect, vec2};

use crate::geometry::sub;
use crate::tree::World;
use crate::{Area, LayoutCx, NodeId, PaintCx};

/// A part of the screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Room {
    area: Area,
    /// Nobody else plays there, so it can be dimmed.
    is_private: bool,
}

impl World {
    /// Works out each popup's room again. Returns whether one has to move.
    pub fn follow_rooms(&mut self) -> bool {
        if !self.seating.is_on() {
            return false;
        }
        for index in 1..self.layers.len() {
            let root = self.layers[index].root;
            let (room, rooms) = (self.room_for(root), &mut self.seating.rooms);
            if room != if let Some(room) = room { rooms.insert(root, room) } else { rooms.remove(root) } {
                self.relayout(root);
                Vec::from(self.nodes[root].children()).into_iter().for_each(|child| self.repaint(child));
            }
        }
        self.layout.is_pending()
    }

    /// It is the nearest subtree that was given to the popup's seats. With none, the window is shared out among the
    /// players: side by side for two, and in two rows for more.
    fn room_for(&self, popup: NodeId) -> Option<Room> {
        let (nodes, taken) = (&self.nodes, self.seating.taken);
        let seats = nodes[popup].inherited.seats & taken;
        let first = seats.first().filter(|_| seats != taken)?;
        let is_theirs =
            |id: &NodeId| nodes[*id].spec.claim().is_some() && nodes[*id].inherited.seats & taken == seats;
        if let Some(own) = nodes.lineage(popup).skip(1).find(is_theirs) {
            return Some(Room { area: nodes.area(own), is_private: true });
        }
        let (count, rank) = (taken.iter().count(), taken.iter().take_while(|seat| *seat != first).count());
        let rows = if count > 2 { 2 } else { 1 };
        let (columns, window) = (count.div_ceil(rows), self.viewport.window);
        let size = window.size() / vec2(columns as f32, rows as f32);
        let corner = window.min + size * vec2((rank % columns) as f32, (rank / columns) as f32);
        let area = if seats.only().is_some() { Rect::from_min_size(corner, size) } else { window };
        Some(Room { area: area.into(), is_private: false })
    }

    /// The room of the layer that a node is in, in that layer's coordinates.
    fn room_around(&self, id: NodeId) -> Option<(Rect, bool)> {
        let (layer, origin) = (self.nodes[id].inherited.layer, Area::from(self.viewport.window).min);
        let room = self.seating.rooms.get(layer)?;
        Some((self.nodes.flip(layer, room.area.moved(sub([0.0; 2], origin))).rect(), room.is_private))
    }
}

impl LayoutCx<'_> {
    /// For a [`layer`](crate::Element::layer), the part of it that belongs to the seats that it traps. That is all
    /// of it, unless other players are still free.
    pub fn room(&self) -> Rect {
        let whole = Rect::from_min_size(emath::Pos2::ZERO, self.size());
        self.world.room_around(self.node).map_or(whole, |(room, _)| room)
    }
}

impl PaintCx<'_> {
    /// For a node that fills a popup's layer, what it may dim: no part in which a player is still free.
    pub fn dimmable(&self) -> Option<Rect> {
        let room = self.world.room_around(self.node);
        room.map_or(Some(self.rect()), |(room, is_private)| is_private.then_some(room))
    }
}

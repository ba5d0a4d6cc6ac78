//! Undoes, for the eye, what layout does to places: a gliding node starts from where it was, and a ghost stays there.
//!
//! Places are compared across one layout and the scroll pass after it. So scrolling starts no glide, and neither does
//! an edit above a view that anchoring has made up for.

use super::places::surroundings;
use super::timing::Track;
use crate::geometry::sub;
use crate::tree::{Nodes, World};
use crate::{NodeId, Tree};

/// Smaller changes of place are rounding.
const LEAST_GLIDE: f64 = 0.25;

pub(super) enum Place {
    Glider(NodeId, [f64; 2]),
    /// Where the content of a node that has ghosts starts.
    Host(NodeId, [f64; 2]),
}

impl Nodes {
    pub fn is_placed_backwards(&self, id: NodeId) -> bool {
        self[id].parent.is_some_and(|parent| self[parent].is_mirrored())
    }

    fn glides(&self, id: NodeId) -> bool {
        self[id].spec.moves().is_some_and(|moves| moves.glide.is_some())
    }

    /// Where a node's content starts: on the screen, or in the nearest node that glides and so takes it along.
    fn content_place(&self, id: NodeId) -> [f64; 2] {
        let carrier = self.lineage_in_layer(id).find(|id| self.glides(*id));
        sub(
            sub(self.area(id).min, self[id].scroll()),
            carrier.map_or([0.0; 2], |carrier| self.area(carrier).min),
        )
    }

    fn place(&self, id: NodeId) -> Option<[f64; 2]> {
        self.get(id).filter(|node| node.inherited.shown)?;
        Some(crate::geometry::add(self.content_place(self.parent_in_layer(id)?), self.geometry[id].start))
    }
}

impl Tree {
    /// Before layout, notes the places of what was drawn and of its neighbours just out of view.
    #[inline]
    pub(crate) fn note_places(&mut self) {
        let motion = &self.world.motion;
        if (motion.drawn.is_empty() && motion.ghosts.is_empty()) || motion.changes.places.is_some() {
            return;
        }
        self.catch_leaving();
        self.world.note_places();
    }
}

impl World {
    /// None after a resize, since things would lag behind the window's edge, or after a change of direction.
    fn parents_of_gliders(&self) -> Vec<NodeId> {
        let nodes = &self.nodes;
        let unflipped =
            self.motion.drawn.iter().filter(|it| it.is_flipped == nodes.is_placed_backwards(it.node));
        let drawn = unflipped.map(|drawn| drawn.node);
        let is_on = self.settings.motion && self.viewport == self.motion.drawn_in;
        let gliders = drawn.filter(|id| is_on && nodes.glides(*id));
        let mut parents = Vec::from_iter(gliders.filter_map(|id| nodes.parent_in_layer(id)));
        parents.sort_unstable();
        parents.dedup();
        parents
    }

    fn note_places(&mut self) {
        let (mut places, mut children) = (Vec::new(), Vec::new());
        for parent in self.parents_of_gliders() {
            self.nodes.refresh_extent_inside(parent);
            let (nodes, origin) = (&self.nodes, self.nodes.content_place(parent));
            nodes.children_meeting(parent, &surroundings(&self.view_in(parent)), &mut children);
            let gliders = children.drain(..).filter(|id| nodes.glides(*id) && self.animates(*id));
            places.extend(
                gliders.map(|id| Place::Glider(id, crate::geometry::add(origin, nodes.geometry[id].start))),
            );
        }
        let in_tree = self.motion.ghosts.all().iter().filter(|ghost| ghost.layer.is_none());
        let mut hosts =
            Vec::from_iter(in_tree.map(|ghost| ghost.host).filter(|id| self.nodes.get(*id).is_some()));
        hosts.dedup();
        places.extend(hosts.into_iter().map(|host| Place::Host(host, self.nodes.content_place(host))));
        if !places.is_empty() {
            (self.motion.changes.places, self.motion.changes.is_pending) = (Some(places), true);
        }
    }

    pub(super) fn start_glides(&mut self, places: Vec<Place>) {
        for place in places {
            match place {
                Place::Glider(id, before) => {
                    self.nodes.place(id).and_then(|place| self.glide_from(id, sub(before, place)));
                }
                Place::Host(id, before) if self.nodes.get(id).is_some() => {
                    self.motion.ghosts.hold_still(id, sub(self.nodes.content_place(id), before));
                }
                Place::Host(..) => {}
            }
        }
    }

    /// If the node glides, has it start this much further from its place.
    pub(super) fn glide_from(&mut self, id: NodeId, back: [f64; 2]) -> Option<()> {
        let now = self.now;
        let timing = self.nodes[id].spec.moves()?.glide?;
        back.iter().any(|along| along.abs() > LEAST_GLIDE).then(|| {
            self.set_under_way(id, |under_way| {
                let track = under_way.glide.map_or(Track::resting_at([0.0; 2]), |(track, _)| track);
                under_way.glide = Some((track.moved(back).heading_for([0.0; 2], now, 0.0, timing), back));
            });
        })
    }
}

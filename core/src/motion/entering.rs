//! Starts the nodes that have appeared on their way in.

use slotmap::SparseSecondaryMap;

use super::Motion;
use super::effects::PRESENT;
use super::places::surroundings;
use super::timing::Track;
use crate::tree::World;
use crate::{Area, NodeId};

/// A node that is about to enter.
struct Arrival {
    id: NodeId,
    motion: Motion,
    is_in_view: bool,
    /// How it was leaving, if it is on its way back.
    leaving: Option<Track<5>>,
}

impl World {
    pub(super) fn start_entering(
        &mut self,
        mut toggled: Vec<NodeId>,
        turns: &SparseSecondaryMap<NodeId, Motion>,
        returns: &[(NodeId, NodeId)],
    ) {
        // One that was hidden and shown again between two scenes has never been away.
        let mut stayed = Vec::from_iter(self.motion.drawn.iter().map(|drawn| drawn.node));
        stayed.sort_unstable();
        toggled.retain(|id| {
            self.nodes.get(*id).is_some_and(|node| node.spec.moves().is_some() && !node.spec.is_fragment())
                && stayed.binary_search(id).is_err()
        });
        toggled.sort_unstable_by_key(|id| (self.nodes[*id].parent, self.nodes[*id].index));
        toggled.dedup();
        toggled.iter().for_each(|id| self.set_under_way(*id, |under_way| *under_way = Default::default()));
        toggled.retain(|id| self.nodes[*id].inherited.shown);

        let mut returned = SparseSecondaryMap::new();
        for id in &toggled {
            if let Some(back) = self.take_ghost_of(*id, returns) {
                returned.insert(*id, back.track);
                self.glide_from(*id, back.apart);
            }
        }
        // What is inside a node that comes back has been in sight all along.
        toggled.retain(|id| {
            returned.is_empty() || !self.nodes.lineage(*id).skip(1).any(|it| returned.contains_key(it))
        });

        let families =
            Vec::from_iter(toggled.chunk_by(|a, b| self.nodes[*a].parent == self.nodes[*b].parent));
        for siblings in families {
            let view = self.nodes[siblings[0]].parent.map_or(Area::NOTHING, |parent| self.view_in(parent));
            let arrive = |id: &NodeId| self.arrival(*id, &view, turns.get(*id), returned.get(*id).copied());
            let arrivals = Vec::from_iter(siblings.iter().filter_map(arrive));
            self.start_arrivals(&arrivals);
        }
        self.end_ghosts(|_, ghost| returns.iter().any(|(_, old)| *old == ghost.origin));
    }

    fn arrival(
        &self,
        id: NodeId,
        view: &Area,
        turn: Option<&Motion>,
        leaving: Option<Track<5>>,
    ) -> Option<Arrival> {
        let (node, area) = (&self.nodes[id], self.nodes.geometry[id].area());
        let motion = turn.copied().or(node.spec.moves()?.enter).filter(|motion| !motion.is_none())?;
        let (view, area) =
            (if node.spec.is_layer() { &area } else { view }, node.own_pose().around(&area, &area));
        area.meets(&surroundings(view)).then_some(Arrival {
            id,
            motion,
            is_in_view: area.meets(view),
            leaving,
        })
    }

    fn start_arrivals(&mut self, siblings: &[Arrival]) {
        let is_counted = |it: &Arrival| it.is_in_view && it.motion.stagger > 0.0;
        let (count, mut rank) = (siblings.iter().filter(|it| is_counted(it)).count(), 0);
        for arrival @ &Arrival { id, motion, leaving, .. } in siblings {
            let away = motion.away(self.nodes.geometry[id].size, self.nodes[id].is_mirrored());
            let wait = if leaving.is_some() { 0.0 } else { motion.wait(rank, count) };
            let from = leaving.unwrap_or_else(|| Track::resting_at(away));
            let track = from.heading_for(PRESENT, self.now, wait, motion.timing);
            self.set_under_way(id, |under_way| under_way.set_presence(Some(track)));
            rank = (rank + usize::from(is_counted(arrival))).min(count.saturating_sub(1));
        }
    }
}

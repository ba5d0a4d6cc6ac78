//! Movement that takes no layout: transforms, easing, entering and leaving.
//!
//! Everything that moves is a function of time. A node has a pose, which composing and the hit test apply and which
//! layout and navigation never see. A node that leaves is removed or hidden at once; what goes on being drawn is a
//! ghost, made of its last pictures.

mod clock;
mod eased;
mod effects;
mod entering;
mod ghosts;
mod glide;
mod places;
mod pose;
mod raise;
mod setters;
mod timing;
mod warp;

use std::rc::Rc;

pub use emath::easing::Easing;
use slotmap::SparseSecondaryMap;

use self::clock::Clock;
pub use self::eased::{Ease, Easeable};
pub use self::effects::{Motion, Motions, STAGGER_LIMIT, Side};
pub use self::ghosts::LEAVING_LIMIT;
pub(crate) use self::ghosts::{Drawn, Ghosts, Piece};
pub use self::pose::MAX_SCALE;
pub(crate) use self::pose::{Moves, Pose};
use self::raise::Raised;
pub use self::timing::Timing;
pub(crate) use self::warp::Warp;
use crate::tree::World;
use crate::{NodeId, Tree};

/// What is in motion on a screen.
#[derive(Default)]
pub(crate) struct Moving {
    pub clock: Rc<Clock>,
    pub ghosts: Ghosts,
    pub raised: Raised,
    /// The nodes in the last scene that may leave or glide.
    pub drawn: Vec<Drawn>,
    /// The viewport of that scene.
    pub drawn_in: crate::Viewport,
    /// Some node has been able to grow or to move with its look. Until then, raising costs nothing.
    pub may_grow: bool,
    /// The last scene showed a control that its look was still moving.
    pub looks_move: bool,
    /// The pressed nodes that have moved since the press began.
    pub slipped: Vec<NodeId>,
    /// The nodes that are entering or gliding.
    running: Vec<NodeId>,
    changes: Changes,
}

/// What has happened since motion was last started.
#[derive(Default)]
struct Changes {
    is_pending: bool,
    /// The nodes that have been mounted, shown or hidden.
    toggled: Vec<NodeId>,
    /// How pages and tabs enter or leave this time.
    turns: SparseSecondaryMap<NodeId, Motion>,
    /// New nodes, each with the removed one that it is the return of.
    returns: Vec<(NodeId, NodeId)>,
    /// Removed nodes that are to be gone at once.
    finished: Vec<NodeId>,
    /// Where things were before the layout under way.
    places: Option<Vec<glide::Place>>,
}

impl Moving {
    #[inline]
    pub fn is_pending(&self) -> bool {
        self.changes.is_pending
    }

    /// Whether anything but a look, a tween or a scroll view is still on its way.
    #[inline]
    pub fn is_running(&self) -> bool {
        !self.running.is_empty() || !self.ghosts.is_empty() || self.clock.is_awaited()
    }
}

impl World {
    /// How long the focus ring and scrolling take to reach the selection at this node.
    #[inline]
    pub fn glide_seconds(&self, id: NodeId) -> f32 {
        if self.settings.motion { self.nodes[id].inherited.theme.glide_seconds } else { 0.0 }
    }

    /// The time at which to look at what is under way. With motion off, that is when all of it is long over.
    #[inline]
    pub fn motion_time(&self) -> f64 {
        if self.settings.motion { self.now } else { self.now + 1e9 }
    }

    /// A node has been mounted, shown or hidden.
    #[inline]
    pub fn note_toggled(&mut self, id: NodeId) {
        if self.nodes[id].spec.moves().is_some() {
            self.motion.changes.toggled.push(id);
            self.motion.changes.is_pending = true;
        }
    }

    /// Brings poses and eased properties to the screen's time.
    #[inline]
    pub fn advance_motion(&mut self) {
        if !self.settings.motion && self.motion.clock.now().is_some() {
            self.finish_looks();
        }
        if self.motion.clock.set(self.now, self.settings.motion) {
            self.needs_repair |= self.motion.looks_move;
            let mut running = std::mem::take(&mut self.motion.running);
            running.retain(|id| self.advance_pose(*id));
            self.motion.running = running;
        }
    }

    fn finish_looks(&mut self) {
        let fading = self.nodes.data.iter().filter(|(_, node)| node.fade.is_running(self.now));
        for (id, look) in Vec::from_iter(fading.map(|(id, node)| (id, node.fade.look))) {
            self.nodes[id].fade.head_for(look, self.now, 0.0);
            self.repaint_control(id);
        }
    }
}

impl Tree {
    /// After layout: starts whatever has to glide, leave or enter.
    pub(crate) fn start_motion(&mut self) {
        self.catch_leaving();
        let (changes, world) = (std::mem::take(&mut self.world.motion.changes), &mut self.world);
        world.start_glides(changes.places.unwrap_or_default());
        world.start_entering(changes.toggled, &changes.turns, &changes.returns);
        world.end_ghosts(|_, ghost| changes.finished.contains(&ghost.origin));
        world.motion.running.sort_unstable();
        world.motion.running.dedup();
    }

    /// Whether something is still entering, leaving, gliding or easing.
    pub fn is_in_motion(&self) -> bool {
        self.world.motion.is_running()
    }
}

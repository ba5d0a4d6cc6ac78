//! Puts what is leaving into the scene, where it was in the paint order.

use emath::Rect;
use smallvec::SmallVec;

use super::{Composer, Frame};
use crate::motion::{Ghosts, Piece};
use crate::{Area, Item, NodeId};

/// Ghosts that have yet to be drawn, the uppermost first: how many siblings are under each, and its place among all.
pub(super) type Waiting = Vec<(u32, usize)>;

/// Adds the layers that have gone but still have ghosts. Each root comes with whether it is live.
pub(super) fn add_layers(ghosts: &Ghosts, roots: &mut SmallVec<[(NodeId, bool); 4]>) {
    let mut leaving =
        Vec::from_iter(ghosts.all().iter().filter_map(|ghost| Some((ghost.layer?, ghost.host))));
    leaving.dedup_by_key(|(_, root)| *root);
    leaving.sort_unstable();
    for (place, root) in leaving {
        roots.insert(place.min(roots.len()), (root, false));
    }
}

/// A clip that has been widened for one node, and how many blockers, spots and noted nodes there were before that.
pub(super) struct Widened {
    clip: Rect,
    counts: [usize; 3],
}

impl Composer<'_> {
    /// Has a node that is on its way in composed with all that will show once it is there. If it has to leave
    /// before then, its ghost may take any of that across the view.
    pub(super) fn widen(&self, id: NodeId, outer: &Frame, frame: &mut Frame, exact: Area) -> Widened {
        let (world, clip) = (&self.tree.world, frame.clip.rect());
        let (node, mut at_rest) = (&world.nodes[id], *outer);
        let mut home = world.nodes.geometry[id].area().moved(outer.origin);
        if at_rest.pose(&node.with_look(node.gliding_pose(), world.now), &mut home, self.grid) {
            let way = frame.warp_at(exact) * at_rest.warp_at(home).inverse();
            frame.clip = frame.clip.union(&way.around(outer.clip.rect()).into());
        }
        Widened { clip, counts: [self.layer.blockers.len(), self.selected.len(), world.motion.drawn.len()] }
    }

    /// Cuts what has been composed since down to the true clip. Returns the clips that the items had.
    pub(super) fn narrow(&mut self, first: usize, &Widened { clip, counts }: &Widened) -> Vec<Rect> {
        let [blockers, spots, drawn] = counts;
        let cut = |rect: &mut Rect| {
            let both = rect.intersect(clip);
            std::mem::replace(rect, Rect { max: both.max.max(both.min), ..both })
        };
        let is_cut_away = |blocker: &mut Rect| {
            cut(blocker);
            !blocker.is_positive()
        };
        self.layer.blockers.extract_if(blockers.., is_cut_away).for_each(drop);
        let inner = self.tree.world.motion.drawn[drawn..].iter_mut().filter(|it| it.clips.is_none());
        let spots = self.selected[spots..].iter_mut().map(|(_, spot)| &mut spot.clip);
        for clip in spots.chain(inner.map(|it| &mut it.clip)) {
            cut(clip);
        }
        self.layer.items[first..].iter_mut().map(|item| cut(&mut item.clip)).collect()
    }

    pub(super) fn leaving_layer(&mut self) {
        let world = &self.tree.world;
        let (frame, ghosts) =
            (Frame::within(world.viewport.window.into()), world.motion.ghosts.hosted_by(self.layer.root));
        ghosts.for_each(|ghost| self.ghost(ghost, &frame));
    }

    #[inline]
    pub(super) fn ghosts_in(&self, host: NodeId) -> Waiting {
        let (ghosts, nodes) = (&self.tree.world.motion.ghosts, &self.tree.world.nodes);
        if ghosts.is_empty() {
            return Waiting::new();
        }
        let mut waiting = Vec::from_iter(ghosts.hosted_by(host).map(|at| (ghosts.all()[at].rank(nodes), at)));
        waiting.sort_unstable_by(|a, b| b.cmp(a));
        waiting
    }

    /// Draws the ghosts that lie under this child, or with `None`, the rest.
    #[inline]
    pub(super) fn ghosts_under(&mut self, child: Option<NodeId>, waiting: &mut Waiting, frame: &Frame) {
        let index = child.map_or(u32::MAX, |child| self.tree.world.nodes[child].index);
        while let Some((_, ghost)) = waiting.pop_if(|(rank, _)| *rank <= index) {
            self.ghost(ghost, frame);
        }
    }

    fn ghost(&mut self, index: usize, outer: &Frame) {
        let world = &self.tree.world;
        let ghost = &world.motion.ghosts.all()[index];
        let (mut frame, mut exact) = (*outer, ghost.area.moved(outer.origin));
        let pinned = world.nodes.get(ghost.host).and_then(|host| world.nodes.geometry.get(host.pinned()?));
        if let Some(pinned) = pinned {
            frame.cut_off_above(pinned.area().max[1], self.grid);
        }
        if !frame.pose(&ghost.pose(world.now), &mut exact, self.grid) {
            return;
        }
        let alpha = frame.presence * if ghost.alpha > 0.0 { outer.alpha / ghost.alpha } else { 1.0 };
        let (warp, around) = (frame.warp_at(self.grid.snap_area(exact)), frame.clip.rect());
        let place = |&Piece { item, bounds, is_clipped }: &Piece| {
            let clip = if is_clipped { warp.around(item.clip).intersect(around) } else { around };
            let (revision, tint) =
                (world.pictures.revision(item.node), item.tint.map(|channel| channel * alpha));
            let item = Item { revision, tint, clip, ..item.warped(warp) };
            (alpha > 0.0 && clip.is_positive() && item.on_screen(bounds).intersects(clip)).then_some(item)
        };
        self.layer.items.extend(ghost.pieces.iter().filter_map(place));
    }
}

//! What is drawn of a node while it leaves.
//!
//! The node itself is removed or hidden at once, so nothing else in the tree has to know about leaving. Its ghost is
//! the stretch of the last scene that showed it, and keeps only the ids and pictures of those items alive.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use emath::Rect;

use super::effects::PRESENT;
use super::timing::Track;
use super::{Motion, Pose, Warp};
use crate::geometry::{add, sub};
use crate::tree::{Kind, Nodes, World};
use crate::{Area, Hosted, Item, NodeId, Scene, Shape, Tree};

/// Of what one list or other widget removes in different frames, only the last so many batches go on leaving.
pub const LEAVING_LIMIT: usize = 8;

/// Where a node that may leave or glide is in the last scene.
pub(crate) struct Drawn {
    pub node: NodeId,
    pub layer: usize,
    pub items: Range<usize>,
    /// Its box in its parent's content, and where that content started on the screen.
    pub area: Area,
    pub origin: [f64; 2],
    /// From its own coordinates to the screen's.
    pub warp: Warp,
    /// What cut it off from outside.
    pub clip: Rect,
    /// If it was on its way in, the clip of each item as it will be once it is there.
    pub clips: Option<Vec<Rect>>,
    /// Its parent was mirrored.
    pub is_flipped: bool,
    /// The alpha of the groups around it, and how far it and its ancestors had entered.
    pub alpha: f32,
    pub presence: f32,
}

/// One item of a ghost, placed in the ghost's own coordinates.
pub(crate) struct Piece {
    pub item: Item,
    pub bounds: Rect,
    /// Something inside the ghost cuts it off.
    pub is_clipped: bool,
}

pub(crate) struct Ghost {
    /// The node that it is drawn in, or the root of the layer that has gone with it.
    pub host: NodeId,
    /// If its layer has gone, that layer's place in the scene.
    pub layer: Option<usize>,
    /// Its box in the host's content; in a layer that has gone, on the screen.
    pub area: Area,
    pub pieces: Vec<Piece>,
    /// The alpha of the groups around it, as it is in the items' tints.
    pub alpha: f32,
    /// The outermost node that was removed or hidden with it, and that node's owner.
    pub(super) origin: NodeId,
    owner: NodeId,
    node: NodeId,
    kind: Kind,
    /// The way from the node up to the origin.
    path: Vec<usize>,
    /// The sibling that it is drawn over, and how many siblings were under it.
    above: Option<(NodeId, u32)>,
    pose: Pose,
    is_page: bool,
    track: Track<5>,
    frame: u64,
    /// A text field in it whose last picture left the text to the host's editor.
    editor: Option<NodeId>,
}

impl Ghost {
    pub fn pose(&self, now: f64) -> Pose {
        self.pose.with_presence(self.track.at(now), self.is_page)
    }

    /// How many of the host's children are drawn before it.
    pub fn rank(&self, nodes: &Nodes) -> u32 {
        self.above.map_or(0, |(sibling, rank)| nodes.get(sibling).map_or(rank, |sibling| sibling.index + 1))
    }
}

/// How far a ghost had got when its node came back.
#[derive(Clone, Copy)]
pub(super) struct Return {
    pub track: Track<5>,
    /// How far from the node's new place it had set off.
    pub apart: [f64; 2],
}

#[derive(Default)]
pub(crate) struct Ghosts {
    /// By host, and then from the oldest to the newest.
    all: Vec<Ghost>,
    /// How many of their items show each node's picture.
    pictures: BTreeMap<NodeId, u32>,
}

impl Ghosts {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn all(&self) -> &[Ghost] {
        &self.all
    }

    /// The places in [`all`](Self::all) of the ghosts that are drawn in this node or layer.
    #[inline]
    pub fn hosted_by(&self, host: NodeId) -> Range<usize> {
        self.all.partition_point(|it| it.host < host)..self.all.partition_point(|it| it.host <= host)
    }

    /// Whether a ghost shows this node's picture, so that its id must not be given out again.
    #[inline]
    pub fn shows(&self, node: NodeId) -> bool {
        self.pictures.contains_key(&node)
    }

    /// Keeps a host's ghosts where they are on the screen, after layout has moved it by `by`.
    pub(super) fn hold_still(&mut self, host: NodeId, by: [f64; 2]) {
        let hosted = self.hosted_by(host);
        self.all[hosted].iter_mut().for_each(|ghost| ghost.area = ghost.area.moved(sub([0.0; 2], by)));
    }
}

impl Nodes {
    fn is_gone(&self, id: NodeId) -> bool {
        self.get(id).is_none_or(|node| node.is_removed || !node.inherited.shown)
    }

    /// The place of the node among its owner's parts, and so on up to `outermost`.
    fn path_within(&self, outermost: NodeId, id: NodeId) -> Vec<usize> {
        let place = |id: NodeId| self[self[id].owner?].parts().iter().position(|part| *part == id);
        self.owners(id).take_while(|id| *id != outermost).filter_map(place).collect()
    }

    /// Where the ghost of a node that has gone is drawn, and whether that is a layer which has gone too. A node
    /// that goes with its parent has none, as it is a part of the parent's, unless that is a layer with no motion.
    fn host_of(&self, id: NodeId) -> Option<(NodeId, bool)> {
        let parent = self[id].parent?;
        if !self.is_gone(parent) {
            return Some(if self[id].spec.is_layer() { (id, true) } else { (parent, false) });
        }
        let is_bare_layer = |it: NodeId| self[it].spec.is_layer() && self[it].spec.moves().is_none();
        let leaves =
            is_bare_layer(parent) && !self[id].spec.is_layer() && !self.is_gone(self[parent].parent?);
        leaves.then_some((parent, true))
    }
}

impl Tree {
    /// Makes ghosts of the nodes in the last scene that have been removed or hidden. Removed ones must still be there.
    #[inline]
    pub(crate) fn catch_leaving(&mut self) {
        if !self.world.motion.drawn.is_empty() {
            self.world.catch_leaving(&self.scene);
        }
    }

    /// Has each text field that left in the middle of an edit draw its text itself, once the edit has ended.
    pub(crate) fn repaint_leaving_editors(&mut self) {
        for index in 0..self.world.motion.ghosts.all.len() {
            if let Some(field) = self.world.motion.ghosts.all[index].editor.take()
                && let Some(geometry) = self.world.nodes.geometry.get(field)
            {
                self.picture(field, geometry.size);
            }
        }
    }
}

impl World {
    fn catch_leaving(&mut self, scene: &Scene) {
        let nodes = &self.nodes;
        let mut gone = Vec::from_iter(self.motion.drawn.extract_if(.., |drawn| nodes.is_gone(drawn.node)));
        if gone.is_empty() || !self.settings.motion {
            return;
        }
        gone.sort_unstable_by_key(|drawn| (nodes[drawn.node].parent, nodes[drawn.node].index));
        let mut ghosts = Vec::from_iter(gone.iter().filter_map(|drawn| self.ghost_of(drawn, scene)));
        for siblings in ghosts.chunk_by_mut(|(a, _), (b, _)| a.host == b.host) {
            let (count, mut rank) = (siblings.iter().filter(|(_, motion)| motion.stagger > 0.0).count(), 0);
            for (ghost, motion) in siblings {
                let away = motion.away(ghost.area.rect().size(), nodes[ghost.node].is_mirrored());
                ghost.track = ghost.track.heading_for(
                    away,
                    self.now,
                    motion.wait(rank, count),
                    motion.timing.without_bounce(),
                );
                rank += usize::from(motion.stagger > 0.0);
            }
        }
        let mut owners = Vec::from_iter(ghosts.iter().map(|(ghost, _)| ghost.owner));
        let Ghosts { all, pictures } = &mut self.motion.ghosts;
        for (ghost, _) in ghosts {
            ghost.pieces.iter().for_each(|piece| *pictures.entry(piece.item.node).or_default() += 1);
            all.push(ghost);
        }
        all.sort_by_key(|ghost| ghost.host);
        owners.dedup();
        owners.into_iter().for_each(|owner| self.end_oldest_ghosts(owner));
    }

    /// A ghost that has yet to set off, and how it is to leave.
    fn ghost_of(&self, drawn: &Drawn, scene: &Scene) -> Option<(Ghost, Motion)> {
        let (id, nodes, node) = (drawn.node, &self.nodes, &self.nodes[drawn.node]);
        let (moves, turn) = (node.spec.moves()?, self.motion.changes.turns.get(id));
        let motion =
            turn.copied().or(moves.leave).filter(|motion| !motion.is_none() && drawn.presence > 0.0)?;
        let (host, has_lost_layer) = nodes.host_of(id)?;
        let origin = nodes.owners(id).take_while(|id| nodes.is_gone(*id)).last()?;

        let pieces = self.pieces_of(drawn, scene);
        let is_editor = |shape: &Shape| matches!(shape, Shape::Host { content, .. } if matches!(**content, Hosted::TextEdit(_)));
        let editor = pieces
            .iter()
            .map(|piece| piece.item.node)
            .find(|id| self.pictures.shapes(*id).iter().any(is_editor));

        let earlier = nodes[node.parent?].children().iter().take(node.index as usize + 1);
        let above = earlier.rev().find(|id| !nodes[**id].is_removed).map(|id| (*id, nodes[*id].index + 1));
        let ghost = Ghost {
            host,
            layer: has_lost_layer.then_some(drawn.layer),
            area: if has_lost_layer { drawn.area.moved(drawn.origin) } else { drawn.area },
            alpha: if has_lost_layer { 1.0 } else { drawn.alpha },
            pieces,
            origin,
            owner: nodes[origin].owner?,
            node: id,
            kind: node.kind,
            path: nodes.path_within(origin, id),
            above,
            pose: node.with_look(node.gliding_pose(), self.now),
            is_page: moves.is_page,
            track: moves.under_way.presence.map_or(Track::resting_at(PRESENT), |(track, _)| track),
            frame: self.frame,
            editor,
        };
        (!ghost.pieces.is_empty()).then_some((ghost, motion))
    }

    fn pieces_of(&self, drawn: &Drawn, scene: &Scene) -> Vec<Piece> {
        let to_own = drawn.warp.inverse();
        let piece = |(index, item): (usize, &Item)| {
            let item = Item { clip: drawn.clips.as_ref().map_or(item.clip, |clips| clips[index]), ..*item };
            let (tint, clip) = (item.tint.map(|channel| channel / drawn.presence), to_own.around(item.clip));
            // What an earlier edit of this frame has removed has no picture any more.
            let bounds = self.pictures.shapes(item.node).iter().map(Shape::bounds).reduce(Rect::union)?;
            Some(Piece {
                item: Item { tint, clip, ..item.warped(to_own) },
                bounds,
                is_clipped: item.clip != drawn.clip,
            })
        };
        scene.layers[drawn.layer].items[drawn.items.clone()].iter().enumerate().filter_map(piece).collect()
    }

    fn end_oldest_ghosts(&mut self, owner: NodeId) {
        let owned = self.motion.ghosts.all.iter().filter(|ghost| ghost.owner == owner);
        let mut frames = Vec::from_iter(owned.map(|ghost| ghost.frame));
        frames.sort_unstable();
        frames.dedup();
        if let Some(last) = frames.iter().rev().nth(LEAVING_LIMIT) {
            self.end_ghosts(|_, ghost| ghost.owner == owner && ghost.frame <= *last);
        }
    }

    /// Ends the ghost that a node which has appeared is the return of, and returns how that was leaving.
    pub(super) fn take_ghost_of(&mut self, id: NodeId, returns: &[(NodeId, NodeId)]) -> Option<Return> {
        let (nodes, ghosts) = (&self.nodes, &self.motion.ghosts.all);
        let with_parent = |owner: &NodeId| Some(*owner) != nodes[id].parent || nodes[*owner].spec.is_layer();
        let old = |owner: NodeId| returns.iter().find(|(new, _)| *new == owner);
        let way = nodes.owners(id).take_while(with_parent).find_map(old);
        let way = way.map(|(new, old)| (*old, nodes[id].kind, nodes.path_within(*new, id)));
        let is_same = |it: &&Ghost| {
            it.node == id
                || way.as_ref().is_some_and(|way| (way.0, way.1, &way.2) == (it.origin, it.kind, &it.path))
        };
        let &Ghost { node, track, host, layer, area, pose, .. } = ghosts.iter().find(is_same)?;
        let home = add(nodes.geometry[id].start, nodes[id].own_pose().offset);
        let is_beside = layer.is_none() && Some(host) == nodes[id].parent;
        let apart = if is_beside { sub(add(area.min, pose.offset), home) } else { [0.0; 2] };
        self.end_ghosts(|_, ghost| ghost.node == node);
        track.is_running(self.now).then_some(Return { track, apart })
    }

    /// Ends the ghosts that have arrived, or have lost the place that they were drawn in.
    pub fn end_finished_ghosts(&mut self) {
        let (now, is_on) = (self.now, self.settings.motion);
        self.end_ghosts(|nodes, ghost| {
            let support = if ghost.layer.is_some() { ghost.owner } else { ghost.host };
            !is_on || !ghost.track.is_running(now) || nodes.is_gone(support)
        });
    }

    pub(super) fn end_ghosts(&mut self, ends: impl Fn(&Nodes, &Ghost) -> bool) {
        let (Ghosts { all, pictures }, nodes) = (&mut self.motion.ghosts, &mut self.nodes);
        for ghost in Vec::from_iter(all.extract_if(.., |ghost| ends(nodes, ghost))) {
            self.pictures.scene_changed = true;
            for node in ghost.pieces.iter().map(|piece| piece.item.node) {
                let Entry::Occupied(mut count) = pictures.entry(node) else { continue };
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                    if nodes.get(node).is_none() {
                        nodes.ids.remove(node);
                        self.pictures.forget(node);
                    }
                }
            }
        }
    }
}

//! How a node is drawn, beyond where layout has put it.

use emath::{Rot2, Vec2};

use super::effects::{PRESENT, Presence};
use super::timing::Track;
use super::{Motion, Timing};
use crate::geometry::{add, from_pos, signed, sub};
use crate::tree::{Node, Spec, World};
use crate::{Animation, Area, Axis, Look, NodeId, Transition};

/// The largest scale of a node. Larger ones count as this, negative ones as 0, and NaN as 1.
pub const MAX_SCALE: f32 = 1000.0;

pub(super) fn usable_scale(scale: f32) -> f32 {
    if scale.is_nan() { 1.0 } else { scale.clamp(0.0, MAX_SCALE) }
}

/// Scales and turns a node about its pivot, and then moves it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub offset: [f64; 2],
    pub scale: f32,
    pub rotation: f32,
    /// As a fraction of the node's size.
    pub pivot: Vec2,
    /// How far it has entered. Unlike a group's alpha, no descendant can ignore this.
    pub alpha: f32,
    /// Nothing of it shows outside the box that layout gave it, so that a page does not slide over its neighbours.
    pub is_confined: bool,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            offset: [0.0; 2],
            scale: 1.0,
            rotation: 0.0,
            pivot: Vec2::splat(0.5),
            alpha: 1.0,
            is_confined: false,
        }
    }
}

impl Pose {
    /// Whether it does more than move the node.
    #[inline]
    pub fn warps(&self) -> bool {
        self.scale != 1.0 || self.rotation != 0.0
    }

    pub fn turn(&self) -> Rot2 {
        if self.rotation == 0.0 { Rot2::IDENTITY } else { Rot2::from_angle(self.rotation) }
    }

    pub fn pivot_in(&self, area: &Area) -> [f64; 2] {
        Axis::BOTH.map(|axis| area.min[axis.index()] + area.span(axis) * f64::from(self.pivot[axis.index()]))
    }

    /// Where a point is drawn, when layout has put the node at `area`.
    pub fn apply(&self, point: [f64; 2], area: &Area) -> [f64; 2] {
        add(self.warp(point, area, self.scale.into(), self.rotation), self.offset)
    }

    /// The opposite. A node with no size left has everything at its pivot.
    pub fn undo(&self, point: [f64; 2], area: &Area) -> [f64; 2] {
        let scale = if self.scale > 0.0 { 1.0 / f64::from(self.scale) } else { 0.0 };
        self.warp(sub(point, self.offset), area, scale, -self.rotation)
    }

    /// The upright box around where `part` is drawn.
    pub fn around(&self, part: &Area, area: &Area) -> Area {
        part.mapped(|corner| self.apply(corner, area))
    }

    fn warp(&self, point: [f64; 2], area: &Area, scale: f64, rotation: f32) -> [f64; 2] {
        if !self.warps() {
            return point;
        }
        let (pivot, (sin, cos)) = (self.pivot_in(area), f64::from(rotation).sin_cos());
        let [x, y] = sub(point, pivot).map(|along| along * scale);
        add(pivot, [x * cos - y * sin, x * sin + y * cos])
    }

    /// With the numbers of entering or leaving.
    pub(super) fn with_presence(self, [x, y, scale, rotation, alpha]: Presence, is_page: bool) -> Self {
        let is_confined = is_page && ([x, y, rotation] != [0.0; 3] || scale > 1.0);
        let (scale, rotation) = (self.scale * usable_scale(scale as f32), self.rotation + rotation as f32);
        let (offset, alpha) = (add(self.offset, [x, y]), crate::style::fraction(alpha as f32));
        Self { offset, scale, rotation, alpha, is_confined, ..self }
    }

    /// With the scale and offset of a look. Those that make no sense are left out.
    fn with_look(self, scale: f32, offset: Vec2, is_mirrored: bool) -> Self {
        if !(scale > 0.0 && scale.is_finite() && offset.is_finite()) {
            return self;
        }
        let x = if is_mirrored { -offset.x } else { offset.x };
        let offset = add(self.offset, from_pos(emath::pos2(signed(x), signed(offset.y))));
        Self { offset, scale: self.scale * usable_scale(scale), ..self }
    }

    fn mirrored(self) -> Self {
        let (offset, pivot) =
            ([-self.offset[0], self.offset[1]], Vec2::new(1.0 - self.pivot.x, self.pivot.y));
        Self { offset, pivot, rotation: -self.rotation, ..self }
    }
}

impl Area {
    /// The upright box around its corners, each passed through `map`.
    pub(crate) fn mapped(&self, map: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        let corners = [self.min, self.max, [self.min[0], self.max[1]], [self.max[0], self.min[1]]].map(map);
        corners.iter().fold(Self::NOTHING, |all, corner| all.union(&Self { min: *corner, max: *corner }))
    }
}

/// A node's motion: what the app has set, and what is under way.
#[derive(Default)]
pub(crate) struct Moves {
    pub(super) own: Pose,
    pub(super) enter: Option<Motion>,
    pub(super) leave: Option<Motion>,
    pub(super) glide: Option<Timing>,
    /// It is a page or a tab, whose widget says each time how it enters or leaves.
    pub(super) is_page: bool,
    pub(super) under_way: UnderWay,
}

/// Each track, with its value in this frame.
#[derive(Clone, Copy, Default)]
pub(super) struct UnderWay {
    pub presence: Option<(Track<5>, Presence)>,
    pub glide: Option<(Track<2>, [f64; 2])>,
}

impl Moves {
    /// Whether composing has to note where it was drawn.
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.leave.is_some() || self.glide.is_some() || self.is_page
    }

    pub fn carry_on_from(&mut self, old: &Self) {
        self.under_way = old.under_way;
    }
}

impl Spec {
    #[inline]
    pub fn moves(&self) -> Option<&Moves> {
        self.rare.as_ref()?.moves.as_deref()
    }

    pub(super) fn moves_mut(&mut self) -> &mut Moves {
        self.rare().moves.get_or_insert_default()
    }

    #[inline]
    pub fn animation(&self) -> Option<&Animation> {
        if let Transition::Animate(animation) = self.transition() { Some(animation) } else { None }
    }

    /// Whether the node can be drawn anywhere but where layout puts it.
    #[inline]
    pub fn is_posed(&self) -> bool {
        self.rare.is_some() && !self.is_fragment() && (self.moves().is_some() || self.animation().is_some())
    }
}

impl Node {
    /// What the app has set.
    pub(super) fn own_pose(&self) -> Pose {
        let own = self.spec.moves().map_or_else(Pose::default, |moves| moves.own);
        if self.is_mirrored() { own.mirrored() } else { own }
    }

    /// The same, with its glide.
    pub fn gliding_pose(&self) -> Pose {
        let (own, glide) = (self.own_pose(), self.spec.moves().and_then(|moves| moves.under_way.glide));
        Pose { offset: add(own.offset, glide.map_or([0.0; 2], |(_, by)| by)), ..own }
    }

    /// All of its pose but what its look adds. Popups follow this, so they do not tremble with each press.
    pub fn pose(&self) -> Pose {
        let (pose, moves) = (self.gliding_pose(), self.spec.moves());
        let presence = moves.and_then(|moves| Some((moves.under_way.presence?.1, moves.is_page)));
        presence.map_or(pose, |(presence, is_page)| pose.with_presence(presence, is_page))
    }

    /// Whether it is entering, and not only by a fade.
    pub fn is_on_its_way_in(&self) -> bool {
        let presence = self.spec.moves().and_then(|moves| moves.under_way.presence);
        presence.is_some_and(|(_, presence)| presence[..4] != PRESENT[..4])
    }

    /// `pose`, with what its look adds now.
    pub fn with_look(&self, pose: Pose, now: f64) -> Pose {
        let Some(Animation { scale, offset, .. }) = self.spec.animation().filter(|_| self.is_control())
        else {
            return pose;
        };
        pose.with_look(self.fade.blend(scale, now), self.fade.blend(offset, now), self.is_mirrored())
    }

    pub fn drawn_pose(&self, now: f64) -> Pose {
        self.with_look(self.pose(), now)
    }

    /// Its pose in each look, if those differ.
    pub fn look_poses(&self) -> impl Iterator<Item = Pose> {
        self.spec.animation().into_iter().flat_map(|Animation { scale, offset, .. }| {
            Look::ALL.map(|look| self.pose().with_look(scale[look], offset[look], self.is_mirrored()))
        })
    }
}

impl World {
    /// A node has new settings, which may have given it a pose or taken it away.
    #[inline]
    pub fn repose(&mut self, id: NodeId) {
        let is_posed = self.nodes[id].spec.is_posed();
        let was_posed = std::mem::replace(&mut self.nodes.geometry[id].is_posed, is_posed);
        if is_posed || was_posed {
            let node = &self.nodes[id];
            self.motion.may_grow |= node.spec.animation().is_some() || node.own_pose().scale > 1.0;
            if let Some(parent) = node.parent {
                self.nodes[parent].family().spatial.is_flat = false;
            }
            self.nodes.mark_moved(id);
            self.disturb();
        }
    }

    /// A node is drawn elsewhere than it was.
    pub fn note_moved(&mut self, id: NodeId) {
        for pressed in self.pointers.held() {
            if self.nodes.contains(id, pressed) && !self.motion.slipped.contains(&pressed) {
                self.motion.slipped.push(pressed);
            }
        }
        self.repose(id);
    }

    /// Changes what is under way on a node, and shows it.
    pub(super) fn set_under_way(&mut self, id: NodeId, edit: impl FnOnce(&mut UnderWay)) {
        if self.update_pose(id, edit) {
            self.motion.running.push(id);
        }
    }

    /// Returns whether it has further to go.
    pub(super) fn advance_pose(&mut self, id: NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.spec.moves().is_some()) && self.update_pose(id, |_| ())
    }

    fn update_pose(&mut self, id: NodeId, edit: impl FnOnce(&mut UnderWay)) -> bool {
        fn advance<const N: usize>(part: &mut Option<(Track<N>, [f64; N])>, now: Option<f64>) {
            let running = part.zip(now).filter(|((track, _), now)| track.is_running(*now));
            *part = running.map(|((track, _), now)| (track, track.at(now)));
        }
        let (now, node) = (self.settings.motion.then_some(self.now), &mut self.nodes[id]);
        let (before, under_way) = (node.pose(), &mut node.spec.moves_mut().under_way);
        edit(under_way);
        advance(&mut under_way.presence, now);
        advance(&mut under_way.glide, now);
        let is_running = under_way.presence.is_some() || under_way.glide.is_some();
        // A fade moves nothing, so the selection and the pointers need no repair.
        if (Pose { alpha: before.alpha, ..node.pose() }) != before {
            self.note_moved(id);
        }
        self.pictures.scene_changed = true;
        is_running
    }
}

impl UnderWay {
    pub fn set_presence(&mut self, track: Option<Track<5>>) {
        self.presence = track.map(|track| (track, PRESENT));
    }
}

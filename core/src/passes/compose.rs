//! Says where each visible picture goes. Scrolling, fading and tinting change only this.
//!
//! Edges are snapped to pixels here, not sizes, so neighbours never gap or overlap.

use emath::{Pos2, Rect, TSTransform};

use crate::geometry::{sub, to_pos};
use crate::{Area, NodeId, PAINT_MARGIN, Transition, Tree};

/// Everything to draw, from the bottom up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The screen itself, then each popup.
    pub layers: Vec<SceneLayer>,
    /// Changes whenever anything in the scene may have.
    pub revision: u64,
    /// Scratch room for the children being visited.
    visiting: Vec<NodeId>,
}

/// The screen or a popup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneLayer {
    /// The layer's root.
    pub root: NodeId,
    /// Its pictures, from the bottom up.
    pub items: Vec<Item>,
    /// The outermost nodes that take the pointer, so that a host can keep clicks there from what is behind.
    pub blockers: Vec<Rect>,
    /// One box around all of them, and the sum of their areas.
    pub blocked: Option<(Rect, f32)>,
}

/// One node's picture, placed. [`NodeRef::shapes`](crate::NodeRef::shapes) has what is in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// Whose picture it is.
    pub node: NodeId,
    /// Changes whenever its shapes do.
    pub revision: u64,
    /// From the node's coordinates to the screen's.
    pub transform: TSTransform,
    /// What to multiply its premultiplied red, green, blue and alpha by.
    pub tint: [f32; 4],
    /// Nothing outside this shows.
    pub clip: Rect,
}

/// What a node gets from the nodes that it is drawn inside.
#[derive(Clone, Copy)]
struct Frame {
    /// Where the parent's content starts. Scrolling is snapped here, so it never changes how edges round.
    origin: [f64; 2],
    clip: Area,
    alpha: f32,
    /// The scale and offset of animated controls.
    transform: TSTransform,
    blocked: bool,
}

/// Where the selected control was drawn, for the focus ring.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
}

struct Composer<'a> {
    tree: &'a mut Tree,
    layer: &'a mut SceneLayer,
    visiting: &'a mut Vec<NodeId>,
    /// Pixels in a point, and points in a pixel.
    scale: f64,
    pixel: f64,
    selected: Option<Spot>,
}

impl Tree {
    /// Paints what is in view and has changed, and puts the scene together. With no change it does nothing.
    pub(crate) fn compose(&mut self) {
        if !self.world.pictures.wants_frame() {
            return;
        }
        (self.world.pictures.scene_changed, self.world.pictures.animating) = (false, false);
        self.world.refresh_extents();
        let mut scene = std::mem::take(&mut self.scene);
        scene.revision += 1;
        scene.layers.resize_with(self.world.layers.len(), SceneLayer::default);
        let (last, mut has_ring) = (scene.layers.len() - 1, false);
        for (index, layer) in scene.layers.iter_mut().enumerate() {
            layer.root = self.world.layers[index].root;
            layer.items.clear();
            layer.blockers.clear();

            let (scale, visiting) = (f64::from(self.world.viewport.pixels_per_point), &mut scene.visiting);
            let mut composer =
                Composer { tree: self, layer, visiting, scale, pixel: 1.0 / scale, selected: None };
            has_ring |= composer.layer(index == last);
            let blockers = layer.blockers.iter().map(|blocker| (*blocker, blocker.area()));
            layer.blocked = blockers.reduce(|all, next| (all.0 | next.0, all.1 + next.1));
        }
        if !has_ring {
            self.world.forget_ring();
        }
        self.scene = scene;
    }
}

impl Composer<'_> {
    /// Returns whether the layer has the focus ring.
    fn layer(&mut self, is_top: bool) -> bool {
        let root = self.layer.root;
        // A screen in the host's scroll area can be far larger than the window.
        let world = &self.tree.world;
        let clip = world.nodes.geometry[root].area().intersection(&world.viewport.window.into());
        let frame =
            Frame { origin: [0.0; 2], clip, alpha: 1.0, transform: TSTransform::IDENTITY, blocked: false };
        self.node(root, &frame);
        let ring = self.selected.take().and_then(|spot| self.tree.world.ring_item(spot));
        self.layer.items.extend(ring);
        if is_top {
            for (id, corner) in Vec::from_iter(self.tree.world.pointers.carried()) {
                let origin = sub(corner, self.tree.world.nodes.geometry[id].start);
                self.node(id, &Frame { origin, alpha: 0.8, blocked: true, ..frame });
            }
            self.layer.items.extend(self.tree.overlay_item());
        }
        ring.is_some()
    }

    #[inline]
    fn snap(&self, point: [f64; 2]) -> [f64; 2] {
        point.map(|position| round(position * self.scale) * self.pixel)
    }

    fn node(&mut self, id: NodeId, outer: &Frame) {
        self.tree.world.stats.composed += 1;
        let (world, node) = (&self.tree.world, &self.tree.world.nodes[id]);
        if !node.inherited.shown {
            return;
        }
        let exact = world.nodes.geometry[id].area().moved(outer.origin);
        let area = Area { min: self.snap(exact.min), max: self.snap(exact.max) };
        let mut frame = Frame { alpha: if node.spec.ignores_groups { 1.0 } else { outer.alpha }, ..*outer };
        let (mut color, mut animating) = ([1.0; 4], false);
        if let Some(rare) = &node.spec.rare {
            let (alpha, fading) = rare.fade.map_or((rare.alpha, false), |fade| fade.at(world.now));
            frame.alpha *= alpha;
            animating |= fading;
            if let (Transition::Animate(animation), true) = (&rare.transition, node.is_control()) {
                let scale = node.fade.blend(&animation.scale, world.now);
                let offset = node.fade.blend(&animation.offset, world.now);
                let own = TSTransform::new(to_pos(area.center()).to_vec2() * (1.0 - scale) + offset, scale);
                let both = frame.transform * own;
                if both.scaling > 0.0 && (both * area.rect()).is_finite() {
                    frame.transform = both;
                }
                animating |= node.fade.is_running(world.now);
            }
        }
        if let Some(control) = node.inherited.control.map(|it| if it == id { node } else { &world.nodes[it] })
            && let Transition::Tint(tint) = control.spec.transition()
            && world.is_transition_target(id)
        {
            color = control.fade.blend(&tint.colors, world.now).to_normalized_gamma_f32();
            color[..3].iter_mut().for_each(|channel| *channel *= crate::geometry::length(tint.multiplier));
            animating |= control.fade.is_running(world.now);
        }
        if !frame.blocked && node.blocks_pointer() {
            let blocker = area.intersection(&outer.clip).rect();
            self.layer.blockers.extend(blocker.is_positive().then_some(blocker));
            // Its box stands for its descendants too, even for those that stick out of it.
            frame.blocked = true;
        }
        let clip = outer.clip.rect();
        if world.selection.selected() == Some(id) {
            self.selected = Some(Spot { rect: frame.transform * area.rect(), clip, alpha: frame.alpha });
        }
        let (has_children, clips, scroll) = (!node.children().is_empty(), node.spec.clips, node.scroll());

        self.tree.world.pictures.animating |= animating;
        let (revision, bounds) = self.tree.picture(id, to_pos(sub(area.max, area.min)).to_vec2());
        let transform = frame.transform * TSTransform::from_translation(to_pos(area.min) - Pos2::ZERO);
        if frame.alpha > 0.0 && bounds.is_positive() && (transform * bounds).intersects(clip) {
            let tint = color.map(|channel| channel * frame.alpha);
            self.layer.items.push(Item { node: id, revision, transform, tint, clip });
        }
        if has_children {
            if clips {
                frame.clip = frame.clip.intersection(&transformed(area, frame.transform));
            }
            frame.origin = sub(exact.min, self.snap(scroll));
            self.children(id, &frame);
        }
    }

    fn children(&mut self, id: NodeId, frame: &Frame) {
        if !frame.clip.has_surface() {
            return;
        }
        let in_view = transformed(frame.clip, frame.transform.inverse());
        let first = self.visiting.len();
        let in_content = in_view.grown(PAINT_MARGIN.into()).moved(sub([0.0; 2], frame.origin));
        self.tree.world.nodes.children_meeting(id, &in_content, self.visiting);
        let has_pin = self.tree.world.nodes[id].pinned().is_some();
        for index in first..self.visiting.len() {
            let child = self.visiting[index];
            if has_pin {
                self.node(child, &self.beside_pin(id, child, frame))
            } else {
                self.node(child, frame)
            }
        }
        self.visiting.truncate(first);
    }

    /// The frame of a child of a view that has one pinned.
    fn beside_pin(&self, view: NodeId, child: NodeId, frame: &Frame) -> Frame {
        let (nodes, mut frame) = (&self.tree.world.nodes, *frame);
        if let Some(edge) = nodes.cut_off_at(view, child) {
            let corner = self.snap([0.0, frame.origin[1] + edge]);
            let edge = transformed(Area { min: corner, max: corner }, frame.transform).min[1];
            frame.clip.min[1] = frame.clip.min[1].max(edge).min(frame.clip.max[1]);
        } else if nodes[view].pinned() == Some(child) {
            // It moves with the exact offset, so it would tremble against the snapped one.
            let scroll = nodes[view].scroll();
            frame.origin[1] += self.snap(scroll)[1] - scroll[1];
        }
        frame
    }
}

/// With no transform it keeps its precision.
fn transformed(area: Area, by: TSTransform) -> Area {
    if by == TSTransform::IDENTITY { area } else { (by * area.rect()).into() }
}

/// Rounds halves up on both sides of zero, so that scrolling never changes a snapped size.
/// `f64::round` does neither that nor inline on every target.
#[inline]
fn round(value: f64) -> f64 {
    let raised = value + 0.5;
    let truncated = raised as i64 as f64;
    truncated - f64::from(truncated > raised)
}

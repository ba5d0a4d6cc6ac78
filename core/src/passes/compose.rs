//! Says where each visible picture goes. Scrolling, fading, tinting and motion change only this.
//!
//! Edges are snapped to pixels here, not sizes, so neighbours never gap or overlap.

mod frame;
mod ghosts;

use emath::{Rect, Rot2, TSTransform};
use smallvec::SmallVec;

use self::frame::{Frame, Grid};
use crate::geometry::{add, sub, to_pos};
use crate::motion::{Drawn, Moves, Warp};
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
    /// The layer's root. A popup that has closed and is still leaving no longer has that node.
    pub root: NodeId,
    /// It holds toasts or a tooltip, and belongs above every popup.
    pub is_overlay: bool,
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
    /// Whose picture it is. The node of one that is leaving may be gone already.
    pub node: NodeId,
    /// Changes whenever its shapes do.
    pub revision: u64,
    /// From the node's coordinates to the screen's.
    pub transform: TSTransform,
    /// Turns the picture about the node's top left corner, before `transform`.
    pub rotation: Rot2,
    /// What to multiply its premultiplied red, green, blue and alpha by.
    pub tint: [f32; 4],
    /// Nothing outside this shows.
    pub clip: Rect,
}

impl Item {
    /// An upright picture.
    pub(crate) fn new(
        node: NodeId,
        revision: u64,
        transform: TSTransform,
        tint: [f32; 4],
        clip: Rect,
    ) -> Self {
        Self { node, revision, transform, rotation: Rot2::IDENTITY, tint, clip }
    }
}

/// Where the selected control was drawn, for the focus ring.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// As if it were not turned about its centre.
    pub rect: Rect,
    pub rotation: Rot2,
    pub clip: Rect,
    pub alpha: f32,
}

impl Spot {
    /// Turns an item that was placed around `rect` as the control is turned.
    pub fn turn(&self, item: Item) -> Item {
        let is_upright = self.rotation == Rot2::IDENTITY;
        if is_upright { item } else { item.warped(Warp::about(self.rect.center(), 1.0, self.rotation)) }
    }
}

struct Composer<'a> {
    tree: &'a mut Tree,
    layer: &'a mut SceneLayer,
    /// The layer's place in the scene.
    index: usize,
    visiting: &'a mut Vec<NodeId>,
    grid: Grid,
    selected: SmallVec<[(NodeId, Spot); 1]>,
}

impl Tree {
    /// Paints what is in view and has changed, and puts the scene together. With no change it does nothing.
    pub(crate) fn compose(&mut self) {
        if !self.world.pictures.wants_frame() {
            return;
        }
        self.repaint_leaving_editors();
        let world = &mut self.world;
        world.end_finished_ghosts();
        world.refresh_raised();
        (world.pictures.scene_changed, world.pictures.animating) = (false, world.motion.is_running());
        world.refresh_extents();
        world.motion.drawn.clear();
        (world.motion.drawn_in, world.motion.looks_move) = (world.viewport, false);
        let mut roots = SmallVec::<[_; 4]>::from_iter(world.layers.iter().map(|layer| (layer.root, true)));
        ghosts::add_layers(&world.motion.ghosts, &mut roots);

        let mut scene = std::mem::take(&mut self.scene);
        scene.revision += 1;
        scene.layers.resize_with(roots.len(), SceneLayer::default);
        let last = roots.len() - 1;
        for (index, (layer, (root, is_live))) in scene.layers.iter_mut().zip(roots).enumerate() {
            layer.root = root;
            layer.is_overlay = self.world.nodes.get(root).is_some_and(|root| root.spec.is_overlay());
            layer.items.clear();
            layer.blockers.clear();

            let (grid, visiting) = (Grid::new(self.world.viewport.pixels_per_point), &mut scene.visiting);
            let mut composer =
                Composer { tree: self, layer, index, visiting, grid, selected: SmallVec::new() };
            if is_live {
                composer.layer();
            } else {
                composer.leaving_layer();
            }
            if index == last {
                composer.on_top();
            }
            let blockers = layer.blockers.iter().map(|blocker| (*blocker, blocker.area()));
            layer.blocked = blockers.reduce(|all, next| (all.0 | next.0, all.1 + next.1));
        }
        self.world.forget_hidden_rings();
        self.scene = scene;
    }
}

impl Composer<'_> {
    fn layer(&mut self) {
        let (root, world) = (self.layer.root, &self.tree.world);
        // A screen in the host's scroll area can be far larger than the window.
        let clip = world.nodes.geometry[root].area().intersection(&world.viewport.window.into());
        self.node(root, &Frame::within(clip));
        self.tree.world.draw_rings(root, &self.selected, &mut self.layer.items);
    }

    /// What is carried, and the overlay.
    fn on_top(&mut self) {
        let (blockers, drawn) = (self.layer.blockers.len(), self.tree.world.motion.drawn.len());
        for (id, corner) in Vec::from_iter(self.tree.world.carried()) {
            let (nodes, window) = (&self.tree.world.nodes, Area::from(self.tree.world.viewport.window));
            let clip = if self.index == 0 { nodes.geometry[self.layer.root].area() } else { window };
            // It was picked up where its ancestors' poses had put it. Its own goes with it.
            let (area, own) = (nodes.area(id), nodes[id].pose());
            let carried_along = sub(nodes.drawn_area(id).center(), own.around(&area, &area).center());
            let origin = add(sub(corner, nodes.geometry[id].start), carried_along);
            self.node(id, &Frame { origin, alpha: 0.8, ..Frame::within(clip.intersection(&window)) });
        }
        self.layer.blockers.truncate(blockers);
        self.tree.world.motion.drawn.truncate(drawn);
        self.layer.items.extend(self.tree.overlay_item());
    }

    fn node(&mut self, id: NodeId, outer: &Frame) {
        self.tree.world.stats.composed += 1;
        let (world, node) = (&self.tree.world, &self.tree.world.nodes[id]);
        if !node.inherited.shown {
            return;
        }
        let geometry = &world.nodes.geometry[id];
        let mut exact = geometry.area().moved(outer.origin);
        let mut frame = Frame { alpha: if node.spec.ignores_groups { 1.0 } else { outer.alpha }, ..*outer };
        let (mut color, mut animating, mut look_moves, mut is_watched) = ([1.0; 4], false, false, false);
        let mut widened = None;
        if let Some(rare) = &node.spec.rare {
            frame.alpha *= rare.alpha;
        }
        if geometry.is_posed {
            if !frame.pose(&node.drawn_pose(world.now), &mut exact, self.grid) {
                return;
            }
            frame.leave_blocker(exact, &self.layer.blockers);
            look_moves = node.spec.animation().is_some() && node.fade.is_running(world.now);
            is_watched = node.spec.moves().is_some_and(Moves::is_watched);
            if is_watched && node.is_on_its_way_in() {
                widened = Some(self.widen(id, outer, &mut frame, exact));
            }
        }
        let (area, alpha) = (self.grid.snap_area(exact), frame.alpha * frame.presence);
        if let Some(control) = node.inherited.control.map(|it| if it == id { node } else { &world.nodes[it] })
            && let Transition::Tint(tint) = control.spec.transition()
            && world.is_transition_target(id)
        {
            color = control.fade.blend(&tint.colors, world.now).to_normalized_gamma_f32();
            color[..3].iter_mut().for_each(|channel| *channel *= crate::geometry::length(tint.multiplier));
            animating |= control.fade.is_running(world.now);
        }
        if frame.blocker.is_none() && node.blocks_pointer() {
            let blocker = frame.on_screen(area).intersection(&frame.clip).rect();
            // Its box stands for its descendants too, even for those that stick out of it.
            frame.blocker = Some(self.layer.blockers.len() as u32);
            self.layer.blockers.extend(blocker.is_positive().then_some(blocker));
        }
        let clip = frame.clip.rect();
        if world.selection.is_selected(id) {
            self.selected.push((id, frame.spot(area)));
        }
        let (has_children, clips, scroll) = (node.family.is_some(), node.spec.clips, node.scroll());

        self.tree.world.pictures.animating |= animating || look_moves;
        self.tree.world.motion.looks_move |= look_moves;
        let (revision, bounds) = self.tree.picture(id, to_pos(sub(area.max, area.min)).to_vec2());
        let (first, warp) = (self.layer.items.len(), frame.warp_at(area));
        if alpha > 0.0 && bounds.is_positive() && warp.around(bounds).intersects(clip) {
            let (tint, Warp { transform, rotation }) = (color.map(|channel| channel * alpha), warp);
            self.layer.items.push(Item { node: id, revision, transform, rotation, tint, clip });
        }
        if has_children {
            if clips {
                frame.clip = frame.clip.intersection(&frame.on_screen(area));
            }
            frame.origin = sub(exact.min, self.grid.snap(scroll));
            self.children(id, &frame);
        }
        if is_watched {
            let clips = widened.map(|widened| self.narrow(first, &widened));
            let (world, items) = (&mut self.tree.world, first..self.layer.items.len());
            let (layer, area, Frame { origin, alpha, .. }) =
                (self.index, world.nodes.geometry[id].area(), *outer);
            let (presence, is_flipped) = (frame.presence, world.nodes.is_placed_backwards(id));
            #[rustfmt::skip]
            world.motion.drawn.push(Drawn {
                node: id, layer, items, area, origin, warp, clip, clips, alpha, presence, is_flipped,
            });
        }
    }

    fn children(&mut self, id: NodeId, frame: &Frame) {
        if !frame.clip.has_surface() {
            return;
        }
        let (first, world) = (self.visiting.len(), &self.tree.world);
        let in_content = frame.in_view().grown(PAINT_MARGIN.into()).moved(sub([0.0; 2], frame.origin));
        world.nodes.children_meeting(id, &in_content, self.visiting);
        world.motion.raised.reorder(&world.nodes, id, &mut self.visiting[first..]);
        let (has_pin, mut ghosts) = (world.nodes[id].pinned().is_some(), self.ghosts_in(id));
        for index in first..self.visiting.len() {
            let child = self.visiting[index];
            if !ghosts.is_empty() {
                self.ghosts_under(Some(child), &mut ghosts, frame);
            }
            if has_pin {
                self.node(child, &self.beside_pin(id, child, frame))
            } else {
                self.node(child, frame)
            }
        }
        self.ghosts_under(None, &mut ghosts, frame);
        self.visiting.truncate(first);
    }

    /// The frame of a child of a view that has one pinned.
    fn beside_pin(&self, view: NodeId, child: NodeId, frame: &Frame) -> Frame {
        let (nodes, mut frame) = (&self.tree.world.nodes, *frame);
        if let Some(edge) = nodes.cut_off_at(view, child) {
            frame.cut_off_above(edge, self.grid);
        } else if nodes[view].pinned() == Some(child) {
            // It moves with the exact offset, so it would tremble against the snapped one.
            let scroll = nodes[view].scroll();
            frame.origin[1] += self.grid.snap(scroll)[1] - scroll[1];
        }
        frame
    }
}

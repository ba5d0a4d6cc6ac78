//! Keeps each node's display list. A node is painted only when it is in view and has changed.

mod loads;

use std::cell::Cell;

use emath::{Pos2, Rect, Vec2};
use slotmap::SecondaryMap;

use self::loads::Loads;
use crate::tree::{Nodes, World};
use crate::{NodeId, PaintCx, Shape, Tree};

pub(crate) struct Picture {
    pub shapes: Vec<Shape>,
    pub bounds: Rect,
    /// Changes when the shapes do, so a host can cache what it makes of them.
    pub revision: u64,
    size: Vec2,
    dirty: bool,
}

#[derive(Default)]
pub(crate) struct Pictures {
    of: SecondaryMap<NodeId, Picture>,
    scratch: Vec<Shape>,
    revisions: u64,
    pub loads: Loads,
    /// Ids for the two pictures that belong to no node.
    pub ring: NodeId,
    pub overlay: NodeId,
    pub scene_changed: bool,
    pub overlay_changed: bool,
    /// The last scene showed something in motion.
    pub animating: bool,
}

impl Pictures {
    pub fn new(nodes: &mut Nodes) -> Self {
        let (ring, overlay) = (nodes.ids.insert(()), nodes.ids.insert(()));
        Self { ring, overlay, scene_changed: true, overlay_changed: true, ..Self::default() }
    }

    #[inline]
    pub fn wants_frame(&self) -> bool {
        self.scene_changed || self.animating
    }

    pub fn revision(&self, id: NodeId) -> u64 {
        self.of.get(id).map_or(0, |picture| picture.revision)
    }

    pub fn shapes(&self, id: NodeId) -> &[Shape] {
        self.of.get(id).map_or(&[], |picture| &picture.shapes)
    }

    pub fn forget(&mut self, id: NodeId) {
        self.of.remove(id);
        self.loads.forget(id);
    }
}

impl World {
    #[inline]
    pub fn repaint(&mut self, id: NodeId) {
        // A node with no picture has never been in view, and whatever brings it there changes the scene.
        if let Some(picture) = self.pictures.of.get_mut(id) {
            picture.dirty = true;
            self.pictures.scene_changed = true;
        }
    }

    /// Repaints a control and its parts, whose colours follow its look.
    pub fn repaint_control(&mut self, id: NodeId) {
        self.repaint(id);
        for index in 0..self.nodes[id].children().len() {
            let child = self.nodes[id].children()[index];
            if self.nodes[child].inherited.control == self.nodes[id].inherited.control {
                self.repaint_control(child);
            }
        }
    }

    /// Whether the tint or image swap of the node's control applies to it: it is marked, or is the control and
    /// has no marked part.
    pub fn is_transition_target(&self, id: NodeId) -> bool {
        let nodes = &self.nodes;
        let is_marked_part =
            |part: NodeId| nodes[part].spec.transition_target && nodes[part].inherited.control == Some(id);
        nodes[id].spec.transition_target || (nodes[id].is_control() && !nodes.subtree(id).any(is_marked_part))
    }

    /// Stores what `paint` draws, with the theme of `styled_as`, as the picture of `id`.
    pub fn record(
        &mut self,
        id: NodeId,
        styled_as: NodeId,
        size: Vec2,
        paint: impl FnOnce(&mut PaintCx<'_>),
    ) -> &Picture {
        let mut shapes = std::mem::take(&mut self.pictures.scratch);
        self.pictures.loads.begin_node();
        let mut cx = PaintCx {
            world: self,
            node: styled_as,
            size,
            shapes: &mut shapes,
            animating: Cell::new(false),
            is_mirrored: false,
        };
        paint(&mut cx);
        let dirty = cx.animating.get();

        let pictures = &mut self.pictures;
        pictures.animating |= dirty;
        let blank = Picture { shapes: Vec::new(), bounds: Rect::NOTHING, revision: 0, size, dirty };
        if !pictures.of.contains_key(id) {
            pictures.of.insert(id, blank);
        }
        let picture = &mut pictures.of[id];
        (picture.size, picture.dirty) = (size, dirty);
        if picture.shapes != shapes {
            pictures.revisions += 1;
            picture.revision = pictures.revisions;
            picture.bounds = shapes.iter().fold(Rect::NOTHING, |bounds, shape| bounds | shape.bounds());
            picture.shapes.clear();
            picture.shapes.reserve_exact(shapes.len());
            picture.shapes.append(&mut shapes);
        }
        if pictures.loads.end_node(id) && picture.shapes.is_empty() {
            // It has to be in the scene for its pictures to be loaded, even if nothing stands in for them.
            picture.bounds = Rect::from_min_size(Pos2::ZERO, size);
        }
        shapes.clear();
        pictures.scratch = shapes;
        picture
    }
}

impl Tree {
    /// The revision and bounds of a node's picture at this size, painting it first if need be.
    #[inline]
    pub(crate) fn picture(&mut self, id: NodeId, size: Vec2) -> (u64, Rect) {
        if let Some(picture) = self.world.pictures.of.get(id).filter(|it| !it.dirty && it.size == size) {
            return (picture.revision, picture.bounds);
        }
        self.world.stats.painted += 1;
        let (background, widget) =
            (self.world.nodes[id].spec.background().cloned(), &self.behaviours[id].widget);
        let picture = self.world.record(id, id, size, |cx| {
            cx.in_own_direction(|cx| {
                if let Some(background) = background {
                    cx.background(background);
                }
                widget.paint(cx);
                cx.paint_hold();
            })
        });
        (picture.revision, picture.bounds)
    }
}

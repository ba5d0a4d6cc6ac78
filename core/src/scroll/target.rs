//! Takes a view to a place that was asked for, once it is laid out.

use super::{Mode, ScrollView};
use crate::geometry::sub;
use crate::selection::Request;
use crate::tree::World;
use crate::{Collection, Direction, NodeId, Tree};

/// What a view has been asked to show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub(crate) enum Target {
    Offset([f64; 2]),
    Item { index: usize, select: bool },
    /// An item, this far from the start of the view.
    Landmark { index: usize, distance: [f64; 2] },
}

impl ScrollView {
    fn jump_to(&mut self, offset: [f64; 2]) {
        self.tracks.iter_mut().zip(offset).for_each(|(track, offset)| track.jump_to(offset));
    }

    /// If `offset` is an end of the content, that end, wherever it turns out to be.
    fn end_at(&self, mut offset: [f64; 2]) -> Option<Target> {
        let i = self.overflow()?.index();
        if offset[i] >= self.tracks[i].range {
            offset[i] = f64::MAX;
        }
        (offset[i] == f64::MAX || offset[i] <= 0.0).then_some(Target::Offset(offset))
    }

    fn lacks_items(&self, collection: &dyn Collection) -> bool {
        let (window, i) = (self.window(self.offset()), self.overflow().map_or(1, |axis| axis.index()));
        collection.items_within(window.min[i]..window.max[i]).any(|index| collection.child(index).is_none())
    }
}

impl World {
    pub(super) fn show(&mut self, id: NodeId, target: Target) {
        self.view_mut(id).mode = Mode::Showing(target);
        self.scrolling.push(id);
    }

    /// Jumps to the end of the content that lies this way. Returns whether the view was elsewhere.
    pub(super) fn scroll_to_end(&mut self, id: NodeId, direction: Direction) -> bool {
        let (view, i) = (self.view_mut(id), direction.axis().index());
        let (mut end, before) = (view.goal(), view.goal());
        end[i] = if direction.is_forward() { view.tracks[i].range } else { 0.0 };
        if end != before {
            end[i] = if direction.is_forward() { f64::MAX } else { 0.0 };
            self.show(id, Target::Offset(end));
        }
        end != before
    }

    pub fn note_landmark(&self, id: NodeId, index: usize, corner: [f64; 2]) {
        if let Some(settings) = self.nodes[id].spec.scroll() {
            let offset = self.nodes[id].scroll_offset();
            settings
                .position
                .landmark
                .set(Some((offset, Target::Landmark { index, distance: sub(corner, offset) })));
        }
    }

    /// Where a view is scrolled, unless it would start there anyway.
    pub fn place_to_keep(&self, id: NodeId) -> Option<[f64; 2]> {
        let view = self.nodes[id].view()?;
        let is_as_new = match view.overflow() {
            Some(axis) if self.sticks_to_end(id) => view.tracks[axis.index()].is_at_end(),
            _ => view.goal() == [0.0; 2],
        };
        (!is_as_new).then(|| view.goal())
    }

    /// Has a view that was built again show what it did at `offset`, unless the app has sent it elsewhere since.
    pub fn restore_place(&mut self, id: NodeId, offset: [f64; 2], target: Target) {
        let mode = self.view_mut(id).mode;
        if !matches!(mode, Mode::Showing(asked) if asked != Target::Offset(offset)) {
            self.show(id, target);
        }
    }
}

impl Tree {
    pub(crate) fn collection(&self, id: NodeId) -> Option<&dyn Collection> {
        self.behaviours[id].widget.navigate().collection()
    }

    pub(super) fn show_target(&mut self, id: NodeId) {
        let Mode::Showing(target) = self.world.view_mut(id).mode else { return };
        let collection = self.behaviours[id].widget.navigate().collection();
        let (world, estimated) = (&mut self.world, collection.filter(|collection| collection.estimates()));
        let (mut exact, mut item) = (Some(target), None);
        match (target, collection) {
            (Target::Offset(offset), _) => {
                exact = world.view_mut(id).end_at(offset);
                world.scroll(id, |view| view.jump_to(offset));
            }
            (Target::Item { index, .. } | Target::Landmark { index, .. }, Some(collection)) => {
                // With no items yet, the target waits for some.
                let Some(last) = collection.count().checked_sub(1) else { return };
                let index = *item.insert(index.min(last));
                let area = collection.area(index);
                match target {
                    Target::Landmark { distance, .. } => world.scroll(id, |view| {
                        // An estimated item must come into view, or it would never be measured.
                        let meeting = |i: usize| {
                            distance[i].min(view.tracks[i].view).max(area.min[i] - area.max[i] + 1.0)
                        };
                        view.jump_to(sub(
                            area.min,
                            if estimated.is_some() { [0, 1].map(meeting) } else { distance },
                        ))
                    }),
                    _ => world.scroll_to_area(id, area, collection.cover(index)),
                }
            }
            _ => {}
        }
        // An estimate is jumped to, and aimed at again when what is there has been measured.
        if let Some((collection, exact)) = estimated.zip(exact) {
            world.scroll(id, |view| view.jump_to(view.goal()));
            if world.view_mut(id).lacks_items(collection) {
                return world.view_mut(id).mode = Mode::Showing(exact);
            }
        }
        if let (Target::Item { select: true, .. }, Some(index)) = (target, item) {
            world.request(Request::Item(id, index));
        }
        world.view_mut(id).mode = Mode::Free;
    }
}

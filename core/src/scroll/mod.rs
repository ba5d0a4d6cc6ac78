//! Scrolling. Each scrollable node has one [`ScrollView`], and only this module changes it.
//!
//! A view is an offset, an anchor that holds it still through edits, and a mode that says what it should show.

mod anchor;
mod gestures;
mod motion;
mod overflow;
mod pin;
mod position;
mod reading;
mod reveal;
mod setters;
mod target;

use self::anchor::Anchor;
pub(crate) use self::gestures::{GESTURES, handle_gesture};
use self::motion::Track;
pub(crate) use self::overflow::Overflow;
use self::pin::Pin;
pub use self::position::{ScrollExtent, ScrollPosition};
pub(crate) use self::reveal::Reveal;
pub(crate) use self::setters::ScrollSettings;
pub use self::setters::{Bars, Follow, Scrolls};
pub(crate) use self::target::Target;
use crate::tree::World;
use crate::{Area, Arrangement, Axis, Event, NodeId, PointerId, Seat, Tree};

/// Positions this close, in points, are the same.
pub(crate) const ROUNDING: f64 = 0.01;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// It was scrolled on purpose, and stays where it is.
    Free,
    /// The same, by the stick or by commands. The next move goes on from what it shows.
    Browsing,
    /// It keeps this seat's selection in view: all of it, or any part if a pointer selected it half hidden.
    Following { seat: Seat, whole: bool },
    /// It goes to this target once it is shown and laid out, and is free after that.
    Showing(Target),
}

#[derive(Default)]
pub(crate) struct ScrollView {
    tracks: [Track; 2],
    content: [f64; 2],
    mode: Mode,
    anchor: Anchor,
    pin: Option<Pin>,
    /// With a fixed place for the selection: the area that was last put there, and the view's size then.
    pinned_for: Option<(Area, [f64; 2])>,
    /// The one pointer that drags the content.
    held_by: Option<PointerId>,
    /// The width across which the children were last flipped. Everything here is as the widget sees it.
    mirror_width: Option<f64>,
}

impl Default for Mode {
    fn default() -> Self {
        Self::Following { seat: Seat::FIRST, whole: true }
    }
}

impl ScrollView {
    #[inline]
    pub fn offset(&self) -> [f64; 2] {
        [self.tracks[0].offset, self.tracks[1].offset]
    }

    /// Turns an area of the content as it is stored into what the view knows it as, or back.
    pub fn flip(&self, area: Area) -> Area {
        self.mirror_width.map_or(area, |width| area.flipped(width))
    }

    /// The same for a movement.
    #[inline]
    pub fn flip_step(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [if self.mirror_width.is_some() { -x } else { x }, y]
    }

    /// The axis along which there is something to scroll. Of two, the vertical counts.
    pub fn overflow(&self) -> Option<Axis> {
        Axis::BOTH.into_iter().rfind(|axis| self.overflows(*axis))
    }

    pub fn overflows(&self, axis: Axis) -> bool {
        self.tracks[axis.index()].range > 0.5
    }

    /// The length of the content.
    pub fn length(&self, axis: Axis) -> f64 {
        self.content[axis.index()]
    }

    pub fn is_browsing(&self) -> bool {
        self.mode == Mode::Browsing
    }

    pub fn set_content(&mut self, axis: Axis, length: f64) {
        self.content[axis.index()] = if length.is_finite() { length } else { 0.0 };
    }

    /// Where the offset will be once it stops gliding.
    pub fn goal(&self) -> [f64; 2] {
        self.tracks.each_ref().map(Track::goal)
    }

    /// The part of the content that shows at this offset.
    fn window(&self, offset: [f64; 2]) -> Area {
        Area { min: offset, max: [0, 1].map(|i| offset[i] + self.tracks[i].view) }
    }

    fn is_moving(&self) -> bool {
        self.tracks.iter().any(Track::is_moving)
    }
}

/// The views that the scroll pass has to visit, and those that the next frame moves on.
#[derive(Default)]
pub(crate) struct ScrollQueue {
    now: Vec<NodeId>,
    moving: Vec<NodeId>,
    /// The collections that navigation has had items built in, once for each time, until it has its answer.
    searched: Vec<NodeId>,
}

impl ScrollQueue {
    pub fn push(&mut self, view: NodeId) {
        self.now.push(view);
    }

    pub fn begin_search(&mut self, collection: NodeId) {
        self.searched.push(collection);
    }

    /// Has the collection drop what was not needed after all.
    pub fn end_search(&mut self, collection: NodeId) {
        if let Some(at) = self.searched.iter().rposition(|searched| *searched == collection) {
            self.searched.swap_remove(at);
        }
        self.push(collection);
    }

    pub fn is_searched(&self, collection: NodeId) -> bool {
        self.searched.contains(&collection)
    }

    #[inline]
    pub fn is_pending(&self) -> bool {
        !self.now.is_empty()
    }

    pub fn wants_frame(&self) -> bool {
        !self.moving.is_empty()
    }
}

impl World {
    pub fn view_mut(&mut self, id: NodeId) -> &mut ScrollView {
        self.nodes[id].family().view.get_or_insert_default()
    }

    /// Tells a node's view, if it has one, how its children have just been laid out.
    #[inline]
    pub fn mirror_view(&mut self, id: NodeId) {
        if self.nodes[id].view().is_some() {
            self.view_mut(id).mirror_width = self.nodes.mirror_width(id);
        }
    }

    pub fn sticks_to_end(&self, id: NodeId) -> bool {
        self.nodes[id].spec.scroll().is_some_and(|settings| settings.sticks_to_end)
    }

    pub fn advance_views(&mut self) {
        for id in std::mem::take(&mut self.scrolling.moving) {
            if let Some(settings) = self.nodes.get(id).and_then(|node| node.spec.scroll()) {
                let (now, elastic) = (self.motion_time(), settings.elastic && self.settings.motion);
                self.scroll(id, |view| view.tracks.iter_mut().for_each(|track| track.advance(now, elastic)));
            }
        }
    }

    /// Runs `scroll` on a view, and then tells its position, its anchored children and its widget.
    fn scroll<R>(&mut self, id: NodeId, scroll: impl FnOnce(&mut ScrollView) -> R) -> R {
        let view = self.view_mut(id);
        let (before, result) = ((view.offset(), view.goal()), scroll(view));
        let (after, is_moving) = ((view.offset(), view.goal()), view.is_moving());
        if is_moving && !self.scrolling.moving.contains(&id) {
            self.scrolling.moving.push(id);
        }
        if after != before {
            self.publish_position(id);
            // Anchored children stay put by moving with the offset.
            for index in 0..self.nodes[id].family().loose.len() {
                let child = self.nodes[id].family().loose[index];
                Axis::BOTH.into_iter().for_each(|axis| self.place(child, axis));
            }
            self.notify(id, Event::Scrolled);
            self.disturb();
        }
        result
    }

    fn publish_position(&self, id: NodeId) {
        let Some((view, settings)) = self.nodes[id].view().zip(self.nodes[id].spec.scroll()) else { return };
        let [x, y] = &view.tracks;
        settings.position.extent.set(ScrollExtent { view: [x.view, y.view], range: [x.range, y.range] });
        settings.position.offset.set_from(view.offset(), self.source);
    }
}

impl Tree {
    /// The scroll pass, which follows layout. A hidden view is queued again when it appears.
    pub(crate) fn update_views(&mut self) {
        let mut views = std::mem::take(&mut self.world.scrolling.now);
        views.dedup();
        for id in views {
            if self.world.nodes.get(id).is_some_and(|node| node.inherited.shown) {
                self.fit_view(id);
                self.show_target(id);
                self.world.publish_position(id);
                self.world.notify(id, Event::Scrolled);
            }
        }
    }

    /// Takes in the anchor's movement and the new sizes.
    fn fit_view(&mut self, id: NodeId) {
        let (reversed, world) = (self.content_is_reversed(id), &mut self.world);
        let (shift, size) = (world.anchor_shift(id), world.nodes.geometry[id].size);
        let sticks = world.sticks_to_end(id);
        world.scroll(id, |view| {
            let main = usize::from(view.content[1] > 0.0);
            for (i, track) in view.tracks.iter_mut().enumerate() {
                // Reversed content starts at the far end, and a view that is there stays there.
                let stays_at_end = reversed[i] && track.offset == track.range && !track.is_moving();
                let growth = (view.content[i] - f64::from(size[i])).max(0.0) - track.range;
                let is_stuck = sticks && i == main && track.is_at_end();
                track.shift(if is_stuck { growth } else { shift[i] });
                track.resize(size[i].into(), view.content[i]);
                if stays_at_end {
                    track.jump_to(track.range);
                }
                // The selection must not pull the view back when what arrives carries it away.
                if is_stuck && growth > shift[i] + ROUNDING && matches!(view.mode, Mode::Following { .. }) {
                    view.mode = Mode::Browsing;
                }
            }
        });
    }

    /// For each axis, whether the content runs backwards, as a reversed row does.
    fn content_is_reversed(&self, id: NodeId) -> [bool; 2] {
        let nodes = &self.world.nodes;
        let mut levels =
            std::iter::successors(Some(nodes[id].flow()), |flow| Some(nodes[*flow.first()?].flow()));
        let [first, last] = match (self.behaviours[id].widget.navigate(), levels.find(|it| it.len() > 1)) {
            (Arrangement::Virtual(items), _) => {
                [0, items.shape().count().saturating_sub(1)].map(|index| items.area(index).min)
            }
            (_, Some([first, .., last])) => {
                [first, last].map(|child| nodes.flip(id, nodes.geometry[*child].area()).min)
            }
            _ => return [false; 2],
        };
        [0, 1].map(|i| first[i] > last[i] + 0.5)
    }
}

//! Presses in quick succession: the click count, and the rule that they belong to the node that took the first.

use emath::Pos2;

use super::hit::Hit;
use crate::{EventKind, NodeId, PointerButton, PointerId, Tree};

/// How far apart, in points, the two halves of a double click and of a double tap may land.
const MOUSE_SLOP: f32 = 12.0;
const FINGER_SLOP: f32 = 32.0;

#[derive(Default)]
struct History {
    /// The node, time and count of the last press.
    press: Option<(NodeId, f64, u32)>,
    click: Option<Click>,
}

/// A press that was released where it began.
#[derive(Clone, Copy)]
struct Click {
    target: Option<NodeId>,
    position: Pos2,
    released_at: f64,
}

/// The history of each mouse button, then that of all fingers, since each tap is a new finger.
#[derive(Default)]
pub(crate) struct Clicks([History; 4]);

impl Clicks {
    /// The next press is a first one, however soon it comes. It still raises the click count.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|history| history.click = None);
    }

    pub(super) fn has_target(&self, id: NodeId) -> bool {
        self.0.iter().any(|history| history.click.is_some_and(|click| click.target == Some(id)))
    }

    /// The node now stands for something else than was clicked.
    pub(super) fn disown(&mut self, id: NodeId) {
        let clicks = self.0.iter_mut().filter_map(|history| history.click.as_mut());
        clicks.for_each(|click| _ = click.target.take_if(|target| *target == id));
    }

    fn of(&mut self, id: PointerId, button: PointerButton) -> &mut History {
        &mut self.0[if id == PointerId::Mouse { button as usize } else { 3 }]
    }
}

fn slop(id: PointerId) -> f32 {
    if id == PointerId::Mouse { MOUSE_SLOP } else { FINGER_SLOP }
}

impl Tree {
    /// Whether a press is the second half of a double click whose first half has put something else under the pointer.
    pub(super) fn is_stray_press(&mut self, id: PointerId, button: PointerButton, position: Pos2) -> bool {
        let (now, longest) = (self.world.now, self.world.settings.multi_click_seconds);
        let is_first_half = |click: &Click| {
            now - click.released_at < longest && click.position.distance(position) <= slop(id)
        };
        let Some(first) = self.world.pointers.clicks.of(id, button).click.filter(is_first_half) else {
            return false;
        };
        // With the first target still in its place, this is a quick press on a neighbour, as in typing.
        [position, first.position].into_iter().all(|position| {
            let hit = self.world.hit(position);
            self.target_of(hit, button) != first.target
        })
    }

    /// The node that a press is offered to first.
    fn target_of(&self, hit: Hit, button: PointerButton) -> Option<NodeId> {
        [EventKind::Down, EventKind::Click]
            .into_iter()
            .find_map(|kind| self.handler_of(hit.node()?, kind, button))
    }

    pub(super) fn count_press(&mut self, id: PointerId, button: PointerButton, node: Option<NodeId>) -> u32 {
        let (now, longest) = (self.world.now, self.world.settings.multi_click_seconds);
        let last = &mut self.world.pointers.clicks.of(id, button).press;
        let follows = last.filter(|(last, at, _)| Some(*last) == node && now - at < longest);
        let count = follows.map_or(1, |(.., count)| count.saturating_add(1));
        *last = node.map(|node| (node, now, count));
        count
    }

    /// Call it at a release, before any handler has run.
    pub(super) fn note_release(&mut self, index: usize, button: PointerButton) {
        let tracked = &self.world.pointers.tracked[index];
        let Some(press) = tracked.presses[button as usize].as_ref().filter(|press| !press.is_stray) else {
            return;
        };
        let is_click = !press.dragging && press.origin.distance(tracked.position) <= slop(tracked.id);
        let click = Click { target: press.target, position: tracked.position, released_at: self.world.now };
        self.world.pointers.clicks.of(tracked.id, button).click = is_click.then_some(click);
    }
}

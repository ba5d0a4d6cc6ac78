//! A stick is offered to the nodes first. Otherwise the left one moves the selection, and the right one scrolls.

use emath::Vec2;

use super::edge_scroll::LONGEST_SCROLL_SECONDS;
use crate::tree::World;
use crate::{Axis, Direction, PadId, Settings, Stick, Tree};

/// How far a stick must be pushed to scroll, or for nodes to hear of it.
const RESTING_ZONE: f32 = 0.2;
/// From this share of its full speed on, scrolling speeds up in a long view.
const FULL_PUSH: f32 = 0.8;

/// Which way a stick points. `held` is where it pointed before, and it takes a clear push to leave that.
fn stick_direction(position: Vec2, held: Option<Direction>, settings: &Settings) -> Option<Direction> {
    /// By how much another direction must lead to take over, so that a diagonal does not flutter.
    const LEAD: f32 = 0.15;
    let position = within_reach(position);
    let axis = if position.x.abs() > position.y.abs() { Axis::Horizontal } else { Axis::Vertical };
    let strongest = Direction::along(axis, position[axis.index()] > 0.0);
    let pushed =
        (position != Vec2::ZERO && position.length() >= settings.stick_dead_zone).then_some(strongest);
    let kept = held.filter(|held| {
        let along = position.dot(held.unit());
        position.length() >= settings.stick_release_zone
            && along > 0.0
            && along + LEAD >= position.dot(strongest.unit())
    });
    kept.or(pushed)
}

fn within_reach(position: Vec2) -> Vec2 {
    if position.is_finite() { position.clamp(-Vec2::ONE, Vec2::ONE) } else { Vec2::ZERO }
}

fn unless_resting(position: Vec2) -> Vec2 {
    if position.length() > RESTING_ZONE { position } else { Vec2::ZERO }
}

impl World {
    /// Follows the left stick, ends its hold if it has turned or come back, and returns its new direction.
    pub fn turn_stick(&mut self, id: PadId, position: Vec2) -> Option<Direction> {
        let pad = self.devices.pads.entry(id).or_default();
        let pushed = stick_direction(position, pad.pushed, &self.settings);
        if std::mem::replace(&mut pad.pushed, pushed) == pushed {
            return None;
        }
        self.release(Some(id), None);
        pushed
    }

    /// Returns whether the stick scrolls.
    fn push_to_scroll(&mut self, id: PadId, position: Vec2) -> bool {
        let (now, hand) = (self.now, self.hand_mut());
        let before = hand.scroll_push();
        if before == Vec2::ZERO {
            hand.scrolled_at = now;
        }
        let strength = emath::remap_clamp(position.length(), RESTING_ZONE..=1.0, 0.0..=1.0);
        hand.scrolling.retain(|(pad, _)| *pad != id);
        hand.scrolling.extend((strength > 0.0).then(|| (id, position.normalized() * strength * strength)));
        let push = hand.scroll_push();
        let since = hand.pushed_far_at.filter(|_| push.dot(before) > 0.0).unwrap_or(now);
        hand.pushed_far_at = (push.length() >= FULL_PUSH).then_some(since);
        strength > 0.0
    }
}

impl Tree {
    pub(super) fn stick_moved(&mut self, id: PadId, stick: Stick, position: Vec2) -> bool {
        let position = within_reach(position);
        let is_taken = self.offer_tilt(id, stick, unless_resting(position));
        let world = &mut self.world;
        let (scrolls, pushed) = match stick {
            Stick::Right => (world.push_to_scroll(id, if is_taken { Vec2::ZERO } else { position }), None),
            Stick::Left => (false, world.turn_stick(id, position)),
        };
        let pushed = pushed.filter(|_| !is_taken && world.grabs.capturing(world.selection.seat()).is_none());
        if is_taken && stick == Stick::Left {
            world.release(Some(id), None);
        }
        if is_taken || scrolls || pushed.is_some() {
            world.devices.note_pad_use(id, &world.settings);
        }
        world.output.took_navigation |= is_taken;
        pushed.map_or(is_taken || scrolls, |direction| self.press(Some(id), None, direction.into()))
    }

    pub(super) fn stick_held(&mut self, id: PadId, position: Vec2) {
        self.world.turn_stick(id, position);
        if let [.., true] = self.world.devices.working(&self.world.settings) {
            self.offer_tilt(id, Stick::Left, unless_resting(within_reach(position)));
        }
    }

    pub(super) fn scroll_by_held_stick(&mut self) {
        let (now, speed, hand) =
            (self.world.now, self.world.settings.stick_scroll_speed, self.world.hand_mut());
        let seconds = (now - std::mem::replace(&mut hand.scrolled_at, now)).min(LONGEST_SCROLL_SECONDS);
        let delta = -hand.scroll_push() * speed * seconds as f32;
        let held = hand.pushed_far_at.map_or(0.0, |since| now - since);
        if delta.is_finite() && delta != Vec2::ZERO && !self.world.is_shut_out() {
            self.scroll_selection(delta, held);
        }
    }
}

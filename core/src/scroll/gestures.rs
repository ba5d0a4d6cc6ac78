//! What the wheel, a drag, the right stick and the paging commands do to a view.

use egui_reticle_reactive::Source;
use emath::Vec2;

use super::{Mode, ScrollView};
use crate::event::Kinds;
use crate::geometry::from_pos;
use crate::{Axis, Cx, Direction, Event, EventKind, MAX_LENGTH, Nav, PointerButton};

pub(crate) const GESTURES: Kinds = {
    use EventKind::*;
    Kinds::of(&[Scroll, PotentialDrag, BeginDrag, Drag, EndDrag, Command])
};

/// A view that is at its end passes the event to the one around it.
pub(crate) fn handle_gesture(cx: &mut Cx<'_>, event: &Event) {
    let (id, now, threshold) = (cx.node, cx.now(), cx.settings().drag_threshold);
    let (node, holds_selection) = (&cx.world.nodes[id], cx.holds_selection(id));
    let (Some(view), Some(settings)) = (node.view(), node.spec.scroll()) else { return cx.pass() };
    let [elastic, inertia] = [settings.elastic, settings.inertia].map(|is_on| is_on && cx.settings().motion);
    let axis = view.overflow().unwrap_or(Axis::Vertical);
    let is_bar = |control| node.family.as_ref().is_some_and(|family| family.loose.contains(&control));
    let used = match event {
        Event::Scroll(pointer) => {
            // A shelf takes a plain wheel too, unless that belongs to the page around it.
            let sideways =
                axis == Axis::Horizontal && pointer.delta.x == 0.0 && node.inherited.scroller.is_none();
            let step = -if sideways {
                pointer.delta.yx() * node.facing(Direction::Right).sign()
            } else {
                pointer.delta
            };
            let moved = match cx.source() {
                Source::Gamepad => cx.world.scroll_by_stick(id, step),
                _ => cx.world.scroll_by(id, step, false),
            };
            // What the player came from may now be out of sight.
            if moved {
                cx.world.selection.end_trail(cx.world.scopes.top());
            }
            moved
        }
        Event::Command(command @ (Nav::PageUp | Nav::PageDown)) if !holds_selection => {
            cx.world.scroll_a_step(id, node.facing(Direction::along(axis, *command == Nav::PageDown)))
        }
        Event::Command(command @ (Nav::Home | Nav::End)) if cx.selected().is_none_or(is_bar) => {
            cx.world.scroll_to_end(id, Direction::along(axis, *command == Nav::End))
        }
        // It is passed on, since the view around this one may be coasting too.
        Event::PotentialDrag(pointer) => {
            if cx.world.view_mut(id).tracks.each_mut().map(|track| track.catch(now)).contains(&true) {
                cx.forgo_click(pointer);
            }
            false
        }
        // A second finger that scrolls along is no tap.
        Event::BeginDrag(pointer) if view.held_by.is_some() => {
            cx.forgo_click(pointer);
            false
        }
        Event::BeginDrag(pointer)
            if pointer.button == PointerButton::Left
                && view.tracks[cx.drag_axis(pointer).index()].range > 0.0 =>
        {
            // The first `Drag` brings only the last move, and the content should stay under the finger.
            let missed = pointer.position - pointer.delta - pointer.press_position;
            cx.world.view_mut(id).held_by = Some(pointer.id);
            let missed = if missed.length() <= threshold { missed } else { Vec2::ZERO };
            let missed = cx.world.unposed_move(id, pointer.position, missed);
            cx.world.scroll(id, |view| view.pull(missed, now, elastic))
        }
        Event::Drag(pointer) if view.held_by.is_some() => {
            let moved = cx.world.unposed_move(id, pointer.position, pointer.delta);
            cx.world.scroll(id, |view| view.pull(moved, now, elastic))
        }
        Event::EndDrag(pointer) => cx.world.scroll(id, |view| {
            view.tracks.iter_mut().for_each(|track| track.let_go(now, inertia && !pointer.cancelled));
            view.held_by.take().is_some()
        }),
        _ => false,
    };
    cx.passed = !used;
}

impl ScrollView {
    /// Returns true, since a pull is always used.
    fn pull(&mut self, moved: Vec2, now: f64, elastic: bool) -> bool {
        let moved = self
            .flip_step(from_pos(moved.clamp(Vec2::splat(-MAX_LENGTH), Vec2::splat(MAX_LENGTH)).to_pos2()));
        for (i, track) in self.tracks.iter_mut().enumerate().filter(|(_, track)| track.range > 0.0) {
            track.pull(-moved[i], now, elastic);
        }
        self.mode = Mode::Free;
        true
    }
}

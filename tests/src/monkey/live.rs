//! The invariants about data that changes under the player. Each sets up its own before and after.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Assist, Editing, Input, NodeId, NodeRef};

use super::checks::{none_of, those};
use super::player::Player;
use super::roster::{self, RosterEdit};
use super::steps::Step;

/// The id of the node around each view that sticks to its end.
pub(super) const STICKS: &str = "sticks";

/// What the player is in the middle of.
#[derive(Debug, PartialEq)]
struct Engagement {
    selected: Option<NodeId>,
    pressed: Vec<NodeId>,
    dragged: Vec<NodeId>,
    edited: Option<(NodeId, Editing)>,
    /// The text or value that the selected control shows.
    value: Option<Text>,
    open: Vec<NodeId>,
    offsets: Vec<(NodeId, [f64; 2])>,
}

impl Engagement {
    fn of(player: &Player) -> Self {
        let (ui, debts) = (&player.ui, player.model.ledger.debts.borrow());

        let is_scrolled = |(_, offset): &(NodeId, [f64; 2])| *offset != [0.0; 2];
        Self {
            selected: ui.selection().get(),
            pressed: those(ui, |node| node.look() == Look::Pressed),
            dragged: debts
                .iter()
                .filter(|debt| debt.opened_by == EventKind::BeginDrag)
                .map(|debt| debt.node)
                .collect(),
            edited: ui.editing(),
            value: ui.selected().and_then(|node| node.describe().value),
            open: those(ui, |node| node.is_layer() && node.is_shown()),
            offsets: ui
                .nodes()
                .filter_map(|node| Some((node.id(), node.scroll_offset()?)))
                .filter(is_scrolled)
                .collect(),
        }
    }
}

/// New values for the roster's items, or a new description of the whole screen, change nothing else.
pub(super) fn patching(player: &mut Player, whole_screen: bool) -> Result<(), String> {
    // Timers that are due at once would otherwise run in the frame that is being watched.
    player.take(&Step::Wait(0.0))?;
    let (before, model) = (Engagement::of(player), player.model.clone());
    // A patch rightly undoes what handlers have added or removed.
    let is_comparable = !model.was_restructured.get() && !model.is_wild;
    if whole_screen {
        player.describe_again();
        model.was_restructured.set(false);
    } else {
        roster::edit(&model, RosterEdit::Ping);
    }
    player.frame(Vec::new())?;
    let after = Engagement::of(player);
    none_of("patch: it changed", (is_comparable && before != after).then_some((before, after)))
}

/// An insertion, a removal or a new height above or below the roster's view moves none of the rows in it.
pub(super) fn anchoring(player: &mut Player, edit: RosterEdit, number: usize) -> Result<(), String> {
    shelf_keeps_its_place(player, edit, number)?;
    chat_stays_at_its_end(player)?;
    // There is something above the view only once that has been scrolled.
    let way = if is_chat(&player.ui) { Direction::Up } else { Direction::Down };
    scroll(player, roster::VIEW, way)?;
    let before = rows_in_view(player);
    let members = player.model.roster.snapshot();
    let index_of = |(id, _): &(usize, f32)| members.iter().position(|member| member.id == *id);
    let Some((first, last)) = before.first().and_then(index_of).zip(before.last().and_then(index_of)) else {
        return Ok(());
    };
    // Not the two ends, whose removal can take away the space that the view begins or ends with.
    let outside = Vec::from_iter((1..first).chain(last + 1..members.len() - 1));
    let Some(index) = outside.get(number % outside.len().max(1)) else { return Ok(()) };
    // A patch brings back what handlers have removed, and that may be a popup that takes the selection.
    let selected = player.ui.selection().get();
    roster::edit(&player.model, edit.at(*index));
    player.frame(Vec::new())?;
    let after = rows_in_view(player);
    let is_still =
        |(id, top): &&(usize, f32)| after.iter().any(|row| row.0 == *id && (row.1 - top).abs() < 0.6);
    let is_comparable = selected == player.ui.selection().get();
    none_of(
        "anchor: a row in view moved",
        before.iter().filter(|row| is_comparable && !is_still(row)).map(|row| (row, &after)),
    )
}

fn scroll(player: &mut Player, view: &str, direction: Direction) -> Result<(), String> {
    let request = |view: NodeRef<'_>| Input::Assist(view.id(), Assist::Scroll(direction));
    player.frame(Vec::from_iter(player.ui.find(view).map(request)))?;
    player.rest()
}

fn sticks(view: NodeRef<'_>) -> bool {
    view.parent().is_some_and(|frame| frame.handle() == Some(STICKS))
}

fn is_chat(ui: &Driver) -> bool {
    ui.find(roster::VIEW).is_some_and(sticks)
}

fn row_of<'a>(ui: &'a Driver, member: &roster::Member) -> Option<NodeRef<'a>> {
    ui.nodes().find(|node| roster::member_of(*node) == Some(member.id))
}

/// The row that stays at the top of the roster's view, unless it is too tall.
fn header(player: &Player) -> Option<NodeRef<'_>> {
    row_of(&player.ui, &player.model.roster.get(0)?).filter(|_| is_chat(&player.ui))
}

/// A shelf that is scrolled out of the roster's view, and back after an edit, shows the same cards.
fn shelf_keeps_its_place(player: &mut Player, edit: RosterEdit, number: usize) -> Result<(), String> {
    scroll(player, roster::SHELF, Direction::Right)?;
    let shelves = |player: &Player| {
        let shelves = player.ui.nodes().filter(|node| node.handle() == Some(roster::SHELF));
        let member = |shelf: NodeRef<'_>| roster::member_of(shelf.parent()?.parent()?);
        Vec::from_iter(shelves.filter_map(|shelf| Some((member(shelf)?, shelf.scroll_offset()?))))
    };
    let (before, selected) = (shelves(player), player.ui.selection().get());
    if before.is_empty() {
        return Ok(());
    }
    (0..3).try_for_each(|_| scroll(player, roster::VIEW, Direction::Down))?;
    // One who joins could be given the id of one who has left.
    roster::edit(
        &player.model,
        if let RosterEdit::Join(_) = edit { edit } else { RosterEdit::Reseat(number, 0) },
    );
    (0..3).try_for_each(|_| scroll(player, roster::VIEW, Direction::Up))?;
    let has_moved = |(member, offset): &(usize, [f64; 2])| {
        before.iter().any(|old| old.0 == *member && (old.1[0] - offset[0]).abs() > 0.6)
    };
    let moved = shelves(player).into_iter().filter(has_moved);
    none_of("shelf: it lost its place", moved.filter(|_| selected == player.ui.selection().get()))
}

/// A roster that sticks to its end, and is there, shows each member who joins at the end.
fn chat_stays_at_its_end(player: &mut Player) -> Result<(), String> {
    let is_at_end = |player: &Player| {
        let last = player.model.roster.snapshot().last().and_then(|last| row_of(&player.ui, last));
        let rects = last.zip(player.ui.find(roster::VIEW)).map(|(last, view)| (last.rect(), view.rect()));
        rects.is_some_and(|(last, view)| last.bottom() < view.bottom() + 0.001)
    };
    if !(is_chat(&player.ui) && is_at_end(player)) {
        return Ok(());
    }
    let selected = player.ui.selection().get();
    roster::join_at(&player.model, player.model.roster.len());
    player.rest()?;
    let is_lost = selected == player.ui.selection().get() && !is_at_end(player);
    none_of("stuck: the view left its end", is_lost.then(|| rows_in_view(player)))
}

/// Each row that scrolls in the roster's view, with its distance from the top of that.
fn rows_in_view(player: &Player) -> Vec<(usize, f32)> {
    let (ui, header) = (&player.ui, header(player).map(|header| header.id()));
    let Some(view) = ui.find(roster::VIEW) else { return Vec::new() };
    let rows = ui.nodes().filter(|node| Some(node.id()) != header);
    let rows = rows.filter_map(|node| Some((roster::member_of(node)?, node.rect())));
    let inside = rows.filter(|(_, rect)| view.rect().y_range().intersects(rect.y_range()));
    inside.map(|(id, rect)| (id, rect.top() - view.rect().top())).collect()
}

/// A selection that a move has brought into view is still there after any edit or resize.
pub(super) fn following(player: &mut Player, command: Nav, disturbance: &Step) -> Result<(), String> {
    player.rest()?;
    let start = player.ui.selection().get();
    player.frame(vec![Input::Command(command, Source::Code)])?;
    player.rest()?;
    let moved = player.ui.selected().filter(|node| Some(node.id()) != start);
    none_of("header: it covers the selection", moved.filter(|moved| is_under_header(player, *moved)))?;
    let Some(moved) = moved.filter(NodeRef::is_in_view) else { return Ok(()) };
    // The player may have scrolled any view but those that the move went through, and one at its end may stay there.
    let followed = Vec::from_iter(views_around(moved).filter(|id| !player.ui.node(*id).is_some_and(sticks)));
    let all = player.ui.nodes().filter(|node| node.scroll_offset().is_some()).map(|node| node.id());
    let others = Vec::from_iter(all.filter(|view| !followed.contains(view)));
    player.prepare(disturbance, &mut Vec::new());
    player.rest()?;

    let is_followed = |node: &NodeRef<'_>| views_around(*node).all(|view| !others.contains(&view));
    let Some(hidden) = player.ui.selected().filter(|node| !node.is_in_view() && is_followed(node)) else {
        return Ok(());
    };
    // On a random screen there may be no way to show it, so it counts only if asking does.
    let hidden = hidden.id();
    player.frame(vec![Input::Assist(hidden, Assist::Reveal)])?;
    player.rest()?;
    none_of("in view: the selection was left hidden", player.ui.node(hidden).filter(NodeRef::is_in_view))
}

fn is_under_header(player: &Player, control: NodeRef<'_>) -> bool {
    let around = std::iter::successors(Some(control), NodeRef::parent).take_while(|node| !node.is_layer());
    let row = around.into_iter().find(|node| roster::member_of(*node).is_some());
    row.zip(header(player)).is_some_and(|(row, header)| {
        // On a random screen, a control can lie outside its row, or be taller than the room below the header.
        let fits = row.rect().contains_rect(control.rect()) && control.rect().height() <= 40.0;
        fits && row.id() != header.id() && control.rect().top() < header.rect().bottom() - 0.6
    })
}

fn views_around(node: NodeRef<'_>) -> impl Iterator<Item = NodeId> {
    let around = std::iter::successors(node.parent(), NodeRef::parent);
    around.filter(|node| node.scroll_offset().is_some()).map(|node| node.id())
}

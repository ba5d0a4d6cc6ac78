//! The invariants about data that changes under the player. Each sets up its own before and after.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Assist, Editing, Input, NodeId, NodeRef};

use super::checks::{none_of, those};
use super::player::Player;
use super::roster::{self, RosterEdit};
use super::steps::Step;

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
    // There is something above the view only once that has been scrolled.
    let scroll = |view: NodeRef<'_>| Input::Assist(view.id(), Assist::Scroll(Direction::Down));
    player.frame(Vec::from_iter(player.ui.find(roster::VIEW).map(scroll)))?;
    player.rest()?;
    let before = rows_in_view(&player.ui);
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
    let after = rows_in_view(&player.ui);
    let is_still =
        |(id, top): &&(usize, f32)| after.iter().any(|row| row.0 == *id && (row.1 - top).abs() < 0.6);
    let is_comparable = selected == player.ui.selection().get();
    none_of(
        "anchor: a row in view moved",
        before.iter().filter(|row| is_comparable && !is_still(row)).map(|row| (row, &after)),
    )
}

/// Each row that the roster's view shows, with its distance from the top of that.
fn rows_in_view(ui: &Driver) -> Vec<(usize, f32)> {
    let Some(view) = ui.find(roster::VIEW) else { return Vec::new() };
    let rows = ui.nodes().filter_map(|node| Some((roster::member_of(node)?, node.rect())));
    let inside = rows.filter(|(_, rect)| view.rect().y_range().intersects(rect.y_range()));
    inside.map(|(id, rect)| (id, rect.top() - view.rect().top())).collect()
}

/// A selection that a move has brought into view is still there after any edit or resize.
pub(super) fn following(player: &mut Player, command: Nav, disturbance: &Step) -> Result<(), String> {
    player.rest()?;
    let start = player.ui.selection().get();
    player.frame(vec![Input::Command(command, Source::Code)])?;
    player.rest()?;
    let Some(moved) = player.ui.selected().filter(|node| Some(node.id()) != start && node.is_in_view())
    else {
        return Ok(());
    };
    // The player may have scrolled any view but those that the move went through.
    let followed = Vec::from_iter(views_around(moved));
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

fn views_around(node: NodeRef<'_>) -> impl Iterator<Item = NodeId> {
    let around = std::iter::successors(node.parent(), NodeRef::parent);
    around.filter(|node| node.scroll_offset().is_some()).map(|node| node.id())
}

//! The invariants about runs of moves and long holds.

use egui_reticle::prelude::*;
use egui_reticle::{Input, NodeRef};

use super::checks::none_of;
use super::player::Player;

/// At each move of a run, the opposite one leads back.
pub(super) fn retracing(player: &mut Player, direction: Direction) -> Result<(), String> {
    const RUN: usize = 4;
    player.rest()?;
    for _ in 0..RUN {
        let Some(from) = player.ui.selected().filter(NodeRef::is_in_view).map(|node| node.id()) else {
            break;
        };
        // A handler may send the press elsewhere, as a dropdown's list does with Left and Right.
        let next = player.ui.neighbour(from, direction).map(|node| node.id());
        player.frame(vec![Input::Command(direction.into(), Source::Code)])?;
        let Some(to) = player.ui.selection().get().filter(|to| *to != from && Some(*to) == next) else {
            break;
        };
        let back = player.ui.neighbour(to, direction.opposite());
        let back = Vec::from_iter(back.into_iter().flat_map(lineage).map(|node| node.id()));
        player.rest()?;
        let ui = &player.ui;
        let is_plain = |node: &NodeRef<'_>| node.navigation() == NavMode::Automatic && node.is_usable();
        let [Some(from), Some(to)] = [from, to].map(|id| ui.node(id).filter(is_plain)) else { break };
        // A move that entered a container in its middle goes back through what it passed.
        let entered = lineage(to).take_while(|around| lineage(from).all(|it| it.id() != around.id())).last();
        let stays_in = entered.is_some_and(|entered| back.contains(&entered.id()));
        if player.has_memory() && back.first() != Some(&from.id()) && !stays_in {
            return none_of("retrace: the opposite move does not lead back to", Some((from, "from", to)));
        }
    }
    Ok(())
}

/// Holds a button or the right stick until it is at full speed, with the usual checks in each frame.
pub(super) fn holding_long(player: &mut Player, input: &Input) -> Result<(), String> {
    player.rest()?;
    player.frame(vec![input.clone()])?;
    for _ in 0..8 {
        player.prepare(&super::Step::Wait(1.4), &mut Vec::new());
        player.frame(Vec::new())?;
    }
    player.rest()
}

fn lineage(node: NodeRef<'_>) -> impl Iterator<Item = NodeRef<'_>> {
    std::iter::successors(Some(node), NodeRef::parent)
}
